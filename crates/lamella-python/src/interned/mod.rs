//! Types, attributes, locations and affine objects: an id in a context.
//!
//! One native class holds any of them. The classes that users see are made from [`Class`] tables on first use.

mod affine;
mod attributes;
mod class;
#[allow(unsafe_code)]
mod dense;
mod dtype;
pub mod location;
mod types;

use std::hash::BuildHasher;

pub use attributes::{PyNamedAttribute, entries, number_attribute};
pub use class::{Class, Members};
use lamella_core::model::{Constraint, Term};
use lamella_core::{
    AffineExpr, AffineMap, Attribute, AttributeData, Context, Identifier, IntegerSet, Location, Type, TypeData,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use crate::context::{PyContext, check_context};
use crate::registry::{self, Lookup};
use crate::support::exports::Export;
use crate::support::{Held, Late, dump, raw, wrong_type};
use crate::{Ctx, Object};

pub const CLASSES: &[&[&Class]] = &[
    types::CLASSES,
    types::FLOAT_CLASSES,
    attributes::CLASSES,
    dense::CLASSES,
    affine::CLASSES,
    &[&location::LOCATION],
];

pub const EXPORTS: &[Export] = &[
    Export::class::<PyTypeId>("TypeID"),
    Export::class::<PyNamedAttribute>("NamedAttribute"),
    Export::class::<affine::PyConstraint>("IntegerSetConstraint"),
    Export::object("AffineExprList", |py| py.import("mlir._interfaces")?.getattr("AffineExprList")),
    Export::class::<PyList>("IntegerSetConstraintList"),
    Export::list_iterator("ArrayAttributeIterator"),
    Export::list_iterator("DenseBoolArrayIterator"),
    Export::list_iterator("DenseI8ArrayIterator"),
    Export::list_iterator("DenseI16ArrayIterator"),
    Export::list_iterator("DenseI32ArrayIterator"),
    Export::list_iterator("DenseI64ArrayIterator"),
    Export::list_iterator("DenseF32ArrayIterator"),
    Export::list_iterator("DenseF64ArrayIterator"),
];

/// A kind of thing that a context interns.
pub trait Interned: Copy + Into<Id> + Send + Sync + 'static {
    const NOUN: &str;
    fn from_id(id: Id) -> Option<Self>;
}

macro_rules! kinds {
    ($($kind:ident $noun:literal $class_of:path),*) => {
        /// Anything that a context interns.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Id {
            $($kind($kind)),*
        }

        impl Id {
            fn text(self, cx: &Context) -> String {
                match self { $(Self::$kind(raw) => raw.to_text(cx)),* }
            }

            /// The most specific class that it belongs to.
            fn class(self, cx: &Context) -> &'static Class {
                match self { $(Self::$kind(raw) => $class_of(cx, raw)),* }
            }
        }

        $(impl From<$kind> for Id {
            fn from(raw: $kind) -> Self {
                Self::$kind(raw)
            }
        }

        impl Interned for $kind {
            const NOUN: &str = $noun;

            fn from_id(id: Id) -> Option<Self> {
                if let Id::$kind(raw) = id { Some(raw) } else { None }
            }
        }

        impl ToPython for $kind {
            #[inline]
            fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
                Id::from(self).wrap(context)
            }
        })*
    };
}

kinds! {
    Type "Type" types::class_of, Attribute "Attribute" attributes::class_of, Location "Location" location::class_of,
    AffineExpr "AffineExpr" affine::class_of_expr, AffineMap "AffineMap" affine::class_of_map,
    IntegerSet "IntegerSet" affine::class_of_set
}

impl Id {
    /// The name of the definition behind a dialect's type or attribute.
    fn defined_name(self, cx: &Context) -> Option<&str> {
        match self {
            Self::Type(ty) if let TypeData::Defined(parametric) = ty.data(cx) => Some(&parametric.name.model(cx).name),
            Self::Attribute(attribute) if let AttributeData::Defined(parametric) = attribute.data(cx) => {
                Some(&parametric.name.model(cx).name)
            }
            _ => None,
        }
    }

