//! The intrinsics: `llvm.intr.x` is LLVM's `@llvm.x`.

// Some are known to users by names in snake case.
#![allow(non_camel_case_types)]

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{
    ArrayAttr, BoolAttr, DenseI32ArrayAttr, DictArrayAttr, F64Attr, I32Attr, I64Attr, TypedAttr, UnitAttr, int_of_type,
};
use lamella_core::model::types::{Derivation, ELEMENT_OF, I1_SHAPED_LIKE, SIGNLESS_INTEGER};
use lamella_core::syntax::{OpParser, OpPrinter};
use lamella_core::{Attribute, Op, OpState, Result, Type, define_ops, property_kinds};

use super::attributes::{
    AccessGroupArrayAttr, AliasScopeArrayAttr, AliasScopeAttr, DIExpressionAttr, DILabelAttr, DILocalVariableAttr,
    TBAATagArrayAttr,
};
use super::call_syntax::{parse_bundles, print_bundles};
use super::types::{
    self, AGGREGATE, BOOLS, FLOAT_VECTOR, FLOATS, INTEGER_VECTOR, INTEGERS, LANES, POINTER_VECTOR, PTR, PTRS, VALUE,
};
use super::verify::{control_flow, values};
use super::{FastmathFlags, syntax};

/// The type of a value that comes with a flag for each of its lanes.
pub(crate) const WITH_FLAG: Derivation = Derivation {
    summary: "a struct with a flag and",
    derive: |cx, ty| Some(types::structure(cx, &[ty, ty.with_element(cx, Type::I1)])),
};

property_kinds! {
    pub I8Attr: i64 = "an i8 integer", AttributeForm::Typed(Type::I8),
        |cx, a| int_of_type(cx, a, Type::I8), |cx, value| Attribute::int(cx, Type::I8, value);
}

