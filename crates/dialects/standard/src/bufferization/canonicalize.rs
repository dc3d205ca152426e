//! The folders and canonicalization patterns of `bufferization`.

use lamella_core::interfaces::{Call, EffectKind};
use lamella_core::support::repeated;
use lamella_core::{Attribute, Builder, DYNAMIC, Folded, Ir, Op, Type, Value, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AllocTensorOp, CloneOp, DeallocOp, ToBufferOp, ToTensorOp};
use crate::common::casts::{cast_to, preserves_static_information, replace_with_cast, retype_results};
use crate::common::constants::Constants;
use crate::common::shapes::{create_dim, fold_dynamic_sizes};
use crate::{arith, memref, tensor};

/// The most ops that a pattern examines between two ops for a conflicting effect.
const MAX_SCAN_LENGTH: usize = 1 << 10;

/// Whether `last` follows `first` in one block, and no op between them satisfies `conflicts`.
fn has_no_conflict_between(ir: &Ir, first: Op, last: Op, conflicts: impl Fn(Op) -> bool) -> bool {
    let mut following = std::iter::successors(first.next(ir), |op| op.next(ir)).take(MAX_SCAN_LENGTH);
    following.find(|&op| op == last || conflicts(op)) == Some(last)
}

/// Whether `op` is known to write to `buffer`.
fn writes_to(ir: &Ir, op: Op, buffer: Value) -> bool {
    let effects = op.own_effects(ir).unwrap_or_default();
    effects.iter().any(|effect| effect.kind == EffectKind::Write && effect.value == Some(buffer))
}

/// Whether a `memref.cast` from `from` to `to` is valid and assumes nothing about the layout.
fn is_safe_cast(ir: &Ir, from: Type, to: Type) -> bool {
    from == to
        || memref::are_cast_compatible(ir, from, to)
            && (from.layout(ir) == to.layout(ir)
                || from.layout(ir).is_none()
                || preserves_static_information(ir, to, from))
}

pub fn fold_constant_sizes(builder: &mut Builder<'_>, op: AllocTensorOp) -> Option<()> {
    let (ty, sizes) = fold_dynamic_sizes(builder, op.result(builder).ty(builder), op.dynamic_sizes(builder))?;
    builder.set_operand_group(op, AllocTensorOp::DYNAMIC_SIZES, &sizes);
    retype_results(builder, op, &[ty]);
    Some(())
}

/// Erases a clone together with the deallocation of either its input or its output, whichever is in the same block.
pub fn erase_redundant_clone(builder: &mut Builder<'_>, op: CloneOp) -> Option<()> {
    let ir: &Ir = builder;
    let input = op.input(ir);
    let output = op.output(ir);
    let has_free_effect =
        |op: Op| op.own_effects(ir).is_some_and(|effects| effects.iter().any(|effect| effect.kind == EffectKind::Free));
    let root = std::iter::successors(Some(input), |view| view.view_source(ir)).take(MAX_SCAN_LENGTH).last()?;
    let [input_frees, output_frees] =
        [root, output].map(|buffer| buffer.users(ir).filter(|&user| has_free_effect(user)).collect::<Vec<_>>());
    if input_frees.len() > 1 || output_frees.len() > 1 || !is_safe_cast(ir, input.ty(ir), output.ty(ir)) {
        return None;
    }
    let local_frees: Vec<Op> =
        input_frees.into_iter().chain(output_frees).filter(|free| free.block(ir) == op.block(ir)).collect();
    let [dealloc] = local_frees[..] else { return None };
    let conflicts = |outer: Op| {
        outer.pre_order(ir).any(|op| {
            let may_free = has_free_effect(op) || op.is::<DeallocOp>(ir) || op.interface::<dyn Call>(ir).is_some();
            may_free || writes_to(ir, op, input) || writes_to(ir, op, output)
        })
    };
    if !dealloc.is::<memref::DeallocOp>(ir) || !has_no_conflict_between(ir, *op, dealloc, conflicts) {
        return None;
    }
    builder.erase(dealloc);
    replace_with_cast(builder, op, input);
    Some(())
}

fn set_entries(builder: &mut Builder<'_>, op: DeallocOp, entries: &[(Value, Value)]) {
    let (memrefs, conditions): (ValueList, ValueList) = entries.iter().copied().unzip();
    builder.set_operand_group(op, DeallocOp::MEMREFS, &memrefs);
    builder.set_operand_group(op, DeallocOp::CONDITIONS, &conditions);
}

