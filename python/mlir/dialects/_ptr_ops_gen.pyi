# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `ptr`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['ConstantOp', 'constant', 'FromPtrOp', 'from_ptr', 'GetMetadataOp', 'get_metadata', 'PtrAddOp', 'ptr_add', 'PtrDiffOp', 'ptr_diff', 'ToPtrOp', 'to_ptr', 'TypeOffsetOp', 'type_offset', 'LoadOp', 'load', 'StoreOp', 'store', 'GatherOp', 'gather', 'ScatterOp', 'scatter', 'MaskedLoadOp', 'masked_load', 'MaskedStoreOp', 'masked_store', 'PtrType', 'PtrMetadataType', 'GenericSpaceAttr', 'NullAttr', 'AddressAttr', 'SpecAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ConstantOp(_ir.OpView):
    """A constant pointer: `%p = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    value: _Any
def constant(value: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A constant pointer: `%p = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>`."""
class FromPtrOp(_ir.OpView):
    """The memref that starts at `ptr`, with the sizes and strides in `metadata`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, ptr: _ir._Operand, *, metadata: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def metadata(self) -> _ir.Value | None: ...
def from_ptr(result: _ir.Type, ptr: _ir._Operand, *, metadata: _ir._Operand | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The memref that starts at `ptr`, with the sizes and strides in `metadata`."""
class GetMetadataOp(_ir.OpView):
    """All of a memref except its pointer, for `ptr.from_ptr`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
def get_metadata(ptr: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """All of a memref except its pointer, for `ptr.from_ptr`."""
class PtrAddOp(_ir.OpView):
    """Adds `offset` bytes to `base`. If only one of them is a vector or tensor, the other is broadcast."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, base: _ir._Operand, offset: _ir._Operand, flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def offset(self) -> _ir.Value: ...
    flags: _Any
