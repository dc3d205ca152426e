//! The named parts of an op, as descriptors.

use lamella_core::Attribute;
use lamella_core::model::{Arity, AttributeForm, OpModel, Presence};
use lamella_core::support::Shared;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyAttributeError, PyIndexError, PyKeyError, PyTypeError, PyValueError};
use pyo3::prelude::*;

use super::names::sanitized;
use crate::Object;
use crate::interned::{ToPython, extract};
use crate::ir::{Found, Kind, list, op_of};

#[derive(Clone, Copy)]
enum Part {
    Values(Kind, usize, Arity),
    Property(usize),
    Regions(usize, bool),
}

/// An operand, result, attribute or region of an operation.
#[pyclass(frozen, name = "_Accessor", module = "mlir.ir")]
pub struct Accessor {
    model: Shared<OpModel>,
    part: Part,
}

impl Accessor {
    pub fn all(model: &Shared<OpModel>) -> impl Iterator<Item = (String, Self)> {
        let operands = model
            .operands
            .iter()
            .enumerate()
            .map(|(at, group)| (&group.name, Part::Values(Kind::Operands, at, group.arity)));
        // `OpView.result` already is the one result, if there is one.
        let results = model
            .results
            .iter()
            .enumerate()
            .filter(|(_, group)| &*group.name != "result" || model.results.len() > 1)
            .map(|(at, group)| (&group.name, Part::Values(Kind::Results, at, group.arity)));
        let is_named =
            |&(slot, _): &(usize, _)| model.segments.operands != Some(slot) && model.segments.results != Some(slot);
        let properties = model
            .properties
            .iter()
            .enumerate()
            .filter(is_named)
            .map(|(slot, property)| (&property.name, Part::Property(slot)));
        let regions =
            model.regions.iter().enumerate().map(|(at, group)| (&group.name, Part::Regions(at, group.is_variadic)));
        let parts: Vec<_> = operands
            .chain(results)
            .chain(properties)
            .chain(regions)
            .map(|(name, part)| (sanitized(name), Self { model: model.clone(), part }))
            .collect();
        parts.into_iter()
    }

    /// Its type in a stub.
    pub fn annotation(&self) -> &'static str {
        match self.part {
            Part::Values(Kind::Operands, _, Arity::Single) => "_ir.Value",
            Part::Values(Kind::Operands, _, Arity::Optional) => "_ir.Value | None",
            Part::Values(Kind::Operands, ..) => "_ir.OpOperandList",
            Part::Values(_, _, Arity::Single) => "_ir.OpResult",
            Part::Values(_, _, Arity::Optional) => "_ir.OpResult | None",
            Part::Values(..) => "_ir.OpResultList",
            Part::Regions(_, true) => "_ir.RegionSequence",
            Part::Regions(_, false) => "_ir.Region",
            Part::Property(slot) if matches!(self.model.properties[slot].constraint.form, AttributeForm::Unit) => {
                "bool"
            }
            Part::Property(_) => "_Any",
        }
    }

    /// Runs `body` on the op of `instance`, which must be of this model.
    #[inline]
    fn read<R>(
        &self,
        instance: &Object<'_>,
        body: impl FnOnce(&lamella_core::Ir, lamella_core::Op) -> R,
    ) -> PyResult<R> {
        let outcome = op_of(instance)?
            .read(instance.py(), |ir, op| (*op.model(ir).name == *self.model.name).then(|| body(ir, op)))?;
        outcome.ok_or_else(|| PyTypeError::new_err(format!("the operation is not a '{}'", self.model.name)))
    }

    fn store(&self, instance: &Object<'_>, value: Option<&Object<'_>>) -> PyResult<()> {
        let Part::Property(slot) = self.part else {
            return Err(PyAttributeError::new_err("only attributes can be assigned to"));
        };
        let (op, property) = (op_of(instance)?, &self.model.properties[slot]);
        let value = match value.filter(|value| !value.is_none()) {
            Some(flag) if matches!(property.constraint.form, AttributeForm::Unit) => {
                flag.is_truthy()?.then_some(Attribute::UNIT)
            }
            Some(value) => Some(extract(op.context(instance.py()), value)?),
            None if property.presence == Presence::Required && property.default.is_none() => {
                return Err(PyValueError::new_err("'None' not allowed as value for mandatory attributes"));
            }
            None => None,
        };
        op.edit(instance.py(), |ir, op| {
            ir.set_attribute(op, &*property.name, value);
            Ok(())
        })
    }
}

#[pymethods]
impl Accessor {
    fn __get__<'py>(slf: &Bound<'py, Self>, instance: &Object<'py>, _class: &Object<'py>) -> PyResult<Object<'py>> {
        if instance.is_none() {
            return Ok(slf.clone().into_any());
        }
        let (py, this, op) = (slf.py(), slf.get(), op_of(instance)?);
        match this.part {
            Part::Values(kind, group, arity @ (Arity::Single | Arity::Optional)) => {
                let first = |ir: &_, raw: lamella_core::Op| {
                    if kind == Kind::Operands { raw.operand_group(ir, group) } else { raw.result_group(ir, group) }
                        .next()
                        .map(|value| Found::new(op.context(py), ir, value))
                };
                match this.read(instance, |ir, raw| first(ir, raw))? {
                    Some(value) => value.wrap(py),
                    None if arity == Arity::Optional => Ok(py.None().into_bound(py)),
                    None => Err(PyIndexError::new_err("the operation has too few values for this part")),
                }
            }
            Part::Values(kind, group, _) => list(
                py,
                kind,
                op,
                Some(this.read(instance, |ir, op| {
                    if kind == Kind::Operands {
                        op.operand_group_range(ir, group)
                    } else {
                        op.result_group_range(ir, group)
                    }
                })?),
            ),
            Part::Regions(first, true) => {
                list(py, Kind::Regions, op, Some(first..this.read(instance, |ir, op| op.region_count(ir))?))
            }
            Part::Regions(position, false) => list(py, Kind::Regions, op, None)?.get_item(position),
            Part::Property(slot) => {
                match (this.read(instance, |ir, op| op.property_or_default(ir, slot))?, &this.model.properties[slot]) {
                    (value, property) if matches!(property.constraint.form, AttributeForm::Unit) => {
                        value.is_some().into_bound_py_any(py)
                    }
                    (None, property) if property.presence == Presence::Required => {
                        Err(PyKeyError::new_err(property.name.to_string()))
                    }
                    (value, _) => value.to_python(op.context(py)),
                }
            }
        }
    }

    fn __set__(&self, instance: &Object<'_>, value: &Object<'_>) -> PyResult<()> {
        self.store(instance, Some(value))
    }

    fn __delete__(&self, instance: &Object<'_>) -> PyResult<()> {
        self.store(instance, None)
    }
}
