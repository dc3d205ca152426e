// RUN: --verify-diagnostics --pass-pipeline=builtin.module(func.func(symbol-dce))
// expected-error @+1 {{is not a symbol table, so symbol-dce cannot run on it}}
func.func @not_a_symbol_table() {
  return
}
