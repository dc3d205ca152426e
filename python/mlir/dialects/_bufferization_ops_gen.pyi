# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `bufferization`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AllocTensorOp', 'alloc_tensor', 'DeallocTensorOp', 'dealloc_tensor', 'CloneOp', 'clone', 'DeallocOp', 'dealloc', 'MaterializeInDestinationOp', 'materialize_in_destination', 'ToBufferOp', 'to_buffer', 'ToTensorOp', 'to_tensor']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class AllocTensorOp(_ir.OpView):
    """Creates a tensor that bufferizes to a new allocation. Its elements are those of `copy`, or else undefined."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, dynamic_sizes: _ir._Operands, *, copy: _ir._Operand | None = None, size_hint: _ir._Operand | None = None, memory_space: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamic_sizes(self) -> _ir.OpOperandList: ...
    @property
    def copy(self) -> _ir.Value | None: ...
    @property
    def size_hint(self) -> _ir.Value | None: ...
    memory_space: _Any
def alloc_tensor(result: _ir.Type, dynamic_sizes: _ir._Operands, *, copy: _ir._Operand | None = None, size_hint: _ir._Operand | None = None, memory_space: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a tensor that bufferizes to a new allocation. Its elements are those of `copy`, or else undefined."""
class DeallocTensorOp(_ir.OpView):
    """Releases the storage of a sparse tensor. It has no effect on a dense one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, tensor: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
def dealloc_tensor(tensor: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DeallocTensorOp:
    """Releases the storage of a sparse tensor. It has no effect on a dense one."""
class CloneOp(_ir.OpView):
    """Copies `input` into a new allocation. The two may share memory, so neither may be written to afterwards."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, output: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.OpResult: ...
def clone(output: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Copies `input` into a new allocation. The two may share memory, so neither may be written to afterwards."""
class DeallocOp(_ir.OpView):
    """Frees each of `memrefs` whose condition holds, once, unless it aliases one of `retained`.

    Each result is the disjunction of the conditions of the `memrefs` that alias the retained memref with its index."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memrefs: _ir._Operands, conditions: _ir._Operands, retained: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memrefs(self) -> _ir.OpOperandList: ...
    @property
    def conditions(self) -> _ir.OpOperandList: ...
    @property
    def retained(self) -> _ir.OpOperandList: ...
    @property
    def updatedConditions(self) -> _ir.OpResultList: ...
def dealloc(memrefs: _ir._Operands, conditions: _ir._Operands, retained: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Frees each of `memrefs` whose condition holds, once, unless it aliases one of `retained`.

    Each result is the disjunction of the conditions of the `memrefs` that alias the retained memref with its index."""
class MaterializeInDestinationOp(_ir.OpView):
    """Writes `source` to the buffer of `dest`. If `dest` is a tensor, the result is that tensor after the write."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type | None, source: _ir._Operand, dest: _ir._Operand, *, restrict: object = None, writable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    restrict: bool
    writable: bool
def materialize_in_destination(result: _ir.Type | None, source: _ir._Operand, dest: _ir._Operand, *, restrict: object = None, writable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Writes `source` to the buffer of `dest`. If `dest` is a tensor, the result is that tensor after the write."""
class ToBufferOp(_ir.OpView):
    """Returns a memref with the elements of `tensor`. `read_only` promises that it is never written to."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, buffer: _ir.Type, tensor: _ir._Operand, *, read_only: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
    @property
    def buffer(self) -> _ir.OpResult: ...
    read_only: bool
def to_buffer(buffer: _ir.Type, tensor: _ir._Operand, *, read_only: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns a memref with the elements of `tensor`. `read_only` promises that it is never written to."""
class ToTensorOp(_ir.OpView):
    """Returns the current elements of `buffer` as a tensor.

    `restrict` promises that no other tensor aliases `buffer`, and `writable` lets bufferization write to it in place."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, buffer: _ir._Operand, *, restrict: object = None, writable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def buffer(self) -> _ir.Value: ...
    restrict: bool
    writable: bool
def to_tensor(result: _ir.Type, buffer: _ir._Operand, *, restrict: object = None, writable: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the current elements of `buffer` as a tensor.

    `restrict` promises that no other tensor aliases `buffer`, and `writable` lets bufferization write to it in place."""
