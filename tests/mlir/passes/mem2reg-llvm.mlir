// RUN: --mem2reg=region-simplify=false

func.func @run_type_punning(%wide: i64, %narrow: f32, %condition: i1) -> (i64, i16, i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<4xi16> : (i32) -> !llvm.ptr
  %cast = llvm.bitcast %slot : !llvm.ptr to !llvm.ptr
  llvm.intr.lifetime.start %cast : !llvm.ptr
  llvm.store %wide, %slot : i64, !llvm.ptr
  cf.cond_br %condition, ^update, ^exit
^update:
  llvm.store %narrow, %slot : f32, !llvm.ptr
  cf.br ^exit
^exit:
  %0 = llvm.load %slot : !llvm.ptr -> i64
  %1 = llvm.load %slot : !llvm.ptr -> i16
  %2 = llvm.load %slot atomic acquire {alignment = 4} : !llvm.ptr -> i32
  return %0, %1, %2 : i64, i16, i32
}

func.func @run_integer_in_pointer_slot(%wide: i64, %narrow: i8) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %wide, %slot : i64, !llvm.ptr
  llvm.store %narrow, %slot : i8, !llvm.ptr
  %result = llvm.load %slot : !llvm.ptr -> i64
  return %result : i64
}

func.func @run_intrinsics(%byte: i8) -> (i32, f32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(4 : i32) : i32
  %pattern = llvm.mlir.constant(-64 : i8) : i8
  %source = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %destination = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %float = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%source, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memcpy"(%destination, %source, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset.inline"(%float, %pattern) <{isVolatile = false, len = 4}> : (!llvm.ptr, i8) -> ()
  %0 = llvm.load %destination : !llvm.ptr -> i32
  %1 = llvm.load %float : !llvm.ptr -> f32
  return %0, %1 : i32, f32
}

// The struct stays, since its padding holds data.
func.func @run_copy_with_padding(%x: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(8 : i32) : i32
  %source = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %padded = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  %destination = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.store %x, %source : i64, !llvm.ptr
  "llvm.intr.memcpy"(%padded, %source, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy"(%destination, %padded, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  %result = llvm.load %destination : !llvm.ptr -> i64
  return %result : i64
}

// Only the destination is known to be aligned.
llvm.func @copy_alignment(%source: !llvm.ptr, %destination: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<4xf32> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%slot, %source) <{isVolatile = false, len = 16}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%destination, %slot) <{arg_attrs = [{llvm.align = 16}, {}], isVolatile = false, len = 16}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @not_promoted(%x: i32, %flag: i1, %byte: i8, %outside: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(4 : i32) : i32
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  %volatile_memset = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%volatile_memset, %byte, %size) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
  %escaping = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %escaping, %outside : !llvm.ptr, !llvm.ptr
  %read_modify_write = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %old = llvm.atomicrmw add %read_modify_write, %x monotonic : !llvm.ptr, i32
  %too_small = llvm.alloca %size x i8 : (i32) -> !llvm.ptr
  llvm.store %x, %too_small : i32, !llvm.ptr
  %partial_byte = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %flag, %partial_byte : i1, !llvm.ptr
  %self_copy = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memmove"(%self_copy, %self_copy, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.br ^loop
^loop:
  %dynamic = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %dynamic : i32, !llvm.ptr
  llvm.br ^loop
}

#file = #llvm.di_file<"a.c" in "">
#scope = #llvm.di_subprogram<scope = #file, name = "debug_info">
#variable = #llvm.di_local_variable<scope = #scope, name = "value">
#address = #llvm.di_local_variable<scope = #scope, name = "address">

llvm.func @debug_info(%x: i32, %condition: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #variable = %slot : !llvm.ptr
  llvm.intr.dbg.value #address = %slot : !llvm.ptr
  llvm.cond_br %condition, ^store, ^exit
^store:
  llvm.store %x, %slot : i32, !llvm.ptr
  llvm.br ^exit
^unreachable:
  llvm.br ^exit
^exit:
  %result = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %result : i32
}
