//! Attributes: constant data on ops and types.

mod blob;
mod dense;
mod dictionary;
mod elements;
mod resource;

use std::sync::atomic::Ordering;

use bstr::BStr;
use lamella_numbers::{ApFloat, ApInt};
use smallvec::SmallVec;

pub use blob::Blob;
pub use dense::{DenseArray, DenseElements, storage_bytes};
pub use dictionary::NamedAttribute;
pub use elements::ElementsError;
pub(crate) use resource::Resources;
pub use resource::{ExternalResource, Resource, ResourceValue};

use crate::model::{Parametric, ParametricModel};
use crate::support::interned_id;
use crate::types::Shape;
use crate::{AffineMap, Context, Identifier, IntegerSet, Location, Type};

interned_id! {
    /// An interned attribute. Two attributes of one context are the same exactly when their ids are equal.
    Attribute
}

/// The kinds of attribute.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[allow(missing_docs, reason = "each variant's syntax shows its fields")]
pub enum AttributeData {
    /// `unit`
    Unit,
    /// `42 : i32` or `true`. The value is as wide as the type.
    Integer { ty: Type, value: ApInt },
    /// `1.5 : f32`. The value's format gives the type.
    Float(ApFloat),
    /// `"text"`, or `"text" : type` unless the type is `none`
    String { text: Identifier, ty: Type },
    /// A type used as an attribute.
    Type(Type),
    /// `[a, b]`
    Array(SmallVec<Attribute, 6>),
    /// `{a = 1, b}`, sorted by name, each name once
    Dictionary(SmallVec<NamedAttribute, 3>),
    /// `@root::@nested`
    SymbolRef { root: Identifier, nested: SmallVec<Identifier, 2> },
    /// `affine_map<(d0) -> (d0)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet(IntegerSet),
    /// `strided<[4, 1], offset: ?>`
    StridedLayout { offset: i64, strides: Box<Shape> },
    /// `array<i64: 1, 2>`
    DenseArray(DenseArray),
    /// `dense<[1, 2]> : tensor<2xi32>`
    DenseElements(DenseElements),
    /// `dense<["a", "b"]> : tensor<2x!str>`. A single string stands for all elements.
    DenseStrings { ty: Type, strings: Box<[Identifier]> },
    /// `dense_resource<name> : tensor<2xi32>`
    DenseResource { ty: Type, resource: Resource },
    /// `sparse<indices, values> : tensor<2xi32>`
    Sparse { ty: Type, indices: Attribute, values: Attribute },
    /// `loc(...)`
    Location(Location),
    /// `distinct[0]<referenced>`: equal only to itself.
    Distinct { serial: u64, referenced: Attribute },
    /// An attribute of an unknown dialect, kept as its text: `#dialect.text : type` or `#dialect<text>`.
    Opaque { dialect: Identifier, text: Identifier, ty: Type },
    /// An attribute that a dialect defines.
    Defined(Parametric),
}

/// Interns the attributes that have constants, in the order of those constants.
pub(crate) fn intern_constants(cx: &Context) {
    Attribute::new(cx, AttributeData::Unit);
    Attribute::int(cx, Type::I1, 0);
    Attribute::int(cx, Type::I1, 1);
    Attribute::new(cx, AttributeData::Dictionary(SmallVec::new()));
}

/// Construction.
impl Attribute {
    /// `unit`
    pub const UNIT: Self = Self::from_index(0);
    /// `false`
    pub const FALSE: Self = Self::from_index(1);
    /// `true`
    pub const TRUE: Self = Self::from_index(2);
    /// `{}`
    pub const EMPTY_DICTIONARY: Self = Self::from_index(3);

    /// Interns `data`, which must keep the invariants that its variant states.
    #[inline]
    pub fn new(cx: &Context, data: AttributeData) -> Self {
        Self::from_index(match data {
            AttributeData::String { text, ty: Type::NONE } => {
                cx.attributes.intern_in(&cx.identifiers.get(text.index()).attribute, || data)
            }
            _ => cx.attributes.intern(data),
        })
    }