    /// The dialect that defines it, unless that is `builtin`.
    pub fn dialect(self, cx: &Context) -> Option<String> {
        Some(self.defined_name(cx)?.split('.').next()?.into())
    }

    /// Its Python object as constructors give it: of its most specific class, whatever casters there are.
    #[inline]
    fn exact<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        let make = || self.class(&context.get().cx).instance(context, self);
        if let Self::Type(ty) = self { registry::cached(context, Lookup::TypeObject, ty.index(), make) } else { make() }
    }

    /// Its Python object: of its most specific class, or whatever a registered caster makes of that.
    #[inline]
    fn wrap<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        let (py, cx) = (context.py(), &context.get().cx);

        let find = || Ok(registry::caster(context, "type_casters", self)?.unwrap_or_else(|| py.None().into_bound(py)));
        let caster = match self {
            Self::Type(ty) => registry::cached(context, Lookup::TypeCaster, ty.index(), find)?,
            Self::Attribute(_) if self.defined_name(cx).is_none() && !registry::may_have_attribute_casters() => {
                return self.exact(context);
            }
            Self::Attribute(_) => find()?,
            _ => return self.exact(context),
        };
        let object = self.exact(context)?;
        if caster.is_none() { Ok(object) } else { caster.call1((object,)) }
    }
}

/// A Rust value that has a Python form in a context.
pub trait ToPython {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>>;
}

/// Something that goes to Python as an instance of its most general class.
pub struct Plain<T>(pub T);

impl<T: Interned> ToPython for Plain<T> {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        self.0.into().class(&context.get().cx).root_class().instance(context, self.0)
    }
}

macro_rules! plain {
    ($($ty:ty),*) => {$(
        impl ToPython for $ty {
            fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
                self.into_bound_py_any(context.py())
            }
        }
    )*};
}

plain!(bool, u32, i64, usize, f64, String, PyTypeId, Py<PyAny>);

impl ToPython for num_bigint::BigInt {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        match i64::try_from(&self) {
            Ok(small) => small.to_python(context),
            Err(_) => context.py().get_type::<pyo3::types::PyInt>().call1((self.to_str_radix(16), 16)),
        }
    }
}

impl ToPython for Identifier {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        Ok(pyo3::types::PyString::from_bytes(context.py(), self.text(&context.get().cx))?.into_any())
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        self.map_or_else(|| Ok(context.py().None().into_bound(context.py())), |value| value.to_python(context))
    }
}

impl<T: ToPython> ToPython for PyResult<T> {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        self?.to_python(context)
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        self.into_iter()
            .map(|item| item.to_python(context))
            .collect::<PyResult<Vec<_>>>()?
            .into_bound_py_any(context.py())
    }
}

/// What `object` stands for, and the context that it belongs to.
#[inline]
pub fn extract_with_context<'a, 'py, T: Interned>(object: &'a Object<'py>) -> PyResult<(&'a Ctx<'py>, T)> {
    let parts = raw::contents::<PyInterned>(object).and_then(|wrapper| wrapper.0.peek());
    parts
        .and_then(|(context, id)| Some((context.bind(object.py()), T::from_id(*id)?)))
        .ok_or_else(|| wrong_type(T::NOUN, object))
}

