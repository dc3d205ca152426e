//! How a reshape groups the dimensions of its expanded side into those of its collapsed side.

use std::ops::{Deref, Range};

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{I64ArrayAttr, array_of, to_array_of};
use lamella_core::types::{Shape, element_count};
use lamella_core::{Attribute, Context, DYNAMIC, property_kinds};
use smallvec::SmallVec;

/// For each collapsed dimension, the run of expanded dimensions that it stands for.
///
/// The runs start at zero, leave no gap and are not empty. With no run, the collapsed side has rank zero.
#[derive(Clone, PartialEq, Eq, Default, Debug)]
pub struct Reassociation(SmallVec<Range<usize>, 4>);

property_kinds! {
    pub ReassociationAttr as "IndexListArrayAttr": Reassociation = "an array of non-empty groups that list 0, 1, 2, ... in order",
        AttributeForm::Full, Reassociation::read,
        |cx, groups| to_array_of::<I64ArrayAttr>(cx, groups.iter().map(|run| run.clone().map(|dim| dim as i64).collect()));
}

impl Reassociation {
    /// The groups that have these numbers of dimensions.
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut end = 0;
        let run = |length| {
            end += length;
            end - length..end
        };
        Self(lengths.into_iter().map(run).collect())
    }

    fn read(cx: &Context, attribute: Attribute) -> Option<Self> {
        let groups: SmallVec<Shape, 4> = array_of::<I64ArrayAttr, _>(cx, attribute)?;
        let is_in_order = groups.iter().all(|group| !group.is_empty())
            && groups.iter().flatten().zip(0..).all(|(&dim, position)| dim == position);
        is_in_order.then(|| Self::from_lengths(groups.iter().map(|group| group.len())))
    }

    /// How many expanded dimensions the groups cover.
    pub fn expanded_rank(&self) -> usize {
        self.last().map_or(0, |run| run.end)
    }

    /// The part of `expanded`, which has an entry for each expanded dimension, that falls in each group.
    pub fn split<'a, T>(&'a self, expanded: &'a [T]) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator {
        self.iter().map(|run| &expanded[run.clone()])
    }

    /// The shape that `expanded` collapses to. A size that overflows is dynamic.
    pub fn collapse(&self, expanded: &[i64]) -> Shape {
        self.split(expanded).map(|sizes| element_count(sizes).unwrap_or(DYNAMIC)).collect()
    }

    /// The effect of collapsing by these groups and then by `coarser`.
    pub fn then(&self, coarser: &Self) -> Self {
        Self::from_lengths(coarser.split(self).map(|runs| runs.iter().map(Range::len).sum()))
    }

    /// The groups `rest` for which `self.then(rest)` is `coarser`, if no group of these straddles two of those.
    pub fn remainder(&self, coarser: &Self) -> Option<Self> {
        let mut runs = self.iter();
        let mut count_until = |end| Some(runs.position(|run| run.end == end)? + 1);
        Some(Self::from_lengths(coarser.iter().map(|run| count_until(run.end)).collect::<Option<Vec<_>>>()?))
    }

    /// The groups that collapse `expanded` to the shorter shape `collapsed`, if the sizes leave no doubt about them.
    pub fn infer(expanded: &[i64], collapsed: &[i64]) -> Option<Self> {
        if expanded.len() <= collapsed.len() {
            return None;
        }
        if collapsed.is_empty() {
            return expanded.iter().all(|&size| size == 1 || size == DYNAMIC).then(Self::default);
        }
        let reversed = |shape: &[i64]| shape.iter().rev().copied().collect::<Shape>();
        let starts = group_starts(expanded, collapsed)?;
        let from_back = group_starts(&reversed(expanded), &reversed(collapsed))?;
        // Only unit dimensions may change groups with the direction of the search.
        let is_settled = |(&start, &mirrored): (&usize, &usize)| {
            let other = expanded.len() - mirrored;
            expanded[start.min(other)..start.max(other)].iter().all(|&size| size == 1)
        };
        let lengths = starts.windows(2).map(|pair| pair[1] - pair[0]);
        starts.iter().zip(from_back.iter().rev()).all(is_settled).then(|| Self::from_lengths(lengths))
    }
}

/// Where each group starts, and then the rank, when every group takes the first run of `expanded` that can make it up.
fn group_starts(expanded: &[i64], collapsed: &[i64]) -> Option<SmallVec<usize, 8>> {
    let (mut starts, mut next) = (SmallVec::new(), 0);
    for (group, &size) in collapsed.iter().enumerate() {
        let run = if size == DYNAMIC {
            next..next + expanded[next..].iter().position(|&size| size == DYNAMIC)? + 1
        } else {
            // A dynamic group before this one takes whatever has to be skipped.
            let may_skip = group > 0 && collapsed[group - 1] == DYNAMIC;
            let mut candidates = next..if may_skip { expanded.len() } else { next + 1 };
            candidates.find_map(|start| Some(start..start + prefix_with_product(&expanded[start..], size)?))?
        };
        starts.push(run.start);
        next = run.end;
    }
    starts.push(expanded.len());
    (collapsed.last() == Some(&DYNAMIC) || expanded[next..].iter().all(|&size| size == 1)).then_some(starts)
}

/// The length of the shortest run at the start of `sizes` that is static, not empty, and multiplies to `product`.
fn prefix_with_product(sizes: &[i64], product: i64) -> Option<usize> {
    let mut products = sizes.iter().scan(1i64, |so_far, &size| {
        *so_far = so_far.checked_mul(size).filter(|_| size != DYNAMIC)?;
        Some(*so_far)
    });
    Some(products.position(|so_far| so_far == product)? + 1)
}

impl Deref for Reassociation {
    type Target = [Range<usize>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const Q: i64 = DYNAMIC;

    fn lengths(groups: Option<Reassociation>) -> Option<Vec<usize>> {
        Some(groups?.iter().map(Range::len).collect())
    }

    #[test]
    fn inference_follows_the_sizes() {
        assert_eq!(lengths(Reassociation::infer(&[2, 3, 1, 4, 1], &[6, 4])), Some(vec![2, 3]));
        assert_eq!(lengths(Reassociation::infer(&[Q, 5, 3, 2], &[Q, 6])), Some(vec![2, 2]));
        assert_eq!(lengths(Reassociation::infer(&[2, 3, 4], &[4, 6])), None);
    }

    #[test]
    fn inference_refuses_to_guess() {
        assert_eq!(lengths(Reassociation::infer(&[Q, 2, Q], &[Q, Q])), None);
        assert_eq!(lengths(Reassociation::infer(&[Q, 1, Q], &[Q, Q])), Some(vec![1, 2]));
    }

    #[test]
    fn the_remainder_undoes_composition() {
        let (fine, rest) = (Reassociation::from_lengths([2, 1, 3]), Reassociation::from_lengths([1, 2]));
        assert_eq!(fine.remainder(&fine.then(&rest)), Some(rest));
        assert_eq!(fine.remainder(&Reassociation::from_lengths([1, 5])), None);
    }
}
