// RUN: --emit-llvm
module attributes {
  llvm.target_triple = "powerpc-unknown-linux-gnu",
  dlti.dl_spec = #dlti.dl_spec<
    i64 = dense<[32, 64]> : vector<2xi64>, f80 = dense<128> : vector<1xi64>, index = 32,
    !llvm.ptr<1> = dense<[32, 32, 64]> : vector<3xi64>, !llvm.struct<()> = dense<[0, 64]> : vector<2xi64>,
    "dlti.endianness" = "big", "dlti.stack_alignment" = 128, "dlti.mangling_mode" = "e",
    "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.alloca_memory_space" = 5 : ui64, "vendor.revision" = 3,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>
} {}
