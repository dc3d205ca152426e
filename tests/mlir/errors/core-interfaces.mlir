// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect
// expected-error @+1 {{has 0 arguments, but 'arg_attrs' has size 1}}
"func.func"() <{sym_name = "f", sym_visibility = "private", function_type = () -> (), arg_attrs = [{}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{expects attribute names with a dialect prefix on result #0, but got 'key'}}
func.func private @f() -> (i32 {key})

// -----

// expected-error @+1 {{has 1 argument in its signature, but 0 in its entry block}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
  func.return
}) : () -> ()

// -----

// expected-error @+1 {{has 'i32' as argument #0 of its signature, but 'f32' in its entry block}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
^entry(%x: f32):
  func.return
}) : () -> ()

// -----

func.func @successor_operand_count(%x: i32) {
  // expected-error @+1 {{passes 1 operand to successor #0, whose block argument count is 0}}
  cf.br ^exit(%x : i32)
^exit:
  return
}

// -----

func.func @successor_operand_type(%x: i32) {
  // expected-error @+1 {{passes 'i32' to block argument #0 of successor #0, which has type 'f32'}}
  cf.br ^exit(%x : i32)
^exit(%y: f32):
  return
}

// -----

func.func @cast(%t: tensor<4xf32>) {
  // expected-error @+1 {{cannot cast 'tensor<4xf32>' to 'tensor<5xf32>'}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @forwarded_count() {
  // expected-error @+1 {{forwards 0 values along the control flow edge from region #0 to its results, but the successor expects 1}}
  %0 = scf.execute_region -> i32 {
    scf.yield
  }
  return
}

// -----

func.func @forwarded_type(%x: f32) {
  // expected-error @+1 {{forwards 'f32' as value #0 along the control flow edge from region #0 to its results, but the successor expects 'i32'}}
  %0 = scf.execute_region -> i32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @yielded_count(%n: index, %x: f32) {
  // expected-error @+1 {{has 1 iter_arg, but 0 yielded values}}
  %0 = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
    scf.yield
  }
  return
}

// -----

func.func @yielded_type(%n: index, %x: f32) {
  // expected-error @+1 {{iter_arg #0 has type 'f32', but the corresponding yielded value has type 'index'}}
  %0 = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
    scf.yield %i : index
  }
  return
}

// -----

func.func @vector_init(%v: vector<f32>) {
  // expected-error @+1 {{expects each init operand to be a tensor or memref, but got 'vector<f32>'}}
  linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%v : vector<f32>) {
  ^entry(%x: vector<f32>):
    linalg.yield %x : vector<f32>
  }
  return
}

// -----

func.func @result_type(%x: f32, %t: tensor<4xf32>) {
  // expected-error @+1 {{expects result #0 to have the type of its init operand, 'tensor<4xf32>', but got 'tensor<?xf32>'}}
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<?xf32>
  return
}
