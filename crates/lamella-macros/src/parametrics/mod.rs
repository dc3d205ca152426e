//! `define_type!` and `define_attribute!`

mod handle;
mod model;
mod parse;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::parse::Parser;
use syn::{Attribute, Expr, LitInt, LitStr, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Type,
    Attribute,
}

impl Kind {
    /// `Type` or `Attribute`: the name of the untyped handle, and of the `ParametricKind`.
    fn name(self) -> Ident {
        format_ident!("{}", if self == Self::Type { "Type" } else { "Attribute" })
    }
}

struct Parameter {
    name: Ident,
    kind: syn::Type,
    is_optional: bool,
    default: Option<Expr>,
}

impl Parameter {
    /// Whether its accessor returns an `Option`.
    fn may_be_absent(&self) -> bool {
        self.is_optional && self.default.is_none()
    }

    fn value_type(&self) -> TokenStream {
        let kind = &self.kind;
        let value = quote!(<#kind as lamella_core::model::PropertyKind>::Value);
        if self.may_be_absent() { quote!(Option<#value>) } else { value }
    }

    /// An expression for the value in the attribute `stored`, given a context `cx`.
    fn read(&self, stored: TokenStream) -> TokenStream {
        let kind = &self.kind;
        let value = quote!(<#kind as __m::PropertyKind>::read(cx, #stored));
        if self.may_be_absent() {
            quote!(if #stored == __c::Attribute::UNIT { None } else { #value })
        } else {
            quote!(#value.expect("the parameters are verified"))
        }
    }

    /// An expression for the attribute that holds `value`, given a context `cx`.
    fn write(&self, value: TokenStream) -> TokenStream {
        let kind = &self.kind;
        if self.may_be_absent() {
            quote!(#value.map_or(__c::Attribute::UNIT, |value| <#kind as __m::PropertyKind>::write(cx, value)))
        } else {
            quote!(<#kind as __m::PropertyKind>::write(cx, #value))
        }
    }
}

/// A parameter in the order of its bytecode. Without an encoding, it is stored as the attribute that holds it.
struct Field {
    parameter: Ident,
    encoding: Option<syn::Type>,
}

struct Bytecode {
    code: LitInt,
    /// With `None`, all parameters in order.
    fields: Option<Vec<Field>>,
}

struct Definition {
    attributes: Vec<Attribute>,
    class_name: Ident,
    name: LitStr,
    parameters: Vec<Parameter>,
    syntax: Option<Expr>,
    alias: Option<LitStr>,
    bytecode: Option<Bytecode>,
    traits: Vec<Ident>,
    full_bytecode: Option<Bytecode>,
    shared_mnemonic: Option<LitStr>,
    interfaces: Vec<TokenStream>,
    hooks: Vec<(Ident, Expr)>,
}

impl Definition {
    /// The name of the struct that has a field for each parameter.
    fn parameters_name(&self) -> Ident {
        format_ident!("{}Parameters", self.class_name)
    }
}

pub fn expand(kind: Kind, input: TokenStream) -> Result<TokenStream> {
    let definitions = parse::definitions.parse2(input)?;
    let mut output = TokenStream::new();
    for definition in &definitions {
        let declarations = handle::emit_declarations(kind, definition);
        let methods = handle::emit_methods(kind, definition);
        let model = model::emit(kind, definition)?;
        output.extend(quote! {
            #declarations

            const _: () = {
                use lamella_core as __c;
                use lamella_core::model as __m;
                use lamella_core::support::Shared::Static as __Static;
                #model
                #methods
            };
        });
    }
    let table = format_ident!("{}", if kind == Kind::Type { "TYPES" } else { "ATTRIBUTES" });
    let class_names = definitions.iter().map(|definition| &definition.class_name);
    output.extend(quote! {
        /// The models that this module defines.
        pub(crate) const #table: &[&lamella_core::model::ParametricModel] = &[#(#class_names::MODEL),*];
    });
    Ok(output)
}
