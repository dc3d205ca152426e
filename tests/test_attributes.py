"""Numbers and arrays, both ways."""

import ml_dtypes
import numpy as np
import pytest

from mlir import ir

pytestmark = pytest.mark.usefixtures("context")
DTYPES = [np.bool_, np.int8, np.uint16, np.int32, np.uint64, np.float16, np.float32, np.float64, np.complex64]


@pytest.mark.parametrize("dtype", [*DTYPES, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn])
def test_arrays_round_trip(dtype):
    array = (np.arange(24).reshape(4, 6) % 5).astype(dtype)[::2, ::-1].T
    attribute = ir.DenseElementsAttr.get(array, signless=False)
    back = np.array(ir.DenseElementsAttr(ir.Attribute.parse(str(attribute))))
    assert back.dtype == array.dtype and np.array_equal(back, array)


def test_a_splat_has_its_whole_shape():
    splat = ir.DenseElementsAttr(ir.Attribute.parse("dense<7> : tensor<2x3xi32>"))
    assert np.array(splat).tolist() == [[7] * 3] * 2


def test_a_contradicting_dtype_raises():
    with pytest.raises(ValueError):
        ir.DenseElementsAttr.get(np.ones(2, np.int32), type=ir.F32Type.get())
    assert str(ir.DenseElementsAttr.get(np.array([0x3F800000], np.uint32), type=ir.F32Type.get())).startswith(
        "dense<1.0"
    )


@pytest.mark.parametrize("width", [7, 64, 65, 1000])
def test_integers_of_any_width(width):
    ty = ir.IntegerType.get_signed(width)
    for value in (-(2 ** (width - 1)), 2 ** (width - 1) - 1):
        assert ir.IntegerAttr(ir.Attribute.parse(str(ir.IntegerAttr.get(ty, value)))).value == value
    with pytest.raises(ValueError):
        ir.IntegerAttr.get(ty, 2**width)


@pytest.mark.parametrize("dtype", ["float32", "int8", "bool"])
@pytest.mark.parametrize("rank", [1, 200])
def test_large_elements_print_the_same_alone_and_in_a_list(context, dtype, rank):
    flat = ir.DenseElementsAttr.get(np.random.default_rng(0).integers(0, 2, 50_000).astype(dtype))
    dense = ir.Attribute.parse(str(flat).replace("tensor<", "tensor<" + "1x" * (rank - 1)))
    assert f"[{dense}]" == str(ir.ArrayAttr.get([dense]))
    assert ir.Attribute.parse(str(dense)) == dense


def test_points_in_a_file_are_equal_only_if_all_their_parts_are(context):
    numbers = [0, 1, 2, 31, 32, 2**31, 2**32 - 1]
    places = [(file, line, column) for file in "ab" for line in numbers for column in numbers]
    points = {place: ir.Location.file(*place) for place in places}
    assert len(set(points.values())) == len(places)
    for place in reversed(places):
        point = ir.Location.file(*place)
        assert point == points[place] and (point.filename, point.start_line, point.start_col) == place


@pytest.mark.parametrize(
    "array, type_text",
    [
        (np.array([1, 2], np.uint32), "i64"),
        (np.array([1, 2], np.uint32), "tensor<2xi64>"),
        (np.array([1, 2, 3, 4], np.uint8), "f32"),
        (np.array([1, 2], np.float32), "complex<f32>"),
        (np.array([1, 2], np.int64), "tensor<4xi32>"),
        (np.array([0, 8], np.int8), "si4"),
        (np.array([0, -9], np.int8), "i4"),
        (np.array([0, 16], np.uint8), "i4"),
        (np.array([0, 2], np.uint8), "i1"),
        (np.array([0, 16], np.uint8), "f4E2M1FN"),
        (np.array([0, -1], np.int64), "ui64"),
        (np.array([0, -1], ml_dtypes.int4), "i8"),
        (np.array([0, -1], ml_dtypes.int4), "ui4"),
        (np.array(["a", "b"]), "f32"),
        (np.zeros(2, "i2,i2"), "f32"),
    ],
)
def test_items_that_are_not_elements_of_the_type_raise(context, array, type_text):
    with pytest.raises(ValueError, match="cannot be elements|out of range|array format"):
        ir.DenseElementsAttr.get(array, type=ir.Type.parse(type_text))


@pytest.mark.parametrize(
    "array, type_text, expected",
    [
        (np.array([7, -8], np.int8), "si4", "[7, -8]"),
        (np.array([15, 1], np.uint8), "i4", "[-1, 1]"),
        (np.array([0, 5], np.int32), "ui32", "[0, 5]"),
        (np.array([3, -1], ml_dtypes.int4), "si4", "[3, -1]"),
        (b"\x01\x00\x02\x00", "tensor<2xi16>", "[1, 2]"),
        (b"\x01\x00", "tensor<3xi16>", "1"),
        (np.packbits([1, 0, 1], bitorder="little"), "tensor<3xi1>", "[true, false, true]"),
    ],
)
def test_items_in_range_and_raw_bits_are_accepted(context, array, type_text, expected):
    assert str(ir.DenseElementsAttr.get(array, type=ir.Type.parse(type_text))).startswith(f"dense<{expected}>")


def test_a_resource_with_a_contradicting_dtype_raises(context):
    with pytest.raises(ValueError, match="cannot be elements"):
        ir.DenseResourceElementsAttr.get_from_buffer(np.ones(2, np.int32), "blob", ir.Type.parse("tensor<2xf32>"))


@pytest.mark.parametrize("name", ["int1", "uint1", "int2", "uint4", "complex32", "bcomplex32", "float4_e2m1fn"])
@pytest.mark.parametrize("values", [[0, 1, 0], [1, 1, 1]])
def test_ml_dtypes_come_back_read_only_unless_copied(context, name, values):
    array = np.array(values).astype(getattr(ml_dtypes, name))
    attribute = ir.DenseElementsAttr.get(array)
    view = np.asarray(attribute, copy=False)
    assert view.tobytes() == array.tobytes() and not view.flags.writeable and np.array(attribute).flags.writeable
