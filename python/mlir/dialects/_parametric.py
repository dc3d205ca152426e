"""The classes of dialects' types and attributes. `mlir.dialects.ext` and the built-in dialects share them."""

from __future__ import annotations

from .._mlir_libs import _mlir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, ClassVar

    from .. import ir


class Parametric:
    """The mixin of a subclass of `ir.Type` or `ir.Attribute` that represents one definition of a dialect."""

    __slots__ = ()
    #: The name of the definition after its sigil: `!llvm.ptr`.
    _key: ClassVar[str]
    _parameter_names: ClassVar[list[str]]
    _create: ClassVar[Callable[..., Any]]
    static_typeid: ClassVar[ir.TypeID]

    def __init__(self, source: Any) -> None:
        """Casts `source` to this class."""
        if getattr(source, "typeid", None) != self.static_typeid:
            noun = "type" if self._key.startswith("!") else "attribute"
            raise ValueError(f"Cannot cast {noun} to {type(self).__name__} (from {source!r})")
        super().__init__(source)  # type: ignore[call-arg]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self})"


def bind_definition(cls: Any, key: str, accessors: dict[str, property], signature: Sequence[str], doc: str) -> None:
    """Makes `cls` the class of the definition `key`, with an accessor for each parameter and a class method `_create`.

    `signature` has the parameters of `_create`, and `doc` is its docstring.
    """
    cls._key = key
    cls._parameter_names = list(accessors)
    cls.static_typeid = _mlir.ir.TypeID(key)
    setattr(cls, "type_name" if key.startswith("!") else "attr_name", key[1:])
    for name, accessor in accessors.items():
        setattr(cls, name, accessor)
    parameters = ["cls", *signature, *([] if "*" in signature else ["*"]), "context=None"]
    cls._create = classmethod(_mlir.create_parametric_constructor(key, f"get({', '.join(parameters)})", doc))


def register_class[C: type](cls: C) -> C:
    """Makes `cls` the class that types or attributes of its built-in definition are downcast to."""
    _mlir.registered("parametric_classes")[cls._key] = cls  # type: ignore[attr-defined]
    _mlir.outdate_lookups()
    return cls


def build_attribute(name: str, value: Any, context: Any) -> Any:
    """The built-in attribute called `name`. `value` is a dict or a tuple of its parameters, or its first parameter."""
    if isinstance(value, _mlir.ir.Attribute) and value.typeid == _mlir.ir.TypeID(f"#{name}"):
        return value
    _mlir.globals._check_dialect_module_loaded(name.partition(".")[0])
    cls = _mlir.registered("parametric_classes").get(f"#{name}")
    if cls is None:
        raise TypeError(f"expected a '#{name}' attribute, but got {type(value).__name__}")
    if isinstance(value, dict):
        return cls.get(**value, context=context)
    if isinstance(value, tuple) and len(cls._parameter_names) != 1:
        return cls.get(*value, context=context)
    return cls.get(value, context=context)


# The Python type of each kind of attribute whose form does not determine one. `XArrayAttr` is a list of `XAttr`.
_PYTHON_TYPES = {
    "BoolAttr": "bool",
    "TypeAttr": "Type",
    **dict.fromkeys(["FlatSymbolRefAttr", "StrAttr", "SymbolNameAttr"], "str"),
    **dict.fromkeys(["F32Attr", "F64Attr", "FloatAttr"], "float"),
    **{f"{sign}I{width}Attr": "int" for sign in ("", "S", "U") for width in (8, 16, 32, 64)},
    "IndexAttr": "int",
    "U64Attr": "uint64",
}


