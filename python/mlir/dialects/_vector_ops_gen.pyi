# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `vector`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['ContractionOp', 'contract', 'OuterProductOp', 'outerproduct', 'FMAOp', 'fma', 'ReductionOp', 'reduction', 'MultiDimReductionOp', 'multi_reduction', 'ScanOp', 'scan', 'ExtractOp', 'extract', 'InsertOp', 'insert', 'ExtractStridedSliceOp', 'extract_strided_slice', 'InsertStridedSliceOp', 'insert_strided_slice', 'ScalableExtractOp', 'scalable_extract', 'ScalableInsertOp', 'scalable_insert', 'FromElementsOp', 'from_elements', 'ToElementsOp', 'to_elements', 'StepOp', 'step', 'VectorScaleOp', 'vscale', 'PrintOp', 'print_', 'ConstantMaskOp', 'constant_mask', 'CreateMaskOp', 'create_mask', 'MaskOp', 'mask', 'YieldOp', 'yield_', 'LoadOp', 'load', 'StoreOp', 'store', 'MaskedLoadOp', 'maskedload', 'MaskedStoreOp', 'maskedstore', 'ExpandLoadOp', 'expandload', 'CompressStoreOp', 'compressstore', 'GatherOp', 'gather', 'ScatterOp', 'scatter', 'TypeCastOp', 'type_cast', 'BroadcastOp', 'broadcast', 'ShapeCastOp', 'shape_cast', 'BitCastOp', 'bitcast', 'TransposeOp', 'transpose', 'ShuffleOp', 'shuffle', 'InterleaveOp', 'interleave', 'DeinterleaveOp', 'deinterleave', 'TransferReadOp', 'transfer_read', 'TransferWriteOp', 'transfer_write']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ContractionOp(_ir.OpView):
    """Multiplies `lhs` and `rhs`, and reduces the products into `acc` with `kind`. `indexing_maps` maps the iteration
    dimensions to those of each operand, and `iterator_types` marks the reduced ones."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, acc: _ir._Operand, indexing_maps: object, iterator_types: object, *, kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
    indexing_maps: _Any
    iterator_types: _Any
    kind: _Any
def contract(result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, acc: _ir._Operand, indexing_maps: object, iterator_types: object, *, kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Multiplies `lhs` and `rhs`, and reduces the products into `acc` with `kind`. `indexing_maps` maps the iteration
    dimensions to those of each operand, and `iterator_types` marks the reduced ones."""
class OuterProductOp(_ir.OpView):
    """Computes the outer product of two 1-D vectors, or the product of a 1-D vector and a scalar. If `acc` is given,
    the product is combined with it by `kind`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, acc: _ir._Operand | None = None, kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value | None: ...
    kind: _Any
def outerproduct(result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, acc: _ir._Operand | None = None, kind: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Computes the outer product of two 1-D vectors, or the product of a 1-D vector and a scalar. If `acc` is given,
    the product is combined with it by `kind`."""
class FMAOp(_ir.OpView):
    """Computes `lhs * rhs + acc` elementwise, with a single rounding."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, acc: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
def fma(lhs: _ir._Operand, rhs: _ir._Operand, acc: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Computes `lhs * rhs + acc` elementwise, with a single rounding."""
class ReductionOp(_ir.OpView):
    """Reduces a vector of rank 0 or 1, and `acc` if it is given, to a scalar: `%sum = vector.reduction <add>, %v :
    vector<8xf32> into f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, kind: object, vector: _ir._Operand, *, acc: _ir._Operand | None = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value | None: ...
    @property
    def dest(self) -> _ir.OpResult: ...
    kind: _Any
    fastmath: _Any
def reduction(dest: _ir.Type, kind: object, vector: _ir._Operand, *, acc: _ir._Operand | None = None, fastmath: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reduces a vector of rank 0 or 1, and `acc` if it is given, to a scalar: `%sum = vector.reduction <add>, %v :
    vector<8xf32> into f32`."""
class MultiDimReductionOp(_ir.OpView):
    """Reduces the dimensions `reduction_dims` of `source` into `acc`. A 1-D source with no reduction dimension is
    returned unchanged."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, kind: object, source: _ir._Operand, acc: _ir._Operand, reduction_dims: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
    kind: _Any
    reduction_dims: _Any
def multi_reduction(kind: object, source: _ir._Operand, acc: _ir._Operand, reduction_dims: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reduces the dimensions `reduction_dims` of `source` into `acc`. A 1-D source with no reduction dimension is
    returned unchanged."""
