//! The ops that create views of a buffer, or query its metadata.

use lamella_core::interfaces::{Cast, Speculatability, Speculation, ViewLike, ViewOfFirstOperand};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{AffineMapAttr, DenseI64ArrayAttr, int_of_type};
use lamella_core::model::types::{MEMREF, RANKED_MEMREF};
use lamella_core::{
    Attribute, Builder, Ir, Op, OpState, Type, TypeData, TypeList, Value, define_ops, property_kinds, type_constraints,
};

use crate::common::index_list::DYNAMIC_INDEX_LIST;
use crate::common::properties::is_alignment;
use crate::common::reassociation::ReassociationAttr;
use crate::common::reshape;
use crate::common::shaped_ops::ShapedOpKind;
use crate::common::shapes::{MEMREF_WITH_DIMS, dim_speculatability, fold_rank, result_named, results_named};
use crate::common::slice::Slice;
use crate::memref::canonicalize::views;
use crate::memref::{fold, layout, syntax, verify};

type_constraints! {
    STRIDED_MEMREF = "a ranked memref with a strided layout", |cx, ty| {
        ty.is_ranked_memref(cx) && (ty.layout(cx).is_none() || ty.strided_layout(cx).is_some())
    };
    BYTES = "a memref of i8 of rank 1", |cx, ty| {
        ty.is_memref(cx) && ty.rank(cx) == Some(1) && ty.element_type(cx) == Some(Type::I8)
    };
    SHAPE = "a memref of signless integers or indices of rank 1", |cx, ty| {
        let element = ty.element_or_self(cx);
        ty.is_memref(cx) && ty.rank(cx) == Some(1) && (element == Type::INDEX || element.is_signless_integer(cx))
    };
}

property_kinds! {
    pub AssumedAlignmentAttr as "I32Attr": i64 = "an i32 power of two", AttributeForm::Typed(Type::I32),
        |cx, a| int_of_type(cx, a, Type::I32).filter(|&bytes| is_alignment(bytes)),
        |cx, bytes| Attribute::int(cx, Type::I32, bytes);
}

