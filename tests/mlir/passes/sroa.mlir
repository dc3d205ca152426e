// RUN: --sroa

func.func @run_memref(%x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %buffer = memref.alloca() : memref<2x3xi32>
  memref.store %x, %buffer[%c0, %c1] : memref<2x3xi32>
  memref.store %y, %buffer[%c1, %c0] : memref<2x3xi32>
  %result = memref.load %buffer[%c0, %c1] : memref<2x3xi32>
  return %result : i32
}

func.func @run_dynamic_index(%x: i32, %y: i32, %index: index) -> i32 {
  %c1 = arith.constant 1 : index
  %buffer = memref.alloca() : memref<4xi32>
  memref.store %x, %buffer[%c1] : memref<4xi32>
  memref.store %y, %buffer[%index] : memref<4xi32>
  %result = memref.load %buffer[%c1] : memref<4xi32>
  return %result : i32
}

// Both indices refer to one element.
func.func @overlapping_layout(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %buffer = memref.alloca() : memref<2xi32, affine_map<(i) -> (i floordiv 2)>>
  memref.store %x, %buffer[%c0] : memref<2xi32, affine_map<(i) -> (i floordiv 2)>>
  %result = memref.load %buffer[%c1] : memref<2xi32, affine_map<(i) -> (i floordiv 2)>>
  return %result : i32
}

!nested = !llvm.struct<(i32, i64, array<2 x i32>)>

// The memset ends inside the last element. Subslots keep the alignment that they had within the struct.
func.func @run_nested_struct(%x: i32, %byte: i8) -> (i32, i64, i16) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(21 : i32) : i32
  %slot = llvm.alloca %one x !nested {alignment = 16} : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  %last = llvm.getelementptr %slot[0, 2, 1] : (!llvm.ptr) -> !llvm.ptr, !nested
  llvm.store %x, %last : i32, !llvm.ptr
  "llvm.intr.memset"(%slot, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  %middle = llvm.getelementptr %slot[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %half = llvm.getelementptr inbounds %slot[11] : (!llvm.ptr) -> !llvm.ptr, i16
  %0 = llvm.load %last : !llvm.ptr -> i32
  %1 = llvm.load %middle : !llvm.ptr -> i64
  %2 = llvm.load %half : !llvm.ptr -> i16
  %unused = llvm.load %slot {alignment = 16} : !llvm.ptr -> i32
  return %0, %1, %2 : i32, i64, i16
}

func.func @run_copies(%x: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(8 : i32) : i32
  %scalar = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %dense = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  llvm.store %x, %scalar : i64, !llvm.ptr
  "llvm.intr.memmove"(%dense, %scalar, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.store %one, %dense : i32, !llvm.ptr
  "llvm.intr.memcpy.inline"(%scalar, %dense) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  %result = llvm.load %scalar : !llvm.ptr -> i64
  return %result : i64
}

// The padding holds data.
func.func @run_copy_with_padding(%byte: i8) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(8 : i32) : i32
  %scalar = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %padded = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%padded, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%scalar, %padded, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %result = llvm.load %scalar : !llvm.ptr -> i64
  return %result : i64
}

llvm.func @not_destructured(%x: i32, %outside: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %volatile = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  %several = llvm.alloca %two x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  llvm.store %x, %several : i32, !llvm.ptr
  %long = llvm.alloca %one x !llvm.array<17 x i32> : (i32) -> !llvm.ptr
  llvm.store %x, %long : i32, !llvm.ptr
  %straddled = llvm.alloca %one x !llvm.array<4 x i16> : (i32) -> !llvm.ptr
  %second = llvm.getelementptr %straddled[1] : (!llvm.ptr) -> !llvm.ptr, i16
  llvm.store %x, %second : i32, !llvm.ptr
  %escaping = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %element = llvm.getelementptr %escaping[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %element, %outside : !llvm.ptr, !llvm.ptr
  %backward = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %last = llvm.getelementptr %backward[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %first = llvm.getelementptr %last[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %x, %first : i32, !llvm.ptr
  %large = llvm.alloca %one x !llvm.array<16 x array<16 x i64>> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%outside, %large) <{isVolatile = false, len = 2048}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