    /// `true` or `false`.
    pub const fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    /// An integer of type `ty`, whose width `value` must have.
    pub fn integer(cx: &Context, ty: Type, value: ApInt) -> Self {
        debug_assert_eq!(ty.bit_width(cx), Some(value.width()));
        Self::new(cx, AttributeData::Integer { ty, value })
    }

    /// `value`, wrapped to the integer or index type `ty`.
    pub fn int(cx: &Context, ty: Type, value: i64) -> Self {
        Self::new(cx, AttributeData::Integer { ty, value: ApInt::from_i64(ty.integer_width(cx).unwrap_or(64), value) })
    }

    /// A float, of the type that its format has.
    pub fn float(cx: &Context, value: ApFloat) -> Self {
        Self::new(cx, AttributeData::Float(value))
    }

    /// A string without a type.
    pub fn string(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::identifier(cx, Identifier::new(cx, text))
    }

    /// A string without a type, from text that is already interned.
    pub fn identifier(cx: &Context, text: Identifier) -> Self {
        Self::new(cx, AttributeData::String { text, ty: Type::NONE })
    }

    /// A type as an attribute.
    pub fn of_type(cx: &Context, ty: Type) -> Self {
        Self::new(cx, AttributeData::Type(ty))
    }

    /// `[elements]`
    pub fn array(cx: &Context, elements: impl IntoIterator<Item = Self>) -> Self {
        Self::new(cx, AttributeData::Array(elements.into_iter().collect()))
    }

    /// `@name`
    pub fn symbol_ref(cx: &Context, name: Identifier) -> Self {
        Self::new(cx, AttributeData::SymbolRef { root: name, nested: SmallVec::new() })
    }

    /// An affine map as an attribute.
    pub fn affine_map(cx: &Context, map: AffineMap) -> Self {
        Self::new(cx, AttributeData::AffineMap(map))
    }

    /// An integer set as an attribute.
    pub fn integer_set(cx: &Context, set: IntegerSet) -> Self {
        Self::new(cx, AttributeData::IntegerSet(set))
    }

    /// `strided<strides, offset: offset>`
    pub fn strided_layout(cx: &Context, offset: i64, strides: &[i64]) -> Self {
        Self::new(cx, AttributeData::StridedLayout { offset, strides: Box::new(strides.into()) })
    }

    /// A new attribute that differs from every other one.
    pub fn distinct(cx: &Context, referenced: Self) -> Self {
        Self::new(cx, AttributeData::Distinct { serial: cx.distinct_count.fetch_add(1, Ordering::Relaxed), referenced })
    }

    /// The attribute that `model` defines, with these parameters. Its dialect must be known to the context.
    pub fn defined(cx: &Context, model: &'static ParametricModel, parameters: &[Self]) -> Self {
        Self::new(cx, AttributeData::Defined(Parametric::of_static(cx, model, parameters)))
    }
}

/// Inspection. Each `as_` method gives `None` for an attribute of another kind.
impl Attribute {
    /// What this attribute is.
    #[inline]
    pub fn data(self, cx: &Context) -> &AttributeData {
        cx.attributes.get(self.index())
    }

