//! Native functions that are described by a Python signature.

use lamella_core::Location;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

use super::{collect, raw, wrong_type};
use crate::interned::{Interned, extract, extract_with_context};
use crate::{Ctx, Object, current};

/// The parameters of a function.
pub struct Signature {
    pub function: String,
    pub names: Vec<String>,
    interned: PyOnceLock<Vec<Py<PyString>>>,
    positional: usize,
    required: usize,
    text: String,
}

impl Signature {
    /// Reads `name(a, b=None, *, c=1)`. The defaults are for documentation: a missing argument is [`Arg::given`] as none.
    pub fn new(text: &str) -> Self {
        let (function, list) = text.trim_end_matches(')').split_once('(').unwrap_or((text, ""));
        let parameters = || list.split(", ").filter(|parameter| !parameter.is_empty());
        let names = parameters()
            .filter(|&parameter| parameter != "*")
            .filter_map(|parameter| Some(parameter.split('=').next()?.into()))
            .collect();
        let positional = || parameters().take_while(|&parameter| parameter != "*");
        Self {
            function: function.into(),
            names,
            interned: PyOnceLock::new(),
            positional: positional().count(),
            required: positional().filter(|parameter| !parameter.contains('=')).count(),
            text: list.into(),
        }
    }

    /// Puts each argument of a call into the slot of its parameter.
    #[inline(always)]
    pub fn bind<'a, 'py>(
        &self,
        arguments: &'a [Object<'py>],
        names: Option<&Bound<'py, PyTuple>>,
        slots: &mut [Option<&'a Object<'py>>],
    ) -> PyResult<()> {
        let (positional, named) = arguments.split_at(arguments.len() - names.map_or(0, |names| names.len()));
        if positional.len() > self.positional {
            return Err(self.error(format_args!(
                "takes {} positional arguments, but got {}",
                self.positional,
                positional.len()
            )));
        }
        slots.iter_mut().zip(positional).for_each(|(slot, argument)| *slot = Some(argument));
        if let Some(names) = names {
            self.bind_keywords(names, named, slots)?;
        }
        match slots[..self.required].iter().position(Option::is_none) {
            Some(missing) => Err(self.error(format_args!("is missing the argument '{}'", self.names[missing]))),
            None => Ok(()),
        }
    }

    fn bind_keywords<'a, 'py>(
        &self,
        names: &Bound<'py, PyTuple>,
        arguments: &'a [Object<'py>],
        slots: &mut [Option<&'a Object<'py>>],
    ) -> PyResult<()> {
        let intern = |name: &String| PyString::intern(names.py(), name).unbind();
        let interned = self.interned.get_or_init(names.py(), || self.names.iter().map(intern).collect());
        for (name, argument) in names.as_slice().iter().zip(arguments) {
            // The names that a call spells out are interned, so comparing addresses nearly always does.
            let position =
                interned.iter().position(|known| known.is(name)).map_or_else(|| self.position_of(name), Ok)?;
            if slots[position].replace(argument).is_some() {
                return Err(self.error(format_args!("got multiple values for argument '{}'", self.names[position])));
            }
        }
        Ok(())
    }

    #[cold]
    fn position_of(&self, name: &Object<'_>) -> PyResult<usize> {
        let name: &str = name.extract()?;
        self.names.iter().position(|known| known == name).ok_or_else(|| {
            let hint = lamella_core::support::did_you_mean(name, self.names.iter().map(String::as_str));
            self.error(format_args!("got an unexpected keyword argument '{name}'{hint}"))
        })
    }

    #[cold]
    fn error(&self, message: std::fmt::Arguments<'_>) -> PyErr {
        PyTypeError::new_err(format!("{}() {message}", self.function))
    }

    /// `doc`, after this signature in the form that `inspect` reads.
    pub fn document(&self, doc: &str) -> String {
        format!("{}({})\n--\n\n{doc}", self.function, self.text)
    }
}

/// One argument of a call.
#[derive(Clone, Copy)]
pub struct Arg<'a, 'py> {
    pub py: Python<'py>,
    pub name: &'a str,
    pub value: Option<&'a Object<'py>>,
}

impl<'a, 'py> Arg<'a, 'py> {
    /// The argument, unless it is missing or `None`.
    #[inline]
    pub fn given(self) -> Option<&'a Object<'py>> {
        self.value.filter(|value| !value.is_none())
    }

