//! What a signature can say about attributes, and the kinds of property that many dialects share.

use std::sync::Arc;

use smallvec::SmallVec;

use super::constraint::TestFn;
use super::{Constraint, EnumModel, ParametricModel};
use crate::support::{Shared, fill};
use crate::syntax::{Parser, Printer};
use crate::types::Shape;
use crate::{AffineMap, Attribute, AttributeData, Context, Identifier, IntegerSet, Type};

type IsNextFn = dyn Fn(&mut Parser<'_>) -> bool + Send + Sync;
type ParseFn = dyn Fn(&mut Parser<'_>) -> crate::Result<Attribute> + Send + Sync;
type PrintFn = dyn Fn(&mut Printer<'_>, Attribute) + Send + Sync;

/// What a declarative format can leave out of an attribute, because the signature says it.
#[derive(Clone)]
pub enum AttributeForm {
    /// Nothing: the attribute is written in full.
    Full,
    /// It is `unit` if present at all.
    Unit,
    /// It is `unit` or `false`, and bytecode holds it as a byte.
    Flag,
    /// It is an `i32` of flags, and bytecode holds it as a number.
    Bits,
    /// It is an `i8` of flags, and bytecode holds it as a number.
    NarrowBits,
    /// It is an array of at most one `i64`, and bytecode holds it as a byte for its length, and a number.
    OptionalNumber,
    /// It has this type, so `42` stands for `42 : i64`.
    Typed(Type),
    /// It is a string, written `@name`.
    SymbolName,
    /// It holds a type.
    Type,
    /// It is a dense array of this element type, written `[1, 2]`.
    DenseArray(Type),
    /// It is a case of this enum, written as a keyword.
    Enum(Shared<EnumModel>),
    /// It is defined by this model, so only its parameters are written.
    Defined(Shared<ParametricModel>),
    /// It has a syntax of its own.
    Custom(Shared<CustomForm>),
}

impl AttributeForm {
    /// The form whose syntax is the constant `form`.
    pub const fn custom(form: &'static CustomForm) -> Self {
        Self::Custom(Shared::Static(form))
    }
}

/// The syntax of [`AttributeForm::Custom`].
pub struct CustomForm {
    /// Whether the text goes on with such an attribute. An optional group or parameter asks before it parses.
    pub is_next: Shared<IsNextFn>,
    /// Reads the attribute.
    pub parse: Shared<ParseFn>,
    /// Writes an attribute that meets the constraint.
    pub print: Shared<PrintFn>,
}

impl CustomForm {
    /// A constant form.
    pub const fn new(is_next: &'static IsNextFn, parse: &'static ParseFn, print: &'static PrintFn) -> Self {
        Self { is_next: Shared::Static(is_next), parse: Shared::Static(parse), print: Shared::Static(print) }
    }

    /// A form made at run time.
    pub fn from_fns(
        is_next: impl Fn(&mut Parser<'_>) -> bool + Send + Sync + 'static,
        parse: impl Fn(&mut Parser<'_>) -> crate::Result<Attribute> + Send + Sync + 'static,
        print: impl Fn(&mut Printer<'_>, Attribute) + Send + Sync + 'static,
    ) -> Self {
        Self {
            is_next: Shared::Owned(Arc::new(is_next)),
            parse: Shared::Owned(Arc::new(parse)),
            print: Shared::Owned(Arc::new(print)),
        }
    }
}

/// The [`Constraint`] on a property or parameter, with how its members are written in text and made in Python.
#[derive(Clone)]
pub struct AttributeConstraint {
    /// The name that Python's attribute builders know it by, such as `I64Attr`.
    pub name: Shared<str>,
    /// The set as a noun phrase, such as "a 64-bit integer".
    pub summary: Shared<str>,
    /// How its members are written.
    pub form: AttributeForm,
    /// The set.
    pub members: Constraint,
}

impl AttributeConstraint {
    /// The attributes that pass `test`.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        form: AttributeForm,
        test: &'static TestFn<Attribute>,
    ) -> Self {
        let members = Constraint::AttributeTest(Shared::Static(summary), Shared::Static(test));
        Self { name: Shared::Static(name), summary: Shared::Static(summary), form, members }
    }

    /// The attributes that meet `members`, at run time. They are written in full.
    pub fn from_members(summary: String, members: Constraint) -> Self {
        Self { name: "AnyAttr".into(), summary: summary.into(), form: AttributeForm::Full, members }
    }

    /// Replaces the set of a constant, and keeps its form and name.
    #[doc(hidden)]
    pub const fn with_members(mut self, summary: &'static str, members: Constraint) -> Self {
        fill(&mut self.summary, Shared::Static(summary));
        fill(&mut self.members, members);
        self
    }

    /// Whether `attribute` is in the set.
    #[inline]
    pub fn admits(&self, cx: &Context, attribute: Attribute) -> bool {
        self.members.admits_attribute(cx, attribute)
    }
}

/// A set of attributes together with the Rust type that typed accessors give for them.
pub trait PropertyKind {
    /// What accessors return and builders take.
    type Value;
    /// The set: exactly the attributes that `read` accepts.
    const CONSTRAINT: AttributeConstraint;
    /// The value that `attribute` holds, if it is in the set.
    fn read(cx: &Context, attribute: Attribute) -> Option<Self::Value>;
    /// The attribute that holds `value`.
    fn write(cx: &Context, value: Self::Value) -> Attribute;
}

/// Declares [`PropertyKind`]s: a name, the Rust value, a summary, the [`AttributeForm`], and how to read and write.
///
/// The name is also the key of Python's attribute builder, unless `as "OtherAttr"` follows it.
#[macro_export]
macro_rules! property_kinds {
    ($($vis:vis $name:ident $(as $key:literal)?: $value:ty = $summary:literal, $form:expr, $read:expr, $write:expr;)*) => {$(
        #[doc = concat!("A property that is ", $summary, ".")]
        $vis struct $name;

        impl $crate::model::PropertyKind for $name {
            type Value = $value;

            const CONSTRAINT: $crate::model::AttributeConstraint = $crate::model::AttributeConstraint::new(
                [$($key,)? stringify!($name)][0],
                $summary,
                $form,
                &|cx, attribute| <$name as $crate::model::PropertyKind>::read(cx, attribute).is_some(),
            );

            #[inline]
            fn read(cx: &$crate::Context, attribute: $crate::Attribute) -> Option<$value> {
                let read: fn(&$crate::Context, $crate::Attribute) -> Option<$value> = $read;
                read(cx, attribute)
            }

            #[inline]
            fn write(cx: &$crate::Context, value: $value) -> $crate::Attribute {
                let write: fn(&$crate::Context, $value) -> $crate::Attribute = $write;
                write(cx, value)
            }
        }
    )*};
}

/// Declares [`PropertyKind`]s that restrict another kind with a constant [`Constraint`], and share its Rust value and
/// its form: `ScalarTypeAttr: TypeAttr = "a scalar type", any_of![INTEGER, FLOAT];`.
#[macro_export]
macro_rules! constrained_kinds {
    ($($vis:vis $name:ident: $base:ty = $summary:literal, $constraint:expr;)*) => {$(
        #[doc = concat!("A property that is ", $summary, ".")]
        $vis struct $name;

        impl $crate::model::PropertyKind for $name {
            type Value = <$base as $crate::model::PropertyKind>::Value;

            const CONSTRAINT: $crate::model::AttributeConstraint = <$base as $crate::model::PropertyKind>::CONSTRAINT
                .with_members($summary, $crate::all_of![$crate::model::Constraint::of_kind::<$base>(), $constraint]);

            fn read(cx: &$crate::Context, attribute: $crate::Attribute) -> Option<Self::Value> {
                static RESTRICTION: $crate::model::Constraint = $constraint;
                <$base as $crate::model::PropertyKind>::read(cx, attribute)
                    .filter(|_| RESTRICTION.admits_attribute(cx, attribute))
            }

            fn write(cx: &$crate::Context, value: Self::Value) -> $crate::Attribute {
                <$base as $crate::model::PropertyKind>::write(cx, value)
            }
        }
    )*};
}

/// The integer in `attribute`, if its type is `ty`.
pub fn int_of_type(cx: &Context, attribute: Attribute, ty: Type) -> Option<i64> {
    attribute.as_i64(cx).filter(|_| attribute.ty(cx) == Some(ty))
}

/// The numbers in a dense array, if their type is `element`.
pub fn dense_ints_of_type(cx: &Context, attribute: Attribute, element: Type) -> Option<Shape> {
    Some(attribute.as_dense_array(cx).filter(|array| array.element == element)?.ints().collect())
}

/// The elements of an array attribute, if all are of kind `K`.
pub fn array_of<K: PropertyKind, C: FromIterator<K::Value>>(cx: &Context, attribute: Attribute) -> Option<C> {
    attribute.as_array(cx)?.iter().map(|&element| K::read(cx, element)).collect()
}

/// The array attribute of `values`, each of kind `K`.
pub fn to_array_of<K: PropertyKind>(cx: &Context, values: impl IntoIterator<Item = K::Value>) -> Attribute {
    Attribute::array(cx, values.into_iter().map(|value| K::write(cx, value)))
}

use AttributeForm::{DenseArray, Full, SymbolName, Typed, Unit};

property_kinds! {
    pub AnyAttr: Attribute = "any attribute", Full, |_, a| Some(a), |_, a| a;
    pub TypedAttr as "TypedAttrInterface": Attribute = "an attribute with a type", Full, |cx, a| a.ty(cx).map(|_| a), |_, a| a;
    pub ElementsAttr: Attribute = "an elements attribute", Full, |cx, a| a.is_elements(cx).then_some(a), |_, a| a;
    pub UnitAttr: () = "the unit attribute", Unit, |_, a| (a == Attribute::UNIT).then_some(()), |_, ()| Attribute::UNIT;
    pub UnitProp: bool = "a flag", AttributeForm::Flag,
        |_, a| a.as_bool().or((a == Attribute::UNIT).then_some(true)),
        |_, is_set| if is_set { Attribute::UNIT } else { Attribute::FALSE };
    pub BitsProp: i64 = "an i32 of flags", AttributeForm::Bits,
        |cx, a| int_of_type(cx, a, Type::I32), |cx, value| Attribute::int(cx, Type::I32, value);
    pub BoolAttr: bool = "a boolean", Typed(Type::I1), |_, a| a.as_bool(), |_, value| Attribute::bool(value);

    pub I32Attr: i64 = "an i32 integer", Typed(Type::I32),
        |cx, a| int_of_type(cx, a, Type::I32), |cx, value| Attribute::int(cx, Type::I32, value);
    pub I64Attr: i64 = "an i64 integer", Typed(Type::I64),
        |cx, a| int_of_type(cx, a, Type::I64), |cx, value| Attribute::int(cx, Type::I64, value);
    pub IndexAttr: i64 = "an index integer", Typed(Type::INDEX),
        |cx, a| int_of_type(cx, a, Type::INDEX), |cx, value| Attribute::int(cx, Type::INDEX, value);

    pub F64Attr: f64 = "an f64 float", Typed(Type::F64),
        |cx, a| a.as_float(cx).filter(|_| a.ty(cx) == Some(Type::F64)).map(|value| value.to_f64()),
        |cx, value| Attribute::float(cx, lamella_numbers::ApFloat::from_f64(lamella_numbers::FloatFormat::F64, value));
    pub StrAttr: Identifier = "a string", Typed(Type::NONE), |cx, a| a.as_identifier(cx), Attribute::identifier;
    pub SymbolNameAttr: Identifier = "a string", SymbolName, |cx, a| a.as_identifier(cx), Attribute::identifier;
    pub FlatSymbolRefAttr: Identifier = "a symbol reference without nesting", Typed(Type::NONE),
        |cx, a| a.as_flat_symbol_ref(cx), Attribute::symbol_ref;
    pub SymbolRefAttr: Attribute = "a symbol reference", Typed(Type::NONE),
        |cx, a| matches!(a.data(cx), AttributeData::SymbolRef { .. }).then_some(a), |_, a| a;

    pub TypeAttr: Type = "a type", AttributeForm::Type, |cx, a| a.as_type(cx), Attribute::of_type;
    pub FunctionTypeAttr as "TypeAttr": Type = "a function type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|ty| ty.as_function(cx).is_some()), Attribute::of_type;
    pub AffineMapAttr: AffineMap = "an affine map", Full, |cx, a| a.as_affine_map(cx), Attribute::affine_map;
    pub IntegerSetAttr: IntegerSet = "an integer set", Full, |cx, a| a.as_integer_set(cx), Attribute::integer_set;

    pub ArrayAttr: Attribute = "an array", Full, |cx, a| a.as_array(cx).map(|_| a), |_, a| a;
    pub DictionaryAttr: Attribute = "a dictionary", Full, |cx, a| a.as_dictionary(cx).map(|_| a), |_, a| a;
    pub DictArrayAttr: Vec<Attribute> = "an array of dictionaries", Full,
        array_of::<DictionaryAttr, _>, to_array_of::<DictionaryAttr>;
    pub BoolArrayAttr: SmallVec<bool, 8> = "an array of booleans", Full, array_of::<BoolAttr, _>, to_array_of::<BoolAttr>;
    pub I64ArrayAttr: Shape = "an array of i64 integers", Full, array_of::<I64Attr, _>, to_array_of::<I64Attr>;
    pub AffineMapArrayAttr: SmallVec<AffineMap, 4> = "an array of affine maps", Full,
        array_of::<AffineMapAttr, _>, to_array_of::<AffineMapAttr>;

    pub DenseBoolArrayAttr: SmallVec<bool, 8> = "a dense array of i1", DenseArray(Type::I1),
        |cx, a| Some(dense_ints_of_type(cx, a, Type::I1)?.iter().map(|&bit| bit != 0).collect()),
        |cx, values| Attribute::dense_ints(cx, Type::I1, values.into_iter().map(i64::from));
    pub DenseI32ArrayAttr: Shape = "a dense array of i32", DenseArray(Type::I32),
        |cx, a| dense_ints_of_type(cx, a, Type::I32), |cx, values| Attribute::dense_ints(cx, Type::I32, values);
    pub DenseI64ArrayAttr: Shape = "a dense array of i64", DenseArray(Type::I64),
        |cx, a| dense_ints_of_type(cx, a, Type::I64), |cx, values| Attribute::dense_ints(cx, Type::I64, values);
}
