//! The scalar bodies of the named ops.

use lamella_core::model::{OpModel, PropertyKind};
use lamella_core::numbers::ApFloat;
use lamella_core::support::counted;
use lamella_core::{Attribute, Builder, Ir, Location, Op, Region, Type, TypeList, Value};

use super::{ElementwiseKind as Kind, GenericOp, IndexOp, Structured, TypeFn, YieldOp};
use crate::{arith, complex, math};

/// What a structured op computes from an element of each operand.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Body {
    /// Whatever its region says.
    Written,
    /// Its input, converted to the type of its output.
    Copy,
    /// A function of its inputs.
    Apply(Kind),
    /// The function that its `kind` names.
    ApplyKind,
    /// The output plus the product of two inputs.
    MultiplyAdd,
    /// [`Body::MultiplyAdd`], after two further inputs are subtracted from the first two.
    Quantized,
    /// A function of the output and the first input. The second only gives the size of the window.
    Pool(Kind),
    /// A pseudo-random number between the first two inputs, from the third and the indices.
    Random,
}

impl Body {
    /// How many inputs it takes, if that is fixed.
    pub fn input_count(self, kind: Option<Kind>) -> Option<usize> {
        match self {
            Self::Written => None,
            Self::Copy => Some(1),
            Self::Apply(kind) => Some(kind.arity()),
            Self::ApplyKind => kind.map(Kind::arity),
            Self::MultiplyAdd | Self::Pool(_) => Some(2),
            Self::Random => Some(3),
            Self::Quantized => Some(4),
        }
    }
}

lamella_core::define_error! {
    /// Why a named op cannot be given its body.
    pub enum BodyError {
        /// The op is not a named structured op, or already has a body.
        NotFillable => "expected a named structured op with an empty region",
        /// The op lacks the attribute that selects its function.
        MissingKind => "expected the attribute 'kind'",
        /// The op has the wrong number of operands. Each field is a count with its noun.
        OperandCount { inputs: String, operands: String } => "expected {inputs} and 1 output, but got {operands}",
        /// No scalar op computes `function` on the element types, which `types` lists.
        UnsupportedElements { function: String, types: String } =>
            "the function '{function}' does not support elements of type ({types})",
    }
}

/// Builds scalar ops, and gives up with the reason if the types do not allow one.
struct Scalars<'b, 'a> {
    builder: &'b mut Builder<'a>,
    is_unsigned: bool,
}

type Built = Result<Value, BodyError>;

impl Scalars<'_, '_> {
    fn make(&mut self, model: &'static OpModel, operands: &[Value], ty: Type) -> Value {
        let mut state = self.builder.state(model);
        (state.operands, state.result_types) = (operands.into(), [ty].into());
        self.builder.create(&mut state).result(self.builder, 0)
    }

    /// `value` as `to`. One that cannot be converted is left for the verifier.
    fn cast(&mut self, value: Value, to: Type) -> Value {
        let (ir, from): (&Ir, _) = (self.builder, value.ty(self.builder));
        let by_sign = |signed, unsigned| if self.is_unsigned { unsigned } else { signed };
        let model = match (from.is_float(), to.is_float(), from.bit_width(ir).zip(to.bit_width(ir))) {
            _ if from == to => return value,
            (.., None) => return self.cast_to_complex(value, to),
            (true, true, Some((a, b))) if a != b => {
                if a < b {
                    arith::ExtFOp::MODEL
                } else {
                    arith::TruncFOp::MODEL
                }
            }
            (true, false, _) => by_sign(arith::FPToSIOp::MODEL, arith::FPToUIOp::MODEL),
            (false, true, _) => by_sign(arith::SIToFPOp::MODEL, arith::UIToFPOp::MODEL),
            _ if from == Type::INDEX => arith::IndexCastOp::MODEL,
            (false, false, Some((a, b))) if a != b => {
                if a < b {
                    by_sign(arith::ExtSIOp::MODEL, arith::ExtUIOp::MODEL)
                } else {
                    arith::TruncIOp::MODEL
                }
            }
            _ => return value,
        };
        self.make(model, &[value], to)
    }

    fn cast_to_complex(&mut self, value: Value, to: Type) -> Value {
        let Some(part) = to.complex_element(self.builder).filter(|part| part.is_float()) else { return value };
        let parts = match value.ty(self.builder).complex_element(self.builder) {
            Some(from) => [complex::ReOp::MODEL, complex::ImOp::MODEL]
                .map(|model| self.make(model, &[value], from))
                .map(|value| self.cast(value, part)),
            None => [self.cast(value, part), self.float(part, 0.0)],
        };
        self.make(complex::CreateOp::MODEL, &parts, to)
    }

