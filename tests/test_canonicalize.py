"""Canonicalization of generated inputs, and the statistics of the result."""

import json

from mlir import ir, jit
from mlir.passmanager import PassManager


def test_long_apply_chain_is_composed_in_bounded_pieces(context):
    op_count = 120
    step = "affine_map<(d0)[s0] -> ((d0 * 2 + s0) floordiv 3)>"
    body = "\n".join(f"%v{index + 1} = affine.apply {step}(%v{index})[%offset]" for index in range(op_count))
    module = ir.Module.parse(
        f"func.func @run(%v0: index, %offset: index) -> index {{ {body} return %v{op_count} : index }}"
    )
    PassManager.parse("builtin.module(canonicalize{test-convergence})").run(module.operation)
    assert 1 < str(module).count("affine.apply") < 10

    expected = 10**15
    for _ in range(op_count):
        expected = (expected * 2 + 77) // 3
    assert jit.compile(module).run(10**15, 77) == expected


def test_apply_cycle_in_a_graph_region_terminates(opt):
    step = "affine_map<()[s0] -> (s0 + 1)>"
    source = f'%a = affine.apply {step}()[%b]\n%b = affine.apply {step}()[%a]\n"test.use"(%a) : (index) -> ()'
    done = opt("--allow-unregistered-dialect", "--canonicalize=test-convergence", input=source, text=True, check=True)
    assert done.stdout.count("affine.apply") == 2


def test_op_statistics_count_the_ops_that_remain(opt):
    source = "func.func @f(%x: i8) -> i8 { %0 = arith.addi %x, %x : i8\n%1 = arith.muli %0, %0 : i8\nreturn %0 : i8 }"
    done = opt("--canonicalize", "--print-op-stats=json", input=source, text=True, check=True)
    assert json.loads(done.stderr) == {"arith.addi": 1, "builtin.module": 1, "func.func": 1, "func.return": 1}
