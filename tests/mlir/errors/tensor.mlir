// RUN: --split-input-file --verify-diagnostics

func.func @cast_to_other_size(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast 'tensor<4xf32>' to 'tensor<5xf32>'}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @bitcast_to_other_width(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast 'tensor<4xf32>' to 'tensor<4xi8>'}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi8>
  return
}

// -----

func.func @missing_dynamic_size(%n: index) {
  // expected-error @+1 {{expects 2 dynamic size operands for 'tensor<?x?xf32>', but got 1}}
  %0 = tensor.empty(%n) : tensor<?x?xf32>
  return
}

// -----

func.func @missing_index(%t: tensor<4x4xf32>, %i: index) {
  // expected-error @+1 {{expects an index for each of the 2 dimensions of 'tensor<4x4xf32>', but got 1}}
  %0 = tensor.extract %t[%i] : tensor<4x4xf32>
  return
}

// -----

func.func @missing_element(%x: f32) {
  // expected-error @+1 {{expects an operand for each element of 'tensor<2xf32>', but got 1}}
  %0 = "tensor.from_elements"(%x) : (f32) -> tensor<2xf32>
  return
}

// -----

func.func @generate_arguments(%x: f32) {
  // expected-error @+1 {{expects (index, index), an index for each dimension, as region arguments, but got (index)}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @generate_yield(%x: f32) {
  // expected-error @+1 {{expects (i8), the element type, as the value that its region yields, but got (f32)}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xi8>
  return
}

// -----

func.func @concat_dim(%t: tensor<4xf32>) {
  // expected-error @+1 {{concatenation dim = 3 is out of range for rank 1}}
  %0 = tensor.concat dim(3) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @concat_rank(%t: tensor<4x1xf32>) {
  // expected-error @+1 {{expects each input to have the result's rank 1, but got 'tensor<4x1xf32>'}}
  %0 = tensor.concat dim(0) %t : (tensor<4x1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @concat_element_type(%t: tensor<4xi32>) {
  // expected-error @+1 {{expects 'tensor<4xi32>' and 'tensor<4xf32>' to have the same element type}}
  %0 = tensor.concat dim(0) %t : (tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @concat_without_inputs() {
  // expected-error @+1 {{expects at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @concat_input_sizes(%t: tensor<1x2xf32>, %u: tensor<1x3xf32>) {
  // expected-error @+1 {{expects the static sizes of its inputs to match in every dimension except dim = 0}}
  %0 = tensor.concat dim(0) %t, %u : (tensor<1x2xf32>, tensor<1x3xf32>) -> tensor<2x?xf32>
  return
}

// -----

func.func @concat_result(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects a result type compatible with 'tensor<8xf32>', but got 'tensor<7xf32>'}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @pad_amount_count(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{expects 1 low padding sizes, but got 2}}
  %0 = tensor.pad %t low[1, 1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}

// -----

func.func @pad_rank(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{expects the result to have the source's rank 1, but got 'tensor<6x1xf32>'}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<6x1xf32>
  return
}

// -----

func.func @pad_result_size(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{expects result dimension 0 to be low + source + high = 6, but got 'tensor<7xf32>'}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  return
}

// -----

func.func @slice_operand_count(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{expects 0 operands for its dynamic offsets, but got 1}}
  %0 = "tensor.extract_slice"(%t, %i) <{
    operandSegmentSizes = array<i32: 1, 1, 0, 0>,
    static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>
  }> : (tensor<4xf32>, index) -> tensor<2xf32>
  return
}

// -----

func.func @negative_offset(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects non-negative offsets and sizes, but got -1}}
  %0 = tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @slice_out_of_bounds(%t: tensor<4xf32>, %u: tensor<2xf32>) {
  // expected-error @+1 {{has an out-of-bounds slice: it reaches index 4 in dimension 0, which has size 4}}
  %0 = tensor.insert_slice %u into %t[1] [2] [3] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----

func.func @slice_type(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{expects the slice type to be 'tensor<1x2xf32>' or a rank-reduced form of it, but got 'tensor<3xf32>'}}
  %0 = tensor.extract_slice %t[0, 0] [1, 2] [1, 1] : tensor<4x4xf32> to tensor<3xf32>
  return
}

// -----

func.func @gather_dims(%t: tensor<4x4xf32>, %i: tensor<3x2xindex>) {
  // expected-error @+1 {{expects gather_dims to be one or more strictly increasing dimensions of 'tensor<4x4xf32>', but got [1, 0]}}
  %0 = tensor.gather %t[%i] gather_dims([1, 0]) : (tensor<4x4xf32>, tensor<3x2xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @gather_indices(%t: tensor<4x4xf32>, %i: tensor<3x2xindex>) {
  // expected-error @+1 {{expects the last dimension of indices to have size 1, the length of gather_dims}}
  %0 = tensor.gather %t[%i] gather_dims([0]) : (tensor<4x4xf32>, tensor<3x2xindex>) -> tensor<3x4xf32>
  return
}

// -----

func.func @gather_result(%t: tensor<4x4xf32>, %i: tensor<3x1xindex>) {
  // expected-error @+1 {{expects the slices to have type 'tensor<3x1x4xf32>' or the rank-reduced 'tensor<3x4xf32>', but got 'tensor<3xf32>'}}
  %0 = tensor.gather %t[%i] gather_dims([0]) : (tensor<4x4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @scatter_without_unique(%t: tensor<4xf32>, %i: tensor<4x1xindex>) {
  // expected-error @+1 {{requires the 'unique' attribute}}
  %0 = tensor.scatter %t into %t[%i] scatter_dims([0])
    : (tensor<4xf32>, tensor<4xf32>, tensor<4x1xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @reshape_element_count(%t: tensor<4xf32>, %shape: tensor<1xindex>) {
  // expected-error @+1 {{expects the source 'tensor<4xf32>' and the result 'tensor<5xf32>' to have the same number of elements}}
  %0 = tensor.reshape %t(%shape) : (tensor<4xf32>, tensor<1xindex>) -> tensor<5xf32>
  return
}

// -----

func.func @reshape_shape_operand(%t: tensor<4xf32>, %shape: tensor<?xindex>) {
  // expected-error @+1 {{expects a shape operand with 2 elements, one for each result dimension, but got 'tensor<?xindex>'}}
  %0 = tensor.reshape %t(%shape) : (tensor<4xf32>, tensor<?xindex>) -> tensor<2x2xf32>
  return
}

// -----

func.func @reassociation_groups(%t: tensor<2x3x4xf32>) {
  // expected-error @+1 {{expects a reassociation of 3 dimensions in 2 groups, but got 2 dimensions in 1 group}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  return
}

// -----

func.func @reassociation_sizes(%t: tensor<7xf32>) {
  // expected-error @+1 {{has a reassociation that collapses 'tensor<2x3xf32>' to 'tensor<6xf32>', but the collapsed type is 'tensor<7xf32>'}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<7xf32> into tensor<2x3xf32>
  return
}
