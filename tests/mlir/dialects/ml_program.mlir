ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32> {user.tag}
ml_program.global nested mutable @bias(#ml_program.extern<tensor<4xf32>>) : tensor<4xf32>
module @state {
  ml_program.global public mutable @step : i32
}

ml_program.func private @declared(i32 {user.tag}) -> i32

ml_program.func @advance(%step: i32) -> (tensor<i64>, tensor<4xf32>) {
  %0 = ml_program.global_load @seed : tensor<i64>
  %1 = ml_program.global_load_const @weights : tensor<4xf32>
  %2 = ml_program.global_load @state::@step : i32
  ml_program.global_store @state::@step = %step : i32
  ml_program.return %0, %1 : tensor<i64>, tensor<4xf32>
}

ml_program.subgraph @graph() -> !ml_program.token {
  %stored = ml_program.global_store_graph @seed = %value ordering(%start, %loaded -> !ml_program.token) : tensor<i64>
  %start = ml_program.token
  %value, %loaded = ml_program.global_load_graph @seed ordering(() -> !ml_program.token) : tensor<i64>
  ml_program.output %stored : !ml_program.token
}
