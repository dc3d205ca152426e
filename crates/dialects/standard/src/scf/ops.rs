//! The definitions of the ops.

use lamella_core::interfaces::{DestinationStyle, LoopLike, RegionBranch, RegionTerminator, Speculation};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{DenseI64ArrayAttr, UnitAttr};
use lamella_core::model::types::{ANY, RANKED_TENSOR, SIGNLESS_INTEGER_OR_INDEX};
use lamella_core::{Attribute, AttributeData, Type, define_ops, property_kinds};

use super::canonicalize::{conditional, execute, for_loop, forall, forwarding, parallel, while_loop};
use super::{flow, syntax, verify};
use crate::common::regions;

property_kinds! {
    pub DeviceMappingArrayAttr: Attribute = "an array of dialect attributes that name processors", AttributeForm::Full,
        |cx, array| {
            let is_mapping = |entry: &Attribute| matches!(entry.data(cx), AttributeData::Opaque { .. } | AttributeData::Defined(_));
            array.as_array(cx)?.iter().all(is_mapping).then_some(array)
        },
        |_, array| array;
}

define_ops! {
    /// Runs its body for each value from `lowerBound`, in positive steps, while that is below `upperBound`.
    ///
    /// The body takes the induction variable and the loop-carried `iter_args`, and yields those of the next iteration.
    ///
    /// ```mlir
    /// %sum = scf.for %i = %lower to %upper step %step iter_args(%partial = %zero) -> (f32) {
    ///   %next = arith.addf %partial, %x : f32
    ///   scf.yield %next : f32
    /// }
    /// ```
    ForOp = "scf.for" {
        operands { lowerBound: T, upperBound: T, step: T, initArgs: [ANY] }
        properties { unsignedCmp?: UnitAttr }
        results { results: [ANY] }
        regions { region: 1 }
        where { T: SIGNLESS_INTEGER_OR_INDEX }
        traits { SingleBlock, RecursiveMemoryEffects, AutomaticAllocationScope }
        terminator { "scf.yield" }
        interfaces { LoopLike: flow::For, RegionBranch: flow::For, Speculation: flow::For }
        hooks { parse: syntax::parse_for, print: syntax::print_for, verify: verify::for_loop }
        patterns { for_loop::remove_trivial_loop, for_loop::carry_uncast_tensor, forwarding::simplify_forwarded_values }
    }

    /// Executes `thenRegion` if `condition` is true, and otherwise `elseRegion`, which may be empty without results.
    ///
    /// ```mlir
    /// %x = scf.if %condition -> (f32) { scf.yield %a : f32 } else { scf.yield %b : f32 }
    /// ```
    IfOp = "scf.if" {
        operands { condition: Type::I1 }
        results { results: [ANY] }
        regions { thenRegion: 1, elseRegion: 0..=1 }
        traits { SingleBlock, NoRegionArguments, RecursiveMemoryEffects, RecursivelySpeculatable }
        terminator { "scf.yield" }
        interfaces { RegionBranch: flow::If }
        hooks { parse: syntax::parse_if, print: syntax::print_if, verify: verify::conditional, fold: conditional::fold }
        patterns {
            conditional::merge_with_previous, conditional::merge_with_nested, conditional::propagate_condition,
            conditional::select_outer_values, regions::remove_empty_else, conditional::take_known_branch,
            conditional::replace_known_results, forwarding::simplify_forwarded_values,
        }
    }

    /// Runs `before`, and for as long as its `scf.condition` holds, `after` and then `before` again.
    ///
    /// ```mlir
    /// %last = scf.while (%x = %first) : (i32) -> i32 {
    ///   scf.condition(%go_on) %x : i32
    /// } do {
    /// ^bb0(%y: i32):
    ///   scf.yield %y : i32
    /// }
    /// ```
    WhileOp = "scf.while" {
        operands { inits: [ANY] }
        results { results: [ANY] }
        regions { before: 1, after: 1 }
        traits { SingleBlock, RecursiveMemoryEffects }
        interfaces { LoopLike: flow::While, RegionBranch: flow::While }
        hooks { parse: syntax::parse_while, print: syntax::print_while, verify: verify::while_loop }
        patterns {
            while_loop::propagate_condition, while_loop::propagate_comparison, while_loop::align_arguments,
            while_loop::sink_conditional, forwarding::simplify_forwarded_values,
        }
    }

    /// Forwards `args` to the `after` region of an `scf.while` if `condition` is true, and to its results otherwise.
    ConditionOp = "scf.condition" {
        operands { condition: Type::I1, args: [ANY] }
        traits { Pure, Terminator }
        parents { "scf.while" }
        interfaces { RegionTerminator: flow::Condition }
        syntax { "`(` $condition `)` attr-dict ($args^ `:` type($args))?" }
    }

    /// Runs the region whose case equals the operand, or else the default one.
    ///
    /// ```mlir
    /// %x = scf.index_switch %i -> f32
    /// case 2 { scf.yield %a : f32 }
    /// default { scf.yield %b : f32 }
    /// ```
    IndexSwitchOp = "scf.index_switch" {
        operands { arg: Type::INDEX }
        properties { cases: DenseI64ArrayAttr }
        results { results: [ANY] }
        regions { defaultRegion: 1, [caseRegions]: 1 }
        traits { SingleBlock, RecursiveMemoryEffects }
        terminator { "scf.yield" }
        interfaces { RegionBranch: flow::IndexSwitch }
        hooks { parse: syntax::parse_switch, print: syntax::print_switch, verify: verify::switch }
        patterns { conditional::take_known_case, forwarding::simplify_forwarded_values }
    }

    /// Executes its region once. The region may have several blocks, even inside a single-block region.
    ExecuteRegionOp = "scf.execute_region" {
        properties { no_inline?: UnitAttr }
        results { result: [ANY] }
        regions { region: 1.. }
        traits { NoRegionArguments, RecursiveMemoryEffects }
        interfaces { RegionBranch: crate::common::regions::alternatives }
        hooks { parse: syntax::parse_execute_region, print: syntax::print_execute_region }
        patterns { execute::inline_block, execute::inline_blocks, forwarding::simplify_forwarded_values }
    }

    /// Terminates a region, and yields its operands to the parent op.
    YieldOp = "scf.yield" {
        operands { results: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        parents { "scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while" }
        syntax { "attr-dict ($results^ `:` type($results))?" }
    }

    /// A multi-dimensional parallel loop. Its results are the reductions that its `scf.reduce` defines.
    ///
    /// ```mlir
    /// %sum = scf.parallel (%i) = (%lower) to (%upper) step (%step) init (%zero) -> f32 {
    ///   scf.reduce(%x : f32) {
    ///   ^bb0(%a: f32, %b: f32):
    ///     %c = arith.addf %a, %b : f32
    ///     scf.reduce.return %c : f32
    ///   }
    /// }
    /// ```
    ParallelOp = "scf.parallel" {
        operands { lowerBound: [Type::INDEX], upperBound: [Type::INDEX], step: [Type::INDEX], initVals: [ANY] }
        results { results: [ANY] }
        regions { region: 1 }
        traits { OperandSegments, SingleBlock, RecursiveMemoryEffects, AutomaticAllocationScope }
        terminator { "scf.reduce" }
        interfaces { LoopLike: flow::Parallel }
        hooks {
            parse: syntax::parse_parallel, print: syntax::print_parallel,
            verify: verify::parallel,
        }
        patterns { parallel::remove_trivial_dimensions, parallel::merge_with_nested }
    }

    /// Terminates the body of an `scf.parallel`. Each operand has a region that reduces two values to one.
    ReduceOp = "scf.reduce" {
        operands { operands: [ANY] }
        regions { [reductions]: 1 }
        traits { Terminator, RecursiveMemoryEffects }
        parents { "scf.parallel" }
        syntax { "(`(` $operands^ `:` type($operands) `)`)? $reductions attr-dict" }
        hooks { verify_regions: verify::reduce }
    }

    /// Terminates a region of `scf.reduce`, and returns the reduced value.
    ReduceReturnOp = "scf.reduce.return" {
        operands { result: ANY }
        traits { Pure, Terminator }
        parents { "scf.reduce" }
        syntax { "$result attr-dict `:` type($result)" }
        hooks { verify: verify::reduce_return }
    }

    /// A multi-dimensional parallel loop whose threads write disjoint slices of the `shared_outs` tensors.
    ///
    /// ```mlir
    /// %all = scf.forall (%i) in (4) shared_outs(%out = %empty) -> (tensor<4xf32>) {
    ///   scf.forall.in_parallel {
    ///     tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    ///   }
    /// }
    /// ```
    ForallOp = "scf.forall" {
        operands { dynamicLowerBound: [Type::INDEX], dynamicUpperBound: [Type::INDEX], dynamicStep: [Type::INDEX] }
        properties {
            staticLowerBound: DenseI64ArrayAttr, staticUpperBound: DenseI64ArrayAttr, staticStep: DenseI64ArrayAttr,
        }
        operands { outputs: [RANKED_TENSOR] }
        properties { mapping?: DeviceMappingArrayAttr }
        results { results: [ANY] }
        regions { region: 1 }
        traits { OperandSegments, SingleBlock, RecursiveMemoryEffects, AutomaticAllocationScope }
        terminator { "scf.forall.in_parallel" }
        interfaces { DestinationStyle: flow::Forall, LoopLike: flow::Forall }
        hooks { parse: syntax::parse_forall, print: syntax::print_forall, verify: verify::forall }
        patterns {
            forall::share_uncast_tensors, forall::fold_constant_bounds, forall::remove_dead_outputs,
            forall::remove_trivial_dimensions, forall::replace_constant_induction_variables,
        }
    }

    /// Terminates the body of an `scf.forall`, and contains its `tensor.parallel_insert_slice` ops.
    InParallelOp = "scf.forall.in_parallel" {
        regions { region: 1 }
        traits { Pure, Terminator, SingleBlock, NoTerminator, GraphRegions }
        parents { "scf.forall" }
        hooks {
            parse: syntax::parse_in_parallel, print: syntax::print_in_parallel, verify_regions: verify::in_parallel,
        }
    }
}
