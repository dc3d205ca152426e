//! Aliases: `#map`, `#set`, `#loc`, `#distinct`, `!tuple` and those that dialects ask for.
//!
//! Only what a file's text mentions gets an alias, and hooks decide what it mentions. So aliases are found by a dry
//! run of the printer. It starts when the real run first meets something that could have one, which for many files is
//! never.

use std::mem;

use rustc_hash::FxHashMap;

use super::attributes::TypeSuffix;
use super::large::{ALIAS_BYTES, MIN_EXPANSION_RATIO};
use super::names::Names;
use super::{OpPrinter, Printer};
use crate::support::SideTable;
use crate::{Attribute, AttributeData, Context, Ir, Location, Op, Type, TypeData};

/// The most members that a tuple can have without getting an alias.
const MAX_INLINE_TUPLE: usize = 16;

/// The largest text that is repeated in a file that needs aliases to limit its size.
const MAX_REPEATED_BYTES: u64 = 256;

/// Something that is printed in the same way wherever it occurs.
#[derive(Clone, Copy)]
pub(super) enum Entity {
    Type(Type),
    /// Any attribute but a location.
    Attribute(Attribute),
    Location(Location),
}

impl Entity {
    /// A dense index for side tables.
    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Type(ty) => 3 * ty.index(),
            Self::Attribute(attribute) => 3 * attribute.index() + 1,
            Self::Location(location) => 3 * location.index() + 2,
        }
    }

    /// Its alias without the number, if it is of a kind that gets one.
    #[inline]
    fn stem(self, cx: &Context) -> Option<&str> {
        match self {
            Self::Location(_) => Some("#loc"),
            Self::Type(ty) => match ty.data(cx) {
                TypeData::Tuple(members) if members.len() > MAX_INLINE_TUPLE => Some("!tuple"),
                TypeData::Defined(parametric) => parametric.name.model(cx).alias.as_deref(),
                _ => None,
            },
            Self::Attribute(attribute) => match attribute.data(cx) {
                AttributeData::AffineMap(_) => Some("#map"),
                AttributeData::IntegerSet(_) => Some("#set"),
                AttributeData::Distinct { referenced, .. } if *referenced != Attribute::UNIT => Some("#distinct"),
                AttributeData::Defined(parametric) => parametric.name.model(cx).alias.as_deref(),
                _ => None,
            },
        }
    }

    /// Its alias without the number in a file that needs aliases to limit its size.
    fn size_alias_stem(self) -> &'static str {
        if matches!(self, Self::Type(_)) { "!type" } else { "#attr" }
    }
}

/// What a printer knows about aliases.
pub(super) enum Aliases<'a> {
    /// There are none.
    Off,
    /// This op is being printed as a file, and nothing so far could have had one.
    Pending(&'a Ir, Op),
    /// This is the dry run.
    Collecting(Collector),
    /// The dry run is over.
    Known {
        /// One more than the number in each alias.
        numbers: SideTable<u32>,
        /// Those that are defined at the end of the file.
        deferred: Vec<Entity>,
    },
}

/// All that a dry run has met, in the order that it did.
pub(super) struct Collector {
    nodes: Vec<Node>,
    /// One more than the position of each in `nodes`.
    positions: SideTable<u32>,
    /// The node whose parts are being visited.
    parent: Option<usize>,
    /// Whether this is within an op's location, where an alias may be used before its definition.
    can_defer: bool,
    /// Whether the real run will use aliases.
    has_aliases: bool,
    /// The size of the text of all nodes, each counted once.
    total_size: u64,
    size_limit: u64,
    /// Whether repeated elements make the text of a node larger than `size_limit`.
    pub exceeds_size_limit: bool,
    /// Measures the attributes that earn no aliases.
    unearned: Option<Box<Self>>,
}

impl Default for Collector {
    fn default() -> Self {
        Self { has_aliases: true, ..Self::without_aliases(ALIAS_BYTES) }
    }
}

