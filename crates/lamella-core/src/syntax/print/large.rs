//! Types, attributes and locations whose text is exponentially larger than their storage, such as `tuple<!t, !t>`
//! nested 40 times. A file gives aliases to their repeated elements. Text without aliases is truncated.

use super::Printer;
use super::aliases::{Aliases, Collector, Entity};
use super::attributes::TypeSuffix;

/// The size of an entity's text at which its full size is computed.
const MEASURE_BYTES: usize = 256 << 10;

/// The size of an entity's text above which a file uses aliases for it.
pub(super) const ALIAS_BYTES: u64 = 4 << 20;

/// The size of an entity's text above which it is truncated where there are no aliases.
const TRUNCATE_BYTES: u64 = 64 << 20;

/// Neither limit applies unless the text is this many times as large as that of its distinct elements together.
pub(super) const MIN_EXPANSION_RATIO: u64 = 256;

/// What replaces the rest of a truncated entity. It cannot be parsed.
const TRUNCATED: &str = "<<TOO LARGE>>";

/// Watches the size of the outermost entity that is being printed.
#[derive(Default)]
pub(super) struct SizeGuard {
    /// That entity, if there is one.
    pub outermost: Option<Entity>,
    /// The offset in the output past which [`Printer::try_truncate`] is called.
    pub limit: usize,
    /// Whether the rest of `outermost` is left out.
    is_truncating: bool,
    has_truncated: bool,
}

impl SizeGuard {
    /// Starts to watch `entity`, whose text starts at `offset` in the output.
    #[inline]
    pub fn enter(&mut self, entity: Entity, offset: usize) {
        self.outermost = Some(entity);
        self.limit = offset + MEASURE_BYTES;
        self.is_truncating = false;
    }
}

impl Printer<'_> {
    /// Whether nothing was truncated.
    pub(crate) fn is_complete(&self) -> bool {
        !self.size_guard.has_truncated
    }

    /// Decides how to go on with `outermost`, whose text has grown large, and tells whether its next element is left
    /// out.
    #[cold]
    pub(super) fn try_truncate(&mut self, outermost: Entity) -> bool {
        match self.aliases {
            _ if self.size_guard.is_truncating => {}
            Aliases::Off if self.exceeds(outermost, Collector::without_aliases(TRUNCATE_BYTES)) => {}
            _ => {
                self.size_guard.limit = usize::MAX;
                if matches!(self.aliases, Aliases::Pending(..)) && self.exceeds(outermost, Collector::default()) {
                    self.resolve_aliases();
                }
                return false;
            }
        }
        self.size_guard.is_truncating = true;
        self.size_guard.has_truncated = true;
        self.text(TRUNCATED);
        true
    }

    /// Whether the text of `entity` exceeds the size limit of `collector`.
    fn exceeds(&self, entity: Entity, collector: Collector) -> bool {
        let mut dry_run = Printer::with_options(self.cx, self.options);
        dry_run.aliases = Aliases::Collecting(collector);
        match entity {
            Entity::Type(ty) => dry_run.ty(ty),
            Entity::Attribute(attribute) => dry_run.attribute_with(attribute, TypeSuffix::Always),
            Entity::Location(location) => dry_run.location(location),
        };
        dry_run.collector().exceeds_size_limit
    }
}
