"""Filling a module with what the definitions of a built-in dialect give."""

from __future__ import annotations

from .. import ir
from .._mlir_libs import _mlir
from ._reexports import reexport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def define_ops(dialect: str, module: dict[str, Any]) -> None:
    """Adds `_Dialect`, and the class and builder function of each op, and the class of each type and attribute."""
    members = {"DIALECT_NAMESPACE": dialect, "__module__": module["__name__"]}
    module["_Dialect"] = owner = _mlir.register_dialect(type("_Dialect", (ir.Dialect,), members))
    classes = _mlir.registered("operations")
    for op_class, builder in _mlir.op_definitions(dialect, module["__name__"]):
        module[op_class.__name__], module[builder.__name__] = op_class, builder
        setattr(owner, op_class.__name__, op_class)
        classes.setdefault(op_class.OPERATION_NAME, op_class)
    for definition in _mlir.describe_parametrics(dialect):
        if definition["class_name"]:
            from ._parametric import create_builtin_class

            module[definition["class_name"]] = create_builtin_class(definition, module["__name__"])
    _mlir.outdate_lookups()
    module["__all__"] = [name for name in module if not name.startswith("_") and name != "define_ops"]
    reexport(module, ())


def _enum_class(name: str, separator: str | None, cases: list[tuple[str, str, int]], module: str) -> Any:
    import enum

    keywords = {value: keyword for _, keyword, value in reversed(cases)}

    def text(member: Any) -> str:
        if separator is None or member.value.bit_count() < 2:
            return keywords[member.value]
        return separator.strip().join(
            keywords[bit] for bit in sorted(keywords) if bit.bit_count() == 1 and bit & member.value
        )

    base: Any = enum.IntEnum if separator is None else enum.IntFlag
    made = base(name, [(case, value) for case, _, value in cases], module=module)
    made.__str__ = text
    return made


def define_enums(dialects: list[str], module: dict[str, Any]) -> None:
    """Adds the enums of `dialects` and their attribute builders, and registers those."""
    from .._attribute_builders import BUILDERS, create_integer_builder
    from ._enum_tables import INTEGER_KINDS, list_extra_enums

    classes = _mlir.registered("enums")
    names = {}
    for dialect in dialects:
        definitions = _mlir.enum_definitions(dialect)
        enums = [(name, doc, separator, cases) for name, doc, _, separator, cases, _ in definitions]
        for name, doc, separator, cases in [*enums, *list_extra_enums(dialect)]:
            if (dialect, name) not in classes:
                enum_class = _enum_class(name, separator, cases, module["__name__"])
                enum_class.__doc__ = doc
                classes.setdefault((dialect, name), enum_class)
            names[name] = classes[dialect, name]
        for name, _, kind, *_ in definitions:
            classes.setdefault((dialect, kind), classes[dialect, name])
        builders = {kind: builder for _, _, kind, _, _, builder in definitions}
        for type_text, kinds in INTEGER_KINDS.get(dialect, {}).items():
            builders = dict.fromkeys(kinds.split(), create_integer_builder(type_text)) | builders
        for kind, builder in builders.items():
            BUILDERS.setdefault(kind, builder)
            module[f"_{kind.lower()}"] = builder
    module.update(names, __all__=list(names))
    reexport(module, ["register_attribute_builder"])
