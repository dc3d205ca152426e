// RUN: --duplicate-function-elimination --allow-unregistered-dialect

func.func private @subtract(%x: i32, %y: i32) -> i32 {
  %0 = arith.subi %x, %y : i32
  return %0 : i32
}
func.func private @duplicate(%a: i32, %b: i32) -> i32 {
  %0 = arith.subi %a, %b : i32
  return %0 : i32
}
func.func private @swapped(%x: i32, %y: i32) -> i32 {
  %0 = arith.subi %y, %x : i32
  return %0 : i32
}
func.func private @annotated(%x: i32, %y: i32) -> i32 attributes {no_inline} {
  %0 = arith.subi %x, %y : i32
  return %0 : i32
}

func.func @run_calls(%x: i32, %y: i32) -> (i32, i32, i32) {
  %0 = call @duplicate(%x, %y) : (i32, i32) -> i32
  %1 = call @swapped(%x, %y) : (i32, i32) -> i32
  %function = constant @duplicate : (i32, i32) -> i32
  %2 = call_indirect %function(%y, %x) : (i32, i32) -> i32
  return %0, %1, %2 : i32, i32, i32
}

// Declarations name different external functions, and LLVM functions have distinct addresses.
func.func private @first_declaration()
func.func private @second_declaration()
llvm.func @first_llvm() {
  llvm.return
}
llvm.func @second_llvm() {
  llvm.return
}

// Functions are merged only within one symbol table.
module @inner {
  func.func private @first(%x: i32, %y: i32) -> i32 {
    %0 = arith.subi %x, %y : i32
    return %0 : i32
  }
  func.func nested @second() {
    return
  }
  func.func nested @duplicate() {
    return
  }
}

func.func @references() {
  "other.use"() {symbols = [{outer = @duplicate}, @inner::@duplicate]} : () -> ()
  return
}
