//! The sets of types and attributes that operands, results, properties and parameters are restricted to.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Derivation, ParametricModel, ParametricName, PropertyKind, Term};
use crate::support::Shared;
use crate::{Attribute, Context, Type};

pub(super) type TestFn<T> = dyn Fn(&Context, T) -> bool + Send + Sync;

/// A set of types or attributes, for static and run-time definitions alike. A type attribute counts as its type.
///
/// Constants come from [`type_constraints!`](crate::type_constraints) and the `const` constructors, and combine with
/// [`any_of!`](crate::any_of), [`all_of!`](crate::all_of) and [`defined!`](crate::defined).
#[derive(Clone)]
pub enum Constraint {
    /// Everything.
    Any,
    /// One type or attribute, which syntax and builders can therefore leave out.
    Is(Term),
    /// The types that pass a test, which a noun phrase describes.
    TypeTest(Shared<str>, Shared<TestFn<Type>>),
    /// The attributes that pass a test, which a noun phrase describes.
    AttributeTest(Shared<str>, Shared<TestFn<Attribute>>),
    /// The types and attributes that pass a test, which a noun phrase describes.
    Test(Shared<str>, Shared<TestFn<Term>>),
    /// What has this definition, and if constraints are given, parameters that meet them.
    Defined(Shared<ParametricModel>, Option<Shared<[Self]>>),
    /// What meets any of these.
    AnyOf(Shared<[Self]>),
    /// What meets all of these.
    AllOf(Shared<[Self]>),
    /// What meets the inner constraint, and is the same wherever a run-time definition mentions this number.
    /// [`define_ops!`](crate::define_ops) declares its variables in `where` instead.
    Variable(usize, Box<Self>),
    /// A function of the type that the variable of this number is.
    Derived(usize, Box<Derivation>),
}

/// What meets any of the given constant [`Constraint`](crate::model::Constraint)s.
#[macro_export]
macro_rules! any_of {
    ($($part:expr),+ $(,)?) => { $crate::model::Constraint::AnyOf($crate::__constraint_list!($($part),+)) };
}

/// What meets all of the given constant [`Constraint`](crate::model::Constraint)s.
#[macro_export]
macro_rules! all_of {
    ($($part:expr),+ $(,)?) => { $crate::model::Constraint::AllOf($crate::__constraint_list!($($part),+)) };
}

/// The types or attributes of a static model, with a constant [`Constraint`](crate::model::Constraint) for each
/// parameter: `defined!(PairType::MODEL, FLOAT, ANY)`.
#[macro_export]
macro_rules! defined {
    ($model:expr $(, $parameter:expr)* $(,)?) => {
        $crate::model::Constraint::Defined(
            $crate::support::Shared::Static($model),
            Some($crate::__constraint_list!($($parameter),*)),
        )
    };
}

/// The named constant keeps its items alive for ever, though they have destructors.
#[doc(hidden)]
#[macro_export]
macro_rules! __constraint_list {
    ($($part:expr),*) => {{
        const __PARTS: &[$crate::model::Constraint] = &[$($part),*];
        $crate::support::Shared::Static(__PARTS)
    }};
}

/// What the variables of one op, type or attribute have been found to be.
pub type Bindings = SmallVec<(usize, Term), 4>;

impl Constraint {
    /// Exactly `ty`.
    pub const fn of_type(ty: Type) -> Self {
        Self::Is(Term::Type(ty))
    }

    /// The attributes of the kind `K`.
    pub const fn of_kind<K: PropertyKind>() -> Self {
        let mut kind = K::CONSTRAINT;
        let members = std::mem::replace(&mut kind.members, Self::Any);
        // A constant owns no allocation, and a `const fn` may not run destructors.
        std::mem::forget(kind);
        members
    }

    /// The types that pass `test`. Messages say that a value "must be `summary`".
    pub const fn type_test(summary: &'static str, test: &'static TestFn<Type>) -> Self {
        Self::TypeTest(Shared::Static(summary), Shared::Static(test))
    }

