//! The bodies of LLVM structs, for `mlir.dialects.llvm.StructType`.

use lamella::dialects::llvm::types::StructType;
use lamella_core::{Identifier, Type};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::interned::{Plain, ToPython, extract, extract_with_context};
use crate::support::exports::{Export, function};
use crate::{Ctx, Object};

pub const EXPORTS: &[Export] = &[
    function!(get_struct_body),
    function!(set_struct_body),
    function!(get_opaque_struct),
    function!(create_identified_struct),
];

fn extract_struct<'a, 'py>(object: &'a Object<'py>) -> PyResult<(&'a Ctx<'py>, StructType)> {
    let (context, ty) = extract_with_context::<Type>(object)?;
    let ty = StructType::cast(&context.get().cx, ty).ok_or_else(|| PyValueError::new_err("expected an LLVM struct"))?;
    Ok((context, ty))
}

fn extract_types(context: &Ctx<'_>, objects: &[Object<'_>]) -> PyResult<Vec<Type>> {
    objects.iter().map(|object| extract(context, object)).collect()
}

/// The element types of a struct and whether it is packed, or None if it is opaque.
#[pyfunction]
fn get_struct_body<'py>(object: &Object<'py>) -> PyResult<Option<(Object<'py>, bool)>> {
    let (context, ty) = extract_struct(object)?;
    let cx = &context.get().cx;
    ty.body(cx).map(|body| Ok((body.elements(cx).to_vec().to_python(context)?, body.is_packed))).transpose()
}

/// Sets the body of an identified struct.
#[pyfunction]
fn set_struct_body(object: &Object<'_>, elements: Vec<Object<'_>>, packed: bool) -> PyResult<()> {
    let (context, ty) = extract_struct(object)?;
    ty.set_body(&context.get().cx, &extract_types(context, &elements)?, packed).map_err(PyValueError::new_err)
}

/// The struct called `name`, which stays opaque unless it already has a body.
#[pyfunction]
fn get_opaque_struct<'py>(context: &Ctx<'py>, name: &str) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    Plain(*StructType::get_opaque(cx, Identifier::new(cx, name))).to_python(context)
}

/// A new struct of `elements`, whose name starts with `name`.
#[pyfunction]
fn create_identified_struct<'py>(
    context: &Ctx<'py>,
    name: &str,
    elements: Vec<Object<'py>>,
    packed: bool,
) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    let ty = StructType::new_identified(cx, Identifier::new(cx, name), &extract_types(context, &elements)?, packed);
    Plain(*ty.map_err(PyValueError::new_err)?).to_python(context)
}
