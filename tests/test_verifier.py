"""The verifier rules that no `.mlir` file can break, since only a program can build such IR or define such an op."""

from typing import Any

import pytest

from mlir import ir
from mlir.dialects import ext
from mlir.dialects.ext import Operand, Region

pytestmark = pytest.mark.usefixtures("context")


class Rules(ext.Dialect, name="rules"):
    pass


class ConstantOp(Rules.Operation, name="constant", traits=[ir.ConstantLikeTrait]):
    pass


class SymbolOp(Rules.Operation, name="symbol", traits=[ir.SymbolTrait]):
    pass


class TableWithoutRegionOp(Rules.Operation, name="table_without_region", traits=[ir.SymbolTableTrait]):
    pass


class TableOp(Rules.Operation, name="table", traits=[ir.SymbolTableTrait]):
    body: Region


class ElementwiseOp(Rules.Operation, name="elementwise", traits=[ir.ElementwiseTrait]):
    input: Operand[Any]


class SameTypeOp(Rules.Operation, name="same_type", traits=[ir.SameTypeOperandsTrait]):
    lhs: Operand[Any]
    rhs: Operand[Any]


VALUES = '%vector, %scalar = "other.values"() : () -> (vector<4xf32>, f32)\n'


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ('"rules.constant"() : () -> ()', "is ConstantLike, so it must have 1 result and no operands"),
        ('"rules.symbol"() : () -> ()', "requires attribute 'sym_name', which must be a string"),
        ('"rules.table_without_region"() : () -> ()', "is a symbol table, so it needs 1 region, but has 0"),
        ('"rules.table"() ({}) : () -> ()', "is a symbol table, so it needs 1 block, but has 0 blocks"),
        (
            '"rules.elementwise"(%vector) : (vector<4xf32>) -> ()',
            "is elementwise and has a vector or tensor operand, so it must have a result",
        ),
        ('"rules.same_type"(%vector, %scalar) : (vector<4xf32>, f32) -> ()', "all operands to have the same type"),
    ],
)
def test_trait_rule(op, message):
    Rules.load()
    with pytest.raises(ir.MLIRError, match=message):
        ir.Module.parse(VALUES + op)


def test_successor_in_another_region():
    module = ir.Module.parse("func.func @first() { cf.br ^exit\n^exit: return }\nfunc.func @second() { return }")
    first, second = module.body.operations
    second.entry_block.operations[0].erase()
    second.entry_block.append(first.entry_block.operations[0])
    with pytest.raises(ir.MLIRError, match="branches to a block that is not in its region"):
        second.verify()
