// RUN: --remove-dead-values

// The second argument only feeds the second result, which no caller uses. Attributes follow their arguments.
func.func private @pair(%a: i32 {test.first}, %b: i32 {test.second}, %c: i32 {test.third}) -> (i32 {test.sum}, i32 {test.square}) {
  %sum = arith.addi %a, %c : i32
  %square = arith.muli %b, %b : i32
  return %sum, %square : i32, i32
}

func.func @run_signature(%x: i32, %y: i32) -> i32 {
  %dead = arith.xori %x, %y : i32
  %r:2 = call @pair(%x, %dead, %y) : (i32, i32, i32) -> (i32, i32)
  return %r#0 : i32
}

// Each result is live at one call.
func.func private @swap(%a: i32, %b: i32) -> (i32, i32) {
  return %b, %a : i32, i32
}

func.func @run_results_of_all_calls(%x: i32, %y: i32) -> (i32, i32) {
  %p:2 = call @swap(%x, %y) : (i32, i32) -> (i32, i32)
  %q:2 = call @swap(%x, %y) : (i32, i32) -> (i32, i32)
  return %p#0, %q#1 : i32, i32
}

// The accumulator only feeds itself.
func.func private @recurse(%n: index, %accumulator: i32, %out: memref<i32>, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %done = arith.cmpi eq, %n, %c0 : index
  cf.cond_br %done, ^exit, ^again
^again:
  %m = arith.subi %n, %c1 : index
  %next = arith.addi %accumulator, %x : i32
  memref.store %x, %out[] : memref<i32>
  %r = call @recurse(%m, %next, %out, %x) : (index, i32, memref<i32>, i32) -> i32
  return %r : i32
^exit:
  return %accumulator : i32
}

func.func @run_recursion(%n: index, %x: i32, %out: memref<i32>) {
  %r = call @recurse(%n, %x, %out, %x) : (index, i32, memref<i32>, i32) -> i32
  return
}

// Public functions, and functions whose address is taken, keep their signatures and their operands.
func.func @public(%unused: i32) {
  return
}

func.func private @escaped(%unused: i32) {
  return
}

func.func @fixed_signatures(%x: i32) -> ((i32) -> ()) {
  %y = arith.addi %x, %x : i32
  call @public(%y) : (i32) -> ()
  call @escaped(%y) : (i32) -> ()
  %address = func.constant @escaped : (i32) -> ()
  return %address : (i32) -> ()
}

func.func @run_loop(%n: index, %x: i32, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y, %c = %y) -> (i32, i32, i32) {
    %sum = arith.addi %a, %b : i32
    %square = arith.muli %b, %b : i32
    %cycle = arith.muli %c, %a : i32
    scf.yield %sum, %square, %cycle : i32, i32, i32
  }
  return %r#0 : i32
}

func.func @run_block_arguments(%selector: i32, %x: i32, %y: i32) -> i32 {
  %dead = arith.muli %x, %y : i32
  cf.switch %selector : i32, [
    default: ^merge(%dead, %x : i32, i32),
    0: ^merge(%x, %y : i32, i32),
    1: ^forward(%dead : i32)
  ]
^forward(%f: i32):
  cf.br ^merge(%f, %selector : i32, i32)
^merge(%unused: i32, %used: i32):
  return %used : i32
}

// Side effects in unreachable code keep nothing alive.
func.func private @never_called(%out: memref<i32>, %x: i32) {
  memref.store %x, %out[] : memref<i32>
  return
}

func.func @run_unreachable(%out: memref<i32>, %x: i32) -> i32 {
  %true = arith.constant true
  %dead = arith.muli %x, %x : i32
  cf.cond_br %true, ^exit(%x : i32), ^unreachable
^unreachable:
  call @never_called(%out, %dead) : (memref<i32>, i32) -> ()
  cf.br ^exit(%dead : i32)
^exit(%r: i32):
  return %r : i32
}

// The terminators of ops that are not region branches are live exactly if those ops are.
func.func @run_reductions(%n: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %live = arith.addi %x, %x : i32
  %dead = arith.muli %x, %x : i32
  %a = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%x) -> i32 {
    scf.reduce(%live : i32) {
    ^bb0(%lhs: i32, %rhs: i32):
      %sum = arith.addi %lhs, %rhs : i32
      scf.reduce.return %sum : i32
    }
  }
  %b = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%x) -> i32 {
    scf.reduce(%dead : i32) {
    ^bb0(%lhs: i32, %rhs: i32):
      %sum = arith.addi %lhs, %rhs : i32
      scf.reduce.return %sum : i32
    }
  }
  return %a : i32
}
