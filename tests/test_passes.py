import pytest

from mlir import ir, rewrite
from mlir.dialects import arith
from mlir.passmanager import PassManager

pytestmark = pytest.mark.usefixtures("context")
FUNCTION = """func.func @f{}(%a: i32) -> i32 {{
  %0 = arith.constant 0 : i32
  %1 = arith.addi %a, %0 : i32
  %2 = arith.muli %1, %1 : i32
  %3 = arith.muli %a, %a : i32
  %4 = arith.xori %2, %a : i32
  %5 = arith.subi %4, %3 : i32
  return %5 : i32
}}"""


def test_surviving_handles_stay_valid():
    module = ir.Module.parse(FUNCTION.format(0))
    _, add, multiply, *_ = module.body.operations[0].entry_block
    PassManager.parse("builtin.module(func.func(canonicalize))").run(module.operation)
    assert isinstance(multiply.lhs, ir.BlockArgument)
    with pytest.raises(RuntimeError, match="erased"):
        add.verify()


def test_threads_do_not_change_the_output(context):
    def run(threads):
        context.enable_multithreading(threads)
        module = ir.Module.parse("\n".join(map(FUNCTION.format, range(2000))))
        PassManager.parse("builtin.module(func.func(canonicalize,cse))").run(module.operation)
        return module.operation.get_asm(enable_debug_info=True)

    assert run(True) == run(False)


def test_unknown_names_get_a_suggestion():
    with pytest.raises(ValueError, match="did you mean 'canonicalize'"):
        PassManager.parse("builtin.module(canonicalise)")
    with pytest.raises(ValueError, match="did you mean 'top-down'"):
        PassManager.parse("builtin.module(canonicalize{topdown=false})")


def test_a_failing_python_pass_reports_its_errors():
    def refuse(op, pass_):
        op.regions[0].blocks[0].operations[0].location.emit_error("no functions")
        pass_.signal_pass_failure()

    manager = PassManager("builtin.module")
    manager.add(refuse)
    with pytest.raises(ir.MLIRError) as error:
        manager.run(ir.Module.parse(FUNCTION.format(0)).operation)
    assert [diagnostic.message for diagnostic in error.value.error_diagnostics] == ["no functions"]


def test_a_python_pass_may_repair_invalid_ir():
    module = ir.Module.parse(FUNCTION.format(0))
    function = module.body.operations[0]
    *_, end = function.entry_block
    end.detach_from_parent()
    idle, repair = PassManager(), PassManager()
    idle.add(lambda *_: None)
    repair.add(lambda *_: function.entry_block.append(end))
    with pytest.raises(ir.MLIRError, match="terminator"):
        idle.run(module.operation)
    with pytest.raises(ir.MLIRError, match="terminator"):
        PassManager.parse("any(cse)").run(module.operation)
    repair.run(module.operation)
    assert module.operation.verify()


def test_patterns_that_never_converge_stop():
    def again(op, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, arith.XOrIOp(op.lhs, op.rhs))

    patterns = rewrite.RewritePatternSet()
    patterns.add(arith.XOrIOp, again)
    with pytest.raises(RuntimeError, match="converge"):
        rewrite.apply_patterns_and_fold_greedily(ir.Module.parse(FUNCTION.format(0)), patterns.freeze())
