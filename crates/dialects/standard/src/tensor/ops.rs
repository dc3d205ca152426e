//! The definitions of the ops.

use lamella_core::interfaces::{Cast, DestinationStyle, InitOperand, Speculation};
use lamella_core::model::properties::{DenseI64ArrayAttr, I64Attr, UnitAttr};
use lamella_core::model::types::{ANY, ELEMENT_OF, RANKED_TENSOR, TENSOR};
use lamella_core::{Builder, Context, Type, Value, define_ops, type_constraints};

use super::{canonicalize, fold, pad, slices, speculation, verify};
use crate::common::casts::FoldsOwnCasts;
use crate::common::index_list::DYNAMIC_INDEX_LIST;
use crate::common::mixed::{self, Mixed};
use crate::common::reassociation::ReassociationAttr;
use crate::common::reshape;
use crate::common::shaped_ops::ShapedOpKind;
use crate::common::shapes::{
    ReifyShapes, SizeOperands, TENSOR_WITH_DIMS, dim_speculatability, fold_rank, result_named,
    static_shape_speculatability,
};
use crate::common::slice::Slice;
use crate::linalg;

fn holds_indices(cx: &Context, ty: Type) -> bool {
    ty.is_ranked_tensor(cx) && (ty.element_or_self(cx) == Type::INDEX || ty.element_or_self(cx).is_signless_integer(cx))
}

type_constraints! {
    STATIC_TENSOR = "a tensor of static shape", |cx, ty| ty.is_tensor(cx) && ty.has_static_shape(cx);
    INDICES = "a ranked tensor of signless integers or indices", holds_indices;
    SHAPE = "a tensor of signless integers or indices of rank 1", |cx, ty| {
        holds_indices(cx, ty) && ty.rank(cx) == Some(1)
    };
    BITS = "a tensor of integers or floats", |cx, ty| {
        ty.is_tensor(cx) && (ty.element_or_self(cx).is_float() || ty.element_or_self(cx).is_integer(cx))
    };
}

