//! The ops of `tensor` on buffers.

use lamella_core::model::OpModel;
use lamella_core::{Builder, InsertPoint, Op, Region, Type, Value, ValueList};
use lamella_dialects::common::mixed::{self, Mixed, MixedList};
use lamella_dialects::common::regions::run_at;
use lamella_dialects::common::shapes;
use lamella_dialects::common::slice::{Slice, StaticSlice, dropped_dims};
use lamella_dialects::{arith, bufferization, memref, tensor, ub};
use lamella_llvm::op_enum;

use super::bufferize::{Bufferizer, buffer_type, coerce};
use super::{allocate, cast, dense_type, duplicate};
use crate::emit::{Emit, index_values};
use crate::vector::positions;

op_enum! {
    /// The ops that [`Bufferizer::convert_tensor_op`] converts.
    enum TensorOp {
        Empty = tensor::EmptyOp,
        FromElements = tensor::FromElementsOp,
        Splat = tensor::SplatOp,
        Generate = tensor::GenerateOp,
        Pad(tensor::PadOp),
        Concat(tensor::ConcatOp),
        Dim = tensor::DimOp,
        Rank = tensor::RankOp,
        Extract = tensor::ExtractOp,
        Insert = tensor::InsertOp,
        ExtractSlice = tensor::ExtractSliceOp,
        InsertSlice = tensor::InsertSliceOp | tensor::ParallelInsertSliceOp,
        Cast = tensor::CastOp,
        ExpandShape = tensor::ExpandShapeOp,
        CollapseShape = tensor::CollapseShapeOp,
        Reshape = tensor::ReshapeOp,
        AllocTensor(bufferization::AllocTensorOp),
        Poison = ub::PoisonOp,
    }
}

/// The part of `buffer` that `slice` selects, with the shape `shape`.
pub fn create_subview(builder: &mut Builder<'_>, buffer: Value, slice: &Slice, shape: &[i64]) -> Option<Value> {
    let statics = StaticSlice::from(slice);
    let ty = memref::subview_type(builder, buffer.ty(builder), &statics, &dropped_dims(&statics.sizes, shape)?)?;
    Some(memref::SubViewOp::from_slice(builder, ty, buffer, slice).result(builder))
}

/// Copies `source` into `buffer`, from `offsets` on.
fn copy_into(builder: &mut Builder<'_>, source: Value, buffer: Value, offsets: MixedList) -> Option<()> {
    let (slice, shape) =
        (Slice::dense(offsets, shapes::sizes(builder, source)), source.ty(builder).dims(builder).to_vec());
    let subview = create_subview(builder, buffer, &slice, &shape)?;
    memref::CopyOp::create(builder, source, subview);
    Some(())
}

/// Stores what `element` makes of its indices in each element of `buffer`.
fn fill(builder: &mut Builder<'_>, buffer: Value, element: impl FnOnce(&mut Builder<'_>, &[Value]) -> Value) {
    let sizes = shapes::sizes(builder, buffer);
    let sizes = index_values(builder, &sizes);
    builder.loop_nest(&sizes, |b, indices| {
        let element = element(b, indices);
        memref::StoreOp::create(b, element, buffer, indices);
    });
}

fn fill_from(builder: &mut Builder<'_>, buffer: Value, op: Op, body: Region) {
    fill(builder, buffer, |b, indices| {
        let point = b.point.unwrap_or(InsertPoint::Before(op));
        run_at(b, body, point, indices)[0]
    });
}

impl Bufferizer<'_, '_> {
    /// A new buffer for the result, whose dynamic sizes are the operands of `group`.
    fn allocate_result(&mut self, group: usize) -> Value {
        let (op, r) = (self.op, &mut *self.r);
        let ty = dense_type(r, op.result(r, 0).ty(r));
        let sizes = mixed::join(ty.dims(r), op.operand_group(r, group));
        allocate(r, ty, &sizes)
    }

