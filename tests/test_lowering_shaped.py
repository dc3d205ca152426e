"""The lowerings of loops, views and masked vector ops, against NumPy with strided and overlapping operands."""

import itertools

import numpy as np
import pytest

from mlir import ir, jit
from mlir.passmanager import PassManager

STRIDED_VECTOR = "memref<?xi32, strided<[?], offset: ?>>"
STRIDED_MATRIX = "memref<?x?xi32, strided<[?, ?], offset: ?>>"


def compile_function(source):
    return jit.compile(ir.Module.parse(source, ir.Context()), optimize=False).run


def apply_passes(source, pipeline):
    module = ir.Module.parse(source, ir.Context())
    PassManager.parse(f"builtin.module({pipeline})", module.context).run(module.operation)
    return str(module)


def run_vector_code(body, inputs, expected):
    """Runs `body`, which computes the vector `%result` from a vector for each of `inputs`, and returns that result."""
    actual = np.zeros_like(expected)
    element_types = {"float32": "f32", "int32": "i32", "int8": "i8", "bool": "i1"}
    parameters = []
    lines = []
    for name, array in {**inputs, "output": actual}.items():
        shape = "x".join([*map(str, array.shape), element_types[array.dtype.name]])
        access = f"%{name}_buffer[{', '.join(['%c0'] * array.ndim)}]"
        parameters.append(f"%{name}_buffer: memref<{shape}>")
        if array is actual:
            lines += [body, f"vector.transfer_write %result, {access} : vector<{shape}>, memref<{shape}>"]
        else:
            lines.append(f"%{name}_padding = ub.poison : {element_types[array.dtype.name]}")
            lines.append(f"%{name} = vector.transfer_read {access}, %{name}_padding : memref<{shape}>, vector<{shape}>")
    code = "\n".join(lines)
    source = f"func.func @run({', '.join(parameters)}) {{\n%c0 = arith.constant 0 : index\n{code}\nreturn }}"
    compile_function(source)(*inputs.values(), actual)
    return actual


MATMUL = f"""!matrix = {STRIDED_MATRIX}
func.func @run(%lhs: !matrix, %rhs: !matrix, %output: !matrix) {{
  linalg.matmul ins(%lhs, %rhs : !matrix, !matrix) outs(%output : !matrix)
  return
}}"""


def test_matmul_keeps_its_loop_order_when_operands_overlap():
    matmul = compile_function(MATMUL)
    views = [
        lambda storage: storage[:2, :2],
        lambda storage: storage[1:3, 1:3],
        lambda storage: storage[4:, :2],
        lambda storage: storage[2:0:-1, 2:0:-1],
        lambda storage: storage[:2, :2].T,
        lambda storage: np.lib.stride_tricks.as_strided(storage[3], (2, 2), (4, 4)),
    ]
    for operands in itertools.product(views, repeat=3):
        actual = np.arange(18, dtype=np.int32).reshape(6, 3) % 3 + 1
        expected = actual.copy()
        lhs, rhs, output = (view(expected) for view in operands)
        for i, j, k in itertools.product(range(2), repeat=3):
            output[i : i + 1, j] += lhs[i : i + 1, k] * rhs[k : k + 1, j]
        matmul(*(view(actual) for view in operands))
        np.testing.assert_array_equal(actual, expected)


def test_matmul_into_a_new_allocation_needs_no_overlap_check():
    source = """func.func @run(%lhs: memref<2x2xi32>) -> memref<2x2xi32> {
      %output = memref.alloc() : memref<2x2xi32>
      linalg.matmul ins(%lhs, %lhs : memref<2x2xi32>, memref<2x2xi32>) outs(%output : memref<2x2xi32>)
      return %output : memref<2x2xi32>
    }"""
    assert "llvm.ptrtoint" not in apply_passes(source, "lower-to-llvm")
    assert "llvm.ptrtoint" in apply_passes(MATMUL, "lower-to-llvm")


@pytest.mark.parametrize("index", [np.s_[:, :1], np.s_[:1, :], np.s_[::-1, 2:3], np.s_[:, :], np.s_[:1, ::2]])
def test_collapse_shape_skips_dynamic_unit_dimensions(index):
    flatten = compile_function(f"""func.func @run(%matrix: {STRIDED_MATRIX}, %output: memref<?xi32>) {{
      %flat = memref.collapse_shape %matrix [[0, 1]] : {STRIDED_MATRIX} into {STRIDED_VECTOR}
      memref.copy %flat, %output : {STRIDED_VECTOR} to memref<?xi32>
      return
    }}""")
    matrix = np.arange(12, dtype=np.int32).reshape(3, 4)[index]
    actual = np.zeros(matrix.size, np.int32)
    flatten(matrix, actual)
    np.testing.assert_array_equal(actual, matrix.ravel())


@pytest.mark.parametrize(
    ("keyword", "lower", "upper", "step"), [("", -128, 127, 100), ("", 120, 127, 5), ("unsigned", 3, 255, 50)]
)
def test_induction_variable_does_not_wrap(keyword, lower, upper, step):
    count_iterations = compile_function(f"""func.func @run(%lower: i8, %upper: i8, %step: i8) -> i32 {{
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %count = scf.for {keyword} %i = %lower to %upper step %step iter_args(%sum = %c0) -> i32 : i8 {{
        %next = arith.addi %sum, %c1 : i32
        scf.yield %next : i32
      }}
      return %count : i32
    }}""")
    assert count_iterations(lower, upper, step) == len(range(lower, upper, step))


def test_allocation_size_saturates():
    source = "func.func @run() { %0 = memref.alloc() : memref<4611686018427387904xf32>\nreturn }"
    assert "llvm.mlir.constant(-1 : i64)" in apply_passes(source, "finalize-memref-to-llvm")


