// RUN: --convert-scf-to-cf
// The last increment would wrap around to below the upper bound.
func.func @run_upper_bound_at_maximum() -> i32 {
  %lower = arith.constant 2147483640 : i32
  %upper = arith.constant 2147483647 : i32
  %step = arith.constant 5 : i32
  %last = scf.for %i = %lower to %upper step %step iter_args(%previous = %lower) -> i32 : i32 {
    scf.yield %i : i32
  }
  return %last : i32
}
