//! The text of the types. Inside one of them, another may omit `!llvm.`.

use lamella_core::model::{ParametricKind, ParametricName};
use lamella_core::syntax::{Delimiter, Parser, Printer};
use lamella_core::{Identifier, Result, Type, TypeData, TypeList};

use super::{
    ArrayTypeParameters, FunctionTypeParameters, PointerTypeParameters, StructType, StructTypeParameters,
    TargetExtTypeParameters,
};

fn parse_nested_type(p: &mut Parser<'_>) -> Result<Type> {
    let cx = p.context();
    let lookup = |keyword| ParametricName::lookup(cx, ParametricKind::Type, &format!("llvm.{keyword}"));
    let Some(name) = p.peek_keyword().and_then(lookup) else { return p.parse_type() };
    p.parse_keyword()?;
    Ok(Type::new(cx, TypeData::Defined(p.parse_parametric(name)?)))
}

fn print_nested_type(p: &mut Printer<'_>, ty: Type) {
    let cx = p.context();
    match ty.data(cx) {
        TypeData::Defined(parametric) if let ("llvm", mnemonic) = parametric.name.model(cx).split_name() => {
            p.type_with(ty, |p| {
                p.text(mnemonic);
                if let Some(print) = &parametric.name.model(cx).print {
                    print(p, &parametric.parameters);
                }
            });
        }
        _ => _ = p.ty(ty),
    }
}

pub fn parse_pointer(p: &mut Parser<'_>) -> Result<PointerTypeParameters> {
    let mut address_space = 0;
    if p.eat("<") {
        address_space = p.parse_i64()?;
        p.expect(">")?;
    }
    Ok(PointerTypeParameters { address_space })
}

pub fn print_pointer(p: &mut Printer<'_>, pointer: PointerTypeParameters) {
    if pointer.address_space != 0 {
        p.text("<").int(pointer.address_space).text(">");
    }
}

pub fn parse_array(p: &mut Parser<'_>) -> Result<ArrayTypeParameters> {
    p.expect("<")?;
    let start = p.position();
    let [num_elements] = p.parse_leading_dimensions()?[..] else {
        return Err(p.error_at(start, "expected one length and 'x'"));
    };
    let element_type = parse_nested_type(p)?;
    p.expect(">")?;
    Ok(ArrayTypeParameters { element_type, num_elements })
}

pub fn print_array(p: &mut Printer<'_>, array: ArrayTypeParameters) {
    print_nested_type(p.text("<").int(array.num_elements).text(" x "), array.element_type);
    p.text(">");
}

pub fn parse_struct(p: &mut Parser<'_>) -> Result<StructTypeParameters> {
    let cx = p.context();
    p.expect("<")?;
    let start = p.position();
    let Some(name) = p.parse_optional_string()?.map(|name| Identifier::new(cx, name)) else {
        if p.eat("opaque") {
            return Err(p.error_at(start, "an opaque struct must have a name"));
        }
        let literal_packed = p.eat("packed");
        let body = p.parse_list(Delimiter::Paren, parse_nested_type)?;
        p.expect(">")?;
        return Ok(StructTypeParameters { name: None, literal_body: Some(body.into()), literal_packed });
    };
    let ty = StructType::get_identified(cx, name);
    let error = |p: &Parser<'_>, reason: &str| p.error_at(start, format!("struct \"{}\" {reason}", name.text(cx)));
    if p.is_in_type_body(*ty) {
        if p.at(",") {
            return Err(error(p, "is being defined, so a reference to it cannot have a body"));
        }
    } else if !p.eat(",") {
        return Err(error(p, "needs a body or 'opaque', since it is not inside its own definition"));
    } else if p.eat("opaque") {
        if StructType::get_opaque(cx, name).body(cx).is_some() {
            return Err(error(p, "already has a body in this context, so it cannot be opaque"));
        }
    } else {
        let is_packed = p.eat("packed");
        let elements = p.parse_type_body(*ty, |p| p.parse_list(Delimiter::Paren, parse_nested_type))?;
        ty.set_body(cx, &elements, is_packed).map_err(|reason| p.error_at(start, reason))?;
    }
    p.expect(">")?;
    Ok(ty.parameters(cx))
}

fn print_struct_body(p: &mut Printer<'_>, elements: TypeList, is_packed: bool) {
    p.text(if is_packed { "packed (" } else { "(" }).comma_separated(elements, print_nested_type).text(")");
}

pub fn print_struct(p: &mut Printer<'_>, parameters: StructTypeParameters) {
    let cx = p.text("<").context();
    if let Some(name) = parameters.name {
        let ty = StructType::get_identified(cx, name);
        p.string(name.text(cx));
        if !p.is_in_type_body(*ty) {
            p.text(", ").print_type_body(*ty, |p| match ty.body(cx) {
                Some(body) => print_struct_body(p, body.elements(cx), body.is_packed),
                None => _ = p.text("opaque"),
            });
        }
    } else {
        print_struct_body(p, parameters.literal_body.unwrap_or_default(), parameters.literal_packed);
    }
    p.text(">");
}

pub fn parse_function(p: &mut Parser<'_>) -> Result<FunctionTypeParameters> {
    p.expect("<")?;
    let return_type = parse_nested_type(p)?;
    let mut function = FunctionTypeParameters { return_type, inputs: TypeList::new(), is_var_arg: false };
    p.parse_list(Delimiter::Paren, |p| {
        if function.is_var_arg {
            return Err(p.error("'...' must come last"));
        }
        function.is_var_arg = p.eat("...");
        if !function.is_var_arg {
            function.inputs.push(parse_nested_type(p)?);
        }
        Ok(())
    })?;
    p.expect(">")?;
    Ok(function)
}

pub fn print_function(p: &mut Printer<'_>, function: FunctionTypeParameters) {
    print_nested_type(p.text("<"), function.return_type);
    p.text(" (").comma_separated(function.inputs.iter().copied(), print_nested_type);
    if function.is_var_arg {
        p.text(if function.inputs.is_empty() { "..." } else { ", ..." });
    }
    p.text(")>");
}

pub fn parse_target(p: &mut Parser<'_>) -> Result<TargetExtTypeParameters> {
    p.expect("<")?;
    let ext_type_name = Identifier::new(p.context(), p.parse_string()?);
    let mut target =
        TargetExtTypeParameters { ext_type_name, type_params: TypeList::new(), int_params: Default::default() };
    while p.eat(",") {
        if let Some(value) = p.parse_optional_i64()? {
            target.int_params.push(value);
        } else if target.int_params.is_empty() {
            target.type_params.push(parse_nested_type(p)?);
        } else {
            return Err(p.error("expected an integer: the type parameters must precede the integer parameters"));
        }
    }
    p.expect(">")?;
    Ok(target)
}

pub fn print_target(p: &mut Printer<'_>, target: TargetExtTypeParameters) {
    let cx = p.context();
    p.text("<").string(target.ext_type_name.text(cx));
    for ty in target.type_params {
        p.text(", ").ty(ty);
    }
    for value in target.int_params {
        p.text(", ").int(value);
    }
    p.text(">");
}
