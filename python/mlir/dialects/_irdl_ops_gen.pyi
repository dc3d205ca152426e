# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `irdl`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir
from . import _irdl_enum_gen

__all__ = ['ParametersOp', 'parameters', 'OperandsOp', 'operands_', 'ResultsOp', 'results_', 'RegionsOp', 'regions_', 'AttributesOp', 'attributes_', 'RegionOp', 'region', 'AnyOp', 'any', 'IsOp', 'is_', 'BaseOp', 'base', 'ParametricOp', 'parametric', 'AnyOfOp', 'any_of', 'AllOfOp', 'all_of', 'CPredOp', 'c_pred', 'AttributeType', 'RegionType', 'VariadicityArrayAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class DialectOp(_ir.OpView):
    """Defines a dialect: `irdl.dialect @name { ... }`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    @property
    def body(self) -> _ir.Region: ...
def dialect(sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DialectOp:
    """Defines a dialect: `irdl.dialect @name { ... }`."""
class TypeOp(_ir.OpView):
    """Defines a type of the enclosing dialect."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    @property
    def body(self) -> _ir.Region: ...
def type_(sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> TypeOp:
    """Defines a type of the enclosing dialect."""
class AttributeOp(_ir.OpView):
    """Defines an attribute of the enclosing dialect."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    @property
    def body(self) -> _ir.Region: ...
def attribute(sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AttributeOp:
    """Defines an attribute of the enclosing dialect."""
class OperationOp(_ir.OpView):
    """Defines an op of the enclosing dialect."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    @property
    def body(self) -> _ir.Region: ...
def operation_(sym_name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> OperationOp:
    """Defines an op of the enclosing dialect."""
class ParametersOp(_ir.OpView):
    """The parameters of a type or attribute: `irdl.parameters(element: %0)`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, names: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _Any
def parameters(args: _ir._Operands, names: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ParametersOp:
    """The parameters of a type or attribute: `irdl.parameters(element: %0)`."""
class OperandsOp(_ir.OpView):
    """The operands of an op: `irdl.operands(first: %0, rest: variadic %1)`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, names: object, variadicity: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _Any
    variadicity: _Any
def operands_(args: _ir._Operands, names: object, variadicity: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> OperandsOp:
    """The operands of an op: `irdl.operands(first: %0, rest: variadic %1)`."""
class ResultsOp(_ir.OpView):
    """The results of an op."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, names: object, variadicity: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _Any
    variadicity: _Any
def results_(args: _ir._Operands, names: object, variadicity: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ResultsOp:
    """The results of an op."""
class RegionsOp(_ir.OpView):
    """The regions of an op."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, names: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _Any
def regions_(args: _ir._Operands, names: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> RegionsOp:
    """The regions of an op."""
class AttributesOp(_ir.OpView):
    """The attributes of an op: `irdl.attributes {\"value\" = %0}`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, attributeValues: _ir._Operands, attributeValueNames: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def attributeValues(self) -> _ir.OpOperandList: ...
    attributeValueNames: _Any
def attributes_(attribute_values: _ir._Operands, attribute_value_names: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AttributesOp:
    """The attributes of an op: `irdl.attributes {\"value\" = %0}`."""
class RegionOp(_ir.OpView):
    """Constrains the entry block arguments and block count of a region: `irdl.region(%0) with size 1`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, entryBlockArgs: _ir._Operands, *, numberOfBlocks: object = None, constrainedArguments: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def entryBlockArgs(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...
    numberOfBlocks: _Any
    constrainedArguments: bool
def region(entry_block_args: _ir._Operands, *, number_of_blocks: object = None, constrained_arguments: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Constrains the entry block arguments and block count of a region: `irdl.region(%0) with size 1`."""
class AnyOp(_ir.OpView):
    """Accepts any type or attribute. All uses of one constraint value must match the same type or attribute."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def output(self) -> _ir.OpResult: ...
def any(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Accepts any type or attribute. All uses of one constraint value must match the same type or attribute."""
class IsOp(_ir.OpView):
    """Accepts exactly the type or attribute `expected`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, expected: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def output(self) -> _ir.OpResult: ...
    expected: _Any
def is_(expected: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Accepts exactly the type or attribute `expected`."""
class BaseOp(_ir.OpView):
    """Accepts the instances of one type or attribute, given as a symbol or as a name such as `\"!builtin.integer\"`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, base_ref: object = None, base_name: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def output(self) -> _ir.OpResult: ...
    base_ref: _Any
    base_name: _Any
def base(*, base_ref: object = None, base_name: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Accepts the instances of one type or attribute, given as a symbol or as a name such as `\"!builtin.integer\"`."""
class ParametricOp(_ir.OpView):
    """Constrains the parameters of `base_type`: `irdl.parametric @toy::@pair<%0, %1>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, base_type: object, args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...
    base_type: _Any
def parametric(base_type: object, args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Constrains the parameters of `base_type`: `irdl.parametric @toy::@pair<%0, %1>`."""
class AnyOfOp(_ir.OpView):
    """Accepts a type or attribute that satisfies at least one of the constraints."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...
def any_of(args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Accepts a type or attribute that satisfies at least one of the constraints."""
class AllOfOp(_ir.OpView):
    """Accepts a type or attribute that satisfies all of the constraints."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...
def all_of(args: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Accepts a type or attribute that satisfies all of the constraints."""
class CPredOp(_ir.OpView):
    """A constraint that is the C++ predicate `pred`. A dialect that uses it cannot be loaded."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, pred: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def output(self) -> _ir.OpResult: ...
    pred: _Any
def c_pred(pred: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A constraint that is the C++ predicate `pred`. A dialect that uses it cannot be loaded."""
class AttributeType(_ir.Type):
    """A constraint on types or attributes: `!irdl.attribute`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class RegionType(_ir.Type):
    """A constraint on regions: `!irdl.region`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class VariadicityArrayAttr(_ir.Attribute):
    """The variadicity of each operand or result group: `#irdl<variadicity_array[single, optional]>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def value(self) -> list[_irdl_enum_gen.Variadicity]:
        """an array of variadicities"""
    @classmethod
    def get(cls, value: _Iterable[int | str | _ir.Attribute] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
