//! The `vector` ops that need an intrinsic because their lane count is a multiple of `vscale`.
//!
//! Only the last dimension of a vector can be scalable, so a scalable vector is a nested array of scalable rows.

use lamella_core::model::{OpModel, PropertyKind};
use lamella_core::types::Shape;
use lamella_core::{Builder, Op, Type, Value, ValueList};
use lamella_dialects::arith;
use lamella_dialects::vector::*;
use lamella_llvm::{self as llvm, FastmathFlags, types};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::lanes::{from_rows, lane, nesting, rows};
use super::numbers::is_computable;
use super::{EmitLlvm, Settings};
use crate::emit::Emit;
use crate::vector::{flatten, is_expandable, positions, reduce};

/// Adds the patterns. They must precede those for vectors of fixed size.
pub fn add_rules(conversion: &mut Conversion, settings: Settings) {
    conversion
        .add(|r, op: VectorScaleOp| r.type_for(op.res(r)).map(|ty| r.nullary::<llvm::vscale>(ty)))
        .add(|r, op: StepOp| {
            let ty = r.type_for(op.result(r)).filter(|ty| ty.is_scalable(r))?;
            Some(r.nullary::<llvm::StepVectorOp>(ty))
        })
        .add(|r, op: ScalableExtractOp| {
            let ty = r.type_for(op.result(r))?;
            let source = r.convert(op.source(r))?;
            let position = op.pos(r);
            Some(llvm::vector_extract::create(r, ty, source, position).res(r))
        })
        .add(|r, op: ScalableInsertOp| {
            let destination = r.convert(op.dest(r))?;
            let source = r.convert(op.value_to_store(r))?;
            let position = op.pos(r);
            Some(llvm::vector_insert::create(r, destination, source, position).res(r))
        })
        .add(convert_interleave)
        .add(convert_deinterleave)
        .add(move |r, op: ReductionOp| convert_reduction(r, op, settings.reassociates_reductions));
}

/// A row of type `ty` with `scalar` in every lane.
pub fn create_splat(builder: &mut Builder<'_>, ty: Type, scalar: Value) -> Value {
    let poison = builder.nullary::<llvm::PoisonOp>(ty);
    let zero = builder.constant(Type::I64, 0);
    let first = llvm::InsertElementOp::create(builder, poison, scalar, zero).res(builder);
    let mask = (0..ty.dims(builder)[0]).map(|_| 0).collect();
    llvm::ShuffleVectorOp::create(builder, ty, first, poison, mask).res(builder)
}

/// [`super::lanes::rearrange`] for a scalable `ty`, with lanes counted as if `vscale` were 1.
///
/// Each row must be a whole row of a source, or a splat of a lane of a source of fixed size.
pub fn rearrange_rows(
    builder: &mut Builder<'_>,
    ty: Type,
    sources: &[Value],
    origin: impl Fn(i64) -> (usize, i64),
) -> Option<Value> {
    let source_rows: Vec<_> = sources.iter().map(|&source| rows(builder, source)).collect();
    let (lengths, row_type) = nesting(builder, ty);
    let width = row_type.element_count(builder)?;
    let mut result_rows = Vec::new();
    for start in (0..lengths.iter().product()).map(|index: i64| index * width) {
        let (source, first) = origin(start);
        let source_type = source_rows[source][0].ty(builder);
        let source_width = source_type.element_count(builder).unwrap_or(1);
        let row = source_rows[source][(first / source_width) as usize];
        let has_stride = |stride| (0..width).all(|index| origin(start + index) == (source, first + index * stride));
        if source_type == row_type && first % width == 0 && has_stride(1) {
            result_rows.push(row);
        } else if !source_type.is_scalable(builder) && has_stride(0) {
            let scalar = lane(builder, row, first % source_width);
            result_rows.push(create_splat(builder, row_type, scalar));
        } else {
            return None;
        }
    }
    Some(from_rows(builder, ty, |_, path, _| result_rows[flatten(&lengths, path) as usize]))
}

/// The converted type of the first result of `op`, if that is scalable.
fn convert_scalable_type(r: &Rewriter<'_>, op: Op) -> Option<Type> {
    r.convert_type(Some(op.result(r, 0).ty(r)).filter(|ty| ty.is_scalable(r))?)
}

