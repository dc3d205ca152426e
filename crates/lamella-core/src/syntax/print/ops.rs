//! Ops, regions and blocks.

use std::mem;

use smallvec::SmallVec;

use super::state::passes;
use super::{OpPrinter, PrintOptions, RegionStyle};
use crate::support::grow_stack;
use crate::verify::verify_alone;
use crate::{Block, Ir, NamedAttribute, Op, Region, Trait};

const GENERIC_REGION: RegionStyle = RegionStyle { entry_arguments: true, terminators: true, empty_block: true };

/// Whether the hooks of `op` may run. Without `assume_verified`, the whole tree is known to be valid by now.
#[inline]
pub(super) fn fits_custom_form(ir: &Ir, op: Op, options: &PrintOptions) -> bool {
    !options.generic && (!options.assume_verified || passes(|| verify_alone(ir, op).is_ok()))
}

impl OpPrinter<'_> {
    /// A whole op: its results, its custom or generic form, and its location.
    pub(super) fn op(&mut self, op: Op) {
        let ir = self.ir;
        if self.is_dry_run() {
            self.out.clear();
            if self.options.debug_info {
                self.collect_op_location(op.location(ir));
            }
            self.op_without_results(op);
            return;
        }
        self.indentation().result_names(op).op_without_results(op);
        if self.options.debug_info {
            self.op_location(op.location(ir));
        }
        if self.options.value_users {
            self.op_users_comment(op);
        }
    }

    /// `%a, %b:2 = `
    fn result_names(&mut self, op: Op) -> &mut Self {
        let (names, mut results) = (self.names, op.results(self.ir));
        match results.len() {
            0 => return self,
            1 => return self.text(names.value(results.at(0))).text(" = "),
            _ => {}
        }
        let group_of = |value| names.value(value).split_once('#').map(|(group, _)| group);
        while let Some(first) = results.next() {
            match group_of(first) {
                Some(group) => {
                    let others = results.clone().take_while(|&other| group_of(other) == Some(group)).count();
                    results = results.slice(others..usize::MAX);
                    self.text(group).text(":").int(others as i64 + 1)
                }
                None => self.text(names.value(first)),
            };
            self.text(if results.is_empty() { " = " } else { ", " });
        }
        self
    }

    /// An op inside another's custom form, without its results and its location. That still gets an alias.
    pub fn inline_op(&mut self, op: Op) -> &mut Self {
        if self.is_dry_run() && self.options.debug_info {
            let location = op.location(self.ir);
            self.collect_op_location(location);
        }
        self.op_without_results(op)
    }

    /// The name of `op` and its custom form if it has one, or else its generic form.
    pub fn op_without_results(&mut self, op: impl Into<Op>) -> &mut Self {
        let (ir, op) = (self.ir, op.into());
        let name = op.name(ir);
        if fits_custom_form(ir, op, self.options) {
            if let Some(print) = &name.model(ir).hooks.print {
                print(self.custom_name(name.text(ir)), op);
                return self;
            } else if let Some(Ok(format)) = name.format(ir) {
                format.print(self.custom_name(name.text(ir)), op);
                return self;
            }
        }
        self.string(name.text(ir)).generic_rest(op)
    }

    /// `name`, without the prefix of the default dialect unless the rest would look like it had one.
    #[inline]
    fn custom_name(&mut self, name: &str) -> &mut Self {
        let short = name.strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
        self.text(short.filter(|short| !short.contains('.')).unwrap_or(name))
    }

    /// All of the generic form that follows the name of `op`.
    pub fn generic_rest(&mut self, op: impl Into<Op>) -> &mut Self {
        let (ir, op) = (self.ir, op.into());
        if self.is_dry_run() {
            return self.collect_generic(op);
        }
        self.text("(").values(op.operands(ir)).text(")");
        if op.successors(ir).len() > 0 {
            self.text("[").comma_separated(op.successors(ir), |p, block| _ = p.successor(block)).text("]");
        }
        let is_merged = op.has_trait(ir, crate::Trait::PropertiesAsAttributes);
        let mut properties: SmallVec<NamedAttribute, 8> = op.properties(ir).filter(|_| !is_merged).collect();
        if !properties.is_empty() {
            properties.sort_by_key(|entry| entry.name.text(ir));
            self.text(" <").dictionary(&properties).text(">");
        } else if let Some(opaque) = op.opaque_properties(ir) {
            self.text(" <").attribute(opaque).text(">");
        }
        if op.region_count(ir) > 0 {
            self.text(" (").comma_separated(op.regions(ir), |p, region| _ = p.region(region, GENERIC_REGION)).text(")");
        }
        if is_merged { self.attr_entries(&op.attributes(ir)) } else { self.attr_entries(op.discardable_attributes(ir)) }
            .text(" : ")
            .functional_type(op)
    }

    /// Aliases are numbered in this order, not in that of the text. Opaque properties earn none.
    fn collect_generic(&mut self, op: Op) -> &mut Self {
        let ir = self.ir;
        op.regions(ir).for_each(|region| _ = self.region(region, GENERIC_REGION));
        self.functional_type(op);
        if let Some(properties) = op.opaque_properties(ir) {
            self.collect_unearned(properties);
        }
        op.attributes(ir).iter().fold(self, |p, entry| p.attribute(entry.value))
    }

    /// `{ ... }`
    pub fn region(&mut self, region: Region, style: RegionStyle) -> &mut Self {
        if self.options.skip_regions {
            return self.text("{...}");
        }
        let ir = self.ir;
        let dialect = region.parent_op(ir).and_then(|op| op.model(ir).default_dialect.as_deref());
        let outer = mem::replace(&mut self.default_dialect, dialect.unwrap_or_default());
        self.text("{\n");
        let mut blocks = region.blocks(ir);
        grow_stack(|| {
            if let Some(entry) = blocks.next() {
                let has_label = style.empty_block && entry.op_count(ir) == 0
                    || style.entry_arguments && !entry.arguments(ir).is_empty();
                self.block(entry, has_label, style.terminators);
            }
            blocks.for_each(|block| self.block(block, true, true));
        });
        self.default_dialect = outer;
        self.indentation().text("}")
    }

    pub(super) fn block(&mut self, block: Block, with_label: bool, with_terminator: bool) {
        let ir = self.ir;
        if with_label {
            self.block_label(block);
        }
        self.indent();
        if self.options.value_users && !self.is_dry_run() {
            block.arguments(ir).for_each(|argument| self.argument_users_comment(argument));
        }
        // The parser makes an implicit terminator without attributes.
        let is_implicit =
            |last: &Op| last.has_trait(ir, Trait::Terminator) && last.discardable_attributes(ir).is_empty();
        let omitted = block.last_op(ir).filter(|last| !with_terminator && is_implicit(last));
        for op in block.ops(ir).take_while(|&op| Some(op) != omitted) {
            self.op(op);
            self.text("\n").spill_if_large();
        }
        self.dedent();
    }

    fn block_label(&mut self, block: Block) {
        let (ir, names) = (self.ir, self.names);
        self.indentation().successor(block);
        if !block.arguments(ir).is_empty() {
            self.text("(");
            self.comma_separated(block.arguments(ir), |p, argument| _ = p.region_argument(argument, &[], true));
            self.text(")");
        }
        self.text(":");
        let mut predecessors: SmallVec<Block, 4> = block.predecessors(ir).collect();
        predecessors.sort_by_key(|&predecessor| names.block(predecessor));
        match predecessors.len() {
            0 => self.text(if block.is_entry(ir) { "" } else { "  // no predecessors" }),
            1 => self.text("  // pred: "),
            count => self.text("  // ").int(count as i64).text(" preds: "),
        };
        self.comma_separated(predecessors, |p, predecessor| _ = p.successor(predecessor)).text("\n");
    }
}
