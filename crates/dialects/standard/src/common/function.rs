//! The syntax of functions: `private @name(%x: i32 {attributes}) -> i32 attributes {...} {...}`.

use lamella_core::interfaces::{
    BuiltinFunction, FunctionLike, Signature, SignatureSide, TYPE_ATTRIBUTE, function_body,
};
use lamella_core::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE, Visibility};
use lamella_core::syntax::{Argument, Delimiter, OpParser, OpPrinter, RegionStyle};
use lamella_core::{Attribute, NamedAttribute, Op, OpState, Result, Type};

/// The attributes that the name and signature stand for.
pub const IMPLIED: [&str; 5] = [
    NAME_ATTRIBUTE,
    VISIBILITY_ATTRIBUTE,
    TYPE_ATTRIBUTE,
    SignatureSide::Arguments.attribute_name(),
    SignatureSide::Results.attribute_name(),
];

/// A signature as it is written.
pub struct WrittenSignature {
    /// Its types.
    pub types: Signature,
    /// The arguments, if they have names.
    pub named: Vec<Argument>,
    /// Whether the arguments end in `...`.
    pub is_variadic: bool,
}

/// Sets the attribute `name` of the op that is being read.
pub fn set(p: &OpParser<'_>, state: &mut OpState, name: &str, value: Attribute) {
    state.set_attribute(p.context(), NamedAttribute::new(p.context(), name, value));
}

fn parse_annotated_type(p: &mut OpParser<'_>) -> Result<(Type, Attribute)> {
    Ok((p.parse_type()?, p.parse_optional_dictionary()?))
}

/// Reads `(arguments) -> results`, and puts their attributes into `state`.
pub fn parse_signature(p: &mut OpParser<'_>, state: &mut OpState, may_be_variadic: bool) -> Result<WrittenSignature> {
    let (mut named, mut arguments, mut is_variadic) = (Vec::new(), Vec::new(), false);
    p.parse_list(Delimiter::Paren, |p| {
        let position = p.position();
        if is_variadic {
            return Err(p.error("'...' must come last"));
        }
        if may_be_variadic && p.eat("...") {
            is_variadic = true;
            return Ok(());
        }
        if let Some(argument) = p.parse_optional_argument(true, true)? {
            arguments.push((argument.ty, argument.attributes));
            named.push(argument);
        } else {
            arguments.push(parse_annotated_type(p)?);
            p.skip_optional_location()?;
        }
        if named.is_empty() || named.len() == arguments.len() {
            Ok(())
        } else {
            Err(p.error_at(position, "either all arguments have names or none does"))
        }
    })?;
    let results = match p.eat("->") {
        false => Vec::new(),
        true if p.at("(") => p.parse_list(Delimiter::Paren, parse_annotated_type)?,
        true => vec![(p.parse_type()?, Attribute::EMPTY_DICTIONARY)],
    };
    let [arguments, results] =
        [(SignatureSide::Arguments, arguments), (SignatureSide::Results, results)].map(|(side, list)| {
            if list.iter().any(|entry| entry.1 != Attribute::EMPTY_DICTIONARY) {
                set(p, state, side.attribute_name(), Attribute::array(p.context(), list.iter().map(|entry| entry.1)));
            }
            list.iter().map(|entry| entry.0).collect()
        });
    Ok(WrittenSignature { types: Signature { arguments, results }, named, is_variadic })
}

