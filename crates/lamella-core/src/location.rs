//! Where a piece of IR came from.

use std::borrow::Borrow;

use rustc_hash::FxHashSet;

use crate::support::{IndexSlot, Interner, interned_id};
use crate::{Attribute, Context, Identifier};

interned_id! {
    /// An interned source location.
    Location
}

/// A span of a source file. Lines and columns count from 1, and a single point starts where it ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct FileRange {
    pub file: Identifier,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

/// The kinds of location.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[allow(missing_docs, reason = "each variant's syntax shows its fields")]
pub enum LocationData {
    /// `unknown`
    Unknown,
    /// `"file":1:2`, or `"file":1:2 to 3:4`
    File(FileRange),
    /// `"name"(child)`
    Name { name: Identifier, child: Location },
    /// `callsite(callee at caller)`
    CallSite { callee: Location, caller: Location },
    /// `fused<metadata>[a, b]`
    Fused { locations: Box<[Location]>, metadata: Option<Attribute> },
}

/// The locations of a context.
///
/// Reading a file makes a point for each op, on consecutive lines. So points are found by the [`Column`], which takes
/// no lock and seldom misses the cache.
#[derive(Default)]
pub(crate) struct Locations {
    all: Interner<LocationData>,
    columns: Interner<Column>,
}

impl Locations {
    /// The point that `column` has on the line of `point`. It becomes `point` if there is none yet.
    #[inline(always)]
    fn point_in(&self, column: Option<u32>, point: FileRange) -> Location {
        let column = column.map_or(0, |column| u64::from(column) + 1);
        let key = (point.file, column << 31 | u64::from(point.line / Column::HEIGHT));
        let points = &self.columns.find_or_add(key, |key| Column { key, points: Default::default() }).points;
        let slot = &points[(point.line % Column::HEIGHT) as usize];
        Location::from_index(self.all.intern_in(slot, || LocationData::File(point)))
    }
}

/// The points in one column of a few consecutive lines.
///
/// Most lines have just one point. So the first that is made on each line is kept in the column `None`, wherever it is.
struct Column {
    key: ColumnKey,
    points: [IndexSlot; Self::HEIGHT as usize],
}

/// The file, and in one word the column, if any, and the first line divided by the height.
type ColumnKey = (Identifier, u64);

impl Column {
    const HEIGHT: u32 = 32;
}

impl Borrow<ColumnKey> for Column {
    fn borrow(&self) -> &ColumnKey {
        &self.key
    }
}

pub(crate) fn intern_constants(cx: &Context) {
    Location::new(cx, LocationData::Unknown);
}

impl Location {
    /// The unknown location, the same in every context.
    pub const UNKNOWN: Self = Self::from_index(0);

    /// Interns `data` as it is.
    pub fn new(cx: &Context, data: LocationData) -> Self {
        match data {
            LocationData::File(at) if (at.line, at.column) == (at.end_line, at.end_column) => {
                Self::file(cx, at.file, at.line, at.column)
            }
            _ => Self::from_index(cx.locations.all.intern(data)),
        }
    }

    /// What this location is.
    #[inline]
    pub fn data(self, cx: &Context) -> &LocationData {
        cx.locations.all.get(self.index())
    }

    /// A point in a file.
    #[inline]
    pub fn file(cx: &Context, file: Identifier, line: u32, column: u32) -> Self {
        let point = FileRange { file, line, column, end_line: line, end_column: column };
        let first = cx.locations.point_in(None, point);
        match first.data(cx) {
            LocationData::File(found) if found.column == column => first,
            _ => cx.locations.point_in(Some(column), point),
        }
    }

    /// `child` under a name.
    pub fn named(cx: &Context, name: Identifier, child: Self) -> Self {
        Self::new(cx, LocationData::Name { name, child })
    }

    /// `callee`, as reached through a call at `caller`.
    pub fn call_site(cx: &Context, callee: Self, caller: Self) -> Self {
        Self::new(cx, LocationData::CallSite { callee, caller })
    }

    /// The union of `parts`, without repeats, unknown locations or a needless level of fusion.
    pub fn fused(cx: &Context, parts: &[Self], metadata: Option<Attribute>) -> Self {
        let mut seen = FxHashSet::default();
        let mut locations = Vec::new();
        for part in parts {
            let flattened = match part.data(cx) {
                LocationData::Fused { locations, metadata: inner } if *inner == metadata => &**locations,
                LocationData::Unknown => &[],
                _ => std::slice::from_ref(part),
            };
            locations.extend(flattened.iter().filter(|&&location| seen.insert(location)));
        }
        if locations.is_empty() {
            locations.push(Self::UNKNOWN);
        }
        match (&*locations, metadata) {
            (&[only], None) => only,
            _ => Self::new(cx, LocationData::Fused { locations: locations.into(), metadata }),
        }
    }

    /// The first place in a file that this location mentions, callees before callers.
    pub fn first_file_range(self, cx: &Context) -> Option<FileRange> {
        let (mut pending, mut seen) = (vec![self], FxHashSet::default());
        while let Some(location) = pending.pop() {
            match location.data(cx) {
                _ if !seen.insert(location) => {}
                LocationData::Unknown => {}
                LocationData::File(range) => return Some(*range),
                LocationData::Name { child, .. } => pending.push(*child),
                LocationData::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationData::Fused { locations, .. } => pending.extend(locations.iter().rev()),
            }
        }
        None
    }
}
