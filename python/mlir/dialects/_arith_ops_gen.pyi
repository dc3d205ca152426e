# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `arith`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AddIOp', 'addi', 'SubIOp', 'subi', 'MulIOp', 'muli', 'DivSIOp', 'divsi', 'DivUIOp', 'divui', 'CeilDivSIOp', 'ceildivsi', 'CeilDivUIOp', 'ceildivui', 'FloorDivSIOp', 'floordivsi', 'RemSIOp', 'remsi', 'RemUIOp', 'remui', 'AndIOp', 'andi', 'OrIOp', 'ori', 'XOrIOp', 'xori', 'ShLIOp', 'shli', 'ShRSIOp', 'shrsi', 'ShRUIOp', 'shrui', 'MaxSIOp', 'maxsi', 'MaxUIOp', 'maxui', 'MinSIOp', 'minsi', 'MinUIOp', 'minui', 'AddUIExtendedOp', 'addui_extended', 'MulSIExtendedOp', 'mulsi_extended', 'MulUIExtendedOp', 'mului_extended', 'NegFOp', 'negf', 'AddFOp', 'addf', 'SubFOp', 'subf', 'MulFOp', 'mulf', 'DivFOp', 'divf', 'RemFOp', 'remf', 'MaximumFOp', 'maximumf', 'MinimumFOp', 'minimumf', 'MaxNumFOp', 'maxnumf', 'MinNumFOp', 'minnumf', 'CmpIOp', 'cmpi', 'CmpFOp', 'cmpf', 'SelectOp', 'select', 'ExtSIOp', 'extsi', 'ExtUIOp', 'extui', 'TruncIOp', 'trunci', 'ExtFOp', 'extf', 'TruncFOp', 'truncf', 'ScalingExtFOp', 'scaling_extf', 'ScalingTruncFOp', 'scaling_truncf', 'SIToFPOp', 'sitofp', 'UIToFPOp', 'uitofp', 'FPToSIOp', 'fptosi', 'FPToUIOp', 'fptoui', 'IndexCastOp', 'index_cast', 'IndexCastUIOp', 'index_castui', 'BitcastOp', 'bitcast']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ConstantOp(_ir.OpView):
    """An integer or float constant, or a vector or tensor of them: `%c1 = arith.constant 1 : i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    value: _Any
def constant(value: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """An integer or float constant, or a vector or tensor of them: `%c1 = arith.constant 1 : i32`."""
class AddIOp(_ir.OpView):
    """Integer addition: `%sum = arith.addi %a, %b overflow<nsw> : i32`. Without a flag it wraps."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, overflowFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _Any
