"""The `quant` dialect, with its quantized types."""

from __future__ import annotations

from .. import ir as _ir
from . import _quant_ops_gen as _generated
from ._parametric import register_class as _register_class
from ._quant_ops_gen import *
from ._quant_ops_gen import _Dialect as _Dialect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, ClassVar, Self

_MAX_STORAGE_WIDTH = 32


def _get_element_type(type: _ir.Type) -> _ir.Type:
    type = type.maybe_downcast()
    return type.element_type if isinstance(type, _ir.ShapedType) else type


def _replace_element_type(type: _ir.Type, expected: _ir.Type | None, replacement: _ir.Type | None) -> _ir.Type:
    """`type`, which must be `expected` or a tensor or vector of that, with `replacement` in place of `expected`."""
    type = type.maybe_downcast()
    if expected is None or replacement is None or _get_element_type(type) != expected:
        raise TypeError(f"Invalid cast of '{type}' from the element type '{expected}' to '{replacement}'")
    if isinstance(type, _ir.RankedTensorType):
        return _ir.RankedTensorType.get(type.shape, replacement, type.encoding)
    if isinstance(type, _ir.UnrankedTensorType):
        return _ir.UnrankedTensorType.get(replacement)
    if isinstance(type, _ir.VectorType) and not isinstance(replacement, QuantizedType):
        return _ir.VectorType.get(type.shape, replacement, scalable=type.scalable_dims)
    if isinstance(type, _ir.ShapedType):
        raise TypeError(f"Invalid cast of '{type}': it cannot have the element type '{replacement}'")
    return replacement


def _get_quantized_element_type(type: _ir.Type) -> QuantizedType:
    element_type = _get_element_type(type)
    if not isinstance(element_type, QuantizedType):
        raise TypeError(f"Invalid cast of '{type}': its element type is not quantized")
    return element_type


def _check_width(integral_width: int) -> None:
    if not 1 <= integral_width <= _MAX_STORAGE_WIDTH:
        raise ValueError(f"integral_width must be from 1 to {_MAX_STORAGE_WIDTH}, but is {integral_width}")


class QuantizedType(_ir.Type):
    """The base of the quantized types, whose stored integers approximate values of an expressed float type."""

    FLAG_SIGNED: ClassVar[int] = 1

    def __init__(self, source: _ir.Type) -> None:
        """Casts `source` to this class."""
        super().__init__(source)
        if not any(source.typeid == cls.static_typeid for cls in _CONCRETE_CLASSES):
            raise ValueError(f"Cannot cast type to QuantizedType (from {source!r})")

    def __repr__(self) -> str:
        return f"QuantizedType({self})"

    def _get_parameter(self, name: str, default: Any) -> Any:
        """The parameter `name` of the concrete type, or `default` if its definition does not have it."""
        cls = next(cls for cls in _CONCRETE_CLASSES if self.typeid == cls.static_typeid)
        return getattr(cls(self), name, default)

    @staticmethod
    def default_minimum_for_integer(is_signed: bool, integral_width: int) -> int:
        """The minimum of an integer of `integral_width` bits."""
        _check_width(integral_width)
        return -(1 << (integral_width - 1)) if is_signed else 0

    @staticmethod
    def default_maximum_for_integer(is_signed: bool, integral_width: int) -> int:
        """The maximum of an integer of `integral_width` bits."""
        _check_width(integral_width)
        return (1 << (integral_width - 1 if is_signed else integral_width)) - 1

    @property
    def expressed_type(self) -> Any:
        """The float type that its values approximate, or None if a `!quant.any` does not have one."""
        return self._get_parameter("expressed_type", None)

    @property
    def flags(self) -> int:
        """`FLAG_SIGNED`, or 0."""
        return int(self._get_parameter("flags", 0))

    @property
    def is_signed(self) -> bool:
        """Whether the stored integer is signed."""
        return bool(self.flags & self.FLAG_SIGNED)

    @property
    def storage_type(self) -> Any:
        """The integer type that stores its values, or None for a calibrated type."""
        return self._get_parameter("storage_type", None)

    @property
    def storage_type_min(self) -> int:
        """The minimum stored value."""
        return int(self._get_parameter("storage_type_min", 0))

    @property
    def storage_type_max(self) -> int:
        """The maximum stored value."""
        return int(self._get_parameter("storage_type_max", 0))

    @property
    def storage_type_integral_width(self) -> int:
        """The bit width of `storage_type`, or 0 for a calibrated type."""
        return 0 if self.storage_type is None else int(self.storage_type.width)

    @property
    def quantized_element_type(self) -> QuantizedType:
        """This type, as an instance of its concrete class."""
        return _get_quantized_element_type(self)

    def is_compatible_expressed_type(self, candidate: _ir.Type) -> bool:
        """Whether `candidate`, or its element type, is `expressed_type`."""
        return bool(_get_element_type(candidate) == self.expressed_type)

    def cast_from_storage_type(self, candidate: _ir.Type) -> _ir.Type:
        """`candidate`, which is `storage_type` or a tensor of that, with this element type."""
        return _replace_element_type(candidate, self.storage_type, self.quantized_element_type)

    @staticmethod
    def cast_to_storage_type(type: _ir.Type) -> _ir.Type:
        """`type`, which is a quantized type or a tensor of one, with the storage type as its element type."""
        element_type = _get_quantized_element_type(type)
        return _replace_element_type(type, element_type, element_type.storage_type)

    def cast_from_expressed_type(self, candidate: _ir.Type) -> _ir.Type:
        """`candidate`, which is `expressed_type` or a tensor of that, with this element type."""
        return _replace_element_type(candidate, self.expressed_type, self.quantized_element_type)

    @staticmethod
    def cast_to_expressed_type(type: _ir.Type) -> _ir.Type:
        """`type`, which is a quantized type or a tensor of one, with the expressed type as its element type."""
        element_type = _get_quantized_element_type(type)
        return _replace_element_type(type, element_type, element_type.expressed_type)

    def cast_expressed_to_storage_type(self, candidate: _ir.Type) -> _ir.Type:
        """`candidate`, which is `expressed_type` or a tensor or vector of that, with the element type `storage_type`."""
        return _replace_element_type(candidate, self.expressed_type, self.storage_type)


