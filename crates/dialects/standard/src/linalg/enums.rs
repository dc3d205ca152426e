//! The kinds of loop and of scalar function.

use lamella_core::{Type, define_enum};

define_enum! {
    /// Whether the iterations of a loop are independent, or combine into one value.
    enum IteratorType = "IteratorTypeEnum" in "linalg.iterator_type" { Parallel = 0 "parallel", Reduction = 1 "reduction" }

    /// How inputs are converted to the type of the output.
    enum TypeFn = "TypeFnAttr" in "linalg.type_fn" { Signed = 0 "cast_signed", Unsigned = 1 "cast_unsigned" }

    /// A function of one scalar.
    enum UnaryFn = "UnaryFnAttr" in "linalg.unary_fn" {
        Exp = 0 "exp", Log = 1 "log", Abs = 2 "abs", Ceil = 3 "ceil", Floor = 4 "floor", NegF = 5 "negf",
        Reciprocal = 6 "reciprocal", Round = 7 "round", Sqrt = 8 "sqrt", Rsqrt = 9 "rsqrt", Square = 10 "square",
        Tanh = 11 "tanh", Erf = 12 "erf",
    }

    /// A function of two scalars.
    enum BinaryFn = "BinaryFnAttr" in "linalg.binary_fn" {
        Add = 0 "add", Sub = 1 "sub", Mul = 2 "mul", Div = 3 "div", DivUnsigned = 4 "div_unsigned",
        MaxSigned = 5 "max_signed", MinSigned = 6 "min_signed", MaxUnsigned = 7 "max_unsigned",
        MinUnsigned = 8 "min_unsigned", PowF = 9 "powf",
    }

    /// A function of three scalars.
    enum TernaryFn = "TernaryFnAttr" in "linalg.ternary_fn" { Select = 0 "select" }

    /// Any of the functions of one, two or three scalars, in that order.
    enum ElementwiseKind = "ElementwiseKindAttr" in "linalg.elementwise_kind" {
        Exp = 0 "exp", Log = 1 "log", Abs = 2 "abs", Ceil = 3 "ceil", Floor = 4 "floor", NegF = 5 "negf",
        Reciprocal = 6 "reciprocal", Round = 7 "round", Sqrt = 8 "sqrt", Rsqrt = 9 "rsqrt", Square = 10 "square",
        Tanh = 11 "tanh", Erf = 12 "erf", Add = 13 "add", Sub = 14 "sub", Mul = 15 "mul", Div = 16 "div",
        DivUnsigned = 17 "div_unsigned", MaxSigned = 18 "max_signed", MinSigned = 19 "min_signed",
        MaxUnsigned = 20 "max_unsigned", MinUnsigned = 21 "min_unsigned", PowF = 22 "powf", Select = 23 "select",
    }

    /// The sizes of the output tile and of the filter in a Winograd convolution.
    enum WinogradConv2DFmr = "WinogradConv2DFmr" in Type::I32 { F23 = 0 "F_2_3", F43 = 1 "F_4_3", F25 = 2 "F_2_5" }
}

impl ElementwiseKind {
    /// How many scalars it takes.
    pub fn arity(self) -> usize {
        1 + usize::from(self.bits() >= Self::Add.bits()) + usize::from(self == Self::Select)
    }
}
