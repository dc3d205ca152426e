func.func @branches(%c: i1, %n: i32) {
  cf.assert %c, "must hold"
  cf.cond_br %c weights([60, 40]), ^test(%n : i32), ^done
^test(%m: i32):
  cf.switch %m : i32, [
    default: ^done,
    -1: ^test(%n : i32),
    7: ^again
  ]
^again:
  cf.br ^test(%m : i32)
^done:
  return
}
