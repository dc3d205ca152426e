//! The parser as a `parse` method sees it.
//!
//! What is not IR yet (operands, regions, successors) reaches Python as a token that only this parser can redeem.

use std::ptr::NonNull;
use std::thread::ThreadId;

use lamella_core::model::{Arity, GroupSizes};
use lamella_core::syntax::{Argument, OpParser, Parser, UnresolvedOperand};
use lamella_core::{Attribute, Block, Diagnostic, NamedAttribute, OpState, Region, Result, Type, Value};
use parking_lot::Mutex;
use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::context::PyContext;
use crate::diagnostics::mlir_error;
use crate::interned::{ToPython, extract};
use crate::support::{collect, wrong_type};
use crate::{Ctx, Object};

#[derive(Clone, Copy)]
enum Target {
    Plain(NonNull<Parser<'static>>),
    Op(NonNull<OpParser<'static>>),
}

// SAFETY: only the thread that made a target follows it.
unsafe impl Send for Target {}

#[derive(Clone, Copy)]
enum Piece {
    Operand(UnresolvedOperand),
    Value(Value),
    Argument(Argument),
    Region(Region),
    Successor(Block),
}

/// An operand, argument, region or successor that a parser has read.
#[pyclass(frozen, name = "Parsed", module = "mlir.dialects.ext")]
pub struct Token(Py<PyParser>, Piece);

/// Reads the custom form of an operation, type or attribute. A method that finds something else raises.
#[pyclass(frozen, name = "Parser", module = "mlir.dialects.ext")]
pub struct PyParser {
    context: Py<PyContext>,
    thread: ThreadId,
    /// Absent while a method runs, and once the hook has returned.
    target: Mutex<Option<Target>>,
    attributes: Mutex<Vec<NamedAttribute>>,
    /// The last error that was raised. It ends the parse, even if the hook catches it.
    failure: Mutex<Option<Diagnostic>>,
}

/// Calls `hook` with a parser for `target`, and then `finish` with what it returns.
fn call<'py, R>(
    context: &Ctx<'py>,
    hook: &Object<'py>,
    target: Target,
    finish: impl FnOnce(&Bound<'py, PyParser>, Object<'py>) -> PyResult<R>,
) -> PyResult<Result<R>> {
    let parser = Bound::new(
        context.py(),
        PyParser {
            context: context.clone().unbind(),
            thread: std::thread::current().id(),
            target: Mutex::new(Some(target)),
            attributes: Mutex::default(),
            failure: Mutex::default(),
        },
    )?;
    let returned = hook.call1((context, &parser));
    *parser.get().target.lock() = None;
    let failure = parser.get().failure.lock().take();
    failure.map_or_else(|| finish(&parser, returned?).map(Ok), |failure| Ok(Err(failure)))
}

/// The parameters that `hook` reads.
pub fn parse_parameters<'py>(
    context: &Ctx<'py>,
    hook: &Object<'py>,
    p: &mut Parser<'_>,
) -> PyResult<Result<Vec<Attribute>>> {
    call(context, hook, Target::Plain(NonNull::from(p).cast()), |_, list| {
        collect(&list, |item| super::spec::attribute(context, item))
    })
}

