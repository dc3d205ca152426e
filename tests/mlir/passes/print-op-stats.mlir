// RUN: --print-op-stats --view-op-graph
// Both passes write to standard error, and leave the IR as it is.
func.func @run_double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
