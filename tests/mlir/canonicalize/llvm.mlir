// RUN: --canonicalize

!pair = !llvm.struct<(i32, i32)>
!nested = !llvm.struct<(i32, struct<(i32, i32)>)>

func.func @run_integers() -> (i32, i32, i64, i32) {
  %0 = llvm.mlir.constant(-3 : i32) : i32
  %1 = llvm.mlir.constant(6 : i32) : i32
  %zero = llvm.mlir.zero : i32
  %or = llvm.or %0, %1 : i32
  %shl = llvm.shl %0, %1 : i32
  %zext = llvm.zext %0 : i32 to i64
  %or_zero = llvm.or %zero, %1 : i32
  return %or, %shl, %zext, %or_zero : i32, i32, i64, i32
}

// The attribute of a constant may have another type than its result.
func.func @run_resized_constants() -> (i8, i64, i32) {
  %0 = llvm.mlir.constant(257 : i64) : i8
  %1 = llvm.mlir.constant(2 : i8) : i8
  %2 = llvm.mlir.constant(-1 : i32) : i64
  %3 = llvm.mlir.constant(5 : index) : i64
  %4 = llvm.mlir.constant(true) : i32
  %sum = arith.addi %0, %1 : i8
  %product = arith.muli %2, %3 : i64
  %or = llvm.or %4, %4 : i32
  return %sum, %product, %or : i8, i64, i32
}

func.func @run_float_bits_are_not_a_float() -> i32 {
  %0 = llvm.mlir.constant(1.0 : f32) : i32
  %sum = arith.addi %0, %0 : i32
  return %sum : i32
}

llvm.func @shift_out_of_range() -> i8 {
  %0 = llvm.mlir.constant(8 : i8) : i8
  %1 = llvm.shl %0, %0 : i8
  llvm.return %1 : i8
}

func.func @run_compare(%a: i32, %b: i32) -> (i1, i1, i1) {
  %0 = llvm.icmp "eq" %a, %a : i32
  %1 = llvm.icmp "ne" %a, %a : i32
  %2 = llvm.icmp "eq" %a, %b : i32
  return %0, %1, %2 : i1, i1, i1
}

llvm.func @compare_vectors(%a: vector<[2]xi8>) -> vector<[2]xi1> {
  %0 = llvm.icmp "ne" %a, %a : vector<[2]xi8>
  llvm.return %0 : vector<[2]xi1>
}

func.func @run_extract(%a: i32, %b: i32, %c: i32) -> (i32, i32, i32, i32) {
  %zero = llvm.mlir.zero : !nested
  %0 = llvm.insertvalue %a, %zero[0] : !nested
  %1 = llvm.insertvalue %b, %0[1, 0] : !nested
  %inner = llvm.extractvalue %1[1] : !nested
  %2 = llvm.insertvalue %c, %inner[0] : !pair
  %3 = llvm.insertvalue %2, %1[1] : !nested
  %first = llvm.extractvalue %3[0] : !nested
  %overwritten = llvm.extractvalue %3[1, 0] : !nested
  %untouched = llvm.extractvalue %3[1, 1] : !nested
  %old = llvm.extractvalue %inner[0] : !pair
  return %first, %overwritten, %untouched, %old : i32, i32, i32, i32
}

llvm.func @extract_skips_other_elements(%s: !nested, %a: i32) -> i32 {
  %0 = llvm.insertvalue %a, %s[1, 0] : !nested
  %1 = llvm.extractvalue %0[1, 1] : !nested
  llvm.return %1 : i32
}

llvm.func @extract_partly_overwritten(%s: !nested, %a: i32) -> !pair {
  %0 = llvm.insertvalue %a, %s[1, 0] : !nested
  %1 = llvm.extractvalue %0[1] : !nested
  llvm.return %1 : !pair
}