    /// The type of a typed attribute: a number, a string, an elements attribute or an opaque one.
    #[inline]
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match self.data(cx) {
            AttributeData::Integer { ty, .. }
            | AttributeData::String { ty, .. }
            | AttributeData::DenseElements(DenseElements { ty, .. })
            | AttributeData::DenseStrings { ty, .. }
            | AttributeData::DenseResource { ty, .. }
            | AttributeData::Sparse { ty, .. }
            | AttributeData::Opaque { ty, .. } => Some(*ty),
            AttributeData::Float(value) => Some(Type::float(value.format())),
            AttributeData::Defined(parametric) => parametric.self_type(cx),
            _ => None,
        }
    }

    /// The name of the dialect that it belongs to.
    pub fn dialect_name(self, cx: &Context) -> &BStr {
        match self.data(cx) {
            AttributeData::Opaque { dialect, .. } => dialect.text(cx),
            AttributeData::Defined(parametric) => {
                parametric.name.model(cx).name.split('.').next().unwrap_or_default().into()
            }
            _ => "builtin".into(),
        }
    }

    /// Whether this holds the elements of a shaped type, in any representation.
    pub fn is_elements(self, cx: &Context) -> bool {
        use AttributeData::{DenseElements, DenseResource, DenseStrings, Sparse};
        matches!(self.data(cx), DenseElements(_) | DenseStrings { .. } | DenseResource { .. } | Sparse { .. })
    }

    /// The value of `true` or `false`.
    pub fn as_bool(self) -> Option<bool> {
        (self == Self::TRUE || self == Self::FALSE).then_some(self == Self::TRUE)
    }

    /// The bits of an integer.
    #[inline]
    pub fn as_integer(self, cx: &Context) -> Option<&ApInt> {
        match self.data(cx) {
            AttributeData::Integer { value, .. } => Some(value),
            _ => None,
        }
    }

    /// An integer that fits an `i64`, read as signed unless its type is unsigned.
    #[inline]
    pub fn as_i64(self, cx: &Context) -> Option<i64> {
        match self.data(cx) {
            AttributeData::Integer { ty, value } if ty.is_unsigned_integer(cx) => value.to_u64()?.try_into().ok(),
            AttributeData::Integer { value, .. } => value.to_i64(),
            _ => None,
        }
    }

    /// The value of a float.
    #[inline]
    pub fn as_float(self, cx: &Context) -> Option<ApFloat> {
        match *self.data(cx) {
            AttributeData::Float(value) => Some(value),
            _ => None,
        }
    }

    /// The interned text of a string.
    #[inline]
    pub fn as_identifier(self, cx: &Context) -> Option<Identifier> {
        match *self.data(cx) {
            AttributeData::String { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The text of a string.
    pub fn as_string(self, cx: &Context) -> Option<&BStr> {
        Some(self.as_identifier(cx)?.text(cx))
    }

    /// The type that a type attribute holds.
    #[inline]
    pub fn as_type(self, cx: &Context) -> Option<Type> {
        match *self.data(cx) {
            AttributeData::Type(ty) => Some(ty),
            _ => None,
        }
    }

    /// The elements of an array attribute.
    pub fn as_array(self, cx: &Context) -> Option<&[Self]> {
        match self.data(cx) {
            AttributeData::Array(elements) => Some(elements),
            _ => None,
        }
    }

    /// The numbers in a dense array of integers, or in an array attribute of integers.
    pub fn as_ints(self, cx: &Context) -> Option<Shape> {
        match self.data(cx) {
            AttributeData::DenseArray(array) if array.element.is_integer(cx) => Some(array.ints().collect()),
            AttributeData::Array(elements) => elements.iter().map(|element| element.as_i64(cx)).collect(),
            _ => None,
        }
    }

    /// The name in a symbol reference that has no nested part.
    pub fn as_flat_symbol_ref(self, cx: &Context) -> Option<Identifier> {
        match self.data(cx) {
            AttributeData::SymbolRef { root, nested } if nested.is_empty() => Some(*root),
            _ => None,
        }
    }

    /// The map that an affine map attribute holds.
    pub fn as_affine_map(self, cx: &Context) -> Option<AffineMap> {
        match *self.data(cx) {
            AttributeData::AffineMap(map) => Some(map),
            _ => None,
        }
    }

    /// The set that an integer set attribute holds.
    pub fn as_integer_set(self, cx: &Context) -> Option<IntegerSet> {
        match *self.data(cx) {
            AttributeData::IntegerSet(set) => Some(set),
            _ => None,
        }
    }

    /// The parameters of this attribute, if `model` defines it.
    #[inline]
    pub fn parameters_as<'c>(self, cx: &'c Context, model: &ParametricModel) -> Option<&'c [Self]> {
        match self.data(cx) {
            AttributeData::Defined(parametric) => parametric.parameters_as(cx, model),
            _ => None,
        }
    }
}
