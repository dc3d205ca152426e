//! The model of an op: its signature, traits and hooks.

use super::{AttributeConstraint, Constraint, Folded, Implementation, Pattern, Traits, TypeRule};
use crate::interfaces::EffectKind;
use crate::support::Shared;
use crate::syntax::format::DirectiveModel;
use crate::syntax::{OpParser, OpPrinter};
use crate::{Attribute, Ir, Op, OpState, Result, SymbolTables, TypeList, Value};

/// The name of the property that says how many operands each group has.
pub const OPERAND_SEGMENT_SIZES: &str = "operandSegmentSizes";
/// The name of the property that says how many results each group has.
pub const RESULT_SEGMENT_SIZES: &str = "resultSegmentSizes";

/// Everything that is known about the ops of one name: the one table that all dispatch goes through.
///
/// Its address is the op's type id.
#[derive(Clone)]
pub struct OpModel {
    /// The full name, such as `arith.addi`.
    pub name: Shared<str>,
    /// The name of its Rust type and Python class, such as `AddIOp`.
    pub class_name: Shared<str>,
    /// What it does, in Markdown.
    pub doc: Shared<str>,

    /// Its operands. Several groups of varying size are equally long, unless it has [`OPERAND_SEGMENT_SIZES`].
    pub operands: Shared<[ValueGroup]>,
    /// Its results. Several groups of varying size are equally long, unless it has [`RESULT_SEGMENT_SIZES`].
    pub results: Shared<[ValueGroup]>,
    /// Its inherent attributes, by slot.
    pub properties: Shared<[Property]>,
    /// Its regions. Only the last group may be variadic.
    pub regions: Shared<[RegionGroup]>,
    /// Its successors. Only the last group may be variadic.
    pub successors: Shared<[SuccessorGroup]>,
    /// The types that several operands, results or properties must share.
    pub variables: Shared<[TypeVariable]>,
    /// Where the segment sizes are among `properties`, if it has them.
    pub segments: SegmentSlots,

    /// Its traits. Ask the op or its name instead, since more can be attached in a context.
    pub traits: Traits,
    /// If not empty, the names of the ops that it may be directly inside.
    pub parents: Shared<[Shared<str>]>,
    /// The op that ends each of its blocks, and that its syntax may leave out.
    pub implicit_terminator: Option<Shared<str>>,
    /// The dialect whose prefix is left out of op names directly inside it.
    pub default_dialect: Option<Shared<str>>,
    /// Its effects on memory, if they are the same for every such op.
    pub effects: Shared<[DeclaredEffect]>,
    /// Its interfaces. Ask the op or its name instead, since more can be attached in a context.
    pub interfaces: Shared<[Implementation]>,

    /// Its custom form, in MLIR's declarative assembly format. The `parse` and `print` hooks take precedence.
    pub syntax: Option<Shared<str>>,
    /// What `custom<...>` in `syntax` refers to.
    pub directives: Shared<[DirectiveModel]>,
    /// Its canonicalization patterns.
    pub patterns: Shared<[Pattern]>,
    /// The rest of its behaviour.
    pub hooks: OpHooks,
}

/// Reads the custom form that follows the op's name.
pub type ParseFn = dyn Fn(&mut OpParser<'_>, &mut OpState) -> Result + Send + Sync;
/// Writes the custom form that follows the op's name. The op is valid.
pub type PrintFn = dyn Fn(&mut OpPrinter<'_>, Op) + Send + Sync;
/// Checks an op that already fits its signature and traits.
pub type VerifyFn = dyn Fn(&Ir, Op) -> Result + Send + Sync;
/// Checks the symbols that a valid op refers to.
pub type VerifySymbolUsesFn = dyn Fn(&Ir, Op, &mut SymbolTables) -> Result + Send + Sync;
/// Simplifies a valid op, given the constant that each operand is. It may edit the op, but makes and erases none.
pub type FoldFn = dyn Fn(&mut Ir, Op, &[Option<Attribute>]) -> Option<Folded> + Send + Sync;
/// Gives the result types of an op, or says why it cannot. The state is unchecked, and may lack anything.
pub type InferFn = dyn Fn(&Ir, &OpState) -> Result<TypeList, String> + Send + Sync;
/// Fills in properties whose defaults depend on the rest of an op that is about to be made. The state is unchecked.
pub type DefaultsFn = dyn Fn(&Ir, &mut OpState) + Send + Sync;
/// Suggests SSA names for the results of a valid op, and for the arguments of its regions.
pub type NameValuesFn = dyn Fn(&Ir, Op, &mut dyn FnMut(Value, &str)) + Send + Sync;

/// The behaviour of an op that its signature cannot express. An absent hook costs nothing.
#[derive(Clone, Default)]
pub struct OpHooks {
    /// See [`ParseFn`].
    pub parse: Option<Shared<ParseFn>>,
    /// See [`PrintFn`].
    pub print: Option<Shared<PrintFn>>,
    /// Runs before the ops inside are verified.
    pub verify: Option<Shared<VerifyFn>>,
    /// Runs after the ops inside are verified.
    pub verify_regions: Option<Shared<VerifyFn>>,
    /// Runs after the whole enclosing symbol table is verified.
    pub verify_symbol_uses: Option<Shared<VerifySymbolUsesFn>>,
    /// See [`FoldFn`].
    pub fold: Option<Shared<FoldFn>>,
    /// See [`InferFn`]. Without it, result types come from the signature where that determines them.
    pub infer: Option<Shared<InferFn>>,
    /// See [`DefaultsFn`].
    pub defaults: Option<Shared<DefaultsFn>>,
    /// See [`NameValuesFn`].
    pub name_values: Option<Shared<NameValuesFn>>,
}

/// How many values a group has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Arity {
    /// One.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of lists, whose lengths the property in this slot gives.
    Nested(usize),
}

/// A named part of the operands or results.
#[derive(Clone)]
pub struct ValueGroup {
    /// The name of its accessor.
    pub name: Shared<str>,
    /// How many values it has.
    pub arity: Arity,
    /// The type of each value.
    pub rule: TypeRule,
}

/// Whether a property must be given.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Presence {
    /// It must be. If it has a default, creating an op stores that.
    Required,
    /// It may be absent. If it has a default, reading it gives that.
    Optional,
}

