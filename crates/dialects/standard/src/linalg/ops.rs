//! The structured ops whose bodies are written out or trivial, and the ops inside bodies.

use lamella_core::interfaces::{DestinationStyle, MemoryEffects, ParentDependent, Speculation};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{AffineMapArrayAttr, DenseI64ArrayAttr, I64Attr, StrAttr, array_of, to_array_of};
use lamella_core::model::types::{ANY, RANKED_TENSOR, SHAPED, TENSOR};
use lamella_core::{Type, define_ops, property_kinds, type_constraints};

use super::structured::{self, collect_effects, output_range, speculatability};
use super::{Body, Indexing, IteratorType, Structured, canonicalize, fill, syntax, verify};

type_constraints! {
    STORAGE = "a ranked tensor or memref", |cx, ty| ty.is_ranked_tensor(cx) || ty.is_ranked_memref(cx);
}

property_kinds! {
    pub IteratorTypeArrayAttr: Vec<IteratorType> = "an array of iterator types", AttributeForm::Full,
        array_of::<IteratorType, _>, to_array_of::<IteratorType>;
}

define_ops! {
    family Nest {
        traits { SingleBlock, RecursiveMemoryEffects }
        terminator { "linalg.yield" }
        interfaces { DestinationStyle: output_range, MemoryEffects: collect_effects, Speculation: speculatability }
        patterns { canonicalize::erase_if_empty, canonicalize::refine_shapes }
        hooks { verify_regions: structured::verify }
    }

    /// A loop nest whose `indexing_maps` select an element of each operand, and whose region computes on those scalars.
    ///
    /// ```mlir
    /// linalg.generic {indexing_maps = [#identity, #identity], iterator_types = ["parallel"]}
    ///     ins(%a : memref<?xf32>) outs(%b : memref<?xf32>) {
    /// ^bb0(%in: f32, %out: f32):
    ///   linalg.yield %in : f32
    /// }
    /// ```
    GenericOp = "linalg.generic": Nest {
        operands { inputs: [ANY], outputs: [SHAPED] }
        properties {
            indexing_maps: AffineMapArrayAttr, iterator_types: IteratorTypeArrayAttr,
            doc?: StrAttr, library_call?: StrAttr,
        }
        results { result_tensors: [RANKED_TENSOR] }
        regions { region }
        traits { OperandSegments }
        interfaces { Structured { indexing: Indexing::Pointwise, body: Body::Written } }
        patterns { canonicalize::erase_identity }
        hooks { parse: syntax::parse_generic, print: syntax::print_generic }
        hooks { fold: canonicalize::fold_memref_operand_casts, name_values: syntax::name_arguments("out", None) }
    }

    family Short: Nest { hooks { parse: syntax::parse_short, print: syntax::print_short } }
    /// Applies its region elementwise to inputs of one shape: `linalg.map { arith.addf } ins(...) outs(...)`.
    MapOp = "linalg.map": Short {
        operands { inputs: [STORAGE], init: STORAGE }
        results { result: [TENSOR] }
        regions { mapper: 1 }
        interfaces { Structured { indexing: Indexing::Pointwise, body: Body::Written } }
        hooks { verify: verify::map, name_values: syntax::name_arguments("init", Some("mapped")) }
    }
    /// Reduces `inputs` along `dimensions` with the combiner region, starting from `inits`.
    ReduceOp = "linalg.reduce": Short {
        operands { inputs: [STORAGE], inits: [STORAGE] }
        properties { dimensions: DenseI64ArrayAttr }
        results { result: [TENSOR] }
        regions { combiner: 1 }
        interfaces { Structured { indexing: Indexing::Reduced, body: Body::Written } }
        hooks { verify: verify::reduce, name_values: syntax::name_arguments("init", Some("reduced")) }
    }
    family Move: Short { operands { input: STORAGE, init: STORAGE } results { result: [TENSOR] } regions { region: 1 } }
    /// Transposes `input`: dimension `i` of the result is dimension `permutation[i]` of the input.
    TransposeOp = "linalg.transpose": Move {
        properties { permutation: DenseI64ArrayAttr }
        interfaces { Structured { indexing: Indexing::Permuted, body: Body::Copy } }
        patterns {
            canonicalize::erase_identity_transpose, fill::fold_copy_of_fill, canonicalize::merge_transposes,
            canonicalize::swap_transpose_with_broadcast,
        }
        hooks { verify: verify::transpose, name_values: syntax::name_first("transposed") }
    }
    /// Broadcasts `input` to the shape of `init`. `dimensions` lists the added dimensions.
    BroadcastOp = "linalg.broadcast": Move {
        properties { dimensions: DenseI64ArrayAttr }
        interfaces { Structured { indexing: Indexing::Broadcast, body: Body::Copy } }
        patterns { canonicalize::erase_identity, canonicalize::merge_broadcasts }
        hooks { verify: verify::broadcast, name_values: syntax::name_first("broadcasted") }
    }

    /// Terminates the region of a structured op, yielding an element of each output.
    YieldOp = "linalg.yield" {
        operands { values: [ANY] }
        traits { Pure, Terminator, ReturnLike }
        hooks { parse: syntax::parse_yield, print: syntax::print_yield, verify: verify::yield_op }
    }
    /// Returns the induction variable of loop `dim` of the enclosing structured op.
    IndexOp = "linalg.index" {
        properties { dim: I64Attr }
        results { result: Type::INDEX }
        traits { Pure }
        interfaces { ParentDependent }
        syntax { "$dim attr-dict `:` type($result)" }
        hooks { verify: verify::index, fold: canonicalize::fold_index }
    }
}
