"""Running code: `mlir.jit`, `ExecutionEngine`, and what the passes before them must get right."""

import ctypes
import gc
import shutil
import subprocess
import threading

import ml_dtypes
import numpy as np
import pytest

from mlir import ir, jit, runtime
from mlir.dialects import llvm
from mlir.execution_engine import ExecutionEngine
from mlir.passmanager import PassManager


def parse(text):
    return ir.Module.parse(text, ir.Context())


def compiled(text, **options):
    return jit.compile(parse(text), **options)


def lowered(text):
    module = parse(text)
    PassManager.parse("builtin.module(lower-to-llvm)", module.context).run(module.operation)
    return module


def mapped(op, source, result=None, arity=1):
    """A function that applies `op` to tensors."""
    result = result or source
    names = [f"%x{position}" for position in range(arity)]
    arguments = ", ".join(f"{name}: tensor<?x{source}>" for name in names)
    types = f"tensor<?x{source}>" + (f" to tensor<?x{result}>" if result != source and "cmp" not in op else "")
    return compiled(f"""func.func @f({arguments}) -> tensor<?x{result}> {{
        %y = {op} {", ".join(names)} : {types}
        return %y : tensor<?x{result}> }}""").f


def test_scalars_go_in_and_out():
    module = compiled("""func.func @f(%a: i8, %b: ui16, %c: i1, %d: f16, %e: complex<f64>, %f: index, %g: f32)
        -> (i8, ui16, i1, f16, complex<f64>, index, f32) { return %a, %b, %c, %d, %e, %f, %g
        : i8, ui16, i1, f16, complex<f64>, index, f32 }""")
    assert module.f(-3, 65535, True, 1.5, 1 - 2j, -(2**63), 0.25) == (-3, 65535, True, 1.5, 1 - 2j, -(2**63), 0.25)
    with pytest.raises(OverflowError, match="argument 0 of 'f' is a i8: 256 does not fit"):
        module.f(256, 0, 0, 0, 0, 0, 0)
    with pytest.raises(TypeError, match="takes 7 arguments, but got 1"):
        module.f(1)
    with pytest.raises(AttributeError, match="no public function 'g'"):
        module.g()


@pytest.mark.parametrize(
    ("array", "message"),
    [
        ([1.0], "expected a NumPy array"),
        (np.zeros((2, 3)), "expected the dtype float32"),
        (np.zeros(3, "f"), "has the shape"),
        (np.zeros((2, 4), "f"), "has the shape"),
        (np.zeros((3, 2), "f").T, "has the strides"),
        (np.broadcast_to(np.float32(0), (2, 3)), "read-only"),
    ],
)
def test_arrays_are_checked(array, message):
    with pytest.raises((TypeError, ValueError), match=message):
        compiled("func.func @f(%m: memref<?x3xf32>) { return }").f(array)


@pytest.mark.parametrize("name", ["f16", "bf16"])
def test_narrow_floats_convert_exactly(name):
    dtype = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}[name]
    every = np.arange(2**16, dtype=np.uint16).view(dtype)
    some = np.random.default_rng(0).integers(0, 2**32, 200_000, dtype=np.uint32).view("f")
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(mapped("arith.extf", name, "f32")(every), every.astype("f"))
        np.testing.assert_array_equal(
            mapped("arith.truncf", "f32", name)(some).astype("f"), some.astype(dtype).astype("f")
        )


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("f16", (1 + 2**-5, 1 + 2**-6, 2**-24), 1 + 2**-5 + 2**-6 + 2**-10),
        ("bf16", (1 + 2**-4, 1 + 2**-4, 2**-100), 1 + 2**-3 + 2**-7),
        ("bf16", (1 + 2**-4, -1 - 3 * 2**-4, 2**-100), -1 - 2**-2 - 2**-7),
        ("bf16", (1 + 2**-4, 1 + 2**-4, 0), 1 + 2**-3),
        ("bf16", (np.inf, -1, 1), -np.inf),
    ],
)
def test_fma_of_narrow_floats_rounds_once(name, operands, expected):
    dtype = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}[name]
    assert mapped("math.fma", name, arity=3)(*(np.array([x], dtype) for x in operands)).astype("d") == [expected]


