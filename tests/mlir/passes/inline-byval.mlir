// RUN: --inline
// The store must go to the callee's copy of the argument.
func.func private @overwrite(%pointer: !llvm.ptr {llvm.byval = i32}, %x: i32) {
  llvm.store %x, %pointer : i32, !llvm.ptr
  return
}
func.func @keep_call(%pointer: !llvm.ptr, %x: i32) {
  call @overwrite(%pointer, %x) : (!llvm.ptr, i32) -> ()
  return
}
