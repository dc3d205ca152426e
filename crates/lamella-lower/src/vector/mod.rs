//! The `vector` ops that compute, in terms of `arith` and of those that only move lanes.

mod mask;
pub mod transfer;

use lamella_core::support::repeated;
use lamella_core::types::{Shape, element_count};
use lamella_core::{AffineMap, Attribute, Builder, Context, Ir, Op, Type, Value, ValueList};
use lamella_dialects::arith::{self, AtomicRMWKind, CmpIPredicate};
use lamella_dialects::vector::*;
use lamella_passes::conversion::{Conversion, Rewriter};

use crate::emit::{Emit, combine, supports_arithmetic};

/// The most lanes, or steps of a contraction, that one op is unrolled into.
const MAX_STEPS: i64 = 1 << 16;

pub fn add_rules(conversion: &mut Conversion) {
    transfer::add_rules(conversion);
    conversion
        .add(|r, op: StepOp| fixed(r, op.result(r)).map(|shape| steps(r, shape[0])))
        .add(|r, op: ConstantMaskOp| {
            let (ty, bounds, shape) = (op.result(r).ty(r), op.mask_dim_sizes(r), fixed(r, op.result(r))?);
            let is_set = |position: Shape| {
                bounds.iter().enumerate().all(|(dim, &bound)| position.get(dim).copied().unwrap_or(0) < bound)
            };
            let mask =
                Attribute::dense(r, ty, positions(&shape).map(|position| Attribute::bool(is_set(position)))).ok()?;
            Some(arith::constant(r, mask))
        })
        .add(|r, op: ConstantMaskOp| {
            // The bound of a scalable dimension is 0 or its full size.
            let ty = op.result(r).ty(r);
            let shape = get_rowwise_shape(r, op.result(r))?;
            let bounds = op.mask_dim_sizes(r);
            let (&last_bound, outer_bounds) = bounds.split_last()?;
            let row_type = create_row_type(r, ty, Type::I1);
            let row = r.int(row_type, -i64::from(last_bound > 0));
            let empty = r.int(ty, 0);
            let counts: Shape = outer_bounds.iter().zip(shape).map(|(&bound, size)| bound.min(size)).collect();
            Some(positions(&counts).fold(empty, |mask, path| insert(r, row, mask, &path)))
        })
        .add(|r, op: CreateMaskOp| create_mask(r, op, Type::INDEX))
        .add(|r, op: ReductionOp| {
            let (kind, source, start) = (op.kind(r), op.vector(r), op.acc(r));
            is_expandable(r, *op).then_some(())?;
            let lanes = elements(r, source)?;
            start.into_iter().chain(lanes).reduce(|a, b| reduce(r, kind, a, b))
        })
        .add(multi_reduce)
        .add(multi_reduce_rows)
        .add(scan)
        .add(|r, op: OuterProductOp| is_expandable(r, *op).then(|| outer_product(r, op))?)
        .add(|r, op: ContractionOp| is_expandable(r, *op).then(|| contract(r, op, None))?)
        .add(mask::lower_mask);
}

/// Whether `op` is inside a `vector.mask`. Its region holds only one op, so only the pattern of the mask may expand it.
pub fn is_masked(ir: &Ir, op: Op) -> bool {
    op.parent(ir).is_some_and(|parent| parent.is::<MaskOp>(ir))
}

fn has_arithmetic_operands(ir: &Ir, op: Op) -> bool {
    op.operands(ir).types().all(|ty| supports_arithmetic(ir, ty))
}

/// Whether `op` can be replaced with `arith` ops at its position.
pub fn is_expandable(ir: &Ir, op: Op) -> bool {
    !is_masked(ir, op) && has_arithmetic_operands(ir, op)
}

/// Every position within `shape`, in row-major order.
pub fn positions(shape: &[i64]) -> impl Iterator<Item = Shape> + use<> {
    let shape = Shape::from(shape);
    (0..shape.iter().product()).map(move |lane| unflatten(&shape, lane))
}

