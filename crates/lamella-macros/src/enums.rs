//! `define_enum!`

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Expr, LitInt, LitStr, Result, Token, braced, parenthesized};

use crate::support::{doc_text, eat_word, list, optional};

struct Case {
    name: Ident,
    value: u64,
    keyword: LitStr,
    python_name: String,
}

enum Storage {
    Integer(Expr),
    Defined { name: LitStr, syntax: String },
}

struct Enum {
    attributes: Vec<Attribute>,
    separator: Option<LitStr>,
    name: Ident,
    attribute_name: LitStr,
    storage: Storage,
    cases: Vec<Case>,
}

pub fn expand(input: TokenStream) -> Result<TokenStream> {
    let all = |input: ParseStream| {
        let mut output = TokenStream::new();
        while !input.is_empty() {
            output.extend(emit(&parse_enum(input)?));
        }
        Ok(output)
    };
    all.parse2(input)
}

fn parse_enum(input: ParseStream) -> Result<Enum> {
    let attributes = input.call(Attribute::parse_outer)?;
    let separator = if eat_word(input, "flags") {
        let content;
        parenthesized!(content in input);
        Some(content.parse()?)
    } else {
        input.parse::<Token![enum]>()?;
        None
    };
    let name = input.parse()?;
    input.parse::<Token![=]>()?;
    let attribute_name = input.parse()?;
    input.parse::<Token![in]>()?;
    let storage = match input.parse::<Option<LitStr>>()? {
        Some(name) => {
            let syntax = input.parse::<Option<LitStr>>()?.map_or("`<` $value `>`".into(), |syntax| syntax.value());
            Storage::Defined { name, syntax }
        }
        None => Storage::Integer(Expr::parse_without_eager_brace(input)?),
    };
    let content;
    braced!(content in input);
    Ok(Enum { attributes, separator, name, attribute_name, storage, cases: list(&content, parse_case)? })
}

fn parse_case(input: ParseStream) -> Result<Case> {
    let name = input.parse()?;
    input.parse::<Token![=]>()?;
    let value = input.parse::<LitInt>()?.base10_parse()?;
    let keyword: LitStr = input.parse()?;
    let python_name = if eat_word(input, "as") { input.call(Ident::parse_any)?.to_string() } else { keyword.value() };
    Ok(Case { name, value, keyword, python_name })
}

fn emit_type(Enum { attributes, separator, name, cases, .. }: &Enum) -> TokenStream {
    let names: Vec<_> = cases.iter().map(|case| &case.name).collect();
    let values: Vec<_> = cases.iter().map(|case| case.value).collect();
    let docs = cases.iter().map(|case| format!("`{}`", case.keyword.value()));
    if separator.is_none() {
        return quote! {
            #(#attributes)*
            #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
            pub enum #name { #(#[doc = #docs] #names,)* }

            impl #name {
                /// The number that stands for this case.
                pub const fn bits(self) -> u64 {
                    match self { #(Self::#names => #values,)* }
                }

                /// The case that `bits` stands for.
                pub const fn from_bits(bits: u64) -> Option<Self> {
                    match bits { #(#values => Some(Self::#names),)* _ => None }
                }
            }
        };
    }
    let all = values.iter().fold(0, |all, value| all | value);
    quote! {
        #(#attributes)*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Default, Debug)]
        pub struct #name(u64);

        impl #name {
            #(#[doc = #docs] pub const #names: Self = Self(#values);)*

            /// The flags as a number.
            pub const fn bits(self) -> u64 { self.0 }

            /// The flags that `bits` stands for, if all of them exist.
            pub const fn from_bits(bits: u64) -> Option<Self> {
                if bits & !#all == 0 { Some(Self(bits)) } else { None }
            }

            /// Whether all of `other` are set.
            pub const fn contains(self, other: Self) -> bool { self.0 & other.0 == other.0 }
        }

        impl ::std::ops::BitOr for #name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }
        }

        impl ::std::ops::BitAnd for #name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self { Self(self.0 & other.0) }
        }
    }
}

fn emit(definition: &Enum) -> TokenStream {
    let Enum { attributes, separator, name, attribute_name, storage, cases } = definition;
    let (name_text, doc) = (name.to_string(), doc_text(attributes));
    let summary = format!("a value of {name}");
    let separator = optional(separator.as_ref());
    let cases = cases.iter().map(|Case { value, keyword, python_name, .. }| {
        quote!(__m::EnumCase { name: __Static(#python_name), keyword: __Static(#keyword), value: #value })
    });
    let (attribute, storage, form) = match storage {
        Storage::Integer(ty) => {
            (quote!(), quote!(__m::EnumStorage::Integer(#ty)), quote!(__m::AttributeForm::Enum(__Static(&MODEL))))
        }
        Storage::Defined { name, syntax } => (
            quote! {
                static PARAMETERS: [__m::Parameter; 1] = [__m::Parameter::required(
                    "value",
                    __m::AttributeConstraint::new(#attribute_name, #summary, __m::AttributeForm::Enum(__Static(&BARE)), &|cx, value| BARE.read(cx, value).is_some()),
                )];
                static BARE: __m::EnumModel = model(__m::EnumStorage::Integer(lamella_core::Type::I64));
                static ATTRIBUTE: __m::ParametricModel =
                    __m::ParametricModel::of_attribute(#name, #doc).with_parameters(&PARAMETERS).with_syntax(#syntax);
            },
            quote!(__m::EnumStorage::Defined(__Static(&ATTRIBUTE))),
            quote!(__m::AttributeForm::Defined(__Static(&ATTRIBUTE))),
        ),
    };
    let rust_type = emit_type(definition);
    quote! {
        #rust_type

        const _: () = {
            use lamella_core::model as __m;
            use lamella_core::support::Shared::Static as __Static;

            static CASES: &[__m::EnumCase] = &[#(#cases),*];
            const fn model(storage: __m::EnumStorage) -> __m::EnumModel {
                __m::EnumModel {
                    name: __Static(#name_text),
                    attribute_name: __Static(#attribute_name),
                    doc: __Static(#doc),
                    cases: __Static(CASES),
                    separator: #separator,
                    storage,
                }
            }
            static MODEL: __m::EnumModel = model(#storage);
            #attribute

            impl #name {
                /// The definition of this enum.
                pub const MODEL: &'static __m::EnumModel = &MODEL;
            }

            impl __m::PropertyKind for #name {
                type Value = Self;

                const CONSTRAINT: __m::AttributeConstraint =
                    __m::AttributeConstraint::new(#attribute_name, #summary, #form, &|cx, value| MODEL.read(cx, value).is_some());

                #[inline]
                fn read(cx: &lamella_core::Context, attribute: lamella_core::Attribute) -> Option<Self> {
                    Self::from_bits(MODEL.read(cx, attribute)?)
                }

                fn write(cx: &lamella_core::Context, value: Self) -> lamella_core::Attribute {
                    MODEL.attribute(cx, value.bits())
                }
            }
        };
    }
}
