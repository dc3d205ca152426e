"""`Operation`."""

import dataclasses
import functools
import itertools
import types
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from ... import ir
from ..._mlir_libs import _mlir
from ._fields import PLAIN_KINDS, Describer, Field, read_fields, variables_of
from ._printer import Printer

_ORIGINS = itertools.count(1)
_RESERVED = {"attributes", "context", "ip", "loc", "operands", "operation", "regions", "results", "self", "verify"}


@dataclasses.dataclass(frozen=True)
class _Effect:
    #: The operand or result whose memory is affected, or None for any memory.
    on: str | None = None


class Read(_Effect):
    """The operation reads memory."""


class Write(_Effect):
    """The operation writes memory."""


class Allocate(_Effect):
    """The operation allocates memory."""


class Free(_Effect):
    """The operation frees memory."""


_EFFECTS = [Read, Write, Allocate, Free]


class _HasTrait:
    """`has_trait`, for a class as well as for an instance."""

    def __get__(self, instance: Any, owner: Any) -> Callable[..., bool]:
        def has_trait(trait_cls: Any, context: Any = None) -> bool:
            context = ir.Location.unknown(context).context if instance is None else instance.context
            return bool(trait_cls._is_on(owner.OPERATION_NAME, context))

        return has_trait


class Operation(ir.OpView):
    """The base of a dialect's operations. Each annotation is a field, and the constructor takes them in order.

    A subclass without `name=` only passes its fields, traits and hooks on. The hooks are `verify_invariants`,
    `verify_region_invariants`, `fold`, `canonicalize`, `print`, and the class method `parse`.
    """

    _dialect: ClassVar[Any] = None
    _fields: ClassVar[list[Field]] = []
    _traits: ClassVar[list[Any]] = []
    _options: ClassVar[dict[str, Any]] = {}
    _custom_form: ClassVar[dict[str, Any]] = {}
    _key: ClassVar[str]
    _build: ClassVar[Any]
    _origin: ClassVar[int]
    _hooks: ClassVar[dict[str, Any]]
    has_trait = _HasTrait()

    def __init_subclass__(
        cls,
        *,
        name: str | None = None,
        dialect: Any = None,
        traits: Iterable[Any] = (),
        assembly_format: str | None = None,
        patterns: Iterable[Callable[[Any, Any], Any]] | None = None,
        effects: Iterable[_Effect] | None = None,
        parents: Iterable[Any] | None = None,
        terminator: Any = None,
        **options: Any,
    ) -> None:
        super().__init_subclass__(**options)
        cls._dialect, cls._fields = dialect or cls._dialect, read_fields(cls, cls._fields)
        cls._traits = [*cls._traits, *traits]
        given = {
            "syntax": assembly_format,
            "patterns": patterns,
            "effects": effects,
            "parents": parents,
            "terminator": terminator,
        }
        cls._options = cls._options | {key: value for key, value in given.items() if value is not None}
        # These two leave the class, so that `Op.parse(text)` and `op.print()` stay what they are for every op.
        own = {hook: vars(cls)[hook] for hook in ("parse", "print") if hook in vars(cls)}
        cls._custom_form = cls._custom_form | own
        for hook in own:
            delattr(cls, hook)
        if name is not None:
            cls._define(name)

    @classmethod
    def _define(cls, name: str) -> None:
        if cls._dialect is None:
            raise TypeError(f"{cls.__name__} needs a dialect")
        for trait in cls._traits:
            if not (isinstance(trait, type) and issubclass(trait, ir.DynamicOpTrait)):
                raise TypeError(f"{trait!r} of {cls.__name__} is not a trait")
        _check_fields(cls)
        cls._key, cls._origin, cls._hooks = f"{cls._dialect.DIALECT_NAMESPACE}.{name}", next(_ORIGINS), _hooks(cls)
        members = _mlir.prepare_op_class(cls, cls._describe(None))
        build = _with_default_types(members.pop("__init__"), cls._fields)
        cls._build = build
        if "__init__" not in vars(cls):
            members["__init__"] = build
        for field in cls._fields:
            accessor = members.pop(field.name, None) or members.pop(f"{field.name}_", None) or ir.OpView.result
            is_plain = field.enum or field.annotation in PLAIN_KINDS
            members[field.name] = _plain_accessor(field, accessor) if is_plain else accessor
        members["Adaptor"] = _adaptor(cls)
        for key, member in members.items():
            setattr(cls, key, member)
        cls._dialect._add(cls, cls._dialect.operations)

    def __init__(self, *arguments: Any, **named: Any) -> None:
        # What `super().__init__(...)` reaches in a class that has a constructor of its own.
        self._build(*arguments, **named)

    @classmethod
    def _describe(cls, context: Any) -> Any:
        describer, options = Describer(), cls._options
        counts = [(f"num_{x.name}", False, False) for x in cls._fields if x.role == "region" and x.size < 0]
        return types.SimpleNamespace(
            name=cls._key,
            class_name=cls.__name__,
            origin=cls._origin,
            fields=[describer.field(field, context) for field in cls._fields],
            parameters=[(x.name, x.is_keyword, x.may_be_left_out) for x in cls._fields if x.role != "region"] + counts,
            traits=[trait._native for trait in cls._traits if trait._native],
            effects=[(_EFFECTS.index(type(effect)), effect.on) for effect in options.get("effects", ())],
            parents=[_op_name(parent) for parent in options.get("parents", ())],
            terminator=_op_name(options.get("terminator")),
            syntax=options.get("syntax"),
            hooks=[name for name in cls._hooks if not name.startswith("pattern ")],
            pattern_names=[
                getattr(hook.args[0], "__name__", "anonymous")
                for name, hook in cls._hooks.items()
                if name.startswith("pattern ")
            ],
        )

    @classmethod
    def _load(cls, context: Any) -> None:
        _mlir.load_op(context, cls._describe(context))


