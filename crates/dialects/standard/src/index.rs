//! The `index` dialect: arithmetic on `index` values, whose width depends on the target.
//!
//! A constant is folded only if targets of 32 and of 64 bits would agree on it.

use lamella_core::interfaces::{AlwaysInline, Cast, Inlining};
use lamella_core::model::DialectModel;
use lamella_core::model::properties::{BoolAttr, IndexAttr};
use lamella_core::numbers::ApInt;
use lamella_core::syntax::format::Directive;
use lamella_core::{
    Attribute, Builder, Folded, Ir, Op, Type, Value, define_enum, define_ops, implementations, type_constraints,
};

use crate::arith::CmpIPredicate;
use crate::common::constants::{Constants, Folder, sides};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("index", "Arithmetic on indices.")
    .with_ops(&[OPS])
    .with_enums(&[IndexCmpPredicate::MODEL])
    .with_constants(&materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

define_enum! {
    /// How two indices are compared. `s` is for signed and `u` for unsigned.
    enum IndexCmpPredicate = "IndexCmpPredicateAttr" in "index.cmp_predicate" "$value" {
        Eq = 0 "eq" as EQ, Ne = 1 "ne" as NE, Slt = 2 "slt" as SLT, Sle = 3 "sle" as SLE, Sgt = 4 "sgt" as SGT,
        Sge = 5 "sge" as SGE, Ult = 6 "ult" as ULT, Ule = 7 "ule" as ULE, Ugt = 8 "ugt" as UGT, Uge = 9 "uge" as UGE,
    }
}

type_constraints! {
    INTEGER_OR_INDEX = "an integer or index", |cx, ty| ty.is_integer_or_index(cx);
}

const PREDICATE: Directive = Directive {
    name: "Predicate",
    parse: |p, out| {
        let case = p
            .peek_keyword()
            .and_then(|keyword| IndexCmpPredicate::MODEL.case(keyword))
            .ok_or_else(|| p.expected("a predicate such as 'slt'"))?;
        out.set_attribute(0, IndexCmpPredicate::MODEL.attribute(p.context(), case.value));
        p.parse_keyword().map(drop)
    },
    print: |p, of| _ = p.text(&IndexCmpPredicate::MODEL.text(of.op.expect::<CmpOp>(p.ir()).pred(p.ir()).bits())),
};

define_ops! {
    family Partial {
        operands { lhs: Type::INDEX, rhs: Type::INDEX }
        results { result: Type::INDEX }
        traits { NoMemoryEffect }
        syntax { "$lhs `,` $rhs attr-dict" }
    }
    family Total: Partial { traits { Pure } }
    family Associative: Total { traits { Commutative } patterns { merge_constants } }

    /// The sum of two indices, which wraps.
    AddOp = "index.add": Associative { hooks { fold: with_identity(0, |a, b| Some(a.add(b))) } }
    /// The difference of two indices, which wraps.
    SubOp = "index.sub": Total { hooks { fold: with_identity(0, |a, b| Some(a.sub(b))) } }
    /// The product of two indices, which wraps.
    MulOp = "index.mul": Associative { hooks { fold: fold_product } }
    /// Signed division, toward zero.
    DivSOp = "index.divs": Partial { hooks { fold: portable(ApInt::sdiv) } }
    /// Unsigned division.
    DivUOp = "index.divu": Partial { hooks { fold: portable(ApInt::udiv) } }
    /// Signed division, rounded up.
    CeilDivSOp = "index.ceildivs": Partial { hooks { fold: portable(ApInt::ceil_sdiv) } }
    /// Unsigned division, rounded up.
    CeilDivUOp = "index.ceildivu": Partial { hooks { fold: portable(ApInt::ceil_udiv) } }
    /// Signed division, rounded down.
    FloorDivSOp = "index.floordivs": Partial { hooks { fold: portable(ApInt::floor_sdiv) } }
    /// The remainder of signed division.
    RemSOp = "index.rems": Partial { hooks { fold: portable(ApInt::srem) } }
    /// The remainder of unsigned division.
    RemUOp = "index.remu": Partial { hooks { fold: portable(ApInt::urem) } }
    /// The signed maximum.
    MaxSOp = "index.maxs": Associative { hooks { fold: portable(|a, b| Some(a.smax(b))) } }
    /// The unsigned maximum.
    MaxUOp = "index.maxu": Associative { hooks { fold: portable(|a, b| Some(a.umax(b))) } }
    /// The signed minimum.
    MinSOp = "index.mins": Associative { hooks { fold: portable(|a, b| Some(a.smin(b))) } }
    /// The unsigned minimum.
    MinUOp = "index.minu": Associative { hooks { fold: portable(|a, b| Some(a.umin(b))) } }
    /// Shifts left.
    ShlOp = "index.shl": Partial { hooks { fold: portable(|a, b| Some(a.shl(b.to_shift_amount()?))) } }
    /// Arithmetic right shift.
    ShrSOp = "index.shrs": Partial { hooks { fold: portable(|a, b| Some(a.ashr(b.to_shift_amount()?))) } }
    /// Logical right shift.
    ShrUOp = "index.shru": Partial { hooks { fold: portable(|a, b| Some(a.lshr(b.to_shift_amount()?))) } }
    /// Bitwise and.
    AndOp = "index.and": Associative { hooks { fold: portable(|a, b| Some(a.and(b))) } }
    /// Bitwise or.
    OrOp = "index.or": Associative { hooks { fold: portable(|a, b| Some(a.or(b))) } }
    /// Bitwise exclusive or.
    XOrOp = "index.xor": Associative { hooks { fold: portable(|a, b| Some(a.xor(b))) } }

    family Conversion {
        operands { input: INTEGER_OR_INDEX }
        results { output: INTEGER_OR_INDEX }
        traits { Pure }
        interfaces { Cast: has_index_on_one_side }
        syntax { "$input attr-dict `:` type($input) `to` type($output)" }
    }
    /// Converts a signed integer to or from `index`.
    CastSOp = "index.casts": Conversion { hooks { fold: resize(ApInt::sext_or_trunc) } }
    /// Converts an unsigned integer to or from `index`.
    CastUOp = "index.castu": Conversion { hooks { fold: resize(ApInt::zext_or_trunc) } }

    /// Compares indices: `%less = index.cmp slt(%a, %b)`.
    CmpOp = "index.cmp" {
        properties { pred: IndexCmpPredicate }
        operands { lhs: Type::INDEX, rhs: Type::INDEX }
        results { result: Type::I1 }
        traits { Pure }
        syntax { "custom<Predicate>($pred) `(` $lhs `,` $rhs `)` attr-dict" }
        directives { PREDICATE }
        patterns { simplify_difference_comparison }
        hooks { fold: fold_comparison }
    }
    /// The width of `index` on the target, in bits.
    SizeOfOp = "index.sizeof" { results { result: Type::INDEX } traits { Pure } syntax { "attr-dict" } }

    family Constant { traits { Pure, ConstantLike } syntax { "attr-dict $value" } hooks { name_values: name_constant } }
    /// An `index` constant: `%idx4 = index.constant 4`.
    ConstantOp = "index.constant": Constant { properties { value: IndexAttr } results { result: Type::INDEX } }
    /// An `i1` constant: `true` or `false`.
    BoolConstantOp = "index.bool.constant": Constant { properties { value: BoolAttr } results { result: Type::I1 } }
}

fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    match ty {
        Type::I1 => Some(BoolConstantOp::create(builder, value.as_bool()?).result(builder)),
        Type::INDEX => Some(ConstantOp::create(builder, value.as_i64(builder)?).result(builder)),
        _ => None,
    }
}

