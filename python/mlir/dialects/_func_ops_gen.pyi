# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `func`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['ReturnOp', 'return_', 'call', 'CallIndirectOp', 'call_indirect', 'constant']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class FuncOp(_ir.OpView):
    """A function. Without a body it is defined elsewhere, and cannot be public.

    ```mlir
    func.func @twice(%x: i32) -> (i32, i32) { return %x, %x : i32, i32 }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, function_type: object, *, sym_visibility: object = None, arg_attrs: object = None, res_attrs: object = None, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    function_type: _Any
    sym_visibility: _Any
    arg_attrs: _Any
    res_attrs: _Any
    no_inline: bool
    @property
    def body(self) -> _ir.Region: ...
def func(sym_name: object, function_type: object, *, sym_visibility: object = None, arg_attrs: object = None, res_attrs: object = None, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> FuncOp:
    """A function. Without a body it is defined elsewhere, and cannot be public.

    ```mlir
    func.func @twice(%x: i32) -> (i32, i32) { return %x, %x : i32, i32 }
    ```"""
class ReturnOp(_ir.OpView):
    """Returns its operands from the enclosing function."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def return_(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ReturnOp:
    """Returns its operands from the enclosing function."""
class CallOp(_ir.OpView):
    """Calls a function by name: `%y = func.call @f(%x) : (i32) -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _Iterable[_ir.Type], callee: object, operands_: _ir._Operands, *, arg_attrs: object = None, res_attrs: object = None, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    callee: _Any
    arg_attrs: _Any
    res_attrs: _Any
    no_inline: bool
def call(result: _Iterable[_ir.Type], callee: object, operands_: _ir._Operands, *, arg_attrs: object = None, res_attrs: object = None, no_inline: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Calls a function by name: `%y = func.call @f(%x) : (i32) -> f32`."""
class CallIndirectOp(_ir.OpView):
    """Calls a function value: `%y = func.call_indirect %f(%x) : (i32) -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], callee: _ir._Operand, callee_operands: _ir._Operands, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def callee(self) -> _ir.Value: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    arg_attrs: _Any
    res_attrs: _Any
def call_indirect(results_: _Iterable[_ir.Type], callee: _ir._Operand, callee_operands: _ir._Operands, *, arg_attrs: object = None, res_attrs: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Calls a function value: `%y = func.call_indirect %f(%x) : (i32) -> f32`."""
class ConstantOp(_ir.OpView):
    """A reference to a function, as an SSA value: `%f = func.constant @f : (i32) -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    value: _Any
def constant(result: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A reference to a function, as an SSA value: `%f = func.constant @f : (i32) -> f32`."""
