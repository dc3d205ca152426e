"""The `dlti` dialect."""

from ._dlti_ops_gen import *
from ._dlti_ops_gen import _Dialect as _Dialect
