//! The `vector` ops that move lanes or touch memory. The others have become those by the rules of `crate::vector`.

use lamella_core::model::OpModel;
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, Op, Type, Value, ValueList};
use lamella_dialects::common::mixed::{self, Mixed};
use lamella_dialects::vector::*;
use lamella_llvm::{self as llvm, Layout, types};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::descriptor::{ALIGNED, ALLOCATED, Descriptor, pack};
use super::lanes::{from_lanes, from_rows, lane, rearrange, rows};
use super::memory::get_alignment;
use super::numbers::resized;
use super::scalable::{create_splat, rearrange_rows};
use super::{EmitLlvm, Settings, call_external, string};
use crate::emit::Emit;
use crate::vector::{flatten, is_masked, positions, unflatten};

pub fn add_rules(conversion: &mut Conversion, settings: Settings) {
    if settings.has_32_bit_mask_indices {
        conversion.add(|r, op: CreateMaskOp| crate::vector::create_mask(r, op, Type::I32));
    }
    conversion
        .add(|r, op: ShapeCastOp| moved(r, *op, |_, _, lane| (0, lane)))
        .add(|r, op: FromElementsOp| moved(r, *op, |_, _, lane| (lane as usize, 0)))
        .add(|r, op: InterleaveOp| moved(r, *op, |_, _, lane| (lane as usize % 2, lane / 2)))
        .add(|r, op: BroadcastOp| {
            moved(r, *op, |from, to, lane| {
                let position = unflatten(to, lane);
                let kept: Shape =
                    position[to.len() - from.len()..].iter().zip(from).map(|(index, size)| index % size).collect();
                (0, flatten(from, &kept))
            })
        })
        .add(|r, op: TransposeOp| {
            let order = op.permutation(r);
            moved(r, *op, |from, to, lane| {
                let mut position = Shape::from(from);
                unflatten(to, lane).into_iter().zip(&order).for_each(|(index, &dim)| position[dim as usize] = index);
                (0, flatten(from, &position))
            })
        })
        .add(|r, op: ShuffleOp| {
            let mask = op.mask(r);
            moved(r, *op, |from, _, lane| {
                let (first, row) = (from.first().copied().unwrap_or(1), from.iter().skip(1).product::<i64>());
                let chosen = mask[(lane / row) as usize].max(0);
                if chosen < first { (0, chosen * row + lane % row) } else { (1, (chosen - first) * row + lane % row) }
            })
        })
        .add(|r, op: ExtractStridedSliceOp| {
            let offsets = op.offsets(r);
            moved(r, *op, |from, to, lane| {
                let mut position = unflatten(to, lane);
                position.iter_mut().zip(&offsets).for_each(|(index, offset)| *index += offset);
                (0, flatten(from, &position))
            })
        })
        .add(|r, op: InsertStridedSliceOp| {
            let offsets = op.offsets(r);
            moved(r, *op, |from, to, lane| {
                let part: Shape = std::iter::repeat_n(1, to.len() - from.len()).chain(from.iter().copied()).collect();
                let within: Shape =
                    unflatten(to, lane).iter().zip(&offsets).map(|(index, offset)| index - offset).collect();
                let is_inside = within.iter().zip(&part).all(|(index, &size)| (0..size).contains(index));
                if is_inside { (0, flatten(&part, &within)) } else { (1, lane) }
            })
        })
        .add(|r, op: DeinterleaveOp| {
            (!op.res1(r).ty(r).is_scalable(r)).then_some(())?;
            let (ty, source) = (r.type_for(op.res1(r))?, r.operands(op)?);
            Some(
                [0, 1]
                    .into_iter()
                    .map(|half| rearrange(r, ty, &source, |lane| (0, 2 * lane + half)))
                    .collect::<ValueList>(),
            )
        })
        .add(|r, op: ToElementsOp| {
            (!op.source(r).ty(r).is_scalable(r)).then_some(())?;
            let (source, width) = (r.operands(op)?[0], op.source(r).ty(r).dims(r).last().copied().unwrap_or(1));
            let places = rows(r, source).into_iter().flat_map(|row| (0..width).map(move |position| (row, position)));
            Some(places.map(|(row, position)| lane(r, row, position)).collect::<ValueList>())
        })
        .add(|r, op: BitCastOp| {
            let (ty, source) = (r.type_for(op.result(r))?, r.operands(op)?[0]);
            Some(from_rows(r, ty, |b, path, ty| {
                let row = b.member(source, path);
                b.make_as::<llvm::BitcastOp>(&[row], ty)
            }))
        })
        .add(move |r, op: LoadOp| access(r, *op, settings, llvm::LoadOp::MODEL, &[]))
        .add(move |r, op: StoreOp| access(r, *op, settings, llvm::StoreOp::MODEL, &[op.value_to_store(r)]))
        .add(move |r, op: MaskedLoadOp| {
            access(r, *op, settings, llvm::MaskedLoadOp::MODEL, &[op.mask(r), op.pass_thru(r)])
        })
        .add(move |r, op: ExpandLoadOp| {
            access(r, *op, settings, llvm::masked_expandload::MODEL, &[op.mask(r), op.pass_thru(r)])
        })
        .add(move |r, op: GatherOp| {
            access(r, *op, settings, llvm::masked_gather::MODEL, &[op.mask(r), op.pass_thru(r)])
        })
        .add(move |r, op: MaskedStoreOp| {
            access(r, *op, settings, llvm::MaskedStoreOp::MODEL, &[op.value_to_store(r), op.mask(r)])
        })
        .add(move |r, op: CompressStoreOp| {
            access(r, *op, settings, llvm::masked_compressstore::MODEL, &[op.value_to_store(r), op.mask(r)])
        })
        .add(move |r, op: ScatterOp| {
            access(r, *op, settings, llvm::masked_scatter::MODEL, &[op.value_to_store(r), op.mask(r)])
        })
        .add(extract)
        .add(insert)
        .add(type_cast)
        .add(print);
}

