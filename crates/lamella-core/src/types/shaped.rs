//! What vectors, tensors and memrefs have in common.

use smallvec::SmallVec;

use super::{Type, TypeData};
use crate::support::repeated;
use crate::{Attribute, Context};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// The size of each dimension, outermost first.
pub type Shape = SmallVec<i64, 4>;

/// How many elements `shape` has, unless a size is dynamic or the count overflows.
pub fn element_count(shape: &[i64]) -> Option<i64> {
    if shape.contains(&DYNAMIC) {
        return None;
    }
    if shape.contains(&0) { Some(0) } else { shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)) }
}

/// Whether two shapes have one rank and agree wherever both are static.
pub fn shapes_are_compatible(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| a == b || a == DYNAMIC || b == DYNAMIC)
}

impl Type {
    /// A vector of fixed size.
    pub fn vector(cx: &Context, shape: &[i64], element: Self) -> Self {
        Self::scalable_vector(cx, shape, &repeated::<_, 8>(false, shape.len()), element)
    }

    /// A vector whose dimensions are scalable where `scalable` says so.
    pub fn scalable_vector(cx: &Context, shape: &[i64], scalable: &[bool], element: Self) -> Self {
        Self::new(cx, TypeData::Vector { shape: shape.into(), scalable: scalable.into(), element })
    }

    /// A ranked tensor without an encoding.
    pub fn tensor(cx: &Context, shape: &[i64], element: Self) -> Self {
        Self::new(cx, TypeData::Tensor { shape: shape.into(), element, encoding: None })
    }

    /// A ranked memref with the identity layout, in the default memory space.
    pub fn memref(cx: &Context, shape: &[i64], element: Self) -> Self {
        Self::new(cx, TypeData::MemRef { shape: shape.into(), element, layout: None, memory_space: None })
    }

