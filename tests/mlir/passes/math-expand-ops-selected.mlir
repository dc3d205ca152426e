// RUN: --math-expand-ops=ops=rsqrt

func.func @run_selected(%a: f32) -> (f32, f32) {
  %0 = math.rsqrt %a : f32
  %1 = math.ceil %0 : f32
  return %0, %1 : f32, f32
}
