//! Folders and canonicalization patterns.

pub mod conditional;
pub mod execute;
pub mod for_loop;
pub mod forall;
pub mod forwarding;
pub mod parallel;
pub mod while_loop;

use lamella_core::interfaces::LoopBounds;
use lamella_core::{Attribute, Builder, Ir, Value};
use smallvec::SmallVec;

use super::trip_count;
use crate::arith::ConstantOp;

/// A flag for each value of a list.
type Mask = SmallVec<bool, 8>;

/// The items whose flag is not set.
fn without<T, C: FromIterator<T>>(items: impl IntoIterator<Item = T>, mask: &[bool]) -> C {
    items.into_iter().zip(mask).filter(|(_, is_set)| !**is_set).map(|(item, _)| item).collect()
}

fn boolean(builder: &mut Builder<'_>, value: bool) -> Value {
    ConstantOp::create(builder, Attribute::bool(value)).result(builder)
}

/// For each dimension of a grid, whether it has exactly one point. `None` if some dimension has none.
fn unit_dimensions(ir: &Ir, bounds: &[LoopBounds]) -> Option<Mask> {
    let counts = bounds.iter().map(|&bounds| trip_count(ir, bounds, true));
    counts.map(|count| (count != Some(0)).then_some(count == Some(1))).collect()
}
