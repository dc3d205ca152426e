"""Each function named `run_*` in a test of a transformation computes the same before and after the transformation."""

import math
import random

import ml_dtypes
import numpy as np
import pytest
from cases import get_file_id, list_files, parse_module, read_flags

from mlir import ir, jit
from mlir.passmanager import PassManager

FILES = [path for path in list_files("canonicalize", "passes") if "@run_" in path.read_text()]
TRIAL_COUNT = 24
DYNAMIC_SIZE = 4
SPECIAL_FLOATS = [0.0, -0.0, 1.0, -1.0, 0.1, 1e-40, 3e38, -3e38, 2.0**24 + 1, math.inf, -math.inf, math.nan]
FLOAT_DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}


def get_dtype(type_):
    if isinstance(type_, ir.IndexType):
        return np.int64
    if isinstance(type_, ir.IntegerType):
        return np.bool_ if type_.width == 1 else np.dtype(f"{'u' * type_.is_unsigned}int{type_.width}")
    if isinstance(type_, ir.ComplexType):
        return np.dtype(f"complex{2 * type_.element_type.width}")
    return FLOAT_DTYPES[str(type_)]


def generate_scalar(type_, generator, special_rate):
    if isinstance(type_, ir.IndexType):
        return generator.randrange(DYNAMIC_SIZE)
    if isinstance(type_, ir.ComplexType):
        return complex(*(generate_scalar(type_.element_type, generator, special_rate) for _ in range(2)))
    is_special = generator.random() < special_rate
    if not isinstance(type_, ir.IntegerType):
        number = generator.choice(SPECIAL_FLOATS) if is_special else generator.uniform(-8, 8)
        with np.errstate(over="ignore"):
            return float(np.float64(number).astype(get_dtype(type_)))
    if type_.width == 1:
        return generator.random() < 0.5
    minimum = 0 if type_.is_unsigned else -(1 << type_.width - 1)
    maximum = minimum + (1 << type_.width) - 1
    if is_special:
        return generator.choice([minimum, maximum, 0, max(minimum, -1), generator.randint(minimum, maximum)])
    return generator.randint(max(minimum, -9), min(maximum, 9))


def generate_argument(type_, generator, special_rate):
    if not isinstance(type_, ir.ShapedType):
        return generate_scalar(type_, generator, special_rate)
    is_dynamic = ir.ShapedType.is_dynamic_size
    shape = [DYNAMIC_SIZE if is_dynamic(size) else size for size in type_.shape]
    strides = [math.prod(shape[dim + 1 :]) for dim in range(len(shape))]
    if isinstance(type_, ir.MemRefType):
        stated_strides = type_.get_strides_and_offset()[0]
        extent = 1
        for dim in reversed(range(len(shape))):
            strides[dim] = extent if is_dynamic(stated_strides[dim]) else stated_strides[dim]
            extent = max(extent, strides[dim] * shape[dim])
    count = 1 + sum(stride * max(size - 1, 0) for stride, size in zip(strides, shape, strict=True))
    element_type = type_.element_type
    elements = [generate_scalar(element_type, generator, special_rate) for _ in range(count)]
    memory = np.array(elements, get_dtype(element_type))
    return np.lib.stride_tricks.as_strided(memory, shape, [stride * memory.itemsize for stride in strides])


def run_trial(function, input_types, seed):
    """Returns the text of the results and of the arguments after the call. It shows signed zeros, but no NaN payload."""
    generator = random.Random(seed)
    arguments = [generate_argument(type_, generator, special_rate=seed % 3 / 3) for type_ in input_types]
    results = function(*arguments)
    values = [*(results if isinstance(results, tuple) else [results]), *arguments]
    return [repr((value.shape, value.tolist()) if isinstance(value, np.ndarray) else value) for value in values]


def list_cases(module):
    functions = [op for op in module.body if op.operation.name == "func.func"]
    return {op.sym_name.value: op.type.inputs for op in functions if op.sym_name.value.startswith("run_")}


def compile_cases(text):
    """Compiles the `run_*` functions and what they use. The others need not be executable."""
    module = parse_module(text)
    for op in module.body:
        if "sym_name" in op.attributes and not op.attributes["sym_name"].value.startswith("run_"):
            op.attributes["sym_visibility"] = ir.StringAttr.get("private", module.context)
    PassManager.parse("builtin.module(symbol-dce)", module.context).run(module.operation)
    return jit.compile(module, optimize=False)


@pytest.mark.parametrize("path", FILES, ids=get_file_id)
def test_transformation_preserves_results(path, opt):
    transformed = opt(path, *read_flags(path), text=True, check=True).stdout
    before = compile_cases(path.read_text())
    after = compile_cases(transformed)
    for name, input_types in list_cases(parse_module(path.read_text())).items():
        for seed in range(TRIAL_COUNT):
            expected = run_trial(before[name], input_types, seed)
            assert run_trial(after[name], input_types, seed) == expected, f"@{name}, seed {seed}"
