"""The types in the stubs of the native classes. All else in those stubs is read from the classes themselves.

A key is a name, or `Class.name` where the name alone does not settle it. A parameter may also be `Class.method.name`.
"""


def _table(text: str) -> dict[str, str]:
    """Reads lines of `type = key key ...`."""
    rows = (line.split(" = ") for line in text.strip().splitlines())
    return {key: kind.strip() for kind, keys in rows for key in keys.split()}


# A parameter whose default is `None` takes that too.
PARAMETERS = _table("""
    Any = array dtype copy memo default options arguments _exception exc_type exc_value traceback item trait_cls file
    Any = _args _keywords root run
    object = __contains__.key __contains__.name
    int = AffineConstantExpr.value get_constant.value position num_dims num_symbols shift offset dim_count symbol_count
    int = n_dims n_results n_result_dims n_result_syms num_result_dims num_result_symbols index width alignment rank pos
    int = line col end_line end_col start_line start_col regions dim dim_size desired_version benefit
    int = large_elements_limit large_resource_limit BlockList.key OperationList.key OpOperandList.key OpSuccessors.key
    SupportsIndex = IntegerAttr.value
    float = FloatAttr.value
    bool = BoolAttr.value AttrBuilder.replace enable signless is_mutable infer_type binary enable_debug_info pretty_debug_info
    bool = print_generic_op_form use_local_scope use_name_loc_as_prefix assume_verified skip_regions all_sym_uses_visible
    bool = print_before_all print_after_all print_module_scope print_after_change print_after_failure
    bool | AsmState = get_name.use_local_scope
    str = name attribute_kind dialect_name operation_name dialect_namespace OpaqueType.buffer filename message key
    str = source_name visibility old_symbol new_symbol FlatSymbolRefAttr.value anchor_op pipeline argument description op_name
    str | bytes = asm source StringAttr.value
    str | PathLike[str] = path tree_printing_dir_path
    bytes = OpaqueAttr.buffer
    int | str = DictAttr.key OpAttributeMap.key
    Iterable[int] = shape permutation result_positions strides scalable_dims values
    Iterable[bool] = eq_flags scalable DenseBoolArrayAttr.values
    Iterable[float] = DenseF32ArrayAttr.values DenseF64ArrayAttr.values
    Iterable[str] = symbols load_on_create_dialects
    Iterable[Any] = __add__.other
    Context = context
    Location = loc childLoc callee
    Iterable[Location] = frames locations arg_locs
    Type = type element_type shaped_type TypeAttr.value arg_types
    Iterable[Type] = inputs results elements create_at_start.arg_types
    Attribute = element_attr attribute metadata layout memory_space encoding OpAttributeMap.value
    Iterable[Attribute] = ArrayAttr.attributes attrs
    Mapping[str, Attribute] = attributes DictAttr.value
    AffineExpr = expr replacement
    AffineExpr | int = lhs rhs AffineExpr.other
    Iterable[AffineExpr] = exprs dim_exprs symbol_exprs
    AffineMap = map affine_map
    Iterable[AffineMap] = affine_maps
    IntegerSet = integer_set
    IntegerType.Signedness = signedness
    Value = value with_ of
    Iterable[Value] = PatternRewriter.values
    Iterable[_Operand] = operands
    Iterable[Any] = build_generic.operands build_generic.results
    _OperationBase = operation other op symbol from_op beforeOperation new_op SymbolTable.value
    _OperationBase | Module = apply_patterns_and_fold_greedily.op walk_and_apply_patterns.op PassManager.operation
    _OperationBase | Iterable[_OperationBase] = exceptions
    _OperationBase | Value = AsmState.value
    Block = block OpSuccessors.value
    Block | _OperationBase = InsertionPoint.__new__.block
    Iterable[Block] = successors
    Region = parent region
    InsertionPoint | Literal[False] = ip
    AsmState = state
    Diagnostic = diag
    DialectRegistry = registry
    ThreadPool = thread_pool _pool
    WalkOrder = walk_order
    PassDisplayMode = displayMode
    FrozenRewritePatternSet = set
    GreedyRewriteConfig = config
    Callable[[Diagnostic], object] = Context.callback
    Callable[[Operation], WalkResult | None] = walk.callback
    Callable[[Operation, bool], object] = SymbolTable.callback
    Callable[[Any, Any], Attribute | None] = attr_builder
    Callable[[Any, PatternRewriter], object] = fn
""")

