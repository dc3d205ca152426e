// RUN: --allow-unregistered-dialect
"other.parentheses"() {
  matrix = dense<((1.5, 2.5), (3.5, 4.5))> : tensor<2x2xf32>,
  flat = dense<(1, (2, 3))> : tensor<3xi32>,
  strings = dense<("a", "b")> : tensor<2x!other.string>,
  complex = dense<(1, 2)> : tensor<2xcomplex<i32>>
} : () -> ()

"other.minimum"() {
  alone = affine_map<() -> (-9223372036854775808)>,
  added = affine_map<(d0) -> (d0 - 9223372036854775807 - 1, d0 - 9223372036854775808, d0 - -9223372036854775808)>,
  coefficient = affine_map<(d0, d1) -> (d0 + d1 * -9223372036854775808, d0 - d1 * 9223372036854775808)>,
  constraint = affine_set<(d0) : (d0 - 9223372036854775808 >= 0)>
} : () -> ()