def addi(lhs: _ir._Operand, rhs: _ir._Operand, *, overflow_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer addition: `%sum = arith.addi %a, %b overflow<nsw> : i32`. Without a flag it wraps."""
class SubIOp(_ir.OpView):
    """Integer subtraction."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, overflowFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _Any
def subi(lhs: _ir._Operand, rhs: _ir._Operand, *, overflow_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer subtraction."""
class MulIOp(_ir.OpView):
    """Integer multiplication."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, overflowFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _Any
def muli(lhs: _ir._Operand, rhs: _ir._Operand, *, overflow_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Integer multiplication."""
class DivSIOp(_ir.OpView):
    """Signed division, toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
def divsi(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed division, toward zero."""
class DivUIOp(_ir.OpView):
    """Unsigned division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
def divui(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned division."""
class CeilDivSIOp(_ir.OpView):
    """Signed division, rounded up."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def ceildivsi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed division, rounded up."""
class CeilDivUIOp(_ir.OpView):
    """Unsigned division, rounded up."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def ceildivui(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned division, rounded up."""
class FloorDivSIOp(_ir.OpView):
    """Signed division, rounded down."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def floordivsi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed division, rounded down."""
class RemSIOp(_ir.OpView):
    """The remainder of signed division, which has the sign of the dividend."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def remsi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of signed division, which has the sign of the dividend."""
class RemUIOp(_ir.OpView):
    """The remainder of unsigned division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def remui(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of unsigned division."""
class AndIOp(_ir.OpView):
    """Bitwise and."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def andi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise and."""
class OrIOp(_ir.OpView):
    """Bitwise or."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def ori(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise or."""
class XOrIOp(_ir.OpView):
    """Bitwise exclusive or."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def xori(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Bitwise exclusive or."""
class ShLIOp(_ir.OpView):
    """Shifts left. Shifting by the width or more gives poison."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, overflowFlags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _Any
def shli(lhs: _ir._Operand, rhs: _ir._Operand, *, overflow_flags: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Shifts left. Shifting by the width or more gives poison."""
class ShRSIOp(_ir.OpView):
    """Arithmetic right shift."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
def shrsi(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Arithmetic right shift."""
class ShRUIOp(_ir.OpView):
    """Logical right shift."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, isExact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
def shrui(lhs: _ir._Operand, rhs: _ir._Operand, *, is_exact: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Logical right shift."""
class MaxSIOp(_ir.OpView):
    """Signed integer maximum."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def maxsi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed integer maximum."""
class MaxUIOp(_ir.OpView):
    """Unsigned integer maximum."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def maxui(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned integer maximum."""
class MinSIOp(_ir.OpView):
    """Signed integer minimum."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def minsi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Signed integer minimum."""
class MinUIOp(_ir.OpView):
    """Unsigned integer minimum."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def minui(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Unsigned integer minimum."""
class AddUIExtendedOp(_ir.OpView):
    """Unsigned addition that returns the `sum` and an `overflow` bit."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sum: _ir.Type, overflow: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def sum(self) -> _ir.OpResult: ...
    @property
    def overflow(self) -> _ir.OpResult: ...
def addui_extended(sum: _ir.Type, overflow: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Unsigned addition that returns the `sum` and an `overflow` bit."""
class MulSIExtendedOp(_ir.OpView):
    """Signed multiplication that returns the `low` and `high` halves of the double-width product."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpResult: ...
    @property
    def high(self) -> _ir.OpResult: ...
def mulsi_extended(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Signed multiplication that returns the `low` and `high` halves of the double-width product."""
class MulUIExtendedOp(_ir.OpView):
    """Unsigned multiplication that returns the `low` and `high` halves of the double-width product."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpResult: ...
    @property
    def high(self) -> _ir.OpResult: ...
def mului_extended(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Unsigned multiplication that returns the `low` and `high` halves of the double-width product."""
class NegFOp(_ir.OpView):
    """Float negation."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def negf(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float negation."""
class AddFOp(_ir.OpView):
    """Float addition: `%sum = arith.addf %a, %b fastmath<fast> : f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def addf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float addition: `%sum = arith.addf %a, %b fastmath<fast> : f32`."""
class SubFOp(_ir.OpView):
    """Float subtraction."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def subf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float subtraction."""
class MulFOp(_ir.OpView):
    """Float multiplication."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def mulf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float multiplication."""
class DivFOp(_ir.OpView):
    """Float division."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def divf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float division."""
class RemFOp(_ir.OpView):
    """The remainder of float division, which has the sign of the dividend."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def remf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The remainder of float division, which has the sign of the dividend."""
class MaximumFOp(_ir.OpView):
    """Float maximum that propagates NaN. -0 is less than +0."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def maximumf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float maximum that propagates NaN. -0 is less than +0."""
class MinimumFOp(_ir.OpView):
    """Float minimum that propagates NaN. -0 is less than +0."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def minimumf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float minimum that propagates NaN. -0 is less than +0."""
class MaxNumFOp(_ir.OpView):
    """Float maximum. If one operand is NaN, the result is the other operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def maxnumf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float maximum. If one operand is NaN, the result is the other operand."""
class MinNumFOp(_ir.OpView):
    """Float minimum. If one operand is NaN, the result is the other operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def minnumf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Float minimum. If one operand is NaN, the result is the other operand."""
class CmpIOp(_ir.OpView):
    """Compares integers: `%less = arith.cmpi slt, %a, %b : i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _Any
def cmpi(predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Compares integers: `%less = arith.cmpi slt, %a, %b : i32`."""
class CmpFOp(_ir.OpView):
    """Compares floats: `%less = arith.cmpf olt, %a, %b : f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _Any
    fastmath: _Any
def cmpf(predicate: object, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Compares floats: `%less = arith.cmpf olt, %a, %b : f32`."""
class SelectOp(_ir.OpView):
    """Selects by `condition`, which is an `i1` or elementwise: `%x = arith.select %condition, %a, %b : f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, condition: _ir._Operand, true_value: _ir._Operand, false_value: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def true_value(self) -> _ir.Value: ...
    @property
    def false_value(self) -> _ir.Value: ...
def select(condition: _ir._Operand, true_value: _ir._Operand, false_value: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Selects by `condition`, which is an `i1` or elementwise: `%x = arith.select %condition, %a, %b : f32`."""
class ExtSIOp(_ir.OpView):
    """Sign-extends an integer: `%wide = arith.extsi %x : i8 to i32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def extsi(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Sign-extends an integer: `%wide = arith.extsi %x : i8 to i32`."""
class ExtUIOp(_ir.OpView):
    """Zero-extends an integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def extui(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Zero-extends an integer."""
class TruncIOp(_ir.OpView):
    """Truncates an integer to a narrower type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, overflowFlags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
    overflowFlags: _Any
def trunci(out: _ir.Type, in_: _ir._Operand, *, overflow_flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Truncates an integer to a narrower type."""
class ExtFOp(_ir.OpView):
    """Extends a float to a wider type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
    fastmath: _Any
def extf(out: _ir.Type, in_: _ir._Operand, *, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extends a float to a wider type."""
class TruncFOp(_ir.OpView):
    """Rounds a float to a narrower type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, roundingmode: object = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
    roundingmode: _Any
    fastmath: _Any
def truncf(out: _ir.Type, in_: _ir._Operand, *, roundingmode: object = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds a float to a narrower type."""
class ScalingExtFOp(_ir.OpView):
    """Extends `in` to a wider float type, and multiplies it by `scale`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, scale: _ir._Operand, *, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def scale(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
    fastmath: _Any
def scaling_extf(out: _ir.Type, in_: _ir._Operand, scale: _ir._Operand, *, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extends `in` to a wider float type, and multiplies it by `scale`."""
class ScalingTruncFOp(_ir.OpView):
    """Divides `in` by `scale`, and rounds it to a narrower float type."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, scale: _ir._Operand, *, roundingmode: object = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def scale(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
    roundingmode: _Any
    fastmath: _Any
def scaling_truncf(out: _ir.Type, in_: _ir._Operand, scale: _ir._Operand, *, roundingmode: object = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Divides `in` by `scale`, and rounds it to a narrower float type."""
class SIToFPOp(_ir.OpView):
    """Converts a signed integer to the nearest float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def sitofp(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a signed integer to the nearest float."""
class UIToFPOp(_ir.OpView):
    """Converts an unsigned integer to the nearest float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def uitofp(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts an unsigned integer to the nearest float."""
class FPToSIOp(_ir.OpView):
    """Converts a float to a signed integer, rounding toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def fptosi(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a float to a signed integer, rounding toward zero."""
class FPToUIOp(_ir.OpView):
    """Converts a float to an unsigned integer, rounding toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def fptoui(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a float to an unsigned integer, rounding toward zero."""
class IndexCastOp(_ir.OpView):
    """Converts a signed integer to or from `index`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def index_cast(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a signed integer to or from `index`."""
class IndexCastUIOp(_ir.OpView):
    """Converts an unsigned integer to or from `index`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def index_castui(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts an unsigned integer to or from `index`."""
class BitcastOp(_ir.OpView):
    """Reinterprets the bits of `in` as another type of the same bit width."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...
def bitcast(out: _ir.Type, in_: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reinterprets the bits of `in` as another type of the same bit width."""
