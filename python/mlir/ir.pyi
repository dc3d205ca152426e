# Written by `make generate`. Do not edit.
# fmt: off
"""Contexts, types, attributes, operations and values."""


import enum
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, ClassVar, Literal, Self, SupportsIndex, TypeVar, final, overload, type_check_only

from typing_extensions import disjoint_base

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

__all__ = ['AffineAddExpr', 'AffineBinaryExpr', 'AffineCeilDivExpr', 'AffineConstantExpr', 'AffineDimExpr', 'AffineExpr', 'AffineExprList', 'AffineFloorDivExpr', 'AffineMap', 'AffineMapAttr', 'AffineModExpr', 'AffineMulExpr', 'AffineScopeTrait', 'AffineSymbolExpr', 'AlwaysSpeculatableTrait', 'ArrayAttr', 'ArrayAttributeIterator', 'AsmState', 'AttrBuilder', 'Attribute', 'AutomaticAllocationScopeTrait', 'BF16Type', 'Block', 'BlockArgument', 'BlockArgumentList', 'BlockIterator', 'BlockList', 'BlockPredecessors', 'BlockSuccessors', 'BoolAttr', 'CommutativeTrait', 'ComplexType', 'ConstantLikeTrait', 'Context', 'DenseBoolArrayAttr', 'DenseBoolArrayIterator', 'DenseElementsAttr', 'DenseF32ArrayAttr', 'DenseF32ArrayIterator', 'DenseF64ArrayAttr', 'DenseF64ArrayIterator', 'DenseFPElementsAttr', 'DenseI16ArrayAttr', 'DenseI16ArrayIterator', 'DenseI32ArrayAttr', 'DenseI32ArrayIterator', 'DenseI64ArrayAttr', 'DenseI64ArrayIterator', 'DenseI8ArrayAttr', 'DenseI8ArrayIterator', 'DenseIntElementsAttr', 'DenseResourceElementsAttr', 'Diagnostic', 'DiagnosticHandler', 'DiagnosticInfo', 'DiagnosticSeverity', 'Dialect', 'DialectDescriptor', 'DialectRegistry', 'Dialects', 'DictAttr', 'DynamicOpTrait', 'ElementwiseTrait', 'F16Type', 'F32Type', 'F64Type', 'FlatSymbolRefAttr', 'Float4E2M1FNType', 'Float6E2M3FNType', 'Float6E3M2FNType', 'Float8E3M4Type', 'Float8E4M3B11FNUZType', 'Float8E4M3FNType', 'Float8E4M3FNUZType', 'Float8E4M3Type', 'Float8E5M2FNUZType', 'Float8E5M2Type', 'Float8E8M0FNUType', 'FloatAttr', 'FloatTF32Type', 'FloatType', 'FunctionType', 'GraphRegionsTrait', 'IdempotentTrait', 'IndexType', 'InferShapedTypeOpInterface', 'InferTypeOpInterface', 'InsertionPoint', 'IntegerAttr', 'IntegerSet', 'IntegerSetAttr', 'IntegerSetConstraint', 'IntegerSetConstraintList', 'IntegerType', 'InvolutionTrait', 'IsIsolatedFromAboveTrait', 'IsTerminatorTrait', 'Location', 'MLIRError', 'MemRefType', 'Module', 'NamedAttribute', 'NoMemoryEffectTrait', 'NoRegionArgumentsTrait', 'NoTerminatorTrait', 'NoneType', 'OpAdaptor', 'OpAttributeMap', 'OpOperand', 'OpOperandIterator', 'OpOperandList', 'OpResult', 'OpResultList', 'OpSuccessors', 'OpView', 'OpaqueAttr', 'OpaqueType', 'Operation', 'OperationIterator', 'OperationList', 'PureTrait', 'RankedTensorType', 'RecursiveMemoryEffectsTrait', 'RecursivelySpeculatableTrait', 'Region', 'RegionIterator', 'RegionSequence', 'ReturnLikeTrait', 'SameOperandsAndResultElementTypeTrait', 'SameOperandsAndResultShapeTrait', 'SameTypeOperandsTrait', 'ShapedType', 'ShapedTypeComponents', 'SingleBlockTrait', 'StridedLayoutAttr', 'StringAttr', 'SymbolRefAttr', 'SymbolTable', 'SymbolTableTrait', 'SymbolTrait', 'ThreadPool', 'TupleType', 'Type', 'TypeAttr', 'TypeID', 'UnitAttr', 'UnrankedMemRefType', 'UnrankedTensorType', 'Value', 'VectorType', 'WalkOrder', 'WalkResult', 'append_load_on_create_dialect', 'get_dialect_registry', 'get_load_on_create_dialects', 'loc_tracebacks', 'register_attribute_builder', 'register_type_caster', 'register_value_caster']
class AffineAddExpr(AffineBinaryExpr):
    """A sum."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineAddExpr:
        """The simplest expression for this."""
class AffineBinaryExpr(AffineExpr):
    """An expression with two operands."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @property
    def lhs(self) -> AffineExpr: ...
    @property
    def rhs(self) -> AffineExpr: ...
class AffineCeilDivExpr(AffineBinaryExpr):
    """A quotient, rounded up."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineCeilDivExpr:
        """The simplest expression for this."""
class AffineConstantExpr(AffineExpr):
    """An integer."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(value: int, context: Context | None = None) -> AffineConstantExpr:
        """The expression that is just this."""
    @property
    def value(self) -> int: ...
