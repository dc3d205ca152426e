// RUN: --split-input-file --verify-diagnostics --strip-func-quant-types
!q = !quant.uniform<i8:f32, 0.5>
func.func private @callee(!q)
func.func @f() {
  // expected-error @below {{can change only for direct calls}}
  %0 = constant @callee : (!q) -> ()
  return
}