    fn float(&mut self, ty: Type, value: f64) -> Value {
        let value = ApFloat::from_f64(ty.float_format().unwrap_or(lamella_core::numbers::FloatFormat::F64), value);
        arith::constant(self.builder, Attribute::float(self.builder, value))
    }

    fn integer(&mut self, value: i64, to: Type) -> Value {
        let constant = arith::constant(self.builder, Attribute::int(self.builder, Type::I64, value));
        self.cast(constant, to)
    }

    fn apply(&mut self, kind: Kind, inputs: &[Value]) -> Built {
        let (x, ty) = (inputs[0], inputs[inputs.len() - 1].ty(self.builder));
        let (model, operands) = match kind {
            Kind::Reciprocal if ty.is_float() => (Some(arith::DivFOp::MODEL), vec![self.float(ty, 1.0), x]),
            Kind::Square if ty.is_float() => (Some(arith::MulFOp::MODEL), vec![x, x]),
            _ => (
                scalar_op(self.builder, kind, ty).filter(|_| kind == Kind::Select || x.ty(self.builder) == ty),
                inputs.to_vec(),
            ),
        };
        let unsupported = || BodyError::UnsupportedElements {
            function: Kind::MODEL.text(kind.bits()),
            types: inputs
                .iter()
                .map(|input| input.ty(self.builder).to_text(self.builder))
                .collect::<Vec<_>>()
                .join(", "),
        };
        let model = model.ok_or_else(unsupported)?;
        Ok(self.make(model, &operands, ty))
    }

    fn multiply_add(&mut self, total: Value, a: Value, b: Value) -> Built {
        let product = self.apply(Kind::Mul, &[a, b])?;
        self.apply(Kind::Add, &[total, product])
    }

    /// A linear congruential generator, stepped once for each index.
    fn random(&mut self, [min, max, seed]: [Value; 3]) -> Built {
        let half_range = self.integer(i32::MAX.into(), Type::F64);
        let indices = [1, 0].map(|dim| {
            let index = IndexOp::create(self.builder, dim).result(self.builder);
            self.cast(index, Type::I32)
        });
        let mut state = seed;
        for index in indices.into_iter().rev() {
            state = self.apply(Kind::Add, &[index, state])?;
            for (kind, constant) in [(Kind::Mul, 1_103_515_245), (Kind::Add, 12345)] {
                let constant = self.integer(constant, Type::I32);
                state = self.apply(kind, &[state, constant])?;
            }
        }
        let state = self.cast(state, Type::F64);
        let (offset, range, unit) = (
            self.apply(Kind::Add, &[half_range, state])?,
            self.apply(Kind::Sub, &[max, min])?,
            self.float(Type::F64, 2.328_306_4e-10),
        );
        let scale = self.apply(Kind::Mul, &[range, unit])?;
        let scaled = self.apply(Kind::Mul, &[offset, scale])?;
        self.apply(Kind::Add, &[scaled, min])
    }

    fn compute(&mut self, body: Body, inputs: &[Value], output: Value) -> Built {
        let ty = output.ty(self.builder);
        match body {
            Body::Apply(kind) => self.apply(kind, inputs),
            Body::MultiplyAdd => {
                let (a, b) = (self.cast(inputs[0], ty), self.cast(inputs[1], ty));
                self.multiply_add(output, a, b)
            }
            Body::Quantized => {
                let mut centred = |side: usize| {
                    let pair = [self.cast(inputs[side], ty), self.cast(inputs[side + 2], ty)];
                    self.apply(Kind::Sub, &pair)
                };
                let (a, b) = (centred(0)?, centred(1)?);
                self.multiply_add(output, a, b)
            }
            Body::Pool(kind) => {
                self.is_unsigned = matches!(kind, Kind::MaxUnsigned | Kind::MinUnsigned);
                let input = self.cast(inputs[0], ty);
                self.apply(kind, &[output, input])
            }
            Body::Random => self.random([inputs[0], inputs[1], inputs[2]]).map(|number| self.cast(number, ty)),
            _ => Ok(self.cast(inputs[0], ty)),
        }
    }
}

