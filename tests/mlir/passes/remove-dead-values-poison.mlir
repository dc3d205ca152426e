// RUN: --remove-dead-values=canonicalize=false

// Region branches keep their signatures, and forward poison to dead values.
func.func @run_conditional(%c: i1, %x: i32, %y: i32) -> i32 {
  %r:2 = scf.if %c -> (i32, i32) {
    %dead = arith.muli %x, %y : i32
    scf.yield %x, %dead : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %r#0 : i32
}

// The result of the counter is dead, but the next iteration needs it.
func.func @run_while(%n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.while (%i = %c0, %a = %x, %b = %x) : (index, i32, i32) -> (index, i32, i32) {
    %continue = arith.cmpi ult, %i, %n : index
    scf.condition(%continue) %i, %a, %b : index, i32, i32
  } do {
  ^bb0(%i: index, %a: i32, %b: i32):
    %next = arith.addi %i, %c1 : index
    %double = arith.addi %a, %a : i32
    %dead = arith.muli %b, %a : i32
    scf.yield %next, %double, %dead : index, i32, i32
  }
  return %r#1 : i32
}

// Poison tensors can be bufferized.
func.func @run_tensors(%n: index, %static: tensor<2xi32>, %dynamic: tensor<?xi32>, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %static, %c = %dynamic) -> (i32, tensor<2xi32>, tensor<?xi32>) {
    %double = arith.addi %a, %a : i32
    %inserted = tensor.insert %a into %c[%c0] : tensor<?xi32>
    scf.yield %double, %b, %inserted : i32, tensor<2xi32>, tensor<?xi32>
  }
  return %r#0 : i32
}
