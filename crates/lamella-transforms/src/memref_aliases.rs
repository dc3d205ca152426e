//! `fold-memref-alias-ops` and `affine-fold-memref-alias-ops`

use lamella_core::model::Pattern;
use lamella_core::{
    AffineExpr, AffineMap, Attribute, Builder, DYNAMIC, InsertPoint, Ir, Op, Trait, Type, Value, ValueList,
};
use lamella_dialects::affine::{self, Access, AffineDelinearizeIndexOp, AffineLinearizeIndexOp};
use lamella_dialects::common::casts::cast_to;
use lamella_dialects::common::mixed::{self, Mixed, MixedList};
use lamella_dialects::common::reshape::Reshape;
use lamella_dialects::common::slice::{DimMask, Slice, StaticSlice};
use lamella_dialects::memref::{self, ExtractStridedMetadataOp, SubViewOp};
use lamella_dialects::{arith, vector};
use lamella_llvm::op_enum;
use lamella_passes::PassInfo;
use lamella_passes::rewrite::{GreedyConfig, PatternSet, apply_greedily};
use lamella_passes::transforms::infallible;

pub(crate) const INFO: PassInfo = PassInfo {
    name: "fold-memref-alias-ops",
    summary: "Fold subviews and reshapes into the memref and vector ops that access them",
    options: &[],
    create: |_| {
        infallible(|ir, root| {
            let mut patterns = PatternSet::new();
            patterns.add(None, Pattern::new("fold_view_into_access", fold_view_into_access));
            patterns.add(Some(ir.name_of(SubViewOp::MODEL)), Pattern::new("compose_subviews", compose_subviews));
            apply_greedily(ir, root, &patterns, &GreedyConfig::default());
        })
    },
};

pub(crate) const AFFINE_INFO: PassInfo = PassInfo {
    name: "affine-fold-memref-alias-ops",
    summary: "Fold subviews and reshapes into affine.load and affine.store",
    options: &[],
    create: |_| {
        infallible(|ir, root| {
            let mut patterns = PatternSet::new();
            patterns.add(None, Pattern::new("fold_view_into_affine_access", fold_view_into_affine_access));
            apply_greedily(ir, root, &patterns, &GreedyConfig::default());
        })
    },
};

op_enum! {
    /// The accesses that views are folded into, by their first operand.
    enum MemoryAccess {
        MemRefFirst = memref::LoadOp | vector::LoadOp | vector::MaskedLoadOp | vector::MaskedStoreOp
            | vector::TransferReadOp,
        ValueFirst = memref::StoreOp | vector::StoreOp | vector::TransferWriteOp,
    }
}

/// How the indices of a view map to those of its source.
enum IndexMapping {
    Subview { slice: Slice, dropped: DimMask },
    Expansion(Reshape),
    Collapse(Reshape),
}

/// A `memref.subview`, `memref.expand_shape` or `memref.collapse_shape`.
struct View {
    op: Op,
    source: Value,
    mapping: IndexMapping,
}

impl View {
    fn match_value(ir: &Ir, value: Value) -> Option<Self> {
        let op = value.defining_op(ir).filter(|_| value.ty(ir).is_memref(ir))?;
        let mapping = if let Some(subview) = op.cast::<SubViewOp>(ir) {
            IndexMapping::Subview { slice: Slice::of(ir, op), dropped: subview.dropped_dims(ir) }
        } else {
            let reshape = Reshape::of(ir, op)?;
            if reshape.is_expansion { IndexMapping::Expansion(reshape) } else { IndexMapping::Collapse(reshape) }
        };
        Some(Self { op, source: op.operand(ir, 0), mapping })
    }

    /// The source dimension whose index increases by 1 when the index of the view's `dim` does, if there is one.
    fn find_source_dim(&self, ir: &Ir, dim: usize) -> Option<usize> {
        match &self.mapping {
            IndexMapping::Subview { slice, dropped } => (0..dropped.len())
                .filter(|&index| !dropped[index])
                .nth(dim)
                .filter(|&index| slice.strides[index].is(ir, 1)),
            IndexMapping::Expansion(reshape) => reshape.groups.iter().position(|group| group.end == dim + 1),
            IndexMapping::Collapse(reshape) => {
                reshape.groups.get(dim).filter(|group| group.len() == 1).map(|group| group.start)
            }
        }
    }

