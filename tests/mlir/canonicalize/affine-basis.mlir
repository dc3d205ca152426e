// RUN: --canonicalize
func.func @run_fold_constants() -> (index, index, index) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %negative = arith.constant -7 : index
  %i:2 = affine.delinearize_index %negative into (%c5) : index, index
  %linear = affine.linearize_index [%c2, %c5] by (%c5, 6) : index
  return %i#0, %i#1, %linear : index, index, index
}
func.func @run_fold_single_component(%x: index) -> (index, index) {
  %i = affine.delinearize_index %x into (7) : index
  %linear = affine.linearize_index [%x] by (7) : index
  return %i, %linear : index, index
}
func.func @run_drop_unit_components(%x: index) -> (index, index, index) {
  %i:3 = affine.delinearize_index %x into (2, 1, 2) : index, index, index
  return %i#0, %i#1, %i#2 : index, index, index
}
func.func @run_drop_zero_components(%x: index, %y: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %leading = affine.linearize_index [%c0, %x, %y] by (3, 5, 7) : index
  %unit = affine.linearize_index [%x, %c0, %y] by (5, 1, 7) : index
  %kept = affine.linearize_index [%x, %y, %y] by (5, 1, 7) : index
  return %leading, %unit, %kept : index, index, index
}
func.func @run_cancel_linearization(%x: index, %y: index, %z: index) -> (index, index, index, index, index, index) {
  %linear = affine.linearize_index disjoint [%x, %y, %z] by (4, 6, 5) : index
  %all:3 = affine.delinearize_index %linear into (6, 5) : index, index, index
  %inner:3 = affine.delinearize_index %linear into (3, 8, 5) : index, index, index
  return %all#0, %all#1, %all#2, %inner#0, %inner#1, %inner#2 : index, index, index, index, index, index
}
func.func @run_cancel_all_inputs(%x: index, %y: index) -> (index, index, index) {
  %linear = affine.linearize_index disjoint [%x, %y] by (6, 5) : index
  %i:3 = affine.delinearize_index %linear into (9, 6, 5) : index, index, index
  return %i#0, %i#1, %i#2 : index, index, index
}
func.func @run_keep_without_disjoint(%x: index, %y: index) -> (index, index) {
  %linear = affine.linearize_index [%x, %y] by (9, 2) : index
  %i:2 = affine.delinearize_index %linear into (9, 2) : index, index
  return %i#0, %i#1 : index, index
}
func.func @run_split_innermost_component(%x: index, %y: index) -> (index, index, index) {
  %linear = affine.linearize_index disjoint [%x, %y] by (5, 6) : index
  %i:3 = affine.delinearize_index %linear into (5, 3, 2) : index, index, index
  return %i#0, %i#1, %i#2 : index, index, index
}
func.func @run_keep_unaligned_components(%x: index, %y: index) -> (index, index, index) {
  %linear = affine.linearize_index disjoint [%x, %y] by (6, 5) : index
  %i:3 = affine.delinearize_index %linear into (5, 3, 2) : index, index, index
  return %i#0, %i#1, %i#2 : index, index, index
}
func.func @run_cancel_delinearization(%x: index) -> index {
  %i:2 = affine.delinearize_index %x into (2, 3) : index, index
  %linear = affine.linearize_index [%i#0, %i#1] by (3) : index
  return %linear : index
}
func.func @run_merge_outer_components(%x: index, %y: index) -> (index, index) {
  %scaled = affine.apply affine_map<()[s0] -> (s0 * 7 + 2)>()[%x]
  %i:3 = affine.delinearize_index %scaled into (5, 3, 2) : index, index, index
  %linear = affine.linearize_index [%i#0, %i#1, %y] by (5, 3, 11) : index
  return %linear, %i#1 : index, index
}
func.func @run_merge_inner_components_with_dynamic_size(%x: index, %y: index) -> index {
  %scaled = affine.apply affine_map<()[s0] -> (s0 * 17 + 2)>()[%x]
  %size = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%y]
  %i:3 = affine.delinearize_index %scaled into (%size, 3) : index, index, index
  %linear = affine.linearize_index [%y, %i#1, %i#2, %x] by (%size, 3, 4) : index
  return %linear : index
}
// The outer bound of the linearization says nothing about other users of the delinearization.
func.func @run_merge_with_smaller_outer_bound(%x: index, %y: index) -> (index, index) {
  %scaled = affine.apply affine_map<()[s0] -> (s0 * 7 + 2)>()[%x]
  %i:3 = affine.delinearize_index %scaled into (3, 2) : index, index, index
  %linear = affine.linearize_index [%i#0, %i#1, %y] by (1, 3, 11) : index
  return %linear, %i#0 : index, index
}
func.func @run_merge_with_later_outer_bound(%x: index, %y: index) -> index {
  %i:3 = affine.delinearize_index %x into (3, 2) : index, index, index
  %bound = arith.addi %x, %y : index
  %linear = affine.linearize_index [%i#0, %i#1, %y] by (%bound, 3, 11) : index
  return %linear : index
}
func.func @run_keep_permuted_components(%x: index) -> index {
  %i:2 = affine.delinearize_index %x into (2, 2) : index, index
  %linear = affine.linearize_index [%i#1, %i#0] by (2, 2) : index
  return %linear : index
}
// The product of two induction variables is not affine.
func.func @run_keep_sizes_that_are_dimensions(%x: index, %out: memref<4xindex>) {
  affine.for %n = 1 to 4 {
    %i:3 = affine.delinearize_index %x into (%n, %n) : index, index, index
    %linear = affine.linearize_index [%x, %i#1, %i#2] by (%n, %n) : index
    affine.store %linear, %out[%n] : memref<4xindex>
  }
  return
}
func.func @run_cancel_delinearization_in_map(%x: index, %y: index) -> (index, index) {
  %scaled = arith.muli %x, %x : index
  %i:3 = affine.delinearize_index %scaled into (3, 2) : index, index, index
  %whole = affine.apply affine_map<()[s0, s1, s2, s3] -> ((s0 * 6 + s3 + s1 * 2 + s2) floordiv 4)>()[%i#0, %i#1, %i#2, %y]
  %kept = affine.apply affine_map<()[s0, s1, s2] -> (s0 * 7 + s1 * 2 + s2)>()[%i#0, %i#1, %i#2]
  return %whole, %kept : index, index
}
