//! Registering the dialects that IRDL describes.

use std::sync::{Arc, OnceLock};

use lamella_core::model::{
    Arity, Constraint, Field, OpDefinition, ParametricKind, ParametricModel, ParametricName, RegionGroup, Term,
};
use lamella_core::support::Shared;
use lamella_core::{Ir, Op, Result, SymbolTables, Trait, Value, bail, ensure};

use super::ops::{names, referenced, variadicities};
use super::*;

/// How many nodes and levels one constraint may have when what it shares is spelled out.
const MAX_SIZE: usize = 100_000;
const MAX_DEPTH: usize = 64;

/// Registers each `irdl.dialect` directly inside `module`, which must be valid. If one is wrong, none is registered.
pub fn load_dialects(ir: &Ir, module: Op) -> Result {
    let dialects: Vec<Op> =
        module.regions(ir).flat_map(|region| region.ops(ir)).filter(|op| op.is::<DialectOp>(ir)).collect();
    let members = || dialects.iter().flat_map(|dialect| dialect.region(ir, 0).ops(ir));
    let refuse = |op: Op, error: lamella_core::model::RegistrationError| {
        ir.op_error(op, format_args!("cannot be loaded: {error}"))
    };
    let mut reader = Reader { ir, tables: SymbolTables::new(), size: 0, is_trial: true };
    for &dialect in &dialects {
        ensure!(
            ir,
            dialect,
            ir.load_dialect(&symbol(ir, dialect)).is_none(),
            "cannot be loaded: a dialect with the same name already exists"
        );
    }
    for member in members() {
        for value in member.pre_order(ir).filter(|op| !op.is::<RegionOp>(ir)).flat_map(|op| op.results(ir)) {
            reader.constraint(value)?;
        }
    }
    reader.is_trial = false;
    for &dialect in &dialects {
        ir.register_dialect(Shared::new(extensible_dialect(symbol(ir, dialect))))
            .map_err(|error| refuse(dialect, error))?;
    }

    // Types may mention each other, so each is registered first and gets its constraints afterwards.
    let mut pending = Vec::new();
    for member in members().filter(|member| member.is::<TypeOp>(ir) || member.is::<AttributeOp>(ir)) {
        let unconstrained =
            list(ir, member, ParametersOp::MODEL).map(|(name, ..)| Field::new(name, Constraint::Any)).collect();
        let (mut model, complete) = (
            ParametricModel::with_fields(ir, kind(ir, member), full_name(ir, member), unconstrained),
            Arc::new(OnceLock::<ParametricModel>::new()),
        );
        pending.push((member, complete.clone()));
        model.verify = Some(Shared::Owned(Arc::new(move |cx: &_, values: &[_]| {
            complete.get().and_then(|model| model.verify.as_ref()).map_or(Ok(()), |verify| verify(cx, values))
        })));
        ir.register_parametric(Shared::new(model)).map_err(|error| refuse(member, error))?;
    }
    for (member, complete) in pending {
        _ = complete.set(ParametricModel::with_fields(
            ir,
            kind(ir, member),
            String::new(),
            reader.fields(member, ParametersOp::MODEL)?,
        ));
    }
    for member in members().filter(|member| member.is::<OperationOp>(ir)) {
        ir.register_op(reader.op(member)?.into_model(ir)).map_err(|error| refuse(member, error))?;
    }
    Ok(())
}

fn symbol(ir: &Ir, definition: Op) -> String {
    definition.symbol_name(ir).map(|name| name.text(ir).to_string()).unwrap_or_default()
}

fn full_name(ir: &Ir, member: Op) -> String {
    format!("{}.{}", member.parent(ir).map(|dialect| symbol(ir, dialect)).unwrap_or_default(), symbol(ir, member))
}

fn kind(ir: &Ir, member: Op) -> ParametricKind {
    if member.is::<TypeOp>(ir) { ParametricKind::Type } else { ParametricKind::Attribute }
}

/// The entries of the list of `member` that `model` defines.
fn list(
    ir: &Ir,
    member: Op,
    model: &'static lamella_core::model::OpModel,
) -> impl Iterator<Item = (String, Arity, Value)> {
    member.region(ir, 0).ops(ir).filter(move |op| std::ptr::eq(op.model(ir), model)).flat_map(move |op| {
        let arities = variadicities(ir, op)
            .into_iter()
            .flatten()
            .map(|size| [Arity::Single, Arity::Optional, Arity::Variadic][size.bits() as usize]);
        names(ir, op)
            .into_iter()
            .zip(arities.chain(std::iter::repeat(Arity::Single)))
            .zip(op.operands(ir))
            .map(move |((name, arity), value)| (name.text(ir).to_string(), arity, value))
    })
}

struct Reader<'a> {
    ir: &'a Ir,
    tables: SymbolTables,
    size: usize,
    /// Whether this only looks for mistakes, before anything is registered.
    is_trial: bool,
}

