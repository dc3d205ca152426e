"""The `irdl` dialect, which defines other dialects."""

from __future__ import annotations

from . import _irdl_ops_gen as _generated
from ._irdl_enum_gen import *
from ._irdl_ops_gen import *
from ._irdl_ops_gen import _Dialect
from ._ods_common import _cext
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

load_dialects = _cext.load_irdl
_variadicity_array_attr = _cext.ir.AttrBuilder.get("VariadicityArrayAttr")


class _Definition(_cext.ir.OpView):
    """A definition, with a block for its parts."""

    def __init__(self, sym_name: Any, *, loc: Any = None, ip: Any = None) -> None:
        super().__init__(sym_name, loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> Any:
        return self.regions[0].blocks[0]


@_cext.register_operation(_Dialect, replace=True)
class DialectOp(_Definition, _generated.DialectOp):
    """A dialect, with a block for its definitions."""


@_cext.register_operation(_Dialect, replace=True)
class OperationOp(_Definition, _generated.OperationOp):
    """An operation, with a block for its constraints."""


@_cext.register_operation(_Dialect, replace=True)
class TypeOp(_Definition, _generated.TypeOp):
    """A type, with a block for its constraints."""


@_cext.register_operation(_Dialect, replace=True)
class AttributeOp(_Definition, _generated.AttributeOp):
    """An attribute, with a block for its constraints."""


dialect, operation_, type_, attribute = DialectOp, OperationOp, TypeOp, AttributeOp


_reexport(globals(), ["register_attribute_builder"])