define_ops! {
    family Conversion {
        traits { NoMemoryEffect }
        interfaces { Speculation: speculation::check_cast }
        syntax { "$source attr-dict `:` type($source) `to` type($dest)" }
    }
    /// Casts a tensor to a compatible type, adding or erasing its rank or static sizes.
    CastOp = "tensor.cast": Conversion {
        operands { source: TENSOR }
        results { dest: TENSOR }
        interfaces { Cast: verify::are_cast_compatible, ShapedOpKind::Cast }
        patterns {
            canonicalize::merge_casts, slices::fold_cast_of_slice, canonicalize::fold_cast_of_empty,
            linalg::canonicalize::hoist_cast_above_structured_op,
        }
        hooks { name_values: result_named("cast") }
    }
    /// Reinterprets each element as another type of the same bit width.
    BitcastOp = "tensor.bitcast": Conversion {
        operands { source: BITS }
        results { dest: BITS }
        interfaces { Cast: verify::are_bitcast_compatible }
        patterns { canonicalize::merge_bitcasts }
    }

    /// Creates a tensor with unspecified contents: `%t = tensor.empty(%rows) : tensor<?x8xf32>`.
    EmptyOp = "tensor.empty" {
        operands { dynamicSizes: [Type::INDEX] }
        results { result: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { ReifyShapes: SizeOperands(0), Speculation: speculation::check_dynamic_sizes, ShapedOpKind::Empty }
        syntax { "`(` $dynamicSizes `)` attr-dict `:` type($result)" }
        patterns { canonicalize::fold_constant_sizes }
        hooks { verify: verify::dynamic_sizes }
    }
    /// Creates a tensor from `elements`, in row-major order.
    FromElementsOp = "tensor.from_elements" {
        operands { elements: [ELEMENT_OF(T)] }
        results { result: T }
        where { T: STATIC_TENSOR }
        traits { Pure }
        syntax { "$elements attr-dict `:` type($result)" }
        hooks { verify: verify::from_elements, fold: fold::from_elements, name_values: result_named("from_elements") }
    }
    /// Creates a tensor with every element equal to `input`: `%t = tensor.splat %x[%rows] : tensor<?x8xf32>`.
    SplatOp = "tensor.splat" {
        operands { input: ELEMENT_OF(T), dynamicSizes: [Type::INDEX] }
        results { aggregate: T }
        where { T: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { ReifyShapes: SizeOperands(1), Speculation: speculation::check_dynamic_sizes }
        syntax { "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)" }
        hooks { verify: verify::dynamic_sizes, fold: fold::splat, name_values: result_named("splat") }
    }
    family Computed { traits { SingleBlock } terminator { "tensor.yield" } hooks { verify_regions: verify::body } }
    /// Creates a tensor whose region computes each element from its indices.
    GenerateOp = "tensor.generate": Computed {
        operands { dynamicExtents: [Type::INDEX] }
        results { result: RANKED_TENSOR }
        regions { body: 1 }
        traits { RecursiveMemoryEffects }
        interfaces { ReifyShapes: SizeOperands(0) }
        syntax { "$dynamicExtents $body attr-dict `:` type($result)" }
        patterns { canonicalize::fold_constant_sizes }
        hooks { verify: verify::dynamic_sizes, name_values: result_named("generated") }
    }
    /// Pads each dimension with `low` elements before and `high` after. The region computes them from their indices.
    ///
    /// ```mlir
    /// %p = tensor.pad %t low[1] high[%n] { ^bb0(%i: index): tensor.yield %zero : f32 } : tensor<4xf32> to tensor<?xf32>
    /// ```
    PadOp = "tensor.pad": Computed {
        operands { source: RANKED_TENSOR, low: [Type::INDEX], high: [Type::INDEX] }
        properties { static_low: DenseI64ArrayAttr, static_high: DenseI64ArrayAttr, nofold?: UnitAttr }
        results { result: RANKED_TENSOR }
        regions { region: 1 }
        traits { RecursiveMemoryEffects, OperandSegments }
        interfaces { Speculation: speculation::check_pad }
        syntax {
            "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low) \
             `high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict \
             `:` type($source) `to` type($result)"
        }
        directives { DYNAMIC_INDEX_LIST }
        patterns {
            linalg::fill::fold_pad_of_fill, pad::erase_zero_pad, pad::absorb_pad_source_cast,
            pad::absorb_pad_result_cast, pad::merge_orthogonal_pads, pad::fold_constant_padding, pad::merge_pads,
        }
        hooks { verify: pad::verify, name_values: result_named("padded") }
    }
    /// Yields an element from the region of a `tensor.generate` or `tensor.pad`.
    YieldOp = "tensor.yield" {
        operands { value: ANY }
        traits { Pure, Terminator, ReturnLike }
        parents { "tensor.generate", "tensor.pad" }
        syntax { "$value attr-dict `:` type($value)" }
    }
    /// Concatenates `inputs` along dimension `dim`.
    ConcatOp = "tensor.concat" {
        properties { dim: I64Attr }
        operands { inputs: [RANKED_TENSOR] }
        results { result: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { Speculation: static_shape_speculatability }
        syntax { "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)" }
        patterns { linalg::fill::fold_concat_of_fills, canonicalize::refine_concat }
        hooks { verify: verify::concat, name_values: result_named("concat") }
    }

    /// Returns the size of dimension `index` of `source`.
    DimOp = "tensor.dim" {
        operands { source: TENSOR_WITH_DIMS, index: Type::INDEX }
        results { result: Type::INDEX }
        traits { NoMemoryEffect }
        interfaces { Speculation: dim_speculatability, ShapedOpKind::Dim }
        syntax { "attr-dict $source `,` $index `:` type($source)" }
        patterns { canonicalize::resolve_dim }
        hooks { fold: fold::dim, name_values: result_named("dim") }
    }
    /// Returns the rank of a tensor.
    RankOp = "tensor.rank" {
        operands { tensor: TENSOR }
        results { result: Type::INDEX }
        traits { Pure }
        syntax { "$tensor attr-dict `:` type($tensor)" }
        hooks { fold: fold_rank, name_values: result_named("rank") }
    }
    /// Extracts the element at `indices`: `%x = tensor.extract %t[%i, %j] : tensor<4x8xf32>`.
    ExtractOp = "tensor.extract" {
        operands { tensor: T, indices: [Type::INDEX] }
        results { result: ELEMENT_OF(T) }
        where { T: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { Speculation: speculation::check_element_access }
        syntax { "$tensor `[` $indices `]` attr-dict `:` type($tensor)" }
        patterns { linalg::fill::fold_extract_of_fill, canonicalize::forward_element }
        hooks { verify: verify::element_access, fold: fold::extract, name_values: result_named("extracted") }
    }
    /// Returns `dest` with the element at `indices` replaced by `scalar`.
    InsertOp = "tensor.insert" {
        operands { scalar: ELEMENT_OF(T), dest: T, indices: [Type::INDEX] }
        results { result: T }
        where { T: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { DestinationStyle: InitOperand(1), Speculation: speculation::check_element_access }
        syntax { "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)" }
        hooks { verify: verify::element_access, fold: fold::insert, name_values: result_named("inserted") }
    }

    family Sliced {
        operands { offsets: [Type::INDEX], sizes: [Type::INDEX], strides: [Type::INDEX] }
        properties {
            static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr,
        }
        traits { OperandSegments }
        directives { DYNAMIC_INDEX_LIST }
    }
    family Source { operands { source: RANKED_TENSOR } }
    family Destination { operands { dest: T } where { T: RANKED_TENSOR } }
    family Insertion: Source + Destination + Sliced {
        syntax {
            "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets) \
             custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) \
             attr-dict `:` type($source) `into` type($dest)"
        }
        patterns { slices::fold_constant_insert_operands, slices::absorb_casts_into_insert_slice }
        hooks { verify: verify::insertion }
    }
    /// Extracts the slice given by `offsets`, `sizes` and `strides`. A rank-reduced result drops unit dimensions.
    ///
    /// ```mlir
    /// %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
    /// ```
    ExtractSliceOp = "tensor.extract_slice": Source + Sliced {
        results { result: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces {
            ReifyShapes: |builder: &mut Builder<'_>, op, _| slices::result_sizes(builder, op),
            Speculation: speculation::check_extract_slice,
        }
        syntax {
            "$source `` custom<DynamicIndexList>($offsets, $static_offsets) \
             custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides) \
             attr-dict `:` type($source) `to` type($result)"
        }
        patterns { slices::fold_constant_extract_operands, slices::absorb_cast_into_extract_slice }
        hooks { verify: verify::extraction, fold: slices::fold_extraction, name_values: result_named("extracted_slice") }
    }
    /// Returns `dest` with the slice given by `offsets`, `sizes` and `strides` replaced by `source`.
    InsertSliceOp = "tensor.insert_slice": Insertion {
        results { result: T }
        traits { NoMemoryEffect }
        interfaces { DestinationStyle: InitOperand(1), FoldsOwnCasts, Speculation: speculation::check_insert_slice }
        patterns { linalg::fill::fold_insert_of_pad_into_fill }
        hooks { fold: slices::fold_insertion, name_values: result_named("inserted_slice") }
    }
    /// Inserts one iteration's slice into a `shared_outs` tensor of the enclosing `scf.forall`.
    ParallelInsertSliceOp = "tensor.parallel_insert_slice": Insertion { parents { "scf.forall.in_parallel" } }

    /// Gathers the slices of `source` at the coordinates in `indices`, which index `gather_dims`.
    GatherOp = "tensor.gather" {
        operands { source: RANKED_TENSOR, indices: INDICES }
        properties { gather_dims: DenseI64ArrayAttr, unique?: UnitAttr }
        results { result: RANKED_TENSOR }
        traits { NoMemoryEffect }
        syntax {
            "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict \
             `:` functional-type(operands, results)"
        }
        hooks { verify: verify::gather, fold: fold::resized_splat, name_values: result_named("gather") }
    }
    /// Scatters the slices of `source` into `dest` at the coordinates in `indices`, which must be unique.
    ScatterOp = "tensor.scatter" {
        operands { source: RANKED_TENSOR, dest: RANKED_TENSOR, indices: INDICES }
        properties { scatter_dims: DenseI64ArrayAttr, unique?: UnitAttr }
        results { result: RANKED_TENSOR }
        traits { NoMemoryEffect }
        syntax {
            "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? \
             attr-dict `:` functional-type(operands, results)"
        }
        hooks { verify: verify::scatter, name_values: result_named("scatter") }
    }

    /// Reshapes `source` to the sizes in the 1-D tensor `shape`, keeping the row-major order of its elements.
    ReshapeOp = "tensor.reshape" {
        operands { source: TENSOR, shape: SHAPE }
        results { result: TENSOR }
        traits { NoMemoryEffect }
        interfaces { Speculation: static_shape_speculatability }
        syntax { "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)" }
        hooks { verify: verify::reshape, fold: fold::reshape, name_values: result_named("reshape") }
    }
    family Regrouping {
        operands { src: RANKED_TENSOR }
        results { result: RANKED_TENSOR }
        properties { reassociation: ReassociationAttr }
        patterns { linalg::fill::fold_reshape_of_fill, reshape::compose_reshapes, canonicalize::fold_reshape_of_elements }
        hooks { verify: |ir, op| reshape::verify(ir, op).map(drop), fold: reshape::fold }
    }
    /// Expands each dimension into the group of dimensions that `reassociation` lists for it.
    ///
    /// ```mlir
    /// %m = tensor.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : tensor<?xf32> into tensor<?x8xf32>
    /// ```
    ExpandShapeOp = "tensor.expand_shape": Regrouping {
        operands { output_shape: [Type::INDEX] }
        properties { static_output_shape: DenseI64ArrayAttr }
        traits { NoMemoryEffect }
        interfaces { Speculation: static_shape_speculatability, ShapedOpKind::Expand }
        syntax {
            "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) \
             attr-dict `:` type($src) `into` type($result)"
        }
        directives { DYNAMIC_INDEX_LIST }
        patterns { canonicalize::absorb_cast_into_expand }
        hooks { name_values: result_named("expanded") }
    }
    /// Collapses each group of dimensions in `reassociation` into one dimension.
    CollapseShapeOp = "tensor.collapse_shape": Regrouping {
        interfaces { ShapedOpKind::Collapse }
        traits { Pure }
        syntax { "$src $reassociation attr-dict `:` type($src) `into` type($result)" }
        patterns { canonicalize::absorb_cast_into_collapse }
        hooks { name_values: result_named("collapsed") }
    }
}

impl EmptyOp {
    /// Makes a tensor of these sizes.
    pub fn with_sizes(builder: &mut Builder<'_>, sizes: &[Mixed], element: Type) -> Self {
        let (shape, values) = mixed::split(sizes);
        Self::create(builder, Type::tensor(builder, &shape, element), &values)
    }
}

impl ExtractSliceOp {
    /// Makes the `slice` of `source`, of type `ty`.
    pub fn from_slice(builder: &mut Builder<'_>, ty: Type, source: Value, slice: &Slice) -> Self {
        Self(slice.create(builder, Self::MODEL, Some(ty), &[source]))
    }
}

impl InsertSliceOp {
    /// Makes `dest` with `source` as its `slice`.
    pub fn from_slice(builder: &mut Builder<'_>, source: Value, dest: Value, slice: &Slice) -> Self {
        Self(slice.create(builder, Self::MODEL, Some(dest.ty(builder)), &[source, dest]))
    }
}
