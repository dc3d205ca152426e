//! The ops that can be written, in groups that have the same syntax in LLVM IR.

use lamella_llvm::{self as llvm, op_enum};

op_enum! {
    /// The ops of a module, other than functions.
    pub enum Declaration {
        Global(llvm::GlobalOp),
        ConstructorList = llvm::GlobalCtorsOp | llvm::GlobalDtorsOp,
        Alias(llvm::AliasOp),
        IndirectFunction(llvm::IFuncOp),
        Comdat = llvm::ComdatOp,
        LinkerOptions = llvm::LinkerOptionsOp,
        ModuleFlags(llvm::ModuleFlagsOp),
    }
}

op_enum! {
    /// The ops that are written in place of each use of their result.
    pub enum InlineConstant {
        Literal(llvm::ConstantOp),
        AddressOf(llvm::AddressOfOp),
        LocalEquivalent(llvm::DSOLocalEquivalentOp),
        Zero = llvm::ZeroOp,
        Undef = llvm::UndefOp,
        Poison = llvm::PoisonOp,
        NoneToken = llvm::NoneTokenOp,
    }
}

op_enum! {
    /// The instructions that LLVM also has as constant expressions.
    pub enum ConstantExpression {
        Cast = llvm::PtrToIntOp | llvm::IntToPtrOp | llvm::BitcastOp | llvm::AddrSpaceCastOp | llvm::TruncOp,
        GetElementPointer(llvm::GEPOp),
    }
}

op_enum! {
    /// The ops that become an instruction other than `call`.
    pub enum Instruction {
        AggregateAccess = llvm::ExtractValueOp | llvm::InsertValueOp,
        GetElementPointer = llvm::GEPOp,
        Load = llvm::LoadOp,
        Store = llvm::StoreOp,
        Branch = llvm::BrOp,
        ConditionalBranch = llvm::CondBrOp,
        IntegerComparison(llvm::ICmpOp),
        FloatComparison(llvm::FCmpOp),
        Binary = llvm::AddOp | llvm::SubOp | llvm::MulOp | llvm::FAddOp | llvm::FSubOp | llvm::FMulOp | llvm::FDivOp
            | llvm::FRemOp | llvm::UDivOp | llvm::SDivOp | llvm::URemOp | llvm::SRemOp | llvm::AndOp | llvm::OrOp
            | llvm::XOrOp | llvm::ShlOp | llvm::LShrOp | llvm::AShrOp,
        Cast = llvm::SExtOp | llvm::ZExtOp | llvm::TruncOp | llvm::FPExtOp | llvm::FPTruncOp | llvm::SIToFPOp
            | llvm::UIToFPOp | llvm::FPToSIOp | llvm::FPToUIOp | llvm::PtrToIntOp | llvm::IntToPtrOp | llvm::BitcastOp,
        AddressSpaceCast = llvm::AddrSpaceCastOp,
        /// The mnemonic is followed by each operand with its type.
        TypedOperands = llvm::FNegOp | llvm::SelectOp | llvm::FreezeOp | llvm::ExtractElementOp
            | llvm::InsertElementOp | llvm::UnreachableOp,
        Return = llvm::ReturnOp,
        Switch = llvm::SwitchOp,
        Shuffle = llvm::ShuffleVectorOp,
        Alloca = llvm::AllocaOp,
        ReadModifyWrite(llvm::AtomicRMWOp),
        CompareExchange = llvm::AtomicCmpXchgOp,
        Fence = llvm::FenceOp,
        VaArg = llvm::VaArgOp,
        Copy = llvm::SSACopyOp,
    }
}

op_enum! {
    /// The calls, and the intrinsics that are exceptions to the rule that `llvm.intr.x` calls `@llvm.x`.
    pub enum CallLike {
        Function(llvm::CallOp),
        InlineAssembly(llvm::InlineAsmOp),
        NamedIntrinsic(llvm::CallIntrinsicOp),
        VaStart = llvm::VaStartOp,
        VaEnd = llvm::VaEndOp,
        VaCopy = llvm::VaCopyOp,
        /// These are left out.
        Hint = llvm::DbgDeclareOp | llvm::DbgValueOp | llvm::DbgLabelOp | llvm::NoAliasScopeDeclOp,
    }
}

/// LLVM's variadic intrinsics, each with the number of parameters before `...`.
const VARIADIC_INTRINSICS: &[(&str, usize)] = &[
    ("llvm.amdgcn.call.whole.wave", 1),
    ("llvm.amdgcn.cs.chain", 5),
    ("llvm.coro.end.async", 2),
    ("llvm.coro.end.results", 0),
    ("llvm.coro.suspend.async", 3),
    ("llvm.coro.suspend.retcon", 0),
    ("llvm.experimental.deoptimize", 0),
    ("llvm.experimental.gc.statepoint", 5),
    ("llvm.experimental.guard", 1),
    ("llvm.experimental.patchpoint", 4),
    ("llvm.experimental.stackmap", 2),
    ("llvm.fake.use", 0),
    ("llvm.icall.branch.funnel", 0),
    ("llvm.localescape", 0),
];

/// The number of parameters before `...`, if the intrinsic `name` is variadic. `name` may end in overload suffixes.
pub fn count_fixed_parameters(name: &[u8]) -> Option<usize> {
    VARIADIC_INTRINSICS
        .iter()
        .find_map(|&(prefix, count)| matches!(name.strip_prefix(prefix.as_bytes())?, [] | [b'.', ..]).then_some(count))
}