/// Removes the memrefs whose condition is false, and erases an op that has none left.
pub fn remove_false_conditions(builder: &mut Builder<'_>, op: DeallocOp) -> Option<()> {
    let entries: Vec<_> =
        op.memrefs(builder).zip(op.conditions(builder)).filter(|(_, condition)| !condition.is_zero(builder)).collect();
    if entries.is_empty() {
        let result_count = op.results(builder).len();
        let zero = arith::constant(builder, Attribute::FALSE);
        return builder.rewrite(op, |_| repeated(zero, result_count));
    }
    (entries.len() < op.memrefs(builder).len()).then(|| set_entries(builder, op, &entries))
}

/// Lists each memref and each retained value once.
pub fn merge_duplicate_operands(builder: &mut Builder<'_>, op: DeallocOp) -> Option<()> {
    let is_distinct = |values: lamella_core::Values<'_>| values.len() == values.collect::<FxHashSet<_>>().len();
    if is_distinct(op.memrefs(builder)) && is_distinct(op.retained(builder)) {
        return None;
    }
    let mut memrefs = ValueList::new();
    let mut conditions = ValueList::new();
    let mut indices = FxHashMap::default();
    for (buffer, condition) in op.memrefs(builder).zip(op.conditions(builder)).collect::<Vec<_>>() {
        let index = *indices.entry(buffer).or_insert(memrefs.len());
        if index == memrefs.len() {
            memrefs.push(buffer);
            conditions.push(condition);
        } else if conditions[index] != condition {
            conditions[index] = arith::OrIOp::create(builder, conditions[index], condition).result(builder);
        }
    }
    indices.clear();
    let mut retained = ValueList::new();
    let mut result_indices = Vec::new();
    for buffer in op.retained(builder) {
        let index = *indices.entry(buffer).or_insert(retained.len());
        if index == retained.len() {
            retained.push(buffer);
        }
        result_indices.push(index);
    }
    let merged = DeallocOp::create(builder, &memrefs, &conditions, &retained);
    let results: ValueList = result_indices.into_iter().map(|index| merged.results(builder).at(index)).collect();
    builder.replace_op(op, &results);
    Some(())
}

/// Frees an allocation itself rather than the base buffer that `memref.extract_strided_metadata` gives for it.
pub fn skip_base_buffer_extraction(builder: &mut Builder<'_>, op: DeallocOp) -> Option<()> {
    let find_allocation = |buffer: Value| {
        let source = buffer.defined_by::<memref::ExtractStridedMetadataOp>(builder)?.source(builder);
        source.defined_by::<memref::AllocOp>(builder).map(|_| source)
    };
    let memrefs: ValueList = op.memrefs(builder).map(|buffer| find_allocation(buffer).unwrap_or(buffer)).collect();
    let has_changed = !op.memrefs(builder).eq(memrefs.iter().copied());
    has_changed.then(|| builder.set_operand_group(op, DeallocOp::MEMREFS, &memrefs))
}

/// Erases the allocations that nothing but `op` uses.
pub fn erase_unused_allocations(builder: &mut Builder<'_>, op: DeallocOp) -> Option<()> {
    let find_unused =
        |buffer: Value| buffer.defined_by::<memref::AllocOp>(builder).filter(|_| buffer.has_one_use(builder));
    let allocations: Vec<_> = op.memrefs(builder).filter_map(find_unused).collect();
    if allocations.is_empty() {
        return None;
    }
    let entries: Vec<_> =
        op.memrefs(builder).zip(op.conditions(builder)).filter(|&(buffer, _)| find_unused(buffer).is_none()).collect();
    set_entries(builder, op, &entries);
    for allocation in allocations {
        builder.erase(allocation);
    }
    Some(())
}

/// `to_tensor(to_buffer(t))` is `t` if the ops are adjacent, and no other op can observe an in-place write.
pub fn fold_to_tensor(ir: &mut Ir, op: ToTensorOp, _: Constants<'_>) -> Option<Folded> {
    let buffer = op.buffer(ir);
    let producer = buffer.defined_by::<ToBufferOp>(ir).filter(|producer| producer.next(ir) == Some(*op))?;
    let tensor = producer.tensor(ir);
    (tensor.ty(ir) == op.result(ir).ty(ir) && (!op.writable(ir) || buffer.has_one_use(ir))).then(|| tensor.into())
}

