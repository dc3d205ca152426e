//! Slices: an offset, a size and a stride for each dimension.
//!
//! An op that has one stores it in its last three operand groups and its first three properties.

use std::ops::RangeInclusive;

use lamella_core::model::OpModel;
use lamella_core::support::repeated;
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, DYNAMIC, Ir, Op, Result, Type, Value, bail, ensure};
use smallvec::SmallVec;

use super::mixed::{self, Mixed, MixedList};

/// One flag per dimension.
pub type DimMask = SmallVec<bool, 8>;

/// A strided box within a tensor or memref.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Slice {
    /// Where it starts.
    pub offsets: MixedList,
    /// How many elements it takes.
    pub sizes: MixedList,
    /// The step between them.
    pub strides: MixedList,
}

/// The operand group of the offsets.
fn first_group(model: &OpModel) -> usize {
    model.operands.len() - 3
}

impl Slice {
    /// The slice of a valid op that has one.
    pub fn of(ir: &Ir, op: impl Into<Op>) -> Self {
        let op = op.into();
        let first = first_group(op.model(ir));
        let [offsets, sizes, strides] =
            [0, 1, 2].map(|list| mixed::join(&mixed::static_list(ir, op, list), op.operand_group(ir, first + list)));
        Self { offsets, sizes, strides }
    }

    /// The slice with unit strides.
    pub fn dense(offsets: MixedList, sizes: MixedList) -> Self {
        Self { strides: repeated(Mixed::Static(1), sizes.len()), offsets, sizes }
    }

    /// Makes an op of `model` that has this slice after the operands `leading`, each of which is a group.
    pub fn create(
        &self,
        builder: &mut Builder<'_>,
        model: &'static OpModel,
        ty: Option<Type>,
        leading: &[Value],
    ) -> Op {
        let mut state = builder.state(model);
        let mut segments: SmallVec<usize, 5> = repeated(1, leading.len());
        state.result_types.extend(ty);
        state.operands.extend(leading);
        for (slot, list) in [&self.offsets, &self.sizes, &self.strides].into_iter().enumerate() {
            let (statics, values) = mixed::split(list);
            state.properties[slot] = Some(Attribute::dense_i64s(builder, &statics));
            segments.push(values.len());
            state.operands.extend(values);
        }
        state.set_operand_segments(builder, &segments);
        builder.create(&mut state)
    }

    /// Whether both are known to select the same elements.
    pub fn same_as(&self, ir: &Ir, other: &Self) -> bool {
        mixed::same_lists(ir, &self.offsets, &other.offsets)
            && mixed::same_lists(ir, &self.sizes, &other.sizes)
            && mixed::same_lists(ir, &self.strides, &other.strides)
    }

    /// Whether it starts at the origin and skips nothing.
    pub fn is_prefix(&self, ir: &Ir) -> bool {
        mixed::all_are(ir, &self.offsets, 0) && mixed::all_are(ir, &self.strides, 1)
    }

    /// Whether it is known to select all of `shape`.
    pub fn covers(&self, ir: &Ir, shape: &[i64]) -> bool {
        let is_whole = |(size, &extent): (&Mixed, &i64)| extent != DYNAMIC && size.is(ir, extent);
        self.sizes.len() == shape.len() && self.is_prefix(ir) && self.sizes.iter().zip(shape).all(is_whole)
    }

    /// Whether its constants, static or not, keep it within `shape`.
    pub fn may_fit(&self, ir: &Ir, shape: &[i64]) -> bool {
        let [offsets, sizes, strides] = [&self.offsets, &self.sizes, &self.strides]
            .map(|list| list.iter().map(|entry| entry.folded(ir).to_static()).collect::<Shape>());
        first_overrun(shape, &offsets, &sizes, &strides).is_none()
    }

    /// The least and the greatest index that it selects in `dim`, if they are known.
    fn index_range(&self, ir: &Ir, dim: usize) -> Option<RangeInclusive<i128>> {
        let first = i128::from(self.offsets[dim].constant(ir)?);
        let size = self.sizes[dim].constant(ir).filter(|&size| size > 0)?;
        let last = first + i128::from(size - 1) * i128::from(self.strides[dim].constant(ir)?);
        Some(first.min(last)..=first.max(last))
    }

    /// Whether it is known to select only elements of `shape`.
    pub fn is_in_bounds(&self, ir: &Ir, shape: &[i64]) -> bool {
        shape.iter().enumerate().all(|(dim, &size)| {
            self.index_range(ir, dim).is_some_and(|range| *range.start() >= 0 && *range.end() < size.into())
        })
    }

    /// Whether it is known to share no element with `other`, a slice of the same rank.
    pub fn is_disjoint_from(&self, ir: &Ir, other: &Self) -> bool {
        (0..self.sizes.len()).any(|dim| {
            let ranges = self.index_range(ir, dim).zip(other.index_range(ir, dim));
            ranges.is_some_and(|(lhs, rhs)| lhs.end() < rhs.start() || rhs.end() < lhs.start())
        })
    }

    /// The slice of `op` with the constant operands of one list made static: the first list that has any.
    pub fn with_more_constants(ir: &Ir, op: impl Into<Op>) -> Option<Self> {
        let op = op.into();
        let mut slice = has_constant_index(ir, op).then(|| Self::of(ir, op))?;
        let has_changed = mixed::fold_sizes(ir, &mut slice.offsets)
            || mixed::fold_sizes(ir, &mut slice.sizes)
            || mixed::fold_constants(ir, &mut slice.strides, |stride| stride != 0);
        has_changed.then_some(slice)
    }

