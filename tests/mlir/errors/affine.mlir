// RUN: --split-input-file --verify-diagnostics
func.func @map_operand_count(%n: index) {
  // expected-error @+1 {{the affine map has 1 dimension and 1 symbol, but the op has 1 map operand}}
  %0 = "affine.apply"(%n) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index) -> index
  return
}
// -----
func.func @written_operand_count(%n: index) {
  // expected-error @+1 {{expected 1 dimension operand and 1 symbol operand, but got 2 and 0}}
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%n, %n)
  return
}
// -----
func.func @apply_result_count(%n: index) {
  // expected-error @+1 {{expects map to have exactly 1 result, but it has 2}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}
// -----
func.func @min_result_count(%n: index) {
  // expected-error @+1 {{expects map to have at least 1 result, but it has 0}}
  %0 = affine.min affine_map<(d0) -> ()>(%n)
  return
}
// -----
func.func @dimension_as_apply_symbol(%n: index) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{map operand #0 is bound to a symbol, but is valid only as an affine dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
  }
  return
}
// -----
func.func @dimension_as_load_symbol(%m: memref<4xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{map operand #0 is not valid as an affine symbol in the enclosing affine scope}}
    %0 = affine.load %m[symbol(%i)] : memref<4xf32>
  }
  return
}
// -----
func.func @invalid_dimension(%m: memref<4xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{map operand #0 is not valid as an affine dimension in the enclosing affine scope}}
    %0 = affine.load %m[%i] : memref<4xf32>
  }
  return
}
// -----
func.func @index_count(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{expects map to have one result for each dimension of 'memref<4xf32>', but it has 2 results}}
  %0 = affine.load %m[%n, %n] : memref<4xf32>
  return
}
// -----
func.func @element_type(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{expects (f32), the element type, but got (i32)}}
  %0 = "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<4xf32>) -> i32
  return
}
// -----
func.func @vector_rank(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{expects a vector of rank 1 or more, but got 'vector<f32>'}}
  %0 = affine.vector_load %m[%n] : memref<4xf32>, vector<f32>
  return
}
// -----
func.func @dma_without_map(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{expects a memref operand and an affine map attribute for each of: tag_map}}
  "affine.dma_wait"(%m, %n) : (memref<4xf32>, index) -> ()
  return
}
// -----
func.func @dma_tag_type(%t: tensor<4xf32>, %n: index) {
  // expected-error @+1 {{expects the source, destination and tag operands to be ranked memrefs, but got 'tensor<4xf32>'}}
  affine.dma_wait %t[0], %n : tensor<4xf32>
  return
}
// -----
func.func @dma_stride(%m: memref<4xf32>, %n: index) {
  // expected-error @+1 {{expects the number of elements after the tag indices, and in affine.dma_start optionally a stride and the elements per stride, but got 2 operands}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @induction_variable_type() {
  // expected-error @+1 {{expects the first block argument of its body to be an induction variable of type 'index'}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @zero_step() {
  // expected-error @+1 {{expects a positive step, but got 0}}
  affine.for %i = 0 to 4 step 0 {}
  return
}
// -----
func.func @negative_step() {
  // expected-error @+1 {{expected a positive step, but got -2}}
  affine.for %i = 0 to 4 step -2 {}
  return
}
// -----
func.func @empty_bound() {
  // expected-error @+1 {{expects lowerBoundMap and upperBoundMap to have at least 1 result each, but one has 0}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> ()>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @init_count(%n: index) {
  // expected-error @+1 {{has 1 result, but 0 init operands and 0 iter_args}}
  %0 = "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield %n : index
  }) : () -> index
  return
}
// -----
func.func @yield_type(%n: index) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{expects (), the result types of the parent op, but got (index)}}
    affine.yield %n : index
  }
  return
}
// -----
func.func @parallel_induction_variable_type() {
  // expected-error @+1 {{expects (index), the types of the induction variables, but got (i32)}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @bound_groups() {
  // expected-error @+1 {{expects 1 bound group of positive size, one for each step, to partition the 1 result of a bounds map, but got sizes [2]}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @reduction_count() {
  // expected-error @+1 {{has 0 results, but 1 reduction}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
// -----
func.func @reduction_type(%x: i32) {
  // expected-error @+1 {{reduction 'addf' does not apply to result type 'i32'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addf") -> i32 {
    affine.yield %x : i32
  }
  return
}
// -----
func.func @empty_multi_index() {
  // expected-error @+1 {{expects multi_index to have at least 1 component, but it has 0}}
  %0 = affine.linearize_index [] by () : index
  return
}
// -----
func.func @basis_length(%n: index) {
  // expected-error @+1 {{multi_index has 1 component, so the basis needs 0 or 1 elements, but it has 2}}
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}
// -----
func.func @basis_element(%n: index) {
  // expected-error @+1 {{expects positive basis elements, but got 0}}
  %0:2 = affine.delinearize_index %n into (2, 0) : index, index
  return
}
