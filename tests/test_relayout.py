"""The patterns of `linalg.pack` and `linalg.unpack` preserve results. NumPy evaluates the ops, which have no lowering."""

import re
from pathlib import Path

import numpy as np
import pytest
from cases import parse_module, read_flags

from mlir import ir

PATH = Path(__file__).parent / "mlir" / "canonicalize" / "linalg-pack.mlir"
DYNAMIC_SIZE = 4


def pack(source, padding_value, outer_dims_perm, inner_dims_pos, inner_tiles):
    tile_sizes = dict(zip(inner_dims_pos, inner_tiles, strict=True))
    padding = [(0, -size % tile_sizes.get(dim, 1)) for dim, size in enumerate(source.shape)]
    if padding_value is None:
        assert all(high == 0 for _, high in padding)
    else:
        source = np.pad(source, padding, constant_values=padding_value)
    # Each dimension becomes two: the index of the tile, then the index within it.
    split = source.reshape(
        [n for dim, size in enumerate(source.shape) for n in split_size(size, tile_sizes.get(dim, 1))]
    )
    untiled = [dim for dim in range(source.ndim) if dim not in tile_sizes]
    axes = [2 * dim for dim in outer_dims_perm] + [2 * dim + 1 for dim in [*inner_dims_pos, *untiled]]
    tiled = split.transpose(axes)
    return tiled.reshape(tiled.shape[: source.ndim + len(inner_dims_pos)])


def split_size(size, tile_size):
    return size // tile_size, tile_size


def unpack(source, shape, *tiling):
    size = np.prod(shape)
    indices = pack(np.arange(size).reshape(shape), -1, *tiling)
    assert indices.shape == source.shape
    result = np.empty(size, source.dtype)
    result[indices[indices >= 0]] = source[indices >= 0]
    return result.reshape(shape)


def join_sizes(static_sizes, dynamic_sizes):
    dynamic_sizes = iter(dynamic_sizes)
    return [next(dynamic_sizes) if ir.ShapedType.is_dynamic_size(size) else size for size in static_sizes]


def read_tiling(op, rank, values):
    outer_dims_perm = list(op.attributes["outer_dims_perm"]) if "outer_dims_perm" in op.attributes else []
    inner_tiles = join_sizes(op.attributes["static_inner_tiles"], [values[tile] for tile in op.inner_tiles])
    return outer_dims_perm or range(rank), list(op.attributes["inner_dims_pos"]), inner_tiles


def evaluate_op(op, values):
    operands = [values[operand] for operand in op.operands]
    match op.operation.name:
        case "arith.constant" if isinstance(op.result.type, ir.ShapedType):
            return np.full(op.result.type.shape, op.value.get_splat_value().value)
        case "arith.constant":
            return op.value.value
        case "arith.subi":
            return operands[0] - operands[1]
        case "tensor.cast":
            return operands[0]
        case "tensor.dim":
            return operands[0].shape[operands[1]]
        case "tensor.empty":
            return np.zeros(join_sizes(op.result.type.shape, operands), np.int64)
        case "tensor.extract_slice":
            lists = [op.attributes[f"static_{name}"] for name in ("offsets", "sizes", "strides")]
            slices = [
                slice(offset, offset + size * stride, stride) for offset, size, stride in zip(*lists, strict=True)
            ]
            return operands[0][tuple(slices)]
        case "linalg.fill":
            return np.full_like(operands[1], operands[0])
        case "linalg.pack":
            padding_value = None if op.padding_value is None else values[op.padding_value]
            result = pack(operands[0], padding_value, *read_tiling(op, operands[0].ndim, values))
            assert result.shape == operands[1].shape
            return result
        case "linalg.unpack":
            return unpack(operands[0], operands[1].shape, *read_tiling(op, operands[1].ndim, values))
    raise NotImplementedError(op.operation.name)


def evaluate_function(module, name):
    """Calls the function with random integers."""
    block = ir.SymbolTable(module.operation)[name].entry_block
    generator = np.random.default_rng(0)
    values = {}
    for argument in block.arguments:
        shape = argument.type.shape if isinstance(argument.type, ir.ShapedType) else []
        values[argument] = generator.integers(10**9, size=join_sizes(shape, [DYNAMIC_SIZE] * len(shape)))
    *ops, terminator = block.operations
    for op in ops:
        values[op.results[0]] = evaluate_op(op, values)
    return [values[operand].tolist() for operand in terminator.operands]


def test_reference_packs_tiles_in_order():
    source = np.arange(6).reshape(2, 3)
    packed = pack(source, 9, [1, 0], [1], [2])
    assert packed.tolist() == [[[0, 1], [3, 4]], [[2, 9], [5, 9]]]
    assert unpack(packed, source.shape, [1, 0], [1], [2]).tolist() == source.tolist()


@pytest.fixture(scope="module")
def canonical_module(opt):
    return parse_module(opt(PATH, *read_flags(PATH), text=True, check=True).stdout)


@pytest.mark.parametrize("name", re.findall(r"@(evaluate_\w+)", PATH.read_text()))
def test_canonicalization_preserves_results(name, canonical_module):
    assert evaluate_function(canonical_module, name) == evaluate_function(parse_module(PATH.read_text()), name)