def ptr_add(base: _ir._Operand, offset: _ir._Operand, flags: object, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Adds `offset` bytes to `base`. If only one of them is a vector or tensor, the other is broadcast."""
class PtrDiffOp(_ir.OpView):
    """The distance in bytes from `rhs` to `lhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    flags: _Any
def ptr_diff(result: _ir.Type, lhs: _ir._Operand, rhs: _ir._Operand, *, flags: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The distance in bytes from `rhs` to `lhs`."""
class ToPtrOp(_ir.OpView):
    """The pointer of a memref."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
def to_ptr(result: _ir.Type, ptr: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The pointer of a memref."""
class TypeOffsetOp(_ir.OpView):
    """The distance in bytes between consecutive values of `elementType`: `%n = ptr.type_offset f32 : index`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, elementType: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    elementType: _Any
def type_offset(result: _ir.Type, element_type: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The distance in bytes between consecutive values of `elementType`: `%n = ptr.type_offset f32 : index`."""
class LoadOp(_ir.OpView):
    """Loads a value: `%x = ptr.load %p alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir.Type, ptr: _ir._Operand, volatile_: object, nontemporal: object, invariant: object, invariantGroup: object, ordering: object, *, alignment: object = None, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.OpResult: ...
    alignment: _Any
    volatile_: _Any
    nontemporal: _Any
    invariant: _Any
    invariantGroup: _Any
    ordering: _Any
    syncscope: _Any
def load(value: _ir.Type, ptr: _ir._Operand, volatile_: object, nontemporal: object, invariant: object, invariant_group: object, ordering: object, *, alignment: object = None, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads a value: `%x = ptr.load %p alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32`."""
class StoreOp(_ir.OpView):
    """Stores a value: `ptr.store %x, %p : f32, !ptr.ptr<#ptr.generic_space>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, ptr: _ir._Operand, volatile_: object, nontemporal: object, invariantGroup: object, ordering: object, *, alignment: object = None, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    alignment: _Any
    volatile_: _Any
    nontemporal: _Any
    invariantGroup: _Any
    ordering: _Any
    syncscope: _Any
def store(value: _ir._Operand, ptr: _ir._Operand, volatile_: object, nontemporal: object, invariant_group: object, ordering: object, *, alignment: object = None, syncscope: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> StoreOp:
    """Stores a value: `ptr.store %x, %p : f32, !ptr.ptr<#ptr.generic_space>`."""
class GatherOp(_ir.OpView):
    """Loads through each pointer whose `mask` element is set. The other elements come from `passthrough`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptrs: _ir._Operand, mask: _ir._Operand, passthrough: _ir._Operand, *, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthrough(self) -> _ir.Value: ...
    alignment: _Any
def gather(ptrs: _ir._Operand, mask: _ir._Operand, passthrough: _ir._Operand, *, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads through each pointer whose `mask` element is set. The other elements come from `passthrough`."""
class ScatterOp(_ir.OpView):
    """Stores each element of `value` whose `mask` element is set through its own pointer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, ptrs: _ir._Operand, mask: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptrs(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _Any
def scatter(value: _ir._Operand, ptrs: _ir._Operand, mask: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ScatterOp:
    """Stores each element of `value` whose `mask` element is set through its own pointer."""
class MaskedLoadOp(_ir.OpView):
    """Loads the consecutive elements whose `mask` element is set. The others come from `passthrough`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, ptr: _ir._Operand, mask: _ir._Operand, passthrough: _ir._Operand, *, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthrough(self) -> _ir.Value: ...
    alignment: _Any
def masked_load(ptr: _ir._Operand, mask: _ir._Operand, passthrough: _ir._Operand, *, alignment: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads the consecutive elements whose `mask` element is set. The others come from `passthrough`."""
class MaskedStoreOp(_ir.OpView):
    """Stores the elements of `value` whose `mask` element is set at consecutive addresses."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def ptr(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    alignment: _Any
def masked_store(value: _ir._Operand, ptr: _ir._Operand, mask: _ir._Operand, *, alignment: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> MaskedStoreOp:
    """Stores the elements of `value` whose `mask` element is set at consecutive addresses."""
class PtrType(_ir.Type):
    """An address in a memory space: `!ptr.ptr<#ptr.generic_space>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def memory_space(self) -> _Any:
        """a memory space, such as #ptr.generic_space"""
    @classmethod
    def get(cls, memory_space: object, *, context: _ir.Context | None = None) -> _Self: ...
class PtrMetadataType(_ir.Type):
    """All of a memref except its pointer: `!ptr.ptr_metadata<memref<?xf32, #ptr.generic_space>>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @property
    def memref_type(self) -> _ir.Type:
        """a memref type"""
    @classmethod
    def get(cls, memref_type: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class GenericSpaceAttr(_ir.Attribute):
    """The memory space that allows every access."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class NullAttr(_ir.Attribute):
    """The null pointer: `#ptr.null : !ptr.ptr<#ptr.generic_space>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def pointer_type(self) -> _ir.Type:
        """a '!ptr.ptr' type"""
    @classmethod
    def get(cls, pointer_type: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class AddressAttr(_ir.Attribute):
    """A constant address: `#ptr.address<4096> : !ptr.ptr<#ptr.generic_space>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def pointer_type(self) -> _ir.Type:
        """a '!ptr.ptr' type"""
    @property
    def value(self) -> _Any:
        """an integer"""
    @classmethod
    def get(cls, pointer_type: _ir.Type | _ir.Attribute, value: object, *, context: _ir.Context | None = None) -> _Self: ...
class SpecAttr(_ir.Attribute):
    """The data layout of a pointer, in bits: `#ptr.spec<size = 32, abi = 32, preferred = 64, index = 32>`.

    `index` is the width of address computations, and defaults to `size`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def size(self) -> int:
        """an i64 integer"""
    @property
    def abi(self) -> int:
        """an i64 integer"""
    @property
    def preferred(self) -> int:
        """an i64 integer"""
    @property
    def index(self) -> int | None:
        """an i64 integer; optional"""
    @classmethod
    def get(cls, size: int | _ir.Attribute, abi: int | _ir.Attribute, preferred: int | _ir.Attribute, index: int | _ir.Attribute | None = None, *, context: _ir.Context | None = None) -> _Self: ...
