// RUN: --split-input-file --verify-diagnostics --convert-to-llvm
// expected-error @below {{has a data layout with index = 32}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {}