@pytest.mark.parametrize("step", [1, 2, -2])
def test_masked_accesses_follow_the_stride(step):
    function = compile_function(f"""!buffer = {STRIDED_VECTOR}
    func.func @run(%source: !buffer, %first: !buffer, %second: !buffer) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
      %indices = arith.constant dense<[2, 1, 0]> : vector<3xi8>
      %zeros = arith.constant dense<0> : vector<3xi32>
      %loaded = vector.maskedload %source[%c1], %mask, %zeros : !buffer, vector<3xi1>, vector<3xi32> into vector<3xi32>
      vector.scatter %first[%c0][%indices], %mask, %loaded : !buffer, vector<3xi8>, vector<3xi1>, vector<3xi32>
      %gathered = vector.gather %source[%c1][%indices], %mask, %zeros
        : !buffer, vector<3xi8>, vector<3xi1>, vector<3xi32> into vector<3xi32>
      vector.maskedstore %second[%c0], %mask, %gathered : !buffer, vector<3xi1>, vector<3xi32>
      return
    }}""")
    source = np.arange(8, dtype=np.int32)[::step]
    outputs = np.full((2, 8), -1, np.int32)[:, ::step]
    function(source, *outputs)
    assert outputs[:, :4].tolist() == [[source[3], -1, source[1], -1]] * 2


LHS = np.array([[1, -2, 3], [4, 5, -6]], np.int8)
RHS = np.array([[100, 2], [-3, 4], [5, -128]], np.int8)
CONTRACTION = """vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>,
    affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<KIND>}
    %lhs, %rhs, %acc : vector<2x3xi8>, vector<3x2xi8> into vector<2x2xELEMENT>"""


@pytest.mark.parametrize(
    ("kind", "element", "function"), [("add", "i32", np.add), ("maxsi", "i32", np.maximum), ("add", "f32", np.add)]
)
def test_masked_contraction(kind, element, function):
    mask = np.random.default_rng(0).random((2, 2, 3)) < 0.5
    acc = np.array([[-1000, 7], [-9, 1]], {"i32": np.int32, "f32": np.float32}[element])
    expected = acc.copy()
    for i, j, k in np.argwhere(mask):
        expected[i, j] = function(expected[i, j], int(LHS[i, k]) * int(RHS[k, j]))
    contraction = CONTRACTION.replace("KIND", kind).replace("ELEMENT", element)
    body = f"%result = vector.mask %mask {{ {contraction} }} : vector<2x2x3xi1> -> vector<2x2x{element}>"
    actual = run_vector_code(body, {"lhs": LHS, "rhs": RHS, "acc": acc, "mask": mask}, expected)
    np.testing.assert_array_equal(actual, expected)


X = np.array([[1, -2, np.inf], [np.nan, 5, -6]], np.float32)
MASK = np.array([[True, True, False], [False, True, False]])
VECTOR_CASES = {
    "outerproduct": (
        """%column = arith.constant dense<[2.0, 3.0]> : vector<2xf32>
        %row = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
        %result = vector.mask %mask { vector.outerproduct %column, %row, %x : vector<2xf32>, vector<3xf32> }
          : vector<2x3xi1> -> vector<2x3xf32>""",
        np.where(MASK, X + np.outer([2, 3], [1, 2, 3]), X),
    ),
    "multi_reduction": (
        """%acc = arith.constant dense<-0.0> : vector<3xf32>
        %result = vector.mask %mask { vector.multi_reduction <add>, %x, %acc [0] : vector<2x3xf32> to vector<3xf32> }
          : vector<2x3xi1> -> vector<3xf32>""",
        [1, 3, -0.0],
    ),
    "multi_reduction without dimensions": (
        """%row = vector.extract %x[0] : vector<3xf32> from vector<2x3xf32>
        %result = vector.multi_reduction <add>, %row, %row [] : vector<3xf32> to vector<3xf32>""",
        X[0],
    ),
    "transposed read with passthru": (
        """%passthru = arith.constant dense<9.0> : vector<3x2xf32>
        %result = vector.mask %mask, %passthru {
          vector.transfer_read %x_buffer[%c0, %c0], %x_padding {permutation_map = affine_map<(i, j) -> (j, i)>}
            : memref<2x3xf32>, vector<3x2xf32>
        } : vector<2x3xi1> -> vector<3x2xf32>""",
        np.where(MASK, X, 9).T.copy(),
    ),
    "gather": (
        """%all = arith.constant dense<true> : vector<2x3xi1>
        %indices = arith.constant dense<[[1, 0, 99999999], [99999999, 2, 99999999]]> : vector<2x3xi32>
        %passthru = arith.constant dense<9.0> : vector<2x3xf32>
        %result = vector.mask %mask {
          vector.gather %x_buffer[%c0, %c0][%indices], %all, %passthru
            : memref<2x3xf32>, vector<2x3xi32>, vector<2x3xi1>, vector<2x3xf32> into vector<2x3xf32>
        } : vector<2x3xi1> -> vector<2x3xf32>""",
        [[-2, 1, 9], [9, np.inf, 9]],
    ),
    "fma rounds once": (
        """%factor = arith.constant dense<4097.0> : vector<1xf32>
        %addend = arith.constant dense<-16785408.0> : vector<1xf32>
        %result = vector.fma %factor, %factor, %addend : vector<1xf32>""",
        [1],
    ),
}


@pytest.mark.parametrize("name", VECTOR_CASES)
def test_vector_ops(name):
    body, expected = VECTOR_CASES[name]
    expected = np.array(expected, np.float32)
    actual = run_vector_code(body, {"x": X, "mask": MASK}, expected)
    assert repr(actual.tolist()) == repr(expected.tolist())
