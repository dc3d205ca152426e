# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `cf`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AssertOp', 'assert_', 'BranchOp', 'br', 'CondBranchOp', 'cond_br', 'SwitchOp', 'switch']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class AssertOp(_ir.OpView):
    """Aborts with the message `msg` if `arg` is false: `cf.assert %ok, \"out of bounds\"`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, arg: _ir._Operand, msg: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    msg: _Any
def assert_(arg: _ir._Operand, msg: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AssertOp:
    """Aborts with the message `msg` if `arg` is false: `cf.assert %ok, \"out of bounds\"`."""
class BranchOp(_ir.OpView):
    """An unconditional branch: `cf.br ^next(%x : i32)`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, destOperands: _ir._Operands, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def destOperands(self) -> _ir.OpOperandList: ...
def br(dest_operands: _ir._Operands, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> BranchOp:
    """An unconditional branch: `cf.br ^next(%x : i32)`."""
class CondBranchOp(_ir.OpView):
    """A conditional branch: `cf.cond_br %condition, ^then(%x : i32), ^else`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, condition: _ir._Operand, trueDestOperands: _ir._Operands, falseDestOperands: _ir._Operands, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def falseDestOperands(self) -> _ir.OpOperandList: ...
    branch_weights: _Any
def cond_br(condition: _ir._Operand, true_dest_operands: _ir._Operands, false_dest_operands: _ir._Operands, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> CondBranchOp:
    """A conditional branch: `cf.cond_br %condition, ^then(%x : i32), ^else`."""
class SwitchOp(_ir.OpView):
    """Branches to the successor whose case value equals `flag`, or else to `defaultDestination`.

    ```mlir
    cf.switch %flag : i32, [default: ^other, 42: ^answer(%x : i32)]
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, flag: _ir._Operand, defaultOperands: _ir._Operands, caseOperands: _Iterable[_ir._Operands], case_operand_segments: object, defaultDestination: _ir.Block, caseDestinations: _Iterable[_ir.Block], *, case_values: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def flag(self) -> _ir.Value: ...
    @property
    def defaultOperands(self) -> _ir.OpOperandList: ...
    @property
    def caseOperands(self) -> _ir.OpOperandList: ...
    case_values: _Any
    case_operand_segments: _Any
def switch(flag: _ir._Operand, default_operands: _ir._Operands, case_operands: _Iterable[_ir._Operands], case_operand_segments: object, default_destination: _ir.Block, case_destinations: _Iterable[_ir.Block], *, case_values: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> SwitchOp:
    """Branches to the successor whose case value equals `flag`, or else to `defaultDestination`.

    ```mlir
    cf.switch %flag : i32, [default: ^other, 42: ^answer(%x : i32)]
    ```"""