define_ops! {
    family Fast { properties { fastmathFlags: FastmathFlags = "#llvm.fastmath<none>" } }
    family Applied {
        traits { Pure }
        syntax { "`(` operands `)` attr-dict `:` functional-type(operands, results)" }
    }
    family Integer: Applied {
        results { res: T }
        where { T: INTEGERS }
    }
    family Float: Integer + Fast { where { T: FLOATS } }
    family One { operands { in: T } }
    family Two { operands { a: T, b: T } }
    family Three: Two { operands { c: T } }

    /// The absolute value of a float.
    FAbsOp = "llvm.intr.fabs": Float + One {}
    /// The square root.
    SqrtOp = "llvm.intr.sqrt": Float + One {}
    /// Rounds up.
    FCeilOp = "llvm.intr.ceil": Float + One {}
    /// Rounds down.
    FFloorOp = "llvm.intr.floor": Float + One {}
    /// Rounds toward zero.
    FTruncOp = "llvm.intr.trunc": Float + One {}
    /// Rounds to the nearest integer, and away from zero from halfway.
    RoundOp = "llvm.intr.round": Float + One {}
    /// Rounds to the nearest integer, and to the even one from halfway.
    RoundEvenOp = "llvm.intr.roundeven": Float + One {}
    /// Rounds in the current mode.
    RintOp = "llvm.intr.rint": Float + One {}
    /// Rounds in the current mode, and raises no exception.
    NearbyintOp = "llvm.intr.nearbyint": Float + One {}
    /// e to a power.
    ExpOp = "llvm.intr.exp": Float + One {}
    /// 2 to a power.
    Exp2Op = "llvm.intr.exp2": Float + One {}
    /// 10 to a power.
    Exp10Op = "llvm.intr.exp10": Float + One {}
    /// The natural logarithm.
    LogOp = "llvm.intr.log": Float + One {}
    /// The logarithm to base 2.
    Log2Op = "llvm.intr.log2": Float + One {}
    /// The logarithm to base 10.
    Log10Op = "llvm.intr.log10": Float + One {}
    /// The sine.
    SinOp = "llvm.intr.sin": Float + One {}
    /// The cosine.
    CosOp = "llvm.intr.cos": Float + One {}
    /// The tangent.
    TanOp = "llvm.intr.tan": Float + One {}
    /// The inverse sine.
    ASinOp = "llvm.intr.asin": Float + One {}
    /// The inverse cosine.
    ACosOp = "llvm.intr.acos": Float + One {}
    /// The inverse tangent.
    ATanOp = "llvm.intr.atan": Float + One {}
    /// The hyperbolic sine.
    SinhOp = "llvm.intr.sinh": Float + One {}
    /// The hyperbolic cosine.
    CoshOp = "llvm.intr.cosh": Float + One {}
    /// The hyperbolic tangent.
    TanhOp = "llvm.intr.tanh": Float + One {}
    /// The angle of the point whose ordinate is `a` and whose abscissa is `b`.
    ATan2Op = "llvm.intr.atan2": Float + Two {}
    /// A float to the power of another.
    PowOp = "llvm.intr.pow": Float + Two {}
    /// The magnitude of `a` with the sign of `b`.
    CopySignOp = "llvm.intr.copysign": Float + Two {}
    /// The greater float, ignoring a NaN.
    MaxNumOp = "llvm.intr.maxnum": Float + Two {}
    /// The lesser float, ignoring a NaN.
    MinNumOp = "llvm.intr.minnum": Float + Two {}
    /// The greater float, or NaN if either is.
    MaximumOp = "llvm.intr.maximum": Float + Two {}
    /// The lesser float, or NaN if either is.
    MinimumOp = "llvm.intr.minimum": Float + Two {}
    /// `a * b + c`, rounded once.
    FMAOp = "llvm.intr.fma": Float + Three {}
    /// `a * b + c`, rounded once or twice.
    FMulAddOp = "llvm.intr.fmuladd": Float + Three {}

    family Scaled: Float {
        operands { val: T, power: INTEGERS }
        traits { ExplicitResults }
    }
    family Converted {
        operands { val: FLOATS }
        results { res: INTEGERS }
    }

    /// A float to the power of an integer.
    PowIOp = "llvm.intr.powi": Scaled {}
    /// A float times 2 to the power of an integer.
    LoadExpOp = "llvm.intr.ldexp": Scaled {}
    /// A float as a C `long`, in the current rounding mode.
    LrintOp = "llvm.intr.lrint": Applied + Converted {}
    /// A float as a C `long long`, in the current rounding mode.
    LlrintOp = "llvm.intr.llrint": Applied + Converted {}
    /// A float as the nearest C `long`.
    LroundOp = "llvm.intr.lround": Applied + Converted {}
    /// A float as the nearest C `long long`.
    LlroundOp = "llvm.intr.llround": Applied + Converted {}
    /// The sine and the cosine, as a struct.
    SincosOp = "llvm.intr.sincos": Applied + Fast {
        operands { val: FLOATS }
        results { res: AGGREGATE }
        hooks { verify: values::verify_sincos }
    }
    /// The fraction and the exponent of a float, as a struct.
    FractionExpOp = "llvm.intr.frexp": Applied + Fast {
        operands { val: FLOATS }
        results { res: AGGREGATE }
    }
    /// Whether a float is of one of the classes in `bit`.
    IsFPClass = "llvm.intr.is.fpclass": One {
        properties { bit: I32Attr }
        results { res: I1_SHAPED_LIKE(T) }
        where { T: FLOATS }
        traits { Pure, ExplicitResults }
    }

    /// The number of one bits.
    CtPopOp = "llvm.intr.ctpop": Integer + One {}
    /// The bits in the opposite order.
    BitReverseOp = "llvm.intr.bitreverse": Integer + One {}
    /// The bytes in the opposite order.
    ByteSwapOp = "llvm.intr.bswap": Integer + One {}
    /// The greater signed integer.
    SMaxOp = "llvm.intr.smax": Integer + Two {}
    /// The lesser signed integer.
    SMinOp = "llvm.intr.smin": Integer + Two {}
    /// The greater unsigned integer.
    UMaxOp = "llvm.intr.umax": Integer + Two {}
    /// The lesser unsigned integer.
    UMinOp = "llvm.intr.umin": Integer + Two {}

    // These have only the generic form.
    family Bare {
        results { res: T }
        where { T: INTEGERS }
        traits { Pure }
    }
    family Counting: Bare + One { properties { is_zero_poison: BoolAttr } }
    family Checked: Two {
        results { res: WITH_FLAG(T) }
        where { T: INTEGERS }
        traits { Pure, ExplicitResults }
    }
    family Ordering: Applied + Two {
        results { res: INTEGERS }
        where { T: INTEGERS }
    }

    /// The absolute value of a signed integer.
    AbsOp = "llvm.intr.abs": Bare + One {
        properties { is_int_min_poison: BoolAttr }
        traits { ExplicitResults }
    }
    /// The number of zero bits above the highest one.
    CountLeadingZerosOp = "llvm.intr.ctlz": Counting {}
    /// The number of zero bits below the lowest one.
    CountTrailingZerosOp = "llvm.intr.cttz": Counting {}
    /// The high half of `a` and `b` side by side, shifted left by `c`.
    FshlOp = "llvm.intr.fshl": Integer + Three {}
    /// The low half of `a` and `b` side by side, shifted right by `c`.
    FshrOp = "llvm.intr.fshr": Integer + Three {}
    /// Signed addition that stops at the limits.
    SAddSat = "llvm.intr.sadd.sat": Integer + Two {}
    /// Signed subtraction that stops at the limits.
    SSubSat = "llvm.intr.ssub.sat": Integer + Two {}
    /// Signed shift left that stops at the limits.
    SSHLSat = "llvm.intr.sshl.sat": Integer + Two {}
    /// Signed addition, and whether it wrapped.
    SAddWithOverflowOp = "llvm.intr.sadd.with.overflow": Checked {}
    /// Signed subtraction, and whether it wrapped.
    SSubWithOverflowOp = "llvm.intr.ssub.with.overflow": Checked {}
    /// Signed multiplication, and whether it wrapped.
    SMulWithOverflowOp = "llvm.intr.smul.with.overflow": Checked {}
    /// Signed comparison: -1, 0 or 1.
    SCmpOp = "llvm.intr.scmp": Ordering {}
    /// Unsigned addition that stops at the limits.
    UAddSat = "llvm.intr.uadd.sat": Integer + Two {}
    /// Unsigned subtraction that stops at the limits.
    USubSat = "llvm.intr.usub.sat": Integer + Two {}
    /// Unsigned shift left that stops at the limits.
    USHLSat = "llvm.intr.ushl.sat": Integer + Two {}
    /// Unsigned addition, and whether it wrapped.
    UAddWithOverflowOp = "llvm.intr.uadd.with.overflow": Checked {}
    /// Unsigned subtraction, and whether it wrapped.
    USubWithOverflowOp = "llvm.intr.usub.with.overflow": Checked {}
    /// Unsigned multiplication, and whether it wrapped.
    UMulWithOverflowOp = "llvm.intr.umul.with.overflow": Checked {}
    /// Unsigned comparison: -1, 0 or 1.
    UCmpOp = "llvm.intr.ucmp": Ordering {}

    family Reduction {
        results { res: ELEMENT_OF(T) }
        where { T: INTEGER_VECTOR }
        traits { Pure, ExplicitResults }
    }
    family FloatReduction: Reduction { where { T: FLOAT_VECTOR } }
    family FromStart: FloatReduction + Fast { operands { start_value: ELEMENT_OF(T), input: T } }

    /// The sum of the lanes.
    vector_reduce_add = "llvm.intr.vector.reduce.add": Reduction + One {}
    /// The product of the lanes.
    vector_reduce_mul = "llvm.intr.vector.reduce.mul": Reduction + One {}
    /// The bitwise and of the lanes.
    vector_reduce_and = "llvm.intr.vector.reduce.and": Reduction + One {}
    /// The bitwise or of the lanes.
    vector_reduce_or = "llvm.intr.vector.reduce.or": Reduction + One {}
    /// The exclusive or of the lanes.
    vector_reduce_xor = "llvm.intr.vector.reduce.xor": Reduction + One {}
    /// The signed maximum of the lanes.
    vector_reduce_smax = "llvm.intr.vector.reduce.smax": Reduction + One {}
    /// The signed minimum of the lanes.
    vector_reduce_smin = "llvm.intr.vector.reduce.smin": Reduction + One {}
    /// The unsigned maximum of the lanes.
    vector_reduce_umax = "llvm.intr.vector.reduce.umax": Reduction + One {}
    /// The unsigned minimum of the lanes.
    vector_reduce_umin = "llvm.intr.vector.reduce.umin": Reduction + One {}
    /// The greatest lane, ignoring NaNs.
    vector_reduce_fmax = "llvm.intr.vector.reduce.fmax": FloatReduction + One + Applied + Fast {}
    /// The least lane, ignoring NaNs.
    vector_reduce_fmin = "llvm.intr.vector.reduce.fmin": FloatReduction + One + Applied + Fast {}
    /// The greatest lane, or NaN if any is.
    vector_reduce_fmaximum = "llvm.intr.vector.reduce.fmaximum": FloatReduction + One + Applied + Fast {}
    /// The least lane, or NaN if any is.
    vector_reduce_fminimum = "llvm.intr.vector.reduce.fminimum": FloatReduction + One + Applied + Fast {}
    /// Adds the lanes to a float, in order.
    vector_reduce_fadd = "llvm.intr.vector.reduce.fadd": FromStart {}
    /// Multiplies a float by the lanes, in order.
    vector_reduce_fmul = "llvm.intr.vector.reduce.fmul": FromStart {}
    /// The numbers from 0, one in each lane.
    StepVectorOp = "llvm.intr.stepvector" {
        results { res: INTEGER_VECTOR }
        traits { Pure }
        syntax { "attr-dict `:` type($res)" }
    }
    /// What the sizes of scalable vectors are multiplied by.
    vscale = "llvm.intr.vscale" {
        results { res: SIGNLESS_INTEGER }
        traits { Pure }
    }
    /// The mask of the lanes for which `base + lane < n`.
    GetActiveLaneMaskOp = "llvm.intr.get.active.lane.mask" {
        operands { base: SIGNLESS_INTEGER, n: SIGNLESS_INTEGER }
        results { res: BOOLS }
        traits { Pure }
        syntax { "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)" }
    }
    /// The lanes of a vector from `pos` on.
    vector_extract = "llvm.intr.vector.extract" {
        operands { srcvec: LANES }
        properties { pos: I64Attr }
        results { res: LANES }
        traits { Pure }
        syntax { "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)" }
        hooks { verify: values::verify_vector_extract }
    }
    /// A vector with the lanes from `pos` on replaced.
    vector_insert = "llvm.intr.vector.insert" {
        operands { dstvec: T, srcvec: LANES }
        properties { pos: I64Attr }
        results { res: T }
        where { T: LANES }
        traits { Pure }
        syntax { "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)" }
        hooks { verify: values::verify_vector_insert }
    }
    /// The lanes of two vectors in turn.
    vector_interleave2 = "llvm.intr.vector.interleave2" {
        operands { vec1: T, vec2: T }
        results { res: LANES }
        where { T: LANES }
        traits { Pure }
        hooks { verify: values::verify_interleave }
    }
    /// The even and the odd lanes, as a struct.
    vector_deinterleave2 = "llvm.intr.vector.deinterleave2" {
        operands { vec: LANES }
        results { res: AGGREGATE }
        traits { Pure }
    }

    /// Reads the lanes that a mask selects.
    MaskedLoadOp = "llvm.intr.masked.load" {
        operands { data: PTR, mask: I1_SHAPED_LIKE(T), pass_thru?: T }
        properties { alignment: I32Attr, nontemporal?: UnitAttr }
        results { res: T }
        where { T: LANES }
        effects { Read(data) }
        syntax { "operands attr-dict `:` functional-type(operands, results)" }
    }
    /// Writes the lanes that a mask selects.
    MaskedStoreOp = "llvm.intr.masked.store" {
        operands { value: T, data: PTR, mask: I1_SHAPED_LIKE(T) }
        properties { alignment: I32Attr }
        where { T: LANES }
        effects { Write(data) }
        syntax { "$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($data)" }
    }
    /// Reads each selected lane from its own address.
    masked_gather = "llvm.intr.masked.gather" {
        operands { ptrs: POINTER_VECTOR, mask: I1_SHAPED_LIKE(T), pass_thru: [T] }
        properties { alignment: I32Attr }
        results { res: T }
        where { T: LANES }
        effects { Read }
        syntax { "operands attr-dict `:` functional-type(operands, results)" }
    }
    /// Writes each selected lane to its own address.
    masked_scatter = "llvm.intr.masked.scatter" {
        operands { value: T, ptrs: POINTER_VECTOR, mask: I1_SHAPED_LIKE(T) }
        properties { alignment: I32Attr }
        where { T: LANES }
        effects { Write }
        syntax { "$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)" }
    }

    family Annotated { properties { arg_attrs?: DictArrayAttr, res_attrs?: DictArrayAttr } }
    family Bulk: Annotated {
        properties {
            isVolatile: BoolAttr, access_groups?: AccessGroupArrayAttr, alias_scopes?: AliasScopeArrayAttr,
            noalias_scopes?: AliasScopeArrayAttr,
            tbaa?: TBAATagArrayAttr,
        }
    }
    family Copying { operands { dst: PTR, src: PTR } }
    family Filling { operands { dst: PTR, val: Type::I8 } }
    family Counted { operands { len: SIGNLESS_INTEGER } }
    family Fixed { properties { len: TypedAttr } }

    /// Reads consecutive elements into the selected lanes.
    masked_expandload = "llvm.intr.masked.expandload": Annotated {
        operands { ptr: PTR, mask: I1_SHAPED_LIKE(T), passthru: T }
        results { res: T }
        where { T: LANES }
        traits { ExplicitResults }
        effects { Read(ptr) }
    }
    /// Writes the selected lanes to consecutive elements.
    masked_compressstore = "llvm.intr.masked.compressstore": Annotated {
        operands { value: T, ptr: PTR, mask: I1_SHAPED_LIKE(T) }
        where { T: LANES }
        effects { Write(ptr) }
    }
    /// Copies bytes between places that do not overlap.
    MemcpyOp = "llvm.intr.memcpy": Copying + Counted + Bulk {}
    /// Copies bytes between places that may overlap.
    MemmoveOp = "llvm.intr.memmove": Copying + Counted + Bulk {}
    /// Copies bytes without a call.
    MemcpyInlineOp = "llvm.intr.memcpy.inline": Copying + Fixed + Bulk {}
    /// Fills memory with a byte.
    MemsetOp = "llvm.intr.memset": Filling + Counted + Bulk {}
    /// Fills memory with a byte, without a call.
    MemsetInlineOp = "llvm.intr.memset.inline": Filling + Fixed + Bulk {}
    /// Hints that an address will be used soon.
    Prefetch = "llvm.intr.prefetch" {
        operands { addr: PTR }
        properties { rw: I32Attr, hint: I32Attr, cache: I32Attr }
    }

    family OnPointer {
        operands { ptr: PTR }
        syntax { "$ptr attr-dict `:` type($ptr)" }
    }
    family OnList {
        operands { arg_list: PTR }
        syntax { "$arg_list attr-dict `:` type($arg_list)" }
    }
    family Regrouping {
        operands { ptr: T }
        results { res: T }
        where { T: PTR }
        syntax { "$ptr attr-dict `:` type($ptr)" }
    }
    family Stop { syntax { "attr-dict" } }
    family Debugging {
        properties { varInfo: DILocalVariableAttr, locationExpr: DIExpressionAttr = "#llvm.di_expression<>" }
        directives { syntax::EXPRESSION }
    }

    /// Says that an allocation is in use from here on.
    LifetimeStartOp = "llvm.intr.lifetime.start": OnPointer {}
    /// Says that an allocation is no longer in use.
    LifetimeEndOp = "llvm.intr.lifetime.end": OnPointer {}
    /// Frees what was put on the stack since a `stacksave`.
    StackRestoreOp = "llvm.intr.stackrestore": OnPointer {}
    /// The top of the stack.
    StackSaveOp = "llvm.intr.stacksave" {
        results { res: PTR }
        syntax { "attr-dict `:` type($res)" }
    }
    /// Says that memory does not change from here on.
    InvariantStartOp = "llvm.intr.invariant.start" {
        properties { size: I64Attr }
        operands { ptr: T }
        results { res: T }
        where { T: PTR }
        syntax { "$size `,` $ptr attr-dict `:` type($ptr)" }
    }
    /// Says that memory may change again.
    InvariantEndOp = "llvm.intr.invariant.end" {
        operands { start: T }
        properties { size: I64Attr }
        operands { ptr: T }
        where { T: PTR }
        syntax { "$start `,` $size `,` $ptr attr-dict `:` type($ptr)" }
    }
    /// The same address, in a new invariant group.
    LaunderInvariantGroupOp = "llvm.intr.launder.invariant.group": Regrouping {}
    /// The same address, in no invariant group.
    StripInvariantGroupOp = "llvm.intr.strip.invariant.group": Regrouping {}
    /// A pointer with some bits cleared.
    PtrMaskOp = "llvm.intr.ptrmask" {
        operands { ptr: T, mask: INTEGERS }
        results { res: T }
        where { T: PTRS }
        traits { Pure }
        syntax { "$ptr `,` $mask attr-dict `:` functional-type(operands, results)" }
    }
    /// The address of this thread's copy of a variable.
    ThreadlocalAddressOp = "llvm.intr.threadlocal.address" {
        operands { global: PTR }
        results { res: PTR }
    }
    /// Starts a list of variadic arguments.
    VaStartOp = "llvm.intr.vastart": OnList {}
    /// Ends a list of variadic arguments.
    VaEndOp = "llvm.intr.vaend": OnList {}
    /// Copies a list of variadic arguments.
    VaCopyOp = "llvm.intr.vacopy" {
        operands { dest_list: PTR, src_list: PTR }
        syntax { "$src_list `to` $dest_list attr-dict `:` type(operands)" }
    }
    /// The number that stands for a type of exception.
    EhTypeidForOp = "llvm.intr.eh.typeid.for" {
        operands { type_info: PTR }
        results { res: SIGNLESS_INTEGER }
        syntax { "$type_info attr-dict `:` functional-type(operands, results)" }
    }
    /// Stops the program.
    Trap = "llvm.intr.trap": Stop {}
    /// Stops in the debugger.
    DebugTrap = "llvm.intr.debugtrap": Stop {}
    /// Its first operand, which is likely to equal the second.
    ExpectOp = "llvm.intr.expect" {
        operands { val: T, expected: T }
        results { res: T }
        where { T: SIGNLESS_INTEGER }
        traits { Pure }
        syntax { "$val `,` $expected attr-dict `:` type($val)" }
    }
    /// Whether a value is known when compiling.
    IsConstantOp = "llvm.intr.is.constant" {
        operands { val: VALUE }
        results { res: Type::I1 }
        traits { Pure }
    }
    /// Promises that a condition holds.
    AssumeOp = "llvm.intr.assume" {
        operands { cond: Type::I1, op_bundle_operands: [[VALUE]] by op_bundle_sizes }
        properties { op_bundle_sizes: DenseI32ArrayAttr, op_bundle_tags?: ArrayAttr }
        hooks { parse: parse_assumption, print: print_assumption, verify: control_flow::verify_bundles }
    }
    /// Says where a variable of the source is stored.
    DbgDeclareOp = "llvm.intr.dbg.declare": Debugging {
        operands { addr: PTR }
        syntax { "qualified($varInfo) `` custom<Expression>($locationExpr) `=` $addr `:` type($addr) attr-dict" }
    }
    /// Says what a variable of the source is now.
    DbgValueOp = "llvm.intr.dbg.value": Debugging {
        operands { value: VALUE }
        syntax { "qualified($varInfo) `` custom<Expression>($locationExpr) `=` $value `:` type($value) attr-dict" }
    }
    /// `val`, which equals `expected` with the probability `prob`.
    ExpectWithProbabilityOp = "llvm.intr.expect.with.probability" {
        operands { val: T, expected: T }
        properties { prob: F64Attr }
        results { res: T }
        where { T: SIGNLESS_INTEGER }
        traits { Pure }
        syntax { "$val `,` $expected `,` $prob attr-dict `:` type($val)" }
    }
    /// Its operand, as a value of its own.
    SSACopyOp = "llvm.intr.ssa.copy" {
        operands { operand: T }
        results { res: T }
        where { T: VALUE }
        traits { Pure }
        syntax { "$operand attr-dict `:` type($operand)" }
    }
    /// Stops the program after a sanitizer's check has failed.
    UBSanTrap = "llvm.intr.ubsantrap" {
        properties { failureKind: I8Attr }
        syntax { "prop-dict attr-dict" }
    }
    family Noted { operands { annotation: PTR, fileName: PTR, line: Type::I32 } }
    family NotedInteger { operands { integer: T } results { res: T } where { T: SIGNLESS_INTEGER } }
    family NotedPointer { operands { ptr: T } results { res: T } where { T: PTR } }
    family NotedVariable { operands { val: PTR } }
    /// An integer, with a note for tools.
    Annotation = "llvm.intr.annotation": NotedInteger + Noted {}
    /// A pointer, with a note for tools.
    PtrAnnotation = "llvm.intr.ptr.annotation": NotedPointer + Noted { operands { attr: PTR } }
    /// Gives a variable a note for tools.
    VarAnnotation = "llvm.intr.var.annotation": NotedVariable + Noted { operands { attr: PTR } }
    /// Says where a label of the source is.
    DbgLabelOp = "llvm.intr.dbg.label" {
        properties { label: DILabelAttr }
        syntax { "$label attr-dict" }
    }
    /// Says where an alias scope starts.
    NoAliasScopeDeclOp = "llvm.intr.experimental.noalias.scope.decl" {
        properties { scope: AliasScopeAttr }
        syntax { "$scope attr-dict" }
    }
}

fn parse_assumption(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let condition = p.parse_operand()?;
    state.operands.push(p.resolve(condition, Type::I1)?);
    let bundled = parse_bundles(p, state)?;
    state.operands.extend(bundled);
    p.expect(":")?;
    p.expect("i1")?;
    p.parse_attr_dict(state)
}

fn print_assumption(p: &mut OpPrinter<'_>, op: Op) {
    let condition = op.operand(p.ir(), 0);
    print_bundles(p.text(" ").value(condition), op);
    p.text(" : i1").attr_dict(op, &["op_bundle_sizes", "op_bundle_tags"]);
}
