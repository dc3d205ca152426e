//! Helpers that several macros use.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Expr, ExprLit, Lit, Result, Token};

/// The text of the doc comments among `attributes`.
pub fn doc_text(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    };
    let lines: Vec<String> = attributes.iter().filter_map(line).collect();
    lines.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// Parses all of `input` as a list with commas between the items, and optionally after the last.
pub fn list<T>(input: ParseStream, item: fn(ParseStream) -> Result<T>) -> Result<Vec<T>> {
    Ok(input.parse_terminated(item, Token![,])?.into_iter().collect())
}

/// Consumes the word `keyword` if it comes next.
pub fn eat_word(input: ParseStream, keyword: &str) -> bool {
    input.fork().call(Ident::parse_any).is_ok_and(|word| word == keyword) && input.call(Ident::parse_any).is_ok()
}

/// `staticOffsets` as `static_offsets`.
pub fn snake_case(name: &Ident) -> String {
    let mut snake = String::new();
    let mut after_lowercase = false;
    for c in name.to_string().chars() {
        if c.is_uppercase() && after_lowercase {
            snake.push('_');
        }
        after_lowercase = c.is_lowercase() || c.is_ascii_digit();
        snake.push(c.to_ascii_lowercase());
    }
    snake
}

/// The name of the accessor and of the parameter for the part called `name`.
pub fn rust_name(name: &Ident) -> Ident {
    let snake = snake_case(name);
    let is_keyword = syn::parse_str::<Ident>(&snake).is_err();
    Ident::new(&if is_keyword { snake + "_" } else { snake }, name.span())
}

/// `Some(value)` or `None`, as an expression.
pub fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

/// Parses `Trait: object` or `object`, into an expression of type `Implementation`.
pub fn implementation(input: ParseStream) -> Result<TokenStream> {
    let first: Expr = input.parse()?;
    let object = match input.parse::<Option<Token![:]>>()? {
        Some(_) => {
            let object: Expr = input.parse()?;
            quote!(lamella_core::support::Shared::<dyn #first>::Static(&const { #object }))
        }
        None => quote!(lamella_core::support::Shared::Static(&const { #first })),
    };
    Ok(quote!(lamella_core::model::Implementation::from_static(&const { #object })))
}

/// A constant table, as a `Shared` slice. The named constant keeps its items alive for ever, though they have destructors.
pub fn table(item_type: TokenStream, items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let items: Vec<_> = items.into_iter().collect();
    if items.is_empty() {
        return quote!(__c::support::Shared::EMPTY);
    }
    let count = items.len();
    quote!({ static ITEMS: [#item_type; #count] = [#(#items),*]; __Static(&ITEMS) })
}

/// `name:` or `name?:`, and whether it was the latter.
pub fn label(input: ParseStream) -> Result<(Ident, bool)> {
    let name = input.call(Ident::parse_any)?;
    let is_optional = input.parse::<Option<Token![?]>>()?.is_some();
    input.parse::<Token![:]>()?;
    Ok((name, is_optional))
}

/// `name: expression`
pub fn named_expr(input: ParseStream) -> Result<(Ident, Expr)> {
    Ok((label(input)?.0, input.parse()?))
}
