//! The ops that extract and insert elements and slices.

use lamella_core::model::properties::{DenseI64ArrayAttr, I64ArrayAttr, I64Attr, StrAttr};
use lamella_core::model::types::{ANY, ELEMENT_OF, VECTOR};
use lamella_core::support::{counted, repeated};
use lamella_core::{Ir, Op, OpState, Result, Type, TypeList, define_enum, define_ops, ensure, type_constraints};

use super::{UNIT_DIM, WITH_DIMS, dims, element, fold, vector_or_scalar, verify_type};
use crate::common::index_list::DYNAMIC_INDEX_LIST;
use crate::common::mixed::{self, MixedList};
use crate::common::shapes::{verify_result, verify_same_elements};

define_enum! {
    /// What `vector.print` writes after its value.
    enum PrintPunctuation = "Vector_PrintPunctuation" in "vector.punctuation" {
        None = 0 "no_punctuation" as NoPunctuation, NewLine = 1 "newline" as NewLine, Comma = 2 "comma" as Comma,
        Open = 3 "open" as Open, Close = 4 "close" as Close,
    }
}

type_constraints! {
    FIXED = "a fixed-length vector", |cx, ty| ty.is_vector(cx) && !ty.is_scalable(cx);
    FLAT = "a vector of rank 1", |cx, ty| ty.is_vector(cx) && ty.rank(cx) == Some(1);
    SCALABLE = "a scalable vector of rank 1", |cx, ty| ty.is_scalable(cx) && ty.rank(cx) == Some(1);
    PRINTABLE = "a vector, an integer, an index or a float", |cx, ty| {
        ty.is_vector(cx) || ty.is_integer_or_index(cx) || ty.is_float()
    };
    STEPS = "a vector of indices of rank 1", |cx, ty| FLAT.admits(cx, ty) && element(cx, ty) == Type::INDEX;
}

/// The position that stands for poison.
pub(super) const POISON: i64 = -1;

define_ops! {
    family Positioned {
        operands { dynamic_position: [Type::INDEX] }
        properties { static_position: DenseI64ArrayAttr }
        traits { Pure }
        directives { DYNAMIC_INDEX_LIST }
        hooks { verify: verify_position }
    }
    family Source { operands { source: VECTOR } }
    family Insertion { operands { valueToStore: ANY, dest: T } results { result: T } where { T: VECTOR } traits { Pure } }
    /// Extracts the element or subvector at a position, where an index of -1 gives poison: `%row = vector.extract %m[1]
    /// : vector<8xf32> from vector<4x8xf32>`.
    ExtractOp = "vector.extract": Source + Positioned {
        results { result: ANY }
        traits { LooseInference }
        syntax {
            "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict \
             `:` type($result) `from` type($source)"
        }
        patterns {
            fold::fold_extract_of_broadcast, fold::fold_extract_of_create_mask, fold::fold_extract_of_shape_cast,
            fold::fold_extract_of_from_elements,
        }
        hooks { infer: extracted_type, fold: fold::extract }
    }
    /// Returns `dest` with the element or subvector at a position replaced. An index of -1 gives poison.
    InsertOp = "vector.insert": Insertion + Positioned {
        syntax {
            "$valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict \
             `:` type($valueToStore) `into` type($dest)"
        }
        patterns { fold::convert_insert_to_broadcast, fold::convert_insert_chain_to_from_elements }
        hooks { fold: fold::insert }
    }
    /// Extracts the slice with `offsets` and `sizes` in the leading dimensions. All `strides` must be 1.
    ExtractStridedSliceOp = "vector.extract_strided_slice" {
        operands { source: WITH_DIMS }
        properties { offsets: I64ArrayAttr, sizes: I64ArrayAttr, strides: I64ArrayAttr }
        results { result: WITH_DIMS }
        traits { Pure }
        syntax { "$source attr-dict `:` type($source) `to` type($result)" }
        patterns { fold::fold_slice_of_mask, fold::fold_slice_of_broadcast, fold::convert_slice_to_extract }
        hooks { verify: verify_extracted_slice, fold: fold::extract_slice }
    }
    /// Returns `dest` with the slice at `offsets` replaced. All `strides` must be 1.
    InsertStridedSliceOp = "vector.insert_strided_slice": Insertion {
        properties { offsets: I64ArrayAttr, strides: I64ArrayAttr }
        syntax { "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)" }
        hooks { verify: verify_inserted_slice, fold: fold::insert_slice }
    }
    /// Extracts a subvector of a 1-D scalable vector. `pos` must be a multiple of the subvector's length.
    ScalableExtractOp = "vector.scalable.extract" {
        operands { source: SCALABLE }
        properties { pos: I64Attr }
        results { result: FLAT }
        traits { Pure, SameOperandsAndResultElementType }
        syntax { "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)" }
        hooks { verify: |ir, op: ScalableExtractOp| verify_aligned(ir, *op, op.result(ir).ty(ir), op.pos(ir)) }
    }
    /// Inserts a subvector into a 1-D scalable vector. `pos` must be a multiple of the subvector's length.
    ScalableInsertOp = "vector.scalable.insert": Insertion {
        where { T: SCALABLE }
        properties { pos: I64Attr }
        traits { SameOperandsElementType }
        syntax { "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)" }
        hooks { verify: |ir, op: ScalableInsertOp| verify_aligned(ir, *op, op.value_to_store(ir).ty(ir), op.pos(ir)) }
    }
    /// Creates a vector from its elements, in row-major order.
    FromElementsOp = "vector.from_elements" {
        operands { elements: [ELEMENT_OF(T)] }
        results { dest: T }
        where { T: FIXED }
        traits { Pure }
        syntax { "$elements attr-dict `:` type($dest)" }
        patterns { fold::convert_from_elements_to_broadcast, fold::convert_from_elements_to_shape_cast }
        hooks { verify: verify_element_count, fold: fold::from_elements }
    }
    /// Decomposes a vector into its elements, in row-major order.
    ToElementsOp = "vector.to_elements" {
        operands { source: FIXED }
        results { elements: [ANY] }
        traits { Pure }
        syntax { "$source attr-dict `:` type($source)" }
        patterns { fold::fold_to_elements_of_broadcast }
        hooks { infer: element_types, fold: fold::to_elements }
    }
    /// Creates the 1-D vector of indices `[0, 1, 2, ...]`.
    StepOp = "vector.step" {
        results { result: STEPS }
        traits { Pure }
        syntax { "attr-dict `:` type($result)" }
        patterns { fold::fold_step_comparison }
    }
    /// Returns the run-time constant `vscale`: a scalable dimension `[n]` has `n * vscale` elements.
    VectorScaleOp = "vector.vscale" {
        results { res: Type::INDEX }
        traits { Pure }
        syntax { "attr-dict" }
        hooks { name_values: crate::common::shapes::result_named("vscale") }
    }
    /// Prints a value, a string or punctuation to standard output.
    PrintOp = "vector.print" {
        operands { source?: PRINTABLE }
        properties { punctuation: PrintPunctuation = "#vector.punctuation<newline>", stringLiteral?: StrAttr }
        effects { Write }
        syntax { "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict" }
        hooks { verify: verify_print }
    }
}

