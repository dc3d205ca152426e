// RUN: --canonicalize
func.func @run_fold_identities(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %m1 = arith.constant -1 : i8
  %0 = arith.addi %x, %c0 : i8
  %1 = arith.subi %x, %c0 : i8
  %2 = arith.subi %x, %x : i8
  %3 = arith.muli %x, %c0 : i8
  %4 = arith.muli %x, %c1 : i8
  %5 = arith.divsi %x, %c1 : i8
  %6 = arith.ceildivui %x, %c1 : i8
  %7 = arith.remsi %x, %c1 : i8
  %8 = arith.andi %x, %c0 : i8
  %9 = arith.andi %x, %m1 : i8
  %10 = arith.ori %x, %c0 : i8
  %11 = arith.ori %x, %m1 : i8
  %12 = arith.xori %x, %c0 : i8
  %13 = arith.xori %x, %x : i8
  %14 = arith.shli %x, %c0 : i8
  %15 = arith.maxui %x, %c0 : i8
  %16 = arith.maxui %x, %m1 : i8
  %17 = arith.minsi %x, %x : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
func.func @run_fold_constants() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8) {
  %c3 = arith.constant 3 : i8
  %m7 = arith.constant -7 : i8
  %m128 = arith.constant -128 : i8
  %0 = arith.addi %m7, %c3 : i8
  %1 = arith.subi %m7, %c3 : i8
  %2 = arith.muli %m7, %c3 : i8
  %3 = arith.divsi %m7, %c3 : i8
  %4 = arith.divui %m7, %c3 : i8
  %5 = arith.ceildivsi %m7, %c3 : i8
  %6 = arith.ceildivui %m7, %c3 : i8
  %7 = arith.floordivsi %m7, %c3 : i8
  %8 = arith.remsi %m7, %c3 : i8
  %9 = arith.remui %m7, %c3 : i8
  %10 = arith.andi %m7, %c3 : i8
  %11 = arith.ori %m7, %c3 : i8
  %12 = arith.xori %m7, %c3 : i8
  %13 = arith.shli %m7, %c3 : i8
  %14 = arith.shrsi %m7, %c3 : i8
  %15 = arith.shrui %m7, %c3 : i8
  %16 = arith.maxsi %m7, %c3 : i8
  %17 = arith.maxui %m7, %c3 : i8
  %18 = arith.minsi %m7, %c3 : i8
  %19 = arith.minui %m7, %c3 : i8
  %20 = arith.ceildivsi %m128, %c3 : i8
  %21, %22 = arith.addui_extended %m7, %m128 : i8, i1
  %23, %24 = arith.mulsi_extended %m7, %m128 : i8
  %25, %26 = arith.mului_extended %m7, %m128 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i8, i8, i8, i8
}
func.func @keep_undefined_constants() -> (i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c8 = arith.constant 8 : i8
  %m1 = arith.constant -1 : i8
  %m128 = arith.constant -128 : i8
  %0 = arith.divsi %m128, %m1 : i8
  %1 = arith.remui %c8, %c0 : i8
  %2 = arith.shli %m1, %c8 : i8
  return %0, %1, %2 : i8, i8, i8
}
func.func @fold_poison(%x: i8, %p: i1) -> (i8, i8) {
  %poison = ub.poison : i8
  %0 = arith.addi %x, %poison : i8
  %1 = arith.select %p, %poison, %x : i8
  return %0, %1 : i8, i8
}
func.func @run_fold_inverse_pairs(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8) {
  %m1 = arith.constant -1 : i8
  %difference = arith.subi %x, %y : i8
  %sum = arith.addi %x, %y : i8
  %xor = arith.xori %x, %y : i8
  %and = arith.andi %x, %y : i8
  %not = arith.xori %x, %m1 : i8
  %0 = arith.addi %difference, %y : i8
  %1 = arith.subi %sum, %x : i8
  %2 = arith.xori %xor, %y : i8
  %3 = arith.andi %and, %y : i8
  %4 = arith.andi %x, %not : i8
  %5 = arith.ori %not, %x : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}
func.func @fold_division_of_product(%x: i8, %y: i8) -> (i8, i8) {
  %signed = arith.muli %x, %y overflow<nsw> : i8
  %0 = arith.divsi %signed, %y : i8
  // The product may wrap as an unsigned integer.
  %1 = arith.divui %signed, %y : i8
  return %0, %1 : i8, i8
}
func.func @run_merge_constants(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %c100 = arith.constant 100 : i8
  %c77 = arith.constant 77 : i8
  %plus = arith.addi %x, %c100 : i8
  %minus = arith.subi %x, %c100 : i8
  %reversed = arith.subi %c100, %x : i8
  %product = arith.muli %x, %c100 : i8
  %0 = arith.addi %plus, %c77 : i8
  %1 = arith.subi %plus, %c77 : i8
  %2 = arith.subi %c77, %plus : i8
  %3 = arith.addi %minus, %c77 : i8
  %4 = arith.subi %minus, %c77 : i8
  %5 = arith.subi %c77, %minus : i8
  %6 = arith.addi %reversed, %c77 : i8
  %7 = arith.subi %reversed, %c77 : i8
  %8 = arith.subi %c77, %reversed : i8
  %9 = arith.muli %product, %c77 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}
