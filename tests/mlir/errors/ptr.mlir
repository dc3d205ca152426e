// RUN: --split-input-file --verify-diagnostics
// expected-error @below {{must be a memory space}}
module attributes {user.value = !ptr.ptr<1>} {}

// -----

// expected-error @below {{must be a memref type}}
module attributes {user.value = !ptr.ptr_metadata<i32>} {}

// -----

// expected-error @below {{expected a '!ptr.ptr', but got 'i64'}}
module attributes {user.value = #ptr.null : i64} {}

// -----

// expected-error @below {{size = 12 must be a multiple of 8}}
module attributes {user.value = #ptr.spec<size = 12, abi = 8, preferred = 8>} {}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p, %m: memref<f32>) {
  // expected-error @below {{to have the same memory space}}
  %0 = ptr.to_ptr %m : memref<f32> -> !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{to have the same memory space}}
  %0 = ptr.from_ptr %p : !p -> memref<f32, 1>
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p, %v: vector<2x!p>, %i: tensor<2xi8>) {
  // expected-error @below {{containers of the same kind and shape}}
  %0 = ptr.ptr_add %v, %i : vector<2x!p>, tensor<2xi8>
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{expects the result to have the container kind and shape}}
  %0 = ptr.ptr_diff %p, %p : !p -> vector<2xi64>
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{expected one of none, nuw, nsw}}
  %0 = ptr.ptr_diff exact %p, %p : !p -> i64
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{a positive power of two, but got 6}}
  %0 = ptr.load %p alignment = 6 : !p -> i8
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{has a syncscope, but is not atomic}}
  %0 = ptr.load %p {syncscope = "agent"} : !p -> i8
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p, %x: i8) {
  // expected-error @below {{does not support the atomic ordering 'acquire'}}
  ptr.store %x, %p atomic acquire alignment = 1 : i8, !p
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p) {
  // expected-error @below {{is atomic, so it requires an alignment}}
  %0 = ptr.load %p atomic seq_cst : !p -> i8
  return
}

// -----

!p = !ptr.ptr<#ptr.generic_space>
func.func @f(%p: !p, %v: vector<2x!p>, %m: vector<4xi1>) {
  // expected-error @below {{expects 'ptrs' to have the container kind and shape}}
  ptr.scatter %m, %v, %m : vector<4xi1>, vector<2x!p>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#llvm.address_space<3>>) {
  // expected-error @below {{an LLVM type that has a size, but got 'index'}}
  %0 = ptr.load %p : !ptr.ptr<#llvm.address_space<3>> -> index
  return
}

// -----

func.func @f(%p: !ptr.ptr<#llvm.address_space<3>>) {
  %pointer = ptr.load %p atomic monotonic alignment = 8 : !ptr.ptr<#llvm.address_space<3>> -> !ptr.ptr<#llvm.address_space<1>>
  // expected-error @below {{cannot access a value of type 'i24' atomically}}
  %0 = ptr.load %p atomic monotonic alignment = 4 : !ptr.ptr<#llvm.address_space<3>> -> i24
  return
}
