"""Failures inside code from `jit.compile` raise in Python, and leave the compiled module usable."""

import ctypes
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from mlir import ir, jit

UnaryFunction = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)


@pytest.fixture(params=[False, True], ids=["unoptimized", "optimized"])
def compile_source(request):
    return lambda source, **options: jit.compile(
        ir.Module.parse(source, ir.Context()), optimize=request.param, **options
    )


@pytest.mark.parametrize("allocation", ["alloc", "alloca"])
@pytest.mark.parametrize("sizes", [(2**50, 1), (2**61, 1), (2**32, 2**32)])
def test_a_failed_allocation_raises(compile_source, allocation, sizes):
    run = compile_source(f"""func.func @run(%rows: index, %columns: index, %x: i64) -> i64 {{
        %0 = arith.constant 0 : index
        %buffer = memref.{allocation}(%rows, %columns) : memref<?x?xi64>
        linalg.fill ins(%x : i64) outs(%buffer : memref<?x?xi64>)
        %y = memref.load %buffer[%0, %0] : memref<?x?xi64>
        return %y : i64 }}""").run
    with pytest.raises(MemoryError, match=r'allocat.* at loc\("-":3:19\)'):
        run(*sizes, 7)
    assert run(2, 3, 7) == 7


def test_a_failed_assertion_stops_every_caller(compile_source):
    run = compile_source("""func.func private @check(%condition: i1) {
        cf.assert %condition, "expected a true condition"
        return }
    func.func @run(%condition: i1, %out: memref<i1>) {
        call @check(%condition) : (i1) -> ()
        %true = arith.constant true
        memref.store %true, %out[] : memref<i1>
        return }""").run
    has_continued = np.array(False)
    with pytest.raises(AssertionError, match="expected a true condition at"):
        run(False, has_continued)
    assert not has_continued
    run(True, has_continued)
    assert has_continued


@pytest.mark.parametrize("name", ["divsi", "divui", "remsi", "remui", "ceildivsi", "floordivsi"])
@pytest.mark.parametrize("width", [8, 24, 64])
def test_integer_division_raises(compile_source, name, width):
    run = compile_source(f"""func.func @run(%x: i{width}, %y: i{width}) -> i{width} {{
        %z = arith.{name} %x, %y : i{width}
        return %z : i{width} }}""").run
    with pytest.raises(ZeroDivisionError, match="integer division by zero"):
        run(1, 0)
    if name.endswith("divsi"):
        with pytest.raises(OverflowError, match="minimum integer by -1"):
            run(-(2 ** (width - 1)), -1)
    elif name == "remsi":
        assert run(-(2 ** (width - 1)), -1) == 0
    assert run(6, 3) == (0 if "rem" in name else 2)


def test_each_lane_of_a_divisor_is_checked(compile_source):
    run = compile_source("""func.func @run(%buffer: memref<4xi32>) {
        %0 = arith.constant 0 : index
        %ones = arith.constant dense<1> : vector<4xi32>
        %x = vector.load %buffer[%0] : memref<4xi32>, vector<4xi32>
        %y = arith.divui %ones, %x : vector<4xi32>
        vector.store %y, %buffer[%0] : memref<4xi32>, vector<4xi32>
        return }""").run
    with pytest.raises(ZeroDivisionError):
        run(np.array([1, 1, 0, 1], np.int32))


@pytest.mark.parametrize("code", ["llvm.intr.trap\nreturn", "llvm.unreachable"])
def test_a_trap_raises(compile_source, code):
    with pytest.raises(RuntimeError, match="control reached a trap"):
        compile_source(f"func.func @run() {{ {code} }}").run()


@pytest.mark.parametrize("stack_size", [128 << 10, 8 << 20])
def test_a_stack_overflow_raises(compile_source, stack_size):
    count = compile_source("""func.func @count(%n: i64) -> i64 {
        %0 = arith.constant 0 : i64
        %1 = arith.constant 1 : i64
        %is_zero = arith.cmpi eq, %n, %0 : i64
        %result = scf.if %is_zero -> i64 { scf.yield %0 : i64 } else {
            %m = arith.subi %n, %1 : i64
            %rest = func.call @count(%m) : (i64) -> i64
            %sum = arith.addi %rest, %1 : i64
            scf.yield %sum : i64 }
        return %result : i64 }""").count
    previous_size = threading.stack_size(stack_size)
    try:
        with ThreadPoolExecutor(1) as executor:
            assert isinstance(executor.submit(count, -1).exception(), RecursionError)
            assert executor.submit(count, 500).result() == 500
    finally:
        threading.stack_size(previous_size)


CALL_TWICE = """func.func private @callback(i64) -> i64
func.func @run(%x: i64) -> i64 {
    %y = call @callback(%x) : (i64) -> i64
    %z = call @callback(%y) : (i64) -> i64
    return %z : i64 }"""


@pytest.mark.parametrize("error", [ValueError("no"), KeyboardInterrupt()], ids=type)
@pytest.mark.parametrize("is_cast", [False, True])
def test_the_exception_of_a_callback_reaches_the_caller(compile_source, error, is_cast):
    arguments = []

    @UnaryFunction
    def increment(x):
        arguments.append(x)
        if x < 0:
            raise error
        return x + 1

    run = compile_source(
        CALL_TWICE, symbols={"callback": ctypes.cast(increment, ctypes.c_void_p) if is_cast else increment}
    ).run
    with pytest.raises(type(error)) as raised:
        run(-1)
    assert raised.value is error
    assert (run(1), arguments) == (3, [-1, 1, 2])


def test_a_callback_result_of_the_wrong_type_raises(compile_source):
    with pytest.raises(TypeError):
        compile_source(CALL_TWICE, symbols={"callback": UnaryFunction(lambda x: None)}).run(1)


def test_a_foreign_function_is_called_directly(compile_source):
    assert compile_source(CALL_TWICE, symbols={"callback": ctypes.CDLL(None).labs}).run(-4) == 4


def test_a_failure_belongs_to_the_innermost_call(compile_source):
    @UnaryFunction
    def recurse(x):
        if x == 0:
            raise ValueError
        with pytest.raises(ValueError):
            run(0)
        return x + 1

    run = compile_source(CALL_TWICE, symbols={"callback": recurse}).run
    assert run(1) == 3


def test_a_failure_belongs_to_its_thread(compile_source):
    run = compile_source(CALL_TWICE, symbols={"callback": UnaryFunction(lambda x: x // (x % 2))}).run
    with ThreadPoolExecutor(4) as executor:
        futures = [executor.submit(run, x) for x in range(200)]
    assert [type(future.exception()) for future in futures[::2]] == [ZeroDivisionError] * 100
    assert [future.result() for future in futures[1::2]] == list(range(1, 200, 2))
