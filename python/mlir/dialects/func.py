"""The `func` dialect."""

from __future__ import annotations

from .. import ir as _ir
from .._mlir_libs import _mlir
from . import _func_ops_gen as _generated
from ._func_ops_gen import *
from ._func_ops_gen import _Dialect
from ._functions import ARGUMENT_ATTRIBUTE_NAME as ARGUMENT_ATTRIBUTE_NAME
from ._functions import RESULT_ATTRIBUTE_NAME as RESULT_ATTRIBUTE_NAME
from ._functions import FunctionMixin as _FunctionMixin
from ._reexports import reexport as _reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


@_mlir.register_operation(_Dialect, replace=True)
class ConstantOp(_generated.ConstantOp):
    """A function as a value."""

    def __init__(self, result: Any, value: Any, *, loc: Any = None, ip: Any = None) -> None:
        super().__init__(result, value, loc=loc, ip=ip)

    @property
    def type(self) -> Any:
        return self.result.type


@_mlir.register_operation(_Dialect, replace=True)
class FuncOp(_FunctionMixin, _generated.FuncOp):
    """A function. Its `type` is a `FunctionType`, or a pair of the argument and the result types."""

    @classmethod
    def from_py_func(cls, *inputs: Any, results: Any = None, name: str | None = None) -> Callable[[Any], Any]:
        """A decorator that makes a function by running a Python one on its arguments. Calling that then makes a call.

        Without `results`, what the Python function returns is returned. It gets the new op if it takes `func_op`.
        """

        def trace(body: Any) -> Any:
            import inspect

            parameters = inspect.signature(body).parameters.values()
            wants_op = any(p.name == "func_op" or p.kind == p.VAR_KEYWORD for p in parameters)
            op = cls(name or body.__name__, (inputs, results or []))
            with _ir.InsertionPoint(op.add_entry_block()):
                returned = body(*op.arguments, **({"func_op": op} if wants_op else {}))
                if results is None:
                    values = _generated.return_(returned).operands
                    op.function_type = _ir.TypeAttr.get(_ir.FunctionType.get(inputs, [value.type for value in values]))
                elif returned is not None:
                    raise ValueError("with `results=`, the function makes its own return and must return None")

            def call(*arguments: Any) -> Any:
                values = CallOp(op, list(arguments)).results
                return values[0] if len(values) == 1 else values or None

            call.__name__ = body.__name__
            vars(call)["func_op"] = op
            return call

        return trace


func = FuncOp.from_py_func


@_mlir.register_operation(_Dialect, replace=True)
class CallOp(_generated.CallOp):
    """A call: `CallOp(function, arguments)`, or `CallOp(result_types, name, arguments)`."""

    def __init__(
        self, calleeOrResults: Any, argumentsOrCallee: Any, arguments: Any = None, *, loc: Any = None, ip: Any = None
    ) -> None:
        if isinstance(calleeOrResults, _generated.FuncOp):
            if arguments is not None or isinstance(argumentsOrCallee, (str, _ir.Attribute)):
                raise ValueError("a call to a function takes only the list of its arguments")
            function = calleeOrResults
            super().__init__(
                function.function_type.value.results, function.sym_name.value, argumentsOrCallee, loc=loc, ip=ip
            )
        else:
            super().__init__(calleeOrResults, argumentsOrCallee, arguments, loc=loc, ip=ip)


_reexport(globals())
