//! Types: the builtin ones, those that dialects define, and those of unknown dialects.

mod check;
mod shaped;
mod strides;

use lamella_numbers::FloatFormat;
use smallvec::SmallVec;

pub use check::{MAX_INTEGER_WIDTH, TypeError};
pub use shaped::{DYNAMIC, Shape, element_count, shapes_are_compatible};
pub use strides::StridedLayout;

use crate::model::{Parametric, ParametricModel};
use crate::support::interned_id;
use crate::{Attribute, Context, Identifier};

interned_id! {
    /// An interned type. Two types of one context are the same exactly when their ids are equal.
    Type
}

/// How the bits of an integer type are read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// The kinds of type.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[allow(missing_docs, reason = "each variant's syntax shows its fields")]
pub enum TypeData {
    /// `i32`, `si8`, `ui64`
    Integer { width: u32, signedness: Signedness },
    /// `index`
    Index,
    /// `f32`, `bf16`, `f8E5M2`
    Float(FloatFormat),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(SmallVec<Type, 4>),
    /// `(i32, f32) -> i1`
    Function { inputs: SmallVec<Type, 4>, results: SmallVec<Type, 4> },
    /// `vector<4x[8]xf32>`, with one `scalable` flag per dimension
    Vector { shape: Shape, scalable: SmallVec<bool, 8>, element: Type },
    /// `tensor<4x?xf32, encoding>`
    Tensor { shape: Shape, element: Type, encoding: Option<Attribute> },
    /// `tensor<*xf32>`
    UnrankedTensor { element: Type },
    /// `memref<4x?xf32, layout, memory_space>`. The identity layout and the default memory space are `None`.
    MemRef { shape: Shape, element: Type, layout: Option<Attribute>, memory_space: Option<Attribute> },
    /// `memref<*xf32, memory_space>`
    UnrankedMemRef { element: Type, memory_space: Option<Attribute> },
    /// A type of an unknown dialect, kept as its text: `!dialect.text` or `!dialect<text>`.
    Opaque { dialect: Identifier, text: Identifier },
    /// A type that a dialect defines.
    Defined(Parametric),
}

const CONSTANT_INTEGER_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];
const FIRST_FLOAT: usize = 2 + CONSTANT_INTEGER_WIDTHS.len();

/// Interns the types that have constants, in the order of those constants.
pub(crate) fn intern_constants(cx: &Context) {
    let integers = CONSTANT_INTEGER_WIDTHS.map(|width| TypeData::Integer { width, signedness: Signedness::Signless });
    let floats = FloatFormat::ALL.map(TypeData::Float);
    for data in [TypeData::None, TypeData::Index].into_iter().chain(integers).chain(floats) {
        cx.types.intern(data);
    }
}

/// The commonest types have the same id in every context.
#[allow(missing_docs, reason = "each is named after its keyword")]
impl Type {
    pub const NONE: Self = Self::from_index(0);
    pub const INDEX: Self = Self::from_index(1);
    pub const I1: Self = Self::from_index(2);
    pub const I8: Self = Self::from_index(3);
    pub const I16: Self = Self::from_index(4);
    pub const I32: Self = Self::from_index(5);
    pub const I64: Self = Self::from_index(6);
    pub const BF16: Self = Self::float(FloatFormat::BF16);
    pub const F16: Self = Self::float(FloatFormat::F16);
    pub const F32: Self = Self::float(FloatFormat::F32);
    pub const F64: Self = Self::float(FloatFormat::F64);
}

impl Type {
    /// Interns `data`, which the caller knows to be valid. Input from users goes through [`Type::checked`].
    pub fn new(cx: &Context, mut data: TypeData) -> Self {
        if let TypeData::MemRef { layout, .. } = &mut data {
            layout.take_if(|layout| layout.as_affine_map(cx).is_some_and(|map| map.is_identity(cx)));
        }
        if let TypeData::MemRef { memory_space, .. } | TypeData::UnrankedMemRef { memory_space, .. } = &mut data {
            memory_space.take_if(|space| space.as_i64(cx) == Some(0));
        }
        Self::from_index(cx.types.intern(data))
    }

    /// Interns `data`, or says why it is not a valid type.
    pub fn checked(cx: &Context, data: TypeData) -> Result<Self, TypeError> {
        data.check(cx)?;
        Ok(Self::new(cx, data))
    }

