#file = #llvm.di_file<
  "a.c"   in "/src"
>
#function = #llvm.di_subprogram<name = "others", file = #file>
#variable = #llvm.di_local_variable<scope = #function, name = "x">
#label = #llvm.di_label<scope = #function, name = "top">
#domain = #llvm.alias_scope_domain<id = "domain">
#scope = #llvm.alias_scope<id = "scope", domain = #domain>

llvm.linker_options ["-lm"]
llvm.module_flags []
llvm.comdat @groups {
  llvm.comdat_selector @any any
}
llvm.mlir.global private constant @text("hi\00")
llvm.mlir.global internal thread_local @count(0 : i32) : i32
llvm.mlir.global external @start() : !llvm.ptr {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.global_ctors ctors = [@hook], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@hook], priorities = [1 : i32], data = [#llvm.zero]
llvm.func @hook() {
  llvm.return
}
llvm.func @printf(!llvm.ptr {llvm.noalias}, ...) -> i32

llvm.func @numbers(%c: i1, %i: i32, %n: i64, %x: f32, %p: !llvm.ptr, %v: vector<4xf32>, %w: vector<4xi32>) {
  llvm.add %i, %i : i32
  llvm.sub %i, %i : i32
  llvm.mul %i, %i : i32
  llvm.udiv %i, %i : i32
  llvm.sdiv %i, %i : i32
  llvm.urem %i, %i : i32
  llvm.srem %i, %i : i32
  llvm.and %i, %i : i32
  llvm.or %i, %i : i32
  llvm.xor %i, %i : i32
  llvm.shl %i, %i : i32
  llvm.lshr %i, %i : i32
  llvm.ashr %i, %i : i32
  llvm.fadd %x, %x : f32
  llvm.fsub %x, %x : f32
  llvm.fmul %x, %x : f32
  llvm.fdiv %x, %x : f32
  llvm.frem %x, %x : f32
  llvm.add %i, %i overflow<nsw> : i32
  llvm.udiv exact %i, %i : i32
  llvm.fneg %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.icmp "ult" %i, %i : i32
  llvm.fcmp "oge" %v, %v : vector<4xf32>
  llvm.select %c, %i, %i : i1, i32
  llvm.freeze %i : i32
  llvm.sext %i : i32 to i64
  llvm.zext %i : i32 to i64
  llvm.trunc %i : i32 to i8
  llvm.fpext %x : f32 to f64
  llvm.fptrunc %x : f32 to f16
  llvm.sitofp %i : i32 to f32
  llvm.uitofp %i : i32 to f32
  llvm.fptosi %x : f32 to i32
  llvm.fptoui %x : f32 to i32
  llvm.bitcast %x : f32 to i32
  llvm.ptrtoint %p : !llvm.ptr to i64
  llvm.inttoptr %n : i64 to !llvm.ptr
  llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  llvm.intr.acos(%x) : (f32) -> f32
  llvm.intr.asin(%x) : (f32) -> f32
  llvm.intr.atan(%x) : (f32) -> f32
  llvm.intr.ceil(%x) : (f32) -> f32
  llvm.intr.cos(%x) : (f32) -> f32
  llvm.intr.cosh(%x) : (f32) -> f32
  llvm.intr.exp(%x) : (f32) -> f32
  llvm.intr.exp10(%x) : (f32) -> f32
  llvm.intr.exp2(%x) : (f32) -> f32
  llvm.intr.fabs(%x) : (f32) -> f32
  llvm.intr.floor(%x) : (f32) -> f32
  llvm.intr.log(%x) : (f32) -> f32
  llvm.intr.log10(%x) : (f32) -> f32
  llvm.intr.log2(%x) : (f32) -> f32
  llvm.intr.nearbyint(%x) : (f32) -> f32
  llvm.intr.rint(%x) : (f32) -> f32
  llvm.intr.round(%x) : (f32) -> f32
  llvm.intr.roundeven(%x) : (f32) -> f32
  llvm.intr.sin(%x) : (f32) -> f32
  llvm.intr.sinh(%x) : (f32) -> f32
  llvm.intr.sqrt(%x) : (f32) -> f32
  llvm.intr.tan(%x) : (f32) -> f32
  llvm.intr.tanh(%x) : (f32) -> f32
  llvm.intr.trunc(%x) : (f32) -> f32
  llvm.intr.atan2(%x, %x) : (f32, f32) -> f32
  llvm.intr.copysign(%x, %x) : (f32, f32) -> f32
  llvm.intr.maximum(%x, %x) : (f32, f32) -> f32
  llvm.intr.maxnum(%x, %x) : (f32, f32) -> f32
  llvm.intr.minimum(%x, %x) : (f32, f32) -> f32
  llvm.intr.minnum(%x, %x) : (f32, f32) -> f32
  llvm.intr.pow(%x, %x) : (f32, f32) -> f32
  llvm.intr.fma(%x, %x, %x) : (f32, f32, f32) -> f32
  llvm.intr.fmuladd(%x, %x, %x) : (f32, f32, f32) -> f32
  llvm.intr.llrint(%x) : (f32) -> i64
  llvm.intr.llround(%x) : (f32) -> i64
  llvm.intr.lrint(%x) : (f32) -> i64
  llvm.intr.lround(%x) : (f32) -> i64
  llvm.intr.ldexp(%x, %i) : (f32, i32) -> f32
  llvm.intr.powi(%x, %i) : (f32, i32) -> f32
  llvm.intr.bitreverse(%i) : (i32) -> i32
  llvm.intr.bswap(%i) : (i32) -> i32
  llvm.intr.ctpop(%i) : (i32) -> i32
  llvm.intr.smax(%i, %i) : (i32, i32) -> i32
  llvm.intr.smin(%i, %i) : (i32, i32) -> i32
  llvm.intr.umax(%i, %i) : (i32, i32) -> i32
  llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  llvm.intr.sadd.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.ssub.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.sshl.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.uadd.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.usub.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.ushl.sat(%i, %i) : (i32, i32) -> i32
  llvm.intr.scmp(%i, %i) : (i32, i32) -> i32
  llvm.intr.ucmp(%i, %i) : (i32, i32) -> i32
  llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.vector.reduce.add"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.mul"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%w) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%w) : (vector<4xi32>) -> i32
  llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmaximum(%v) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fmin(%v) : (vector<4xf32>) -> f32
  llvm.intr.vector.reduce.fminimum(%v) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fadd"(%x, %v) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%x, %v) : (f32, vector<4xf32>) -> f32
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i32) -> i32
  "llvm.intr.is.fpclass"(%x) <{bit = 3 : i32}> : (f32) -> i1
  "llvm.intr.is.constant"(%i) : (i32) -> i1
  llvm.intr.frexp(%x) : (f32) -> !llvm.struct<(f32, i32)>
  llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f32)>
  llvm.intr.expect %i, %i : i32
  llvm.intr.assume %c : i1
  llvm.return
}