    /// What passes `test`, at run time. Messages say that something "must be `summary`".
    pub fn test(summary: impl Into<String>, test: impl Fn(&Context, Term) -> bool + Send + Sync + 'static) -> Self {
        Self::Test(summary.into().into(), Shared::Owned(Arc::new(test)))
    }

    /// What `name` defines, and if `parameters` is given, has parameters that meet those constraints.
    pub fn defined(cx: &Context, name: ParametricName, parameters: Option<Vec<Self>>) -> Self {
        Self::Defined(name.shared_model(cx), parameters.map(Into::into))
    }

    /// This, as the variable `number`.
    pub fn variable(self, number: usize) -> Self {
        Self::Variable(number, Box::new(self))
    }

    /// The type that `derivation` gives for the variable `number`.
    pub fn derived(derivation: Derivation, number: usize) -> Self {
        Self::Derived(number, Box::new(derivation))
    }

    /// Whether `ty` is in the set, whatever the variables are.
    #[inline]
    pub fn admits(&self, cx: &Context, ty: Type) -> bool {
        match self {
            Self::Any => true,
            Self::Is(only) => *only == Term::Type(ty),
            Self::TypeTest(_, test) => test(cx, ty),
            _ => self.admits_term(cx, Term::Type(ty), None),
        }
    }

    /// Whether `attribute` is in the set, whatever the variables are.
    #[inline]
    pub fn admits_attribute(&self, cx: &Context, attribute: Attribute) -> bool {
        match self {
            Self::AttributeTest(_, test) => test(cx, attribute),
            _ => self.admits_term(cx, Term::of(cx, attribute), None),
        }
    }

    /// Whether `term` is in the set. With `bindings`, variables must agree with those, and new ones are added.
    pub fn admits_term(&self, cx: &Context, term: Term, mut bindings: Option<&mut Bindings>) -> bool {
        let find_binding = |number| lookup(bindings.as_deref()?, number);
        match self {
            Self::Any => true,
            Self::Is(only) => term == *only,
            Self::TypeTest(_, test) => matches!(term, Term::Type(ty) if test(cx, ty)),
            Self::AttributeTest(_, test) => test(cx, term.to_attribute(cx)),
            Self::Test(_, test) => test(cx, term),
            Self::Defined(model, constraints) => {
                term.parametric(cx).and_then(|actual| actual.parameters_as(cx, model)).is_some_and(|parameters| {
                    constraints.as_deref().unwrap_or_default().iter().zip(parameters).all(|(constraint, &value)| {
                        constraint.admits_term(cx, Term::of(cx, value), bindings.as_deref_mut())
                    })
                })
            }
            Self::AnyOf(choices) => choices.iter().any(|choice| {
                let bound_count = bindings.as_ref().map_or(0, |bindings| bindings.len());
                let is_admitted = choice.admits_term(cx, term, bindings.as_deref_mut());
                if !is_admitted && let Some(bindings) = &mut bindings {
                    bindings.truncate(bound_count);
                }
                is_admitted
            }),
            Self::AllOf(parts) => parts.iter().all(|part| part.admits_term(cx, term, bindings.as_deref_mut())),
            Self::Variable(number, inner) => {
                if let Some(bound) = find_binding(*number) {
                    return bound == term;
                }
                let is_admitted = inner.admits_term(cx, term, bindings.as_deref_mut());
                if is_admitted && let Some(bindings) = bindings {
                    bindings.push((*number, term));
                }
                is_admitted
            }
            Self::Derived(number, derivation) => {
                find_binding(*number).is_none_or(|source| derive(cx, derivation, source) == Some(term))
            }
        }
    }

    /// The type that this admits, if it names just one.
    #[inline]
    pub fn only_type(&self) -> Option<Type> {
        match *self {
            Self::Is(Term::Type(ty)) => Some(ty),
            _ => None,
        }
    }