# What methods return, and what properties hold. A static method that is not listed returns its own class.
RESULTS = _table("""
    Any = __array__ __reduce__ maybe_downcast opview dialects.item Dialects.__getitem__ __getattribute__ __class_getitem__
    Any = create build_generic clone detach_from_parent OpView.parse Operation.parse SymbolTable.__getitem__ get_asm
    None = __exit__ __setitem__ __delitem__ dump erase erase_argument append_to Block.append set_location set_type detach
    None = enable_multithreading set_thread_pool append_dialect_registry load_all_available_dialects emit_error insert
    None = replace_all_uses_with replace_all_uses_except replace_uses_of_with move_after move_before walk print
    None = write_bytecode set_symbol_name set_visibility replace_all_symbol_uses walk_symbol_tables signal_pass_failure
    None = add run enable_verifier enable_statistics enable_timing enable_ir_printing replace_op erase_op
    None = apply_patterns_and_fold_greedily walk_and_apply_patterns
    Self = __enter__ __deepcopy__ OperationIterator.__iter__
    bool = __bool__ __contains__ BoolAttr.value contains is_permutation is_projected_permutation is_registered_operation
    bool = emit_error_diagnostics allow_unregistered_dialects is_splat attached had_error is_canonical_empty is_eq
    bool = is_signless is_signed is_unsigned is_a_file is_a_callsite is_a_name is_a_fused has_rank has_static_shape
    bool = is_dynamic_dim is_dynamic_size is_dynamic_stride_or_offset is_static_dim is_static_size scalable verify
    bool = is_static_stride_or_offset has_trait is_before_in_block enable_constant_cse use_top_down_traversal enable_folding
    int = __len__ __int__ position n_dims n_symbols n_inputs n_equalities n_inequalities arg_number result_number width
    int = IntegerAttr.value AffineConstantExpr.value start_line start_col end_line end_col operand_number rank get_dim_size
    int = get_dynamic_size get_dynamic_stride_or_offset offset get_num_threads get_max_concurrency num_types
    int = max_iterations max_num_rewrites __getitem__
    float = __float__ FloatAttr.value DenseFPElementsAttr.__getitem__ DenseF32ArrayAttr.__getitem__ DenseF64ArrayAttr.__getitem__
    bool = DenseBoolArrayAttr.__getitem__
    str = name value message namespace filename name_str dialect_namespace data get_name
    bytes = value_bytes OpaqueAttr.data
    list[int] = shape strides
    list[bool] = scalable_dims
    list[str] = SymbolRefAttr.value keys
    tuple[list[int], int] = get_strides_and_offset
    Iterator[Any] = __iter__
    Iterator[str] = OpAttributeMap.__iter__
    Iterator[Block] = BlockList.__iter__ Region.__iter__
    Iterator[OpView] = Block.__iter__ OperationList.__iter__
    Iterator[OpOperand] = uses
    Callable[[Any, Context | None], Attribute] = AttrBuilder.get
    Context = context
    ClassVar[Context | None] = Context.current
    ClassVar[Location | None] = Location.current
    ClassVar[InsertionPoint] = InsertionPoint.current
    ClassVar[TypeID] = static_typeid
    ClassVar[str] = type_name attr_name
    ClassVar[IntegerType.Signedness] = SIGNLESS SIGNED UNSIGNED
    IntegerType.Signedness = signedness
    TypeID = typeid
    Type = type element_type get_type TypeAttr.value
    list[Type] = types inputs FunctionType.results
    Attribute = attr layout get_splat_value
    Attribute | None = memory_space encoding
    Any = ArrayAttr.__getitem__ DictAttr.__getitem__ OpAttributeMap.__getitem__ OpAttributeMap.get
    list[Attribute] = values
    list[tuple[str, Attribute]] = items
    StringAttr = SymbolTable.insert get_symbol_name get_visibility
    NamedAttribute = get_named
    Self = __add__
    Location = location callee caller child_loc Location.name Location.file
    list[Location] = locations
    AffineExpr = lhs rhs expr compose shift_dims shift_symbols AffineExpr.__add__ __radd__ __mul__ __rmul__ __mod__
    AffineExpr = __rmod__ __sub__ __rsub__
    AffineExprList = AffineMap.results
    AffineMap = get_submap get_major_submap get_minor_submap replace affine_map AffineMapAttr.value
    list[AffineMap] = compress_unused_symbols
    IntegerSet = get_replaced IntegerSetAttr.value
    list[IntegerSetConstraint] = constraints
    Module = Module.create
    Operation = operation
    Operation | None = parent ref_operation
    OpView = owner __next__ OperationList.__getitem__
    OpView | Block = Value.owner
    OperationList = operations
    OpAttributeMap = attributes
    OpOperandList = operands
    OpResultList = results
    OpResult = result
    OpSuccessors = successors
    BlockSuccessors = Block.successors
    BlockPredecessors = predecessors
    BlockArgument = add_argument
    BlockArgumentList = arguments
    Block = block body create_before create_after BlockList.append BlockList.__getitem__
    BlockList = blocks
    Region = region
    RegionSequence = regions
    InsertionPoint = ip
    Dialects = d dialects
    DialectDescriptor = descriptor get_dialect_descriptor
    DiagnosticHandler = attach_diagnostic_handler
    DiagnosticSeverity = severity
    Sequence[Diagnostic] = notes
    list[DiagnosticInfo] = DiagnosticInfo.notes
    FrozenRewritePatternSet = freeze
    GreedyRewriteStrictness = strictness
    GreedySimplifyRegionLevel = region_simplification_level
""")

