//! Result types without an op, for `InferTypeOpInterface`.

use lamella_core::{OpName, OpState};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::create::Generic;
use crate::interned::ToPython;
use crate::support::pins::Entity;
use crate::{Ctx, Object, current, registry};

#[pyfunction]
pub fn can_infer_results(context: &Ctx<'_>, name: &str) -> bool {
    OpName::new(&context.get().cx, name).model(&context.get().cx).can_infer_results()
}

#[pyfunction]
pub fn infer_result_types<'py>(
    name: &Bound<'py, PyString>,
    operands: &Object<'py>,
    attributes: &Object<'py>,
    loc: &Object<'py>,
) -> PyResult<Object<'py>> {
    let parts = Generic {
        results: None,
        operands: Some(operands),
        attributes: Some(attributes),
        successors: None,
        loc: Some(loc),
        ip: None,
    };
    let (context, location) = current::location(loc.py(), Some(loc))?;
    let mut state = OpState::new(&context.get().cx, registry::op_called(&context, name)?, location);
    parts.fill(&context, &mut state, [None, None])?;
    let types = context.get().store.read(loc.py(), |ir| {
        state.operands.iter().try_for_each(|operand| operand.live(ir).map(drop))?;
        state
            .infer_result_types(ir)
            .map_err(|reason| PyValueError::new_err(format!("Failed to infer result types: {reason}")))
    });
    types?.into_iter().map(crate::interned::Plain).collect::<Vec<_>>().to_python(&context)
}
