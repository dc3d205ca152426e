//! The definitions of the ops.

use lamella_core::interfaces::{LoopLike, RegionBranch, Speculation};
use lamella_core::model::properties::{
    AffineMapAttr, BoolAttr, DenseI64ArrayAttr, I64ArrayAttr, IndexAttr, IntegerSetAttr, UnitProp, array_of,
    to_array_of,
};
use lamella_core::model::types::{ANY, RANKED_MEMREF, VECTOR};
use lamella_core::model::{AttributeForm, Interface};
use lamella_core::types::Shape;
use lamella_core::{AffineMap, Attribute, Ir, Op, Type, define_ops, property_kinds};

use super::{AffineValueMap, basis, canonicalize, loops, speculation, syntax, verify};
use crate::arith::AtomicRMWKind;
use crate::common::index_list::DYNAMIC_INDEX_LIST;
use crate::common::regions;
use crate::memref::{
    LocalityAttr,
    fold::{element_access, through_casts},
};

property_kinds! {
    pub ReductionsAttr as "I64ArrayAttr": Vec<AtomicRMWKind> = "an array of reduction kinds", AttributeForm::Full,
        array_of::<AtomicRMWKind, _>, to_array_of::<AtomicRMWKind>;
    pub GroupsAttr as "I32ElementsAttr": Shape = "dense i32 elements", AttributeForm::Full,
        |cx, a| {
            let is_list = |ty: Type| ty.element_type(cx) == Some(Type::I32) && ty.element_count(cx) < Some(1 << 16);
            a.as_dense(cx).filter(|dense| is_list(dense.ty))?.integers(cx).map(|size| size.to_i64()).collect()
        },
        |cx, sizes| {
            let elements = sizes.iter().map(|&size| Attribute::int(cx, Type::I32, size));
            Attribute::dense(cx, Type::tensor(cx, &[sizes.len() as i64], Type::I32), elements).expect("the sizes fit")
        };
}

/// An op whose last operands are a memref and the inputs of its `map`, which gives the indices.
#[derive(Clone, Copy)]
pub struct Access;

impl Interface for Access {}

impl Access {
    /// The position of the memref among the operands.
    pub fn memref_position(ir: &Ir, op: Op) -> usize {
        op.model(ir).operands.len() - 2
    }

    /// The indices.
    pub fn indices(ir: &Ir, op: Op) -> AffineValueMap {
        let map = op.attribute(ir, "map").and_then(|map| map.as_affine_map(ir)).unwrap_or_else(|| AffineMap::empty(ir));
        AffineValueMap::new(map, op.operands(ir).skip(Self::memref_position(ir, op) + 1))
    }
}

