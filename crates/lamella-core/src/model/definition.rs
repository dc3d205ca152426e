//! Defining ops, types and attributes at run time. Rust closures, Python classes and IRDL all come through here.

use std::sync::Arc;

use super::properties::DenseI32ArrayAttr;
use super::*;
use crate::support::Shared;
use crate::syntax::format::{DirectiveModel, Parsed, Printed};
use crate::syntax::{OpParser, OpPrinter};
use crate::{Attribute, Context, Ir, Op, OpState, Result, SymbolTables, TypeList, Value, bail, ensure};

/// An attribute of an op, or a parameter of a type or attribute.
#[derive(Clone)]
pub struct Field {
    /// Its name.
    pub name: String,
    /// What it may hold.
    pub constraint: Constraint,
    /// How it is written, and what Python makes one from, if it is of a known kind. That is checked too.
    pub kind: Option<AttributeConstraint>,
    /// Whether it must be given.
    pub presence: Presence,
    /// Its default, as the text of an attribute.
    pub default: Option<String>,
}

impl Field {
    /// A field that must be given, and is written in full.
    pub fn new(name: impl Into<String>, constraint: Constraint) -> Self {
        Self { name: name.into(), constraint, kind: None, presence: Presence::Required, default: None }
    }

    /// A field of the kind `K` that must be given.
    pub fn of_kind<K: PropertyKind>(name: impl Into<String>) -> Self {
        Self { kind: Some(K::CONSTRAINT), ..Self::new(name, Constraint::Any) }
    }

    fn attribute_constraint(&self, cx: &Context) -> AttributeConstraint {
        let members = self.constraint.clone();
        let summary = members.describe(cx, &Bindings::new());
        match self.kind.clone() {
            None => AttributeConstraint::from_members(summary, members),
            Some(kind) if matches!(members, Constraint::Any) => kind,
            Some(kind) => AttributeConstraint {
                summary: format!("{} that is {summary}", kind.summary).into(),
                members: Constraint::AllOf(vec![kind.members, members].into()),
                ..kind
            },
        }
    }
}

impl ParametricModel {
    /// A type or attribute for an extensible dialect. Such a type may be the element type of any shaped type.
    pub fn with_fields(cx: &Context, kind: ParametricKind, name: String, fields: Vec<Field>) -> Self {
        let parameter = |field: &Field| Parameter {
            name: field.name.clone().into(),
            constraint: field.attribute_constraint(cx),
            presence: field.presence,
            default: field.default.clone().map(Into::into),
        };
        let model = Self {
            parameters: fields.iter().map(parameter).collect::<Vec<_>>().into(),
            ..Self::new(kind, name.into(), "").with_vector_element().with_memref_element()
        };
        let pass_count = count_passes(fields.iter().map(|field| &field.constraint));
        let verify = move |cx: &Context, values: &[Attribute]| {
            let mut bindings = Bindings::new();
            for _ in 0..pass_count {
                for (field, &value) in fields.iter().zip(values) {
                    if field.presence == Presence::Required || value != Attribute::UNIT {
                        check(cx, &field.name, &field.constraint, Term::of(cx, value), &mut bindings)?;
                    }
                }
            }
            Ok(())
        };
        Self { verify: Some(Shared::Owned(Arc::new(verify))), ..model }
    }
}

/// How often to check `constraints`: a derived type may come before its variable, and is then checked in a second pass.
fn count_passes<'a>(mut constraints: impl Iterator<Item = &'a Constraint>) -> usize {
    1 + usize::from(constraints.any(Constraint::has_derivation))
}

fn check(cx: &Context, name: &str, constraint: &Constraint, term: Term, bindings: &mut Bindings) -> Result<(), String> {
    if constraint.admits_term(cx, term, Some(bindings)) {
        return Ok(());
    }
    Err(format!("expects '{name}' to be {}, but got '{}'", constraint.describe(cx, bindings), term.text(cx)))
}

/// A named part of the operands or results.
type Group = (String, Arity, Constraint);

#[derive(Clone, Default)]
struct Signature {
    operands: Vec<Group>,
    results: Vec<Group>,
    attributes: Vec<Field>,
    /// For some regions, a constraint on each argument.
    arguments: Vec<(usize, Vec<Constraint>)>,
}