/// The result of `op`, given where each of its lanes comes from. `origin` also gets the shapes of the first operand
/// and of the result.
fn moved(r: &mut Rewriter<'_>, op: Op, origin: impl Fn(&[i64], &[i64], i64) -> (usize, i64)) -> Option<Value> {
    let [from, to] = [op.operand(r, 0), op.result(r, 0)].map(|value| Shape::from(value.ty(r).dims(r)));
    let (ty, sources) = (r.type_for(op.result(r, 0))?, r.operands(op)?);
    if op.operands(r).chain(op.results(r)).any(|value| value.ty(r).is_scalable(r)) {
        op.result(r, 0).ty(r).is_scalable(r).then_some(())?;
        return rearrange_rows(r, ty, &sources, |lane| origin(&from, &to, lane));
    }
    Some(rearrange(r, ty, &sources, |lane| origin(&from, &to, lane)))
}

/// A position in a vector: a path through its arrays, and a lane if it goes on into a row.
struct Position {
    path: Vec<Mixed>,
    lane: Option<Value>,
}

impl Position {
    /// `rank` is that of the vector that is indexed.
    fn new(r: &mut Rewriter<'_>, statics: &[i64], values: ValueList, rank: usize) -> Self {
        let mut path: Vec<_> = mixed::join(statics, values)
            .into_iter()
            .map(|index| if index == Mixed::Static(-1) { 0.into() } else { index })
            .collect();
        let lane = (statics.len() == rank).then(|| super::descriptor::convert_index(r, path.pop().unwrap_or(0.into())));
        Self { path, lane }
    }

