//! Reading definitions of types and attributes.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Result, Token, braced};

use super::{Bytecode, Definition, Field, Parameter};
use crate::support::{implementation, label, list, named_expr};

pub fn definitions(input: ParseStream) -> Result<Vec<Definition>> {
    let mut definitions = Vec::new();
    while !input.is_empty() {
        let attributes = input.call(Attribute::parse_outer)?;
        let class_name = input.parse()?;
        input.parse::<Token![=]>()?;
        let mut definition = Definition {
            attributes,
            class_name,
            name: input.parse()?,
            parameters: Vec::new(),
            syntax: None,
            alias: None,
            bytecode: None,
            traits: Vec::new(),
            full_bytecode: None,
            shared_mnemonic: None,
            interfaces: Vec::new(),
            hooks: Vec::new(),
        };
        if input.parse::<Option<Token![;]>>()?.is_none() {
            let content;
            braced!(content in input);
            read_sections(&content, &mut definition)?;
        }
        definitions.push(definition);
    }
    Ok(definitions)
}

fn read_sections(input: ParseStream, definition: &mut Definition) -> Result<()> {
    while !input.is_empty() {
        let name = input.call(Ident::parse_any)?;
        let content;
        braced!(content in input);
        match name.to_string().as_str() {
            "parameters" => definition.parameters.extend(list(&content, parameter)?),
            "syntax" => definition.syntax = Some(content.parse()?),
            "alias" => definition.alias = Some(content.parse()?),
            "bytecode" => definition.bytecode = Some(bytecode(&content)?),
            "traits" => definition.traits.extend(list(&content, Ident::parse_any)?),
            "full_bytecode" => definition.full_bytecode = Some(bytecode(&content)?),
            "shared_mnemonic" => definition.shared_mnemonic = Some(content.parse()?),
            "interfaces" => definition.interfaces.extend(list(&content, implementation)?),
            "hooks" => definition.hooks.extend(list(&content, named_expr)?),
            _ => return Err(Error::new(name.span(), "unknown section")),
        }
    }
    Ok(())
}

fn parameter(input: ParseStream) -> Result<Parameter> {
    let (name, is_optional) = label(input)?;
    let kind = input.parse()?;
    let default = input.parse::<Option<Token![=]>>()?.map(|_| input.parse()).transpose()?;
    Ok(Parameter { name, kind, is_optional: is_optional || default.is_some(), default })
}

fn bytecode(input: ParseStream) -> Result<Bytecode> {
    let code = input.parse()?;
    let fields = input.parse::<Option<Token![=>]>>()?.map(|_| list(input, field)).transpose()?;
    Ok(Bytecode { code, fields })
}

fn field(input: ParseStream) -> Result<Field> {
    let parameter = input.call(Ident::parse_any)?;
    let encoding = input.parse::<Option<Token![:]>>()?.map(|_| input.parse()).transpose()?;
    Ok(Field { parameter, encoding })
}
