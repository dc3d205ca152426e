"""The conveniences of the dialect modules."""

import pytest

from mlir import ir
from mlir.dialects import affine, arith, func, linalg, memref, scf, tensor
from mlir.extras import types as T


@pytest.fixture
def build(context):
    def build(*types):
        def names(body):
            module = ir.Module.create()
            with ir.InsertionPoint(module.body):
                made = func.FuncOp.from_py_func(*types)(body)
            module.operation.verify()
            return [op.name for op in made.func_op.entry_block][:-1]

        return names

    return build


def test_loops(build):
    @build(T.memref(8, T.f32()), T.f32())
    def names(buffer, x):
        for i, total, _ in scf.for_(8, iter_args=[x]):
            scf.yield_([arith.addf(total, memref.load(buffer, [i]))])
        for i in affine.for_(0, 8, 2):
            affine.store(x, buffer, [i], ir.AffineMap.get_identity(1))
            affine.yield_([])

    assert names == ["arith.constant"] * 3 + ["scf.for", "affine.for"]


def test_subview_infers_its_type(build):
    @build(T.memref(8, 8, T.f32()))
    def names(buffer):
        assert (
            str(memref.subview(buffer, [1, 2], [2, 2], [1, 1]).type) == "memref<2x2xf32, strided<[8, 1], offset: 10>>"
        )

    assert names == ["memref.subview"]


def test_linalg(build):
    @build(T.tensor(4, 4, T.f32()))
    def names(x):
        out = tensor.empty([4, 4], T.f32())
        product = linalg.matmul(x, linalg.exp(x, outs=[out], emit_generic=True), outs=[out])
        assert [op.name for op in product.owner.regions[0].blocks[0]] == ["arith.mulf", "arith.addf", "linalg.yield"]
        with pytest.raises(ValueError, match="expected 2 inputs and 1 output"):
            linalg.add(x, outs=[out])

        @linalg.generic([product], [out], [ir.AffineMap.get_identity(2)] * 2, [linalg.IteratorType.parallel] * 2)
        def negated(element, _):
            return arith.negf(element)

        return linalg.pack(negated, tensor.empty([2, 4, 2], T.f32()), [0], [2])

    assert names == ["tensor.empty", "linalg.generic", "linalg.matmul", "linalg.generic", "tensor.empty", "linalg.pack"]
