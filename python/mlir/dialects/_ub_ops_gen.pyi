# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `ub`."""

from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['PoisonOp', 'poison', 'UnreachableOp', 'unreachable', 'PoisonAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class PoisonOp(_ir.OpView):
    """A poison value, which represents deferred undefined behaviour: `%x = ub.poison : i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, *, value: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    value: _Any
def poison(result: _ir.Type, *, value: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A poison value, which represents deferred undefined behaviour: `%x = ub.poison : i32`."""
class UnreachableOp(_ir.OpView):
    """Terminates a block whose end is unreachable. Executing it is undefined behaviour."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def unreachable(*, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> UnreachableOp:
    """Terminates a block whose end is unreachable. Executing it is undefined behaviour."""
class PoisonAttr(_ir.Attribute):
    """A poison value."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
