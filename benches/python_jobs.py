"""Jobs that run on any `mlir` package. `python_jobs.py PACKAGE JOB SIZE` prints the best time of one, in seconds."""

import importlib
import sys
import time
from collections.abc import Callable
from typing import Any

import inputs

Run = Callable[[], object]
Job = Callable[[int], Run]
JOBS: dict[str, Job] = {}
# Upstream frees a module even while a handle to its inside is held.
MODULES: list[Any] = []
package = "mlir"
# JAX does not ship what these need.
OURS_ONLY = {"python_dialect"}


def job(function: Job) -> Job:
    """A job sets its work up, and returns the part that is timed."""
    JOBS[function.__name__] = function
    return function


def load(name: str) -> Any:
    return importlib.import_module(f"{package}.{name}")


def new_context() -> Any:
    ir = load("ir")
    context = ir.Context()
    if package == "jaxlib.mlir":
        registry = ir.DialectRegistry()
        load("_mlir_libs._jax_mlir_ext").register_dialects(registry)
        context.append_dialect_registry(registry)
    for dialect in ("arith", "func", "scf"):
        context.dialects[dialect]
    return context


def parsed(lines: inputs.Lines) -> Any:
    MODULES.append(load("ir").Module.parse("\n".join(lines)))
    return MODULES[-1]


def body_of(lines: inputs.Lines) -> Any:
    return parsed(lines).body.operations[0].regions[0].blocks[0]


@job
def contexts(size: int) -> Run:
    return lambda: [new_context() for _ in range(size // 500)]


@job
def build_loops(size: int) -> Run:
    ir, arith, func, scf = map(load, ["ir", "dialects.arith", "dialects.func", "dialects.scf"])
    index, f32 = ir.IndexType.get(), ir.F32Type.get()

    def run() -> object:
        module = ir.Module.create()
        for n in range(size // 8):
            with ir.InsertionPoint(module.body):
                entry = func.FuncOp(f"f{n}", ([index, f32], [f32])).add_entry_block()
            with ir.InsertionPoint(entry):
                end, x = entry.arguments
                loop = scf.ForOp(arith.constant(index, 0), end, arith.constant(index, 1), [x])
                with ir.InsertionPoint(loop.body):
                    is_less = arith.cmpf(arith.CmpFPredicate.OLT, loop.inner_iter_args[0], x)
                    scf.YieldOp([arith.select(is_less, x, loop.inner_iter_args[0])])
                func.ReturnOp(loop.results)
        return module

    return run


@job
def locations(size: int) -> Run:
    at = load("ir").Location
    return lambda: [
        at.callsite(at.name("f", at.file("a.py", n, 1)), [at.file("b.py", n % 99, 2)]) for n in range(size // 4)
    ]


@job
def edit_attributes(size: int) -> Run:
    ir, block = load("ir"), body_of(inputs.one_block(size))
    i64 = ir.IntegerType.get_signless(64)

    def run() -> None:
        for n, op in enumerate(block):
            op.attributes["tag.n"] = ir.IntegerAttr.get(i64, n)
            assert op.attributes["tag.n"].value == n

    return run


@job
def symbol_table(size: int) -> Run:
    ir, module = load("ir"), parsed(inputs.tiny_functions(size))

    def run() -> None:
        table = ir.SymbolTable(module.operation)
        for n in range(size // 7):
            assert ir.SymbolTable.get_visibility(table[f"leaf{n}"]).value == "private"
            table.erase(table[f"f{n}"])

    return run


@job
def users_of_a_value(size: int) -> Run:
    value = body_of(inputs.many_uses(size)).operations[1].result
    return lambda: [use.owner.name for use in value.uses]


@job
def move_ops(size: int) -> Run:
    ops = list(body_of(inputs.one_block(size)))
    return lambda: [(op.move_after(ops[0]), op.is_before_in_block(ops[-1])) for op in ops[1:2000]]


@job
def free_a_module(size: int) -> Run:
    parsed(inputs.small_functions(size))
    return MODULES.clear


@job
def print_functions(size: int) -> Run:
    module = parsed(inputs.small_functions(size))
    return lambda: [function.get_asm(use_local_scope=True) for function in module.body]


@job
def python_pass(size: int) -> Run:
    module, manager = parsed(inputs.tiny_functions(size)), load("passmanager").PassManager("func.func")
    tag = load("ir").UnitAttr.get()

    def mark(function: Any, _: object) -> None:
        function.attributes["tag.seen"] = tag

    manager.add(mark)
    return lambda: [manager.run(function) for function in module.body]


@job
def python_patterns(size: int) -> Run:
    arith, rewrite, module = (
        load("dialects.arith"),
        load("_mlir_libs._mlir").rewrite,
        parsed(inputs.small_functions(size)),
    )

    def to_xor(op: Any, rewriter: Any) -> None:
        with rewriter.ip:
            rewriter.replace_op(op, [arith.xori(op.lhs, op.rhs)])

    patterns = rewrite.RewritePatternSet()
    patterns.add(arith.OrIOp, to_xor)
    frozen = patterns.freeze()
    return lambda: rewrite.apply_patterns_and_fold_greedily(module, frozen)


@job
def python_dialect(size: int) -> Run:
    ir, ext = load("ir"), load("dialects.ext")

    class Mine(ext.Dialect, name="mine"):  # type: ignore[name-defined,call-arg,misc]
        pass

    class Add(Mine.Operation, name="add"):  # type: ignore[name-defined,call-arg,misc]
        lhs: ext.Operand[ir.IntegerType[64]]  # type: ignore[name-defined]
        rhs: ext.Operand[ir.IntegerType[64]]  # type: ignore[name-defined]
        res: ext.Result[ir.IntegerType[64]] = ext.result(infer_type=True)  # type: ignore[name-defined]

    Mine.load()
    block = body_of(inputs.one_block(1))

    def run() -> None:
        value = block.arguments[0]
        with ir.InsertionPoint.at_block_begin(block):
            for _ in range(size):
                value = Add(value, value).res
        ir.Module.parse(str(block.owner))

    return run


if __name__ == "__main__":
    package = sys.argv[1]
    with new_context() as context, load("ir").Location.unknown():
        context.enable_multithreading(False)
        # Start-up is a job of its own.
        load("dialects.arith"), load("dialects.func"), load("ir").SymbolTable  # noqa: B018
        timed = JOBS[sys.argv[2]](int(sys.argv[3]))
        start = time.perf_counter()
        outcome = timed()
        print(time.perf_counter() - start)