    /// Whether a vector of `vector_rank` along the trailing dimensions covers the same elements in the source.
    fn preserves_trailing_dims(&self, ir: &Ir, vector_rank: usize) -> bool {
        let source_type = self.source.ty(ir);
        let source_rank = source_type.dims(ir).len();
        let view_rank = self.op.result(ir, 0).ty(ir).dims(ir).len();
        let is_contiguous_row = vector_rank == 1 && matches!(self.mapping, IndexMapping::Collapse(_));
        let is_trailing =
            |offset: usize| self.find_source_dim(ir, view_rank - offset).is_some_and(|dim| dim + offset == source_rank);
        source_type.has_unit_innermost_stride(ir)
            && (is_contiguous_row || (1..=vector_rank.min(view_rank)).all(is_trailing))
    }

    /// The permutation map of a transfer on the source that is equivalent to `transfer` on the view.
    fn convert_permutation_map(&self, ir: &Ir, transfer: &vector::Transfer) -> Option<AffineMap> {
        // The bounds of the source are not those of the view, and a vector element type fixes the trailing dimensions.
        if transfer.in_bounds.contains(&false)
            || transfer.base.ty(ir).element_type(ir) != transfer.vector.element_type(ir)
        {
            return None;
        }
        let convert = |&result: &AffineExpr| match result.as_dim(ir) {
            Some(dim) => Some(AffineExpr::dim(ir, self.find_source_dim(ir, dim as usize)? as u32)),
            None => Some(result),
        };
        let results: Vec<_> = transfer.map.results(ir).iter().map(convert).collect::<Option<_>>()?;
        Some(AffineMap::new(ir, self.source.ty(ir).dims(ir).len() as u32, 0, &results))
    }

    /// Creates the indices in the source of the element at `indices`. `is_in_bounds` asserts that it is in the view.
    fn resolve_indices(&self, builder: &mut Builder<'_>, indices: &[Value], is_in_bounds: bool) -> ValueList {
        match &self.mapping {
            IndexMapping::Subview { slice, dropped } => {
                let indices: MixedList = indices.iter().map(|&index| index.into()).collect();
                resolve_offsets(builder, slice, dropped, &indices).iter().map(|index| index.to_value(builder)).collect()
            }
            IndexMapping::Expansion(reshape) => {
                let sizes = reshape.output_sizes(builder);
                let groups = reshape.groups.split(indices).zip(reshape.groups.split(&sizes));
                groups.map(|(indices, basis)| linearize_indices(builder, indices, basis, is_in_bounds)).collect()
            }
            IndexMapping::Collapse(reshape) => resolve_collapsed_indices(builder, reshape, indices),
        }
    }

    /// Whether the indices that [`Self::resolve_indices`] creates from affine dimensions are affine dimensions.
    fn has_affine_indices(&self, ir: &Ir) -> bool {
        match &self.mapping {
            IndexMapping::Collapse(reshape) if !reshape.from.has_static_shape(ir) => {
                self.op.parent(ir).is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope))
            }
            IndexMapping::Subview { slice, .. } => {
                slice
                    .offsets
                    .iter()
                    .filter_map(|offset| offset.as_value())
                    .all(|offset| affine::is_valid_dim(ir, offset))
                    && slice
                        .strides
                        .iter()
                        .filter_map(|stride| stride.as_value())
                        .all(|stride| affine::is_valid_symbol(ir, stride))
            }
            _ => self.op.operands(ir).skip(1).all(|size| affine::is_valid_symbol(ir, size)),
        }
    }
}

