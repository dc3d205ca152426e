// RUN: --split-input-file --verify-diagnostics
func.func @weight_count(%p: i1) {
  // expected-error @+1 {{expects branch_weights to have 2 elements, one for each successor, but got 1}}
  cf.cond_br %p weights([1]), ^exit, ^exit
^exit:
  return
}
// -----
func.func @zero_weights(%p: i1) {
  // expected-error @+1 {{expects at least one of branch_weights to be nonzero}}
  cf.cond_br %p weights([0, 0]), ^exit, ^exit
^exit:
  return
}
// -----
func.func @case_value_count(%flag: i32) {
  // expected-error @+1 {{has 0 case values, but 1 case successor}}
  "cf.switch"(%flag)[^exit, ^exit] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^exit:
  return
}
// -----
func.func @case_segment_count(%flag: i32) {
  // expected-error @+1 {{has 1 case successor, but case_operand_segments has 0 elements}}
  "cf.switch"(%flag)[^exit, ^exit] <{case_values = dense<1> : vector<1xi32>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^exit:
  return
}
// -----
func.func @case_value_type(%flag: i32) {
  // expected-error @+1 {{expects case_values to have the type of flag, 'i32', as its element type}}
  "cf.switch"(%flag)[^exit, ^exit] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^exit:
  return
}