func.func @run_extract_constants() -> (i32, f32, i32) {
  %0 = llvm.mlir.constant(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>) : !llvm.array<2 x array<3 x i32>>
  %1 = llvm.mlir.constant([7 : i8, 2.5 : f32]) : !llvm.struct<(i8, f32)>
  %row = llvm.extractvalue %0[0] : !llvm.array<2 x array<3 x i32>>
  %2 = llvm.extractvalue %0[1, 1] : !llvm.array<2 x array<3 x i32>>
  %3 = llvm.extractvalue %1[1] : !llvm.struct<(i8, f32)>
  %4 = llvm.extractvalue %row[2] : !llvm.array<3 x i32>
  return %2, %3, %4 : i32, f32, i32
}

func.func @extract_undefined() -> (i32, !pair) {
  %undef = llvm.mlir.undef : !nested
  %poison = llvm.mlir.poison : !nested
  %0 = llvm.extractvalue %undef[0] : !nested
  %1 = llvm.extractvalue %poison[1] : !nested
  return %0, %1 : i32, !pair
}

func.func @run_bitcasts(%a: i64) -> (i64, f64) {
  %0 = llvm.bitcast %a : i64 to vector<2xi32>
  %1 = llvm.bitcast %0 : vector<2xi32> to i64
  %2 = llvm.bitcast %0 : vector<2xi32> to f64
  return %1, %2 : i64, f64
}

func.func @address_space_casts(%p: !llvm.ptr) -> (!llvm.ptr, !llvm.ptr<3>) {
  %0 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %1 = llvm.addrspacecast %0 : !llvm.ptr<1> to !llvm.ptr
  %2 = llvm.addrspacecast %0 : !llvm.ptr<1> to !llvm.ptr<3>
  return %1, %2 : !llvm.ptr, !llvm.ptr<3>
}

func.func @run_indices(%address: i64, %index: i32) -> (i64, i64, i64) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %negative = llvm.mlir.constant(-2 : i8) : i8
  %large = llvm.mlir.constant(4294967296 : i64) : i64
  %p = llvm.inttoptr %address : i64 to !llvm.ptr
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %1 = llvm.getelementptr %p[%negative, %index] : (!llvm.ptr, i8, i32) -> !llvm.ptr, !llvm.array<3 x f32>
  %2 = llvm.getelementptr %p[%large] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %3 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %4 = llvm.ptrtoint %1 : !llvm.ptr to i64
  %5 = llvm.ptrtoint %2 : !llvm.ptr to i64
  return %3, %4, %5 : i64, i64, i64
}

func.func @shuffles(%a: vector<1xf32>, %b: vector<1xf32>, %c: vector<[1]xf32>) -> (vector<1xf32>, vector<1xf32>, vector<[1]xf32>) {
  %0 = llvm.shufflevector %a, %b [0] : vector<1xf32>
  %1 = llvm.shufflevector %a, %b [1] : vector<1xf32>
  %2 = llvm.shufflevector %c, %c [0] : vector<[1]xf32>
  return %0, %1, %2 : vector<1xf32>, vector<1xf32>, vector<[1]xf32>
}

llvm.func @use(!llvm.ptr, !llvm.ptr)

llvm.func @shared_constants() {
  %0 = llvm.mlir.addressof @use : !llvm.ptr
  %1 = llvm.mlir.addressof @use : !llvm.ptr
  llvm.call @use(%0, %1) : (!llvm.ptr, !llvm.ptr) -> ()
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.zero : !llvm.ptr
  llvm.call @use(%2, %3) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @unused_assembly(%p: !llvm.ptr) {
  %0 = llvm.inline_asm "mov $$1, $0", "=r" : () -> i32
  llvm.inline_asm has_side_effects "pause", "" : () -> ()
  llvm.inline_asm "mfence", "~{memory}" : () -> ()
  llvm.inline_asm "incl $0", "=*m" %p : (!llvm.ptr) -> ()
  llvm.return
}
