func.func @square(%bits: i32) -> i32 {
  %x = toy.wrap %bits : !toy.fixed<8>
  %square = toy.mul %x, %x : !toy.fixed<8>
  %result = toy.unwrap %square : !toy.fixed<8>
  return %result : i32
}