/// The static and dynamic indices of an `extract` or `insert`.
pub(super) fn position(ir: &Ir, op: Op) -> MixedList {
    mixed::join(&mixed::static_list(ir, op, 0), op.operand_group(ir, op.model(ir).operands.len() - 1))
}

fn extracted_type(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    let (source, depth) = state
        .operands
        .first()
        .zip(state.properties[0].and_then(|position| position.as_dense_array(ir)))
        .ok_or("'source' and 'static_position' are required")?;
    let dims = dims(ir, source.ty(ir));
    Ok([vector_or_scalar(ir, &dims[depth.len().min(dims.len())..], element(ir, source.ty(ir)))].into())
}

fn verify_position(ir: &Ir, op: Op) -> Result {
    let is_extract = op.is::<ExtractOp>(ir);
    let vector = op.operand(ir, usize::from(!is_extract)).ty(ir);
    let shape = vector.dims(ir);
    let position = mixed::static_list(ir, op, 0);
    let dynamic_count = op.operand_group(ir, op.model(ir).operands.len() - 1).len();
    mixed::verify_list(ir, op, "indices", position.len(), &position, dynamic_count)?;
    ensure!(
        ir,
        op,
        position.len() <= shape.len(),
        "expects a position of length at most {}, the rank of '{}', but got {}",
        shape.len(),
        vector.display(ir),
        position.len()
    );
    for (dim, (&index, &size)) in position.iter().zip(shape).enumerate() {
        ensure!(
            ir,
            op,
            index == lamella_core::DYNAMIC || (POISON..size).contains(&index),
            "expects position[{dim}] to be from 0 to {}, or -1 for poison, but got {index}",
            size - 1
        );
    }
    let expected = vector_or_scalar(ir, &dims(ir, vector)[position.len()..], element(ir, vector));
    if !is_extract {
        return verify_type(ir, op, "the inserted value", expected, op.operand(ir, 0).ty(ir));
    }
    // One element may also be extracted as a vector of length 1.
    let actual = op.result(ir, 0).ty(ir);
    if actual != expected && position.len() == shape.len() && actual == Type::vector(ir, &[1], expected) {
        return Ok(());
    }
    verify_type(ir, op, "the result", expected, actual)
}

