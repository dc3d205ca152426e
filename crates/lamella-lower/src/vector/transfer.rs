//! `vector.transfer_read` and `vector.transfer_write` on memrefs, as accesses to rows.
//!
//! The dimensions of the vector are first put in the order of the memref's. A row that lies side by side in memory
//! is then one access, masked if need be, and any other is an access for each lane.

use lamella_core::types::Shape;
use lamella_core::{Builder, Context, Op, Type, Value, ValueList};
use lamella_dialects::arith::{self, AndIOp, CmpIPredicate};
use lamella_dialects::common::shapes;
use lamella_dialects::memref;
use lamella_dialects::vector::{self, Transfer, TransferReadOp, TransferWriteOp};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::{
    broadcast, broadcast_like, create_row_type, extract, get_rowwise_shape, insert, is_masked, lanes_below, positions,
};
use crate::emit::Emit;

pub fn add_rules(conversion: &mut Conversion) {
    conversion.add(read).add(write);
}

/// A transfer, as seen in the order of the memref and without the dimensions that are broadcast.
struct Plan {
    transfer: Transfer,
    /// For each dimension, that of the memref and that of the vector.
    dims: Vec<(usize, usize)>,
    shape: Shape,
    element: Type,
    /// Whether the last dimension is accessed as a whole.
    has_rows: bool,
}

impl Plan {
    fn new(r: &Rewriter<'_>, op: Op, vector: Value) -> Option<Self> {
        let (transfer, sizes) = (Transfer::of(r, op)?, get_rowwise_shape(r, vector)?);
        let (ty, element) = (transfer.base.ty(r), transfer.vector.element_type(r)?);
        (ty.is_memref(r) && ty.element_type(r) == Some(element) && !is_masked(r, op)).then_some(())?;
        let dims = sort_dimensions(r, &transfer);
        let is_whole_bytes = element.bit_width(r).is_none_or(|width| width >= 8 && width.is_power_of_two());
        let has_rows = is_whole_bytes
            && ty.has_unit_innermost_stride(r)
            && dims.last().is_some_and(|last| last.0 + 1 == transfer.indices.len());
        // A scalable vector cannot be transposed or accessed lane by lane.
        let is_in_order = || dims.iter().map(|dim| dim.1).eq(0..sizes.len());
        (!transfer.vector.is_scalable(r) || has_rows && is_in_order()).then_some(())?;
        Some(Self { shape: dims.iter().map(|dim| sizes[dim.1]).collect(), transfer, dims, element, has_rows })
    }

    /// The position of each row, or else of each lane.
    fn pieces(&self) -> impl Iterator<Item = Shape> + use<> {
        positions(&self.shape[..self.shape.len() - usize::from(self.has_rows)])
    }

    /// The type of a row, or else of a lane.
    fn piece_type(&self, builder: &Builder<'_>) -> Type {
        if self.has_rows { self.create_row_type(builder) } else { self.element }
    }

    /// The type of the vector in the order of the memref.
    fn create_vector_type(&self, cx: &Context) -> Type {
        let ty = self.transfer.vector;
        if ty.is_scalable(cx) { ty } else { Type::vector(cx, &self.shape, self.element) }
    }

    fn create_row_type(&self, cx: &Context) -> Type {
        create_row_type(cx, self.create_vector_type(cx), self.element)
    }

    /// Where the piece at `position` starts, and which of its lanes take part unless all do.
    fn locate(&self, b: &mut Builder<'_>, position: &[i64]) -> (ValueList, Option<Value>) {
        let (mut indices, mut mask) = (self.transfer.indices.clone(), self.transfer.mask);
        mask =
            mask.map(|mask| extract(b, mask, if mask.ty(b).dims(b).len() > self.dims.len() { &[0] } else { position }));
        for (number, &(dim, own)) in self.dims.iter().enumerate() {
            let step = position.get(number);
            indices[dim] = b.sum(indices[dim].into(), step.copied().unwrap_or(0).into()).to_value(b);
            if !self.transfer.in_bounds[own] {
                let size = shapes::dim_size(b, self.transfer.base, dim).to_value(b);
                let mut inside = match step {
                    Some(_) => b.cmpi(CmpIPredicate::Slt, indices[dim], size),
                    None => {
                        let room = b.make::<arith::SubIOp>(&[size, indices[dim]]);
                        lanes_below(b, self.create_row_type(b), room)
                    }
                };
                if self.has_rows {
                    inside = broadcast_like(b, inside, self.create_row_type(b));
                }
                mask = Some(mask.map_or(inside, |mask| b.make::<AndIOp>(&[mask, inside])));
            }
        }
        (indices, mask)
    }
}

