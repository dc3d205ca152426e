// A property that the op does not declare stays, as a discardable attribute.
func.func @f(%a: i32) -> i32 {
  %0 = "arith.addi"(%a, %a) <{fromLaterVersion = 1, overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
  return %0 : i32
}
