//! The Python classes, builder functions, types, attributes and enums of a dialect, made from its definitions.

mod accessor;
mod builder;
mod convert;
mod describe;
mod names;
mod parametrics;

use std::sync::{Arc, LazyLock};

use accessor::Accessor;
pub use builder::OpBuilder;
use convert::{convert_enum, find_enum};
use describe::describe_dialect;
use lamella_core::model::{Arity, DialectModel, EnumModel, OpModel, ValueGroup};
use lamella_core::support::Shared;
use lamella_core::{Attribute, DialectRegistry, Type};
use parametrics::{convert_parameter, create_parametric_constructor, describe_parametrics, get_parameter};
pub use parametrics::{lookup_parametric, split_key};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyString, PyType};

use crate::interned::{self, ToPython, extract_with_context, number_attribute};
use crate::ir::PyOpView;
use crate::support::arguments::{Arg, function as native};
use crate::support::exports::{Export, function};
use crate::support::raw;
use crate::support::value_error;
use crate::{Ctx, Object};

pub const EXPORTS: &[Export] = &[
    function!(op_definitions),
    function!(enum_definitions),
    function!(describe_dialect),
    function!(describe_parametrics),
    function!(create_parametric_constructor),
    function!(convert_parameter),
    function!(get_parameter),
    function!(constant_attribute),
    Export::object("constant", |py| {
        Arc::new(OpBuilder::of_constant(Shared::Static(lamella_dialects::arith::ConstantOp::MODEL))).function(py)
    }),
    function!(subview_type),
    function!(fill_builtin_region),
    function!(generalize),
];

/// The built-in dialects, which every context starts from.
pub static DIALECT_REGISTRY: LazyLock<DialectRegistry> = LazyLock::new(lamella::registry::dialects);

fn dialects() -> impl Iterator<Item = &'static DialectModel> {
    DIALECT_REGISTRY.iter().chain([&lamella_core::builtin::DIALECT])
}

fn dialect(name: &str) -> PyResult<&'static DialectModel> {
    dialects()
        .find(|dialect| &*dialect.name == name)
        .ok_or_else(|| PyValueError::new_err(format!("there is no dialect '{name}'")))
}

/// 1 for each single value, 0 for each optional one and -1 for each list.
fn segment_spec(groups: &[ValueGroup]) -> Vec<i8> {
    groups
        .iter()
        .map(|group| match group.arity {
            Arity::Single => 1,
            Arity::Optional => 0,
            _ => -1,
        })
        .collect()
}

/// The members of the class of an op.
pub fn members<'py>(
    py: Python<'py>,
    model: &Shared<OpModel>,
    builder: &Arc<OpBuilder>,
) -> PyResult<Bound<'py, PyDict>> {
    let members = PyDict::new(py);
    let fixed_regions = model.regions.iter().filter(|group| !group.is_variadic).count();
    members.set_item("OPERATION_NAME", &*model.name)?;
    members.set_item("_ODS_REGIONS", (fixed_regions, fixed_regions == model.regions.len()))?;
    members.set_item("_ODS_OPERAND_SEGMENTS", model.segments.operands.map(|_| segment_spec(&model.operands)))?;
    members.set_item("_ODS_RESULT_SEGMENTS", model.segments.results.map(|_| segment_spec(&model.results)))?;
    members.set_item("__init__", raw::method(&builder.clone().initializer(py)?)?)?;
    Accessor::all(model).try_for_each(|(name, accessor)| members.set_item(name, accessor))?;
    Ok(members)
}

/// The class and the builder function of each op of a built-in dialect.
#[pyfunction]
fn op_definitions<'py>(py: Python<'py>, name: &str, module: &str) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    let define = |model: &'static OpModel| {
        let builder = Arc::new(OpBuilder::new(Shared::Static(model)));
        let members = members(py, &Shared::Static(model), &builder)?;
        members.set_item("__module__", module)?;
        // A class takes its signature from the text that it is made with, and keeps it.
        members.set_item("__doc__", builder.class_signature().document(&model.doc))?;
        let class = py.get_type::<PyType>().call1((&*model.class_name, (py.get_type::<PyOpView>(),), members))?;
        class.setattr("__doc__", &*model.doc)?;
        raw::speed_up_calls::<PyOpView>(class.cast()?);
        let function = builder.function(py)?;
        function.setattr("__module__", module)?;
        Ok((class, function))
    };
    dialect(name)?.ops().map(define).collect()
}

/// The dialect that lists the enum `model`.
fn find_enum_dialect(model: &EnumModel) -> Option<&'static DialectModel> {
    dialects().find(|dialect| dialect.enums.iter().any(|listed| *listed.attribute_name == *model.attribute_name))
}

/// The enums that `dialect` lists, and the unlisted ones that parameters of its types and attributes hold.
fn list_enums(dialect: &'static DialectModel) -> Vec<&'static EnumModel> {
    let mut enums = dialect.enums.to_vec();
    for parameter in dialect.parametrics().flat_map(|model| model.parameters.iter()) {
        if let Some(model) = find_enum(&parameter.constraint.form)
            && enums.iter().all(|listed| *listed.name != *model.name)
            && find_enum_dialect(model).is_none()
        {
            enums.push(model);
        }
    }
    enums
}

/// An enum's name, documentation, attribute kind, separator if it is flags, cases, and attribute builder.
type EnumDefinition<'py> = (
    &'static str,
    &'static str,
    &'static str,
    Option<&'static str>,
    Vec<(&'static str, &'static str, u64)>,
    Object<'py>,
);

