//! The ops that a function may contain, in groups that are translated alike. Any other op is rejected.

use lamella_core::model::OpModel;
use lamella_core::{Ir, Op};
use lamella_llvm::{self as llvm, AtomicBinOp, op_enum};

op_enum! {
    /// The ops that neither compute with lanes, nor access memory, nor end a block.
    pub enum Structural {
        Constant(llvm::ConstantOp),
        ExtractValue(llvm::ExtractValueOp),
        InsertValue(llvm::InsertValueOp),
        Call(llvm::CallOp),
        AddressOf(llvm::AddressOfOp),
        Zero = llvm::UndefOp | llvm::PoisonOp | llvm::ZeroOp,
        /// The result is the first operand.
        Identity = llvm::FreezeOp | llvm::ExpectOp | llvm::AddrSpaceCastOp | llvm::LaunderInvariantGroupOp
            | llvm::StripInvariantGroupOp,
        /// These need no code.
        Hint = llvm::AssumeOp | llvm::LifetimeStartOp | llvm::LifetimeEndOp | llvm::Prefetch | llvm::DbgValueOp
            | llvm::DbgDeclareOp | llvm::DbgLabelOp | llvm::NoAliasScopeDeclOp,
        Trap = llvm::Trap | llvm::UBSanTrap,
    }
}

op_enum! {
    /// The ops that end a block.
    pub enum Terminator {
        Branch = llvm::BrOp,
        ConditionalBranch = llvm::CondBrOp,
        Return = llvm::ReturnOp,
        Switch = llvm::SwitchOp,
        Unreachable = llvm::UnreachableOp,
    }
}

op_enum! {
    /// The ops on addresses, memory and the stack.
    pub enum MemoryOp {
        GetElementPointer(llvm::GEPOp),
        Load = llvm::LoadOp,
        Store = llvm::StoreOp,
        Alloca(llvm::AllocaOp),
        StackSave = llvm::StackSaveOp,
        StackRestore = llvm::StackRestoreOp,
        Fence = llvm::FenceOp,
        Memcpy = llvm::MemcpyOp | llvm::MemcpyInlineOp,
        Memmove = llvm::MemmoveOp,
        Memset = llvm::MemsetOp | llvm::MemsetInlineOp,
        MaskedLoad = llvm::MaskedLoadOp | llvm::masked_gather | llvm::masked_expandload,
        MaskedStore = llvm::MaskedStoreOp | llvm::masked_scatter | llvm::masked_compressstore,
        CompareExchange = llvm::AtomicCmpXchgOp,
        ReadModifyWrite(llvm::AtomicRMWOp),
    }
}

op_enum! {
    /// The ops that compute a result from operands of another type.
    pub enum Computation {
        IntegerComparison(llvm::ICmpOp),
        FloatComparison(llvm::FCmpOp),
        SignedCast = llvm::SExtOp | llvm::SIToFPOp | llvm::FPToSIOp,
        OtherCast = llvm::ZExtOp | llvm::TruncOp | llvm::FPExtOp | llvm::FPTruncOp | llvm::UIToFPOp | llvm::FPToUIOp
            | llvm::PtrToIntOp | llvm::IntToPtrOp,
        Bitcast = llvm::BitcastOp,
        Shuffle(llvm::ShuffleVectorOp),
        LaneAccess = llvm::ExtractElementOp | llvm::InsertElementOp,
        WithExponent = llvm::PowIOp | llvm::LoadExpOp,
    }
}

op_enum! {
    /// The elementwise operations whose operands and result all have one type.
    #[derive(PartialEq, Eq)]
    pub enum Arithmetic {
        Add = llvm::AddOp,
        Sub = llvm::SubOp,
        Mul = llvm::MulOp,
        FAdd = llvm::FAddOp,
        FSub = llvm::FSubOp,
        FMul = llvm::FMulOp,
        FDiv = llvm::FDivOp,
        And = llvm::AndOp,
        Or = llvm::OrOp,
        Xor = llvm::XOrOp,
        Shl = llvm::ShlOp,
        LShr = llvm::LShrOp,
        AShr = llvm::AShrOp,
        UDiv = llvm::UDivOp,
        SDiv = llvm::SDivOp,
        URem = llvm::URemOp,
        SRem = llvm::SRemOp,
        Abs = llvm::AbsOp,
        SMax = llvm::SMaxOp,
        SMin = llvm::SMinOp,
        UMax = llvm::UMaxOp,
        UMin = llvm::UMinOp,
        Ctpop = llvm::CtPopOp,
        Ctlz = llvm::CountLeadingZerosOp,
        Cttz = llvm::CountTrailingZerosOp,
        BitReverse = llvm::BitReverseOp,
        ByteSwap = llvm::ByteSwapOp,
        Fshl = llvm::FshlOp,
        Fshr = llvm::FshrOp,
        SAddSat = llvm::SAddSat,
        SSubSat = llvm::SSubSat,
        UAddSat = llvm::UAddSat,
        USubSat = llvm::USubSat,
        FNeg = llvm::FNegOp,
        FAbs = llvm::FAbsOp,
        Sqrt = llvm::SqrtOp,
        Fma = llvm::FMAOp,
        FMulAdd = llvm::FMulAddOp,
        Ceil = llvm::FCeilOp,
        Floor = llvm::FFloorOp,
        FTrunc = llvm::FTruncOp,
        RoundEven = llvm::RoundEvenOp,
        Rint = llvm::RintOp | llvm::NearbyintOp,
        CopySign = llvm::CopySignOp,
        Maximum = llvm::MaximumOp,
        Minimum = llvm::MinimumOp,
        MaxNum = llvm::MaxNumOp,
        MinNum = llvm::MinNumOp,
        FRem = llvm::FRemOp,
        Round = llvm::RoundOp,
        Exp = llvm::ExpOp,
        Exp2 = llvm::Exp2Op,
        Exp10 = llvm::Exp10Op,
        Log = llvm::LogOp,
        Log2 = llvm::Log2Op,
        Log10 = llvm::Log10Op,
        Sin = llvm::SinOp,
        Cos = llvm::CosOp,
        Tan = llvm::TanOp,
        Asin = llvm::ASinOp,
        Acos = llvm::ACosOp,
        Atan = llvm::ATanOp,
        Atan2 = llvm::ATan2Op,
        Sinh = llvm::SinhOp,
        Cosh = llvm::CoshOp,
        Tanh = llvm::TanhOp,
        Pow = llvm::PowOp,
    }
}

