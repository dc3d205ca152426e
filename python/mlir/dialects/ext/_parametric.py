"""`Type` and `Attribute`."""

import inspect
import types
from typing import Any, ClassVar

from ... import ir
from ..._mlir_libs import _mlir
from .._parametric import Parametric, bind_definition
from ._fields import Describer, Field, read_fields
from ._printer import Printer


class _Parametric(Parametric):
    """What the types and attributes of a dialect have in common. Each annotation is a parameter.

    A definition may have `verify_invariants(self)`, `print(self, printer)`, and a class method `parse(cls, parser)`
    that returns the parameters by name. In the first two, `self` has the parameters and nothing else.
    """

    __slots__ = ()
    _sigil: ClassVar[str]
    _dialect: ClassVar[Any] = None
    _fields: ClassVar[list[Field]] = []
    _syntax: ClassVar[str | None]
    _hooks: ClassVar[dict[str, Any]]

    def __init_subclass__(
        cls, *, name: str | None = None, dialect: Any = None, assembly_format: str | None = None, **options: Any
    ) -> None:
        super().__init_subclass__(**options)
        cls._dialect, cls._fields = dialect or cls._dialect, read_fields(cls, cls._fields)
        if name is None:
            return
        if cls._dialect is None:
            raise TypeError(f"{cls.__name__} needs a dialect")
        for field in cls._fields:
            if field.role != "attribute":
                raise TypeError(f"field '{field.name}' of {cls.__name__}: a parameter cannot be a {field.role}")
        key = f"{cls._sigil}{cls._dialect.DIALECT_NAMESPACE}.{name}"
        accessors = {field.name: _create_accessor(field, index) for index, field in enumerate(cls._fields)}
        bind_definition(cls, key, accessors, [f"{field.name}=None" for field in cls._fields], "")
        cls._syntax = assembly_format
        cls._hooks = _hooks(cls)
        cls._dialect._add(cls, cls._dialect.types if cls._sigil == "!" else cls._dialect.attributes)

    @classmethod
    def get(cls, *arguments: Any, **keywords: Any) -> Any:
        """The instance that has these parameters, in the context of the first type or attribute or in `context=`."""
        return cls._create(*arguments, **keywords)

    @classmethod
    def _load(cls, context: Any) -> None:
        describer = Describer()
        fields = [describer.field(field, context) for field in cls._fields]
        for described in fields:
            described.size = 0 if described.default else described.size
        spec = types.SimpleNamespace(key=cls._key, fields=fields, syntax=cls._syntax, hooks=list(cls._hooks))
        _mlir.load_parametric(context, spec)


def _value(field: Field, stored: Any) -> Any:
    if isinstance(stored, ir.UnitAttr) and field.size == 0:
        return None
    is_type = isinstance(stored, ir.TypeAttr) and field.annotation is not ir.TypeAttr
    return stored.value if is_type else field.from_attribute(stored)


def _create_accessor(field: Field, index: int) -> property:
    return property(lambda self: _value(field, _mlir.get_parameter(self, index)))


def _hooks(cls: Any) -> dict[str, Any]:
    """The functions that native code calls. They get parameters, since an instance may not exist yet."""
    verify, write, read = (getattr(cls, name, None) for name in ("verify_invariants", "print", "parse"))

    def stand_in(parameters: list[Any]) -> Any:
        pairs = zip(cls._fields, parameters, strict=True)
        return types.SimpleNamespace(**{field.name: _value(field, stored) for field, stored in pairs})

    def call_verify(parameters: list[Any]) -> str | None:
        assert verify
        verdict = verify(stand_in(parameters))
        return (
            f"the parameters of '{cls._key}' are not valid"
            if verdict is False
            else verdict
            if isinstance(verdict, str)
            else None
        )

    def call_print(context: Any, parameters: list[Any]) -> list[Any]:
        assert write
        with context:
            write(stand_in(parameters), printer := Printer())
        return printer._items

    def call_parse(context: Any, parser: Any) -> Any:
        assert read
        with context:
            values = read(parser)
            return [
                _mlir.convert_parameter(context, cls._key, index, name, values.get(name))
                for index, name in enumerate(cls._parameter_names)
            ]

    if inspect.ismethod(read) != (write is not None):
        raise TypeError(f"{cls.__name__} must have both a class method parse and a method print, or neither")
    if write:
        base: Any = _BASES[cls._sigil]
        cls.parse = staticmethod(lambda asm, context=None: cls(base.parse(asm, context)))
    return ({"verify": call_verify} if verify else {}) | ({"print": call_print, "parse": call_parse} if write else {})


class Type(_Parametric, ir.Type):
    """The base of a dialect's types."""

    _sigil = "!"


class Attribute(_Parametric, ir.Attribute):
    """The base of a dialect's attributes."""

    _sigil = "#"


_BASES = {"!": ir.Type, "#": ir.Attribute}
