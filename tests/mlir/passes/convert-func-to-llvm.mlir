// RUN: --convert-func-to-llvm
// The attributes of an argument follow it past an expanded memref, and their types are converted.
func.func private @declared(memref<f32> {llvm.noalias}, !llvm.ptr {llvm.byval = index}, i8 {llvm.signext}) -> (i1 {llvm.zeroext})

func.func @call_declared(%buffer: memref<f32>, %pointer: !llvm.ptr, %x: i8) -> i1 attributes {no_inline, section = "cold"} {
  %result = call @declared(%buffer, %pointer, %x) {arg_attrs = [{}, {}, {llvm.signext}], no_inline, res_attrs = [{llvm.zeroext}]}
    : (memref<f32>, !llvm.ptr, i8) -> i1
  return %result : i1
}

// The wrapper has a pointer to the packed results in front of its arguments.
func.func @wrapped(%x: i8 {llvm.signext}) -> (i8 {llvm.zeroext}, i8)
    attributes {CConv = #llvm.cconv<fastcc>, llvm.emit_c_interface, llvm.linkage = #llvm.linkage<weak>} {
  return %x, %x : i8, i8
}

func.func private @external(i16 {llvm.zeroext}) -> (i16 {llvm.signext}) attributes {llvm.emit_c_interface}

func.func private @swap(%x: f16, %y: i8 {llvm.signext}) -> (i8, f16) {
  return %y, %x : i8, f16
}

func.func @call_swap(%x: f16, %y: i8) -> (i8, f16) {
  %callee = constant @swap : (f16, i8) -> (i8, f16)
  %results:2 = call_indirect %callee(%x, %y) {arg_attrs = [{}, {llvm.signext}]} : (f16, i8) -> (i8, f16)
  return %results#0, %results#1 : i8, f16
}

// A function with a tensor in its signature is not converted, so neither is a reference to it.
func.func private @on_tensor(tensor<1xi64>)

func.func @refer_to_unconverted() {
  %callee = constant @on_tensor : (tensor<1xi64>) -> ()
  return
}
