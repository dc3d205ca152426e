//! The ops that are not structured: `pack`, `unpack`, `softmax`, and the steps of a Winograd convolution.

use lamella_core::interfaces::{DestinationStyle, InitOperand, MemoryEffects, Speculation};
use lamella_core::model::PropertyKind;
use lamella_core::model::properties::{DenseI64ArrayAttr, I64Attr};
use lamella_core::model::types::{ANY, RANKED_TENSOR, SHAPED};
use lamella_core::types::shapes_are_compatible;
use lamella_core::{DYNAMIC, Ir, Op, Result, Type, define_ops, ensure, type_constraints};

use super::structured::{collect_effects, output_range};
use super::{WinogradConv2DFmr, canonicalize, fill, relayout, relayout_patterns};
use crate::common::casts::FoldsOwnCasts;
use crate::common::index_list::DYNAMIC_INDEX_LIST;
use crate::common::mixed::format_shape;
use crate::common::shapes::{result_named, static_shape_speculatability, verify_same_elements};

type_constraints! {
    RANK_4 = "a tensor of rank 4", |cx, ty| ty.is_tensor(cx) && ty.rank(cx) == Some(4);
    RANK_6 = "a tensor of rank 6", |cx, ty| ty.is_tensor(cx) && ty.rank(cx) == Some(6);
}

define_ops! {
    family Tiling {
        operands { source: RANKED_TENSOR, dest: T }
        results { result: T }
        where { T: RANKED_TENSOR }
        traits { NoMemoryEffect }
        interfaces { DestinationStyle: InitOperand(1), FoldsOwnCasts, Speculation: static_shape_speculatability }
        directives { DYNAMIC_INDEX_LIST }
        patterns { relayout_patterns::absorb_casts_into_relayout, relayout_patterns::cancel_inverse_relayout }
        hooks { verify: relayout::verify, fold: relayout_patterns::fold_splat }
    }
    family Padded { operands { padding_value?: ANY } traits { OperandSegments } }
    family Tiles {
        properties { outer_dims_perm?: DenseI64ArrayAttr = "array<i64>", inner_dims_pos: DenseI64ArrayAttr }
        operands { inner_tiles: [Type::INDEX] }
        properties { static_inner_tiles: DenseI64ArrayAttr }
    }
    /// Tiles the dimensions `inner_dims_pos` by `inner_tiles`. The tiles become the innermost dimensions.
    ///
    /// ```mlir
    /// %tiled = linalg.pack %m inner_dims_pos = [0] inner_tiles = [8] into %empty : tensor<32xf32> -> tensor<4x8xf32>
    /// ```
    PackOp = "linalg.pack": Tiling + Padded + Tiles {
        syntax {
            "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? \
             (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` \
             custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict \
             `:` type($source) `->` type($dest)"
        }
        patterns {
            fill::fold_pack_of_fill, relayout_patterns::remove_unused_padding_value,
            relayout_patterns::infer_untiled_sizes,
        }
        hooks { name_values: result_named("pack") }
    }
    /// The inverse of `linalg.pack`. It drops the padding of the last tiles.
    UnPackOp = "linalg.unpack": Tiling + Tiles {
        syntax {
            "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` \
             custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict \
             `:` type($source) `->` type($dest)"
        }
        patterns {
            relayout_patterns::bypass_overwritten_dest, relayout_patterns::absorb_slice_into_unpack,
            relayout_patterns::infer_untiled_sizes,
        }
        hooks { name_values: result_named("unpack") }
    }

    /// Computes the softmax of `input` along `dimension`.
    SoftmaxOp = "linalg.softmax" {
        operands { input: SHAPED, output: SHAPED }
        properties { dimension: I64Attr }
        results { result: [RANKED_TENSOR] }
        interfaces { DestinationStyle: output_range, MemoryEffects: collect_effects }
        syntax {
            "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` \
             `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?"
        }
        hooks { verify: verify_softmax, fold: canonicalize::fold_memref_operand_casts }
    }

    family Winograd {
        properties { fmr: WinogradConv2DFmr }
        interfaces { DestinationStyle: output_range }
        traits { SameOperandsAndResultElementType }
        hooks { verify: verify_winograd }
    }
    family Filter { operands { filter: RANK_4, output: RANK_4 } results { result: RANK_4 } }
    family Input { operands { input: RANK_4, output: RANK_6 } results { result: RANK_6 } }
    family Output { operands { value: RANK_6, output: RANK_4 } results { result: RANK_4 } }
    /// Transforms the filter of a Winograd convolution.
    WinogradFilterTransformOp = "linalg.winograd_filter_transform": Filter + Winograd {
        syntax {
            "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)` \
             `outs` `(` $output `:` type($output) `)` `->` type($result)"
        }
    }
    /// Transforms the tiles of the input of a Winograd convolution.
    WinogradInputTransformOp = "linalg.winograd_input_transform": Input + Winograd {
        syntax {
            "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` \
             `outs` `(` $output `:` type($output) `)` `->` type($result)"
        }
    }
    /// Transforms the tiles of a Winograd convolution back into its output.
    WinogradOutputTransformOp = "linalg.winograd_output_transform": Output + Winograd {
        syntax {
            "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)` \
             `outs` `(` $output `:` type($output) `)` `->` type($result)"
        }
    }
}

