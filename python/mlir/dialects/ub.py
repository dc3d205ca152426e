"""The `ub` dialect."""

from ._ub_ops_gen import *
from ._ub_ops_gen import _Dialect as _Dialect
