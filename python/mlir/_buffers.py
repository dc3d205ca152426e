"""Python's arrays and bytes, on their way into and out of the IR."""

from __future__ import annotations

import importlib

from . import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The types that `ml_dtypes` adds to NumPy, which the buffer protocol has no code for.
_ML_DTYPES = {
    "bf16": "bfloat16",
    **{
        f"f{name}": f"float{name[0]}_{name[1:].lower()}"
        for name in "4E2M1FN 6E2M3FN 6E3M2FN 8E3M4 8E4M3 8E4M3B11FNUZ 8E4M3FN 8E4M3FNUZ 8E5M2 8E5M2FNUZ 8E8M0FNU".split()
    },
    **{f"si{width}": f"int{width}" for width in (1, 2, 4)},
    **{f"ui{width}": f"uint{width}" for width in (1, 2, 4)},
    "complex<f16>": "complex32",
    "complex<bf16>": "bcomplex32",
}
# The buffer protocol's codes other than those of integers. `c` is an untyped byte.
_FORMAT_TYPES = {
    "e": "f16",
    "f": "f32",
    "d": "f64",
    "F": "complex<f32>",
    "D": "complex<f64>",
    "Zf": "complex<f32>",
    "Zd": "complex<f64>",
    "?": "i1",
    "c": "ui8",
}


def describe(array: Any) -> tuple[memoryview, str, tuple[int, ...]]:
    """The bytes of an array in row-major order, the text of its element type, and its shape."""
    element = None
    if dtype := getattr(array, "dtype", None):
        element = next((text for text, name in _ML_DTYPES.items() if name == dtype.name), None)
        array = array.astype(dtype.newbyteorder("="), copy=False) if not dtype.isnative else array
        array = array.view(f"u{dtype.itemsize}") if element else array
    view = memoryview(array)
    code = view.format.lstrip("@=<")
    if code in tuple("bhilqnBHILQN") or code.lstrip("0123456789") == "x":
        element = element or f"{'s' if code in 'bhilqn' else 'u'}i{8 * view.itemsize}"
    elif code in _FORMAT_TYPES:
        element = _FORMAT_TYPES[code]
    else:
        raise ValueError(f"unimplemented array format conversion from format: {view.format}")
    try:
        flat = view.cast("B")
    except TypeError, ValueError:
        # Only a contiguous view of a plain format can be cast.
        flat = memoryview(view.tobytes())
    return flat, element, view.shape or ()


def to_array(data: bytes, element: str, shape: list[int], dtype: Any, copy: bool | None) -> Any:
    """The NumPy array of a type that `ml_dtypes` has. It is read-only, unless `dtype` or `copy` calls for a copy."""
    name = _ML_DTYPES.get(element) or _ML_DTYPES.get(f"s{element}")
    if name is None:
        raise TypeError(f"NumPy has no type for elements of type '{element}'")
    numpy, ml_dtypes = map(importlib.import_module, ("numpy", "ml_dtypes"))
    flat = numpy.frombuffer(data, getattr(ml_dtypes, name))
    view = numpy.broadcast_to(flat.reshape(()), shape) if flat.size == 1 else flat.reshape(shape)
    return numpy.asarray(view, dtype) if copy is None else numpy.array(view, dtype, copy=copy)


def unpickle_module(bytecode: bytes, allows_unregistered: bool) -> Any:
    """The module in `bytecode`, in the current context or else in a new one."""
    context = ir.Context.current
    if context is None:
        context = ir.Context()
        context.allow_unregistered_dialects = allows_unregistered
    return ir.Module.parse(bytecode, context)
