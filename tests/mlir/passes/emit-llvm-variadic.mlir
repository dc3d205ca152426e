// RUN: --emit-llvm
llvm.func @variadic_intrinsics(%x: i64, %y: f32) -> i64 {
  %id = llvm.mlir.constant(7 : i64) : i64
  %zero = llvm.mlir.constant(0 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.call_intrinsic "llvm.experimental.stackmap"(%id, %zero) : (i64, i32) -> ()
  llvm.call_intrinsic "llvm.experimental.stackmap"(%id, %zero, %x, %y) : (i64, i32, i64, f32) -> ()
  llvm.call_intrinsic "llvm.fake.use"(%x) : (i64) -> ()
  // The name has an overload suffix.
  %patched = llvm.call_intrinsic "llvm.experimental.patchpoint.i64"(%id, %zero, %null, %zero, %x)
    : (i64, i32, !llvm.ptr, i32, i64) -> i64
  // This one is not variadic.
  %max = llvm.call_intrinsic "llvm.smax.i64"(%x, %patched) : (i64, i64) -> i64
  llvm.return %max : i64
}
