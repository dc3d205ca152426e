// RUN: --allow-unregistered-dialect --mlir-print-debuginfo
#caller = loc("main.py":3:4 to 5:6)
"demo.graph"() ({
^entry(%argument: i32 loc("argument")):
  %early = "demo.use"(%late#1) : (i1) -> i1 loc(callsite("f"("lib.py":1:2 to :9) at #caller))
  %late:2 = "demo.define"(%early, %argument) : (i1, i32) -> (i32, i1) loc(fused<"why">[#caller, "other"])
}) : () -> () loc(#later)
#later = loc("lib.py":7:1)
