//! What the ops must satisfy beyond their signatures.

use lamella_core::support::{counted, repeated};
use lamella_core::types::StridedLayout;
use lamella_core::{Attribute, DYNAMIC, Ir, Op, Result, SymbolTables, Trait, Type, Value, Values, bail, ensure};

use super::layout::{slice_layout, strided_type};
use super::*;
use crate::common::reshape::{self, Reshape};
use crate::common::shapes::{verify_dynamic_sizes, verify_indices, verify_result, verify_same_elements};
use crate::common::slice::{DimMask, StaticSlice};

fn verify_same_space(ir: &Ir, op: impl Into<Op>, a: Type, b: Type) -> Result {
    let is_same = a.memory_space(ir) == b.memory_space(ir);
    ensure!(ir, op, is_same, "expects the same memory space, but got '{}' and '{}'", a.display(ir), b.display(ir));
    Ok(())
}

fn verify_identity_layouts(ir: &Ir, op: impl Into<Op>, types: [Type; 2]) -> Result {
    match types.into_iter().find(|&ty| !super::layout::has_identity_layout(ir, ty)) {
        Some(ty) => bail!(ir, op, "expects the identity layout, but got '{}'", ty.display(ir)),
        None => Ok(()),
    }
}

/// How many symbols an allocation of type `ty` must be given.
pub(crate) fn layout_symbol_count(ir: &Ir, ty: Type) -> usize {
    ty.layout(ir).and_then(|_| ty.layout_map(ir)).map_or(0, |map| map.symbol_count(ir) as usize)
}

pub(super) fn alloc(ir: &Ir, op: Op) -> Result {
    let ty = op.result(ir, 0).ty(ir);
    verify_dynamic_sizes(ir, op, ty, op.operand_group(ir, AllocOp::DYNAMIC_SIZES).len())?;
    let expected = layout_symbol_count(ir, ty);
    let actual = op.operand_group(ir, AllocOp::SYMBOL_OPERANDS).len();
    ensure!(
        ir,
        op,
        actual == expected,
        "expects {} for the layout of '{}', but got {actual}",
        counted(expected, "symbol operand"),
        ty.display(ir)
    );
    Ok(())
}

pub(super) fn alloca(ir: &Ir, op: Op) -> Result {
    let has_scope = op.ancestors(ir).any(|outer| outer.might_have_trait(ir, Trait::AutomaticAllocationScope));
    ensure!(ir, op, has_scope, "must be inside a function or another op with the AutomaticAllocationScope trait");
    alloc(ir, op)
}

pub(super) fn realloc(ir: &Ir, op: ReallocOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    verify_identity_layouts(ir, op, [from, to])?;
    verify_same_space(ir, op, from, to)?;
    verify_same_elements(ir, op, from, to)?;
    verify_dynamic_sizes(ir, op, to, op.dynamic_result_size(ir).iter().len())
}

pub(super) fn global(ir: &Ir, op: GlobalOp) -> Result {
    let ty = op.type_(ir);
    ensure!(ir, op, ty.has_static_shape(ir), "expects a static shape, but got '{}'", ty.display(ir));
    let Some(value) = op.initial_value(ir).filter(|&value| value != Attribute::UNIT) else { return Ok(()) };
    let Some(found) = value.ty(ir).filter(|_| value.is_elements(ir)) else {
        bail!(ir, op, "expects 'initial_value' to be an elements attribute or 'unit', but got {}", value.display(ir))
    };
    let expected = Type::tensor(ir, ty.dims(ir), ty.element_or_self(ir));
    ensure!(
        ir,
        op,
        found.is_tensor(ir) && found.shape(ir) == ty.shape(ir) && found.element_type(ir) == ty.element_type(ir),
        "expects an initial value of type '{}', but got '{}'",
        expected.display(ir),
        found.display(ir)
    );
    Ok(())
}

pub(super) fn get_global(ir: &Ir, op: GetGlobalOp, tables: &mut SymbolTables) -> Result {
    let name = op.name(ir);
    let Some(global) = tables.lookup_name_from(ir, *op, name).and_then(|found| found.cast::<GlobalOp>(ir)) else {
        bail!(ir, op, "refers to '@{}', which is not a 'memref.global'", name.text(ir))
    };
    verify_result(ir, op, global.type_(ir))
}

/// For an op whose last two operand groups are a memref and its indices.
pub(super) fn element_access(ir: &Ir, op: Op) -> Result {
    let position = op.model(ir).operands.len() - 2;
    verify_indices(ir, op, op.operand(ir, position), op.operands(ir).len() - position - 1)
}