def test_an_integer_rounds_to_bf16_once():
    numbers = np.array([2**60 + 2**52 + 1, -(2**60) - 2**52 - 1, 2**60 + 2**52, 3])
    expected = [2**60 + 2**53, -(2**60) - 2**53, 2**60, 3]
    assert mapped("arith.sitofp", "i64", "bf16")(numbers).astype("d").tolist() == expected


def test_negation_keeps_the_payload_of_a_nan():
    assert mapped("arith.negf", "f16")(np.array([0x7C01], np.uint16).view(np.float16)).view(np.uint16) == [0xFC01]


def test_a_complex_argument_keeps_the_sign_of_zero():
    function = compiled("func.func @f(%z: complex<f64>) -> complex<f64> { return %z : complex<f64> }").f
    assert str(function(complex(-0.0, -0.0))) == "(-0-0j)"
    with pytest.raises(TypeError, match="expected a number"):
        function("1")


def test_a_store_does_not_change_a_tensor_argument():
    function = compiled("""func.func @f(%tensor: tensor<f32>, %buffer: memref<f32>) -> f32 {
        %zero = arith.constant 0.0 : f32
        memref.store %zero, %buffer[] : memref<f32>
        %x = tensor.extract %tensor[] : tensor<f32>
        return %x : f32 }""").f
    array = np.array(5, np.float32)
    assert (function(array, array), array) == (5, 0)


def test_a_result_that_the_module_keeps_is_not_freed():
    module = compiled("""memref.global "private" @cache : memref<memref<64xi64>> = uninitialized
    func.func @fill(%x: i64) {
        %buffer = memref.alloc() : memref<64xi64>
        linalg.fill ins(%x : i64) outs(%buffer : memref<64xi64>)
        %cache = memref.get_global @cache : memref<memref<64xi64>>
        memref.store %buffer, %cache[] : memref<memref<64xi64>>
        return }
    func.func @read() -> memref<64xi64> {
        %cache = memref.get_global @cache : memref<memref<64xi64>>
        %buffer = memref.load %cache[] : memref<memref<64xi64>>
        return %buffer : memref<64xi64> }""")
    module.fill(7)
    assert [module.read().tolist() for _ in range(3)] == [[7] * 64] * 3


def test_a_writable_tensor_needs_a_writable_array():
    function = compiled("func.func @f(%tensor: tensor<2xf32> {bufferization.writable = true}) { return }").f
    with pytest.raises(ValueError, match="read-only"):
        function(np.broadcast_to(np.float32(0), 2))


def test_invoke_raises_the_exception_of_a_callback():
    engine = ExecutionEngine(
        lowered("""func.func private @fail() attributes {llvm.emit_c_interface}
        func.func @f() attributes {llvm.emit_c_interface} { call @fail() : () -> ()
            return }""")
    )
    engine.register_runtime("fail", ctypes.CFUNCTYPE(None)(lambda: {}["key"]))
    with pytest.raises(KeyError):
        engine.invoke("f")


def test_doubles_round_to_half_once():
    numbers = np.array([1 + 2**-11 + 2**-40, 1 + 2**-11, -65519.999999, 2**-25 + 2**-70, 1e300])
    assert mapped("arith.truncf", "f64", "f16")(numbers).tolist() == [1 + 2**-10, 1, -65504, 2**-24, np.inf]


@pytest.mark.parametrize("name", "sin cos tan exp expm1 log log1p log2 sqrt cbrt tanh floor ceil trunc".split())
def test_math_agrees_with_numpy(name):
    numbers = np.array([1e-9, 0.3, 2.5, 70])
    np.testing.assert_allclose(mapped(f"math.{name}", "f64")(numbers), getattr(np, name)(numbers), rtol=1e-14)


