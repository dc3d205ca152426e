"""In generic form a named linalg op can have any body, which its custom form does not show."""

import pytest

SOURCE = """
func.func @sum(%a: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "NAME"(%a, %a) <{PROPERTIES}> ({
  ^bb0(%in: i32, %out: i32):
    %sum = arith.addi %in, %out : i32
    linalg.yield %sum : i32
  }) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
"""


@pytest.mark.parametrize(
    ("name", "properties"),
    [("linalg.copy", "operandSegmentSizes = array<i32: 1, 1>"), ("linalg.transpose", "permutation = array<i64: 0>")],
)
def test_canonicalize_keeps_an_op_whose_body_is_no_copy(opt, name, properties):
    source = SOURCE.replace("NAME", name).replace("PROPERTIES", properties)
    output = opt("--canonicalize", "--mlir-print-op-generic", input=source, text=True, check=True).stdout
    assert '"arith.addi"' in output
