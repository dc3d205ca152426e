//! A type or an attribute, so that one constraint can speak of both.

use super::{ParameterError, Parametric, ParametricKind, ParametricName};
use crate::{Attribute, AttributeData, Context, Type, TypeData};

/// A type, or an attribute that does not hold one.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Term {
    Type(Type),
    Attribute(Attribute),
}

impl Term {
    /// The type that `attribute` holds, or else itself.
    pub fn of(cx: &Context, attribute: Attribute) -> Self {
        attribute.as_type(cx).map_or(Self::Attribute(attribute), Self::Type)
    }

    /// The inverse of [`Term::of`].
    pub fn to_attribute(self, cx: &Context) -> Attribute {
        match self {
            Self::Type(ty) => Attribute::of_type(cx, ty),
            Self::Attribute(attribute) => attribute,
        }
    }

    /// Its definition and parameters, if a dialect defines it.
    pub fn parametric(self, cx: &Context) -> Option<&Parametric> {
        match self {
            Self::Type(ty) if let TypeData::Defined(parametric) = ty.data(cx) => Some(parametric),
            Self::Attribute(attribute) if let AttributeData::Defined(parametric) = attribute.data(cx) => {
                Some(parametric)
            }
            _ => None,
        }
    }

    /// The type or attribute `name` with `parameters`, or why they do not fit it.
    pub fn defined(cx: &Context, name: ParametricName, parameters: &[Attribute]) -> Result<Self, ParameterError> {
        let parametric = Parametric { name, parameters: parameters.into() };
        parametric.check(cx)?;
        Ok(match name.model(cx).kind {
            ParametricKind::Type => Self::Type(Type::new(cx, TypeData::Defined(parametric))),
            ParametricKind::Attribute => Self::Attribute(Attribute::new(cx, AttributeData::Defined(parametric))),
        })
    }

    /// The name of its builtin kind, such as `integer`, unless a dialect defines it.
    pub fn builtin_kind(self, cx: &Context) -> Option<&'static str> {
        Some(match self {
            Self::Type(ty) => match ty.data(cx) {
                TypeData::Integer { .. } => "integer",
                TypeData::Index => "index",
                TypeData::Float(format) => format.keyword(),
                TypeData::None => "none",
                TypeData::Complex(_) => "complex",
                TypeData::Tuple(_) => "tuple",
                TypeData::Function { .. } => "function",
                TypeData::Vector { .. } => "vector",
                TypeData::Tensor { .. } => "tensor",
                TypeData::UnrankedTensor { .. } => "unranked_tensor",
                TypeData::MemRef { .. } => "memref",
                TypeData::UnrankedMemRef { .. } => "unranked_memref",
                TypeData::Opaque { .. } => "opaque",
                TypeData::Defined(_) => return None,
            },
            Self::Attribute(attribute) => match attribute.data(cx) {
                AttributeData::Unit => "unit",
                AttributeData::Integer { .. } => "integer",
                AttributeData::Float(_) => "float",
                AttributeData::String { .. } => "string",
                AttributeData::Type(_) => "type",
                AttributeData::Array(_) => "array",
                AttributeData::Dictionary(_) => "dictionary",
                AttributeData::SymbolRef { .. } => "symbol_ref",
                AttributeData::AffineMap(_) => "affine_map",
                AttributeData::IntegerSet(_) => "integer_set",
                AttributeData::StridedLayout { .. } => "strided_layout",
                AttributeData::DenseArray(_) => "dense_array",
                AttributeData::DenseElements(_) => "dense_int_or_fp_elements",
                AttributeData::DenseStrings { .. } => "dense_string_elements",
                AttributeData::DenseResource { .. } => "dense_resource_elements",
                AttributeData::Sparse { .. } => "sparse_elements",
                AttributeData::Location(_) => "location",
                AttributeData::Distinct { .. } => "distinct",
                AttributeData::Opaque { .. } => "opaque",
                AttributeData::Defined(_) => return None,
            },
        })
    }

    /// Whether [`Term::builtin_kind`] gives `name` for some type, or else for some attribute.
    pub fn is_builtin_kind(is_type: bool, name: &str) -> bool {
        const TYPES: &str =
            "integer index none complex tuple function vector tensor unranked_tensor memref unranked_memref opaque";
        const ATTRIBUTES: &str = "unit integer float string type array dictionary symbol_ref affine_map integer_set strided_layout \
            dense_array dense_int_or_fp_elements dense_string_elements dense_resource_elements sparse_elements location \
            distinct opaque";
        if is_type { TYPES } else { ATTRIBUTES }.split(' ').any(|known| known == name)
            || is_type && crate::numbers::FloatFormat::from_keyword(name).is_some()
    }

    /// Its text.
    pub fn text(self, cx: &Context) -> String {
        match self {
            Self::Type(ty) => ty.to_text(cx),
            Self::Attribute(attribute) => attribute.to_text(cx),
        }
    }
}