define_ops! {
    family View {
        traits { Pure }
        interfaces { ViewLike: ViewOfFirstOperand }
    }
    family Conversion: View {
        operands { source: MEMREF }
        results { dest: MEMREF }
        syntax { "$source attr-dict `:` type($source) `to` type($dest)" }
    }

    /// Casts a memref to a compatible type, in which its rank, sizes, strides or offset are more or less static.
    CastOp = "memref.cast": Conversion {
        interfaces { Cast: layout::are_cast_compatible, Speculation: cast_speculatability, ShapedOpKind::Cast }
        hooks { fold: fold::cast, name_values: result_named("cast") }
    }

    /// Casts a memref to another memory space. The result aliases the same memory.
    MemorySpaceCastOp = "memref.memory_space_cast": Conversion {
        interfaces { Cast: layout::differ_only_in_memory_space }
        hooks { fold: fold::memory_space_cast, name_values: result_named("memspacecast") }
    }

    /// Returns its operand, and assumes that it is aligned to `alignment` bytes.
    AssumeAlignmentOp = "memref.assume_alignment" {
        operands { memref: T }
        results { result: T }
        where { T: RANKED_MEMREF }
        properties { alignment: AssumedAlignmentAttr }
        // Not speculatable: a false assumption is undefined behaviour.
        traits { NoMemoryEffect }
        interfaces { ViewLike: ViewOfFirstOperand }
        syntax { "$memref `,` $alignment attr-dict `:` type($memref)" }
        hooks { fold: fold::assume_alignment, name_values: result_named("assume_align") }
    }

    /// Returns its operands, and assumes that no two of them alias.
    DistinctObjectsOp = "memref.distinct_objects" {
        operands { operands: [RANKED_MEMREF] }
        results { results: [RANKED_MEMREF] }
        // Not speculatable: a false assumption is undefined behaviour.
        traits { NoMemoryEffect }
        syntax { "$operands attr-dict `:` type($operands)" }
        hooks { infer: operand_types, verify: verify::distinct_objects }
    }

    family Sliced {
        operands { offsets: [Type::INDEX], sizes: [Type::INDEX], strides: [Type::INDEX] }
        results { result: RANKED_MEMREF }
        properties {
            static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr,
        }
        traits { OperandSegments }
        directives { DYNAMIC_INDEX_LIST }
    }
    family OfRanked { operands { source: RANKED_MEMREF } }
    family OfAny { operands { source: MEMREF } }

    /// Creates a view of the slice with the given offsets, sizes and strides. A rank-reducing result type drops unit
    /// dimensions.
    ///
    /// ```mlir
    /// %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
    /// ```
    SubViewOp = "memref.subview": View + OfRanked + Sliced {
        syntax {
            "$source `` custom<DynamicIndexList>($offsets, $static_offsets) \
             custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) \
             attr-dict `:` type($source) `to` type($result)"
        }
        patterns { views::fold_subview_constants, views::fold_subview_of_cast, views::remove_full_subview }
        hooks { verify: verify::subview, fold: fold::subview, name_values: result_named("subview") }
    }

    /// Creates a view with the given offset, sizes and strides, which are relative to the underlying allocation and not
    /// to `source`.
    ///
    /// ```mlir
    /// %flat = memref.reinterpret_cast %m to offset: [0], sizes: [32], strides: [1] : memref<4x8xf32> to memref<32xf32>
    /// ```
    ReinterpretCastOp = "memref.reinterpret_cast": View + OfAny + Sliced {
        syntax {
            "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) \
             `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) \
             `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) \
             attr-dict `:` type($source) `to` type($result)"
        }
        patterns { views::fold_reinterpret_of_metadata, views::fold_reinterpret_constants }
        hooks {
            verify: verify::reinterpret_cast, fold: fold::reinterpret_cast,
            name_values: result_named("reinterpret_cast"),
        }
    }

    /// Views a 1-D `i8` buffer, from `byte_shift` on, as a memref of another element type and shape.
    ///
    /// ```mlir
    /// %floats = memref.view %bytes[%start][%rows] : memref<2048xi8> to memref<?x4xf32>
    /// ```
    ViewOp = "memref.view": View {
        operands { source: BYTES, byte_shift: Type::INDEX, sizes: [Type::INDEX] }
        results { result: RANKED_MEMREF }
        syntax { "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)" }
        patterns { views::fold_view_sizes, views::fold_view_of_cast }
        hooks { verify: verify::view, fold: fold::view, name_values: result_named("view") }
    }

    /// Creates a view whose dimensions are permuted by `permutation`. No element is moved.
    ///
    /// ```mlir
    /// %t = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    /// ```
    TransposeOp = "memref.transpose" {
        operands { in: STRIDED_MEMREF }
        results { result: STRIDED_MEMREF }
        properties { permutation: AffineMapAttr }
        traits { Pure }
        hooks {
            parse: syntax::parse_transpose, print: syntax::print_transpose, verify: verify::transpose,
            fold: fold::transpose, name_values: result_named("transpose"),
        }
    }

    /// Creates a view of a contiguous buffer, with the sizes that are stored in the 1-D memref `shape`.
    ReshapeOp = "memref.reshape" {
        operands { source: MEMREF, shape: SHAPE }
        results { result: MEMREF }
        traits { AlwaysSpeculatable }
        effects { Read(shape) }
        interfaces { ViewLike: ViewOfFirstOperand }
        syntax { "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)" }
        hooks { verify: verify::reshape, name_values: result_named("reshape") }
    }

    family Regrouping: View {
        operands { src: STRIDED_MEMREF }
        results { result: STRIDED_MEMREF }
        properties { reassociation: ReassociationAttr }
        patterns { reshape::compose_reshapes }
        hooks { verify: verify::regrouping, fold: reshape::fold }
    }

    /// Creates a view that splits each dimension into its group of `reassociation`, with the sizes `output_shape`.
    ///
    /// ```mlir
    /// %m = memref.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : memref<?xf32> into memref<?x8xf32>
    /// ```
    ExpandShapeOp = "memref.expand_shape": Regrouping {
        interfaces { ShapedOpKind::Expand }
        operands { output_shape: [Type::INDEX] }
        properties { static_output_shape: DenseI64ArrayAttr }
        syntax {
            "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) \
             attr-dict `:` type($src) `into` type($result)"
        }
        directives { DYNAMIC_INDEX_LIST }
        patterns { views::fold_expand_of_cast }
        hooks { name_values: result_named("expand_shape") }
    }

    /// Creates a view that merges each group of contiguous dimensions in `reassociation` into one.
    CollapseShapeOp = "memref.collapse_shape": Regrouping {
        interfaces { ShapedOpKind::Collapse }
        syntax { "$src $reassociation attr-dict `:` type($src) `into` type($result)" }
        patterns { views::fold_collapse_of_cast }
        hooks { name_values: result_named("collapse_shape") }
    }

    /// Returns the size of dimension `index`.
    DimOp = "memref.dim" {
        operands { source: MEMREF_WITH_DIMS, index: Type::INDEX }
        results { result: Type::INDEX }
        traits { NoMemoryEffect }
        interfaces { Speculation: dim_speculatability, ShapedOpKind::Dim }
        syntax { "attr-dict $source `,` $index `:` type($source)" }
        patterns { views::fold_dim_of_reshape }
        hooks { fold: fold::dim, name_values: result_named("dim") }
    }

    /// Returns the rank of a memref.
    RankOp = "memref.rank" {
        operands { memref: MEMREF }
        results { result: Type::INDEX }
        traits { Pure }
        syntax { "$memref attr-dict `:` type($memref)" }
        hooks { fold: fold_rank }
    }

    /// Returns the aligned pointer of the underlying allocation as an index. The offset of the view is not added.
    ExtractAlignedPointerAsIndexOp = "memref.extract_aligned_pointer_as_index" {
        operands { source: MEMREF }
        results { aligned_pointer: Type::INDEX }
        traits { Pure }
        syntax { "$source `:` type($source) `->` type(results) attr-dict" }
        hooks { name_values: result_named("intptr") }
    }

    /// Returns the base buffer, offset, sizes and strides of a strided memref.
    ///
    /// ```mlir
    /// %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
    /// ```
    ExtractStridedMetadataOp = "memref.extract_strided_metadata": View {
        operands { source: STRIDED_MEMREF }
        results { base_buffer: RANKED_MEMREF, offset: Type::INDEX, sizes: [Type::INDEX], strides: [Type::INDEX] }
        syntax { "$source `:` type($source) `->` type(results) attr-dict" }
        patterns { views::fold_static_metadata }
        hooks { infer: metadata_types, name_values: results_named }
    }
}

impl SubViewOp {
    /// Makes a view of `slice` of `source`, of type `ty`.
    pub fn from_slice(builder: &mut Builder<'_>, ty: Type, source: Value, slice: &Slice) -> Self {
        Self(slice.create(builder, Self::MODEL, Some(ty), &[source]))
    }
}

/// A cast from an unranked memref reads as much of its descriptor as the result's rank implies.
fn cast_speculatability(ir: &Ir, op: Op) -> Speculatability {
    op.operand(ir, 0).ty(ir).is_ranked_memref(ir).into()
}

fn operand_types(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    Ok(state.operands.iter().map(|operand| operand.ty(ir)).collect())
}

fn metadata_types(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    let Some(&TypeData::MemRef { ref shape, element, memory_space, .. }) =
        state.operands.first().map(|source| source.ty(ir).data(ir))
    else {
        return Err("the source must be a ranked memref".into());
    };
    let base = Type::new(ir, TypeData::MemRef { shape: Default::default(), element, layout: None, memory_space });
    Ok([base].into_iter().chain(std::iter::repeat_n(Type::INDEX, 1 + 2 * shape.len())).collect())
}