/// The position within `shape` that is number `lane` in row-major order.
pub fn unflatten(shape: &[i64], mut lane: i64) -> Shape {
    let mut position = Shape::from(shape);
    position.iter_mut().rev().for_each(|entry| (*entry, lane) = (lane % *entry, lane / *entry));
    position
}

/// The inverse of [`unflatten`].
pub fn flatten(shape: &[i64], position: &[i64]) -> i64 {
    shape.iter().zip(position).fold(0, |lane, (size, index)| lane * size + index)
}

/// The shape of `value`, if it can be lowered.
fn fixed(r: &Rewriter<'_>, value: Value) -> Option<Shape> {
    let ty = value.ty(r);
    (!ty.is_scalable(r) && element_count(ty.dims(r))? <= MAX_STEPS).then(|| ty.dims(r).into())
}

/// Whether no dimension of `ty` other than the last is scalable.
pub fn has_fixed_row_count(cx: &Context, ty: Type) -> bool {
    !ty.scalable_dims(cx).iter().rev().skip(1).any(|&is_scalable| is_scalable)
}

/// [`fixed`] for the patterns that process whole rows, which may be scalable.
fn get_rowwise_shape(r: &Rewriter<'_>, value: Value) -> Option<Shape> {
    let ty = value.ty(r);
    (has_fixed_row_count(r, ty) && element_count(ty.dims(r))? <= MAX_STEPS).then(|| ty.dims(r).into())
}

/// The type of a row of the vector `ty`, with `element` as its element type.
fn create_row_type(cx: &Context, ty: Type, element: Type) -> Type {
    Type::scalable_vector(cx, &[ty.dims(cx).last().copied().unwrap_or(1)], &[ty.is_scalable(cx)], element)
}

/// The indices from 0 to `count`.
fn steps(builder: &mut Builder<'_>, count: i64) -> Value {
    let lanes = (0..count).map(|lane| Attribute::int(builder, Type::INDEX, lane));
    arith::constant(
        builder,
        Attribute::dense(builder, Type::vector(builder, &[count], Type::INDEX), lanes).expect("the lanes fit the type"),
    )
}

fn broadcast(builder: &mut Builder<'_>, value: Value, shape: &[i64]) -> Value {
    broadcast_like(builder, value, Type::vector(builder, shape, Type::I1))
}

/// Broadcasts `value` to the shape and the scalable dimensions of `vector_type`.
fn broadcast_like(builder: &mut Builder<'_>, value: Value, vector_type: Type) -> Value {
    let ty = vector_type.with_element(builder, value.ty(builder).element_or_self(builder));
    if ty == value.ty(builder) { value } else { builder.make_as::<BroadcastOp>(&[value], ty) }
}

/// A mask with the shape of `row_type` in which the first `bound` lanes are set. It is computed in `bound`'s type.
fn lanes_below(builder: &mut Builder<'_>, row_type: Type, bound: Value) -> Value {
    let mut lanes = if row_type.is_scalable(builder) {
        builder.make_as::<StepOp>(&[], row_type.with_element(builder, Type::INDEX))
    } else {
        steps(builder, row_type.dims(builder)[0])
    };
    let bound = broadcast_like(builder, bound, row_type);
    if bound.ty(builder) != lanes.ty(builder) {
        lanes = builder.make_as::<arith::IndexCastOp>(&[lanes], bound.ty(builder));
    }
    builder.cmpi(CmpIPredicate::Slt, lanes, bound)
}

fn extract(builder: &mut Builder<'_>, vector: Value, position: &[i64]) -> Value {
    if position.is_empty() && vector.ty(builder).rank(builder) != Some(0) {
        return vector;
    }
    ExtractOp::create(builder, vector, &[], position.into()).result(builder)
}

fn insert(builder: &mut Builder<'_>, part: Value, whole: Value, position: &[i64]) -> Value {
    if part.ty(builder) == whole.ty(builder) {
        part
    } else {
        InsertOp::create(builder, part, whole, &[], position.into()).result(builder)
    }
}