pub(super) fn atomic_rmw(ir: &Ir, op: AtomicRMWOp) -> Result {
    element_access(ir, *op)?;
    let (kind, ty) = (op.kind(ir), op.value(ir).ty(ir));
    let keyword = crate::arith::AtomicRMWKind::MODEL.text(kind.bits());
    let applies = keyword == "assign" || keyword.ends_with('f') == ty.is_float();
    ensure!(ir, op, applies, "does not support the kind '{keyword}' for the element type '{}'", ty.display(ir));
    Ok(())
}

pub(super) fn generic_atomic_rmw(ir: &Ir, op: GenericAtomicRMWOp) -> Result {
    element_access(ir, *op)?;
    let ty = op.result(ir).ty(ir);
    let takes_element = op.atomic_body(ir).arguments(ir).types().eq([ty]);
    ensure!(ir, op, takes_element, "expects its region to take one argument of type '{}'", ty.display(ir));
    Ok(())
}

pub(super) fn atomic_body(ir: &Ir, op: GenericAtomicRMWOp) -> Result {
    let mut inner = op.post_order(ir).into_iter().filter(|&inner| inner != *op);
    match inner.find(|inner| !inner.is_memory_effect_free(ir)) {
        Some(inner) => bail!(ir, inner, "may have memory effects, so it cannot be inside 'memref.generic_atomic_rmw'"),
        None => Ok(()),
    }
}

pub(super) fn atomic_yield(ir: &Ir, op: AtomicYieldOp) -> Result {
    let found = op.result(ir).ty(ir);
    let expected = op.parent(ir).map_or(found, |parent| parent.result(ir, 0).ty(ir));
    ensure!(ir, op, found == expected, "must yield '{}', but got '{}'", expected.display(ir), found.display(ir));
    Ok(())
}

