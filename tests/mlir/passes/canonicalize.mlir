// RUN: --canonicalize
func.func @constants(%a: i32) -> (i32, i32, i1) {
  %0 = arith.constant 0 : i32
  %3 = arith.constant 3 : i32
  %once = arith.addi %3, %a : i32
  %twice = arith.addi %once, %3 : i32
  %undefined = arith.divsi %3, %0 : i32
  %same = arith.cmpi sle, %a, %a : i32
  return %twice, %undefined, %same : i32, i32, i1
}

// Adding zero would turn -0.0 into 0.0.
func.func @signed_zero(%x: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %kept = arith.addf %x, %zero : f32
  %folded = arith.addf %x, %negative : f32
  return %kept, %folded : f32, f32
}

func.func @control(%a: index, %b: index) -> index {
  %true = arith.constant true
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %once = scf.for %i = %c0 to %c1 step %c1 iter_args(%s = %a) -> index {
    %0 = scf.if %true -> index {
      scf.yield %b : index
    } else {
      scf.yield %s : index
    }
    scf.yield %0 : index
  }
  cf.br ^next(%once : index)
^next(%x: index):
  return %x : index
}

func.func @shapes(%x: f32, %i: index) -> (index, f32, index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %empty = tensor.empty(%c4) : tensor<?xf32>
  %filled = linalg.fill ins(%x : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %filled, %c0 : tensor<?xf32>
  %element = tensor.extract %filled[%i] : tensor<?xf32>
  %double = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
  %more = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%double)[%size]
  return %size, %element, %more : index, f32, index
}
