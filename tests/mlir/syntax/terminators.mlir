// An implicit terminator is printed if it has attributes.
func.func @loops(%n: index, %condition: i1) {
  scf.for %i = %n to %n step %n {
    scf.yield {tag}
  }
  scf.if %condition {
    scf.yield {tag}
  } else {
    scf.yield
  }
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {} {tag}
  }
  affine.for %i = 0 to 4 {
    affine.yield {tag}
  }
  return
}