    /// Converts the argument, and names it in a `TypeError` or `ValueError`.
    #[inline]
    pub fn with<T>(self, convert: impl FnOnce(&'a Object<'py>) -> PyResult<T>) -> PyResult<T> {
        self.value
            .ok_or_else(|| PyTypeError::new_err("it is missing"))
            .and_then(convert)
            .map_err(|error| self.blame(error))
    }

    #[cold]
    pub fn blame(self, error: PyErr) -> PyErr {
        let (class, message) = (error.get_type(self.py), error.value(self.py));
        let is_plain = class.is(self.py.get_type::<PyTypeError>()) || class.is(self.py.get_type::<PyValueError>());
        // An error that passed through Python code is the user's own.
        if is_plain && error.traceback(self.py).is_none() {
            PyErr::from_type(class, format!("argument '{}': {message}", self.name))
        } else {
            error
        }
    }

    pub fn get<T: FromPyObject<'a, 'py>>(self) -> PyResult<T> {
        self.with(|value| value.extract().map_err(Into::into))
    }

    pub fn or<T: FromPyObject<'a, 'py>>(self, default: T) -> PyResult<T> {
        self.given().map_or(Ok(default), |_| self.get())
    }

    pub fn list<T: FromPyObjectOwned<'py>, C: FromIterator<T>>(self) -> PyResult<C> {
        self.with(|items| collect(items, |item| item.extract().map_err(Into::into)))
    }

    /// A `str` as UTF-8, or `bytes`.
    pub fn bytes(self) -> PyResult<&'a [u8]> {
        self.with(text_or_bytes)
    }

    /// This `context` argument, or else the current context.
    #[inline]
    pub fn context(self) -> PyResult<Ctx<'py>> {
        current::context(self.py, self.given().map(|_| self.with(|value| Ok(value.cast()?))).transpose()?)
    }

    /// This `loc` argument, or else the current location.
    pub fn location(self) -> PyResult<(Ctx<'py>, Location)> {
        current::location(self.py, self.given())
    }

    /// A type, attribute or the like, with the context that it belongs to.
    #[inline]
    pub fn own<T: Interned>(self) -> PyResult<(&'a Ctx<'py>, T)> {
        self.with(extract_with_context)
    }

    /// A type, attribute or the like that must belong to `context`.
    pub fn id<T: Interned>(self, context: &Ctx<'_>) -> PyResult<T> {
        self.with(|value| extract(context, value))
    }

    pub fn optional_id<T: Interned>(self, context: &Ctx<'_>) -> PyResult<Option<T>> {
        self.given().map(|_| self.id(context)).transpose()
    }

    pub fn ids<T: Interned, C: FromIterator<T>>(self, context: &Ctx<'_>) -> PyResult<C> {
        self.with(|items| collect(items, |item| extract(context, item)))
    }
}

/// A `str` as UTF-8, or `bytes`.
pub fn text_or_bytes<'a>(object: &'a Object<'_>) -> PyResult<&'a [u8]> {
    match object.cast::<pyo3::types::PyString>() {
        Ok(text) => Ok(text.to_str()?.as_bytes()),
        Err(_) => Ok(object.cast::<pyo3::types::PyBytes>().map_err(|_| wrong_type("str or bytes", object))?.as_bytes()),
    }
}

/// The body of a function of `N` parameters.
pub trait Body<const N: usize>:
    for<'a, 'py> Fn([Arg<'a, 'py>; N]) -> PyResult<Object<'py>> + Send + Sync + 'static
{
}

impl<const N: usize, F: for<'a, 'py> Fn([Arg<'a, 'py>; N]) -> PyResult<Object<'py>> + Send + Sync + 'static> Body<N>
    for F
{
}

/// A function with the [`Signature`] `text`.
pub fn function<'py, const N: usize>(
    py: Python<'py>,
    text: &str,
    doc: &str,
    body: impl Body<N>,
) -> PyResult<Object<'py>> {
    let signature = Signature::new(text);
    assert_eq!(signature.names.len(), N, "{text} has one name for each parameter");
    let (name, doc) = (signature.function.clone(), signature.document(doc));
    raw::function(
        py,
        &name,
        &doc,
        Box::new(move |py, arguments, names| {
            let mut slots = [None; N];
            signature.bind(arguments, names, &mut slots)?;
            let names: &[String; N] = signature.names.first_chunk().expect("that was checked");
            body(std::array::from_fn(|position| Arg { py, name: &names[position], value: slots[position] }))
        }),
    )
}
