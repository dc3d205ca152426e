"""A small embedded language: Python's operators build a kernel that evaluates a polynomial over an array."""

import numpy as np

from mlir import ir, jit
from mlir.dialects import arith, func, memref, scf
from mlir.extras import types as T
from mlir.passmanager import PassManager


@ir.register_value_caster(ir.F32Type.static_typeid)
class Real(ir.Value):
    """Every `f32` value that a builder hands out is one of these."""

    def _lift(self, other: Real | float) -> Real:
        return other if isinstance(other, Real) else Real(arith.constant(self.type, other))

    def __add__(self, other: Real | float) -> Real:
        return Real(arith.addf(self, self._lift(other)))

    def __mul__(self, other: Real | float) -> Real:
        return Real(arith.mulf(self, self._lift(other)))

    __radd__, __rmul__ = __add__, __mul__


def horner(x: Real, coefficients: list[float]) -> Real:
    total = x * coefficients[0] + coefficients[1]
    for coefficient in coefficients[2:]:
        total = total * x + coefficient
    return total


with ir.Context(), ir.Location.unknown():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func(T.memref(ir.ShapedType.get_dynamic_size(), T.f32()))
        def polynomial(values: ir.Value) -> None:
            for i in scf.for_(memref.dim(values, arith.constant(T.index(), 0))):
                memref.store(horner(Real(memref.load(values, [i])), [1.0, 2.0, 2.0, 5.0]), values, [i])
                scf.yield_([])

    PassManager.parse("builtin.module(canonicalize,cse)").run(module.operation)
    print(module)

points = np.arange(5, dtype=np.float32)
jit.compile(module).polynomial(points)
print("x³ + 2x² + 2x + 5 for x from 0 to 4:", points)
