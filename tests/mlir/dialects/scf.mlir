func.func @loops(%n: index, %step: index, %x: f32, %c: i1, %t: tensor<8xf32>, %one: tensor<1xf32>) {
  %sum = scf.for %i = %step to %n step %step iter_args(%s = %x) -> f32 {
    %next = arith.addf %s, %x : f32
    scf.yield %next : f32
  }
  %last = scf.while (%s = %x) : (f32) -> f32 {
    scf.condition(%c) %s : f32
  } do {
  ^bb0(%s: f32):
    scf.yield %s : f32
  }
  %total = scf.parallel (%i) = (%step) to (%n) step (%step) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  %filled = scf.forall (%i) in (8) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}

func.func @choices(%n: index, %x: f32, %c: i1) {
  scf.if %c {
    scf.execute_region {
      scf.yield
    }
  }
  %picked = scf.index_switch %n -> f32
  case 2 {
    scf.yield %x : f32
  }
  default {
    scf.yield %x : f32
  }
  return
}