    /// Each path that it may be in a vector of this shape, with the condition under which it is.
    fn candidates(&self, r: &mut Rewriter<'_>, shape: &[i64]) -> Vec<(Shape, Option<Value>)> {
        let choices: Shape = self
            .path
            .iter()
            .zip(shape)
            .map(|(index, &size)| if index.as_value().is_some() { size } else { 1 })
            .collect();
        let candidate = |mut path: Shape| {
            let mut condition = None;
            for (entry, &index) in path.iter_mut().zip(&self.path) {
                match index {
                    Mixed::Static(index) => *entry = index,
                    Mixed::Dynamic(index) => {
                        let (index, wanted) = (r.cast(index, Type::I64), r.constant(Type::I64, *entry));
                        let is_same = llvm::ICmpOp::create(r, llvm::ICmpPredicate::Eq, index, wanted).res(r);
                        condition =
                            Some(condition.map_or(is_same, |earlier| r.make::<llvm::AndOp>(&[earlier, is_same])));
                    }
                }
            }
            (path, condition)
        };
        positions(&choices).map(candidate).collect()
    }
}

fn choose(builder: &mut Builder<'_>, condition: Option<Value>, value: Value, other: Value) -> Value {
    condition.map_or(value, |condition| llvm::SelectOp::create(builder, condition, value, other).res(builder))
}

fn extract(r: &mut Rewriter<'_>, op: ExtractOp) -> Option<Value> {
    let (source, shape) = (r.convert(op.source(r))?, Shape::from(op.source(r).ty(r).dims(r)));
    let (statics, values, ty) = (op.static_position(r), op.dynamic_position(r).to_list(), r.type_for(op.result(r))?);
    let (position, mut found) = (Position::new(r, &statics, values, shape.len()), None);
    for (path, condition) in position.candidates(r, &shape) {
        let part = r.member(source, &path);
        found = Some(found.map_or(part, |other| choose(r, condition, part, other)));
    }
    let found = found?;
    let Some(lane) = position.lane else { return Some(found) };
    // The result may be a vector of one element in place of the scalar.
    let scalar = llvm::ExtractElementOp::create(r, found, lane).res(r);
    (!op.result(r).ty(r).is_scalable(r)).then_some(())?;
    Some(rearrange(r, ty, &[scalar], |_| (0, 0)))
}

fn insert(r: &mut Rewriter<'_>, op: InsertOp) -> Option<Value> {
    let (value, mut whole) = (r.convert(op.value_to_store(r))?, r.convert(op.dest(r))?);
    let (statics, values) = (op.static_position(r), op.dynamic_position(r).to_list());
    let shape = Shape::from(op.dest(r).ty(r).dims(r));
    let position = Position::new(r, &statics, values, shape.len());
    (position.lane.is_none() || !value.ty(r).is_scalable(r)).then_some(())?;
    let value = if position.lane.is_some() { lane(r, value, 0) } else { value };
    for (path, condition) in position.candidates(r, &shape) {
        let old = r.member(whole, &path);
        let new = position.lane.map_or(value, |lane| llvm::InsertElementOp::create(r, old, value, lane).res(r));
        let new = choose(r, condition, new, old);
        whole = r.with_member(whole, &path, new);
    }
    Some(whole)
}

