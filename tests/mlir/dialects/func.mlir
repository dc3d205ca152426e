func.func private @external(i32 {demo.name = "n"}) -> (i32 {demo.unit}) attributes {no_inline}

func.func @calls(%n: i32) -> i32 {
  %f = constant @external : (i32) -> i32
  %0 = call @external(%n) : (i32) -> i32
  %1 = call_indirect %f(%0) : (i32) -> i32
  return %1 : i32
}
