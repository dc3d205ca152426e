//! The names of values and blocks.
//!
//! A region numbers its own values before any nested region does, so nested numbers never clash with outer ones.
//! Sibling regions reuse numbers and names, except that the generic form never reuses a number.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::PrintOptions;
use super::ops::fits_custom_form;
use super::printer::hex_digit;
use crate::support::{Shared, SideTable};
use crate::{Block, Context, Identifier, Ir, Location, LocationData, Op, Region, Value, ValueDef};

/// What stands for a value that has no name.
pub(super) const UNKNOWN_VALUE: &str = "<<UNKNOWN SSA VALUE>>";

/// A part of [`Names::text`]. It is empty for a value without a name.
#[derive(Clone, Copy, Default, PartialEq)]
struct Span {
    start: usize,
    end: usize,
}

/// What everything in one tree of ops is called.
#[derive(Default)]
pub(super) struct Names {
    /// Each value's name as a use spells it: `%0`, `%arg1`, `%pair#1`.
    text: String,
    values: SideTable<Span>,
    blocks: FxHashMap<Block, usize>,
    /// The numbers by which comments refer to ops without results.
    ops: FxHashMap<Op, usize>,
}

impl Names {
    pub fn new(ir: &Ir, root: Op, options: &PrintOptions) -> Self {
        let mut namer = Namer {
            ir,
            options,
            names: Self::default(),
            counters: Counters::default(),
            taken: HashTable::new(),
            taken_order: Vec::new(),
            suggestions: FxHashMap::default(),
            nested: Vec::new(),
        };
        namer.name_tree(root);
        namer.names
    }

    #[inline]
    pub fn value(&self, value: Value) -> &str {
        match self.span(value) {
            Span { end: 0, .. } => UNKNOWN_VALUE,
            span => &self.text[span.start..span.end],
        }
    }

    /// The position of `block` in its region.
    pub fn block(&self, block: Block) -> Option<usize> {
        self.blocks.get(&block).copied()
    }

    pub fn op(&self, op: Op) -> Option<usize> {
        self.ops.get(&op).copied()
    }

    #[inline]
    fn span(&self, value: Value) -> Span {
        self.values.get(value.index())
    }

    #[inline]
    fn has(&self, value: Value) -> bool {
        self.span(value).end > 0
    }

    /// Gives `value` the text from `start` on as its name.
    #[inline]
    fn assign(&mut self, value: Value, start: usize) {
        *self.values.entry(value.index()) = Span { start, end: self.text.len() };
    }

    #[inline]
    fn push_number(&mut self, number: usize) {
        self.text.push_str(itoa::Buffer::new().format(number));
    }
}

/// The next number of each kind.
#[derive(Clone, Copy, Default)]
struct Counters {
    value: usize,
    argument: usize,
    conflict: usize,
}

fn take_next(counter: &mut usize) -> usize {
    std::mem::replace(counter, *counter + 1)
}

struct Namer<'a> {
    ir: &'a Ir,
    options: &'a PrintOptions,
    names: Names,
    counters: Counters,
    /// The names that the current region and those around it use, with their hashes in the order of their choice.
    taken: HashTable<Span>,
    taken_order: Vec<(u64, Span)>,
    /// What ops suggested for the arguments of regions that are not yet named.
    suggestions: FxHashMap<Region, Vec<(Value, String)>>,
    /// The regions of the ops named since this was last emptied.
    nested: Vec<Region>,
}

