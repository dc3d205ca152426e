// RUN: --allow-unregistered-dialect
// Every attribute of debug information, with all of its parameters and with only the required ones.
#file = #llvm.di_file<"list.c" in "/src">
#header = #llvm.di_file<"list.h" in "">
#unit = #llvm.di_compile_unit<
  id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "frontend", isOptimized = true,
  emissionKind = LineTablesOnly, nameTableKind = GNU
>
#void = #llvm.di_null_type
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#deref = #llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>
#convert = #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_unsigned), DW_OP_consts(-1), DW_OP_lit31]>

// A recursive struct.
#node_reference = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<
  tag = DW_TAG_pointer_type, baseType = #node_reference, sizeInBits = 64, dwarfAddressSpace = 0
>
#next = #llvm.di_derived_type<
  tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64, alignInBits = 32, offsetInBits = 128,
  dwarfAddressSpace = 3, extraData = #int
>
#node = #llvm.di_composite_type<
  recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #header, line = 3, scope = #unit,
  flags = "TypePassByValue|Public", sizeInBits = 18446744073709551615, alignInBits = 64, elements = #next, #int
>
#array = #llvm.di_composite_type<
  tag = DW_TAG_array_type, baseType = #int, flags = Vector, dataLocation = #deref, rank = #convert, allocated = <>,
  associated = <[DW_OP_push_object_address]>,
  elements = #llvm.di_subrange<count = 4, lowerBound = 1 : i32, upperBound = #deref, stride = 2>, #llvm.di_subrange<>
>

#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_nocall, types = #void, #node, #array>
#function_reference = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#namespace = #llvm.di_namespace<name = "lists", scope = #file, exportSymbols = true>
#import = #llvm.di_imported_entity<
  tag = DW_TAG_imported_module, scope = #function_reference, entity = #namespace, file = #file, line = 5,
  name = "alias", elements = #int
>
#function = #llvm.di_subprogram<
  recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, scope = #namespace, name = "visit",
  linkageName = "_visit", file = #file, line = 10, scopeLine = 11, subprogramFlags = "Optimized|Definition",
  type = #signature, retainedNodes = #import, #void
>
#annotated = #llvm.di_subprogram<subprogramFlags = Pure, annotations = #llvm.di_annotation<name = "section", value = "hot">>
#block = #llvm.di_lexical_block<scope = #function, file = #file, line = 12, column = 7>
#included = #llvm.di_lexical_block_file<scope = #block, file = #header, discriminator = 2>
#local = #llvm.di_local_variable<
  scope = #included, name = "head", file = #file, line = 13, arg = 1, alignInBits = 64, type = #node, flags = Artificial
>
#label = #llvm.di_label<scope = #function, name = "done", file = #file, line = 20>
#global = #llvm.di_global_variable<
  scope = #unit, name = "count", linkageName = "_count", file = #file, line = 2, type = #int, isLocalToUnit = true,
  isDefined = true, alignInBits = 32
>

// Bytecode stores these as text.
#module = #llvm.di_module<
  file = #file, scope = #header, name = "solver", configMacros = "-DN=1", includePath = "/include", apinotes = "notes",
  line = 1, isDecl = true
>
#external = #llvm.di_global_variable<file = #file, line = 0, type = #int>
#common = #llvm.di_common_block<scope = #module, decl = #external, name = "shared", file = #file, line = 4>
#string = #llvm.di_string_type<
  tag = DW_TAG_string_type, name = "character(*)", sizeInBits = 8, alignInBits = 16, stringLength = #external,
  stringLengthExp = #deref, stringLocationExp = #convert, encoding = DW_ATE_ASCII
>

module attributes {
  test.complete = [
    #annotated, #common, #string,
    #llvm.di_generic_subrange<count = #deref, lowerBound = #convert, upperBound = #external, stride = #deref>
  ],
  test.minimal = [
    #llvm.di_basic_type<name = "">, #llvm.di_composite_type<>, #llvm.di_derived_type<>, #llvm.di_subprogram<>,
    #llvm.di_subroutine_type<>, #llvm.di_module<>, #llvm.di_namespace<exportSymbols = false>,
    #llvm.di_string_type<name = "s">, #llvm.di_label<scope = #file>, #llvm.di_local_variable<scope = #file>,
    #llvm.di_lexical_block<scope = #file>, #llvm.di_lexical_block_file<scope = #file, discriminator = 0>,
    #llvm.di_imported_entity<scope = #file, entity = #int>, #llvm.di_common_block<scope = #file, name = "c">,
    #llvm.di_generic_subrange<lowerBound = 0, stride = 1>, #llvm.di_global_variable_expression<var = #external>
  ],
  // Parameters come in any order, and defaults are not printed.
  test.reordered = #llvm.di_derived_type<sizeInBits = 0, name = "size_t", tag = DW_TAG_typedef>
} {
  llvm.mlir.global internal @count(0 : i32) {
    dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = #deref>]
  } : i32
  llvm.func @visit(%head: !llvm.ptr) {
    llvm.intr.dbg.declare #local = %head : !llvm.ptr
    llvm.intr.dbg.value #local #deref = %head : !llvm.ptr
    llvm.intr.dbg.label #label
    llvm.return
  }
}
