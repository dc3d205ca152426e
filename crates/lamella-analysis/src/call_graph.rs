//! Which callable each call runs, and which callables have only known callers.

use lamella_core::interfaces::{Call, Callee, SignatureSide};
use lamella_core::symbols::Visibility;
use lamella_core::{Attribute, Ir, Op, SymbolTables, Trait};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// The calls by symbol from one op inside a root to another. The default is empty, and makes an analysis
/// intraprocedural.
#[derive(Clone, Default, Debug)]
pub struct CallGraph {
    callees: FxHashMap<Op, Op>,
    /// The callables that nothing but the calls in `callees` can run.
    internal: FxHashSet<Op>,
}

/// The attributes of a pointer argument that make the callee receive another address than the operand of the call.
const COPYING_ATTRIBUTES: [&str; 3] = ["llvm.byval", "llvm.inalloca", "llvm.preallocated"];

fn copies_argument(ir: &Ir, callable: Op) -> bool {
    let dictionaries =
        callable.attribute(ir, SignatureSide::Arguments.attribute_name()).and_then(|all| all.as_array(ir));
    let is_copying =
        |dictionary: &Attribute| COPYING_ATTRIBUTES.iter().any(|name| dictionary.entry(ir, name).is_some());
    dictionaries.is_some_and(|all| all.iter().any(is_copying))
}

impl CallGraph {
    /// Resolves the calls in the symbol tables that are `root` or are inside it.
    pub fn new(ir: &Ir, root: Op) -> Self {
        let mut graph = Self::default();
        let tables = root.symbol_tables(ir, root.block(ir).is_none());
        for &(table, all_uses_visible) in &tables {
            let is_hidden = |op: &Op| match op.visibility(ir) {
                Visibility::Public => false,
                Visibility::Private => true,
                Visibility::Nested => all_uses_visible,
            };
            let definitions = table.region(ir, 0).ops(ir).filter(|op| op.is_symbol(ir));
            graph.internal.extend(
                definitions
                    .filter(|op| op.callable_body(ir).is_some())
                    .filter(is_hidden)
                    .filter(|&op| !copies_argument(ir, op)),
            );
        }
        if !tables.is_empty() {
            let mut resolver = Resolver { ir, root, tables: SymbolTables::new() };
            for op in root.pre_order(ir) {
                graph.add_references(&mut resolver, op);
            }
        }
        graph
    }

    fn add_references(&mut self, resolver: &mut Resolver<'_>, op: Op) {
        let ir = resolver.ir;
        let mut callee_reference = None;
        if let Some(Callee::Symbol(reference)) = op.interface::<dyn Call>(ir).map(|call| call.callee(ir, op))
            && let [callee] = resolver.find_candidates(op, reference)[..]
            && callee.callable_body(ir).is_some()
        {
            self.callees.insert(op, callee);
            callee_reference = Some(reference);
        }
        if self.internal.is_empty() {
            return;
        }
        if op.interface::<dyn Call>(ir).is_some_and(|call| call.is_required_tail_call(ir, op)) {
            for callable in op.ancestors(ir).chain(self.callee(op)) {
                self.internal.remove(&callable);
            }
        }
        for reference in op.symbol_references(ir) {
            if callee_reference.take_if(|callee| *callee == reference).is_none() {
                for symbol in resolver.find_candidates(op, reference) {
                    self.internal.remove(&symbol);
                }
            }
        }
    }

    /// The callable that `call` runs, if it is inside the root and has a body.
    pub fn callee(&self, call: Op) -> Option<Op> {
        self.callees.get(&call).copied()
    }

    /// [`Self::callee`], if that is [internal](Self::is_internal).
    pub fn internal_callee(&self, call: Op) -> Option<Op> {
        self.callee(call).filter(|&callee| self.is_internal(callee))
    }

    /// Whether all callers of `callable` are known: it is not visible outside the root, and only calls refer to it.
    /// Its arguments are then exactly the operands of those calls, and no required tail call fixes its signature.
    pub fn is_internal(&self, callable: Op) -> bool {
        self.internal.contains(&callable)
    }

    /// Each resolved call with its callee, in no particular order.
    pub fn calls(&self) -> impl Iterator<Item = (Op, Op)> {
        self.callees.iter().map(|(&call, &callee)| (call, callee))
    }

    /// Assumes unknown callers for each internal callable that `predicate` rejects.
    pub fn retain_internal(&mut self, mut predicate: impl FnMut(Op) -> bool) {
        self.internal.retain(|&callable| predicate(callable));
    }
}

struct Resolver<'a> {
    ir: &'a Ir,
    root: Op,
    tables: SymbolTables,
}

impl Resolver<'_> {
    /// The symbols inside the root that `reference`, an attribute of `user`, can name. There can be several if `user`
    /// is a symbol table, or is inside an unregistered op.
    fn find_candidates(&mut self, user: Op, reference: Attribute) -> SmallVec<Op, 1> {
        let ir = self.ir;
        let own_table = user.has_trait(ir, Trait::SymbolTable).then_some(user);
        let outer_tables = user.parent(ir).into_iter().flat_map(|parent| parent.possible_symbol_tables(ir));
        let tables = own_table.into_iter().chain(outer_tables).filter(|&table| self.root.contains(ir, table));
        tables.filter_map(|table| self.tables.lookup_path(ir, table, reference)?.pop()).collect()
    }
}
