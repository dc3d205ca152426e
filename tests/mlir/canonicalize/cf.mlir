// RUN: --canonicalize
func.func @run_erase_true_assertion(%x: i32) -> i32 {
  %true = arith.constant true
  cf.assert %true, "never fails"
  return %x : i32
}
func.func @run_take_known_successors(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  %flag = arith.constant 3 : i32
  cf.cond_br %false, ^exit(%x : i32), ^switch
^switch:
  cf.switch %flag : i32, [default: ^exit(%x : i32), 3: ^exit(%y : i32)]
^exit(%result: i32):
  return %result : i32
}
func.func @run_skip_empty_block(%p: i1, %q: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %p, ^forward(%x : i32), ^second
^second:
  cf.cond_br %q, ^forward(%y : i32), ^other
^forward(%value: i32):
  cf.br ^exit(%value : i32)
^other:
  %sum = arith.addi %x, %y : i32
  cf.br ^exit(%sum : i32)
^exit(%result: i32):
  return %result : i32
}
func.func @run_select_operands(%p: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %p, ^exit(%x : i32), ^exit(%y : i32)
^exit(%result: i32):
  return %result : i32
}
func.func @run_propagate_condition(%p: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %p, ^then, ^else
^then:
  %selected = arith.select %p, %x, %y : i32
  return %selected : i32
^else:
  return %y : i32
}
// The second branch is visited before the first, which would otherwise make its condition a constant.
func.func @run_fold_repeated_condition(%p: i1, %q: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %q, ^first, ^return_x
^second:
  cf.cond_br %p, ^return_x, ^return_y
^first:
  cf.cond_br %p, ^second, ^return_y
^return_x:
  return %x : i32
^return_y:
  return %y : i32
}
func.func @avoid_unreachable(%p: i1, %x: i32) -> i32 {
  cf.cond_br %p, ^unreachable, ^exit
^unreachable:
  ub.unreachable
^exit:
  return %x : i32
}
func.func @run_drop_default_cases(%flag: i8, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i8, [default: ^return_x, 0: ^return_x, 1: ^return_y]
^return_x:
  return %x : i32
^return_y:
  return %y : i32
}
func.func @keep_default_case_that_hides_a_duplicate(%flag: i8, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i8, [default: ^return_x, 0: ^return_x, 0: ^return_y]
^return_x:
  return %x : i32
^return_y:
  return %y : i32
}
func.func @run_fold_repeated_switch(%flag: i8, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i8, [default: ^nonzero, 0: ^zero]
^zero:
  cf.switch %flag : i8, [default: ^return_x, 0: ^return_y]
^nonzero:
  cf.switch %flag : i8, [default: ^return_x, 0: ^return_y, -1: ^return_y]
^return_x:
  return %x : i32
^return_y:
  return %y : i32
}
