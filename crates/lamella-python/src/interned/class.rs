//! Making a Python class from a table.

use lamella_core::Context;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::{Id, Interned, PyInterned, PyTypeId, ToPython, extract_with_context};
use crate::support::arguments::{Arg, function};
use crate::support::{raw, wrong_type};
use crate::{Ctx, Object};

type Fill = fn(&Members<'_>) -> PyResult<()>;

/// A class of interned things.
pub struct Class {
    pub name: &'static str,
    /// The [`PyTypeId`] that all its instances have, or nothing.
    pub kind: &'static str,
    doc: &'static str,
    base: Option<&'static Self>,
    /// Adds its members.
    fill: Fill,
    object: PyOnceLock<Py<PyType>>,
}

impl Class {
    pub const fn root(name: &'static str, doc: &'static str, fill: Fill) -> Self {
        Self { name, kind: "", doc, base: None, fill, object: PyOnceLock::new() }
    }

    pub const fn new(
        name: &'static str,
        base: &'static Self,
        kind: &'static str,
        doc: &'static str,
        fill: Fill,
    ) -> Self {
        Self { name, kind, doc, base: Some(base), fill, object: PyOnceLock::new() }
    }

    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |class| class.base)
    }

    pub fn root_class(&self) -> &Self {
        self.lineage().last().unwrap_or(self)
    }

    /// Whether `id` can be cast to this class.
    pub fn admits(&self, cx: &Context, id: Id) -> bool {
        id.class(cx).lineage().any(|class| std::ptr::eq(class, self))
            || match id {
                Id::Type(ty) => self.name == "FloatType" && ty.is_float(),
                Id::Attribute(attribute) => super::attributes::also_fits(cx, attribute) == Some(self.name),
                _ => false,
            }
    }

    pub fn object<'py>(&'static self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyType>> {
        let class = self.object.get_or_try_init(py, || {
            let members = Members { class: self, namespace: PyDict::new(py) };
            members.add_common()?;
            (self.fill)(&members)?;
            let base = self.base.map_or_else(|| Ok(py.get_type::<PyInterned>()), |base| base.object(py).cloned())?;
            let bases = PyTuple::new(py, [base].into_iter().chain(super::dense::mixin(py, self)).collect::<Vec<_>>())?;
            let class = py.get_type::<PyType>().call1((self.name, bases, members.namespace))?.cast_into()?;
            raw::recycle_instances::<PyInterned, PyInterned>(&class);
            PyResult::Ok(class.unbind())
        });
        Ok(class?.bind(py))
    }

    /// An instance of exactly this class.
    pub fn instance<'py>(&'static self, context: &Ctx<'py>, id: impl Into<Id>) -> PyResult<Object<'py>> {
        raw::instantiate(self.object(context.py())?, PyInterned(crate::support::Late::new((context.into(), id.into()))))
    }
}

/// The members of a class that is being made.
pub struct Members<'py> {
    pub class: &'static Class,
    pub namespace: Bound<'py, PyDict>,
}

impl<'m> Members<'m> {
    fn add_common(&self) -> PyResult<()> {
        let (class, py) = (self.class, self.namespace.py());
        let root = class.root_class();
        self.constant("__module__", "mlir.ir")?;
        self.constant("__doc__", class.doc)?;
        self.constant("__slots__", PyTuple::empty(py))?;
        if let Some((sigil, name)) = class.kind.split_at_checked(1) {
            self.constant("static_typeid", PyTypeId(class.kind.into()))?;
            self.constant(if sigil == "!" { "type_name" } else { "attr_name" }, name)?;
        } else if class.base.is_some() && root.name != "AffineExpr" {
            self.constant(
                "static_typeid",
                crate::support::exports::ClassProperty(|_| {
                    Err(pyo3::exceptions::PyAttributeError::new_err("this class has no one typeid"))
                }),
            )?;
        }
        let shown = if root.name == "AffineExpr" { root.name } else { class.name };
        self.method("__repr__(self)", "", move |[this]| {
            Ok(format!("{shown}({})", this.with(|this| Ok(this.cast::<PyInterned>()?))?.get().text()?)
                .into_pyobject(this.py)?
                .into_any())
        })?;
        let parameter = match root.name {
            "Type" => "cast_from_type",
            "Attribute" if class.base.is_none() => "cast_from_type",
            "Attribute" => "cast_from_attr",
            _ => "expr",
        };
        self.method(&format!("__init__(self, {parameter})"), "Casts to this class.", move |[this, source]| {
            let (context, id) = source
                .with(|source| source.cast::<PyInterned>().map_err(|_| wrong_type(root.name, source))?.get().0.get())?;
            let (cx, context) = (&context.get().cx, context.bind(this.py).into());
            if !root.admits(cx, *id) {
                return Err(PyTypeError::new_err(format!("expected {}, but got {}", root.name, id.class(cx).name)));
            }
            if !class.admits(cx, *id) {
                return Err(PyValueError::new_err(format!(
                    "Cannot cast {} to {} (from {}({}))",
                    root.name.to_lowercase(),
                    class.name,
                    id.class(cx).name,
                    id.text(cx)
                )));
            }
            this.with(|this| this.cast::<PyInterned>()?.get().0.set(this.py(), (context, *id)))?;
            Ok(this.py.None().into_bound(this.py))
        })
    }

