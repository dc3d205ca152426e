"""The expansions of scalar and complex ops, against Python and NumPy at extreme and special values."""

import itertools
import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from mlir import ir, jit

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

INF = math.inf
NAN = math.nan
INDEX_MIN = -(2**63)
INDEX_MAX = 2**63 - 1
COMPLEX_DTYPES = {"f32": np.complex64, "f64": np.complex128}


def compile_scalar(operand_types, result_type, body):
    """Compiles `body`, which computes `%result` from `%x0`, `%x1`, ..."""
    arguments = ", ".join(f"%x{index}: {ty}" for index, ty in enumerate(operand_types))
    source = f"func.func @run({arguments}) -> {result_type} {{\n{body}\nreturn %result : {result_type} }}"
    return jit.compile(ir.Module.parse(source, ir.Context()), optimize=False).run


def compile_complex_op(name, element, arity=1):
    """Compiles a function of complex numbers that passes their components to `complex.create` and on to the op."""
    ty = f"complex<{element}>"
    lines = [f"%z{index} = complex.create %x{2 * index}, %x{2 * index + 1} : {ty}" for index in range(arity)]
    lines.append(f"%result = complex.{name} {', '.join(f'%z{index}' for index in range(arity))} : {ty}")
    function = compile_scalar([element] * 2 * arity, element if name in ("abs", "angle") else ty, "\n".join(lines))
    return lambda *operands: function(*(component for z in operands for component in (z.real, z.imag)))


def create_complex_grid(element):
    info = np.finfo(COMPLEX_DTYPES[element])
    overflow = math.log(info.max) + 0.25
    magnitudes = [0, info.smallest_subnormal * 3, 1e-10, 0.3, 1, 2.5, 30, overflow, info.max * 0.9, math.inf]
    components = [sign * float(info.dtype.type(magnitude)) for magnitude in magnitudes for sign in (1, -1)]
    return [complex(*pair) for pair in itertools.product([*components, math.nan], repeat=2)]


def is_close(actual, expected, element):
    """Whether non-finite components are equal, and the others agree to a few ulps of the larger one."""
    info = np.finfo(COMPLEX_DTYPES[element])
    actual = complex(actual)
    expected = complex(COMPLEX_DTYPES[element](expected))
    pairs = [(actual.real, expected.real), (actual.imag, expected.imag)]
    norm = max((abs(value) for _, value in pairs if math.isfinite(value)), default=0)
    tolerance = 8 * float(info.eps) * norm + 2 * float(info.smallest_subnormal)
    for actual_value, expected_value in pairs:
        if math.isnan(expected_value):
            matches = math.isnan(actual_value)
        elif math.isinf(expected_value) and (math.isnan(expected.real) or math.isnan(expected.imag)):
            # C does not specify the sign of an infinity whose other component is NaN.
            matches = math.isinf(actual_value)
        else:
            matches = actual_value == expected_value or abs(actual_value - expected_value) <= tolerance
        if not matches:
            return False
    return True


@pytest.mark.parametrize("element", COMPLEX_DTYPES)
@pytest.mark.parametrize("name", ["abs", "angle", "sqrt", "exp", "log", "sin", "cos", "tan", "tanh"])
def test_complex_functions_at_special_values(name, element):
    function = compile_complex_op(name, element)
    results = [(z, function(z), getattr(np, name)(np.complex128(z))) for z in create_complex_grid(element)]
    assert [result for result in results if not is_close(*result[1:], element)] == []