impl Namer<'_> {
    fn name_tree(&mut self, root: Op) {
        let reuses_numbers = !self.options.unique_ssa_ids && !self.options.generic;
        let mut pending = Vec::new();
        self.name_op(root);
        pending.extend(self.nested.drain(..).map(|region| (region, Counters::default(), self.taken_order.len())));
        while let Some((region, counters, taken_count)) = pending.pop() {
            if reuses_numbers {
                self.counters = counters;
            }
            for (hash, span) in self.taken_order.drain(taken_count..) {
                _ = self.taken.find_entry(hash, |&other| other == span).map(|entry| entry.remove());
            }
            self.name_region(region);
            pending.extend(self.nested.drain(..).map(|region| (region, self.counters, self.taken_order.len())));
        }
    }

    fn name_region(&mut self, region: Region) {
        let ir = self.ir;
        for (argument, name) in self.suggestions.remove(&region).unwrap_or_default() {
            self.suggest(argument, name.as_bytes());
        }
        for (position, block) in region.blocks(ir).enumerate() {
            self.names.blocks.insert(block, position);
            for argument in block.arguments(ir) {
                if position > 0 {
                    self.suggest(argument, b"");
                } else if !self.names.has(argument) {
                    let mut digits = itoa::Buffer::new();
                    let number = digits.format(take_next(&mut self.counters.argument));
                    let name: smallvec::SmallVec<u8, 24> = b"arg".iter().copied().chain(number.bytes()).collect();
                    self.suggest(argument, &name);
                }
            }
            block.ops(ir).for_each(|op| self.name_op(op));
        }
    }

    fn name_op(&mut self, op: Op) {
        let ir = self.ir;
        self.nested.extend(op.regions(ir));
        if !self.options.generic {
            self.take_suggestions(op);
        }
        let results = op.results(ir);
        match results.get(0) {
            Some(first) => self.suggest(first, b""),
            None if self.options.value_users => _ = self.names.ops.insert(op, take_next(&mut self.counters.value)),
            None => {}
        }
        // Each result without a name joins the group of the last one that has a name.
        let mut end = results.len();
        for start in (0..end).rev().skip(usize::from(end == 1)) {
            if self.names.has(results.at(start)) {
                if end - start > 1 {
                    self.name_group(results.clone().slice(start..end), self.names.span(results.at(start)));
                }
                end = start;
            }
        }
    }

    fn name_group(&mut self, members: impl Iterator<Item = Value>, group: Span) {
        for (position, member) in members.enumerate() {
            let start = self.names.text.len();
            self.names.text.extend_from_within(group.start..group.end);
            self.names.text.push('#');
            self.names.push_number(position);
            self.names.assign(member, start);
        }
    }

    fn take_suggestions(&mut self, op: Op) {
        let ir = self.ir;
        let model = op.model(ir);
        if let Some(hook) = &model.hooks.name_values {
            if fits_custom_form(ir, op, self.options) {
                hook(ir, op, &mut |value, name| match value.def(ir) {
                    ValueDef::Result(owner, _) if owner == op => self.suggest(value, name.as_bytes()),
                    ValueDef::Argument(block, _) if let Some(region) = block.region(ir) => {
                        self.suggestions.entry(region).or_default().push((value, name.into()));
                    }
                    _ => {}
                });
            }
        } else if model.results.len() > 1 && matches!(op.name(ir).shared_model(ir), Shared::Static(_)) {
            // A built-in op with several groups of results names each after its accessor.
            for (position, group) in model.results.iter().enumerate() {
                if let Some(first) = op.result_group(ir, position).next() {
                    self.suggest(first, group.name.as_bytes());
                }
            }
        }
    }

    /// Names `value`, unless it has a name: after `name`, or with a number if that is empty.
    #[inline]
    fn suggest(&mut self, value: Value, name: &[u8]) {
        if self.names.has(value) {
            return;
        }
        let ir = self.ir;
        let located = self.options.name_loc_as_prefix.then(|| first_name(ir, value.location(ir))).flatten();
        let start = self.names.text.len();
        self.names.text.push('%');
        match located.map_or(name, |name| name.text(ir)) {
            [] => self.names.push_number(take_next(&mut self.counters.value)),
            name => self.push_unique(name, start),
        }
        self.names.assign(value, start);
    }

    /// Completes the name that begins at `start` with `name`, made valid and distinct from all in scope.
    fn push_unique(&mut self, name: &[u8], start: usize) {
        push_sanitized(&mut self.names.text, name);
        let plain_end = self.names.text.len();
        loop {
            let text = &self.names.text;
            let (candidate, text_of) = (&text[start..], |span: &Span| &text[span.start..span.end]);
            let hash = FxBuildHasher.hash_one(candidate);
            if self.taken.find(hash, |span| text_of(span) == candidate).is_none() {
                let span = Span { start, end: text.len() };
                self.taken.insert_unique(hash, span, |span| FxBuildHasher.hash_one(text_of(span)));
                return self.taken_order.push((hash, span));
            }
            self.names.text.truncate(plain_end);
            self.names.text.push('_');
            self.names.push_number(take_next(&mut self.counters.conflict));
        }
    }
}

/// Appends `name` in the characters that an SSA name may have. It cannot be mistaken for a number.
fn push_sanitized(text: &mut String, name: &[u8]) {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-');
    if name.first().is_some_and(|&first| first.is_ascii_digit() || !is_allowed(first) && first != b' ') {
        text.push('_');
    }
    for &byte in name {
        match byte {
            _ if is_allowed(byte) => text.push(byte.into()),
            b' ' => text.push('_'),
            ..16 => text.push(hex_digit(byte)),
            _ => text.extend([hex_digit(byte >> 4), hex_digit(byte & 15)]),
        }
    }
}

/// The first name that `location` mentions.
fn first_name(cx: &Context, location: Location) -> Option<Identifier> {
    let (mut pending, mut seen) = (vec![location], FxHashSet::default());
    while let Some(location) = pending.pop() {
        match location.data(cx) {
            LocationData::Name { name, .. } => return Some(*name),
            LocationData::CallSite { callee, caller } if seen.insert(location) => pending.extend([caller, callee]),
            LocationData::Fused { locations, .. } if seen.insert(location) => pending.extend(locations.iter().rev()),
            _ => {}
        }
    }
    None
}
