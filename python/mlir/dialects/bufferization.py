"""The `bufferization` dialect."""

from ._bufferization_enum_gen import *
from ._bufferization_ops_gen import *
from ._bufferization_ops_gen import _Dialect as _Dialect
from ._reexports import reexport as _reexport

_reexport(globals(), ["register_attribute_builder"])
