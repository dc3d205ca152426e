// RUN: --emit-llvm
llvm.func @splat(%x: vector<[4]xf32>) -> vector<[4]xf32> {
  %splat = llvm.shufflevector %x, %x [0, 0, 0, 0] : vector<[4]xf32>
  llvm.return %splat : vector<[4]xf32>
}
