// RUN: --lower-affine
func.func @digits(%x: index, %n: index) -> index {
  %d:3 = affine.delinearize_index %x into (%n, 4) : index, index, index
  %y = affine.linearize_index disjoint [%d#2, %d#1, %d#0] by (4, %n, 8) : index
  return %y : index
}

func.func @loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = 1 to min affine_map<()[n] -> (n, 100)>()[%n] step 2 {
    affine.if affine_set<(i) : (i - 3 >= 0)>(%i) {
      %x = affine.load %m[%i floordiv 2] : memref<?xf32>
      affine.store %x, %m[%i mod 3] : memref<?xf32>
    }
  }
  return
}

func.func @a_stored_memref_keeps_its_cast(%m: memref<2xf32>, %cell: memref<memref<?xf32>>) {
  %any = memref.cast %m : memref<2xf32> to memref<?xf32>
  affine.store %any, %cell[] : memref<memref<?xf32>>
  return
}
