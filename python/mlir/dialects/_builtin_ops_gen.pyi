# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `builtin`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['UnrealizedConversionCastOp', 'unrealized_conversion_cast']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ModuleOp(_ir.OpView):
    """A top-level container of ops, which is a symbol table and is isolated from above.

    ```mlir
    module @name attributes {dialect.key = 1} { ... }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, sym_name: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    sym_visibility: _Any
    @property
    def bodyRegion(self) -> _ir.Region: ...
def module(*, sym_name: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ModuleOp:
    """A top-level container of ops, which is a symbol table and is isolated from above.

    ```mlir
    module @name attributes {dialect.key = 1} { ... }
    ```"""
class UnrealizedConversionCastOp(_ir.OpView):
    """Converts `inputs` to the types of `outputs` during a partial dialect conversion. It has no semantics of its own.

    ```mlir
    %pair:2 = builtin.unrealized_conversion_cast %x : complex<f32> to f32, f32
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, outputs: _Iterable[_ir.Type], inputs: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpResultList: ...
def unrealized_conversion_cast(outputs: _Iterable[_ir.Type], inputs: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Converts `inputs` to the types of `outputs` during a partial dialect conversion. It has no semantics of its own.

    ```mlir
    %pair:2 = builtin.unrealized_conversion_cast %x : complex<f32> to f32, f32
    ```"""