func.func @drop_flags_of_wrapped_constant(%x: i8, %y: i8) -> (i8, i8, i8) {
  %c100 = arith.constant 100 : i8
  %c3 = arith.constant 3 : i8
  %sum = arith.addi %x, %c100 overflow<nsw, nuw> : i8
  %product = arith.muli %x, %c100 overflow<nsw, nuw> : i8
  %0 = arith.addi %sum, %c3 overflow<nsw, nuw> : i8
  %1 = arith.addi %sum, %c100 overflow<nsw, nuw> : i8
  %2 = arith.muli %product, %c3 overflow<nsw, nuw> : i8
  return %0, %1, %2 : i8, i8, i8
}
func.func @run_rewrite_negations(%x: i8, %y: i8) -> (i8, i8, i8) {
  %m1 = arith.constant -1 : i8
  %negated = arith.muli %y, %m1 : i8
  %difference = arith.subi %x, %y : i8
  %0 = arith.addi %x, %negated : i8
  %1 = arith.addi %negated, %x : i8
  %2 = arith.subi %difference, %x : i8
  return %0, %1, %2 : i8, i8, i8
}
func.func @run_simplify_extended_ops(%x: i8, %y: i8) -> (i8, i8, i1, i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %sum, %carry = arith.addui_extended %x, %y : i8, i1
  %low, %high = arith.mulsi_extended %x, %y : i8
  %0 = arith.xori %sum, %low : i8
  %1, %2 = arith.addui_extended %x, %c0 : i8, i1
  %3, %4 = arith.mulsi_extended %x, %c1 : i8
  %5, %6 = arith.mului_extended %x, %c1 : i8
  %7, %8 = arith.mului_extended %x, %c0 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i1, i8, i8, i8, i8, i8, i8
}
func.func @run_narrow_extended_operands(%x: i8, %y: i8) -> (i32, i1, i32, i1) {
  %sx = arith.extsi %x : i8 to i32
  %sy = arith.extsi %y : i8 to i32
  %uy = arith.extui %y : i8 to i32
  %0 = arith.andi %sx, %sy : i32
  %1 = arith.cmpi ne, %sx, %sy : i32
  // The two extensions differ.
  %2 = arith.ori %sx, %uy : i32
  %3 = arith.cmpi eq, %sx, %uy : i32
  return %0, %1, %2, %3 : i32, i1, i32, i1
}
func.func @run_simplify_comparisons(%x: i8, %y: i8, %p: i1) -> (i1, i1, i1, i1, i1, i1) {
  %c0 = arith.constant 0 : i8
  %c5 = arith.constant 5 : i8
  %m3 = arith.constant -3 : i8
  %true = arith.constant true
  %less = arith.cmpi ult, %x, %y : i8
  %extended = arith.extui %p : i1 to i8
  %0 = arith.xori %less, %true : i1
  %1 = arith.cmpi sge, %x, %x : i8
  %2 = arith.cmpi slt, %c5, %x : i8
  %3 = arith.cmpi ugt, %m3, %c5 : i8
  %4 = arith.cmpi ne, %extended, %c0 : i8
  %5 = arith.cmpi eq, %p, %true : i1
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i1, i1, i1
}
func.func @run_simplify_selects(%x: i8, %y: i8, %p: i1) -> (i8, i8, i8, i8, i1, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %true = arith.constant true
  %false = arith.constant false
  %not = arith.xori %p, %true : i1
  %equal = arith.cmpi eq, %x, %y : i8
  %inner = arith.select %p, %x, %y : i8
  %0 = arith.select %p, %inner, %c0 : i8
  %1 = arith.select %not, %x, %y : i8
  %2 = arith.select %p, %c1, %c0 : i8
  %3 = arith.select %p, %c0, %c1 : i8
  %4 = arith.select %p, %true, %false : i1
  %5 = arith.select %false, %x, %y : i8
  %6 = arith.select %equal, %x, %y : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i1, i8, i8
}
func.func @run_fold_tensors() -> (tensor<2xi8>, tensor<2xi8>) {
  %a = arith.constant dense<[1, -2]> : tensor<2xi8>
  %b = arith.constant dense<100> : tensor<2xi8>
  %mask = arith.constant dense<[true, false]> : tensor<2xi1>
  %0 = arith.muli %a, %b : tensor<2xi8>
  %1 = arith.select %mask, %a, %b : tensor<2xi1>, tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}
