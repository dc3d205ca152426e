//! Symbols: ops that are referred to by name, within the nearest enclosing op that is a symbol table.

mod table;
mod uses;

pub use table::{SymbolTable, SymbolTables};
pub use uses::{SymbolUse, replace_symbol_uses, symbol_uses_in};

use crate::{Attribute, Identifier, Ir, Op, Trait};

/// The name of the attribute that holds a symbol's name.
pub const NAME_ATTRIBUTE: &str = "sym_name";
/// The name of the attribute that holds a symbol's [`Visibility`].
pub const VISIBILITY_ATTRIBUTE: &str = "sym_visibility";

/// From where a symbol may be referred to.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Visibility {
    /// From anywhere, even from outside the IR.
    Public,
    /// From its own symbol table.
    Private,
    /// From anywhere in the IR.
    Nested,
}

impl Visibility {
    /// How it is written.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }

    /// The visibility that is written `keyword`.
    pub fn from_keyword(keyword: impl AsRef<[u8]>) -> Option<Self> {
        [Self::Public, Self::Private, Self::Nested].into_iter().find(|all| all.keyword().as_bytes() == keyword.as_ref())
    }
}

impl Op {
    /// The name that a symbol table knows it by. An op of any kind can have one.
    pub fn symbol_name(self, ir: &Ir) -> Option<Identifier> {
        self.attribute(ir, NAME_ATTRIBUTE)?.as_identifier(ir)
    }

    /// Whether its definition makes it a symbol, and it has a name.
    pub fn is_symbol(self, ir: &Ir) -> bool {
        self.has_trait(ir, Trait::Symbol) && self.symbol_name(ir).is_some()
    }

    /// Its visibility as a symbol.
    pub fn visibility(self, ir: &Ir) -> Visibility {
        let keyword = self.attribute(ir, VISIBILITY_ATTRIBUTE).and_then(|found| found.as_string(ir));
        keyword.and_then(Visibility::from_keyword).unwrap_or(Visibility::Public)
    }

    /// Whether it could be a symbol table without our knowing: it has one region, and is of an unknown dialect.
    pub fn might_be_unknown_symbol_table(self, ir: &Ir) -> bool {
        let name = self.name(ir);
        self.region_count(ir) == 1 && !name.is_registered(ir) && name.dialect(ir).is_none()
    }

    /// Where a name in this op may be defined: in the unknown ops around it, or else in the nearest symbol table.
    pub fn possible_symbol_tables(self, ir: &Ir) -> impl Iterator<Item = Self> {
        let is_table = |op: &Self| op.has_trait(ir, Trait::SymbolTable);
        let outward = std::iter::successors(Some(self), move |op| op.parent(ir).filter(|_| !is_table(op)));
        outward.filter(move |op| is_table(op) || op.might_be_unknown_symbol_table(ir))
    }

    /// The symbol tables that are this op or are in it, innermost first.
    ///
    /// Each comes with whether all uses of its symbols are inside this op. `all_uses_visible` promises that for this op.
    pub fn symbol_tables(self, ir: &Ir, all_uses_visible: bool) -> Vec<(Self, bool)> {
        let (mut tables, mut pending) = (Vec::new(), vec![(self, all_uses_visible)]);
        while let Some((op, is_closed)) = pending.pop() {
            let is_table = op.has_trait(ir, Trait::SymbolTable);
            let is_closed = is_closed || !is_table || !op.is_symbol(ir) || op.visibility(ir) == Visibility::Private;
            if is_table {
                tables.push((op, is_closed));
            }
            let children = op.regions(ir).flat_map(|region| region.ops(ir));
            pending.extend(children.filter(|child| child.region_count(ir) > 0).map(|child| (child, is_closed)));
        }
        tables.reverse();
        tables
    }
}

impl Ir {
    /// Renames a symbol. Its uses and any [`SymbolTable`] keep the old name.
    pub fn set_symbol_name(&mut self, op: impl Into<Op>, name: Identifier) {
        let name = Attribute::identifier(self, name);
        self.set_attribute(op, NAME_ATTRIBUTE, Some(name));
    }

    /// Sets a symbol's visibility. Public is the default, so it is not stored.
    pub fn set_visibility(&mut self, op: impl Into<Op>, visibility: Visibility) {
        let keyword = (visibility != Visibility::Public).then(|| Attribute::string(self, visibility.keyword()));
        self.set_attribute(op, VISIBILITY_ATTRIBUTE, keyword);
    }
}
