module @outer attributes {demo.flag} {
  %0 = builtin.unrealized_conversion_cast to i32
  %1:2 = builtin.unrealized_conversion_cast %0 : i32 to i16, i16 {note = "halves"}
  module {}
}
