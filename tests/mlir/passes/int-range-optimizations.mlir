// RUN: --int-range-optimizations

func.func @run_comparisons(%x: i8) -> (i1, i1, i1) {
  %c255 = arith.constant 255 : i32
  %c256 = arith.constant 256 : i32
  %wide = arith.extui %x : i8 to i32
  %always = arith.cmpi slt, %wide, %c256 : i32
  %never = arith.cmpi ugt, %wide, %c255 : i32
  %unknown = arith.cmpi slt, %wide, %c255 : i32
  return %always, %never, %unknown : i1, i1, i1
}

// Only the first two remainders are their dividends.
func.func @run_remainders(%x: i32) -> (i32, i32, i32, i32) {
  %c7 = arith.constant 7 : i32
  %c8 = arith.constant 8 : i32
  %low = arith.andi %x, %c7 : i32
  %signed = arith.remsi %low, %c8 : i32
  %unsigned = arith.remui %low, %c8 : i32
  %equal_bound = arith.remui %low, %c7 : i32
  %upper_bounded = arith.minsi %x, %c7 : i32
  %negative = arith.remsi %upper_bounded, %c8 : i32
  return %signed, %unsigned, %equal_bound, %negative : i32, i32, i32, i32
}

// The sum can wrap around.
func.func @run_overflow(%x: i8) -> i1 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %non_negative = arith.maxsi %x, %c0 : i8
  %sum = arith.addi %non_negative, %c1 : i8
  %r = arith.cmpi sgt, %sum, %c0 : i8
  return %r : i1
}

func.func @run_select(%c: i1, %x: i32) -> (i1, i32) {
  %c3 = arith.constant 3 : i32
  %c5 = arith.constant 5 : i32
  %either = arith.select %c, %c3, %c5 : i32
  %always = arith.cmpi sle, %either, %c5 : i32
  %first = arith.select %always, %either, %x : i32
  %zero = arith.shrui %first, %c3 : i32
  return %always, %zero : i1, i32
}

// The induction variable is bounded, and the counter is not.
func.func @run_loop(%n: index, %out: memref<4xi1>) -> i1 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %count = scf.for %i = %c0 to %n step %c1 iter_args(%counter = %c0) -> index {
    %non_negative = arith.cmpi sge, %i, %c0 : index
    memref.store %non_negative, %out[%i] : memref<4xi1>
    %next = arith.addi %counter, %c1 : index
    scf.yield %next : index
  }
  %r = arith.cmpi slt, %count, %c2 : index
  return %r : i1
}

// As unsigned, the induction variable passes 127.
func.func @run_unsigned_loop(%out: memref<2xi1>) {
  %first = arith.constant 0 : index
  %second = arith.constant 1 : index
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %c200 = arith.constant 200 : i8
  scf.for unsigned %i = %c100 to %c200 step %c1 : i8 {
    %always = arith.cmpi ult, %i, %c200 : i8
    %unknown = arith.cmpi sge, %i, %c100 : i8
    memref.store %always, %out[%first] : memref<2xi1>
    memref.store %unknown, %out[%second] : memref<2xi1>
  }
  return
}

func.func @run_parallel_loops(%out: memref<4xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c1) step (%c1, %c1) {
    memref.store %j, %out[%i] : memref<4xindex>
  }
  scf.forall (%i) in (2) {
    %same = arith.remui %i, %c4 : index
    memref.store %c1, %out[%same] : memref<4xindex>
  }
  return
}

func.func @run_affine(%n: index, %out: memref<4xi1>) -> (i1, i1, i1) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 4)>()[%n] {
    %in_bounds = arith.cmpi ult, %i, %c4 : index
    affine.store %in_bounds, %out[%i] : memref<4xi1>
  }
  %half = affine.apply affine_map<()[s0] -> ((s0 mod 8) floordiv 2)>()[%n]
  %always = arith.cmpi ult, %half, %c4 : index
  %rounded_up = affine.apply affine_map<()[s0] -> ((s0 mod 8) ceildiv 2)>()[%n]
  %unknown = arith.cmpi ult, %rounded_up, %c4 : index
  %clamped = affine.max affine_map<()[s0] -> (s0 - 2, 0)>()[%n]
  %never = arith.cmpi slt, %clamped, %c0 : index
  return %always, %unknown, %never : i1, i1, i1
}

func.func @run_dimensions(%m: memref<2x3xf32>, %t: tensor<?x3xf32>, %n: index) -> (i1, i1, i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %index = arith.andi %n, %c1 : index
  %static = memref.dim %m, %index : memref<2x3xf32>
  %dynamic = tensor.dim %t, %index : tensor<?x3xf32>
  %always = arith.cmpi ule, %static, %c3 : index
  %never = arith.cmpi slt, %dynamic, %c0 : index
  %unknown = arith.cmpi ule, %dynamic, %c3 : index
  return %always, %never, %unknown : i1, i1, i1
}

func.func @run_vectors(%x: index, %out: memref<4xindex>) -> (i1, i1) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %limits = arith.constant dense<[4, 5, 6, 7]> : vector<4xindex>
  %steps = vector.step : vector<4xindex>
  %zeros = arith.divui %steps, %limits : vector<4xindex>
  vector.store %zeros, %out[%c0] : memref<4xindex>, vector<4xindex>
  %mixed = vector.shuffle %steps, %limits [0, 7] : vector<4xindex>, vector<4xindex>
  %element = vector.extract %mixed[%c0] : index from vector<2xindex>
  %always = arith.cmpi ult, %element, %c8 : index
  %position = arith.remui %x, %c8 : index
  %shifted = arith.addi %position, %c8 : index
  %inserted = vector.insert %shifted, %steps[1] : index into vector<4xindex>
  %other = vector.extract %inserted[%x] : index from vector<4xindex>
  %unknown = arith.cmpi ult, %other, %c8 : index
  return %always, %unknown : i1, i1
}

// The second sum wraps around if `index` has 32 bits.
func.func @run_index_widths(%x: index) -> (i1, i1) {
  %one = index.constant 1
  %small = index.constant 1000
  %large = index.constant 4294967295
  %a = index.minu %x, %small
  %b = index.minu %x, %large
  %small_sum = index.add %a, %one
  %large_sum = index.add %b, %one
  %always = index.cmp uge(%small_sum, %one)
  %unknown = index.cmp uge(%large_sum, %one)
  return %always, %unknown : i1, i1
}

// Ranges cross calls, and the branch that cannot be taken contributes none.
func.func private @is_small(%x: i32) -> i1 {
  %c10 = arith.constant 10 : i32
  %r = arith.cmpi ult, %x, %c10 : i32
  return %r : i1
}

func.func @run_calls(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %low = arith.andi %x, %c3 : i32
  %small = call @is_small(%low) : (i32) -> i1
  cf.cond_br %small, ^exit(%c3 : i32), ^exit_unknown
^exit_unknown:
  cf.br ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}

// These types are not tracked.
func.func @untracked(%wide: i128, %empty: i0, %m: memref<2xi8>) -> (i128, i0, memref<2xindex>) {
  %0 = arith.addi %wide, %wide : i128
  %1 = arith.addi %empty, %empty : i0
  %2 = arith.index_cast %m : memref<2xi8> to memref<2xindex>
  return %0, %1, %2 : i128, i0, memref<2xindex>
}