/// Fills `state` from the dictionary of fields that `hook` returns, which has a list for each but the attributes.
pub fn parse_op<'py>(
    context: &Ctx<'py>,
    hook: &Object<'py>,
    p: &mut OpParser<'_>,
    state: &mut OpState,
) -> PyResult<Result> {
    let (cx, start) = (p.context(), p.position());
    let model = state.name.model(cx);
    let outcome = call(context, hook, Target::Op(NonNull::from(&mut *p).cast()), |parser, fields| {
        let fields = fields.cast::<PyDict>()?;
        let items =
            |name: &str| fields.get_item(name)?.map_or(Ok(Vec::new()), |list| collect(&list, |item| Ok(item.clone())));
        let misfit = |name: &str| {
            PyTypeError::new_err(format!("parse() of '{}' gave something of the wrong kind for '{name}'", model.name))
        };
        let pieces = |name: &str| items(name)?.iter().map(|item| piece(parser, item)).collect::<PyResult<Vec<_>>>();
        let (mut operand_sizes, mut result_sizes) = (GroupSizes::new(), GroupSizes::new());
        for group in model.operands.iter() {
            let values = pieces(&group.name)?;
            operand_sizes.push(values.len());
            for piece in values {
                state.operands.push(if let Piece::Value(value) = piece {
                    value
                } else {
                    return Err(misfit(&group.name));
                });
            }
        }
        for group in model.results.iter() {
            let types = items(&group.name)?;
            result_sizes.push(types.len());
            for ty in types {
                state.result_types.push(extract::<Type>(context, &ty)?);
            }
        }
        for group in model.regions.iter() {
            for piece in pieces(&group.name)? {
                state.regions.push(match piece {
                    Piece::Region(region) if !state.regions.contains(&region) => region,
                    _ => return Err(misfit(&group.name)),
                });
            }
        }
        for group in model.successors.iter() {
            for piece in pieces(&group.name)? {
                state.successors.push(if let Piece::Successor(block) = piece {
                    block
                } else {
                    return Err(misfit(&group.name));
                });
            }
        }
        parser.get().attributes.lock().drain(..).for_each(|entry| state.set_attribute(cx, entry));
        for (slot, property) in model.properties.iter().enumerate() {
            if let Some(value) = fields.get_item(&*property.name)? {
                state.properties[slot] = Some(super::spec::attribute(context, &value)?);
            }
        }
        state.set_operand_segments(cx, &operand_sizes);
        state.set_result_segments(cx, &result_sizes);
        Ok(())
    })?;
    Ok(outcome.and_then(|()| {
        for region in state.regions.clone().into_iter().filter(|_| model.implicit_terminator.is_some()) {
            p.ensure_terminator(region, state);
        }
        if state.result_types.is_empty() && model.results.iter().any(|group| group.arity == Arity::Single) {
            state.result_types = state.infer_result_types(p.ir()).map_err(|reason| p.error_at(start, reason))?;
        }
        Ok(())
    }))
}

fn piece(parser: &Bound<'_, PyParser>, token: &Object<'_>) -> PyResult<Piece> {
    let Token(owner, piece) =
        token.cast::<Token>().map_err(|_| wrong_type("something that the parser has read", token))?.get();
    if owner.is(parser) { Ok(*piece) } else { Err(PyValueError::new_err("this was read by another parser")) }
}

impl PyParser {
    fn with_target<R>(&self, py: Python<'_>, read: impl FnOnce(Target) -> PyResult<Result<R>>) -> PyResult<R> {
        let is_usable = self.thread == std::thread::current().id() && self.failure.lock().is_none();
        let target = self.target.lock().take_if(|_| is_usable).ok_or_else(|| {
            PyRuntimeError::new_err("a parser can only be used by its parse() method, until an error")
        })?;
        let outcome = read(target);
        *self.target.lock() = Some(target);
        outcome?.map_err(|error| self.fail(py, error))
    }

    fn fail(&self, py: Python<'_>, error: Diagnostic) -> PyErr {
        *self.failure.lock() = Some(error.clone());
        // An exception from a nested hook must wait for the whole parse to end.
        crate::diagnostics::keeping_hook_error(|| mlir_error(self.context.bind(py), "Unable to parse", error))
    }

    fn read<R>(&self, py: Python<'_>, read: impl FnOnce(&mut Parser<'_>) -> Result<R>) -> PyResult<R> {
        // SAFETY: a target is only present while its hook runs and nothing else uses it.
        self.with_target(py, |target| {
            Ok(read(match target {
                Target::Plain(mut p) => unsafe { p.as_mut() },
                Target::Op(mut p) => unsafe { p.as_mut() },
            }))
        })
    }

    fn read_piece(slf: &Bound<'_, Self>, read: impl FnOnce(&mut OpParser<'_>) -> Result<Piece>) -> PyResult<Token> {
        let piece = slf.get().with_target(slf.py(), |target| match target {
            // SAFETY: as above.
            Target::Op(mut p) => Ok(read(unsafe { p.as_mut() })),
            Target::Plain(_) => Err(PyTypeError::new_err("a type or attribute cannot contain IR")),
        });
        Ok(Token(slf.clone().unbind(), piece?))
    }
}

#[pymethods]
impl Token {
    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        visit.call(&self.0)
    }
}

