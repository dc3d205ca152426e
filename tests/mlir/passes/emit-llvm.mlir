// RUN: --lower-to-llvm --emit-llvm
memref.global "private" @zeros : memref<4294967296xi8> = dense<0>

func.func @power(%x: vector<2xf32>, %n: vector<2xi32>) -> vector<2xf32> {
  %y = math.fpowi %x, %n : vector<2xf32>, vector<2xi32>
  return %y : vector<2xf32>
}

func.func @sum(%m: memref<8xi32>) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = affine.for %i = 0 to 8 iter_args(%so_far = %zero) -> i32 {
    %x = affine.load %m[%i] : memref<8xi32>
    %more = arith.addi %so_far, %x overflow<nsw> : i32
    affine.yield %more : i32
  }
  return %sum : i32
}
