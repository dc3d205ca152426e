"""Python values as the arguments and results of compiled functions."""

from __future__ import annotations

import ctypes
import operator
import struct

from .._mlir_libs._mlir import ir

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_free = ctypes.CDLL(None).free
_free.argtypes, _free.restype = (ctypes.c_void_p,), None
# What a descriptor has in place of a pointer to free, if it describes a global.
_NOT_ALLOCATED = 0xDEADBEEF
_DYNAMIC = ir.ShapedType.get_dynamic_size()
_DTYPES = {
    **{"i1": "bool", "index": "int64", "complex<f32>": "complex64", "complex<f64>": "complex128", "bf16": "bfloat16"},
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    **{f"{sign}i{width}": f"{sign.strip('s')}int{width}" for sign in ("", "s", "u") for width in (8, 16, 32, 64)},
}


class Signature:
    """The type of a public function, and what its caller must know about its buffers."""

    def __init__(self, function: Any) -> None:
        attributes = function.attributes
        self.type: Any = ir.FunctionType(attributes["function_type"].value)
        self.writable_tensors = {
            index
            for index, entries in enumerate(attributes["arg_attrs"] if "arg_attrs" in attributes else ())  # noqa: SIM401
            if "bufferization.writable" in entries and str(entries["bufferization.writable"]) == "true"
        }
        # The indices of the results that the caller must not free. Lowering determines them.
        self.unowned_results: set[int] = set()


def copy_if_overlapping(tensor: Any, written_arrays: list[Any]) -> Any:
    """Returns a copy of the array `tensor` if it may share memory with one of `written_arrays`, and else `tensor`."""
    import numpy as np

    arrays = (array for array in written_arrays if isinstance(array, np.ndarray))
    overlaps = isinstance(tensor, np.ndarray) and any(np.may_share_memory(tensor, array) for array in arrays)
    return tensor.copy() if overlaps else tensor


class _Allocation:
    """Memory that compiled code has allocated, and that goes with its last array."""

    def __init__(self, address: int) -> None:
        self._address, self._free = address, _free

    def __del__(self) -> None:
        self._free(self._address)


class Allocations(dict[int, object]):
    """What keeps the memory at each address alive, during one call."""

    def __missing__(self, address: int) -> object:
        return self.setdefault(address, _Allocation(address))


class Passing:
    """How the values of one type are passed. This class passes f32 and f64."""

    def __init__(self, type_: Any, ctype: Any) -> None:
        self.text, self.ctype = str(type_), ctype

    def pack(self, value: Any, allocations: Allocations) -> list[Any]:
        """A `ctypes` object for each argument that the value becomes."""
        return [self.ctype(value)]

    def unpack(self, result: Any, allocations: Allocations) -> Any:
        """The value for what a field of the type `ctype` gave."""
        return result


class _Integer(Passing):
    def __init__(self, type_: Any, width: int, is_signed: bool, is_unsigned: bool) -> None:
        super().__init__(type_, getattr(ctypes, f"c_uint{max(8, 1 << (width - 1).bit_length())}"))
        self._width, self._is_unsigned = width, is_unsigned
        self._range = range(0 if is_unsigned else -(1 << width - 1), 1 << width - is_signed)

    def pack(self, value: Any, allocations: Allocations) -> list[Any]:
        number = int(value) if type(value).__name__ == "bool" else operator.index(value)  # NumPy's has no index.
        if number not in self._range:
            raise OverflowError(f"{number} does not fit")
        return [self.ctype(number)]

    def unpack(self, result: Any, allocations: Allocations) -> Any:
        if self._width == 1:
            return bool(result)
        return result if self._is_unsigned else result - (result >> self._width - 1 << self._width)


class _Half(Passing):
    def pack(self, value: Any, allocations: Allocations) -> list[Any]:
        return [self.ctype.from_buffer_copy(struct.pack("e", ctypes.c_double(value).value))]

    def unpack(self, result: Any, allocations: Allocations) -> Any:
        return struct.unpack("e", struct.pack("H", result))[0]


class _Complex(Passing):
    def pack(self, value: Any, allocations: Allocations) -> list[Any]:
        if isinstance(value, str):
            raise TypeError("expected a number, but got str")
        number = complex(value)
        return [self.ctype(number.real, number.imag)]

    def unpack(self, result: Any, allocations: Allocations) -> Any:
        return complex(*result)


