"""The `builtin` dialect."""

from __future__ import annotations

from ..extras.meta import region_op
from . import _builtin_ops_gen as _generated
from ._builtin_ops_gen import *
from ._builtin_ops_gen import _Dialect
from ._ods_common import _cext
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@_cext.register_operation(_Dialect, replace=True)
class ModuleOp(_generated.ModuleOp):
    """A container of operations, with its block."""

    def __init__(self, *, loc: Any = None, ip: Any = None) -> None:
        super().__init__(loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> Any:
        return self.regions[0].blocks[0]


@region_op
def module(
    *, sym_name: Any = None, sym_visibility: Any = None, attrs: Any = None, loc: Any = None, ip: Any = None
) -> Any:
    """A decorator that makes a module, and runs the function in its body."""
    op = _generated.module(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
    for name, value in (attrs or {}).items():
        op.attributes[name] = value
    return op


_reexport(globals())