/// What `object` stands for, which must belong to `context`.
#[inline]
pub fn extract<T: Interned>(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<T> {
    let (own, raw) = extract_with_context(object)?;
    check_context(context, own.as_unbound(), T::NOUN).map(|()| raw)
}

/// Whether `object` is a `T`.
pub fn is<T: Interned>(object: &Object<'_>) -> bool {
    raw::contents::<PyInterned>(object)
        .is_some_and(|wrapper| wrapper.0.peek().is_some_and(|parts| T::from_id(parts.1).is_some()))
}

/// The instances of the builtin class called `name`.
pub fn constraint(name: &str) -> PyResult<Constraint> {
    let class = CLASSES
        .iter()
        .copied()
        .flatten()
        .find(|class| class.name == name)
        .ok_or_else(|| pyo3::exceptions::PyTypeError::new_err(format!("{name} is no constraint")))?;
    Ok(Constraint::test(format!("of class {name}"), move |cx, term| match term {
        Term::Type(ty) => class.admits(cx, ty.into()) || ["Attribute", "TypeAttr"].contains(&class.name),
        Term::Attribute(attribute) => class.admits(cx, attribute.into()),
    }))
}

/// The base of the classes of types, attributes, locations and affine objects.
#[pyclass(frozen, subclass, name = "_Interned", module = "mlir.ir")]
pub struct PyInterned(Late<(Held<PyContext>, Id)>);

raw::wrapper!(PyInterned);

impl PyInterned {
    fn text(&self) -> PyResult<String> {
        let text = self.0.get().map(|(context, id)| id.text(&context.get().cx));
        crate::diagnostics::check_hooks().and(text)
    }
}

#[pymethods]
impl PyInterned {
    #[new]
    #[pyo3(signature = (*_args, **_keywords))]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self(Late::default())
    }

    /// The context that it belongs to.
    #[getter]
    fn context(&self) -> PyResult<&Py<PyContext>> {
        Ok(&self.0.get()?.0)
    }

    /// Writes it to standard error.
    fn dump(&self) -> PyResult<()> {
        self.text().map(|text| dump(text + "\n"))
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (context, id) = self.0.get()?;
        let cx = &context.get().cx;
        // Weights print as two digits a byte, and little else.
        if let Id::Attribute(attribute) = *id
            && let Some(size @ 4096..) = attribute.as_dense(cx).map(|dense| dense.bytes().len())
            && let Some(text) = raw::ascii_text(py, 2 * size + 256, |sink| attribute.write_text(cx, sink))?
        {
            return crate::diagnostics::check_hooks().map(|()| text);
        }
        self.text()?.into_bound_py_any(py)
    }

    /// `IntegerType[32]`, which stands for `IntegerType.get(32)` in the definition of a dialect.
    #[classmethod]
    fn __class_getitem__<'py>(class: &Bound<'py, pyo3::types::PyType>, item: &Object<'py>) -> PyResult<Object<'py>> {
        Ok(pyo3::types::PyGenericAlias::new(class.py(), class, item)?.into_any())
    }

    fn __eq__(&self, other: &Object<'_>) -> bool {
        let other = raw::contents::<Self>(other).and_then(|other| other.0.peek());
        self.0.peek().zip(other).is_some_and(|(a, b)| a.1 == b.1 && a.0.is(&*b.0))
    }

    fn __hash__(&self) -> PyResult<u64> {
        Ok(rustc_hash::FxBuildHasher.hash_one(self.0.get()?.1))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.0.peek().map(|parts| &*parts.0))
    }
}

/// Names a kind of type or attribute, in every context.
#[pyclass(frozen, eq, hash, name = "TypeID", module = "mlir.ir")]
#[derive(Clone, PartialEq, Hash)]
pub struct PyTypeId(pub String);

impl PyTypeId {
    /// The kind of `id`: its name, after `!` for a type and `#` for an attribute.
    pub fn of(cx: &Context, id: Id) -> Self {
        let builtin = |term: Term| term.builtin_kind(cx).unwrap_or_default();
        Self(match (id, id.defined_name(cx)) {
            (Id::Type(_), Some(name)) => format!("!{name}"),
            (_, Some(name)) => format!("#{name}"),
            (Id::Type(ty), _) => format!("!builtin.{}", builtin(Term::Type(ty))),
            (Id::Attribute(attribute), _) => format!("#builtin.{}", builtin(Term::Attribute(attribute))),
            _ => String::new(),
        })
    }
}

#[pymethods]
impl PyTypeId {
    #[new]
    fn new(name: String) -> Self {
        Self(name)
    }
    fn __repr__(&self) -> String {
        format!("TypeID({})", self.0)
    }

    /// Whether it is of a builtin kind, whose class counts as its registered caster.
    #[getter]
    fn _is_builtin(&self) -> bool {
        self.0.trim_start_matches(['!', '#']).starts_with("builtin.")
    }
}
