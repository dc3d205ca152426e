// RUN: --split-input-file --verify-diagnostics

llvm.func @f(%i: i32) {
  // expected-error @below {{expected a case value after ','}}
  llvm.switch %i : i32, ^next [1: ^next,] ^next:
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{has 2 successors, but 3 branch weights}}
  llvm.cond_br %b weights([1, 2, 3]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has 1 successor, but indbr_operand_segments has 0 elements}}
  "llvm.indirectbr"(%p)[^next] <{indbr_operand_segments = array<i32>}> : (!llvm.ptr) -> ()
^next:
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 7>
  llvm.br ^next
^next:
  // expected-error @below {{repeats the tag #llvm.blocktag<id = 7> in its function}}
  llvm.blocktag <id = 7>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to the tag 7, but '@f' is not a function with such an 'llvm.blocktag'}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 7>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expects each of op_bundle_tags to be a string}}
  "llvm.call_intrinsic"() <{intrin = "llvm.trap", op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1], operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{has 1 operand bundle, but 0 tags}}
  "llvm.call"() <{callee = @f, op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expects an intrinsic name that starts with "llvm.", but got "trap"}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{its first operand must be a pointer to the callee}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expects var_callee_type to be variadic}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{expects (i8), the arguments of var_callee_type, but got (i32)}}
  llvm.call %p(%i) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expects (i8), the result of var_callee_type, but got ()}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{refers to '@missing', which is not an LLVM function}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @printf(!llvm.ptr, ...)
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{so it requires var_callee_type}}
  llvm.call @printf(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @g(i8)
llvm.func @f(%i: i32) {
  // expected-error @below {{expects (i8), the arguments of its callee, but got (i32)}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects (), the result of its function, but got (i32)}}
  llvm.return %i : i32
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expects its unwind destination to start with 'llvm.landingpad'}}
  llvm.invoke @f() to ^next unwind ^next : () -> ()
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must be in a function that has a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not support tail_call_kind = musttail}}
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @below {{requires 'cleanup' or at least one clause}}
  %0 = llvm.landingpad : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-error @below {{expects catch clause #0 to be the result of}}
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i32
  llvm.return
}

// -----

// expected-error @below {{expects one exception type, but has 'i32' and an 'llvm.resume' of 'i64'}}
llvm.func @f(%i: i64) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  llvm.resume %i : i64
}
