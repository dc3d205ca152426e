//! Predicates, orderings, linkages and conventions.

use lamella_core::model::EnumModel;
use lamella_core::{Type, define_enum};

pub(crate) static ALL: &[&EnumModel] = &[
    ICmpPredicate::MODEL,
    FCmpPredicate::MODEL,
    FastmathFlags::MODEL,
    IntegerOverflowFlags::MODEL,
    GEPNoWrapFlags::MODEL,
    AtomicOrdering::MODEL,
    AtomicBinOp::MODEL,
    Linkage::MODEL,
    Visibility::MODEL,
    UnnamedAddr::MODEL,
    Comdat::MODEL,
    CConv::MODEL,
    TailCallKind::MODEL,
    AsmDialect::MODEL,
    RoundingMode::MODEL,
    FPExceptionBehavior::MODEL,
];

define_enum! {
    /// How two integers or pointers are compared.
    enum ICmpPredicate = "ICmpPredicate" in Type::I64 {
        Eq = 0 "eq", Ne = 1 "ne", Slt = 2 "slt", Sle = 3 "sle", Sgt = 4 "sgt", Sge = 5 "sge",
        Ult = 6 "ult", Ule = 7 "ule", Ugt = 8 "ugt", Uge = 9 "uge",
    }

    /// How two floats are compared.
    enum FCmpPredicate = "FCmpPredicate" in Type::I64 {
        False = 0 "_false", Oeq = 1 "oeq", Ogt = 2 "ogt", Oge = 3 "oge", Olt = 4 "olt", Ole = 5 "ole", One = 6 "one",
        Ord = 7 "ord", Ueq = 8 "ueq", Ugt = 9 "ugt", Uge = 10 "uge", Ult = 11 "ult", Ule = 12 "ule", Une = 13 "une",
        Uno = 14 "uno", True = 15 "_true",
    }

    /// The liberties that may be taken with a float operation.
    flags(", ") FastmathFlags = "LLVM_FastmathFlagsAttr" in "llvm.fastmath" {
        NONE = 0 "none", NNAN = 1 "nnan", NINF = 2 "ninf", NSZ = 4 "nsz", ARCP = 8 "arcp", CONTRACT = 16 "contract",
        AFN = 32 "afn", REASSOC = 64 "reassoc", FAST = 127 "fast",
    }

    /// Promises that a result does not wrap.
    flags(", ") IntegerOverflowFlags = "LLVM_IntegerOverflowFlagsAttr" in "llvm.overflow" {
        NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw",
    }

    /// Promises that an address stays in its object, or does not wrap.
    flags("|") GEPNoWrapFlags = "GEPNoWrapFlags" in Type::I32 {
        NONE = 0 "none", INBOUNDS_FLAG = 1 "inbounds_flag" as inboundsFlag, NUSW = 2 "nusw", NUW = 4 "nuw",
        INBOUNDS = 3 "inbounds",
    }

    /// What an atomic access guarantees about other accesses.
    enum AtomicOrdering = "AtomicOrdering" in Type::I64 {
        NotAtomic = 0 "not_atomic", Unordered = 1 "unordered", Monotonic = 2 "monotonic", Acquire = 4 "acquire",
        Release = 5 "release", AcqRel = 6 "acq_rel", SeqCst = 7 "seq_cst",
    }

    /// How a new value is combined with the one in memory.
    enum AtomicBinOp = "AtomicBinOp" in Type::I64 {
        Xchg = 0 "xchg", Add = 1 "add", Sub = 2 "sub", And = 3 "_and", Nand = 4 "nand", Or = 5 "_or", Xor = 6 "_xor",
        Max = 7 "max", Min = 8 "min", UMax = 9 "umax", UMin = 10 "umin", FAdd = 11 "fadd", FSub = 12 "fsub",
        FMax = 13 "fmax", FMin = 14 "fmin", UIncWrap = 15 "uinc_wrap", UDecWrap = 16 "udec_wrap",
        USubCond = 17 "usub_cond", USubSat = 18 "usub_sat", FMaximum = 19 "fmaximum", FMinimum = 20 "fminimum",
    }

    /// How the linker treats a symbol.
    enum Linkage = "Linkage" in "llvm.linkage" {
        External = 0 "external" as External, AvailableExternally = 1 "available_externally" as AvailableExternally,
        Linkonce = 2 "linkonce" as Linkonce, LinkonceOdr = 3 "linkonce_odr" as LinkonceODR, Weak = 4 "weak" as Weak,
        WeakOdr = 5 "weak_odr" as WeakODR, Appending = 6 "appending" as Appending, Internal = 7 "internal" as Internal,
        Private = 8 "private" as Private, ExternWeak = 9 "extern_weak" as ExternWeak, Common = 10 "common" as Common,
    }

    /// Who outside a library sees a symbol.
    enum Visibility = "Visibility" in Type::I64 {
        Default = 0 "default" as Default, Hidden = 1 "hidden" as Hidden, Protected = 2 "protected" as Protected,
    }

    /// Where the address of a symbol does not matter.
    enum UnnamedAddr = "UnnamedAddr" in Type::I64 {
        None = 0 "named_addr" as None_, Local = 1 "local_unnamed_addr" as Local, Global = 2 "unnamed_addr" as Global,
    }

    /// Which of several definitions the linker keeps.
    enum Comdat = "Comdat" in Type::I64 {
        Any = 0 "any" as Any, ExactMatch = 1 "exactmatch" as ExactMatch, Largest = 2 "largest" as Largest,
        NoDeduplicate = 3 "nodeduplicate" as NoDeduplicate, SameSize = 4 "samesize" as SameSize,
    }

    /// A calling convention.
    enum CConv = "CConv" in "llvm.cconv" {
        C = 0 "ccc" as C, Fast = 8 "fastcc" as Fast, Cold = 9 "coldcc" as Cold, Ghc = 10 "cc_10" as GHC,
        HiPe = 11 "cc_11" as HiPE, AnyReg = 13 "anyregcc" as AnyReg,
        PreserveMost = 14 "preserve_mostcc" as PreserveMost, PreserveAll = 15 "preserve_allcc" as PreserveAll,
        Swift = 16 "swiftcc" as Swift, CxxFastTls = 17 "cxx_fast_tlscc" as CXX_FAST_TLS, Tail = 18 "tailcc" as Tail,
        CfGuardCheck = 19 "cfguard_checkcc" as CFGuard_Check, SwiftTail = 20 "swifttailcc" as SwiftTail,
        X86StdCall = 64 "x86_stdcallcc" as X86_StdCall, X86FastCall = 65 "x86_fastcallcc" as X86_FastCall,
        ArmApcs = 66 "arm_apcscc" as ARM_APCS, ArmAapcs = 67 "arm_aapcscc" as ARM_AAPCS,
        ArmAapcsVfp = 68 "arm_aapcs_vfpcc" as ARM_AAPCS_VFP, Msp430Interrupt = 69 "msp430_intrcc" as MSP430_INTR,
        X86ThisCall = 70 "x86_thiscallcc" as X86_ThisCall, PtxKernel = 71 "ptx_kernelcc" as PTX_Kernel,
        PtxDevice = 72 "ptx_devicecc" as PTX_Device, SpirFunc = 75 "spir_funccc" as SPIR_FUNC,
        SpirKernel = 76 "spir_kernelcc" as SPIR_KERNEL, IntelOpenCl = 77 "intel_ocl_bicc" as Intel_OCL_BI,
        SysV = 78 "x86_64_sysvcc" as X86_64_SysV, Win64 = 79 "win64cc" as Win64,
        X86VectorCall = 80 "x86_vectorcallcc" as X86_VectorCall, Hhvm = 81 "hhvmcc" as DUMMY_HHVM,
        HhvmC = 82 "hhvm_ccc" as DUMMY_HHVM_C, X86Interrupt = 83 "x86_intrcc" as X86_INTR,
        AvrInterrupt = 84 "avr_intrcc" as AVR_INTR, AvrBuiltin = 86 "avr_builtincc" as AVR_BUILTIN,
        AmdGpuVs = 87 "amdgpu_vscc" as AMDGPU_VS, AmdGpuGs = 88 "amdgpu_gscc" as AMDGPU_GS,
        AmdGpuCs = 90 "amdgpu_cscc" as AMDGPU_CS, AmdGpuKernel = 91 "amdgpu_kernelcc" as AMDGPU_KERNEL,
        X86RegCall = 92 "x86_regcallcc" as X86_RegCall, AmdGpuHs = 93 "amdgpu_hscc" as AMDGPU_HS,
        Msp430Builtin = 94 "msp430_builtincc" as MSP430_BUILTIN, AmdGpuLs = 95 "amdgpu_lscc" as AMDGPU_LS,
        AmdGpuEs = 96 "amdgpu_escc" as AMDGPU_ES, AArch64VectorCall = 97 "aarch64_vectorcallcc" as AArch64_VectorCall,
        AArch64SveVectorCall = 98 "aarch64_sve_vectorcallcc" as AArch64_SVE_VectorCall,
        WasmEmscriptenInvoke = 99 "wasm_emscripten_invokecc" as WASM_EmscriptenInvoke,
        AmdGpuGfx = 100 "amdgpu_gfxcc" as AMDGPU_Gfx, M68kInterrupt = 101 "m68k_intrcc" as M68k_INTR,
    }

    /// Whether a call may, must or must not reuse its caller's frame.
    enum TailCallKind = "TailCallKind" in "llvm.tailcallkind" {
        None = 0 "none" as None_, Tail = 1 "tail" as Tail, MustTail = 2 "musttail" as MustTail,
        NoTail = 3 "notail" as NoTail,
    }

    /// The rounding mode of a constrained intrinsic.
    enum RoundingMode = "RoundingModeAttr" in Type::I64 {
        TowardZero = 0 "towardzero" as TowardZero, NearestTiesToEven = 1 "tonearest" as NearestTiesToEven,
        TowardPositive = 2 "upward" as TowardPositive, TowardNegative = 3 "downward" as TowardNegative,
        NearestTiesToAway = 4 "tonearestaway" as NearestTiesToAway, Dynamic = 7 "dynamic" as Dynamic,
        Invalid = 8 "invalid" as Invalid,
    }

    /// How a constrained intrinsic treats floating-point exceptions.
    enum FPExceptionBehavior = "FPExceptionBehaviorAttr" in Type::I64 {
        Ignore = 0 "ignore" as Ignore, MayTrap = 1 "maytrap" as MayTrap, Strict = 2 "strict" as Strict,
    }

    /// The syntax of inline assembly.
    enum AsmDialect = "AsmATTOrIntel" in Type::I64 { Att = 0 "att" as AD_ATT, Intel = 1 "intel" as AD_Intel }
}
