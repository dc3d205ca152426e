"""The stubs of the modules that are filled from a dialect's definitions."""

import inspect
import re
from textwrap import indent
from types import ModuleType
from typing import Any

from ir_stubs import body, class_stub, docstring, with_types
from mlir import ir
from mlir.dialects._parametric import get_python_type

IMPORTS = """
from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir
"""
PLACE = ["_ir.Location", "_ir.InsertionPoint | _Literal[False]"]


def parameters(function: Any, types: list[str]) -> str:
    signature = inspect.signature(function)
    return with_types(signature, dict(zip(signature.parameters, types + PLACE, strict=True)))


def format_annotation(python_type: Any, is_argument: bool) -> str:
    """The annotation of an accessor, or of an argument of `get`, for a result of `get_python_type`."""
    if isinstance(python_type, list):
        element = format_annotation(python_type[0], is_argument)
        return f"_Iterable[{element}] | _ir.Attribute" if is_argument else f"list[{element}]"
    if python_type == "Attribute":
        # An attribute builder may accept any value.
        return "object" if is_argument else "_Any"
    if isinstance(python_type, type):
        name = f"{python_type.__module__.rpartition('.')[2]}.{python_type.__name__}"
        return "int | str | _ir.Attribute" if is_argument else name
    name = {"Type": "_ir.Type", "uint64": "int"}.get(python_type, python_type)
    return f"{name} | _ir.Attribute" if is_argument else name


def format_parametric_stub(cls: Any, definition: dict[str, Any]) -> str:
    """The stub of the class of a type or an attribute."""
    is_type = issubclass(cls, ir.Type)
    base = "_ir.Type" if is_type else "_ir.Attribute"
    dialect = definition["key"][1:].partition(".")[0]
    members = [docstring(definition["doc"]), "static_typeid: _ClassVar[_ir.TypeID]"]
    members.append(f"{'type_name' if is_type else 'attr_name'}: _ClassVar[str]")
    members.append(f"def __init__(self, source: {base}) -> None: ...")
    argument_types = {"context": "_ir.Context"}
    for parameter in definition["parameters"]:
        name, python_type = parameter["name"], get_python_type(dialect, parameter)
        argument_types[name] = format_annotation(python_type, is_argument=True)
        may_be_absent = parameter["is_optional"] and parameter["default"] is None
        result = format_annotation(python_type, is_argument=False) + " | None" * may_be_absent
        members.append(f"@property\ndef {name}(self) -> {result}:{body(getattr(cls, name).__doc__)}")
    signature = with_types(inspect.signature(cls.get), argument_types)
    members.append(f"@classmethod\ndef get(cls, {signature[1:]} -> _Self: ...")
    return f"class {cls.__name__}({base}):\n" + indent("\n".join(members), "    ")


def ops_stub(
    generated: ModuleType, public: ModuleType, ops: list[dict[str, Any]], parametrics: list[dict[str, Any]]
) -> str:
    """Its `__all__` leaves out what `public` defines anew, since a type checker would keep the first of the two."""
    names: list[str] = generated.__all__
    kept = [name for name in names if getattr(public, name) is getattr(generated, name)]
    lines = [docstring(generated.__doc__ or ""), IMPORTS, f"__all__ = {kept}"]
    lines.append("class _Dialect(_ir.Dialect):\n    DIALECT_NAMESPACE: _ClassVar[str]")
    lines.append("    def __getattr__(self, name: str) -> type[_ir.OpView]: ...")
    # Each op's class is followed by its builder.
    for op, builder in zip(ops, names[1 : 2 * len(ops) : 2], strict=True):
        members = [docstring(op["doc"]), "OPERATION_NAME: _ClassVar[str]"]
        listed = parameters(getattr(generated, op["class_name"]), op["parameters"])
        members.append(f"def __init__(self, {listed[1:]} -> None: ...")
        for name, kind in op["accessors"]:
            if hasattr(ir.OpView, name):
                continue
            is_attribute = kind in ("_Any", "bool")
            members.append(f"{name}: {kind}" if is_attribute else f"@property\ndef {name}(self) -> {kind}: ...")
        lines.append(f"class {op['class_name']}(_ir.OpView):\n" + indent("\n".join(members), "    "))
        listed = parameters(getattr(generated, builder), op["parameters"])
        lines.append(f"def {builder}{listed} -> {op['returns']}:{body(op['doc'])}")
    classes = [each for each in parametrics if each["class_name"]]
    lines += [format_parametric_stub(getattr(generated, each["class_name"]), each) for each in classes]
    enum_modules = set(re.findall(r"\b_\w+_enum_gen\b", "\n".join(lines)))
    lines[2:2] = [f"from . import {name}" for name in sorted(enum_modules)]
    return "\n".join(lines)


def enums_stub(generated: ModuleType) -> str:
    names: list[str] = generated.__all__
    classes = [class_stub(name, getattr(generated, name)) for name in names]
    return "\n".join([docstring(generated.__doc__ or ""), "import enum", f"__all__ = {names}", *classes])
