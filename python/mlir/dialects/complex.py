"""The `complex` dialect."""

from .. import ir as _ir
from . import _complex_ops_gen as _generated
from ._complex_ops_gen import *
from ._complex_ops_gen import _Dialect as _Dialect
from ._parametric import register_class as _register_class


@_register_class
class NumberAttr(_generated.NumberAttr):
    """A complex number: `#complex.number<:f32 1.0, 2.0>`."""

    @classmethod
    def get(
        cls,
        real: float | _ir.Attribute,
        imag: float | _ir.Attribute,
        type_: _ir.Type | _ir.Attribute,
        *,
        context: _ir.Context | None = None,
    ) -> NumberAttr:
        """The number of the complex type `type_`. Python numbers are rounded to its element type."""
        if isinstance(type_, _ir.ComplexType) and isinstance(type_.element_type, _ir.FloatType):
            element_type = type_.element_type
            real = real if isinstance(real, _ir.Attribute) else _ir.FloatAttr.get(element_type, real)
            imag = imag if isinstance(imag, _ir.Attribute) else _ir.FloatAttr.get(element_type, imag)
        return super().get(real, imag, type_, context=context)
