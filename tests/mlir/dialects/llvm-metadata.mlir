// RUN: --allow-unregistered-dialect
// The attributes of loops, memory accesses, functions and modules.
#group = #llvm.access_group<id = distinct[0]<>>
#other_group = #llvm.access_group<id = distinct[1]<>>
#domain = #llvm.alias_scope_domain<id = "copy", description = "the arguments of copy">
#source = #llvm.alias_scope<id = distinct[2]<>, domain = #domain, description = "source">
#destination = #llvm.alias_scope<id = "destination", domain = #domain>

#root = #llvm.tbaa_root<id = "types">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, #llvm.tbaa_member<#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>

#scope = #llvm.di_subprogram<name = "copy">
#start = loc(fused<#scope>["copy.c":1:1])
#end = loc(fused<#scope>["copy.c":9:1])
#followup = #llvm.loop_annotation<isVectorized = true>
#loop = #llvm.loop_annotation<
  disableNonforced = false,
  vectorize = <
    disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #followup,
    followupEpilogue = <mustProgress = true>, followupAll = <>
  >,
  interleave = <count = 2 : i32>,
  unroll = <
    disable = false, count = 4 : i32, runtimeDisable = true, full = false, followupUnrolled = #followup,
    followupRemainder = <>, followupAll = #followup
  >,
  unrollAndJam = <
    disable = true, count = 3 : i32, followupOuter = #followup, followupInner = <>, followupRemainderOuter = #followup,
    followupRemainderInner = <>, followupAll = #followup
  >,
  licm = <disable = true, versioningDisable = false>,
  distribute = <
    disable = false, followupCoincident = #followup, followupSequential = <>, followupFallback = #followup,
    followupAll = <>
  >,
  pipeline = <disable = false, initiationinterval = 5 : i32>,
  peeled = <count = 1 : i32>,
  unswitch = <partialDisable = true>,
  mustProgress = true, isVectorized = false, startLoc = #start, endLoc = #end,
  parallelAccesses = #group, #other_group
>

module attributes {
  test.constants = [#llvm.zero, #llvm.undef, #llvm.poison, #llvm<dso_local_equivalent @copy>],
  test.memory = [#llvm.tbaa_root, #llvm.mmra_tag<"fence":"local">, #llvm.address_space<3>],
  test.ranges = [#llvm.constant_range<i8, 255, 4>, #llvm.constant_range<i128, 0, 100000000000000000000000>],
  test.linking = [#llvm.dependent_libraries<"m", "z">, #llvm<comdat largest>],
  test.target = #llvm.target<triple = "x86_64-unknown-linux", chip = "znver3", features = <["+avx2"]>>
} {
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "Dwarf Version", 5 : i32>,
    #llvm.mlir.module_flag<error, "target-abi", "lp64d">,
    #llvm.mlir.module_flag<append, "CG Profile", [
      #llvm.cgprofile_entry<from = @copy, to = @kernel, count = 7>, #llvm.cgprofile_entry<count = 1>
    ]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<
      format = SampleProfile, total_count = 90, max_count = 50, max_internal_count = 40, max_function_count = 30,
      num_counts = 3, num_functions = 2, is_partial_profile = 0, partial_profile_ratio = 0.5,
      detailed_summary = <cut_off = 500000, min_count = 50, num_counts = 1>, <cut_off = 999999, min_count = 1, num_counts = 3>
    >>
  ]

  llvm.func @kernel(
    !llvm.ptr {llvm.workgroup_attribution = #llvm.mlir.workgroup_attribution<64 : i64, f32>},
    i32 {llvm.range = #llvm.constant_range<i32, 0, 64>}
  ) vscale_range(1, 16) attributes {
    frame_pointer = #llvm.framePointerKind<"non-leaf">,
    memory_effects = #llvm.memory_effects<
      other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = read
    >,
    target_features = #llvm.target_features<["+sve", "-neon"]>,
    uwtable_kind = #llvm.uwtableKind<async>,
    vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>
  }

  llvm.func @copy(%source: !llvm.ptr, %destination: !llvm.ptr, %address: i64) {
    llvm.intr.experimental.noalias.scope.decl #source
    %pointer = llvm.load %source dereferenceable<bytes = 16> : !llvm.ptr -> !llvm.ptr
    %nullable = llvm.inttoptr %address dereferenceable<bytes = 8, mayBeNull = true> : i64 to !llvm.ptr
    %block = llvm.blockaddress <function = @copy, tag = <id = 4>> : !llvm.ptr
    llvm.br ^loop
  ^loop:
    llvm.blocktag <id = 4>
    %value = llvm.load %source {
      access_groups = [#group], alias_scopes = [#source], noalias_scopes = [#destination], tbaa = [#second]
    } : !llvm.ptr -> i32
    llvm.store %value, %destination {access_groups = [#other_group], alias_scopes = [#destination]} : i32, !llvm.ptr
    llvm.br ^loop {loop_annotation = #loop}
  }
}
