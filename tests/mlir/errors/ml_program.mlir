// RUN: --split-input-file --verify-diagnostics
// expected-error @below {{expected the visibility}}
ml_program.global @g(0) : i64

// -----

// expected-error @below {{requires an initial value}}
ml_program.global private @g : i32

// -----

// expected-error @below {{is a declaration without a body}}
ml_program.subgraph @f()

// -----

ml_program.func @f(%x: i8) -> i32 {
  // expected-error @below {{the result types of the enclosing function}}
  ml_program.return %x : i8
}

// -----

func.func @f() {
  // expected-error @below {{which is not an 'ml_program.global'}}
  %0 = ml_program.global_load @f : i32
  return
}

// -----

ml_program.global private @g(0 : i32) : i32
func.func @f() {
  // expected-error @below {{the type of the global}}
  %0 = ml_program.global_load @g : i8
  return
}

// -----

ml_program.global private mutable @g(0 : i32) : i32
func.func @f() {
  // expected-error @below {{cannot load the mutable global '@g'}}
  %0 = ml_program.global_load_const @g : i32
  return
}

// -----

ml_program.global private @g(0 : i32) : i32
func.func @f(%x: i32) {
  // expected-error @below {{cannot store to the global '@g'}}
  ml_program.global_store @g = %x : i32
  return
}
