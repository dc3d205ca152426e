# Written by `make generate`. Do not edit.
# fmt: off
"""The enums that `linalg` uses."""
import enum

__all__ = ['IteratorType', 'TypeFn', 'UnaryFn', 'BinaryFn', 'TernaryFn', 'ElementwiseKind', 'WinogradConv2DFmr', 'ElementwiseArityGroup', 'ElementwiseCaseLimits']
class IteratorType(enum.IntEnum):
    parallel = 0
    reduction = 1
class TypeFn(enum.IntEnum):
    cast_signed = 0
    cast_unsigned = 1
class UnaryFn(enum.IntEnum):
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12
class BinaryFn(enum.IntEnum):
    add = 0
    sub = 1
    mul = 2
    div = 3
    div_unsigned = 4
    max_signed = 5
    min_signed = 6
    max_unsigned = 7
    min_unsigned = 8
    powf = 9
class TernaryFn(enum.IntEnum):
    select = 0
class ElementwiseKind(enum.IntEnum):
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12
    add = 13
    sub = 14
    mul = 15
    div = 16
    div_unsigned = 17
    max_signed = 18
    min_signed = 19
    max_unsigned = 20
    min_unsigned = 21
    powf = 22
    select = 23
class WinogradConv2DFmr(enum.IntEnum):
    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2
class ElementwiseArityGroup(enum.IntEnum):
    Unary = 1
    Binary = 2
    Ternary = 3
class ElementwiseCaseLimits(enum.IntEnum):
    LastUnary = 13
    LastBinary = 23
    LastTernary = 24
