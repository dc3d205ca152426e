// RUN: --mem2reg --allow-unregistered-dialect

// Only the slots that are live at a merge point get a block argument.
func.func @run_loop(%count: index, %x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %index = memref.alloca() : memref<index>
  %total = memref.alloca() : memref<1x1xi32>
  %temporary = memref.alloca() : memref<i32>
  memref.store %c0, %index[] : memref<index>
  memref.store %x, %total[%c0, %c0] : memref<1x1xi32>
  cf.br ^header
^header:
  %i = memref.load %index[] : memref<index>
  %is_running = arith.cmpi ult, %i, %count : index
  cf.cond_br %is_running, ^body, ^exit
^body:
  %old = memref.load %total[%c0, %c0] : memref<1x1xi32>
  memref.store %old, %temporary[] : memref<i32>
  %copy = memref.load %temporary[] : memref<i32>
  %new = arith.muli %old, %copy : i32
  memref.store %new, %total[%c0, %c0] : memref<1x1xi32>
  %next = arith.addi %i, %c1 : index
  memref.store %next, %index[] : memref<index>
  cf.br ^header
^exit:
  %result = memref.load %total[%c0, %c0] : memref<1x1xi32>
  return %result : i32
}

// New operands follow the existing ones on each edge. The unreachable block is erased.
func.func @run_switch(%selector: i32, %x: f32, %y: f32) -> (f32, f32) {
  %slot = memref.alloca() : memref<f32>
  memref.store %x, %slot[] : memref<f32>
  cf.switch %selector : i32, [default: ^exit(%y : f32), 0: ^overwrite, 1: ^exit(%x : f32)]
^overwrite:
  memref.store %y, %slot[] : memref<f32>
  cf.br ^exit(%x : f32)
^unreachable:
  %unused = memref.load %slot[] : memref<f32>
  cf.br ^exit(%unused : f32)
^exit(%forwarded: f32):
  %result = memref.load %slot[] : memref<f32>
  return %forwarded, %result : f32, f32
}

// Each iteration allocates anew, so the slot needs no argument at the loop header.
func.func @run_allocation_in_loop(%count: index, %condition: i1) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^header(%c0 : index)
^header(%i: index):
  %slot = memref.alloca() : memref<index>
  cf.cond_br %condition, ^initialize, ^latch
^initialize:
  memref.store %i, %slot[] : memref<index>
  cf.br ^latch
^latch:
  %value = memref.load %slot[] : memref<index>
  %defined = arith.select %condition, %value, %i : index
  %next = arith.addi %defined, %c1 : index
  %is_running = arith.cmpi ult, %next, %count : index
  cf.cond_br %is_running, ^header(%next : index), ^exit
^exit:
  return %next : index
}

// The inner slot stops escaping once the outer one is promoted.
func.func @run_indirect(%x: i64) -> i64 {
  %inner = memref.alloca() : memref<i64>
  %outer = memref.alloca() : memref<memref<i64>>
  memref.store %inner, %outer[] : memref<memref<i64>>
  %alias = memref.load %outer[] : memref<memref<i64>>
  memref.store %x, %alias[] : memref<i64>
  %result = memref.load %inner[] : memref<i64>
  return %result : i64
}

// The inner slots become block arguments, and must stay.
func.func @run_escape_through_merge(%condition: i1, %x: i64, %y: i64) -> i64 {
  %outer = memref.alloca() : memref<memref<i64>>
  %lhs = memref.alloca() : memref<i64>
  %rhs = memref.alloca() : memref<i64>
  memref.store %x, %lhs[] : memref<i64>
  memref.store %lhs, %outer[] : memref<memref<i64>>
  cf.cond_br %condition, ^redirect, ^exit
^redirect:
  memref.store %rhs, %outer[] : memref<memref<i64>>
  cf.br ^exit
^exit:
  %alias = memref.load %outer[] : memref<memref<i64>>
  memref.store %y, %alias[] : memref<i64>
  %result = memref.load %lhs[] : memref<i64>
  return %result : i64
}

func.func @run_store_in_nested_region(%condition: i1, %x: i32, %y: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %x, %slot[] : memref<i32>
  scf.if %condition {
    memref.store %y, %slot[] : memref<i32>
  }
  %result = memref.load %slot[] : memref<i32>
  return %result : i32
}

// The terminator cannot forward a value.
func.func @unknown_branch(%x: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  "other.branch"()[^store, ^exit] : () -> ()
^store:
  memref.store %x, %slot[] : memref<i32>
  cf.br ^exit
^exit:
  %result = memref.load %slot[] : memref<i32>
  return %result : i32
}

// The ops of a graph region have no order.
module @graph {
  %x = arith.constant 1 : i32
  %slot = llvm.alloca %x x i32 : (i32) -> !llvm.ptr
  %value = llvm.load %slot : !llvm.ptr -> i32
  llvm.store %x, %slot : i32, !llvm.ptr
}
