// RUN: --lower-to-llvm

// The temporary is freed, although another function frees memory itself.
func.func @temporary(%x: i32) -> i32 {
  %tensor = tensor.from_elements %x : tensor<i32>
  %result = tensor.extract %tensor[] : tensor<i32>
  return %result : i32
}

func.func @release(%buffer: memref<i32>) {
  memref.dealloc %buffer : memref<i32>
  return
}
