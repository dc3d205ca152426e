"""The `vector` dialect."""

from ._reexports import reexport as _reexport
from ._vector_enum_gen import *
from ._vector_ops_gen import *
from ._vector_ops_gen import _Dialect as _Dialect

_reexport(globals(), ["register_attribute_builder"])
