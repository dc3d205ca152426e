"""The `ml_program` dialect."""

from .._mlir_libs import _mlir
from . import _ml_program_ops_gen as _generated
from ._functions import ARGUMENT_ATTRIBUTE_NAME as ARGUMENT_ATTRIBUTE_NAME
from ._functions import RESULT_ATTRIBUTE_NAME as RESULT_ATTRIBUTE_NAME
from ._functions import FunctionMixin as _FunctionMixin
from ._ml_program_ops_gen import *
from ._ml_program_ops_gen import _Dialect
from ._reexports import reexport as _reexport


@_mlir.register_operation(_Dialect, replace=True)
class FuncOp(_FunctionMixin, _generated.FuncOp):
    """A function. Its `type` is a `FunctionType`, or a pair of the argument and the result types."""


_reexport(globals())
