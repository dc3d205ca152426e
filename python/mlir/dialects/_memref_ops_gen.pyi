# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `memref`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AllocOp', 'alloc', 'AllocaOp', 'alloca', 'ReallocOp', 'realloc', 'DeallocOp', 'dealloc', 'AllocaScopeOp', 'alloca_scope', 'AllocaScopeReturnOp', 'alloca_scope_return', 'GlobalOp', 'global_', 'GetGlobalOp', 'get_global', 'LoadOp', 'load', 'StoreOp', 'store', 'PrefetchOp', 'prefetch', 'AtomicRMWOp', 'atomic_rmw', 'GenericAtomicRMWOp', 'generic_atomic_rmw', 'AtomicYieldOp', 'atomic_yield', 'CopyOp', 'copy', 'DmaStartOp', 'dma_start', 'DmaWaitOp', 'dma_wait', 'CastOp', 'cast', 'MemorySpaceCastOp', 'memory_space_cast', 'AssumeAlignmentOp', 'assume_alignment', 'DistinctObjectsOp', 'distinct_objects', 'SubViewOp', 'ReinterpretCastOp', 'reinterpret_cast', 'ViewOp', 'view', 'TransposeOp', 'transpose', 'ReshapeOp', 'reshape', 'ExpandShapeOp', 'expand_shape', 'CollapseShapeOp', 'collapse_shape', 'DimOp', 'dim', 'RankOp', 'rank', 'ExtractAlignedPointerAsIndexOp', 'extract_aligned_pointer_as_index', 'ExtractStridedMetadataOp', 'extract_strided_metadata']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class AllocOp(_ir.OpView):
    """Allocates a buffer on the heap, given its dynamic sizes and the symbols of its layout.

    ```mlir
    %buffer = memref.alloc(%rows)[%offset] {alignment = 64} : memref<?x8xf32, strided<[8, 1], offset: ?>>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir.Type, dynamicSizes: _ir._Operands, symbolOperands: _ir._Operands, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def symbolOperands(self) -> _ir.OpOperandList: ...
    @property
    def memref(self) -> _ir.OpResult: ...
    alignment: _Any
def alloc(memref: _ir.Type, dynamic_sizes: _ir._Operands, symbol_operands: _ir._Operands, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Allocates a buffer on the heap, given its dynamic sizes and the symbols of its layout.

    ```mlir
    %buffer = memref.alloc(%rows)[%offset] {alignment = 64} : memref<?x8xf32, strided<[8, 1], offset: ?>>
    ```"""
class AllocaOp(_ir.OpView):
    """Allocates a buffer on the stack, until control leaves the nearest allocation scope."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir.Type, dynamicSizes: _ir._Operands, symbolOperands: _ir._Operands, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def symbolOperands(self) -> _ir.OpOperandList: ...
    @property
    def memref(self) -> _ir.OpResult: ...
    alignment: _Any
def alloca(memref: _ir.Type, dynamic_sizes: _ir._Operands, symbol_operands: _ir._Operands, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Allocates a buffer on the stack, until control leaves the nearest allocation scope."""
class ReallocOp(_ir.OpView):
    """Reallocates a 1-D buffer with another size. The common prefix of the elements is kept, and `source` is freed.

    ```mlir
    %longer = memref.realloc %buffer(%length) : memref<8xf32> to memref<?xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, *, dynamicResultSize: _ir._Operand | None = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dynamicResultSize(self) -> _ir.Value | None: ...
    alignment: _Any
def realloc(result: _ir.Type, source: _ir._Operand, *, dynamic_result_size: _ir._Operand | None = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reallocates a 1-D buffer with another size. The common prefix of the elements is kept, and `source` is freed.

    ```mlir
    %longer = memref.realloc %buffer(%length) : memref<8xf32> to memref<?xf32>
    ```"""