/// `to_buffer(to_tensor(m))` is `m`, or a copy if `m` cannot be cast, unless a write could tell the two apart.
pub fn forward_source_buffer(builder: &mut Builder<'_>, op: ToBufferOp) -> Option<()> {
    let ir: &Ir = builder;
    let producer = op.tensor(ir).defined_by::<ToTensorOp>(ir)?;
    let source = producer.buffer(ir);
    let result = op.buffer(ir);
    let may_write = |op: Op| op.might_have_effect(ir, EffectKind::Write) || op.might_have_effect(ir, EffectKind::Free);
    let may_write_through = |user: Op, buffer: Value| {
        writes_to(ir, user, buffer)
            || user.interface::<dyn Call>(ir).is_some()
            || user.results(ir).types().any(|ty| ty.is_memref(ir))
    };
    let is_result_written = !op.read_only(ir) && result.users(ir).any(|user| may_write_through(user, result));
    let is_source_written = source.users(ir).any(|user| {
        let ancestor = producer.block(ir).and_then(|block| block.ancestor_of(ir, user));
        may_write_through(user, source) && ancestor.is_some_and(|user| producer.is_before(ir, user))
    });
    if !has_no_conflict_between(ir, *producer, *op, may_write)
        || !producer.writable(ir) && (is_result_written || is_source_written)
    {
        return None;
    }
    let ty = result.ty(ir);
    if is_safe_cast(ir, source.ty(ir), ty) {
        replace_with_cast(builder, op, source);
        return Some(());
    }
    let has_static_layout = ty.layout(ir).is_none()
        || ty.strided_layout(ir).is_some_and(|layout| layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC));
    if !has_static_layout || !ty.is_ranked_memref(ir) || !source.ty(ir).is_ranked_memref(ir) {
        return None;
    }
    let mut sizes = ValueList::new();
    for (dim, _) in ty.dims(ir).to_vec().into_iter().enumerate().filter(|&(_, size)| size == DYNAMIC) {
        let index = arith::index(builder, dim as i64);
        sizes.push(create_dim(builder, source, index).result(builder, 0));
    }
    let copy = memref::AllocOp::create(builder, ty, &sizes, &[]).memref(builder);
    memref::CopyOp::create(builder, source, copy);
    builder.replace_op(op, &[copy]);
    Some(())
}

/// `to_buffer(tensor.cast(t))` is `memref.cast(to_buffer(t))`.
pub fn skip_tensor_cast(builder: &mut Builder<'_>, op: ToBufferOp) -> Option<()> {
    let ty = op.buffer(builder).ty(builder);
    let source = op.tensor(builder).input_of::<tensor::CastOp>(builder)?;
    let source_type = Some(source.ty(builder)).filter(|ty| ty.is_ranked_tensor(builder))?;
    let buffer_type = ty.with_shape(builder, source_type.dims(builder));
    let buffer = builder.create_like(op, &[source], &[buffer_type]).result(builder, 0);
    builder.rewrite(op, |builder| cast_to(builder, buffer, ty))
}

/// `memref.load(to_buffer(t) read_only)` is `tensor.extract(t)`.
pub fn replace_load(builder: &mut Builder<'_>, op: ToBufferOp) -> Option<()> {
    let tensor = Some(op.tensor(builder))
        .filter(|tensor| op.read_only(builder) && tensor.ty(builder).is_ranked_tensor(builder))?;
    let loads: Vec<memref::LoadOp> = op.buffer(builder).users(builder).filter_map(|user| user.cast(builder)).collect();
    for &load in &loads {
        let indices = load.indices(builder).to_list();
        Builder::before(builder, load).rewrite(load, |builder| tensor::ExtractOp::create(builder, tensor, &indices));
    }
    (!loads.is_empty()).then_some(())
}

/// `tensor.dim(to_tensor(m))` is `memref.dim(m)`.
pub fn replace_tensor_dim(builder: &mut Builder<'_>, op: ToTensorOp) -> Option<()> {
    let dim: Op = op.result(builder).users(builder).find(|user| user.is::<tensor::DimOp>(builder))?;
    Builder::before(builder, dim)
        .rewrite(dim, |builder| memref::DimOp::create(builder, op.buffer(builder), dim.operand(builder, 1)))
}
