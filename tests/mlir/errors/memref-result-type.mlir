// RUN: --split-input-file --verify-diagnostics

memref.global @table : memref<4xf32>

func.func @get_global_of_other_type() {
  // expected-error @+1 {{expects a result of type 'memref<4xf32>', but got 'memref<5xf32>'}}
  %0 = memref.get_global @table : memref<5xf32>
  return
}
