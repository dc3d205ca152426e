//! The conversions that state their rounding mode and how they treat floating-point exceptions.

use lamella_core::define_ops;

use super::types::{FLOATS, INTEGERS};
use super::verify::values::{verify_narrowing, verify_same_shape, verify_widening};
use super::{FPExceptionBehavior, RoundingMode};

define_ops! {
    family FromFloat { operands { arg_0: FLOATS } }
    family FromInteger {
        operands { arg_0: INTEGERS }
        hooks { verify: verify_same_shape }
    }
    family Rounding {
        properties { roundingmode: RoundingMode, fpExceptionBehavior: FPExceptionBehavior }
        results { res: FLOATS }
        syntax { "$arg_0 $roundingmode $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)" }
    }

    /// Rounds a float to a narrower one.
    ConstrainedFPTruncIntr = "llvm.intr.experimental.constrained.fptrunc": FromFloat + Rounding {
        hooks { verify: verify_narrowing }
    }
    /// Converts a signed integer to a float.
    ConstrainedSIToFP = "llvm.intr.experimental.constrained.sitofp": FromInteger + Rounding {}
    /// Converts an unsigned integer to a float.
    ConstrainedUIToFP = "llvm.intr.experimental.constrained.uitofp": FromInteger + Rounding {}
    /// Widens a float.
    ConstrainedFPExtIntr = "llvm.intr.experimental.constrained.fpext": FromFloat {
        properties { fpExceptionBehavior: FPExceptionBehavior }
        results { res: FLOATS }
        syntax { "$arg_0 $fpExceptionBehavior attr-dict `:` type($arg_0) `to` type($res)" }
        hooks { verify: verify_widening }
    }
}