impl Reader<'_> {
    fn op(&mut self, member: Op) -> Result<OpDefinition> {
        let ir = self.ir;
        let mut definition = OpDefinition::new(full_name(ir, member)).traits(&[Trait::PropertiesAsAttributes]);
        for (name, arity, value) in list(ir, member, OperandsOp::MODEL) {
            definition = definition.operand(name, arity, self.group(arity, value)?);
        }
        for (name, arity, value) in list(ir, member, ResultsOp::MODEL) {
            definition = definition.result(name, arity, self.group(arity, value)?);
        }
        definition = self.fields(member, AttributesOp::MODEL)?.into_iter().fold(definition, OpDefinition::attribute);
        for (name, _, value) in list(ir, member, RegionsOp::MODEL) {
            let Some(region) = value.defined_by::<RegionOp>(ir) else {
                bail!(ir, member, "expects each operand of 'irdl.regions' to be defined by 'irdl.region'")
            };
            let block_count =
                region.number_of_blocks(ir).map_or(0..=usize::MAX, |count| count as usize..=count as usize);
            let arguments = region
                .constrained_arguments(ir)
                .then(|| region.operands(ir).map(|value| self.constraint(value)).collect())
                .transpose()?;
            definition =
                definition.region(RegionGroup { name: name.into(), is_variadic: false, block_count }, arguments);
        }
        Ok(definition)
    }

    /// All values of a group have one type, since its constraint is one value.
    fn group(&mut self, arity: Arity, value: Value) -> Result<Constraint> {
        let constraint = self.constraint(value)?;
        Ok(if arity == Arity::Variadic && !matches!(constraint, Constraint::Variable(..)) {
            constraint.variable(value.index())
        } else {
            constraint
        })
    }

    fn fields(&mut self, member: Op, model: &'static lamella_core::model::OpModel) -> Result<Vec<Field>> {
        list(self.ir, member, model).map(|(name, _, value)| Ok(Field::new(name, self.constraint(value)?))).collect()
    }

    fn constraint(&mut self, value: Value) -> Result<Constraint> {
        self.size = 0;
        self.tree(value, 0)
    }

    fn tree(&mut self, value: Value, depth: usize) -> Result<Constraint> {
        let (ir, Some(op)) = (self.ir, value.defining_op(self.ir)) else { return Ok(Constraint::Any) };
        self.size += 1;
        ensure!(
            ir,
            op,
            depth <= MAX_DEPTH && self.size <= MAX_SIZE,
            "is part of a constraint of over {MAX_DEPTH} levels or {MAX_SIZE} nodes"
        );
        let parts = op.operands(ir).map(|part| self.tree(part, depth + 1)).collect::<Result<Vec<_>>>()?;
        let constraint = match op.name(ir).text(ir) {
            "irdl.any" => Constraint::Any,
            "irdl.any_of" => Constraint::AnyOf(parts.into()),
            "irdl.all_of" => Constraint::AllOf(parts.into()),
            _ if let Some(is) = op.cast::<IsOp>(ir) => return Ok(Constraint::Is(Term::of(ir, is.expected(ir)))),
            _ if let Some(name) = op.cast::<BaseOp>(ir).and_then(|base| base.base_name(ir)) => {
                self.named(op, &name.text(ir).to_string())?
            }
            "irdl.base" | "irdl.parametric" => self.defined(op, op.is::<ParametricOp>(ir).then_some(parts))?,
            _ => bail!(ir, op, "is not a constraint that can be loaded"),
        };
        Ok(if value.has_one_use(ir) { constraint } else { constraint.variable(value.index()) })
    }

    fn defined(&mut self, op: Op, parameters: Option<Vec<Constraint>>) -> Result<Constraint> {
        let ir = self.ir;
        let Some(member) = referenced(ir, op, &mut self.tables) else {
            bail!(ir, op, "refers to no type or attribute definition")
        };
        let count = list(ir, member, ParametersOp::MODEL).count();
        ensure!(
            ir,
            op,
            parameters.as_ref().is_none_or(|given| given.len() == count),
            "expects a constraint for each of the {count} parameters"
        );
        match ParametricName::lookup(ir, kind(ir, member), &full_name(ir, member)) {
            Some(name) => Ok(Constraint::defined(ir, name, parameters)),
            None if self.is_trial => Ok(Constraint::Any),
            None => bail!(ir, op, "refers to a dialect that is not being loaded"),
        }
    }

    /// The constraint for a name such as `!builtin.integer`.
    fn named(&self, op: Op, text: &str) -> Result<Constraint> {
        let (ir, is_type, name) = (self.ir, text.starts_with('!'), text[1..].to_owned());
        if let Some(kind) = name.strip_prefix("builtin.").map(str::to_owned) {
            ensure!(ir, op, Term::is_builtin_kind(is_type, &kind), "refers to '{text}', which does not exist");
            let test = move |cx: &_, term: Term| {
                if kind == "type" {
                    matches!(term, Term::Type(_))
                } else {
                    matches!(term, Term::Type(_)) == is_type && term.builtin_kind(cx) == Some(&kind)
                }
            };
            return Ok(Constraint::test(format!("a '{name}'"), test));
        }
        let is_own = || {
            op.enclosing::<DialectOp>(ir).and_then(|dialect| dialect.parent(ir)).is_some_and(|module| {
                module.pre_order(ir).any(|member| {
                    (member.is::<TypeOp>(ir) || member.is::<AttributeOp>(ir)) && full_name(ir, member) == name
                })
            })
        };
        match ParametricName::lookup(ir, if is_type { ParametricKind::Type } else { ParametricKind::Attribute }, &name)
        {
            Some(name) => Ok(Constraint::defined(ir, name, None)),
            None if self.is_trial && is_own() => Ok(Constraint::Any),
            None => bail!(ir, op, "refers to '{text}', which does not exist"),
        }
    }
}
