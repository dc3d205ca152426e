"""Reading the fields of a definition from its annotations."""

import collections.abc
import dataclasses
import enum
import inspect
import sys
import types
import typing
from collections.abc import Callable
from typing import Any

from ... import ir
from ..._mlir_libs import _mlir

Operand, Result, Region, Successor = ir.Value, ir.OpResult, ir.Region, ir.Block
SymbolName = typing.NewType("SymbolName", str)

_ROLES = {Operand: "operand", Result: "result", Region: "region", Successor: "successor"}

#: The kinds of attribute that are read and given as plain Python values.
PLAIN_KINDS: dict[Any, str] = {
    int: "I64Attr",
    float: "F64Attr",
    bool: "BoolAttr",
    str: "StrAttr",
    SymbolName: "SymbolNameAttr",
}
_KINDS = PLAIN_KINDS | {ir.StringAttr: "StrAttr", ir.DictAttr: "DictionaryAttr", ir.Type: "TypeAttr"}
_KINDS |= {
    getattr(ir, name): name
    for name in "AffineMapAttr ArrayAttr BoolAttr DenseBoolArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr".split()
    + "FlatSymbolRefAttr SymbolRefAttr TypeAttr UnitAttr".split()
}


@dataclasses.dataclass(frozen=True)
class Specifier:
    """What follows the `=` of a field."""

    role: str | None = None
    kw_only: bool = False
    infer_type: bool = False
    default_factory: Callable[[], Any] | None = None


def operand(*, kw_only: bool = False) -> Any:
    """Says how the constructor takes an operand."""
    return Specifier("operand", kw_only)


def result(*, infer_type: bool = False, default_factory: Callable[[], Any] | None = None, kw_only: bool = False) -> Any:
    """Says how the constructor takes the type of a result: it may be left out if it is inferred or has a default."""
    if infer_type and default_factory:
        raise ValueError("a result cannot both be inferred and have a default")
    return Specifier("result", kw_only, infer_type, default_factory)


def attribute(*, default_factory: Callable[[], Any] | None = None, kw_only: bool = False) -> Any:
    """Says how the constructor takes an attribute. The default is made once for each context."""
    return Specifier("attribute", kw_only, False, default_factory)


@dataclasses.dataclass(frozen=True)
class Field:
    """An operand, result, attribute, region, successor or parameter."""

    name: str
    role: str
    #: 1, 0 or -1, for one, at most one or any number.
    size: int
    annotation: Any
    specifier: Specifier
    may_be_left_out: bool

    @property
    def is_keyword(self) -> bool:
        return self.may_be_left_out or self.specifier.kw_only

    @property
    def enum(self) -> type[enum.Enum] | None:
        return self.annotation if isinstance(self.annotation, enum.EnumMeta) else None  # type: ignore[return-value]

    @property
    def kind(self) -> str | None:
        return _KINDS.get(self.annotation) if self.role == "attribute" else None

    def to_attribute(self, value: Any, context: Any) -> Any:
        """`value`, which may be a plain Python value, as an attribute or a type."""
        if isinstance(value, ir.Attribute | ir.Type):
            return value
        if self.enum:
            return ir.AttrBuilder.get("I64Attr")(self.enum(value).value, context)
        if self.kind is None:
            raise TypeError(f"'{self.name}' must be a type or an attribute, but got {type(value).__name__}")
        return ir.AttrBuilder.get(self.kind)(value, context)

    def from_attribute(self, value: Any) -> Any:
        """The inverse of `to_attribute`, for the fields that are annotated with a Python class."""
        if value is None or not (self.enum or self.annotation in PLAIN_KINDS):
            return value
        return self.enum(value.value) if self.enum else value.value


def _is_union(annotation: Any) -> bool:
    return typing.get_origin(annotation) is typing.Union


