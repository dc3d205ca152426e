"""Op views, and the identity of handles."""

import inspect

import pytest

from mlir import ir
from mlir.dialects import arith, func

SOURCE = """func.func @f(%x: f32) -> f32 {
  %0 = arith.addf %x, %x : f32
  "other.op"() : () -> ()
  return %0 : f32
}"""


@pytest.fixture
def block(context):
    return ir.Module.parse(SOURCE).body.operations[0].entry_block


def test_every_path_gives_the_registered_class(block):
    add, x = block.operations[0], block.arguments[0]
    created = ir.Operation.create("arith.addf", [x.type], [x, x], ip=False)
    found = [add, next(iter(block)), created, add.result.owner, add.operation.opview, add.clone(ip=False)]
    assert [type(op) for op in found] == [arith.AddFOp] * len(found)
    assert add.lhs == x
    assert type(ir.Operation.parse("func.func private @g()")) is func.FuncOp


def test_an_unknown_op_is_a_plain_view(block):
    assert type(block.operations[1]) is ir.OpView


def test_init_does_not_run_for_an_existing_op(context, python):
    assert "counted" in python("""
from mlir import ir
from mlir.dialects._ods_common import _cext
class D(ir.Dialect): DIALECT_NAMESPACE = "d"
@_cext.register_operation(D)
class Op(ir.OpView):
    OPERATION_NAME = "d.op"
    def __init__(self): raise AssertionError
    def count(self): return "counted"
with ir.Context() as context:
    context.allow_unregistered_dialects = True
    print(ir.Operation.parse('"d.op"() : () -> ()').count())
""")


def test_operation_and_view_are_interchangeable(block):
    add, other = block.operations[0], block.operations[1]
    assert isinstance(add.operation, ir._OperationBase) and not isinstance(add.operation, ir.OpView)
    assert add.is_before_in_block(other.operation) and add.operation.is_before_in_block(other)


def test_equality_follows_the_entity(block):
    def handles():
        op = block.operations[0]
        return [op, block.region, op.block, op.result, op.result.type, op.attributes["fastmath"], op.location]

    for position, (a, b) in enumerate(zip(handles(), handles(), strict=True)):
        assert a == b and hash(a) == hash(b)
        assert all(a != other for at, other in enumerate([*handles(), None, 1, "text"]) if at != position)
    assert block.operations[0] == block.operations[0].operation


def test_op_classes_can_be_inspected_extended_and_patched(block, monkeypatch):
    x, calls = block.arguments[0], []
    assert list(inspect.signature(arith.AddFOp).parameters) == ["lhs", "rhs", "fastmath", "results", "loc", "ip"]
    original = arith.AddFOp.__init__
    monkeypatch.setattr(
        arith.AddFOp, "__init__", lambda self, *args, **named: calls.append(original(self, *args, **named))
    )
    op = arith.AddFOp(x, rhs=x, ip=False)
    op.note = "anything"
    assert calls == [None] and op.rhs == x

    class Double(arith.MulFOp):
        def __init__(self, value):
            super().__init__(value, value, ip=False)

    assert Double(x).lhs == x


def test_builder_errors_name_the_argument(block):
    with pytest.raises(TypeError, match="missing the argument 'rhs'"):
        arith.addf(block.arguments[0])
    with pytest.raises(TypeError, match="argument 'out'"):
        arith.extf("f64", block.arguments[0])


def test_a_view_keeps_attributes_and_runs_a_finalizer_that_is_patched_in(python):
    program = """
import gc, weakref
from mlir import ir
from mlir.dialects import ub
with ir.Context(), ir.Location.unknown():
    ub.PoisonOp.__del__ = lambda op: print("finalized", op.note)
    class Derived(ub.PoisonOp): pass
    for kind in ub.PoisonOp, Derived:
        op = kind(ir.IndexType.get())
        op.note = kind.__name__
        del op
        op = kind(ir.IndexType.get())
        op.note, op.itself, seen = "cycle", op, weakref.ref(op)
        del op
        gc.collect()
        print(seen())
"""
    assert (
        python(program).split()
        == "finalized PoisonOp finalized cycle None finalized Derived finalized cycle None".split()
    )