llvm.func @vectors(%i: i32, %x: f32, %p: !llvm.ptr, %v: vector<4xf32>, %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>) {
  llvm.extractelement %v[%i : i32] : vector<4xf32>
  llvm.insertelement %x, %v[%i : i32] : vector<4xf32>
  %half = llvm.shufflevector %v, %v [0, 7] : vector<4xf32>
  llvm.intr.vector.insert %half, %v[2] : vector<2xf32> into vector<4xf32>
  llvm.intr.vector.extract %v[0] : vector<2xf32> from vector<4xf32>
  "llvm.intr.vector.interleave2"(%half, %half) : (vector<2xf32>, vector<2xf32>) -> vector<4xf32>
  "llvm.intr.vector.deinterleave2"(%v) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
  llvm.intr.stepvector : vector<4xi32>
  "llvm.intr.vscale"() : () -> i64
  llvm.intr.get.active.lane.mask %i, %i : i32, i32 to vector<4xi1>
  llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %v, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.intr.masked.scatter %v, %ps, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  "llvm.intr.masked.expandload"(%p, %m, %v) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  "llvm.intr.masked.compressstore"(%v, %p, %m) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
  llvm.return
}

llvm.func @memory(%b: i8, %i: i32, %n: i64, ...) {
  %stack = llvm.intr.stacksave : !llvm.ptr
  %p = llvm.alloca %n x !llvm.struct<"pair", (i32, array<2 x f32>)> {alignment = 8 : i64} : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %p : !llvm.ptr
  %q = llvm.getelementptr inbounds %p[%n, 1, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  %pair = llvm.load volatile %p : !llvm.ptr -> !llvm.struct<packed (i32, i8)>
  llvm.extractvalue %pair[0] : !llvm.struct<packed (i32, i8)>
  llvm.insertvalue %b, %pair[1] : !llvm.struct<packed (i32, i8)>
  llvm.store %i, %q atomic release {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.atomicrmw add %p, %i monotonic : !llvm.ptr, i32
  llvm.cmpxchg weak %p, %i, %i acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("agent") seq_cst
  "llvm.intr.memset"(%p, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.memcpy.inline"(%p, %q) <{isVolatile = true, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.intr.ptrmask %p, %n : (!llvm.ptr, i64) -> !llvm.ptr
  %held = llvm.intr.invariant.start 4, %p : !llvm.ptr
  llvm.intr.invariant.end %held, 4, %p : !llvm.ptr
  llvm.intr.launder.invariant.group %p : !llvm.ptr
  llvm.intr.strip.invariant.group %p : !llvm.ptr
  llvm.intr.experimental.noalias.scope.decl #scope
  llvm.intr.vastart %p : !llvm.ptr
  llvm.intr.vacopy %p to %q : !llvm.ptr, !llvm.ptr
  llvm.va_arg %p : (!llvm.ptr) -> i32
  llvm.intr.vaend %p : !llvm.ptr
  llvm.intr.lifetime.end %p : !llvm.ptr
  llvm.intr.stackrestore %stack : !llvm.ptr
  llvm.return
}

llvm.func @others(%c: i1, %i: i32) attributes {personality = @hook} {
  llvm.mlir.constant(dense<[1.0, 2.0]> : vector<2xf32>) : vector<2xf32>
  llvm.mlir.undef : i32
  llvm.mlir.poison : i32
  llvm.mlir.zero : !llvm.ptr
  llvm.mlir.none : !llvm.token
  llvm.dso_local_equivalent @hook : !llvm.ptr
  %p = llvm.mlir.addressof @count : !llvm.ptr
  "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32
  llvm.intr.dbg.declare #variable = %p : !llvm.ptr
  llvm.intr.dbg.value #variable = %i : i32
  llvm.intr.dbg.label #label
  llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.call %p(%i) : !llvm.ptr, (i32) -> ()
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.inline_asm has_side_effects "nop", "" : () -> ()
  llvm.cond_br %c weights([9, 1]), ^choose, ^call
^choose:
  llvm.switch %i : i32, ^stop [1: ^jump(%i : i32), 2: ^call]
^jump(%unused: i32):
  %there = llvm.blockaddress <function = @others, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %there : !llvm.ptr, [^stop, ^jump(%i : i32)]
^call:
  llvm.invoke @hook() to ^done unwind ^caught : () -> ()
^caught:
  %thrown = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %thrown : !llvm.struct<(ptr, i32)>
^done:
  llvm.br ^stop
^stop:
  llvm.blocktag <id = 1>
  llvm.intr.debugtrap
  llvm.intr.trap
  llvm.unreachable
}