impl Arithmetic {
    /// The function of the C library that computes this for `double`, if there is no instruction for it.
    pub fn library_function(self) -> Option<&'static str> {
        Some(match self {
            Self::FRem => "fmod",
            Self::Round => "round",
            Self::Exp => "exp",
            Self::Exp2 => "exp2",
            Self::Exp10 => "exp10",
            Self::Log => "log",
            Self::Log2 => "log2",
            Self::Log10 => "log10",
            Self::Sin => "sin",
            Self::Cos => "cos",
            Self::Tan => "tan",
            Self::Asin => "asin",
            Self::Acos => "acos",
            Self::Atan => "atan",
            Self::Atan2 => "atan2",
            Self::Sinh => "sinh",
            Self::Cosh => "cosh",
            Self::Tanh => "tanh",
            Self::Pow => "pow",
            _ => return None,
        })
    }

    /// The operation that combines two lanes, if `op` is a vector reduction.
    pub fn from_reduction(ir: &Ir, op: Op) -> Option<Self> {
        static REDUCTIONS: &[(&OpModel, Arithmetic)] = &[
            (llvm::vector_reduce_add::MODEL, Arithmetic::Add),
            (llvm::vector_reduce_mul::MODEL, Arithmetic::Mul),
            (llvm::vector_reduce_and::MODEL, Arithmetic::And),
            (llvm::vector_reduce_or::MODEL, Arithmetic::Or),
            (llvm::vector_reduce_xor::MODEL, Arithmetic::Xor),
            (llvm::vector_reduce_smax::MODEL, Arithmetic::SMax),
            (llvm::vector_reduce_smin::MODEL, Arithmetic::SMin),
            (llvm::vector_reduce_umax::MODEL, Arithmetic::UMax),
            (llvm::vector_reduce_umin::MODEL, Arithmetic::UMin),
            (llvm::vector_reduce_fadd::MODEL, Arithmetic::FAdd),
            (llvm::vector_reduce_fmul::MODEL, Arithmetic::FMul),
            (llvm::vector_reduce_fmax::MODEL, Arithmetic::MaxNum),
            (llvm::vector_reduce_fmin::MODEL, Arithmetic::MinNum),
            (llvm::vector_reduce_fmaximum::MODEL, Arithmetic::Maximum),
            (llvm::vector_reduce_fminimum::MODEL, Arithmetic::Minimum),
        ];
        find_entry(REDUCTIONS, op.model(ir))
    }

    /// The operation that combines the stored value with the operand of an `llvm.atomicrmw`, if there is one.
    pub fn from_atomic_update(kind: AtomicBinOp) -> Option<Self> {
        use AtomicBinOp as Kind;
        Some(match kind {
            Kind::Add => Self::Add,
            Kind::Sub => Self::Sub,
            Kind::And => Self::And,
            Kind::Or => Self::Or,
            Kind::Xor => Self::Xor,
            Kind::Max => Self::SMax,
            Kind::Min => Self::SMin,
            Kind::UMax => Self::UMax,
            Kind::UMin => Self::UMin,
            Kind::USubSat => Self::USubSat,
            Kind::FAdd => Self::FAdd,
            Kind::FSub => Self::FSub,
            Kind::FMax => Self::MaxNum,
            Kind::FMin => Self::MinNum,
            Kind::FMaximum => Self::Maximum,
            Kind::FMinimum => Self::Minimum,
            Kind::Xchg | Kind::Nand | Kind::UIncWrap | Kind::UDecWrap | Kind::USubCond => return None,
        })
    }
}

/// An integer operation that also reports whether it overflows.
#[derive(Clone, Copy)]
pub struct CheckedArithmetic {
    pub operation: Arithmetic,
    pub is_signed: bool,
}

impl CheckedArithmetic {
    /// What `op` computes, if it is one of the `with.overflow` intrinsics.
    pub fn classify(ir: &Ir, op: Op) -> Option<Self> {
        static INTRINSICS: &[(&OpModel, (Arithmetic, bool))] = &[
            (llvm::SAddWithOverflowOp::MODEL, (Arithmetic::Add, true)),
            (llvm::SSubWithOverflowOp::MODEL, (Arithmetic::Sub, true)),
            (llvm::SMulWithOverflowOp::MODEL, (Arithmetic::Mul, true)),
            (llvm::UAddWithOverflowOp::MODEL, (Arithmetic::Add, false)),
            (llvm::USubWithOverflowOp::MODEL, (Arithmetic::Sub, false)),
            (llvm::UMulWithOverflowOp::MODEL, (Arithmetic::Mul, false)),
        ];
        find_entry(INTRINSICS, op.model(ir)).map(|(operation, is_signed)| Self { operation, is_signed })
    }
}

fn find_entry<T: Copy>(table: &[(&OpModel, T)], model: &OpModel) -> Option<T> {
    table.iter().find(|entry| std::ptr::eq(entry.0, model)).map(|entry| entry.1)
}
