// RUN: --remove-dead-values
// A required tail call fixes the signatures of its caller and of its callee.
llvm.func @callee(%unused: i32, %x: i32) -> i32 attributes {sym_visibility = "private"} {
  llvm.return %x : i32
}

llvm.func @caller(%a: i32, %b: i32) -> i32 {
  %result = llvm.call musttail @callee(%a, %b) : (i32, i32) -> i32
  llvm.return %result : i32
}
