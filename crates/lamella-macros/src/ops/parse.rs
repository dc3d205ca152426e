//! Reading op definitions.

use std::collections::HashMap;

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::token::{Brace, Bracket, Paren};
use syn::{Attribute, Error, Expr, Result, Token, braced, bracketed, parenthesized};

use super::{Arity, Group, OpDefinition, Part, Property, Sections};
use crate::support::{eat_word, implementation, label, list, named_expr};

/// The text of each family's sections, with those of its own families in front.
type Families = HashMap<Ident, TokenStream>;

pub fn ops(input: ParseStream) -> Result<Vec<OpDefinition>> {
    let (mut families, mut ops) = (Families::new(), Vec::new());
    while !input.is_empty() {
        let attributes = input.call(Attribute::parse_outer)?;
        if eat_word(input, "family") {
            families.insert(input.parse()?, body(input, &families)?);
            continue;
        }
        let class_name = input.parse()?;
        input.parse::<Token![=]>()?;
        let name = input.parse()?;
        ops.push(OpDefinition { attributes, class_name, name, sections: sections.parse2(body(input, &families)?)? });
    }
    Ok(ops)
}

/// `: Family + Family { sections }`, where `;` can stand for empty braces.
fn body(input: ParseStream, families: &Families) -> Result<TokenStream> {
    let mut text = TokenStream::new();
    let mut has_more = input.parse::<Option<Token![:]>>()?.is_some();
    while has_more {
        let name: Ident = input.parse()?;
        text.extend(families.get(&name).cloned().ok_or_else(|| Error::new(name.span(), "no such family above"))?);
        has_more = input.parse::<Option<Token![+]>>()?.is_some();
    }
    if input.peek(Brace) {
        let content;
        braced!(content in input);
        text.extend(content.parse::<TokenStream>()?);
    } else {
        input.parse::<Token![;]>()?;
    }
    Ok(text)
}

fn sections(input: ParseStream) -> Result<Sections> {
    let mut all = Sections::default();
    while !input.is_empty() {
        let name = input.call(Ident::parse_any)?;
        let content;
        braced!(content in input);
        let content = &content;
        match name.to_string().as_str() {
            "operands" => all.operands.extend(list(content, group)?),
            "results" => all.results.extend(list(content, group)?),
            "properties" => {
                let position = all.operands.len();
                all.properties.extend(list(content, property)?.into_iter().map(|found| Property { position, ..found }));
            }
            "regions" => all.regions.extend(list(content, part)?),
            "successors" => all.successors.extend(list(content, part)?),
            "where" => {
                for (name, constraint) in list(content, named_expr)? {
                    all.variables.retain(|(other, _)| *other != name);
                    all.variables.push((name, constraint));
                }
            }
            "traits" => all.traits.extend(list(content, Ident::parse)?),
            "parents" => all.parents.extend(list(content, Expr::parse)?),
            "terminator" => all.terminator = Some(content.parse()?),
            "default_dialect" => all.default_dialect = Some(content.parse()?),
            "syntax" => all.syntax = Some(content.parse()?),
            "effects" => all.effects.extend(list(content, effect)?),
            "interfaces" => all.interfaces.extend(list(content, implementation)?),
            "directives" => all.directives.extend(list(content, Expr::parse)?),
            "patterns" => all.patterns.extend(list(content, pattern)?),
            "hooks" => all.hooks.extend(list(content, named_expr)?),
            _ => return Err(Error::new(name.span(), "unknown section")),
        }
    }
    Ok(all)
}

fn group(input: ParseStream) -> Result<Group> {
    let (name, is_optional) = label(input)?;
    if !input.peek(Bracket) {
        return Ok(Group {
            name,
            arity: if is_optional { Arity::Optional } else { Arity::Single },
            rule: input.parse()?,
        });
    }
    let (outer, inner);
    bracketed!(outer in input);
    if !outer.peek(Bracket) {
        return Ok(Group { name, arity: Arity::Variadic, rule: outer.parse()? });
    }
    bracketed!(inner in outer);
    if !eat_word(input, "by") {
        return Err(input.error("expected `by` and the property that holds the lengths"));
    }
    Ok(Group { name, arity: Arity::Nested(input.parse()?), rule: inner.parse()? })
}

fn property(input: ParseStream) -> Result<Property> {
    let (name, is_optional) = label(input)?;
    let kind = input.parse()?;
    let variable = eat_word(input, "of").then(|| input.parse()).transpose()?;
    let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
    Ok(Property { name, kind, is_optional, default, variable, position: 0, is_derived: false })
}

fn part(input: ParseStream) -> Result<Part> {
    let is_variadic = input.peek(Bracket);
    let name = if is_variadic {
        let content;
        bracketed!(content in input);
        content.call(Ident::parse_any)?
    } else {
        input.call(Ident::parse_any)?
    };
    let block_count = input.parse::<Option<Token![:]>>()?.map(|_| input.parse()).transpose()?;
    Ok(Part { name, is_variadic, block_count })
}

fn effect(input: ParseStream) -> Result<(Ident, Option<Ident>)> {
    let kind = input.parse()?;
    if !input.peek(Paren) {
        return Ok((kind, None));
    }
    let content;
    parenthesized!(content in input);
    Ok((kind, Some(content.call(Ident::parse_any)?)))
}

fn pattern(input: ParseStream) -> Result<(Expr, Option<syn::LitInt>)> {
    Ok((input.parse()?, input.parse::<Option<Token![=>]>>()?.map(|_| input.parse()).transpose()?))
}