@pytest.mark.parametrize("name", "exp expm1 log log1p sqrt sin cos tan tanh conj".split())
def test_complex_math_agrees_with_numpy(name):
    function = compiled(f"""func.func @f(%z: complex<f64>) -> complex<f64> {{
        %w = complex.{name} %z : complex<f64>
        %q = complex.div %w, %z : complex<f64>
        return %q : complex<f64> }}""").f
    for z in (0.1 + 0.2j, -3 + 0.5j, 2 - 7j, -4 + 0j):
        assert function(z) == pytest.approx(getattr(np, name)(z) / z)


X, Y = np.arange(24, dtype="f").reshape(4, 6) - 7, np.arange(24, dtype="f").reshape(4, 6) % 5
MATMUL = """{indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>,
    affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}"""
VECTOR_CASES = {
    "%r = vector.fma %x, %y, %x : !v": X * Y + X,
    "%r = vector.transpose %x, [1, 0] : !v to vector<6x4xf32>": X.T,
    "%r = vector.shape_cast %x : !v to vector<3x8xf32>": X.reshape(3, 8),
    "%r = vector.shuffle %x, %y [5, 0] : !v, !v": np.array([Y[1], X[0]]),
    "%r = vector.broadcast %x : !v to vector<2x4x6xf32>": np.array([X, X]),
    "%r = vector.interleave %x, %y : !v -> vector<4x12xf32>": np.stack([X, Y], -1).reshape(4, 12),
    "%r = vector.extract %x[%two] : vector<6xf32> from !v": X[2],
    "%r = vector.insert %zero, %x[%two, %two] : f32 into !v": np.where(X == X[2, 2], 0, X),
    """%r = vector.extract_strided_slice %x {offsets = [1, 2], sizes = [2, 4], strides = [1, 1]}
        : !v to vector<2x4xf32>""": X[1:3, 2:],
    f"""%z = arith.constant dense<1.0> : vector<4x4xf32>
        %r = vector.contract {MATMUL} %x, %y, %z : !v, !v into vector<4x4xf32>""": X @ Y.T + 1,
    """%z = arith.constant dense<0.0> : vector<4xf32>
        %r = vector.multi_reduction <maximumf>, %x, %z [1] : !v to vector<4xf32>""": X.max(1).clip(0),
    """%z = arith.constant dense<0.0> : vector<4xf32>
        %r, %t = vector.scan <add>, %x, %z {inclusive = true, reduction_dim = 1} : !v, vector<4xf32>""": X.cumsum(1),
    """%p = vector.extract %x[0] : vector<6xf32> from !v
        %r = vector.outerproduct %p, %p : vector<6xf32>, vector<6xf32>""": np.outer(X[0], X[0]),
    """%p = vector.shape_cast %x : !v to vector<24xf32>
        %q = vector.shape_cast %y : !v to vector<24xf32>
        %m = arith.cmpf ult, %p, %q : vector<24xf32>
        %s = arith.select %m, %p, %q : vector<24xi1>, vector<24xf32>
        %r = arith.maxnumf %s, %s : vector<24xf32>""": np.minimum(X, Y).ravel(),
    """%m = vector.create_mask %two, %two : vector<4x6xi1>
        %r = arith.select %m, %x, %y : vector<4x6xi1>, !v""": np.block([[X[:2, :2], Y[:2, 2:]], [Y[2:]]]),
    "%r = vector.transfer_read %a[%two, %two], %zero : memref<4x6xf32>, vector<3x8xf32>": np.pad(
        X[2:, 2:], [(0, 1), (0, 4)]
    ),
    """%r = vector.transfer_read %a[%two, %two], %zero {permutation_map = affine_map<(i, j) -> (j, 0, i)>,
        in_bounds = [true, true, false]} : memref<4x6xf32>, vector<4x2x3xf32>""": np.pad(X[2:, 2:], [(0, 1), (0, 0)])
    .T[:, None]
    .repeat(2, 1),
    """%r = vector.transfer_read %a[%two, %two], %zero {permutation_map = affine_map<(i, j) -> (i)>}
        : memref<4x6xf32>, vector<3xf32>""": np.array([X[2, 2], X[3, 2], 0]),
    """%i = arith.constant dense<[5, 0, 7, 1]> : vector<4xi32>
        %m = vector.constant_mask [3] : vector<4xi1>
        %z = arith.constant dense<9.0> : vector<4xf32>
        %r = vector.gather %a[%two, %two][%i], %m, %z
            : memref<4x6xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>""": np.append(
        X.ravel()[[19, 14, 21]], np.float32(9)
    ),
}


