import gc

import pytest

from mlir import ir

SOURCE = '"a.outer"() ({ ^entry(%a: i1, %b: i8): %0:3 = "a.inner"(%b, %a) : (i8, i1) -> (i16, i32, i64) }) : () -> ()'


@pytest.fixture
def block(context):
    return ir.Operation.parse(SOURCE).regions[0].blocks[0]


def test_owners_and_numbers(block):
    op = block.operations[0]
    assert (op.results[2].owner, op.results[2].result_number) == (op, 2)
    assert (block.arguments[1].owner, block.arguments[1].arg_number) == (block, 1)
    assert [(use.owner, use.operand_number) for use in block.arguments[0].uses] == [(op, 1)]


def test_downcasts_are_checked(block):
    argument = ir.Value(block.arguments[0])
    assert ir.BlockArgument(argument).arg_number == 0
    with pytest.raises(ValueError, match="Cannot cast"):
        ir.OpResult(argument)


def test_set_type_and_dump(block, capfd):
    block.arguments[0].set_type(ir.F32Type.get())
    block.arguments[0].dump()
    assert "'f32'" in capfd.readouterr().err


def test_slices_keep_their_op_alive(context):
    results = ir.Operation.parse(SOURCE).regions[0].blocks[0].operations[0].results[::-1][1:]
    gc.collect()
    assert [str(ty) for ty in results.types] == ["i32", "i16"]
    assert results[-1].owner.parent.name == "a.outer"


def test_values_and_ops_are_keys_whatever_their_class(block):
    op, argument = block.operations[0], block.arguments[1]

    class Mine(ir.Value):
        pass

    for same in [op.operands[0], ir.Value(argument), Mine(argument)]:
        assert {argument: 1}[same] == 1 and argument == same and same == argument and not argument != same
    assert {op: 1}[op.operation] == 1 and {op.operation: 1}[op.results[0].owner] == 1
    for other in [block.arguments[0], op.results[0], op.operation, ir.OpResult.__new__(ir.OpResult), None, 1]:
        assert argument != other and not argument == other
    assert op.operation != op.results[0] and op.operation != op.parent
    with pytest.raises(TypeError):
        sorted(block.arguments)


def test_a_subclass_may_compare_in_its_own_way(block):
    class Symbolic(ir.BlockArgument):
        def __eq__(self, other):
            return "equation"

    assert (block.arguments[0] == Symbolic(block.arguments[0])) == "equation"


@pytest.mark.parametrize("count", range(5))
def test_lists_of_any_length_iterate_as_they_index(block, count):
    values = [*block.arguments, *block.operations[0].results][:count]
    op = ir.Operation.create("a.many", [value.type for value in values], values)
    assert list(op.operands) == values and list(op.operands[1:]) == values[1:]
    assert list(op.results) == [op.results[position] for position in range(count)]
    assert [type(value) for value in op.operands] == [type(value) for value in values]
