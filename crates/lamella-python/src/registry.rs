//! What Python code registers for all contexts, and the lazy import of dialect modules.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use lamella_core::{OpName, Type};
use pyo3::exceptions::{PyKeyError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use crate::diagnostics::call_helper;
use crate::interned::{Id, PyTypeId};
use crate::ir::PyOpView;
use crate::support::exports::{Export, function};
use crate::{Ctx, Object};

pub const EXPORTS: &[Export] = &[function!(registered), function!(outdate_lookups), function!(use_tracebacks)];
pub const IR_EXPORTS: &[Export] = &[Export::class::<PyAttrBuilder>("AttrBuilder")];

/// Changes with every registration and every new search prefix. A cached lookup is good while it lasts.
static EPOCH: AtomicU64 = AtomicU64::new(1);
static MAY_HAVE_VALUE_CASTERS: AtomicBool = AtomicBool::new(false);

static MAY_HAVE_ATTRIBUTE_CASTERS: AtomicBool = AtomicBool::new(false);

/// Whether a program has registered an attribute builder, which then overrides the native conversions.
static HAS_CUSTOM_BUILDERS: AtomicBool = AtomicBool::new(false);

/// Whether a caster is registered for some attribute.
pub fn may_have_attribute_casters() -> bool {
    MAY_HAVE_ATTRIBUTE_CASTERS.load(Ordering::Relaxed)
}

/// The dictionary that holds one kind of registration. `mlir._registry` fills them.
#[pyfunction]
fn registered<'py>(py: Python<'py>, kind: &str) -> PyResult<Bound<'py, PyDict>> {
    static TABLES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    let tables = TABLES.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
    Ok(tables.call_method1("setdefault", (kind, PyDict::new(py)))?.cast_into()?)
}

/// Makes all contexts look their classes and casters up again.
#[pyfunction]
fn outdate_lookups(py: Python<'_>) -> PyResult<()> {
    MAY_HAVE_VALUE_CASTERS.store(!registered(py, "value_casters")?.is_empty(), Ordering::Relaxed);
    let is_attribute = |key: Object<'_>| key.cast::<PyTypeId>().is_ok_and(|id| id.get().0.starts_with('#'));
    MAY_HAVE_ATTRIBUTE_CASTERS
        .store(registered(py, "type_casters")?.keys().iter().any(is_attribute), Ordering::Relaxed);
    EPOCH.fetch_add(1, Ordering::AcqRel);
    Ok(())
}

/// Turns locations from the Python call stack on or off.
#[pyfunction]
fn use_tracebacks(enabled: bool) {
    crate::interned::location::use_tracebacks(enabled);
}

fn load_dialect_module(py: Python<'_>, namespace: &str) -> PyResult<()> {
    call_helper(py, "mlir._registry", "load_dialect_module", (namespace,)).map(drop)
}

/// The class that is registered for the dialect `name`.
pub fn dialect_class<'py>(py: Python<'py>, name: &str) -> PyResult<Option<Object<'py>>> {
    load_dialect_module(py, name)?;
    registered(py, "dialects")?.get_item(name)
}

/// The caster of `kind` ("type_casters" or "value_casters") for `id`.
///
/// The class of a dialect's type or attribute is its type caster, unless a program has registered another.
pub fn caster<'py>(context: &Ctx<'py>, kind: &str, id: Id) -> PyResult<Option<Object<'py>>> {
    let py = context.py();
    let cx = &context.get().cx;
    let casters = registered(py, kind)?;
    let Some(dialect) = id.dialect(cx) else {
        return if casters.is_empty() { Ok(None) } else { casters.get_item(PyTypeId::of(cx, id)) };
    };
    let type_id = PyTypeId::of(cx, id);
    let is_type_caster = kind == "type_casters";
    if is_type_caster && let Some(class) = crate::ext::definition(context, &type_id.0)? {
        return Ok(Some(class));
    }
    load_dialect_module(py, &dialect)?;
    match casters.get_item(type_id.clone())? {
        None if is_type_caster => registered(py, "parametric_classes")?.get_item(type_id.0),
        caster => Ok(caster),
    }
}

