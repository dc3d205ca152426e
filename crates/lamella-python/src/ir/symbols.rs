//! `SymbolTable`.

use lamella_core::symbols::{NAME_ATTRIBUTE, VISIBILITY_ATTRIBUTE, Visibility, replace_symbol_uses};
use lamella_core::{Attribute, Identifier, Ir, Op, SymbolTable, Trait};
use parking_lot::Mutex;
use pyo3::exceptions::{PyKeyError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::operation::refused;
use super::{PyOperationBase, op_of, operation, view};
use crate::Object;
use crate::interned::ToPython;
use crate::support::pins::{Entity, Pinned};

/// The symbols directly inside an operation, by name.
#[pyclass(frozen, name = "SymbolTable", module = "mlir.ir")]
pub struct PySymbolTable {
    op: Pinned<Op>,
    /// It is only locked while the IR is borrowed.
    table: Mutex<SymbolTable>,
}

fn required(ir: &Ir, op: Op, attribute: &str) -> PyResult<Attribute> {
    op.attribute(ir, attribute)
        .filter(|found| found.as_string(ir).is_some())
        .ok_or_else(|| PyValueError::new_err(format!("Expected operation to have a '{attribute}' attribute.")))
}

fn get<'py>(symbol: &Object<'py>, attribute: &str) -> PyResult<Object<'py>> {
    let op = op_of(symbol)?;
    op.read(symbol.py(), |ir, op| required(ir, op, attribute))?.to_python(op.context(symbol.py()))
}

fn set(symbol: &Object<'_>, attribute: &str, text: &str) -> PyResult<()> {
    op_of(symbol)?.edit(symbol.py(), |ir, op| {
        required(ir, op, attribute)?;
        let value = Attribute::string(ir, text);
        ir.set_attribute(op, attribute, Some(value));
        Ok(())
    })
}

fn require_table(ir: &Ir, op: Op) -> PyResult<()> {
    let is_table =
        op.has_trait(ir, Trait::SymbolTable) && op.region_count(ir) == 1 && op.region(ir, 0).block_count(ir) == 1;
    is_table.then_some(()).ok_or_else(|| PyTypeError::new_err("Operation is not a Symbol Table."))
}

impl PySymbolTable {
    fn lookup(&self, ir: &Ir, name: &str) -> Option<Op> {
        self.table.lock().lookup(ir, Identifier::existing(ir, name)?)
    }
}

#[pymethods]
impl PySymbolTable {
    #[new]
    fn new(operation: &Object<'_>) -> PyResult<Self> {
        let (py, op) = (operation.py(), op_of(operation)?);
        op.read(py, |ir, raw| {
            require_table(ir, raw).map(|()| Self { op: op.copy(py), table: Mutex::new(SymbolTable::new(ir, raw)) })
        })?
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> PyResult<bool> {
        self.op.read(py, |ir, _| self.lookup(ir, name).is_some())
    }

    fn __getitem__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        let found = self
            .op
            .read(py, |ir, _| self.lookup(ir, name).map(|op| (Pinned::new(self.op.context(py), op), op.name(ir))))?;
        let (op, op_name) =
            found.ok_or_else(|| PyKeyError::new_err(format!("Symbol '{name}' not in the symbol table.")))?;
        view(py, op, op_name)
    }

    fn __delitem__(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.erase(&self.__getitem__(py, name)?)
    }

    /// Adds a symbol, under a new name if its own is taken, and returns the name.
    fn insert<'py>(&self, operation: &Object<'py>) -> PyResult<Object<'py>> {
        let context = self.op.context(operation.py());
        let symbol = op_of(operation)?.within(context)?;
        let name = self.op.edit(operation.py(), |ir, table| {
            require_table(ir, table).and(required(ir, symbol.live(ir)?, NAME_ATTRIBUTE))?;
            let name = self.table.lock().insert(ir, symbol).map_err(|error| refused(ir, error))?;
            Ok(Attribute::identifier(ir, name))
        });
        name.to_python(context)
    }

    /// Erases a symbol.
    fn erase(&self, operation: &Object<'_>) -> PyResult<()> {
        let symbol = op_of(operation)?.within(self.op.context(operation.py()))?;
        let is_inside = self
            .op
            .read(operation.py(), |ir, table| symbol.live(ir).map(|symbol| symbol.parent(ir) == Some(table)))??;
        if is_inside {
            operation.cast::<PyOperationBase>()?.get().erase(operation.py())
        } else {
            Err(PyValueError::new_err("the operation is not in this symbol table"))
        }
    }

    /// The name of a symbol.
    #[staticmethod]
    fn get_symbol_name<'py>(symbol: &Object<'py>) -> PyResult<Object<'py>> {
        get(symbol, NAME_ATTRIBUTE)
    }

    /// Renames a symbol, but not its uses.
    #[staticmethod]
    fn set_symbol_name(symbol: &Object<'_>, name: &str) -> PyResult<()> {
        set(symbol, NAME_ATTRIBUTE, name)
    }

    /// The visibility that a symbol states.
    #[staticmethod]
    fn get_visibility<'py>(symbol: &Object<'py>) -> PyResult<Object<'py>> {
        get(symbol, VISIBILITY_ATTRIBUTE)
    }

    /// Makes a symbol "public", "private" or "nested".
    #[staticmethod]
    fn set_visibility(symbol: &Object<'_>, visibility: &str) -> PyResult<()> {
        Visibility::from_keyword(visibility)
            .ok_or_else(|| PyValueError::new_err("Expected visibility to be 'public', 'private' or 'nested'"))?;
        set(symbol, VISIBILITY_ATTRIBUTE, visibility)
    }

    /// Renames the uses of a symbol inside `from_op`.
    #[staticmethod]
    fn replace_all_symbol_uses(old_symbol: &str, new_symbol: &str, from_op: &Object<'_>) -> PyResult<()> {
        op_of(from_op)?.edit(from_op.py(), |ir, op| {
            replace_symbol_uses(ir, op, Identifier::new(ir, old_symbol), Identifier::new(ir, new_symbol));
            Ok(())
        })
    }

    /// Calls `callback` with each symbol table in `from_op`, and whether all uses of its symbols are in there too.
    #[staticmethod]
    fn walk_symbol_tables(from_op: &Object<'_>, all_sym_uses_visible: bool, callback: &Object<'_>) -> PyResult<()> {
        let (py, root) = (from_op.py(), op_of(from_op)?);
        let tables: Vec<_> = root.read(py, |ir, op| {
            op.symbol_tables(ir, all_sym_uses_visible)
                .into_iter()
                .map(|(table, is_closed)| (Pinned::new(root.context(py), table), is_closed))
                .collect()
        })?;
        tables
            .into_iter()
            .try_for_each(|(table, is_closed)| callback.call1((operation(py, table)?, is_closed)).map(drop))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&*self.op.context)
    }
}
