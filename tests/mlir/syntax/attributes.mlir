// RUN: --allow-unregistered-dialect
"demo.integers"() {big = 340282366920938463463374607431768211455 : ui128, bit = 1 : i1, hex = 0xFF : i8, index = -3 : index} : () -> ()
"demo.floats"() {half = 0.1 : f16, huge = 1.0e300, nan = 0x7FC00000 : f32, tiny = 0.5 : f4E2M1FN, wide = 1.5 : f128} : () -> ()
"demo.text"() {escaped = "a\"b\n\00é", "odd name" = @"two words"::@inner, typed = "x" : i32} : () -> ()
"demo.lists"() {array = array<i16: 1, -2>, bits = array<i1: true, false>, mixed = [unit, i32, {a}], none = array<f32>} : () -> ()
"demo.elements"() {
  bits = dense<[true, false, true]> : vector<3xi1>, complex = dense<(1.0, -2.0)> : tensor<2xcomplex<f32>>,
  empty = dense<> : tensor<0xf32>, raw = dense<"0x0100000002000000"> : tensor<2xi32>,
  sparse = sparse<[[0, 1]], [7]> : tensor<2x2xi8>, strings = dense<["a", "b"]> : tensor<2x!demo.string>,
  stored = dense_resource<weights> : tensor<2xi16>
} : () -> ()
"demo.affine"() {map = affine_map<(i)[n] -> (i * 2 + n - 1, i mod 4)>, set = affine_set<(i) : (i >= 0, i - 9 == 0)>} : () -> ()
"demo.foreign"() <{own = #demo.thing<[1, "}"]> : i32}> {same = [distinct[0]<1>, distinct[0]<1>], other = distinct[1]<1>} : () -> ()
{-#
  dialect_resources: { builtin: { weights: "0x0200000001000200" } },
  external_resources: { tool: { flag: true, name: "text", data: "0x08000000FF" } }
#-}
