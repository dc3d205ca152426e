//! Writing the `ParametricModel` of a type or attribute.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

use super::{Bytecode, Definition, Field, Kind, Parameter};
use crate::support::{doc_text, optional, table};

fn emit_parameter(Parameter { name, kind, is_optional, default }: &Parameter) -> TokenStream {
    let name = name.to_string();
    let constraint = quote!(<#kind as __m::PropertyKind>::CONSTRAINT);
    let default = optional(default.as_ref());
    if *is_optional {
        quote!(__m::Parameter::optional(#name, #constraint, #default))
    } else {
        quote!(__m::Parameter::required(#name, #constraint))
    }
}

fn emit_hooks(definition: &Definition) -> Result<TokenStream> {
    let parameters = definition.parameters_name();
    let mut calls = TokenStream::new();
    let find_hook = |name: &str| definition.hooks.iter().find(|(other, _)| other == name).map(|(_, hook)| hook);
    for (name, hook) in &definition.hooks {
        calls.extend(match name.to_string().as_str() {
            "verify" => quote!(.with_verifier(&|cx, stored| (#hook)(cx, #parameters::__load(cx, stored)))),
            "self_type" => quote!(.with_self_type(&|cx, stored| (#hook)(cx, #parameters::__load(cx, stored)))),
            "select" => quote!(.with_selector(&|p| (#hook)(p).map(__Static))),
            "parse" if let Some(print) = find_hook("print") => quote! {
                .with_custom_syntax(
                    &|p| (#hook)(p).map(|parsed: #parameters| parsed.__store(p.context()).into()),
                    &|p, stored| {
                        let parameters = #parameters::__load(p.context(), stored);
                        (#print)(p, parameters)
                    },
                )
            },
            "print" if find_hook("parse").is_some() => continue,
            "parse" | "print" => return Err(Error::new(name.span(), "`parse` and `print` must be given together")),
            _ => return Err(Error::new(name.span(), "unknown hook")),
        });
    }
    Ok(calls)
}

fn emit_bytecode(definition: &Definition, Bytecode { code, fields }: &Bytecode, is_full: bool) -> Result<TokenStream> {
    let parameters = &definition.parameters;
    let in_order: Vec<_> =
        parameters.iter().map(|parameter| Field { parameter: parameter.name.clone(), encoding: None }).collect();
    let fields = fields.as_ref().unwrap_or(&in_order);
    let mut unencoded = Vec::new();
    for (index, parameter) in parameters.iter().enumerate() {
        match fields.iter().filter(|field| field.parameter == parameter.name).count() {
            0 if parameter.may_be_absent() && !is_full => unencoded.push(index),
            1 => {}
            _ => return Err(Error::new(code.span(), format!("the bytecode must list `{}` once", parameter.name))),
        }
    }
    if fields.len() + unencoded.len() != parameters.len() {
        return Err(Error::new(code.span(), "the bytecode lists a name that is not a parameter"));
    }
    let mut reads = TokenStream::new();
    let mut writes = TokenStream::new();
    for field in fields {
        let index = parameters.iter().take_while(|parameter| parameter.name != field.parameter).count();
        let parameter = &parameters[index];
        let stored = quote!(stored[#index]);
        let (read, write) = match &field.encoding {
            Some(encoding) => {
                let value_type = parameter.value_type();
                let encoding = quote!(<#encoding as __c::bytecode::Encoding<#value_type>>);
                let to_attribute = parameter.write(quote!(value));
                let to_value = parameter.read(stored.clone());
                (
                    quote!({ let value = #encoding::read(reader)?; let cx = reader.context(); #to_attribute }),
                    quote!({ let cx = writer.context(); let value = #to_value; #encoding::write(writer, value) }),
                )
            }
            None if parameter.may_be_absent() => (
                quote!(reader.read_optional_attribute()?.unwrap_or(__c::Attribute::UNIT)),
                quote!(writer.write_optional_attribute(Some(#stored).filter(|&value| value != __c::Attribute::UNIT))),
            ),
            None => (quote!(reader.read_attribute()?), quote!(writer.write_attribute(#stored))),
        };
        reads.extend(quote!(#stored = #read;));
        writes.extend(quote!(#write;));
    }
    let count = parameters.len();
    let method = if is_full {
        quote!(with_full_bytecode)
    } else {
        quote!(with_unencoded_parameters(&[#(#unencoded),*]).with_bytecode)
    };
    Ok(quote! {
        .#method(__c::bytecode::EntryFormat::new(
            #code,
            &|reader| {
                let mut stored = vec![__c::Attribute::UNIT; #count];
                #reads
                Ok(stored)
            },
            &|writer, stored| { #writes },
        ))
    })
}

fn emit_traits(kind: Kind, definition: &Definition) -> Result<TokenStream> {
    let emit_trait = |name: &proc_macro2::Ident| match (kind, name.to_string().as_str()) {
        (Kind::Type, "VectorElement") => Ok(quote!(.with_vector_element())),
        (Kind::Type, "MemRefElement") => Ok(quote!(.with_memref_element())),
        _ => Err(Error::new(name.span(), "unknown trait: only a type has traits, `VectorElement` and `MemRefElement`")),
    };
    definition.traits.iter().map(emit_trait).collect()
}

pub fn emit(kind: Kind, definition: &Definition) -> Result<TokenStream> {
    let Definition { attributes, class_name, name, parameters, syntax, alias, bytecode, interfaces, .. } = definition;
    let traits = emit_traits(kind, definition)?;
    let sigil = if kind == Kind::Type { '!' } else { '#' };
    let kind = kind.name();
    let class_name = class_name.to_string();
    let doc = doc_text(attributes);
    let parameters = table(quote!(__m::Parameter), parameters.iter().map(emit_parameter));
    let interfaces = table(quote!(__m::Implementation), interfaces.iter().cloned());
    let syntax = syntax.as_ref().map(|syntax| quote!(.with_syntax(#syntax)));
    let alias = optional(alias.as_ref().map(|alias| format!("{sigil}{}", alias.value())));
    let bytecode = bytecode.as_ref().map(|bytecode| emit_bytecode(definition, bytecode, false)).transpose()?;
    let full_bytecode =
        definition.full_bytecode.as_ref().map(|bytecode| emit_bytecode(definition, bytecode, true)).transpose()?;
    let shared_mnemonic = definition.shared_mnemonic.as_ref().map(|mnemonic| quote!(.with_shared_mnemonic(#mnemonic)));
    let hooks = emit_hooks(definition)?;
    Ok(quote! {
        #[allow(unused_mut, unused_variables, clippy::redundant_closure_call)]
        static MODEL: __m::ParametricModel =
            __m::ParametricModel::new(__m::ParametricKind::#kind, __Static(#name), #doc)
                .with_class(#class_name, #parameters, #interfaces)
                .with_alias(#alias)
                #traits #syntax #hooks #bytecode #full_bytecode #shared_mnemonic;
    })
}
