"""How builders turn plain Python values into attributes, by the kind of attribute that is wanted."""

from __future__ import annotations

from . import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    _Builder = Callable[[Any, Any], Any]


def create_integer_builder(type_text: str) -> _Builder:
    """The builder of integer attributes of the type `type_text`."""
    return lambda x, context: ir.IntegerAttr.get(ir.Type.parse(type_text, context), x)


def _holding(class_name: str, method: str = "get") -> _Builder:
    return lambda x, context: getattr(getattr(ir, class_name), method)(x, context=context)


def array_of(kind: str) -> _Builder:
    """The builder of arrays whose items are attributes of `kind`, or values that its builder takes."""

    def build(x: Any, context: Any) -> Any:
        item = BUILDERS[kind]
        return ir.ArrayAttr.get(
            [each if isinstance(each, ir.Attribute) else item(each, context) for each in x], context
        )

    return build


def _elements(kind: str, type_text: str) -> _Builder:
    def build(x: Any, context: Any) -> Any:
        values = [BUILDERS[kind](each, context) for each in x]
        if not values:
            return ir.Attribute.parse(f"dense<> : tensor<0x{type_text}>", context)
        return ir.DenseElementsAttr.get(values)

    return build


def _symbol_ref(x: Any, context: Any) -> Any:
    return ir.SymbolRefAttr.get(x, context) if isinstance(x, list) else ir.FlatSymbolRefAttr.get(x, context)


BUILDERS: dict[str, _Builder] = {
    "AffineMapAttr": lambda x, context: ir.AffineMapAttr.get(x),
    "IntegerSetAttr": lambda x, context: ir.IntegerSetAttr.get(x),
    "ArrayAttr": _holding("ArrayAttr"),
    "BoolAttr": _holding("BoolAttr"),
    "DictionaryAttr": _holding("DictAttr"),
    "F32Attr": _holding("FloatAttr", "get_f32"),
    "F64Attr": _holding("FloatAttr", "get_f64"),
    "FlatSymbolRefAttr": _holding("FlatSymbolRefAttr"),
    "IndexAttr": create_integer_builder("index"),
    "MemRefTypeAttr": _holding("TypeAttr"),
    "StrAttr": _holding("StringAttr"),
    "SymbolNameAttr": _holding("StringAttr"),
    "SymbolRefAttr": _symbol_ref,
    "TypeAttr": _holding("TypeAttr"),
    "U64Attr": create_integer_builder("i64"),
    "UnitAttr": lambda x, context: ir.UnitAttr.get(context) if x else None,
    "IteratorTypeArrayAttr": array_of("IteratorTypeEnum"),
    "Vector_IteratorTypeArrayAttr": array_of("Vector_IteratorTypeEnum"),
    "DictArrayAttr": array_of("DictionaryAttr"),
    "I64SmallVectorArrayAttr": array_of("I64Attr"),
    "IndexListArrayAttr": array_of("I64ArrayAttr"),
    **{
        f"{sign}I{bits}Attr": create_integer_builder(f"{sign.lower()}i{bits}")
        for sign in ("", "S", "U")
        for bits in (1, 8, 16, 32, 64)
    },
    **{
        f"{kind}ArrayAttr": array_of(f"{kind}Attr")
        for kind in ("AffineMap", "Bool", "F32", "F64", "FlatSymbolRef", "I32", "I64", "Str", "SymbolRef", "Type")
    },
    **{f"Dense{kind}ArrayAttr": _holding(f"Dense{kind}ArrayAttr") for kind in "Bool F32 F64 I8 I16 I32 I64".split()},
    **{f"{kind}ElementsAttr": _elements(f"{kind}Attr", kind.lower()) for kind in ("F64", "I32", "I64", "Index")},
}

_IRREGULAR_ELEMENT_KINDS = {"DictArrayAttr": "DictionaryAttr", "VariadicityListAttr": "VariadicityAttr"}


def get_element_kind(kind: str) -> str | None:
    """The kind of the elements, if `kind` is a kind of array: `XAttr` for `XArrayAttr`."""
    if kind in _IRREGULAR_ELEMENT_KINDS:
        return _IRREGULAR_ELEMENT_KINDS[kind]
    return kind.removesuffix("ArrayAttr") + "Attr" if kind.endswith("ArrayAttr") else None


def build_unregistered_kind(kind: str, python_type: str, value: Any, context: Any) -> Any:
    """`value` as an attribute of a `kind` that has no builder, or None. `python_type` is what the kind's form holds."""
    if element_kind := get_element_kind(kind):
        if not isinstance(value, list | tuple):
            return None
        if element_kind in BUILDERS:
            return array_of(element_kind)(value, context)
        return ir.ArrayAttr.get([ir.TypeAttr.get(x) if isinstance(x, ir.Type) else x for x in value], context)
    if python_type == "bool":
        return ir.BoolAttr.get(value, context)
    if python_type == "str":
        return ir.StringAttr.get(value, context)
    return None


_IRREGULAR_FUNCTION_NAMES = {
    "DictionaryAttr": "_dictAttr",
    "MemRefTypeAttr": "_memref_type_attr",
    "StrAttr": "_stringAttr",
}


def _get_function_name(kind: str) -> str:
    prefix_length = 2 if kind.startswith(("SI", "UI")) else 1
    return _IRREGULAR_FUNCTION_NAMES.get(kind) or f"_{kind[:prefix_length].lower()}{kind[prefix_length:]}"


# The default builders, under the names that they have in `mlir.ir`.
BUILDER_FUNCTIONS = {_get_function_name(kind): builder for kind, builder in BUILDERS.items()}
