// RUN: --sccp
func.func @invariant(%again: i1) -> i32 {
  %1 = arith.constant 1 : i32
  cf.br ^loop(%1 : i32)
^loop(%x: i32):
  %square = arith.muli %x, %x : i32
  cf.cond_br %again, ^loop(%square : i32), ^done
^done:
  return %square : i32
}
