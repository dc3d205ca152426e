// RUN: --convert-ub-to-llvm
func.func @poison() -> (index, vector<2x3xf32>, tensor<2xf32>) {
  %index = ub.poison : index
  %vector = ub.poison : vector<2x3xf32>
  %tensor = ub.poison : tensor<2xf32>
  return %index, %vector, %tensor : index, vector<2x3xf32>, tensor<2xf32>
}

func.func @unreachable() {
  ub.unreachable
}
