// RUN: --split-input-file --verify-diagnostics
// expected-error @+1 {{did you mean 'arith.addi'}}
%0 = arith.adi %a, %a : i32
// -----
func.func @undefined() -> i32 {
  // expected-error @+1 {{%missing}}
  return %missing : i32
}
// -----
func.func @mistyped(%a: i32) -> i64 {
  // expected-error @+1 {{'i64'}}
  return %a : i64
}
// -----
// expected-error @+1 {{i8}}
%0 = arith.constant 300 : i8
// -----
// expected-error @+1 {{unregistered}}
"nowhere.op"() : () -> ()

// -----

func.func @operand_from_own_region(%c: i1) {
  // expected-error @+1 {{'%inner' is an operand of the op that it is defined inside}}
  scf.while (%x = %inner) : (i1) -> i1 {
    scf.condition(%x) %x : i1
  } do {
  // expected-note @+1 {{it is defined here}}
  ^body(%inner: i1):
    scf.yield %inner : i1
  }
  return
}

// -----

// expected-note @+1 {{it got its type here}}
func.func @one_type_for_both_operands(%a: i32, %b: i64) {
  // expected-error @+1 {{'%b' has the type 'i32' here, but 'i64' before}}
  %0 = arith.addi %a, %b : i32
}

// -----

func.func @one_operand_too_many(%a: i32) {
  // expected-error @+1 {{expected ':', but found ','}}
  %0 = arith.addi %a, %a, %a : i32
}
