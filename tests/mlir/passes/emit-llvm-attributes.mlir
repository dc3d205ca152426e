// RUN: --emit-llvm
module attributes {llvm.dependent_libraries = ["m"], llvm.module_asm = [".globl marker"]} {
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "target-abi", "lp64d">]
  llvm.linker_options ["-a", "-b"]
  llvm.comdat @comdats {
    llvm.comdat_selector @group largest
  }
  llvm.mlir.global weak_odr protected thread_local unnamed_addr @table(dense<[1, 2]> : tensor<2xi32>) comdat(@comdats::@group)
    {alignment = 8, dso_local, externally_initialized, section = "tables", target_specific_attrs = [["key", "value"]]} : !llvm.array<2 x i32>
  llvm.mlir.global external hidden @imported() : i8
  llvm.mlir.global common @tentative() : i64
  llvm.mlir.global external constant @signaling(dense<[0xFFA00001, 0x7F800001]> : tensor<2xf32>) : !llvm.array<2 x f32>
  llvm.mlir.alias weak hidden @second : f32 {
    %base = llvm.mlir.addressof @signaling : !llvm.ptr
    %address = llvm.getelementptr %base[1] : (!llvm.ptr) -> !llvm.ptr, f32
    llvm.return %address : !llvm.ptr
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [@tentative]
  llvm.mlir.global_ctors ctors = [@start], priorities = [2 : i32], data = [#llvm.zero]

  llvm.func @personality(...) -> i32
  llvm.func internal @start() attributes {
    alignment = 32, frame_pointer = #llvm.framePointerKind<"non-leaf">, garbageCollector = "shadow-stack", no_inline,
    passthrough = ["strictfp", "custom", ["key", "value"], ["alignstack", "32"]], personality = @personality,
    section = ".text.start", target_cpu = "znver4", target_features = #llvm.target_features<["+avx2", "-sse4a"]>
  } {
    llvm.return
  }
  llvm.func amdgpu_cscc @shader()
  llvm.func aarch64_sve_vectorcallcc @scalable() vscale_range(1, 4) attributes {arm_streaming}
  llvm.func cc_10 @haskell()
  llvm.func m68k_intrcc @interrupt()
  llvm.func @kernel() attributes {nvvm.kernel, reqd_work_group_size = array<i32: 8, 4, 1>} {
    llvm.return
  }

  llvm.func fastcc @copy(!llvm.ptr {llvm.align = 32, llvm.byval = i64, llvm.nonnull}, i8 {llvm.signext}) -> (i1 {llvm.zeroext})
  llvm.func @calls(%pointer: !llvm.ptr, %x: i8) -> i32 {
    %0 = llvm.call fastcc @copy(%pointer, %x) ["deopt"(%x : i8)] {convergent} : (!llvm.ptr, i8 {llvm.noundef}) -> i1
    %1 = llvm.call tail %pointer(%x) : !llvm.ptr, (i8 {llvm.zeroext}) -> (i16 {llvm.signext})
    %2 = llvm.dso_local_equivalent @kernel : !llvm.ptr
    llvm.call %2() : !llvm.ptr, () -> ()
    %3 = llvm.inline_asm has_side_effects "nop", "" : () -> !llvm.void
    %4 = llvm.inline_asm operand_attrs = [{elementtype = i32}] "movl $1, $0", "=r,*m" %pointer : (!llvm.ptr) -> i32
    llvm.return %4 : i32
  }
}
