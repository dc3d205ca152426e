"""The options of the conversions to llvm, and the lowerings of scalable vectors, atomics and unranked memrefs."""

import math
import re

import numpy as np
import pytest

from mlir import ir, jit
from mlir.passmanager import PassManager


def lower(source, pipeline):
    with ir.Context():
        module = ir.Module.parse(source)
        PassManager.parse(f"builtin.module({pipeline})").run(module.operation)
        return str(module)


def compile_run(source):
    return jit.compile(ir.Module.parse(source, ir.Context()), optimize=False).run


ALLOCATION = """
func.func @run(%size: index, %x: i32) -> (i32, index) {
  %buffer = memref.alloc(%size) {alignment = 256} : memref<?xi32>
  %c1 = arith.constant 1 : index
  memref.store %x, %buffer[%c1] : memref<?xi32>
  %y = memref.load %buffer[%c1] : memref<?xi32>
  %address = memref.extract_aligned_pointer_as_index %buffer : memref<?xi32> -> index
  memref.dealloc %buffer : memref<?xi32>
  return %y, %address : i32, index
}"""


def test_aligned_alloc_returns_aligned_memory():
    lowered = lower(ALLOCATION, "finalize-memref-to-llvm{use-aligned-alloc}")
    assert "@aligned_alloc" in lowered and "@malloc" not in lowered
    value, address = compile_run(lowered)(3, 7)
    assert (value, address % 256) == (7, 0)


@pytest.mark.parametrize(("option", "allocator"), [("", "alloc"), ("use-aligned-alloc", "aligned_alloc")])
def test_generic_functions_replace_the_c_library(option, allocator):
    lowered = lower(ALLOCATION, f"finalize-memref-to-llvm{{use-generic-functions {option}}}")
    assert set(re.findall(r"llvm.call @_mlir_memref_to_llvm_(\w+)", lowered)) == {allocator, "free"}


def test_filter_dialects_converts_only_those_dialects():
    lowered = lower(ALLOCATION, "convert-to-llvm{filter-dialects=arith allow-pattern-rollback=0}")
    assert "arith." not in lowered and "memref.alloc" in lowered and "func.func" in lowered
    assert compile_run(lowered)(3, 7)[0] == 7
    with pytest.raises(ValueError, match="'tensor' is not a valid value for the option 'filter-dialects'"):
        lower(ALLOCATION, "convert-to-llvm{filter-dialects=tensor}")


def test_request_c_wrappers():
    assert "@_mlir_ciface_run" in lower(ALLOCATION, "llvm-request-c-wrappers,convert-to-llvm")


def test_32_bit_indices():
    source = """
    func.func @run(%x: i32) -> i32 {
      %size = arith.index_cast %x : i32 to index
      %c1 = arith.constant 1 : index
      %buffer = memref.alloca(%size) : memref<2x?xindex>
      %unranked = memref.cast %buffer : memref<2x?xindex> to memref<*xindex>
      %dim = memref.dim %unranked, %c1 : memref<*xindex>
      memref.store %dim, %buffer[%c1, %c1] : memref<2x?xindex>
      %loaded = memref.load %buffer[%c1, %c1] : memref<2x?xindex>
      %width = index.sizeof
      %sum = arith.addi %loaded, %width : index
      %result = arith.index_cast %sum : index to i32
      return %result : i32
    }"""
    passes = ["finalize-memref-to-llvm", "convert-arith-to-llvm", "convert-index-to-llvm"]
    lowered = lower(source, "".join(f"{name}{{index-bitwidth=32}}," for name in passes) + "reconcile-unrealized-casts")
    assert "i64," not in lowered
    assert compile_run(lowered)(5) == 37


def test_vector_options():
    source = """
    func.func @run(%buffer: memref<4xf32>, %count: index) -> f32 {
      %c0 = arith.constant 0 : index
      %zeros = arith.constant dense<0.0> : vector<4xf32>
      %loaded = vector.load %buffer[%c0] : memref<4xf32>, vector<4xf32>
      %mask = vector.create_mask %count : vector<4xi1>
      %kept = arith.select %mask, %loaded, %zeros : vector<4xi1>, vector<4xf32>
      %sum = vector.reduction <add>, %kept : vector<4xf32> into f32
      return %sum : f32
    }"""
    assert "alignment = 16" in lower(source, "convert-vector-to-llvm{use-vector-alignment}")
    assert "vector<4xi32>" not in lower(source, "convert-vector-to-llvm{force-32bit-vector-indices=0}")
    lowered = lower(source, "convert-vector-to-llvm{reassociate-fp-reductions}")
    assert "reassoc" in lowered and "vector<4xi32>" in lowered
    run = compile_run(lowered)
    buffer = np.array([1, 2, 4, 8], np.float32)
    assert [run(buffer, count) for count in (-(2**32) + 2, 0, 3, 2**32 + 1)] == [0, 0, 7, 15]


