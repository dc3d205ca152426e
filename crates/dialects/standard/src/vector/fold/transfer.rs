//! `vector.transfer_read` and `vector.transfer_write`

use lamella_core::model::PropertyKind;
use lamella_core::model::properties::BoolArrayAttr;

use super::*;
use crate::common::casts::{fold_tensor_casts, ranked_memref_source, retype_results, uncast_tensor};
use crate::common::slice::Slice;
use crate::tensor;

impl Transfer {
    /// Whether both pair the same lanes with the same elements, before masks and bounds apply.
    fn has_same_access(&self, other: &Self) -> bool {
        self.indices == other.indices && self.vector == other.vector && self.map == other.map
    }

    /// Whether every lane is transferred.
    fn is_unconditional(&self) -> bool {
        self.mask.is_none() && !self.in_bounds.contains(&false)
    }

    /// Whether constant indices show that the two transfers, on tensors of one type, share no element.
    fn is_disjoint_from(&self, ir: &Ir, other: &Self) -> bool {
        let precedes = |first: &Self, second: &Self, dim: usize| {
            let (size, is_scalable) = first.extent(ir, dim).unwrap_or(UNIT_DIM);
            let end = first.indices[dim].constant_i64(ir)?.checked_add(size)?;
            Some(!is_scalable && end <= second.indices[dim].constant_i64(ir)?)
        };
        self.vector == other.vector
            && self.has_base_element_type(ir)
            && (0..self.indices.len())
                .any(|dim| precedes(self, other, dim) == Some(true) || precedes(other, self, dim) == Some(true))
    }

    /// Whether the vector has the shape of the tensor, after the permutation, and starts at its origin.
    fn covers_base(&self, ir: &Ir) -> bool {
        let shape = self.base.ty(ir).dims(ir);
        self.has_base_element_type(ir)
            && self.mask.is_none()
            && self.indices.iter().all(|index| index.is_zero(ir))
            && shape.iter().enumerate().all(|(dim, &size)| self.extent(ir, dim) == Some((size, false)))
    }
}

/// The `transfer_write` that defines the base of `transfer`, and its parts.
fn find_previous_write(ir: &Ir, transfer: &Transfer) -> Option<(TransferWriteOp, Transfer)> {
    let write = transfer.base.defined_by::<TransferWriteOp>(ir)?;
    Some((write, Transfer::of(ir, *write)?))
}

/// The vector that a write stored in exactly the elements of `read`, past any writes to other elements.
fn find_stored_vector(ir: &Ir, read: &Transfer) -> Option<Value> {
    let writes = std::iter::successors(find_previous_write(ir, read), |(_, write)| find_previous_write(ir, write));
    let (op, write) = writes.take(MAX_CHAIN_LENGTH).find(|(_, write)| !write.is_disjoint_from(ir, read))?;
    (write.has_same_access(read) && write.is_unconditional() && read.mask.is_none()).then(|| op.value_to_store(ir))
}

/// The tensor that the result of `op` equals because its vector was read from there.
fn find_written_back_tensor(ir: &Ir, op: TransferWriteOp, write: &Transfer) -> Option<Value> {
    let read = Transfer::of(ir, *op.value_to_store(ir).defined_by::<TransferReadOp>(ir)?)?;
    if !write.base.ty(ir).is_tensor(ir) || read.base.ty(ir) != write.base.ty(ir) || !read.has_same_access(write) {
        return None;
    }
    // A lane that the read padded must not be written.
    let is_restored = read.base == write.base && (read.mask.is_none() || read.mask == write.mask);
    (is_restored || read.covers_base(ir) && write.covers_base(ir)).then_some(read.base)
}

/// Sets `in_bounds` for the dimensions that constant indices show to be in bounds.
fn infer_in_bounds(ir: &mut Ir, op: Op, transfer: &Transfer) -> Option<Folded> {
    let results = transfer.map.results(ir);
    let mut in_bounds = transfer.in_bounds.clone();
    for (flag, result) in in_bounds.iter_mut().zip(results) {
        *flag = *flag || result.as_dim(ir).is_some_and(|dim| transfer.is_statically_in_bounds(ir, dim as usize));
    }
    // A broadcast dimension is in bounds if all others are.
    if in_bounds.iter().zip(results).all(|(&flag, result)| flag || result.as_dim(ir).is_none()) {
        in_bounds.fill(true);
    }
    let attribute = (in_bounds != transfer.in_bounds).then(|| BoolArrayAttr::write(ir, in_bounds))?;
    ir.set_property(op, TransferReadOp::IN_BOUNDS, Some(attribute));
    Some(Folded::InPlace)
}

pub fn transfer(ir: &mut Ir, op: Op, _: Constants<'_>) -> Option<Folded> {
    let transfer = Transfer::of(ir, op)?;
    let write = op.cast::<TransferWriteOp>(ir);
    let forwarded = match write {
        _ if is_masked(ir, op) => None,
        Some(write) => find_written_back_tensor(ir, write, &transfer),
        None => find_stored_vector(ir, &transfer),
    };
    if let Some(folded) = forwarded.map(Folded::from).or_else(|| infer_in_bounds(ir, op, &transfer)) {
        return Some(folded);
    }
    if transfer.mask.and_then(|mask| uniform_value(ir, mask)) == Some(true) {
        ir.set_operand_group(op, TransferReadOp::MASK, &[]);
        return Some(Folded::InPlace);
    }
    let source = ranked_memref_source(ir, transfer.base)
        .or_else(|| uncast_tensor(ir, transfer.base).filter(|_| write.is_none()))?;
    fold_operand(ir, op, write.is_some().into(), source)
}