@pytest.mark.parametrize("code", VECTOR_CASES, ids=range(len(VECTOR_CASES)))
def test_vector_ops_agree_with_numpy(code):
    expected = VECTOR_CASES[code]
    shape, found = "x".join(map(str, expected.shape)) + "xf32", np.zeros(expected.shape, "f")
    text = f"""!v = vector<4x6xf32>
    func.func @f(%a: memref<4x6xf32>, %b: memref<4x6xf32>, %two: index, %out: memref<{shape}>) {{
        %zero = arith.constant 0.0 : f32
        %0 = arith.constant 0 : index
        %x = vector.load %a[%0, %0] : memref<4x6xf32>, !v
        %y = vector.transfer_read %b[%0, %0], %zero : memref<4x6xf32>, !v
        {code}
        vector.transfer_write %r, %out[{", ".join(["%0"] * expected.ndim)}] : vector<{shape}>, memref<{shape}>
        return }}"""
    compiled(text, optimize=False).f(X, Y, 2, found)
    np.testing.assert_array_equal(found, expected)


TENSOR_CASES = {
    "%r = tensor.extract_slice %x[1, 0][2, 3][2, 2] : !t to tensor<2x3xf32>": X[1::2, ::2],
    "%r = tensor.collapse_shape %x [[0, 1]] : !t into tensor<24xf32>": X.ravel(),
    "%r = tensor.expand_shape %x [[0], [1, 2]] output_shape [4, 2, 3] : !t into tensor<4x2x3xf32>": X.reshape(4, 2, 3),
    "%r = tensor.concat dim(1) %x, %x : (!t, !t) -> tensor<4x12xf32>": np.hstack([X, X]),
    """%r = tensor.pad %x low[1, 0] high[0, 2] { ^b(%i: index, %j: index): tensor.yield %zero : f32 }
        : !t to tensor<5x8xf32>""": np.pad(X, [(1, 0), (0, 2)]),
    """%y = arith.addf %x, %x : !t
        %s = tensor.extract_slice %y[0, 0][3, 6][1, 1] : !t to tensor<3x6xf32>
        %r = tensor.insert_slice %s into %y[1, 0][3, 6][1, 1] : tensor<3x6xf32> into !t""": 2 * X[[0, 0, 1, 2]],
    """%r = scf.forall (%i) in (4) shared_outs(%o = %x) -> !t {
        %s = tensor.extract_slice %o[%i, 0][1, 6][1, 1] : !t to tensor<6xf32>
        %n = arith.negf %s : tensor<6xf32>
        scf.forall.in_parallel { tensor.parallel_insert_slice %n into %o[%i, 0][1, 6][1, 1] : tensor<6xf32> into !t }
        }""": -X,
    """%e = tensor.empty() : tensor<6x4xf32>
        %r = linalg.transpose ins(%x : !t) outs(%e : tensor<6x4xf32>) permutation = [1, 0]""": X.T,
}


@pytest.mark.parametrize("code", TENSOR_CASES, ids=range(len(TENSOR_CASES)))
def test_tensor_ops_agree_with_numpy(code):
    expected, argument = TENSOR_CASES[code], np.asfortranarray(X)
    result = f"tensor<{'x'.join(map(str, expected.shape))}xf32>"
    text = f"""!t = tensor<4x6xf32>
    func.func @f(%x: !t) -> {result} {{
        %zero = arith.constant 0.0 : f32
        {code}
        return %r : {result} }}"""
    np.testing.assert_array_equal(compiled(text, optimize=False).f(argument), expected)
    np.testing.assert_array_equal(argument, X)