fn name_constant(ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)) {
    let value = op.property(ir, 0).unwrap_or(Attribute::UNIT);
    let name =
        value.as_bool().map_or_else(|| format!("idx{}", value.as_i64(ir).unwrap_or(0)), |holds| holds.to_string());
    suggest(op.result(ir, 0), &name);
}

type Compute = fn(&ApInt, &ApInt) -> Option<ApInt>;

fn portable(compute: Compute) -> impl Folder {
    move |ir: &mut Ir, _: Op, constants: Constants<'_>| {
        let (a, b) = (constants[0]?.as_integer(ir)?, constants[1]?.as_integer(ir)?);
        let wide = compute(a, b)?;
        let [narrow_lhs, narrow_rhs] = [a, b].map(|operand| operand.trunc(32));
        // A signed division that overflows in 32 bits is undefined behaviour there, so it agrees with any result.
        let may_overflow = narrow_lhs.is_signed_min() && narrow_rhs.is_all_ones();
        compute(&narrow_lhs, &narrow_rhs)
            .map_or(may_overflow, |narrow| narrow == wide.trunc(32))
            .then(|| Attribute::integer(ir, Type::INDEX, wide).into())
    }
}

fn with_identity(identity: i64, compute: Compute) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        portable(compute)(ir, op, constants)
            .or_else(|| (constants[1]?.as_i64(ir)? == identity).then(|| op.operand(ir, 0).into()))
    }
}

fn fold_product(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    with_identity(1, |a, b| Some(a.mul(b)))(ir, op, constants)
        .or_else(|| (constants[1]?.as_i64(ir)? == 0).then(|| op.operand(ir, 1).into()))
}

