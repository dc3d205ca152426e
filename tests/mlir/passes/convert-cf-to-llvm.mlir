// RUN: --convert-cf-to-llvm
func.func @run_select(%condition: i1, %x: index, %y: index) -> index {
  cf.cond_br %condition weights([3, 1]), ^exit(%x : index), ^other
^other:
  cf.br ^exit(%y : index)
^exit(%result: index):
  return %result : index
}

func.func @run_switch(%flag: i32, %x: f32, %y: f32) -> f32 {
  cf.switch %flag : i32, [default: ^exit(%x : f32), -1: ^exit(%y : f32), 0: ^exit(%y : f32)]
^exit(%result: f32):
  return %result : f32
}

func.func @assert_twice(%condition: i1) {
  cf.assert %condition, "first"
  cf.assert %condition, "second"
  return
}