def test_a_loop_updates_its_tensor_in_place():
    module = parse("""func.func @f(%n: index, %x: f32) -> tensor<?xf32> {
        %0 = arith.constant 0 : index
        %1 = arith.constant 1 : index
        %e = tensor.empty(%n) : tensor<?xf32>
        %r = scf.for %i = %0 to %n step %1 iter_args(%t = %e) -> tensor<?xf32> {
            %u = tensor.insert %x into %t[%i] : tensor<?xf32>
            scf.yield %u : tensor<?xf32>
        }
        return %r : tensor<?xf32> }""")
    PassManager.parse("builtin.module(one-shot-bufferize{bufferize-function-boundaries})", module.context).run(
        module.operation
    )
    assert (str(module).count("memref.alloc"), str(module).count("memref.copy")) == (1, 0)


def test_the_stack_grows_in_loops_and_beyond_a_frame():
    function = compiled("""func.func @f(%n: index) -> index {
        %0 = arith.constant 0 : index
        %1 = arith.constant 1 : index
        %big = memref.alloca() : memref<4000000xindex>
        memref.store %0, %big[%n] : memref<4000000xindex>
        %r = scf.for %i = %0 to %n step %1 iter_args(%old = %big) -> memref<4000000xindex> {
            %new = memref.alloca() {alignment = 256} : memref<4000000xindex>
            memref.store %1, %new[%n] : memref<4000000xindex>
            %x = memref.load %old[%n] : memref<4000000xindex>
            %y = arith.addi %x, %i : index
            memref.store %y, %new[%n] : memref<4000000xindex>
            scf.yield %new : memref<4000000xindex>
        }
        %x = memref.load %r[%n] : memref<4000000xindex>
        return %x : index }""").f
    assert function(5) == 10


ADD = "func.func @add(%a: i32, %b: i32) -> i32 attributes {llvm.emit_c_interface} { %c = arith.addi %a, %b : i32\nreturn %c : i32 }"


def test_invoke_checks_its_arguments():
    engine, numbers = ExecutionEngine(lowered(ADD)), [ctypes.pointer(ctypes.c_int32(n)) for n in (2, 3, 0)]
    engine.invoke("add", *numbers)
    assert numbers[2][0] == 5
    with pytest.raises(TypeError, match="takes 3 pointers"):
        engine.invoke("add", *numbers[:2])
    with pytest.raises(TypeError, match="argument 0 of 'add' must be a ctypes pointer"):
        engine.invoke("add", 2, *numbers[1:])
    function = engine.lookup("add")
    del engine
    gc.collect()
    function((ctypes.c_void_p * 3)(*(ctypes.cast(numbers[n], ctypes.c_void_p) for n in (2, 2, 0))))
    assert numbers[0][0] == 10


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ADD, "'func.func' op cannot be compiled: only the llvm dialect"),
        ("llvm.func @f(%x: f128) { llvm.return }", "the type 'f128' is not supported"),
        ("llvm.func @f(%x: i128) { %y = llvm.sdiv %x, %x : i128\nllvm.return }", "'llvm.sdiv' op cannot be compiled"),
        (
            'llvm.func @f() { llvm.inline_asm "", "" : () -> ()\nllvm.return }',
            "'llvm.inline_asm' op cannot be compiled",
        ),
        (
            "llvm.func @nowhere()\nllvm.func @f() { llvm.call @nowhere() : () -> ()\nllvm.return }",
            "in a library: nowhere",
        ),
    ],
)
def test_what_cannot_run_is_refused_by_name(text, message):
    with pytest.raises(RuntimeError, match=message):
        ExecutionEngine(parse(text)).initialize()


def test_what_cannot_be_lowered_is_refused_at_its_place():
    with pytest.raises(ir.MLIRError, match=r"2:10: failed to legalize operation 'arith.addf'"):
        compiled("func.func @f(%x: f8E5M2) -> f8E5M2 {\n    %y = arith.addf %x, %x : f8E5M2\nreturn %y : f8E5M2 }")