/// A read of exactly the elements that were just written is a broadcast and a transposition of the stored vector.
pub fn forward_write_to_permuted_read(builder: &mut Builder<'_>, op: TransferReadOp) -> Option<()> {
    let ir: &Ir = builder;
    let read = Transfer::of(ir, *op)?;
    let (write_op, write) = find_previous_write(ir, &read)?;
    let has_same_elements = read.indices == write.indices
        && [&read, &write].iter().all(|transfer| transfer.is_unconditional() && transfer.has_base_element_type(ir))
        && (0..read.indices.len()).all(|dim| read.extent(ir, dim) == write.extent(ir, dim));
    if !has_same_elements || is_masked(ir, *op) {
        return None;
    }
    // The broadcast puts the new dimensions first, and the transposition moves each dimension to where it is read.
    let new_dim_count = read.map.result_count(ir) - write.map.result_count(ir);
    let mut broadcast_dims = Dims::new();
    let mut permutation = Shape::new();
    for (result, size) in read.map.results(ir).iter().zip(dims(ir, read.vector)) {
        if let Some(stored_dim) = write.map.results(ir).iter().position(|written| written == result) {
            permutation.push((new_dim_count + stored_dim) as i64);
        } else {
            permutation.push(broadcast_dims.len() as i64);
            broadcast_dims.push(size);
        }
    }
    broadcast_dims.extend(dims(ir, write.vector));
    let broadcast_type = vector_of(ir, broadcast_dims, element(ir, read.vector));
    let stored = write_op.value_to_store(ir);
    let broadcast = BroadcastOp::create(builder, broadcast_type, stored).vector(builder);
    builder.rewrite(op, |builder| TransposeOp::create(builder, read.vector, broadcast, permutation))
}

/// Takes a write out of a chain of writes to a tensor, if `op` overwrites all that it wrote.
pub fn bypass_overwritten_write(builder: &mut Builder<'_>, op: TransferWriteOp) -> Option<()> {
    let ir: &Ir = builder;
    let last = Transfer::of(ir, *op).filter(|_| !is_masked(ir, *op))?;
    let mut consumer = op;
    for _ in 0..MAX_CHAIN_LENGTH {
        let result = consumer.base(ir);
        let producer = result.defined_by::<TransferWriteOp>(ir)?;
        let write = Transfer::of(ir, *producer)?;
        if write.has_same_access(&last) && write.mask == last.mask {
            return (write.base != result).then(|| builder.set_operand(consumer, 1, write.base));
        }
        // The result of `producer` is about to change, which only `consumer` may see.
        if !write.is_disjoint_from(ir, &last) || !result.has_one_use(ir) {
            return None;
        }
        consumer = producer;
    }
    None
}

/// Writes to a tensor as it was before a `tensor.cast` erased its sizes, and casts the result.
pub fn move_cast_after_write(builder: &mut Builder<'_>, op: TransferWriteOp) -> Option<()> {
    // The region of a `vector.mask` has no room for the cast.
    (!is_masked(builder, *op) && fold_tensor_casts(builder, op)).then(|| {
        let ty = op.base(builder).ty(builder);
        retype_results(builder, op, &[ty]);
    })
}

fn find_only_user(ir: &Ir, value: Value) -> Option<Op> {
    value.users(ir).next().filter(|_| value.has_one_use(ir))
}

/// Rewrites `insert_slice(extract_slice(transfer_write(vector, scratch)), dest)`, where the vector covers `scratch`, to
/// write into a slice of `dest`. All three ops can then bufferize in place.
pub fn move_write_into_destination_slice(builder: &mut Builder<'_>, op: TransferWriteOp) -> Option<()> {
    let ir: &Ir = builder;
    let extraction = find_only_user(ir, op.result(ir)?)?.cast::<tensor::ExtractSliceOp>(ir)?;
    let extracted = extraction.result(ir);
    let insertion = find_only_user(ir, extracted)?.cast::<tensor::InsertSliceOp>(ir)?;
    let write = Transfer::of(ir, *op)?;
    let source_slice = Slice::of(ir, extraction);
    let dest_slice = Slice::of(ir, insertion);
    let is_match = insertion.source(ir) == extracted
        && write.covers_base(ir)
        && extracted.ty(ir).rank(ir) == write.base.ty(ir).rank(ir)
        && source_slice.is_prefix(ir)
        && mixed::all_are(ir, &dest_slice.strides, 1)
        && mixed::same_lists(ir, &source_slice.sizes, &dest_slice.sizes);
    // Both slices must have the same static sizes for the new `extract_slice` to have the type of the old one.
    if !is_match || mixed::statics(&source_slice.sizes) != mixed::statics(&dest_slice.sizes) {
        return None;
    }
    let ty = extracted.ty(ir);
    let dest = insertion.dest(ir);
    let mut operands = op.operands(ir).to_list();
    let in_bounds = BoolArrayAttr::write(ir, write.in_bounds.iter().map(|_| false).collect());
    let builder = &mut Builder::before(builder, insertion);
    operands[1] = tensor::ExtractSliceOp::from_slice(builder, ty, dest, &dest_slice).result(builder);
    let new_write = builder.create_like(op, &operands, &[ty]);
    builder.set_property(new_write, TransferWriteOp::IN_BOUNDS, Some(in_bounds));
    let written = new_write.result(builder, 0);
    builder.set_operand(insertion, 0, written);
    Some(())
}
