"""Errors name the cause, and what was probably meant."""

import pytest

from mlir import ir
from mlir.dialects import arith, func
from mlir.passmanager import PassManager

MISTAKES = [
    (lambda x: ir.Module.parse("arith.constnt"), "did you mean 'arith.constant'?"),
    (lambda x: ir.Module.parse('"arith.constnt"() : () -> ()'), "did you mean 'arith.constant'?"),
    (lambda x: ir.Module.parse('"arith.constant"() {valu = 1} : () -> i64'), "is 'valu' a misspelling of it?"),
    (lambda x: ir.Attribute.parse("#arith.fastmth<fast>"), "did you mean 'arith.fastmath'?"),
    (lambda x: PassManager.parse("any(canonicalise)"), "did you mean 'canonicalize'?"),
    (lambda x: arith.addi(x, x, overflow_flag=1), "did you mean 'overflow_flags'?"),
    (lambda x: arith.addi(x, 3), "argument 'rhs': an operand must be a Value, but got int"),
    (lambda x: arith.extsi(32, x), "argument 'out': expected Type, but got int"),
    (lambda x: arith.constant(1, x.type), "argument 'result': expected Type, but got int"),
    (lambda x: arith.constant(x.type, "1"), "argument 'value': expected a number, an array or an Attribute"),
    (lambda x: func.FuncOp("f", [x.type]), "argument 'type': expected a FunctionType or a pair"),
]


@pytest.mark.parametrize(("mistake", "message"), MISTAKES)
def test_message(mistake, message, context):
    with pytest.raises((ir.MLIRError, TypeError, ValueError)) as caught:
        mistake(arith.constant(ir.IntegerType.get_signless(32), 1))
    assert message in str(caught.value)


def test_upstream_on_the_path_is_pointed_out(python, tmp_path):
    (tmp_path / "mlir/_mlir_libs").mkdir(parents=True)
    (tmp_path / "mlir/_mlir_libs/libMLIRPythonCAPI.so").touch()
    program = (
        "import warnings\nwith warnings.catch_warnings(record=True) as seen:\n import mlir.ir\nprint(seen[0].message)"
    )
    assert "mixed with upstream" in python(program)