/// The enums of a built-in dialect.
#[pyfunction]
fn enum_definitions<'py>(py: Python<'py>, name: &str) -> PyResult<Vec<EnumDefinition<'py>>> {
    let define = |model: &'static EnumModel| {
        let builder = native(py, "build(x, context=None)", "", move |[value, context]| {
            let context = context.context()?;
            value.with(|value| convert_enum(&context.get().cx, model, value)).to_python(&context)
        })?;
        let cases = model.cases.iter().map(|case| (&*case.name, &*case.keyword, case.value)).collect();
        Ok((&*model.name, &*model.doc, &*model.attribute_name, model.separator, cases, builder))
    };
    list_enums(dialect(name)?).into_iter().map(define).collect()
}

/// `value`, which may be a number or an array, as an attribute of type `ty`. A number makes a splat of a shaped type.
#[inline]
fn constant(context: &Ctx<'_>, ty: Arg<'_, '_>, value: Arg<'_, '_>) -> PyResult<Attribute> {
    let (py, cx, object) = (context.py(), &context.get().cx, value.with(Ok)?);
    let is_number = object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>();
    if !is_number && interned::is::<Attribute>(object) {
        return value.id(context);
    } else if !is_number && object.getattr_opt("ndim")?.map_or(Ok(true), |rank| rank.ne(0))? {
        ty.optional_id::<Type>(context)?;
        if object.is_instance_of::<PyString>() || object.is_none() {
            return Err(value.blame(crate::support::wrong_type("a number, an array or an Attribute", object)));
        }
        let dense = py.import("mlir.ir")?.getattr("DenseElementsAttr")?;
        return interned::extract(context, &dense.call_method1("get", (object, true, ty.given()))?);
    }
    let ty: Type = ty.id(context)?;
    let scalar = number_attribute(cx, ty.element_or_self(cx), object)?;
    Attribute::splat_like(cx, ty, scalar).ok_or_else(|| PyValueError::new_err("a constant needs a static shape"))
}

/// The attribute that `arith.constant(result, value)` holds.
#[pyfunction]
fn constant_attribute<'py>(result: &Object<'py>, value: &Object<'py>) -> PyResult<Object<'py>> {
    if interned::is::<Attribute>(value) {
        return Ok(value.clone());
    }
    let argument = |name, value| Arg { py: result.py(), name, value: Some(value) };
    let (context, _): (_, Type) = argument("result", result).own()?;
    constant(context, argument("result", result), argument("value", value)).to_python(context)
}

/// The type of a `memref.subview` that keeps all dimensions.
#[pyfunction]
fn subview_type<'py>(
    source: &Object<'py>,
    offsets: Vec<i64>,
    sizes: Vec<i64>,
    strides: Vec<i64>,
) -> PyResult<Object<'py>> {
    let (context, source): (_, Type) = extract_with_context(source)?;
    let (cx, rank) = (&context.get().cx, source.dims(&context.get().cx).len());
    let fits = [&offsets, &sizes, &strides].iter().all(|list| list.len() == rank)
        && sizes.iter().all(|&size| size >= 0 || size == lamella_core::DYNAMIC);
    let slice = lamella_dialects::common::slice::StaticSlice {
        offsets: offsets.into(),
        sizes: sizes.into(),
        strides: strides.into(),
    };
    let ty = fits.then(|| lamella_dialects::memref::subview_type(cx, source, &slice, &vec![false; rank])).flatten();
    // A row-major view from the start needs no layout.
    ty.map(|ty| {
        if ty.with_canonical_layout(cx).layout(cx).is_none() && source.layout(cx).is_none() {
            ty.with_layout(cx, None)
        } else {
            ty
        }
    })
    .ok_or_else(|| {
        PyValueError::new_err("expected a strided memref, and an offset, a size and a stride for each dimension")
    })
    .to_python(context)
}

/// Gives a named `linalg` op, whose region is empty, its body.
#[pyfunction]
fn fill_builtin_region(op: &Object<'_>) -> PyResult<()> {
    crate::ir::op_of(op)?.edit(op.py(), |ir, op| lamella_dialects::linalg::fill_body(ir, op).map_err(value_error))
}

/// Replaces a named `linalg` op with a `linalg.generic`, and returns that.
#[pyfunction]
fn generalize<'py>(op: &Object<'py>) -> PyResult<Object<'py>> {
    op.call_method0("verify")?;
    let (py, op) = (op.py(), crate::ir::op_of(op)?);
    let generic = op.edit(py, |ir, named| {
        let generic = lamella_dialects::linalg::generalize(&mut lamella_core::Builder::before(ir, named), named);
        Ok(crate::support::pins::Pinned::placed(
            op.context(py),
            ir,
            *generic.ok_or_else(|| PyValueError::new_err("expected a named structured op"))?,
        ))
    })?;
    crate::ir::operation(py, generic)?.getattr("opview")
}