fn verify_softmax(ir: &Ir, op: SoftmaxOp) -> Result {
    let input = op.input(ir).ty(ir);
    let output = op.output(ir).ty(ir);
    verify_same_elements(ir, op, input, output)?;
    ensure!(
        ir,
        op,
        input.has_compatible_shape(ir, output),
        "expects the input '{}' and the output '{}' to have compatible shapes",
        input.display(ir),
        output.display(ir)
    );
    let rank = input.dims(ir).len();
    let dimension = op.dimension(ir);
    ensure!(ir, op, (0..rank as i64).contains(&dimension), "dimension = {dimension} is out of range for rank {rank}");
    Ok(())
}

fn verify_winograd(ir: &Ir, op: Op) -> Result {
    let (m, r) = match op.property(ir, 0).and_then(|fmr| WinogradConv2DFmr::read(ir, fmr)) {
        Some(WinogradConv2DFmr::F23) => (2, 3),
        Some(WinogradConv2DFmr::F43) => (4, 3),
        _ => (2, 5),
    };
    let (from, to, tile) = (op.operand(ir, 0).ty(ir).dims(ir), op.operand(ir, 1).ty(ir).dims(ir), m + r - 1);
    // A side of size 1 is not transformed.
    let by_side = |side: i64, transformed: i64, plain: i64| {
        if side == DYNAMIC {
            DYNAMIC
        } else if side == 1 {
            plain
        } else {
            transformed
        }
    };
    let expected = if op.is::<WinogradFilterTransformOp>(ir) {
        ensure!(
            ir,
            op,
            from[1..3].iter().all(|side| [1, r].contains(side)) && from[1..3] != [1, 1],
            "expects a filter of height and width {r}x{r}, {r}x1 or 1x{r}, but got {}",
            format_shape(&from[1..3])
        );
        vec![by_side(from[1], tile, 1), by_side(from[2], tile, 1), from[3], from[0]]
    } else if op.is::<WinogradInputTransformOp>(ir) {
        let count = |side: usize| {
            if from[side + 1] == DYNAMIC {
                DYNAMIC
            } else {
                by_side(to[side], (from[side + 1] - (r - 1)) / m, from[side + 1])
            }
        };
        vec![by_side(to[0], tile, 1), by_side(to[1], tile, 1), count(0), count(1), from[0], from[3]]
    } else {
        ensure!(
            ir,
            op,
            from[..2].iter().all(|side| [1, tile, DYNAMIC].contains(side)),
            "expects an input tile height and width of {tile} or 1, but got {}",
            format_shape(&from[..2])
        );
        let size = |side: usize| {
            if from[side + 2] == DYNAMIC {
                DYNAMIC
            } else {
                by_side(from[side], from[side + 2].saturating_mul(m), from[side + 2])
            }
        };
        vec![from[4], size(0), size(1), from[5]]
    };
    ensure!(
        ir,
        op,
        shapes_are_compatible(&expected, to),
        "expects an output of shape {}, but got {}",
        format_shape(&expected),
        format_shape(to)
    );
    Ok(())
}