class DeallocOp(_ir.OpView):
    """Frees a buffer that `memref.alloc` or `memref.realloc` returned."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
def dealloc(memref: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DeallocOp:
    """Frees a buffer that `memref.alloc` or `memref.realloc` returned."""
class AllocaScopeOp(_ir.OpView):
    """Runs its region once, and then frees the stack allocations made in it.

    ```mlir
    %sum = memref.alloca_scope -> (f32) { ... memref.alloca_scope.return %x : f32 }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def bodyRegion(self) -> _ir.Region: ...
def alloca_scope(results_: _Iterable[_ir.Type], *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Runs its region once, and then frees the stack allocations made in it.

    ```mlir
    %sum = memref.alloca_scope -> (f32) { ... memref.alloca_scope.return %x : f32 }
    ```"""
class AllocaScopeReturnOp(_ir.OpView):
    """Terminates a `memref.alloca_scope`, and yields its results."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def results_(self) -> _ir.OpOperandList: ...
def alloca_scope_return(results_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AllocaScopeReturnOp:
    """Terminates a `memref.alloca_scope`, and yields its results."""
class GlobalOp(_ir.OpView):
    """Defines a global buffer. Without an initial value, it declares an external one.

    ```mlir
    memref.global \"private\" constant @table : memref<2xi32> = dense<[1, 2]>
    memref.global @scratch : memref<64xi8> = uninitialized
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, type_: object, *, sym_visibility: object = None, initial_value: object = None, constant: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    sym_visibility: _Any
    type_: _Any
    initial_value: _Any
    constant: bool
    alignment: _Any
