// RUN: --pass-pipeline=builtin.module(func.func(loop-invariant-code-motion))
func.func @hoist(%n: index, %a: i32, %m: memref<?xi32>) {
  scf.for %i = %n to %n step %n {
    %moves = arith.muli %a, %a : i32
    %might_trap = arith.divsi %moves, %a : i32
    memref.store %might_trap, %m[%i] : memref<?xi32>
  }
  return
}