struct Node {
    entity: Entity,
    /// The length of the longest chain of parts that ends in an alias. Shallower aliases are defined first.
    depth: usize,
    is_deferred: bool,
    /// Its parts, if it is deferred.
    parts: Vec<usize>,
    has_alias: bool,
    is_repeated: bool,
    /// The length of the longest chain of parts.
    height: u32,
    /// The size of its text, without the numbers that a dry run skips.
    size: u64,
}

impl Collector {
    pub fn without_aliases(size_limit: u64) -> Self {
        Self {
            nodes: Vec::new(),
            positions: SideTable::default(),
            parent: None,
            can_defer: false,
            has_aliases: false,
            total_size: 0,
            size_limit,
            exceeds_size_limit: false,
            unearned: None,
        }
    }

    /// Adds the `size` of the text of the node at `index` that belongs to none of its parts.
    fn add_own_size(&mut self, index: usize, size: u64) {
        let node = &mut self.nodes[index];
        node.size = node.size.saturating_add(size);
        self.total_size += size;
        self.exceeds_size_limit |= node.size > self.size_limit.max(MIN_EXPANSION_RATIO * self.total_size);
    }

    /// Records a mention of `entity`, and returns its position and whether it is new.
    fn mention(&mut self, cx: &Context, entity: Entity) -> (usize, bool) {
        let (next, known) = (self.nodes.len(), self.positions.entry(entity.index()));
        let position = known.checked_sub(1).map_or(next, |position| position as usize);
        if position == next {
            *known = next as u32 + 1;
            let has_alias = self.has_aliases && entity.stem(cx).is_some();
            self.nodes.push(Node {
                entity,
                depth: has_alias.into(),
                is_deferred: self.can_defer,
                parts: Vec::new(),
                has_alias,
                is_repeated: false,
                height: 0,
                size: 0,
            });
            return (position, true);
        }
        self.nodes[position].is_repeated = true;
        if !self.can_defer && self.nodes[position].is_deferred {
            let mut pending = vec![position];
            while let Some(needed) = pending.pop() {
                self.nodes[needed].is_deferred = false;
                pending.append(&mut self.nodes[needed].parts);
            }
        }
        (position, false)
    }

    /// Records that the node at `position`, whose parts have been visited, is a part of the current parent.
    fn attach(&mut self, position: usize) {
        let Node { depth, has_alias, height, size, .. } = self.nodes[position];
        let Some(parent) = self.parent.map(|parent| &mut self.nodes[parent]) else { return };
        parent.height = parent.height.max(height + 1);
        parent.size = parent.size.saturating_add(if has_alias { 0 } else { size });
        if depth > 0 {
            parent.depth = parent.depth.max(depth + 1);
            if parent.is_deferred {
                parent.parts.push(position);
            }
        }
    }
}