#[pymethods]
impl PyParser {
    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        visit.call(&self.context)
    }

    /// Reads this keyword or punctuation.
    fn expect(&self, py: Python<'_>, token: &str) -> PyResult<()> {
        self.read(py, |p| p.expect(token))
    }

    /// Reads this keyword or punctuation if it is next, and says whether it was.
    fn accept(&self, py: Python<'_>, token: &str) -> PyResult<bool> {
        self.read(py, |p| Ok(p.eat(token)))
    }

    /// Whether this is next. It may be the first character of a name, such as `%`.
    fn at(&self, py: Python<'_>, token: &str) -> PyResult<bool> {
        self.read(py, |p| Ok(p.at(token)))
    }

    /// A bare word.
    fn keyword(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |p| p.parse_keyword().map(Into::into))
    }

    /// An integer that fits 64 bits.
    fn integer(&self, py: Python<'_>) -> PyResult<i64> {
        self.read(py, |p| p.parse_i64())
    }

    /// A string in quotes.
    fn string(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |p| Ok(String::from_utf8_lossy(&p.parse_string()?).into()))
    }

    /// The name in `@name`.
    fn symbol(&self, py: Python<'_>) -> PyResult<String> {
        self.read(py, |p| Ok(p.parse_symbol_name()?.text(p.context()).to_string()))
    }

    /// A type.
    #[pyo3(name = "type")]
    fn ty<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.read(py, |p| p.parse_type())?.to_python(self.context.bind(py))
    }

    /// An attribute. With `type`, it has that type, which is not written.
    #[pyo3(signature = (r#type=None))]
    fn attribute<'py>(&self, py: Python<'py>, r#type: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        let context = self.context.bind(py);
        let ty = r#type.map(|ty| extract(context, ty)).transpose()?;
        self.read(py, |p| match ty {
            Some(ty) => p.parse_attribute_of_type(ty),
            None => p.parse_attribute(),
        })?
        .to_python(context)
    }

    /// Reads `{name = value}`, if it is next, into the operation's attributes.
    fn attr_dict(&self, py: Python<'_>) -> PyResult<()> {
        let entries =
            self.read(py, |p| if p.at("{") { p.parse_dictionary_entries() } else { Ok(Default::default()) })?;
        self.attributes.lock().extend(entries);
        Ok(())
    }

    /// `%name`, which `resolve` must give its type.
    fn operand(slf: &Bound<'_, Self>) -> PyResult<Token> {
        Self::read_piece(slf, |p| p.parse_operand().map(Piece::Operand))
    }

    /// The value of this type that `operand` names.
    fn resolve(slf: &Bound<'_, Self>, operand: &Object<'_>, r#type: &Object<'_>) -> PyResult<Token> {
        let (Piece::Operand(operand), ty) = (piece(slf, operand)?, extract(slf.get().context.bind(slf.py()), r#type)?)
        else {
            return Err(PyTypeError::new_err("expected what operand() gave"));
        };
        Self::read_piece(slf, |p| p.resolve(operand, ty).map(Piece::Value))
    }

    /// An argument for `region`: `%name: type`, or `%name` alone if `type` is given.
    #[pyo3(signature = (r#type=None))]
    fn argument(slf: &Bound<'_, Self>, r#type: Option<&Object<'_>>) -> PyResult<Token> {
        let ty = r#type.map(|ty| extract(slf.get().context.bind(slf.py()), ty)).transpose()?;
        Self::read_piece(slf, |p| {
            let mut argument = p.parse_argument(ty.is_none(), false)?;
            argument.ty = ty.unwrap_or(argument.ty);
            Ok(Piece::Argument(argument))
        })
    }

    /// `{ ... }`, whose first block has `arguments`.
    #[pyo3(signature = (arguments=Vec::new()))]
    fn region(slf: &Bound<'_, Self>, arguments: Vec<Object<'_>>) -> PyResult<Token> {
        let argument = |token| {
            if let Piece::Argument(argument) = piece(slf, token)? {
                Ok(argument)
            } else {
                Err(PyTypeError::new_err("expected what argument() gave"))
            }
        };
        let arguments = arguments.iter().map(argument).collect::<PyResult<Vec<_>>>()?;
        Self::read_piece(slf, |p| p.parse_region(&arguments).map(Piece::Region))
    }

    /// `^name`
    fn successor(slf: &Bound<'_, Self>) -> PyResult<Token> {
        Self::read_piece(slf, |p| p.parse_successor().map(Piece::Successor))
    }

    /// Raises an error at the next token.
    fn error(&self, py: Python<'_>, message: String) -> PyResult<()> {
        self.read(py, |p| Err(p.error(message)))
    }
}
