//! Predicates, flags and modes.

use lamella_core::{Type, define_enum};

define_enum! {
    /// How two integers are compared. `s` is for signed and `u` for unsigned.
    enum CmpIPredicate = "Arith_CmpIPredicateAttr" in Type::I64 {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge",
        Ult = 6 "ult", Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }

    /// How two floats are compared. With a NaN, those that start with `o` fail and those that start with `u` hold.
    enum CmpFPredicate = "Arith_CmpFPredicateAttr" in Type::I64 {
        False = 0 "false" as AlwaysFalse, Oeq = 1 "oeq" as OEQ, Ogt = 2 "ogt" as OGT, Oge = 3 "oge" as OGE,
        Olt = 4 "olt" as OLT, Ole = 5 "ole" as OLE, One = 6 "one" as ONE, Ord = 7 "ord" as ORD,
        Ueq = 8 "ueq" as UEQ, Ugt = 9 "ugt" as UGT, Uge = 10 "uge" as UGE, Ult = 11 "ult" as ULT,
        Ule = 12 "ule" as ULE, Une = 13 "une" as UNE, Uno = 14 "uno" as UNO, True = 15 "true" as AlwaysTrue,
    }

    /// Asserts that a result has no signed (`nsw`) or unsigned (`nuw`) overflow. If it does, it is poison.
    flags(", ") IntegerOverflowFlags = "Arith_IntegerOverflowAttr" in "arith.overflow" {
        NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw",
    }

    /// The fast-math flags, which allow rewrites that IEEE 754 semantics forbid.
    flags(",") FastMathFlags = "Arith_FastMathAttr" in "arith.fastmath" {
        NONE = 0 "none", REASSOC = 1 "reassoc", NNAN = 2 "nnan", NINF = 4 "ninf", NSZ = 8 "nsz", ARCP = 16 "arcp",
        CONTRACT = 32 "contract", AFN = 64 "afn", FAST = 127 "fast",
    }

    /// The rounding mode for a value that the result type cannot represent.
    enum RoundingMode = "Arith_RoundingModeAttr" in Type::I32 {
        ToNearestEven = 0 "to_nearest_even", Downward = 1 "downward", Upward = 2 "upward",
        TowardZero = 3 "toward_zero", ToNearestAway = 4 "to_nearest_away",
    }

    /// The operation of an atomic read-modify-write or of a reduction.
    enum AtomicRMWKind = "AtomicRMWKindAttr" in Type::I64 {
        AddF = 0 "addf", AddI = 1 "addi", AndI = 2 "andi", Assign = 3 "assign", MaximumF = 4 "maximumf",
        MaxNumF = 5 "maxnumf", MaxS = 6 "maxs", MaxU = 7 "maxu", MinimumF = 8 "minimumf", MinNumF = 9 "minnumf",
        MinS = 10 "mins", MinU = 11 "minu", MulF = 12 "mulf", MulI = 13 "muli", OrI = 14 "ori", XOrI = 15 "xori",
    }
}
