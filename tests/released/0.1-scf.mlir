#loc2 = loc("dialects/scf.mlir":1:18)
#loc3 = loc("dialects/scf.mlir":1:29)
#loc4 = loc("dialects/scf.mlir":1:43)
#loc5 = loc("dialects/scf.mlir":1:52)
#loc6 = loc("dialects/scf.mlir":1:60)
#loc7 = loc("dialects/scf.mlir":1:79)
#loc9 = loc("dialects/scf.mlir":2:18)
#loc10 = loc("dialects/scf.mlir":2:56)
#loc14 = loc("dialects/scf.mlir":6:22)
#loc16 = loc("dialects/scf.mlir":9:8)
#loc19 = loc("dialects/scf.mlir":12:26)
#loc21 = loc("dialects/scf.mlir":14:10)
#loc22 = loc("dialects/scf.mlir":14:19)
#loc25 = loc("dialects/scf.mlir":18:25)
#loc26 = loc("dialects/scf.mlir":18:48)
#loc31 = loc("dialects/scf.mlir":26:20)
#loc32 = loc("dialects/scf.mlir":26:31)
#loc33 = loc("dialects/scf.mlir":26:40)
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, f32, i1, tensor<8xf32>, tensor<1xf32>) -> (), sym_name = "loops"}> ({
  ^bb0(%arg3: index loc("dialects/scf.mlir":1:18), %arg4: index loc("dialects/scf.mlir":1:29), %arg5: f32 loc("dialects/scf.mlir":1:43), %arg6: i1 loc("dialects/scf.mlir":1:52), %arg7: tensor<8xf32> loc("dialects/scf.mlir":1:60), %arg8: tensor<1xf32> loc("dialects/scf.mlir":1:79)):
    %1 = "scf.for"(%arg4, %arg3, %arg4, %arg5) ({
    ^bb0(%arg16: index loc("dialects/scf.mlir":2:18), %arg17: f32 loc("dialects/scf.mlir":2:56)):
      %5 = "arith.addf"(%arg17, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#loc11)
      "scf.yield"(%5) : (f32) -> () loc(#loc12)
    }) : (index, index, index, f32) -> f32 loc(#loc8)
    %2 = "scf.while"(%arg5) ({
    ^bb0(%arg15: f32 loc("dialects/scf.mlir":6:22)):
      "scf.condition"(%arg6, %arg15) : (i1, f32) -> () loc(#loc15)
    }, {
    ^bb0(%arg14: f32 loc("dialects/scf.mlir":9:8)):
      "scf.yield"(%arg14) : (f32) -> () loc(#loc17)
    }) : (f32) -> f32 loc(#loc13)
    %3 = "scf.parallel"(%arg4, %arg3, %arg4, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^bb0(%arg11: index loc("dialects/scf.mlir":12:26)):
      "scf.reduce"(%arg5) ({
      ^bb0(%arg12: f32 loc("dialects/scf.mlir":14:10), %arg13: f32 loc("dialects/scf.mlir":14:19)):
        "scf.reduce.return"(%arg12) : (f32) -> () loc(#loc23)
      }) : (f32) -> () loc(#loc20)
    }) : (index, index, index, f32) -> f32 loc(#loc18)
    %4 = "scf.forall"(%arg7) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 8>}> ({
    ^bb0(%arg9: index loc("dialects/scf.mlir":18:25), %arg10: tensor<8xf32> loc("dialects/scf.mlir":18:48)):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg8, %arg10, %arg9) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xf32>, tensor<8xf32>, index) -> () loc(#loc28)
      }) : () -> () loc(#loc27)
    }) : (tensor<8xf32>) -> tensor<8xf32> loc(#loc24)
    "func.return"() : () -> () loc(#loc29)
  }) : () -> () loc(#loc1)
  "func.func"() <{function_type = (index, f32, i1) -> (), sym_name = "choices"}> ({
  ^bb0(%arg0: index loc("dialects/scf.mlir":26:20), %arg1: f32 loc("dialects/scf.mlir":26:31), %arg2: i1 loc("dialects/scf.mlir":26:40)):
    "scf.if"(%arg2) ({
      "scf.execute_region"() ({
        "scf.yield"() : () -> () loc(#loc36)
      }) : () -> () loc(#loc35)
      "scf.yield"() : () -> () loc(#loc34)
    }, {
    }) : (i1) -> () loc(#loc34)
    %0 = "scf.index_switch"(%arg0) <{cases = array<i64: 2>}> ({
      "scf.yield"(%arg1) : (f32) -> () loc(#loc38)
    }, {
      "scf.yield"(%arg1) : (f32) -> () loc(#loc39)
    }) : (index) -> f32 loc(#loc37)
    "func.return"() : () -> () loc(#loc40)
  }) : () -> () loc(#loc30)
}) : () -> () loc(#loc)
#loc = loc("dialects/scf.mlir":0:0)
#loc1 = loc("dialects/scf.mlir":1:1)
#loc8 = loc("dialects/scf.mlir":2:10)
#loc11 = loc("dialects/scf.mlir":3:13)
#loc12 = loc("dialects/scf.mlir":4:5)
#loc13 = loc("dialects/scf.mlir":6:11)
#loc15 = loc("dialects/scf.mlir":7:5)
#loc17 = loc("dialects/scf.mlir":10:5)
#loc18 = loc("dialects/scf.mlir":12:12)
#loc20 = loc("dialects/scf.mlir":13:5)
#loc23 = loc("dialects/scf.mlir":15:7)
#loc24 = loc("dialects/scf.mlir":18:13)
#loc27 = loc("dialects/scf.mlir":19:5)
#loc28 = loc("dialects/scf.mlir":20:7)
#loc29 = loc("dialects/scf.mlir":23:3)
#loc30 = loc("dialects/scf.mlir":26:1)
#loc34 = loc("dialects/scf.mlir":27:3)
#loc35 = loc("dialects/scf.mlir":28:5)
#loc36 = loc("dialects/scf.mlir":29:7)
#loc37 = loc("dialects/scf.mlir":32:13)
#loc38 = loc("dialects/scf.mlir":37:5)
#loc39 = loc("dialects/scf.mlir":34:5)
#loc40 = loc("dialects/scf.mlir":39:3)