def _op_name(op: Any) -> Any:
    return getattr(op, "OPERATION_NAME", op)


def _check_fields(cls: Any) -> None:
    keyword = None
    inputs = [field for field in cls._fields if field.role in ("operand", "attribute") and field.size == 1]
    bound = {variable for field in inputs for variable in variables_of(field.annotation)}
    for field in cls._fields:
        where = f"field '{field.name}' of {cls.__name__}"
        if field.name in _RESERVED:
            raise ValueError(f"{where}: every operation has something of this name")
        if field.specifier.infer_type and (unbound := variables_of(field.annotation) - bound):
            raise TypeError(f"{where}: it cannot be inferred, since no operand or attribute has {unbound.pop()}")
        if keyword and not field.is_keyword and field.role != "region":
            raise ValueError(
                f"{where}: wrong parameter order, since it is positional and follows the keyword '{keyword}'"
            )
        keyword = keyword or (field.name if field.is_keyword else None)


def _with_default_types(build: Any, fields: list[Field]) -> Any:
    factories = {
        x.name: x.specifier.default_factory for x in fields if x.role == "result" and x.specifier.default_factory
    }
    if not factories:
        return build

    @functools.wraps(build.__func__)
    def __init__(self: Any, *arguments: Any, **named: Any) -> None:
        defaults = {name: factory() for name, factory in factories.items() if named.get(name) is None}
        build(self, *arguments, **named | defaults)

    return __init__


def _plain_accessor(field: Field, accessor: Any) -> property:
    def assign(op: Any, value: Any) -> None:
        accessor.__set__(op, None if value is None else field.to_attribute(value, op.context))

    return property(lambda op: field.from_attribute(accessor.__get__(op, type(op))), assign)


