# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `complex`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal
from typing import Self as _Self

from .. import ir as _ir

__all__ = ['ConstantOp', 'constant', 'CreateOp', 'create_', 'ReOp', 're', 'ImOp', 'im', 'BitcastOp', 'bitcast', 'AbsOp', 'abs', 'AngleOp', 'angle', 'AddOp', 'add', 'SubOp', 'sub', 'MulOp', 'mul', 'DivOp', 'div', 'Atan2Op', 'atan2', 'PowOp', 'pow', 'PowiOp', 'powi', 'EqualOp', 'eq', 'NotEqualOp', 'neq', 'ConjOp', 'conj', 'NegOp', 'neg', 'CosOp', 'cos', 'ExpOp', 'exp', 'Expm1Op', 'expm1', 'LogOp', 'log', 'Log1pOp', 'log1p', 'RsqrtOp', 'rsqrt', 'SignOp', 'sign', 'SinOp', 'sin', 'SqrtOp', 'sqrt', 'TanOp', 'tan', 'TanhOp', 'tanh']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class ConstantOp(_ir.OpView):
    """A complex constant: `%i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.OpResult: ...
    value: _Any
def constant(complex: _ir.Type, value: object, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A complex constant: `%i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>`."""
class CreateOp(_ir.OpView):
    """Creates a complex number from its `real` and `imaginary` parts."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir.Type, real: _ir._Operand, imaginary: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def real(self) -> _ir.Value: ...
    @property
    def imaginary(self) -> _ir.Value: ...
    @property
    def complex(self) -> _ir.OpResult: ...
def create_(complex: _ir.Type, real: _ir._Operand, imaginary: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Creates a complex number from its `real` and `imaginary` parts."""
class ReOp(_ir.OpView):
    """The real part."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    @property
    def real(self) -> _ir.OpResult: ...
    fastmath: _Any
def re(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The real part."""
class ImOp(_ir.OpView):
    """The imaginary part."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    @property
    def imaginary(self) -> _ir.OpResult: ...
    fastmath: _Any
def im(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The imaginary part."""
class BitcastOp(_ir.OpView):
    """Reinterprets the bits of a complex number as an integer or float of the same bit width, or the reverse."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, result: _ir.Type, operand: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
def bitcast(result: _ir.Type, operand: _ir._Operand, *, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Reinterprets the bits of a complex number as an integer or float of the same bit width, or the reverse."""
class AbsOp(_ir.OpView):
    """The absolute value of a complex number."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def abs(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The absolute value of a complex number."""
class AngleOp(_ir.OpView):
    """The argument (phase angle) of a complex number, in radians."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def angle(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The argument (phase angle) of a complex number, in radians."""
class AddOp(_ir.OpView):
    """The sum of two complex numbers."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def add(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sum of two complex numbers."""
class SubOp(_ir.OpView):
    """The difference of two complex numbers."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def sub(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The difference of two complex numbers."""
class MulOp(_ir.OpView):
    """The product of two complex numbers."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def mul(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The product of two complex numbers."""
class DivOp(_ir.OpView):
    """The quotient of two complex numbers."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def div(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The quotient of two complex numbers."""
class Atan2Op(_ir.OpView):
    """The inverse tangent of `lhs / rhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def atan2(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse tangent of `lhs / rhs`."""
class PowOp(_ir.OpView):
    """Raises `lhs` to the complex power `rhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def pow(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Raises `lhs` to the complex power `rhs`."""
class PowiOp(_ir.OpView):
    """Raises `lhs` to the signed integer power `rhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def powi(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Raises `lhs` to the signed integer power `rhs`."""
class EqualOp(_ir.OpView):
    """Whether both parts are equal."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def eq(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether both parts are equal."""
class NotEqualOp(_ir.OpView):
    """Whether either part differs."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def neq(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether either part differs."""
class ConjOp(_ir.OpView):
    """The conjugate."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def conj(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The conjugate."""
class NegOp(_ir.OpView):
    """The negation of a complex number."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def neg(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The negation of a complex number."""
class CosOp(_ir.OpView):
    """The cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def cos(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The cosine."""
class ExpOp(_ir.OpView):
    """e to the power of the operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def exp(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """e to the power of the operand."""
class Expm1Op(_ir.OpView):
    """`exp(z) - 1`"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def expm1(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`exp(z) - 1`"""
class LogOp(_ir.OpView):
    """The natural logarithm."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def log(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The natural logarithm."""
class Log1pOp(_ir.OpView):
    """`log(1 + z)`"""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def log1p(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`log(1 + z)`"""
class RsqrtOp(_ir.OpView):
    """The reciprocal of the square root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def rsqrt(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The reciprocal of the square root."""
class SignOp(_ir.OpView):
    """The sign of a complex number: `z / abs(z)`, or zero for zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def sign(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sign of a complex number: `z / abs(z)`, or zero for zero."""
class SinOp(_ir.OpView):
    """The sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def sin(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sine."""
class SqrtOp(_ir.OpView):
    """The square root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def sqrt(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The square root."""
class TanOp(_ir.OpView):
    """The tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def tan(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The tangent."""
class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _Any
def tanh(complex: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic tangent."""
class NumberAttr(_ir.Attribute):
    """A complex number: `#complex.number<:f32 1.0, 2.0>`. `real` and `imag` have the element type of `type`."""
    static_typeid: _ClassVar[_ir.TypeID]
    attr_name: _ClassVar[str]
    def __init__(self, source: _ir.Attribute) -> None: ...
    @property
    def real(self) -> float:
        """a float"""
    @property
    def imag(self) -> float:
        """a float"""
    @property
    def type_(self) -> _ir.Type:
        """a type"""
    @classmethod
    def get(cls, real: float | _ir.Attribute, imag: float | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *, context: _ir.Context | None = None) -> _Self: ...