# Each `get` also takes `context` by position, as upstream's does.


@_register_class
class AnyQuantizedType(_generated.AnyQuantizedType, QuantizedType):
    """A quantized type whose mapping to the expressed type is not specified: `!quant.any<i8<-8:7>:f32>`."""

    @classmethod
    def get(  # type: ignore[override]
        cls,
        flags: int,
        storage_type: _ir.Type,
        expressed_type: _ir.Type | None,
        storage_type_min: int,
        storage_type_max: int,
        context: _ir.Context | None = None,
    ) -> Self:
        """The type with these parameters, which are verified."""
        return super().get(
            flags,
            storage_type,
            expressed_type=expressed_type,
            storage_type_min=storage_type_min,
            storage_type_max=storage_type_max,
            context=context,
        )


@_register_class
class CalibratedQuantizedType(_generated.CalibratedQuantizedType, QuantizedType):
    """The range of values that calibration observed: `!quant.calibrated<f32<-1.0:1.0>>`."""

    @classmethod
    def get(cls, expressed_type: _ir.Type, min: float, max: float, context: _ir.Context | None = None) -> Self:  # type: ignore[override]
        """The type with these parameters, which are verified."""
        return super().get(expressed_type, min, max, context=context)


@_register_class
class UniformQuantizedType(_generated.UniformQuantizedType, QuantizedType):
    """One scale and zero point for all elements: `!quant.uniform<i8:f32, 0.5:10>`."""

    @classmethod
    def get(  # type: ignore[override]
        cls,
        flags: int,
        storage_type: _ir.Type,
        expressed_type: _ir.Type,
        scale: float,
        zero_point: int,
        storage_type_min: int,
        storage_type_max: int,
        context: _ir.Context | None = None,
    ) -> Self:
        """The type with these parameters, which are verified."""
        return super().get(
            flags, storage_type, expressed_type, scale, zero_point, storage_type_min, storage_type_max, context=context
        )

    @property
    def is_fixed_point(self) -> bool:
        """Whether it is signed and its zero point is 0."""
        return self.is_signed and self.zero_point == 0


@_register_class
class UniformQuantizedPerAxisType(_generated.UniformQuantizedPerAxisType, QuantizedType):
    """A scale and zero point for each index along one dimension: `!quant.uniform<i8:f32:1, {0.5:10, 2.0}>`."""

    @classmethod
    def get(  # type: ignore[override]
        cls,
        flags: int,
        storage_type: _ir.Type,
        expressed_type: _ir.Type,
        scales: Iterable[float],
        zero_points: Iterable[int],
        quantized_dimension: int,
        storage_type_min: int,
        storage_type_max: int,
        context: _ir.Context | None = None,
    ) -> Self:
        """The type with these parameters, which are verified."""
        return super().get(
            flags,
            storage_type,
            expressed_type,
            scales,
            zero_points,
            quantized_dimension,
            storage_type_min,
            storage_type_max,
            context=context,
        )

    @property
    def is_fixed_point(self) -> bool:
        """Whether it is signed and all its zero points are 0."""
        return self.is_signed and not any(self.zero_points)


@_register_class
class UniformQuantizedSubChannelType(_generated.UniformQuantizedSubChannelType, QuantizedType):
    """A scale and zero point for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 2.0:10}}>`."""

    @classmethod
    def get(  # type: ignore[override]
        cls,
        flags: int,
        storage_type: _ir.Type,
        expressed_type: _ir.Type,
        scales: _ir.Attribute,
        zero_points: _ir.Attribute,
        quantized_dimensions: Iterable[int],
        block_sizes: Iterable[int],
        storage_type_min: int,
        storage_type_max: int,
        context: _ir.Context | None = None,
    ) -> Self:
        """The type with these parameters, which are verified."""
        return super().get(
            flags,
            storage_type,
            expressed_type,
            scales,
            zero_points,
            quantized_dimensions,
            block_sizes,
            storage_type_min,
            storage_type_max,
            context=context,
        )


# The generated classes, which have exactly the parameters of their definitions.
_CONCRETE_CLASSES = (
    _generated.AnyQuantizedType,
    _generated.CalibratedQuantizedType,
    _generated.UniformQuantizedType,
    _generated.UniformQuantizedPerAxisType,
    _generated.UniformQuantizedSubChannelType,
)