def test_a_call_releases_the_gil():
    wait = compiled("""func.func @wait(%flag: memref<i32>) {
        %0 = arith.constant 0 : i32
        scf.while : () -> () {
            %now = memref.atomic_rmw addi %0, %flag[] : (i32, memref<i32>) -> i32
            %is_unset = arith.cmpi eq, %now, %0 : i32
            scf.condition(%is_unset)
        } do { scf.yield }
        return }""").wait
    flag = np.zeros((), np.int32)
    threading.Timer(0.05, flag.fill, [1]).start()
    wait(flag)
    assert flag == 1


def test_globals_constructors_and_variadic_calls():
    engine = ExecutionEngine(
        parse("""
        llvm.mlir.global private constant @format("%d %.1f\\00")
        llvm.mlir.global private @count(1 : i32) : i32
        llvm.mlir.global private @address() : !llvm.ptr { %p = llvm.mlir.addressof @count : !llvm.ptr
            llvm.return %p : !llvm.ptr }
        llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
        llvm.func @sprintf(!llvm.ptr, !llvm.ptr, ...) -> i32
        llvm.func @start() {
            %pp = llvm.mlir.addressof @address : !llvm.ptr
            %p = llvm.load %pp : !llvm.ptr -> !llvm.ptr
            %n = llvm.mlir.constant(7 : i32) : i32
            llvm.store %n, %p : i32, !llvm.ptr
            llvm.return }
        llvm.func @_mlir_ciface_f(%out: !llvm.ptr, %x: f64) {
            %f = llvm.mlir.addressof @format : !llvm.ptr
            %p = llvm.mlir.addressof @count : !llvm.ptr
            %n = llvm.load %p : !llvm.ptr -> i32
            %0 = llvm.call @sprintf(%out, %f, %n, %x) vararg(!llvm.func<i32 (ptr, ptr, ...)>)
                : (!llvm.ptr, !llvm.ptr, i32, f64) -> i32
            llvm.return }""")
    )
    text = ctypes.create_string_buffer(32)
    engine.invoke("f", ctypes.pointer(ctypes.pointer(text)), ctypes.pointer(ctypes.c_double(2.5)))
    assert text.value == b"7 2.5"


def test_an_object_file_links(tmp_path):
    ExecutionEngine(lowered(ADD)).dump_to_object_file(str(tmp_path / "add.o"))
    subprocess.run([shutil.which("cc"), "-shared", "-o", "add.so", "add.o"], cwd=tmp_path, check=True)
    assert ctypes.CDLL(str(tmp_path / "add.so")).add(2, 3) == 5
    user = "func.func private @add(i32, i32) -> i32\nfunc.func @f(%x: i32) -> i32 { %y = call @add(%x, %x) : (i32, i32) -> i32\nreturn %y : i32 }"
    assert compiled(user, shared_libs=[str(tmp_path / "add.so")]).f(4) == 8


def test_llvm_ir_is_written():
    assert (
        "define i32 @add(i32 %v0, i32 %v1) {\nb0:\n  %v2 = add i32 %v0, %v1\n  ret i32 %v2\n}"
        in llvm.translate_module_to_llvmir(lowered(ADD))
    )


@pytest.mark.parametrize("array", [X.T[::-1], np.float16(3).reshape(()), np.ones(2, "F"), np.zeros((0, 2))])
def test_descriptors_round_trip(array):
    array = np.asarray(array)
    ranked = runtime.ranked_memref_to_numpy(ctypes.pointer(runtime.get_ranked_memref_descriptor(array)))
    unranked = runtime.unranked_memref_to_numpy(
        ctypes.pointer(runtime.get_unranked_memref_descriptor(array)), array.dtype
    )
    np.testing.assert_array_equal(ranked, array, strict=True)
    np.testing.assert_array_equal(unranked, array, strict=True)
