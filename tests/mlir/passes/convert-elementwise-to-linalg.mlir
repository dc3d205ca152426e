// RUN: --convert-elementwise-to-linalg

func.func @run_dynamic(%a: tensor<?x3xf32>, %b: tensor<?x3xf32>, %c: i1) -> (tensor<?x3xi1>, tensor<?x3xf32>) {
  %0 = arith.subf %a, %b : tensor<?x3xf32>
  %1 = arith.cmpf olt, %a, %b : tensor<?x3xf32>
  %2 = arith.select %c, %0, %b : tensor<?x3xf32>
  return %1, %2 : tensor<?x3xi1>, tensor<?x3xf32>
}

func.func @run_two_results(%a: tensor<i32>, %b: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0, %1 = arith.mulsi_extended %a, %b : tensor<i32>
  return %0, %1 : tensor<i32>, tensor<i32>
}

func.func @unranked(%a: tensor<*xf32>) -> (tensor<*xf32>) {
  %0 = math.exp %a : tensor<*xf32>
  return %0 : tensor<*xf32>
}
