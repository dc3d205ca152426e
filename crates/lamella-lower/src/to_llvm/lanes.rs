//! Vectors of any rank, which are nested arrays of vectors of rank 1: their *rows*.

use lamella_core::types::Shape;
use lamella_core::{Builder, Context, Type, Value};
use lamella_llvm as llvm;
use lamella_llvm::types::LlvmType;

use super::EmitLlvm;
use crate::vector::positions;

/// The lengths of the arrays of `ty`, and what is inside them all.
pub fn nesting(cx: &Context, mut ty: Type) -> (Shape, Type) {
    let mut lengths = Shape::new();
    while let Some(LlvmType::Array(length, inner)) = LlvmType::of(cx, ty) {
        lengths.push(length);
        ty = inner;
    }
    (lengths, ty)
}

/// The rows of `value`, which is its only row if it is not an array.
pub fn rows(builder: &mut Builder<'_>, value: Value) -> Vec<Value> {
    positions(&nesting(builder, value.ty(builder)).0).map(|path| builder.member(value, &path)).collect()
}

/// A value of type `ty` whose rows `row` makes, from their position and type.
pub fn from_rows(
    builder: &mut Builder<'_>,
    ty: Type,
    mut row: impl FnMut(&mut Builder<'_>, &[i64], Type) -> Value,
) -> Value {
    let (lengths, row_type) = nesting(builder, ty);
    if lengths.is_empty() {
        return row(builder, &[], ty);
    }
    let empty = builder.nullary::<llvm::PoisonOp>(ty);
    positions(&lengths).fold(empty, |whole, path| {
        let row = row(builder, &path, row_type);
        builder.with_member(whole, &path, row)
    })
}

pub fn lane(builder: &mut Builder<'_>, row: Value, lane: i64) -> Value {
    if !row.ty(builder).is_vector(builder) {
        return row;
    }
    let lane = builder.constant(Type::I64, lane);
    llvm::ExtractElementOp::create(builder, row, lane).res(builder)
}

/// A row of type `ty` whose lanes `scalar` makes. A type that is not a vector has one lane.
pub fn from_lanes(
    builder: &mut Builder<'_>,
    ty: Type,
    mut scalar: impl FnMut(&mut Builder<'_>, i64) -> Value,
) -> Value {
    let &[width] = ty.dims(builder) else { return scalar(builder, 0) };
    let empty = builder.nullary::<llvm::PoisonOp>(ty);
    (0..width).fold(empty, |row, lane| {
        let (value, lane) = (scalar(builder, lane), builder.constant(Type::I64, lane));
        llvm::InsertElementOp::create(builder, row, value, lane).res(builder)
    })
}

/// A value of type `ty` that is made of the lanes of `sources`.
///
/// For each lane, counted through all rows, `origin` gives the source and the lane of that, counted likewise.
pub fn rearrange(
    builder: &mut Builder<'_>,
    ty: Type,
    sources: &[Value],
    origin: impl Fn(i64) -> (usize, i64),
) -> Value {
    let width = |builder: &Builder<'_>, ty: Type| ty.element_count(builder).unwrap_or(1);
    let (sources, mut next): (Vec<_>, _) = (sources.iter().map(|&source| rows(builder, source)).collect(), 0);
    from_rows(builder, ty, |b, _, row_type| {
        let place = |lane| {
            let (source, lane) = origin(next + lane);
            let width = width(b, sources[source][0].ty(b));
            (sources[source][(lane / width) as usize], lane % width)
        };
        let places: Vec<_> = (0..width(b, row_type)).map(place).collect();
        next += places.len() as i64;
        gather_row(b, row_type, &places)
    })
}

/// A row with one lane from each of `places`, by a shuffle if one will do.
fn gather_row(b: &mut Builder<'_>, ty: Type, places: &[(Value, i64)]) -> Value {
    let mut first = places[0].0;
    let mut second = places.iter().map(|place| place.0).find(|&row| row != first).unwrap_or(first);
    let source_type = first.ty(b);
    if source_type == ty && places.iter().copied().eq((0..places.len() as i64).map(|lane| (first, lane))) {
        return first;
    }
    let is_of_two = source_type == second.ty(b) && places.iter().all(|place| place.0 == first || place.0 == second);
    if !ty.is_vector(b) || !is_of_two || !source_type.is_vector(b) && first != second {
        return from_lanes(b, ty, |b, position| lane(b, places[position as usize].0, places[position as usize].1));
    }
    let offset = source_type.element_count(b).unwrap_or(1);
    let mask = places.iter().map(|&(row, lane)| if row == first { lane } else { offset + lane }).collect();
    if !source_type.is_vector(b) {
        first = from_lanes(b, Type::vector(b, &[1], source_type), |_, _| places[0].0);
        second = first;
    }
    llvm::ShuffleVectorOp::create(b, ty, first, second, mask).res(b)
}