    /// The one member of the set, if `bindings` decide that.
    pub fn only_member(&self, cx: &Context, bindings: &Bindings) -> Option<Term> {
        match self {
            Self::Is(only) => Some(*only),
            Self::Variable(number, inner) => lookup(bindings, *number).or_else(|| inner.only_member(cx, bindings)),
            Self::Derived(number, derivation) => derive(cx, derivation, lookup(bindings, *number)?),
            Self::Defined(model, _) => {
                let parameters = self.parts().iter().map(|part| Some(part.only_member(cx, bindings)?.to_attribute(cx)));
                Term::defined(cx, ParametricName::of_model(cx, model), &parameters.collect::<Option<Vec<_>>>()?).ok()
            }
            _ => None,
        }
    }

    /// Whether [`Constraint::only_member`] has an answer once the variables in `known` are bound.
    pub(super) fn is_decided_by(&self, cx: &Context, known: &[usize]) -> bool {
        match self {
            Self::Variable(number, _) | Self::Derived(number, _) if known.contains(number) => true,
            Self::Defined(_, Some(parameters)) => parameters.iter().all(|parameter| parameter.is_decided_by(cx, known)),
            _ => self.only_member(cx, &Bindings::new()).is_some(),
        }
    }

    /// The constraints directly inside it.
    fn parts(&self) -> &[Self] {
        match self {
            Self::Variable(_, inner) => std::slice::from_ref(inner),
            Self::Defined(_, Some(parts)) | Self::AnyOf(parts) | Self::AllOf(parts) => parts,
            _ => &[],
        }
    }

    /// The number of each variable that it binds, outermost first.
    pub(super) fn variables(&self) -> Vec<usize> {
        let own = if let Self::Variable(number, _) = *self { Some(number) } else { None };
        own.into_iter().chain(self.parts().iter().flat_map(Self::variables)).collect()
    }

    /// Whether it, or a constraint inside it, passes `test`.
    pub(super) fn contains(&self, test: fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.contains(test))
    }

    /// Whether it has a [`Constraint::Derived`], which can be checked only after all variables are bound.
    pub(super) fn has_derivation(&self) -> bool {
        self.contains(|part| matches!(part, Self::Derived(..)))
    }

    /// Whether a constraint inside it refers to a variable.
    pub(super) fn has_nested_variable(&self) -> bool {
        self.parts().iter().any(|part| part.contains(|inner| matches!(inner, Self::Variable(..) | Self::Derived(..))))
    }

    /// The set as a noun phrase, where it constrains a type.
    pub fn summary(&self, cx: &Context) -> String {
        if matches!(self, Self::Any) { "any type".into() } else { self.describe(cx, &Bindings::new()) }
    }

    /// The set as a noun phrase, with what `bindings` say in place of the variables.
    pub fn describe(&self, cx: &Context, bindings: &Bindings) -> String {
        let join =
            |separator| self.parts().iter().map(|part| part.describe(cx, bindings)).collect::<Vec<_>>().join(separator);
        match self {
            _ if let Some(only) = self.only_member(cx, bindings) => format!("'{}'", only.text(cx)),
            Self::Any | Self::Is(_) => "anything".into(),
            Self::TypeTest(summary, _) | Self::AttributeTest(summary, _) | Self::Test(summary, _) => {
                summary.to_string()
            }
            Self::Defined(model, None) => format!("a '{}'", model.name),
            Self::Defined(model, Some(_)) => format!("a '{}' of ({})", model.name, join(", ")),
            Self::AnyOf(_) => join(" or "),
            Self::AllOf(_) => join(" and "),
            Self::Variable(_, inner) => inner.describe(cx, bindings),
            Self::Derived(number, derivation) => match lookup(bindings, *number) {
                Some(source) => format!("{} '{}'", derivation.summary, source.text(cx)),
                None => format!("{} T{number}", derivation.summary),
            },
        }
    }
}

fn derive(cx: &Context, derivation: &Derivation, source: Term) -> Option<Term> {
    let Term::Type(ty) = source else { return None };
    (derivation.derive)(cx, ty).map(Term::Type)
}

fn lookup(bindings: &Bindings, number: usize) -> Option<Term> {
    bindings.iter().find(|binding| binding.0 == number).map(|binding| binding.1)
}
