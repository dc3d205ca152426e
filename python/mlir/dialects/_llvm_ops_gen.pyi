# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `llvm`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir
from . import _llvm_enum_gen

__all__ = ['ConstantOp', 'UndefOp', 'mlir_undef', 'PoisonOp', 'mlir_poison', 'ZeroOp', 'mlir_zero', 'NoneTokenOp', 'mlir_none', 'AddOp', 'add', 'SubOp', 'sub', 'MulOp', 'mul', 'UDivOp', 'udiv', 'SDivOp', 'sdiv', 'URemOp', 'urem', 'SRemOp', 'srem', 'AndOp', 'and_', 'OrOp', 'or_', 'XOrOp', 'xor', 'ShlOp', 'shl', 'LShrOp', 'lshr', 'AShrOp', 'ashr', 'FAddOp', 'fadd', 'FSubOp', 'fsub', 'FMulOp', 'fmul', 'FDivOp', 'fdiv', 'FRemOp', 'frem', 'FNegOp', 'fneg', 'ICmpOp', 'icmp', 'FCmpOp', 'fcmp', 'SelectOp', 'select', 'FreezeOp', 'freeze', 'SExtOp', 'sext', 'ZExtOp', 'zext', 'TruncOp', 'trunc', 'FPExtOp', 'fpext', 'FPTruncOp', 'fptrunc', 'SIToFPOp', 'sitofp', 'UIToFPOp', 'uitofp', 'FPToSIOp', 'fptosi', 'FPToUIOp', 'fptoui', 'PtrToIntOp', 'ptrtoint', 'IntToPtrOp', 'inttoptr', 'AddrSpaceCastOp', 'addrspacecast', 'BitcastOp', 'bitcast', 'ExtractElementOp', 'extractelement', 'InsertElementOp', 'insertelement', 'ShuffleVectorOp', 'shufflevector', 'ExtractValueOp', 'extractvalue', 'InsertValueOp', 'insertvalue', 'BrOp', 'br', 'CondBrOp', 'cond_br', 'SwitchOp', 'switch', 'IndirectBrOp', 'indirectbr', 'BlockTagOp', 'blocktag', 'BlockAddressOp', 'blockaddress', 'UnreachableOp', 'unreachable', 'AllocaOp', 'alloca', 'GEPOp', 'getelementptr', 'LoadOp', 'load', 'StoreOp', 'store', 'AtomicRMWOp', 'atomicrmw', 'AtomicCmpXchgOp', 'cmpxchg', 'FenceOp', 'fence', 'VaArgOp', 'va_arg', 'LLVMFuncOp', 'func', 'ReturnOp', 'return_', 'CallOp', 'call', 'InvokeOp', 'invoke', 'CallIntrinsicOp', 'call_intrinsic', 'LandingpadOp', 'landingpad', 'ResumeOp', 'resume', 'InlineAsmOp', 'inline_asm', 'GlobalOp', 'mlir_global', 'AddressOfOp', 'mlir_addressof', 'DSOLocalEquivalentOp', 'dso_local_equivalent', 'GlobalCtorsOp', 'mlir_global_ctors', 'GlobalDtorsOp', 'mlir_global_dtors', 'ComdatOp', 'comdat', 'ComdatSelectorOp', 'comdat_selector', 'ModuleFlagsOp', 'module_flags', 'LinkerOptionsOp', 'linker_options', 'AliasOp', 'mlir_alias', 'IFuncOp', 'mlir_ifunc', 'FAbsOp', 'intr_fabs', 'SqrtOp', 'intr_sqrt', 'FCeilOp', 'intr_ceil', 'FFloorOp', 'intr_floor', 'FTruncOp', 'intr_trunc', 'RoundOp', 'intr_round', 'RoundEvenOp', 'intr_roundeven', 'RintOp', 'intr_rint', 'NearbyintOp', 'intr_nearbyint', 'ExpOp', 'intr_exp', 'Exp2Op', 'intr_exp2', 'Exp10Op', 'intr_exp10', 'LogOp', 'intr_log', 'Log2Op', 'intr_log2', 'Log10Op', 'intr_log10', 'SinOp', 'intr_sin', 'CosOp', 'intr_cos', 'TanOp', 'intr_tan', 'ASinOp', 'intr_asin', 'ACosOp', 'intr_acos', 'ATanOp', 'intr_atan', 'SinhOp', 'intr_sinh', 'CoshOp', 'intr_cosh', 'TanhOp', 'intr_tanh', 'ATan2Op', 'intr_atan2', 'PowOp', 'intr_pow', 'CopySignOp', 'intr_copysign', 'MaxNumOp', 'intr_maxnum', 'MinNumOp', 'intr_minnum', 'MaximumOp', 'intr_maximum', 'MinimumOp', 'intr_minimum', 'FMAOp', 'intr_fma', 'FMulAddOp', 'intr_fmuladd', 'PowIOp', 'intr_powi', 'LoadExpOp', 'intr_ldexp', 'LrintOp', 'intr_lrint', 'LlrintOp', 'intr_llrint', 'LroundOp', 'intr_lround', 'LlroundOp', 'intr_llround', 'SincosOp', 'intr_sincos', 'FractionExpOp', 'intr_frexp', 'IsFPClass', 'intr_is_fpclass', 'CtPopOp', 'intr_ctpop', 'BitReverseOp', 'intr_bitreverse', 'ByteSwapOp', 'intr_bswap', 'SMaxOp', 'intr_smax', 'SMinOp', 'intr_smin', 'UMaxOp', 'intr_umax', 'UMinOp', 'intr_umin', 'AbsOp', 'intr_abs', 'CountLeadingZerosOp', 'intr_ctlz', 'CountTrailingZerosOp', 'intr_cttz', 'FshlOp', 'intr_fshl', 'FshrOp', 'intr_fshr', 'SAddSat', 'intr_sadd_sat', 'SSubSat', 'intr_ssub_sat', 'SSHLSat', 'intr_sshl_sat', 'SAddWithOverflowOp', 'intr_sadd_with_overflow', 'SSubWithOverflowOp', 'intr_ssub_with_overflow', 'SMulWithOverflowOp', 'intr_smul_with_overflow', 'SCmpOp', 'intr_scmp', 'UAddSat', 'intr_uadd_sat', 'USubSat', 'intr_usub_sat', 'USHLSat', 'intr_ushl_sat', 'UAddWithOverflowOp', 'intr_uadd_with_overflow', 'USubWithOverflowOp', 'intr_usub_with_overflow', 'UMulWithOverflowOp', 'intr_umul_with_overflow', 'UCmpOp', 'intr_ucmp', 'vector_reduce_add', 'intr_vector_reduce_add', 'vector_reduce_mul', 'intr_vector_reduce_mul', 'vector_reduce_and', 'intr_vector_reduce_and', 'vector_reduce_or', 'intr_vector_reduce_or', 'vector_reduce_xor', 'intr_vector_reduce_xor', 'vector_reduce_smax', 'intr_vector_reduce_smax', 'vector_reduce_smin', 'intr_vector_reduce_smin', 'vector_reduce_umax', 'intr_vector_reduce_umax', 'vector_reduce_umin', 'intr_vector_reduce_umin', 'vector_reduce_fmax', 'intr_vector_reduce_fmax', 'vector_reduce_fmin', 'intr_vector_reduce_fmin', 'vector_reduce_fmaximum', 'intr_vector_reduce_fmaximum', 'vector_reduce_fminimum', 'intr_vector_reduce_fminimum', 'vector_reduce_fadd', 'intr_vector_reduce_fadd', 'vector_reduce_fmul', 'intr_vector_reduce_fmul', 'StepVectorOp', 'intr_stepvector', 'vscale', 'intr_vscale', 'GetActiveLaneMaskOp', 'intr_get_active_lane_mask', 'vector_extract', 'intr_vector_extract', 'vector_insert', 'intr_vector_insert', 'vector_interleave2', 'intr_vector_interleave2', 'vector_deinterleave2', 'intr_vector_deinterleave2', 'MaskedLoadOp', 'intr_masked_load', 'MaskedStoreOp', 'intr_masked_store', 'masked_gather', 'intr_masked_gather', 'masked_scatter', 'intr_masked_scatter', 'masked_expandload', 'intr_masked_expandload', 'masked_compressstore', 'intr_masked_compressstore', 'MemcpyOp', 'intr_memcpy', 'MemmoveOp', 'intr_memmove', 'MemcpyInlineOp', 'intr_memcpy_inline', 'MemsetOp', 'intr_memset', 'MemsetInlineOp', 'intr_memset_inline', 'Prefetch', 'intr_prefetch', 'LifetimeStartOp', 'intr_lifetime_start', 'LifetimeEndOp', 'intr_lifetime_end', 'StackRestoreOp', 'intr_stackrestore', 'StackSaveOp', 'intr_stacksave', 'InvariantStartOp', 'intr_invariant_start', 'InvariantEndOp', 'intr_invariant_end', 'LaunderInvariantGroupOp', 'intr_launder_invariant_group', 'StripInvariantGroupOp', 'intr_strip_invariant_group', 'PtrMaskOp', 'intr_ptrmask', 'ThreadlocalAddressOp', 'intr_threadlocal_address', 'VaStartOp', 'intr_vastart', 'VaEndOp', 'intr_vaend', 'VaCopyOp', 'intr_vacopy', 'EhTypeidForOp', 'intr_eh_typeid_for', 'Trap', 'intr_trap', 'DebugTrap', 'intr_debugtrap', 'ExpectOp', 'intr_expect', 'IsConstantOp', 'intr_is_constant', 'AssumeOp', 'intr_assume', 'DbgDeclareOp', 'intr_dbg_declare', 'DbgValueOp', 'intr_dbg_value', 'ExpectWithProbabilityOp', 'intr_expect_with_probability', 'SSACopyOp', 'intr_ssa_copy', 'UBSanTrap', 'intr_ubsantrap', 'Annotation', 'intr_annotation', 'PtrAnnotation', 'intr_ptr_annotation', 'VarAnnotation', 'intr_var_annotation', 'DbgLabelOp', 'intr_dbg_label', 'NoAliasScopeDeclOp', 'intr_experimental_noalias_scope_decl', 'MatrixColumnMajorLoadOp', 'intr_matrix_column_major_load', 'MatrixColumnMajorStoreOp', 'intr_matrix_column_major_store', 'MatrixMultiplyOp', 'intr_matrix_multiply', 'MatrixTransposeOp', 'intr_matrix_transpose', 'VPAddOp', 'intr_vp_add', 'VPSubOp', 'intr_vp_sub', 'VPMulOp', 'intr_vp_mul', 'VPSDivOp', 'intr_vp_sdiv', 'VPUDivOp', 'intr_vp_udiv', 'VPSRemOp', 'intr_vp_srem', 'VPURemOp', 'intr_vp_urem', 'VPAndOp', 'intr_vp_and', 'VPOrOp', 'intr_vp_or', 'VPXorOp', 'intr_vp_xor', 'VPShlOp', 'intr_vp_shl', 'VPAShrOp', 'intr_vp_ashr', 'VPLShrOp', 'intr_vp_lshr', 'VPSMaxOp', 'intr_vp_smax', 'VPSMinOp', 'intr_vp_smin', 'VPUMaxOp', 'intr_vp_umax', 'VPUMinOp', 'intr_vp_umin', 'VPFAddOp', 'intr_vp_fadd', 'VPFSubOp', 'intr_vp_fsub', 'VPFMulOp', 'intr_vp_fmul', 'VPFDivOp', 'intr_vp_fdiv', 'VPFRemOp', 'intr_vp_frem', 'VPReduceAddOp', 'intr_vp_reduce_add', 'VPReduceMulOp', 'intr_vp_reduce_mul', 'VPReduceAndOp', 'intr_vp_reduce_and', 'VPReduceOrOp', 'intr_vp_reduce_or', 'VPReduceXorOp', 'intr_vp_reduce_xor', 'VPReduceSMaxOp', 'intr_vp_reduce_smax', 'VPReduceSMinOp', 'intr_vp_reduce_smin', 'VPReduceUMaxOp', 'intr_vp_reduce_umax', 'VPReduceUMinOp', 'intr_vp_reduce_umin', 'VPReduceFAddOp', 'intr_vp_reduce_fadd', 'VPReduceFMulOp', 'intr_vp_reduce_fmul', 'VPReduceFMaxOp', 'intr_vp_reduce_fmax', 'VPReduceFMinOp', 'intr_vp_reduce_fmin', 'VPSExtOp', 'intr_vp_sext', 'VPZExtOp', 'intr_vp_zext', 'VPTruncOp', 'intr_vp_trunc', 'VPFPExtOp', 'intr_vp_fpext', 'VPFPTruncOp', 'intr_vp_fptrunc', 'VPSIToFPOp', 'intr_vp_sitofp', 'VPUIToFPOp', 'intr_vp_uitofp', 'VPFPToSIOp', 'intr_vp_fptosi', 'VPFPToUIOp', 'intr_vp_fptoui', 'VPPtrToIntOp', 'intr_vp_ptrtoint', 'VPIntToPtrOp', 'intr_vp_inttoptr', 'VPFNegOp', 'intr_vp_fneg', 'VPFmaOp', 'intr_vp_fma', 'VPFMulAddOp', 'intr_vp_fmuladd', 'VPSelectMinOp', 'intr_vp_select', 'VPMergeMinOp', 'intr_vp_merge', 'VPLoadOp', 'intr_vp_load', 'VPStoreOp', 'intr_vp_store', 'VPStridedLoadOp', 'intr_experimental_vp_strided_load', 'VPStridedStoreOp', 'intr_experimental_vp_strided_store', 'CoroIdOp', 'intr_coro_id', 'CoroBeginOp', 'intr_coro_begin', 'CoroSizeOp', 'intr_coro_size', 'CoroAlignOp', 'intr_coro_align', 'CoroSaveOp', 'intr_coro_save', 'CoroSuspendOp', 'intr_coro_suspend', 'CoroEndOp', 'intr_coro_end', 'CoroFreeOp', 'intr_coro_free', 'CoroResumeOp', 'intr_coro_resume', 'CoroPromiseOp', 'intr_coro_promise', 'ConstrainedFPTruncIntr', 'intr_experimental_constrained_fptrunc', 'ConstrainedSIToFP', 'intr_experimental_constrained_sitofp', 'ConstrainedUIToFP', 'intr_experimental_constrained_uitofp', 'ConstrainedFPExtIntr', 'intr_experimental_constrained_fpext', 'PointerType', 'ArrayType', 'FunctionType', 'TargetExtType', 'VoidType', 'TokenType', 'LabelType', 'MetadataType', 'PPCFP128Type', 'X86AMXType', 'AccessGroupAttr', 'AliasScopeDomainAttr', 'AliasScopeAttr', 'TBAARootAttr', 'TBAAMemberAttr', 'TBAATypeDescriptorAttr', 'TBAATagAttr', 'MMRATagAttr', 'DIExpressionElemAttr', 'DIExpressionAttr', 'DIFileAttr', 'DICompileUnitAttr', 'DISubprogramAttr', 'DILexicalBlockAttr', 'DILexicalBlockFileAttr', 'DINamespaceAttr', 'DIModuleAttr', 'DICommonBlockAttr', 'DIImportedEntityAttr', 'DIAnnotationAttr', 'DINullTypeAttr', 'DIBasicTypeAttr', 'DICompositeTypeAttr', 'DIDerivedTypeAttr', 'DIStringTypeAttr', 'DISubroutineTypeAttr', 'DISubrangeAttr', 'DIGenericSubrangeAttr', 'DILocalVariableAttr', 'DIGlobalVariableAttr', 'DIGlobalVariableExpressionAttr', 'DILabelAttr', 'MemoryEffectsAttr', 'VScaleRangeAttr', 'TargetFeaturesAttr', 'VecTypeHintAttr', 'WorkgroupAttributionAttr', 'LoopAnnotationAttr', 'LoopVectorizeAttr', 'LoopInterleaveAttr', 'LoopUnrollAttr', 'LoopUnrollAndJamAttr', 'LoopLICMAttr', 'LoopDistributeAttr', 'LoopPipelineAttr', 'LoopPeeledAttr', 'LoopUnswitchAttr', 'TargetAttr', 'DependentLibrariesAttr', 'ComdatAttr', 'ModuleFlagAttr', 'ModuleFlagCGProfileEntryAttr', 'ModuleFlagProfileSummaryDetailedAttr', 'ModuleFlagProfileSummaryAttr', 'ZeroAttr', 'UndefAttr', 'PoisonAttr', 'BlockTagAttr', 'BlockAddressAttr', 'DSOLocalEquivalentAttr', 'AddressSpaceAttr', 'DereferenceableAttr', 'ConstantRangeAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ConstantOp(_ir.OpView):
    """A number, vector, string or array: `%x = llvm.mlir.constant(1 : i32) : i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
    value: _Any
def mlir_constant(res: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A number, vector, string or array: `%x = llvm.mlir.constant(1 : i32) : i32`."""
class UndefOp(_ir.OpView):
    """Any value of a type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def mlir_undef(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Any value of a type."""
class PoisonOp(_ir.OpView):
    """A value that spoils whatever is computed from it."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def mlir_poison(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A value that spoils whatever is computed from it."""
class ZeroOp(_ir.OpView):
    """The value whose bits are all zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def mlir_zero(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The value whose bits are all zero."""
class NoneTokenOp(_ir.OpView):
    """The empty token."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def mlir_none(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The empty token."""
class AddOp(_ir.OpView):
    """Integer addition."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, overflowFlags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def add(lhs: _ir._Operand, rhs: _ir._Operand, overflow_flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer addition."""
class SubOp(_ir.OpView):
    """Integer subtraction."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, overflowFlags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def sub(lhs: _ir._Operand, rhs: _ir._Operand, overflow_flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer subtraction."""
class MulOp(_ir.OpView):
    """Integer multiplication."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, overflowFlags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def mul(lhs: _ir._Operand, rhs: _ir._Operand, overflow_flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer multiplication."""
class UDivOp(_ir.OpView):
    """Unsigned division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isExact: bool
def udiv(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned division."""
class SDivOp(_ir.OpView):
    """Signed division, toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isExact: bool
def sdiv(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed division, toward zero."""
class URemOp(_ir.OpView):
    """The remainder of unsigned division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def urem(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of unsigned division."""
class SRemOp(_ir.OpView):
    """The remainder of signed division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def srem(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of signed division."""
class AndOp(_ir.OpView):
    """Bitwise and."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def and_(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise and."""
class OrOp(_ir.OpView):
    """Bitwise or."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isDisjoint: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isDisjoint: bool
def or_(lhs: _ir._Operand, rhs: _ir._Operand, *, is_disjoint: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise or."""
class XOrOp(_ir.OpView):
    """Bitwise exclusive or."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def xor(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise exclusive or."""
class ShlOp(_ir.OpView):
    """Shifts left."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, overflowFlags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def shl(lhs: _ir._Operand, rhs: _ir._Operand, overflow_flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Shifts left."""
class LShrOp(_ir.OpView):
    """Shifts right, and fills with zeros."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isExact: bool
def lshr(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Shifts right, and fills with zeros."""
class AShrOp(_ir.OpView):
    """Shifts right, and fills with the sign."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isExact: bool
def ashr(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Shifts right, and fills with the sign."""
class FAddOp(_ir.OpView):
    """Float addition."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def fadd(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float addition."""
class FSubOp(_ir.OpView):
    """Float subtraction."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def fsub(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float subtraction."""
class FMulOp(_ir.OpView):
    """Float multiplication."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def fmul(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float multiplication."""
class FDivOp(_ir.OpView):
    """Float division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def fdiv(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float division."""
class FRemOp(_ir.OpView):
    """The remainder of float division, with the sign of `lhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def frem(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of float division, with the sign of `lhs`."""
class FNegOp(_ir.OpView):
    """Flips the sign of a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def fneg(operand: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Flips the sign of a float."""
class ICmpOp(_ir.OpView):
    """Compares integers or pointers: `%less = llvm.icmp \"slt\" %a, %b : i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    predicate: _Any
def icmp(predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Compares integers or pointers: `%less = llvm.icmp \"slt\" %a, %b : i32`."""
class FCmpOp(_ir.OpView):
    """Compares floats."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    predicate: _Any
    fastmathFlags: _Any
def fcmp(predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Compares floats."""
class SelectOp(_ir.OpView):
    """Chooses between two values, or between their lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, condition: _ir._Operand, trueValue: _ir._Operand, falseValue: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueValue(self) -> _ir.Value: ...
    @property
    def falseValue(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def select(condition: _ir._Operand, true_value: _ir._Operand, false_value: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Chooses between two values, or between their lanes."""
class FreezeOp(_ir.OpView):
    """Turns poison into some fixed value."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def freeze(val: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns poison into some fixed value."""
class SExtOp(_ir.OpView):
    """Widens an integer with its sign."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def sext(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens an integer with its sign."""
class ZExtOp(_ir.OpView):
    """Widens an integer with zeros."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, nonNeg: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    nonNeg: bool
def zext(res: _ir.Type, arg: _ir._Operand, *, non_neg: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens an integer with zeros."""
class TruncOp(_ir.OpView):
    """Keeps the low bits of an integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, overflowFlags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def trunc(res: _ir.Type, arg: _ir._Operand, overflow_flags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Keeps the low bits of an integer."""
class FPExtOp(_ir.OpView):
    """Widens a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def fpext(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens a float."""
class FPTruncOp(_ir.OpView):
    """Rounds a float to a narrower one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def fptrunc(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds a float to a narrower one."""
class SIToFPOp(_ir.OpView):
    """The float nearest to a signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def sitofp(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The float nearest to a signed integer."""
class UIToFPOp(_ir.OpView):
    """The float nearest to an unsigned integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, nonNeg: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    nonNeg: bool
def uitofp(res: _ir.Type, arg: _ir._Operand, *, non_neg: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The float nearest to an unsigned integer."""
class FPToSIOp(_ir.OpView):
    """A float as a signed integer, toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def fptosi(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as a signed integer, toward zero."""
class FPToUIOp(_ir.OpView):
    """A float as an unsigned integer, toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def fptoui(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as an unsigned integer, toward zero."""
class PtrToIntOp(_ir.OpView):
    """The address in a pointer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def ptrtoint(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address in a pointer."""
class IntToPtrOp(_ir.OpView):
    """The pointer to an address."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, dereferenceable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    dereferenceable: _Any
def inttoptr(res: _ir.Type, arg: _ir._Operand, *, dereferenceable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The pointer to an address."""
class AddrSpaceCastOp(_ir.OpView):
    """A pointer as one of another address space."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def addrspacecast(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A pointer as one of another address space."""
class BitcastOp(_ir.OpView):
    """The same bits as another type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def bitcast(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The same bits as another type."""
class ExtractElementOp(_ir.OpView):
    """One lane of a vector."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, vector: _ir._Operand, position: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def position(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def extractelement(vector: _ir._Operand, position: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """One lane of a vector."""
class InsertElementOp(_ir.OpView):
    """A vector with one lane replaced."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, vector: _ir._Operand, value: _ir._Operand, position: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def position(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def insertelement(vector: _ir._Operand, value: _ir._Operand, position: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A vector with one lane replaced."""
class ShuffleVectorOp(_ir.OpView):
    """Lanes of two vectors, in any order. A lane of -1 is poison."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, v1: _ir._Operand, v2: _ir._Operand, mask: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def v1(self) -> _ir.Value: ...
    @property
    def v2(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    mask: _Any
def shufflevector(res: _ir.Type, v1: _ir._Operand, v2: _ir._Operand, mask: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Lanes of two vectors, in any order. A lane of -1 is poison."""
class ExtractValueOp(_ir.OpView):
    """A member of an array or struct: `%size = llvm.extractvalue %descriptor[3, 0] : !llvm.struct<...>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, container: _ir._Operand, position: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def container(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    position: _Any
def extractvalue(res: _ir.Type, container: _ir._Operand, position: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A member of an array or struct: `%size = llvm.extractvalue %descriptor[3, 0] : !llvm.struct<...>`."""
class InsertValueOp(_ir.OpView):
    """An array or struct with one member replaced."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, container: _ir._Operand, value: _ir._Operand, position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def container(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    position: _Any
def insertvalue(container: _ir._Operand, value: _ir._Operand, position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """An array or struct with one member replaced."""
class BrOp(_ir.OpView):
    """Goes to a block."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, destOperands: _ir._Operands, dest: _ir.Block, *, loop_annotation: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def destOperands(self) -> _ir.OpOperandList: ...
    loop_annotation: _Any
def br(dest_operands: _ir._Operands, dest: _ir.Block, *, loop_annotation: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> BrOp:
    """Goes to a block."""
class CondBrOp(_ir.OpView):
    """Goes to one of two blocks."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, condition: _ir._Operand, trueDestOperands: _ir._Operands, falseDestOperands: _ir._Operands, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: object = None, loop_annotation: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def falseDestOperands(self) -> _ir.OpOperandList: ...
    branch_weights: _Any
    loop_annotation: _Any
def cond_br(condition: _ir._Operand, true_dest_operands: _ir._Operands, false_dest_operands: _ir._Operands, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: object = None, loop_annotation: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> CondBrOp:
    """Goes to one of two blocks."""
class SwitchOp(_ir.OpView):
    """Goes to the block whose case equals the value. Its parts are those of `cf.switch`, in the same order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, defaultOperands: _ir._Operands, caseOperands: _Iterable[_ir._Operands], case_operand_segments: object, defaultDestination: _ir.Block, caseDestinations: _Iterable[_ir.Block], *, case_values: object = None, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def defaultOperands(self) -> _ir.OpOperandList: ...
    @property
    def caseOperands(self) -> _ir.OpOperandList: ...
    case_values: _Any
    case_operand_segments: _Any
    branch_weights: _Any
def switch(value: _ir._Operand, default_operands: _ir._Operands, case_operands: _Iterable[_ir._Operands], case_operand_segments: object, default_destination: _ir.Block, case_destinations: _Iterable[_ir.Block], *, case_values: object = None, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> SwitchOp:
    """Goes to the block whose case equals the value. Its parts are those of `cf.switch`, in the same order."""
class IndirectBrOp(_ir.OpView):
    """Goes to the block at an address."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, addr: _ir._Operand, succOperands: _Iterable[_ir._Operands], indbr_operand_segments: object, successors: _Iterable[_ir.Block], *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    @property
    def succOperands(self) -> _ir.OpOperandList: ...
    indbr_operand_segments: _Any
def indirectbr(addr: _ir._Operand, succ_operands: _Iterable[_ir._Operands], indbr_operand_segments: object, successors: _Iterable[_ir.Block], *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> IndirectBrOp:
    """Goes to the block at an address."""
class BlockTagOp(_ir.OpView):
    """Marks its block, so that its address can be taken."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, tag: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    tag: _Any
def blocktag(tag: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> BlockTagOp:
    """Marks its block, so that its address can be taken."""
class BlockAddressOp(_ir.OpView):
    """The address of a marked block."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, block_addr: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
    block_addr: _Any
def blockaddress(res: _ir.Type, block_addr: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address of a marked block."""
class UnreachableOp(_ir.OpView):
    """Ends a block that control never reaches."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def unreachable(*, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> UnreachableOp:
    """Ends a block that control never reaches."""
class AllocaOp(_ir.OpView):
    """Room on the stack, until the function returns: `%p = llvm.alloca %count x i32 : (i64) -> !llvm.ptr`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arraySize: _ir._Operand, elem_type: object, *, alignment: object = None, inalloca: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arraySize(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    elem_type: _Any
    alignment: _Any
    inalloca: bool
def alloca(res: _ir.Type, array_size: _ir._Operand, elem_type: object, *, alignment: object = None, inalloca: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Room on the stack, until the function returns: `%p = llvm.alloca %count x i32 : (i64) -> !llvm.ptr`."""
class GEPOp(_ir.OpView):
    """The address of an element or member: `%q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, base: _ir._Operand, dynamicIndices: _ir._Operands, rawConstantIndices: object, elem_type: object, noWrapFlags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def dynamicIndices(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult: ...
    rawConstantIndices: _Any
    elem_type: _Any
    noWrapFlags: _Any
def getelementptr(res: _ir.Type, base: _ir._Operand, dynamic_indices: _ir._Operands, raw_constant_indices: object, elem_type: object, no_wrap_flags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address of an element or member: `%q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32`."""
class LoadOp(_ir.OpView):
    """Reads memory: `%x = llvm.load %p : !llvm.ptr -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, addr: _ir._Operand, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, nontemporal: object = None, invariantGroup: object = None, ordering: object = None, invariant: object = None, dereferenceable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
    alignment: _Any
    volatile_: bool
    syncscope: _Any
    nontemporal: bool
    invariantGroup: bool
    ordering: _Any
    invariant: bool
    dereferenceable: _Any
def load(res: _ir.Type, addr: _ir._Operand, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, nontemporal: object = None, invariant_group: object = None, ordering: object = None, invariant: object = None, dereferenceable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads memory: `%x = llvm.load %p : !llvm.ptr -> f32`."""
class StoreOp(_ir.OpView):
    """Writes memory: `llvm.store %x, %p : f32, !llvm.ptr`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, addr: _ir._Operand, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, nontemporal: object = None, invariantGroup: object = None, ordering: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def addr(self) -> _ir.Value: ...
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
    alignment: _Any
    volatile_: bool
    syncscope: _Any
    nontemporal: bool
    invariantGroup: bool
    ordering: _Any
def store(value: _ir._Operand, addr: _ir._Operand, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, nontemporal: object = None, invariant_group: object = None, ordering: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> StoreOp:
    """Writes memory: `llvm.store %x, %p : f32, !llvm.ptr`."""
class AtomicRMWOp(_ir.OpView):
    """Combines a value with the one in memory in one step, and returns the old one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, bin_op: object, ptr: _ir._Operand, val: _ir._Operand, ordering: object, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    bin_op: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
    alignment: _Any
    volatile_: bool
    syncscope: _Any
    ordering: _Any
def atomicrmw(bin_op: object, ptr: _ir._Operand, val: _ir._Operand, ordering: object, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Combines a value with the one in memory in one step, and returns the old one."""
class AtomicCmpXchgOp(_ir.OpView):
    """Stores `val` if memory holds `cmp`, in one step. It returns the old value, and whether it stored."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, cmp: _ir._Operand, val: _ir._Operand, success_ordering: object, failure_ordering: object, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, weak: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def cmp(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
    alignment: _Any
    volatile_: bool
    syncscope: _Any
    success_ordering: _Any
    failure_ordering: _Any
    weak: bool
def cmpxchg(ptr: _ir._Operand, cmp: _ir._Operand, val: _ir._Operand, success_ordering: object, failure_ordering: object, *, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, alignment: object = None, volatile_: object = None, syncscope: object = None, weak: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Stores `val` if memory holds `cmp`, in one step. It returns the old value, and whether it stored."""
class FenceOp(_ir.OpView):
    """Orders the accesses before it and those after it."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ordering: object, *, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    ordering: _Any
    syncscope: _Any
def fence(ordering: object, *, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> FenceOp:
    """Orders the accesses before it and those after it."""
class VaArgOp(_ir.OpView):
    """The next argument of a variadic function."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def va_arg(res: _ir.Type, arg: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The next argument of a variadic function."""
class LLVMFuncOp(_ir.OpView):
    """A function. Without a body it is defined elsewhere: `llvm.func @printf(!llvm.ptr, ...) -> i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, function_type: object, *, sym_visibility: object = None, linkage: object = None, dso_local: object = None, CConv: object = None, comdat: object = None, convergent: object = None, personality: object = None, garbageCollector: object = None, passthrough: object = None, arg_attrs: object = None, res_attrs: object = None, function_entry_count: object = None, memory_effects: object = None, visibility_: object = None, arm_streaming: object = None, arm_locally_streaming: object = None, arm_streaming_compatible: object = None, arm_new_za: object = None, arm_in_za: object = None, arm_out_za: object = None, arm_inout_za: object = None, arm_preserves_za: object = None, section: object = None, unnamed_addr: object = None, alignment: object = None, vscale_range: object = None, frame_pointer: object = None, target_cpu: object = None, tune_cpu: object = None, reciprocal_estimates: object = None, prefer_vector_width: object = None, target_features: object = None, no_infs_fp_math: object = None, no_nans_fp_math: object = None, no_signed_zeros_fp_math: object = None, denormal_fp_math: object = None, denormal_fp_math_f32: object = None, fp_contract: object = None, instrument_function_entry: object = None, instrument_function_exit: object = None, no_inline: object = None, always_inline: object = None, inline_hint: object = None, no_unwind: object = None, will_return: object = None, optimize_none: object = None, vec_type_hint: object = None, work_group_size_hint: object = None, reqd_work_group_size: object = None, intel_reqd_sub_group_size: object = None, uwtable_kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    function_type: _Any
    sym_visibility: _Any
    linkage: _Any
    dso_local: bool
    CConv: _Any
    comdat: _Any
    convergent: bool
    personality: _Any
    garbageCollector: _Any
    passthrough: _Any
    arg_attrs: _Any
    res_attrs: _Any
    function_entry_count: _Any
    memory_effects: _Any
    visibility_: _Any
    arm_streaming: bool
    arm_locally_streaming: bool
    arm_streaming_compatible: bool
    arm_new_za: bool
    arm_in_za: bool
    arm_out_za: bool
    arm_inout_za: bool
    arm_preserves_za: bool
    section: _Any
    unnamed_addr: _Any
    alignment: _Any
    vscale_range: _Any
    frame_pointer: _Any
    target_cpu: _Any
    tune_cpu: _Any
    reciprocal_estimates: _Any
    prefer_vector_width: _Any
    target_features: _Any
    no_infs_fp_math: _Any
    no_nans_fp_math: _Any
    no_signed_zeros_fp_math: _Any
    denormal_fp_math: _Any
    denormal_fp_math_f32: _Any
    fp_contract: _Any
    instrument_function_entry: _Any
    instrument_function_exit: _Any
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    no_unwind: bool
    will_return: bool
    optimize_none: bool
    vec_type_hint: _Any
    work_group_size_hint: _Any
    reqd_work_group_size: _Any
    intel_reqd_sub_group_size: _Any
    uwtable_kind: _Any
    @property
    def body(self) -> _ir.Region: ...
def func(sym_name: object, function_type: object, *, sym_visibility: object = None, linkage: object = None, dso_local: object = None, c_conv: object = None, comdat: object = None, convergent: object = None, personality: object = None, garbage_collector: object = None, passthrough: object = None, arg_attrs: object = None, res_attrs: object = None, function_entry_count: object = None, memory_effects: object = None, visibility_: object = None, arm_streaming: object = None, arm_locally_streaming: object = None, arm_streaming_compatible: object = None, arm_new_za: object = None, arm_in_za: object = None, arm_out_za: object = None, arm_inout_za: object = None, arm_preserves_za: object = None, section: object = None, unnamed_addr: object = None, alignment: object = None, vscale_range: object = None, frame_pointer: object = None, target_cpu: object = None, tune_cpu: object = None, reciprocal_estimates: object = None, prefer_vector_width: object = None, target_features: object = None, no_infs_fp_math: object = None, no_nans_fp_math: object = None, no_signed_zeros_fp_math: object = None, denormal_fp_math: object = None, denormal_fp_math_f32: object = None, fp_contract: object = None, instrument_function_entry: object = None, instrument_function_exit: object = None, no_inline: object = None, always_inline: object = None, inline_hint: object = None, no_unwind: object = None, will_return: object = None, optimize_none: object = None, vec_type_hint: object = None, work_group_size_hint: object = None, reqd_work_group_size: object = None, intel_reqd_sub_group_size: object = None, uwtable_kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> LLVMFuncOp:
    """A function. Without a body it is defined elsewhere: `llvm.func @printf(!llvm.ptr, ...) -> i32`."""
class ReturnOp(_ir.OpView):
    """Leaves a function, with its result if it has one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, arg: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value | None: ...
def return_(*, arg: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ReturnOp:
    """Leaves a function, with its result if it has one."""
class CallOp(_ir.OpView):
    """Calls a function by name, or else the one that its first operand points to."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type | None, callee_operands: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, var_callee_type: object = None, callee: object = None, CConv: object = None, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, fastmathFlags: object = None, TailCallKind: object = None, memory_effects: object = None, convergent: object = None, no_unwind: object = None, will_return: object = None, no_inline: object = None, always_inline: object = None, inline_hint: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    var_callee_type: _Any
    callee: _Any
    CConv: _Any
    op_bundle_sizes: _Any
    op_bundle_tags: _Any
    arg_attrs: _Any
    res_attrs: _Any
    fastmathFlags: _Any
    TailCallKind: _Any
    memory_effects: _Any
    convergent: bool
    no_unwind: bool
    will_return: bool
    no_inline: bool
    always_inline: bool
    inline_hint: bool
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def call(result: _ir.Type | None, callee_operands: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, var_callee_type: object = None, callee: object = None, c_conv: object = None, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, fastmath_flags: object = None, tail_call_kind: object = None, memory_effects: object = None, convergent: object = None, no_unwind: object = None, will_return: object = None, no_inline: object = None, always_inline: object = None, inline_hint: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Calls a function by name, or else the one that its first operand points to."""
class InvokeOp(_ir.OpView):
    """Calls a function, and goes to one block if it returns and to another if it throws."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type | None, callee_operands: _ir._Operands, normalDestOperands: _ir._Operands, unwindDestOperands: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, normalDest: _ir.Block, unwindDest: _ir.Block, *, var_callee_type: object = None, callee: object = None, CConv: object = None, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    @property
    def normalDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def unwindDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    var_callee_type: _Any
    callee: _Any
    CConv: _Any
    op_bundle_sizes: _Any
    op_bundle_tags: _Any
    arg_attrs: _Any
    res_attrs: _Any
    branch_weights: _Any
def invoke(result: _ir.Type | None, callee_operands: _ir._Operands, normal_dest_operands: _ir._Operands, unwind_dest_operands: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, normal_dest: _ir.Block, unwind_dest: _ir.Block, *, var_callee_type: object = None, callee: object = None, c_conv: object = None, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Calls a function, and goes to one block if it returns and to another if it throws."""
class CallIntrinsicOp(_ir.OpView):
    """Calls an intrinsic that has no op of its own."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _ir.Type | None, intrin: object, args: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResult | None: ...
    intrin: _Any
    op_bundle_sizes: _Any
    op_bundle_tags: _Any
    arg_attrs: _Any
    res_attrs: _Any
    fastmathFlags: _Any
def call_intrinsic(results_: _ir.Type | None, intrin: object, args: _ir._Operands, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, op_bundle_tags: object = None, arg_attrs: object = None, res_attrs: object = None, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Calls an intrinsic that has no op of its own."""
class LandingpadOp(_ir.OpView):
    """Starts a block that exceptions go to, and says which it takes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, clauses: _ir._Operands, *, cleanup: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def clauses(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult: ...
    cleanup: bool
def landingpad(res: _ir.Type, clauses: _ir._Operands, *, cleanup: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Starts a block that exceptions go to, and says which it takes."""
class ResumeOp(_ir.OpView):
    """Throws an exception on."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
def resume(value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ResumeOp:
    """Throws an exception on."""
class InlineAsmOp(_ir.OpView):
    """Inline assembly."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type | None, operands_: _ir._Operands, asm_string: object, constraints: object, *, has_side_effects: object = None, is_align_stack: object = None, tail_call_kind: object = None, asm_dialect: object = None, operand_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult | None: ...
    asm_string: _Any
    constraints: _Any
    has_side_effects: bool
    is_align_stack: bool
    tail_call_kind: _Any
    asm_dialect: _Any
    operand_attrs: _Any
def inline_asm(res: _ir.Type | None, operands_: _ir._Operands, asm_string: object, constraints: object, *, has_side_effects: object = None, is_align_stack: object = None, tail_call_kind: object = None, asm_dialect: object = None, operand_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Inline assembly."""
class GlobalOp(_ir.OpView):
    """A global variable, with a value, with a region that computes it, or defined elsewhere.

    ```mlir
    llvm.mlir.global private constant @answer(42 : i32) : i32
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, global_type: object, sym_name: object, linkage: object, *, constant: object = None, dso_local: object = None, thread_local_: object = None, externally_initialized: object = None, value: object = None, alignment: object = None, addr_space: object = None, unnamed_addr: object = None, section: object = None, comdat: object = None, dbg_exprs: object = None, visibility_: object = None, target_specific_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    global_type: _Any
    sym_name: _Any
    linkage: _Any
    constant: bool
    dso_local: bool
    thread_local_: bool
    externally_initialized: bool
    value: _Any
    alignment: _Any
    addr_space: _Any
    unnamed_addr: _Any
    section: _Any
    comdat: _Any
    dbg_exprs: _Any
    visibility_: _Any
    target_specific_attrs: _Any
    @property
    def initializer(self) -> _ir.Region: ...
def mlir_global(global_type: object, sym_name: object, linkage: object, *, constant: object = None, dso_local: object = None, thread_local_: object = None, externally_initialized: object = None, value: object = None, alignment: object = None, addr_space: object = None, unnamed_addr: object = None, section: object = None, comdat: object = None, dbg_exprs: object = None, visibility_: object = None, target_specific_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalOp:
    """A global variable, with a value, with a region that computes it, or defined elsewhere.

    ```mlir
    llvm.mlir.global private constant @answer(42 : i32) : i32
    ```"""
class AddressOfOp(_ir.OpView):
    """The address of a global variable or a function."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, global_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
    global_name: _Any
def mlir_addressof(res: _ir.Type, global_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address of a global variable or a function."""
class DSOLocalEquivalentOp(_ir.OpView):
    """The address of a function, or of a stub for it within the same library."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, function_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
    function_name: _Any
def dso_local_equivalent(res: _ir.Type, function_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address of a function, or of a stub for it within the same library."""
class GlobalCtorsOp(_ir.OpView):
    """The functions that run when the program is loaded, lowest priority first."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ctors: object, priorities: object, data: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    ctors: _Any
    priorities: _Any
    data: _Any
def mlir_global_ctors(ctors: object, priorities: object, data: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalCtorsOp:
    """The functions that run when the program is loaded, lowest priority first."""
class GlobalDtorsOp(_ir.OpView):
    """The functions that run when the program is unloaded."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dtors: object, priorities: object, data: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    dtors: _Any
    priorities: _Any
    data: _Any
def mlir_global_dtors(dtors: object, priorities: object, data: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalDtorsOp:
    """The functions that run when the program is unloaded."""
class ComdatOp(_ir.OpView):
    """A table of `llvm.comdat_selector`s."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    @property
    def body(self) -> _ir.Region: ...
def comdat(sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ComdatOp:
    """A table of `llvm.comdat_selector`s."""
class ComdatSelectorOp(_ir.OpView):
    """A group of symbols that the linker keeps or drops together."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, comdat: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    comdat: _Any
def comdat_selector(sym_name: object, comdat: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ComdatSelectorOp:
    """A group of symbols that the linker keeps or drops together."""
class ModuleFlagsOp(_ir.OpView):
    """Flags for the code generator."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, flags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    flags: _Any
def module_flags(flags: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ModuleFlagsOp:
    """Flags for the code generator."""
class LinkerOptionsOp(_ir.OpView):
    """Options for the linker."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, options: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    options: _Any
def linker_options(options: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> LinkerOptionsOp:
    """Options for the linker."""
class AliasOp(_ir.OpView):
    """Another name for the address that its region computes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, alias_type: object, sym_name: object, linkage: object, *, dso_local: object = None, thread_local_: object = None, unnamed_addr: object = None, visibility_: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    alias_type: _Any
    sym_name: _Any
    linkage: _Any
    dso_local: bool
    thread_local_: bool
    unnamed_addr: _Any
    visibility_: _Any
    @property
    def initializer(self) -> _ir.Region: ...
def mlir_alias(alias_type: object, sym_name: object, linkage: object, *, dso_local: object = None, thread_local_: object = None, unnamed_addr: object = None, visibility_: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AliasOp:
    """Another name for the address that its region computes."""
class IFuncOp(_ir.OpView):
    """A function whose address `resolver` chooses when the program is loaded."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, i_func_type: object, resolver: object, resolver_type: object, linkage: object, *, dso_local: object = None, address_space: object = None, unnamed_addr: object = None, visibility_: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    i_func_type: _Any
    resolver: _Any
    resolver_type: _Any
    linkage: _Any
    dso_local: bool
    address_space: _Any
    unnamed_addr: _Any
    visibility_: _Any
def mlir_ifunc(sym_name: object, i_func_type: object, resolver: object, resolver_type: object, linkage: object, *, dso_local: object = None, address_space: object = None, unnamed_addr: object = None, visibility_: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> IFuncOp:
    """A function whose address `resolver` chooses when the program is loaded."""
class FAbsOp(_ir.OpView):
    """The absolute value of a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_fabs(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The absolute value of a float."""
class SqrtOp(_ir.OpView):
    """The square root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_sqrt(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The square root."""
class FCeilOp(_ir.OpView):
    """Rounds up."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_ceil(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds up."""
class FFloorOp(_ir.OpView):
    """Rounds down."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_floor(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds down."""
class FTruncOp(_ir.OpView):
    """Rounds toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_trunc(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds toward zero."""
class RoundOp(_ir.OpView):
    """Rounds to the nearest integer, and away from zero from halfway."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_round(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to the nearest integer, and away from zero from halfway."""
class RoundEvenOp(_ir.OpView):
    """Rounds to the nearest integer, and to the even one from halfway."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_roundeven(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to the nearest integer, and to the even one from halfway."""
class RintOp(_ir.OpView):
    """Rounds in the current mode."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_rint(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds in the current mode."""
class NearbyintOp(_ir.OpView):
    """Rounds in the current mode, and raises no exception."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_nearbyint(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds in the current mode, and raises no exception."""
class ExpOp(_ir.OpView):
    """e to a power."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_exp(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """e to a power."""
class Exp2Op(_ir.OpView):
    """2 to a power."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_exp2(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """2 to a power."""
class Exp10Op(_ir.OpView):
    """10 to a power."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_exp10(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """10 to a power."""
class LogOp(_ir.OpView):
    """The natural logarithm."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_log(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The natural logarithm."""
class Log2Op(_ir.OpView):
    """The logarithm to base 2."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_log2(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The logarithm to base 2."""
class Log10Op(_ir.OpView):
    """The logarithm to base 10."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_log10(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The logarithm to base 10."""
class SinOp(_ir.OpView):
    """The sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_sin(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sine."""
class CosOp(_ir.OpView):
    """The cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_cos(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The cosine."""
class TanOp(_ir.OpView):
    """The tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_tan(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The tangent."""
class ASinOp(_ir.OpView):
    """The inverse sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_asin(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse sine."""
class ACosOp(_ir.OpView):
    """The inverse cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_acos(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse cosine."""
class ATanOp(_ir.OpView):
    """The inverse tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_atan(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse tangent."""
class SinhOp(_ir.OpView):
    """The hyperbolic sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_sinh(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic sine."""
class CoshOp(_ir.OpView):
    """The hyperbolic cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_cosh(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic cosine."""
class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_tanh(in_: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic tangent."""
class ATan2Op(_ir.OpView):
    """The angle of the point whose ordinate is `a` and whose abscissa is `b`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_atan2(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The angle of the point whose ordinate is `a` and whose abscissa is `b`."""
class PowOp(_ir.OpView):
    """A float to the power of another."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_pow(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float to the power of another."""
class CopySignOp(_ir.OpView):
    """The magnitude of `a` with the sign of `b`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_copysign(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The magnitude of `a` with the sign of `b`."""
class MaxNumOp(_ir.OpView):
    """The greater float, ignoring a NaN."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_maxnum(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greater float, ignoring a NaN."""
class MinNumOp(_ir.OpView):
    """The lesser float, ignoring a NaN."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_minnum(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lesser float, ignoring a NaN."""
class MaximumOp(_ir.OpView):
    """The greater float, or NaN if either is."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_maximum(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greater float, or NaN if either is."""
class MinimumOp(_ir.OpView):
    """The lesser float, or NaN if either is."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_minimum(a: _ir._Operand, b: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lesser float, or NaN if either is."""
class FMAOp(_ir.OpView):
    """`a * b + c`, rounded once."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_fma(a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`a * b + c`, rounded once."""
class FMulAddOp(_ir.OpView):
    """`a * b + c`, rounded once or twice."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmathFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_fmuladd(a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmath_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`a * b + c`, rounded once or twice."""
class PowIOp(_ir.OpView):
    """A float to the power of an integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, power: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def power(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_powi(res: _ir.Type, val: _ir._Operand, power: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float to the power of an integer."""
class LoadExpOp(_ir.OpView):
    """A float times 2 to the power of an integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, power: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def power(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_ldexp(res: _ir.Type, val: _ir._Operand, power: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float times 2 to the power of an integer."""
class LrintOp(_ir.OpView):
    """A float as a C `long`, in the current rounding mode."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_lrint(res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as a C `long`, in the current rounding mode."""
class LlrintOp(_ir.OpView):
    """A float as a C `long long`, in the current rounding mode."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_llrint(res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as a C `long long`, in the current rounding mode."""
class LroundOp(_ir.OpView):
    """A float as the nearest C `long`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_lround(res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as the nearest C `long`."""
class LlroundOp(_ir.OpView):
    """A float as the nearest C `long long`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_llround(res: _ir.Type, val: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float as the nearest C `long long`."""
class SincosOp(_ir.OpView):
    """The sine and the cosine, as a struct."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_sincos(res: _ir.Type, val: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sine and the cosine, as a struct."""
class FractionExpOp(_ir.OpView):
    """The fraction and the exponent of a float, as a struct."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, val: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_frexp(res: _ir.Type, val: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The fraction and the exponent of a float, as a struct."""
class IsFPClass(_ir.OpView):
    """Whether a float is of one of the classes in `bit`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, bit: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    bit: _Any
def intr_is_fpclass(res: _ir.Type, in_: _ir._Operand, bit: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a float is of one of the classes in `bit`."""
class CtPopOp(_ir.OpView):
    """The number of one bits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ctpop(in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The number of one bits."""
class BitReverseOp(_ir.OpView):
    """The bits in the opposite order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_bitreverse(in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bits in the opposite order."""
class ByteSwapOp(_ir.OpView):
    """The bytes in the opposite order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_bswap(in_: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bytes in the opposite order."""
class SMaxOp(_ir.OpView):
    """The greater signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_smax(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greater signed integer."""
class SMinOp(_ir.OpView):
    """The lesser signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_smin(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lesser signed integer."""
class UMaxOp(_ir.OpView):
    """The greater unsigned integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_umax(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greater unsigned integer."""
class UMinOp(_ir.OpView):
    """The lesser unsigned integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_umin(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lesser unsigned integer."""
class AbsOp(_ir.OpView):
    """The absolute value of a signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, is_int_min_poison: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    is_int_min_poison: _Any
def intr_abs(res: _ir.Type, in_: _ir._Operand, is_int_min_poison: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The absolute value of a signed integer."""
class CountLeadingZerosOp(_ir.OpView):
    """The number of zero bits above the highest one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, is_zero_poison: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    is_zero_poison: _Any
def intr_ctlz(in_: _ir._Operand, is_zero_poison: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The number of zero bits above the highest one."""
class CountTrailingZerosOp(_ir.OpView):
    """The number of zero bits below the lowest one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, in_: _ir._Operand, is_zero_poison: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    is_zero_poison: _Any
def intr_cttz(in_: _ir._Operand, is_zero_poison: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The number of zero bits below the lowest one."""
class FshlOp(_ir.OpView):
    """The high half of `a` and `b` side by side, shifted left by `c`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_fshl(a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The high half of `a` and `b` side by side, shifted left by `c`."""
class FshrOp(_ir.OpView):
    """The low half of `a` and `b` side by side, shifted right by `c`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_fshr(a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The low half of `a` and `b` side by side, shifted right by `c`."""
class SAddSat(_ir.OpView):
    """Signed addition that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_sadd_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed addition that stops at the limits."""
class SSubSat(_ir.OpView):
    """Signed subtraction that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ssub_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed subtraction that stops at the limits."""
class SSHLSat(_ir.OpView):
    """Signed shift left that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_sshl_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed shift left that stops at the limits."""
class SAddWithOverflowOp(_ir.OpView):
    """Signed addition, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_sadd_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed addition, and whether it wrapped."""
class SSubWithOverflowOp(_ir.OpView):
    """Signed subtraction, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ssub_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed subtraction, and whether it wrapped."""
class SMulWithOverflowOp(_ir.OpView):
    """Signed multiplication, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_smul_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed multiplication, and whether it wrapped."""
class SCmpOp(_ir.OpView):
    """Signed comparison: -1, 0 or 1."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_scmp(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed comparison: -1, 0 or 1."""
class UAddSat(_ir.OpView):
    """Unsigned addition that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_uadd_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned addition that stops at the limits."""
class USubSat(_ir.OpView):
    """Unsigned subtraction that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_usub_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned subtraction that stops at the limits."""
class USHLSat(_ir.OpView):
    """Unsigned shift left that stops at the limits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ushl_sat(a: _ir._Operand, b: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned shift left that stops at the limits."""
class UAddWithOverflowOp(_ir.OpView):
    """Unsigned addition, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_uadd_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned addition, and whether it wrapped."""
class USubWithOverflowOp(_ir.OpView):
    """Unsigned subtraction, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_usub_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned subtraction, and whether it wrapped."""
class UMulWithOverflowOp(_ir.OpView):
    """Unsigned multiplication, and whether it wrapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_umul_with_overflow(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned multiplication, and whether it wrapped."""
class UCmpOp(_ir.OpView):
    """Unsigned comparison: -1, 0 or 1."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ucmp(res: _ir.Type, a: _ir._Operand, b: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned comparison: -1, 0 or 1."""
class vector_reduce_add(_ir.OpView):
    """The sum of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_add(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of the lanes."""
class vector_reduce_mul(_ir.OpView):
    """The product of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_mul(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of the lanes."""
class vector_reduce_and(_ir.OpView):
    """The bitwise and of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_and(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise and of the lanes."""
class vector_reduce_or(_ir.OpView):
    """The bitwise or of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_or(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise or of the lanes."""
class vector_reduce_xor(_ir.OpView):
    """The exclusive or of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_xor(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The exclusive or of the lanes."""
class vector_reduce_smax(_ir.OpView):
    """The signed maximum of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_smax(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed maximum of the lanes."""
class vector_reduce_smin(_ir.OpView):
    """The signed minimum of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_smin(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed minimum of the lanes."""
class vector_reduce_umax(_ir.OpView):
    """The unsigned maximum of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_umax(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned maximum of the lanes."""
class vector_reduce_umin(_ir.OpView):
    """The unsigned minimum of the lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_reduce_umin(res: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned minimum of the lanes."""
class vector_reduce_fmax(_ir.OpView):
    """The greatest lane, ignoring NaNs."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fmax(res: _ir.Type, in_: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greatest lane, ignoring NaNs."""
class vector_reduce_fmin(_ir.OpView):
    """The least lane, ignoring NaNs."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fmin(res: _ir.Type, in_: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The least lane, ignoring NaNs."""
class vector_reduce_fmaximum(_ir.OpView):
    """The greatest lane, or NaN if any is."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fmaximum(res: _ir.Type, in_: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The greatest lane, or NaN if any is."""
class vector_reduce_fminimum(_ir.OpView):
    """The least lane, or NaN if any is."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, in_: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fminimum(res: _ir.Type, in_: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The least lane, or NaN if any is."""
class vector_reduce_fadd(_ir.OpView):
    """Adds the lanes to a float, in order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, start_value: _ir._Operand, input: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def start_value(self) -> _ir.Value: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fadd(res: _ir.Type, start_value: _ir._Operand, input: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Adds the lanes to a float, in order."""
class vector_reduce_fmul(_ir.OpView):
    """Multiplies a float by the lanes, in order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, start_value: _ir._Operand, input: _ir._Operand, *, fastmathFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def start_value(self) -> _ir.Value: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fastmathFlags: _Any
def intr_vector_reduce_fmul(res: _ir.Type, start_value: _ir._Operand, input: _ir._Operand, *, fastmath_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Multiplies a float by the lanes, in order."""
class StepVectorOp(_ir.OpView):
    """The numbers from 0, one in each lane."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_stepvector(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The numbers from 0, one in each lane."""
class vscale(_ir.OpView):
    """What the sizes of scalable vectors are multiplied by."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vscale(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """What the sizes of scalable vectors are multiplied by."""
class GetActiveLaneMaskOp(_ir.OpView):
    """The mask of the lanes for which `base + lane < n`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, base: _ir._Operand, n: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def n(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_get_active_lane_mask(res: _ir.Type, base: _ir._Operand, n: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The mask of the lanes for which `base + lane < n`."""
class vector_extract(_ir.OpView):
    """The lanes of a vector from `pos` on."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, srcvec: _ir._Operand, pos: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def srcvec(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    pos: _Any
def intr_vector_extract(res: _ir.Type, srcvec: _ir._Operand, pos: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lanes of a vector from `pos` on."""
class vector_insert(_ir.OpView):
    """A vector with the lanes from `pos` on replaced."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dstvec: _ir._Operand, srcvec: _ir._Operand, pos: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dstvec(self) -> _ir.Value: ...
    @property
    def srcvec(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    pos: _Any
def intr_vector_insert(dstvec: _ir._Operand, srcvec: _ir._Operand, pos: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A vector with the lanes from `pos` on replaced."""
class vector_interleave2(_ir.OpView):
    """The lanes of two vectors in turn."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, vec1: _ir._Operand, vec2: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vec1(self) -> _ir.Value: ...
    @property
    def vec2(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_interleave2(res: _ir.Type, vec1: _ir._Operand, vec2: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The lanes of two vectors in turn."""
class vector_deinterleave2(_ir.OpView):
    """The even and the odd lanes, as a struct."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, vec: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vec(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vector_deinterleave2(res: _ir.Type, vec: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The even and the odd lanes, as a struct."""
class MaskedLoadOp(_ir.OpView):
    """Reads the lanes that a mask selects."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, data: _ir._Operand, mask: _ir._Operand, alignment: object, *, pass_thru: _ir._Operand | None = None, nontemporal: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value | None: ...
    @property
    def res(self) -> _ir.OpResult: ...
    alignment: _Any
    nontemporal: bool
def intr_masked_load(res: _ir.Type, data: _ir._Operand, mask: _ir._Operand, alignment: object, *, pass_thru: _ir._Operand | None = None, nontemporal: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads the lanes that a mask selects."""
class MaskedStoreOp(_ir.OpView):
    """Writes the lanes that a mask selects."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, data: _ir._Operand, mask: _ir._Operand, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _Any
def intr_masked_store(value: _ir._Operand, data: _ir._Operand, mask: _ir._Operand, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MaskedStoreOp:
    """Writes the lanes that a mask selects."""
class masked_gather(_ir.OpView):
    """Reads each selected lane from its own address."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, ptrs: _ir._Operand, mask: _ir._Operand, pass_thru: _ir._Operands, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult: ...
    alignment: _Any
def intr_masked_gather(res: _ir.Type, ptrs: _ir._Operand, mask: _ir._Operand, pass_thru: _ir._Operands, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads each selected lane from its own address."""
class masked_scatter(_ir.OpView):
    """Writes each selected lane to its own address."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, ptrs: _ir._Operand, mask: _ir._Operand, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _Any
def intr_masked_scatter(value: _ir._Operand, ptrs: _ir._Operand, mask: _ir._Operand, alignment: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> masked_scatter:
    """Writes each selected lane to its own address."""
class masked_expandload(_ir.OpView):
    """Reads consecutive elements into the selected lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, ptr: _ir._Operand, mask: _ir._Operand, passthru: _ir._Operand, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthru(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    arg_attrs: _Any
    res_attrs: _Any
def intr_masked_expandload(res: _ir.Type, ptr: _ir._Operand, mask: _ir._Operand, passthru: _ir._Operand, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads consecutive elements into the selected lanes."""
class masked_compressstore(_ir.OpView):
    """Writes the selected lanes to consecutive elements."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    arg_attrs: _Any
    res_attrs: _Any
def intr_masked_compressstore(value: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> masked_compressstore:
    """Writes the selected lanes to consecutive elements."""
class MemcpyOp(_ir.OpView):
    """Copies bytes between places that do not overlap."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dst: _ir._Operand, src: _ir._Operand, len: _ir._Operand, isVolatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    arg_attrs: _Any
    res_attrs: _Any
    isVolatile: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def intr_memcpy(dst: _ir._Operand, src: _ir._Operand, len: _ir._Operand, is_volatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MemcpyOp:
    """Copies bytes between places that do not overlap."""
class MemmoveOp(_ir.OpView):
    """Copies bytes between places that may overlap."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dst: _ir._Operand, src: _ir._Operand, len: _ir._Operand, isVolatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    arg_attrs: _Any
    res_attrs: _Any
    isVolatile: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def intr_memmove(dst: _ir._Operand, src: _ir._Operand, len: _ir._Operand, is_volatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MemmoveOp:
    """Copies bytes between places that may overlap."""
class MemcpyInlineOp(_ir.OpView):
    """Copies bytes without a call."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dst: _ir._Operand, src: _ir._Operand, len: object, isVolatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    len: _Any
    arg_attrs: _Any
    res_attrs: _Any
    isVolatile: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def intr_memcpy_inline(dst: _ir._Operand, src: _ir._Operand, len: object, is_volatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MemcpyInlineOp:
    """Copies bytes without a call."""
class MemsetOp(_ir.OpView):
    """Fills memory with a byte."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dst: _ir._Operand, val: _ir._Operand, len: _ir._Operand, isVolatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def len(self) -> _ir.Value: ...
    arg_attrs: _Any
    res_attrs: _Any
    isVolatile: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def intr_memset(dst: _ir._Operand, val: _ir._Operand, len: _ir._Operand, is_volatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MemsetOp:
    """Fills memory with a byte."""
class MemsetInlineOp(_ir.OpView):
    """Fills memory with a byte, without a call."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dst: _ir._Operand, val: _ir._Operand, len: object, isVolatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    len: _Any
    arg_attrs: _Any
    res_attrs: _Any
    isVolatile: _Any
    access_groups: _Any
    alias_scopes: _Any
    noalias_scopes: _Any
    tbaa: _Any
def intr_memset_inline(dst: _ir._Operand, val: _ir._Operand, len: object, is_volatile: object, *, arg_attrs: object = None, res_attrs: object = None, access_groups: object = None, alias_scopes: object = None, noalias_scopes: object = None, tbaa: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MemsetInlineOp:
    """Fills memory with a byte, without a call."""
class Prefetch(_ir.OpView):
    """Hints that an address will be used soon."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, addr: _ir._Operand, rw: object, hint: object, cache: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    rw: _Any
    hint: _Any
    cache: _Any
def intr_prefetch(addr: _ir._Operand, rw: object, hint: object, cache: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> Prefetch:
    """Hints that an address will be used soon."""
class LifetimeStartOp(_ir.OpView):
    """Says that an allocation is in use from here on."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
def intr_lifetime_start(ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> LifetimeStartOp:
    """Says that an allocation is in use from here on."""
class LifetimeEndOp(_ir.OpView):
    """Says that an allocation is no longer in use."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
def intr_lifetime_end(ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> LifetimeEndOp:
    """Says that an allocation is no longer in use."""
class StackRestoreOp(_ir.OpView):
    """Frees what was put on the stack since a `stacksave`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
def intr_stackrestore(ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> StackRestoreOp:
    """Frees what was put on the stack since a `stacksave`."""
class StackSaveOp(_ir.OpView):
    """The top of the stack."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_stacksave(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The top of the stack."""
class InvariantStartOp(_ir.OpView):
    """Says that memory does not change from here on."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, size: object, ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    size: _Any
def intr_invariant_start(size: object, ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Says that memory does not change from here on."""
class InvariantEndOp(_ir.OpView):
    """Says that memory may change again."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, start: _ir._Operand, size: object, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def start(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    size: _Any
def intr_invariant_end(start: _ir._Operand, size: object, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> InvariantEndOp:
    """Says that memory may change again."""
class LaunderInvariantGroupOp(_ir.OpView):
    """The same address, in a new invariant group."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_launder_invariant_group(ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The same address, in a new invariant group."""
class StripInvariantGroupOp(_ir.OpView):
    """The same address, in no invariant group."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_strip_invariant_group(ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The same address, in no invariant group."""
class PtrMaskOp(_ir.OpView):
    """A pointer with some bits cleared."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, mask: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ptrmask(ptr: _ir._Operand, mask: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A pointer with some bits cleared."""
class ThreadlocalAddressOp(_ir.OpView):
    """The address of this thread's copy of a variable."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, global_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def global_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_threadlocal_address(res: _ir.Type, global_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The address of this thread's copy of a variable."""
class VaStartOp(_ir.OpView):
    """Starts a list of variadic arguments."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, arg_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_list(self) -> _ir.Value: ...
def intr_vastart(arg_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VaStartOp:
    """Starts a list of variadic arguments."""
class VaEndOp(_ir.OpView):
    """Ends a list of variadic arguments."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, arg_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_list(self) -> _ir.Value: ...
def intr_vaend(arg_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VaEndOp:
    """Ends a list of variadic arguments."""
class VaCopyOp(_ir.OpView):
    """Copies a list of variadic arguments."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest_list: _ir._Operand, src_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dest_list(self) -> _ir.Value: ...
    @property
    def src_list(self) -> _ir.Value: ...
def intr_vacopy(dest_list: _ir._Operand, src_list: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VaCopyOp:
    """Copies a list of variadic arguments."""
class EhTypeidForOp(_ir.OpView):
    """The number that stands for a type of exception."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, type_info: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def type_info(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_eh_typeid_for(res: _ir.Type, type_info: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The number that stands for a type of exception."""
class Trap(_ir.OpView):
    """Stops the program."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def intr_trap(*, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> Trap:
    """Stops the program."""
class DebugTrap(_ir.OpView):
    """Stops in the debugger."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def intr_debugtrap(*, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DebugTrap:
    """Stops in the debugger."""
class ExpectOp(_ir.OpView):
    """Its first operand, which is likely to equal the second."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, expected: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def expected(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_expect(val: _ir._Operand, expected: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Its first operand, which is likely to equal the second."""
class IsConstantOp(_ir.OpView):
    """Whether a value is known when compiling."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_is_constant(val: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a value is known when compiling."""
class AssumeOp(_ir.OpView):
    """Promises that a condition holds."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, cond: _ir._Operand, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, op_bundle_tags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def op_bundle_operands(self) -> _ir.OpOperandList: ...
    op_bundle_sizes: _Any
    op_bundle_tags: _Any
def intr_assume(cond: _ir._Operand, op_bundle_operands: _Iterable[_ir._Operands], op_bundle_sizes: object, *, op_bundle_tags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AssumeOp:
    """Promises that a condition holds."""
class DbgDeclareOp(_ir.OpView):
    """Says where a variable of the source is stored."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, varInfo: object, addr: _ir._Operand, *, locationExpr: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def addr(self) -> _ir.Value: ...
    varInfo: _Any
    locationExpr: _Any
def intr_dbg_declare(var_info: object, addr: _ir._Operand, *, location_expr: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DbgDeclareOp:
    """Says where a variable of the source is stored."""
class DbgValueOp(_ir.OpView):
    """Says what a variable of the source is now."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, varInfo: object, value: _ir._Operand, *, locationExpr: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    varInfo: _Any
    locationExpr: _Any
def intr_dbg_value(var_info: object, value: _ir._Operand, *, location_expr: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DbgValueOp:
    """Says what a variable of the source is now."""
class ExpectWithProbabilityOp(_ir.OpView):
    """`val`, which equals `expected` with the probability `prob`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, expected: _ir._Operand, prob: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def expected(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    prob: _Any
def intr_expect_with_probability(val: _ir._Operand, expected: _ir._Operand, prob: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`val`, which equals `expected` with the probability `prob`."""
class SSACopyOp(_ir.OpView):
    """Its operand, as a value of its own."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ssa_copy(operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Its operand, as a value of its own."""
class UBSanTrap(_ir.OpView):
    """Stops the program after a sanitizer's check has failed."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, failureKind: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    failureKind: _Any
def intr_ubsantrap(failure_kind: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> UBSanTrap:
    """Stops the program after a sanitizer's check has failed."""
class Annotation(_ir.OpView):
    """An integer, with a note for tools."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, integer: _ir._Operand, annotation: _ir._Operand, fileName: _ir._Operand, line: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def integer(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_annotation(integer: _ir._Operand, annotation: _ir._Operand, file_name: _ir._Operand, line: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """An integer, with a note for tools."""
class PtrAnnotation(_ir.OpView):
    """A pointer, with a note for tools."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, annotation: _ir._Operand, fileName: _ir._Operand, line: _ir._Operand, attr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def attr(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_ptr_annotation(ptr: _ir._Operand, annotation: _ir._Operand, file_name: _ir._Operand, line: _ir._Operand, attr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A pointer, with a note for tools."""
class VarAnnotation(_ir.OpView):
    """Gives a variable a note for tools."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, annotation: _ir._Operand, fileName: _ir._Operand, line: _ir._Operand, attr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def annotation(self) -> _ir.Value: ...
    @property
    def fileName(self) -> _ir.Value: ...
    @property
    def line(self) -> _ir.Value: ...
    @property
    def attr(self) -> _ir.Value: ...
def intr_var_annotation(val: _ir._Operand, annotation: _ir._Operand, file_name: _ir._Operand, line: _ir._Operand, attr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VarAnnotation:
    """Gives a variable a note for tools."""
class DbgLabelOp(_ir.OpView):
    """Says where a label of the source is."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, label: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    label: _Any
def intr_dbg_label(label: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DbgLabelOp:
    """Says where a label of the source is."""
class NoAliasScopeDeclOp(_ir.OpView):
    """Says where an alias scope starts."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, scope: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    scope: _Any
def intr_experimental_noalias_scope_decl(scope: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> NoAliasScopeDeclOp:
    """Says where an alias scope starts."""
class MatrixColumnMajorLoadOp(_ir.OpView):
    """Reads a matrix whose columns lie `stride` elements apart."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, data: _ir._Operand, stride: _ir._Operand, isVolatile: object, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    isVolatile: _Any
    rows: _Any
    columns: _Any
def intr_matrix_column_major_load(res: _ir.Type, data: _ir._Operand, stride: _ir._Operand, is_volatile: object, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads a matrix whose columns lie `stride` elements apart."""
class MatrixColumnMajorStoreOp(_ir.OpView):
    """Writes a matrix, with its columns `stride` elements apart."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, matrix: _ir._Operand, data: _ir._Operand, stride: _ir._Operand, isVolatile: object, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def matrix(self) -> _ir.Value: ...
    @property
    def data(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    isVolatile: _Any
    rows: _Any
    columns: _Any
def intr_matrix_column_major_store(matrix: _ir._Operand, data: _ir._Operand, stride: _ir._Operand, is_volatile: object, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MatrixColumnMajorStoreOp:
    """Writes a matrix, with its columns `stride` elements apart."""
class MatrixMultiplyOp(_ir.OpView):
    """The product of two matrices."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, lhs_rows: object, lhs_columns: object, rhs_columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    lhs_rows: _Any
    lhs_columns: _Any
    rhs_columns: _Any
def intr_matrix_multiply(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, lhs_rows: object, lhs_columns: object, rhs_columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of two matrices."""
class MatrixTransposeOp(_ir.OpView):
    """A matrix with rows and columns swapped."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, matrix: _ir._Operand, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def matrix(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    rows: _Any
    columns: _Any
def intr_matrix_transpose(res: _ir.Type, matrix: _ir._Operand, rows: object, columns: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A matrix with rows and columns swapped."""
class VPAddOp(_ir.OpView):
    """The sum of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_add(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of integers, in the active lanes."""
class VPSubOp(_ir.OpView):
    """The difference of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_sub(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The difference of integers, in the active lanes."""
class VPMulOp(_ir.OpView):
    """The product of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_mul(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of integers, in the active lanes."""
class VPSDivOp(_ir.OpView):
    """The signed quotient of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_sdiv(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed quotient of integers, in the active lanes."""
class VPUDivOp(_ir.OpView):
    """The unsigned quotient of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_udiv(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned quotient of integers, in the active lanes."""
class VPSRemOp(_ir.OpView):
    """The signed remainder of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_srem(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed remainder of integers, in the active lanes."""
class VPURemOp(_ir.OpView):
    """The unsigned remainder of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_urem(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned remainder of integers, in the active lanes."""
class VPAndOp(_ir.OpView):
    """The bitwise and of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_and(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise and of integers, in the active lanes."""
class VPOrOp(_ir.OpView):
    """The bitwise or of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_or(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise or of integers, in the active lanes."""
class VPXorOp(_ir.OpView):
    """The bitwise exclusive or of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_xor(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise exclusive or of integers, in the active lanes."""
class VPShlOp(_ir.OpView):
    """The left shift of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_shl(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The left shift of integers, in the active lanes."""
class VPAShrOp(_ir.OpView):
    """The signed right shift of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_ashr(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed right shift of integers, in the active lanes."""
class VPLShrOp(_ir.OpView):
    """The unsigned right shift of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_lshr(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned right shift of integers, in the active lanes."""
class VPSMaxOp(_ir.OpView):
    """The signed maximum of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_smax(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed maximum of integers, in the active lanes."""
class VPSMinOp(_ir.OpView):
    """The signed minimum of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_smin(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed minimum of integers, in the active lanes."""
class VPUMaxOp(_ir.OpView):
    """The unsigned maximum of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_umax(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned maximum of integers, in the active lanes."""
class VPUMinOp(_ir.OpView):
    """The unsigned minimum of integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_umin(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned minimum of integers, in the active lanes."""
class VPFAddOp(_ir.OpView):
    """The sum of floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fadd(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of floats, in the active lanes."""
class VPFSubOp(_ir.OpView):
    """The difference of floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fsub(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The difference of floats, in the active lanes."""
class VPFMulOp(_ir.OpView):
    """The product of floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fmul(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of floats, in the active lanes."""
class VPFDivOp(_ir.OpView):
    """The quotient of floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fdiv(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The quotient of floats, in the active lanes."""
class VPFRemOp(_ir.OpView):
    """The remainder of floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_frem(res: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of floats, in the active lanes."""
class VPReduceAddOp(_ir.OpView):
    """The sum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_add(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of a scalar and all active lanes."""
class VPReduceMulOp(_ir.OpView):
    """The product of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_mul(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of a scalar and all active lanes."""
class VPReduceAndOp(_ir.OpView):
    """The bitwise and of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_and(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise and of a scalar and all active lanes."""
class VPReduceOrOp(_ir.OpView):
    """The bitwise or of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_or(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise or of a scalar and all active lanes."""
class VPReduceXorOp(_ir.OpView):
    """The bitwise exclusive or of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_xor(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The bitwise exclusive or of a scalar and all active lanes."""
class VPReduceSMaxOp(_ir.OpView):
    """The signed maximum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_smax(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed maximum of a scalar and all active lanes."""
class VPReduceSMinOp(_ir.OpView):
    """The signed minimum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_smin(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The signed minimum of a scalar and all active lanes."""
class VPReduceUMaxOp(_ir.OpView):
    """The unsigned maximum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_umax(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned maximum of a scalar and all active lanes."""
class VPReduceUMinOp(_ir.OpView):
    """The unsigned minimum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_umin(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The unsigned minimum of a scalar and all active lanes."""
class VPReduceFAddOp(_ir.OpView):
    """The sum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_fadd(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of a scalar and all active lanes."""
class VPReduceFMulOp(_ir.OpView):
    """The product of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_fmul(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of a scalar and all active lanes."""
class VPReduceFMaxOp(_ir.OpView):
    """The maximum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_fmax(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The maximum of a scalar and all active lanes."""
class VPReduceFMinOp(_ir.OpView):
    """The minimum of a scalar and all active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def satrt_value(self) -> _ir.Value: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_reduce_fmin(res: _ir.Type, satrt_value: _ir._Operand, val: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The minimum of a scalar and all active lanes."""
class VPSExtOp(_ir.OpView):
    """Widens signed integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_sext(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens signed integers, in the active lanes."""
class VPZExtOp(_ir.OpView):
    """Widens unsigned integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_zext(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens unsigned integers, in the active lanes."""
class VPTruncOp(_ir.OpView):
    """Narrows integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_trunc(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Narrows integers, in the active lanes."""
class VPFPExtOp(_ir.OpView):
    """Widens floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fpext(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens floats, in the active lanes."""
class VPFPTruncOp(_ir.OpView):
    """Narrows floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fptrunc(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Narrows floats, in the active lanes."""
class VPSIToFPOp(_ir.OpView):
    """Turns signed integers into floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_sitofp(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns signed integers into floats, in the active lanes."""
class VPUIToFPOp(_ir.OpView):
    """Turns unsigned integers into floats, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_uitofp(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns unsigned integers into floats, in the active lanes."""
class VPFPToSIOp(_ir.OpView):
    """Turns floats into signed integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fptosi(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns floats into signed integers, in the active lanes."""
class VPFPToUIOp(_ir.OpView):
    """Turns floats into unsigned integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fptoui(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns floats into unsigned integers, in the active lanes."""
class VPPtrToIntOp(_ir.OpView):
    """Turns pointers into integers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_ptrtoint(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns pointers into integers, in the active lanes."""
class VPIntToPtrOp(_ir.OpView):
    """Turns integers into pointers, in the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_inttoptr(res: _ir.Type, src: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Turns integers into pointers, in the active lanes."""
class VPFNegOp(_ir.OpView):
    """Negates the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, op: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def op(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fneg(res: _ir.Type, op: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Negates the active lanes."""
class VPFmaOp(_ir.OpView):
    """`op1 * op2 + op3` in the active lanes, rounded once."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, op1: _ir._Operand, op2: _ir._Operand, op3: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def op1(self) -> _ir.Value: ...
    @property
    def op2(self) -> _ir.Value: ...
    @property
    def op3(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fma(res: _ir.Type, op1: _ir._Operand, op2: _ir._Operand, op3: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`op1 * op2 + op3` in the active lanes, rounded once."""
class VPFMulAddOp(_ir.OpView):
    """`op1 * op2 + op3` in the active lanes, rounded once or twice."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, op1: _ir._Operand, op2: _ir._Operand, op3: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def op1(self) -> _ir.Value: ...
    @property
    def op2(self) -> _ir.Value: ...
    @property
    def op3(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_fmuladd(res: _ir.Type, op1: _ir._Operand, op2: _ir._Operand, op3: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`op1 * op2 + op3` in the active lanes, rounded once or twice."""
class VPSelectMinOp(_ir.OpView):
    """Chooses each of the first `evl` lanes. The others are poison."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, cond: _ir._Operand, true_val: _ir._Operand, false_val: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def true_val(self) -> _ir.Value: ...
    @property
    def false_val(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_select(res: _ir.Type, cond: _ir._Operand, true_val: _ir._Operand, false_val: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Chooses each of the first `evl` lanes. The others are poison."""
class VPMergeMinOp(_ir.OpView):
    """Chooses each of the first `evl` lanes. The others come from `false_val`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, cond: _ir._Operand, true_val: _ir._Operand, false_val: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def cond(self) -> _ir.Value: ...
    @property
    def true_val(self) -> _ir.Value: ...
    @property
    def false_val(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_merge(res: _ir.Type, cond: _ir._Operand, true_val: _ir._Operand, false_val: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Chooses each of the first `evl` lanes. The others come from `false_val`."""
class VPLoadOp(_ir.OpView):
    """Reads the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, ptr: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_vp_load(res: _ir.Type, ptr: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads the active lanes."""
class VPStoreOp(_ir.OpView):
    """Writes the active lanes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
def intr_vp_store(val: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VPStoreOp:
    """Writes the active lanes."""
class VPStridedLoadOp(_ir.OpView):
    """Reads the active lanes, which lie `stride` bytes apart."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, ptr: _ir._Operand, stride: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_experimental_vp_strided_load(res: _ir.Type, ptr: _ir._Operand, stride: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads the active lanes, which lie `stride` bytes apart."""
class VPStridedStoreOp(_ir.OpView):
    """Writes the active lanes, `stride` bytes apart."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, val: _ir._Operand, ptr: _ir._Operand, stride: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def val(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def stride(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def evl(self) -> _ir.Value: ...
def intr_experimental_vp_strided_store(val: _ir._Operand, ptr: _ir._Operand, stride: _ir._Operand, mask: _ir._Operand, evl: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> VPStridedStoreOp:
    """Writes the active lanes, `stride` bytes apart."""
class CoroIdOp(_ir.OpView):
    """The token that identifies a coroutine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, align: _ir._Operand, promise: _ir._Operand, coroaddr: _ir._Operand, fnaddrs: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def align(self) -> _ir.Value: ...
    @property
    def promise(self) -> _ir.Value: ...
    @property
    def coroaddr(self) -> _ir.Value: ...
    @property
    def fnaddrs(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_id(res: _ir.Type, align: _ir._Operand, promise: _ir._Operand, coroaddr: _ir._Operand, fnaddrs: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The token that identifies a coroutine."""
class CoroBeginOp(_ir.OpView):
    """The handle of the coroutine `token`, whose frame is in `mem`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, token: _ir._Operand, mem: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def token(self) -> _ir.Value: ...
    @property
    def mem(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_begin(res: _ir.Type, token: _ir._Operand, mem: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The handle of the coroutine `token`, whose frame is in `mem`."""
class CoroSizeOp(_ir.OpView):
    """The size of the coroutine's frame in bytes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_size(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The size of the coroutine's frame in bytes."""
class CoroAlignOp(_ir.OpView):
    """The alignment of the coroutine's frame in bytes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_align(res: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The alignment of the coroutine's frame in bytes."""
class CoroSaveOp(_ir.OpView):
    """Marks the coroutine as suspended, and gives the token for `llvm.intr.coro.suspend`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_save(res: _ir.Type, handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Marks the coroutine as suspended, and gives the token for `llvm.intr.coro.suspend`."""
class CoroSuspendOp(_ir.OpView):
    """Suspends the coroutine. The result is -1 on suspension, 0 on resumption and 1 on destruction."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, save: _ir._Operand, final: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def save(self) -> _ir.Value: ...
    @property
    def final(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_suspend(res: _ir.Type, save: _ir._Operand, final: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Suspends the coroutine. The result is -1 on suspension, 0 on resumption and 1 on destruction."""
class CoroEndOp(_ir.OpView):
    """Marks where control returns from the coroutine to its caller."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, handle: _ir._Operand, unwind: _ir._Operand, retvals: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def unwind(self) -> _ir.Value: ...
    @property
    def retvals(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_end(res: _ir.Type, handle: _ir._Operand, unwind: _ir._Operand, retvals: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Marks where control returns from the coroutine to its caller."""
class CoroFreeOp(_ir.OpView):
    """The frame's memory to deallocate, or null if its allocation was elided."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, id: _ir._Operand, handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def id(self) -> _ir.Value: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_free(res: _ir.Type, id: _ir._Operand, handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The frame's memory to deallocate, or null if its allocation was elided."""
class CoroResumeOp(_ir.OpView):
    """Resumes a suspended coroutine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
def intr_coro_resume(handle: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> CoroResumeOp:
    """Resumes a suspended coroutine."""
class CoroPromiseOp(_ir.OpView):
    """The promise of a coroutine, or the coroutine of a promise if `from` is true."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, handle: _ir._Operand, align: _ir._Operand, from_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def align(self) -> _ir.Value: ...
    @property
    def from_(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
def intr_coro_promise(res: _ir.Type, handle: _ir._Operand, align: _ir._Operand, from_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The promise of a coroutine, or the coroutine of a promise if `from` is true."""
class ConstrainedFPTruncIntr(_ir.OpView):
    """Rounds a float to a narrower one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fpExceptionBehavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    roundingmode: _Any
    fpExceptionBehavior: _Any
def intr_experimental_constrained_fptrunc(res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fp_exception_behavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds a float to a narrower one."""
class ConstrainedSIToFP(_ir.OpView):
    """Converts a signed integer to a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fpExceptionBehavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    roundingmode: _Any
    fpExceptionBehavior: _Any
def intr_experimental_constrained_sitofp(res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fp_exception_behavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a signed integer to a float."""
class ConstrainedUIToFP(_ir.OpView):
    """Converts an unsigned integer to a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fpExceptionBehavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    roundingmode: _Any
    fpExceptionBehavior: _Any
def intr_experimental_constrained_uitofp(res: _ir.Type, arg_0: _ir._Operand, roundingmode: object, fp_exception_behavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts an unsigned integer to a float."""
class ConstrainedFPExtIntr(_ir.OpView):
    """Widens a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, res: _ir.Type, arg_0: _ir._Operand, fpExceptionBehavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg_0(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...
    fpExceptionBehavior: _Any
def intr_experimental_constrained_fpext(res: _ir.Type, arg_0: _ir._Operand, fp_exception_behavior: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Widens a float."""
class PointerType(_ir.Type):
    """A pointer: `!llvm.ptr`, or `!llvm.ptr<3>` in another address space."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def address_space(self) -> int:
        """an i64 integer; by default `0`"""
    @classmethod
    def get(cls, address_space: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class ArrayType(_ir.Type):
    """A fixed number of values of one type: `!llvm.array<4 x i32>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def element_type(self) -> _ir.Type:
        """a type"""
    @property
    def num_elements(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, element_type: _ir.Type | _ir.Attribute, num_elements: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class StructType(_ir.Type):
    """Values of several types: `!llvm.struct<(i32, ptr)>`, or `!llvm.struct<\"name\", packed (i8)>`.

    A literal struct has its body as parameters. An identified struct has only its name, and its body is set once
    for each context."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def literal_body(self) -> list[_ir.Type] | None:
        """an array of types; optional"""
    @property
    def literal_packed(self) -> bool:
        """a boolean"""
    @classmethod
    def get(cls, *, name: str | _ir.Attribute | None = None, literal_body: _Iterable[_ir.Type | _ir.Attribute] | _ir.Attribute | None = None, literal_packed: bool | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class FunctionType(_ir.Type):
    """The type of a function: `!llvm.func<i32 (ptr, ...)>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def return_type(self) -> _ir.Type:
        """a type"""
    @property
    def inputs(self) -> list[_ir.Type]:
        """an array of types"""
    @property
    def is_var_arg(self) -> bool:
        """a boolean; by default `false`"""
    @classmethod
    def get(cls, return_type: _ir.Type | _ir.Attribute, inputs: _Iterable[_ir.Type | _ir.Attribute] | _ir.Attribute, is_var_arg: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class TargetExtType(_ir.Type):
    """A type that only one target interprets: `!llvm.target<\"spirv.Image\", f32, 1>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def ext_type_name(self) -> str:
        """a string"""
    @property
    def type_params(self) -> list[_ir.Type]:
        """an array of types"""
    @property
    def int_params(self) -> list[int]:
        """an array of i64 integers"""
    @classmethod
    def get(cls, ext_type_name: str | _ir.Attribute, type_params: _Iterable[_ir.Type | _ir.Attribute] | _ir.Attribute, int_params: _Iterable[int | _ir.Attribute] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class VoidType(_ir.Type):
    """The return type of a function without a result."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class TokenType(_ir.Type):
    """A value that cannot be inspected, selected or stored."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class LabelType(_ir.Type):
    """The type of a block."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class MetadataType(_ir.Type):
    """The type of a metadata operand."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class PPCFP128Type(_ir.Type):
    """The PowerPC float that is a pair of `f64`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class X86AMXType(_ir.Type):
    """A tile register of x86 AMX."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class AccessGroupAttr(_ir.Attribute):
    """A set of accesses, which a loop annotation can declare free of loop-carried dependences."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> _Any:
        """a distinct attribute"""
    @classmethod
    def get(cls, id: object, *, context: _ir.Context | None = None) -> _Self: ...
class AliasScopeDomainAttr(_ir.Attribute):
    """A set of alias scopes that are compared with each other."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> _Any:
        """any attribute"""
    @property
    def description(self) -> str | None:
        """a string; optional"""
    @classmethod
    def get(cls, id: object, description: str | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class AliasScopeAttr(_ir.Attribute):
    """A set of accesses. One that has it in `noalias_scopes` does not alias one that has it in `alias_scopes`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> _Any:
        """a distinct attribute or a string"""
    @property
    def domain(self) -> _Any:
        """a '#llvm.alias_scope_domain' attribute"""
    @property
    def description(self) -> str | None:
        """a string; optional"""
    @classmethod
    def get(cls, id: object, domain: object, description: str | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class TBAARootAttr(_ir.Attribute):
    """The root of a hierarchy of TBAA types."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> str | None:
        """a string; optional"""
    @classmethod
    def get(cls, id: str | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class TBAAMemberAttr(_ir.Attribute):
    """A field of a TBAA type, or the parent of a scalar one: `<#int, 4>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def type_desc(self) -> _Any:
        """a '#llvm.tbaa_root' or '#llvm.tbaa_type_desc' attribute"""
    @property
    def offset(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, type_desc: object, offset: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class TBAATypeDescriptorAttr(_ir.Attribute):
    """A TBAA type: `#llvm.tbaa_type_desc<id = \"pair\", members = {<#int, 0>, <#int, 4>}>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> str:
        """a string"""
    @property
    def members(self) -> list[_Any]:
        """an array of '#llvm.tbaa_member' attributes"""
    @classmethod
    def get(cls, id: str | _ir.Attribute, members: _Iterable[object] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class TBAATagAttr(_ir.Attribute):
    """Says that an access is to the `access_type` at `offset` in a `base_type`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def base_type(self) -> _Any:
        """a '#llvm.tbaa_type_desc' attribute"""
    @property
    def access_type(self) -> _Any:
        """a '#llvm.tbaa_type_desc' attribute"""
    @property
    def offset(self) -> int:
        """an i64 integer"""
    @property
    def constant(self) -> bool:
        """a boolean; by default `false`"""
    @classmethod
    def get(cls, base_type: object, access_type: object, offset: int | _ir.Attribute, constant: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class MMRATagAttr(_ir.Attribute):
    """A memory model relaxation annotation: `#llvm.mmra_tag<\"amdgpu-synchronize-as\":\"local\">`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def prefix(self) -> str:
        """a string"""
    @property
    def suffix(self) -> str:
        """a string"""
    @classmethod
    def get(cls, prefix: str | _ir.Attribute, suffix: str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class DIExpressionElemAttr(_ir.Attribute):
    """One operation of a DWARF expression, with its arguments: `DW_OP_plus_uconst(8)`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def opcode(self) -> int:
        """a DWARF operation"""
    @property
    def arguments(self) -> list[int]:
        """an array of unsigned 64-bit integers; by default `[]`"""
    @classmethod
    def get(cls, opcode: int | _ir.Attribute, arguments: _Iterable[int | _ir.Attribute] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIExpressionAttr(_ir.Attribute):
    """A DWARF expression: `#llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def operations(self) -> list[_Any]:
        """an array of '#llvm.di_expression_elem' attributes; by default `[]`"""
    @classmethod
    def get(cls, operations: _Iterable[object] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIFileAttr(_ir.Attribute):
    """A source file: `#llvm.di_file<\"main.c\" in \"/src\">`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def name(self) -> str:
        """a string"""
    @property
    def directory(self) -> str:
        """a string"""
    @classmethod
    def get(cls, name: str | _ir.Attribute, directory: str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class DICompileUnitAttr(_ir.Attribute):
    """A translation unit."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> _Any:
        """a distinct attribute"""
    @property
    def source_language(self) -> int:
        """a DWARF source language"""
    @property
    def file(self) -> _Any:
        """a '#llvm.di_file' attribute"""
    @property
    def producer(self) -> str | None:
        """a string; optional"""
    @property
    def is_optimized(self) -> bool:
        """a boolean"""
    @property
    def emission_kind(self) -> _llvm_enum_gen.DIEmissionKind:
        """a value of DIEmissionKind"""
    @property
    def name_table_kind(self) -> _llvm_enum_gen.DINameTableKind:
        """a value of DINameTableKind; by default `0`"""
    @property
    def split_debug_filename(self) -> str | None:
        """a string; optional"""
    @classmethod
    def get(cls, id: object, source_language: int | _ir.Attribute, file: object, *, producer: str | _ir.Attribute | None = None, is_optimized: bool | _ir.Attribute, emission_kind: int | str | _ir.Attribute, name_table_kind: int | str | _ir.Attribute | None = None, split_debug_filename: str | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DISubprogramAttr(_ir.Attribute):
    """A function in the source. A node inside it refers back to it by a subprogram that has only its `recId` and
    `isRecSelf = true`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def rec_id(self) -> _Any | None:
        """a distinct attribute; optional"""
    @property
    def is_rec_self(self) -> bool:
        """a boolean; by default `false`"""
    @property
    def id(self) -> _Any | None:
        """a distinct attribute; optional"""
    @property
    def compile_unit(self) -> _Any | None:
        """a '#llvm.di_compile_unit' attribute; optional"""
    @property
    def scope(self) -> _Any | None:
        """a scope of debug information; optional"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def linkage_name(self) -> str | None:
        """a string; optional"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def scope_line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def subprogram_flags(self) -> _llvm_enum_gen.DISubprogramFlags:
        """a value of DISubprogramFlags; by default `0 : i32`"""
    @property
    def type_(self) -> _Any | None:
        """a '#llvm.di_subroutine_type' attribute; optional"""
    @property
    def retained_nodes(self) -> list[_Any]:
        """an array of nodes of debug information; by default `[]`"""
    @property
    def annotations(self) -> list[_Any]:
        """an array of nodes of debug information; by default `[]`"""
    @classmethod
    def get(cls, rec_id: object = None, is_rec_self: bool | _ir.Attribute | None = None, id: object = None, compile_unit: object = None, scope: object = None, name: str | _ir.Attribute | None = None, linkage_name: str | _ir.Attribute | None = None, file: object = None, line: int | _ir.Attribute | None = None, scope_line: int | _ir.Attribute | None = None, subprogram_flags: int | str | _ir.Attribute | None = None, type_: object = None, retained_nodes: _Iterable[object] | _ir.Attribute | None = None, annotations: _Iterable[object] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DILexicalBlockAttr(_ir.Attribute):
    """A block of statements."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def column(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @classmethod
    def get(cls, scope: object, file: object = None, line: int | _ir.Attribute | None = None, column: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DILexicalBlockFileAttr(_ir.Attribute):
    """The part of a scope that is in another file, or that has another discriminator."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def discriminator(self) -> int:
        """an unsigned 32-bit integer"""
    @classmethod
    def get(cls, scope: object, *, file: object = None, discriminator: int | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class DINamespaceAttr(_ir.Attribute):
    """A namespace."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def scope(self) -> _Any | None:
        """a scope of debug information; optional"""
    @property
    def export_symbols(self) -> bool:
        """a boolean"""
    @classmethod
    def get(cls, *, name: str | _ir.Attribute | None = None, scope: object = None, export_symbols: bool | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class DIModuleAttr(_ir.Attribute):
    """A module of the source language."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def scope(self) -> _Any | None:
        """a scope of debug information; optional"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def config_macros(self) -> str | None:
        """a string; optional"""
    @property
    def include_path(self) -> str | None:
        """a string; optional"""
    @property
    def apinotes(self) -> str | None:
        """a string; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def is_decl(self) -> bool:
        """a boolean; by default `false`"""
    @classmethod
    def get(cls, file: object = None, scope: object = None, name: str | _ir.Attribute | None = None, config_macros: str | _ir.Attribute | None = None, include_path: str | _ir.Attribute | None = None, apinotes: str | _ir.Attribute | None = None, line: int | _ir.Attribute | None = None, is_decl: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DICommonBlockAttr(_ir.Attribute):
    """A common block of Fortran."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def decl(self) -> _Any | None:
        """a '#llvm.di_global_variable' attribute; optional"""
    @property
    def name(self) -> str:
        """a string"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @classmethod
    def get(cls, scope: object, *, decl: object = None, name: str | _ir.Attribute, file: object = None, line: int | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DIImportedEntityAttr(_ir.Attribute):
    """A module or declaration that a scope imports."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def tag(self) -> int:
        """a DWARF tag; by default `0`"""
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def entity(self) -> _Any:
        """a node of debug information"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def elements(self) -> list[_Any]:
        """an array of nodes of debug information; by default `[]`"""
    @classmethod
    def get(cls, *, tag: int | _ir.Attribute | None = None, scope: object, entity: object, file: object = None, line: int | _ir.Attribute | None = None, name: str | _ir.Attribute | None = None, elements: _Iterable[object] | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DIAnnotationAttr(_ir.Attribute):
    """A key and a value that annotate a subprogram."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def name(self) -> str:
        """a string"""
    @property
    def value(self) -> str:
        """a string"""
    @classmethod
    def get(cls, name: str | _ir.Attribute, value: str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class DINullTypeAttr(_ir.Attribute):
    """No type, such as the result of a subroutine that returns nothing."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class DIBasicTypeAttr(_ir.Attribute):
    """A type without parts, such as `int`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def tag(self) -> int:
        """a DWARF tag; by default `0`"""
    @property
    def name(self) -> str:
        """a string"""
    @property
    def size_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def encoding(self) -> int:
        """a DWARF base type encoding; by default `0`"""
    @classmethod
    def get(cls, *, tag: int | _ir.Attribute | None = None, name: str | _ir.Attribute, size_in_bits: int | _ir.Attribute | None = None, encoding: int | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DICompositeTypeAttr(_ir.Attribute):
    """A struct, union, enumeration or array. A node inside it refers back to it by a composite type that has only its
    `recId` and `isRecSelf = true`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def rec_id(self) -> _Any | None:
        """a distinct attribute; optional"""
    @property
    def is_rec_self(self) -> bool:
        """a boolean; by default `false`"""
    @property
    def tag(self) -> int:
        """a DWARF tag; by default `0`"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def scope(self) -> _Any | None:
        """a scope of debug information; optional"""
    @property
    def base_type(self) -> _Any | None:
        """a type of debug information; optional"""
    @property
    def flags(self) -> _llvm_enum_gen.DIFlags:
        """a value of DIFlags; by default `0 : i32`"""
    @property
    def size_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def align_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def data_location(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def rank(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def allocated(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def associated(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def elements(self) -> list[_Any]:
        """an array of nodes of debug information; by default `[]`"""
    @classmethod
    def get(cls, rec_id: object = None, is_rec_self: bool | _ir.Attribute | None = None, tag: int | _ir.Attribute | None = None, name: str | _ir.Attribute | None = None, file: object = None, line: int | _ir.Attribute | None = None, scope: object = None, base_type: object = None, flags: int | str | _ir.Attribute | None = None, size_in_bits: int | _ir.Attribute | None = None, align_in_bits: int | _ir.Attribute | None = None, data_location: object = None, rank: object = None, allocated: object = None, associated: object = None, elements: _Iterable[object] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIDerivedTypeAttr(_ir.Attribute):
    """A pointer, qualified type, typedef or struct field."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def tag(self) -> int:
        """a DWARF tag; by default `0`"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def base_type(self) -> _Any | None:
        """a type of debug information; optional"""
    @property
    def size_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def align_in_bits(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def offset_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def dwarf_address_space(self) -> int | None:
        """an unsigned 32-bit integer; optional"""
    @property
    def extra_data(self) -> _Any | None:
        """a node of debug information; optional"""
    @classmethod
    def get(cls, tag: int | _ir.Attribute | None = None, name: str | _ir.Attribute | None = None, base_type: object = None, size_in_bits: int | _ir.Attribute | None = None, align_in_bits: int | _ir.Attribute | None = None, offset_in_bits: int | _ir.Attribute | None = None, dwarf_address_space: int | _ir.Attribute | None = None, extra_data: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIStringTypeAttr(_ir.Attribute):
    """A string of Fortran, whose length may be known only at run time."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def tag(self) -> int:
        """a DWARF tag; by default `0`"""
    @property
    def name(self) -> str:
        """a string"""
    @property
    def size_in_bits(self) -> int:
        """an unsigned 64-bit integer; by default `0`"""
    @property
    def align_in_bits(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def string_length(self) -> _Any | None:
        """a variable of debug information; optional"""
    @property
    def string_length_exp(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def string_location_exp(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @property
    def encoding(self) -> int:
        """a DWARF base type encoding; by default `0`"""
    @classmethod
    def get(cls, *, tag: int | _ir.Attribute | None = None, name: str | _ir.Attribute, size_in_bits: int | _ir.Attribute | None = None, align_in_bits: int | _ir.Attribute | None = None, string_length: object = None, string_length_exp: object = None, string_location_exp: object = None, encoding: int | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DISubroutineTypeAttr(_ir.Attribute):
    """The type of a subprogram. `types` has the result type, then the parameter types."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def calling_convention(self) -> int:
        """a DWARF calling convention; by default `0`"""
    @property
    def types(self) -> list[_Any]:
        """an array of types of debug information; by default `[]`"""
    @classmethod
    def get(cls, calling_convention: int | _ir.Attribute | None = None, types: _Iterable[object] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DISubrangeAttr(_ir.Attribute):
    """The bounds of one dimension of an array. Each is an integer, a variable or an expression."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def count(self) -> _Any | None:
        """any attribute; optional"""
    @property
    def lower_bound(self) -> _Any | None:
        """any attribute; optional"""
    @property
    def upper_bound(self) -> _Any | None:
        """any attribute; optional"""
    @property
    def stride(self) -> _Any | None:
        """any attribute; optional"""
    @classmethod
    def get(cls, count: object = None, lower_bound: object = None, upper_bound: object = None, stride: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIGenericSubrangeAttr(_ir.Attribute):
    """The bounds of every dimension of an array whose rank is known only at run time."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def count(self) -> _Any | None:
        """any attribute; optional"""
    @property
    def lower_bound(self) -> _Any:
        """any attribute"""
    @property
    def upper_bound(self) -> _Any | None:
        """any attribute; optional"""
    @property
    def stride(self) -> _Any:
        """any attribute"""
    @classmethod
    def get(cls, *, count: object = None, lower_bound: object, upper_bound: object = None, stride: object, context: _ir.Context | None = None) -> _Self: ...
class DILocalVariableAttr(_ir.Attribute):
    """A local variable, or the parameter with the number `arg`, counted from 1."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def arg(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def align_in_bits(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @property
    def type_(self) -> _Any | None:
        """a type of debug information; optional"""
    @property
    def flags(self) -> _llvm_enum_gen.DIFlags:
        """a value of DIFlags; by default `0 : i32`"""
    @classmethod
    def get(cls, scope: object, name: str | _ir.Attribute | None = None, file: object = None, line: int | _ir.Attribute | None = None, arg: int | _ir.Attribute | None = None, align_in_bits: int | _ir.Attribute | None = None, type_: object = None, flags: int | str | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class DIGlobalVariableAttr(_ir.Attribute):
    """A global variable."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any | None:
        """a scope of debug information; optional"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def linkage_name(self) -> str | None:
        """a string; optional"""
    @property
    def file(self) -> _Any:
        """a '#llvm.di_file' attribute"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer"""
    @property
    def type_(self) -> _Any:
        """a type of debug information"""
    @property
    def is_local_to_unit(self) -> bool:
        """a boolean; by default `false`"""
    @property
    def is_defined(self) -> bool:
        """a boolean; by default `false`"""
    @property
    def align_in_bits(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @classmethod
    def get(cls, *, scope: object = None, name: str | _ir.Attribute | None = None, linkage_name: str | _ir.Attribute | None = None, file: object, line: int | _ir.Attribute, type_: object, is_local_to_unit: bool | _ir.Attribute | None = None, is_defined: bool | _ir.Attribute | None = None, align_in_bits: int | _ir.Attribute | None = None, context: _ir.Context | None = None) -> _Self: ...
class DIGlobalVariableExpressionAttr(_ir.Attribute):
    """A global variable, with the expression that computes its location."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def var(self) -> _Any:
        """a '#llvm.di_global_variable' attribute"""
    @property
    def expr(self) -> _Any | None:
        """a '#llvm.di_expression' attribute; optional"""
    @classmethod
    def get(cls, var: object, expr: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class DILabelAttr(_ir.Attribute):
    """A label in the source."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def scope(self) -> _Any:
        """a scope of debug information"""
    @property
    def name(self) -> str | None:
        """a string; optional"""
    @property
    def file(self) -> _Any | None:
        """a '#llvm.di_file' attribute; optional"""
    @property
    def line(self) -> int:
        """an unsigned 32-bit integer; by default `0`"""
    @classmethod
    def get(cls, scope: object, name: str | _ir.Attribute | None = None, file: object = None, line: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class MemoryEffectsAttr(_ir.Attribute):
    """What a function or call may do to each class of memory."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def other(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @property
    def arg_mem(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @property
    def inaccessible_mem(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @property
    def errno_mem(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @property
    def target_mem0(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @property
    def target_mem1(self) -> _llvm_enum_gen.ModRefInfo:
        """a value of ModRefInfo"""
    @classmethod
    def get(cls, other: int | str | _ir.Attribute, arg_mem: int | str | _ir.Attribute, inaccessible_mem: int | str | _ir.Attribute, errno_mem: int | str | _ir.Attribute, target_mem0: int | str | _ir.Attribute, target_mem1: int | str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class VScaleRangeAttr(_ir.Attribute):
    """The bounds of `vscale` in a function."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def min_range(self) -> int:
        """an integer"""
    @property
    def max_range(self) -> int:
        """an integer"""
    @classmethod
    def get(cls, min_range: int | _ir.Attribute, max_range: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class TargetFeaturesAttr(_ir.Attribute):
    """The processor features to enable and disable: `#llvm.target_features<[\"+avx2\", \"-sse4a\"]>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def features(self) -> list[str]:
        """an array of strings"""
    @classmethod
    def get(cls, features: _Iterable[str | _ir.Attribute] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class VecTypeHintAttr(_ir.Attribute):
    """The type that an OpenCL kernel mostly computes with."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def hint(self) -> _ir.Type:
        """a type"""
    @property
    def is_signed(self) -> bool:
        """a boolean; by default `false`"""
    @classmethod
    def get(cls, hint: _ir.Type | _ir.Attribute, is_signed: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class WorkgroupAttributionAttr(_ir.Attribute):
    """The size of the workgroup memory that a kernel's parameter points to."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def num_elements(self) -> int:
        """an integer"""
    @property
    def element_type(self) -> _ir.Type:
        """a type"""
    @classmethod
    def get(cls, num_elements: int | _ir.Attribute, element_type: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class LoopAnnotationAttr(_ir.Attribute):
    """The hints for a loop, on the branch that is its back edge: `#llvm.loop_annotation<mustProgress = true>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable_nonforced(self) -> bool | None:
        """a boolean; optional"""
    @property
    def vectorize(self) -> _Any | None:
        """a '#llvm.loop_vectorize' attribute; optional"""
    @property
    def interleave(self) -> _Any | None:
        """a '#llvm.loop_interleave' attribute; optional"""
    @property
    def unroll(self) -> _Any | None:
        """a '#llvm.loop_unroll' attribute; optional"""
    @property
    def unroll_and_jam(self) -> _Any | None:
        """a '#llvm.loop_unroll_and_jam' attribute; optional"""
    @property
    def licm(self) -> _Any | None:
        """a '#llvm.loop_licm' attribute; optional"""
    @property
    def distribute(self) -> _Any | None:
        """a '#llvm.loop_distribute' attribute; optional"""
    @property
    def pipeline(self) -> _Any | None:
        """a '#llvm.loop_pipeline' attribute; optional"""
    @property
    def peeled(self) -> _Any | None:
        """a '#llvm.loop_peeled' attribute; optional"""
    @property
    def unswitch(self) -> _Any | None:
        """a '#llvm.loop_unswitch' attribute; optional"""
    @property
    def must_progress(self) -> bool | None:
        """a boolean; optional"""
    @property
    def is_vectorized(self) -> bool | None:
        """a boolean; optional"""
    @property
    def start_loc(self) -> _Any | None:
        """a fused location; optional"""
    @property
    def end_loc(self) -> _Any | None:
        """a fused location; optional"""
    @property
    def parallel_accesses(self) -> list[_Any]:
        """an array of '#llvm.access_group' attributes; by default `[]`"""
    @classmethod
    def get(cls, disable_nonforced: bool | _ir.Attribute | None = None, vectorize: object = None, interleave: object = None, unroll: object = None, unroll_and_jam: object = None, licm: object = None, distribute: object = None, pipeline: object = None, peeled: object = None, unswitch: object = None, must_progress: bool | _ir.Attribute | None = None, is_vectorized: bool | _ir.Attribute | None = None, start_loc: object = None, end_loc: object = None, parallel_accesses: _Iterable[object] | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopVectorizeAttr(_ir.Attribute):
    """Hints for vectorization."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def predicate_enable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def scalable_enable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def width(self) -> int | None:
        """an integer; optional"""
    @property
    def followup_vectorized(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_epilogue(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_all(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, predicate_enable: bool | _ir.Attribute | None = None, scalable_enable: bool | _ir.Attribute | None = None, width: int | _ir.Attribute | None = None, followup_vectorized: object = None, followup_epilogue: object = None, followup_all: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopInterleaveAttr(_ir.Attribute):
    """How many iterations to interleave."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def count(self) -> int:
        """an integer"""
    @classmethod
    def get(cls, count: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class LoopUnrollAttr(_ir.Attribute):
    """Hints for unrolling."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def count(self) -> int | None:
        """an integer; optional"""
    @property
    def runtime_disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def full(self) -> bool | None:
        """a boolean; optional"""
    @property
    def followup_unrolled(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_remainder(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_all(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, count: int | _ir.Attribute | None = None, runtime_disable: bool | _ir.Attribute | None = None, full: bool | _ir.Attribute | None = None, followup_unrolled: object = None, followup_remainder: object = None, followup_all: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopUnrollAndJamAttr(_ir.Attribute):
    """Hints for unrolling an outer loop and fusing the copies of its inner loop."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def count(self) -> int | None:
        """an integer; optional"""
    @property
    def followup_outer(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_inner(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_remainder_outer(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_remainder_inner(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_all(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, count: int | _ir.Attribute | None = None, followup_outer: object = None, followup_inner: object = None, followup_remainder_outer: object = None, followup_remainder_inner: object = None, followup_all: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopLICMAttr(_ir.Attribute):
    """Hints for loop-invariant code motion."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def versioning_disable(self) -> bool | None:
        """a boolean; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, versioning_disable: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopDistributeAttr(_ir.Attribute):
    """Hints for distributing a loop into several."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def followup_coincident(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_sequential(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_fallback(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @property
    def followup_all(self) -> _Any | None:
        """a '#llvm.loop_annotation' attribute; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, followup_coincident: object = None, followup_sequential: object = None, followup_fallback: object = None, followup_all: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopPipelineAttr(_ir.Attribute):
    """Hints for software pipelining."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def disable(self) -> bool | None:
        """a boolean; optional"""
    @property
    def initiationinterval(self) -> int | None:
        """an integer; optional"""
    @classmethod
    def get(cls, disable: bool | _ir.Attribute | None = None, initiationinterval: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopPeeledAttr(_ir.Attribute):
    """How many iterations have been peeled."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def count(self) -> int | None:
        """an integer; optional"""
    @classmethod
    def get(cls, count: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class LoopUnswitchAttr(_ir.Attribute):
    """Hints for unswitching."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def partial_disable(self) -> bool | None:
        """a boolean; optional"""
    @classmethod
    def get(cls, partial_disable: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class TargetAttr(_ir.Attribute):
    """The processor that a module is compiled for."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def triple(self) -> str:
        """a string"""
    @property
    def chip(self) -> str:
        """a string"""
    @property
    def features(self) -> _Any | None:
        """a '#llvm.target_features' attribute; optional"""
    @classmethod
    def get(cls, triple: str | _ir.Attribute, chip: str | _ir.Attribute, features: object = None, *, context: _ir.Context | None = None) -> _Self: ...
class DependentLibrariesAttr(_ir.Attribute):
    """The libraries that a module must be linked with: `#llvm.dependent_libraries<\"m\", \"z\">`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def libs(self) -> list[str]:
        """an array of strings"""
    @classmethod
    def get(cls, libs: _Iterable[str | _ir.Attribute] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class ComdatAttr(_ir.Attribute):
    """The selection kind of a comdat: `#llvm<comdat any>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def comdat(self) -> _llvm_enum_gen.Comdat:
        """a value of Comdat"""
    @classmethod
    def get(cls, comdat: int | str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class ModuleFlagAttr(_ir.Attribute):
    """A flag for the code generator: `#llvm.mlir.module_flag<min, \"PIC Level\", 2 : i32>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def behavior(self) -> _llvm_enum_gen.ModFlagBehavior:
        """a value of ModFlagBehavior"""
    @property
    def key(self) -> str:
        """a string"""
    @property
    def value(self) -> _Any:
        """any attribute"""
    @classmethod
    def get(cls, behavior: int | str | _ir.Attribute, key: str | _ir.Attribute, value: object, *, context: _ir.Context | None = None) -> _Self: ...
class ModuleFlagCGProfileEntryAttr(_ir.Attribute):
    """How often one function called another."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def from_(self) -> str | None:
        """a symbol reference without nesting; optional"""
    @property
    def to(self) -> str | None:
        """a symbol reference without nesting; optional"""
    @property
    def count(self) -> int:
        """an unsigned 64-bit integer"""
    @classmethod
    def get(cls, *, from_: str | _ir.Attribute | None = None, to: str | _ir.Attribute | None = None, count: int | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class ModuleFlagProfileSummaryDetailedAttr(_ir.Attribute):
    """Says that the `num_counts` counters of at least `min_count` make up `cut_off` millionths of the total count."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def cut_off(self) -> int:
        """an unsigned 32-bit integer"""
    @property
    def min_count(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def num_counts(self) -> int:
        """an unsigned 32-bit integer"""
    @classmethod
    def get(cls, cut_off: int | _ir.Attribute, min_count: int | _ir.Attribute, num_counts: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class ModuleFlagProfileSummaryAttr(_ir.Attribute):
    """The statistics of a profile."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def format(self) -> _llvm_enum_gen.ProfileSummaryFormatKind:
        """a value of ProfileSummaryFormatKind"""
    @property
    def total_count(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def max_count(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def max_internal_count(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def max_function_count(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def num_counts(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def num_functions(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def is_partial_profile(self) -> int | None:
        """an unsigned 64-bit integer; optional"""
    @property
    def partial_profile_ratio(self) -> float | None:
        """a float; optional"""
    @property
    def detailed_summary(self) -> list[_Any]:
        """an array of '#llvm.profile_summary_detailed' attributes"""
    @classmethod
    def get(cls, format: int | str | _ir.Attribute, total_count: int | _ir.Attribute, max_count: int | _ir.Attribute, max_internal_count: int | _ir.Attribute, max_function_count: int | _ir.Attribute, num_counts: int | _ir.Attribute, num_functions: int | _ir.Attribute, *, is_partial_profile: int | _ir.Attribute | None = None, partial_profile_ratio: float | _ir.Attribute | None = None, detailed_summary: _Iterable[object] | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class ZeroAttr(_ir.Attribute):
    """The value of any type whose bits are all zero."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class UndefAttr(_ir.Attribute):
    """The undefined value of any type."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class PoisonAttr(_ir.Attribute):
    """The poison value of any type."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class BlockTagAttr(_ir.Attribute):
    """Names a block within its function."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def id(self) -> int:
        """an unsigned 32-bit integer"""
    @classmethod
    def get(cls, id: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class BlockAddressAttr(_ir.Attribute):
    """The address of the block of `function` that has `tag`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def function(self) -> str:
        """a symbol reference without nesting"""
    @property
    def tag(self) -> _Any:
        """a '#llvm.blocktag' attribute"""
    @classmethod
    def get(cls, function: str | _ir.Attribute, tag: object, *, context: _ir.Context | None = None) -> _Self: ...
class DSOLocalEquivalentAttr(_ir.Attribute):
    """The address of a function, or of a stub for it within the same library."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def sym(self) -> str:
        """a symbol reference without nesting"""
    @classmethod
    def get(cls, sym: str | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class AddressSpaceAttr(_ir.Attribute):
    """An address space of LLVM, as the memory space of a pointer or memref."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def address_space(self) -> int:
        """an unsigned 32-bit integer"""
    @classmethod
    def get(cls, address_space: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class DereferenceableAttr(_ir.Attribute):
    """Says that `bytes` bytes can be loaded from a pointer, unless `mayBeNull` is set and it is null."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def bytes(self) -> int:
        """an unsigned 64-bit integer"""
    @property
    def may_be_null(self) -> bool:
        """a boolean; by default `false`"""
    @classmethod
    def get(cls, bytes: int | _ir.Attribute, may_be_null: bool | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
class ConstantRangeAttr(_ir.Attribute):
    """The integers from `lower` up to but excluding `upper`, which may wrap: `#llvm.constant_range<i32, 0, 12>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def lower(self) -> int:
        """an integer"""
    @property
    def upper(self) -> int:
        """an integer"""
    @classmethod
    def get(cls, lower: int | _ir.Attribute, upper: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