/// An op in the making, for [`Context::register_op`].
///
/// ```
/// # use lamella_core::model::{Arity, DialectModel, OpDefinition, RegistrationError, types::FLOAT};
/// # use lamella_core::{Context, Trait, support::Shared};
/// let cx = Context::new();
/// cx.register_dialect(Shared::new(DialectModel::extensible("toy".into())))?;
/// let float = FLOAT.variable(0);
/// let negate = OpDefinition::new("toy.negate")
///     .operand("input", Arity::Single, float.clone())
///     .result("output", Arity::Single, float)
///     .traits(&[Trait::Pure, Trait::Involution])
///     .syntax("$input attr-dict `:` type($output)");
/// cx.register_op(negate.into_model(&cx))?;
/// # Ok::<(), RegistrationError>(())
/// ```
pub struct OpDefinition {
    /// What has no method of its own here can be set in this. The signature is filled in at the end.
    pub model: OpModel,
    signature: Signature,
}

fn pushed<T: Clone>(list: &Shared<[T]>, item: T) -> Shared<[T]> {
    list.iter().cloned().chain([item]).collect::<Vec<_>>().into()
}

macro_rules! hook_setters {
    ($($name:ident: ($($parameter:ty),*) $(-> $result:ty)?;)*) => {$(
        #[doc = concat!("Sets [`OpHooks::", stringify!($name), "`].")]
        pub fn $name(mut self, hook: impl Fn($($parameter),*) $(-> $result)? + Send + Sync + 'static) -> Self {
            self.model.hooks.$name = Some(Shared::Owned(Arc::new(hook)));
            self
        }
    )*};
}

impl OpDefinition {
    /// An op with nothing in it. `name` has its dialect's prefix.
    pub fn new(name: impl Into<String>) -> Self {
        Self { model: OpModel::named(name.into().into()), signature: Signature::default() }
    }

    /// Adds operands. If several groups vary in size, the op gets [`OPERAND_SEGMENT_SIZES`].
    pub fn operand(mut self, name: impl Into<String>, arity: Arity, constraint: Constraint) -> Self {
        self.signature.operands.push((name.into(), arity, constraint));
        self
    }

    /// Adds results. If several groups vary in size, the op gets [`RESULT_SEGMENT_SIZES`].
    pub fn result(mut self, name: impl Into<String>, arity: Arity, constraint: Constraint) -> Self {
        self.signature.results.push((name.into(), arity, constraint));
        self
    }

    /// Adds a property.
    pub fn attribute(mut self, field: Field) -> Self {
        self.signature.attributes.push(field);
        self
    }

    /// Adds a region, or with `is_variadic` any number of them. `arguments` constrains those of its first block.
    pub fn region(mut self, group: RegionGroup, arguments: Option<Vec<Constraint>>) -> Self {
        self.signature.arguments.extend(arguments.map(|constraints| (self.model.regions.len(), constraints)));
        self.model.regions = pushed(&self.model.regions, group);
        self
    }

    /// Adds a successor, or with `is_variadic` any number of them.
    pub fn successor(mut self, name: impl Into<String>, is_variadic: bool) -> Self {
        self.model.successors =
            pushed(&self.model.successors, SuccessorGroup { name: name.into().into(), is_variadic });
        self
    }

    /// Adds traits.
    pub fn traits(mut self, traits: &[Trait]) -> Self {
        self.model.traits = self.model.traits.union(Traits::of(traits));
        self
    }

    /// Adds an effect on memory.
    pub fn effect(mut self, effect: DeclaredEffect) -> Self {
        self.model.effects = pushed(&self.model.effects, effect);
        self
    }