def test_scalable_vectors_with_a_vscale_of_one():
    """The JIT has no scalable vectors, so the test substitutes fixed types and constants in the lowered module."""
    source = """
    func.func @run(%buffer: memref<?x?xf32>, %x: f32) -> f32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %rows = vector.transfer_read %buffer[%c0, %c1], %x : memref<?x?xf32>, vector<2x[4]xf32>
      %factor = vector.broadcast %x : f32 to vector<2x[4]xf32>
      %product = arith.mulf %rows, %factor : vector<2x[4]xf32>
      %mask = vector.constant_mask [1, 4] : vector<2x[4]xi1>
      vector.transfer_write %product, %buffer[%c0, %c1], %mask : vector<2x[4]xf32>, memref<?x?xf32>
      %sum = vector.multi_reduction <add>, %product, %x [0, 1] : vector<2x[4]xf32> to f32
      return %sum : f32
    }"""
    lowered = lower(source, "convert-vector-to-llvm")
    assert "vector<[4]xf32>" in lowered and " vector." not in lowered
    fixed = lowered.replace("[4]x", "4x").replace("llvm.intr.stepvector", "arith.constant dense<[0, 1, 2, 3]>")
    expected = np.arange(8, dtype=np.float32).reshape(2, 4)
    actual = expected.copy()
    assert compile_run(fixed)(actual, 2.0) == compile_run(source.replace("[4]x", "4x"))(expected, 2.0) == 58
    np.testing.assert_array_equal(actual, expected)


def test_atomic_updates_return_the_previous_value():
    run = compile_run("""
    func.func @run(%buffer: memref<2xf32>, %i: index, %x: f32) -> (f32, f32) {
      %first = memref.atomic_rmw mulf %x, %buffer[%i] : (f32, memref<2xf32>) -> f32
      %second = memref.generic_atomic_rmw %buffer[%i] : memref<2xf32> {
      ^bb0(%current: f32):
        %difference = arith.subf %current, %x : f32
        memref.atomic_yield %difference : f32
      }
      return %first, %second : f32, f32
    }""")
    buffer = np.array([math.nan, 5], np.float32)
    assert tuple(run(buffer, 1, 3.0)) == (5, 15)
    assert buffer[1] == 12
    assert all(map(math.isnan, run(buffer, 0, 3.0)))


def test_unranked_reshape_and_copy():
    run = compile_run("""
    func.func @run(%source: memref<6xi32>, %shape: memref<?xindex>, %target: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
      %reshaped = memref.reshape %source(%shape) : (memref<6xi32>, memref<?xindex>) -> memref<*xi32>
      memref.copy %reshaped, %target : memref<*xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
      return
    }""")
    source = np.arange(6, dtype=np.int32)
    target = np.zeros((3, 2), np.int32).T
    run(source, np.array([2, 3]), target)
    np.testing.assert_array_equal(target, source.reshape(2, 3))


@pytest.mark.parametrize("name", ["log1p", "expm1"])
def test_formulas_without_the_c_library(name):
    source = f"func.func @run(%x: f64) -> f64 {{ %y = math.{name} %x : f64  return %y : f64 }}"
    lowered = lower(source, "func.func(convert-math-to-llvm)")
    assert "math." not in lowered
    run = compile_run(lowered)
    for x in [0.0, -0.0, 1e-300, 1e-10, -1e-10, 0.5, -0.999, 3.0, 700.0, math.inf]:
        expected = getattr(math, name)(x)
        assert run(x) == pytest.approx(expected, rel=1e-15, abs=0)
        assert math.copysign(1, run(x)) == math.copysign(1, expected)
    kept = lower(source, "convert-math-to-llvm{approximate-log1p=0}")
    assert ("math." in kept) == (name == "log1p")


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("downward", [2048, -2050, 2050, 65504, 0, 3]),
        ("upward", [2050, -2048, 2052, math.inf, 2**-24, 3]),
        ("toward_zero", [2048, -2048, 2050, 65504, 0, 3]),
        ("to_nearest_away", [2050, -2050, 2050, math.inf, 0, 3]),
    ],
)
def test_truncf_rounding_modes(mode, expected):
    run = compile_run(f"""
    func.func @run(%x: f32) -> f32 {{
      %narrow = arith.truncf %x {mode} : f32 to f16
      %wide = arith.extf %narrow : f16 to f32
      return %wide : f32
    }}""")
    assert [run(x) for x in (2049.0, -2049.0, 2050.5, 1e6, 1e-20, 3.0)] == expected
