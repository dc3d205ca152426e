//! The macros that define ops, types, attributes and enums. Use them through `lamella_core`.

mod enums;
mod ops;
mod parametrics;
mod support;

use proc_macro::TokenStream;

/// Defines ops. Each gets a static model and a typed handle, and the module gets `OPS`, a table of the models.
///
/// ```
/// # use lamella_core::model::types::SIGNLESS_INTEGER_LIKE;
/// # use lamella_core::{Attribute, Folded, Ir, define_ops};
/// define_ops! {
///     family Binary {
///         operands { lhs: T, rhs: T }
///         results { result: T }
///         syntax { "$lhs `,` $rhs attr-dict `:` type($result)" }
///     }
///
///     /// Integer addition, which wraps.
///     AddOp = "toy.add": Binary {
///         where { T: SIGNLESS_INTEGER_LIKE }
///         traits { Pure, Commutative }
///         hooks { fold: fold_add }
///     }
/// }
///
/// fn fold_add(ir: &mut Ir, op: AddOp, _: &[Option<Attribute>]) -> Option<Folded> {
///     op.rhs(ir).is_zero(ir).then(|| op.lhs(ir).into())
/// }
/// # fn main() { assert_eq!(AddOp::MODEL.check(), Ok(())); }
/// ```
///
/// A *family* is a list of sections that ops and other families include by name, before their own. Sections may
/// repeat: lists add up, and a later hook, variable or syntax replaces an earlier one. Builders take operands and
/// properties in the order written.
///
/// | Section | Entries |
/// |---|---|
/// | `operands`, `results` | `x: R`, optional `x?: R`, variadic `xs: [R]`, lists of lists `xs: [[R]] by sizes_property` |
/// | `where` | type variables: `T: CONSTRAINT` |
/// | `properties` | `name: Kind`, with a stored default `= "text"`, optional `name?: Kind` (a default is then implied, not stored), `name: Kind of T` if its type is a variable |
/// | `regions` | `body` with any number of blocks, `body: 1`, `body: 0..=1`, `body: 1..`, variadic `[cases]: 1` |
/// | `successors` | `dest`, variadic `[cases]` |
/// | `traits` | variants of `Trait`, and `OperandSegments` or `ResultSegments` to add the sizes property |
/// | `parents` | names of the ops that it may be in |
/// | `terminator`, `default_dialect`, `syntax` | one string |
/// | `effects` | `Read(x)`, `Write(x)`, `Allocate(x)`, `Free(x)`, or the kind alone for unknown memory |
/// | `interfaces` | `Trait: object`, or a constant whose own type is the `Interface` |
/// | `directives` | constant expressions |
/// | `patterns` | functions, each optionally followed by `=> benefit` |
/// | `hooks` | `name: function`, for the fields of `OpHooks` |
///
/// A rule `R` is a variable `T`, a derived type `ELEMENT_OF(T)`, a constant type `Type::INDEX`, or a constant `Constraint`,
/// such as `any_of![FLOAT, defined!(PairType::MODEL, FLOAT, ANY)]`. A `Kind` is a `PropertyKind` or an enum;
/// `constrained_kinds!` makes one from a `Constraint`. Hooks and patterns may take the typed handle or a plain `Op`.
///
/// The handle has an accessor for each part in snake case (with `_` after a Rust keyword), `set_` methods for
/// properties, a constant for each group's or property's position, and two constructors. `create(builder, ...)` takes
/// the result types unless they are inferred, the operands and required properties, and the successors; its regions
/// start empty. `build_state` takes the same and stops short of making the op.
#[proc_macro]
pub fn define_ops(input: TokenStream) -> TokenStream {
    ops::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Defines attributes. Each gets a static model and a typed handle, and the module gets `ATTRIBUTES`, a table of the
/// models for `DialectModel::with_parametrics`.
///
/// ```
/// # use lamella_core::bytecode::{Direct, Unsigned};
/// # use lamella_core::model::properties::I64Attr;
/// # use lamella_core::{Context, define_attribute};
/// define_attribute! {
///     /// A range of integers: `#toy.range<1 to 10 step 2>`.
///     RangeAttr = "toy.range" {
///         parameters { lower: I64Attr, upper: I64Attr, step: I64Attr = "1" }
///         syntax { "`<` $lower `to` $upper (`step` $step^)? `>`" }
///         bytecode { 0 => lower: Direct, upper: Direct, step: Unsigned }
///         hooks { verify: verify_range }
///     }
/// }
///
/// fn verify_range(_: &Context, range: RangeAttrParameters) -> Result<(), String> {
///     if range.step > 0 { Ok(()) } else { Err(format!("step = {} must be positive", range.step)) }
/// }
///
/// fn main() {
///     let cx = &Context::new();
///     assert_eq!(RangeAttr::get(cx, 1, 10, 2).to_text(cx), "#toy.range<1 to 10 step 2>");
///     assert!(RangeAttrParameters { lower: 1, upper: 10, step: 0 }.intern_checked(cx).is_err());
/// }
/// ```
///
/// | Section | Entries |
/// |---|---|
/// | `parameters` | `name: Kind`, with a default `= "text"`, or optional `name?: Kind`. A `Kind` is a `PropertyKind`, an enum, or another handle. |
/// | `syntax` | What follows the name, in the declarative format. By default, the parameters in full within `<>`. |
/// | `alias` | The name, without its sigil, under which a file defines it once at its start |
/// | `bytecode` | Its code in the dialect, and after `=>` each parameter in the order stored, with an optional `Encoding`. A `name?` parameter may be left out: text is then stored whenever it is present. |
/// | `full_bytecode` | Another code and all parameters, stored in place of that text |
/// | `shared_mnemonic` | The name in text, if it is that of another definition, whose `select` hook tells them apart |
/// | `interfaces` | As for an op |
/// | `hooks` | `verify`, `self_type`, `select`, and `parse` with `print` in place of `syntax` |
///
/// The handle `RangeAttr` has `get(cx, ...)`, `cast(cx, attribute)`, an accessor for each parameter, and
/// `parameters(cx)`. That returns a `RangeAttrParameters`, a struct with `intern` and `intern_checked`, which the hooks
/// take and `parse` returns. The handle is also a `PropertyKind`.
#[proc_macro]
pub fn define_attribute(input: TokenStream) -> TokenStream {
    parametrics::expand(parametrics::Kind::Attribute, input.into())
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Defines types, as [`define_attribute!`] does attributes. The table is `TYPES`, and each handle also has `ANY`, the
/// constraint for an op's operands and results.
///
/// A type may also have `traits { VectorElement, MemRefElement }`, for the builtin types that may have it as element.
#[proc_macro]
pub fn define_type(input: TokenStream) -> TokenStream {
    parametrics::expand(parametrics::Kind::Type, input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Defines enums and sets of flags. Each gets a Rust type that is also a `PropertyKind`, with a static `MODEL`.
///
/// ```
/// # use lamella_core::{Type, define_enum};
/// define_enum! {
///     /// Stored as a plain integer.
///     enum Predicate = "PredicateAttr" in Type::I64 { Eq = 0 "eq", Ordered = 1 "ord" as ORD }
///
///     /// Stored as `#toy.overflow<nsw, nuw>`.
///     flags(", ") Overflow = "Toy_OverflowAttr" in "toy.overflow" { NONE = 0 "none", NSW = 1 "nsw", NUW = 2 "nuw" }
/// }
/// # fn main() { assert_eq!(Overflow::MODEL.text((Overflow::NSW | Overflow::NUW).bits()), "nsw, nuw"); }
/// ```
///
/// The first string is the key of Python's attribute builder. A case has its number, its keyword, and after `as` its
/// Python name if that is not the keyword. An attribute's name may be followed by its syntax, which is
/// ``"`<` $value `>`"`` otherwise.
#[proc_macro]
pub fn define_enum(input: TokenStream) -> TokenStream {
    enums::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Makes a `&'static [Implementation]`, for a dialect or an `Extension`: `implementations![Cost: Slow, Marker]`.
///
/// An entry is a trait and a constant that implements it, or a constant whose own type is the `Interface`.
#[proc_macro]
pub fn implementations(input: TokenStream) -> TokenStream {
    let parse = |input: syn::parse::ParseStream| support::list(input, support::implementation);
    let items = syn::parse_macro_input!(input with parse);
    let count = items.len();
    quote::quote!({ static ITEMS: [lamella_core::model::Implementation; #count] = [#(#items),*]; &ITEMS }).into()
}