def _without_aliases(annotation: Any) -> Any:
    """`annotation` with what each `type` statement in it stands for."""
    origin, given = typing.get_origin(annotation), typing.get_args(annotation)
    arguments = tuple(map(_without_aliases, given))
    alias: Any = origin or annotation
    if isinstance(alias, typing.TypeAliasType):
        value, bound = alias.__value__, dict(zip(alias.__type_params__, arguments, strict=False))
        if bound and getattr(value, "__parameters__", None):
            value = value[tuple(bound.get(variable, variable) for variable in value.__parameters__)]
        return _without_aliases(bound.get(value, value) if isinstance(value, typing.TypeVar) else value)
    if all(new is old for new, old in zip(arguments, given, strict=True)):
        return annotation
    generic: Any = typing.Union if _is_union(annotation) else origin
    return generic[arguments if len(arguments) > 1 else arguments[0]]


def _field(name: str, annotation: Any, assigned: Any) -> Field:
    size, members = 1, typing.get_args(annotation)
    if _is_union(annotation) and type(None) in members:
        size, annotation = 0, typing.Union[tuple(x for x in members if x is not type(None))]  # noqa: UP007
    elif typing.get_origin(annotation) in (collections.abc.Sequence, list):
        size, (annotation,) = -1, members
    role = _ROLES.get(typing.get_origin(annotation) or annotation, "attribute")
    if role != "attribute":
        (annotation,) = typing.get_args(annotation) or (Any,)
    if (role, size) in (("attribute", -1), ("region", 0), ("successor", 0)):
        raise TypeError(f"{role}s cannot be {'optional' if size == 0 else 'a sequence'}")
    if assigned is None and size != 0:
        raise ValueError(f"only optional {role} can be set to None")
    if assigned is not None and not isinstance(assigned, Specifier):
        if role != "attribute":
            raise TypeError(f"only `{role}` field specifier can be used for {role} fields")
        return _field(name, annotation, attribute(default_factory=lambda: assigned))
    specifier = assigned or Specifier()
    if specifier.role not in (None, role):
        raise TypeError(f"only `{role}` field specifier can be used for {role} fields")
    if specifier.infer_type and (size != 1 or not is_decided(annotation)):
        raise TypeError(f"unsupported type for inferring: {annotation}")
    size = 0 if annotation is ir.UnitAttr else size
    may_be_left_out = assigned is None or specifier.infer_type or specifier.default_factory is not None
    return Field(name, role, size, annotation, specifier, may_be_left_out)


def read_fields(cls: type, inherited: list[Field]) -> list[Field]:
    """The fields of `cls`, after `inherited`. A field that it declares again keeps its place."""
    # Annotations that are strings may name the locals of the function that defines the class.
    frame: Any = sys._getframe(1)
    while frame.f_code.co_name == "__init_subclass__" and frame.f_back:
        frame = frame.f_back
    fields = {field.name: field for field in inherited}
    for name, annotation in inspect.get_annotations(
        cls, globals=frame.f_globals, locals=frame.f_locals, eval_str=True
    ).items():
        if not name.startswith("_") and typing.get_origin(annotation) is not typing.ClassVar:
            try:
                fields[name] = field = _field(name, _without_aliases(annotation), vars(cls).get(name, Specifier()))
                if not (field.kind or field.enum):
                    _check(field.annotation)
            except (TypeError, ValueError) as error:
                raise type(error)(f"field '{name}' of {cls.__name__}: {error}") from None
    return list(fields.values())


def _is_interned(thing: Any) -> bool:
    return isinstance(thing, type) and not typing.get_origin(thing) and issubclass(thing, ir.Type | ir.Attribute)


def _check(annotation: Any) -> None:
    origin = typing.get_origin(annotation)
    if _is_union(annotation):
        for member in typing.get_args(annotation):
            _check(member)
    elif isinstance(annotation, typing.TypeVar):
        _check(_bound(annotation))
    elif origin and _is_interned(origin):
        if not hasattr(origin, "_key") and not all(map(_is_concrete, typing.get_args(annotation))):
            raise TypeError(f"{annotation} must be one {origin.__name__}: its arguments are those of get()")
    elif not (annotation is Any or _is_interned(annotation) or isinstance(annotation, ir.Type | ir.Attribute)):
        raise TypeError(f"{annotation!r} is not a constraint")


