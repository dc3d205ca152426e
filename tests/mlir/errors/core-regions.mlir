// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{has a region whose entry block has predecessors}}
func.func @branch_to_entry() {
^entry:
  cf.br ^entry
}

// -----

// expected-error @+1 {{has an empty block, which needs at least a terminator}}
func.func @empty_block() {
^entry:
}

// -----

func.func @no_terminator() {
  // expected-error @+1 {{is last in its block, but is not a terminator}}
  %0 = arith.constant 1 : i32
}

// -----

func.func @early_branch() {
  // expected-error @+1 {{has successors, so it must be the last operation of its block}}
  "other.branch"()[^exit] : () -> ()
  return
^exit:
  return
}

// -----

func.func @other_terminator(%n: index) {
  // expected-error @+1 {{expects its blocks to end with 'scf.yield', but got 'other.end'}}
  "scf.for"(%n, %n, %n) ({
  ^entry(%i: index):
    "other.end"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

%outer = arith.constant 1 : i32
func.func @isolated() -> i32 {
  // expected-error @+1 {{uses a value from outside 'func.func' as operand #0}}
  return %outer : i32
}

// -----

func.func @dominance(%c: i1) -> i32 {
  cf.cond_br %c, ^define, ^use
^define:
  %0 = arith.constant 1 : i32
  cf.br ^use
^use:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  return %0 : i32
}

// -----

func.func private @twice()
// expected-error @+1 {{redefinition of symbol 'twice'}}
func.func private @twice()
