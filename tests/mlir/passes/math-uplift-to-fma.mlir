// RUN: --math-uplift-to-fma

func.func @run_exact_product(%a: i8, %b: i8, %c: f32) -> (f32) {
  %x = arith.sitofp %a : i8 to f32
  %y = arith.sitofp %b : i8 to f32
  %0 = arith.mulf %x, %y fastmath<contract,nnan> : f32
  %1 = arith.addf %c, %0 fastmath<contract> : f32
  return %1 : f32
}

func.func @run_without_contract(%a: f32, %b: f32) -> (f32, f32) {
  %0 = arith.mulf %a, %b : f32
  %1 = arith.addf %0, %b fastmath<contract> : f32
  return %0, %1 : f32, f32
}
