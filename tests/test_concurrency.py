"""Callbacks with worker threads, `fork`, and signals. Each program runs in its own process, in case it hangs."""

import os

import pytest

PRELUDE = """
import faulthandler, os, signal, threading, time, warnings
from concurrent.futures import ThreadPoolExecutor
from mlir import ir, rewrite
from mlir.dialects.ext import Dialect
from mlir.passmanager import PassManager

faulthandler.dump_traceback_later(60, exit=True)
warnings.simplefilter("ignore", DeprecationWarning)
context = ir.Context().__enter__()
context.allow_unregistered_dialects = True

def run_on_worker(function):
    with ThreadPoolExecutor(1) as executor:
        return executor.submit(function).result()

def run_pass(module, callback):
    manager = PassManager("builtin.module", context)
    manager.add(callback)
    manager.run(module.operation)

def run_in_child(function):
    if (child_id := os.fork()) == 0:
        try:
            signal.alarm(60)
            function()
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitstatus_to_exitcode(os.waitpid(child_id, 0)[1])

class Sample(Dialect, name="sample"):
    pass

class HookOp(Sample.Operation, name="hook"):
    def verify_invariants(self):
        return HookOp.callback(self)

Sample.load(context)
"""

requires_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX")


@pytest.fixture
def run_program(python):
    return lambda program: python(PRELUDE + program).splitlines()


def test_the_worker_of_a_pass_reads_and_edits(run_program):
    assert run_program("""
module = ir.Module.parse('"a.erased"() : () -> ()\\n"a.kept"() : () -> ()')
run_pass(module, lambda op, _: run_on_worker(lambda: op.regions[0].blocks[0].operations[0].erase()))
print([op.name for op in module.body])
""") == ["['a.kept']"]


def test_the_worker_of_a_pass_runs_a_nested_pipeline(run_program):
    assert run_program("""
outer = ir.Module.parse("module @outer {}")
inner = ir.Module.parse("module @inner {}")
def print_name(op, _):
    print(run_on_worker(lambda: op.attributes["sym_name"].value))
run_pass(outer, lambda op, _: run_on_worker(lambda: run_pass(inner, print_name)))
""") == ["inner"]


def test_the_driver_sees_the_edits_of_a_patterns_worker(run_program):
    assert run_program("""
module = ir.Module.parse('"a.first"() : () -> ()')
def replace_with(name):
    def replace(op, rewriter):
        ir.Operation.create(name, loc=op.location, ip=rewriter.ip)
        rewriter.erase_op(op)
    return lambda op, rewriter: run_on_worker(lambda: replace(op, rewriter))
patterns = rewrite.RewritePatternSet()
patterns.add("a.first", replace_with("a.second"))
patterns.add("a.second", replace_with("a.third"))
rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze())
print([op.name for op in module.body])
""") == ["['a.third']"]


def test_the_worker_of_a_verifier_reads_but_cannot_edit(run_program):
    assert run_program("""
def verify(op):
    print(run_on_worker(lambda: op.name))
    try:
        run_on_worker(op.erase)
    except RuntimeError as error:
        print(error)
HookOp.callback = verify
ir.Module.parse('"sample.hook"() : () -> ()')
""") == ["sample.hook", "the IR cannot be changed while it is being verified or printed on another thread"]


def test_threads_with_callbacks_share_a_context(run_program):
    assert run_program("""
HookOp.callback = lambda op: time.sleep(0)
def append_op(op, _):
    time.sleep(0)
    ir.Operation.create("a.added", loc=op.location, ip=ir.InsertionPoint(op.regions[0].blocks[0]))
def count_ops(_):
    module = ir.Module.parse('"sample.hook"() : () -> ()', context)
    for _ in range(20):
        run_pass(module, append_op)
    return len(module.body.operations)
with ThreadPoolExecutor(4) as executor:
    print(list(executor.map(count_ops, range(4))))
""") == ["[21, 21, 21, 21]"]


@requires_fork
def test_a_child_uses_the_context_of_a_blocked_callback(run_program):
    assert run_program("""
has_started, may_finish = threading.Event(), threading.Event()
HookOp.callback = lambda op: has_started.set() or may_finish.wait()
thread = threading.Thread(target=ir.Module.parse, args=['"sample.hook"() : () -> ()', context])
thread.start()
has_started.wait()
print(run_in_child(lambda: ir.Module.parse("module {}")))
may_finish.set()
""") == ["0"]


@requires_fork
def test_a_fork_waits_for_native_work_on_another_thread(run_program):
    assert run_program("""
source = "".join(f"func.func private @f{index}()\\n" for index in range(2000))
is_done = threading.Event()
def parse_repeatedly():
    while not is_done.is_set():
        ir.Module.parse(source, context)
threading.Thread(target=parse_repeatedly).start()
print({run_in_child(lambda: ir.Module.parse("module {}")) for _ in range(5)})
is_done.set()
""") == ["{0}"]


@requires_fork
def test_a_pass_forks(run_program):
    assert run_program("""
run_pass(ir.Module.parse("module {}"), lambda op, _: print(run_in_child(op.verify)))
""") == ["0"]


@requires_fork
@pytest.mark.parametrize("anchor", ["", "func.func"])
def test_a_signal_cancels_the_rest_of_a_pipeline(run_program, anchor):
    assert run_program(f"""
body = "".join(f"%v{{index + 1}} = arith.addi %v{{index}}, %v0 : i32\\n" for index in range(2000))
function = f"(%v0: i32) -> i32 {{{{ {{body}} return %v2000 : i32 }}}}"
module = ir.Module.parse("".join(f"func.func private @f{{index}}{{function}}" for index in range(4)))
passes = "cse," * 20_000 + "cse"
manager = PassManager.parse(f"builtin.module({{f'{anchor}({{passes}})' if '{anchor}' else passes}}, symbol-dce)")
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.05)
try:
    manager.run(module.operation)
except KeyboardInterrupt:
    print(len(module.body.operations), module.operation.verify())
""") == ["4 True"]


def test_a_hook_below_the_threads_own_stack_raises(run_program):
    assert run_program("""
HookOp.callback = lambda op: True
def parse():
    try:
        ir.Module.parse("module {" * 10_000 + '"sample.hook"() : () -> ()' + "}" * 10_000, context)
    except RecursionError as error:
        print(error)
threading.stack_size(1 << 20)
run_on_worker(parse)
""") == ["the IR is nested too deeply to call a Python hook on this thread's stack"]
