//! Where the elements of a memref lie: strides, offset and contiguity.

use smallvec::SmallVec;

use super::{DYNAMIC, Shape, Type, TypeData};
use crate::affine::{AffineExpr, AffineExprData, AffineMap, AffineOperator};
use crate::attributes::AttributeData;
use crate::support::repeated;
use crate::{Attribute, Context};

/// A layout that puts an element at `offset` plus the sum of its indices times `strides`. Any may be [`DYNAMIC`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct StridedLayout {
    /// The distance, in elements, between neighbours along each dimension.
    pub strides: Shape,
    /// The place of the first element.
    pub offset: i64,
}

impl StridedLayout {
    /// The row-major layout of `shape`. Strides outside a dynamic or empty dimension are dynamic.
    pub fn row_major(shape: &[i64]) -> Self {
        let mut strides = Shape::from(shape);
        let mut next = Some(1i64);
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = next.unwrap_or(DYNAMIC);
            next = next.filter(|_| size > 0).and_then(|stride| stride.checked_mul(size));
        }
        Self { strides, offset: 0 }
    }

    /// The layout that a map with one result describes, if that is linear in the dimensions.
    pub fn from_map(cx: &Context, map: AffineMap) -> Option<Self> {
        let [address] = map.results(cx) else { return None };
        let zero = AffineExpr::constant(cx, 0);
        let mut strides: SmallVec<AffineExpr, 4> = repeated(zero, map.dim_count(cx) as usize);
        let mut offset = zero;
        let mut pending = vec![(address.simplify(cx), AffineExpr::constant(cx, 1))];
        while let Some((expr, factor)) = pending.pop() {
            match expr.data(cx) {
                AffineExprData::Dim(position) => {
                    let stride = strides.get_mut(position as usize)?;
                    *stride = stride.add(cx, factor);
                }
                AffineExprData::Symbol(_) | AffineExprData::Constant(_) => {
                    offset = offset.add(cx, expr.mul(cx, factor))
                }
                AffineExprData::Binary(AffineOperator::Add, lhs, rhs) => pending.extend([(rhs, factor), (lhs, factor)]),
                AffineExprData::Binary(AffineOperator::Mul, scaled, scale) if scale.is_symbolic_or_constant(cx) => {
                    pending.push((scaled, factor.mul(cx, scale)));
                }
                AffineExprData::Binary(..) => return None,
            }
        }
        let value = |expr: AffineExpr| expr.simplify(cx).as_constant(cx).unwrap_or(DYNAMIC);
        Some(Self { strides: strides.into_iter().map(value).collect(), offset: value(offset) })
    }

    /// The map from indices to the place of an element. It has a symbol for each dynamic value, the offset first.
    pub fn to_map(&self, cx: &Context) -> AffineMap {
        let mut symbol_count = 0;
        let mut expr = |value| constant_or_next_symbol(cx, value, &mut symbol_count);
        let mut address = expr(self.offset);
        for (&stride, position) in self.strides.iter().zip(0..) {
            address = address.add(cx, AffineExpr::dim(cx, position).mul(cx, expr(stride)));
        }
        AffineMap::new(cx, self.strides.len() as u32, symbol_count, &[address])
    }

    /// The `strided<...>` attribute.
    pub fn to_attribute(&self, cx: &Context) -> Attribute {
        Attribute::strided_layout(cx, self.offset, &self.strides)
    }
}

fn constant_or_next_symbol(cx: &Context, value: i64, symbol_count: &mut u32) -> AffineExpr {
    if value != DYNAMIC {
        return AffineExpr::constant(cx, value);
    }
    *symbol_count += 1;
    AffineExpr::symbol(cx, *symbol_count - 1)
}

/// The place of an element in row-major order. Dynamic strides are symbols, numbered from the innermost.
fn row_major_address(cx: &Context, shape: &[i64]) -> AffineExpr {
    let mut symbol_count = 0;
    let mut address = AffineExpr::constant(cx, 0);
    for (position, &stride) in StridedLayout::row_major(shape).strides.iter().enumerate().rev() {
        let stride = constant_or_next_symbol(cx, stride, &mut symbol_count);
        address = address.add(cx, AffineExpr::dim(cx, position as u32).mul(cx, stride));
    }
    address.simplify(cx)
}

impl Type {
    /// The strides and offset of a ranked memref, if its layout has them.
    pub fn strided_layout(self, cx: &Context) -> Option<StridedLayout> {
        let TypeData::MemRef { shape, layout, .. } = self.data(cx) else { return None };
        match layout.map(|layout| layout.data(cx)) {
            None => Some(StridedLayout::row_major(shape)),
            Some(AttributeData::StridedLayout { offset, strides }) => {
                Some(StridedLayout { strides: Shape::clone(strides), offset: *offset })
            }
            Some(&AttributeData::AffineMap(map)) => StridedLayout::from_map(cx, map),
            Some(_) => None,
        }
    }