    /// Whether this is a vector.
    #[inline]
    pub fn is_vector(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Vector { .. })
    }

    /// Whether this is a tensor, ranked or not.
    #[inline]
    pub fn is_tensor(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Tensor { .. } | TypeData::UnrankedTensor { .. })
    }

    /// Whether this is a tensor of known rank.
    pub fn is_ranked_tensor(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Tensor { .. })
    }

    /// Whether this is a memref, ranked or not.
    pub fn is_memref(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::MemRef { .. } | TypeData::UnrankedMemRef { .. })
    }

    /// Whether this is a memref of known rank.
    pub fn is_ranked_memref(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::MemRef { .. })
    }

    /// Whether this is a vector, tensor or memref.
    #[inline]
    pub fn is_shaped(self, cx: &Context) -> bool {
        self.element_type(cx).is_some()
    }

    /// The element type of a vector, tensor or memref.
    #[inline]
    pub fn element_type(self, cx: &Context) -> Option<Self> {
        match *self.data(cx) {
            TypeData::Vector { element, .. }
            | TypeData::Tensor { element, .. }
            | TypeData::UnrankedTensor { element }
            | TypeData::MemRef { element, .. }
            | TypeData::UnrankedMemRef { element, .. } => Some(element),
            _ => None,
        }
    }

    /// The element type of a shaped type, and any other type itself.
    #[inline]
    pub fn element_or_self(self, cx: &Context) -> Self {
        self.element_type(cx).unwrap_or(self)
    }

    /// The shape of a ranked type.
    #[inline]
    pub fn shape(self, cx: &Context) -> Option<&[i64]> {
        match self.data(cx) {
            TypeData::Vector { shape, .. } | TypeData::Tensor { shape, .. } | TypeData::MemRef { shape, .. } => {
                Some(shape)
            }
            _ => None,
        }
    }

    /// The shape of a type that the caller knows to be ranked. Any other type has no dimensions.
    #[inline]
    pub fn dims(self, cx: &Context) -> &[i64] {
        self.shape(cx).unwrap_or_default()
    }

    /// The rank of a ranked type.
    pub fn rank(self, cx: &Context) -> Option<usize> {
        self.shape(cx).map(<[i64]>::len)
    }

    /// Whether this type is ranked and has no dynamic size.
    pub fn has_static_shape(self, cx: &Context) -> bool {
        self.shape(cx).is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// How many sizes of this type are dynamic.
    pub fn dynamic_dim_count(self, cx: &Context) -> usize {
        self.dims(cx).iter().filter(|&&size| size == DYNAMIC).count()
    }

    /// How many elements a type of static shape has.
    pub fn element_count(self, cx: &Context) -> Option<i64> {
        element_count(self.shape(cx)?)
    }

    /// Which dimensions of a vector are scalable. Empty for any other type.
    pub fn scalable_dims(self, cx: &Context) -> &[bool] {
        match self.data(cx) {
            TypeData::Vector { scalable, .. } => scalable,
            _ => &[],
        }
    }

    /// Whether this is a vector with a scalable dimension.
    pub fn is_scalable(self, cx: &Context) -> bool {
        self.scalable_dims(cx).contains(&true)
    }

    /// The encoding of a ranked tensor that has one.
    pub fn encoding(self, cx: &Context) -> Option<Attribute> {
        match *self.data(cx) {
            TypeData::Tensor { encoding, .. } => encoding,
            _ => None,
        }
    }

    /// The layout of a ranked memref, unless it is the identity.
    pub fn layout(self, cx: &Context) -> Option<Attribute> {
        match *self.data(cx) {
            TypeData::MemRef { layout, .. } => layout,
            _ => None,
        }
    }

    /// The memory space of a memref, unless it is the default one.
    pub fn memory_space(self, cx: &Context) -> Option<Attribute> {
        match *self.data(cx) {
            TypeData::MemRef { memory_space, .. } | TypeData::UnrankedMemRef { memory_space, .. } => memory_space,
            _ => None,
        }
    }

    /// This shaped type with another element type. For any other type, `new` itself.
    #[inline]
    pub fn with_element(self, cx: &Context, new: Self) -> Self {
        if self.element_type(cx).is_none() {
            return new;
        }
        let mut data = self.data(cx).clone();
        if let TypeData::Vector { element, .. }
        | TypeData::Tensor { element, .. }
        | TypeData::UnrankedTensor { element }
        | TypeData::MemRef { element, .. }
        | TypeData::UnrankedMemRef { element, .. } = &mut data
        {
            *element = new;
        }
        Self::new(cx, data)
    }

    /// This shaped type with another shape. A layout or scalable flags are kept only if the rank stays.
    pub fn with_shape(self, cx: &Context, new: &[i64]) -> Self {
        let same_rank = self.rank(cx) == Some(new.len());
        let shape = new.into();
        let data = match *self.data(cx) {
            TypeData::Vector { ref scalable, element, .. } => {
                let scalable = if same_rank { scalable.clone() } else { repeated(false, new.len()) };
                TypeData::Vector { shape, scalable, element }
            }
            TypeData::Tensor { element, .. } | TypeData::UnrankedTensor { element } => {
                TypeData::Tensor { shape, element, encoding: self.encoding(cx) }
            }
            TypeData::MemRef { element, memory_space, .. } | TypeData::UnrankedMemRef { element, memory_space } => {
                TypeData::MemRef { shape, element, layout: self.layout(cx).filter(|_| same_rank), memory_space }
            }
            _ => return self,
        };
        Self::new(cx, data)
    }

    /// Whether both types are unshaped, or both are shaped and could have one shape at run time.
    pub fn has_compatible_shape(self, cx: &Context, other: Self) -> bool {
        match (self.shape(cx), other.shape(cx)) {
            (Some(a), Some(b)) => shapes_are_compatible(a, b),
            _ => self.is_shaped(cx) == other.is_shaped(cx),
        }
    }
}
