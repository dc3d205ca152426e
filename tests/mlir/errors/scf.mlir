// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
func.func @init_count(%n: index) {
  // expected-error @+1 {{has 0 init operands, but 1 result}}
  %0 = "scf.for"(%n, %n, %n) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index) -> index
  return
}
// -----
func.func @written_result_count(%n: index) {
  // expected-error @+1 {{iter_args has 1 value, but the op has 2 result types}}
  %0:2 = scf.for %i = %n to %n step %n
      iter_args(%a = %n) -> (index, index) {}
  return
}
// -----
func.func @induction_variable_type(%n: index) {
  // expected-error @+1 {{expects the first block argument of its body to be an induction variable of the type of the bounds, 'index'}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @missing_else(%p: i1) {
  // expected-error @+1 {{has results, so it needs an else region}}
  %0 = scf.if %p -> i1 { scf.yield %p : i1 }
  return
}
// -----
func.func @while_terminator() {
  // expected-error @+1 {{expects the 'before' region to end with 'scf.condition'}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}
// -----
func.func @while_input_count(%n: index) {
  // expected-error @+1 {{expected 1 input type, one for each init, but got 0}}
  scf.while (%a = %n) : () -> () {} do {}
  return
}
// -----
func.func @case_count(%n: index) {
  // expected-error @+1 {{has 1 case value, but 0 case regions}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({ scf.yield }) : (index) -> ()
  return
}
// -----
func.func @duplicate_case(%n: index) {
  // expected-error @+1 {{has duplicate case value 1}}
  scf.index_switch %n case 1 {} case 1 {} default {}
  return
}
// -----
func.func @case_result_type(%n: index) {
  // expected-error @+1 {{expects (i32), its result types, to be yielded by each region, but got (index)}}
  %0 = scf.index_switch %n -> i32 default { scf.yield %n : index }
  return
}
// -----
func.func @no_dimension() {
  // expected-error @+1 {{expects at least 1 lower bound, upper bound and step, but got no step}}
  scf.parallel () = () to () step () {}
  return
}
// -----
func.func @bound_count(%n: index) {
  // expected-error @+1 {{has 1 step, but 1 lower bound and 0 upper bounds}}
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}
// -----
func.func @zero_step(%n: index) {
  %c0 = arith.constant 0 : index
  // expected-error @+1 {{expects positive steps, but got 0}}
  scf.parallel (%i) = (%n) to (%n) step (%c0) {}
  return
}
// -----
func.func @block_argument_count(%n: index) {
  // expected-error @+1 {{expects its body to have 1 block argument, but it has 2}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index, %j: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @parallel_induction_variable_type(%n: index) {
  // expected-error @+1 {{expects induction variables of type 'index', but got 'i32'}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @reduction_count(%n: index) {
  // expected-error @+1 {{has 1 result, but its 'scf.reduce' has 0 reduction regions}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {}
  return
}
// -----
func.func @reduction_operand_count(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // expected-error @+1 {{has 1 operand, but 0 reduction regions}}
    scf.reduce(%n : index)
  }
  return
}
// -----
func.func @reduction_operand_type(%n: index, %x: i32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{operand #0 has type 'i32', but the corresponding result of 'scf.parallel' has type 'index'}}
    scf.reduce(%x : i32) {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  return
}
// -----
func.func @reduction_arguments(%n: index) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    // expected-error @+1 {{expects region #0 to have 2 block arguments of the operand type 'index'}}
    scf.reduce(%n : index) {
    ^bb0(%a: index):
      scf.reduce.return %a : index
    }
  }
  return
}
// -----
func.func @reduction_result_type(%n: index, %x: i32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%n : index) {
    ^bb0(%a: index, %b: index):
      // expected-error @+1 {{expects an operand of the reduction type 'index', but got 'i32'}}
      scf.reduce.return %x : i32
    }
  }
  return
}
// -----
func.func @forall_result_type(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects (tensor<4xf32>), the types of shared_outs, as its result types, but got (tensor<?xf32>)}}
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%i: index, %out: tensor<4xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @forall_argument_type(%t: tensor<4xf32>) {
  // expected-error @+1 {{expects (tensor<4xf32>), the types of shared_outs, as its last block arguments, but got (tensor<?xf32>)}}
  %0 = "scf.forall"(%t) <{staticLowerBound = array<i64: 0>, staticUpperBound = array<i64: 4>, staticStep = array<i64: 1>, operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
  ^bb0(%i: index, %out: tensor<?xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @mapping_count() {
  // expected-error @+1 {{has 1 induction variable, but mapping has 2 device mapping attributes}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}
// -----
func.func @mask_count() {
  // expected-error @+1 {{expects at most 1 mask attribute in mapping, but got 2}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<linear_dim_0>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}
// -----
func.func @in_parallel_op() {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{expects only 'tensor.parallel_insert_slice' ops in its region, but got 'arith.constant'}}
    scf.forall.in_parallel { %0 = arith.constant 0 : i32 }
  }
  return
}
// -----
func.func @in_parallel_dest(%t: tensor<4xf32>) {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
      // expected-error @+1 {{expects dest to be a shared_outs block argument of the enclosing 'scf.forall'}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
