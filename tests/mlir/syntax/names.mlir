// Names may have letters of any script. A symbol is written back in quotes, which upstream can read.
func.func @größe(%länge: i32) -> i32 {
  cf.br ^終わり(%länge : i32)
^終わり(%число: i32):
  %é = call @größe(%число) : (i32) -> i32
  return %é : i32
}

// Leading zeros make another name, and a number may be of any size.
func.func @numbers(%7: i32, %07: i32, %0: i32, %00: i32, %99999999999999999999999: i32) -> i32 {
  %70 = arith.subi %7,%07:i32
  %700 = arith.subi  %0 , // A comment may come between any two tokens.
                     %00  :  i32
  %4000000000 = arith.subi %70, %700 overflow<nsw> : i32
  %1 = arith.divsi %4000000000, %99999999999999999999999 {test.tag} : i32
  return %1 : i32
}
