// RUN: --convert-arith-to-llvm
func.func @run_flags_and_casts(%a: i32, %b: i32, %x: f32, %i: index) -> (i32, i1, f64, i8) {
  %sum = arith.addi %a, %b : i32
  %is_less = arith.cmpi ult, %sum, %b : i32
  %extended = arith.extf %x : f32 to f64
  %narrow = arith.index_cast %i : index to i8
  return %sum, %is_less, %extended, %narrow : i32, i1, f64, i8
}

func.func @run_rounded_division(%a: i8) -> (i8, i8, i8) {
  %divisor = arith.constant -3 : i8
  %ceiling = arith.ceildivsi %a, %divisor : i8
  %floor = arith.floordivsi %a, %divisor : i8
  %unsigned = arith.ceildivui %a, %divisor : i8
  return %ceiling, %floor, %unsigned : i8, i8, i8
}

func.func @run_extended_arithmetic(%a: i16, %b: i16) -> (i1, i16) {
  %sum, %carry = arith.addui_extended %a, %b : i16, i1
  %low, %high = arith.mulsi_extended %a, %b : i16
  return %carry, %high : i1, i16
}

func.func @run_scale_extension(%bits: i8) -> f32 {
  %scale = arith.bitcast %bits : i8 to f8E8M0FNU
  %result = arith.extf %scale : f8E8M0FNU to f32
  return %result : f32
}

func.func @run_memref_bitcast(%buffer: memref<2xi32>) -> f32 {
  %c1 = arith.constant 1 : index
  %floats = arith.bitcast %buffer : memref<2xi32> to memref<2xf32>
  %result = memref.load %floats[%c1] : memref<2xf32>
  return %result : f32
}

func.func @flags_on_rows(%a: vector<2x4xi32>, %x: f32) -> (vector<2x4xi32>, f32) {
  %product = arith.muli %a, %a overflow<nsw> : vector<2x4xi32>
  %sum = arith.addf %x, %x fastmath<nnan, contract> : f32
  return %product, %sum : vector<2x4xi32>, f32
}

// None of these ops has an equivalent in llvm, so they stay.
func.func @unsupported(%a: tensor<?xi32>, %x: f8E5M2, %m: memref<2x2xf32>) -> (tensor<?xi32>, f8E5M2, memref<1xf32>) {
  %quotient = arith.floordivsi %a, %a : tensor<?xi32>
  %sum = arith.addf %x, %x : f8E5M2
  %constant = arith.constant dense<1.0> : memref<1xf32>
  linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return %quotient, %sum, %constant : tensor<?xi32>, f8E5M2, memref<1xf32>
}

// The constant index must remain a valid affine symbol.
func.func @run_affine_operand(%buffer: memref<4xi32>) {
  affine.for %i = 0 to 2 {
    %c2 = arith.constant 2 : index
    %element = affine.load %buffer[%c2] : memref<4xi32>
    %sum = arith.addi %element, %element : i32
    affine.store %sum, %buffer[%i] : memref<4xi32>
  }
  return
}