/// The lanes of a vector, or a scalar by itself.
fn elements(r: &mut Rewriter<'_>, value: Value) -> Option<ValueList> {
    fixed(r, value)?;
    Some(if value.ty(r).is_vector(r) {
        ToElementsOp::create(r, value).results(r).to_list()
    } else {
        [value][..].into()
    })
}

/// The inverse of [`elements`].
fn assemble(builder: &mut Builder<'_>, ty: Type, lanes: &[Value]) -> Value {
    if ty.is_vector(builder) { builder.make_as::<FromElementsOp>(lanes, ty) } else { lanes[0] }
}

fn reduction_kind(kind: CombiningKind, is_float: bool) -> AtomicRMWKind {
    use AtomicRMWKind as Kind;
    match kind {
        CombiningKind::Add if is_float => Kind::AddF,
        CombiningKind::Add => Kind::AddI,
        CombiningKind::Mul if is_float => Kind::MulF,
        CombiningKind::Mul => Kind::MulI,
        CombiningKind::MinUI => Kind::MinU,
        CombiningKind::MinSI => Kind::MinS,
        CombiningKind::MinNumF => Kind::MinNumF,
        CombiningKind::MaxUI => Kind::MaxU,
        CombiningKind::MaxSI => Kind::MaxS,
        CombiningKind::MaxNumF => Kind::MaxNumF,
        CombiningKind::And => Kind::AndI,
        CombiningKind::Or => Kind::OrI,
        CombiningKind::Xor => Kind::XOrI,
        CombiningKind::MinimumF => Kind::MinimumF,
        CombiningKind::MaximumF => Kind::MaximumF,
    }
}

fn is_float(builder: &Builder<'_>, value: Value) -> bool {
    value.ty(builder).element_or_self(builder).is_float()
}

/// Combines `a` and `b` as a reduction of this `kind` does.
pub fn reduce(builder: &mut Builder<'_>, kind: CombiningKind, a: Value, b: Value) -> Value {
    combine(builder, reduction_kind(kind, is_float(builder, a)), a, b)
}

/// `factor` promoted to the accumulator type `ty`, unless that would narrow it.
fn promote(builder: &mut Builder<'_>, factor: Value, ty: Type) -> Option<Value> {
    let [from, to] = [factor.ty(builder), ty].map(|ty| ty.element_or_self(builder));
    if from == to {
        return Some(factor);
    }
    let is_wider = from.bit_width(builder)? < to.bit_width(builder)?;
    match (from.is_float(), to.is_float()) {
        (true, true) if is_wider => Some(builder.make_as::<arith::ExtFOp>(&[factor], ty)),
        (false, false) if is_wider => Some(builder.make_as::<arith::ExtSIOp>(&[factor], ty)),
        (false, true) => Some(builder.make_as::<arith::SIToFPOp>(&[factor], ty)),
        _ => None,
    }
}

/// Combines `total`, if there is one, with the product of `lhs` and `rhs`, which are first promoted to its type.
fn accumulate(b: &mut Builder<'_>, kind: CombiningKind, [lhs, rhs]: [Value; 2], total: Option<Value>) -> Option<Value> {
    let ty = total.unwrap_or(lhs).ty(b);
    let lhs = promote(b, lhs, ty)?;
    let rhs = promote(b, rhs, ty)?;
    if let Some(total) = total.filter(|_| kind == CombiningKind::Add && is_float(b, lhs) && ty.is_vector(b)) {
        return Some(b.make::<FMAOp>(&[lhs, rhs, total]));
    }
    let product = reduce(b, CombiningKind::Mul, lhs, rhs);
    Some(total.map_or(product, |total| reduce(b, kind, total, product)))
}

