"""The registries are shared by all contexts, so each test has its own interpreter."""

import pytest

PRELUDE = """
import sys, threading, pytest
sys.path.insert(0, ".")
from mlir import ir
from mlir.dialects._ods_common import _cext
context = ir.Context().__enter__()
context.allow_unregistered_dialects = True
def parse(name): return ir.Operation.parse(f'"{name}"() : () -> ()', context=context)
"""

MODULE = """
from mlir import ir
from mlir.dialects._ods_common import _cext
print("imported")
@_cext.register_dialect
class Dialect(ir.Dialect): DIALECT_NAMESPACE = "toy"
@_cext.register_operation(Dialect)
class ToyOp(ir.OpView): OPERATION_NAME = "toy.op"
"""


@pytest.fixture
def run(python, tmp_path):
    def run(program, module=MODULE):
        (tmp_path / "mine").mkdir()
        (tmp_path / "mine" / "toy.py").write_text(module)
        return python(PRELUDE + program).split()

    return run


def test_duplicates_raise_unless_replaced(run):
    assert run("""
from mine.toy import *
class Other(ir.OpView): OPERATION_NAME = "toy.op"
for register in [
    lambda **options: _cext.register_operation(Dialect, **options)(Other),
    lambda **options: ir.register_attribute_builder("I64Attr", **options)(print),
    lambda **options: ir.register_type_caster(ir.F32Type.static_typeid, **options)(str),
]:
    pytest.raises(RuntimeError, register)
    register(replace=True)
pytest.raises(RuntimeError, _cext.register_dialect, Dialect)
print(type(parse("toy.op")).__name__, repr(ir.TypeAttr.get(ir.F32Type.get()).value))
""") == ["imported", "Other", "'f32'"]


def test_a_new_prefix_clears_a_miss(run):
    assert run("""
print(type(parse("toy.op")).__name__)
_cext.globals.append_dialect_search_prefix("mine")
print(type(parse("toy.op")).__name__, type(parse("toy.op")).__name__)
""") == ["OpView", "imported", "ToyOp", "ToyOp"]


def test_a_missing_dependency_is_not_a_miss(run):
    program = """
_cext.globals.append_dialect_search_prefix("mine")
print(pytest.raises(ModuleNotFoundError, parse, "toy.op").value.name)
"""
    assert run(program, module="import no_such_dependency") == ["no_such_dependency"]


def test_threads_race_to_import(run):
    assert (
        run("""
_cext.globals.append_dialect_search_prefix("mine")
found = []
threads = [threading.Thread(target=lambda: found.append(type(parse("toy.op")).__name__)) for _ in range(8)]
[thread.start() for thread in threads], [thread.join() for thread in threads]
print(*found)
""")
        == ["imported"] + ["ToyOp"] * 8
    )


def test_value_casters_wrap_on_every_path(run):
    assert set(
        run("""
from mlir.dialects import arith
@ir.register_value_caster(ir.IntegerType.static_typeid)
class Number(ir.Value): pass
module = ir.Module.parse("func.func @f(%a: i32) { %0 = arith.addi %a, %a : i32\\n return }")
block = module.body.operations[0].entry_block
op, a = block.operations[0], block.arguments[0]
with ir.Location.unknown():
    values = [a, op.result, op.lhs, *op.results, *op.operands[1:], *(op.operands + op.operands), *block.arguments]
    values += [arith.muli(a, a), block.add_argument(a.type, op.location)]
print(*(type(value).__name__ for value in values))
""")
    ) == {"Number"}


def test_a_chain_of_casters_falls_through(run):
    assert run("""
def caster(name, width): return lambda value: name if value.type.width >= width else None
register = lambda **options: ir.register_value_caster(ir.IntegerType.static_typeid, **options)
register()(caster("medium", 16))
pytest.raises(RuntimeError, register(), print)
register(priority=0)(caster("wide", 64))
register(priority=2)(caster("narrow", 8))
*wrapped, plain = ir.Operation.parse('%0:4 = "a.b"() : () -> (i64, i32, i8, i1)').results
print(*wrapped, type(plain).__name__)
""") == ["wide", "medium", "narrow", "OpResult"]