/// Reads the attributes and the optional body that follow a signature.
pub fn parse_rest(p: &mut OpParser<'_>, state: &mut OpState, arguments: &[Argument]) -> Result {
    let (cx, position) = (p.context(), p.position());
    let mut written = OpState::new(cx, state.name, state.location);
    p.parse_attr_dict_with_keyword(&mut written)?;
    if let Some(name) =
        IMPLIED[..3].iter().find(|name| written.attribute(cx, name).and(state.attribute(cx, name)).is_some())
    {
        return Err(p.error_at(
            position,
            format!("'{name}' is inferred from the signature, so it cannot be in the attribute dictionary"),
        ));
    }
    state.properties.iter_mut().zip(written.properties).for_each(|(slot, given)| *slot = slot.or(given));
    state.attributes.extend(written.attributes);
    let position = p.position();
    let body = p.parse_optional_region(arguments)?;
    if body.is_some_and(|body| body.is_empty(p.ir())) {
        return Err(p.error_at(position, "expected a function body that is not empty"));
    }
    state.regions.push(body.unwrap_or_else(|| p.ir_mut().create_region()));
    Ok(())
}

/// Reads a function whose type is a builtin function type.
pub fn parse(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let cx = p.context();
    let has_visibility = p.peek_keyword().and_then(Visibility::from_keyword).is_some();
    if has_visibility {
        let visibility = Attribute::string(cx, p.parse_keyword()?);
        set(p, state, VISIBILITY_ATTRIBUTE, visibility);
    }
    let name = Attribute::identifier(cx, p.parse_symbol_name()?);
    set(p, state, NAME_ATTRIBUTE, name);
    let WrittenSignature { types, named, .. } = parse_signature(p, state, false)?;
    set(p, state, TYPE_ATTRIBUTE, Attribute::of_type(cx, Type::function(cx, &types.arguments, &types.results)));
    let position = p.position();
    parse_rest(p, state, &named)?;
    if !has_visibility && state.attribute(cx, VISIBILITY_ATTRIBUTE).is_some() {
        let message = format!("'{VISIBILITY_ATTRIBUTE}' must be a keyword before the function name, not an attribute");
        return Err(p.error_at(position, message));
    }
    Ok(())
}

/// Writes `(arguments) -> results` with the attributes that `op` has for them, and names if it has a body.
pub fn print_signature(p: &mut OpPrinter<'_>, op: Op, Signature { arguments, results }: &Signature, is_variadic: bool) {
    let (ir, body) = (p.ir(), function_body(p.ir(), op));
    let entries =
        |side: SignatureSide, position| side.attributes(ir, op, position).as_dictionary(ir).unwrap_or_default();
    p.text("(").comma_separated(arguments.iter().enumerate(), |p, (position, &ty)| {
        let attributes = entries(SignatureSide::Arguments, position);
        match body {
            Some(body) => p.region_argument(body.arguments(ir).at(position), attributes, true),
            None => p.ty(ty).attr_entries(attributes),
        };
    });
    p.text(if !is_variadic {
        ")"
    } else if arguments.is_empty() {
        "...)"
    } else {
        ", ...)"
    });
    let Some(first) = results.first() else { return };
    let is_bare =
        results.len() == 1 && first.as_function(ir).is_none() && entries(SignatureSide::Results, 0).is_empty();
    p.text(if is_bare { " -> " } else { " -> (" });
    p.comma_separated(results.iter().enumerate(), |p, (position, &ty)| {
        p.ty(ty).attr_entries(entries(SignatureSide::Results, position));
    });
    p.text(if is_bare { "" } else { ")" });
}

/// Writes the attributes that are not `elided`, and the body if there is one.
pub fn print_rest(p: &mut OpPrinter<'_>, op: Op, elided: &[&str]) {
    p.attr_dict_with_keyword(op, elided);
    if let Some(body) = function_body(p.ir(), op) {
        p.text(" ").region(body, RegionStyle::BODY);
    }
}

/// Writes a function whose type is a builtin function type.
pub fn print(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    let (Some(name), Some(signature)) = (op.symbol_name(ir), BuiltinFunction.signature(ir, op)) else { return };
    if op.attribute(ir, VISIBILITY_ATTRIBUTE).is_some() {
        p.text(" ").text(op.visibility(ir).keyword());
    }
    print_signature(p.text(" ").symbol_name(name), op, &signature, false);
    print_rest(p, op, &IMPLIED);
}
