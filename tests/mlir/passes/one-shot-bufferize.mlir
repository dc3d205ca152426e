// RUN: --one-shot-bufferize=bufferize-function-boundaries

// Only the first write copies: the second is the last use of a tensor that owns its buffer.
func.func @run_insert_chain(%input: tensor<4xi32>, %x: i32, %i: index, %j: index) -> tensor<4xi32> {
  %0 = tensor.insert %x into %input[%i] : tensor<4xi32>
  %1 = tensor.insert %x into %0[%j] : tensor<4xi32>
  return %1 : tensor<4xi32>
}

func.func @run_writable_argument(%source: tensor<4xi32>, %dest: tensor<4xi32> {bufferization.writable = true}) {
  %0 = bufferization.materialize_in_destination %source in %dest : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// The memref does not change while the tensor is live, so it is not copied.
func.func @run_to_tensor_in_place(%buffer: memref<4xi32>, %i: index, %j: index) {
  %tensor = bufferization.to_tensor %buffer restrict : memref<4xi32> to tensor<4xi32>
  %x = tensor.extract %tensor[%i] : tensor<4xi32>
  memref.store %x, %buffer[%j] : memref<4xi32>
  return
}

func.func @run_to_tensor_snapshot(%buffer: memref<4xi32>, %x: i32, %i: index) -> i32 {
  %tensor = bufferization.to_tensor %buffer : memref<4xi32> to tensor<4xi32>
  memref.store %x, %buffer[%i] : memref<4xi32>
  %old = tensor.extract %tensor[%i] : tensor<4xi32>
  return %old : i32
}

func.func @run_to_buffer_read(%tensor: tensor<4xi32>, %i: index) -> i32 {
  %buffer = bufferization.to_buffer %tensor : tensor<4xi32> to memref<4xi32, strided<[?], offset: ?>>
  %x = memref.load %buffer[%i] : memref<4xi32, strided<[?], offset: ?>>
  return %x : i32
}

// Each iteration reads the output as it was before the loop.
func.func @run_forall(%input: tensor<4xi32>) -> tensor<4xi32> {
  %result = scf.forall (%i) in (2) shared_outs(%output = %input) -> tensor<4xi32> {
    %slice = tensor.extract_slice %output[%i] [2] [2] : tensor<4xi32> to tensor<2xi32>
    %sum = arith.addi %slice, %slice : tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %sum into %output[%i] [2] [2] : tensor<2xi32> into tensor<4xi32>
    }
  }
  return %result : tensor<4xi32>
}

func.func private @overwrite(tensor<4xi32> {bufferization.access = "write"})

func.func @external_write(%tensor: tensor<4xi32> {bufferization.writable = false}) {
  call @overwrite(%tensor) : (tensor<4xi32>) -> ()
  return
}