/// The lookups that a context remembers, each a table by interned id.
#[derive(Clone, Copy)]
pub enum Lookup {
    TypeObject,
    TypeCaster,
    ValueCasters,
    OpClass,
    OpName,
    NoRegions,
}

/// What a context remembers. `None` in Python stands for a miss.
#[derive(Default)]
pub struct Caches {
    epoch: u64,
    tables: [Vec<Option<Py<PyAny>>>; 6],
}

impl Caches {
    pub fn objects(&self) -> impl Iterator<Item = &Py<PyAny>> {
        self.tables.iter().flatten().flatten()
    }
}

/// The entry `index` of the table for `lookup`, which `find` supplies the first time.
#[inline]
pub fn cached<'py>(
    context: &Ctx<'py>,
    lookup: Lookup,
    index: usize,
    find: impl FnOnce() -> PyResult<Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, caches, epoch) = (context.py(), &context.get().caches, EPOCH.load(Ordering::Acquire));
    let known = caches.with(py, |caches| {
        Some(caches.tables[lookup as usize].get(index).filter(|_| caches.epoch == epoch)?.as_ref()?.bind(py).clone())
    });
    known.map_or_else(|| find().inspect(|found| remember(context, epoch, lookup, index, found)), Ok)
}

#[cold]
fn remember(context: &Ctx<'_>, epoch: u64, lookup: Lookup, index: usize, found: &Object<'_>) {
    // What is replaced is dropped outside the borrow, since that may run Python code.
    let _replaced = context.get().caches.with(context.py(), |caches| {
        let outdated =
            (caches.epoch != epoch).then(|| std::mem::replace(caches, Caches { epoch, ..Caches::default() }));
        let table = &mut caches.tables[lookup as usize];
        table.resize_with(table.len().max(index + 1), || None);
        (outdated, table[index].replace(found.clone().unbind()))
    });
}

/// The class of the views of the ops called `name`.
#[inline]
pub fn op_class<'py>(context: &Ctx<'py>, name: OpName) -> PyResult<Bound<'py, PyType>> {
    let (py, cx) = (context.py(), &context.get().cx);
    let class = cached(context, Lookup::OpClass, name.index(), || {
        if let Some(class) = crate::ext::definition(context, name.text(cx))?.filter(|_| name.is_registered(cx)) {
            return Ok(class);
        }
        load_dialect_module(py, name.dialect_name(cx))?;
        Ok(registered(py, "operations")?
            .get_item(name.text(cx))?
            .unwrap_or_else(|| py.get_type::<PyOpView>().into_any()))
    });
    Ok(class?.cast_into()?)
}

#[inline]
pub fn op_name<'py>(context: &Ctx<'py>, name: OpName) -> PyResult<Object<'py>> {
    cached(context, Lookup::OpName, name.index(), || {
        Ok(PyString::intern(context.py(), name.text(&context.get().cx)).into_any())
    })
}

/// The last few `str` objects that ops were made from, by address, since a program passes the same ones over and over.
#[derive(Default)]
pub struct Spellings([[Option<Spelling>; 2]; 32]);

type Spelling = (Py<PyString>, OpName);

