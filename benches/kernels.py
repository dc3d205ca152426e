"""Kernels to compile and run. Each `@main` repeats its work `%repeats` times, and returns a checksum."""

PROLOGUE = """func.func @main() -> f32 {
  %repeats = arith.constant REPEATS : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %quarter = arith.constant 0.25 : f32
"""

ARRAYS = """
  %a = memref.alloc() : memref<256x256xf32>
  %b = memref.alloc() : memref<256x256xf32>
  linalg.fill ins(%one : f32) outs(%a : memref<256x256xf32>)
  linalg.fill ins(%quarter : f32) outs(%b : memref<256x256xf32>)
  scf.for %r = %c0 to %repeats step %c1 { BODY }
  %x = memref.load %b[%c1, %c1] : memref<256x256xf32>
  memref.dealloc %a : memref<256x256xf32>
  memref.dealloc %b : memref<256x256xf32>
  return %x : f32
}"""

SCALAR_LOOP = """
  %seed = arith.constant 88172645463325252 : i64
  %left = arith.constant 13 : i64
  %right = arith.constant 7 : i64
  %state = scf.for %r = %c0 to %repeats step %c1 iter_args(%s = %seed) -> i64 {
    %0 = arith.shli %s, %left : i64
    %1 = arith.xori %s, %0 : i64
    %2 = arith.shrui %1, %right : i64
    %3 = arith.xori %1, %2 : i64
    %4 = arith.index_cast %r : index to i64
    %5 = arith.addi %3, %4 : i64
    scf.yield %5 : i64
  }
  %low = arith.trunci %state : i64 to i16
  %x = arith.uitofp %low : i16 to f32
  return %x : f32
}"""

STENCIL = """affine.for %i = 1 to 255 { affine.for %j = 1 to 255 {
    %0 = affine.load %a[%i - 1, %j] : memref<256x256xf32>
    %1 = affine.load %a[%i + 1, %j] : memref<256x256xf32>
    %2 = affine.load %a[%i, %j - 1] : memref<256x256xf32>
    %3 = affine.load %b[%i, %j + 1] : memref<256x256xf32>
    %4 = arith.addf %0, %1 : f32
    %5 = arith.addf %2, %3 : f32
    %6 = arith.addf %4, %5 : f32
    %7 = arith.mulf %6, %quarter : f32
    affine.store %7, %b[%i, %j] : memref<256x256xf32> } }"""

MATMUL = "linalg.matmul ins(%a, %a : memref<256x256xf32>, memref<256x256xf32>) outs(%b : memref<256x256xf32>)"

VECTOR = """%scale = vector.broadcast %quarter : f32 to vector<8xf32>
  affine.for %i = 0 to 256 { affine.for %j = 0 to 256 step 8 {
    %0 = vector.load %a[%i, %j] : memref<256x256xf32>, vector<8xf32>
    %1 = vector.load %b[%i, %j] : memref<256x256xf32>, vector<8xf32>
    %2 = vector.fma %1, %scale, %0 : vector<8xf32>
    vector.store %2, %b[%i, %j] : memref<256x256xf32>, vector<8xf32> } }"""

# The text of each, and a number of repeats that takes a fair part of a second.
KERNELS = {
    "scalar loop": (PROLOGUE + SCALAR_LOOP, 300_000_000),
    "stencil": (PROLOGUE + ARRAYS.replace("BODY", STENCIL), 5_000),
    "matmul": (PROLOGUE + ARRAYS.replace("BODY", MATMUL), 20),
    "vector": (PROLOGUE + ARRAYS.replace("BODY", VECTOR), 30_000),
}

UPSTREAM_LOWERING = """--convert-linalg-to-loops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm
    --convert-to-llvm --reconcile-unrealized-casts""".split()

# Our counterpart of `mlir-opt | mlir-runner`.
RUNNER = """import sys
from mlir import ir, jit
print(jit.compile(ir.Module.parse(sys.stdin.read(), ir.Context())).main())"""

# The same in a process that has compiled before. It prints the time.
WARM_RUNNER = """import sys, timeit
from mlir import ir, jit
text = sys.stdin.read()
print(min(timeit.repeat(lambda: jit.compile(ir.Module.parse(text, ir.Context())).main(), number=1)))"""