    /// What replaces the result, if the op has one. This is `None` for an op that it cannot convert.
    pub fn convert_tensor_op(&mut self) -> Option<Option<Value>> {
        let op = self.op;
        let kind = TensorOp::classify(self.r, op)?;
        let ty = op.results(self.r).types().next().map_or(Type::NONE, |ty| buffer_type(self.r, ty, false));
        let operands = op.operands(self.r).to_list();
        let shape = ty.dims(self.r).to_vec();
        Some(Some(match kind {
            TensorOp::Empty => self.allocate_result(0),
            TensorOp::Poison => {
                let ty = dense_type(self.r, ty.is_ranked_memref(self.r).then(|| op.result(self.r, 0).ty(self.r))?);
                // The dynamic sizes are as undefined as the elements.
                let zeros: ValueList = (0..ty.dynamic_dim_count(self.r)).map(|_| arith::index(self.r, 0)).collect();
                allocate(self.r, ty, &mixed::join(&shape, zeros))
            }
            TensorOp::AllocTensor(allocation) => match allocation.copy(self.r) {
                Some(original) => {
                    let source = self.buffer(operands.iter().position(|&operand| operand == original)?);
                    duplicate(self.r, source)
                }
                None => self.allocate_result(0),
            },
            TensorOp::FromElements => {
                let buffer = allocate(self.r, ty, &[]);
                for (multi_index, &element) in positions(&shape).zip(&operands) {
                    let indices: ValueList = multi_index.into_iter().map(|index| arith::index(self.r, index)).collect();
                    memref::StoreOp::create(self.r, element, buffer, &indices);
                }
                buffer
            }
            TensorOp::Splat => {
                let buffer = self.allocate_result(1);
                fill(self.r, buffer, |_, _| operands[0]);
                buffer
            }
            TensorOp::Generate => {
                let (buffer, body) = (self.allocate_result(0), op.region(self.r, 0));
                fill_from(self.r, buffer, op, body);
                buffer
            }
            TensorOp::Pad(pad) => self.convert_pad(pad, ty)?,
            TensorOp::Concat(concat) => self.convert_concat(concat, ty)?,
            TensorOp::Dim => {
                let source = self.buffer(0);
                memref::DimOp::create(self.r, source, operands[1]).result(self.r)
            }
            TensorOp::Rank => {
                let source = self.buffer(0);
                memref::RankOp::create(self.r, source).result(self.r)
            }
            TensorOp::Extract => {
                let source = self.buffer(0);
                memref::LoadOp::create(self.r, source, &operands[1..]).result(self.r)
            }
            TensorOp::Insert => {
                let buffer = self.writable_buffer(1)?;
                memref::StoreOp::create(self.r, operands[0], buffer, &operands[2..]);
                buffer
            }
            TensorOp::ExtractSlice => {
                let (source, slice) = (self.buffer(0), Slice::of(self.r, op));
                create_subview(self.r, source, &slice, &shape)?
            }
            TensorOp::InsertSlice => {
                let has_result = ty != Type::NONE;
                let (source, buffer) =
                    (self.buffer(0), if has_result { self.writable_buffer(1)? } else { self.buffer(1) });
                let (slice, shape) = (Slice::of(self.r, op), source.ty(self.r).dims(self.r).to_vec());
                let subview = create_subview(self.r, buffer, &slice, &shape)?;
                memref::CopyOp::create(self.r, source, subview);
                return Some(has_result.then_some(buffer));
            }
            TensorOp::Cast => {
                let source = self.buffer(0);
                let is_strided =
                    !source.ty(self.r).is_ranked_memref(self.r) || source.ty(self.r).layout(self.r).is_some();
                let ty = buffer_type(self.r, op.result(self.r, 0).ty(self.r), is_strided);
                cast(self.r, source, ty)
            }
            TensorOp::ExpandShape => self.convert_reshape(memref::ExpandShapeOp::MODEL, ty)?,
            TensorOp::CollapseShape => self.convert_reshape(memref::CollapseShapeOp::MODEL, ty)?,
            TensorOp::Reshape => self.convert_reshape(memref::ReshapeOp::MODEL, ty)?,
        }))
    }

    /// Creates the `memref` op `model`, which has the same operands and properties as the op on tensors.
    fn convert_reshape(&mut self, model: &'static OpModel, ty: Type) -> Option<Value> {
        let op = Some(self.op).filter(|op| op.operand(self.r, 0).ty(self.r).is_ranked_tensor(self.r))?;
        let mut state = self.r.state(model);
        state.operands = (0..op.operands(self.r).len()).map(|index| self.buffer(index)).collect();
        let r = &mut *self.r;
        for operand in &mut state.operands {
            let expected = if operand.ty(r).is_ranked_memref(r) { dense_type(r, operand.ty(r)) } else { operand.ty(r) };
            *operand = coerce(r, *operand, expected);
        }

        for entry in op.properties(r) {
            state.set_attribute(r, entry);
        }
        state.result_types.push(ty);
        Some(r.create(&mut state).result(r, 0))
    }

    fn convert_pad(&mut self, op: tensor::PadOp, ty: Type) -> Option<Value> {
        let source = self.buffer(0);
        let ([low, high], r) = (op.amounts(self.r), &mut *self.r);
        let mut sizes = shapes::sizes(r, source);
        for (dim, size) in sizes.iter_mut().enumerate() {
            *size = [low[dim], high[dim]].into_iter().fold(*size, |size, more| r.sum(size, more));
        }
        let (buffer, body) = (allocate(r, ty, &sizes), op.region(r));
        fill_from(r, buffer, *op, body);
        copy_into(r, source, buffer, low).map(|()| buffer)
    }

    fn convert_concat(&mut self, op: tensor::ConcatOp, ty: Type) -> Option<Value> {
        let dim = op.dim(self.r) as usize;
        let count = self.op.operands(self.r).len();
        let inputs: ValueList = (0..count).map(|index| self.buffer(index)).collect();
        let (r, mut starts) = (&mut *self.r, vec![Mixed::Static(0)]);
        for &input in &inputs {
            let size = shapes::dim_size(r, input, dim);
            starts.push(r.sum(starts[starts.len() - 1], size));
        }
        let mut sizes = shapes::sizes(r, inputs[0]);
        sizes[dim] = starts[count];
        let buffer = allocate(r, ty, &sizes);
        for (input, start) in inputs.into_iter().zip(starts) {
            copy_into(
                r,
                input,
                buffer,
                (0..sizes.len()).map(|other| if other == dim { start } else { 0.into() }).collect(),
            )?;
        }
        Some(buffer)
    }
}