define_ops! {
    family Function {
        properties { map: AffineMapAttr }
        traits { NoMemoryEffect }
        interfaces { Speculation: speculation::check_function }
        hooks { parse: syntax::parse_function, print: syntax::print_function, verify: verify::function }
        patterns { canonicalize::simplify_map }
    }
    /// Applies the single-result affine `map` to `mapOperands`: `%j = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]`.
    AffineApplyOp = "affine.apply": Function {
        operands { mapOperands: [Type::INDEX] }
        results { result: Type::INDEX }
        hooks { fold: canonicalize::fold_apply }
    }
    family Extreme: Function {
        operands { operands: [Type::INDEX] }
        results { result: Type::INDEX }
        patterns { canonicalize::simplify_min_max => 2, canonicalize::sort_min_max_results }
        hooks { fold: canonicalize::fold_min_max }
    }
    /// Returns the minimum of the results of the affine `map`.
    AffineMinOp = "affine.min": Extreme {}
    /// Returns the maximum of the results of the affine `map`.
    AffineMaxOp = "affine.max": Extreme {}

    family Indexed {
        operands { memref: RANKED_MEMREF, indices: [Type::INDEX] }
        interfaces { Access }
        patterns { canonicalize::simplify_access }
        hooks { parse: syntax::parse_access, print: syntax::print_access, verify: verify::access }
        hooks { fold: element_access }
    }
    family Mapped { properties { map: AffineMapAttr } }
    family Stored { operands { value: ANY } }
    family StoredVector { operands { value: VECTOR } }
    /// Loads an element of `memref`: `%x = affine.load %m[%i + 1, symbol(%n)] : memref<8x8xf32>`.
    AffineLoadOp = "affine.load": Indexed + Mapped {
        results { result: ANY }
        effects { Read(memref) }
        hooks { fold: canonicalize::fold_load }
    }
    /// Stores `value` to `memref`, at the indices that `map` computes.
    AffineStoreOp = "affine.store": Stored + Indexed + Mapped { effects { Write(memref) } }
    /// Loads a vector from the slice of `memref` that starts at the indices that `map` computes.
    AffineVectorLoadOp = "affine.vector_load": Indexed + Mapped { results { result: VECTOR } effects { Read(memref) } }
    /// Stores a vector to the slice of `memref` that starts at the indices that `map` computes.
    AffineVectorStoreOp = "affine.vector_store": StoredVector + Indexed + Mapped { effects { Write(memref) } }
    /// Prefetches the element of `memref` at the indices that `map` computes.
    AffinePrefetchOp = "affine.prefetch": Indexed {
        properties { isWrite: BoolAttr, localityHint: LocalityAttr, isDataCache: BoolAttr, map: AffineMapAttr }
    }
    family Transfer {
        operands { operands: [ANY] }
        hooks { parse: syntax::parse_transfer, print: syntax::print_transfer, verify: verify::transfer }
        hooks { fold: through_casts }
    }
    /// Starts a non-blocking DMA transfer. The attributes `src_map`, `dst_map` and `tag_map` compute the indices.
    AffineDmaStartOp = "affine.dma_start": Transfer {}
    /// Blocks until the DMA transfer that is associated with the tag element has completed.
    AffineDmaWaitOp = "affine.dma_wait": Transfer {}

    family Structured {
        results { results: [ANY] }
        traits { SingleBlock, RecursiveMemoryEffects }
        terminator { "affine.yield" }
    }
    /// A loop from the maximum result of `lowerBoundMap` to the minimum of `upperBoundMap`, with a constant `step`.
    ///
    /// ```mlir
    /// affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 4 { ... }
    /// ```
    AffineForOp = "affine.for": Structured {
        operands { lowerBoundOperands: [Type::INDEX], upperBoundOperands: [Type::INDEX], inits: [ANY] }
        properties { lowerBoundMap: AffineMapAttr, upperBoundMap: AffineMapAttr, step: IndexAttr }
        regions { region: 1 }
        traits { OperandSegments, AutomaticAllocationScope }
        interfaces { LoopLike: loops::For, RegionBranch: loops::For, Speculation: speculation::check_for }
        patterns { loops::remove_empty_loop }
        hooks { parse: syntax::parse_for, print: syntax::print_for, verify: verify::for_loop, fold: loops::fold_for }
    }
    /// Executes `thenRegion` if the operands are in the integer set `condition`, and `elseRegion` otherwise.
    AffineIfOp = "affine.if": Structured {
        operands { operands: [ANY] }
        properties { condition: IntegerSetAttr }
        regions { thenRegion: 1, elseRegion: 0..=1 }
        traits { NoRegionArguments }
        interfaces { RegionBranch: regions::alternatives, Speculation: speculation::check_if }
        patterns { regions::remove_empty_else, loops::take_known_branch }
        hooks { parse: syntax::parse_if, print: syntax::print_if, verify: verify::conditional, fold: loops::fold_if }
    }
    /// A multi-dimensional parallel loop. Each result reduces the yielded values by its kind in `reductions`.
    AffineParallelOp = "affine.parallel": Structured {
        properties {
            reductions: ReductionsAttr, lowerBoundsMap: AffineMapAttr, lowerBoundsGroups: GroupsAttr,
            upperBoundsMap: AffineMapAttr, upperBoundsGroups: GroupsAttr, steps: I64ArrayAttr,
        }
        operands { mapOperands: [Type::INDEX] }
        regions { region: 1 }
        traits { AutomaticAllocationScope }
        interfaces { LoopLike: loops::Parallel, Speculation: speculation::check_parallel }
        hooks { parse: syntax::parse_parallel, print: syntax::print_parallel }
        hooks { verify: verify::parallel, fold: loops::fold_parallel }
    }
    /// Terminates a region, and yields its operands to the parent op.
    AffineYieldOp = "affine.yield" {
        operands { operands: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        parents { "affine.for", "affine.if", "affine.parallel" }
        syntax { "attr-dict ($operands^ `:` type($operands))?" }
        hooks { verify: verify::yielded }
    }

    family Basis {
        operands { dynamic_basis: [Type::INDEX] }
        properties { static_basis: DenseI64ArrayAttr }
        traits { NoMemoryEffect }
        directives { DYNAMIC_INDEX_LIST }
    }
    family Linear { operands { linear_index: Type::INDEX } }
    family MultiIndex { operands { multi_index: [Type::INDEX] } }
    /// Delinearizes `linear_index` into a multi-index, using the basis. The outermost basis element is optional.
    ///
    /// ```mlir
    /// %i:2 = affine.delinearize_index %flat into (4, %n) : index, index
    /// ```
    AffineDelinearizeIndexOp = "affine.delinearize_index": Linear + Basis {
        results { multi_index: [Type::INDEX] }
        syntax {
            "$linear_index `into` custom<DynamicIndexList>($dynamic_basis, $static_basis, \"()\") attr-dict \
             `:` type($multi_index)"
        }
        interfaces { Speculation: speculation::check_delinearize }
        patterns { basis::drop_unit_components, basis::cancel_linearization, basis::split_innermost_component }
        hooks { verify: basis::verify, fold: basis::fold_delinearize }
    }
    /// Linearizes `multi_index` into one index, using the basis. `disjoint` asserts that each component is in bounds.
    AffineLinearizeIndexOp = "affine.linearize_index": MultiIndex + Basis {
        properties { disjoint: UnitProp = "false" }
        results { linear_index: Type::INDEX }
        traits { Pure, OperandSegments }
        syntax {
            "custom<Disjoint>($disjoint) `[` $multi_index `]` `by` \
             custom<DynamicIndexList>($dynamic_basis, $static_basis, \"()\") attr-dict `:` type($linear_index)"
        }
        directives { syntax::DISJOINT }
        patterns { basis::drop_zero_components, basis::cancel_delinearization, basis::merge_delinearized_components }
        hooks { verify: basis::verify, fold: basis::fold_linearize }
    }
}
