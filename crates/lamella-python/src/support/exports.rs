//! Modules whose members are made when they are first used, which keeps `import mlir.ir` quick.

use std::collections::BTreeSet;

use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};
use pyo3::{PyTypeInfo, intern};

use crate::Object;
use crate::interned::Class;

type Make = for<'py> fn(Python<'py>) -> PyResult<Object<'py>>;

/// A member of a module.
pub struct Export {
    name: &'static str,
    make: Make,
}

impl Export {
    /// The class `T`, under `name`.
    pub const fn class<T: PyTypeInfo>(name: &'static str) -> Self {
        Self { name, make: |py| Ok(py.get_type::<T>().into_any()) }
    }

    /// Whatever `make` returns, under `name`.
    pub const fn object(name: &'static str, make: Make) -> Self {
        Self { name, make }
    }

    /// The class of an iterator over a copy of some list, under `name`.
    pub const fn list_iterator(name: &'static str) -> Self {
        Self::object(name, |py| Ok(pyo3::types::PyList::empty(py).try_iter()?.get_type().into_any()))
    }
}

/// The `#[pyfunction]` of this name.
macro_rules! function {
    ($name:ident) => {
        $crate::support::exports::Export::object(stringify!($name), |py| {
            Ok(pyo3::wrap_pyfunction!($name, py)?.into_any())
        })
    };
}
pub(crate) use function;

/// An `enum.Enum` whose members count from zero.
pub struct Enum {
    name: &'static str,
    doc: &'static str,
    cases: &'static [&'static str],
    made: PyOnceLock<(Py<PyAny>, Vec<Py<PyAny>>)>,
}

impl Enum {
    pub const fn new(name: &'static str, doc: &'static str, cases: &'static [&'static str]) -> Self {
        Self { name, doc, cases, made: PyOnceLock::new() }
    }

    fn made(&self, py: Python<'_>) -> PyResult<&(Py<PyAny>, Vec<Py<PyAny>>)> {
        self.made.get_or_try_init(py, || {
            let options = PyDict::new(py);
            options.set_item("start", 0)?;
            options.set_item("module", "mlir.ir")?;
            let module = py.import("enum")?;
            // A walk's callback looks a member up for every op.
            let metaclass =
                py.get_type::<PyType>().call1(("EnumType", (module.getattr("EnumMeta")?,), PyDict::new(py)))?;
            super::raw::skip_getattr_hook(metaclass.cast()?);
            let bases = (module.getattr("Enum")?,);
            let base =
                metaclass.call1(("Enum", bases.clone(), metaclass.call_method1("__prepare__", ("Enum", bases))?))?;
            let class = base.call((self.name, self.cases), Some(&options))?;
            class.setattr("__doc__", self.doc)?;
            let members = self.cases.iter().map(|&case| Ok(class.getattr(case)?.unbind())).collect::<PyResult<_>>()?;
            Ok((class.unbind(), members))
        })
    }

    pub fn class<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(self.made(py)?.0.bind(py).clone())
    }

    pub fn member<'py>(&self, py: Python<'py>, number: usize) -> PyResult<Object<'py>> {
        Ok(self.made(py)?.1[number].bind(py).clone())
    }

    /// The number of `member`.
    #[inline]
    pub fn number(&self, member: &Object<'_>) -> PyResult<usize> {
        self.made(member.py())?
            .1
            .iter()
            .position(|known| known.is(member))
            .ok_or_else(|| super::wrong_type(&format!("a {}", self.name), member))
    }
}

type Tables = &'static [&'static [Export]];
type Classes = &'static [&'static [&'static Class]];

/// Provides a module's `__getattr__` and `__dir__`.
#[pyclass(frozen)]
struct Members {
    module: Py<PyModule>,
    tables: Tables,
    classes: Classes,
}

#[pymethods]
impl Members {
    fn __call__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        let module = self.module.bind(py);
        let member = if let Some(export) = self.tables.iter().copied().flatten().find(|export| export.name == name) {
            (export.make)(py)?
        } else if let Some(class) = self.classes.iter().copied().flatten().find(|class| class.name == name) {
            class.object(py)?.clone().into_any()
        } else if name == "__all__" {
            self.names().into_iter().filter(|name| !name.starts_with('_')).collect::<Vec<_>>().into_pyobject(py)?
        } else {
            return Err(PyAttributeError::new_err(format!("module '{}' has no attribute '{name}'", module.name()?)));
        };
        // Threads may race to make a member; all of them get the first.
        module.dict().call_method1(intern!(py, "setdefault"), (name, member))
    }

    /// The names of `names`, and of the attributes that Python code has added.
    fn list_names(&self, py: Python<'_>) -> PyResult<BTreeSet<String>> {
        let added: Vec<String> = self.module.bind(py).dict().keys().extract()?;
        let added = added.into_iter().filter(|name| !name.starts_with("__"));
        Ok(self.names().into_iter().map(String::from).chain(added).collect())
    }

    fn names(&self) -> Vec<&'static str> {
        self.tables
            .iter()
            .copied()
            .flatten()
            .map(|export| export.name)
            .chain(self.classes.iter().copied().flatten().map(|class| class.name))
            .collect()
    }
}

/// Gives `module` the members of `tables` and `classes`.
pub fn provide(module: &Bound<'_, PyModule>, tables: Tables, classes: Classes) -> PyResult<()> {
    let members = Bound::new(module.py(), Members { module: module.clone().unbind(), tables, classes })?;
    module.setattr("__dir__", members.getattr("list_names")?)?;
    module.setattr("__getattr__", members)
}

/// Adds to `parent` an importable module that holds the members of `tables` and `classes`.
pub fn add_submodule(parent: &Bound<'_, PyModule>, name: &str, tables: Tables, classes: Classes) -> PyResult<()> {
    let full_name = format!("{}.{name}", parent.name()?);
    let module = PyModule::new(parent.py(), &full_name)?;
    provide(&module, tables, classes)?;
    parent.py().import("sys")?.getattr("modules")?.set_item(full_name, &module)?;
    parent.setattr(name, module)
}

/// A computed attribute of a class, such as `Context.current`.
#[pyclass(frozen, module = "mlir.ir")]
pub struct ClassProperty(pub Make);

#[pymethods]
impl ClassProperty {
    fn __get__<'py>(&self, instance: &Object<'py>, _class: &Object<'py>) -> PyResult<Object<'py>> {
        (self.0)(instance.py())
    }
}
