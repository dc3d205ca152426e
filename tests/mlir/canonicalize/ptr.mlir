// RUN: --canonicalize
!p = !ptr.ptr<#ptr.generic_space>
!buffer = memref<?xf32, #ptr.generic_space>

func.func @add_zero(%p: !p) -> (!p, vector<2x!p>) {
  %zero = arith.constant 0 : index
  %zeros = arith.constant dense<0> : vector<2xi32>
  %same = ptr.ptr_add %p, %zero : !p, index
  %broadcast = ptr.ptr_add %p, %zeros : !p, vector<2xi32>
  return %same, %broadcast : !p, vector<2x!p>
}

func.func @memref_round_trip(%a: !buffer, %b: !buffer) -> (!buffer, !buffer, memref<f32, #ptr.generic_space>) {
  %p = ptr.to_ptr %a : !buffer -> !p
  %of_a = ptr.get_metadata %a : !buffer
  %of_b = ptr.get_metadata %b : !buffer
  %same = ptr.from_ptr %p metadata %of_a : !p -> !buffer
  %resized = ptr.from_ptr %p metadata %of_b : !p -> !buffer
  %scalar = ptr.from_ptr %p : !p -> memref<f32, #ptr.generic_space>
  return %same, %resized, %scalar : !buffer, !buffer, memref<f32, #ptr.generic_space>
}

func.func @pointer_round_trip(%p: !p) -> !p {
  %0 = ptr.from_ptr %p : !p -> memref<f32, #ptr.generic_space>
  %1 = ptr.to_ptr %0 : memref<f32, #ptr.generic_space> -> !p
  return %1 : !p
}

// Only the volatile and the ordered loads stay.
func.func @unused_loads(%p: !p) {
  %0 = ptr.load %p : !p -> i32
  %1 = ptr.load %p atomic unordered alignment = 4 : !p -> i32
  %2 = ptr.load volatile %p : !p -> i32
  %3 = ptr.load %p atomic acquire alignment = 4 : !p -> i32
  return
}
