// RUN: --inline

llvm.func internal @absolute(%a: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %is_negative = llvm.icmp "slt" %a, %zero : i32
  llvm.cond_br %is_negative, ^negative, ^positive
^negative:
  %negated = llvm.sub %zero, %a : i32
  llvm.return %negated : i32
^positive:
  llvm.return %a : i32
}

func.func @run_several_returns(%a: i32) -> i32 {
  %0 = llvm.call @absolute(%a) : (i32) -> i32
  return %0 : i32
}

// It changes its copy, and reads the original through a second argument.
llvm.func internal @change_copy(%copy: !llvm.ptr {llvm.byval = i64}, %original: !llvm.ptr) -> i64 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %0 = llvm.load %copy : !llvm.ptr -> i64
  %1 = llvm.add %0, %one : i64
  llvm.store %1, %copy : i64, !llvm.ptr
  %2 = llvm.load %original : !llvm.ptr -> i64
  %3 = llvm.mul %1, %2 : i64
  llvm.return %3 : i64
}

func.func @run_by_value(%a: i64) -> (i64, i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %a, %p : i64, !llvm.ptr
  %0 = llvm.call @change_copy(%p, %p) : (!llvm.ptr, !llvm.ptr) -> i64
  %1 = llvm.load %p : !llvm.ptr -> i64
  return %0, %1 : i64, i64
}

#reads_arguments = #llvm.memory_effects<other = readwrite, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>

llvm.mlir.global internal @counter(0 : i64) : i64

llvm.func internal @read_copy(%copy: !llvm.ptr {llvm.align = 16, llvm.byval = i64}) -> i64 attributes {memory_effects = #reads_arguments} {
  %0 = llvm.load %copy : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// No copy is needed once the allocation is aligned.
func.func @run_read_only(%a: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %a, %p : i64, !llvm.ptr
  %0 = llvm.call @read_copy(%p) : (!llvm.ptr) -> i64
  return %0 : i64
}

llvm.func internal @change_original(%copy: !llvm.ptr {llvm.byval = i64}) -> i64 attributes {memory_effects = #reads_arguments} {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %p = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.store %zero, %p : i64, !llvm.ptr
  %0 = llvm.load %copy : !llvm.ptr -> i64
  llvm.return %0 : i64
}

// The callee only reads its argument, but it changes the original.
func.func @run_original_changes(%a: i64) -> i64 {
  %p = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.store %a, %p : i64, !llvm.ptr
  %0 = llvm.call @change_original(%p) : (!llvm.ptr) -> i64
  return %0 : i64
}

llvm.func internal @use_stack(%a: i32, %count: i32) -> i32 {
  %size = llvm.mlir.constant(1024 : i32) : i32
  %static = llvm.alloca %size x i32 : (i32) -> !llvm.ptr
  %dynamic = llvm.alloca %count x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %static : i32, !llvm.ptr
  llvm.store %count, %dynamic : i32, !llvm.ptr
  %0 = llvm.load %static : !llvm.ptr -> i32
  %1 = llvm.load %dynamic : !llvm.ptr -> i32
  %2 = llvm.add %0, %1 : i32
  llvm.return %2 : i32
}

// The static allocation moves out of the loop, and the dynamic one is released in it.
func.func @run_call_in_loop(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %limit = arith.constant 100 : i32
  cf.br ^loop(%one, %a : i32, i32)
^loop(%i: i32, %sum: i32):
  %0 = llvm.call @use_stack(%sum, %i) : (i32, i32) -> i32
  %next = arith.addi %i, %one : i32
  %continue = arith.cmpi slt, %next, %limit : i32
  cf.cond_br %continue, ^loop(%next, %0 : i32, i32), ^exit
^exit:
  return %0 : i32
}

// Nothing moves out of a region.
func.func @run_call_in_region(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %limit = arith.constant 100 : i32
  %result = scf.for %i = %one to %limit step %one iter_args(%sum = %a) -> i32 : i32 {
    %0 = llvm.call @use_stack(%sum, %i) : (i32, i32) -> i32
    scf.yield %0 : i32
  }
  return %result : i32
}

func.func private @func_with_allocation(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %p : i32, !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> i32
  return %0 : i32
}

// A `func.call` releases no allocation, so it stays in the loop.
func.func @run_func_call_in_loop(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %limit = arith.constant 4 : i32
  %result = scf.for %i = %one to %limit step %one iter_args(%sum = %a) -> i32 : i32 {
    %0 = func.call @func_with_allocation(%sum) : (i32) -> i32
    scf.yield %0 : i32
  }
  return %result : i32
}
