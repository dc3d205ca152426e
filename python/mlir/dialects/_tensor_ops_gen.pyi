# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `tensor`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['CastOp', 'cast', 'BitcastOp', 'bitcast', 'FromElementsOp', 'from_elements', 'SplatOp', 'splat', 'GenerateOp', 'PadOp', 'pad', 'YieldOp', 'yield_', 'ConcatOp', 'concat', 'DimOp', 'dim', 'RankOp', 'rank', 'ExtractOp', 'extract', 'InsertOp', 'insert', 'ExtractSliceOp', 'extract_slice', 'InsertSliceOp', 'insert_slice', 'ParallelInsertSliceOp', 'parallel_insert_slice', 'GatherOp', 'gather', 'ScatterOp', 'scatter', 'ReshapeOp', 'reshape', 'ExpandShapeOp', 'expand_shape', 'CollapseShapeOp', 'collapse_shape']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class CastOp(_ir.OpView):
    """Casts a tensor to a compatible type, adding or erasing its rank or static sizes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
def cast(dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Casts a tensor to a compatible type, adding or erasing its rank or static sizes."""
class BitcastOp(_ir.OpView):
    """Reinterprets each element as another type of the same bit width."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
def bitcast(dest: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reinterprets each element as another type of the same bit width."""
class EmptyOp(_ir.OpView):
    """Creates a tensor with unspecified contents: `%t = tensor.empty(%rows) : tensor<?x8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, dynamicSizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
def empty(result: _ir.Type, dynamic_sizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a tensor with unspecified contents: `%t = tensor.empty(%rows) : tensor<?x8xf32>`."""
class FromElementsOp(_ir.OpView):
    """Creates a tensor from `elements`, in row-major order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, elements: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def elements(self) -> _ir.OpOperandList: ...
def from_elements(result: _ir.Type, elements: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a tensor from `elements`, in row-major order."""
class SplatOp(_ir.OpView):
    """Creates a tensor with every element equal to `input`: `%t = tensor.splat %x[%rows] : tensor<?x8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, aggregate: _ir.Type, input: _ir._Operand, dynamicSizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def aggregate(self) -> _ir.OpResult: ...
def splat(aggregate: _ir.Type, input: _ir._Operand, dynamic_sizes: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a tensor with every element equal to `input`: `%t = tensor.splat %x[%rows] : tensor<?x8xf32>`."""
class GenerateOp(_ir.OpView):
    """Creates a tensor whose region computes each element from its indices."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, dynamicExtents: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def dynamicExtents(self) -> _ir.OpOperandList: ...
    @property
    def body(self) -> _ir.Region: ...
def generate(result: _ir.Type, dynamic_extents: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a tensor whose region computes each element from its indices."""
class PadOp(_ir.OpView):
    """Pads each dimension with `low` elements before and `high` after. The region computes them from their indices.

    ```mlir
    %p = tensor.pad %t low[1] high[%n] { ^bb0(%i: index): tensor.yield %zero : f32 } : tensor<4xf32> to tensor<?xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, low: _ir._Operands, high: _ir._Operands, static_low: object, static_high: object, *, nofold: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpOperandList: ...
    @property
    def high(self) -> _ir.OpOperandList: ...
    static_low: _Any
    static_high: _Any
    nofold: bool
    @property
    def region(self) -> _ir.Region: ...
def pad(result: _ir.Type, source: _ir._Operand, low: _ir._Operands, high: _ir._Operands, static_low: object, static_high: object, *, nofold: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Pads each dimension with `low` elements before and `high` after. The region computes them from their indices.

    ```mlir
    %p = tensor.pad %t low[1] high[%n] { ^bb0(%i: index): tensor.yield %zero : f32 } : tensor<4xf32> to tensor<?xf32>
    ```"""
class YieldOp(_ir.OpView):
    """Yields an element from the region of a `tensor.generate` or `tensor.pad`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
def yield_(value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> YieldOp:
    """Yields an element from the region of a `tensor.generate` or `tensor.pad`."""
class ConcatOp(_ir.OpView):
    """Concatenates `inputs` along dimension `dim`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, dim: object, inputs: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    dim: _Any
