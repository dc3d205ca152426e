#distinct = distinct[0]<1 : i64>
#distinct1 = distinct[1]<1 : i64>
#map = affine_map<(d0)[s0] -> (d0 * 2 + s0 - 1, d0 mod 4)>
#set = affine_set<(d0) : (d0 >= 0, d0 - 9 == 0)>
module {
  "demo.integers"() {big = 340282366920938463463374607431768211455 : ui128, bit = true, hex = -1 : i8, index = -3 : index} : () -> () loc(#loc1)
  "demo.floats"() {half = 9.997550e-02 : f16, huge = 1.000000e+300 : f64, nan = 0x7FC00000 : f32, tiny = 5.000000e-01 : f4E2M1FN, wide = 1.500000e+00 : f128} : () -> () loc(#loc2)
  "demo.text"() {escaped = "a\22b\0A\00\C3\A9", "odd name" = @"two words"::@inner, typed = "x" : i32} : () -> () loc(#loc3)
  "demo.lists"() {array = array<i16: 1, -2>, bits = array<i1: true, false>, mixed = [unit, i32, {a}], none = array<f32>} : () -> () loc(#loc4)
  "demo.elements"() {bits = dense<[true, false, true]> : vector<3xi1>, complex = dense<(1.000000e+00,-2.000000e+00)> : tensor<2xcomplex<f32>>, empty = dense<> : tensor<0xf32>, raw = dense<[1, 2]> : tensor<2xi32>, sparse = sparse<[[0, 1]], 7> : tensor<2x2xi8>, stored = dense_resource<weights> : tensor<2xi16>, strings = dense<["a", "b"]> : tensor<2x!demo.string>} : () -> () loc(#loc5)
  "demo.affine"() {map = #map, set = #set} : () -> () loc(#loc6)
  "demo.foreign"() <{own = #demo.thing<[1, "}"]> : i32}> {other = #distinct, same = [#distinct1, #distinct1]} : () -> () loc(#loc7)
} loc(#loc)
#loc = loc("syntax/attributes.mlir":0:0)
#loc1 = loc("syntax/attributes.mlir":2:1)
#loc2 = loc("syntax/attributes.mlir":3:1)
#loc3 = loc("syntax/attributes.mlir":4:1)
#loc4 = loc("syntax/attributes.mlir":5:1)
#loc5 = loc("syntax/attributes.mlir":6:1)
#loc6 = loc("syntax/attributes.mlir":12:1)
#loc7 = loc("syntax/attributes.mlir":13:1)

{-#
  dialect_resources: {
    builtin: {
      weights: "0x0200000001000200"
    }
  },
  external_resources: {
    tool: {
      flag: true,
      name: "text",
      data: "0x08000000FF"
    }
  }
#-}

