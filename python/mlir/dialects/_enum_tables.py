"""The enums and attribute builders that upstream's modules have, although no built-in op uses them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The kinds of attribute that hold the value of an enum as a plain integer, by dialect and integer type.
INTEGER_KINDS = {
    "arith": {"i32": "Arith_IntegerOverflowFlags FastMathFlags"},
    "index": {"i32": "IndexCmpPredicate"},
    "irdl": {"i32": "Variadicity"},
    "linalg": {
        "i32": "BinaryFn ElementwiseArityGroup ElementwiseCaseLimits ElementwiseKind IteratorType TernaryFn TypeFn UnaryFn"
    },
    "llvm": {
        "i32": "FastmathFlags",
        "i64": "CConvEnum FramePointerKindEnum LinkageEnum TailCallKindEnum UWTableKindEnum",
    },
    "vector": {"i32": "CombiningKind PrintPunctuation Vector_IteratorType"},
}

# The description and the cases of each enum, by dialect and name. A case is `Name=value`.
_ENUMS = {
    "linalg": {
        "ElementwiseArityGroup": ("How many inputs an `ElementwiseKind` takes.", "Unary=1 Binary=2 Ternary=3"),
        "ElementwiseCaseLimits": (
            "Where the kinds of each arity end in `ElementwiseKind`.",
            "LastUnary=13 LastBinary=23 LastTernary=24",
        ),
    },
}


def list_extra_enums(dialect: str) -> Iterator[tuple[str, str, str | None, list[tuple[str, str, int]]]]:
    """The name, description, flag separator and cases of each enum. A case is its name, keyword and value."""
    for name, (doc, text) in _ENUMS.get(dialect, {}).items():
        fields = [case.split("=") for case in text.split()]
        yield name, doc, None, [(case, case, int(value)) for case, value in fields]
