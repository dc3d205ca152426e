//! Which implementation of [`InferIntRange`] each op has.

use lamella_analysis::int_range::Rounding::{Ceil, Floor, Truncate};
use lamella_analysis::int_range::Sign::{Signed, Unsigned};
use lamella_analysis::int_range::{InferIntRange, IntRange};
use lamella_core::implementations;
use lamella_core::model::Extension;

use super::loops::{AffineReduction, infer_affine_induction_variable, infer_induction_variable};
use super::scalar::{AnyIndexWidth, Binary, Overflowing, Resize, infer_comparison, infer_select, infer_truncation};
use super::shaped::{ElementsOf, infer_dimension_size, infer_step};

/// The table. In the first part, an `arith` op and an `index` op share each implementation.
macro_rules! extensions {
    (
        scalar { $($arith:literal, $index:literal => $shared:expr;)* }
        other { $($target:literal => $implementation:expr;)* }
    ) => {
        &[
            $(Extension { target: $arith, interfaces: implementations![InferIntRange: $shared] },)*
            $(Extension { target: $index, interfaces: implementations![InferIntRange: AnyIndexWidth($shared)] },)*
            $(Extension { target: $target, interfaces: implementations![InferIntRange: $implementation] },)*
        ]
    };
}

pub static EXTENSIONS: &[Extension] = extensions! {
    scalar {
        "arith.addi", "index.add" => Overflowing(IntRange::add);
        "arith.subi", "index.sub" => Overflowing(IntRange::sub);
        "arith.muli", "index.mul" => Overflowing(IntRange::mul);
        "arith.shli", "index.shl" => Overflowing(IntRange::shl);
        "arith.shrsi", "index.shrs" => Binary(|lhs, rhs| lhs.shr(rhs, Signed));
        "arith.shrui", "index.shru" => Binary(|lhs, rhs| lhs.shr(rhs, Unsigned));
        "arith.divsi", "index.divs" => Binary(|lhs, rhs| lhs.div(rhs, Signed, Truncate));
        "arith.divui", "index.divu" => Binary(|lhs, rhs| lhs.div(rhs, Unsigned, Truncate));
        "arith.ceildivsi", "index.ceildivs" => Binary(|lhs, rhs| lhs.div(rhs, Signed, Ceil));
        "arith.ceildivui", "index.ceildivu" => Binary(|lhs, rhs| lhs.div(rhs, Unsigned, Ceil));
        "arith.floordivsi", "index.floordivs" => Binary(|lhs, rhs| lhs.div(rhs, Signed, Floor));
        "arith.remsi", "index.rems" => Binary(|lhs, rhs| lhs.rem(rhs, Signed));
        "arith.remui", "index.remu" => Binary(|lhs, rhs| lhs.rem(rhs, Unsigned));
        "arith.minsi", "index.mins" => Binary(|lhs, rhs| lhs.min(rhs, Signed));
        "arith.minui", "index.minu" => Binary(|lhs, rhs| lhs.min(rhs, Unsigned));
        "arith.maxsi", "index.maxs" => Binary(|lhs, rhs| lhs.max(rhs, Signed));
        "arith.maxui", "index.maxu" => Binary(|lhs, rhs| lhs.max(rhs, Unsigned));
        "arith.andi", "index.and" => Binary(IntRange::and);
        "arith.ori", "index.or" => Binary(IntRange::or);
        "arith.xori", "index.xor" => Binary(IntRange::xor);
        "arith.index_cast", "index.casts" => Resize(Signed);
        "arith.index_castui", "index.castu" => Resize(Unsigned);
        "arith.cmpi", "index.cmp" => infer_comparison;
    }
    other {
        "arith.extsi" => Resize(Signed);
        "arith.extui" => Resize(Unsigned);
        "arith.trunci" => infer_truncation;
        "arith.select" => infer_select;
        "scf.for" => infer_induction_variable;
        "scf.forall" => infer_induction_variable;
        "scf.parallel" => infer_induction_variable;
        "affine.for" => infer_affine_induction_variable;
        "affine.apply" => AffineReduction(IntRange::min);
        "affine.min" => AffineReduction(IntRange::min);
        "affine.max" => AffineReduction(IntRange::max);
        "memref.dim" => infer_dimension_size;
        "tensor.dim" => infer_dimension_size;
        "vector.broadcast" => ElementsOf(1);
        "vector.shape_cast" => ElementsOf(1);
        "vector.transpose" => ElementsOf(1);
        "vector.extract" => ElementsOf(1);
        "vector.extract_strided_slice" => ElementsOf(1);
        "vector.to_elements" => ElementsOf(1);
        "vector.deinterleave" => ElementsOf(1);
        "vector.insert" => ElementsOf(2);
        "vector.insert_strided_slice" => ElementsOf(2);
        "vector.interleave" => ElementsOf(2);
        "vector.shuffle" => ElementsOf(2);
        "vector.from_elements" => ElementsOf(usize::MAX);
        "vector.step" => infer_step;
    }
};
