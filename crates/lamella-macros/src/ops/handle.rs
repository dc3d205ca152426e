//! Writing the typed handle of an op: accessors and constructors.
//!
//! Everything is `#[inline]`, so that only what a program uses is ever compiled.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::Result;

use super::{Arity, Group, OpDefinition, Property, Rule, Sections};
use crate::support::{rust_name, snake_case};

pub fn emit(OpDefinition { class_name, sections, .. }: &OpDefinition) -> Result<TokenStream> {
    let operands = value_accessors(&sections.operands, "operand");
    let results = value_accessors(&sections.results, "result");
    let properties = sections.properties.iter().enumerate().map(|(slot, property)| property_accessors(slot, property));
    let (parts, constructors) = (part_accessors(sections), constructors(sections)?);
    Ok(quote! {
        #[allow(clippy::too_many_arguments, clippy::wrong_self_convention, clippy::should_implement_trait)]
        impl #class_name {
            /// The definition of this op.
            pub const MODEL: &'static __m::OpModel = &MODEL;
            #operands #results #(#properties)* #parts #constructors
        }

        impl __m::FromOp for #class_name {
            #[inline]
            fn from_op(op: __c::Op) -> Self { Self(op) }
        }

        impl __m::TypedOp for #class_name {
            #[inline]
            fn model() -> &'static __m::OpModel { &MODEL }
        }

        impl From<#class_name> for __c::Op {
            #[inline]
            fn from(op: #class_name) -> Self { op.0 }
        }

        impl ::std::ops::Deref for #class_name {
            type Target = __c::Op;
            #[inline]
            fn deref(&self) -> &__c::Op { &self.0 }
        }
    })
}