impl Printer<'_> {
    /// Whether the text will be thrown away.
    #[inline]
    pub(super) fn is_dry_run(&self) -> bool {
        matches!(self.aliases, Aliases::Collecting(_))
    }

    pub(super) fn collector(&mut self) -> &mut Collector {
        match &mut self.aliases {
            Aliases::Collecting(collector) => collector,
            _ => unreachable!("only a dry run collects"),
        }
    }

    /// Writes the alias of `entity`, or calls `print` if it has none.
    #[inline]
    pub(super) fn alias_or(&mut self, entity: Entity, print: impl FnOnce(&mut Self)) {
        if self.is_dry_run() {
            let cx = self.cx;
            let (position, is_new) = self.collector().mention(cx, entity);
            if is_new {
                let outer = self.collector().parent.replace(position);
                let start = self.out.len();
                print(self);
                let size = self.out.len() - start;
                self.out.truncate(start);
                self.collector().add_own_size(position, size as u64);
                self.collector().parent = outer;
            }
            self.collector().attach(position);
        } else if !self.try_alias(entity) {
            let offset = self.spilled_size + self.out.len();
            let outermost = self.size_guard.outermost;
            match outermost {
                None => self.size_guard.enter(entity, offset),
                Some(outermost) if offset > self.size_guard.limit && self.try_truncate(outermost) => return,
                Some(_) => {}
            }
            print(self);
            self.size_guard.outermost = outermost;
        }
    }

    /// Tells a dry run about an attribute that earns no aliases, unless its text is too large without them.
    pub(super) fn collect_unearned(&mut self, attribute: Attribute) {
        let mut other = self.collector().unearned.take().unwrap_or_default();
        mem::swap(self.collector(), &mut *other);
        self.attribute(attribute);
        mem::swap(self.collector(), &mut *other);
        if other.exceeds_size_limit {
            self.attribute(attribute);
            self.collector().exceeds_size_limit = true;
        }
        self.collector().unearned = Some(other);
    }

    fn try_alias(&mut self, entity: Entity) -> bool {
        let size_alias_stem = || self.has_size_aliases.then(|| entity.size_alias_stem());
        let Some(stem) = entity.stem(self.cx).or_else(size_alias_stem) else { return false };
        self.resolve_aliases();
        let Aliases::Known { numbers, .. } = &self.aliases else { return false };
        let Some(number) = numbers.get(entity.index()).checked_sub(1) else { return false };
        self.text(stem);
        if number > 0 {
            self.number(number);
        }
        true
    }

    /// Tells a dry run about the location of an op.
    pub(super) fn collect_op_location(&mut self, location: Location) {
        self.collector().can_defer = true;
        self.location(location);
        self.collector().can_defer = false;
    }

    /// Does the dry run, if it is still to be done, and writes the definitions that start the file.
    #[inline]
    pub(super) fn resolve_aliases(&mut self) {
        if let Aliases::Pending(ir, root) = self.aliases {
            self.find_aliases(ir, root);
        }
    }

    #[cold]
    fn find_aliases(&mut self, ir: &Ir, root: Op) {
        let (cx, names) = (self.cx, Names::default());
        let mut dry_run = OpPrinter::new(ir, &names, self.options);
        dry_run.aliases = Aliases::Collecting(Collector::default());
        dry_run.op(root);

        let nodes = mem::take(&mut dry_run.collector().nodes);
        let has_size_aliases = dry_run.collector().exceeds_size_limit;
        self.has_size_aliases = has_size_aliases;
        let stem = |node: &Node| {
            let is_too_large = has_size_aliases && node.is_repeated && node.size > MAX_REPEATED_BYTES;
            node.entity.stem(cx).or_else(|| is_too_large.then(|| node.entity.size_alias_stem()))
        };
        let mut aliased: Vec<_> = nodes.iter().filter_map(|node| Some((node, stem(node)?))).collect();
        // The sigils put types before attributes.
        aliased.sort_by_key(|&(node, stem)| (if has_size_aliases { node.height as usize } else { node.depth }, stem));
        let mut counts = FxHashMap::default();
        let (mut numbers, mut leading, mut deferred) = (SideTable::default(), Vec::new(), Vec::new());
        for (node, stem) in aliased {
            *numbers.entry(node.entity.index()) = *counts.entry(stem).and_modify(|count| *count += 1).or_insert(1);
            if node.is_deferred && !has_size_aliases { &mut deferred } else { &mut leading }.push(node.entity);
        }
        self.aliases = Aliases::Known { numbers, deferred };

        let start = self.capture(|p| p.define_aliases(leading));
        self.header = self.out.split_off(start);
    }

    /// Writes the definitions that end the file.
    pub(super) fn define_deferred_aliases(&mut self) {
        if let Aliases::Known { deferred, .. } = &mut self.aliases {
            let deferred = mem::take(deferred);
            self.define_aliases(deferred);
        }
    }

    fn define_aliases(&mut self, entities: Vec<Entity>) {
        for entity in entities {
            self.try_alias(entity);
            self.text(" = ");
            match entity {
                Entity::Type(ty) => self.type_in_full(ty),
                Entity::Attribute(attribute) => self.attribute_in_full(attribute, TypeSuffix::Always),
                Entity::Location(location) => self.location_in_full(location),
            }
            self.text("\n").spill_if_large();
        }
    }
}
