// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{expects 2 operands, but got 0}}
%0 = "arith.addi"() : () -> i32

// -----

// expected-error @+1 {{requires attribute 'value'}}
%0 = "arith.constant"() : () -> i32

// -----

// expected-error @+1 {{is 'valeu' a misspelling of it?}}
%0 = "arith.constant"() {valeu = 1 : i32} : () -> i32

// -----

// expected-error @+1 {{expects attribute 'sym_name' to be}}
"func.func"() <{sym_name = 1, function_type = () -> ()}> ({}) : () -> ()

// -----

func.func @operand_constraint(%x: f32) {
  // expected-error @+1 {{expects operand 'lhs' to be}}
  %0 = "arith.addi"(%x, %x) : (f32, f32) -> f32
  return
}

// -----

func.func @type_variable(%x: i32, %y: i64) {
  // expected-error @+1 {{expects operand 'rhs' to be 'i32', like 'lhs', but got 'i64'}}
  %0 = "arith.addi"(%x, %y) : (i32, i64) -> i32
  return
}

// -----

func.func @attribute_dictionary(%m: memref<f32>) {
  %0 = memref.load %m[]
    // expected-error @+1 {{expects attribute 'nontemporal' to be}}
    {nontemporal = 3} : memref<f32>
  return
}

// -----

func.func @successor_count() {
  // expected-error @+1 {{expects 1 successor, but got 0}}
  "cf.br"() : () -> ()
}

// -----

// expected-error @+1 {{expects 2 sizes in 'operandSegmentSizes', but got 1}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----

// expected-error @+1 {{cannot have a negative size in 'operandSegmentSizes'}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: -1, 1>}> : () -> memref<f32>

// -----

// expected-error @+1 {{has 0 operands, but 'operandSegmentSizes' adds up to 1}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<f32>

// -----

// expected-error @+1 {{requires attribute 'operandSegmentSizes'}}
%0 = "memref.alloc"() : () -> memref<f32>

// -----

func.func @empty_single_group() {
  // expected-error @+1 {{expects 1 operand in the group 'condition', but got 0}}
  "cf.cond_br"()[^exit, ^exit] <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
^exit:
  return
}

// -----

func.func @two_optional_results(%t: tensor<f32>) {
  // expected-error @+1 {{expects at most 1 result in the group 'result', but got 2}}
  %0:2 = "bufferization.materialize_in_destination"(%t, %t) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return
}

// -----

func.func @unequal_groups(%t: tensor<4xf32>, %init: tensor<f32>) {
  // expected-error @+1 {{has 3 operands, which cannot be divided equally among its variadic groups}}
  %0 = "linalg.reduce"(%t, %t, %init) <{dimensions = array<i64: 0>}> ({
  ^entry(%x: f32, %y: f32):
    linalg.yield %x : f32
  }) : (tensor<4xf32>, tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @inferred_results(%m: memref<4xf32>) {
  // expected-error @+1 {{has the inferred result types (memref<f32>, index, index, index), but got (memref<f32>, index)}}
  %0:2 = "memref.extract_strided_metadata"(%m) : (memref<4xf32>) -> (memref<f32>, index)
  return
}