    /// The slice of `op`, once no constant is left among its operands.
    pub fn without_constant_operands(ir: &Ir, op: impl Into<Op>) -> Option<Self> {
        let op = op.into();
        (!has_constant_index(ir, op)).then(|| Self::of(ir, op))
    }
}

fn has_constant_index(ir: &Ir, op: Op) -> bool {
    op.operands(ir).skip(first_group(op.model(ir))).any(|index| index.constant_i64(ir).is_some())
}

/// The first dimension in which a slice is known to leave `shape`, and the index that it reaches there.
fn first_overrun(shape: &[i64], offsets: &[i64], sizes: &[i64], strides: &[i64]) -> Option<(usize, i128)> {
    let dims = shape.iter().zip(offsets).zip(sizes.iter().zip(strides)).enumerate();
    let mut known = dims.filter(|&(_, ((&extent, &offset), _))| extent != DYNAMIC && offset != DYNAMIC);
    known.find_map(|(dim, ((&extent, &offset), (&size, &stride)))| {
        let is_static = size != DYNAMIC && stride != DYNAMIC;
        let span = if is_static { (i128::from(size) - 1) * i128::from(stride) } else { 0 };
        let furthest = i128::from(offset) + span.max(0);
        (furthest >= extent.into()).then_some((dim, furthest))
    })
}

/// The numbers of a slice, with [`DYNAMIC`] for its operands.
pub struct StaticSlice {
    /// Where it starts.
    pub offsets: Shape,
    /// How many elements it takes.
    pub sizes: Shape,
    /// The step between them.
    pub strides: Shape,
}

impl StaticSlice {
    /// The numbers of an op that has a slice and fits its signature.
    pub fn of(ir: &Ir, op: Op) -> Self {
        let [offsets, sizes, strides] = [0, 1, 2].map(|list| mixed::static_list(ir, op, list));
        Self { offsets, sizes, strides }
    }

    /// Reads the slice of `op`, and checks that it has `offset_count` offsets and `rank` sizes and strides.
    pub fn verified(ir: &Ir, op: Op, offset_count: usize, rank: usize) -> Result<Self> {
        let (slice, first) = (Self::of(ir, op), first_group(op.model(ir)));
        let lists = [
            ("offsets", offset_count, &slice.offsets),
            ("sizes", rank, &slice.sizes),
            ("strides", rank, &slice.strides),
        ];
        for (group, (name, len, statics)) in (first..).zip(lists) {
            mixed::verify_list(ir, op, name, len, statics, op.operand_group_range(ir, group).len())?;
        }
        for &number in slice.offsets.iter().chain(&slice.sizes).filter(|&&number| number != DYNAMIC) {
            ensure!(ir, op, number >= 0, "expects non-negative offsets and sizes, but got {number}");
        }
        Ok(slice)
    }

    /// Checks that the slice of `op` stays within `shape`.
    pub fn verify_bounds(&self, ir: &Ir, op: Op, shape: &[i64]) -> Result {
        if let Some((dim, index)) = first_overrun(shape, &self.offsets, &self.sizes, &self.strides) {
            bail!(
                ir,
                op,
                "has an out-of-bounds slice: it reaches index {index} in dimension {dim}, which has size {}",
                shape[dim]
            );
        }
        Ok(())
    }

    /// Checks that `part`, the type of the slice of `op`, has its sizes, less any unit ones, and the elements of `whole`.
    pub fn verify_type(&self, ir: &Ir, op: Op, part: Type, whole: Type) -> Result {
        if dropped_dims(&self.sizes, part.dims(ir)).is_none() || part.element_type(ir) != whole.element_type(ir) {
            let expected = whole.with_layout(ir, None).with_shape(ir, &self.sizes);
            let expected = expected.display(ir);
            let actual = part.display(ir);
            bail!(ir, op, "expects the slice type to be '{expected}' or a rank-reduced form of it, but got '{actual}'");
        }
        Ok(())
    }
}

impl From<&Slice> for StaticSlice {
    fn from(slice: &Slice) -> Self {
        let [offsets, sizes, strides] = [&slice.offsets, &slice.sizes, &slice.strides].map(|list| mixed::statics(list));
        Self { offsets, sizes, strides }
    }
}

/// Which unit dimensions to drop from `full` to get `reduced`: the outermost ones, where there is a choice.
pub fn dropped_dims(full: &[i64], reduced: &[i64]) -> Option<DimMask> {
    dropped_dims_by(full, reduced.len(), |dim, kept| full[dim] == reduced[kept])
}

/// [`dropped_dims`], where `matches` says whether a dimension of `full` can be a given one of the `rank` that are kept.
pub fn dropped_dims_by(full: &[i64], mut rank: usize, matches: impl Fn(usize, usize) -> bool) -> Option<DimMask> {
    let mut dropped: DimMask = repeated(false, full.len());
    for (dim, &size) in full.iter().enumerate().rev() {
        if rank > 0 && matches(dim, rank - 1) {
            rank -= 1;
        } else if size == 1 {
            dropped[dim] = true;
        } else {
            return None;
        }
    }
    (rank == 0).then_some(dropped)
}

/// The entries of `list` that `dropped` does not mark.
pub fn kept<T: Copy>(list: &[T], dropped: &[bool]) -> SmallVec<T, 4> {
    list.iter().zip(dropped).filter(|(_, is_dropped)| !**is_dropped).map(|(&entry, _)| entry).collect()
}
