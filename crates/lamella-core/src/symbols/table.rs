//! Finding symbols by name.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Attribute, AttributeData, EditError, Identifier, InsertPoint, Ir, Op, Trait};

/// The symbols that were directly in an op when this was made, and those added through it since.
#[derive(Clone, Debug)]
pub struct SymbolTable {
    op: Op,
    symbols: FxHashMap<Identifier, Op>,
    next_suffix: u64,
}

impl SymbolTable {
    /// Indexes the symbols in `op`. Of several with one name, the first is found.
    pub fn new(ir: &Ir, op: impl Into<Op>) -> Self {
        let (op, mut symbols) = (op.into(), FxHashMap::default());
        for child in op.regions(ir).flat_map(|region| region.ops(ir)) {
            if let Some(name) = child.symbol_name(ir) {
                symbols.entry(name).or_insert(child);
            }
        }
        Self { op, symbols, next_suffix: 0 }
    }

    /// The op that holds the symbols.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The symbol called `name`, unless it has been erased.
    #[inline]
    pub fn lookup(&self, ir: &Ir, name: Identifier) -> Option<Op> {
        self.symbols.get(&name).copied().filter(|symbol| symbol.is_live(ir))
    }

    /// Adds `symbol`, which must have a name, and returns that name. If it is taken, the symbol gets a suffix.
    ///
    /// A symbol that is not yet in the table's op moves to the end of it, before any terminator.
    #[track_caller]
    pub fn insert(&mut self, ir: &mut Ir, symbol: Op) -> Result<Identifier, EditError> {
        let wanted = symbol.symbol_name(ir).expect("the symbol has a name");
        if symbol.parent(ir) != Some(self.op) {
            let body = self.op.regions(ir).find_map(|region| region.entry(ir)).ok_or(EditError::DetachedAnchor)?;
            let terminator = body.last_op(ir).filter(|last| last.has_trait(ir, Trait::Terminator));
            ir.try_insert(symbol, terminator.map_or(InsertPoint::End(body), InsertPoint::Before))?;
        }
        let mut name = wanted;
        while self.lookup(ir, name).is_some_and(|other| other != symbol) {
            name = Identifier::new(ir, [wanted.text(ir), format!("_{}", self.next_suffix).as_bytes()].concat());
            self.next_suffix += 1;
        }
        if name != wanted {
            ir.set_symbol_name(symbol, name);
        }
        self.symbols.insert(name, symbol);
        Ok(name)
    }

    /// Forgets `symbol`, which stays where it is.
    pub fn remove(&mut self, ir: &Ir, symbol: Op) {
        if let Some(name) = symbol.symbol_name(ir).filter(|name| self.symbols.get(name) == Some(&symbol)) {
            self.symbols.remove(&name);
        }
    }
}

/// A [`SymbolTable`] for each op that has been searched, made on first use.
#[derive(Clone, Default, Debug)]
pub struct SymbolTables(FxHashMap<Op, SymbolTable>);

impl SymbolTables {
    /// No tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The table of `op`.
    pub fn table(&mut self, ir: &Ir, op: Op) -> &mut SymbolTable {
        self.0.entry(op).or_insert_with(|| SymbolTable::new(ir, op))
    }

    /// The symbol that each part of `reference` names, starting in `table`, if all of them exist.
    pub fn lookup_path(&mut self, ir: &Ir, mut table: Op, reference: Attribute) -> Option<SmallVec<Op, 2>> {
        let AttributeData::SymbolRef { root, nested } = reference.data(ir) else { return None };
        let mut path = SmallVec::new();
        for &name in [root].into_iter().chain(nested) {
            (table.has_trait(ir, Trait::SymbolTable) || table.might_be_unknown_symbol_table(ir)).then_some(())?;
            table = self.table(ir, table).lookup(ir, name)?;
            path.push(table);
        }
        Some(path)
    }

    /// The symbol that `reference` names when `user` holds it.
    pub fn lookup_from(&mut self, ir: &Ir, user: impl Into<Op>, reference: Attribute) -> Option<Op> {
        user.into().possible_symbol_tables(ir).find_map(|table| self.lookup_path(ir, table, reference)?.pop())
    }

    /// The symbol that `@name` names when `user` holds it.
    pub fn lookup_name_from(&mut self, ir: &Ir, user: impl Into<Op>, name: Identifier) -> Option<Op> {
        user.into().possible_symbol_tables(ir).find_map(|table| self.table(ir, table).lookup(ir, name))
    }
}

impl Ir {
    /// The symbol that `@name` names when `user` holds it, for a folder or pattern, which has no [`SymbolTables`].
    ///
    /// An earlier index is used again if what it gives is still right.
    pub fn find_symbol(&mut self, user: impl Into<Op>, name: Identifier) -> Option<Op> {
        let tables: SmallVec<Op, 2> = user.into().possible_symbol_tables(self).collect();
        tables.into_iter().find_map(|table| {
            let is_right = |symbol: &Op| symbol.parent(self) == Some(table) && symbol.symbol_name(self) == Some(name);
            self.recent_symbols.as_ref().and_then(|recent| recent.lookup(self, name)).filter(is_right).or_else(|| {
                self.recent_symbols = Some(SymbolTable::new(self, table));
                self.recent_symbols.as_ref()?.lookup(self, name)
            })
        })
    }
}
