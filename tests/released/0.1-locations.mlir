#loc2 = loc("argument")
module {
  "demo.graph"() ({
  ^bb0(%arg0: i32 loc("argument")):
    %0 = "demo.use"(%1#1) : (i1) -> i1 loc(#loc8)
    %1:2 = "demo.define"(%0, %arg0) : (i1, i32) -> (i32, i1) loc(#loc7)
  }) : () -> () loc(#loc1)
} loc(#loc)
#loc = loc("syntax/locations.mlir":0:0)
#loc1 = loc("lib.py":7:1)
#loc3 = loc("lib.py":1:2 to :9)
#loc4 = loc("main.py":3:4 to 5:6)
#loc5 = loc("other")
#loc6 = loc("f"(#loc3))
#loc7 = loc(fused<"why">[#loc4, #loc5])
#loc8 = loc(callsite(#loc6 at #loc4))

