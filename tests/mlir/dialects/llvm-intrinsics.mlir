llvm.func @coroutine(%p: !llvm.ptr, %alignment: i32, %flag: i1) {
  %id = llvm.intr.coro.id %alignment, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %size = llvm.intr.coro.size : i64
  %align = llvm.intr.coro.align : i32
  %handle = llvm.intr.coro.begin %id, %p : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %promise = llvm.intr.coro.promise %handle, %align, %flag : (!llvm.ptr, i32, i1) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  %state = llvm.intr.coro.suspend %saved, %flag : i8
  llvm.intr.coro.resume %handle : !llvm.ptr
  %memory = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %none = llvm.mlir.none : !llvm.token
  %ended = llvm.intr.coro.end %handle, %flag, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}

llvm.func @constrained(%x: f32, %v: vector<2xi64>) {
  %0 = llvm.intr.experimental.constrained.fpext %x maytrap : f32 to f64
  %1 = llvm.intr.experimental.constrained.fptrunc %x towardzero strict : f32 to f16
  %2 = llvm.intr.experimental.constrained.sitofp %v dynamic ignore : vector<2xi64> to vector<2xf32>
  %3 = llvm.intr.experimental.constrained.uitofp %v upward ignore : vector<2xi64> to vector<2xf32>
  llvm.return
}
