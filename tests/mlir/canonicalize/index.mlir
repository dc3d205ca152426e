// RUN: --canonicalize
func.func @run_fold_constants() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index) {
  %c3 = index.constant 3
  %m7 = index.constant -7
  %c29 = index.constant 29
  %0 = index.add %m7, %c3
  %1 = index.sub %m7, %c3
  %2 = index.mul %m7, %c3
  %3 = index.divs %m7, %c3
  %4 = index.ceildivs %m7, %c3
  %5 = index.floordivs %m7, %c3
  %6 = index.rems %m7, %c3
  %7 = index.maxs %m7, %c3
  %8 = index.maxu %m7, %c3
  %9 = index.mins %m7, %c3
  %10 = index.minu %m7, %c3
  %11 = index.shl %m7, %c3
  %12 = index.shrs %m7, %c3
  %13 = index.and %m7, %c3
  %14 = index.or %m7, %c3
  %15 = index.xor %m7, %c3
  %16 = index.divu %c29, %c3
  %17 = index.ceildivu %c29, %c3
  %18 = index.remu %c29, %c3
  %19 = index.shru %c29, %c3
  %20 = index.cmp ult(%m7, %c3)
  %byte = arith.constant -2 : i8
  %21 = index.casts %byte : i8 to index
  %22 = index.castu %byte : i8 to index
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, index, index
}
func.func @run_keep_width_dependent_constants() -> (index, index, i1) {
  %c1 = index.constant 1
  %c4294967296 = index.constant 4294967296
  %0 = index.shru %c4294967296, %c1
  %1 = index.maxs %c4294967296, %c1
  %2 = index.cmp sgt(%c4294967296, %c1)
  return %0, %1, %2 : index, index, i1
}
func.func @run_fold_division_that_overflows_in_32_bits() -> (index, index) {
  %m1 = index.constant -1
  %m2147483648 = index.constant -2147483648
  %0 = index.divs %m2147483648, %m1
  %1 = index.ceildivs %m2147483648, %m1
  return %0, %1 : index, index
}
func.func @run_fold_identities(%x: index) -> (index, index, index, index, i1) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %0 = index.add %x, %c0
  %1 = index.sub %x, %c0
  %2 = index.mul %x, %c1
  %3 = index.mul %x, %c0
  %4 = index.cmp ule(%x, %x)
  return %0, %1, %2, %3, %4 : index, index, index, index, i1
}
func.func @run_merge_constants(%x: index) -> (index, index, i1, i1) {
  %c2 = index.constant 2
  %c3 = index.constant 3
  %sum = index.add %x, %c2
  %min = index.mins %x, %c2
  %0 = index.add %sum, %c3
  %1 = index.mins %min, %c3
  %2 = index.cmp slt(%min, %c3)
  %3 = index.cmp eq(%min, %c2)
  return %0, %1, %2, %3 : index, index, i1, i1
}
func.func @run_compare_differences(%x: index, %y: index) -> (i1, i1, i1) {
  %c0 = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp eq(%difference, %c0)
  %1 = index.cmp ne(%c0, %difference)
  // The difference may wrap.
  %2 = index.cmp ugt(%difference, %c0)
  return %0, %1, %2 : i1, i1, i1
}
