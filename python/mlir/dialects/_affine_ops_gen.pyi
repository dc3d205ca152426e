# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `affine`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AffineApplyOp', 'apply', 'AffineMinOp', 'min', 'AffineMaxOp', 'max', 'AffineLoadOp', 'load', 'AffineStoreOp', 'store', 'AffineVectorLoadOp', 'vector_load', 'AffineVectorStoreOp', 'vector_store', 'AffinePrefetchOp', 'prefetch', 'AffineDmaStartOp', 'dma_start', 'AffineDmaWaitOp', 'dma_wait', 'AffineParallelOp', 'parallel', 'AffineYieldOp', 'yield_', 'AffineDelinearizeIndexOp', 'delinearize_index', 'AffineLinearizeIndexOp', 'linearize_index']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class AffineApplyOp(_ir.OpView):
    """Applies the single-result affine `map` to `mapOperands`: `%j = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, map: object, mapOperands: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def mapOperands(self) -> _ir.OpOperandList: ...
    map: _Any
def apply(map: object, map_operands: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Applies the single-result affine `map` to `mapOperands`: `%j = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]`."""
class AffineMinOp(_ir.OpView):
    """Returns the minimum of the results of the affine `map`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, map: object, operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    map: _Any
def min(map: object, operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the minimum of the results of the affine `map`."""
class AffineMaxOp(_ir.OpView):
    """Returns the maximum of the results of the affine `map`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, map: object, operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    map: _Any
def max(map: object, operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the maximum of the results of the affine `map`."""
class AffineLoadOp(_ir.OpView):
    """Loads an element of `memref`: `%x = affine.load %m[%i + 1, symbol(%n)] : memref<8x8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _Any
def load(result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads an element of `memref`: `%x = affine.load %m[%i + 1, symbol(%n)] : memref<8x8xf32>`."""
class AffineStoreOp(_ir.OpView):
    """Stores `value` to `memref`, at the indices that `map` computes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _Any
def store(value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffineStoreOp:
    """Stores `value` to `memref`, at the indices that `map` computes."""
class AffineVectorLoadOp(_ir.OpView):
    """Loads a vector from the slice of `memref` that starts at the indices that `map` computes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _Any
