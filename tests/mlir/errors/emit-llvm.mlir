// RUN: --split-input-file --verify-diagnostics --allow-unregistered-dialect --emit-llvm
// expected-error @below {{the argument or result attribute 'llvm.swiftself' is not supported}}
llvm.func @unknown_parameter_attribute(!llvm.ptr {llvm.swiftself})

// -----

// expected-error @below {{the passthrough attribute ["noinline", "1"] is not supported}}
llvm.func @keyword_with_value() attributes {passthrough = [["noinline", "1"]]}

// -----

// expected-error @below {{the attribute 'rocdl.kernel' is not supported}}
llvm.func @target_attribute() attributes {rocdl.kernel}

// -----

// expected-error @below {{of dlti.dl_spec has no equivalent in LLVM IR}}
module attributes {dlti.dl_spec = #dlti.dl_spec<si8 = dense<16> : vector<2xi64>>} {}

// -----

llvm.func @operand_attribute(%x: i32) {
  // expected-error @below {{the operand attribute 'other' is not supported}}
  llvm.inline_asm operand_attrs = [{other}] "", "r" %x : (i32) -> ()
  llvm.return
}

// -----

// expected-error @below {{'llvm.mul' is not supported in a constant expression}}
llvm.mlir.global internal @computed() : i32 {
  %two = llvm.mlir.constant(2 : i32) : i32
  %four = llvm.mul %two, %two : i32
  llvm.return %four : i32
}

// -----

llvm.func @coroutine(%handle: !llvm.ptr, %unwind: i1) {
  %none = llvm.mlir.none : !llvm.token
  // expected-error @below {{it has a result, which LLVM 22's intrinsic lacks}}
  %ended = llvm.intr.coro.end %handle, %unwind, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}