fn transposed(builder: &mut Builder<'_>, vector: Value, order: Shape) -> Value {
    let (ty, shape) = (vector.ty(builder), vector.ty(builder).dims(builder));
    if order.is_sorted() {
        return vector;
    }
    let ty = ty.with_shape(builder, &order.iter().map(|&dim| shape[dim as usize]).collect::<Shape>());
    vector::TransposeOp::create(builder, ty, vector, order).result(builder)
}

fn read(r: &mut Rewriter<'_>, op: TransferReadOp) -> Option<Value> {
    let plan = Plan::new(r, *op, op.vector(r))?;
    let (base, padding, ty) = (plan.transfer.base, op.padding(r), plan.piece_type(r));
    let vector_type = plan.create_vector_type(r);
    let mut whole = broadcast_like(r, padding, vector_type);
    for position in plan.pieces() {
        let load = |b: &mut Builder<'_>, indices: &[Value]| memref::LoadOp::create(b, base, indices).result(b);
        let piece = match plan.locate(r, &position) {
            (indices, None) if plan.has_rows => vector::LoadOp::create(r, ty, base, &indices).result(r),
            (indices, Some(mask)) if plan.has_rows => {
                let padding = extract(r, whole, &position);
                vector::MaskedLoadOp::create(r, ty, base, &indices, mask, padding).result(r)
            }
            (indices, None) => load(r, &indices),
            (indices, Some(is_on)) => r.branch(is_on, |b| [load(b, &indices)][..].into(), |_| [padding][..].into())[0],
        };
        whole = insert(r, piece, whole, &position);
    }
    if vector_type.is_scalable(r) { Some(whole) } else { arrange_dimensions(r, &plan.transfer, whole) }
}

/// For each vector dimension of `transfer` that is not broadcast, the memref dimension and its own, in memref order.
fn sort_dimensions(cx: &Context, transfer: &Transfer) -> Vec<(usize, usize)> {
    let results = transfer.map.results(cx).iter().enumerate();
    let mut dims: Vec<_> = results.filter_map(|(own, expr)| Some((expr.as_dim(cx)? as usize, own))).collect();
    dims.sort_unstable();
    dims
}

/// Broadcasts and transposes `value`, whose dimensions are in memref order, to the vector shape of `transfer`.
pub(super) fn arrange_dimensions(b: &mut Builder<'_>, transfer: &Transfer, value: Value) -> Option<Value> {
    // The dimensions that are broadcast go in front, and a transposition then moves each to its index.
    let dims = sort_dimensions(b, transfer);
    let sizes = Shape::from(transfer.vector.dims(b));
    let owners: Vec<usize> = (0..sizes.len())
        .filter(|&own| dims.iter().all(|dim| dim.1 != own))
        .chain(dims.iter().map(|dim| dim.1))
        .collect();
    let value = broadcast(b, value, &owners.iter().map(|&own| sizes[own]).collect::<Shape>());
    let order = (0..sizes.len())
        .map(|own| owners.iter().position(|&owner| owner == own).map(|dim| dim as i64))
        .collect::<Option<_>>()?;
    Some(transposed(b, value, order))
}

fn write(r: &mut Rewriter<'_>, op: TransferWriteOp) -> Option<()> {
    let (plan, vector) = (Plan::new(r, *op, op.value_to_store(r))?, op.value_to_store(r));
    (plan.dims.len() == plan.transfer.vector.dims(r).len()).then_some(())?;
    let (base, whole) = (plan.transfer.base, transposed(r, vector, plan.dims.iter().map(|dim| dim.1 as i64).collect()));
    for position in plan.pieces() {
        let piece = extract(r, whole, &position);
        match plan.locate(r, &position) {
            (indices, None) if plan.has_rows => _ = vector::StoreOp::create(r, piece, base, &indices),
            (indices, Some(mask)) if plan.has_rows => _ = vector::MaskedStoreOp::create(r, base, &indices, mask, piece),
            (indices, None) => _ = memref::StoreOp::create(r, piece, base, &indices),
            (indices, Some(is_on)) => r.when(is_on, |b| _ = memref::StoreOp::create(b, piece, base, &indices)),
        }
    }
    Some(())
}
