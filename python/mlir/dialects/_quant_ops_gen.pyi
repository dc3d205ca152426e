# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `quant`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['DequantizeCastOp', 'dcast', 'QuantizeCastOp', 'qcast', 'StorageCastOp', 'scast']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class DequantizeCastOp(_ir.OpView):
    """Converts a quantized value to its expressed type: `(stored - zero_point) * scale`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
def dcast(result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Converts a quantized value to its expressed type: `(stored - zero_point) * scale`."""
class QuantizeCastOp(_ir.OpView):
    """Quantizes a float: `input / scale + zero_point`, converted to the storage type and clamped to its bounds."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
def qcast(result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Quantizes a float: `input / scale + zero_point`, converted to the storage type and clamped to its bounds."""
class StorageCastOp(_ir.OpView):
    """Reinterprets a quantized value as its stored integer, or the reverse."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
def scast(result: _ir.Type, input: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reinterprets a quantized value as its stored integer, or the reverse."""
class AnyQuantizedType(_ir.Type):
    """A quantized type whose mapping to the expressed type is not specified: `!quant.any<i8<-8:7>:f32>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def flags(self) -> int:
        """an i64 integer"""
    @property
    def storage_type(self) -> _ir.Type:
        """an integer type"""
    @property
    def expressed_type(self) -> _ir.Type | None:
        """a float type; optional"""
    @property
    def storage_type_min(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_max(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, flags: int | _ir.Attribute, storage_type: _ir.Type | _ir.Attribute, *, expressed_type: _ir.Type | _ir.Attribute | None = None, storage_type_min: int | _ir.Attribute, storage_type_max: int | _ir.Attribute, context: _ir.Context | None = None) -> _Self: ...
class CalibratedQuantizedType(_ir.Type):
    """The range of values that calibration observed: `!quant.calibrated<f32<-1.0:1.0>>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def expressed_type(self) -> _ir.Type:
        """a float type"""
    @property
    def min(self) -> float:
        """an f64 float"""
    @property
    def max(self) -> float:
        """an f64 float"""
    @classmethod
    def get(cls, expressed_type: _ir.Type | _ir.Attribute, min: float | _ir.Attribute, max: float | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class UniformQuantizedType(_ir.Type):
    """One scale and zero point for all elements: `!quant.uniform<i8:f32, 0.5:10>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def flags(self) -> int:
        """an i64 integer"""
    @property
    def storage_type(self) -> _ir.Type:
        """an integer type"""
    @property
    def expressed_type(self) -> _ir.Type:
        """a float type"""
    @property
    def scale(self) -> float:
        """an f64 float"""
    @property
    def zero_point(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_min(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_max(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, flags: int | _ir.Attribute, storage_type: _ir.Type | _ir.Attribute, expressed_type: _ir.Type | _ir.Attribute, scale: float | _ir.Attribute, zero_point: int | _ir.Attribute, storage_type_min: int | _ir.Attribute, storage_type_max: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class UniformQuantizedPerAxisType(_ir.Type):
    """A scale and zero point for each index along one dimension: `!quant.uniform<i8:f32:1, {0.5:10, 2.0}>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def flags(self) -> int:
        """an i64 integer"""
    @property
    def storage_type(self) -> _ir.Type:
        """an integer type"""
    @property
    def expressed_type(self) -> _ir.Type:
        """a float type"""
    @property
    def scales(self) -> list[float]:
        """a dense array of f64"""
    @property
    def zero_points(self) -> list[int]:
        """a dense array of i64"""
    @property
    def quantized_dimension(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_min(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_max(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, flags: int | _ir.Attribute, storage_type: _ir.Type | _ir.Attribute, expressed_type: _ir.Type | _ir.Attribute, scales: _Iterable[float | _ir.Attribute] | _ir.Attribute, zero_points: _Iterable[int | _ir.Attribute] | _ir.Attribute, quantized_dimension: int | _ir.Attribute, storage_type_min: int | _ir.Attribute, storage_type_max: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class UniformQuantizedSubChannelType(_ir.Type):
    """A scale and zero point for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 2.0:10}}>`.

    A dimension that is not among `quantized_dimensions` is one block."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def flags(self) -> int:
        """an i64 integer"""
    @property
    def storage_type(self) -> _ir.Type:
        """an integer type"""
    @property
    def expressed_type(self) -> _ir.Type:
        """a float type"""
    @property
    def scales(self) -> _Any:
        """a dense elements attribute"""
    @property
    def zero_points(self) -> _Any:
        """a dense elements attribute"""
    @property
    def quantized_dimensions(self) -> list[int]:
        """a dense array of i64"""
    @property
    def block_sizes(self) -> list[int]:
        """a dense array of i64"""
    @property
    def storage_type_min(self) -> int:
        """an i64 integer"""
    @property
    def storage_type_max(self) -> int:
        """an i64 integer"""
    @classmethod
    def get(cls, flags: int | _ir.Attribute, storage_type: _ir.Type | _ir.Attribute, expressed_type: _ir.Type | _ir.Attribute, scales: object, zero_points: object, quantized_dimensions: _Iterable[int | _ir.Attribute] | _ir.Attribute, block_sizes: _Iterable[int | _ir.Attribute] | _ir.Attribute, storage_type_min: int | _ir.Attribute, storage_type_max: int | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