/// The op that computes `kind` on scalars of type `ty`.
fn scalar_op(ir: &Ir, kind: Kind, ty: Type) -> Option<&'static OpModel> {
    use arith::*;
    let (float, integer, bit, complex) = match kind {
        Kind::Add => (Some(AddFOp::MODEL), Some(AddIOp::MODEL), Some(OrIOp::MODEL), Some(complex::AddOp::MODEL)),
        Kind::Sub => (Some(SubFOp::MODEL), Some(SubIOp::MODEL), None, Some(complex::SubOp::MODEL)),
        Kind::Mul => (Some(MulFOp::MODEL), Some(MulIOp::MODEL), Some(AndIOp::MODEL), Some(complex::MulOp::MODEL)),
        Kind::Div => (Some(DivFOp::MODEL), Some(DivSIOp::MODEL), None, Some(complex::DivOp::MODEL)),
        Kind::DivUnsigned => (None, Some(DivUIOp::MODEL), None, None),
        Kind::MaxSigned => (Some(MaximumFOp::MODEL), Some(MaxSIOp::MODEL), Some(MaxSIOp::MODEL), None),
        Kind::MinSigned => (Some(MinimumFOp::MODEL), Some(MinSIOp::MODEL), Some(MinSIOp::MODEL), None),
        Kind::MaxUnsigned => (None, Some(MaxUIOp::MODEL), None, None),
        Kind::MinUnsigned => (None, Some(MinUIOp::MODEL), None, None),
        Kind::Select => return Some(SelectOp::MODEL),
        Kind::NegF => (Some(NegFOp::MODEL), None, None, None),
        Kind::Abs => (Some(math::AbsFOp::MODEL), None, None, None),
        // The other functions of floats are in `math` under their own names.
        _ => (
            math::DIALECT.ops().find(|model| model.name.strip_prefix("math.") == Some(&Kind::MODEL.text(kind.bits()))),
            None,
            None,
            None,
        ),
    };
    match ty {
        Type::I1 => bit,
        _ if ty.is_float() => float,
        _ if ty.is_integer(ir) => integer,
        _ => complex.filter(|_| ty.complex_element(ir).is_some()),
    }
}

/// The type of the scalar that the body gets for an operand of type `ty`.
pub(super) fn scalar_type(ir: &Ir, ty: Type) -> Type {
    if ty.is_vector(ir) { ty } else { ty.element_or_self(ir) }
}

/// Gives the empty `region` the block that `body` describes, for an op with these operands and attributes.
pub(super) fn build(
    ir: &mut Ir,
    region: Region,
    body: Body,
    operands: &[Value],
    [kind, cast]: [Option<Attribute>; 2],
) -> Result<(), BodyError> {
    let kind = kind.and_then(|kind| Kind::read(ir, kind));
    let count = body.input_count(kind).ok_or(BodyError::MissingKind)?;
    if operands.len() != count + 1 {
        return Err(BodyError::OperandCount {
            inputs: counted(count, "input"),
            operands: counted(operands.len(), "operand"),
        });
    }
    let (types, is_unsigned): (TypeList, _) = (
        operands.iter().map(|operand| scalar_type(ir, operand.ty(ir))).collect(),
        cast.and_then(|cast| TypeFn::read(ir, cast)) == Some(TypeFn::Unsigned),
    );
    let block = ir.append_block(region, &types, Location::UNKNOWN);
    let (arguments, builder) =
        (block.arguments(ir).to_list(), &mut Builder::at(ir, lamella_core::InsertPoint::End(block), Location::UNKNOWN));
    let body = kind.filter(|_| body == Body::ApplyKind).map_or(body, Body::Apply);
    let value = Scalars { builder, is_unsigned }
        .compute(body, &arguments[..count], arguments[count])
        .inspect_err(|_| builder.erase_block(block))?;
    YieldOp::create(builder, &[value]);
    Ok(())
}

/// Replaces a valid structured op with the `linalg.generic` that means the same.
pub fn generalize(builder: &mut Builder<'_>, op: Op) -> Option<GenericOp> {
    let structured = op.interface::<Structured>(builder).filter(|_| !op.is::<GenericOp>(builder))?;
    let (operands, first_output) = (op.operands(builder).to_list(), super::structured::output_range(builder, op).start);
    let (types, maps, iterators) =
        (op.results(builder).type_list(), structured.maps(builder, op), structured.iterators(builder, op));
    let generic =
        GenericOp::create(builder, &types, &operands[..first_output], &operands[first_output..], maps, iterators);
    let (from, to) = (op.region(builder, 0), generic.region(builder));
    builder.move_blocks(from, to, None);
    builder.replace_with_op(op, generic);
    Some(generic)
}

/// Gives a named op whose region is empty its body, or says why its operands allow none.
pub fn fill_body(ir: &mut Ir, op: Op) -> Result<(), BodyError> {
    let region = op.regions(ir).next().filter(|region| region.is_empty(ir));
    let (structured, region) = op.interface::<Structured>(ir).zip(region).ok_or(BodyError::NotFillable)?;
    let (operands, attributes) = (op.operands(ir).to_list(), ["kind", "cast"].map(|name| op.attribute(ir, name)));
    build(ir, region, structured.body, &operands, attributes)
}
