//! The definitions of the ops, types and attributes.

use lamella_core::model::properties::{
    AnyAttr, I32Attr, StrAttr, SymbolNameAttr, SymbolRefAttr, UnitAttr, array_of, to_array_of,
};
use lamella_core::model::{AttributeForm, ParametricModel, PropertyKind};
use lamella_core::support::counted;
use lamella_core::{
    Identifier, Ir, Op, OpState, Result, SymbolTables, Type, TypeList, bail, define_attribute, define_enum, define_ops,
    define_type, ensure, property_kinds, type_constraints,
};

use super::syntax;

define_type! {
    /// A constraint on types or attributes: `!irdl.attribute`.
    AttributeType = "irdl.attribute";
    /// A constraint on regions: `!irdl.region`.
    RegionType = "irdl.region";
}

define_attribute! {
    /// The variadicity of each operand or result group: `#irdl<variadicity_array[single, optional]>`.
    VariadicityArrayAttr = "irdl.variadicity_array" {
        parameters { value: VariadicityListAttr }
        hooks { parse: syntax::parse_variadicities, print: syntax::print_variadicities }
    }
}

define_enum! {
    /// How many values a group has.
    enum Variadicity = "VariadicityAttr" in "irdl.variadicity" "$value" {
        Single = 0 "single", Optional = 1 "optional", Variadic = 2 "variadic",
    }
}

type_constraints! {
    CONSTRAINT = "'!irdl.attribute'", |cx, ty| AttributeType::cast(cx, ty).is_some();
    REGION = "'!irdl.region'", |cx, ty| RegionType::cast(cx, ty).is_some();
}

property_kinds! {
    pub NamesAttr as "StrArrayAttr": Vec<Identifier> = "an array of strings", AttributeForm::Full,
        array_of::<StrAttr, _>, to_array_of::<StrAttr>;
    pub VariadicityListAttr: Vec<Variadicity> = "an array of variadicities", AttributeForm::Full,
        array_of::<Variadicity, _>, to_array_of::<Variadicity>;
}

define_ops! {
    family Definition {
        properties { sym_name: SymbolNameAttr }
        regions { body: 1 }
        traits { Symbol, NoTerminator, NoRegionArguments }
        hooks { parse: syntax::parse_definition, print: syntax::print_definition, verify_regions: verify_definition }
    }
    family Member: Definition { parents { "irdl.dialect" } }
    /// Defines a dialect: `irdl.dialect @name { ... }`.
    DialectOp = "irdl.dialect": Definition { traits { IsolatedFromAbove, SymbolTable } }
    /// Defines a type of the enclosing dialect.
    TypeOp = "irdl.type": Member {}
    /// Defines an attribute of the enclosing dialect.
    AttributeOp = "irdl.attribute": Member {}
    /// Defines an op of the enclosing dialect.
    OperationOp = "irdl.operation": Member {}

    family List { hooks { parse: syntax::parse_list, print: syntax::print_list, verify: verify_list } }
    family Named: List { operands { args: [CONSTRAINT] } properties { names: NamesAttr } }
    family Groups: Named { properties { variadicity: VariadicityArrayAttr } parents { "irdl.operation" } }
    /// The parameters of a type or attribute: `irdl.parameters(element: %0)`.
    ParametersOp = "irdl.parameters": Named { parents { "irdl.attribute", "irdl.type" } }
    /// The operands of an op: `irdl.operands(first: %0, rest: variadic %1)`.
    OperandsOp = "irdl.operands": Groups {}
    /// The results of an op.
    ResultsOp = "irdl.results": Groups {}
    /// The regions of an op.
    RegionsOp = "irdl.regions": List {
        operands { args: [REGION] }
        properties { names: NamesAttr }
        parents { "irdl.operation" }
    }
    /// The attributes of an op: `irdl.attributes {"value" = %0}`.
    AttributesOp = "irdl.attributes": List {
        operands { attributeValues: [CONSTRAINT] }
        properties { attributeValueNames: NamesAttr }
        parents { "irdl.operation" }
    }

    /// Constrains the entry block arguments and block count of a region: `irdl.region(%0) with size 1`.
    RegionOp = "irdl.region" {
        operands { entryBlockArgs: [CONSTRAINT] }
        properties { numberOfBlocks?: I32Attr, constrainedArguments?: UnitAttr }
        results { output: REGION }
        parents { "irdl.operation" }
        hooks { parse: syntax::parse_region, print: syntax::print_region }
        hooks { infer: result_of(RegionType::MODEL), verify: verify_region }
    }

    family Set {
        results { output: CONSTRAINT }
        parents { "irdl.type", "irdl.attribute", "irdl.operation" }
        hooks { infer: result_of(AttributeType::MODEL) }
    }
    family Combined: Set {
        operands { args: [CONSTRAINT] }
        hooks { parse: syntax::parse_combined, print: syntax::print_combined }
    }
    /// Accepts any type or attribute. All uses of one constraint value must match the same type or attribute.
    AnyOp = "irdl.any": Set { syntax { "attr-dict" } }
    /// Accepts exactly the type or attribute `expected`.
    IsOp = "irdl.is": Set {
        properties { expected: AnyAttr }
        traits { Pure }
        syntax { "$expected ` ` attr-dict" }
    }
    /// Accepts the instances of one type or attribute, given as a symbol or as a name such as `"!builtin.integer"`.
    BaseOp = "irdl.base": Set {
        properties { base_ref?: SymbolRefAttr, base_name?: StrAttr }
        syntax { "($base_ref^)? ($base_name^)? ` ` attr-dict" }
        hooks { parse: syntax::parse_base, verify: verify_base, verify_symbol_uses: verify_reference }
    }
    family Based { properties { base_type: SymbolRefAttr } }
    /// Constrains the parameters of `base_type`: `irdl.parametric @toy::@pair<%0, %1>`.
    ParametricOp = "irdl.parametric": Based + Combined {
        traits { Pure }
        hooks { verify_symbol_uses: verify_reference }
    }
    /// Accepts a type or attribute that satisfies at least one of the constraints.
    AnyOfOp = "irdl.any_of": Combined {}
    /// Accepts a type or attribute that satisfies all of the constraints.
    AllOfOp = "irdl.all_of": Combined {}
    /// A constraint that is the C++ predicate `pred`. A dialect that uses it cannot be loaded.
    CPredOp = "irdl.c_pred": Set { properties { pred: StrAttr } syntax { "$pred ` ` attr-dict" } }
}

