memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16 : i64}

func.func @memory(%n: index, %x: f32, %tag: memref<1xi32>, %fast: memref<?xf32, 1>) {
  %heap = memref.alloc(%n) {alignment = 64 : i64} : memref<?xf32>
  %stack = memref.alloca() : memref<4xf32>
  %table = memref.get_global @table : memref<2xi32>
  memref.alloca_scope {
    memref.store %x, %heap[%n] : memref<?xf32>
  }
  %loaded = memref.load %heap[%n] {nontemporal = true} : memref<?xf32>
  memref.prefetch %heap[%n], read, locality<3>, data : memref<?xf32>
  %old = memref.atomic_rmw addf %x, %heap[%n] : (f32, memref<?xf32>) -> f32
  %new = memref.generic_atomic_rmw %heap[%n] : memref<?xf32> {
  ^bb0(%current: f32):
    memref.atomic_yield %current : f32
  }
  memref.copy %stack, %heap : memref<4xf32> to memref<?xf32>
  memref.dma_start %heap[%n], %fast[%n], %n, %tag[%n] : memref<?xf32>, memref<?xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%n], %n : memref<1xi32>
  %grown = memref.realloc %heap(%n) : memref<?xf32> to memref<?xf32>
  memref.dealloc %grown : memref<?xf32>
  return
}

func.func @views(%m: memref<4x8xf32>, %bytes: memref<128xi8>, %shape: memref<1xindex>, %i: index) {
  %aligned = memref.assume_alignment %m, 16 : memref<4x8xf32>
  %apart:2 = memref.distinct_objects %m, %bytes : memref<4x8xf32>, memref<128xi8>
  %unranked = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %shared = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 3>
  %rank = memref.rank %unranked : memref<*xf32>
  %size = memref.dim %m, %i : memref<4x8xf32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<4x8xf32> -> index
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<4x8xf32> -> memref<f32>, index, index, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%offset], sizes: [32], strides: [1] : memref<f32> to memref<32xf32, strided<[1], offset: ?>>
  %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %cube = memref.expand_shape %flat [[0, 1, 2]] output_shape [2, 4, 4] : memref<32xf32> into memref<2x4x4xf32>
  %reshaped = memref.reshape %m(%shape) : (memref<4x8xf32>, memref<1xindex>) -> memref<?xf32>
  %flipped = memref.transpose %m (a, b) -> (b, a) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
  %floats = memref.view %bytes[%i][] : memref<128xi8> to memref<4xf32>
  return
}
