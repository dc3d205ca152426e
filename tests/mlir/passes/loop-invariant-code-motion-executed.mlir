// RUN: --loop-invariant-code-motion
// An op that cannot be speculated leaves a loop only if the first iteration is sure to execute it.
func.func @run_hoisted(%t: tensor<4xi32>, %index: index, %out: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %element = tensor.extract %t[%index] : tensor<4xi32>
    affine.store %element, %out[%i] : memref<4xi32>
  }
  return
}

func.func @run_no_iteration(%a: i32, %b: i32, %out: memref<4xi32>) {
  affine.for %i = 4 to 4 {
    %quotient = arith.divsi %a, %b : i32
    affine.store %quotient, %out[0] : memref<4xi32>
  }
  return
}

func.func @guarded_by_assertion(%a: i32, %b: i32, %is_nonzero: i1, %out: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    cf.assert %is_nonzero, "the divisor is zero"
    %quotient = arith.divui %a, %b : i32
    affine.store %quotient, %out[%i] : memref<4xi32>
  }
  return
}