class ScanOp(_ir.OpView):
    """Computes an inclusive or exclusive prefix scan along `reduction_dim`. The second result is the last value of the
    scan."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, kind: object, source: _ir._Operand, initial_value: _ir._Operand, reduction_dim: object, inclusive: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def initial_value(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...
    @property
    def accumulated_value(self) -> _ir.OpResult: ...
    kind: _Any
    reduction_dim: _Any
    inclusive: _Any
def scan(kind: object, source: _ir._Operand, initial_value: _ir._Operand, reduction_dim: object, inclusive: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Computes an inclusive or exclusive prefix scan along `reduction_dim`. The second result is the last value of the
    scan."""
class ExtractOp(_ir.OpView):
    """Extracts the element or subvector at a position, where an index of -1 gives poison: `%row = vector.extract %m[1]
    : vector<8xf32> from vector<4x8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, dynamic_position: _ir._Operands, static_position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dynamic_position(self) -> _ir.OpOperandList: ...
    static_position: _Any
def extract(source: _ir._Operand, dynamic_position: _ir._Operands, static_position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extracts the element or subvector at a position, where an index of -1 gives poison: `%row = vector.extract %m[1]
    : vector<8xf32> from vector<4x8xf32>`."""
class InsertOp(_ir.OpView):
    """Returns `dest` with the element or subvector at a position replaced. An index of -1 gives poison."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, valueToStore: _ir._Operand, dest: _ir._Operand, dynamic_position: _ir._Operands, static_position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def dynamic_position(self) -> _ir.OpOperandList: ...
    static_position: _Any
def insert(value_to_store: _ir._Operand, dest: _ir._Operand, dynamic_position: _ir._Operands, static_position: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns `dest` with the element or subvector at a position replaced. An index of -1 gives poison."""
class ExtractStridedSliceOp(_ir.OpView):
    """Extracts the slice with `offsets` and `sizes` in the leading dimensions. All `strides` must be 1."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, offsets: object, sizes: object, strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    offsets: _Any
    sizes: _Any
    strides: _Any
def extract_strided_slice(result: _ir.Type, source: _ir._Operand, offsets: object, sizes: object, strides: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extracts the slice with `offsets` and `sizes` in the leading dimensions. All `strides` must be 1."""
class InsertStridedSliceOp(_ir.OpView):
    """Returns `dest` with the slice at `offsets` replaced. All `strides` must be 1."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, valueToStore: _ir._Operand, dest: _ir._Operand, offsets: object, strides: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    offsets: _Any
    strides: _Any
def insert_strided_slice(value_to_store: _ir._Operand, dest: _ir._Operand, offsets: object, strides: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns `dest` with the slice at `offsets` replaced. All `strides` must be 1."""
class ScalableExtractOp(_ir.OpView):
    """Extracts a subvector of a 1-D scalable vector. `pos` must be a multiple of the subvector's length."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, pos: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    pos: _Any
def scalable_extract(result: _ir.Type, source: _ir._Operand, pos: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Extracts a subvector of a 1-D scalable vector. `pos` must be a multiple of the subvector's length."""
class ScalableInsertOp(_ir.OpView):
    """Inserts a subvector into a 1-D scalable vector. `pos` must be a multiple of the subvector's length."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, valueToStore: _ir._Operand, dest: _ir._Operand, pos: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    pos: _Any
def scalable_insert(value_to_store: _ir._Operand, dest: _ir._Operand, pos: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Inserts a subvector into a 1-D scalable vector. `pos` must be a multiple of the subvector's length."""
class FromElementsOp(_ir.OpView):
    """Creates a vector from its elements, in row-major order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, dest: _ir.Type, elements: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def elements(self) -> _ir.OpOperandList: ...
    @property
    def dest(self) -> _ir.OpResult: ...
def from_elements(dest: _ir.Type, elements: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a vector from its elements, in row-major order."""
class ToElementsOp(_ir.OpView):
    """Decomposes a vector into its elements, in row-major order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def elements(self) -> _ir.OpResultList: ...
def to_elements(source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Decomposes a vector into its elements, in row-major order."""
class StepOp(_ir.OpView):
    """Creates the 1-D vector of indices `[0, 1, 2, ...]`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
def step(result: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates the 1-D vector of indices `[0, 1, 2, ...]`."""
class VectorScaleOp(_ir.OpView):
    """Returns the run-time constant `vscale`: a scalable dimension `[n]` has `n * vscale` elements."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...
def vscale(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Returns the run-time constant `vscale`: a scalable dimension `[n]` has `n * vscale` elements."""
class PrintOp(_ir.OpView):
    """Prints a value, a string or punctuation to standard output."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, *, source: _ir._Operand | None = None, punctuation: object = None, stringLiteral: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value | None: ...
    punctuation: _Any
    stringLiteral: _Any
def print_(*, source: _ir._Operand | None = None, punctuation: object = None, string_literal: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> PrintOp:
    """Prints a value, a string or punctuation to standard output."""
class ConstantMaskOp(_ir.OpView):
    """Creates a mask that is true where each index is less than its entry of `mask_dim_sizes`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, mask_dim_sizes: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    mask_dim_sizes: _Any