/// An inherent attribute.
#[derive(Clone)]
pub struct Property {
    /// Its name in the generic form.
    pub name: Shared<str>,
    /// What it may hold.
    pub constraint: AttributeConstraint,
    /// Whether it must be given.
    pub presence: Presence,
    /// Its default, as the text of an attribute.
    pub default: Option<Shared<str>>,
    /// The type variable that the attribute's type must match.
    pub variable: Option<usize>,
    /// How many operand groups come before it among a builder's parameters.
    pub position: usize,
}

/// A named part of the regions.
#[derive(Clone)]
pub struct RegionGroup {
    /// The name of its accessor.
    pub name: Shared<str>,
    /// Whether it is any number of regions rather than one.
    pub is_variadic: bool,
    /// How many blocks each region may have.
    pub block_count: std::ops::RangeInclusive<usize>,
}

/// A named part of the successors.
#[derive(Clone)]
pub struct SuccessorGroup {
    /// The name of its accessor.
    pub name: Shared<str>,
    /// Whether it is any number of blocks rather than one.
    pub is_variadic: bool,
}

/// A type that is the same wherever a signature mentions it.
#[derive(Clone)]
pub struct TypeVariable {
    /// Its name in documentation.
    pub name: Shared<str>,
    /// What it may be.
    pub constraint: Constraint,
}

/// The property slots that hold segment sizes.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct SegmentSlots {
    /// The slot of [`OPERAND_SEGMENT_SIZES`].
    pub operands: Option<usize>,
    /// The slot of [`RESULT_SEGMENT_SIZES`].
    pub results: Option<usize>,
}

/// What a [`DeclaredEffect`] applies to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum EffectTarget {
    /// Unknown memory.
    Anything,
    /// The memory of each value in this operand group.
    Operands(usize),
    /// The memory of each value in this result group.
    Results(usize),
}

/// A memory effect that every op of a name has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct DeclaredEffect {
    /// What it does.
    pub kind: EffectKind,
    /// To what.
    pub target: EffectTarget,
}

impl OpHooks {
    /// No hooks.
    pub const NONE: Self = Self {
        parse: None,
        print: None,
        verify: None,
        verify_regions: None,
        verify_symbol_uses: None,
        fold: None,
        infer: None,
        defaults: None,
        name_values: None,
    };
}

impl OpModel {
    /// An op with no operand, result, trait or hook.
    pub const fn named(name: Shared<str>) -> Self {
        Self {
            name,
            class_name: Shared::Static(""),
            doc: Shared::Static(""),
            operands: Shared::EMPTY,
            results: Shared::EMPTY,
            properties: Shared::EMPTY,
            regions: Shared::EMPTY,
            successors: Shared::EMPTY,
            variables: Shared::EMPTY,
            segments: SegmentSlots { operands: None, results: None },
            traits: Traits::of(&[]),
            parents: Shared::EMPTY,
            implicit_terminator: None,
            default_dialect: None,
            effects: Shared::EMPTY,
            interfaces: Shared::EMPTY,
            syntax: None,
            directives: Shared::EMPTY,
            patterns: Shared::EMPTY,
            hooks: OpHooks::NONE,
        }
    }

    /// The slot of the property called `name`.
    #[inline]
    pub fn property_slot(&self, name: &[u8]) -> Option<usize> {
        self.properties.iter().position(|property| property.name.as_bytes() == name)
    }

    /// Adds an interface, at run time.
    pub fn add_interface(&mut self, implementation: Implementation) {
        self.interfaces = self.interfaces.iter().cloned().chain([implementation]).collect::<Vec<_>>().into();
    }
}

/// The model that all unregistered ops share. It does nothing and has no trait.
pub static UNREGISTERED: OpModel = OpModel::named(Shared::Static(""));

/// A handle that converts from and into [`Op`]. Hooks may take any such handle.
pub trait FromOp: Copy + Into<Op> {
    /// Wraps `op` without a check, for the hooks of its own definition. Other code uses [`Op::cast`] or [`Op::expect`].
    fn from_op(op: Op) -> Self;
}

impl FromOp for Op {
    #[inline]
    fn from_op(op: Op) -> Self {
        op
    }
}

/// A handle to an op of one static model, with named accessors.
///
/// The accessors of required parts panic on an op that does not fit its signature, so use them on verified IR.
pub trait TypedOp: FromOp {
    /// The model.
    fn model() -> &'static OpModel;
}
