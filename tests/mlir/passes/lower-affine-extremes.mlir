// RUN: --lower-affine
func.func @run_ceildiv(%value: i64) -> index {
  %dividend = arith.index_cast %value : i64 to index
  %quotient = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%dividend)
  return %quotient : index
}

func.func @run_parallel_without_dimensions(%x: i32) -> i32 {
  %sum = affine.parallel () = () to () reduce ("addi") -> i32 {
    affine.yield %x : i32
  }
  return %sum : i32
}

// The format has no infinity, so the identity of the maximum is its lowest finite value.
func.func @maximum_without_infinity(%x: f8E4M3FN) -> f8E4M3FN {
  %maximum = affine.parallel (%i) = (0) to (2) reduce ("maximumf") -> f8E4M3FN {
    affine.yield %x : f8E4M3FN
  }
  return %maximum : f8E4M3FN
}