/// Checks that `slice`, at `offsets`, lies within the trailing dimensions of `vector`, and covers the scalable ones.
fn verify_slice(ir: &Ir, op: Op, vector: Type, slice: Type, offsets: &[i64], strides: &[i64]) -> Result {
    let vector_dims = dims(ir, vector);
    let slice_dims = dims(ir, slice);
    ensure!(ir, op, strides.iter().all(|&stride| stride == 1), "expects all strides to be 1, but got {strides:?}");
    let rank_difference = vector_dims.len() - slice_dims.len();
    for (dim, &(extent, is_scalable)) in vector_dims.iter().enumerate() {
        let offset = offsets.get(dim).copied().unwrap_or(0);
        let slice_dim = dim.checked_sub(rank_difference).map(|dim| slice_dims[dim]);
        let size = slice_dim.unwrap_or(UNIT_DIM).0;
        ensure!(
            ir,
            op,
            (0..extent).contains(&offset) && size <= extent - offset,
            "has a slice of size {size} at offset {offset}, which is out of bounds for dimension {dim} of '{}'",
            vector.display(ir)
        );
        ensure!(
            ir,
            op,
            slice_dim.is_none_or(|slice_dim| if is_scalable { slice_dim == (extent, true) } else { !slice_dim.1 }),
            "expects '{}' and '{}' to have the same scalable dimensions",
            slice.display(ir),
            vector.display(ir)
        );
    }
    verify_same_elements(ir, op, vector, slice)
}

fn verify_extracted_slice(ir: &Ir, op: ExtractStridedSliceOp) -> Result {
    let source = op.source(ir).ty(ir);
    let shape = source.dims(ir);
    let [offsets, sizes, strides] = [op.offsets(ir), op.sizes(ir), op.strides(ir)];
    ensure!(
        ir,
        op,
        offsets.len() == sizes.len() && strides.len() == sizes.len() && sizes.len() <= shape.len(),
        "expects 'offsets', 'sizes' and 'strides' to have equal lengths of at most the source rank {}, \
         but got {}, {} and {}",
        shape.len(),
        offsets.len(),
        sizes.len(),
        strides.len()
    );
    ensure!(ir, op, sizes.iter().all(|&size| size > 0), "expects positive sizes, but got {sizes:?}");
    verify_result(ir, op, source.with_shape(ir, &[&sizes, &shape[sizes.len()..]].concat()))?;
    verify_slice(ir, *op, source, op.result(ir).ty(ir), &offsets, &strides)
}

fn verify_inserted_slice(ir: &Ir, op: InsertStridedSliceOp) -> Result {
    let dest = op.dest(ir).ty(ir);
    let slice = op.value_to_store(ir).ty(ir);
    let dest_rank = dest.dims(ir).len();
    let slice_rank = slice.dims(ir).len();
    ensure!(
        ir,
        op,
        slice.is_vector(ir) && (1..=dest_rank).contains(&slice_rank),
        "expects to insert a vector of rank 1 to {dest_rank}, but got '{}'",
        slice.display(ir)
    );
    let [offsets, strides] = [op.offsets(ir), op.strides(ir)];
    ensure!(
        ir,
        op,
        offsets.len() == dest_rank && strides.len() == slice_rank,
        "expects {} for the destination and {} for the inserted vector, but got {} and {}",
        counted(dest_rank, "offset"),
        counted(slice_rank, "stride"),
        offsets.len(),
        strides.len()
    );
    verify_slice(ir, *op, dest, slice, &offsets, &strides)
}

fn verify_aligned(ir: &Ir, op: Op, subvector: Type, position: i64) -> Result {
    ensure!(
        ir,
        op,
        subvector.is_vector(ir) && subvector.rank(ir) == Some(1),
        "expects a subvector of rank 1, but got '{}'",
        subvector.display(ir)
    );
    let length = subvector.dims(ir)[0];
    ensure!(
        ir,
        op,
        position % length == 0,
        "expects 'pos' to be a multiple of the subvector length {length}, but got {position}"
    );
    Ok(())
}

fn verify_print(ir: &Ir, op: PrintOp) -> Result {
    let prints_value = op.source(ir).is_some() || op.punctuation(ir) != PrintPunctuation::NewLine;
    ensure!(
        ir,
        op,
        !prints_value || op.string_literal(ir).is_none(),
        "cannot have a 'source' operand or 'punctuation' when it prints a string"
    );
    Ok(())
}

fn verify_element_count(ir: &Ir, op: FromElementsOp) -> Result {
    let (ty, count) = (op.dest(ir).ty(ir), op.elements(ir).len());
    ensure!(
        ir,
        op,
        ty.element_count(ir) == Some(count as i64),
        "expects an operand for each element of '{}', but got {count}",
        ty.display(ir)
    );
    Ok(())
}

fn element_types(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    let ty = state.operands.first().map(|source| source.ty(ir)).ok_or("'source' is required")?;
    let count = ty
        .element_count(ir)
        .filter(|&count| count <= 1 << 24)
        .ok_or("'source' must be a vector of at most 2^24 elements")?;
    Ok(repeated(element(ir, ty), count as usize))
}
