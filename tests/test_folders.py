"""The folders, against Python's integers and NumPy's floats."""

import math
import operator
import random

import numpy as np
import pytest

from mlir import ir
from mlir.dialects import arith, func
from mlir.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")


def toward_zero(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


SIGNED = {
    "addi": operator.add, "subi": operator.sub, "muli": operator.mul, "andi": operator.and_, "ori": operator.or_,
    "xori": operator.xor, "maxsi": max, "minsi": min, "divsi": toward_zero, "floordivsi": operator.floordiv,
    "ceildivsi": lambda a, b: -(-a // b), "remsi": lambda a, b: a - toward_zero(a, b) * b, "shrsi": operator.rshift,
}  # fmt: skip
UNSIGNED = {
    "maxui": max, "minui": min, "divui": operator.floordiv, "remui": operator.mod, "shli": operator.lshift,
    "ceildivui": lambda a, b: -(-a // b), "shrui": operator.rshift,
}  # fmt: skip
FLOATS = {"addf": np.add, "subf": np.subtract, "mulf": np.multiply, "divf": np.divide, "remf": np.fmod}


def folded(name, ty, pairs):
    """What each pair folds to, or None."""
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func()
        def results():
            return [getattr(arith, name)(arith.constant(ty, a), arith.constant(ty, b)) for a, b in pairs]

    PassManager.parse("builtin.module(canonicalize)").run(module.operation)
    owners = [value.owner for value in results.func_op.entry_block.operations[-1].operands]
    return [op.value.value if isinstance(op, arith.ConstantOp) else None for op in owners]


@pytest.mark.parametrize("width", [2, 8, 33, 64, 131])
@pytest.mark.parametrize("name", [*SIGNED, *UNSIGNED])
def test_integers(name, width):
    rng, size = random.Random(width), 1 << width
    low, compute = (-size // 2, SIGNED[name]) if name in SIGNED else (0, UNSIGNED[name])
    numbers = [low, low + size - 1, 0, 1, (width - 1) % (size // 2), *(low + rng.randrange(size) for _ in range(5))]
    pairs = [(a, b) for a in numbers for b in numbers]
    for (a, b), got in zip(pairs, folded(name, ir.IntegerType.get_signless(width), pairs), strict=True):
        divides = "div" in name or "rem" in name
        if divides and b == 0:
            assert got is None
        elif not (divides and (a, b) == (-size // 2, -1) or name.startswith("sh") and not 0 <= b < width):
            assert got is not None and (got - compute(a, b)) % size == 0, (a, b)


@pytest.mark.parametrize(("type_name", "dtype"), [("f16", np.float16), ("f32", np.float32), ("f64", np.float64)])
@pytest.mark.parametrize("name", FLOATS)
def test_floats(name, type_name, dtype):
    limits, rng = np.finfo(dtype), np.random.default_rng(0)
    numbers = [
        dtype(x)
        for x in (0.0, -0.0, 1, math.inf, math.nan, limits.max, limits.smallest_subnormal, *rng.normal(0, 50, 6))
    ]
    pairs = [(a, b) for a in numbers for b in numbers]
    got = folded(name, ir.Type.parse(type_name), [(float(a), float(b)) for a, b in pairs])
    with np.errstate(all="ignore"):
        assert [repr(x) for x in got] == [repr(float(FLOATS[name](a, b))) for a, b in pairs]
