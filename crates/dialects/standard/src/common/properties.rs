//! Kinds of property that several dialects have.

use lamella_core::model::properties::int_of_type;
use lamella_core::model::{AttributeForm, EnumModel};
use lamella_core::{Attribute, Context, Type, property_kinds};

/// Whether memory can be aligned to `bytes`.
pub fn is_alignment(bytes: i64) -> bool {
    bytes > 0 && bytes.count_ones() == 1
}

property_kinds! {
    pub AlignmentAttr as "I64Attr": i64 = "an i64 power of two", AttributeForm::Typed(Type::I64),
        |cx, a| int_of_type(cx, a, Type::I64).filter(|&bytes| is_alignment(bytes)),
        |cx, bytes| Attribute::int(cx, Type::I64, bytes);
}

/// An array of the attributes of an enum, from an array of their keywords as strings.
pub fn enums_from_keywords(cx: &Context, model: &EnumModel, list: Attribute) -> Option<Attribute> {
    let case = |item: &Attribute| {
        model
            .read(cx, *item)
            .or_else(|| Some(model.case(&item.as_string(cx)?.to_string())?.value))
            .map(|value| model.attribute(cx, value))
    };
    Some(Attribute::array(cx, list.as_array(cx)?.iter().map(case).collect::<Option<Vec<_>>>()?))
}

/// The inverse of [`enums_from_keywords`].
pub fn enums_to_keywords(cx: &Context, model: &EnumModel, list: Attribute) -> Attribute {
    let values = list.as_array(cx).unwrap_or_default().iter().filter_map(|&item| model.read(cx, item));
    Attribute::array(cx, values.map(|value| Attribute::string(cx, model.text(value))))
}