/// Reads or writes each row with an op of `model`. That takes the address and the rows of `vectors`, of which the
/// first goes before the address if the op writes.
fn access(
    r: &mut Rewriter<'_>,
    op: Op,
    settings: Settings,
    model: &'static OpModel,
    vectors: &[Value],
) -> Option<ValueList> {
    let first = op.operands(r).position(|operand| operand.ty(r).is_memref(r))?;
    let (buffer, is_read) = (op.operand(r, first), !op.results(r).is_empty());
    let (descriptor, is_scattered) = (Descriptor::of(r, buffer)?, op.is::<GatherOp>(r) || op.is::<ScatterOp>(r));
    let rank = descriptor.ty.dims(r).len();
    // The lanes of a masked access to a memref whose last stride is not 1 are not adjacent in memory.
    let is_contiguous_op = op.is::<LoadOp>(r) || op.is::<StoreOp>(r);
    let stride = if is_contiguous_op { None } else { descriptor.non_unit_inner_stride(r) };
    let model = match stride {
        Some(_) if op.is::<MaskedLoadOp>(r) => llvm::masked_gather::MODEL,
        Some(_) if op.is::<MaskedStoreOp>(r) => llvm::masked_scatter::MODEL,
        Some(_) if !is_scattered => return None,
        _ => model,
    };
    let is_unsigned = is_scattered && op.operand(r, first + 1 + rank).ty(r).element_or_self(r).is_unsigned_integer(r);
    let starts: ValueList = r.operands(op)?[first + 1..].into();
    let vectors: ValueList = vectors.iter().map(|&vector| r.convert(vector)).collect::<Option<_>>()?;
    let ty = if is_read { r.type_for(op.result(r, 0))? } else { vectors[0].ty(r) };
    let holds_vectors = descriptor.ty.element_type(r)?.is_vector(r);
    // A row of i1 is packed in memory, and the elements of a memref are not.
    (holds_vectors || descriptor.element.bit_width(r).is_some_and(|width| width >= 8 && width.is_power_of_two()))
        .then_some(())?;
    let has_row_indices = is_scattered || holds_vectors || super::lanes::nesting(r, ty).0.len() < rank.max(1);
    (has_row_indices && !is_masked(r, op)).then_some(())?;
    let alignment = Layout::of(r, super::lanes::nesting(r, descriptor.element).1.element_or_self(r))?.alignment as i64;
    let alignment = op.attribute(r, "alignment").and_then(|value| value.as_i64(r)).unwrap_or(alignment).min(alignment);
    let (lengths, row_type) = super::lanes::nesting(r, ty);
    let is_vector_aligned = settings.uses_vector_alignment && lengths.is_empty() && !is_scattered && stride.is_none();
    let alignment = if is_vector_aligned && op.attribute(r, "alignment").is_none() {
        get_alignment(r, row_type)?
    } else {
        alignment
    };
    let row = |b: &mut Builder<'_>, path: &[i64], ty: Type| {
        let mut indices = ValueList::from(&starts[..rank]);
        let steps = if is_scattered || holds_vectors { &[] } else { path };
        for (index, &step) in indices.iter_mut().rev().skip(1).zip(steps.iter().rev()) {
            let step = b.constant(Type::I64, step);
            *index = b.make::<llvm::AddOp>(&[*index, step]);
        }
        let mut address = descriptor.address(b, &indices);
        if holds_vectors && !path.is_empty() {
            let path = [0].iter().chain(path).copied().collect();
            address = llvm::GEPOp::create(b, address.ty(b), address, &[], path, descriptor.element).res(b);
        } else if is_scattered || stride.is_some() {
            let offsets = is_scattered.then(|| b.member(starts[rank], path));
            let pointers = ty.with_element(b, address.ty(b));
            address = if ty.is_scalable(b) {
                let offsets_type = ty.with_element(b, Type::I64);
                let offsets = offsets.unwrap_or_else(|| b.nullary::<llvm::StepVectorOp>(offsets_type));
                let mut offsets = resized(b, offsets, offsets_type, !is_unsigned);
                if let Some(stride) = stride {
                    let strides = create_splat(b, offsets_type, stride);
                    offsets = b.make::<llvm::MulOp>(&[offsets, strides]);
                }
                let indices = [llvm::DYNAMIC_INDEX][..].into();
                llvm::GEPOp::create(b, pointers, address, &[offsets], indices, descriptor.element).res(b)
            } else {
                from_lanes(b, pointers, |b, index| {
                    let offset = match offsets {
                        Some(offsets) => lane(b, offsets, index),
                        None => b.constant(Type::I64, index),
                    };
                    let offset = resized(b, offset, Type::I64, !is_unsigned);
                    let offset = stride.map_or(offset, |stride| b.make::<llvm::MulOp>(&[offset, stride]));
                    b.advance(address, descriptor.element, offset)
                })
            };
        }
        let mut state = b.state(model);
        state.operands = vectors.iter().map(|&vector| b.member(vector, path)).collect();
        state.operands.insert(usize::from(!is_read), address);
        state.result_types.extend(is_read.then_some(ty));
        if let Some(slot) = model.properties.iter().position(|property| &*property.name == "alignment") {
            state.properties[slot] =
                Some(Attribute::int(b, if model.name.contains("masked") { Type::I32 } else { Type::I64 }, alignment));
        }
        b.create(&mut state).results(b).next().unwrap_or(address)
    };
    if is_read {
        return Some([from_rows(r, ty, row)][..].into());
    }
    positions(&lengths).for_each(|path| _ = row(r, &path, row_type));
    Some(ValueList::new())
}

