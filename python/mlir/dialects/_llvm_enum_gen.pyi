# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `llvm` uses."""
import enum

__all__ = ['ICmpPredicate', 'FCmpPredicate', 'FastmathFlags', 'IntegerOverflowFlags', 'GEPNoWrapFlags', 'AtomicOrdering', 'AtomicBinOp', 'Linkage', 'Visibility', 'UnnamedAddr', 'Comdat', 'CConv', 'TailCallKind', 'AsmDialect', 'RoundingMode', 'FPExceptionBehavior', 'DIEmissionKind', 'DIFlags', 'DINameTableKind', 'DISubprogramFlags', 'FramePointerKind', 'ModFlagBehavior', 'ModRefInfo', 'ProfileSummaryFormatKind', 'UWTableKind']
class ICmpPredicate(enum.IntEnum):
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9
class FCmpPredicate(enum.IntEnum):
    _false = 0
    oeq = 1
    ogt = 2
    oge = 3
    olt = 4
    ole = 5
    one = 6
    ord = 7
    ueq = 8
    ugt = 9
    uge = 10
    ult = 11
    ule = 12
    une = 13
    uno = 14
    _true = 15
class FastmathFlags(enum.IntFlag):
    none = 0
    nnan = 1
    ninf = 2
    nsz = 4
    arcp = 8
    contract = 16
    afn = 32
    reassoc = 64
    fast = 127
class IntegerOverflowFlags(enum.IntFlag):
    none = 0
    nsw = 1
    nuw = 2
class GEPNoWrapFlags(enum.IntFlag):
    none = 0
    inboundsFlag = 1
    nusw = 2
    nuw = 4
    inbounds = 3
class AtomicOrdering(enum.IntEnum):
    not_atomic = 0
    unordered = 1
    monotonic = 2
    acquire = 4
    release = 5
    acq_rel = 6
    seq_cst = 7
class AtomicBinOp(enum.IntEnum):
    xchg = 0
    add = 1
    sub = 2
    _and = 3
    nand = 4
    _or = 5
    _xor = 6
    max = 7
    min = 8
    umax = 9
    umin = 10
    fadd = 11
    fsub = 12
    fmax = 13
    fmin = 14
    uinc_wrap = 15
    udec_wrap = 16
    usub_cond = 17
    usub_sat = 18
    fmaximum = 19
    fminimum = 20
class Linkage(enum.IntEnum):
    External = 0
    AvailableExternally = 1
    Linkonce = 2
    LinkonceODR = 3
    Weak = 4
    WeakODR = 5
    Appending = 6
    Internal = 7
    Private = 8
    ExternWeak = 9
    Common = 10
class Visibility(enum.IntEnum):
    Default = 0
    Hidden = 1
    Protected = 2
class UnnamedAddr(enum.IntEnum):
    None_ = 0
    Local = 1
    Global = 2
class Comdat(enum.IntEnum):
    Any = 0
    ExactMatch = 1
    Largest = 2
    NoDeduplicate = 3
    SameSize = 4
class CConv(enum.IntEnum):
    C = 0
    Fast = 8
    Cold = 9
    GHC = 10
    HiPE = 11
    AnyReg = 13
    PreserveMost = 14
    PreserveAll = 15
    Swift = 16
    CXX_FAST_TLS = 17
    Tail = 18
    CFGuard_Check = 19
    SwiftTail = 20
    X86_StdCall = 64
    X86_FastCall = 65
    ARM_APCS = 66
    ARM_AAPCS = 67
    ARM_AAPCS_VFP = 68
    MSP430_INTR = 69
    X86_ThisCall = 70
    PTX_Kernel = 71
    PTX_Device = 72
    SPIR_FUNC = 75
    SPIR_KERNEL = 76
    Intel_OCL_BI = 77
    X86_64_SysV = 78
    Win64 = 79
    X86_VectorCall = 80
    DUMMY_HHVM = 81
    DUMMY_HHVM_C = 82
    X86_INTR = 83
    AVR_INTR = 84
    AVR_BUILTIN = 86
    AMDGPU_VS = 87
    AMDGPU_GS = 88
    AMDGPU_CS = 90
    AMDGPU_KERNEL = 91
    X86_RegCall = 92
    AMDGPU_HS = 93
    MSP430_BUILTIN = 94
    AMDGPU_LS = 95
    AMDGPU_ES = 96
    AArch64_VectorCall = 97
    AArch64_SVE_VectorCall = 98
    WASM_EmscriptenInvoke = 99
    AMDGPU_Gfx = 100
    M68k_INTR = 101
class TailCallKind(enum.IntEnum):
    None_ = 0
    Tail = 1
    MustTail = 2
    NoTail = 3
class AsmDialect(enum.IntEnum):
    AD_ATT = 0
    AD_Intel = 1
class RoundingMode(enum.IntEnum):
    TowardZero = 0
    NearestTiesToEven = 1
    TowardPositive = 2
    TowardNegative = 3
    NearestTiesToAway = 4
    Dynamic = 7
    Invalid = 8
class FPExceptionBehavior(enum.IntEnum):
    Ignore = 0
    MayTrap = 1
    Strict = 2
class DIEmissionKind(enum.IntEnum):
    None_ = 0
    Full = 1
    LineTablesOnly = 2
    DebugDirectivesOnly = 3
class DIFlags(enum.IntFlag):
    Zero = 0
    Private = 1
    Protected = 2
    Public = 3
    Bit0 = 1
    Bit1 = 2
    FwdDecl = 4
    AppleBlock = 8
    ReservedBit4 = 16
    Virtual = 32
    Artificial = 64
    Explicit = 128
    Prototyped = 256
    ObjcClassComplete = 512
    ObjectPointer = 1024
    Vector = 2048
    StaticMember = 4096
    LValueReference = 8192
    RValueReference = 16384
    ExportSymbols = 32768
    SingleInheritance = 65536
    MultipleInheritance = 65536
    VirtualInheritance = 65536
    IntroducedVirtual = 262144
    BitField = 524288
    NoReturn = 1048576
    TypePassByValue = 4194304
    TypePassByReference = 8388608
    EnumClass = 16777216
    Thunk = 33554432
    NonTrivial = 67108864
    BigEndian = 134217728
    LittleEndian = 268435456
    AllCallsDescribed = 536870912
class DINameTableKind(enum.IntEnum):
    Default = 0
    GNU = 1
    None_ = 2
    Apple = 3
class DISubprogramFlags(enum.IntFlag):
    Virtual = 1
    PureVirtual = 2
    LocalToUnit = 4
    Definition = 8
    Optimized = 16
    Pure = 32
    Elemental = 64
    Recursive = 128
    MainSubprogram = 256
    Deleted = 512
    ObjCDirect = 2048
class FramePointerKind(enum.IntEnum):
    None_ = 0
    NonLeaf = 1
    All = 2
    Reserved = 3
    NonLeafNoReserve = 4
class ModFlagBehavior(enum.IntEnum):
    Error = 1
    Warning = 2
    Require = 3
    Override = 4
    Append = 5
    AppendUnique = 6
    Max = 7
    Min = 8
class ModRefInfo(enum.IntEnum):
    NoModRef = 0
    Ref = 1
    Mod = 2
    ModRef = 3
class ProfileSummaryFormatKind(enum.IntEnum):
    SampleProfile = 0
    InstrProf = 1
    CSInstrProf = 2
class UWTableKind(enum.IntEnum):
    None_ = 0
    Sync = 1
    Async = 2
