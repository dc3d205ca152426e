// RUN: --sccp

// The direct call passes a constant, but the function also has an indirect caller.
func.func private @identity(%x: i32) -> i32 {
  return %x : i32
}

func.func @run_indirect_call(%x: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  %direct = call @identity(%one) : (i32) -> i32
  %address = func.constant @identity : (i32) -> i32
  %indirect = call_indirect %address(%x) : (i32) -> i32
  return %direct, %indirect : i32, i32
}

// The callee receives the address of a copy, not the constant operand.
func.func private @by_value(%copy: !llvm.ptr {llvm.byval = i32}) -> !llvm.ptr {
  return %copy : !llvm.ptr
}

func.func @pass_by_value() -> !llvm.ptr {
  %pointer = ub.poison : !llvm.ptr
  %r = call @by_value(%pointer) : (!llvm.ptr) -> !llvm.ptr
  return %r : !llvm.ptr
}
