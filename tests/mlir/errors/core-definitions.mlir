// RUN: --split-input-file --verify-diagnostics --irdl-file=../dialects/irdl.mlir
// expected-error @+1 {{expects 1 block argument in region 'body', but got 0}}
"shapes.each"() ({
  "shapes.each"() ({}) : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{is not registered; to accept it, pass --allow-unregistered-dialect}}
"llvm.no_such_op"() : () -> ()

// -----

// expected-error @+1 {{this attribute belongs to the unregistered dialect 'other'}}
#a = #other.value
