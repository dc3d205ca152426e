// RUN: --split-input-file --verify-diagnostics

// expected-error @below {{needs the parameter 'name'}}
#invalid = #llvm.di_basic_type<tag = DW_TAG_base_type>

// -----

// expected-error @below {{expected one of the parameters tag, sizeInBits, encoding}}
#invalid = #llvm.di_basic_type<name = "a", name = "b">

// -----

// expected-error @below {{'DW_TAG_base_typ' is not a DW_TAG_* keyword}}
#invalid = #llvm.di_basic_type<name = "a", tag = DW_TAG_base_typ>

// -----

// expected-error @below {{'DW_TAG_member' is not a DW_ATE_* keyword}}
#invalid = #llvm.di_basic_type<name = "a", encoding = DW_TAG_member>

// -----

// expected-error @below {{expected a DW_TAG_* keyword}}
#invalid = #llvm.di_basic_type<name = "a", tag = "member">

// -----

// expected-error @below {{-1 is out of range for a DW_TAG_* constant}}
#invalid = #llvm.di_basic_type<name = "a", tag = -1>

// -----

// expected-error @below {{'DW_OP_dereference' is not a DW_OP_* keyword}}
#invalid = #llvm.di_expression<[DW_OP_dereference]>

// -----

// expected-error @below {{'Static' is not a flag of DIFlags}}
#invalid = #llvm.di_composite_type<flags = "Public|Static">

// -----

// expected-error @below {{parameter 'line' of 'llvm.di_composite_type' must be an unsigned 32-bit integer}}
#invalid = #llvm.di_composite_type<line = 4294967296>

// -----

// expected-error @below {{must be a distinct attribute}}
#invalid = #llvm.di_composite_type<recId = 1>

// -----

// expected-error @below {{must be an array of nodes of debug information}}
#invalid = #llvm.di_composite_type<elements = #llvm.zero>

// -----

// expected-error @below {{must be a scope of debug information}}
#invalid = #llvm.di_label<scope = #llvm.di_null_type>

// -----

// expected-error @below {{must be a type of debug information}}
#invalid = #llvm.di_derived_type<baseType = #llvm.di_file<"a" in "b">>

// -----

// expected-error @below {{must be an array of types of debug information}}
#invalid = #llvm.di_subroutine_type<types = #llvm.di_module<>>

// -----

// expected-error @below {{must be a variable of debug information}}
#invalid = #llvm.di_string_type<name = "s", stringLength = 4>

// -----

// expected-error @below {{must be a '#llvm.di_file' attribute}}
#invalid = #llvm.di_module<file = #llvm.di_null_type>

// -----

// expected-error @below {{must be a fused location}}
#invalid = #llvm.loop_annotation<startLoc = loc("a.c":1:1)>

// -----

// expected-error @below {{must be an array of '#llvm.access_group' attributes}}
#invalid = #llvm.loop_annotation<parallelAccesses = #llvm.tbaa_root>

// -----

// expected-error @below {{must be a '#llvm.loop_annotation' attribute}}
#invalid = #llvm.loop_unroll<followupAll = #llvm.loop_unroll<>>

// -----

// expected-error @below {{must be an integer}}
#invalid = #llvm.loop_interleave<count = "two">

// -----

// expected-error @below {{must be a distinct attribute or a string}}
#invalid = #llvm.alias_scope<id = 1, domain = <id = "domain">>

// -----

// expected-error @below {{must be a '#llvm.tbaa_root' or '#llvm.tbaa_type_desc' attribute}}
#invalid = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.zero, 0>}>

// -----

// expected-error @below {{parameter 'base_type' of 'llvm.tbaa_tag' must be a '#llvm.tbaa_type_desc' attribute}}
#invalid = #llvm.tbaa_tag<base_type = #llvm.tbaa_root, access_type = #llvm.tbaa_root, offset = 0>

// -----

// expected-error @below {{the target feature 'avx2' must start with '+' or '-'}}
#invalid = #llvm.target_features<["avx2"]>

// -----

// expected-error @below {{the target feature '' must start with '+' or '-'}}
#invalid = #llvm.target_features<[""]>

// -----

// expected-error @below {{the target feature '+avx,+fma' must not contain ','}}
#invalid = #llvm.target_features<["+avx,+fma"]>

// -----

// expected-error @below {{expected an integer type for the range, but got 'f32'}}
#invalid = #llvm.constant_range<f32, 0, 1>

// -----

// expected-error @below {{the module flag 'wchar_size' must be an integer or a string}}
#invalid = #llvm.mlir.module_flag<error, "wchar_size", 4.0>

// -----

// expected-error @below {{must be an array of '#llvm.cgprofile_entry' attributes}}
#invalid = #llvm.mlir.module_flag<append, "CG Profile", [1]>

// -----

// expected-error @below {{must be a '#llvm.profile_summary' attribute}}
#invalid = #llvm.mlir.module_flag<error, "ProfileSummary", 1>

// -----

// expected-error @below {{an array of '#llvm.mlir.module_flag' attributes}}
llvm.module_flags [1]

// -----

// expected-error @below {{an array of '#llvm.di_global_variable_expression' attributes}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_expression<>]} : i32

// -----

// expected-error @below {{a '#llvm.memory_effects' attribute}}
llvm.func @f() attributes {memory_effects = "none"}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an array of '#llvm.tbaa_tag' attributes}}
  llvm.store %p, %p {tbaa = [#llvm.tbaa_root]} : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an array of '#llvm.alias_scope' attributes}}
  llvm.store %p, %p {noalias_scopes = ["scope"]} : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an array of '#llvm.access_group' attributes}}
  llvm.store %p, %p {access_groups = [1]} : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{a '#llvm.di_local_variable' attribute}}
  llvm.intr.dbg.declare #llvm.di_null_type = %p : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{dialect 'llvm' has no attribute 'di_fle'}}
#invalid = #llvm.di_fle<"a.c" in "/src">