def constant_mask(result: _ir.Type, mask_dim_sizes: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a mask that is true where each index is less than its entry of `mask_dim_sizes`."""
class CreateMaskOp(_ir.OpView):
    """Creates a mask that is true where each index is less than the operand for its dimension."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def create_mask(result: _ir.Type, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a mask that is true where each index is less than the operand for its dimension."""
class MaskOp(_ir.OpView):
    """Predicates the op in its region with `mask`. Masked-off lanes of the result come from `passthru`, if it is
    given: `vector.mask %m { ... } : vector<8xi1> -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, results_: _Iterable[_ir.Type], mask: _ir._Operand, *, passthru: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthru(self) -> _ir.Value | None: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def maskRegion(self) -> _ir.Region: ...
def mask(results_: _Iterable[_ir.Type], mask: _ir._Operand, *, passthru: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Predicates the op in its region with `mask`. Masked-off lanes of the result come from `passthru`, if it is
    given: `vector.mask %m { ... } : vector<8xi1> -> f32`."""
class YieldOp(_ir.OpView):
    """Terminates the region of a `vector.mask`, and yields its results."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def yield_(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> YieldOp:
    """Terminates the region of a `vector.mask`, and yields its results."""
class LoadOp(_ir.OpView):
    """Loads a vector of contiguous elements: `%v = vector.load %m[%i] : memref<?xf32>, vector<8xf32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _Any
    alignment: _Any
def load(result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads a vector of contiguous elements: `%v = vector.load %m[%i] : memref<?xf32>, vector<8xf32>`."""
class StoreOp(_ir.OpView):
    """Stores a vector to contiguous elements."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, valueToStore: _ir._Operand, base: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _Any
    alignment: _Any
def store(value_to_store: _ir._Operand, base: _ir._Operand, indices: _ir._Operands, *, nontemporal: object = None, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> StoreOp:
    """Stores a vector to contiguous elements."""
class MaskedLoadOp(_ir.OpView):
    """Loads the lanes where `mask` is true, and takes the others from `pass_thru`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _Any
def maskedload(result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads the lanes where `mask` is true, and takes the others from `pass_thru`."""
class MaskedStoreOp(_ir.OpView):
    """Stores the lanes where `mask` is true."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, valueToStore: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _Any
def maskedstore(base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, value_to_store: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MaskedStoreOp:
    """Stores the lanes where `mask` is true."""
class ExpandLoadOp(_ir.OpView):
    """Loads consecutive elements into the lanes where `mask` is true, and takes the others from `pass_thru`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _Any
def expandload(result: _ir.Type, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads consecutive elements into the lanes where `mask` is true, and takes the others from `pass_thru`."""
class CompressStoreOp(_ir.OpView):
    """Stores the lanes where `mask` is true to consecutive elements."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, valueToStore: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _Any
def compressstore(base: _ir._Operand, indices: _ir._Operands, mask: _ir._Operand, value_to_store: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> CompressStoreOp:
    """Stores the lanes where `mask` is true to consecutive elements."""
class GatherOp(_ir.OpView):
    """Loads each lane where `mask` is true from `base[offsets]`, displaced by its element of `indices`. The other
    lanes come from `pass_thru`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, base: _ir._Operand, offsets: _ir._Operands, indices: _ir._Operand, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def indices(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _Any
def gather(result: _ir.Type, base: _ir._Operand, offsets: _ir._Operands, indices: _ir._Operand, mask: _ir._Operand, pass_thru: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads each lane where `mask` is true from `base[offsets]`, displaced by its element of `indices`. The other
    lanes come from `pass_thru`."""
class ScatterOp(_ir.OpView):
    """Stores each lane where `mask` is true to `base[offsets]`, displaced by its element of `indices`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type | None, base: _ir._Operand, offsets: _ir._Operands, indices: _ir._Operand, mask: _ir._Operand, valueToStore: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def indices(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _Any
def scatter(result: _ir.Type | None, base: _ir._Operand, offsets: _ir._Operands, indices: _ir._Operand, mask: _ir._Operand, value_to_store: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Stores each lane where `mask` is true to `base[offsets]`, displaced by its element of `indices`."""
class TypeCastOp(_ir.OpView):
    """Views a memref of static shape as a 0-D memref that holds one vector."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, memref: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
def type_cast(result: _ir.Type, memref: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Views a memref of static shape as a 0-D memref that holds one vector."""
class BroadcastOp(_ir.OpView):
    """Broadcasts a scalar or a vector along new leading dimensions, and along its unit dimensions."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, vector: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def vector(self) -> _ir.OpResult: ...
def broadcast(vector: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Broadcasts a scalar or a vector along new leading dimensions, and along its unit dimensions."""
class ShapeCastOp(_ir.OpView):
    """Reshapes a vector, keeping its elements in row-major order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
def shape_cast(result: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reshapes a vector, keeping its elements in row-major order."""
class BitCastOp(_ir.OpView):
    """Reinterprets the bits of a vector as another element type. Only the innermost dimension may change size."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
def bitcast(result: _ir.Type, source: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reinterprets the bits of a vector as another element type. Only the innermost dimension may change size."""
class TransposeOp(_ir.OpView):
    """Permutes the dimensions of a vector: dimension `i` of the result is dimension `permutation[i]` of the operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, vector: _ir._Operand, permutation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    permutation: _Any
def transpose(result: _ir.Type, vector: _ir._Operand, permutation: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Permutes the dimensions of a vector: dimension `i` of the result is dimension `permutation[i]` of the operand."""
class ShuffleOp(_ir.OpView):
    """Concatenates `v1` and `v2` along their leading dimension, and selects the indices in `mask`. An index of -1
    gives poison."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, v1: _ir._Operand, v2: _ir._Operand, mask: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def v1(self) -> _ir.Value: ...
    @property
    def v2(self) -> _ir.Value: ...
    @property
    def vector(self) -> _ir.OpResult: ...
    mask: _Any
def shuffle(v1: _ir._Operand, v2: _ir._Operand, mask: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Concatenates `v1` and `v2` along their leading dimension, and selects the indices in `mask`. An index of -1
    gives poison."""
class InterleaveOp(_ir.OpView):
    """Alternates the elements of `lhs` and `rhs` along the innermost dimension."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def interleave(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Alternates the elements of `lhs` and `rhs` along the innermost dimension."""
class DeinterleaveOp(_ir.OpView):
    """Splits the innermost dimension into its elements at even indices and those at odd indices."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def res1(self) -> _ir.OpResult: ...
    @property
    def res2(self) -> _ir.OpResult: ...
def deinterleave(source: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Splits the innermost dimension into its elements at even indices and those at odd indices."""
class TransferReadOp(_ir.OpView):
    """Reads a vector from a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base`
    to those of the vector, where 0 broadcasts. Masked-off and out-of-bounds lanes get `padding`.

    ```mlir
    %v = vector.transfer_read %m[%i, %j], %zero {in_bounds = [true]} : memref<?x?xf32>, vector<8xf32>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, vector: _ir.Type, base: _ir._Operand, indices: _ir._Operands, permutation_map: object, padding: _ir._Operand, in_bounds: object, *, mask: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def padding(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value | None: ...
    @property
    def vector(self) -> _ir.OpResult: ...
    permutation_map: _Any
    in_bounds: _Any
def transfer_read(vector: _ir.Type, base: _ir._Operand, indices: _ir._Operands, permutation_map: object, padding: _ir._Operand, in_bounds: object, *, mask: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reads a vector from a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base`
    to those of the vector, where 0 broadcasts. Masked-off and out-of-bounds lanes get `padding`.

    ```mlir
    %v = vector.transfer_read %m[%i, %j], %zero {in_bounds = [true]} : memref<?x?xf32>, vector<8xf32>
    ```"""
class TransferWriteOp(_ir.OpView):
    """Writes a vector to a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base` to
    those of the vector. Masked-off and out-of-bounds lanes are not written."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type | None, valueToStore: _ir._Operand, base: _ir._Operand, indices: _ir._Operands, permutation_map: object, in_bounds: object, *, mask: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value | None: ...
    permutation_map: _Any
    in_bounds: _Any
def transfer_write(result: _ir.Type | None, value_to_store: _ir._Operand, base: _ir._Operand, indices: _ir._Operands, permutation_map: object, in_bounds: object, *, mask: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _Any:
    """Writes a vector to a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base` to
    those of the vector. Masked-off and out-of-bounds lanes are not written."""
