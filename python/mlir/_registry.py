"""What Python code registers for all contexts, and the import of dialect modules on first need."""

from __future__ import annotations

import importlib
import os
import sys

from ._mlir_libs import _mlir as _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any, TypeVar

    _T = TypeVar("_T")


def _register(kind: str, key: object, value: object, replace: bool, what: str) -> None:
    table = _native.registered(kind)
    if replace:
        table[key] = value
    elif key in table or table.setdefault(key, value) is not value:
        raise RuntimeError(f"{what} is already registered.")
    _native.outdate_lookups()


def register_dialect(dialect_class: Any, *, replace: bool = False) -> Any:
    """Makes `Context.dialects` give instances of this class, which has a `DIALECT_NAMESPACE`."""
    name = dialect_class.DIALECT_NAMESPACE
    _register("dialects", name, dialect_class, replace, f"Dialect namespace '{name}'")
    return dialect_class


def register_operation(dialect_class: Any, *, replace: bool = False) -> Callable[[_T], _T]:
    """A decorator that makes an `OpView` subclass the class of the operations called `OPERATION_NAME`."""

    def register(op_class: Any) -> Any:
        if not issubclass(op_class, _native.ir.OpView):
            raise TypeError(f"{op_class.__name__} is not a subclass of OpView")
        name = op_class.OPERATION_NAME
        _register("operations", name, op_class, replace, f"Operation '{name}'")
        setattr(dialect_class, op_class.__name__, op_class)
        return op_class

    return register


def register_op_adaptor(op_class: Any, *, replace: bool = False) -> Callable[[_T], _T]:
    """A decorator that makes an `OpAdaptor` subclass the `Adaptor` of an operation's class."""

    def register(adaptor: Any) -> Any:
        name = adaptor.OPERATION_NAME
        _register("adaptors", name, adaptor, replace, f"Operation adaptor of '{name}'")
        op_class.Adaptor = adaptor
        return adaptor

    return register


def _check_typeid(typeid: object) -> None:
    if not isinstance(typeid, _native.ir.TypeID):
        raise TypeError(f"expected a TypeID, but got {type(typeid).__name__}")


def register_type_caster(typeid: object, *, replace: bool = False) -> Callable[[_T], _T]:
    """A decorator for a function that wraps each type or attribute of one kind that is handed out."""
    _check_typeid(typeid)

    def register(caster: _T) -> _T:
        if getattr(typeid, "_is_builtin", False) and not replace:
            raise RuntimeError("Type caster is already registered.")
        _register("type_casters", typeid, caster, replace, "Type caster")
        return caster

    return register


def register_value_caster(typeid: object, *, replace: bool = False, priority: int | None = None) -> Callable[[_T], _T]:
    """A decorator for a function that wraps each value of one kind of type that is handed out.

    With `priority`, it goes to that place in a chain. A caster that returns None passes the value on to the next.
    """
    _check_typeid(typeid)

    def register(caster: _T) -> _T:
        chain = [] if priority is None or replace else list(_native.registered("value_casters").get(typeid, ()))
        chain.insert(priority or 0, caster)
        _register("value_casters", typeid, tuple(chain), replace or priority is not None, "Value caster")
        return caster

    return register


