// RUN: --strip-debuginfo --mlir-print-debuginfo
func.func @run_double(%x: i32 loc("argument")) -> i32 {
  %0 = arith.addi %x, %x : i32 loc("model.py":3:7)
  return %0 : i32
}
