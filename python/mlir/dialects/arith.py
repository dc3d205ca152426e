"""The `arith` dialect."""

from __future__ import annotations

from .. import ir as _ir
from .._mlir_libs import _mlir
from . import _arith_ops_gen as _generated
from ._arith_enum_gen import *
from ._arith_ops_gen import *
from ._arith_ops_gen import _Dialect
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

constant = _mlir.constant
constant.__module__ = __name__


@_mlir.register_operation(_Dialect, replace=True)
class ConstantOp(_generated.ConstantOp):
    """A constant of type `result`: a number, an array or an attribute."""

    def __init__(self, result: Any, value: Any, *, loc: Any = None, ip: Any = None) -> None:
        super().__init__(_mlir.constant_attribute(result, value), loc=loc, ip=ip)

    @classmethod
    def create_index(cls, value: int, *, loc: Any = None, ip: Any = None) -> ConstantOp:
        """A constant of type `index`."""
        return cls(_ir.IndexType.get(loc and loc.context), value, loc=loc, ip=ip)

    @property
    def type(self) -> Any:
        return self.result.type

    @property
    def literal_value(self) -> Any:
        """The Python number of a scalar."""
        if isinstance(self.type, _ir.FloatType):
            return self.value.value
        if isinstance(self.type, (_ir.IntegerType, _ir.IndexType)):
            return _ir.IntegerAttr(self.value).value
        raise ValueError("only integer and float constants have literal values")


_reexport(globals())
