//! The types of views: which strides and offset follow from those of the source.

use lamella_core::support::repeated;
use lamella_core::types::{Shape, StridedLayout, shapes_are_compatible};
use lamella_core::{AffineMap, Context, DYNAMIC, Ir, Type};

use super::SubViewOp;
use crate::common::reassociation::Reassociation;
use crate::common::slice::{DimMask, StaticSlice, dropped_dims, dropped_dims_by, kept};

/// The product of two numbers of a layout. It is dynamic if it is unknown or overflows.
fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.checked_mul(b).unwrap_or(DYNAMIC),
    }
}

fn add(a: i64, b: i64) -> i64 {
    a.checked_add(b).filter(|_| a != DYNAMIC && b != DYNAMIC).unwrap_or(DYNAMIC)
}

/// Whether the layout of `ty` maps each index to itself, as `strided<[1]>` does too.
pub(super) fn has_identity_layout(cx: &Context, ty: Type) -> bool {
    ty.layout(cx).is_none_or(|layout| layout == lamella_core::Attribute::strided_layout(cx, 0, &[1]))
}

/// A ranked memref with the elements and memory space of `like`.
pub(super) fn strided_type(cx: &Context, like: Type, shape: &[i64], layout: &StridedLayout) -> Type {
    like.with_shape(cx, shape).with_layout(cx, Some(layout.to_attribute(cx)))
}

/// Whether `memref.cast` can convert between the types.
pub fn are_cast_compatible(cx: &Context, a: Type, b: Type) -> bool {
    let layouts_agree = |a: StridedLayout, b: StridedLayout| {
        shapes_are_compatible(&a.strides, &b.strides) && shapes_are_compatible(&[a.offset], &[b.offset])
    };
    let has_compatible_layout = || {
        a.layout(cx) == b.layout(cx)
            || a.strided_layout(cx).zip(b.strided_layout(cx)).is_some_and(|(a, b)| layouts_agree(a, b))
    };
    a.element_type(cx) == b.element_type(cx)
        && a.memory_space(cx) == b.memory_space(cx)
        && match (a.shape(cx), b.shape(cx)) {
            (Some(a), Some(b)) => shapes_are_compatible(a, b) && has_compatible_layout(),
            (a, b) => a.is_some() || b.is_some(),
        }
}

pub(super) fn differ_only_in_memory_space(cx: &Context, a: Type, b: Type) -> bool {
    a.element_type(cx) == b.element_type(cx) && a.shape(cx) == b.shape(cx) && a.layout(cx) == b.layout(cx)
}

/// The layout of `slice` of the memref `source`, if that has strides.
pub(super) fn slice_layout(cx: &Context, source: Type, slice: &StaticSlice) -> Option<StridedLayout> {
    let StridedLayout { strides, offset } = source.strided_layout(cx)?;
    Some(StridedLayout {
        offset: slice.offsets.iter().zip(&strides).map(|(&start, &stride)| multiply(start, stride)).fold(offset, add),
        strides: slice.strides.iter().zip(&strides).map(|(&step, &stride)| multiply(step, stride)).collect(),
    })
}

/// The type of a `memref.subview` of `source` without the dimensions that `dropped` marks, if `source` has strides.
pub fn subview_type(cx: &Context, source: Type, slice: &StaticSlice, dropped: &[bool]) -> Option<Type> {
    let mut layout = slice_layout(cx, source, slice)?;
    layout.strides = kept(&layout.strides, dropped);
    Some(strided_type(cx, source, &kept(&slice.sizes, dropped), &layout))
}

impl SubViewOp {
    /// Which dimensions of the source the result leaves out. Among unit dimensions, the strides tell.
    pub fn dropped_dims(self, ir: &Ir) -> DimMask {
        let (sizes, ty) = (self.static_sizes(ir), self.result(ir).ty(ir));
        let shape = ty.dims(ir);
        let by_strides = || {
            let full = slice_layout(ir, self.source(ir).ty(ir), &StaticSlice::of(ir, *self))?.strides;
            let reduced = ty.strided_layout(ir)?.strides;
            dropped_dims_by(&sizes, shape.len(), |dim, kept| sizes[dim] == shape[kept] && full[dim] == reduced[kept])
        };
        let is_reduced = sizes.len() != shape.len();
        let dropped = is_reduced.then(|| by_strides().or_else(|| dropped_dims(&sizes, shape))).flatten();
        dropped.unwrap_or_else(|| repeated(false, sizes.len()))
    }
}

/// The type of a `memref.transpose` of `source`, if that has strides and `permutation` permutes its dimensions.
pub fn transposed_type(cx: &Context, source: Type, permutation: AffineMap) -> Option<Type> {
    let (shape, mut layout) = (source.dims(cx), source.strided_layout(cx)?);
    if !permutation.is_permutation(cx) || permutation.input_count(cx) != shape.len() {
        return None;
    }
    layout.strides = permutation.permute(cx, &layout.strides);
    Some(strided_type(cx, source, &permutation.permute(cx, shape), &layout))
}

/// The type of a `memref.expand_shape` of `source` to `shape`, if `source` has strides.
pub fn expanded_type(cx: &Context, source: Type, shape: &[i64], groups: &Reassociation) -> Option<Type> {
    if has_identity_layout(cx, source) {
        return Some(source.with_shape(cx, shape).with_layout(cx, None));
    }
    let outer = source.strided_layout(cx)?;
    let mut strides: Shape = repeated(1, shape.len());
    for (run, mut stride) in groups.iter().zip(outer.strides) {
        for dim in run.clone().rev() {
            strides[dim] = stride;
            stride = multiply(stride, shape[dim]);
        }
    }
    Some(strided_type(cx, source, shape, &StridedLayout { strides, offset: outer.offset }))
}

/// The type of a `memref.collapse_shape` of `source`, unless a group is known to have gaps.
pub fn collapsed_type(cx: &Context, source: Type, groups: &Reassociation) -> Option<Type> {
    let shape = groups.collapse(source.dims(cx));
    if source.layout(cx).is_none() {
        return Some(source.with_shape(cx, &shape));
    }
    let StridedLayout { strides, offset } = source.strided_layout(cx)?;
    let parts = groups.split(source.dims(cx)).zip(groups.split(&strides));
    let strides = parts.map(|(sizes, strides)| merged_stride(sizes, strides)).collect::<Option<_>>()?;
    Some(strided_type(cx, source, &shape, &StridedLayout { strides, offset }))
}

/// The stride of one dimension that stands for several, unless they are known to have gaps.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // The stride of a unit dimension means nothing, and a dynamic size may turn out to be 1.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let merged = if sizes[innermost] == DYNAMIC && innermost > 0 { DYNAMIC } else { strides[innermost] };
    let mut expected = merged;
    for dim in (1..sizes.len()).rev() {
        expected = multiply(expected, sizes[dim]);
        if sizes[dim - 1] != 1 && !shapes_are_compatible(&[expected], &[strides[dim - 1]]) {
            return None;
        }
    }
    Some(merged)
}