class _Globals:
    """The settings that all contexts share."""

    def __init__(self) -> None:
        self._prefixes = ["mlir.dialects"]
        self._has_module: dict[str, bool] = {}
        self._uses_tracebacks = False
        self._frame_limit = 10
        self._included: list[str] = []
        self._excluded = [os.path.dirname(__file__) + os.sep]

    @property
    def dialect_search_modules(self) -> list[str]:
        """The packages in which the module of a dialect is looked for."""
        return list(self._prefixes)

    @dialect_search_modules.setter
    def dialect_search_modules(self, prefixes: list[str]) -> None:
        self._prefixes = list(prefixes)
        self._has_module = {name: True for name, found in list(self._has_module.items()) if found}
        _native.outdate_lookups()

    def append_dialect_search_prefix(self, module_name: str) -> None:
        self.dialect_search_modules = [*self._prefixes, module_name]

    def _check_dialect_module_loaded(self, dialect_namespace: str) -> bool:
        known = self._has_module
        if dialect_namespace not in known:
            modules = [f"{prefix}.{dialect_namespace}" for prefix in self._prefixes]
            known[dialect_namespace] = dialect_namespace.isidentifier() and any(map(_try_import, modules))
        return known[dialect_namespace]

    def _register_dialect_impl(self, dialect_namespace: str, dialect_class: type, *, replace: bool = False) -> None:
        _register("dialects", dialect_namespace, dialect_class, replace, f"Dialect namespace '{dialect_namespace}'")

    def _register_operation_impl(self, operation_name: str, operation_class: type, *, replace: bool = False) -> None:
        _register("operations", operation_name, operation_class, replace, f"Operation '{operation_name}'")

    def loc_tracebacks_enabled(self) -> bool:
        return self._uses_tracebacks

    def set_loc_tracebacks_enabled(self, enabled: bool) -> None:
        self._uses_tracebacks = enabled
        _native.use_tracebacks(enabled)

    def loc_tracebacks_frame_limit(self) -> int:
        return self._frame_limit

    def set_loc_tracebacks_frame_limit(self, limit: int | None) -> None:
        self._frame_limit = 512 if limit is None else min(limit, 512)

    def register_traceback_file_inclusion(self, file: str) -> None:
        self._excluded = [other for other in self._excluded if other != file]
        self._included.append(file)

    def register_traceback_file_exclusion(self, file: str) -> None:
        self._included = [other for other in self._included if other != file]
        self._excluded.append(file)


class _DebugSettings(type):
    """Makes `_GlobalDebug.flag` a property of the class itself."""

    _is_enabled = False
    _categories: list[str] | None = None

    @property
    def flag(cls) -> bool:
        return cls._is_enabled

    @flag.setter
    def flag(cls, is_enabled: bool) -> None:
        _native.passmanager._set_trace_categories(cls._categories if is_enabled else [])
        cls._is_enabled = bool(is_enabled)


class _GlobalDebug(metaclass=_DebugSettings):
    """While `flag` is true, the rewrite drivers trace the patterns that they try on standard error, on one thread."""

    @classmethod
    def set_types(cls, types: str | list[str]) -> None:
        """Limits the trace to the categories `types`, as `--debug-only` does. An empty list selects all."""
        categories = [types] if isinstance(types, str) else list(types)
        _native.passmanager._set_trace_categories((categories or None) if cls.flag else [])
        cls._categories = categories or None


def _try_import(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        # A module that exists but lacks a dependency of its own is an error, not a miss.
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        return False
    return True


settings: _Globals = _Globals()
load_dialect_module = settings._check_dialect_module_loaded


def _frame_location(frame: FrameType) -> Any:
    code, location = frame.f_code, _native.ir.Location
    line, end_line, column, end_column = list(code.co_positions())[frame.f_lasti // 2]
    place = location.file(code.co_filename, line or 0, column or 0, end_line or 0, end_column or 0)
    return location.name(code.co_qualname, place)


def traceback_location() -> Any:
    """The user's frames of the call stack, as a location."""
    included, excluded = tuple(settings._included), tuple(settings._excluded)
    frame: FrameType | None = sys._getframe(1)
    frames: list[Any] = []
    while frame and len(frames) < settings._frame_limit:
        if frame.f_code.co_filename.startswith(included) or not frame.f_code.co_filename.startswith(excluded):
            frames.append(_frame_location(frame))
        frame = frame.f_back
    location = _native.ir.Location
    return location.callsite(frames[0], frames[1:]) if frames[1:] else frames[0] if frames else location.unknown()