@pytest.mark.parametrize("element", COMPLEX_DTYPES)
def test_complex_division_does_not_overflow_early(element):
    divide = compile_complex_op("div", element, 2)
    info = np.finfo(COMPLEX_DTYPES[element])
    components = [0.0, float(info.smallest_subnormal) * 5, -3.0, float(info.max * 0.9)]
    for a, b, c, d in itertools.product(map(Fraction, components), repeat=4):
        norm = c * c + d * d
        exact = [(a * c + b * d) / norm, (b * c - a * d) / norm] if norm else None
        if exact and max(map(abs, exact)) < float(info.max):
            actual = divide(complex(a, b), complex(c, d))
            assert is_close(actual, complex(*exact), element), (complex(a, b), complex(c, d), actual)


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("div", (1 - 1j, 0j), complex(INF, -INF)),
        ("div", (1 + 1j, complex(-0.0, 0)), complex(-INF, -INF)),
        ("div", (1 + 1j, complex(INF, INF)), 0j),
        ("div", (1 + 1j, complex(INF, NAN)), 0j),
        ("div", (complex(INF, NAN), 1 + 1j), complex(INF, -INF)),
        ("div", (0j, 0j), complex(NAN, NAN)),
        ("div", (complex(INF, 0), complex(INF, 0)), complex(NAN, NAN)),
        ("pow", (0j, 0j), 1),
        ("pow", (0j, 2 + 1j), 0),
        ("pow", (0j, -1 + 0j), INF),
        ("pow", (complex(NAN, NAN), 0j), 1),
        ("pow", (1 + 0j, complex(INF, NAN)), 1),
        ("pow", (complex(INF, 0), 2 + 0j), INF),
        ("pow", (1 + 2j, 0.5 - 1j), (1 + 2j) ** (0.5 - 1j)),
        ("atan2", (1e300 + 0j, 1e300 + 0j), math.pi / 4),
        ("atan2", (1e-300 + 0j, -1e-300 + 0j), 3 * math.pi / 4),
        ("sign", (1.5e308 + 1.5e308j,), (1 + 1j) / math.sqrt(2)),
        ("sign", (complex(-INF, 2),), -1),
        ("sign", (0j,), 0),
        ("rsqrt", (complex(INF, 1),), 0),
        ("rsqrt", (-4 + 0j,), -0.5j),
        ("expm1", (1e-20 + 1e-20j,), 1e-20 + 1e-20j),
        ("expm1", (complex(-INF, INF),), -1),
        ("expm1", (710 + 0.8j,), np.exp(710 + 0.8j)),
        ("log1p", (1e-20 + 1e-20j,), 1e-20 + 1e-20j),
        ("log1p", (1.5e308 + 1.5e308j,), np.log(1.5e308 + 1.5e308j)),
    ],
)
def test_complex_limits(name, operands, expected):
    actual = compile_complex_op(name, "f64", len(operands))(*operands)
    assert is_close(actual, expected, "f64"), actual


def test_complex_f16_is_computed_in_f32():
    function = compile_scalar(
        ["f16", "f16"],
        "f16",
        """%z = complex.create %x0, %x1 : complex<f16>
        %root = complex.sqrt %z : complex<f16>
        %result = complex.re %root : complex<f16>""",
    )
    assert function(60000, 60000) == np.float16(np.sqrt(60000 + 60000j).real)


def test_complex_powi_is_exact_for_units():
    power = compile_scalar(
        ["complex<f32>", "i32"], "complex<f32>", "%result = complex.powi %x0, %x1 : complex<f32>, i32"
    )
    for exponent in (0, 1, 2, -1, -3, 2**24 + 1, 2**31 - 1, -(2**31)):
        assert power(1j, exponent) == [1, 1j, -1, -1j][exponent % 4]
    assert power(1 + 2j, 3) == -11 - 2j
    assert power(2, 5000) == INF
    assert power(2, -5000) == 0


@pytest.mark.parametrize(("scalar", "dtype"), [("i64", np.int64), ("f64", np.float64)])
def test_complex_bitcast_follows_memory_order(scalar, dtype):
    ty = "complex<f32>"
    value = 1.5 - 2j
    bits = np.array(value, np.complex64).view(dtype).item()
    assert compile_scalar([ty], scalar, f"%result = complex.bitcast %x0 : {ty} to {scalar}")(value) == bits
    assert compile_scalar([scalar], ty, f"%result = complex.bitcast %x0 : {scalar} to {ty}")(bits) == value


