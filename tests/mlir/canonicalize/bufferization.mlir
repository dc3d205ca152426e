// RUN: --canonicalize
func.func @run_constant_size(%x: f32) -> tensor<?xf32> {
  %c3 = arith.constant 3 : index
  %empty = bufferization.alloc_tensor(%c3) : tensor<?xf32>
  %result = linalg.fill ins(%x : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  return %result : tensor<?xf32>
}

func.func @run_clone_freed(%source: memref<4xf32>, %i: index) -> f32 {
  %clone = bufferization.clone %source : memref<4xf32> to memref<4xf32>
  %x = memref.load %clone[%i] : memref<4xf32>
  memref.dealloc %clone : memref<4xf32>
  return %x : f32
}

func.func @clone_source_freed(%source: memref<4xf32>) -> memref<?xf32> {
  %cast = memref.cast %source : memref<4xf32> to memref<?xf32>
  %clone = bufferization.clone %cast : memref<?xf32> to memref<?xf32>
  memref.dealloc %source : memref<4xf32>
  return %clone : memref<?xf32>
}

func.func private @release(memref<4xf32>)

// The callee may free the source while the clone is live.
func.func @clone_across_call(%source: memref<4xf32>, %i: index) -> f32 {
  %clone = bufferization.clone %source : memref<4xf32> to memref<4xf32>
  call @release(%source) : (memref<4xf32>) -> ()
  %x = memref.load %clone[%i] : memref<4xf32>
  memref.dealloc %clone : memref<4xf32>
  return %x : f32
}

func.func @run_dealloc_false(%buffer: memref<f32>) -> i1 {
  %false = arith.constant false
  %is_owned = bufferization.dealloc (%buffer : memref<f32>) if (%false) retain (%buffer : memref<f32>)
  return %is_owned : i1
}

func.func @run_dealloc_duplicates(%buffer: memref<f32>, %first: i1, %second: i1) -> (i1, i1) {
  %is_owned:2 = bufferization.dealloc (%buffer, %buffer : memref<f32>, memref<f32>) if (%first, %second)
      retain (%buffer, %buffer : memref<f32>, memref<f32>)
  return %is_owned#0, %is_owned#1 : i1, i1
}

func.func @run_dealloc_unused_base(%condition: i1) {
  %buffer = memref.alloc() : memref<f32>
  %base, %offset = memref.extract_strided_metadata %buffer : memref<f32> -> memref<f32>, index
  bufferization.dealloc (%base : memref<f32>) if (%condition)
  return
}

func.func @run_tensor_round_trip(%tensor: tensor<4xf32>) -> tensor<4xf32> {
  %buffer = bufferization.to_buffer %tensor : tensor<4xf32> to memref<4xf32>
  %result = bufferization.to_tensor %buffer : memref<4xf32> to tensor<4xf32>
  return %result : tensor<4xf32>
}

func.func @run_buffer_round_trip(%buffer: memref<4xf32>, %output: memref<4xf32>) {
  %tensor = bufferization.to_tensor %buffer : memref<4xf32> to tensor<4xf32>
  %same = bufferization.to_buffer %tensor : tensor<4xf32> to memref<4xf32>
  memref.copy %same, %output : memref<4xf32> to memref<4xf32>
  return
}

func.func @run_buffer_round_trip_copies(%buffer: memref<?xf32, strided<[2]>>) -> memref<?xf32> {
  %tensor = bufferization.to_tensor %buffer : memref<?xf32, strided<[2]>> to tensor<?xf32>
  %dense = bufferization.to_buffer %tensor : tensor<?xf32> to memref<?xf32>
  return %dense : memref<?xf32>
}

// The memref no longer holds the tensor's elements.
func.func @run_store_between(%buffer: memref<4xf32>, %x: f32, %i: index) -> f32 {
  %tensor = bufferization.to_tensor %buffer : memref<4xf32> to tensor<4xf32>
  memref.store %x, %buffer[%i] : memref<4xf32>
  %old = bufferization.to_buffer %tensor : tensor<4xf32> to memref<4xf32>
  %result = memref.load %old[%i] : memref<4xf32>
  return %result : f32
}

// The store must not reach a memref that is not writable.
func.func @run_store_after(%buffer: memref<4xf32>, %x: f32, %i: index) {
  %tensor = bufferization.to_tensor %buffer : memref<4xf32> to tensor<4xf32>
  %copy = bufferization.to_buffer %tensor : tensor<4xf32> to memref<4xf32>
  memref.store %x, %copy[%i] : memref<4xf32>
  return
}

func.func @run_load_of_cast(%tensor: tensor<4xf32>, %i: index) -> f32 {
  %cast = tensor.cast %tensor : tensor<4xf32> to tensor<?xf32>
  %buffer = bufferization.to_buffer %cast read_only : tensor<?xf32> to memref<?xf32>
  %x = memref.load %buffer[%i] : memref<?xf32>
  return %x : f32
}

func.func @run_dim(%buffer: memref<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %tensor = bufferization.to_tensor %buffer : memref<?xf32> to tensor<?xf32>
  %size = tensor.dim %tensor, %c0 : tensor<?xf32>
  return %size : index
}

// Only the write to a temporary is dead.
func.func @run_unused_materialization(%source: tensor<4xf32>, %buffer: memref<4xf32>) {
  %empty = tensor.empty() : tensor<4xf32>
  %dest = bufferization.to_tensor %buffer restrict writable : memref<4xf32> to tensor<4xf32>
  %0 = bufferization.materialize_in_destination %source in %empty : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = bufferization.materialize_in_destination %source in %dest : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// The later store must not change the buffer of the tensor.
func.func @run_store_to_source(%buffer: memref<4xf32>, %x: f32, %i: index) -> f32 {
  %tensor = bufferization.to_tensor %buffer : memref<4xf32> to tensor<4xf32>
  %old = bufferization.to_buffer %tensor : tensor<4xf32> to memref<4xf32>
  memref.store %x, %buffer[%i] : memref<4xf32>
  %result = memref.load %old[%i] : memref<4xf32>
  return %result : f32
}