class AffineDimExpr(AffineExpr):
    """A dimension: `d0`."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(position: int, context: Context | None = None) -> AffineDimExpr:
        """The expression that is just this."""
    @property
    def position(self) -> int: ...
class AffineExpr(_Interned):
    """An expression of dimensions, symbols and constants."""
    def __init__(self, expr: AffineExpr) -> None: ...
    def __add__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __mod__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __mul__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __radd__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __rmod__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __rmul__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __rsub__(self, other: AffineExpr | int) -> AffineExpr: ...
    def __sub__(self, other: AffineExpr | int) -> AffineExpr: ...
    def compose(self, map: AffineMap) -> AffineExpr:
        """Puts the results of `map` in place of the dimensions."""
    @staticmethod
    def get_add(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        """The simplest expression for this."""
    @staticmethod
    def get_ceil_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        """The simplest expression for this."""
    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineExpr:
        """The expression that is just this."""
    @staticmethod
    def get_dim(position: int, context: Context | None = None) -> AffineExpr:
        """The expression that is just this."""
    @staticmethod
    def get_floor_div(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        """The simplest expression for this."""
    @staticmethod
    def get_mod(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        """The simplest expression for this."""
    @staticmethod
    def get_mul(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineExpr:
        """The simplest expression for this."""
    @staticmethod
    def get_symbol(position: int, context: Context | None = None) -> AffineExpr:
        """The expression that is just this."""
    def maybe_downcast(self) -> Any:
        """The same expression, as its most specific class."""
    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        """Adds `shift` to each index from `offset` up to, but not including, `num_dims`."""
    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        """Adds `shift` to each index from `offset` up to, but not including, `num_symbols`."""
    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int, num_symbols: int) -> AffineExpr:
        """An equal and simpler expression."""
class AffineFloorDivExpr(AffineBinaryExpr):
    """A quotient, rounded down."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineFloorDivExpr:
        """The simplest expression for this."""
class AffineMap(_Interned):
    """A function from dimensions and symbols to a list of expressions."""
    def __init__(self, expr: AffineMap) -> None: ...
    @staticmethod
    def compress_unused_symbols(affine_maps: Iterable[AffineMap], context: Context | None = None) -> list[AffineMap]: ...
    @staticmethod
    def get(dim_count: int, symbol_count: int, exprs: Iterable[AffineExpr], context: Context | None = None) -> AffineMap: ...
    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineMap: ...
    @staticmethod
    def get_empty(context: Context | None = None) -> AffineMap: ...
    @staticmethod
    def get_identity(n_dims: int, context: Context | None = None) -> AffineMap: ...
    def get_major_submap(self, n_results: int) -> AffineMap:
        """The map of the first or last results."""
    @staticmethod
    def get_minor_identity(n_dims: int, n_results: int, context: Context | None = None) -> AffineMap: ...
    def get_minor_submap(self, n_results: int) -> AffineMap:
        """The map of the first or last results."""
    @staticmethod
    def get_permutation(permutation: Iterable[int], context: Context | None = None) -> AffineMap: ...
    def get_submap(self, result_positions: Iterable[int]) -> AffineMap:
        """The map of these results."""
    @property
    def is_permutation(self) -> bool: ...
    @property
    def is_projected_permutation(self) -> bool: ...
    @property
    def n_dims(self) -> int: ...
    @property
    def n_inputs(self) -> int: ...
    @property
    def n_symbols(self) -> int: ...
    def replace(self, expr: AffineExpr, replacement: AffineExpr, n_result_dims: int, n_result_syms: int) -> AffineMap:
        """Substitutes an expression."""
    @property
    def results(self) -> AffineExprList: ...
class AffineMapAttr(Attribute):
    """An affine map as an attribute."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(affine_map: AffineMap) -> AffineMapAttr:
        """The attribute that holds a map."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> AffineMap: ...
class AffineModExpr(AffineBinaryExpr):
    """A remainder."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineModExpr:
        """The simplest expression for this."""
class AffineMulExpr(AffineBinaryExpr):
    """A product."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(lhs: AffineExpr | int, rhs: AffineExpr | int) -> AffineMulExpr:
        """The simplest expression for this."""
class AffineScopeTrait(DynamicOpTrait): ...
class AffineSymbolExpr(AffineExpr):
    """A symbol: `s0`."""
    def __init__(self, expr: AffineExpr) -> None: ...
    @staticmethod
    def get(position: int, context: Context | None = None) -> AffineSymbolExpr:
        """The expression that is just this."""
    @property
    def position(self) -> int: ...
class AlwaysSpeculatableTrait(DynamicOpTrait): ...
class ArrayAttr(Attribute):
    """A list of attributes."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(attributes: Iterable[Attribute], context: Context | None = None) -> ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
ArrayAttributeIterator: type[Iterator[Any]]
@final
class AsmState:
    """The names of the values in an operation. It follows edits."""
    def __new__(cls, value: _OperationBase | Value | None = None, use_local_scope: bool = False, *, op: _OperationBase | None = None) -> Self: ...
@final
class AttrBuilder:
    """The functions that builders turn Python values into attributes with, by the kind of attribute."""
    @staticmethod
    def contains(attribute_kind: str) -> bool: ...
    @staticmethod
    def get(attribute_kind: str) -> Callable[[Any, Context | None], Attribute]: ...
    @staticmethod
    def insert(attribute_kind: str, attr_builder: Callable[[Any, Any], Attribute | None], replace: bool = False) -> None: ...
class Attribute(_Interned):
    """Constant data on an operation or a type."""
    def __init__(self, cast_from_type: Attribute) -> None: ...
    def get_named(self, name: str) -> NamedAttribute:
        """The attribute under a name."""
    def maybe_downcast(self) -> Any:
        """The same attribute, as its most specific class."""
    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Attribute:
        """The attribute that `asm` spells."""
    @property
    def type(self) -> Type: ...
    @property
    def typeid(self) -> TypeID: ...
class AutomaticAllocationScopeTrait(DynamicOpTrait): ...
class BF16Type(FloatType):
    """The float type `bf16`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> BF16Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@final
