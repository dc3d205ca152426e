//! `define_ops!`

mod handle;
mod model;
mod parse;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::Parser;
use syn::{Attribute, Error, Expr, LitInt, LitStr, Result};

#[derive(Clone, PartialEq)]
enum Arity {
    Single,
    Optional,
    Variadic,
    Nested(Ident),
}

#[derive(Clone)]
struct Group {
    name: Ident,
    arity: Arity,
    rule: Expr,
}

#[derive(Clone)]
struct Property {
    name: Ident,
    kind: syn::Path,
    is_optional: bool,
    default: Option<Expr>,
    variable: Option<Ident>,
    /// How many operand groups were written before it.
    position: usize,
    /// Whether it holds sizes that builders work out for themselves.
    is_derived: bool,
}

/// A group of regions or of successors.
#[derive(Clone)]
struct Part {
    name: Ident,
    is_variadic: bool,
    block_count: Option<Expr>,
}

/// The sections of a family or an op, after those of its families.
#[derive(Clone, Default)]
struct Sections {
    operands: Vec<Group>,
    results: Vec<Group>,
    properties: Vec<Property>,
    regions: Vec<Part>,
    successors: Vec<Part>,
    variables: Vec<(Ident, Expr)>,
    traits: Vec<Ident>,
    parents: Vec<Expr>,
    terminator: Option<Expr>,
    default_dialect: Option<Expr>,
    syntax: Option<Expr>,
    effects: Vec<(Ident, Option<Ident>)>,
    interfaces: Vec<TokenStream>,
    directives: Vec<Expr>,
    patterns: Vec<(Expr, Option<LitInt>)>,
    hooks: Vec<(Ident, Expr)>,
}

struct OpDefinition {
    attributes: Vec<Attribute>,
    class_name: Ident,
    name: LitStr,
    sections: Sections,
}

/// What determines the type of a group.
enum Rule<'a> {
    Variable(usize),
    Derived(usize, &'a Expr),
    Exactly(&'a Expr),
    Constraint,
}

impl Sections {
    fn variable(&self, name: &Ident) -> Option<usize> {
        self.variables.iter().position(|(other, _)| other == name)
    }

    fn rule<'a>(&self, rule: &'a Expr) -> Rule<'a> {
        let variable = |expr: &Expr| match expr {
            Expr::Path(path) => self.variable(path.path.get_ident()?),
            _ => None,
        };
        match rule {
            _ if let Some(position) = variable(rule) => Rule::Variable(position),
            Expr::Call(call) if let Some(position) = call.args.first().and_then(variable) => {
                Rule::Derived(position, &call.func)
            }
            Expr::Path(path) if path.path.segments[0].ident == "Type" => Rule::Exactly(rule),
            _ => Rule::Constraint,
        }
    }

    fn slot(&self, name: &Ident) -> Result<usize> {
        let slot = self.properties.iter().position(|property| property.name == *name);
        slot.ok_or_else(|| Error::new(name.span(), "the op has no such property"))
    }

    fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|other| other == name)
    }

    fn hook(&self, name: &str) -> Option<&Expr> {
        self.hooks.iter().rfind(|(other, _)| other == name).map(|(_, function)| function)
    }

    /// Adds the properties that the segment traits stand for, and marks those that hold sizes.
    fn add_size_properties(&mut self) {
        for group in &self.operands {
            for property in &mut self.properties {
                property.is_derived |= matches!(&group.arity, Arity::Nested(sizes) if *sizes == property.name);
            }
        }
        for (marker, name) in SEGMENT_TRAITS {
            if self.has_trait(marker) {
                self.properties.push(Property {
                    name: quote::format_ident!("{name}"),
                    kind: syn::parse_quote!(lamella_core::model::properties::DenseI32ArrayAttr),
                    is_optional: false,
                    default: None,
                    variable: None,
                    position: self.operands.len(),
                    is_derived: true,
                });
            }
        }
    }
}

const SEGMENT_TRAITS: [(&str, &str); 2] =
    [("OperandSegments", "operandSegmentSizes"), ("ResultSegments", "resultSegmentSizes")];

pub fn expand(input: TokenStream) -> Result<TokenStream> {
    let mut ops = parse::ops.parse2(input)?;
    let mut output = TokenStream::new();
    for op in &mut ops {
        op.sections.add_size_properties();
        let (attributes, class_name) = (&op.attributes, &op.class_name);
        let (model, handle) = (model::emit(op)?, handle::emit(op)?);
        output.extend(quote! {
            #(#attributes)*
            #[derive(Clone, Copy, PartialEq, Eq, Debug)]
            pub struct #class_name(lamella_core::Op);

            const _: () = {
                use lamella_core as __c;
                use lamella_core::model as __m;
                use lamella_core::support::Shared::Static as __Static;
                static MODEL: __m::OpModel = #model;
                #handle
            };
        });
    }
    let class_names = ops.iter().map(|op| &op.class_name);
    output.extend(quote! {
        /// The models of the ops in this module.
        pub(crate) static OPS: &[&lamella_core::model::OpModel] = &[#(#class_names::MODEL),*];
    });
    Ok(output)
}
