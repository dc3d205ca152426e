// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{expected '>'}}
!t = tensor<4xf32]

// -----

// expected-error @+1 {{expected 'x' in the dimension list}}
!t = tensor<4f32>

// -----

// expected-error @+1 {{the dimension size does not fit in 64 bits}}
!t = tensor<99999999999999999999xf32>

// -----

// expected-error @+1 {{an unranked tensor cannot have an encoding}}
!t = tensor<*xf32, "encoding">

// -----

// expected-error @+1 {{'tensor<f32>' cannot be the element type of a tensor}}
!t = tensor<4xtensor<f32>>

// -----

// expected-error @+1 {{expected a dimension size}}
!t = vector<[]xf32>

// -----

// expected-error @+1 {{vector types must have positive constant sizes}}
!t = vector<0xf32>

// -----

// expected-error @+1 {{'!llvm.void' cannot be the element type of a vector}}
!t = vector<4x!llvm.void>

// -----

// expected-error @+1 {{cannot be the element type of a vector}}
!t = vector<4x!llvm.struct<(i32)>>

// -----

// expected-error @+1 {{'!llvm.void' cannot be the element type of a memref}}
!t = memref<4x!llvm.void>

// -----

// expected-error @+1 {{'!irdl.region' cannot be the element type of a memref}}
!t = memref<*x!irdl.region>

// -----

// expected-error @+1 {{nothing may follow the memory space of a memref}}
!t = memref<4xf32, 1, 2>

// -----

// expected-error @+1 {{an unranked memref cannot have a layout}}
!t = memref<*xf32, strided<[1]>>

// -----

// expected-error @+1 {{a memref of rank 1 cannot have a layout of rank 2}}
!t = memref<4xf32, strided<[1, 1]>>

// -----

// expected-error @+1 {{[1] cannot be a memory space}}
!t = memref<4xf32, [1]>

// -----

// expected-error @+1 {{'index' cannot be the element type of a complex}}
!t = complex<index>

// -----

// expected-error @+1 {{integer bitwidth is limited to 16777215 bits}}
!t = i16777216

// -----

// expected-error @+1 {{undefined alias '!missing'}}
!t = !missing

// -----

// expected-error @+1 {{unbalanced brackets: a ')' is missing}}
!t = !other.list<(]>

// -----

// expected-error @+1 {{dialect 'irdl' has no type 'regoin'; did you mean 'irdl.region'?}}
!t = !irdl.regoin

// -----

// expected-error @+1 {{expected a type, but found '42'}}
!t = 42
