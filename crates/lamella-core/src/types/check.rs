//! Which types are well formed.

use super::{DYNAMIC, Type, TypeData};
use crate::model::{OpaqueDialectError, ParameterError, ParametricModel};
use crate::{Attribute, AttributeData, Context};

/// The widest integer type, in bits.
pub const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

crate::define_error! {
    /// Why a [`TypeData`] is not a valid type. Types and attributes are given as their text.
    pub enum TypeError {
        /// `width` is above [`MAX_INTEGER_WIDTH`].
        IntegerTooWide { width: u32 } => "integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits, but got {width}",
        /// A `container`, such as "vector", cannot hold `element`.
        InvalidElement { element: String, container: &'static str } =>
            "'{element}' cannot be the element type of a {container}",
        /// A vector has a size that is zero, negative or dynamic.
        InvalidVectorSize => "vector types must have positive constant sizes",
        /// A vector does not have one scalable flag for each dimension.
        ScalableFlagCount { rank: usize, count: usize } => "a vector of rank {rank} got {count} scalable flags",
        /// A tensor or memref has a negative size.
        NegativeSize { size: i64 } => "a dimension size must be dynamic or non-negative, but got {size}",
        /// The attribute `layout` is not a layout.
        InvalidLayout { layout: String } => "a memref layout must be strided or an affine map, but got {layout}",
        /// A memref and its layout differ in rank.
        LayoutRank { rank: usize, layout_rank: usize } =>
            "a memref of rank {rank} cannot have a layout of rank {layout_rank}",
        /// The attribute `space` is not a memory space.
        InvalidMemorySpace { space: String } => "{space} cannot be a memory space",
        /// An opaque type cannot belong to its dialect.
        Opaque { cause: OpaqueDialectError } => "{cause}",
        /// The parameters of a dialect's type do not fit its definition.
        Parameters { cause: ParameterError } => "{cause}",
    }
}

impl TypeData {
    /// Says why this is not a valid type, if it is not.
    pub fn check(&self, cx: &Context) -> Result<(), TypeError> {
        let require_element = |is_valid: bool, element: Type, container: &'static str| match is_valid {
            true => Ok(()),
            false => Err(TypeError::InvalidElement { element: element.to_text(cx), container }),
        };
        match *self {
            Self::Integer { width, .. } if width > MAX_INTEGER_WIDTH => Err(TypeError::IntegerTooWide { width }),
            Self::Complex(element) => require_element(element.is_float() || element.is_integer(cx), element, "complex"),
            Self::Vector { ref shape, ref scalable, element } => {
                let is_allowed = is_dialect_element(cx, element, |model| model.is_vector_element);
                require_element(element.is_scalar(cx) || is_allowed, element, "vector")?;
                if shape.iter().any(|&size| size <= 0) {
                    return Err(TypeError::InvalidVectorSize);
                }
                if scalable.len() != shape.len() {
                    return Err(TypeError::ScalableFlagCount { rank: shape.len(), count: scalable.len() });
                }
                Ok(())
            }
            Self::Tensor { element, .. } | Self::UnrankedTensor { element } => {
                let is_allowed = is_dialect_element(cx, element, |_| true);
                require_element(is_builtin_element(cx, element) || is_allowed, element, "tensor")?;
                match self {
                    Self::Tensor { shape, .. } => check_sizes(shape),
                    _ => Ok(()),
                }
            }
            Self::MemRef { element, memory_space, .. } | Self::UnrankedMemRef { element, memory_space } => {
                let is_allowed =
                    element.is_memref(cx) || is_dialect_element(cx, element, |model| model.is_memref_element);
                require_element(is_builtin_element(cx, element) || is_allowed, element, "memref")?;
                if let Self::MemRef { shape, layout, .. } = self {
                    check_sizes(shape)?;
                    layout.map_or(Ok(()), |layout| check_layout(cx, layout, shape.len()))?;
                }
                memory_space.map_or(Ok(()), |space| check_memory_space(cx, space))
            }
            Self::Opaque { dialect, .. } => {
                cx.check_opaque_dialect(dialect, "type").map_err(|cause| TypeError::Opaque { cause })
            }
            Self::Defined(ref parametric) => parametric.check(cx).map_err(|cause| TypeError::Parameters { cause }),
            _ => Ok(()),
        }
    }
}

/// Whether `ty` is a dialect's type whose definition `is_allowed`, or whose definition is unknown.
fn is_dialect_element(cx: &Context, ty: Type, is_allowed: fn(&ParametricModel) -> bool) -> bool {
    match ty.data(cx) {
        TypeData::Defined(parametric) => is_allowed(parametric.name.model(cx)),
        data => matches!(data, TypeData::Opaque { .. }),
    }
}

/// Whether `ty` is a builtin type that both tensors and memrefs may hold.
fn is_builtin_element(cx: &Context, ty: Type) -> bool {
    ty.is_scalar(cx) || ty.is_vector(cx) || ty.complex_element(cx).is_some()
}

fn check_sizes(shape: &[i64]) -> Result<(), TypeError> {
    match shape.iter().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(&size) => Err(TypeError::NegativeSize { size }),
        None => Ok(()),
    }
}

fn check_layout(cx: &Context, layout: Attribute, rank: usize) -> Result<(), TypeError> {
    let layout_rank = match layout.data(cx) {
        AttributeData::AffineMap(map) => map.data(cx).dim_count as usize,
        AttributeData::StridedLayout { strides, .. } => strides.len(),
        _ => return Err(TypeError::InvalidLayout { layout: layout.to_text(cx) }),
    };
    if layout_rank != rank {
        return Err(TypeError::LayoutRank { rank, layout_rank });
    }
    Ok(())
}

fn check_memory_space(cx: &Context, space: Attribute) -> Result<(), TypeError> {
    use AttributeData::{Defined, Dictionary, Integer, Opaque, String};
    match space.data(cx) {
        Integer { .. } | String { .. } | Dictionary(_) | Opaque { .. } | Defined(_) => Ok(()),
        _ => Err(TypeError::InvalidMemorySpace { space: space.to_text(cx) }),
    }
}