    /// The layout of a ranked memref as an affine map.
    pub fn layout_map(self, cx: &Context) -> Option<AffineMap> {
        let TypeData::MemRef { shape, layout, .. } = self.data(cx) else { return None };
        match layout {
            None => Some(AffineMap::identity(cx, shape.len() as u32)),
            Some(layout) => layout.as_affine_map(cx).or_else(|| Some(self.strided_layout(cx)?.to_map(cx))),
        }
    }

    /// This ranked memref with another layout. Any other type stays as it is.
    pub fn with_layout(self, cx: &Context, new: Option<Attribute>) -> Self {
        let mut data = self.data(cx).clone();
        if let TypeData::MemRef { layout, .. } = &mut data {
            *layout = new;
        }
        Self::new(cx, data)
    }

    /// This memref without its layout if that is row-major, and otherwise with the layout as a simplified map.
    pub fn with_canonical_layout(self, cx: &Context) -> Self {
        let Some(map) = self.layout_map(cx).filter(|map| map.result_count(cx) == 1 && !map.is_identity(cx)) else {
            return self;
        };
        let map = map.simplify(cx);
        if map.results(cx)[0] == row_major_address(cx, self.dims(cx)) {
            self.with_layout(cx, None)
        } else if self.dims(cx).is_empty() {
            self
        } else {
            self.with_layout(cx, Some(Attribute::new(cx, AttributeData::AffineMap(map))))
        }
    }

    /// Whether this is a strided memref whose innermost dimension, if it has one, has stride one.
    pub fn has_unit_innermost_stride(self, cx: &Context) -> bool {
        self.strided_layout(cx).is_some_and(|layout| layout.strides.last().is_none_or(|&stride| stride == 1))
    }

    /// How many innermost dimensions of a ranked memref are known to lie in one gapless row-major run.
    pub fn contiguous_trailing_dims(self, cx: &Context) -> usize {
        let Some(layout) = self.strided_layout(cx) else { return 0 };
        if self.layout(cx).is_none() {
            return layout.strides.len();
        }
        let mut run = Some(1i64);
        let mut extends_run = |size: i64, stride: i64| {
            let extends = run.is_some_and(|run| size == 1 || stride == run);
            run = run.filter(|_| size != DYNAMIC).and_then(|run| run.checked_mul(size));
            extends
        };
        self.dims(cx).iter().zip(layout.strides).rev().take_while(|&(&size, stride)| extends_run(size, stride)).count()
    }

    /// Whether all elements of a ranked memref are known to lie in one gapless row-major run.
    pub fn is_contiguous(self, cx: &Context) -> bool {
        self.is_ranked_memref(cx) && self.contiguous_trailing_dims(cx) == self.dims(cx).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn memref(cx: &Context, shape: &[i64], strides: &[i64], offset: i64) -> Type {
        Type::memref(cx, shape, Type::F32).with_layout(cx, Some(Attribute::strided_layout(cx, offset, strides)))
    }

    #[test]
    fn row_major_strides_turn_dynamic() {
        assert_eq!(StridedLayout::row_major(&[2, DYNAMIC, 4, 5]).strides[..], [DYNAMIC, 20, 5, 1]);
        assert_eq!(StridedLayout::row_major(&[2, i64::MAX, 2]).strides[..], [DYNAMIC, 2, 1]);
    }

    #[test]
    fn layouts_survive_becoming_maps() {
        let cx = &Context::new();
        for (strides, offset) in [([8, 1], 0), ([DYNAMIC, 2], 3), ([-4, DYNAMIC], DYNAMIC)] {
            let layout = StridedLayout { strides: strides[..].into(), offset };
            assert_eq!(StridedLayout::from_map(cx, layout.to_map(cx)), Some(layout));
        }
        let tiled = AffineMap::new(cx, 1, 0, &[AffineExpr::dim(cx, 0).floor_div(cx, 2)]);
        assert_eq!(StridedLayout::from_map(cx, tiled), None);
    }

    #[test]
    fn contiguity_stops_at_a_gap() {
        let cx = &Context::new();
        assert_eq!(memref(cx, &[2, 3, 4], &[24, 4, 1], 0).contiguous_trailing_dims(cx), 2);
        assert!(memref(cx, &[DYNAMIC, 1, 4], &[4, 99, 1], 7).is_contiguous(cx));
        assert_eq!(memref(cx, &[2, 3], &[3, 1], 0).with_canonical_layout(cx), Type::memref(cx, &[2, 3], Type::F32));
    }
}