def _bound(variable: Any) -> Any:
    choices = variable.__constraints__
    return _without_aliases(variable.__bound__ or (typing.Union[choices] if choices else Any))  # noqa: UP007


def _is_concrete(argument: Any) -> bool:
    """Whether `argument` is one thing rather than a set."""
    if argument is Any or _is_union(argument) or _is_interned(argument) or isinstance(argument, typing.TypeVar):
        return False
    return all(map(_is_concrete, typing.get_args(argument)))


def is_decided(annotation: Any) -> bool:
    """Whether `annotation` is one type, once its variables are known."""
    if isinstance(annotation, typing.TypeVar) or _is_interned(annotation) and _is_singleton(annotation):
        return True
    return (
        _is_concrete(annotation)
        or _is_interned(typing.get_origin(annotation))
        and all(map(is_decided, typing.get_args(annotation)))
    )


def variables_of(annotation: Any) -> set[Any]:
    """The type variables in `annotation`."""
    if isinstance(annotation, typing.TypeVar):
        return {annotation}
    return set().union(*map(variables_of, typing.get_args(annotation)))


def _is_singleton(cls: Any) -> bool:
    if hasattr(cls, "_key"):
        return not cls._parameter_names
    return cls in (ir.IndexType, ir.NoneType) or issubclass(cls, ir.FloatType) and cls is not ir.FloatType


def _evaluate(argument: Any) -> Any:
    origin = typing.get_origin(argument)
    return origin.get(*map(_evaluate, typing.get_args(argument))) if origin else argument


class Describer:
    """Describes the fields of one definition to the native code, in the current context."""

    def __init__(self) -> None:
        self._variables: list[Any] = []

    def field(self, field: Field, context: Any) -> Any:
        """Without a context, the description has only the shape."""
        flags, factory = field.enum and issubclass(field.enum, enum.Flag), field.specifier.default_factory
        cases = field.enum and [(name, member.value) for name, member in field.enum.__members__.items()]
        default = None
        if factory and field.role == "attribute":
            default = str(field.to_attribute(factory(), context)) if context else "unit"
        return types.SimpleNamespace(
            role=field.role,
            name=field.name,
            size=field.size,
            kind=field.kind,
            default=default,
            cases=field.enum and types.SimpleNamespace(name=field.enum.__name__, cases=cases, is_flags=flags),
            constraint=self._constraint(field.annotation) if context and not (field.kind or cases) else ("any",),
        )

    def _constraint(self, annotation: Any) -> tuple[Any, ...]:
        origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
        if isinstance(annotation, typing.TypeVar):
            if annotation not in self._variables:
                self._variables.append(annotation)
            return "variable", self._variables.index(annotation), self._constraint(_bound(annotation))
        if annotation is Any:
            return ("any",)
        if _is_union(annotation):
            return "any_of", [self._constraint(member) for member in arguments]
        if _is_concrete(annotation):
            return "is", _evaluate(annotation)
        if origin:
            names = origin._parameter_names
            if len(arguments) != len(names):
                raise TypeError(f"{annotation} needs a constraint for each of {len(names)} parameters")
            context = ir.Context.current
            parts = [
                _mlir.convert_parameter(context, origin._key, index, name, _evaluate(x)) if _is_concrete(x) else x
                for index, (name, x) in enumerate(zip(names, arguments, strict=True))
            ]
            return "defined", origin._key, [self._constraint(part) for part in parts]
        if _is_singleton(annotation):
            return "is", annotation.get()
        return ("defined", annotation._key) if hasattr(annotation, "_key") else ("class", annotation.__name__)