    pub fn constant(&self, name: &str, value: impl IntoPyObject<'m>) -> PyResult<()> {
        self.namespace.set_item(name, value)
    }

    fn name_of(signature: &str) -> &str {
        signature.split('(').next().unwrap_or_default()
    }

    /// Adds a static method.
    pub fn function<const N: usize>(
        &self,
        signature: &str,
        doc: &str,
        body: impl for<'a, 'py> Fn([Arg<'a, 'py>; N]) -> PyResult<Object<'py>> + Send + Sync + 'static,
    ) -> PyResult<()> {
        // A builtin function does not bind to instances, so it needs no wrapper.
        self.namespace.set_item(Self::name_of(signature), function(self.namespace.py(), signature, doc, body)?)
    }

    /// Adds a method, whose first parameter is the instance.
    pub fn method<const N: usize>(
        &self,
        signature: &str,
        doc: &str,
        body: impl for<'a, 'py> Fn([Arg<'a, 'py>; N]) -> PyResult<Object<'py>> + Send + Sync + 'static,
    ) -> PyResult<()> {
        self.namespace
            .set_item(Self::name_of(signature), raw::method(&function(self.namespace.py(), signature, doc, body)?)?)
    }

    /// Adds a method without arguments.
    pub fn query<T: Interned, R: ToPython + 'static>(
        &self,
        name: &str,
        doc: &str,
        get: fn(&Context, T) -> R,
    ) -> PyResult<()> {
        self.method(&format!("{name}(self)"), doc, move |[this]| {
            this.own().and_then(|(context, raw)| get(&context.get().cx, raw).to_python(context))
        })
    }

    /// Adds a read-only property that needs the Python context.
    pub fn property<T: Interned>(
        &self,
        name: &str,
        get: for<'py> fn(&Ctx<'py>, T) -> PyResult<Object<'py>>,
    ) -> PyResult<()> {
        self.add_property(name, move |[this]| {
            this.with(extract_with_context).and_then(|(context, raw)| get(context, raw))
        })
    }

    /// Adds a read-only property.
    pub fn getter<T: Interned, R: ToPython + 'static>(&self, name: &str, get: fn(&Context, T) -> R) -> PyResult<()> {
        self.add_property(name, move |[this]| {
            this.own().and_then(|(context, raw)| get(&context.get().cx, raw).to_python(context))
        })
    }

    fn add_property(
        &self,
        name: &str,
        get: impl for<'a, 'py> Fn([Arg<'a, 'py>; 1]) -> PyResult<Object<'py>> + Send + Sync + 'static,
    ) -> PyResult<()> {
        let py = self.namespace.py();
        self.namespace.set_item(
            name,
            py.import("builtins")?.getattr("property")?.call1((function(py, &format!("{name}(self)"), "", get)?,))?,
        )
    }

    /// Adds `len`, indexing and iteration.
    pub fn sequence<T: Interned, R: ToPython + 'static>(
        &self,
        len: fn(&Context, T) -> usize,
        item: fn(&Context, T, usize) -> R,
    ) -> PyResult<()> {
        self.query("__len__", "", len)?;
        self.method("__getitem__(self, index)", "", move |[this, index]| {
            let (context, raw) = this.own()?;
            let cx = &context.get().cx;
            item(cx, raw, crate::support::position(index.get()?, len(cx, raw))?).to_python(context)
        })
    }
}
