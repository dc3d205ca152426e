# Written by `make generate`. Do not edit.
# fmt: off
"""The classes and builder functions that are made from the definitions of `math`."""

from collections.abc import Iterable as _Iterable
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Literal as _Literal

from .. import ir as _ir

__all__ = ['AbsFOp', 'absf', 'AbsIOp', 'absi', 'AcosOp', 'acos', 'AcoshOp', 'acosh', 'AsinOp', 'asin', 'AsinhOp', 'asinh', 'AtanOp', 'atan', 'Atan2Op', 'atan2', 'AtanhOp', 'atanh', 'CbrtOp', 'cbrt', 'CeilOp', 'ceil', 'ClampFOp', 'clampf', 'CopySignOp', 'copysign', 'CosOp', 'cos', 'CoshOp', 'cosh', 'CountLeadingZerosOp', 'ctlz', 'CountTrailingZerosOp', 'cttz', 'CtPopOp', 'ctpop', 'ErfOp', 'erf', 'ErfcOp', 'erfc', 'ExpOp', 'exp', 'Exp2Op', 'exp2', 'ExpM1Op', 'expm1', 'FloorOp', 'floor', 'FmaOp', 'fma', 'FPowIOp', 'fpowi', 'IPowIOp', 'ipowi', 'IsFiniteOp', 'isfinite', 'IsInfOp', 'isinf', 'IsNaNOp', 'isnan', 'IsNormalOp', 'isnormal', 'LogOp', 'log', 'Log10Op', 'log10', 'Log1pOp', 'log1p', 'Log2Op', 'log2', 'PowFOp', 'powf', 'RoundOp', 'round', 'RoundEvenOp', 'roundeven', 'RsqrtOp', 'rsqrt', 'SinOp', 'sin', 'SincosOp', 'sincos', 'SinhOp', 'sinh', 'SqrtOp', 'sqrt', 'TanOp', 'tan', 'TanhOp', 'tanh', 'TruncOp', 'trunc']
class _Dialect(_ir.Dialect):
    DIALECT_NAMESPACE: _ClassVar[str]
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
class AbsFOp(_ir.OpView):
    """The absolute value of a float."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def absf(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The absolute value of a float."""
class AbsIOp(_ir.OpView):
    """The absolute value of a signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
def absi(operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The absolute value of a signed integer."""
class AcosOp(_ir.OpView):
    """The inverse cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def acos(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse cosine."""
class AcoshOp(_ir.OpView):
    """The inverse hyperbolic cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def acosh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse hyperbolic cosine."""
class AsinOp(_ir.OpView):
    """The inverse sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def asin(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse sine."""
class AsinhOp(_ir.OpView):
    """The inverse hyperbolic sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def asinh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse hyperbolic sine."""
class AtanOp(_ir.OpView):
    """The inverse tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def atan(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse tangent."""
class Atan2Op(_ir.OpView):
    """The two-argument inverse tangent of `lhs / rhs`, in the quadrant of the point `(rhs, lhs)`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def atan2(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The two-argument inverse tangent of `lhs / rhs`, in the quadrant of the point `(rhs, lhs)`."""
class AtanhOp(_ir.OpView):
    """The inverse hyperbolic tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def atanh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The inverse hyperbolic tangent."""
class CbrtOp(_ir.OpView):
    """The cube root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def cbrt(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The cube root."""
class CeilOp(_ir.OpView):
    """Rounds to an integer, toward positive infinity."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def ceil(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to an integer, toward positive infinity."""
class ClampFOp(_ir.OpView):
    """Clamps `value` to the range from `min` to `max`: `%y = math.clampf %x to [%low, %high] : f32`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, value: _ir._Operand, min: _ir._Operand, max: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def min(self) -> _ir.Value: ...
    @property
    def max(self) -> _ir.Value: ...
    fastmath: _Any
def clampf(value: _ir._Operand, min: _ir._Operand, max: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Clamps `value` to the range from `min` to `max`: `%y = math.clampf %x to [%low, %high] : f32`."""
class CopySignOp(_ir.OpView):
    """The magnitude of `lhs` with the sign of `rhs`."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def copysign(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The magnitude of `lhs` with the sign of `rhs`."""
class CosOp(_ir.OpView):
    """The cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def cos(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The cosine."""
class CoshOp(_ir.OpView):
    """The hyperbolic cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def cosh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic cosine."""
