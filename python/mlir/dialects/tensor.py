"""The `tensor` dialect."""

from __future__ import annotations

from .. import ir as _ir
from ..extras.meta import region_op
from . import _tensor_ops_gen as _generated
from ._ods_common import _cext, _dispatch_mixed_values
from ._reexports import reexport as _reexport
from ._tensor_ops_gen import *
from ._tensor_ops_gen import _Dialect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@_cext.register_operation(_Dialect, replace=True)
class EmptyOp(_generated.EmptyOp):
    """A tensor whose sizes are numbers or values, and whose elements mean nothing yet."""

    def __init__(self, sizes: Any, element_type: Any, *, encoding: Any = None, loc: Any = None, ip: Any = None) -> None:
        values, _, shape = _dispatch_mixed_values(sizes)
        super().__init__(_ir.RankedTensorType.get(shape, element_type, encoding), values, loc=loc, ip=ip)


def empty(sizes: Any, element_type: Any, *, encoding: Any = None, loc: Any = None, ip: Any = None) -> Any:
    """The result of an `EmptyOp`."""
    return EmptyOp(sizes, element_type, encoding=encoding, loc=loc, ip=ip).result


def _generate(result: _ir.Type, dynamic_extents: Any, *, loc: Any = None, ip: Any = None) -> _generated.GenerateOp:
    """A decorator that makes a tensor of type `result` from a function of each element's indices."""
    return _generated.GenerateOp(result, dynamic_extents, loc=loc, ip=ip)


generate = region_op(_generate, terminator=lambda values: _generated.YieldOp(values[0]))


_reexport(globals())