def vector_load(result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads a vector from the slice of `memref` that starts at the indices that `map` computes."""
class AffineVectorStoreOp(_ir.OpView):
    """Stores a vector to the slice of `memref` that starts at the indices that `map` computes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _Any
def vector_store(value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffineVectorStoreOp:
    """Stores a vector to the slice of `memref` that starts at the indices that `map` computes."""
class AffinePrefetchOp(_ir.OpView):
    """Prefetches the element of `memref` at the indices that `map` computes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, indices: _ir._Operands, isWrite: object, localityHint: object, isDataCache: object, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    isWrite: _Any
    localityHint: _Any
    isDataCache: _Any
    map: _Any
def prefetch(memref: _ir._Operand, indices: _ir._Operands, is_write: object, locality_hint: object, is_data_cache: object, map: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffinePrefetchOp:
    """Prefetches the element of `memref` at the indices that `map` computes."""
class AffineDmaStartOp(_ir.OpView):
    """Starts a non-blocking DMA transfer. The attributes `src_map`, `dst_map` and `tag_map` compute the indices."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def dma_start(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffineDmaStartOp:
    """Starts a non-blocking DMA transfer. The attributes `src_map`, `dst_map` and `tag_map` compute the indices."""
class AffineDmaWaitOp(_ir.OpView):
    """Blocks until the DMA transfer that is associated with the tag element has completed."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def dma_wait(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffineDmaWaitOp:
    """Blocks until the DMA transfer that is associated with the tag element has completed."""
class AffineForOp(_ir.OpView):
    """A loop from the maximum result of `lowerBoundMap` to the minimum of `upperBoundMap`, with a constant `step`.

    ```mlir
    affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 4 { ... }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], lowerBoundOperands: _ir._Operands, upperBoundOperands: _ir._Operands, inits: _ir._Operands, lowerBoundMap: object, upperBoundMap: object, step: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lowerBoundOperands(self) -> _ir.OpOperandList: ...
    @property
    def upperBoundOperands(self) -> _ir.OpOperandList: ...
    @property
    def inits(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    lowerBoundMap: _Any
    upperBoundMap: _Any
    step: _Any
    @property
    def region(self) -> _ir.Region: ...
def for_(results_: _Iterable[_ir.Type], lower_bound_operands: _ir._Operands, upper_bound_operands: _ir._Operands, inits: _ir._Operands, lower_bound_map: object, upper_bound_map: object, step: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """A loop from the maximum result of `lowerBoundMap` to the minimum of `upperBoundMap`, with a constant `step`.

    ```mlir
    affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 4 { ... }
    ```"""
class AffineIfOp(_ir.OpView):
    """Executes `thenRegion` if the operands are in the integer set `condition`, and `elseRegion` otherwise."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], operands_: _ir._Operands, condition: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    condition: _Any
    @property
    def thenRegion(self) -> _ir.Region: ...
    @property
    def elseRegion(self) -> _ir.Region: ...
def if_(results_: _Iterable[_ir.Type], operands_: _ir._Operands, condition: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Executes `thenRegion` if the operands are in the integer set `condition`, and `elseRegion` otherwise."""
class AffineParallelOp(_ir.OpView):
    """A multi-dimensional parallel loop. Each result reduces the yielded values by its kind in `reductions`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], reductions: object, lowerBoundsMap: object, lowerBoundsGroups: object, upperBoundsMap: object, upperBoundsGroups: object, steps: object, mapOperands: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def mapOperands(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    reductions: _Any
    lowerBoundsMap: _Any
    lowerBoundsGroups: _Any
    upperBoundsMap: _Any
    upperBoundsGroups: _Any
    steps: _Any
    @property
    def region(self) -> _ir.Region: ...
def parallel(results_: _Iterable[_ir.Type], reductions: object, lower_bounds_map: object, lower_bounds_groups: object, upper_bounds_map: object, upper_bounds_groups: object, steps: object, map_operands: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """A multi-dimensional parallel loop. Each result reduces the yielded values by its kind in `reductions`."""
class AffineYieldOp(_ir.OpView):
    """Terminates a region, and yields its operands to the parent op."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def yield_(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AffineYieldOp:
    """Terminates a region, and yields its operands to the parent op."""
class AffineDelinearizeIndexOp(_ir.OpView):
    """Delinearizes `linear_index` into a multi-index, using the basis. The outermost basis element is optional.

    ```mlir
    %i:2 = affine.delinearize_index %flat into (4, %n) : index, index
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, multi_index: _Iterable[_ir.Type], linear_index: _ir._Operand, dynamic_basis: _ir._Operands, static_basis: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def linear_index(self) -> _ir.Value: ...
    @property
    def dynamic_basis(self) -> _ir.OpOperandList: ...
    @property
    def multi_index(self) -> _ir.OpResultList: ...
    static_basis: _Any
def delinearize_index(multi_index: _Iterable[_ir.Type], linear_index: _ir._Operand, dynamic_basis: _ir._Operands, static_basis: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Delinearizes `linear_index` into a multi-index, using the basis. The outermost basis element is optional.

    ```mlir
    %i:2 = affine.delinearize_index %flat into (4, %n) : index, index
    ```"""
class AffineLinearizeIndexOp(_ir.OpView):
    """Linearizes `multi_index` into one index, using the basis. `disjoint` asserts that each component is in bounds."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, multi_index: _ir._Operands, dynamic_basis: _ir._Operands, static_basis: object, disjoint: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def multi_index(self) -> _ir.OpOperandList: ...
    @property
    def dynamic_basis(self) -> _ir.OpOperandList: ...
    @property
    def linear_index(self) -> _ir.OpResult: ...
    static_basis: _Any
    disjoint: _Any
def linearize_index(multi_index: _ir._Operands, dynamic_basis: _ir._Operands, static_basis: object, disjoint: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Linearizes `multi_index` into one index, using the basis. `disjoint` asserts that each component is in bounds."""
