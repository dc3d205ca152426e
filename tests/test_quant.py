"""The code that the `quant` passes produce computes what NumPy does."""

import re

import numpy as np
import pytest
from cases import parse_module

from mlir import jit
from mlir.passmanager import PassManager

BLOCK_SCALES = np.array([[0.5, 0.25], [2.0, 0.125]]).repeat(2, axis=1)
BLOCK_ZERO_POINTS = np.array([[3, 0], [200, 130]]).repeat(2, axis=1)

# The type for a 2x4 tensor, its scales and zero points, and its storage bounds.
CASES = {
    "per-tensor": ("i8:f32, 0.1:-7", 0.1, -7, (-128, 127)),
    "symmetric": ("i8:f32, 0.5", 0.5, 0, (-128, 127)),
    "unsigned-bounds": ("u8<20:140>:f32, 0.5:130", 0.5, 130, (20, 140)),
    "signed-bounds": ("i8<-8:7>:f32, 0.25:1", 0.25, 1, (-8, 7)),
    "zero-point-out-of-range": ("i8:f32, 0.5:200", 0.5, 200, (-128, 127)),
    "rows": ("u8:f32:0, {0.5:200, 3.0}", [[0.5], [3.0]], [[200], [0]], (0, 255)),
    "columns": ("i8:f32:1, {0.5:1, 3.0, 0.1:-300, 1.0:9}", [0.5, 3.0, 0.1, 1.0], [1, 0, -300, 9], (-128, 127)),
    "blocks": ("u8:f32:{0:1, 1:2}, {{0.5:3, 0.25}, {2.0:200, 0.125:130}}", BLOCK_SCALES, BLOCK_ZERO_POINTS, (0, 255)),
    "block-rows": ("u8:f32:{0:1}, {{0.5:200}, {3.0}}", [[0.5], [3.0]], [[200], [0]], (0, 255)),
    "block-columns": ("i8:f32:{1:2}, {{0.5:3, 0.25}}", BLOCK_SCALES[0], BLOCK_ZERO_POINTS[0], (-128, 127)),
}


def compile_casts(parameters, shape, passes):
    module = parse_module(f"""
        !quantized = tensor<{shape}x!quant.uniform<{parameters}>>
        !floats = tensor<{shape}xf32>
        func.func @quantize(%input: tensor<2x4xf32>) -> tensor<2x4xi8> {{
          %0 = tensor.cast %input : tensor<2x4xf32> to !floats
          %1 = quant.qcast %0 : !floats to !quantized
          %2 = quant.scast %1 : !quantized to tensor<{shape}xi8>
          %3 = tensor.cast %2 : tensor<{shape}xi8> to tensor<2x4xi8>
          return %3 : tensor<2x4xi8>
        }}
        func.func private @convert(%input: !quantized) -> !floats {{
          %0 = quant.dcast %input : !quantized to !floats
          return %0 : !floats
        }}
        func.func @dequantize(%input: tensor<2x4xi8>) -> tensor<2x4xf32> {{
          %0 = tensor.cast %input : tensor<2x4xi8> to tensor<{shape}xi8>
          %1 = quant.scast %0 : tensor<{shape}xi8> to !quantized
          %2 = call @convert(%1) : (!quantized) -> !floats
          %3 = tensor.cast %2 : !floats to tensor<2x4xf32>
          return %3 : tensor<2x4xf32>
        }}""")
    pipeline = f"builtin.module({passes},strip-func-quant-types,canonicalize)"
    PassManager.parse(pipeline, module.context).run(module.operation)
    # Bufferization cannot reshape an unranked tensor, so the lowered code is specialized to rank 2.
    text = str(module).replace("tensor<*x", "tensor<?x?x").replace("tensor<?xindex>", "tensor<2xindex>")
    return jit.compile(parse_module(re.sub(r"tensor.generate %\w+", "tensor.generate", text)))


@pytest.mark.parametrize(
    ("name", "shape", "passes"),
    [(name, shape, "lower-quant-ops") for name in CASES for shape in ["2x4", "?x?"]]
    + [(name, "*", "lower-quant-ops") for name in ["per-tensor", "rows", "columns"]]
    + [(name, "2x4", "normalize-quant-types,lower-quant-ops") for name in CASES if name.startswith("block")],
)
def test_lowered_casts_match_numpy(name, shape, passes):
    parameters, scales, zero_points, bounds = CASES[name]
    scales = np.asarray(scales, np.float32)
    zero_points = np.asarray(zero_points, np.float32)
    dtype = np.uint8 if parameters.startswith("u") else np.int8
    functions = compile_casts(parameters, shape, passes)

    stored = (np.array([[3, 250, 17, 128], [127, 64, 135, 200]]) + np.iinfo(dtype).min).astype(dtype)
    expressed = (stored.astype(np.float32) - zero_points) * scales
    np.testing.assert_array_equal(functions["dequantize"](stored.view(np.int8)), expressed)

    inputs = expressed + np.float32(0.4) * scales
    expected = np.clip(np.trunc(inputs / scales + zero_points), *bounds).astype(dtype)
    np.testing.assert_array_equal(functions["quantize"](inputs).view(dtype), expected)
