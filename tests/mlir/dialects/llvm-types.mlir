llvm.func @simple(!llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.token)
llvm.func @targets(!llvm.target<"spirv.Image", f32, !llvm.ptr, 1, 0>, !llvm.target<"aarch64.svcount">)
llvm.func @recursive(!llvm.struct<"list", (i32, struct<"list">)>, !llvm.struct<"a", packed (struct<"b", (struct<"a">, struct<"b">)>)>)

// The text of a type depends on the structs around it.
func.func private @through_builtin(!llvm.struct<"c", (tuple<!llvm.struct<"c">>)>, tuple<!llvm.struct<"c", (tuple<!llvm.struct<"c">>)>>)

llvm.func @pairs(%a: !llvm.ppc_fp128, %v: vector<2x!llvm.ppc_fp128>, %b: f64) -> !llvm.ppc_fp128 {
  %0 = llvm.fadd %a, %a : !llvm.ppc_fp128
  %1 = llvm.fpext %b : f64 to !llvm.ppc_fp128
  llvm.return %1 : !llvm.ppc_fp128
}
