//! `vector.extract`

use lamella_core::DYNAMIC;
use smallvec::SmallVec;

use super::*;

/// Another vector, and the position in it, that has the value of an `extract`.
struct Origin {
    vector: Value,
    position: mixed::MixedList,
}

impl Origin {
    fn new(vector: Value, position: &[i64]) -> Self {
        Self { vector, position: position.iter().map(|&index| index.into()).collect() }
    }
}

/// Whether `op` gives one element as a `vector<1xT>`, so that its result has a dimension that its source lacks.
fn wraps_element(ir: &Ir, op: ExtractOp) -> bool {
    result_type(ir, op).is_vector(ir) && op.static_position(ir).len() == op.source(ir).ty(ir).dims(ir).len()
}

pub fn extract(ir: &mut Ir, op: ExtractOp, constants: Constants<'_>) -> Option<Folded> {
    let source = op.source(ir);
    let ty = result_type(ir, op);
    if source.ty(ir) == ty {
        return Some(source.into());
    }
    if let Some(folded) = retype_splat(ir, constants[0], ty).or_else(|| fold_position(ir, *op, source.ty(ir))) {
        return Some(folded);
    }
    if let Some(constant) = constants[0] {
        let position = static_position(ir, *op)?;
        return slice_constant(ir, constant, ty, &position, &vec![1; position.len()]);
    }
    if wraps_element(ir, op) {
        return None;
    }
    let origin = find_origin(ir, op)?;
    if origin.vector.ty(ir) == ty {
        return Some(origin.vector.into());
    }
    fold_operand(ir, op, 0, origin.vector)?;
    set_position(ir, *op, &origin.position)
}

/// Looks through the op that defines the source of `op`. The origin may be the extracted scalar itself.
fn find_origin(ir: &Ir, op: ExtractOp) -> Option<Origin> {
    let source = op.source(ir);
    if let Some(input) = broadcast_source(ir, source) {
        return trace_broadcast(ir, op, input);
    }
    let producer = source.defining_op(ir)?;
    let shape = source.ty(ir).dims(ir);
    let position = static_position(ir, *op)?;
    if let Some(outer) = producer.cast::<ExtractOp>(ir) {
        let prefix = static_position(ir, producer).filter(|_| !wraps_element(ir, outer))?;
        Some(Origin::new(outer.source(ir), &[&prefix[..], &position[..]].concat()))
    } else if producer.is::<InsertOp>(ir) || producer.is::<TransposeOp>(ir) {
        trace_inserts_and_transposes(ir, source, &position)
    } else if producer.is::<FromElementsOp>(ir) {
        let index = linearize_position(shape, &position) as usize;
        (position.len() == shape.len()).then(|| Origin::new(producer.operand(ir, index), &[]))
    } else if let Some(cast) = producer.cast::<ShapeCastOp>(ir) {
        trace_shape_cast(ir, cast, &position)
    } else if let Some(slice) = producer.cast::<ExtractStridedSliceOp>(ir) {
        let input = slice.source(ir);
        let offsets = slice.offsets(ir).into_iter().chain(std::iter::repeat(0));
        let shifted: Shape = position.iter().zip(offsets).map(|(index, offset)| index + offset).collect();
        (input.ty(ir).dims(ir)[position.len()..] == shape[position.len()..]).then(|| Origin::new(input, &shifted))
    } else if let Some(insertion) = producer.cast::<InsertStridedSliceOp>(ir) {
        trace_inserted_slice(ir, insertion, &position)
    } else {
        trace_shuffle(ir, producer.cast(ir)?, &position)
    }
}

fn trace_broadcast(ir: &Ir, op: ExtractOp, input: Value) -> Option<Origin> {
    let input_dims = dims(ir, input.ty(ir));
    if !input_dims.ends_with(&dims(ir, result_type(ir, op))) {
        return None;
    }
    let new_dim_count = op.source(ir).ty(ir).dims(ir).len() - input_dims.len();
    let indices = position(ir, *op).into_iter().skip(new_dim_count).zip(input_dims);
    let position = indices.map(|(index, dim)| if dim == UNIT_DIM { 0.into() } else { index }).collect();
    Some(Origin { vector: input, position })
}

/// What an `extract` takes from one dimension of a vector.
#[derive(Clone, Copy, PartialEq)]
enum Selection {
    /// This index.
    Index(i64),
    /// All of it, as this dimension of the result.
    ResultDim(usize),
}

