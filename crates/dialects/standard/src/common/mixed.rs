//! Indices that are each either a number in the op or an operand.
//!
//! An op stores such a list as a dense array, with [`DYNAMIC`] wherever the next operand of a group stands in.

use lamella_core::model::properties::dense_ints_of_type;
use lamella_core::support::counted;
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, DYNAMIC, FoldResult, Ir, Op, Result, Type, Value, ValueList, ensure};
use smallvec::SmallVec;

/// An index that is known either now or at run time.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Mixed {
    /// A number, never [`DYNAMIC`].
    Static(i64),
    /// A value of type `index`.
    Dynamic(Value),
}

/// One index per dimension.
pub type MixedList = SmallVec<Mixed, 4>;

impl Mixed {
    /// `value`, or its number if it is a constant.
    pub fn of(ir: &Ir, value: Value) -> Self {
        Self::Dynamic(value).folded(ir)
    }

    /// The number that this is, or that its value is known to be.
    pub fn constant(self, ir: &Ir) -> Option<i64> {
        match self {
            Self::Static(number) => Some(number),
            Self::Dynamic(value) => value.constant_i64(ir),
        }
    }

    /// Whether this is known to be `number`.
    pub fn is(self, ir: &Ir, number: i64) -> bool {
        self.constant(ir) == Some(number)
    }

    /// This index, made static if its value is a constant.
    pub fn folded(self, ir: &Ir) -> Self {
        self.constant(ir).filter(|&number| number != DYNAMIC).map_or(self, Self::Static)
    }

    /// Whether both are the same value or known to be the same number.
    pub fn same_as(self, ir: &Ir, other: Self) -> bool {
        self.folded(ir) == other.folded(ir)
    }

    /// How a shape or layout spells this: the number, or [`DYNAMIC`].
    pub fn to_static(self) -> i64 {
        match self {
            Self::Static(number) => number,
            Self::Dynamic(_) => DYNAMIC,
        }
    }

    /// The value of a dynamic index.
    pub fn as_value(self) -> Option<Value> {
        match self {
            Self::Static(_) => None,
            Self::Dynamic(value) => Some(value),
        }
    }

    /// This index as a value, for which a number needs a new `arith.constant`.
    pub fn to_value(self, builder: &mut Builder<'_>) -> Value {
        match self {
            Self::Static(number) => crate::arith::index(builder, number),
            Self::Dynamic(value) => value,
        }
    }

    /// This index as the outcome of a fold.
    pub fn to_fold_result(self, ir: &Ir) -> FoldResult {
        match self {
            Self::Static(number) => Attribute::int(ir, Type::INDEX, number).into(),
            Self::Dynamic(value) => value.into(),
        }
    }
}

impl From<i64> for Mixed {
    fn from(number: i64) -> Self {
        Self::Static(number)
    }
}

impl From<Value> for Mixed {
    fn from(value: Value) -> Self {
        Self::Dynamic(value)
    }
}

/// Puts `values`, in order, where `statics` has [`DYNAMIC`]. The list ends early if they run out.
pub fn join(statics: &[i64], values: impl IntoIterator<Item = Value>) -> MixedList {
    let mut values = values.into_iter();
    let entry = |&number: &i64| if number == DYNAMIC { values.next().map(Mixed::Dynamic) } else { Some(number.into()) };
    statics.iter().map_while(entry).collect()
}

/// The inverse of [`join`].
pub fn split(list: &[Mixed]) -> (Shape, ValueList) {
    (statics(list), list.iter().filter_map(|entry| entry.as_value()).collect())
}

/// The numbers of `list`, with [`DYNAMIC`] for its values.
pub fn statics(list: &[Mixed]) -> Shape {
    list.iter().map(|entry| entry.to_static()).collect()
}

/// The dense array in the property at `slot` of an op that fits its signature.
pub fn static_list(ir: &Ir, op: Op, slot: usize) -> Shape {
    op.property(ir, slot).and_then(|array| dense_ints_of_type(ir, array, Type::I64)).unwrap_or_default()
}

/// Makes static each entry whose value is a constant that `accept` passes. Returns whether there was one.
pub fn fold_constants(ir: &Ir, list: &mut [Mixed], accept: impl Fn(i64) -> bool) -> bool {
    let mut has_changed = false;
    for entry in list {
        if let (Mixed::Dynamic(_), Mixed::Static(number)) = (*entry, entry.folded(ir))
            && accept(number)
        {
            *entry = Mixed::Static(number);
            has_changed = true;
        }
    }
    has_changed
}

/// [`fold_constants`] for offsets and sizes. A negative constant stays an operand, since no type or op could hold it.
pub fn fold_sizes(ir: &Ir, list: &mut [Mixed]) -> bool {
    fold_constants(ir, list, |number| number >= 0)
}

/// Whether the lists are pairwise [`Mixed::same_as`].
pub fn same_lists(ir: &Ir, a: &[Mixed], b: &[Mixed]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, &b)| a.same_as(ir, b))
}

/// Whether every entry is known to be `number`.
pub fn all_are(ir: &Ir, list: &[Mixed], number: i64) -> bool {
    list.iter().all(|entry| entry.is(ir, number))
}

/// Checks that the list called `name` has `len` entries, and an operand for each dynamic one.
pub fn verify_list(ir: &Ir, op: impl Into<Op>, name: &str, len: usize, statics: &[i64], value_count: usize) -> Result {
    let dynamic_count = statics.iter().filter(|&&number| number == DYNAMIC).count();
    ensure!(ir, op, statics.len() == len, "expects {len} {name}, but got {}", statics.len());
    ensure!(
        ir,
        op,
        value_count == dynamic_count,
        "expects {} for its dynamic {name}, but got {value_count}",
        counted(dynamic_count, "operand")
    );
    Ok(())
}

/// `size` as a type spells it: a number, or `?`.
pub fn format_size(size: i64) -> String {
    if size == DYNAMIC { "?".to_owned() } else { size.to_string() }
}

/// `shape` as a list, such as `[4, ?]`.
pub fn format_shape(shape: &[i64]) -> String {
    format!("[{}]", shape.iter().map(|&size| format_size(size)).collect::<Vec<_>>().join(", "))
}
