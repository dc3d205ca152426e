// RUN: --split-input-file --verify-diagnostics
func.func @unknown_attribute() {
  // expected-error @+1 {{has the attribute 'bufferization.writable', which}}
  %0 = arith.constant {bufferization.writable = true} 1 : i32
  return
}

// -----

func.func @manual_deallocation() {
  // expected-error @+1 {{neither allocates nor frees memory}}
  %0 = arith.constant {bufferization.manual_deallocation} 1 : i32
  return
}

// -----

func.func @copy_with_sizes(%source: tensor<?xf32>, %size: index) {
  // expected-error @+1 {{expects no dynamic sizes when it has a 'copy' operand, but got 1}}
  %0 = bufferization.alloc_tensor(%size) copy(%source) : tensor<?xf32>
  return
}

// -----

func.func @condition_count(%buffer: memref<f32>, %flag: i1) {
  // expected-error @+1 {{expects as many conditions as memrefs (1), but got 2}}
  bufferization.dealloc (%buffer : memref<f32>) if (%flag, %flag)
  return
}

// -----

func.func @dest_type(%source: tensor<4xf32>, %dest: f32) {
  // expected-error @+1 {{expects 'dest' to be a tensor or a memref, but got 'f32'}}
  bufferization.materialize_in_destination %source in %dest : (tensor<4xf32>, f32) -> ()
  return
}

// -----

func.func @dest_shape(%source: tensor<4xf32>, %dest: memref<2xf32>) {
  // expected-error @+1 {{to have compatible shapes}}
  bufferization.materialize_in_destination %source in writable %dest : (tensor<4xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @missing_writable(%source: tensor<4xf32>, %dest: memref<4xf32>) {
  // expected-error @+1 {{requires 'writable' when 'dest' is a memref}}
  bufferization.materialize_in_destination %source in %dest : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @restricted_tensor(%source: tensor<4xf32>, %dest: tensor<4xf32>) {
  // expected-error @+1 {{only when 'dest' is a memref}}
  %0 = bufferization.materialize_in_destination %source in restrict %dest : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @missing_result(%source: tensor<4xf32>, %dest: tensor<4xf32>) {
  // expected-error @+1 {{the type of 'dest' if that is a tensor}}
  bufferization.materialize_in_destination %source in %dest : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----
// expected-error @+1 {{is external, so argument #0 cannot have 'bufferization.writable'}}
func.func private @f(tensor<4xf32> {bufferization.writable = true})

// -----
// expected-error @+1 {{expects 'bufferization.writable' of argument #0 to be true or false, but got 1 : i64}}
func.func @f(%t: tensor<4xf32> {bufferization.writable = 1}) { return }

// -----
// expected-error @+1 {{expects 'bufferization.access' of argument #0 to be "none", "read", "write" or "read-write"}}
func.func private @f(tensor<4xf32> {bufferization.access = "all"})

// -----
// expected-error @+1 {{expects 'bufferization.buffer_layout' of argument #1 to be a memref layout, but got unit}}
func.func private @f(i1, tensor<4xf32> {bufferization.buffer_layout})

// -----
// expected-error @+1 {{has 'bufferization.pinned' on argument #0, which the bufferization dialect does not define}}
func.func private @f(tensor<4xf32> {bufferization.pinned})