class _Array(Passing):
    """A tensor, which may have any strides, or a memref."""

    def __init__(self, type_: Any, is_writable: bool, is_owned: bool) -> None:
        from ..runtime import np_to_memref

        self._shape, self._is_tensor = tuple(type_.shape), isinstance(type_, ir.RankedTensorType)
        self._is_writable = is_writable or not self._is_tensor
        self._is_owned = is_owned
        super().__init__(type_, ctypes.c_int64 * (3 + 2 * len(self._shape)))
        self._numpy, self._view = np_to_memref.np, np_to_memref._view
        self._dtype = np_to_memref._dtype(_DTYPES[str(type_.element_type)])
        self._is_dense = not self._is_tensor and type_ == ir.MemRefType.get(
            type_.shape, type_.element_type, memory_space=type_.memory_space, loc=ir.Location.unknown(type_.context)
        )
        any_layout: Any = ([_DYNAMIC] * len(self._shape), _DYNAMIC)
        self._strides, self._offset = any_layout if self._is_tensor else type_.get_strides_and_offset()

    def _check(self, array: Any) -> None:
        if not isinstance(array, self._numpy.ndarray):
            raise TypeError(f"expected a NumPy array, but got {type(array).__name__}")
        if array.dtype != self._dtype:
            raise TypeError(f"expected the dtype {self._dtype}, but got {array.dtype}")
        sizes = zip(self._shape, array.shape, strict=True)
        if array.ndim != len(self._shape) or any(wanted not in (size, _DYNAMIC) for wanted, size in sizes):
            raise ValueError(f"the array has the shape {array.shape}")
        if self._is_writable and not array.flags.writeable:
            raise ValueError("the array is read-only, and the function may write to it")
        dims = zip(self._strides, array.strides, array.shape, strict=True)
        fits = all(
            found % array.itemsize == 0 and stated in (_DYNAMIC, found // array.itemsize)
            for stated, found, size in dims
            if size > 1
        )
        if array.size and not (array.flags.c_contiguous if self._is_dense else fits):
            raise ValueError(f"the array has the strides {array.strides}; numpy.ascontiguousarray makes a dense copy")

    def pack(self, value: Any, allocations: Allocations) -> list[Any]:
        self._check(value)
        address, offset = value.ctypes.data, 0 if self._offset == _DYNAMIC else self._offset
        allocations[address] = value
        strides = (stride // value.itemsize for stride in value.strides)
        return list(map(ctypes.c_int64, (address, address - offset * value.itemsize, offset, *value.shape, *strides)))

    def unpack(self, result: Any, allocations: Allocations) -> Any:
        (allocated, aligned, offset), rank = result[:3], len(self._shape)
        first = aligned + offset * self._dtype.itemsize
        is_foreign = allocated == _NOT_ALLOCATED or not (self._is_owned or allocated in allocations)
        owner = None if is_foreign else allocations[allocated]
        array = self._view(first, self._dtype, result[3 : 3 + rank], result[3 + rank :], owner)
        return array.copy() if is_foreign else array


def passing(type_: Any, *, is_writable: bool = False, is_owned: bool = True) -> Passing:
    """How values of `type_` are passed. A tensor argument may be writable, and the caller frees an owned result."""
    floats, text = {"f32": ctypes.c_float, "f64": ctypes.c_double}, str(type_)
    if text in floats:
        return Passing(type_, floats[text])
    if text == "f16":
        return _Half(type_, ctypes.c_uint16)
    if text == "index":
        return _Integer(type_, 64, False, False)
    if isinstance(type_, ir.IntegerType) and 0 < type_.width <= 64:
        return _Integer(type_, type_.width, type_.is_signed, type_.is_unsigned)
    if isinstance(type_, ir.ComplexType) and str(type_.element_type) in floats:
        return _Complex(type_, floats[str(type_.element_type)] * 2)
    if isinstance(type_, ir.RankedTensorType | ir.MemRefType) and str(type_.element_type) in _DTYPES:
        return _Array(type_, is_writable, is_owned)
    raise TypeError(f"a '{type_}' cannot be passed to or from Python")