/// The op name that `text` spells.
#[inline(always)]
pub fn op_called(context: &Ctx<'_>, text: &Bound<'_, PyString>) -> PyResult<OpName> {
    let (cx, spellings, slot) = (&context.get().cx, &context.get().spellings, text.as_ptr().addr() / 16 % 32);
    let known = spellings
        .with(text.py(), |all| all.0[slot].iter().flatten().find(|known| known.0.is(text)).map(|known| known.1));
    if let Some(name) = known.filter(|name| name.is_registered(cx)) {
        return Ok(name);
    }
    let name = match text.to_str()? {
        text if text.is_empty() || text.contains('\0') => {
            return Err(PyValueError::new_err("an operation name must not be empty or contain NUL"));
        }
        text => OpName::new(cx, text),
    };
    // The instance of a subclass could refer back to the context.
    if text.is_exact_instance_of::<PyString>() {
        let entry = Some((text.clone().unbind(), name));
        drop(spellings.with(text.py(), |all| {
            all.0[slot].rotate_right(1);
            std::mem::replace(&mut all.0[slot][0], entry)
        }));
    }
    Ok(name)
}

/// False if the values of type `ty` surely have no caster.
#[inline(always)]
pub fn may_have_value_casters(ty: Type) -> bool {
    // The module of a builtin type registers no caster, so there is nothing to import.
    MAY_HAVE_VALUE_CASTERS.load(Ordering::Relaxed) || ty.index() > Type::F64.index()
}

/// The chain of casters for the values of type `ty`, if there is one.
pub fn value_casters<'py>(context: &Ctx<'py>, ty: Type) -> PyResult<Option<Bound<'py, PyTuple>>> {
    let find = || {
        Ok(caster(context, "value_casters", Id::Type(ty))?
            .unwrap_or_else(|| context.py().None().into_bound(context.py())))
    };
    let chain = cached(context, Lookup::ValueCasters, ty.index(), find)?;
    Ok(if chain.is_none() { None } else { Some(chain.cast_into()?) })
}

/// The function that makes an attribute of `kind` from a Python value.
pub fn attribute_builder<'py>(py: Python<'py>, kind: &str) -> PyResult<Option<Object<'py>>> {
    static BUILDERS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    BUILDERS.import(py, "mlir._attribute_builders", "BUILDERS")?.get_item(kind)
}

/// The builder that a program has registered for `kind`, if any.
#[inline]
pub fn custom_attribute_builder<'py>(py: Python<'py>, kind: &str) -> PyResult<Option<Object<'py>>> {
    if HAS_CUSTOM_BUILDERS.load(Ordering::Relaxed) { custom_builders(py)?.get_item(kind) } else { Ok(None) }
}

fn custom_builders(py: Python<'_>) -> PyResult<&Bound<'_, PyDict>> {
    static BUILDERS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    Ok(BUILDERS.get_or_init(py, || PyDict::new(py).unbind()).bind(py))
}

/// The functions that builders turn Python values into attributes with, by the kind of attribute.
#[pyclass(frozen, name = "AttrBuilder", module = "mlir.ir")]
struct PyAttrBuilder;

#[pymethods]
impl PyAttrBuilder {
    #[staticmethod]
    fn contains(py: Python<'_>, attribute_kind: &str) -> PyResult<bool> {
        Ok(attribute_builder(py, attribute_kind)?.is_some())
    }

    #[staticmethod]
    fn get<'py>(py: Python<'py>, attribute_kind: &str) -> PyResult<Object<'py>> {
        attribute_builder(py, attribute_kind)?.ok_or_else(|| PyKeyError::new_err(attribute_kind.to_owned()))
    }

    #[staticmethod]
    #[pyo3(signature = (attribute_kind, attr_builder, replace=false))]
    fn insert(py: Python<'_>, attribute_kind: &str, attr_builder: Object<'_>, replace: bool) -> PyResult<()> {
        if let Some(known) = attribute_builder(py, attribute_kind)?.filter(|_| !replace) {
            return Err(PyRuntimeError::new_err(format!(
                "Attribute builder for '{attribute_kind}' is already registered with func: {known}"
            )));
        }
        custom_builders(py)?.set_item(attribute_kind, &attr_builder)?;
        HAS_CUSTOM_BUILDERS.store(true, Ordering::Relaxed);
        py.import("mlir._attribute_builders")?.getattr("BUILDERS")?.set_item(attribute_kind, attr_builder)
    }
}