/// Expands `op` into comparisons of lane indices of type `lane_type`, which is `index` or `i32`.
pub fn create_mask(r: &mut Rewriter<'_>, op: CreateMaskOp, lane_type: Type) -> Option<Value> {
    let (ty, shape, bounds) = (op.result(r).ty(r), get_rowwise_shape(r, op.result(r))?, op.operands(r).to_list());
    let Some((_, outer)) = shape.split_last() else {
        let zero = arith::index(r, 0);
        let is_set = r.cmpi(CmpIPredicate::Slt, zero, bounds[0]);
        return Some(broadcast(r, is_set, &[]));
    };
    let mut bound = bounds[outer.len()];
    if lane_type != Type::INDEX {
        let [min, max] = [0, i32::MAX.into()].map(|limit| arith::index(r, limit));
        bound = r.make::<arith::MaxSIOp>(&[bound, min]);
        bound = r.make::<arith::MinSIOp>(&[bound, max]);
        bound = r.make_as::<arith::IndexCastOp>(&[bound], lane_type);
    }
    let row_type = create_row_type(r, ty, Type::I1);
    let row = lanes_below(r, row_type, bound);
    let mut mask = r.int(ty, 0);
    let none = extract(r, mask, &vec![0; outer.len()]);
    for path in positions(outer) {
        let row = path.iter().zip(&bounds).fold(row, |row, (&index, &bound)| {
            let index = arith::index(r, index);
            let is_inside = r.cmpi(CmpIPredicate::Slt, index, bound);
            r.select(is_inside, row, none)
        });
        mask = insert(r, row, mask, &path);
    }
    Some(mask)
}

fn multi_reduce(r: &mut Rewriter<'_>, op: MultiDimReductionOp) -> Option<Value> {
    let (kind, source, start, dims) = (op.kind(r), op.source(r), op.acc(r), op.reduction_dims(r));
    is_expandable(r, *op).then_some(())?;
    if op.is_identity(r) {
        return Some(source);
    }
    let (shape, kept_shape, mut totals) = (fixed(r, source)?, fixed(r, start)?, elements(r, start)?);
    for (position, lane) in positions(&shape).zip(elements(r, source)?) {
        let kept: Shape =
            position.into_iter().zip(0..).filter(|(_, dim)| !dims.contains(dim)).map(|(index, _)| index).collect();
        let total = &mut totals[flatten(&kept_shape, &kept) as usize];
        *total = reduce(r, kind, *total, lane);
    }
    let ty = start.ty(r);
    Some(assemble(r, ty, &totals))
}

/// Reduces one row at a time, which also works if rows are scalable.
fn multi_reduce_rows(r: &mut Rewriter<'_>, op: MultiDimReductionOp) -> Option<Value> {
    let kind = op.kind(r);
    let source = op.source(r);
    let dims = op.reduction_dims(r);
    let shape = get_rowwise_shape(r, source).filter(|_| is_expandable(r, *op))?;
    let (_, outer) = shape.split_last()?;
    let reduces_lanes = dims.contains(&(outer.len() as i64));
    let mut result = op.acc(r);
    for path in positions(outer) {
        let kept: Shape =
            path.iter().zip(0..).filter(|(_, dim)| !dims.contains(dim)).map(|(&index, _)| index).collect();
        let row = extract(r, source, &path);
        let previous = extract(r, result, &kept);
        let total = if reduces_lanes {
            let ty = previous.ty(r);
            ReductionOp::create(r, ty, kind, row, Some(previous)).dest(r)
        } else {
            reduce(r, kind, previous, row)
        };
        result = insert(r, total, result, &kept);
    }
    Some(result)
}

fn scan(r: &mut Rewriter<'_>, op: ScanOp) -> Option<ValueList> {
    is_expandable(r, *op).then_some(())?;
    let (kind, source, start, dim, is_inclusive) =
        (op.kind(r), op.source(r), op.initial_value(r), op.reduction_dim(r) as usize, op.inclusive(r));
    let (shape, kept_shape, lanes, mut totals) =
        (fixed(r, source)?, fixed(r, start)?, elements(r, source)?, elements(r, start)?);
    let (step, mut outputs) = (shape[dim + 1..].iter().product::<i64>() as usize, ValueList::new());
    for (lane, mut position) in positions(&shape).enumerate() {
        let is_first = position.remove(dim) == 0;
        let total = &mut totals[flatten(&kept_shape, &position) as usize];
        *total = match (is_first, is_inclusive) {
            (true, true) => lanes[lane],
            (true, false) => *total,
            (false, _) => reduce(r, kind, *total, lanes[if is_inclusive { lane } else { lane - step }]),
        };
        outputs.push(*total);
    }
    let types = op.results(r).type_list();
    Some([assemble(r, types[0], &outputs), assemble(r, types[1], &totals)][..].into())
}

