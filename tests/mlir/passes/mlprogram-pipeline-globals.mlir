// RUN: --mlprogram-pipeline-globals
ml_program.global private mutable @a(0 : i32) : i32
ml_program.global private mutable @b(0 : i32) : i32

func.func @forward(%x: i32) -> (i32, i32, i32) {
  %0 = ml_program.global_load @a : i32
  %1 = ml_program.global_load @a : i32
  ml_program.global_store @a = %x : i32
  %2 = ml_program.global_load @a : i32
  %sum = arith.addi %2, %1 : i32
  ml_program.global_store @a = %sum : i32
  return %0, %1, %2 : i32, i32, i32
}

// The store to @a is read in the region, and the value of @b may change there.
func.func @regions(%x: i32, %condition: i1) -> (i32, i32) {
  ml_program.global_store @a = %x : i32
  ml_program.global_store @b = %x : i32
  scf.if %condition {
    %0 = ml_program.global_load @a : i32
    %1 = arith.addi %0, %0 : i32
    ml_program.global_store @b = %1 : i32
  }
  %a = ml_program.global_load @a : i32
  %b = ml_program.global_load @b : i32
  ml_program.global_store @a = %b : i32
  return %a, %b : i32, i32
}

func.func @store_recursively(%x: i32) {
  call @call_store(%x) : (i32) -> ()
  ml_program.global_store @a = %x : i32
  return
}

func.func @call_store(%x: i32) {
  call @store_recursively(%x) : (i32) -> ()
  return
}

// Only @a is loaded again.
func.func @calls(%x: i32) -> (i32, i32) {
  %0 = ml_program.global_load @a : i32
  %1 = ml_program.global_load @b : i32
  call @call_store(%x) : (i32) -> ()
  %2 = ml_program.global_load @a : i32
  %3 = ml_program.global_load @b : i32
  return %2, %3 : i32, i32
}

func.func private @external()

// Nothing changes.
func.func @unknown_callees(%x: i32, %callee: () -> ()) -> i32 {
  ml_program.global_store @a = %x : i32
  call @external() : () -> ()
  ml_program.global_store @a = %x : i32
  call_indirect %callee() : () -> ()
  %0 = ml_program.global_load @a : i32
  return %0 : i32
}

// Nothing changes, because the order in a graph region has no meaning.
ml_program.subgraph @graph(%x: i32) -> i32 {
  ml_program.global_store @a = %x : i32
  %0 = ml_program.global_load @a : i32
  ml_program.output %0 : i32
}
