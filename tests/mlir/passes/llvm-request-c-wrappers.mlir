// RUN: --llvm-request-c-wrappers
func.func private @external(memref<?xf32>)

func.func @run_identity(%x: i32) -> i32 {
  return %x : i32
}
