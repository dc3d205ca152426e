// RUN: --split-input-file --verify-diagnostics
func.func @symbol_count() {
  // expected-error @+1 {{expects 1 symbol operand for the layout of}}
  %0 = memref.alloc() : memref<4xf32, strided<[1], offset: ?>>
  return
}
// -----
// expected-error @+1 {{must be inside a function or another op with the AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<4xf32>
// -----
func.func @memory_space(%m: memref<4xf32>) {
  // expected-error @+1 {{expects the same memory space}}
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, 1>
  return
}
// -----
func.func @identity_layout(%m: memref<4xf32, strided<[2]>>) {
  // expected-error @+1 {{expects the identity layout, but got 'memref<4xf32, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}
// -----
// expected-error @+1 {{expects a static shape, but got 'memref<?xf32>'}}
"memref.global"() <{sym_name = "dynamic", type = memref<?xf32>}> : () -> ()
// -----
// expected-error @+1 {{expects 'initial_value' to be an elements attribute or 'unit'}}
"memref.global"() <{sym_name = "text", type = memref<2xf32>, initial_value = "text"}> : () -> ()
// -----
// expected-error @+1 {{expects an initial value of type 'tensor<2xf32>', but got 'tensor<3xf32>'}}
"memref.global"() <{sym_name = "long", type = memref<2xf32>, initial_value = dense<0.0> : tensor<3xf32>}> : () -> ()
// -----
func.func @undefined_global() {
  // expected-error @+1 {{refers to '@missing', which is not a 'memref.global'}}
  %0 = memref.get_global @missing : memref<2xf32>
  return
}
// -----
func.func @atomic_kind(%m: memref<i32>, %x: i32) {
  // expected-error @+1 {{does not support the kind 'addf' for the element type 'i32'}}
  %0 = memref.atomic_rmw addf %x, %m[] : (i32, memref<i32>) -> i32
  return
}
// -----
func.func @atomic_argument(%m: memref<i32>, %x: i32) {
  // expected-error @+1 {{expects its region to take one argument of type 'i32'}}
  %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%old: f32):
    memref.atomic_yield %x : i32
  }
  return
}
// -----
func.func @atomic_effects(%m: memref<i32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%old: i32):
    // expected-error @+1 {{may have memory effects, so it cannot be inside 'memref.generic_atomic_rmw'}}
    %1 = memref.load %m[] : memref<i32>
    memref.atomic_yield %1 : i32
  }
  return
}
// -----
func.func @atomic_yield(%m: memref<i32>, %x: f32) {
  %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%old: i32):
    // expected-error @+1 {{must yield 'i32', but got 'f32'}}
    memref.atomic_yield %x : f32
  }
  return
}
// -----
func.func @dma_operands(%m: memref<f32>) {
  // expected-error @+1 {{expects a source memref, a destination memref, an element count and a tag memref}}
  "memref.dma_start"(%m, %m) : (memref<f32>, memref<f32>) -> ()
  return
}
// -----
func.func @dma_stride(%m: memref<f32>, %tag: memref<i32>, %n: index) {
  // expected-error @+1 {{expects both a stride and a number of elements per stride, or neither}}
  "memref.dma_start"(%m, %m, %n, %tag, %n) : (memref<f32>, memref<f32>, index, memref<i32>, index) -> ()
  return
}
// -----
func.func @dma_count(%m: memref<f32>, %tag: memref<i32>, %n: i32) {
  // expected-error @+1 {{expects indices and counts of type 'index', but got 'i32'}}
  "memref.dma_start"(%m, %m, %n, %tag) : (memref<f32>, memref<f32>, i32, memref<i32>) -> ()
  return
}
// -----
func.func @no_distinct_objects() {
  // expected-error @+1 {{expects at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}
// -----
func.func @subview_source(%m: memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>>) {
  // expected-error @+1 {{expects a source with a strided layout}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>> to memref<2xf32>
  return
}
// -----
func.func @subview_layout(%m: memref<4xf32>) {
  // expected-error @+1 {{expects the result to have the layout of 'memref<2xf32, strided<[1], offset: 1>>'}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
func.func @reinterpret_sizes(%m: memref<4xf32>) {
  // expected-error @+1 {{memref<2xf32, strided<[1]>>}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<4xf32> to memref<3xf32>
  return
}
// -----
func.func @transpose(%m: memref<2x2xf32>) {
  // expected-error @+1 {{expects a permutation map for rank 2}}
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<2x2xf32> to memref<2x2xf32>
  return
}
// -----
func.func @collapse_to_rank_0(%m: memref<2xf32>) {
  // expected-error @+1 {{expects only unit dimensions when the other type has rank 0}}
  %0 = memref.collapse_shape %m [] : memref<2xf32> into memref<f32>
  return
}
// -----
func.func @collapse_with_gaps(%m: memref<2x2xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{that are not contiguous}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xf32, strided<[4, 1]>> into memref<4xf32>
  return
}
// -----
func.func @output_shape(%m: memref<4xf32>) {
  // expected-error @+1 {{expects output_shape[1] to be 2, as in the result type}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x2xf32>
  return
}
