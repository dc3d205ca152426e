// RUN: --sroa --mem2reg

// The first bytes of an integer are its most significant ones.
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @big_endian(%wide: i64, %narrow: i16) -> i32 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
    llvm.store %wide, %slot : i64, !llvm.ptr
    llvm.store %narrow, %slot : i16, !llvm.ptr
    %result = llvm.load %slot : !llvm.ptr -> i32
    llvm.return %result : i32
  }
}

// Byte 4 is the second field, and a pointer converts to `i32`.
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<3xi64>>} {
  llvm.func @narrow_pointers(%address: i32) -> !llvm.ptr {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x !llvm.struct<(i8, ptr)> : (i32) -> !llvm.ptr
    %byte = llvm.getelementptr %slot[4] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %address, %byte : i32, !llvm.ptr
    %field = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, ptr)>
    %result = llvm.load %field : !llvm.ptr -> !llvm.ptr
    llvm.return %result : !llvm.ptr
  }
}
