//! The `ub` dialect: undefined behaviour.

use lamella_core::interfaces::{AlwaysInline, Inlining};
use lamella_core::model::types::ANY;
use lamella_core::model::{AttributeForm, DialectModel};
use lamella_core::{
    Attribute, AttributeData, Builder, Context, Type, Value, define_attribute, define_ops, implementations,
    property_kinds,
};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("ub", "Undefined behaviour.")
    .with_ops(&[OPS])
    .with_parametrics(ATTRIBUTES)
    .with_constants(&materialize_constant)
    .with_interfaces(implementations![Inlining: AlwaysInline]);

define_attribute! {
    /// A poison value.
    PoisonAttr = "ub.poison";
}

property_kinds! {
    pub AnyPoison as "PoisonAttrInterface": Attribute = "a kind of poison", AttributeForm::Full,
        |cx, a| (is_poison(cx, a) || matches!(a.data(cx), AttributeData::Opaque { .. })).then_some(a), |_, a| a;
}

define_ops! {
    /// A poison value, which represents deferred undefined behaviour: `%x = ub.poison : i32`.
    PoisonOp = "ub.poison" {
        properties { value: AnyPoison = "#ub.poison" }
        results { result: ANY }
        traits { Pure, ConstantLike }
        syntax { "attr-dict (`<` $value^ `>`)? `:` type($result)" }
    }

    /// Terminates a block whose end is unreachable. Executing it is undefined behaviour.
    UnreachableOp = "ub.unreachable" {
        traits { Terminator }
        syntax { "attr-dict" }
    }
}

/// `#ub.poison`
pub fn poison(cx: &Context) -> Attribute {
    *PoisonAttr::get(cx)
}

/// Whether `constant` is `#ub.poison`.
pub fn is_poison(cx: &Context, constant: Attribute) -> bool {
    PoisonAttr::cast(cx, constant).is_some()
}

pub(crate) fn materialize_constant(builder: &mut Builder<'_>, value: Attribute, ty: Type) -> Option<Value> {
    is_poison(builder, value).then(|| PoisonOp::create(builder, ty).result(builder))
}
