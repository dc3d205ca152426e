//! `duplicate-function-elimination`

use std::hash::{Hash, Hasher};

use lamella_core::model::Interface;
use lamella_core::support::grow_stack;
use lamella_core::symbols::Visibility;
use lamella_core::{
    Attribute, AttributeData, Context, Identifier, Ir, Mapping, NamedAttribute, Op, SymbolTables, Trait,
};
use rustc_hash::{FxHashMap, FxHasher};
use smallvec::SmallVec;

/// Marks a function whose address is insignificant, so that an equivalent function may replace it.
#[derive(Clone, Copy)]
pub struct MergeableFunction;

impl Interface for MergeableFunction {}

/// Replaces each [`MergeableFunction`] inside `root` with the first one in its symbol table that differs only in name.
pub fn eliminate_duplicate_functions(ir: &mut Ir, root: Op) {
    // The pass may not update references from outside `root`.
    let has_outside_users = root.block(ir).is_some() && root.is_symbol(ir);
    let mut replacements = FxHashMap::default();
    let mut duplicates = Vec::new();
    for table in root.pre_order(ir).filter(|op| op.has_trait(ir, Trait::SymbolTable)) {
        let mut representatives: FxHashMap<u64, SmallVec<Op, 1>> = FxHashMap::default();
        for function in table.regions(ir).flat_map(|region| region.ops(ir)) {
            if function.interface::<MergeableFunction>(ir).is_none()
                || function.first_child(ir).is_none()
                || has_outside_users && function.visibility(ir) != Visibility::Private
            {
                continue;
            }
            let candidates = representatives.entry(hash_function(ir, function)).or_default();
            let representative = candidates.iter().find(|&&candidate| are_duplicates(ir, candidate, function));
            if let Some(name) = representative.and_then(|representative| representative.symbol_name(ir)) {
                replacements.insert(function, name);
                duplicates.push(function);
            } else {
                candidates.push(function);
            }
        }
    }
    if duplicates.is_empty() {
        return;
    }
    redirect_references(ir, root, &replacements);
    for function in duplicates {
        if function.is_live(ir) {
            ir.erase(function);
        }
    }
}

/// The attributes of `function` other than its name.
fn list_compared_attributes(ir: &Ir, function: Op) -> impl Iterator<Item = (Identifier, Attribute)> {
    let attributes = function.attributes(ir).into_iter().map(|entry| (entry.name, entry.value));
    attributes.filter(|(name, _)| name.text(ir) != "sym_name")
}

/// A hash of the attributes, ops and edges of `function`. Values and blocks are numbered by their first occurrence.
fn hash_function(ir: &Ir, function: Op) -> u64 {
    let mut hasher = FxHasher::default();
    for attribute in list_compared_attributes(ir, function) {
        attribute.hash(&mut hasher);
    }
    let mut value_numbers = FxHashMap::default();
    let mut block_numbers = FxHashMap::default();
    for op in function.pre_order(ir) {
        if op != function {
            op.shape_hash(ir).hash(&mut hasher);
        }
        let blocks = op.regions(ir).flat_map(|region| region.blocks(ir));
        for block in blocks.chain(op.successors(ir)) {
            let next_number = block_numbers.len();
            let number = *block_numbers.entry(block).or_insert(next_number);
            number.hash(&mut hasher);
        }
        let arguments = op.regions(ir).flat_map(|region| region.blocks(ir)).flat_map(|block| block.arguments(ir));
        for value in op.operands(ir).chain(op.results(ir)).chain(arguments) {
            let next_number = value_numbers.len();
            let number = *value_numbers.entry(value).or_insert(next_number);
            (number, value.ty(ir)).hash(&mut hasher);
        }
    }
    hasher.finish()
}

fn are_duplicates(ir: &Ir, lhs: Op, rhs: Op) -> bool {
    let mapping = &mut Mapping::default();
    lhs.name(ir) == rhs.name(ir)
        && list_compared_attributes(ir, lhs).eq(list_compared_attributes(ir, rhs))
        && lhs.operands(ir).eq(rhs.operands(ir))
        && lhs.region_count(ir) == rhs.region_count(ir)
        && lhs.regions(ir).zip(rhs.regions(ir)).all(|(lhs, rhs)| lhs.is_equivalent_under(ir, rhs, mapping))
}

/// Makes each reference inside `root` to a key of `replacements` end in the name that is its value.
fn redirect_references(ir: &mut Ir, root: Op, replacements: &FxHashMap<Op, Identifier>) {
    let cx = &ir.context().clone();
    let mut tables = SymbolTables::new();
    for user in root.post_order(ir) {
        let mut substitutions = FxHashMap::default();
        for reference in user.symbol_references(ir) {
            if let Some(&name) = tables.lookup_from(ir, user, reference).and_then(|symbol| replacements.get(&symbol))
                && let AttributeData::SymbolRef { mut root, mut nested } = reference.data(cx).clone()
            {
                *nested.last_mut().unwrap_or(&mut root) = name;
                substitutions.insert(reference, Attribute::new(cx, AttributeData::SymbolRef { root, nested }));
            }
        }
        if substitutions.is_empty() {
            continue;
        }
        if let Some(properties) = user.opaque_properties(ir) {
            ir.set_opaque_properties(user, Some(substitute_attributes(cx, properties, &mut substitutions)));
        } else {
            for NamedAttribute { name, value } in user.properties(ir).collect::<Vec<_>>() {
                ir.set_attribute(user, name.text(cx), Some(substitute_attributes(cx, value, &mut substitutions)));
            }
        }
        let dictionary = substitute_attributes(cx, user.discardable_dictionary(ir), &mut substitutions);
        ir.set_discardable_dictionary(user, dictionary);
    }
}

/// Applies `substitutions` to `attribute` at any depth. It caches its results there, since attributes share elements.
fn substitute_attributes(
    cx: &Context,
    attribute: Attribute,
    substitutions: &mut FxHashMap<Attribute, Attribute>,
) -> Attribute {
    use AttributeData::{Array, Defined, Dictionary};
    if let Some(&replacement) = substitutions.get(&attribute) {
        return replacement;
    }
    let mut data = match attribute.data(cx) {
        data @ (Array(_) | Dictionary(_) | Defined(_)) => data.clone(),
        _ => return attribute,
    };
    let elements: Vec<&mut Attribute> = match &mut data {
        Array(elements) => elements.iter_mut().collect(),
        Dictionary(entries) => entries.iter_mut().map(|entry| &mut entry.value).collect(),
        Defined(defined) => defined.parameters.iter_mut().collect(),
        _ => Vec::new(),
    };
    for element in elements {
        *element = grow_stack(|| substitute_attributes(cx, *element, substitutions));
    }
    let replacement = Attribute::new(cx, data);
    substitutions.insert(attribute, replacement);
    replacement
}