@pytest.mark.parametrize("element", ["f32", "f64"])
@pytest.mark.parametrize("width", [8, 32, 64])
def test_fpowi_keeps_the_parity_of_the_exponent(element, width):
    power = compile_scalar([element, f"i{width}"], element, f"%result = math.fpowi %x0, %x1 : {element}, i{width}")
    limit = 2 ** (width - 1)
    for exponent in (0, 1, -1, limit - 1, limit - 2, -limit, 1 - limit):
        assert power(-1.0, exponent) == (-1) ** (exponent % 2)
    assert power(-2.0, -3) == -0.125
    assert power(NAN, 0) == 1
    assert power(-0.0, 1 - limit) == -INF
    assert power(-1e30, limit - 1) == -INF


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("arith.ceildivsi", lambda x, y: -(-x // y)),
        ("arith.floordivsi", lambda x, y: x // y),
        ("arith.ceildivui", lambda x, y: -(-(x % 256) // (y % 256))),
        ("math.ipowi", lambda x, y: x**y if y >= 0 else (x ** (-y) if abs(x) == 1 else 0)),
    ],
)
def test_integer_expansions_at_the_limits_of_i8(name, reference):
    function = compile_scalar(["i8", "i8"], "i8", f"%result = {name} %x0, %x1 : i8")
    values = [-128, -127, -7, -2, -1, 0, 1, 2, 7, 126, 127]
    for x, y in itertools.product(values, repeat=2):
        is_undefined = (x == 0 and y < 0) if name == "math.ipowi" else (y == 0 or (x, y) == (-128, -1))
        if not is_undefined:
            assert function(x, y) % 256 == reference(x, y) % 256, (x, y)


@pytest.mark.parametrize(
    ("operator", "reference"),
    [("ceildiv", lambda x, y: -(-x // y)), ("floordiv", lambda x, y: x // y), ("mod", lambda x, y: x % y)],
)
def test_affine_division_at_the_limits_of_index(operator, reference):
    body = f"%result = affine.apply affine_map<(d0)[s0] -> (d0 {operator} s0)>(%x0)[%x1]"
    function = compile_scalar(["index", "index"], "index", body)
    for x, y in itertools.product([INDEX_MIN, INDEX_MIN + 1, -5, -4, -1, 0, 1, 4, 5, INDEX_MAX], [1, 4, 7, INDEX_MAX]):
        assert function(x, y) == reference(x, y), (x, y)


NARROW_FLOATS = {
    "f4E2M1FN": "float4_e2m1fn",
    "f6E2M3FN": "float6_e2m3fn",
    "f6E3M2FN": "float6_e3m2fn",
    "f8E3M4": "float8_e3m4",
    "f8E4M3": "float8_e4m3",
    "f8E4M3FN": "float8_e4m3fn",
    "f8E4M3FNUZ": "float8_e4m3fnuz",
    "f8E4M3B11FNUZ": "float8_e4m3b11fnuz",
    "f8E5M2": "float8_e5m2",
    "f8E5M2FNUZ": "float8_e5m2fnuz",
    "f8E8M0FNU": "float8_e8m0fnu",
}


@pytest.mark.parametrize("name", NARROW_FLOATS)
def test_every_narrow_float_extends_exactly(name):
    width = int(name[1])
    body = f"""%bits = arith.trunci %x0 : i32 to i{width}
        %value = arith.bitcast %bits : i{width} to {name}
        %result = arith.extf %value : {name} to f64"""
    extend = compile_scalar(["i32"], "f64", body)
    expected = np.arange(2**width, dtype=np.uint8).view(getattr(ml_dtypes, NARROW_FLOATS[name])).astype(np.float64)
    assert [repr(extend(bits)) for bits in range(2**width)] == [repr(value) for value in expected.tolist()]


@pytest.mark.parametrize(
    ("name", "expected"), [("isfinite", [1, 1, 1, 0]), ("isinf", [0] * 4), ("isnormal", [0, 0, 1, 0])]
)
def test_classification_of_a_format_without_infinity(name, expected):
    body = f"%value = arith.bitcast %x0 : i8 to f8E4M3FN\n%result = math.{name} %value : f8E4M3FN"
    classify = compile_scalar(["i8"], "i1", body)
    assert [classify(bits) for bits in (0, 1, 0x7E, 0x7F)] == expected


@pytest.mark.parametrize(("symbol", "element"), [("erf", "f64"), ("erff", "f32")])
def test_library_calls_do_not_bind_to_functions_of_the_module(symbol, element):
    source = f"""
    func.func @{symbol}(%x: {element}) -> {element} {{ return %x : {element} }}
    func.func @run(%x: {element}) -> {element} {{
      %result = math.erf %x : {element}
      return %result : {element}
    }}"""
    assert jit.compile(ir.Module.parse(source, ir.Context())).run(0.5) == pytest.approx(math.erf(0.5))
