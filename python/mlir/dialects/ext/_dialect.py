"""`Dialect`, and loading its definitions into a context."""

from typing import Any, ClassVar

from ... import ir
from ..._mlir_libs import _mlir
from ._operation import Operation as _Operation
from ._parametric import Attribute as _Attribute
from ._parametric import Type as _Type


class Dialect(ir.Dialect):
    """The base of dialects. A subclass has `Operation`, `Type` and `Attribute` to derive its definitions from.

    It may have a static `materialize_constant(attribute, type)`, which makes the op for what a `fold` gave.
    Otherwise that is an `arith.constant`.
    """

    DIALECT_NAMESPACE: ClassVar[str]
    Operation: ClassVar[Any]
    Type: ClassVar[Any]
    Attribute: ClassVar[Any]
    operations: ClassVar[list[Any]]
    types: ClassVar[list[Any]]
    attributes: ClassVar[list[Any]]
    materialize_constant: ClassVar[Any]
    _parametrics: ClassVar[list[Any]]
    _hooks: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, *, name: str, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not name.isidentifier():
            raise ValueError(f"the name of a dialect is an identifier without dots, but got '{name}'")
        cls.DIALECT_NAMESPACE = name
        cls.operations, cls.types, cls.attributes, cls._parametrics = [], [], [], []
        for base in (_Operation, _Type, _Attribute):
            setattr(cls, base.__name__, type(base.__name__, (base,), {"_dialect": cls, "__module__": cls.__module__}))
        cls._hooks = {"materialize_constant": cls._materialize} if hasattr(cls, "materialize_constant") else {}

    @classmethod
    def _materialize(cls, value: Any, ty: Any, point: Any, location: Any) -> Any:
        with point, location:
            return cls.materialize_constant(value, ty)

    @classmethod
    def _add(cls, definition: Any, members: list[Any]) -> None:
        if any(known._key == definition._key for known in members):
            raise ValueError(f"'{definition._key}' is already defined")
        members.append(definition)
        if members is not cls.operations:
            cls._parametrics.append(definition)

    @classmethod
    def load(cls, context: Any = None) -> None:
        """Loads the definitions that `context`, or else the current one, does not have yet."""
        location = ir.Location.unknown(context)
        context, name = location.context, cls.DIALECT_NAMESPACE
        loaded = vars(context).setdefault("_definitions", {})
        if loaded.get(name) is not cls:
            _mlir.load_dialect(context, name, bool(cls._hooks))
            loaded[name] = cls
        with location:
            for definition in (*cls._parametrics, *cls.operations):
                if definition._key not in loaded:
                    definition._load(context)
                    loaded[definition._key] = definition
                    _mlir.outdate_lookups()
