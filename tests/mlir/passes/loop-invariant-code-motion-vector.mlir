// RUN: --loop-invariant-code-motion

// The loop may not run, so only the reads that cannot be out of bounds are hoisted.
func.func @transfer_reads(%static: tensor<4x4xi32>, %dynamic: tensor<?xi32>, %pad: i32, %i: index, %n: index, %output: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.for %iv = %c0 to %n step %c1 {
    %in_bounds = vector.transfer_read %static[%c3, %c2], %pad {in_bounds = [true]} : tensor<4x4xi32>, vector<2xi32>
    %checked = vector.transfer_read %dynamic[%c2], %pad : tensor<?xi32>, vector<2xi32>
    %unchecked = vector.transfer_read %dynamic[%c2], %pad {in_bounds = [true]} : tensor<?xi32>, vector<2xi32>
    %unknown_row = vector.transfer_read %static[%i, %c0], %pad : tensor<4x4xi32>, vector<2xi32>
    %maybe_negative = vector.transfer_read %dynamic[%i], %pad : tensor<?xi32>, vector<2xi32>
    vector.store %in_bounds, %output[%c0] : memref<2xi32>, vector<2xi32>
  }
  return
}

func.func @memref_assumptions(%a: memref<4xi32>, %b: memref<4xi32>, %unranked: memref<*xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %iv = %c0 to %n step %c1 {
    %hoisted = memref.cast %a : memref<4xi32> to memref<?xi32>
    %ranked = memref.cast %unranked : memref<*xi32> to memref<?x?xi32>
    %aligned = memref.assume_alignment %a, 64 : memref<4xi32>
    %distinct:2 = memref.distinct_objects %a, %b : memref<4xi32>, memref<4xi32>
    memref.copy %aligned, %distinct#1 : memref<4xi32> to memref<4xi32>
  }
  return
}
