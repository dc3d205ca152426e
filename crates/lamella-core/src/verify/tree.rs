//! The walk over a scope: an op and what is inside it, down to the ops that are isolated from above.
//!
//! One pass visits each op once. Uses of values that are not plainly in order, and uses of symbols, are set aside
//! until the ops that they depend on have been checked.

use rustc_hash::{FxHashMap, FxHashSet};

use super::memo::Memo;
use super::op::{verify_block_on_entry, verify_block_on_exit, verify_on_entry, verify_on_exit};
use super::{signature, verify_defined};
use crate::support::{grow_stack, parallel_map, thread_count};
use crate::{
    Block, Diagnostic, Diagnostics, Dominance, Ir, Op, Region, Result, SymbolTables, Trait, Use, ValueDef, ensure,
};

/// Items that are set aside. They come back with those of the op that finished last first, which is MLIR's order.
struct SetAside<T> {
    /// Those directly inside the ops that are being walked.
    open: Vec<T>,
    /// The others, backward.
    closed: Vec<T>,
}

impl<T> SetAside<T> {
    const fn new() -> Self {
        Self { open: Vec::new(), closed: Vec::new() }
    }

    fn close_from(&mut self, start: usize) {
        if start < self.open.len() {
            self.closed.extend(self.open.drain(start..).rev());
        }
    }
}

struct Scope<'a> {
    ir: &'a Ir,
    root: Op,
    may_use_threads: bool,
    memo: &'a mut Memo,
    /// For each region of this scope that the walk is inside an op of, that op.
    around: FxHashMap<Region, Op>,
    /// The innermost of those ops.
    innermost: Option<Op>,
    /// The blocks that the walk has left, of regions that have several.
    finished: FxHashSet<Block>,
    has_checked_signatures: bool,
    dominance: Dominance,
    doubtful_uses: SetAside<Use>,
    symbol_users: SetAside<Op>,
}

/// Checks the scope of `root`, and returns, backward, the ops whose symbols a table further out must check.
pub(super) fn verify_scope(ir: &Ir, root: Op, may_use_threads: bool, memo: &mut Memo) -> Result<Vec<Op>, Diagnostics> {
    let mut scope = Scope {
        ir,
        root,
        may_use_threads,
        memo,
        around: FxHashMap::default(),
        innermost: None,
        finished: FxHashSet::default(),
        has_checked_signatures: false,
        dominance: Dominance::new(),
        doubtful_uses: SetAside::new(),
        symbol_users: SetAside::new(),
    };
    scope.op_with_regions(root)?;
    scope.dominance()?;
    Ok(scope.symbol_users.closed)
}

