//! Writing IR.

use std::path::PathBuf;

use lamella_core::syntax::{AsmState, AsmStates, PrintOptions, print_op};
use lamella_core::{Ir, Op, Value};
use lamella_passes::transforms::GraphOptions;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use super::value::value_of;
use super::{PyValue, op_of};
use crate::Object;
use crate::diagnostics::check_hooks;
use crate::support::arguments::function;
use crate::support::pins::{Entity, Pinned};
use crate::support::raw;

/// Runs `body` with the names that the context remembers. They are taken out meanwhile, since a hook may print too.
pub fn with_names<T: Entity, R>(
    py: Python<'_>,
    entity: &Pinned<T>,
    body: impl FnOnce(&Ir, &mut AsmStates, T) -> R,
) -> PyResult<R> {
    let memo = &entity.context.get().memo;
    let result = entity.read(py, |ir, raw| {
        let mut names = std::mem::take(&mut memo.lock().names);
        let result = body(ir, &mut names, raw);
        memo.lock().names = names;
        result
    });
    check_hooks().and(result)
}

pub fn text(py: Python<'_>, op: &Pinned<Op>, options: &PrintOptions) -> PyResult<String> {
    with_names(py, op, |ir, names, op| {
        if op.block(ir).is_some() { names.print_op(ir, op, options) } else { py.detach(|| print_op(ir, op, options)) }
    })
}

pub fn value_text(py: Python<'_>, value: &Pinned<Value>) -> PyResult<String> {
    with_names(py, value, |ir, names, value| names.print_value(ir, value, &PrintOptions::DEFAULT))
}

fn encoded(py: Python<'_>, text: String, is_binary: bool) -> PyResult<Object<'_>> {
    if is_binary { Ok(PyBytes::new(py, text.as_bytes()).into_any()) } else { text.into_bound_py_any(py) }
}

const OPTIONS: [&str; 8] = [
    "large_elements_limit",
    "large_resource_limit",
    "enable_debug_info",
    "pretty_debug_info",
    "print_generic_op_form",
    "use_local_scope",
    "use_name_loc_as_prefix",
    "assume_verified",
];

/// The method `get_asm`.
pub fn get_asm(py: Python<'_>) -> PyResult<Object<'_>> {
    let signature = format!("get_asm(self, binary=False, {}=None, skip_regions=False)", OPTIONS.join("=None, "));
    raw::method(&function(
        py,
        &signature,
        "Its text, as `str` or with `binary` as `bytes`.",
        |[this, binary, elements, resources, debug, pretty, generic, local, names, verified, skips]| {
            let options = PrintOptions {
                elide_elements_above: elements.or(None)?,
                elide_resources_above: resources.or(None)?,
                debug_info: debug.or(false)?,
                pretty_debug_info: pretty.or(false)?,
                generic: generic.or(false)?,
                local_scope: local.or(false)?,
                name_loc_as_prefix: names.or(false)?,
                assume_verified: verified.or(false)?,
                skip_regions: skips.or(false)?,
                ..PrintOptions::DEFAULT
            };
            encoded(this.py, text(this.py, this.with(op_of)?, &options)?, binary.or(false)?)
        },
    )?)
}

pub fn print(op: &Pinned<Op>, arguments: &Bound<'_, PyTuple>, options: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
    let py = arguments.py();
    let named = options.map_or(Ok(PyDict::new(py)), |options| options.copy())?;
    let has_state = arguments.iter().next().is_some_and(|first| first.is_instance_of::<PyAsmState>());
    let names =
        if has_state { vec!["state"] } else { OPTIONS.to_vec() }.into_iter().chain(["file", "binary", "skip_regions"]);
    if arguments.len() > names.clone().count() {
        return Err(PyTypeError::new_err("print() got too many arguments"));
    }
    names.zip(arguments).try_for_each(|(name, argument)| named.set_item(name, argument))?;
    let (file, state) =
        (named.call_method1("pop", ("file", py.None()))?, named.call_method1("pop", ("state", py.None()))?);
    let text = match state.cast::<PyAsmState>() {
        Ok(state) => {
            let (raw, is_binary) = (
                op.within(state.get().op.context(py))?,
                named.get_item("binary")?.map_or(Ok(false), |flag| flag.is_truthy())?,
            );
            let inside = |ir: &Ir, state: &AsmState, root: Op| {
                raw.live(ir).map(|op| {
                    if root.contains(ir, op) {
                        state.print_op(ir, op)
                    } else {
                        print_op(ir, op, &PrintOptions::DEFAULT)
                    }
                })
            };
            encoded(py, state.get().with(py, |ir, names| inside(ir, names, state.get().op.unchecked()))??, is_binary)?
        }
        Err(_) => super::operation(py, op.copy(py))?.call_method("get_asm", (), Some(&named))?,
    };
    if let Some(path) = extract_path(&file)? {
        return Ok(std::fs::write(path, crate::support::arguments::text_or_bytes(&text)?)?);
    }
    let file = if file.is_none() { py.import("sys")?.getattr("stdout")? } else { file };
    file.call_method1("write", (text,)).map(drop)
}

/// The path that a `file` argument gives, unless it is a file object.
fn extract_path(file: &Object<'_>) -> PyResult<Option<PathBuf>> {
    let is_path = file.is_instance_of::<PyString>() || !file.hasattr("write")? && file.hasattr("__fspath__")?;
    is_path.then(|| file.extract()).transpose()
}

pub fn bytecode(py: Python<'_>, op: &Pinned<Op>, version: Option<i64>) -> PyResult<Vec<u8>> {
    let version = version.map_or(lamella_bytecode::VERSION, |version| version as u64);
    let written = op.read(py, |ir, op| {
        py.detach(|| {
            let mut bytes = Vec::with_capacity(1 << 14);
            lamella_bytecode::write(ir, op, version, &[], &mut bytes).map(|()| bytes)
        })
    });
    written?.map_err(|error| PyValueError::new_err(error.to_string()))
}

pub fn write_bytecode(op: &Pinned<Op>, file: &Object<'_>, version: Option<i64>) -> PyResult<()> {
    const PIECE: usize = 16 << 20;
    let py = file.py();
    if let Some(path) = extract_path(file)? {
        return Ok(std::fs::write(path, bytecode(py, op, version)?)?);
    }
    let write = file.getattr("write")?;
    bytecode(py, op, version)?.chunks(PIECE).try_for_each(|piece| write.call1((PyBytes::new(py, piece),)).map(drop))
}

/// What a notebook shows for `op`.
pub fn html<'py>(op: &Object<'py>) -> PyResult<Object<'py>> {
    crate::diagnostics::call_helper(op.py(), "mlir.view", "to_html", (op,))
}

