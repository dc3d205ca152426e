//! Dialects that are defined in Python. `mlir.dialects.ext` reads the classes, and this makes models of what it finds.
//!
//! A model is made for each context. Its hooks reach their Python functions through that context, weakly, so that no
//! cycle passes through Rust.

mod hooks;
#[allow(unsafe_code)]
mod parser;
mod printer;
mod spec;

use lamella_core::Context;
use lamella_core::model::{Interface, ParametricModel, RegistrationError};
use lamella_core::support::Shared;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use self::hooks::Hooks;
pub use self::hooks::definition;
pub use self::spec::NAMED_TRAITS;
use self::spec::{OpSpec, ParametricSpec};
use crate::definitions::{self, split_key};
use crate::ir::{PyModuleOp, PyOpView, op_of};
use crate::support::exports::{Export, function};
use crate::support::raw;
use crate::{Ctx, Object};

pub const EXPORTS: &[Export] = &[
    function!(prepare_op_class),
    function!(load_dialect),
    function!(load_op),
    function!(load_parametric),
    function!(has_trait),
    function!(load_irdl),
    Export::class::<parser::PyParser>("Parser"),
];

/// Says which class an op's model was made from, and so that the class's builder fits it.
#[derive(Clone, Copy, PartialEq)]
pub struct Origin(pub u64);

impl Interface for Origin {}

fn refused(error: RegistrationError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// Gives the class of an op its constructor and accessors, which serve in every context.
#[pyfunction]
fn prepare_op_class<'py>(class: &Bound<'py, pyo3::types::PyType>, spec: OpSpec<'py>) -> PyResult<Bound<'py, PyDict>> {
    let cx = Context::new();
    let model = Shared::new(spec.definition(None)?.into_model(&cx));
    let builder = definitions::OpBuilder::with_parameters(model.clone(), &spec.parameters);
    raw::speed_up_calls::<PyOpView>(class);
    definitions::members(class.py(), &model, &builder.into())
}

#[pyfunction]
fn load_dialect(context: &Ctx<'_>, name: String, materializes: bool) -> PyResult<()> {
    let mut model = lamella_dialects::irdl::extensible_dialect(name.clone());
    if materializes {
        model.materialize_constant =
            Some(Shared::Owned(std::sync::Arc::new(Hooks::new(context, name)?.materializer())));
    }
    context.get().cx.register_dialect(Shared::new(model)).map_err(refused)
}

#[pyfunction]
fn load_op(context: &Ctx<'_>, spec: OpSpec<'_>) -> PyResult<()> {
    let cx = &context.get().cx;
    let definition = Hooks::new(context, spec.name.clone())?.add_to(
        spec.definition(Some(context))?,
        &spec.hooks,
        &spec.pattern_names,
    );
    cx.register_op(definition.into_model(cx)).map(drop).map_err(refused)
}

#[pyfunction]
fn load_parametric(context: &Ctx<'_>, spec: ParametricSpec<'_>) -> PyResult<()> {
    let (cx, (kind, name)) = (&context.get().cx, split_key(&spec.key));
    let fields = spec.fields.iter().map(|field| field.field(Some(context))).collect::<PyResult<_>>()?;
    let mut model = ParametricModel {
        syntax: spec.syntax.clone().map(Into::into),
        ..ParametricModel::with_fields(cx, kind, name.into(), fields)
    };
    Hooks::new(context, spec.key.clone())?.add_to_parametric(&mut model, &spec.hooks);
    cx.register_parametric(Shared::new(model)).map(drop).map_err(refused)
}

/// Whether the ops called `name` have the native trait `wanted`.
#[pyfunction]
fn has_trait(context: &Ctx<'_>, name: &str, wanted: &str) -> PyResult<bool> {
    let cx = &context.get().cx;
    Ok(lamella_core::OpName::new(cx, name).traits(cx).contains(spec::named_trait(wanted)?))
}

/// Registers the dialects that a module of IRDL defines, in its context.
#[pyfunction]
fn load_irdl(module: &Object<'_>) -> PyResult<()> {
    let (py, op) =
        (module.py(), module.cast::<PyModuleOp>().map_or_else(|_| op_of(module), |module| Ok(&module.get().0))?);
    let outcome = op.read(py, |ir, module| {
        crate::ir::verify_once(op.context(py), ir, module)?;
        Ok::<_, lamella_core::Diagnostics>(lamella_dialects::irdl::load_dialects(ir, module)?)
    });
    outcome?.map_err(|errors| crate::diagnostics::mlir_error(op.context(py), "Failed to load IRDL dialects", errors))
}