impl Scope<'_> {
    fn op_with_regions(&mut self, op: Op) -> Result<(), Diagnostics> {
        let ir = self.ir;
        verify_on_entry(ir, op)?;
        let (first_use, first_user) = (self.doubtful_uses.open.len(), self.symbol_users.open.len());
        let first_inner_user = self.symbol_users.closed.len();
        let mut isolated = Vec::new();
        for region in op.regions(ir) {
            for block in region.blocks(ir) {
                verify_block_on_entry(ir, op, block)?;
                self.block(region, block, &mut isolated)?;
                verify_block_on_exit(ir, op, block)?;
                if block.next(ir).is_some() {
                    self.finished.insert(block);
                }
            }
        }
        if !isolated.is_empty() {
            self.isolated_ops(&isolated)?;
        }
        self.doubtful_uses.close_from(first_use);
        self.symbol_users.close_from(first_user);
        if op.has_trait(ir, Trait::IsolatedFromAbove) {
            self.isolation()?;
        }
        if op.has_trait(ir, Trait::SymbolTable) {
            verify_symbol_table(ir, op, self.symbol_users.closed.drain(first_inner_user..).rev())?;
        }
        Ok(verify_on_exit(ir, op)?)
    }

    fn block(&mut self, region: Region, block: Block, isolated: &mut Vec<Op>) -> Result<(), Diagnostics> {
        let ir = self.ir;
        for op in block.ops(ir) {
            let (is_known, is_in_order) =
                op.fingerprint(ir).map_or((false, false), |(print, is_in_order)| (self.memo.knows(print), is_in_order));
            if is_known && is_in_order {
                continue;
            }
            let is_placed_well = is_known || op.successors(ir).len() == 0 || op.next(ir).is_none();
            ensure!(ir, op, is_placed_well, "has successors, so it must be the last operation of its block");
            for (position, operand) in op.operands(ir).enumerate() {
                if !op.follows_definition(ir, operand)
                    && !self.innermost.is_some_and(|outer| outer.follows_definition(ir, operand))
                {
                    self.distant_use(region, Use { op, position }, operand.def(ir))?;
                }
            }
            if is_known {
                continue;
            }
            if op.model(ir).hooks.verify_symbol_uses.is_some() {
                self.symbol_users.open.push(op);
            }
            if op.region_count(ir) == 0 {
                self.memo.verify(ir, op)?;
            } else if op.has_trait(ir, Trait::IsolatedFromAbove) {
                isolated.push(op);
            } else {
                self.around.insert(region, op);
                let outer = self.innermost.replace(op);
                grow_stack(|| self.op_with_regions(op))?;
                self.innermost = outer;
                self.around.remove(&region);
            }
        }
        Ok(())
    }

    /// Looks at a use, directly in `region`, of a value that is not defined earlier in the same block.
    fn distant_use(&mut self, region: Region, found: Use, def: ValueDef) -> Result {
        let (ir, value) = (self.ir, found.op.operand(self.ir, found.position));
        verify_defined(ir, found.op, found.position, def)?;
        let home = value.region(ir);
        let peer =
            if home == Some(region) { Some(found.op) } else { home.and_then(|home| self.around.get(&home).copied()) };
        if !peer.is_some_and(|peer| self.dominance.value_dominates(ir, value, peer)) {
            self.doubtful_uses.open.push(found);
        }
        let ValueDef::Result(definer, _) = def else { return Ok(()) };
        let is_checked = definer.block(ir).is_some_and(|block| match peer {
            Some(peer) if peer.block(ir) == Some(block) => definer.is_before(ir, peer),
            _ => self.finished.contains(&block),
        });
        // Hooks follow operands to their definitions, which must therefore fit their signatures already.
        if !is_checked && !std::mem::replace(&mut self.has_checked_signatures, true) {
            self.root.pre_order(ir).try_for_each(|op| signature::verify(ir, op))?;
        }
        Ok(())
    }

    fn isolated_ops(&mut self, ops: &[Op]) -> Result<(), Diagnostics> {
        let ir = self.ir;
        let outcomes = if self.may_use_threads && ir.is_worth_threads(ops) {
            parallel_map(
                &mut (0..thread_count().min(ops.len())).map(|_| Memo::default()).collect::<Vec<_>>(),
                ops,
                |memo, &op| verify_scope(ir, op, false, memo),
            )
        } else {
            ops.iter().map(|&op| grow_stack(|| verify_scope(ir, op, self.may_use_threads, self.memo))).collect()
        };
        let mut errors = Vec::new();
        for outcome in outcomes {
            match outcome {
                Ok(users) => self.symbol_users.closed.extend(users),
                Err(Diagnostics(found)) => errors.extend(found),
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Diagnostics(errors)) }
    }

    fn isolation(&self) -> Result {
        let Self { ir, root, .. } = *self;
        for &Use { op, position } in self.doubtful_uses.closed.iter().rev() {
            let owner = op.operand(ir, position).block(ir).and_then(|block| block.parent_op(ir));
            if !owner.is_some_and(|owner| root.contains(ir, owner)) {
                let name = root.name(ir).text(ir);
                let error = ir.op_error(op, format_args!("uses a value from outside '{name}' as operand #{position}"));
                return Err(error.with_note(root.location(ir), format!("'{name}' is isolated from above")));
            }
        }
        Ok(())
    }

    fn dominance(&mut self) -> Result {
        let ir = self.ir;
        for &Use { op, position } in self.doubtful_uses.closed.iter().rev() {
            let value = op.operand(ir, position);
            if op.block(ir).is_some_and(|block| self.dominance.is_reachable(ir, block))
                && !self.dominance.value_dominates(ir, value, op)
            {
                let error =
                    Diagnostic::error(op.location(ir), format!("operand #{position} does not dominate this use"));
                return Err(error.about(op).with_note(value.location(ir), "the operand is defined here"));
            }
        }
        Ok(())
    }
}

/// Checks that the symbols of `table` have distinct names, and that `users` refer to them rightly.
fn verify_symbol_table(ir: &Ir, table: Op, mut users: impl Iterator<Item = Op>) -> Result {
    let mut tables = SymbolTables::new();
    let symbols = tables.table(ir, table);
    for symbol in table.region(ir, 0).ops(ir) {
        if let Some(name) = symbol.symbol_name(ir)
            && let Some(first) = symbols.lookup(ir, name).filter(|&first| first != symbol)
        {
            let error = Diagnostic::error(symbol.location(ir), format!("redefinition of symbol '{}'", name.text(ir)));
            return Err(error.about(symbol).with_note(first.location(ir), "the first definition is here"));
        }
    }
    users.try_for_each(|user| match &user.model(ir).hooks.verify_symbol_uses {
        Some(verify) => verify(ir, user, &mut tables),
        None => Ok(()),
    })
}