/// The operands of a `memref.dma_start`.
pub(super) struct Transfer<'a> {
    /// The source, the destination and the tag, each with its indices.
    pub places: [(Value, Values<'a>); 3],
    pub element_count: Value,
    /// Nothing, or the stride and the elements per stride.
    pub striding: Values<'a>,
}

impl<'a> Transfer<'a> {
    /// Divides the operands by the ranks of the memrefs among them, if there are enough.
    pub fn of(ir: &'a Ir, op: Op) -> Option<Self> {
        let all = op.operands(ir);
        let place = |start: usize| {
            let memref = all.get(start).filter(|value| value.ty(ir).is_ranked_memref(ir))?;
            let end = start + 1 + memref.ty(ir).dims(ir).len();
            (end <= all.len()).then(|| ((memref, all.clone().slice(start + 1..end)), end))
        };
        let (source, next) = place(0)?;
        let (destination, count) = place(next)?;
        let (tag, next) = place(count + 1)?;
        Some(Self {
            places: [source, destination, tag],
            element_count: all.at(count),
            striding: all.clone().slice(next..all.len()),
        })
    }
}

pub(super) fn dma_start(ir: &Ir, op: Op) -> Result {
    let Some(Transfer { places, element_count, striding }) = Transfer::of(ir, op) else {
        bail!(
            ir,
            op,
            "expects a source memref, a destination memref, an element count and a tag memref, \
             each memref followed by its indices"
        )
    };
    ensure!(
        ir,
        op,
        matches!(striding.len(), 0 | 2),
        "expects both a stride and a number of elements per stride, or neither"
    );
    let indices = places.into_iter().flat_map(|(_, indices)| indices).chain([element_count]).chain(striding);
    for ty in indices.map(|value| value.ty(ir)) {
        ensure!(ir, op, ty == Type::INDEX, "expects indices and counts of type 'index', but got '{}'", ty.display(ir));
    }
    Ok(())
}

pub(super) fn dma_wait(ir: &Ir, op: DmaWaitOp) -> Result {
    verify_indices(ir, op, op.tag_mem_ref(ir), op.tag_indices(ir).len())
}

pub(super) fn distinct_objects(ir: &Ir, op: Op) -> Result {
    ensure!(ir, op, !op.operands(ir).is_empty(), "expects at least one operand");
    Ok(())
}

pub(super) fn subview(ir: &Ir, op: SubViewOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    let rank = from.dims(ir).len();
    let slice = StaticSlice::verified(ir, *op, rank, rank)?;
    verify_same_space(ir, op, from, to)?;
    let Some(full) = slice_layout(ir, from, &slice) else {
        bail!(ir, op, "expects a source with a strided layout, but got '{}'", from.display(ir))
    };
    slice.verify_type(ir, *op, to, from)?;
    ensure!(
        ir,
        op,
        to.strided_layout(ir).is_some_and(|layout| is_reduction(&layout, &full, &slice.sizes)),
        "expects the result to have the layout of '{}' or of a rank-reduced version of it, but got '{}'",
        strided_type(ir, from, &slice.sizes, &full).display(ir),
        to.display(ir)
    );
    slice.verify_bounds(ir, *op, from.dims(ir))
}

/// Whether `reduced` is `full` without the strides of some dimensions that have size 1.
fn is_reduction(reduced: &StridedLayout, full: &StridedLayout, sizes: &[i64]) -> bool {
    // `reachable[n]` says that the dimensions so far can yield the first `n` strides.
    let mut reachable: DimMask = repeated(false, reduced.strides.len() + 1);
    reachable[0] = true;
    for (&size, &stride) in sizes.iter().zip(&full.strides) {
        for count in (0..reachable.len()).rev() {
            let is_kept = count > 0 && reachable[count - 1] && reduced.strides[count - 1] == stride;
            reachable[count] = is_kept || reachable[count] && size == 1;
        }
    }
    reduced.offset == full.offset && reachable[reduced.strides.len()]
}

pub(super) fn reinterpret_cast(ir: &Ir, op: ReinterpretCastOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    let StaticSlice { offsets, sizes, strides } = StaticSlice::verified(ir, *op, 1, to.dims(ir).len())?;
    verify_same_space(ir, op, from, to)?;
    verify_same_elements(ir, op, from, to)?;
    let agrees = |typed: &[i64], given: &[i64]| typed.iter().zip(given).all(|(&a, &b)| a == DYNAMIC || a == b);
    let fits = |layout: StridedLayout| agrees(&[layout.offset], &offsets) && agrees(&layout.strides, &strides);
    if agrees(to.dims(ir), &sizes) && to.strided_layout(ir).is_some_and(fits) {
        return Ok(());
    }
    verify_result(ir, op, strided_type(ir, to, &sizes, &StridedLayout { strides, offset: offsets[0] }))
}

pub(super) fn view(ir: &Ir, op: ViewOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    verify_identity_layouts(ir, op, [from, to])?;
    verify_same_space(ir, op, from, to)?;
    verify_dynamic_sizes(ir, op, to, op.sizes(ir).len())
}

pub(super) fn transpose(ir: &Ir, op: TransposeOp) -> Result {
    let (from, to) = (op.in_(ir).ty(ir), op.result(ir).ty(ir));
    let Some(expected) = transposed_type(ir, from, op.permutation(ir)) else {
        bail!(
            ir,
            op,
            "expects a permutation map for rank {}, but got {}",
            from.dims(ir).len(),
            Attribute::affine_map(ir, op.permutation(ir)).display(ir)
        )
    };
    if expected.with_canonical_layout(ir) == to.with_canonical_layout(ir) {
        Ok(())
    } else {
        verify_result(ir, op, expected)
    }
}

pub(super) fn reshape(ir: &Ir, op: ReshapeOp) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.result(ir).ty(ir));
    verify_same_elements(ir, op, from, to)?;
    verify_identity_layouts(ir, op, [from, to])?;
    reshape::verify_shape_operand(ir, *op, op.shape(ir))
}

pub(super) fn regrouping(ir: &Ir, op: Op) -> Result {
    let Reshape { from, to, groups, is_expansion, .. } = reshape::verify(ir, op)?;
    let expanded = if is_expansion { to } else { from };
    ensure!(
        ir,
        op,
        !groups.is_empty() || expanded.dims(ir).iter().all(|&size| size == 1),
        "expects only unit dimensions when the other type has rank 0, but got '{}'",
        expanded.display(ir)
    );
    let expected =
        if is_expansion { expanded_type(ir, from, to.dims(ir), &groups) } else { collapsed_type(ir, from, &groups) };
    match expected {
        None => bail!(ir, op, "cannot collapse dimensions of '{}' that are not contiguous", from.display(ir)),
        Some(expected) => verify_result(ir, op, expected)?,
    }
    let given = op.cast::<ExpandShapeOp>(ir).map(|expand| expand.static_output_shape(ir)).unwrap_or_default();
    for (dim, (&size, given)) in to.dims(ir).iter().zip(given).enumerate() {
        ensure!(
            ir,
            op,
            size == DYNAMIC || size == given,
            "expects output_shape[{dim}] to be {size}, as in the result type"
        );
    }
    Ok(())
}
