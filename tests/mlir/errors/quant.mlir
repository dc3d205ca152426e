// RUN: --split-input-file --verify-diagnostics
// expected-error @below {{expected a storage type of 1 to 32 bits}}
module attributes {user.value = !quant.any<i64>} {}

// -----

// expected-error @below {{must satisfy 0 <= min < max <= 15}}
module attributes {user.value = !quant.any<u4<0:16>>} {}

// -----

// expected-error @below {{the expressed type must be a float type}}
module attributes {user.value = !quant.any<i8:i32>} {}

// -----

// expected-error @below {{min = 1.0 must be less than max = 1.0}}
module attributes {user.value = !quant.calibrated<f32<1.0:1.0>>} {}

// -----

// expected-error @below {{outside the positive range of 'f16'}}
module attributes {user.value = !quant.uniform<i8:f16, 1.0e6>} {}

// -----

// expected-error @below {{outside the positive range of 'f32'}}
module attributes {user.value = !quant.uniform<i8:f32:0, {1.0, 0.0}>} {}

// -----

// expected-error @below {{a quantized dimension must be in}}
module attributes {user.value = !quant.uniform<i8:f32:-2, {1.0}>} {}

// -----

// expected-error @below {{the block size of dimension 0 must be positive}}
module attributes {user.value = !quant.uniform<i8:f32:{0:0}, {1.0}>} {}

// -----

// expected-error @below {{the list of block sizes must end in}}
module attributes {user.value = !quant.uniform<i8:f32:{0:1, {1.0}>} {}

// -----

// expected-error @below {{must all have the same shape}}
module attributes {user.value = !quant.uniform<i8:f32:{}, {{1.0}, 1.0}>} {}

// -----

// expected-error @below {{has no type 'uniform_per_axis'}}
module attributes {user.value = !quant.uniform_per_axis<i8:f32:0, {1.0}>} {}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: !q) {
  // expected-error @below {{expects 'f16' to be the expressed type}}
  %0 = quant.dcast %x : !q to f16
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: !q) {
  // expected-error @below {{expects exactly one of the input and result types to be quantized}}
  %0 = quant.scast %x : !q to !q
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: i16) {
  // expected-error @below {{expects 'i16' to be the storage type}}
  %0 = quant.scast %x : i16 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: tensor<?xf32>) {
  // expected-error @below {{two scalars or two tensors of the same shape}}
  %0 = quant.qcast %x : tensor<?xf32> to tensor<2x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 0.25}>
func.func @f(%x: f32) {
  // expected-error @below {{expects a per-axis type to be the element type of a tensor}}
  %0 = quant.qcast %x : f32 to !q
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 0.25}>
func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension 1, which is out of range for rank 1}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:1, {0.5, 0.25}>
func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{expects 3 scales}}
  %0 = quant.qcast %x : tensor<2x3xf32> to tensor<2x3x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
func.func @f(%x: tensor<*xf32>) {
  // expected-error @below {{the element type of a ranked tensor}}
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
func.func @f(%x: tensor<1x4x1xf32>) {
  // expected-error @below {{expects the scales to have the rank 3}}
  %0 = quant.qcast %x : tensor<1x4x1xf32> to tensor<1x4x1x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
func.func @f(%x: tensor<0x4xf32>) {
  // expected-error @below {{dimension 0 must not have size 0}}
  %0 = quant.qcast %x : tensor<0x4xf32> to tensor<0x4x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
func.func @f(%x: tensor<1x5xf32>) {
  // expected-error @below {{a multiple of its block size 2}}
  %0 = quant.qcast %x : tensor<1x5xf32> to tensor<1x5x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:{1:2}, {{0.5, 0.25}}>
func.func @f(%x: tensor<1x6xf32>) {
  // expected-error @below {{expects the scales to have size 3 in dimension 1}}
  %0 = quant.qcast %x : tensor<1x6xf32> to tensor<1x6x!q>
  return
}