fn result_of(model: &'static ParametricModel) -> impl Fn(&Ir, &OpState) -> Result<TypeList, String> {
    move |ir, _| Ok([Type::defined(ir, model, &[])].into())
}

/// The names that a list such as `irdl.operands` gives.
pub(super) fn names(ir: &Ir, list: Op) -> Vec<Identifier> {
    list.property(ir, 0).and_then(|names| NamesAttr::read(ir, names)).unwrap_or_default()
}

pub(super) fn variadicities(ir: &Ir, list: Op) -> Option<Vec<Variadicity>> {
    Some(VariadicityArrayAttr::cast(ir, list.attribute(ir, "variadicity")?)?.value(ir))
}

fn is_list(ir: &Ir, op: Op) -> bool {
    op.results(ir).is_empty() && op.name(ir).dialect_name(ir) == "irdl" && op.region_count(ir) == 0
}

fn verify_definition(ir: &Ir, op: Op) -> Result {
    let lists: Vec<Op> = op.region(ir, 0).ops(ir).filter(|&inner| is_list(ir, inner)).collect();
    let (mut kinds, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
    for list in lists {
        ensure!(
            ir,
            op,
            !kinds.contains(&list.name(ir)),
            "expects at most one '{}' op in its body",
            list.name(ir).text(ir)
        );
        kinds.push(list.name(ir));
        if let Some(name) = names(ir, list).into_iter().find(|&name| !seen.insert(name)) {
            bail!(
                ir,
                op,
                "uses the name '{}' for more than one parameter, operand, result, attribute or region",
                name.text(ir)
            );
        }
    }
    Ok(())
}

fn verify_list(ir: &Ir, op: Op) -> Result {
    let (names, count) = (names(ir, op), op.operands(ir).len());
    ensure!(
        ir,
        op,
        names.len() == count && variadicities(ir, op).is_none_or(|list| list.len() == count),
        "expects one name, and one variadicity where they apply, for each of its {}",
        counted(count, "constraint")
    );
    let is_plain = |name: &[u8]| {
        name.first().is_some_and(|first| !first.is_ascii_digit())
            && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    for (position, name) in names.iter().enumerate().filter(|_| !op.is::<AttributesOp>(ir)) {
        ensure!(
            ir,
            op,
            is_plain(name.text(ir)) && !names[..position].contains(name),
            "expects distinct names of letters, digits and '_' that do not start with a digit, but got '{}'",
            name.text(ir)
        );
    }
    Ok(())
}

fn verify_region(ir: &Ir, op: RegionOp) -> Result {
    ensure!(ir, op, op.number_of_blocks(ir).is_none_or(|count| count > 0), "expects numberOfBlocks to be positive");
    Ok(())
}

fn verify_base(ir: &Ir, op: BaseOp) -> Result {
    ensure!(
        ir,
        op,
        op.base_ref(ir).is_some() != op.base_name(ir).is_some(),
        "expects exactly one of base_ref and base_name"
    );
    ensure!(
        ir,
        op,
        op.base_name(ir).is_none_or(|name| matches!(name.text(ir).first(), Some(b'!' | b'#'))),
        "expects base_name to start with '!' for a type or '#' for an attribute"
    );
    Ok(())
}

/// The `irdl.type` or `irdl.attribute` that the first property of `op` refers to, from beside its dialect.
pub(super) fn referenced(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Option<Op> {
    let (dialect, reference) = (op.enclosing::<DialectOp>(ir)?, op.property(ir, 0)?);
    let found = dialect
        .parent(ir)
        .and_then(|table| tables.lookup_path(ir, table, reference))
        .and_then(|path| path.last().copied());
    found.filter(|found| found.is::<TypeOp>(ir) || found.is::<AttributeOp>(ir))
}

fn verify_reference(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    match op.property(ir, 0) {
        Some(reference) if referenced(ir, op, tables).is_none() => {
            bail!(ir, op, "refers to {}, which is not a type or attribute definition", reference.display(ir))
        }
        _ => Ok(()),
    }
}