fn resize(resize: fn(&ApInt, u32) -> ApInt) -> impl Folder {
    move |ir: &mut Ir, op: Op, constants: Constants<'_>| {
        let (value, ty) = (constants[0]?.as_integer(ir)?, op.result(ir, 0).ty(ir));
        let width = ty.bit_width(ir)?;
        let wide = resize(value, width);
        (ty == Type::INDEX || resize(&value.trunc(32), width) == wide).then(|| Attribute::integer(ir, ty, wide).into())
    }
}

/// The least and greatest that `value` can be when cut to `width` bits, in the order that `predicate` uses.
fn range(ir: &Ir, value: Value, width: u32, predicate: CmpIPredicate) -> Option<[ApInt; 2]> {
    if let Some(constant) = value.constant_integer(ir) {
        return Some([constant.zext_or_trunc(width), constant.zext_or_trunc(width)]);
    }
    let op = value.defining_op(ir)?;
    let bound = op.operands(ir).get(1)?.constant_integer(ir)?.zext_or_trunc(width);
    let is_ordered = |is_signed| predicate.is_equality() || predicate.is_signed() == is_signed;
    match () {
        () if op.is::<MinSOp>(ir) && is_ordered(true) => Some([ApInt::signed_min(width), bound]),
        () if op.is::<MaxSOp>(ir) && is_ordered(true) => Some([bound, ApInt::signed_max(width)]),
        () if op.is::<MinUOp>(ir) && is_ordered(false) => Some([ApInt::zero(width), bound]),
        () if op.is::<MaxUOp>(ir) && is_ordered(false) => Some([bound, ApInt::all_ones(width)]),
        () => None,
    }
}

fn fold_comparison(ir: &mut Ir, op: CmpOp, constants: Constants<'_>) -> Option<Folded> {
    let predicate = CmpIPredicate::from_bits(op.pred(ir).bits())?;
    if op.lhs(ir) == op.rhs(ir) {
        return Some(Attribute::bool(predicate.holds_for(std::cmp::Ordering::Equal)).into());
    }
    let outcome = |width| {
        let bound = constants[1]?.as_integer(ir)?.zext_or_trunc(width);
        let known = constants[0]
            .and_then(|lhs| lhs.as_integer(ir))
            .map(|lhs| [lhs.zext_or_trunc(width), lhs.zext_or_trunc(width)]);
        let [low, high] = known.or_else(|| range(ir, op.lhs(ir), width, predicate))?;
        // A range wraps around, so it holds the bound if that is no further from its start than its end is.
        let is_open = predicate.is_equality() && low != high && bound.sub(&low).cmp_unsigned(&high.sub(&low)).is_le();
        let holds = predicate.holds(&low, &bound);
        (!is_open && holds == predicate.holds(&high, &bound)).then_some(holds)
    };
    let holds = outcome(64)?;
    (outcome(32)? == holds).then(|| Attribute::bool(holds).into())
}

/// `op(op(x, a), b)` is `op(x, op(a, b))` for constants `a` and `b`.
fn merge_constants(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    let (lhs, b) = sides(builder, op);
    let (x, a) = sides(builder, lhs.defining_op(builder).filter(|inner| inner.name(builder) == op.name(builder))?);
    a.constant(builder).and(b.constant(builder))?;
    let merged = builder.create_like(op, &[b, a], &[Type::INDEX]);
    let Some(Folded::Results(folded)) = builder.fold(merged) else {
        builder.erase(merged);
        return None;
    };
    let constant = builder.materialize_folded(merged, &folded)?[0];
    builder.erase(merged);
    builder.rewrite(op, |builder| builder.create_like(op, &[x, constant], &[Type::INDEX]))
}

/// A difference is zero if its operands are equal. It may wrap, so it says nothing about their order.
fn simplify_difference_comparison(builder: &mut Builder<'_>, op: CmpOp) -> Option<()> {
    let ((lhs, rhs), predicate) = (sides(builder, op), op.pred(builder));
    builder
        .require(matches!(predicate, IndexCmpPredicate::Eq | IndexCmpPredicate::Ne), "the predicate is not eq or ne")?;
    let (a, b) = match rhs.is_zero(builder) {
        true => lhs.inputs_of::<SubOp>(builder)?,
        false => rhs.inputs_of::<SubOp>(builder).filter(|_| lhs.is_zero(builder)).map(|(a, b)| (b, a))?,
    };
    builder.rewrite(op, |builder| CmpOp::create(builder, predicate, a, b))
}

fn has_index_on_one_side(_: &lamella_core::Context, source: Type, target: Type) -> bool {
    (source == Type::INDEX) != (target == Type::INDEX)
}
