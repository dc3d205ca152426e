//! What must be known about a whole tree before any part of it is printed, and how long that stays true.

use std::cell::Cell;
use std::io;

use rustc_hash::FxHashMap;

use super::aliases::Aliases;
use super::names::{Names, UNKNOWN_VALUE};
use super::{OpPrinter, PrintOptions};
use crate::attributes::ExternalResource;
use crate::verify::verify;
use crate::{Block, Ir, Op, Trait, Value, ValueDef};

/// Runs `verifies`, unless this thread is already doing so for the printer: a verify hook may print its op.
pub(super) fn passes(verifies: impl FnOnce() -> bool) -> bool {
    thread_local!(static IS_VERIFYING: Cell<bool> = const { Cell::new(false) });
    struct Reset;
    impl Drop for Reset {
        fn drop(&mut self) {
            IS_VERIFYING.set(false);
        }
    }
    if IS_VERIFYING.replace(true) {
        return false;
    }
    let _reset = Reset;
    verifies()
}

/// The op whose tree decides the names in `op`.
fn scope_of(ir: &Ir, op: Op, options: &PrintOptions) -> Op {
    let is_scope =
        |op: &Op| op.parent(ir).is_none() || options.local_scope && op.has_trait(ir, Trait::IsolatedFromAbove);
    op.ancestors(ir).find(is_scope).unwrap_or(op)
}

/// The names in a tree of ops, and whether it is valid. Printing with it takes time in proportion to the text.
///
/// It describes the IR as it was when it was made, and must not be used after an edit: see [`Self::is_current`].
pub struct AsmState {
    /// `generic` is set if the tree is invalid, and `assume_verified` if that is not known.
    options: PrintOptions,
    names: Names,
    edit_count: u64,
    external_resources: Vec<ExternalResource>,
}

impl AsmState {
    /// The state for the whole tree that `op` is in, or with `local_scope` for the nearest isolated op.
    pub fn new(ir: &Ir, op: Op, options: &PrintOptions) -> Self {
        Self::rooted_at(ir, scope_of(ir, op, options), options)
    }

    /// The state for `root` and what is inside it. Values from outside have no name.
    pub fn rooted_at(ir: &Ir, root: Op, options: &PrintOptions) -> Self {
        let generic = options.generic || !options.assume_verified && !passes(|| verify(ir, root).is_ok());
        Self::with_names(ir, root, PrintOptions { generic, ..*options })
    }

    /// Like [`Self::new`], for a tree that the caller has verified since it last changed.
    pub fn of_verified(ir: &Ir, op: Op, options: &PrintOptions) -> Self {
        Self::with_names(ir, scope_of(ir, op, options), PrintOptions { assume_verified: false, ..*options })
    }

    fn with_names(ir: &Ir, root: Op, options: PrintOptions) -> Self {
        let names = Names::new(ir, root, &options);
        Self { options, names, edit_count: ir.edit_count(), external_resources: Vec::new() }
    }

    /// Adds resources that belong to no dialect to the end of each file that is printed.
    #[must_use]
    pub fn with_external_resources(self, external_resources: Vec<ExternalResource>) -> Self {
        Self { external_resources, ..self }
    }

    /// Whether `ir` is still as it was when this was made.
    pub fn is_current(&self, ir: &Ir) -> bool {
        self.edit_count == ir.edit_count()
    }

    /// `value` as an operand: `%0`, or `<<UNKNOWN SSA VALUE>>` if it is not in the tree.
    pub fn value_name(&self, value: Value) -> &str {
        self.names.value(value)
    }

    /// See [`print_op`](super::print_op).
    pub fn print_op(&self, ir: &Ir, op: Op) -> String {
        let mut printer = OpPrinter::new(ir, &self.names, &self.options);
        self.op_or_file(&mut printer, op);
        printer.printer.finish()
    }

    /// See [`write_op`](super::write_op).
    pub fn write_op(&self, ir: &Ir, op: Op, sink: &mut dyn io::Write) -> io::Result<()> {
        let mut printer = OpPrinter::new(ir, &self.names, &self.options);
        printer.sink = Some(sink);
        self.op_or_file(&mut printer, op);
        printer.printer.finish_writing()
    }

    /// See [`print_block`](super::print_block).
    pub fn print_block(&self, ir: &Ir, block: Block) -> String {
        let mut printer = OpPrinter::new(ir, &self.names, &self.options);
        printer.block(block, true, true);
        printer.printer.finish()
    }

    fn op_or_file(&self, printer: &mut OpPrinter<'_>, op: Op) {
        if self.options.local_scope || op.block(printer.ir).is_some() {
            return printer.op(op);
        }
        printer.aliases = Aliases::Pending(printer.ir, op);
        printer.op(op);
        printer.text("\n").define_deferred_aliases();
        printer.resource_section(&self.external_resources);
    }
}

/// The [`AsmState`]s of one [`Ir`], each made when it is first needed and kept until the next edit.
#[derive(Default)]
pub struct AsmStates {
    edit_count: u64,
    states: FxHashMap<(Op, PrintOptions), AsmState>,
    /// The one small tree in `states`. Such a state is quick to make again, and larger than its tree.
    small: Option<(Op, PrintOptions)>,
}

impl AsmStates {
    /// A tree of up to this many ops is small.
    const SMALL: usize = 128;

    /// What [`AsmState::new`] gives.
    pub fn around(&mut self, ir: &Ir, op: Op, options: &PrintOptions) -> &AsmState {
        self.rooted_at(ir, scope_of(ir, op, options), options)
    }

    /// What [`AsmState::rooted_at`] gives.
    pub fn rooted_at(&mut self, ir: &Ir, root: Op, options: &PrintOptions) -> &AsmState {
        if self.edit_count != ir.edit_count() {
            *self = Self { edit_count: ir.edit_count(), ..Self::default() };
        }
        let key = (root, options.clone());
        if !self.states.contains_key(&key)
            && root.pre_order(ir).nth(Self::SMALL).is_none()
            && let Some(earlier) = self.small.replace(key.clone())
        {
            self.states.remove(&earlier);
        }
        self.states.entry(key).or_insert_with(|| AsmState::rooted_at(ir, root, options))
    }

    /// See [`print_op`](super::print_op).
    pub fn print_op(&mut self, ir: &Ir, op: Op, options: &PrintOptions) -> String {
        self.around(ir, op, options).print_op(ir, op)
    }

    /// See [`print_block`](super::print_block).
    pub fn print_block(&mut self, ir: &Ir, block: Block, options: &PrintOptions) -> String {
        match block.parent_op(ir) {
            Some(parent) => self.around(ir, parent, options).print_block(ir, block),
            None => "<<UNLINKED BLOCK>>\n".into(),
        }
    }

    /// See [`print_value`](super::print_value).
    pub fn print_value(&mut self, ir: &Ir, value: Value, options: &PrintOptions) -> String {
        match value.def(ir) {
            ValueDef::Result(op, _) => self.print_op(ir, op, options),
            ValueDef::Argument(_, position) => {
                format!("<block argument> of type '{}' at index: {position}", value.ty(ir).display(ir))
            }
            ValueDef::Placeholder => UNKNOWN_VALUE.into(),
        }
    }

    /// See [`AsmState::value_name`].
    pub fn value_name(&mut self, ir: &Ir, value: Value, options: &PrintOptions) -> &str {
        match value.defining_op(ir).or_else(|| value.block(ir)?.parent_op(ir)) {
            Some(op) => self.around(ir, op, options).value_name(value),
            None => UNKNOWN_VALUE,
        }
    }
}