class Block:
    """A list of operations, with arguments."""
    def __iter__(self, /) -> Iterator[OpView]: ...
    def add_argument(self, /, type: Type, loc: Location) -> BlockArgument:
        """Adds an argument at the end, and returns it."""
    def append(self, /, operation: _OperationBase) -> None:
        """Moves `operation` to its end."""
    def append_to(self, /, region: Region) -> None:
        """Moves it to the end of `region`."""
    @property
    def arguments(self) -> BlockArgumentList:
        """Its arguments."""
    def create_after(self, /, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a block just after this one."""
    @staticmethod
    def create_at_start(parent: Region, arg_types: Iterable[Type] | None = None, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a block at the start of the region `parent`."""
    def create_before(self, /, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Makes a block just before this one."""
    def erase_argument(self, /, index: int) -> None:
        """Removes an argument that nothing uses."""
    @property
    def operations(self) -> OperationList:
        """Its operations."""
    @property
    def owner(self) -> OpView:
        """The operation that it is directly inside."""
    @property
    def predecessors(self) -> BlockPredecessors:
        """The blocks that may branch to it."""
    @property
    def region(self) -> Region:
        """The region that it is in."""
    @property
    def successors(self) -> BlockSuccessors:
        """The blocks that it may branch to."""
class BlockArgument(Value):
    """A value that a block takes."""
    def __init__(self, value: Value) -> None: ...
    @property
    def arg_number(self) -> int:
        """Its position among the arguments."""
    def set_location(self, /, loc: Location) -> None:
        """Says where it came from."""
@final
class BlockArgumentList(_List[BlockArgument]):
    """The arguments of a block."""
    @property
    def types(self) -> list[Type]:
        """The type of each."""
BlockIterator: type[Iterator[Any]]
@final
class BlockList:
    """The blocks of a region."""
    def __getitem__(self, key: int, /) -> Block: ...
    def __iter__(self, /) -> Iterator[Block]: ...
    def __len__(self, /) -> int: ...
    def append(self, /, *arg_types: Type, arg_locs: Iterable[Location] | None = None) -> Block:
        """Adds a block at the end, with arguments of these types."""
@final
class BlockPredecessors(_List[Block]):
    """The blocks that may branch to a block."""
@final
class BlockSuccessors(_List[Block]):
    """The blocks that a block may branch to."""
class BoolAttr(Attribute):
    """`true` or `false`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __bool__(self) -> bool: ...
    @staticmethod
    def get(value: bool, context: Context | None = None) -> BoolAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> bool: ...
class CommutativeTrait(DynamicOpTrait): ...
class ComplexType(Type):
    """A pair of numbers: `complex<f32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @property
    def element_type(self) -> Type: ...
    @staticmethod
    def get(element_type: Type) -> ComplexType:
        """The type whose parts have this type."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class ConstantLikeTrait(DynamicOpTrait): ...
@disjoint_base
class Context:
    """Owns types, attributes, locations and operations, and knows the dialects."""
    def __init__(self, load_on_create_dialects: Iterable[str] | None = None, thread_pool: ThreadPool | None = None) -> None: ...
    def __enter__(self, /) -> Self: ...
    def __exit__(self, /, *_exception: Any) -> None: ...
    allow_unregistered_dialects: bool
    def append_dialect_registry(self, /, registry: DialectRegistry) -> None:
        """Has no effect: every context knows all built-in dialects."""
    def attach_diagnostic_handler(self, /, callback: Callable[[Diagnostic], object]) -> DiagnosticHandler:
        """Calls `callback` with each diagnostic until it is detached. It returns whether it dealt with the diagnostic."""
    current: ClassVar[Context | None]
    @property
    def d(self) -> Dialects:
        """Short for `dialects`."""
    @property
    def dialects(self) -> Dialects:
        """The dialects, by index or as attributes."""
    emit_error_diagnostics: bool
    def enable_multithreading(self, /, enable: bool) -> None:
        """Lets large jobs use several threads, or keeps them on the calling one."""
    def get_dialect_descriptor(self, /, dialect_name: str) -> DialectDescriptor:
        """Loads a dialect and describes it."""
    def get_num_threads(self, /) -> int:
        """How many threads a large job may use."""
    def is_registered_operation(self, /, operation_name: str) -> bool:
        """Whether a dialect defines the operation of this name."""
    def load_all_available_dialects(self, /) -> None:
        """Loads the dialects now rather than on first use."""
    def set_thread_pool(self, /, _pool: ThreadPool) -> None:
        """Turns multithreading on. Threads are started for each large job, so the pool itself is not used."""
class DenseBoolArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> bool: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[bool], context: Context | None = None) -> DenseBoolArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseBoolArrayIterator: type[Iterator[Any]]
class DenseElementsAttr(Attribute):
    """All elements of a shaped type. NumPy can view them."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __array__(self, dtype: Any = None, copy: Any = None) -> Any: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(array: Any = None, signless: bool = True, type: Type | None = None, shape: Iterable[int] | None = None, context: Context | None = None, *, attrs: Iterable[Attribute] | None = None) -> DenseElementsAttr:
        """The elements of a buffer, such as a NumPy array, or of a list of attributes."""
    @staticmethod
    def get_splat(shaped_type: Type, element_attr: Attribute) -> DenseElementsAttr:
        """One value in every element."""
    def get_splat_value(self) -> Attribute:
        """The value of every element."""
    @property
    def is_splat(self) -> bool: ...
    static_typeid: ClassVar[TypeID]
class DenseF32ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> float: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[float], context: Context | None = None) -> DenseF32ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseF32ArrayIterator: type[Iterator[Any]]
class DenseF64ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> float: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[float], context: Context | None = None) -> DenseF64ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseF64ArrayIterator: type[Iterator[Any]]
class DenseFPElementsAttr(DenseElementsAttr):
    """Dense elements that are floats."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __getitem__(self, index: int) -> float: ...
    def __len__(self) -> int: ...
    static_typeid: ClassVar[TypeID]
class DenseI16ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI16ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseI16ArrayIterator: type[Iterator[Any]]
class DenseI32ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI32ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseI32ArrayIterator: type[Iterator[Any]]
class DenseI64ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI64ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseI64ArrayIterator: type[Iterator[Any]]
class DenseI8ArrayAttr(Attribute):
    """A list of numbers: `array<i64: 1, 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __add__(self, other: Iterable[Any]) -> Self: ...
    def __getitem__(self, index: int) -> int: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    @staticmethod
    def get(values: Iterable[int], context: Context | None = None) -> DenseI8ArrayAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
DenseI8ArrayIterator: type[Iterator[Any]]
class DenseIntElementsAttr(DenseElementsAttr):
    """Dense elements that are integers."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __getitem__(self, index: int) -> int: ...
    def __len__(self) -> int: ...
    static_typeid: ClassVar[TypeID]
class DenseResourceElementsAttr(Attribute):
    """Elements in a named blob, which is not copied."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get_from_buffer(array: Any, name: str, type: Type, alignment: int | None = None, is_mutable: bool = False, context: Context | None = None) -> DenseResourceElementsAttr:
        """Elements that stay in `array`."""
    static_typeid: ClassVar[TypeID]
@final
class Diagnostic:
    """A message about a location, as a handler gets it. To keep it, make a `DiagnosticInfo`."""
    @property
    def location(self) -> Location: ...
    @property
    def message(self) -> str: ...
    @property
    def notes(self) -> Sequence[Diagnostic]: ...
    @property
    def severity(self) -> DiagnosticSeverity: ...
@final
class DiagnosticHandler:
    """A callback that is attached to a context. As a context manager it detaches on exit."""
    def __enter__(self, /) -> Self: ...
    def __exit__(self, /, *_exception: Any) -> None: ...
    @property
    def attached(self) -> bool: ...
    def detach(self, /) -> None:
        """Stops the calls."""
    @property
    def had_error(self) -> bool:
        """Whether the callback has ever raised."""
@final
class DiagnosticInfo:
    """A copy of a diagnostic."""
    def __new__(cls, diag: Diagnostic) -> Self: ...
    @property
    def location(self) -> Location: ...
    @property
    def message(self) -> str: ...
    @property
    def notes(self) -> list[DiagnosticInfo]: ...
    @property
    def severity(self) -> DiagnosticSeverity: ...
class DiagnosticSeverity(enum.Enum):
    ERROR = 0
    WARNING = 1
    NOTE = 2
    REMARK = 3
@disjoint_base
class Dialect:
    """The base of the classes that stand for dialects."""
    def __init__(self, descriptor: DialectDescriptor) -> None: ...
    @property
    def descriptor(self) -> DialectDescriptor: ...
@final
class DialectDescriptor:
    """Names a loaded dialect."""
    @property
    def namespace(self) -> str: ...
@final
class DialectRegistry:
    """A set of dialects. Every context knows all built-in ones, so this exists for programs that pass one around."""
    def __new__(cls, ) -> Self: ...
@final
class Dialects:
    """The dialects of a context."""
    def __getattribute__(self, name: str, /) -> Any: ...
    def __getitem__(self, key: str, /) -> Any: ...
class DictAttr(Attribute):
    """Attributes by name, in sorted order."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __contains__(self, name: object) -> bool: ...
    def __getitem__(self, key: int | str) -> Any: ...
    def __len__(self) -> int: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(value: Mapping[str, Attribute] | None = None, context: Context | None = None) -> DictAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
class ElementwiseTrait(DynamicOpTrait): ...
class F16Type(FloatType):
    """The float type `f16`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> F16Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class F32Type(FloatType):
    """The float type `f32`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> F32Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class F64Type(FloatType):
    """The float type `f64`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> F64Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class FlatSymbolRefAttr(Attribute):
    """The name of a symbol: `@function`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(value: str, context: Context | None = None) -> FlatSymbolRefAttr:
        """The attribute that holds this."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> str: ...
class Float4E2M1FNType(FloatType):
    """The float type `f4E2M1FN`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float4E2M1FNType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float6E2M3FNType(FloatType):
    """The float type `f6E2M3FN`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float6E2M3FNType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float6E3M2FNType(FloatType):
    """The float type `f6E3M2FN`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float6E3M2FNType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E3M4Type(FloatType):
    """The float type `f8E3M4`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E3M4Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E4M3B11FNUZType(FloatType):
    """The float type `f8E4M3B11FNUZ`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3B11FNUZType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E4M3FNType(FloatType):
    """The float type `f8E4M3FN`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3FNType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E4M3FNUZType(FloatType):
    """The float type `f8E4M3FNUZ`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3FNUZType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E4M3Type(FloatType):
    """The float type `f8E4M3`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E4M3Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E5M2FNUZType(FloatType):
    """The float type `f8E5M2FNUZ`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E5M2FNUZType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E5M2Type(FloatType):
    """The float type `f8E5M2`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E5M2Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Float8E8M0FNUType(FloatType):
    """The float type `f8E8M0FNU`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> Float8E8M0FNUType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class FloatAttr(Attribute):
    """A float with its type: `1.5 : f32`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __float__(self) -> float: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(type: Type, value: float, loc: Location | None = None) -> FloatAttr:
        """The nearest value of the type."""
    @staticmethod
    def get_f32(value: float, context: Context | None = None) -> FloatAttr:
        """The nearest `f32`."""
    @staticmethod
    def get_f64(value: float, context: Context | None = None) -> FloatAttr:
        """The `f64`."""
    @staticmethod
    def get_unchecked(type: Type, value: float, context: Context | None = None) -> FloatAttr:
        """The nearest value of the type."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> float: ...
class FloatTF32Type(FloatType):
    """The float type `tf32`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> FloatTF32Type:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class FloatType(Type):
    """A float of any format."""
    def __init__(self, cast_from_type: Type) -> None: ...
    static_typeid: ClassVar[TypeID]
    @property
    def width(self) -> int: ...
class FunctionType(Type):
    """A signature: `(i32) -> f32`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(inputs: Iterable[Type], results: Iterable[Type], context: Context | None = None) -> FunctionType:
        """The type with these lists."""
    @property
    def inputs(self) -> list[Type]: ...
    @property
    def results(self) -> list[Type]: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class GraphRegionsTrait(DynamicOpTrait): ...
class IdempotentTrait(DynamicOpTrait): ...
class IndexType(Type):
    """A size or position: `index`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> IndexType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@disjoint_base
class InsertionPoint:
    """Where new operations go: at the end of a block, or before an operation."""
    def __new__(cls, block: Block | _OperationBase | None = None, beforeOperation: _OperationBase | None = None) -> Self: ...
    def __enter__(self, /) -> Self: ...
    def __exit__(self, /, *_exception: Any) -> None: ...
    @staticmethod
    def after(operation: _OperationBase) -> InsertionPoint:
        """Just after `operation`."""
    @staticmethod
    def at_block_begin(block: Block) -> InsertionPoint:
        """Before all the operations that `block` has now."""
    @staticmethod
    def at_block_terminator(block: Block) -> InsertionPoint:
        """Before the terminator of `block`."""
    @property
    def block(self) -> Block:
        """The block that it is in."""
    current: ClassVar[InsertionPoint]
    def insert(self, /, operation: _OperationBase) -> None:
        """Puts a detached operation here."""
    @property
    def ref_operation(self) -> Operation | None:
        """The operation that it is before, or None at the end of a block."""
class IntegerAttr(Attribute):
    """An integer with its type: `42 : i32`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    def __int__(self) -> int: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(type: Type, value: SupportsIndex) -> IntegerAttr:
        """The attribute that holds `value`."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> int: ...
class IntegerSet(_Interned):
    """The points that meet some affine constraints."""
    def __init__(self, expr: IntegerSet) -> None: ...
    @property
    def constraints(self) -> list[IntegerSetConstraint]: ...
    @staticmethod
    def get(num_dims: int, num_symbols: int, exprs: Iterable[AffineExpr], eq_flags: Iterable[bool], context: Context | None = None) -> IntegerSet: ...
    @staticmethod
    def get_empty(num_dims: int, num_symbols: int, context: Context | None = None) -> IntegerSet: ...
    def get_replaced(self, dim_exprs: Iterable[AffineExpr], symbol_exprs: Iterable[AffineExpr], num_result_dims: int, num_result_symbols: int) -> IntegerSet:
        """Substitutes all inputs."""
    @property
    def is_canonical_empty(self) -> bool: ...
    @property
    def n_dims(self) -> int: ...
    @property
    def n_equalities(self) -> int: ...
    @property
    def n_inequalities(self) -> int: ...
    @property
    def n_inputs(self) -> int: ...
    @property
    def n_symbols(self) -> int: ...
class IntegerSetAttr(Attribute):
    """An integer set as an attribute."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(integer_set: IntegerSet) -> IntegerSetAttr:
        """The attribute that holds a set."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> IntegerSet: ...
@final
class IntegerSetConstraint:
    """An expression that is zero, or that is at least zero."""
    @property
    def expr(self) -> AffineExpr: ...
    @property
    def is_eq(self) -> bool: ...
IntegerSetConstraintList: type[list[Any]]
class IntegerType(Type):
    """An integer of any width: `i32`, `ui8`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    class Signedness(enum.Enum):
        SIGNLESS = 0
        SIGNED = 1
        UNSIGNED = 2
    SIGNED: ClassVar[IntegerType.Signedness]
    SIGNLESS: ClassVar[IntegerType.Signedness]
    UNSIGNED: ClassVar[IntegerType.Signedness]
    @staticmethod
    def get(width: int, signedness: IntegerType.Signedness | None = None, context: Context | None = None) -> IntegerType:
        """The type of `width` bits."""
    @staticmethod
    def get_signed(width: int, context: Context | None = None) -> IntegerType:
        """The type of `width` bits."""
    @staticmethod
    def get_signless(width: int, context: Context | None = None) -> IntegerType:
        """The type of `width` bits."""
    @staticmethod
    def get_unsigned(width: int, context: Context | None = None) -> IntegerType:
        """The type of `width` bits."""
    @property
    def is_signed(self) -> bool: ...
    @property
    def is_signless(self) -> bool: ...
    @property
    def is_unsigned(self) -> bool: ...
    @property
    def signedness(self) -> IntegerType.Signedness: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
    @property
    def width(self) -> int: ...
class InvolutionTrait(DynamicOpTrait): ...
class IsIsolatedFromAboveTrait(DynamicOpTrait): ...
class IsTerminatorTrait(DynamicOpTrait): ...
class Location(_Interned):
    """Where a piece of IR came from."""
    def __init__(self, expr: Location) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None: ...
    @property
    def attr(self) -> Attribute: ...
    @property
    def callee(self) -> Location: ...
    @property
    def caller(self) -> Location: ...
    @staticmethod
    def callsite(callee: Location, frames: Iterable[Location], context: Context | None = None) -> Location:
        """A place, and the calls that led there from the innermost out."""
    @property
    def child_loc(self) -> Location: ...
    current: ClassVar[Location | None]
    def emit_error(self, message: str) -> None:
        """Reports an error here to the context's handlers."""
    @property
    def end_col(self) -> int: ...
    @property
    def end_line(self) -> int: ...
    @staticmethod
    def file(filename: str, line: int | None = None, col: int | None = None, end_line: int | None = None, end_col: int | None = None, context: Context | None = None, *, start_line: int | None = None, start_col: int | None = None) -> Location:
        """A point or a range in a file."""
    @property
    def filename(self) -> str: ...
    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        """The location that an attribute holds."""
    @staticmethod
    def fused(locations: Iterable[Location], metadata: Attribute | None = None, context: Context | None = None) -> Location:
        """Several locations as one."""
    def is_a_callsite(self) -> bool:
        """Whether it has a callee and a caller."""
    def is_a_file(self) -> bool:
        """Whether it is a place in a file."""
    def is_a_fused(self) -> bool:
        """Whether it is several locations."""
    def is_a_name(self) -> bool:
        """Whether it is a name."""
    @property
    def locations(self) -> list[Location]: ...
    @staticmethod
    def name(name: str, childLoc: Location | None = None, context: Context | None = None) -> Location:
        """A location under a name."""
    @property
    def name_str(self) -> str: ...
    @property
    def start_col(self) -> int: ...
    @property
    def start_line(self) -> int: ...
    @staticmethod
    def unknown(context: Context | None = None) -> Location:
        """The location that says nothing."""
class MemRefType(ShapedType):
    """A view of memory: `memref<?x4xf32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @property
    def affine_map(self) -> AffineMap: ...
    @staticmethod
    def get(shape: Iterable[int], element_type: Type, layout: Attribute | None = None, memory_space: Attribute | None = None, loc: Location | None = None) -> MemRefType:
        """The type with these parts."""
    def get_strides_and_offset(self) -> tuple[list[int], int]:
        """The strides and the offset of its layout."""
    @staticmethod
    def get_unchecked(shape: Iterable[int], element_type: Type, layout: Attribute | None = None, memory_space: Attribute | None = None, context: Context | None = None) -> MemRefType:
        """The type with these parts."""
    @property
    def layout(self) -> Attribute: ...
    @property
    def memory_space(self) -> Attribute | None: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@final
class Module:
    """A `builtin.module` that is in no other operation."""
    def __deepcopy__(self, /, memo: Any) -> Self: ...
    @property
    def body(self) -> Block:
        """The block that holds its operations."""
    @property
    def context(self) -> Context:
        """The context that it belongs to."""
    @staticmethod
    def create(loc: Location | None = None) -> Module:
        """An empty module."""
    def dump(self, /) -> None:
        """Writes it to standard error."""
    @property
    def operation(self) -> Operation:
        """It as an operation."""
    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Module:
        """The module that `asm` holds, as text or bytecode."""
    @staticmethod
    def parseFile(path: str | PathLike[str], context: Context | None = None) -> Module:
        """The module in a file of text or bytecode."""
@final
class NamedAttribute:
    """An attribute with its name."""
    @property
    def attr(self) -> Attribute: ...
    @property
    def name(self) -> str: ...
class NoMemoryEffectTrait(DynamicOpTrait): ...
class NoRegionArgumentsTrait(DynamicOpTrait): ...
class NoTerminatorTrait(DynamicOpTrait): ...
class NoneType(Type):
    """The type of no value: `none`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(context: Context | None = None) -> NoneType:
        """The one type of this class."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@final
class OpAttributeMap:
    """The properties and discardable attributes of an operation, by name or by position in sorted order."""
    def __contains__(self, key: int | str, /) -> bool: ...
    def __delitem__(self, key: int | str, /) -> None: ...
    def __getitem__(self, key: int | str, /) -> Any: ...
    def __iter__(self, /) -> Iterator[str]: ...
    def __len__(self, /) -> int: ...
    def __setitem__(self, key: int | str, value: Attribute, /) -> None: ...
    def get(self, /, key: int | str, default: Any = None) -> Any:
        """The attribute called `key`, or `default`."""
    def items(self, /) -> list[tuple[str, Attribute]]:
        """Pairs of name and attribute."""
    def keys(self, /) -> list[str]:
        """The names."""
    def values(self, /) -> list[Attribute]:
        """The attributes."""
@final
class OpOperand:
    """One use of a value."""
    @property
    def operand_number(self) -> int: ...
    @property
    def owner(self) -> OpView:
        """The operation that uses it."""
OpOperandIterator: type[Iterator[Any]]
@final
class OpOperandList(_List[Value]):
    """The operands of an operation."""
    def __delitem__(self, key: int, /) -> None: ...
    def __setitem__(self, key: int, value: Value, /) -> None: ...
class OpResult(Value):
    """A value that an operation defines."""
    def __init__(self, value: Value) -> None: ...
    @property
    def result_number(self) -> int:
        """Its position among the results."""
@final
class OpResultList(_List[OpResult]):
    """The results of an operation."""
    @property
    def owner(self) -> OpView:
        """The operation."""
    @property
    def types(self) -> list[Type]:
        """The type of each."""
@final
class OpSuccessors(_List[Block]):
    """The blocks that an operation may branch to."""
    def __delitem__(self, key: int, /) -> None: ...
    def __setitem__(self, key: int, value: Block, /) -> None: ...
@disjoint_base
class OpView(_OperationBase):
    """An operation with the accessors of its name. Each kind of operation has a subclass."""
    def __init__(self, operation: _OperationBase) -> None: ...
    @classmethod
    def build_generic(cls, results: Iterable[Any] | None = None, operands: Iterable[Any] | None = None, attributes: Mapping[str, Attribute] | None = None, successors: Iterable[Block] | None = None, regions: int | None = None, loc: Location | None = None, ip: InsertionPoint | Literal[False] | None = None) -> Any:
        """Makes an operation of this class from lists, each entry of which is one group."""
    @classmethod
    def parse(cls, source: str | bytes, *, source_name: str = '', context: Context | None = None) -> Any:
        """The operation that `source` holds, which must be of this class."""
class OpaqueAttr(Attribute):
    """An attribute of an unknown dialect, kept as text."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @property
    def data(self) -> bytes: ...
    @property
    def dialect_namespace(self) -> str: ...
    @staticmethod
    def get(dialect_namespace: str, buffer: bytes, type: Type, context: Context | None = None) -> OpaqueAttr:
        """The attribute `#dialect<buffer>`."""
    static_typeid: ClassVar[TypeID]
class OpaqueType(Type):
    """A type of an unknown dialect, kept as text."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @property
    def data(self) -> str: ...
    @property
    def dialect_namespace(self) -> str: ...
    @staticmethod
    def get(dialect_namespace: str, buffer: str, context: Context | None = None) -> OpaqueType:
        """The type `!dialect<buffer>`."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@final
class Operation(_OperationBase):
    """An operation, whatever its name."""
    @staticmethod
    def create(name: str, results: Iterable[Type] | None = None, operands: Iterable[_Operand] | None = None, attributes: Mapping[str, Attribute] | None = None, successors: Iterable[Block] | None = None, regions: int = 0, loc: Location | None = None, ip: InsertionPoint | Literal[False] | None = None, infer_type: bool = False) -> Any:
        """Makes an operation of any name, and returns its view."""
    @staticmethod
    def parse(source: str | bytes, *, source_name: str = '', context: Context | None = None) -> Any:
        """The operation that `source` holds, as text or bytecode."""
@final
class OperationIterator:
    """Goes through the operations of a block. The current one may be erased or moved on the way."""
    def __iter__(self, /) -> Self: ...
    def __next__(self, /) -> OpView: ...
@final
class OperationList:
    """The operations of a block."""
    def __getitem__(self, key: int, /) -> OpView: ...
    def __iter__(self, /) -> Iterator[OpView]: ...
    def __len__(self, /) -> int: ...
class PureTrait(DynamicOpTrait): ...
class RankedTensorType(ShapedType):
    """An array by value: `tensor<?x4xf32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @property
    def encoding(self) -> Attribute | None: ...
    @staticmethod
    def get(shape: Iterable[int], element_type: Type, encoding: Attribute | None = None, loc: Location | None = None) -> RankedTensorType:
        """The type with these parts."""
    @staticmethod
    def get_unchecked(shape: Iterable[int], element_type: Type, encoding: Attribute | None = None, context: Context | None = None) -> RankedTensorType:
        """The type with these parts."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class RecursiveMemoryEffectsTrait(DynamicOpTrait): ...
class RecursivelySpeculatableTrait(DynamicOpTrait): ...
@final
class Region:
    """A list of blocks, inside an operation."""
    def __iter__(self, /) -> Iterator[Block]: ...
    @property
    def blocks(self) -> BlockList:
        """Its blocks."""
    @property
    def owner(self) -> OpView:
        """The operation that it belongs to."""
RegionIterator: type[Iterator[Any]]
@final
class RegionSequence(_List[Region]):
    """The regions of an operation."""
class ReturnLikeTrait(DynamicOpTrait): ...
class SameOperandsAndResultElementTypeTrait(DynamicOpTrait): ...
class SameOperandsAndResultShapeTrait(DynamicOpTrait): ...
class SameTypeOperandsTrait(DynamicOpTrait): ...
class ShapedType(Type):
    """A vector, tensor or memref."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @property
    def element_type(self) -> Type: ...
    def get_dim_size(self, dim: int) -> int:
        """The size of a dimension."""
    @staticmethod
    def get_dynamic_size() -> int:
        """The number that stands for a size, stride or offset that is known only at run time."""
    @staticmethod
    def get_dynamic_stride_or_offset() -> int:
        """The number that stands for a size, stride or offset that is known only at run time."""
    @property
    def has_rank(self) -> bool: ...
    @property
    def has_static_shape(self) -> bool: ...
    def is_dynamic_dim(self, dim: int) -> bool:
        """Tests a dimension."""
    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        """Tests a number."""
    @staticmethod
    def is_dynamic_stride_or_offset(dim_size: int) -> bool:
        """Tests a number."""
    def is_static_dim(self, dim: int) -> bool:
        """Tests a dimension."""
    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        """Tests a number."""
    @staticmethod
    def is_static_stride_or_offset(dim_size: int) -> bool:
        """Tests a number."""
    @property
    def rank(self) -> int: ...
    @property
    def shape(self) -> list[int]: ...
    static_typeid: ClassVar[TypeID]
class SingleBlockTrait(DynamicOpTrait): ...
class StridedLayoutAttr(Attribute):
    """The layout `strided<[4, 1], offset: 2>`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(offset: int, strides: Iterable[int], context: Context | None = None) -> StridedLayoutAttr:
        """The layout with these numbers."""
    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        """The layout that knows no number."""
    @property
    def offset(self) -> int: ...
    static_typeid: ClassVar[TypeID]
    @property
    def strides(self) -> list[int]: ...
class StringAttr(Attribute):
    """Text or bytes."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(value: str | bytes, context: Context | None = None) -> StringAttr:
        """The attribute that holds this."""
    @staticmethod
    def get_typed(type: Type, value: str | bytes) -> StringAttr:
        """A string that has a type."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> str: ...
    @property
    def value_bytes(self) -> bytes: ...
class SymbolRefAttr(Attribute):
    """A path to a symbol: `@module::@function`."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(symbols: Iterable[str], context: Context | None = None) -> SymbolRefAttr:
        """The reference with these names, outermost first."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> list[str]: ...
@final
class SymbolTable:
    """The symbols directly inside an operation, by name."""
    def __new__(cls, operation: _OperationBase) -> Self: ...
    def __contains__(self, key: object, /) -> bool: ...
    def __delitem__(self, key: str, /) -> None: ...
    def __getitem__(self, key: str, /) -> Any: ...
    def __setitem__(self, key: str, value: _OperationBase, /) -> None: ...
    def erase(self, /, operation: _OperationBase) -> None:
        """Erases a symbol."""
    @staticmethod
    def get_symbol_name(symbol: _OperationBase) -> StringAttr:
        """The name of a symbol."""
    @staticmethod
    def get_visibility(symbol: _OperationBase) -> StringAttr:
        """The visibility that a symbol states."""
    def insert(self, /, operation: _OperationBase) -> StringAttr:
        """Adds a symbol, under a new name if its own is taken, and returns the name."""
    @staticmethod
    def replace_all_symbol_uses(old_symbol: str, new_symbol: str, from_op: _OperationBase) -> None:
        """Renames the uses of a symbol inside `from_op`."""
    @staticmethod
    def set_symbol_name(symbol: _OperationBase, name: str) -> None:
        """Renames a symbol, but not its uses."""
    @staticmethod
    def set_visibility(symbol: _OperationBase, visibility: str) -> None:
        """Makes a symbol \"public\", \"private\" or \"nested\"."""
    @staticmethod
    def walk_symbol_tables(from_op: _OperationBase, all_sym_uses_visible: bool, callback: Callable[[Operation, bool], object]) -> None:
        """Calls `callback` with each symbol table in `from_op`, and whether all uses of its symbols are in there too."""
class SymbolTableTrait(DynamicOpTrait): ...
class SymbolTrait(DynamicOpTrait): ...
@final
class ThreadPool:
    """Stands for the threads of the machine."""
    def __new__(cls, ) -> Self: ...
    def get_max_concurrency(self, /) -> int:
        """How many threads the machine runs at once."""
class TupleType(Type):
    """A list of types: `tuple<i32, f32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get_tuple(elements: Iterable[Type], context: Context | None = None) -> TupleType:
        """The tuple of these types."""
    def get_type(self, pos: int) -> Type:
        """The type at this position."""
    @property
    def num_types(self) -> int: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class Type(_Interned):
    """The type of a value."""
    def __init__(self, cast_from_type: Type) -> None: ...
    def maybe_downcast(self) -> Any:
        """The same type, as its most specific class."""
    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Type:
        """The type that `asm` spells."""
    @property
    def typeid(self) -> TypeID: ...
class TypeAttr(Attribute):
    """A type as an attribute."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(value: Type, context: Context | None = None) -> TypeAttr:
        """The attribute that holds a type."""
    static_typeid: ClassVar[TypeID]
    @property
    def value(self) -> Type: ...
@final
class TypeID:
    """Names a kind of type or attribute, in every context."""
    def __new__(cls, name: str) -> Self: ...
class UnitAttr(Attribute):
    """A flag that says something by being there."""
    def __init__(self, cast_from_attr: Attribute) -> None: ...
    attr_name: ClassVar[str]
    @staticmethod
    def get(context: Context | None = None) -> UnitAttr:
        """The unit attribute."""
    static_typeid: ClassVar[TypeID]
class UnrankedMemRefType(ShapedType):
    """A memref of unknown rank: `memref<*xf32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(element_type: Type, memory_space: Attribute | None = None, loc: Location | None = None) -> UnrankedMemRefType:
        """The type with these parts."""
    @staticmethod
    def get_unchecked(element_type: Type, memory_space: Attribute | None = None, context: Context | None = None) -> UnrankedMemRefType:
        """The type with these parts."""
    @property
    def memory_space(self) -> Attribute | None: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class UnrankedTensorType(ShapedType):
    """A tensor of unknown rank: `tensor<*xf32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(element_type: Type, loc: Location | None = None) -> UnrankedTensorType:
        """The type with these parts."""
    @staticmethod
    def get_unchecked(element_type: Type, context: Context | None = None) -> UnrankedTensorType:
        """The type with these parts."""
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
@disjoint_base
class Value:
    """An SSA value: the result of an operation, or the argument of a block."""
    def __init__(self, value: Value) -> None: ...
    @classmethod
    def __class_getitem__(cls, item: Any) -> Any: ...
    @property
    def context(self) -> Context:
        """The context that it belongs to."""
    def dump(self, /) -> None:
        """Writes it to standard error."""
    def get_name(self, /, use_local_scope: bool | AsmState | None = None, use_name_loc_as_prefix: bool = False, *, state: AsmState | None = None) -> str:
        """It as an operand, such as `%0`."""
    @property
    def location(self) -> Location:
        """Where it came from."""
    def maybe_downcast(self, /) -> Any:
        """It as an `OpResult` or `BlockArgument`, or as whatever a registered caster makes of that."""
    @property
    def owner(self) -> OpView | Block:
        """The operation or block that defines it."""
    def replace_all_uses_except(self, /, with_: Value, exceptions: _OperationBase | Iterable[_OperationBase]) -> None:
        """Like `replace_all_uses_with`, but leaves one operation or a list of them alone."""
    def replace_all_uses_with(self, /, with_: Value) -> None:
        """Makes everything that uses it use `with_`."""
    def set_type(self, /, type: Type) -> None:
        """Changes its type, whatever its users think of that."""
    @property
    def type(self) -> Type:
        """Its type."""
    @property
    def uses(self) -> Iterator[OpOperand]:
        """An iterator over its uses, newest first."""
class VectorType(ShapedType):
    """Values in registers: `vector<4x[8]xf32>`."""
    def __init__(self, cast_from_type: Type) -> None: ...
    @staticmethod
    def get(shape: Iterable[int], element_type: Type, *, scalable: Iterable[bool] | None = None, scalable_dims: Iterable[int] | None = None, loc: Location | None = None) -> VectorType:
        """The type with these parts."""
    @staticmethod
    def get_unchecked(shape: Iterable[int], element_type: Type, *, scalable: Iterable[bool] | None = None, scalable_dims: Iterable[int] | None = None, context: Context | None = None) -> VectorType:
        """The type with these parts."""
    @property
    def scalable(self) -> bool: ...
    @property
    def scalable_dims(self) -> list[bool]: ...
    static_typeid: ClassVar[TypeID]
    type_name: ClassVar[str]
class WalkOrder(enum.Enum):
    PRE_ORDER = 0
    POST_ORDER = 1
class WalkResult(enum.Enum):
    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2
@disjoint_base
class _OperationBase:
    """The base of `Operation` and `OpView`."""
    @property
    def attached(self) -> bool:
        """Whether it is in a block, or is a module."""
    @property
    def attributes(self) -> OpAttributeMap:
        """Its properties and discardable attributes, by name."""
    @property
    def block(self) -> Block:
        """The block that it is in."""
    def clone(self, /, ip: InsertionPoint | Literal[False] | None = None) -> Any:
        """A deep copy, at `ip` or the current insertion point. With `ip=False` it is detached."""
    @property
    def context(self) -> Context:
        """The context that it belongs to."""
    def detach_from_parent(self, /) -> Any:
        """Takes it out of its block, and returns it."""
    def erase(self, /) -> None:
        """Frees it and all that is inside it. Nothing else may still use it."""
    def get_asm(self, binary: bool = False, large_elements_limit: int | None = None, large_resource_limit: int | None = None, enable_debug_info: bool | None = None, pretty_debug_info: bool | None = None, print_generic_op_form: bool | None = None, use_local_scope: bool | None = None, use_name_loc_as_prefix: bool | None = None, assume_verified: bool | None = None, skip_regions: bool = False) -> Any:
        """Its text, as `str` or with `binary` as `bytes`."""
    def has_trait(self, /, trait_cls: Any) -> bool:
        """Whether it has a trait such as `IsTerminatorTrait`."""
    def is_before_in_block(self, /, other: _OperationBase) -> bool:
        """Whether it comes before `other`, which must be in the same block."""
    location: Location
    def move_after(self, /, other: _OperationBase) -> None:
        """Puts it just after `other`."""
    def move_before(self, /, other: _OperationBase) -> None:
        """Puts it just before `other`."""
    @property
    def name(self) -> str:
        """Its full name, such as `arith.addi`."""
    @property
    def operands(self) -> OpOperandList:
        """The values that it uses."""
    @property
    def operation(self) -> Operation:
        """It as a plain `Operation`."""
    @property
    def opview(self) -> Any:
        """It as an instance of the class that is registered for its name."""
    @property
    def parent(self) -> Operation | None:
        """The operation that it is directly inside. An outermost module has None."""
    def print(self, /, *arguments: Any, **options: Any) -> None:
        """Writes its text to `file`, a file object or a path, or else to standard output.

        It takes the options of `get_asm`, or an `AsmState`."""
    @property
    def regions(self) -> RegionSequence:
        """Its regions."""
    def replace_uses_of_with(self, /, of: Value, with_: Value) -> None:
        """Makes it use `with_` wherever it uses `of`."""
    @property
    def result(self) -> OpResult:
        """Its one result."""
    @property
    def results(self) -> OpResultList:
        """The values that it defines."""
    @property
    def successors(self) -> OpSuccessors:
        """The blocks that it may branch to."""
    def verify(self, /) -> bool:
        """Returns True, or raises an `MLIRError` that says what is wrong."""
    def walk(self, /, callback: Callable[[Operation], WalkResult | None], walk_order: WalkOrder | None = None) -> None:
        """Calls `callback` on it and on each operation inside it, children first unless `walk_order` says otherwise."""
    def write_bytecode(self, /, file: Any, desired_version: int | None = None) -> None:
        """Writes it as bytecode to `file`, a binary file object or a path."""
