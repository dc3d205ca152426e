"""Dialects that are defined in Python, as classes whose annotations are their fields.

class Toy(Dialect, name="toy"):
    pass

class NegateOp(Toy.Operation, name="negate", traits=[ir.PureTrait]):
    input: Operand[ir.F32Type[()]]
    output: Result[ir.F32Type[()]] = result(infer_type=True)
"""

from ..._mlir_libs._mlir import Parser
from ._dialect import Dialect
from ._fields import Operand, Region, Result, Successor, SymbolName, attribute, operand, result
from ._operation import Allocate, Free, Operation, Read, Write
from ._parametric import Attribute, Type
from ._printer import Printer

__all__ = [
    "Allocate",
    "Attribute",
    "Dialect",
    "Free",
    "Operand",
    "Operation",
    "Parser",
    "Printer",
    "Read",
    "Region",
    "Result",
    "Successor",
    "SymbolName",
    "Type",
    "Write",
    "attribute",
    "operand",
    "result",
]