class CountLeadingZerosOp(_ir.OpView):
    """Counts the leading zero bits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
def ctlz(operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Counts the leading zero bits."""
class CountTrailingZerosOp(_ir.OpView):
    """Counts the trailing zero bits."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
def cttz(operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Counts the trailing zero bits."""
class CtPopOp(_ir.OpView):
    """Counts the set bits (population count)."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
def ctpop(operand: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Counts the set bits (population count)."""
class ErfOp(_ir.OpView):
    """The error function."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def erf(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The error function."""
class ErfcOp(_ir.OpView):
    """One minus the error function."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def erfc(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """One minus the error function."""
class ExpOp(_ir.OpView):
    """e to the power of the operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def exp(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """e to the power of the operand."""
class Exp2Op(_ir.OpView):
    """2 to the power of the operand."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def exp2(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """2 to the power of the operand."""
class ExpM1Op(_ir.OpView):
    """`exp(x) - 1`, accurate near zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def expm1(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`exp(x) - 1`, accurate near zero."""
class FloorOp(_ir.OpView):
    """Rounds to an integer, toward negative infinity."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def floor(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to an integer, toward negative infinity."""
class FmaOp(_ir.OpView):
    """Fused multiply-add: `a * b + c`, rounded once."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    fastmath: _Any
def fma(a: _ir._Operand, b: _ir._Operand, c: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Fused multiply-add: `a * b + c`, rounded once."""
class FPowIOp(_ir.OpView):
    """A float to the power of a signed integer."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def fpowi(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float to the power of a signed integer."""
class IPowIOp(_ir.OpView):
    """A signed integer to the power of another."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
def ipowi(lhs: _ir._Operand, rhs: _ir._Operand, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A signed integer to the power of another."""
class IsFiniteOp(_ir.OpView):
    """Whether a float is neither infinite nor NaN."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def isfinite(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a float is neither infinite nor NaN."""
class IsInfOp(_ir.OpView):
    """Whether a float is infinite."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def isinf(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a float is infinite."""
class IsNaNOp(_ir.OpView):
    """Whether a float is NaN."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def isnan(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a float is NaN."""
class IsNormalOp(_ir.OpView):
    """Whether a float is finite, and neither zero nor subnormal."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def isnormal(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Whether a float is finite, and neither zero nor subnormal."""
class LogOp(_ir.OpView):
    """The natural logarithm."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def log(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The natural logarithm."""
class Log10Op(_ir.OpView):
    """The logarithm to base 10."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def log10(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The logarithm to base 10."""
class Log1pOp(_ir.OpView):
    """`log(1 + x)`, accurate near zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def log1p(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """`log(1 + x)`, accurate near zero."""
class Log2Op(_ir.OpView):
    """The logarithm to base 2."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def log2(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The logarithm to base 2."""
class PowFOp(_ir.OpView):
    """A float to the power of another."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _Any
def powf(lhs: _ir._Operand, rhs: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """A float to the power of another."""
class RoundOp(_ir.OpView):
    """Rounds to the nearest integer, with ties away from zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def round(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to the nearest integer, with ties away from zero."""
class RoundEvenOp(_ir.OpView):
    """Rounds to the nearest integer, with ties to even."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def roundeven(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds to the nearest integer, with ties to even."""
class RsqrtOp(_ir.OpView):
    """The reciprocal of the square root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def rsqrt(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The reciprocal of the square root."""
class SinOp(_ir.OpView):
    """The sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def sin(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The sine."""
class SincosOp(_ir.OpView):
    """The sine and the cosine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def sin(self) -> _ir.OpResult: ...
    @property
    def cos(self) -> _ir.OpResult: ...
    fastmath: _Any
def sincos(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResultList:
    """The sine and the cosine."""
class SinhOp(_ir.OpView):
    """The hyperbolic sine."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def sinh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic sine."""
class SqrtOp(_ir.OpView):
    """The square root."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def sqrt(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The square root."""
class TanOp(_ir.OpView):
    """The tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def tan(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The tangent."""
class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def tanh(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """The hyperbolic tangent."""
class TruncOp(_ir.OpView):
    """Rounds toward zero."""
    OPERATION_NAME: _ClassVar[str]
    def __init__(self, operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _Any
def trunc(operand: _ir._Operand, *, fastmath: object = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _ir.InsertionPoint | _Literal[False] | None = None) -> _ir.OpResult:
    """Rounds toward zero."""
