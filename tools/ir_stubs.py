"""The stubs of `mlir.ir`, `mlir.passmanager` and `mlir.rewrite`."""

import enum
import inspect
from collections.abc import Iterator
from textwrap import indent
from types import BuiltinFunctionType, ModuleType
from typing import Any

import ir_types
from mlir import ir

SUBCLASSABLE = 1 << 10
SPECIAL = """__add__ __array__ __bool__ __class_getitem__ __contains__ __deepcopy__ __delitem__ __enter__ __exit__
    __float__ __getattribute__ __getitem__ __int__ __iter__ __len__ __mod__ __mul__ __next__ __radd__ __rmod__ __rmul__
    __rsub__ __setitem__ __sub__""".split()

# The signatures of these cannot be read, since their `__new__` takes the arguments of any subclass.
INITIALIZERS = {
    "Dialect": "descriptor: DialectDescriptor",
    "OpView": "operation: _OperationBase",
    "Value": "value: Value",
    "OpResult": "value: Value",
    "BlockArgument": "value: Value",
    "Context": "load_on_create_dialects: Iterable[str] | None = None, thread_pool: ThreadPool | None = None",
}


def body(doc: str | None) -> str:
    """What follows the signature of a function."""
    return "\n" + indent(docstring(doc), "    ") if doc else " ..."


def docstring(doc: str) -> str:
    return '"""' + doc.strip().replace("\\", "\\\\").replace('"', '\\"') + '"""'


def find(table: dict[str, str], *keys: str) -> str:
    for key in keys:
        if key in table:
            return table[key]
    raise KeyError(f"tools/ir_types.py has no type for {keys[0]}")


def with_types(signature: inspect.Signature, types: dict[str, str]) -> str:
    """`signature`, in which each parameter of `types` has that annotation."""

    class Verbatim(str):
        __repr__ = str.__str__

    def annotated(parameter: inspect.Parameter) -> inspect.Parameter:
        kind = types.get(parameter.name)
        if kind and parameter.default is None and not kind.endswith(("Any", "None", "object")):
            kind += " | None"
        default = Verbatim("...") if parameter.default is ... else parameter.default
        return parameter.replace(annotation=Verbatim(kind), default=default) if kind else parameter

    return str(signature.replace(parameters=list(map(annotated, signature.parameters.values()))))


def parameters(owner: str, name: str, signature: inspect.Signature) -> str:
    def kind(parameter: str) -> str:
        scopes = (f"{owner}.{name}.", f"{owner}.", f"{name}.", "")
        return find(ir_types.PARAMETERS, *(scope + parameter for scope in scopes))

    return with_types(signature, {each: kind(each) for each in signature.parameters if each != "self"})


def member_stub(owner: type, name: str, member: Any) -> str:
    class_name, is_static = owner.__name__, isinstance(member, staticmethod | BuiltinFunctionType)
    table = {name: class_name} if is_static and name not in ir_types.RESULTS else ir_types.RESULTS
    if isinstance(member, enum.EnumMeta):
        return class_stub(name, member)
    result = find({**ir_types.RESULTS, **table}, f"{class_name}.{name}", name)
    if result.startswith("ClassVar"):
        return f"{name}: {result}"
    if isinstance(member, property) or inspect.isgetsetdescriptor(member) or inspect.ismemberdescriptor(member):
        if f"{class_name}.{name}" in ir_types.WRITABLE or class_name == "GreedyRewriteConfig":
            return f"{name}: {result}"
        return f"@property\ndef {name}(self) -> {result}:{body(member.__doc__)}"
    function = getattr(owner, name)
    listed, doc = (
        parameters(class_name, name, inspect.signature(function)),
        None if name in SPECIAL else function.__doc__,
    )
    if type(member).__name__ == "classmethod_descriptor":
        return f"@classmethod\ndef {name}(cls, {listed[1:]} -> {result}:{body(doc)}"
    return "@staticmethod\n" * is_static + f"def {name}{listed} -> {result}:{body(doc)}"


def constructor(name: str, owner: type) -> Iterator[str]:
    if name in INITIALIZERS:
        yield f"def __init__(self, {INITIALIZERS[name]}) -> None: ..."
    elif "__init__" in vars(owner):
        source = list(inspect.signature(vars(owner)["__init__"]).parameters)[1]
        root = next(
            each for each in owner.__mro__ if each.__bases__[0].__name__ == "_Interned" and each.__name__ != "_Buffer"
        )
        yield f"def __init__(self, {source}: {root.__name__}) -> None: ..."
    elif "__new__" in vars(owner):
        yield f"def __new__(cls, {parameters(name, '__new__', inspect.signature(owner))[1:]} -> Self: ..."


def class_stub(name: str, owner: Any) -> str:
    if issubclass(owner, enum.Enum):
        base = "IntFlag" if issubclass(owner, enum.Flag) else "IntEnum" if issubclass(owner, int) else "Enum"
        cases = [f"    {case} = {member.value}" for case, member in owner.__members__.items()]
        return "\n".join([f"class {name}(enum.{base}):", *cases])
    base = owner.__bases__[0].__name__ + (f"[{ir_types.ITEMS[name]}]" if name in ir_types.ITEMS else "")
    lines = [docstring(owner.__doc__), *constructor(name, owner)]
    for key, member in sorted(vars(owner).items(), key=lambda item: (not isinstance(item[1], type), item[0])):
        if not key.startswith("_") or key in SPECIAL:
            lines.append(member_stub(owner, key, member))
    # Only the root of a native hierarchy has fields.
    is_disjoint = owner.__base__ is not None and owner.__basicsize__ != owner.__base__.__basicsize__
    decorator = "@disjoint_base\n" * is_disjoint if owner.__flags__ & SUBCLASSABLE else "@final\n"
    return f"{decorator}class {name}({base}):\n" + indent("\n".join(lines), "    ")


def stub(module: ModuleType) -> str:
    names = sorted(name for name in dir(module) if not name.startswith("_"))
    imported = "" if module is ir else f"from .ir import {', '.join(['_OperationBase', *ir.__all__])}"
    lines = [docstring(module.__doc__ or ""), ir_types.IMPORTS, imported or ir_types.IR_PRELUDE]
    lines += [f"__all__ = {names}"] * hasattr(module, "__all__")
    for name in names + ["_OperationBase"] * (module is ir):
        member = getattr(module, name)
        if module is ir and any(
            form in ir_types.IR_PRELUDE for form in (f"import {name} ", f"def {name}(", f"class {name}:")
        ):
            continue
        if name.endswith("Trait"):
            lines.append(f"class {name}(DynamicOpTrait): ...")
        elif member is list or name.endswith("Iterator") and member.__module__ == "builtins":
            lines.append(f"{name}: type[{'list' if member is list else 'Iterator'}[Any]]")
        elif isinstance(member, type):
            lines.append(class_stub(name, member))
        else:
            listed = parameters("", name, inspect.signature(member))
            lines.append(f"def {name}{listed} -> {find(ir_types.RESULTS, name)}:{body(member.__doc__)}")
    return "\n".join(lines)
