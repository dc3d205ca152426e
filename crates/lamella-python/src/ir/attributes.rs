//! `OpAttributeMap`.

use lamella_core::{Attribute, Ir, NamedAttribute, Op};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyString};
use pyo3::{PyTraverseError, PyVisit};
use smallvec::SmallVec;

use crate::Object;
use crate::interned::{ToPython, extract};
use crate::support::pins::Pinned;
use crate::support::position;

/// The properties and discardable attributes of an operation, by name or by position in sorted order.
#[pyclass(frozen, name = "OpAttributeMap", module = "mlir.ir")]
pub struct PyAttributeMap(pub Pinned<Op>);

/// What `Op::attribute` finds, sorted by name. A property hides a discardable attribute of the same name.
fn list_attributes(ir: &Ir, op: Op) -> SmallVec<NamedAttribute, 8> {
    let Some(properties) = op.opaque_properties(ir).and_then(|properties| properties.as_dictionary(ir)) else {
        return op.attributes(ir);
    };
    let mut entries = [properties, op.discardable_attributes(ir)].concat();
    entries.sort_by_key(|entry| entry.name.text(ir));
    entries.dedup_by_key(|entry| entry.name);
    entries.into_iter().collect()
}

impl PyAttributeMap {
    fn find(&self, py: Python<'_>, name: &str) -> PyResult<Option<Attribute>> {
        self.0.read(py, |ir, op| op.attribute(ir, name))
    }

    fn all<T>(&self, py: Python<'_>, part: impl FnMut(NamedAttribute) -> T) -> PyResult<Vec<T>> {
        Ok(self.0.read(py, list_attributes)?.into_iter().map(part).collect())
    }

    fn set(&self, py: Python<'_>, name: &str, value: Option<Attribute>) -> PyResult<()> {
        self.0.edit(py, |ir, op| {
            ir.set_attribute(op, name, value);
            Ok(())
        })
    }
}

#[pymethods]
impl PyAttributeMap {
    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.read(py, |ir, op| list_attributes(ir, op).len())
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> PyResult<bool> {
        Ok(self.find(py, name)?.is_some())
    }

    fn __getitem__<'py>(&self, key: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, context) = (key.py(), self.0.context(key.py()));
        if let Ok(name) = key.cast::<PyString>() {
            return self
                .find(py, name.to_str()?)?
                .ok_or_else(|| PyKeyError::new_err(name.clone().unbind()))
                .to_python(context);
        }
        let all = self.all(py, |entry| entry)?;
        all[position(key.extract()?, all.len())?].to_python(context)
    }

    fn __setitem__(&self, name: &str, attr: &Object<'_>) -> PyResult<()> {
        if name.is_empty() {
            return Err(pyo3::exceptions::PyValueError::new_err("an attribute's name cannot be empty"));
        }
        self.set(attr.py(), name, Some(extract(self.0.context(attr.py()), attr)?))
    }

    fn __delitem__(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.find(py, name)?.ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
        self.set(py, name, None)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.keys(py)?.try_iter()
    }

    /// The attribute called `key`, or `default`.
    #[pyo3(signature = (key, default=None))]
    fn get<'py>(&self, py: Python<'py>, key: &str, default: Option<Object<'py>>) -> PyResult<Option<Object<'py>>> {
        Ok(self.find(py, key)?.map(|found| found.to_python(self.0.context(py))).transpose()?.or(default))
    }

    /// The names.
    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.all(py, |entry| entry.name).to_python(self.0.context(py))
    }

    /// The attributes.
    fn values<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.all(py, |entry| entry.value).to_python(self.0.context(py))
    }

    /// Pairs of name and attribute.
    fn items<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
        let context = self.0.context(py);
        self.all(py, |entry| Ok((entry.name.to_python(context)?, entry.value.to_python(context)?)))?
            .into_iter()
            .collect()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.0.context)
    }
}
