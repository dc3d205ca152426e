"""Exported models keep their state in `ml_program` globals, and imported LLVM IR has a `dlti` data layout."""

import numpy as np
import pytest
from cases import parse_module

from mlir import ir, jit
from mlir.dialects import ml_program
from mlir.passmanager import PassManager

ACCUMULATOR = """
ml_program.global private mutable @unused(dense<0> : tensor<i64>) : tensor<i64>
ml_program.global private mutable @total(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private @step(dense<[10, 20]> : tensor<2xi32>) : tensor<2xi32>

func.func private @add_step() {
  %total = ml_program.global_load @total : tensor<2xi32>
  %step = ml_program.global_load_const @step : tensor<2xi32>
  %sum = linalg.add ins(%total, %step : tensor<2xi32>, tensor<2xi32>) outs(%step : tensor<2xi32>) -> tensor<2xi32>
  ml_program.global_store @total = %sum : tensor<2xi32>
  return
}

func.func @advance(%factor: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %before = ml_program.global_load @total : tensor<2xi32>
  ml_program.global_store @total = %factor : tensor<2xi32>
  %stored = ml_program.global_load @total : tensor<2xi32>
  %product = arith.muli %before, %stored : tensor<2xi32>
  ml_program.global_store @total = %product : tensor<2xi32>
  call @add_step() : () -> ()
  %after = ml_program.global_load @total : tensor<2xi32>
  %step = ml_program.global_load_const @step : tensor<2xi32>
  return %before, %after, %step : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}
"""


@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("passes", ["", "mlprogram-pipeline-globals"])
def test_globals_keep_their_values_between_calls(passes, optimize):
    module = parse_module(ACCUMULATOR)
    PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    advance = jit.compile(module, optimize=optimize)["advance"]
    factor = np.array([2, 3], np.int32)
    results = [advance(factor), advance(factor)]
    assert np.array(results).tolist() == [[[1, 2], [12, 26], [10, 20]], [[12, 26], [34, 98], [10, 20]]]


def test_an_external_global_is_rejected_by_name():
    module = parse_module("""
        ml_program.global private @weights(#ml_program.extern : tensor<2xf32>) : tensor<2xf32>
        func.func @load() -> tensor<2xf32> {
          %0 = ml_program.global_load_const @weights : tensor<2xf32>
          return %0 : tensor<2xf32>
        }""")
    with pytest.raises(ir.MLIRError, match=r"ml_program\.global_load_const"):
        jit.compile(module)


def test_a_module_with_the_native_data_layout_runs():
    module = parse_module("""
        module attributes {dlti.dl_spec = #dlti.dl_spec<
          !llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr = dense<64> : vector<4xi64>, index = 64,
          i1 = dense<8> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>,
          f80 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.stack_alignment" = 128>} {
          func.func @square(%x: i64) -> i64 {
            %0 = arith.muli %x, %x : i64
            return %0 : i64
          }
        }""")
    assert jit.compile(module)["square"](7) == 49


def test_python_builds_a_function():
    with ir.Context(), ir.Location.unknown():
        i32 = ir.IntegerType.get_signless(32)
        function = ml_program.FuncOp(
            "identity", ([i32], [i32]), body_builder=lambda op: ml_program.return_(op.arguments)
        )
        assert function.operation.verify()
        assert "ml_program.return %arg0 : i32" in str(function)
