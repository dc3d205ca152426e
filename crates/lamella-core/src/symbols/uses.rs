//! Finding and renaming references to symbols.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::support::grow_stack;
use crate::{Attribute, AttributeData, Context, Identifier, Ir, NamedAttribute, Op, Trait, Walk, WalkOrder};

/// A symbol reference somewhere in the attributes of an op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SymbolUse {
    /// The op that holds it.
    pub user: Op,
    /// The reference.
    pub reference: Attribute,
}

impl Op {
    /// The symbol references in its own attributes, at any depth.
    pub fn symbol_references(self, ir: &Ir) -> SmallVec<Attribute, 2> {
        let named = self.properties(ir).chain(self.discardable_attributes(ir).iter().copied());
        let mut pending: SmallVec<_, 8> = named.map(|entry| entry.value).chain(self.opaque_properties(ir)).collect();
        pending.reverse();
        // Attributes share parts, so without this the search could take exponential time.
        let (mut seen, mut references) = (FxHashSet::default(), SmallVec::new());
        while let Some(attribute) = pending.pop() {
            match attribute.data(ir) {
                AttributeData::SymbolRef { .. } => references.push(attribute),
                AttributeData::Array(elements) if seen.insert(attribute) => {
                    pending.extend(elements.iter().rev().copied())
                }
                AttributeData::Dictionary(entries) if seen.insert(attribute) => {
                    pending.extend(entries.iter().rev().map(|entry| entry.value));
                }
                AttributeData::Defined(defined) if !defined.parameters.is_empty() && seen.insert(attribute) => {
                    pending.extend(defined.parameters.iter().rev().copied());
                }
                _ => {}
            }
        }
        references
    }
}

/// Visits `from`, and the ops inside it that are not inside a symbol table.
fn walk_scope(ir: &Ir, from: Op, mut visit: impl FnMut(Op)) {
    from.walk(ir, WalkOrder::Pre, |op| {
        visit(op);
        if op.has_trait(ir, Trait::SymbolTable) { Walk::Skip } else { Walk::Advance }
    });
}

/// The references that `from` and the ops inside it make to the symbol table around `from`.
pub fn symbol_uses_in(ir: &Ir, from: Op) -> Vec<SymbolUse> {
    let mut uses = Vec::new();
    walk_scope(ir, from, |user| {
        uses.extend(user.symbol_references(ir).into_iter().map(|reference| SymbolUse { user, reference }));
    });
    uses
}

/// Makes the references to `@old` that are inside `from` refer to `@new`. Nested symbol tables are left alone.
pub fn replace_symbol_uses(ir: &mut Ir, from: Op, old: Identifier, new: Identifier) {
    let mut users = Vec::new();
    for child in from.regions(ir).flat_map(|region| region.ops(ir)) {
        walk_scope(ir, child, |op| users.extend((!op.symbol_references(ir).is_empty()).then_some(op)));
    }
    let mut renamer = Renamer { cx: &ir.context().clone(), old, new, done: FxHashMap::default() };
    for user in users {
        for NamedAttribute { name, value } in user.properties(ir).collect::<Vec<_>>() {
            let renamed = renamer.rename(value);
            if renamed != value {
                ir.set_attribute(user, name.text(renamer.cx), Some(renamed));
            }
        }
        ir.set_discardable_dictionary(user, renamer.rename(user.discardable_dictionary(ir)));
        if let Some(properties) = user.opaque_properties(ir) {
            ir.set_opaque_properties(user, Some(renamer.rename(properties)));
        }
    }
}

struct Renamer<'a> {
    cx: &'a Context,
    old: Identifier,
    new: Identifier,
    done: FxHashMap<Attribute, Attribute>,
}

impl Renamer<'_> {
    fn rename(&mut self, attribute: Attribute) -> Attribute {
        use AttributeData::{Array, Defined, Dictionary, SymbolRef};
        if let Some(&renamed) = self.done.get(&attribute) {
            return renamed;
        }
        let mut data = match attribute.data(self.cx) {
            data @ (SymbolRef { .. } | Array(_) | Dictionary(_) | Defined(_)) => data.clone(),
            _ => return attribute,
        };
        let (old, new) = (self.old, self.new);
        let mut visit = |part: &mut Attribute| *part = grow_stack(|| self.rename(*part));
        match &mut data {
            SymbolRef { root, .. } if *root == old => *root = new,
            Array(elements) => elements.iter_mut().for_each(visit),
            Dictionary(entries) => entries.iter_mut().for_each(|entry| visit(&mut entry.value)),
            Defined(defined) => defined.parameters.iter_mut().for_each(visit),
            _ => {}
        }
        let renamed = Attribute::new(self.cx, data);
        self.done.insert(attribute, renamed);
        renamed
    }
}