/// Returns `offset + index * stride` for each dimension of `slice`. `indices` omits the dimensions in `dropped`.
fn resolve_offsets(builder: &mut Builder<'_>, slice: &Slice, dropped: &[bool], indices: &[Mixed]) -> MixedList {
    let [offset, index, stride] = [0, 1, 2].map(|position| AffineExpr::symbol(builder, position));
    let map = AffineMap::new(builder, 0, 3, &[offset.add(builder, index.mul(builder, stride))]);
    let mut resolved = slice.offsets.clone();
    for (dim, &index) in (0..dropped.len()).filter(|&dim| !dropped[dim]).zip(indices) {
        resolved[dim] = affine::apply(builder, map, &[slice.offsets[dim], index, slice.strides[dim]]);
    }
    resolved
}

fn linearize_indices(builder: &mut Builder<'_>, indices: &[Value], basis: &[Mixed], is_disjoint: bool) -> Value {
    if let [index] = *indices {
        return index;
    }
    let (static_basis, dynamic_basis) = mixed::split(basis);
    let op = AffineLinearizeIndexOp::create(builder, indices, &dynamic_basis, static_basis);
    op.set_disjoint(builder, is_disjoint);
    op.linear_index(builder)
}

fn resolve_collapsed_indices(builder: &mut Builder<'_>, reshape: &Reshape, indices: &[Value]) -> ValueList {
    let shape = reshape.from.dims(builder).to_vec();
    if indices.is_empty() {
        return shape.iter().map(|_| arith::index(builder, 0)).collect();
    }
    let mut sizes: MixedList = shape.iter().map(|&size| size.into()).collect();
    if shape.contains(&DYNAMIC) {
        let inner = &mut builder.moved_to(InsertPoint::Before(reshape.op));
        let mut state = inner.state(ExtractStridedMetadataOp::MODEL);
        state.operands.push(reshape.source);
        let dynamic_sizes = inner.create_inferred(&mut state).results(inner).to_list();
        for dim in (0..shape.len()).filter(|&dim| shape[dim] == DYNAMIC) {
            // The base buffer and the offset precede the sizes.
            sizes[dim] = dynamic_sizes[2 + dim].into();
        }
    }
    let mut resolved = ValueList::new();
    for (basis, &index) in reshape.groups.split(&sizes).zip(indices) {
        if basis.len() == 1 {
            resolved.push(index);
            continue;
        }
        let (static_basis, dynamic_basis) = mixed::split(basis);
        let types = vec![Type::INDEX; basis.len()];
        let op = AffineDelinearizeIndexOp::create(builder, &types, index, &dynamic_basis, static_basis);
        resolved.extend(op.results(builder));
    }
    resolved
}

/// Whether `view` is a reshape without elements, whose sizes are not a valid basis.
fn is_empty_reshape(ir: &Ir, view: &View) -> bool {
    match &view.mapping {
        IndexMapping::Subview { .. } => false,
        IndexMapping::Expansion(reshape) => reshape.to.dims(ir).contains(&0),
        IndexMapping::Collapse(reshape) => reshape.from.dims(ir).contains(&0),
    }
}

/// Rewrites `op`, if it is a `memref` or `vector` access of a subview or reshape, to access the source of that view.
pub fn fold_view_into_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    // Each operand group before the memref has one operand, so this is also the index of its group.
    let memref_index = match MemoryAccess::classify(builder, op)? {
        MemoryAccess::MemRefFirst => 0,
        MemoryAccess::ValueFirst => 1,
    };
    let view = View::match_value(builder, op.operand(builder, memref_index))?;
    builder.require(!is_empty_reshape(builder, &view), "the view has no elements")?;
    let is_scalar_access = op.is::<memref::LoadOp>(builder) || op.is::<memref::StoreOp>(builder);
    let mut permutation_map = None;
    if let Some(transfer) = vector::Transfer::of(builder, op) {
        permutation_map = Some(view.convert_permutation_map(builder, &transfer)?);
    } else if !is_scalar_access {
        let mut types = op.results(builder).types().chain(op.operands(builder).types());
        let vector_rank = types.find(|ty| ty.is_vector(builder))?.dims(builder).len();
        builder
            .require(view.preserves_trailing_dims(builder, vector_rank), "the view changes the trailing dimensions")?;
    }

    // The region of a `vector.mask` holds only the masked op.
    let anchor = op.parent(builder).filter(|parent| parent.is::<vector::MaskOp>(builder)).unwrap_or(op);
    let group_count = op.model(builder).operands.len();
    let mut groups: Vec<ValueList> = (0..group_count).map(|group| op.operand_group(builder, group).to_list()).collect();
    let outer = &mut builder.moved_to(InsertPoint::Before(anchor));
    groups[memref_index + 1] = view.resolve_indices(outer, &groups[memref_index + 1], is_scalar_access);
    groups[memref_index][0] = view.source;
    let mut state = op.state(builder);
    state.operands = groups.iter().flatten().copied().collect();
    state.set_operand_segments(builder, &groups.iter().map(|group| group.len()).collect::<Vec<_>>());
    let access = builder.create(&mut state);
    if let Some(map) = permutation_map {
        let map = Attribute::affine_map(builder, map);
        builder.set_attribute(access, "permutation_map", Some(map));
    }
    builder.replace_with_op(op, access);
    Some(())
}