    /// What this type is.
    #[inline]
    pub fn data(self, cx: &Context) -> &TypeData {
        cx.types.get(self.index())
    }

    /// The signless integer type of `width` bits.
    #[inline]
    pub fn integer(cx: &Context, width: u32) -> Self {
        match CONSTANT_INTEGER_WIDTHS.iter().position(|&constant| constant == width) {
            Some(position) => Self::from_index(Self::I1.index() + position),
            None => Self::new(cx, TypeData::Integer { width, signedness: Signedness::Signless }),
        }
    }

    /// The float type of `format`.
    pub const fn float(format: FloatFormat) -> Self {
        Self::from_index(FIRST_FLOAT + format as usize)
    }

    /// `complex<element>`
    pub fn complex(cx: &Context, element: Self) -> Self {
        Self::new(cx, TypeData::Complex(element))
    }

    /// `(inputs) -> (results)`
    pub fn function(cx: &Context, inputs: &[Self], results: &[Self]) -> Self {
        Self::new(cx, TypeData::Function { inputs: inputs.into(), results: results.into() })
    }

    /// The type that `model` defines, with these parameters. Its dialect must be known to the context.
    pub fn defined(cx: &Context, model: &'static ParametricModel, parameters: &[Attribute]) -> Self {
        Self::new(cx, TypeData::Defined(Parametric::of_static(cx, model, parameters)))
    }

    /// The parameters of this type, if `model` defines it.
    pub fn parameters_as<'c>(self, cx: &'c Context, model: &ParametricModel) -> Option<&'c [Attribute]> {
        match self.data(cx) {
            TypeData::Defined(parametric) => parametric.parameters_as(cx, model),
            _ => None,
        }
    }

    /// The width of an integer type of any signedness.
    #[inline]
    pub fn integer_width(self, cx: &Context) -> Option<u32> {
        match *self.data(cx) {
            TypeData::Integer { width, .. } => Some(width),
            _ => None,
        }
    }

    /// The signedness of an integer type.
    #[inline]
    pub fn signedness(self, cx: &Context) -> Option<Signedness> {
        match *self.data(cx) {
            TypeData::Integer { signedness, .. } => Some(signedness),
            _ => None,
        }
    }

    /// The format of a float type.
    #[inline]
    pub fn float_format(self) -> Option<FloatFormat> {
        FloatFormat::ALL.get(self.index().wrapping_sub(FIRST_FLOAT)).copied()
    }

    /// The bits in a value of an integer, index or float type. Constants of type `index` have 64.
    pub fn bit_width(self, cx: &Context) -> Option<u32> {
        match *self.data(cx) {
            TypeData::Integer { width, .. } => Some(width),
            TypeData::Index => Some(64),
            TypeData::Float(format) => Some(format.width()),
            _ => None,
        }
    }

    /// Whether this is an integer type of any signedness. `index` is not.
    #[inline]
    pub fn is_integer(self, cx: &Context) -> bool {
        self.integer_width(cx).is_some()
    }

    /// Whether this is `i32` or the like.
    #[inline]
    pub fn is_signless_integer(self, cx: &Context) -> bool {
        (Self::I1.index()..FIRST_FLOAT).contains(&self.index()) || self.signedness(cx) == Some(Signedness::Signless)
    }

    /// Whether this is `ui32` or the like.
    pub fn is_unsigned_integer(self, cx: &Context) -> bool {
        self.signedness(cx) == Some(Signedness::Unsigned)
    }

    /// Whether this is an integer type or `index`.
    #[inline]
    pub fn is_integer_or_index(self, cx: &Context) -> bool {
        self == Self::INDEX || self.is_integer(cx)
    }

    /// Whether this is a float type.
    #[inline]
    pub fn is_float(self) -> bool {
        self.float_format().is_some()
    }

    /// Whether this is an integer, index or float type.
    #[inline]
    pub fn is_scalar(self, cx: &Context) -> bool {
        self.is_float() || self.is_integer_or_index(cx)
    }

    /// The type of each part of a complex type.
    pub fn complex_element(self, cx: &Context) -> Option<Self> {
        match *self.data(cx) {
            TypeData::Complex(element) => Some(element),
            _ => None,
        }
    }

    /// The inputs and results of a function type.
    pub fn as_function(self, cx: &Context) -> Option<(&[Self], &[Self])> {
        match self.data(cx) {
            TypeData::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }
}
