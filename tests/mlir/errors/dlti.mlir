// RUN: --split-input-file --verify-diagnostics
// expected-error @below {{dialect 'dlti' does not define; did you mean}}
module attributes {dlti.dl_spek} {}

// -----

// expected-error @below {{expects attribute 'dlti.dl_spec' to be a '#dlti.dl_spec'}}
module attributes {dlti.dl_spec = #dlti.map<>} {}

// -----

// expected-error @below {{must be a string or a type}}
module attributes {user.value = #dlti.dl_entry<1, 1>} {}

// -----

// expected-error @below {{expected a string, a type or a '#dlti.dl_entry'}}
module attributes {user.value = #dlti.map<1 = 1>} {}

// -----

// expected-error @below {{must not be the empty string}}
module attributes {user.value = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{the key i8 is in more than one entry}}
module attributes {user.value = #dlti.dl_spec<i8 = 1, i8 = 1>} {}

// -----

// expected-error @below {{must have at least one entry}}
module attributes {user.value = #dlti.target_device_spec<>} {}

// -----

// expected-error @below {{must be strings, but got 'i8'}}
module attributes {user.value = #dlti.target_device_spec<i8 = 1>} {}

// -----

// expected-error @below {{must be a '#dlti.target_device_spec'}}
module attributes {user.value = #dlti.target_system_spec<"host" = 1>} {}

// -----

// expected-error @below {{does not define this key}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianess" = "big">} {}

// -----

// expected-error @below {{expected "big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{expected an integer, which is the width}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{expected 1 or 2 dense i64 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<32> : vector<2xi32>>} {}

// -----

// expected-error @below {{preferred alignment 16 must be at least the ABI alignment 32}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[32, 16]> : vector<2xi64>>} {}

// -----

// expected-error @below {{the layout of this type cannot be specified}}
module attributes {dlti.dl_spec = #dlti.dl_spec<complex<f32> = dense<32> : vector<2xi64>>} {}

// -----

// expected-error @below {{expected 3 or 4 dense i64 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<2xi64>>} {}

// -----

// expected-error @below {{the key for structs must be}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<32> : vector<2xi64>>} {}

// -----

// expected-error @below {{expected a '#ptr.spec'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = 32>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{incompatible with the data layout of the enclosing modules}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<3xi64>>} {
  // expected-error @below {{incompatible with the data layout of the enclosing modules}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<3xi64>>} {}
}
