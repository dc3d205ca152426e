func.func @buffers(%t: tensor<?xf32>, %n: index, %c: i1) {
  %new = bufferization.alloc_tensor(%n) : tensor<?xf32>
  %placed = bufferization.materialize_in_destination %t in %new : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %buffer = bufferization.to_buffer %placed read_only : tensor<?xf32> to memref<?xf32>
  %copy = bufferization.clone %buffer : memref<?xf32> to memref<?xf32>
  %tensor = bufferization.to_tensor %copy restrict writable : memref<?xf32> to tensor<?xf32>
  %owned = bufferization.dealloc (%copy : memref<?xf32>) if (%c) retain (%buffer : memref<?xf32>)
  bufferization.dealloc_tensor %new : tensor<?xf32>
  return
}
