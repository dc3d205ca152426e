// RUN: --split-input-file --verify-diagnostics
// expected-error @+1 {{is a declaration without a body, so its visibility must be 'private' or 'nested', but it is 'public'}}
func.func @public_declaration()
// -----
// expected-error @+1 {{'sym_visibility' must be a keyword before the function name, not an attribute}}
func.func @visibility_attribute() attributes {sym_visibility = "private"}
// -----
func.func @return_type(%x: i32) -> f32 {
  // expected-error @+1 {{expects (f32), the result types of the enclosing function, but got (i32)}}
  return %x : i32
}
// -----
func.func @unknown_callee() {
  // expected-error @+1 {{refers to '@missing', which is not a 'func.func' in the enclosing symbol table}}
  call @missing() : () -> ()
  return
}
// -----
func.func @argument_type(%x: i32, %y: f32) {
  // expected-error @+1 {{expects (i32, f32), the argument types of the callee, but got (f32, i32)}}
  call @argument_type(%y, %x) : (f32, i32) -> ()
  return
}
// -----
func.func @result_type() {
  // expected-error @+1 {{expects (), the result types of the callee, but got (i32)}}
  %0 = call @result_type() : () -> i32
  return
}
// -----
func.func @constant_type() {
  // expected-error @+1 {{expects (() -> ()), the type of the referenced function, but got (() -> i32)}}
  %0 = constant @constant_type : () -> i32
  return
}
