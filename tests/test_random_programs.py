"""Passes keep the meaning of random programs, and lowering frees each allocation exactly once."""

import numpy as np
import pytest
from checked_heap import CheckedHeap
from random_programs import RESULT_TYPES, generate_program

from mlir import ir, jit
from mlir.passmanager import PassManager

PIPELINES = [
    "duplicate-function-elimination,sroa,mem2reg,control-flow-sink",
    "",
    "canonicalize",
    "cse,sccp,loop-invariant-code-motion",
    "inline,cse",
    "int-range-optimizations,remove-dead-values",
]


def normalize_result(value, type_):
    """Integers become unsigned, and floats text, which shows signed zeros but no NaN payload."""
    if isinstance(value, np.ndarray | tuple):
        return [int(element) % 2**64 for element in value]
    return value % 2 ** int(type_[1:]) if type_[0] == "i" else repr(value)


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize("seed", range(16))
def test_results_match_the_model(seed, pipeline):
    program = generate_program(seed)
    module = ir.Module.parse(program.text, ir.Context())
    PassManager.parse(f"builtin.module({pipeline})", module.context).run(module.operation)
    heap = CheckedHeap()
    tensors = program.arguments[-4::2]
    expected_tensors = [tensor.tolist() for tensor in tensors]
    results = jit.compile(module, optimize=pipeline == "inline,cse", symbols=heap.symbols).main(*program.arguments)

    expected = list(map(normalize_result, program.expected_results, RESULT_TYPES, strict=True))
    assert list(map(normalize_result, results, RESULT_TYPES, strict=True)) == expected
    assert program.memory.view(np.uint64).tolist() == program.expected_memory.tolist()
    assert [tensor.tolist() for tensor in tensors] == expected_tensors
    arrays = [result for result in results if isinstance(result, np.ndarray)]
    returned_allocations = {array.ctypes.data for array in arrays if not np.shares_memory(array, program.memory)}
    assert set(heap.live_sizes) == returned_allocations
    assert heap.invalid_frees == []