def get_python_type(dialect: str, parameter: dict[str, Any]) -> Any:
    """What the accessor of `parameter` returns.

    That is an enum class, a list that holds the element's result, or one of the strings `bool`, `int`, `uint64`,
    `float`, `str`, `Type` and `Attribute`.
    """
    from .._attribute_builders import get_element_kind

    def resolve_kind(kind: str) -> Any:
        if element_kind := get_element_kind(kind):
            return [resolve_kind(element_kind)]
        return _PYTHON_TYPES.get(kind) or _mlir.registered("enums").get((dialect, kind), "Attribute")

    if enum_key := parameter["enum_key"]:
        _mlir.globals._check_dialect_module_loaded(enum_key[0])
        return _mlir.registered("enums").get(enum_key, "Attribute")
    python_type = parameter["python_type"]
    if python_type.startswith("list["):
        return [python_type.removeprefix("list[").removesuffix("]")]
    return python_type or resolve_kind(parameter["kind"])


def _convert_to_python(stored: Any, python_type: Any) -> Any:
    """The value of the attribute `stored`, as `python_type` from `get_python_type`."""
    if isinstance(python_type, list):
        return [_convert_to_python(element, python_type[0]) for element in stored]
    # The elements of a dense array are Python numbers already.
    if python_type == "Attribute" or not isinstance(stored, _mlir.ir.Attribute):
        return stored
    if python_type == "uint64":
        return int(_mlir.ir.IntegerAttr(stored)) % 2**64
    if isinstance(python_type, str):
        return isinstance(stored, _mlir.ir.UnitAttr) or stored.value  # type: ignore[attr-defined]
    number = stored if isinstance(stored, _mlir.ir.IntegerAttr) else _mlir.get_parameter(stored, 0)
    return python_type(number.value)


def _create_accessor(dialect: str, index: int, parameter: dict[str, Any]) -> property:
    may_be_absent = parameter["is_optional"] and parameter["default"] is None
    python_type = None

    def get_value(self: Any) -> Any:
        nonlocal python_type
        stored = _mlir.get_parameter(self, index)
        if may_be_absent and isinstance(stored, _mlir.ir.UnitAttr):
            return None
        # The module of an enum's dialect may still be importing when the class is created.
        python_type = python_type or get_python_type(dialect, parameter)
        return _convert_to_python(stored, python_type)

    return property(get_value, doc=describe_parameter(parameter))


def describe_parameter(parameter: dict[str, Any]) -> str:
    """The constraint and the default of `parameter`, as a phrase."""
    if parameter["default"] is not None:
        return f"{parameter['summary']}; by default `{parameter['default']}`"
    return f"{parameter['summary']}; optional" if parameter["is_optional"] else parameter["summary"]


def _list_signature(parameters: list[dict[str, Any]]) -> list[str]:
    """The parameters of `get`. If a required one follows an optional one, those from the optional one on are keywords."""
    signature = [parameter["name"] + "=None" * parameter["is_optional"] for parameter in parameters]
    optional_indices = [index for index, parameter in enumerate(parameters) if parameter["is_optional"]]
    if optional_indices and optional_indices[0] + len(optional_indices) != len(parameters):
        signature.insert(optional_indices[0], "*")
    return signature


def _create_builder(name: str) -> Callable[..., Any]:
    return lambda value, context=None: build_attribute(name, value, context)


def create_builtin_class(definition: dict[str, Any], module_name: str) -> type:
    """The class of a type or attribute from `describe_parametrics`. It is registered, with its attribute builder."""
    from .._attribute_builders import BUILDERS

    key, parameters = definition["key"], definition["parameters"]
    dialect = key[1:].partition(".")[0]
    is_type = key.startswith("!")
    members = {"__module__": module_name, "__doc__": definition["doc"], "__slots__": ()}
    cls: Any = type(definition["class_name"], (Parametric, _mlir.ir.Type if is_type else _mlir.ir.Attribute), members)
    accessors = {
        parameter["name"]: _create_accessor(dialect, index, parameter) for index, parameter in enumerate(parameters)
    }
    lines = [f"The `{key}` {'type' if is_type else 'attribute'} with these parameters, which are verified.\n"]
    lines += [f"{name}: {accessor.__doc__}" for name, accessor in accessors.items()]
    bind_definition(cls, key, accessors, _list_signature(parameters), "\n".join(lines).strip())
    cls.get = vars(cls)["_create"]
    if not is_type:
        BUILDERS.setdefault(cls.__name__, _create_builder(key[1:]))
    return register_class(cls)
