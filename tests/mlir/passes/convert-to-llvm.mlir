// RUN: --convert-to-llvm
func.func @sum_roots(%buffer: memref<4xf32>, %count: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = index.constant 1
  %zero = arith.constant 0.0 : f32
  %total = scf.for %i = %c0 to %count step %c1 iter_args(%sum = %zero) -> f32 {
    %element = memref.load %buffer[%i] : memref<4xf32>
    %root = math.sqrt %element : f32
    %next = arith.addf %sum, %root : f32
    scf.yield %next : f32
  }
  return %total : f32
}

// The declaration of a runtime function may follow the op that calls it.
func.func @print_line() {
  vector.print punctuation <newline>
  return
}

func.func private @printNewline()
