//! `toy`: fixed-point numbers, as an example of a dialect with a type, an attribute, an interface, passes and a pipeline.

pub mod budget;
pub mod cost;

use lamella::bytecode::{Direct, Unsigned};
use lamella::dialects::arith;
use lamella::join_tables;
use lamella::model::DialectModel;
use lamella::model::properties::I64Attr;
use lamella::passes::PassInfo;
use lamella::passes::manager::PipelineInfo;
use lamella::prelude::*;

use self::cost::{Cost, FixedCost};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("toy", "Fixed-point numbers.")
    .with_ops(&[OPS])
    .with_parametrics(join_tables![TYPES, ATTRIBUTES])
    .with_bytecode_version(&[1]);

define_type! {
    /// A number of 32 bits, with `bits` of them after the point: `!toy.fixed<8>`.
    FixedType = "toy.fixed" {
        parameters { bits: I64Attr }
        syntax { "`<` $bits `>`" }
        bytecode { 0 => bits: Unsigned }
        hooks { verify: verify_fixed }
    }
}

fn verify_fixed(_: &Context, FixedTypeParameters { bits }: FixedTypeParameters) -> Result<(), String> {
    if (0..32).contains(&bits) { Ok(()) } else { Err(format!("bits = {bits} is out of range: expected 0 to 31")) }
}

define_attribute! {
    /// The interval that a number lies in, which may lack an upper bound: `#toy.range<-1 to 1>`.
    RangeAttr = "toy.range" {
        parameters { lower: I64Attr, upper?: I64Attr }
        syntax { "`<` $lower (`to` $upper^)? `>`" }
        bytecode { 0 => lower: Direct, upper }
    }
}

define_ops! {
    /// The number that has these bits.
    WrapOp = "toy.wrap" {
        operands { bits: Type::I32 }
        properties { range?: RangeAttr }
        results { number: FixedType::ANY }
        traits { Pure }
        syntax { "$bits attr-dict `:` type($number)" }
        patterns { cancel_unwrap }
    }
    /// The bits of a number.
    UnwrapOp = "toy.unwrap" {
        operands { number: FixedType::ANY }
        results { bits: Type::I32 }
        traits { Pure }
        syntax { "$number attr-dict `:` type($number)" }
        hooks { fold: fold_unwrap }
    }
    /// The product of two numbers.
    MulOp = "toy.mul" {
        operands { lhs: T, rhs: T }
        results { product: T }
        where { T: FixedType::ANY }
        traits { Pure, Commutative }
        interfaces { Cost: FixedCost(4) }
        syntax { "$lhs `,` $rhs attr-dict `:` type($product)" }
    }
}

fn cancel_unwrap(builder: &mut Builder<'_>, op: WrapOp) -> Option<()> {
    let number = op.bits(builder).input_of::<UnwrapOp>(builder)?;
    builder.require(number.ty(builder) == op.number(builder).ty(builder), "the fraction bits differ")?;
    builder.replace_op(op, &[number]);
    Some(())
}

fn fold_unwrap(ir: &mut Ir, op: UnwrapOp, _: &[Option<Attribute>]) -> Option<Folded> {
    op.number(ir).input_of::<WrapOp>(ir).map(Folded::from)
}

/// The pass that multiplies bits in place of numbers. `canonicalize` then removes the wrapping.
pub const LOWER: PassInfo = PassInfo {
    name: "lower-toy",
    summary: "Multiply with arith",
    options: &[],
    create: |_| lamella::passes::transforms::infallible(lower),
};

/// The pipeline that leaves only `arith` ops, and checks the cost of each function.
pub const COMPILE: PipelineInfo = PipelineInfo {
    name: "compile-toy",
    summary: "Lower toy, simplify, and check the cost of each function",
    options: &[("max-cycles", "100", "The most cycles that a function may take")],
    build: |pipeline, options| {
        let max_cycles: u64 = options.get("max-cycles")?;
        let steps = format!("lower-toy,canonicalize,func.func(check-cost{{action=fail max-cycles={max_cycles}}})");
        Ok(pipeline.append(&steps, options.registry)?)
    },
};

fn lower(ir: &mut Ir, root: Op) {
    for op in root.post_order(ir) {
        let Some(mul) = op.cast::<MulOp>(ir) else { continue };
        let (ty, builder) = (mul.product(ir).ty(ir), &mut Builder::before(ir, op));
        let [lhs, rhs] =
            [mul.lhs(builder), mul.rhs(builder)].map(|number| UnwrapOp::create(builder, number).bits(builder));
        let product = arith::MulIOp::create(builder, lhs, rhs).result(builder);
        let fraction_bits = FixedType::cast(builder, ty).map_or(0, |fixed| fixed.bits(builder));
        let shift = arith::constant(builder, Attribute::int(builder, Type::I32, fraction_bits));
        let bits = arith::ShRSIOp::create(builder, product, shift).result(builder);
        builder.rewrite(op, |builder| WrapOp::create(builder, ty, bits));
    }
}
