//! Writing the `OpModel` of an op.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Error, Expr, Result};

use super::{Arity, Group, OpDefinition, Part, Property, Rule, SEGMENT_TRAITS, Sections};
use crate::support::{doc_text, optional, table};

fn text(value: Option<&Expr>) -> TokenStream {
    optional(value.map(|value| quote!(__Static(#value))))
}

fn constraint(sections: &Sections, expr: &Expr) -> TokenStream {
    match sections.rule(expr) {
        Rule::Exactly(ty) => quote!(__m::Constraint::of_type(#ty)),
        _ => expr.to_token_stream(),
    }
}

fn groups(sections: &Sections, groups: &[Group]) -> Result<TokenStream> {
    let group = |Group { name, arity, rule }: &Group| {
        let name = name.to_string();
        let arity = match arity {
            Arity::Single => quote!(Single),
            Arity::Optional => quote!(Optional),
            Arity::Variadic => quote!(Variadic),
            Arity::Nested(sizes) => sections.slot(sizes).map(|slot| quote!(Nested(#slot)))?,
        };
        let rule = match sections.rule(rule) {
            Rule::Variable(position) => quote!(Variable(#position)),
            Rule::Derived(position, derivation) => quote!(Derived(#position, #derivation)),
            Rule::Exactly(_) | Rule::Constraint => {
                let constraint = constraint(sections, rule);
                quote!(Free(#constraint))
            }
        };
        Ok(quote!(__m::ValueGroup { name: __Static(#name), arity: __m::Arity::#arity, rule: __m::TypeRule::#rule }))
    };
    Ok(table(quote!(__m::ValueGroup), groups.iter().map(group).collect::<Result<Vec<_>>>()?))
}

fn property(sections: &Sections, property: &Property) -> Result<TokenStream> {
    let Property { kind, position, .. } = property;
    let (name, default) = (property.name.to_string(), text(property.default.as_ref()));
    let presence = if property.is_optional { quote!(Optional) } else { quote!(Required) };
    let variable = property.variable.as_ref().map(|variable| {
        sections.variable(variable).ok_or_else(|| Error::new(variable.span(), "no such variable in `where`"))
    });
    let variable = optional(variable.transpose()?);
    Ok(quote!(__m::Property {
        name: __Static(#name),
        constraint: <#kind as __m::PropertyKind>::CONSTRAINT,
        presence: __m::Presence::#presence,
        default: #default,
        variable: #variable,
        position: #position,
    }))
}

fn region(Part { name, is_variadic, block_count }: &Part) -> TokenStream {
    let name = name.to_string();
    let block_count = match block_count {
        None => quote!(0..=usize::MAX),
        Some(Expr::Range(syn::ExprRange { start, end: None, .. })) => quote!(#start..=usize::MAX),
        Some(range @ Expr::Range(_)) => quote!(#range),
        Some(count) => quote!(#count..=#count),
    };
    quote!(__m::RegionGroup { name: __Static(#name), is_variadic: #is_variadic, block_count: #block_count })
}

fn effects(sections: &Sections) -> Result<TokenStream> {
    let effect = |(kind, target): &(syn::Ident, Option<syn::Ident>)| {
        let position = |groups: &[Group]| groups.iter().position(|group| Some(&group.name) == target.as_ref());
        let target = match (target, position(&sections.operands), position(&sections.results)) {
            (None, ..) => quote!(Anything),
            (_, Some(group), _) => quote!(Operands(#group)),
            (_, _, Some(group)) => quote!(Results(#group)),
            (Some(name), ..) => return Err(Error::new(name.span(), "the op has no such operand or result")),
        };
        Ok(quote!(__m::DeclaredEffect { kind: __c::interfaces::EffectKind::#kind, target: __m::EffectTarget::#target }))
    };
    Ok(table(quote!(__m::DeclaredEffect), sections.effects.iter().map(effect).collect::<Result<Vec<_>>>()?))
}

fn hooks(sections: &Sections) -> Result<TokenStream> {
    let (op, typed) = (quote!(op), quote!(__m::FromOp::from_op(op)));
    let signatures = [
        ("parse", quote!(parser, state), quote!(parser, state)),
        ("print", quote!(printer, #op), quote!(printer, #typed)),
        ("verify", quote!(ir, #op), quote!(ir, #typed)),
        ("verify_regions", quote!(ir, #op), quote!(ir, #typed)),
        ("verify_symbol_uses", quote!(ir, #op, tables), quote!(ir, #typed, tables)),
        ("fold", quote!(ir, #op, constants), quote!(ir, #typed, constants)),
        ("infer", quote!(ir, state), quote!(ir, state)),
        ("defaults", quote!(ir, state), quote!(ir, state)),
        ("name_values", quote!(ir, #op, suggest), quote!(ir, #typed, suggest)),
    ];
    if let Some((unknown, _)) =
        sections.hooks.iter().find(|(name, _)| signatures.iter().all(|(known, ..)| name != known))
    {
        return Err(Error::new(unknown.span(), "unknown hook"));
    }
    let fields = signatures.iter().map(|(name, parameters, arguments)| {
        let hook =
            optional(sections.hook(name).map(|function| quote!(__Static(&|#parameters| (#function)(#arguments)))));
        let name = quote::format_ident!("{name}");
        quote!(#name: #hook)
    });
    Ok(quote!(__m::OpHooks { #(#fields),* }))
}

/// The name of `function` without its module, so that moving it renames no pattern.
fn pattern_name(function: &Expr) -> Result<String> {
    match function {
        Expr::Path(path) if let Some(last) = path.path.segments.last() => Ok(last.ident.to_string()),
        Expr::Call(call) => pattern_name(&call.func),
        _ => Err(Error::new_spanned(function, "a pattern must be a named function")),
    }
}

pub fn emit(OpDefinition { attributes, class_name, name, sections }: &OpDefinition) -> Result<TokenStream> {
    let (class_name, doc) = (class_name.to_string(), doc_text(attributes));
    let (operands, results) = (groups(sections, &sections.operands)?, groups(sections, &sections.results)?);
    let properties = sections.properties.iter().map(|found| property(sections, found)).collect::<Result<Vec<_>>>()?;
    let properties = table(quote!(__m::Property), properties);
    let regions = table(quote!(__m::RegionGroup), sections.regions.iter().map(region));
    let successors = sections.successors.iter().map(|Part { name, is_variadic, .. }| {
        let name = name.to_string();
        quote!(__m::SuccessorGroup { name: __Static(#name), is_variadic: #is_variadic })
    });
    let successors = table(quote!(__m::SuccessorGroup), successors);
    let variables = sections.variables.iter().map(|(name, expr)| {
        let (name, constraint) = (name.to_string(), constraint(sections, expr));
        quote!(__m::TypeVariable { name: __Static(#name), constraint: #constraint })
    });
    let variables = table(quote!(__m::TypeVariable), variables);
    let [operand_slot, result_slot] =
        SEGMENT_TRAITS.map(|(_, name)| optional(sections.properties.iter().position(|property| property.name == name)));
    let traits = sections.traits.iter().filter(|name| SEGMENT_TRAITS.iter().all(|(marker, _)| name != marker));
    let parents = table(quote!(__c::support::Shared<str>), sections.parents.iter().map(|name| quote!(__Static(#name))));
    let [terminator, default_dialect, syntax] =
        [&sections.terminator, &sections.default_dialect, &sections.syntax].map(|value| text(value.as_ref()));
    let interfaces = table(quote!(__m::Implementation), sections.interfaces.iter().cloned());
    let directives = sections.directives.iter().map(|directive| {
        quote!(__c::syntax::format::DirectiveModel {
            name: __Static(#directive.name),
            parse: __Static(&|parser, parsed| (#directive.parse)(parser, parsed)),
            print: __Static(&|printer, printed| (#directive.print)(printer, printed)),
        })
    });
    let directives = table(quote!(__c::syntax::format::DirectiveModel), directives);
    let patterns = sections.patterns.iter().map(|(function, benefit)| {
        let name = pattern_name(function)?;
        let benefit = benefit.as_ref().map_or(quote!(1), ToTokens::to_token_stream);
        let rewrite = quote!(__Static(&|builder, op| (#function)(builder, __m::FromOp::from_op(op))));
        Ok(quote!(__m::Pattern { name: __Static(#name), benefit: #benefit, rewrite: #rewrite }))
    });
    let patterns = table(quote!(__m::Pattern), patterns.collect::<Result<Vec<_>>>()?);
    let (effects, hooks) = (effects(sections)?, hooks(sections)?);
    Ok(quote!(__m::OpModel {
        name: __Static(#name),
        class_name: __Static(#class_name),
        doc: __Static(#doc),
        operands: #operands,
        results: #results,
        properties: #properties,
        regions: #regions,
        successors: #successors,
        variables: #variables,
        segments: __m::SegmentSlots { operands: #operand_slot, results: #result_slot },
        traits: __m::Traits::of(&[#(__m::Trait::#traits),*]),
        parents: #parents,
        implicit_terminator: #terminator,
        default_dialect: #default_dialect,
        effects: #effects,
        interfaces: #interfaces,
        syntax: #syntax,
        directives: #directives,
        patterns: #patterns,
        hooks: #hooks,
    }))
}