/// The graph of `op`, in the DOT language.
#[pyfunction]
pub fn to_dot(
    op: &Object<'_>,
    data_flow: bool,
    control_flow: bool,
    attributes: bool,
    types: bool,
    max_label_length: usize,
) -> PyResult<String> {
    let options = GraphOptions { max_label_length, attributes, types, data_flow, control_flow };
    let text = op_of(op)?.read(op.py(), |ir, op| lamella_passes::transforms::to_dot(ir, op, options));
    check_hooks().and(text)
}

/// The names of the values in an operation. It follows edits.
#[pyclass(frozen, name = "AsmState", module = "mlir.ir")]
pub struct PyAsmState {
    pub op: Pinned<Op>,
    options: PrintOptions,
}

impl PyAsmState {
    pub fn with<R>(&self, py: Python<'_>, body: impl FnOnce(&Ir, &AsmState) -> R) -> PyResult<R> {
        with_names(py, &self.op, |ir, names, op| body(ir, names.rooted_at(ir, op, &self.options)))
    }
}

#[pymethods]
impl PyAsmState {
    #[new]
    #[pyo3(signature = (value=None, use_local_scope=false, *, op=None))]
    fn new(
        py: Python<'_>,
        value: Option<&Object<'_>>,
        use_local_scope: bool,
        op: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let anchor = value.or(op).ok_or_else(|| PyTypeError::new_err("AsmState() needs a value or an operation"))?;
        let scope = |ir: &Ir, value: Value| {
            let inner = value.defining_op(ir).or_else(|| value.block(ir)?.parent_op(ir))?;
            inner.ancestors(ir).find(|op| {
                op.parent(ir).is_none() || use_local_scope && op.has_trait(ir, lamella_core::Trait::IsolatedFromAbove)
            })
        };
        let op = if anchor.is_instance_of::<PyValue>() {
            value_of(anchor)?.reach(py, scope)?
        } else {
            Some(op_of(anchor)?.copy(py))
        };
        Ok(Self {
            op: op.ok_or_else(|| PyValueError::new_err("the value is in no operation"))?,
            options: PrintOptions { local_scope: use_local_scope, ..PrintOptions::DEFAULT },
        })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.op.context)
    }
}
