"""Compiles a module of the `llvm` dialect, and calls its functions through `ctypes`. `mlir.jit` is the shorter way."""

from __future__ import annotations

import ctypes
import gc
import os

from . import ir
from ._mlir_libs._mlir import execution as _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

__all__ = ["ExecutionEngine"]

_EntryPoint = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_C_INTERFACE = "_mlir_ciface_"
_USE_ERRNO_FLAG = 8


def _forward_exceptions(function: Any) -> Any:
    """Returns a `ctypes` function like `function`, whose exceptions reach the caller of the compiled code.

    `ctypes` prints and discards the exception of a callback, so the Python callable is wrapped and given a new thunk.
    Anything but a Python callback is returned unchanged.
    """
    owned = getattr(function, "_objects", None)
    thunks = [item for item in owned.values() if type(item).__name__ == "CThunkObject"] if type(owned) is dict else []
    if len(thunks) != 1 or not (callable(function) or isinstance(function, ctypes.c_void_p)):
        return function
    # A thunk has no attributes, but it reports these three references to the garbage collector.
    argument_types, callback, result_type = gc.get_referents(thunks[0])[-3:]

    def call(*arguments: Any) -> Any:
        try:
            result = callback(*arguments)
            if result_type is not None:
                result_type().value = result  # Raises what `ctypes` would discard for a result of the wrong type.
        except BaseException as error:
            _native.report_callback_error(error)
            return None if result_type is None else 0
        return result

    uses_errno = bool(getattr(function, "_flags_", 0) & _USE_ERRNO_FLAG)
    return ctypes.CFUNCTYPE(result_type, *argument_types, use_errno=uses_errno)(call)


class ExecutionEngine:
    """A compiled module. Symbols that it does not define must be known by the time a function is first looked up."""

    _has_runtime_checks = False

    def __init__(
        self,
        module: Any,
        opt_level: int = 2,
        shared_libs: Sequence[str | os.PathLike[str]] = (),
        enable_object_dump: bool = True,
        enable_pic: bool = False,
    ) -> None:
        self._optimizes = opt_level > 0
        try:
            self._engine = _native.Engine(module, self._optimizes, self._has_runtime_checks, shared_libs)
        except ir.MLIRError as error:
            raise RuntimeError(str(error)) from None
        self._source = module.operation.clone(ip=False) if enable_object_dump else None
        self._callbacks: list[Any] = []

    def initialize(self) -> None:
        """Links the module and runs its constructors, if that has not happened yet."""
        for address in self._engine.link():
            _native.call_entry_point(address, 0)

    def raw_lookup(self, func_name: str) -> int:
        """The address of code that calls a function with an array of pointers to its arguments and result, or 0."""
        self.initialize()
        return int((self._engine.lookup(func_name) or (0, 0))[0])

    def _entry_point(self, name: str) -> tuple[Any, int]:
        """The function `name` for `ctypes`, and the length of the array that it takes."""
        self.initialize()
        found = self._engine.lookup(name)
        if found is None:
            plain = name.removeprefix(_C_INTERFACE)
            hint = ": it lacks the attribute 'llvm.emit_c_interface'" if self._engine.lookup(plain) else ""
            raise RuntimeError(f"Unknown function {plain}{hint}")
        function: Any = _EntryPoint(found[0])
        function.address = found[0]
        function.engine = self  # The code goes when the engine does.
        return function, found[1]

    def lookup(self, name: str) -> Callable[[Any], None]:
        """The C interface of a function, which takes an array of pointers to its arguments and result."""
        function: Callable[[Any], None] = self._entry_point(_C_INTERFACE + name)[0]
        return function

    def invoke(self, name: str, *ctypes_args: Any) -> None:
        """Calls the C interface of a function without the GIL. Each argument is a pointer to the value."""
        function, count = self._entry_point(_C_INTERFACE + name)
        if len(ctypes_args) != count:
            raise TypeError(f"'{name}' takes {count} pointers, to its arguments and result, but got {len(ctypes_args)}")
        pointers = (ctypes.c_void_p * count)()
        for position, argument in enumerate(ctypes_args):
            is_pointer = isinstance(argument, ctypes._Pointer | ctypes.Array | ctypes.c_void_p | _Reference)
            pointers[position] = ctypes.cast(argument, ctypes.c_void_p) if is_pointer else None
            if not pointers[position]:
                raise TypeError(
                    f"argument {position} of '{name}' must be a ctypes pointer to a value, not {argument!r}"
                )
        _native.call_entry_point(function.address, ctypes.addressof(pointers))

    def raw_register_runtime(self, name: str, callback: Any) -> None:
        """Makes the symbol `name` mean a `ctypes` function or pointer, which the engine keeps alive."""
        callback = _forward_exceptions(callback)
        address = ctypes.cast(callback, ctypes.c_void_p).value
        if not address:
            raise ValueError(f"'{name}' cannot be a null pointer")
        self._callbacks.append(callback)
        self._engine.register(name, address)

    def register_runtime(self, name: str, ctypes_callback: Any) -> None:
        """Defines a function that the module declares with `llvm.emit_c_interface`."""
        self.raw_register_runtime(_C_INTERFACE + name, ctypes_callback)

    def dump_to_object_file(self, file_name: str) -> None:
        """Writes the module as a position-independent object file for this machine."""
        if self._source is None:
            raise RuntimeError("this engine was made with enable_object_dump=False")
        contents = _native.object_file(self._source, self._optimizes)
        with open(file_name, "wb") as file:
            file.write(contents)


_Reference = type(ctypes.byref(ctypes.c_int()))
