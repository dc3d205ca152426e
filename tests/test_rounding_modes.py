"""A discardable `roundingmode`, as in the generic text of newer MLIR releases, is never dropped by lowering."""

import pytest

from mlir import ir
from mlir.passmanager import PassManager


def run_pass(name, op, mode):
    with ir.Context():
        operands = "%x, %x, %x" if op == "math.fma" else "%x, %x"
        module = ir.Module.parse(f"""
            func.func @f(%x: f32) -> f32 {{
              %result = {op} {operands} {{roundingmode = {mode} : i32}} : f32
              return %result : f32
            }}""")
        PassManager.parse(f"builtin.module({name})").run(module.operation)
        return str(module)


@pytest.mark.parametrize(
    ("name", "op", "expected"),
    [
        ("lower-to-llvm", "arith.divf", "llvm.fdiv"),
        ("convert-to-llvm", "arith.addf", "llvm.fadd"),
        ("convert-arith-to-llvm", "arith.mulf", "llvm.fmul"),
        ("convert-math-to-llvm", "math.fma", "llvm.intr.fma"),
    ],
)
def test_only_the_default_mode_is_lowered(name, op, expected):
    assert expected in run_pass(name, op, 0)
    with pytest.raises(ir.MLIRError, match=f"{op}.*roundingmode = 2"):
        run_pass(name, op, 2)
