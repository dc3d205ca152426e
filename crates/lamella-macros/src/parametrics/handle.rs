//! Writing the typed handle of a type or attribute, and the struct of its parameters.

use proc_macro2::TokenStream;
use quote::quote;

use super::{Definition, Kind, Parameter};
use crate::support::rust_name;

pub fn emit_declarations(kind: Kind, definition: &Definition) -> TokenStream {
    let Definition { attributes, class_name, parameters, .. } = definition;
    let untyped = kind.name();
    let parameters_name = definition.parameters_name();
    let parameters_doc = format!("The parameters of [`{class_name}`].");
    let fields = parameters.iter().map(|parameter| {
        let doc = format!("The `{}` parameter.", parameter.name);
        let name = rust_name(&parameter.name);
        let value_type = parameter.value_type();
        quote!(#[doc = #doc] pub #name: #value_type)
    });
    quote! {
        #(#attributes)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct #class_name(lamella_core::#untyped);

        #[doc = #parameters_doc]
        pub struct #parameters_name { #(#fields),* }
    }
}

fn emit_accessor(index: usize, parameter: &Parameter) -> TokenStream {
    let doc = format!("The `{}` parameter.", parameter.name);
    let name = rust_name(&parameter.name);
    let value_type = parameter.value_type();
    let value = parameter.read(quote!(stored));
    quote! {
        #[doc = #doc]
        #[inline]
        pub fn #name(self, cx: &__c::Context) -> #value_type {
            let stored = self.__stored(cx)[#index];
            #value
        }
    }
}

pub fn emit_methods(kind: Kind, definition: &Definition) -> TokenStream {
    let Definition { class_name, parameters, name: full_name, .. } = definition;
    let untyped = kind.name();
    let parameters_name = definition.parameters_name();
    let count = parameters.len();
    let names: Vec<_> = parameters.iter().map(|parameter| rust_name(&parameter.name)).collect();
    let value_types = parameters.iter().map(Parameter::value_type);
    let accessors = parameters.iter().enumerate().map(|(index, parameter)| emit_accessor(index, parameter));
    let reads = parameters.iter().enumerate().map(|(index, parameter)| parameter.read(quote!(stored[#index])));
    let writes = parameters.iter().zip(&names).map(|(parameter, name)| parameter.write(quote!(self.#name)));
    let class_text = class_name.to_string();
    let (summary, builder_name, form, unwrap, wrap) = match kind {
        Kind::Type => (
            format!("a '!{}' type", full_name.value()),
            quote!("TypeAttr"),
            quote!(__m::AttributeForm::Type),
            quote!(attribute.as_type(cx)?),
            quote!(__c::Attribute::of_type(cx, value.0)),
        ),
        Kind::Attribute => (
            format!("a '#{}' attribute", full_name.value()),
            quote!(#class_text),
            quote!(__m::AttributeForm::Defined(__Static(&MODEL))),
            quote!(attribute),
            quote!(value.0),
        ),
    };
    let type_constraint = (kind == Kind::Type).then(|| {
        quote! {
            /// The types of this definition, for an op's operands and results.
            pub const ANY: __m::Constraint =
                __m::Constraint::type_test(#summary, &|cx, ty| ty.parameters_as(cx, &MODEL).is_some());
        }
    });
    quote! {
        #[allow(clippy::too_many_arguments, clippy::wrong_self_convention, dead_code)]
        impl #class_name {
            /// The definition.
            pub const MODEL: &'static __m::ParametricModel = &MODEL;
            #type_constraint

            /// The one that has these parameters. They are not verified.
            #[inline]
            pub fn get(cx: &__c::Context, #(#names: #value_types),*) -> Self {
                #parameters_name { #(#names),* }.intern(cx)
            }

            /// `untyped`, if this is its definition.
            #[inline]
            pub fn cast(cx: &__c::Context, untyped: __c::#untyped) -> Option<Self> {
                untyped.parameters_as(cx, &MODEL).map(|_| Self(untyped))
            }

            /// All its parameters.
            #[inline]
            pub fn parameters(self, cx: &__c::Context) -> #parameters_name {
                #parameters_name::__load(cx, self.__stored(cx))
            }

            #[inline]
            fn __stored(self, cx: &__c::Context) -> &[__c::Attribute] {
                self.0.parameters_as(cx, &MODEL).expect("the handle is of this definition")
            }

            #(#accessors)*
        }

        #[allow(unused_variables, dead_code)]
        impl #parameters_name {
            /// The one that has these parameters. They are not verified.
            #[inline]
            pub fn intern(self, cx: &__c::Context) -> #class_name {
                #class_name(__c::#untyped::defined(cx, &MODEL, &self.__store(cx)))
            }

            /// The one that has these parameters, or why they are invalid.
            #[inline]
            pub fn intern_checked(self, cx: &__c::Context) -> Result<#class_name, __m::ParameterError> {
                let stored = self.__store(cx);
                MODEL.check(cx, &stored).map(|()| #class_name(__c::#untyped::defined(cx, &MODEL, &stored)))
            }

            #[inline]
            fn __load(cx: &__c::Context, stored: &[__c::Attribute]) -> Self {
                Self { #(#names: #reads),* }
            }

            #[inline]
            fn __store(self, cx: &__c::Context) -> [__c::Attribute; #count] {
                [#(#writes),*]
            }
        }

        impl __m::PropertyKind for #class_name {
            type Value = Self;

            const CONSTRAINT: __m::AttributeConstraint = __m::AttributeConstraint::new(
                #builder_name,
                #summary,
                #form,
                &|cx, attribute| <#class_name as __m::PropertyKind>::read(cx, attribute).is_some(),
            );

            #[inline]
            fn read(cx: &__c::Context, attribute: __c::Attribute) -> Option<Self> {
                Self::cast(cx, #unwrap)
            }

            #[inline]
            #[allow(unused_variables)]
            fn write(cx: &__c::Context, value: Self) -> __c::Attribute {
                #wrap
            }
        }

        impl From<#class_name> for __c::#untyped {
            #[inline]
            fn from(typed: #class_name) -> Self { typed.0 }
        }

        impl ::std::ops::Deref for #class_name {
            type Target = __c::#untyped;
            #[inline]
            fn deref(&self) -> &__c::#untyped { &self.0 }
        }
    }
}