def _adaptor(cls: Any) -> type:
    operands = [field for field in cls._fields if field.role == "operand"]

    def operand(position: int, adaptor: Any) -> Any:
        if sum(field.size != 1 for field in operands) > 1:
            sizes = list(adaptor.attributes["operandSegmentSizes"])
        else:
            variadic_size = len(adaptor.operands) - len(operands) + 1
            sizes = [1 if field.size == 1 else variadic_size for field in operands]
        values = adaptor.operands[sum(sizes[:position]) :][: sizes[position]]
        return values if operands[position].size < 0 else next(iter(values), None)

    def attribute(field: Field, adaptor: Any) -> Any:
        return field.from_attribute(adaptor.attributes[field.name]) if field.name in adaptor.attributes else None

    members = {field.name: property(functools.partial(operand, at)) for at, field in enumerate(operands)}
    members |= {x.name: property(functools.partial(attribute, x)) for x in cls._fields if x.role == "attribute"}
    return type("Adaptor", (ir.OpAdaptor,), {**members, "OPERATION_NAME": cls._key})


def _hooks(cls: Any) -> dict[str, Any]:
    """The functions that native code calls, by name."""
    hooks: dict[str, Any] = {}
    for name in ("verify_invariants", "verify_region_invariants"):
        if checks := [getattr(owner, name) for owner in (*cls._traits, cls) if hasattr(owner, name)]:
            hooks[name] = functools.partial(_verify, checks)
    if hasattr(cls, "fold"):
        hooks["fold"] = _fold
    patterns = [*cls._options.get("patterns", ()), *([cls.canonicalize] if hasattr(cls, "canonicalize") else ())]
    hooks |= {f"pattern {number}": functools.partial(_rewrite, pattern) for number, pattern in enumerate(patterns)}
    if form := cls._custom_form:
        if len(form) != 2 or not isinstance(form["parse"], classmethod):
            raise TypeError(f"{cls.__name__} must have both a class method parse and a method print, or neither")
        hooks |= {"parse": functools.partial(_parse, cls), "print": functools.partial(_print, form["print"])}
    return hooks


def _verify(checks: list[Any], op: Any) -> tuple[Any, str] | None:
    """The place and text of what is wrong. A check says so by returning a message, or False after it emits an error."""
    errors = []

    def collect(diagnostic: Any) -> bool:
        if diagnostic.severity == ir.DiagnosticSeverity.ERROR:
            errors.append((diagnostic.location, diagnostic.message))
        return bool(diagnostic.severity == ir.DiagnosticSeverity.ERROR)

    with op.location, op.context.attach_diagnostic_handler(collect):
        for check in checks:
            verdict = check(op)
            if verdict is False or isinstance(verdict, str):
                return errors[0] if errors else (op.location, f"'{op.name}' op {verdict or 'is not valid'}")
    return None


def _fold(op: Any, constants: list[Any]) -> Any:
    with op.location:
        folded = op.fold(constants)
    if folded is None or folded is op:
        return None
    return [folded] if isinstance(folded, ir.Value | ir.Attribute) else folded


def _rewrite(pattern: Any, op: Any, rewriter: Any) -> Any:
    with rewriter.ip, op.location:
        return pattern(op, rewriter)


def _parse(cls: Any, context: Any, parser: Any) -> dict[str, Any]:
    with context:
        given = {
            name: value for name, value in cls._custom_form["parse"].__func__(cls, parser).items() if value is not None
        }
    fields = {field.name: field for field in cls._fields}
    if unknown := sorted(given.keys() - fields.keys()):
        raise TypeError(f"parse() of {cls.__name__} gave '{unknown[0]}', which is not a field")

    def convert(field: Field, value: Any) -> Any:
        return field.to_attribute(value, context) if field.role == "attribute" else value if field.size < 0 else [value]

    return {name: convert(fields[name], value) for name, value in given.items()}


def _print(write: Any, op: Any) -> list[Any]:
    with op.location:
        write(op, printer := Printer())
    return printer._items
