"""No program may crash, hang or corrupt the IR."""

import gc
import random
import threading
import time
import weakref

import pytest

from mlir import ir, rewrite
from mlir.dialects import arith
from mlir.passmanager import PassManager

SOURCE = """func.func @f(%a: i32, %c: i1) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = scf.if %c -> i32 {
    %2 = arith.muli %0, %a : i32
    scf.yield %2 : i32
  } else {
    scf.yield %0 : i32
  }
  cf.br ^next(%1 : i32)
^next(%x: i32):
  return %x : i32
}"""


def first_op(module):
    return module.body.operations[0].entry_block.operations[0]


def test_handles_to_erased_ir_raise(context):
    module = ir.Module.parse(SOURCE)
    op = first_op(module)
    handles = [op, op.result, op.block, op.block.region, op.operands]
    module.body.operations[0].erase()
    for use in (
        lambda: op.name,
        lambda: str(handles[1]),
        lambda: list(handles[2]),
        lambda: list(handles[3]),
        lambda: len(handles[4]),
    ):
        with pytest.raises(RuntimeError, match="erased"):
            use()


def test_a_refused_edit_changes_nothing(context):
    module, other = ir.Module.parse(SOURCE), ir.Module.parse(SOURCE, ir.Context())
    op, before = first_op(module), str(module)
    for edit in (op.erase, lambda: module.body.operations[0].move_before(op), lambda: op.move_after(first_op(other))):
        with pytest.raises((RuntimeError, ValueError)):
            edit()
    assert str(module) == before


def test_dropped_contexts_are_freed():
    gc.collect()
    before = ir.Context._get_live_count()
    context = ir.Context()
    module = ir.Module.parse(SOURCE, context)
    context.attach_diagnostic_handler(lambda _, module=module: False)
    value = first_op(module).result
    del context, module
    gc.collect()
    assert value.owner.parent.name == "func.func"
    del value
    gc.collect()
    assert ir.Context._get_live_count() == before


def capture_diagnostic(context):
    diagnostics = []
    with context.attach_diagnostic_handler(lambda diagnostic: diagnostics.append(diagnostic) or True):
        ir.Location.unknown().emit_error("message")
    return diagnostics


def capture_rewriter(context):
    rewriters = []
    patterns = rewrite.RewritePatternSet()
    patterns.add("arith.addi", lambda _, rewriter: rewriters.append(rewriter))
    rewrite.walk_and_apply_patterns(ir.Module.parse(SOURCE).operation, patterns.freeze())
    return rewriters


@pytest.mark.parametrize(
    "create_object",
    [
        capture_diagnostic,
        capture_rewriter,
        lambda context: context.dialects,
        lambda context: ir.Dialect(context),
        lambda _: ir.IntegerSet.get_empty(1, 0).constraints,
    ],
)
def test_a_cycle_through_a_context_is_collected(create_object):
    with ir.Context() as context:
        context.stored = create_object(context)
    gc.collect()
    live_count = ir.Context._get_live_count()
    del context
    gc.collect()
    assert ir.Context._get_live_count() == live_count - 1


def test_exceptions_in_callbacks_arrive_as_themselves(context):
    def fail(*_):
        raise LookupError

    op = ir.Module.parse(SOURCE).operation
    with context.attach_diagnostic_handler(fail), pytest.raises(LookupError):
        op.location.emit_error("message")
    for call in (lambda: op.walk(fail), lambda: op.print(file=type("File", (), {"write": fail})())):
        with pytest.raises(LookupError):
            call()


def test_deep_nesting_on_a_small_stack(context):
    depth, lengths = 10_000, []

    def work():
        op = ir.Operation.parse('"a.b"() ({' * depth + "}) : () -> ()" * depth, context=context)
        op.clone(ip=False).verify()
        lengths.append(len(str(ir.Type.parse("tuple<" * depth + ">" * depth, context))))

    previous = threading.stack_size(256 << 10)
    thread = threading.Thread(target=work)
    thread.start()
    threading.stack_size(previous)
    thread.join()
    assert lengths == [7 * depth]
    with pytest.raises(ir.MLIRError, match="nesting is limited"):
        ir.Attribute.parse("[" * 1_000_000)


def test_threads_share_a_context(context):
    texts = []

    def work():
        with context, ir.Location.unknown():
            for _ in range(50):
                module = ir.Module.parse(SOURCE)
                op = first_op(module)
                arith.muli(op.lhs, op.rhs, ip=ir.InsertionPoint(op))
                time.sleep(0)
                PassManager.parse("builtin.module(canonicalize)").run(module.operation)
                texts.append(str(module))

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(texts) == 200 and len(set(texts)) == 1


def check_links(op):
    for position, operand in enumerate(op.operands):
        assert any(use.owner == op and use.operand_number == position for use in operand.uses)
    for result in op.results:
        assert all(use.owner.operands[use.operand_number] == result for use in result.uses)
    for region in op.regions:
        assert region.owner == op
        for block in region:
            children = list(block)
            assert block.region == region and len(children) == len(block.operations)
            assert all(child.block == block for child in children)
            assert all(a.is_before_in_block(b) for a, b in zip(children, children[1:], strict=False))