def concat(result: _ir.Type, dim: object, inputs: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Concatenates `inputs` along dimension `dim`."""
class DimOp(_ir.OpView):
    """Returns the size of dimension `index` of `source`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, index: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def index(self) -> _ir.Value: ...
def dim(source: _ir._Operand, index: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the size of dimension `index` of `source`."""
class RankOp(_ir.OpView):
    """Returns the rank of a tensor."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, tensor: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
def rank(tensor: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the rank of a tensor."""
class ExtractOp(_ir.OpView):
    """Extracts the element at `indices`: `%x = tensor.extract %t[%i, %j] : tensor<4x8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, tensor: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
def extract(tensor: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extracts the element at `indices`: `%x = tensor.extract %t[%i, %j] : tensor<4x8xf32>`."""
class InsertOp(_ir.OpView):
    """Returns `dest` with the element at `indices` replaced by `scalar`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, scalar: _ir._Operand, dest: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def scalar(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
def insert(scalar: _ir._Operand, dest: _ir._Operand, indices: _ir._Operands, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns `dest` with the element at `indices` replaced by `scalar`."""
class ExtractSliceOp(_ir.OpView):
    """Extracts the slice given by `offsets`, `sizes` and `strides`. A rank-reduced result drops unit dimensions.

    ```mlir
    %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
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
def extract_slice(result: _ir.Type, source: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extracts the slice given by `offsets`, `sizes` and `strides`. A rank-reduced result drops unit dimensions.

    ```mlir
    %row = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
    ```"""
class InsertSliceOp(_ir.OpView):
    """Returns `dest` with the slice given by `offsets`, `sizes` and `strides` replaced by `source`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, dest: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _Any
    static_sizes: _Any
    static_strides: _Any
def insert_slice(source: _ir._Operand, dest: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns `dest` with the slice given by `offsets`, `sizes` and `strides` replaced by `source`."""
class ParallelInsertSliceOp(_ir.OpView):
    """Inserts one iteration's slice into a `shared_outs` tensor of the enclosing `scf.forall`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, dest: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _Any
    static_sizes: _Any
    static_strides: _Any
def parallel_insert_slice(source: _ir._Operand, dest: _ir._Operand, offsets: _ir._Operands, sizes: _ir._Operands, strides: _ir._Operands, static_offsets: object, static_sizes: object, static_strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ParallelInsertSliceOp:
    """Inserts one iteration's slice into a `shared_outs` tensor of the enclosing `scf.forall`."""
class GatherOp(_ir.OpView):
    """Gathers the slices of `source` at the coordinates in `indices`, which index `gather_dims`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, indices: _ir._Operand, gather_dims: object, *, unique: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.Value: ...
    gather_dims: _Any
    unique: bool
def gather(result: _ir.Type, source: _ir._Operand, indices: _ir._Operand, gather_dims: object, *, unique: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Gathers the slices of `source` at the coordinates in `indices`, which index `gather_dims`."""
class ScatterOp(_ir.OpView):
    """Scatters the slices of `source` into `dest` at the coordinates in `indices`, which must be unique."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, dest: _ir._Operand, indices: _ir._Operand, scatter_dims: object, *, unique: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.Value: ...
    scatter_dims: _Any
    unique: bool
def scatter(result: _ir.Type, source: _ir._Operand, dest: _ir._Operand, indices: _ir._Operand, scatter_dims: object, *, unique: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Scatters the slices of `source` into `dest` at the coordinates in `indices`, which must be unique."""
class ReshapeOp(_ir.OpView):
    """Reshapes `source` to the sizes in the 1-D tensor `shape`, keeping the row-major order of its elements."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, shape: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def shape(self) -> _ir.Value: ...
def reshape(result: _ir.Type, source: _ir._Operand, shape: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reshapes `source` to the sizes in the 1-D tensor `shape`, keeping the row-major order of its elements."""
class ExpandShapeOp(_ir.OpView):
    """Expands each dimension into the group of dimensions that `reassociation` lists for it.

    ```mlir
    %m = tensor.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : tensor<?xf32> into tensor<?x8xf32>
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
    """Expands each dimension into the group of dimensions that `reassociation` lists for it.

    ```mlir
    %m = tensor.expand_shape %flat [[0, 1]] output_shape [%rows, 8] : tensor<?xf32> into tensor<?x8xf32>
    ```"""
class CollapseShapeOp(_ir.OpView):
    """Collapses each group of dimensions in `reassociation` into one dimension."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, src: _ir._Operand, reassociation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    reassociation: _Any
def collapse_shape(result: _ir.Type, src: _ir._Operand, reassociation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Collapses each group of dimensions in `reassociation` into one dimension."""
