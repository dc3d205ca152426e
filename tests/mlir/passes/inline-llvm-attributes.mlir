// RUN: --inline

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "original">
#inner = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#outer = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#group = #llvm.access_group<id = distinct[3]<>>

llvm.func @external()

llvm.func @scoped(%p: !llvm.ptr, %a: i32) attributes {sym_visibility = "private"} {
  llvm.intr.experimental.noalias.scope.decl #inner
  llvm.store %a, %p {alias_scopes = [#inner]} : i32, !llvm.ptr
  llvm.call tail @external() : () -> ()
  llvm.return
}

// Each copy gets a new scope, inherits the attributes of its call, and loses `tail`.
llvm.func @fresh_scopes(%p: !llvm.ptr, %a: i32) {
  llvm.call @scoped(%p, %a) {access_groups = [#group], noalias_scopes = [#outer]} : (!llvm.ptr, i32) -> ()
  llvm.call @scoped(%p, %a) : (!llvm.ptr, i32) -> ()
  llvm.return
}

llvm.func @restricted(%p: !llvm.ptr {llvm.noalias}, %escaping: !llvm.ptr {llvm.noalias}, %other: !llvm.ptr, %c: i1) attributes {sym_visibility = "private"} {
  %element = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %0 = llvm.load %element : !llvm.ptr -> i32
  llvm.store %escaping, %other : !llvm.ptr, !llvm.ptr
  // The callee may access the argument that escaped.
  llvm.call @external() : () -> ()
  %unknown = llvm.load %other : !llvm.ptr -> !llvm.ptr
  llvm.store %0, %unknown : i32, !llvm.ptr
  llvm.cond_br %c, ^join(%p : !llvm.ptr), ^join(%other : !llvm.ptr)
^join(%either: !llvm.ptr):
  llvm.store %0, %either : i32, !llvm.ptr
  llvm.return
}

llvm.func @argument_scopes(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %c: i1) {
  llvm.call @restricted(%p, %q, %r, %c) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i1) -> ()
  llvm.return
}

llvm.func @empty() { llvm.return }
llvm.func @marked() attributes {no_inline} { llvm.return }
llvm.func weak @interposable() { llvm.return }
llvm.func @variadic(...) { llvm.return }
llvm.func @returns_twice() attributes {passthrough = ["returns_twice"]} { llvm.return }
llvm.func @other_processor() attributes {target_cpu = "znver4"} { llvm.return }
llvm.func @in_allocation(%p: !llvm.ptr {llvm.inalloca = i32}) { llvm.return }
llvm.func @large_copy(%p: !llvm.ptr {llvm.byval = !llvm.array<100000 x i8>}) { llvm.return }

llvm.func @tagged() {
  llvm.blocktag <id = 1>
  llvm.return
}

llvm.func @must_tail() {
  llvm.call musttail @external() : () -> ()
  llvm.return
}

llvm.func @kept_calls(%p: !llvm.ptr) {
  llvm.call @empty() {no_inline} : () -> ()
  llvm.call @empty() ["deopt"()] : () -> ()
  llvm.call @marked() : () -> ()
  llvm.call @interposable() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @returns_twice() : () -> ()
  llvm.call @other_processor() : () -> ()
  llvm.call @in_allocation(%p) : (!llvm.ptr) -> ()
  llvm.call @large_copy(%p) : (!llvm.ptr) -> ()
  llvm.call @tagged() : () -> ()
  llvm.call @must_tail() : () -> ()
  llvm.return
}

// The size of the copy depends on the target.
module attributes {llvm.data_layout = "e-p:32:32"} {
  llvm.func @callee(%p: !llvm.ptr {llvm.byval = !llvm.ptr}) { llvm.return }

  llvm.func @caller(%p: !llvm.ptr) {
    llvm.call @callee(%p) : (!llvm.ptr) -> ()
    llvm.return
  }
}
