# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `ml_program`."""

from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['func', 'ReturnOp', 'return_', 'SubgraphOp', 'subgraph', 'OutputOp', 'output', 'GlobalOp', 'global_', 'GlobalLoadOp', 'global_load', 'GlobalLoadConstOp', 'global_load_const', 'GlobalLoadGraphOp', 'global_load_graph', 'GlobalStoreOp', 'global_store', 'GlobalStoreGraphOp', 'global_store_graph', 'TokenOp', 'token', 'TokenType', 'ExternAttr']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class FuncOp(_ir.OpView):
    """A function whose ops run in order."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, function_type: object, *, arg_attrs: object = None, res_attrs: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    function_type: _Any
    arg_attrs: _Any
    res_attrs: _Any
    sym_visibility: _Any
    @property
    def body(self) -> _ir.Region: ...
def func(sym_name: object, function_type: object, *, arg_attrs: object = None, res_attrs: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> FuncOp:
    """A function whose ops run in order."""
class ReturnOp(_ir.OpView):
    """Returns its operands from an `ml_program.func`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def return_(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> ReturnOp:
    """Returns its operands from an `ml_program.func`."""
class SubgraphOp(_ir.OpView):
    """A function whose body is a graph region, so that only values and tokens order its ops."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, function_type: object, *, arg_attrs: object = None, res_attrs: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    function_type: _Any
    arg_attrs: _Any
    res_attrs: _Any
    sym_visibility: _Any
    @property
    def body(self) -> _ir.Region: ...
def subgraph(sym_name: object, function_type: object, *, arg_attrs: object = None, res_attrs: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> SubgraphOp:
    """A function whose body is a graph region, so that only values and tokens order its ops."""
class OutputOp(_ir.OpView):
    """Returns its operands from an `ml_program.subgraph`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
def output(operands_: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> OutputOp:
    """Returns its operands from an `ml_program.subgraph`."""
class GlobalOp(_ir.OpView):
    """A global variable, or a constant unless it is `mutable`.

    ```mlir
    ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
    ```"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, sym_name: object, type_: object, *, is_mutable: object = None, value: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    sym_name: _Any
    type_: _Any
    is_mutable: bool
    value: _Any
    sym_visibility: _Any
def global_(sym_name: object, type_: object, *, is_mutable: object = None, value: object = None, sym_visibility: object = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalOp:
    """A global variable, or a constant unless it is `mutable`.

    ```mlir
    ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
    ```"""
class GlobalLoadOp(_ir.OpView):
    """Loads the value of a global: `%x = ml_program.global_load @seed : tensor<i64>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, global_: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    global_: _Any
def global_load(result: _ir.Type, global_: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads the value of a global: `%x = ml_program.global_load @seed : tensor<i64>`."""
class GlobalLoadConstOp(_ir.OpView):
    """Loads the value of a global that is not mutable."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, global_: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    global_: _Any
def global_load_const(result: _ir.Type, global_: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Loads the value of a global that is not mutable."""
class GlobalLoadGraphOp(_ir.OpView):
    """Loads the value of a global in a graph region, after the ops that produce `consumeTokens`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, produceToken: _ir.Type, global_: object, consumeTokens: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def consumeTokens(self) -> _ir.OpOperandList: ...
    @property
    def produceToken(self) -> _ir.OpResult: ...
    global_: _Any
def global_load_graph(result: _ir.Type, produce_token: _ir.Type, global_: object, consume_tokens: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """Loads the value of a global in a graph region, after the ops that produce `consumeTokens`."""
class GlobalStoreOp(_ir.OpView):
    """Stores `value` in a mutable global: `ml_program.global_store @seed = %x : tensor<i64>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, global_: object, value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    global_: _Any
def global_store(global_: object, value: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> GlobalStoreOp:
    """Stores `value` in a mutable global: `ml_program.global_store @seed = %x : tensor<i64>`."""
class GlobalStoreGraphOp(_ir.OpView):
    """Stores `value` in a mutable global in a graph region, after the ops that produce `consumeTokens`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, produceToken: _ir.Type, global_: object, value: _ir._Operand, consumeTokens: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def consumeTokens(self) -> _ir.OpOperandList: ...
    @property
    def produceToken(self) -> _ir.OpResult: ...
    global_: _Any
def global_store_graph(produce_token: _ir.Type, global_: object, value: _ir._Operand, consume_tokens: _ir._Operands, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Stores `value` in a mutable global in a graph region, after the ops that produce `consumeTokens`."""
class TokenOp(_ir.OpView):
    """A token that nothing precedes."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, token: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def token(self) -> _ir.OpResult: ...
def token(token: _ir.Type, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A token that nothing precedes."""
class TokenType(_ir.Type):
    """Orders the ops of a graph region that have side effects."""
    static_typeid: _ClassVar[_ir.TypeID]
    type_name: _ClassVar[str]
    def __init__(self, source: _ir.Type) -> None: ...
    @classmethod
    def get(cls, *, context: _ir.Context | None = None) -> _Self: ...
class ExternAttr(_ir.Attribute):
    """The value of a global that is supplied from outside the program: `#ml_program.extern : tensor<4xf32>`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def value_type(self) -> _ir.Type:
        """a type"""
    @classmethod
    def get(cls, value_type: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
