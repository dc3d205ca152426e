"""Memref descriptors for `ctypes`. No function here copies the elements of an array."""

import ctypes
import functools
from typing import Any

import numpy as np


class C128(ctypes.Structure):
    """A `complex<f64>`."""

    _fields_ = (("real", ctypes.c_double), ("imag", ctypes.c_double))


class C64(ctypes.Structure):
    """A `complex<f32>`."""

    _fields_ = (("real", ctypes.c_float), ("imag", ctypes.c_float))


class F16(ctypes.Structure):
    """The bits of an `f16`."""

    _fields_ = (("f16", ctypes.c_int16),)


class BF16(ctypes.Structure):
    """The bits of a `bf16`."""

    _fields_ = (("bf16", ctypes.c_int16),)


class F8E5M2(ctypes.Structure):
    """The bits of an `f8E5M2`."""

    _fields_ = (("f8E5M2", ctypes.c_int8),)


class UnrankedMemRefDescriptor(ctypes.Structure):
    """A rank, and the address of a descriptor of that rank."""

    _fields_ = (("rank", ctypes.c_longlong), ("descriptor", ctypes.c_void_p))


# The dtypes that `ctypes` lacks, by name.
_STRUCTS = {"complex128": C128, "complex64": C64, "float16": F16, "bfloat16": BF16, "float8_e5m2": F8E5M2}


def _dtype(name: str) -> np.dtype[Any]:
    if name not in np.sctypeDict:
        import ml_dtypes  # noqa: F401  (It teaches NumPy the name.)
    return np.dtype(name)


def as_ctype(dtp: Any) -> Any:
    """The `ctypes` type for a NumPy dtype."""
    return _STRUCTS.get(np.dtype(dtp).name) or np.ctypeslib.as_ctypes_type(dtp)


def to_numpy(array: Any) -> Any:
    """An array of one of the structs above, as one of the dtype that it stands for. Any other array stays."""
    names = [name for name, struct in _STRUCTS.items() if array.dtype.fields and array.dtype == np.dtype(struct)]
    return array.view(_dtype(names[0])) if names else array


@functools.cache
def make_nd_memref_descriptor(rank: int, dtype: Any) -> Any:
    """The class of the descriptors of a rank, whose elements have the `ctypes` type `dtype`."""
    fields = [("allocated", ctypes.c_longlong), ("aligned", ctypes.POINTER(dtype)), ("offset", ctypes.c_longlong)]
    fields += [(name, ctypes.c_longlong * rank) for name in ("shape", "strides") if rank]
    return type("MemRefDescriptor", (ctypes.Structure,), {"_fields_": fields})


def make_zero_d_memref_descriptor(dtype: Any) -> Any:
    """The class of the descriptors of rank 0."""
    return make_nd_memref_descriptor(0, dtype)


def get_ranked_memref_descriptor(nparray: Any) -> Any:
    """A descriptor of the array's own memory, which keeps the array alive."""
    if any(stride % nparray.itemsize for stride in nparray.strides):
        raise ValueError(f"the strides {nparray.strides} are not whole elements of {nparray.itemsize} bytes")
    element = as_ctype(nparray.dtype)
    descriptor = make_nd_memref_descriptor(nparray.ndim, element)()
    descriptor.allocated, descriptor.aligned = nparray.ctypes.data, nparray.ctypes.data_as(ctypes.POINTER(element))
    if nparray.ndim:
        descriptor.shape[:] = nparray.shape
        descriptor.strides[:] = [stride // nparray.itemsize for stride in nparray.strides]
    descriptor._array = nparray
    return descriptor


def get_unranked_memref_descriptor(nparray: Any) -> UnrankedMemRefDescriptor:
    """An unranked descriptor of the array's own memory, which keeps the array alive."""
    ranked = get_ranked_memref_descriptor(nparray)
    descriptor = UnrankedMemRefDescriptor(nparray.ndim, ctypes.addressof(ranked))
    descriptor._ranked = ranked
    return descriptor


def move_aligned_ptr_by_offset(aligned_ptr: Any, offset: int) -> Any:
    """The pointer `offset` elements after another."""
    address = ctypes.cast(aligned_ptr, ctypes.c_void_p).value or 0
    return ctypes.cast(address + offset * ctypes.sizeof(aligned_ptr._type_), type(aligned_ptr))


class _Memory:
    """Memory as NumPy can view it. `owner` lives as long as any view."""

    def __init__(self, interface: dict[str, Any], owner: object) -> None:
        self.__array_interface__, self.owner = interface, owner


def _view(address: int, dtype: np.dtype[Any], shape: Any, strides: Any, owner: object) -> Any:
    """The array at `address`, whose strides count elements."""
    if 0 in shape:
        return np.empty(shape, dtype)
    in_bytes = tuple(stride * dtype.itemsize for stride in strides)
    layout = {"shape": tuple(shape), "strides": in_bytes, "typestr": f"|V{dtype.itemsize}"}
    return np.asarray(_Memory({"version": 3, "data": (address, False), **layout}, owner)).view(dtype)


def ranked_memref_to_numpy(ranked_memref: Any) -> Any:
    """A view of the memory that the descriptor behind a pointer describes."""
    descriptor = ranked_memref[0]
    first = move_aligned_ptr_by_offset(descriptor.aligned, descriptor.offset)
    shape, strides = (getattr(descriptor, name, ()) for name in ("shape", "strides"))
    address = ctypes.cast(first, ctypes.c_void_p).value or 0
    return to_numpy(_view(address, np.dtype(first._type_), shape, strides, ranked_memref))


def unranked_memref_to_numpy(unranked_memref: Any, np_dtype: Any) -> Any:
    """A view of the memory that the unranked descriptor behind a pointer describes."""
    ranked = make_nd_memref_descriptor(unranked_memref[0].rank, as_ctype(np_dtype))
    return ranked_memref_to_numpy(ctypes.cast(unranked_memref[0].descriptor, ctypes.POINTER(ranked)))
