# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `dlti`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['DataLayoutEntryAttr', 'DataLayoutSpecAttr', 'MapAttr', 'TargetDeviceSpecAttr', 'TargetSystemSpecAttr', 'FunctionPointerAlignmentAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class DataLayoutEntryAttr(_ir.Attribute):
    """A key, which is a string or a type, with its value: `#dlti.dl_entry<\"cores\", 8>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def key(self) -> _Any:
        """a string or a type"""
    @property
    def value(self) -> _Any:
        """any attribute"""
    @classmethod
    def get(cls, key: object, value: object, *, context: _ir.Context | None = None) -> _Self: ...
class DataLayoutSpecAttr(_ir.Attribute):
    """The data layout of a module: `#dlti.dl_spec<index = 32, \"dlti.endianness\" = \"little\">`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def entries(self) -> list[_Any]:
        """an array of '#dlti.dl_entry' attributes"""
    @classmethod
    def get(cls, entries: _Iterable[object] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class MapAttr(_ir.Attribute):
    """Any information by key: `#dlti.map<\"cache\" = #dlti.map<\"levels\" = 3>>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def entries(self) -> list[_Any]:
        """an array of '#dlti.dl_entry' attributes"""
    @classmethod
    def get(cls, entries: _Iterable[object] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class TargetDeviceSpecAttr(_ir.Attribute):
    """The properties of one device: `#dlti.target_device_spec<\"vector_width\" = 256>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def entries(self) -> list[_Any]:
        """an array of '#dlti.dl_entry' attributes"""
    @classmethod
    def get(cls, entries: _Iterable[object] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class TargetSystemSpecAttr(_ir.Attribute):
    """The devices of a system, by id: `#dlti.target_system_spec<\"CPU\" = #dlti.target_device_spec<\"cores\" = 8>>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def entries(self) -> list[_Any]:
        """an array of '#dlti.dl_entry' attributes"""
    @classmethod
    def get(cls, entries: _Iterable[object] | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
class FunctionPointerAlignmentAttr(_ir.Attribute):
    """The alignment of function pointers in bits, and whether it is also a multiple of each function's alignment."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def alignment(self) -> int:
        """an i64 integer"""
    @property
    def function_dependent(self) -> bool:
        """a boolean"""
    @classmethod
    def get(cls, alignment: int | _ir.Attribute, function_dependent: bool | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
