//! What a conversion makes of types.

use lamella_core::builtin::UnrealizedConversionCastOp;
use lamella_core::support::grow_stack;
use lamella_core::{Builder, Context, Type, TypeList, Value};

type Rule = Box<dyn Fn(&TypeConverter, &Context, Type) -> Option<Type> + Send + Sync>;
type ExpansionFn = Box<dyn Fn(&TypeConverter, &Context, Type) -> Option<TypeList> + Send + Sync>;
type Materialize = Box<dyn Fn(&mut Builder<'_>, Value, Type) -> Option<Value> + Send + Sync>;

/// Maps each type to one other, or to a list of them. Without any rule, every type maps to itself.
#[derive(Default)]
pub struct TypeConverter {
    rules: Vec<Rule>,
    expansions: Vec<ExpansionFn>,
    materializations: Vec<Materialize>,
}

impl TypeConverter {
    /// Adds a rule, which goes before the earlier ones. A type for which all rules return `None` cannot be converted.
    pub fn add(&mut self, rule: impl Fn(&Self, &Context, Type) -> Option<Type> + Send + Sync + 'static) -> &mut Self {
        self.rules.push(Box::new(rule));
        self
    }

    /// Adds a rule that maps a type to any number of types, for [`Self::expand`]. It goes before the earlier ones.
    pub fn add_expansion(
        &mut self,
        rule: impl Fn(&Self, &Context, Type) -> Option<TypeList> + Send + Sync + 'static,
    ) -> &mut Self {
        self.expansions.push(Box::new(rule));
        self
    }

    /// Adds a way to give a value another type, in either direction. The last resort is `unrealized_conversion_cast`.
    pub fn add_materialization(
        &mut self,
        materialize: impl Fn(&mut Builder<'_>, Value, Type) -> Option<Value> + Send + Sync + 'static,
    ) -> &mut Self {
        self.materializations.push(Box::new(materialize));
        self
    }

    /// What `ty` becomes.
    pub fn convert(&self, cx: &Context, ty: Type) -> Option<Type> {
        let convert = || self.rules.iter().rev().find_map(|rule| rule(self, cx, ty));
        if self.rules.is_empty() { Some(ty) } else { grow_stack(convert) }
    }

    /// The types that `ty` becomes: those of the first expansion that applies, or else the one of [`Self::convert`].
    pub fn expand(&self, cx: &Context, ty: Type) -> Option<TypeList> {
        let expanded = grow_stack(|| self.expansions.iter().rev().find_map(|rule| rule(self, cx, ty)));
        expanded.or_else(|| self.convert(cx, ty).map(|converted| [converted].into()))
    }

    /// The types that all of `types` become, in order.
    pub fn expand_all(&self, cx: &Context, types: impl IntoIterator<Item = Type>) -> Option<TypeList> {
        let mut expanded = TypeList::new();
        for ty in types {
            expanded.extend(self.expand(cx, ty)?);
        }
        Some(expanded)
    }

    pub(super) fn materialize(&self, builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
        let custom = self.materializations.iter().rev().find_map(|materialize| materialize(builder, value, ty));
        custom.unwrap_or_else(|| UnrealizedConversionCastOp::create(builder, &[ty], &[value]).result(builder, 0))
    }
}
