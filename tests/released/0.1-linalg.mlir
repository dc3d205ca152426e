#loc2 = loc("dialects/linalg.mlir":4:18)
#loc3 = loc("dialects/linalg.mlir":4:31)
#loc4 = loc("dialects/linalg.mlir":4:58)
#loc5 = loc("dialects/linalg.mlir":4:84)
#loc6 = loc("dialects/linalg.mlir":4:108)
#loc8 = loc("dialects/linalg.mlir":6:8)
#loc9 = loc("dialects/linalg.mlir":6:18)
#loc12 = loc("dialects/linalg.mlir":10:8)
#loc13 = loc("dialects/linalg.mlir":11:8)
#loc15 = loc(unknown)
#loc23 = loc("dialects/linalg.mlir":21:18)
#loc24 = loc("dialects/linalg.mlir":21:41)
#loc25 = loc("dialects/linalg.mlir":21:66)
#loc26 = loc("dialects/linalg.mlir":21:75)
#loc27 = loc("dialects/linalg.mlir":21:102)
#loc28 = loc("dialects/linalg.mlir":21:132)
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x8xf32>, tensor<8x4xf32>, tensor<4x4xf32>, tensor<4xf32>, f32) -> (), sym_name = "loops"}> ({
  ^bb0(%arg6: tensor<4x8xf32> loc("dialects/linalg.mlir":4:18), %arg7: tensor<8x4xf32> loc("dialects/linalg.mlir":4:31), %arg8: tensor<4x4xf32> loc("dialects/linalg.mlir":4:58), %arg9: tensor<4xf32> loc("dialects/linalg.mlir":4:84), %arg10: f32 loc("dialects/linalg.mlir":4:108)):
    %5 = "linalg.generic"(%arg6, %arg6) <{doc = "rows", indexing_maps = [#map, #map], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg27: f32 loc("dialects/linalg.mlir":6:8), %arg28: f32 loc("dialects/linalg.mlir":6:18)):
      %19 = "linalg.index"() <{dim = 0 : i64}> : () -> index loc(#loc10)
      "linalg.yield"(%arg27) : (f32) -> () loc(#loc11)
    }) : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc7)
    %6 = "linalg.map"(%arg6, %arg6, %arg6) ({
    ^bb0(%arg24: f32 loc("dialects/linalg.mlir":10:8), %arg25: f32 loc("dialects/linalg.mlir":10:8), %arg26: f32 loc("dialects/linalg.mlir":10:8)):
      %18 = "arith.addf"(%arg24, %arg25) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#loc12)
      "linalg.yield"(%18) : (f32) -> () loc(#loc12)
    }) : (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc12)
    %7 = "linalg.reduce"(%arg6, %arg9) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg22: f32 loc("dialects/linalg.mlir":11:8), %arg23: f32 loc("dialects/linalg.mlir":11:8)):
      %17 = "arith.maximumf"(%arg23, %arg22) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#loc13)
      "linalg.yield"(%17) : (f32) -> () loc(#loc13)
    }) : (tensor<4x8xf32>, tensor<4xf32>) -> tensor<4xf32> loc(#loc13)
    %8 = "linalg.transpose"(%arg6, %arg7) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg20: f32 loc(unknown), %arg21: f32 loc(unknown)):
      "linalg.yield"(%arg20) : (f32) -> () loc(#loc15)
    }) : (tensor<4x8xf32>, tensor<8x4xf32>) -> tensor<8x4xf32> loc(#loc14)
    %9 = "linalg.broadcast"(%arg9, %arg6) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg18: f32 loc(unknown), %arg19: f32 loc(unknown)):
      "linalg.yield"(%arg18) : (f32) -> () loc(#loc15)
    }) : (tensor<4xf32>, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc16)
    %10 = "linalg.elementwise"(%arg6, %arg6) <{indexing_maps = [#map, #map], kind = #linalg.elementwise_kind<tanh>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg16: f32 loc(unknown), %arg17: f32 loc(unknown)):
      %16 = "math.tanh"(%arg16) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32 loc(#loc15)
      "linalg.yield"(%16) : (f32) -> () loc(#loc15)
    }) : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc17)
    %11 = "linalg.contract"(%arg6, %arg6, %arg8) <{indexing_maps = [#map1, #map2, #map3], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg13: f32 loc(unknown), %arg14: f32 loc(unknown), %arg15: f32 loc(unknown)):
      %14 = "arith.mulf"(%arg13, %arg14) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#loc15)
      %15 = "arith.addf"(%arg15, %14) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#loc15)
      "linalg.yield"(%15) : (f32) -> () loc(#loc15)
    }) : (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4x4xf32>) -> tensor<4x4xf32> loc(#loc18)
    %12 = "linalg.fill"(%arg10, %arg6) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg11: f32 loc(unknown), %arg12: f32 loc(unknown)):
      "linalg.yield"(%arg11) : (f32) -> () loc(#loc15)
    }) : (f32, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc19)
    %13 = "linalg.softmax"(%arg6, %arg6) <{dimension = 1 : i64}> : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32> loc(#loc20)
    "func.return"() : () -> () loc(#loc21)
  }) : () -> () loc(#loc1)
  "func.func"() <{function_type = (tensor<30xf32>, tensor<4x8xf32>, f32, tensor<?x?x?x?xf32>, tensor<2x3x3x5xf32>, tensor<?x?x?x?x?x?xf32>) -> (), sym_name = "tiles"}> ({
  ^bb0(%arg0: tensor<30xf32> loc("dialects/linalg.mlir":21:18), %arg1: tensor<4x8xf32> loc("dialects/linalg.mlir":21:41), %arg2: f32 loc("dialects/linalg.mlir":21:66), %arg3: tensor<?x?x?x?xf32> loc("dialects/linalg.mlir":21:75), %arg4: tensor<2x3x3x5xf32> loc("dialects/linalg.mlir":21:102), %arg5: tensor<?x?x?x?x?x?xf32> loc("dialects/linalg.mlir":21:132)):
    %0 = "linalg.pack"(%arg0, %arg1, %arg2) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_inner_tiles = array<i64: 8>}> : (tensor<30xf32>, tensor<4x8xf32>, f32) -> tensor<4x8xf32> loc(#loc29)
    %1 = "linalg.unpack"(%0, %arg0) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 8>}> : (tensor<4x8xf32>, tensor<30xf32>) -> tensor<30xf32> loc(#loc30)
    %2 = "linalg.winograd_filter_transform"(%arg4, %arg3) <{fmr = 1 : i32}> : (tensor<2x3x3x5xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> loc(#loc31)
    %3 = "linalg.winograd_input_transform"(%arg3, %arg5) <{fmr = 1 : i32}> : (tensor<?x?x?x?xf32>, tensor<?x?x?x?x?x?xf32>) -> tensor<?x?x?x?x?x?xf32> loc(#loc32)
    %4 = "linalg.winograd_output_transform"(%arg5, %arg3) <{fmr = 1 : i32}> : (tensor<?x?x?x?x?x?xf32>, tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> loc(#loc33)
    "func.return"() : () -> () loc(#loc34)
  }) : () -> () loc(#loc22)
}) : () -> () loc(#loc)
#loc = loc("dialects/linalg.mlir":0:0)
#loc1 = loc("dialects/linalg.mlir":4:1)
#loc7 = loc("dialects/linalg.mlir":5:8)
#loc10 = loc("dialects/linalg.mlir":7:12)
#loc11 = loc("dialects/linalg.mlir":8:5)
#loc14 = loc("dialects/linalg.mlir":12:8)
#loc16 = loc("dialects/linalg.mlir":13:8)
#loc17 = loc("dialects/linalg.mlir":14:8)
#loc18 = loc("dialects/linalg.mlir":15:8)
#loc19 = loc("dialects/linalg.mlir":16:8)
#loc20 = loc("dialects/linalg.mlir":17:8)
#loc21 = loc("dialects/linalg.mlir":18:3)
#loc22 = loc("dialects/linalg.mlir":21:1)
#loc29 = loc("dialects/linalg.mlir":22:8)
#loc30 = loc("dialects/linalg.mlir":23:8)
#loc31 = loc("dialects/linalg.mlir":24:8)
#loc32 = loc("dialects/linalg.mlir":25:8)
#loc33 = loc("dialects/linalg.mlir":26:8)
#loc34 = loc("dialects/linalg.mlir":27:3)

