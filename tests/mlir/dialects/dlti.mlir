module attributes {
  dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<i64, dense<[32, 64]> : vector<2xi64>>,
    f80 = dense<128> : vector<1xi64>,
    index = 32 : i32,
    !llvm.ptr = dense<[32, 32, 64]> : vector<3xi64>,
    !llvm.struct<()> = dense<[0, 64]> : vector<2xi64>,
    !ptr.ptr<#ptr.generic_space> = #ptr.spec<preferred = 64, size = 32, abi = 32>,
    "dlti.endianness" = "big",
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<16, function_dependent = true>,
    "vendor.revision" = 3>,
  dlti.map = #dlti.map<"cache" = #dlti.map<"levels" = 3>, f32 = unit, "empty" = #dlti.map<>>,
  dlti.target_system_spec = #dlti.target_system_spec<
    "host" = #dlti.target_device_spec<"cores" = 8 : i32>,
    #dlti.dl_entry<"device", #dlti.target_device_spec<#dlti.dl_entry<"warp", 32>>>>,
  user.entry = #dlti.dl_entry<"alone", i8>
} {
  // A nested layout may repeat entries, change builtin types, and weaken the alignment of a pointer.
  module attributes {dlti.dl_spec = #dlti.dl_spec<
    "vendor.revision" = 3, index = 64, !llvm.ptr = dense<[32, 16, 16]> : vector<3xi64>>} {}
  module attributes {dlti.dl_spec = #dlti.dl_spec<>} {}
}