    /// Adds a canonicalization pattern.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.model.patterns = pushed(&self.model.patterns, pattern);
        self
    }

    /// Sets the declarative assembly format.
    pub fn syntax(mut self, syntax: impl Into<String>) -> Self {
        self.model.syntax = Some(syntax.into().into());
        self
    }

    /// Adds what `custom<name>(...)` stands for in the syntax. See [`Directive`](crate::syntax::format::Directive).
    pub fn directive(
        mut self,
        name: impl Into<String>,
        parse: impl Fn(&mut OpParser<'_>, &mut Parsed<'_>) -> Result + Send + Sync + 'static,
        print: impl Fn(&mut OpPrinter<'_>, Printed<'_>) + Send + Sync + 'static,
    ) -> Self {
        let directive = DirectiveModel {
            name: name.into().into(),
            parse: Shared::Owned(Arc::new(parse)),
            print: Shared::Owned(Arc::new(print)),
        };
        self.model.directives = pushed(&self.model.directives, directive);
        self
    }

    hook_setters! {
        parse: (&mut OpParser<'_>, &mut OpState) -> Result;
        print: (&mut OpPrinter<'_>, Op);
        verify: (&Ir, Op) -> Result;
        verify_regions: (&Ir, Op) -> Result;
        verify_symbol_uses: (&Ir, Op, &mut SymbolTables) -> Result;
        name_values: (&Ir, Op, &mut dyn FnMut(Value, &str));
        fold: (&mut Ir, Op, &[Option<Attribute>]) -> Option<Folded>;
        infer: (&Ir, &OpState) -> Result<TypeList, String>;
        defaults: (&Ir, &mut OpState);
    }

    /// The model. Constraints become the rules that built-in ops have, and a hook only where those cannot say it all.
    pub fn into_model(self, cx: &Context) -> OpModel {
        let Self { mut model, signature } = self;
        let variables = signature.collect_variables(cx);
        let lower = |groups: &[Group]| {
            groups
                .iter()
                .map(|(name, arity, constraint)| ValueGroup {
                    name: name.clone().into(),
                    arity: *arity,
                    rule: signature.lower_constraint(cx, constraint, &variables),
                })
                .collect::<Vec<_>>()
        };
        (model.operands, model.results) = (lower(&signature.operands).into(), lower(&signature.results).into());
        model.variables = variables.into_iter().map(|(_, variable)| variable).collect::<Vec<_>>().into();

        let property = |field: &Field| Property {
            name: field.name.clone().into(),
            constraint: field.attribute_constraint(cx),
            presence: field.presence,
            default: field.default.clone().map(Into::into),
            variable: None,
            position: signature.operands.len(),
        };
        let mut properties: Vec<_> = signature.attributes.iter().map(property).collect();
        let mut segments = |groups: &[Group], name| {
            (groups.iter().filter(|group| group.1 != Arity::Single).count() > 1).then(|| {
                properties.push(property(&Field::of_kind::<DenseI32ArrayAttr>(name)));
                properties.len() - 1
            })
        };
        model.segments = SegmentSlots {
            operands: segments(&signature.operands, OPERAND_SEGMENT_SIZES),
            results: segments(&signature.results, RESULT_SEGMENT_SIZES),
        };
        model.properties = properties.into();
        if signature.needs_hooks() {
            signature.add_hooks(cx, &mut model);
        }
        model
    }
}

/// `constraint`, or the one type that it admits.
fn simplify(cx: &Context, constraint: &Constraint) -> Constraint {
    match constraint.only_member(cx, &Bindings::new()) {
        Some(Term::Type(ty)) => Constraint::of_type(ty),
        _ => constraint.clone(),
    }
}

impl Signature {
    /// The constraints on operands and results.
    fn group_constraints(&self) -> impl Iterator<Item = &Constraint> {
        self.operands.iter().chain(&self.results).map(|(.., constraint)| constraint)
    }

    /// The constraints on operands, results, attributes and block arguments.
    fn constraints(&self) -> impl Iterator<Item = &Constraint> {
        let of_attributes = self.attributes.iter().map(|field| &field.constraint);
        self.group_constraints().chain(of_attributes).chain(self.arguments.iter().flat_map(|(_, list)| list))
    }

    /// The variables that are the whole type of a group, with their numbers.
    fn collect_variables(&self, cx: &Context) -> Vec<(usize, TypeVariable)> {
        let mut variables: Vec<(usize, TypeVariable)> = Vec::new();
        for constraint in self.group_constraints() {
            if let Constraint::Variable(number, inner) = constraint
                && variables.iter().all(|(known, _)| known != number)
            {
                let constraint = simplify(cx, inner);
                variables.push((*number, TypeVariable { name: format!("T{number}").into(), constraint }));
            }
        }
        variables
    }

    /// The rule for a group, given the result of [`Signature::collect_variables`].
    fn lower_constraint(&self, cx: &Context, constraint: &Constraint, variables: &[(usize, TypeVariable)]) -> TypeRule {
        let find_index = |number: &usize| variables.iter().position(|(known, _)| known == number);
        let is_bound = |number: &usize| self.constraints().any(|other| other.variables().contains(number));
        match constraint {
            Constraint::Variable(number, _) if let Some(index) = find_index(number) => TypeRule::Variable(index),
            Constraint::Derived(number, derivation) if let Some(index) = find_index(number) => {
                TypeRule::Derived(index, **derivation)
            }
            // `OpModel::check` reports the index that is out of range.
            Constraint::Derived(number, derivation) if !is_bound(number) => {
                TypeRule::Derived(variables.len(), **derivation)
            }
            _ => TypeRule::Free(simplify(cx, constraint)),
        }
    }

    /// Whether it constrains regions, or has a variable that is not simply the type of a group.
    fn needs_hooks(&self) -> bool {
        let mut of_attributes = self.attributes.iter().map(|field| &field.constraint);
        !self.arguments.is_empty()
            || self.group_constraints().any(Constraint::has_nested_variable)
            || of_attributes.any(|constraint| !constraint.variables().is_empty() || constraint.has_derivation())
    }

    fn add_hooks(self, cx: &Context, model: &mut OpModel) {
        let required =
            self.attributes.iter().filter(|field| field.presence == Presence::Required).map(|field| &field.constraint);
        let known: Vec<_> = self
            .operands
            .iter()
            .filter(|group| group.1 == Arity::Single)
            .map(|group| &group.2)
            .chain(required)
            .flat_map(Constraint::variables)
            .collect();
        let is_decided =
            |(_, arity, constraint): &Group| *arity == Arity::Single && constraint.is_decided_by(cx, &known);
        if model.hooks.infer.is_none() && !self.results.is_empty() && self.results.iter().all(is_decided) {
            let signature = self.clone();
            model.hooks.infer =
                Some(Shared::Owned(Arc::new(move |ir: &Ir, state: &OpState| signature.infer(ir, state))));
            model.traits = model.traits.union(Traits::of(&[Trait::LooseInference]));
        }
        let own = model.hooks.verify.take();
        let pass_count = count_passes(self.constraints());
        model.hooks.verify = Some(Shared::Owned(Arc::new(move |ir: &Ir, op| {
            let mut bindings = Bindings::new();
            for _ in 0..pass_count {
                self.verify(ir, op, &mut bindings)?;
            }
            own.as_ref().map_or(Ok(()), |own| own(ir, op))
        })));
    }

    /// Adds to `bindings` what the operands and attributes say about the variables.
    fn bind(&self, ir: &Ir, state: &OpState, bindings: &mut Bindings) -> Result<(), String> {
        for (field, value) in self.attributes.iter().zip(&state.properties) {
            value
                .iter()
                .try_for_each(|&value| check(ir, &field.name, &field.constraint, Term::of(ir, value), bindings))?;
        }
        for (group, (name, _, constraint)) in self.operands.iter().enumerate() {
            state
                .operand_group(ir, group)
                .iter()
                .try_for_each(|operand| check(ir, name, constraint, Term::Type(operand.ty(ir)), bindings))?;
        }
        Ok(())
    }

    fn infer(&self, ir: &Ir, state: &OpState) -> Result<TypeList, String> {
        let mut bindings = Bindings::new();
        self.bind(ir, state, &mut bindings)?;
        let ty = |(name, _, constraint): &Group| match constraint.only_member(ir, &bindings) {
            Some(Term::Type(ty)) => Ok(ty),
            _ => Err(InferenceError::Undetermined { result: name.clone() }.into()),
        };
        self.results.iter().map(ty).collect()
    }

    fn verify(&self, ir: &Ir, op: Op, bindings: &mut Bindings) -> Result {
        self.bind(ir, &op.state(ir), bindings).map_err(|reason| ir.op_error(op, reason))?;
        let mut check = |name: &str, constraint, ty| {
            check(ir, name, constraint, Term::Type(ty), bindings).map_err(|reason| ir.op_error(op, reason))
        };
        for (group, (name, _, constraint)) in self.results.iter().enumerate() {
            op.result_group(ir, group).types().try_for_each(|ty| check(name, constraint, ty))?;
        }
        for (position, constraints) in &self.arguments {
            let (name, Some(region)) = (&op.model(ir).regions[*position].name, op.regions(ir).nth(*position)) else {
                bail!(ir, op, "requires region '{}'", op.model(ir).regions[*position].name)
            };
            let types = region.arguments(ir).types();
            ensure!(
                ir,
                op,
                types.len() == constraints.len(),
                "expects {} in region '{name}', but got {}",
                crate::support::counted(constraints.len(), "block argument"),
                types.len()
            );
            constraints.iter().zip(types).try_for_each(|(constraint, ty)| check(name, constraint, ty))?;
        }
        Ok(())
    }
}
