#alias_scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"a.c" in "/src">
#loc3 = loc("llvm.mlir":9:14)
#loop_annotation = #llvm.loop_annotation<unroll = <count = 2 : i32>>
#tbaa_root = #llvm.tbaa_root<id = "root">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #di_file, isOptimized = true, emissionKind = Full>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "char", members = {<#tbaa_root, 0>}>
#di_subprogram = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #di_compile_unit, name = "f", subprogramFlags = "Definition|Optimized", type = <types = #di_basic_type, #di_basic_type>>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "x", type = #di_basic_type>
module {
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>] loc(#loc1)
  llvm.func @f(%arg0: !llvm.ptr loc("llvm.mlir":9:14)) vscale_range(1, 2) attributes {frame_pointer = #llvm.framePointerKind<all>} {
    llvm.intr.dbg.declare #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %arg0 : !llvm.ptr loc(#loc4)
    %0 = llvm.load %arg0 {alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8 loc(#loc5)
    llvm.br ^bb1 loc(#loc6)
  ^bb1:  // 2 preds: ^bb0, ^bb1
    llvm.br ^bb1 {loop_annotation = #loop_annotation} loc(#loc7)
  } loc(#loc2)
} loc(#loc)
#loc = loc("llvm.mlir":0:0)
#loc1 = loc("llvm.mlir":8:1)
#loc2 = loc("llvm.mlir":9:1)
#loc4 = loc("llvm.mlir":10:3)
#loc5 = loc("llvm.mlir":11:8)
#loc6 = loc("llvm.mlir":12:3)
#loc7 = loc("llvm.mlir":14:3)