fn accessor(name: &Ident, what: &str, output: TokenStream, body: TokenStream) -> TokenStream {
    let (doc, method) = (format!("The `{name}` {what}."), rust_name(name));
    quote!(#[doc = #doc] #[inline] pub fn #method(self, ir: &__c::Ir) -> #output { #body })
}

fn position_constant(name: &Ident, what: &str, position: usize) -> TokenStream {
    let (doc, constant) = (format!("The position of `{name}` among the {what}."), snake_case(name).to_uppercase());
    let constant = format_ident!("{constant}");
    quote!(#[doc = #doc] pub const #constant: usize = #position;)
}

fn value_accessors(groups: &[Group], what: &str) -> TokenStream {
    let (one, many) = (format_ident!("{what}"), format_ident!("{what}_group"));
    let accessors = groups.iter().enumerate().map(|(position, group)| {
        let is_fixed = groups[..position].iter().all(|earlier| earlier.arity == Arity::Single);
        let (output, body) = match group.arity {
            Arity::Single if is_fixed => (quote!(__c::Value), quote!(self.0.#one(ir, #position))),
            Arity::Single => (quote!(__c::Value), quote!(self.0.#many(ir, #position).at(0))),
            Arity::Optional => (quote!(Option<__c::Value>), quote!(self.0.#many(ir, #position).next())),
            Arity::Variadic => (quote!(__c::Values<'_>), quote!(self.0.#many(ir, #position))),
            Arity::Nested(_) => (quote!(Vec<__c::Values<'_>>), quote!(self.0.nested_operand_group(ir, #position))),
        };
        let constant = position_constant(&group.name, &format!("{what} groups"), position);
        let accessor = accessor(&group.name, what, output, body);
        quote!(#constant #accessor)
    });
    accessors.collect()
}

fn property_accessors(slot: usize, Property { name, kind, is_optional, default, .. }: &Property) -> TokenStream {
    let value = quote!(<#kind as __m::PropertyKind>::Value);
    let read =
        quote!(self.0.property_or_default(ir, #slot).and_then(|found| <#kind as __m::PropertyKind>::read(ir, found)));
    let write = quote!(|value| <#kind as __m::PropertyKind>::write(ir, value));
    let (output, getter, stored) = if *is_optional && kind.is_ident("UnitAttr") {
        (quote!(bool), quote!(#read.is_some()), quote!(value.then_some(__c::Attribute::UNIT)))
    } else if *is_optional && default.is_none() {
        (quote!(Option<#value>), read, quote!(value.map(#write)))
    } else {
        (value, quote!(#read.expect("the op is verified")), quote!(Some(value).map(#write)))
    };
    let (doc, setter) = (format!("Sets the `{name}` property."), format_ident!("set_{}", snake_case(name)));
    let (constant, getter) =
        (position_constant(name, "properties", slot), accessor(name, "property", output.clone(), getter));
    quote! {
        #constant #getter
        #[doc = #doc]
        #[inline]
        pub fn #setter(self, ir: &mut __c::Ir, value: #output) {
            let stored = #stored;
            ir.set_property(self.0, #slot, stored);
        }
    }
}

fn part_accessors(sections: &Sections) -> TokenStream {
    let kinds =
        [(&sections.regions, "region", quote!(__c::Region)), (&sections.successors, "successor", quote!(__c::Block))];
    let mut output = TokenStream::new();
    for (parts, what, item) in kinds {
        let (one, all) = (format_ident!("{what}"), format_ident!("{what}s"));
        output.extend(parts.iter().enumerate().map(|(position, part)| match part.is_variadic {
            false => accessor(&part.name, what, item.clone(), quote!(self.0.#one(ir, #position))),
            true => {
                let items = quote!(impl ExactSizeIterator<Item = #item> + DoubleEndedIterator + Clone);
                accessor(&part.name, &all.to_string(), items, quote!(self.0.#all(ir).skip(#position)))
            }
        }));
    }
    output
}

/// Mirrors `OpModel::builders_infer_results`, which cannot run here.
fn infers_results(sections: &Sections) -> bool {
    let is_known = |variable: usize| {
        let (name, constraint) = &sections.variables[variable];
        let is_variable =
            |group: &Group| matches!(sections.rule(&group.rule), Rule::Variable(other) if other == variable);
        matches!(sections.rule(constraint), Rule::Exactly(_))
            || sections.operands.iter().any(|group| group.arity == Arity::Single && is_variable(group))
            || sections
                .properties
                .iter()
                .any(|property| !property.is_optional && property.variable.as_ref() == Some(name))
    };
    let is_determined = |group: &Group| match sections.rule(&group.rule) {
        Rule::Variable(variable) | Rule::Derived(variable, _) => is_known(variable),
        Rule::Exactly(_) => true,
        Rule::Constraint => false,
    };
    let by_signature = sections.results.iter().all(|group| group.arity == Arity::Single && is_determined(group));
    !sections.results.is_empty()
        && !sections.has_trait("ExplicitResults")
        && (sections.hook("infer").is_some() || by_signature)
}

/// The parameters of a constructor, and the statements that put them into `__state`.
#[derive(Default)]
struct Constructor {
    names: Vec<Ident>,
    types: Vec<TokenStream>,
    body: TokenStream,
}

impl Constructor {
    fn add(&mut self, name: &Ident, ty: TokenStream, statements: impl FnOnce(&Ident) -> TokenStream) {
        let name = rust_name(name);
        self.body.extend(statements(&name));
        self.names.push(name);
        self.types.push(ty);
    }

    /// Adds a group of operands or result types, and returns an expression for its size.
    fn add_group(
        &mut self,
        sections: &Sections,
        group: &Group,
        item: TokenStream,
        list: TokenStream,
    ) -> Result<TokenStream> {
        let name = rust_name(&group.name);
        let (ty, fill, size) = match &group.arity {
            Arity::Single => (item, quote!(#list.push(#name);), quote!(1)),
            Arity::Optional => {
                (quote!(Option<#item>), quote!(#list.extend(#name);), quote!(usize::from(#name.is_some())))
            }
            Arity::Variadic => (quote!(&[#item]), quote!(#list.extend_from_slice_copy(#name);), quote!(#name.len())),
            Arity::Nested(sizes) => {
                let (slot, lengths) = (sections.slot(sizes)?, quote!(#name.iter().map(|list| list.len())));
                let fill = quote! {
                    #list.extend(#name.iter().flat_map(|list| list.iter().copied()));
                    __state.properties[#slot] = Some(__c::Attribute::segment_sizes(builder, #lengths));
                };
                (quote!(&[&[#item]]), fill, quote!(#lengths.sum()))
            }
        };
        self.add(&group.name, ty, |_| fill);
        Ok(size)
    }
}

fn constructors(sections: &Sections) -> Result<TokenStream> {
    let mut constructor = Constructor::default();
    let is_inferred = infers_results(sections);
    let (mut result_sizes, mut operand_sizes) = (Vec::new(), Vec::new());
    for group in sections.results.iter().filter(|_| !is_inferred) {
        result_sizes.push(constructor.add_group(sections, group, quote!(__c::Type), quote!(__state.result_types))?);
    }
    for position in 0..=sections.operands.len() {
        for (slot, property @ Property { kind, .. }) in sections.properties.iter().enumerate() {
            if property.position == position
                && !property.is_optional
                && property.default.is_none()
                && !property.is_derived
            {
                constructor.add(&property.name, quote!(<#kind as __m::PropertyKind>::Value), |name| {
                    quote!(__state.properties[#slot] = Some(<#kind as __m::PropertyKind>::write(builder, #name));)
                });
            }
        }
        if let Some(group) = sections.operands.get(position) {
            operand_sizes.push(constructor.add_group(sections, group, quote!(__c::Value), quote!(__state.operands))?);
        }
    }
    for part in &sections.successors {
        match part.is_variadic {
            false => constructor.add(&part.name, quote!(__c::Block), |name| quote!(__state.successors.push(#name);)),
            true => constructor.add(
                &part.name,
                quote!(&[__c::Block]),
                |name| quote!(__state.successors.extend_from_slice_copy(#name);),
            ),
        }
    }
    for part in &sections.regions {
        let add_region = quote!(__state.regions.push(builder.create_region()););
        match part.is_variadic {
            false => constructor.body.extend(add_region),
            true => constructor.add(&part.name, quote!(usize), |count| quote!(for _ in 0..#count { #add_region })),
        }
    }
    let Constructor { names, types, mut body } = constructor;
    if sections.has_trait("OperandSegments") {
        body.extend(quote!(__state.set_operand_segments(builder, &[#(#operand_sizes),*]);));
    }
    if sections.has_trait("ResultSegments") && !is_inferred {
        body.extend(quote!(__state.set_result_segments(builder, &[#(#result_sizes),*]);));
    }
    let create = if is_inferred { quote!(create_inferred) } else { quote!(create) };
    Ok(quote! {
        /// What `create` would make the op from, before any result types are inferred.
        #[inline]
        #[allow(unused_mut)]
        pub fn build_state(builder: &mut __c::Builder<'_>, #(#names: #types),*) -> __c::OpState {
            let mut __state = builder.state(&MODEL);
            #body
            __state
        }

        /// Makes the op at the builder's insertion point.
        #[inline]
        pub fn create(builder: &mut __c::Builder<'_>, #(#names: #types),*) -> Self {
            let mut __state = Self::build_state(builder, #(#names),*);
            Self(builder.#create(&mut __state))
        }
    })
}