/// Follows `position` of `vector` up a chain of `insert` and `transpose` ops.
fn trace_inserts_and_transposes(ir: &Ir, mut vector: Value, position: &[i64]) -> Option<Origin> {
    let result_rank = vector.ty(ir).dims(ir).len() - position.len();
    let result_dims = || (0..result_rank).map(Selection::ResultDim);
    let mut selections: SmallVec<Selection, 4> =
        position.iter().map(|&index| Selection::Index(index)).chain(result_dims()).collect();
    // An `extract` cannot permute, so the dimensions of the result must be the last ones, in order.
    let to_origin = |vector: Value, selections: &[Selection]| {
        let (outer, inner) = selections.split_at(selections.len().checked_sub(result_rank)?);
        let position = outer.iter().filter_map(|&selection| match selection {
            Selection::Index(index) => Some(index.into()),
            Selection::ResultDim(_) => None,
        });
        inner.iter().copied().eq(result_dims()).then(|| Origin { vector, position: position.collect() })
    };
    for _ in 0..MAX_CHAIN_LENGTH {
        if let Some(transpose) = vector.defined_by::<TransposeOp>(ir) {
            for (dim, selection) in transpose.permutation(ir).into_iter().zip(selections.clone()) {
                selections[dim as usize] = selection;
            }
            vector = transpose.vector(ir);
        } else if let Some(insertion) = vector.defined_by::<InsertOp>(ir) {
            let written = insertion.static_position(ir);
            let pairs = || written.iter().copied().zip(&selections);
            if pairs().all(|(index, &selection)| selection == Selection::Index(index)) {
                return to_origin(insertion.value_to_store(ir), &selections[written.len()..]);
            }
            let is_disjoint = pairs().any(|(index, &selection)| {
                index != DYNAMIC && matches!(selection, Selection::Index(selected) if selected != index)
            });
            vector = is_disjoint.then(|| insertion.dest(ir))?;
        } else {
            return to_origin(vector, &selections);
        }
    }
    None
}

fn trace_shape_cast(ir: &Ir, cast: ShapeCastOp, position: &[i64]) -> Option<Origin> {
    let input = cast.source(ir);
    let input_dims = dims(ir, input.ty(ir));
    let cast_dims = dims(ir, result_type(ir, cast));
    input.ty(ir).element_count(ir)?;
    let (outer, inner) = cast_dims.split_at(position.len());
    let input_outer = input_dims.strip_suffix(inner)?;
    // The stride of a dimension that precedes a scalable one is unknown, unless both types end alike from there on.
    let first_scalable = outer.iter().position(|dim| dim.1).unwrap_or(outer.len());
    let input_outer = input_outer.strip_suffix(&outer[first_scalable..])?;
    let sizes = |dims: &[(i64, bool)]| dims.iter().map(|dim| dim.0).collect::<Shape>();
    let index = linearize_position(&sizes(&outer[..first_scalable]), position);
    let mut input_position = delinearize_index(&sizes(input_outer), index);
    input_position.extend(position[first_scalable..].iter().copied());
    Some(Origin::new(input, &input_position))
}

fn trace_inserted_slice(ir: &Ir, insertion: InsertStridedSliceOp, position: &[i64]) -> Option<Origin> {
    let slice = insertion.value_to_store(ir);
    let shape = result_type(ir, insertion).dims(ir);
    let rank_difference = shape.len() - slice.ty(ir).dims(ir).len();
    let sizes: Shape = std::iter::repeat_n(1, rank_difference).chain(slice.ty(ir).dims(ir).iter().copied()).collect();
    let relative: Shape = position.iter().zip(insertion.offsets(ir)).map(|(index, offset)| index - offset).collect();
    if relative.iter().zip(&sizes).any(|(index, &size)| !(0..size).contains(index)) {
        return Some(Origin::new(insertion.dest(ir), position));
    }
    let is_contained = sizes[position.len()..] == shape[position.len()..];
    Some(Origin::new(slice, relative.get(rank_difference..).filter(|_| is_contained)?))
}

fn trace_shuffle(ir: &Ir, shuffle: ShuffleOp, position: &[i64]) -> Option<Origin> {
    let &[index] = position else { return None };
    let &[v1_size] = shuffle.v1(ir).ty(ir).dims(ir) else { return None };
    let index = shuffle.mask(ir)[index as usize];
    Some(if index < v1_size {
        Origin::new(shuffle.v1(ir), &[index])
    } else {
        Origin::new(shuffle.v2(ir), &[index - v1_size])
    })
}

/// `extract(broadcast(x))` is a smaller broadcast of `x`.
pub fn fold_extract_of_broadcast(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let input = broadcast_source(builder, op.source(builder))?;
    replace_with_broadcast(builder, op, input)
}

/// An `extract` of all elements of a `shape_cast` is a `shape_cast`.
pub fn fold_extract_of_shape_cast(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let ir: &Ir = builder;
    let input = op.source(ir).input_of::<ShapeCastOp>(ir)?;
    let ty = result_type(ir, op);
    let source_dims = dims(ir, op.source(ir).ty(ir));
    let is_whole = ty.is_vector(ir) && source_dims[..op.static_position(ir).len()].iter().all(|&dim| dim == UNIT_DIM);
    is_whole.then(|| builder.rewrite(op, |builder| ShapeCastOp::create(builder, ty, input)))?
}

/// A vector that is extracted from a `from_elements` is a `from_elements` of some of its operands.
pub fn fold_extract_of_from_elements(builder: &mut Builder<'_>, op: ExtractOp) -> Option<()> {
    let ir: &Ir = builder;
    let producer = op.source(ir).defined_by::<FromElementsOp>(ir)?;
    let ty = Some(result_type(ir, op)).filter(|ty| ty.is_vector(ir))?;
    let start = linearize_position(op.source(ir).ty(ir).dims(ir), &static_position(ir, *op)?) as usize;
    let elements: ValueList = producer.operands(ir).skip(start).take(ty.element_count(ir)? as usize).collect();
    builder.rewrite(op, |builder| FromElementsOp::create(builder, ty, &elements))
}