@pytest.mark.parametrize("seed", range(30))
def test_random_calls_keep_the_ir_consistent(context, seed):
    rng, module = random.Random(seed), ir.Module.parse(SOURCE)
    ops, values, blocks = [], [], []

    def collect(op):
        ops.append(op)
        values.extend(op.results)
        for block in (block for region in op.regions for block in region):
            blocks.append(block)
            values.extend(block.arguments)

    module.operation.walk(collect)
    op, value, block = (lambda: rng.choice(ops)), (lambda: rng.choice(values)), (lambda: rng.choice(blocks))
    calls = [
        lambda: collect(arith.AddIOp(value(), value(), ip=ir.InsertionPoint(op()))),
        lambda: collect(
            ir.Operation.create("a.b", [value().type], [value()], successors=[block()], regions=1, ip=False)
        ),
        lambda: op().clone(ip=ir.InsertionPoint.at_block_begin(block())).walk(collect) if len(ops) < 300 else None,
        lambda: rng.choice(ops[1:]).erase() if rng.random() < 0.5 else op().detach_from_parent(),
        lambda: op().move_before(op()),
        lambda: block().append(op()),
        lambda: block().append_to(op().regions[0]),
        lambda: blocks.append(block().create_after(value().type)),
        lambda: values.append(block().add_argument(value().type, op().location)),
        lambda: block().erase_argument(0),
        lambda: value().replace_all_uses_with(value()),
        lambda: value().set_type(ir.F32Type.get()),
        lambda: op().operands.__setitem__(0, value()),
        lambda: op().successors.__setitem__(0, block()),
        lambda: op().attributes.__setitem__(rng.choice(["sym_name", "value", "overflowFlags"]), ir.UnitAttr.get()),
        lambda: (str(op()), str(value()), str(block())),
        lambda: op().verify(),
        lambda: op().write_bytecode(type("File", (), {"write": len})()),
        lambda: PassManager.parse("any(canonicalize,cse,sccp)").run(op()),
    ]
    for _ in range(150):
        try:
            rng.choice(calls)()
        except (RuntimeError, ValueError, IndexError, ir.MLIRError) as error:
            assert "internal error" not in str(error)
    for candidate in ops:
        try:
            candidate.name  # noqa: B018
        except RuntimeError:
            continue
        check_links(candidate)


def test_indexing_while_another_thread_erases(context):
    body, stop, found = ir.Module.create().body, threading.Event(), set()

    def churn():
        with context, ir.Location.unknown(), ir.InsertionPoint(body):
            while not stop.is_set():
                ir.Operation.create("test.brief").erase()

    thread = threading.Thread(target=churn)
    thread.start()
    for _ in range(20_000):
        try:
            found.add(type(body.operations[0]))
        except IndexError:
            found.add(ir.OpView)
    stop.set()
    thread.join()
    assert found == {ir.OpView}


@pytest.mark.parametrize("count", [254, 255, 256, 1000])
def test_the_last_of_many_handles_keeps_its_tree(context, count):
    module = ir.Module.parse(SOURCE)
    handles = [first_op(module).result for _ in range(count)]
    del module
    while len(handles) > 1:
        handles.pop()
        # Making a tree frees the ones that nothing holds.
        ir.Module.create()
    assert handles[0].owner.name == "arith.addi"


def test_a_tree_is_freed_after_many_handles(context):
    outer = ir.Operation.create("test.source", results=[ir.IndexType.get()])
    user = ir.Operation.create("test.user", operands=[outer.result])
    handles = [user.operands for _ in range(1000)]
    del user, handles
    for _ in range(10):
        ir.Module.create()
    assert not list(outer.result.uses)


def test_wrappers_come_back_clean(context):
    module = ir.Module.parse(SOURCE)
    view, died = first_op(module), []
    view.note, reference = "old", weakref.ref(view, died.append)
    del view
    assert died == [reference]
    assert vars(first_op(module)) == {} and weakref.getweakrefcount(first_op(module)) == 0


def test_threads_agree_on_locations(context):
    def make(found):
        found += [ir.Location.file("a.py", n // 3, n % 3, context=context) for n in range(3000)]

    lists = [[] for _ in range(4)]
    threads = [threading.Thread(target=make, args=[found]) for found in lists]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert all(found == lists[0] for found in lists) and len(set(lists[0])) == 3000


def test_printing_each_function_keeps_nothing(python):
    grown = python("""
import resource
from mlir import ir
text = "".join(f"func.func @f{n}(%a: i32) {{ return }}" for n in range(50_000))
module = ir.Module.parse(text, ir.Context())
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
for function in module.body:
    function.get_asm(use_local_scope=True)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / before)
""")
    assert float(grown) < 1.5