/// Rewrites `op`, if it is an `affine.load` or `affine.store` of a subview or reshape, to access the view's source.
pub fn fold_view_into_affine_access(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    if !op.is::<affine::AffineLoadOp>(builder) && !op.is::<affine::AffineStoreOp>(builder) {
        return None;
    }
    let memref_index = Access::memref_position(builder, op);
    let view = View::match_value(builder, op.operand(builder, memref_index))?;
    builder.require(!is_empty_reshape(builder, &view), "the view has no elements")?;
    builder.require(view.has_affine_indices(builder), "the indices in the source would not be affine")?;
    let access = Access::indices(builder, op);
    let inputs: MixedList = access.operands.iter().map(|&operand| operand.into()).collect();
    let mut indices = ValueList::new();
    for dim in 0..access.map.result_count(builder) {
        let map = access.map.submap(builder, [dim])?;
        indices.push(affine::apply(builder, map, &inputs).to_value(builder));
    }
    let indices = view.resolve_indices(builder, &indices, true);
    let mut operands: ValueList = op.operands(builder).take(memref_index).collect();
    operands.push(view.source);
    operands.extend(indices.iter().copied());
    let map = Attribute::affine_map(builder, AffineMap::identity(builder, indices.len() as u32));
    builder.set_operands(op, &operands);
    builder.set_attribute(op, "map", Some(map));
    Some(())
}

/// Replaces `op`, if it is a subview of a subview and both have unit strides, with one subview.
pub fn compose_subviews(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let inner_dropped = op.cast::<SubViewOp>(builder)?.dropped_dims(builder);
    let view = View::match_value(builder, op.operand(builder, 0))?;
    let IndexMapping::Subview { slice: outer, dropped } = &view.mapping else { return None };
    let inner = Slice::of(builder, op);
    let has_unit_strides = mixed::all_are(builder, &outer.strides, 1) && mixed::all_are(builder, &inner.strides, 1);
    builder.require(has_unit_strides, "a stride is not 1")?;
    let mut sizes = outer.sizes.clone();
    let mut all_dropped = dropped.clone();
    for (inner_dim, dim) in (0..dropped.len()).filter(|&dim| !dropped[dim]).enumerate() {
        sizes[dim] = inner.sizes[inner_dim];
        all_dropped[dim] = inner_dropped[inner_dim];
    }
    let slice = Slice::dense(resolve_offsets(builder, outer, dropped, &inner.offsets), sizes);
    builder.require(slice.may_fit(builder, view.source.ty(builder).dims(builder)), "the subview is out of bounds")?;
    let ty = op.result(builder, 0).ty(builder);
    let inferred = memref::subview_type(builder, view.source.ty(builder), &StaticSlice::from(&slice), &all_dropped)?;
    // Constant operands can make the offset static where that of `ty` is dynamic.
    let is_same_layout = inferred.strided_layout(builder) == ty.strided_layout(builder);
    let subview_type = if is_same_layout { ty } else { inferred };
    let subview = SubViewOp::from_slice(builder, subview_type, view.source, &slice).result(builder);
    let result = if is_same_layout { subview } else { cast_to(builder, subview, ty) };
    builder.replace_op(op, &[result]);
    Some(())
}