fn type_cast(r: &mut Rewriter<'_>, op: TypeCastOp) -> Option<Value> {
    let (source, ty) = (op.memref(r), op.result(r).ty(r));
    let (source, element) = (Descriptor::of(r, source)?, r.convert_type(ty.element_type(r)?)?);
    // Rows whose size is not a power of two are padded, and then the two types disagree about where elements are.
    let [old, new] = [(source.ty, source.element), (ty, element)]
        .map(|(ty, element)| Some(ty.element_count(r)? as u64 * Layout::of(r, element)?.size));
    (old == new).then_some(())?;
    let (sizes, strides) = (Shape::from(ty.dims(r)), ty.strided_layout(r)?.strides);
    let pointers = [ALLOCATED, ALIGNED].map(|field| r.member(source.value, &[field]));
    pack(r, ty, pointers, [0].into_iter().chain(sizes).chain(strides).map(Mixed::Static))
}

/// Calls the functions of upstream's `mlir_c_runner_utils`.
fn print(r: &mut Rewriter<'_>, op: PrintOp) -> Option<()> {
    if let Some(text) = op.string_literal(r) {
        let text = text.text(r).to_vec();
        let text = string(r, *op, &text)?;
        return call_external(r, *op, "printString", &[text], None).map(drop);
    }
    if let Some(source) = op.source(r) {
        let (ty, value) = (source.ty(r), r.convert(source)?);
        (!ty.is_scalable(r)).then_some(())?;
        let (shape, is_vector) = (Shape::from(ty.dims(r)), ty.is_vector(r));
        print_nested(r, *op, value, if is_vector && shape.is_empty() { &[1] } else { &shape }, ty.element_or_self(r))?;
    }
    let function = match op.punctuation(r) {
        PrintPunctuation::None => return Some(()),
        PrintPunctuation::NewLine => "printNewline",
        PrintPunctuation::Comma => "printComma",
        PrintPunctuation::Open => "printOpen",
        PrintPunctuation::Close => "printClose",
    };
    call_external(r, *op, function, &[], None).map(drop)
}

fn print_nested(r: &mut Rewriter<'_>, op: Op, value: Value, shape: &[i64], element: Type) -> Option<()> {
    let Some((&length, inner)) = shape.split_first() else {
        let is_unsigned = element == Type::INDEX || element.is_unsigned_integer(r);
        let is_bit = element.integer_width(r) == Some(1);
        let (function, value) = match element {
            Type::F64 => ("printF64", value),
            Type::F32 => ("printF32", value),
            Type::F16 | Type::BF16 => ("printF32", r.make_as::<llvm::FPExtOp>(&[value], Type::F32)),
            _ if element.is_float() || value.ty(r).integer_width(r)? > 64 => return None,
            _ => (
                if is_unsigned { "printU64" } else { "printI64" },
                resized(r, value, Type::I64, !is_unsigned && !is_bit),
            ),
        };
        return call_external(r, op, function, &[value], None).map(drop);
    };
    for position in 0..length {
        call_external(r, op, if position == 0 { "printOpen" } else { "printComma" }, &[], None)?;
        let part = if types::member(r, value.ty(r), &[position]).is_some() {
            r.member(value, &[position])
        } else {
            lane(r, value, position)
        };
        print_nested(r, op, part, inner, element)?;
    }
    call_external(r, op, "printClose", &[], None).map(drop)
}
