//! Sets of fixed-width integers, as one interval for each value of the sign bit.

/// How the bits of an integer are interpreted.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Sign {
    /// As two's complement.
    Signed,
    /// As a natural number.
    Unsigned,
}

/// The mathematical integers from `min` to `max`, inclusive.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Interval {
    /// The lower bound.
    pub min: i128,
    /// The upper bound.
    pub max: i128,
}

impl Interval {
    /// The interval from `min` to `max`.
    pub const fn new(min: i128, max: i128) -> Self {
        Self { min, max }
    }

    fn hull(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub(super) fn intersect(self, other: Self) -> Option<Self> {
        Some(Self::new(self.min.max(other.min), self.max.min(other.max))).filter(|common| common.min <= common.max)
    }

    fn offset(self, amount: i128) -> Self {
        Self::new(self.min + amount, self.max + amount)
    }
}

/// A set of integers of one width, bounded both as signed and as unsigned.
///
/// It is one interval of the integers whose sign bit is clear and one of those whose sign bit is set. That is as
/// precise as a signed and an unsigned interval, and in each half both interpretations have the same order.
///
/// Both operands of a binary operation must have the same width.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct IntRange {
    width: u32,
    /// By sign bit, in the unsigned interpretation.
    halves: [Option<Interval>; 2],
}

/// All integers of `width` bits, by sign bit, in the unsigned interpretation.
fn half_limits(width: u32) -> [Interval; 2] {
    let half = 1 << (width - 1);
    [Interval::new(0, half - 1), Interval::new(half, 2 * half - 1)]
}

/// What turns the unsigned interpretation of each half into the interpretation `sign`.
fn half_offsets(width: u32, sign: Sign) -> [i128; 2] {
    [0, if sign == Sign::Signed { -(1 << width) } else { 0 }]
}

impl IntRange {
    /// The largest width. The smallest is 1.
    pub const MAX_WIDTH: u32 = 64;

    /// No integer.
    #[track_caller]
    pub fn empty(width: u32) -> Self {
        assert!((1..=Self::MAX_WIDTH).contains(&width), "width = {width} is out of range for an integer range");
        Self { width, halves: [None; 2] }
    }

    /// Every integer of `width` bits.
    pub fn full(width: u32) -> Self {
        let empty = Self::empty(width);
        Self { halves: half_limits(width).map(Some), ..empty }
    }

    /// The low `width` bits of `value`.
    pub fn constant(width: u32, value: i128) -> Self {
        Self::wrapping(width, Interval::new(value, value))
    }

    /// The integers of `width` bits whose interpretation `sign` is in `interval`.
    pub fn bounded(width: u32, sign: Sign, interval: Interval) -> Self {
        let empty = Self::empty(width);
        let limits = half_limits(width);
        let offsets = half_offsets(width, sign);
        let select =
            |index: usize| Some(limits[index].offset(offsets[index]).intersect(interval)?.offset(-offsets[index]));
        Self { halves: [0, 1].map(select), ..empty }
    }

    /// The low `width` bits of the integers in `interval`. An upper bound of `i128::MAX` stands for any larger one.
    pub fn wrapping(width: u32, interval: Interval) -> Self {
        let modulus = 1 << width;
        let length = interval.max.saturating_sub(interval.min);
        if interval.max == i128::MAX || length >= modulus {
            return Self::full(width);
        }
        let start = interval.min & (modulus - 1);
        let unwrapped = Interval::new(start, start + length);
        Self::bounded(width, Sign::Unsigned, unwrapped).union(Self::bounded(
            width,
            Sign::Unsigned,
            unwrapped.offset(-modulus),
        ))
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        self.width
    }

    /// Whether it has no integer.
    pub fn is_empty(self) -> bool {
        self.halves == [None; 2]
    }

    /// Its intervals in the interpretation `sign`. There are at most two, and none has both negative and other integers.
    pub fn intervals(self, sign: Sign) -> impl Iterator<Item = Interval> + Clone {
        self.halves
            .into_iter()
            .zip(half_offsets(self.width, sign))
            .filter_map(|(half, offset)| Some(half?.offset(offset)))
    }

    /// Its minimum and maximum in the interpretation `sign`, unless it is empty.
    pub fn bounds(self, sign: Sign) -> Option<Interval> {
        self.intervals(sign).reduce(Interval::hull)
    }

    /// The signed interpretation of its integer, if it has exactly one.
    pub fn as_constant(self) -> Option<i64> {
        self.bounds(Sign::Signed).filter(|bounds| bounds.min == bounds.max).map(|bounds| bounds.min as i64)
    }

    /// Whether it has every integer of `other`.
    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The smallest range that contains both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let hull = |index: usize| self.halves[index].into_iter().chain(other.halves[index]).reduce(Interval::hull);
        Self { width: self.width, halves: [0, 1].map(hull) }
    }

    /// The integers that are in both.
    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        let common = |index: usize| self.halves[index]?.intersect(other.halves[index]?);
        Self { width: self.width, halves: [0, 1].map(common) }
    }

    /// A range that contains both, in which each bound of `self` that `other` exceeds is at the limit of its half.
    #[must_use]
    pub fn widen(self, other: Self) -> Self {
        let limits = half_limits(self.width);
        let widen_half = |index: usize| match (self.halves[index], other.halves[index]) {
            (Some(old), Some(new)) => Some(Interval::new(
                if new.min < old.min { limits[index].min } else { old.min },
                if new.max > old.max { limits[index].max } else { old.max },
            )),
            (None, Some(_)) => Some(limits[index]),
            (old, None) => old,
        };
        Self { width: self.width, halves: [0, 1].map(widen_half) }
    }
}
