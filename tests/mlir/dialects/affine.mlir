func.func @loops(%m: memref<64x64xf32>, %n: index, %x: f32) {
  %sum = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2 iter_args(%s = %x) -> f32 {
    %y = affine.load %m[%i + 1, symbol(%n) floordiv 2] : memref<64x64xf32>
    affine.if affine_set<(d0) : (d0 - 4 >= 0)>(%i) {
      affine.store %y, %m[%i, 0] : memref<64x64xf32>
    } else {
      affine.prefetch %m[%i, 0], write, locality<1>, data : memref<64x64xf32>
    }
    affine.yield %y : f32
  }
  affine.parallel (%i, %j) = (0, max(%n, 1)) to (64, 64) step (1, 8) {
    %v = affine.vector_load %m[%i, %j] : memref<64x64xf32>, vector<8xf32>
    affine.vector_store %v, %m[%i, %j] : memref<64x64xf32>, vector<8xf32>
  }
  return
}

func.func @indices(%i: index, %n: index, %slow: memref<64xf32>, %fast: memref<64xf32, 1>, %tag: memref<1xi32>) {
  %next = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0)>(%i)[%n]
  %least = affine.min affine_map<(d0) -> (d0, 8)>(%i)
  %greatest = affine.max affine_map<(d0) -> (d0, 0)>(%i)
  %digits:2 = affine.delinearize_index %i into (4, %n) : index, index
  %flat = affine.linearize_index disjoint [%digits#0, %digits#1] by (4, %n) : index
  affine.dma_start %slow[%i], %fast[0], %tag[0], %n : memref<64xf32>, memref<64xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}