fn outer_product(r: &mut Rewriter<'_>, op: OuterProductOp) -> Option<Value> {
    let (kind, lhs, rhs, total, shape) =
        (op.kind(r), op.lhs(r), op.rhs(r), op.acc(r), get_rowwise_shape(r, op.result(r))?);
    let column =
        if let [rows, _] = shape[..] { Type::vector(r, &[rows, 1], lhs.ty(r).element_or_self(r)) } else { lhs.ty(r) };
    let lhs = r.make_as::<ShapeCastOp>(&[lhs], column);
    let ty = op.result(r).ty(r);
    let factors = [lhs, rhs].map(|factor| broadcast_like(r, factor, ty));
    accumulate(r, kind, factors, total)
}

/// For each step of the reduction, accumulates into whole rows of the result. `mask` has an element for each iteration.
fn contract(r: &mut Rewriter<'_>, op: ContractionOp, mask: Option<Value>) -> Option<Value> {
    let (kind, operands) = (op.kind(r), [op.lhs(r), op.rhs(r), op.acc(r)]);
    let dims: Vec<_> =
        op.indexing_maps(r).iter().map(|map: &AffineMap| map.as_dim_positions(r)).collect::<Option<_>>()?;
    let mut sizes: Shape = repeated(1, op.iterator_types(r).len());
    for (&operand, dims) in operands.iter().zip(&dims) {
        dims.iter().zip(fixed(r, operand)?).for_each(|(&dim, size)| sizes[dim as usize] = size);
    }
    // The last dimension of the result stays a vector.
    let across = dims[2].last().map(|&dim| dim as usize);
    let width = across.map(|dim| std::mem::replace(&mut sizes[dim], 1));
    element_count(&sizes).filter(|&count| count <= MAX_STEPS)?;
    let mask_dims: Vec<_> = (0..).take(sizes.len()).collect();
    let mut result = operands[2];
    for point in positions(&sizes) {
        // The elements of `vector`, which is indexed by the loops `dims`, that this step uses.
        let extract_row = |b: &mut Builder<'_>, vector: Value, dims: &[u32]| {
            let mut position: Shape = dims.iter().map(|&dim| point[dim as usize]).collect();
            match (dims.iter().position(|&dim| Some(dim as usize) == across), width) {
                (Some(dim), _) if dim + 1 == position.len() => extract(b, vector, &position[..dim]),
                (Some(dim), Some(width)) => {
                    let lane = |lane| {
                        position[dim] = lane;
                        extract(b, vector, &position)
                    };
                    let lanes: ValueList = (0..width).map(lane).collect();
                    let ty = Type::vector(b, &[width], lanes[0].ty(b));
                    assemble(b, ty, &lanes)
                }
                _ => {
                    let scalar = extract(b, vector, &position);
                    width.map_or(scalar, |width| broadcast(b, scalar, &[width]))
                }
            }
        };
        let factors = [0, 1].map(|side| extract_row(r, operands[side], &dims[side]));
        let path: Shape = dims[2].iter().rev().skip(1).rev().map(|&dim| point[dim as usize]).collect();
        let previous = extract(r, result, &path);
        let mut total = accumulate(r, kind, factors, Some(previous))?;
        if let Some(mask) = mask {
            let is_enabled = extract_row(r, mask, &mask_dims);
            total = r.select(is_enabled, total, previous);
        }
        result = insert(r, total, result, &path);
    }
    Some(result)
}