def global_(sym_name: object, type_: object, *, sym_visibility: object = None, initial_value: object = None, constant: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalOp:
    """Defines a global buffer. Without an initial value, it declares an external one.

    ```mlir
    memref.global \"private\" constant @table : memref<2xi32> = dense<[1, 2]>
    memref.global @scratch : memref<64xi8> = uninitialized
    ```"""
class GetGlobalOp(_ir.OpView):
    """Returns the buffer of the `memref.global` called `name`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def get_global(result: _ir.Type, name: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the buffer of the `memref.global` called `name`."""
class LoadOp(_ir.OpView):
    """Loads the element at `indices`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _Any
    alignment: _Any
def load(memref: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads the element at `indices`."""
class StoreOp(_ir.OpView):
    """Stores `value` to the element at `indices`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _Any
    alignment: _Any
def store(value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> StoreOp:
    """Stores `value` to the element at `indices`."""
class PrefetchOp(_ir.OpView):
    """Prefetches the element at `indices`. The locality hint is from 0, for none, to 3, to keep it in the cache.

    ```mlir
    memref.prefetch %buffer[%i], read, locality<3>, data : memref<64xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, indices: _ir._Operands, isWrite: object, localityHint: object, isDataCache: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    isWrite: _Any
    localityHint: _Any
    isDataCache: _Any
def prefetch(memref: _ir._Operand, indices: _ir._Operands, is_write: object, locality_hint: object, is_data_cache: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> PrefetchOp:
    """Prefetches the element at `indices`. The locality hint is from 0, for none, to 3, to keep it in the cache.

    ```mlir
    memref.prefetch %buffer[%i], read, locality<3>, data : memref<64xf32>
    ```"""
class AtomicRMWOp(_ir.OpView):
    """Atomically combines `value` with the element at `indices` by `kind`, and returns the element's previous value.

    ```mlir
    %old = memref.atomic_rmw addf %x, %buffer[%i] : (f32, memref<64xf32>) -> f32
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, kind: object, value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    kind: _Any
def atomic_rmw(kind: object, value: _ir._Operand, memref: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Atomically combines `value` with the element at `indices` by `kind`, and returns the element's previous value.

    ```mlir
    %old = memref.atomic_rmw addf %x, %buffer[%i] : (f32, memref<64xf32>) -> f32
    ```"""
class GenericAtomicRMWOp(_ir.OpView):
    """Atomically replaces the element at `indices` with the value that the region computes from it.

    ```mlir
    %x = memref.generic_atomic_rmw %buffer[%i] : memref<64xf32> { ^bb0(%old: f32): ... memref.atomic_yield %new : f32 }
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def atomic_body(self) -> _ir.Region: ...
def generic_atomic_rmw(result: _ir.Type, memref: _ir._Operand, indices: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Atomically replaces the element at `indices` with the value that the region computes from it.

    ```mlir
    %x = memref.generic_atomic_rmw %buffer[%i] : memref<64xf32> { ^bb0(%old: f32): ... memref.atomic_yield %new : f32 }
    ```"""
class AtomicYieldOp(_ir.OpView):
    """Terminates a `memref.generic_atomic_rmw`, and yields the value to store."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def atomic_yield(result: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> AtomicYieldOp:
    """Terminates a `memref.generic_atomic_rmw`, and yields the value to store."""
class CopyOp(_ir.OpView):
    """Copies all elements to a buffer of the same shape, which may have another layout."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, target: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def target(self) -> _ir.Value: ...
def copy(source: _ir._Operand, target: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> CopyOp:
    """Copies all elements to a buffer of the same shape, which may have another layout."""
class DmaStartOp(_ir.OpView):
    """Starts a non-blocking DMA transfer, optionally with a stride and a number of elements per stride.

    ```mlir
    memref.dma_start %from[%i], %to[%j], %count, %tag[%k] : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def dma_start(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DmaStartOp:
    """Starts a non-blocking DMA transfer, optionally with a stride and a number of elements per stride.

    ```mlir
    memref.dma_start %from[%i], %to[%j], %count, %tag[%k] : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
    ```"""
class DmaWaitOp(_ir.OpView):
    """Blocks until the DMA transfer with the tag `tagMemRef[tagIndices]` completes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, tagMemRef: _ir._Operand, tagIndices: _ir._Operands, numElements: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def tagMemRef(self) -> _ir.Value: ...
    @property
    def tagIndices(self) -> _ir.OpOperandList: ...
    @property
    def numElements(self) -> _ir.Value: ...
def dma_wait(tag_mem_ref: _ir._Operand, tag_indices: _ir._Operands, num_elements: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> DmaWaitOp:
    """Blocks until the DMA transfer with the tag `tagMemRef[tagIndices]` completes."""
class CastOp(_ir.OpView):
    """Casts a memref to a compatible type, in which its rank, sizes, strides or offset are more or less static."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
def cast(dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Casts a memref to a compatible type, in which its rank, sizes, strides or offset are more or less static."""
class MemorySpaceCastOp(_ir.OpView):
    """Casts a memref to another memory space. The result aliases the same memory."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
def memory_space_cast(dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Casts a memref to another memory space. The result aliases the same memory."""
class AssumeAlignmentOp(_ir.OpView):
    """Returns its operand, and assumes that it is aligned to `alignment` bytes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, alignment: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    alignment: _Any
def assume_alignment(memref: _ir._Operand, alignment: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns its operand, and assumes that it is aligned to `alignment` bytes."""
class DistinctObjectsOp(_ir.OpView):
    """Returns its operands, and assumes that no two of them alias."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
def distinct_objects(operands_: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Returns its operands, and assumes that no two of them alias."""
class SubViewOp(_ir.OpView):
    """Creates a view of the slice with the given offsets, sizes and strides. A rank-reducing result type drops unit
    dimensions.

    ```mlir
    %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _Any
    static_sizes: _Any
    static_strides: _Any
def subview(result: _ir.Type, source: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view of the slice with the given offsets, sizes and strides. A rank-reducing result type drops unit
    dimensions.

    ```mlir
    %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
    ```"""
class ReinterpretCastOp(_ir.OpView):
    """Creates a view with the given offset, sizes and strides, which are relative to the underlying allocation and not
    to `source`.

    ```mlir
    %flat = memref.reinterpret_cast %m to offset: [0], sizes: [32], strides: [1] : memref<4x8xf32> to memref<32xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _Any
    static_sizes: _Any
    static_strides: _Any
def reinterpret_cast(result: _ir.Type, source: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view with the given offset, sizes and strides, which are relative to the underlying allocation and not
    to `source`.

    ```mlir
    %flat = memref.reinterpret_cast %m to offset: [0], sizes: [32], strides: [1] : memref<4x8xf32> to memref<32xf32>
    ```"""
class ViewOp(_ir.OpView):
    """Views a 1-D `i8` buffer, from `byte_shift` on, as a memref of another element type and shape.

    ```mlir
    %floats = memref.view %bytes[%start][%rows] : memref<2048xi8> to memref<?x4xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, byte_shift: _ir._Operand, sizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def byte_shift(self) -> _ir.Value: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
def view(result: _ir.Type, source: _ir._Operand, byte_shift: _ir._Operand, sizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Views a 1-D `i8` buffer, from `byte_shift` on, as a memref of another element type and shape.

    ```mlir
    %floats = memref.view %bytes[%start][%rows] : memref<2048xi8> to memref<?x4xf32>
    ```"""
class TransposeOp(_ir.OpView):
    """Creates a view whose dimensions are permuted by `permutation`. No element is moved.

    ```mlir
    %t = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, in_: _ir._Operand, permutation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    permutation: _Any
def transpose(result: _ir.Type, in_: _ir._Operand, permutation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view whose dimensions are permuted by `permutation`. No element is moved.

    ```mlir
    %t = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    ```"""
class ReshapeOp(_ir.OpView):
    """Creates a view of a contiguous buffer, with the sizes that are stored in the 1-D memref `shape`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, shape: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def shape(self) -> _ir.Value: ...
def reshape(result: _ir.Type, source: _ir._Operand, shape: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view of a contiguous buffer, with the sizes that are stored in the 1-D memref `shape`."""
class ExpandShapeOp(_ir.OpView):
    """Creates a view that splits each dimension into its group of `reassociation`, with the sizes `output_shape`.

    ```mlir
    %m = memref.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : memref<?xf32> into memref<?x8xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, src: _ir._Operand, reassociation: object, output_shape: _ir._Operands, static_output_shape: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def output_shape(self) -> _ir.OpOperandList: ...
    reassociation: _Any
    static_output_shape: _Any
def expand_shape(result: _ir.Type, src: _ir._Operand, reassociation: object, output_shape: _ir._Operands, static_output_shape: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view that splits each dimension into its group of `reassociation`, with the sizes `output_shape`.

    ```mlir
    %m = memref.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : memref<?xf32> into memref<?x8xf32>
    ```"""
class CollapseShapeOp(_ir.OpView):
    """Creates a view that merges each group of contiguous dimensions in `reassociation` into one."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, src: _ir._Operand, reassociation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    reassociation: _Any
def collapse_shape(result: _ir.Type, src: _ir._Operand, reassociation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a view that merges each group of contiguous dimensions in `reassociation` into one."""
class DimOp(_ir.OpView):
    """Returns the size of dimension `index`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, index: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def index(self) -> _ir.Value: ...
def dim(source: _ir._Operand, index: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the size of dimension `index`."""
class RankOp(_ir.OpView):
    """Returns the rank of a memref."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, memref: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
def rank(memref: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the rank of a memref."""
class ExtractAlignedPointerAsIndexOp(_ir.OpView):
    """Returns the aligned pointer of the underlying allocation as an index. The offset of the view is not added."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def aligned_pointer(self) -> _ir.OpResult: ...
def extract_aligned_pointer_as_index(source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the aligned pointer of the underlying allocation as an index. The offset of the view is not added."""
class ExtractStridedMetadataOp(_ir.OpView):
    """Returns the base buffer, offset, sizes and strides of a strided memref.

    ```mlir
    %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def base_buffer(self) -> _ir.OpResult: ...
    @property
    def offset(self) -> _ir.OpResult: ...
    @property
    def sizes(self) -> _ir.OpResultList: ...
    @property
    def strides(self) -> _ir.OpResultList: ...
def extract_strided_metadata(source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Returns the base buffer, offset, sizes and strides of a strided memref.

    ```mlir
    %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
    ```"""