WRITABLE = {"_OperationBase.location", "Context.allow_unregistered_dialects", "Context.emit_error_diagnostics"}

# What the lists hold.
ITEMS = _table("""
    Value = OpOperandList
    OpResult = OpResultList
    BlockArgument = BlockArgumentList
    Region = RegionSequence
    Block = OpSuccessors BlockSuccessors BlockPredecessors
""")

IMPORTS = """

import enum
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, ClassVar, Literal, Self, SupportsIndex, TypeVar, final, overload, type_check_only

from typing_extensions import disjoint_base
"""

# The parts of `mlir.ir` that are not native, or that cannot be read from the classes.
IR_PRELUDE = """
from ._errors import MLIRError as MLIRError
from ._interfaces import AffineExprList as AffineExprList
from ._interfaces import InferShapedTypeOpInterface as InferShapedTypeOpInterface
from ._interfaces import InferTypeOpInterface as InferTypeOpInterface
from ._interfaces import OpAdaptor as OpAdaptor
from ._interfaces import ShapedTypeComponents as ShapedTypeComponents
from ._mlir_libs import append_load_on_create_dialect as append_load_on_create_dialect
from ._mlir_libs import get_dialect_registry as get_dialect_registry
from ._mlir_libs import get_load_on_create_dialects as get_load_on_create_dialects
from ._registry import register_type_caster as register_type_caster
from ._registry import register_value_caster as register_value_caster
from ._traits import DynamicOpTrait as DynamicOpTrait

_T = TypeVar("_T")
type _Operand = Value | _OperationBase | OpResultList
type _Operands = _Operand | Iterable[_Operand]

def register_attribute_builder(kind: str, replace: bool = False) -> Callable[[_T], _T]: ...

class loc_tracebacks:
    def __init__(self, *, max_depth: int | None = None) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...

@type_check_only
@disjoint_base
class _Interned:
    @property
    def context(self) -> Context: ...
    def dump(self) -> None: ...
    def __class_getitem__(cls, item: Any) -> Any: ...

@type_check_only
class _List(Sequence[_T]):
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, key: int, /) -> _T: ...
    @overload
    def __getitem__(self, key: slice, /) -> Self: ...
    def __add__(self, other: Iterable[Any], /) -> list[Any]: ...
"""