fn convert_interleave(r: &mut Rewriter<'_>, op: InterleaveOp) -> Option<Value> {
    let ty = convert_scalable_type(r, *op)?;
    let operands = r.operands(op)?;
    Some(from_rows(r, ty, |b, path, row_type| {
        let halves = [0, 1].map(|index| b.member(operands[index], path));
        b.make_as::<llvm::vector_interleave2>(&halves, row_type)
    }))
}

fn convert_deinterleave(r: &mut Rewriter<'_>, op: DeinterleaveOp) -> Option<ValueList> {
    let ty = convert_scalable_type(r, *op)?;
    let source = r.operands(op)?[0];
    let (lengths, row_type): (Shape, _) = nesting(r, ty);
    let pair_type = types::structure(r, &[row_type; 2]);
    let mut pairs = Vec::new();
    for path in positions(&lengths) {
        let row = r.member(source, &path);
        pairs.push(r.make_as::<llvm::vector_deinterleave2>(&[row], pair_type));
    }
    let collect_half = |half| from_rows(r, ty, |b, path, _| b.member(pairs[flatten(&lengths, path) as usize], &[half]));
    Some([0, 1].into_iter().map(collect_half).collect())
}

fn get_reduction_intrinsic(kind: CombiningKind, is_float: bool) -> &'static OpModel {
    match kind {
        CombiningKind::Add if is_float => llvm::vector_reduce_fadd::MODEL,
        CombiningKind::Add => llvm::vector_reduce_add::MODEL,
        CombiningKind::Mul if is_float => llvm::vector_reduce_fmul::MODEL,
        CombiningKind::Mul => llvm::vector_reduce_mul::MODEL,
        CombiningKind::MinUI => llvm::vector_reduce_umin::MODEL,
        CombiningKind::MinSI => llvm::vector_reduce_smin::MODEL,
        CombiningKind::MinNumF => llvm::vector_reduce_fmin::MODEL,
        CombiningKind::MaxUI => llvm::vector_reduce_umax::MODEL,
        CombiningKind::MaxSI => llvm::vector_reduce_smax::MODEL,
        CombiningKind::MaxNumF => llvm::vector_reduce_fmax::MODEL,
        CombiningKind::And => llvm::vector_reduce_and::MODEL,
        CombiningKind::Or => llvm::vector_reduce_or::MODEL,
        CombiningKind::Xor => llvm::vector_reduce_xor::MODEL,
        CombiningKind::MinimumF => llvm::vector_reduce_fminimum::MODEL,
        CombiningKind::MaximumF => llvm::vector_reduce_fmaximum::MODEL,
    }
}

/// Converts a reduction of a scalable vector, or a float sum or product if `reassociates` is set, to an intrinsic.
fn convert_reduction(r: &mut Rewriter<'_>, op: ReductionOp, reassociates: bool) -> Option<Value> {
    let kind = op.kind(r);
    let accumulator = op.acc(r);
    let source_type = op.vector(r).ty(r);
    let element = op.dest(r).ty(r);
    let is_ordered = element.is_float() && matches!(kind, CombiningKind::Add | CombiningKind::Mul);
    let needs_intrinsic = source_type.is_scalable(r) || is_ordered && reassociates;
    (needs_intrinsic && is_expandable(r, *op) && is_computable(r, element)).then_some(())?;
    let source = r.convert(op.vector(r))?;
    let result_type = r.convert_type(element)?;
    let model = get_reduction_intrinsic(kind, element.is_float());
    if !is_ordered {
        let total = r.op(model, &[source], &[result_type]).result(r, 0);
        let total = r.cast(total, element);
        return Some(accumulator.map_or(total, |accumulator| reduce(r, kind, accumulator, total)));
    }
    let identity = if kind == CombiningKind::Add { -0.0 } else { 1.0 };
    let start = accumulator.unwrap_or_else(|| r.number(element, identity));
    let reduction = r.op(model, &[start, source], &[result_type]);
    if reassociates || op.fastmath(r).contains(arith::FastMathFlags::REASSOC) {
        let flags = FastmathFlags::write(r, FastmathFlags::REASSOC);
        r.set_attribute(reduction, "fastmathFlags", Some(flags));
    }
    Some(reduction.result(r, 0))
}
