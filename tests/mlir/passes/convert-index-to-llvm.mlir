// RUN: --convert-index-to-llvm
func.func @run_arithmetic(%value: i64, %shift: index) -> (index, i1, i32) {
  %a = index.casts %value : i64 to index
  %divisor = index.constant -5
  %quotient = index.floordivs %a, %divisor
  %shifted = index.shru %quotient, %shift
  %width = index.sizeof
  %is_less = index.cmp slt(%shifted, %width)
  %narrow = index.castu %shifted : index to i32
  return %shifted, %is_less, %narrow : index, i1, i32
}
