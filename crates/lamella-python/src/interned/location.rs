//! `Location`.

use std::sync::atomic::{AtomicBool, Ordering};

use lamella_core::location::FileRange;
use lamella_core::{Attribute, AttributeData, Context, Diagnostic, Identifier, Location, LocationData};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use super::{Class, Members, ToPython, extract_with_context};
use crate::diagnostics::{call_helper, emit};
use crate::support::exports::ClassProperty;
use crate::{Ctx, current};

static USES_TRACEBACKS: AtomicBool = AtomicBool::new(false);

/// Whether new ops are located by the Python call stack.
pub fn uses_tracebacks() -> bool {
    USES_TRACEBACKS.load(Ordering::Relaxed)
}

pub fn use_tracebacks(enabled: bool) {
    USES_TRACEBACKS.store(enabled, Ordering::Relaxed);
}

/// The Python call stack as a location of the current context.
#[cold]
pub fn traceback(py: Python<'_>) -> PyResult<(Ctx<'_>, Location)> {
    extract_with_context(&call_helper(py, "mlir._registry", "traceback_location", ())?)
        .map(|(context, location)| (context.clone(), location))
}

pub fn class_of(_: &Context, _: Location) -> &'static Class {
    &LOCATION
}

fn not_a(kind: &str) -> PyErr {
    PyValueError::new_err(format!("this is not a {kind} location"))
}

fn range(cx: &Context, location: Location) -> PyResult<FileRange> {
    if let LocationData::File(range) = location.data(cx) { Ok(*range) } else { Err(not_a("file")) }
}

fn call(cx: &Context, location: Location) -> PyResult<(Location, Location)> {
    if let LocationData::CallSite { callee, caller } = location.data(cx) {
        Ok((*callee, *caller))
    } else {
        Err(not_a("callsite"))
    }
}

fn named(cx: &Context, location: Location) -> PyResult<(Identifier, Location)> {
    if let LocationData::Name { name, child } = location.data(cx) { Ok((*name, *child)) } else { Err(not_a("name")) }
}

fn parts(cx: &Context, location: Location) -> Option<&[Location]> {
    if let LocationData::Fused { locations, .. } = location.data(cx) { Some(locations) } else { None }
}

fn constructors(class: &Members<'_>) -> PyResult<()> {
    class.function("unknown(context=None)", "The location that says nothing.", |[context]| {
        Location::UNKNOWN.to_python(&context.context()?)
    })?;
    const FILE: &str = "file(filename, line=None, col=None, end_line=None, end_col=None, context=None, *, start_line=None, start_col=None)";
    class.function(
        FILE,
        "A point or a range in a file.",
        |[name, line, column, end_line, end_column, context, start_line, start_column]| {
            // A point takes its context where a range takes its last line.
            let is_point = end_column.given().is_none();
            let context =
                if is_point && end_line.given().is_some() { end_line.context()? } else { context.context()? };
            let (cx, missing) = (&context.get().cx, || PyTypeError::new_err("file() needs a line and a column"));
            let (line, column) = (
                line.or(start_line.or(None)?)?.ok_or_else(missing)?,
                column.or(start_column.or(None)?)?.ok_or_else(missing)?,
            );
            let (end_line, end_column) = if is_point { (line, column) } else { (end_line.get()?, end_column.get()?) };
            Location::new(
                cx,
                LocationData::File(FileRange {
                    file: Identifier::new(cx, name.bytes()?),
                    line,
                    column,
                    end_line,
                    end_column,
                }),
            )
            .to_python(&context)
        },
    )?;
    class.function(
        "name(name, childLoc=None, context=None)",
        "A location under a name.",
        |[name, child, context]| {
            let context = context.context()?;
            let cx = &context.get().cx;
            Location::named(
                cx,
                Identifier::new(cx, name.bytes()?),
                child.optional_id(&context)?.unwrap_or(Location::UNKNOWN),
            )
            .to_python(&context)
        },
    )?;
    class.function(
        "callsite(callee, frames, context=None)",
        "A place, and the calls that led there from the innermost out.",
        |[callee, frames, _]| {
            let (context, callee) = callee.own()?;
            let (cx, frames): (_, Vec<Location>) = (&context.get().cx, frames.ids(context)?);
            let caller = frames
                .into_iter()
                .rev()
                .reduce(|outer, frame| Location::call_site(cx, frame, outer))
                .ok_or_else(|| PyValueError::new_err("No caller frames provided."))?;
            Location::call_site(cx, callee, caller).to_python(context)
        },
    )?;
    class.function(
        "fused(locations, metadata=None, context=None)",
        "Several locations as one.",
        |[locations, metadata, context]| {
            let context = context.context()?;
            Location::fused(&context.get().cx, &locations.ids::<_, Vec<_>>(&context)?, metadata.optional_id(&context)?)
                .to_python(&context)
        },
    )?;
    class.function("from_attr(attribute, context=None)", "The location that an attribute holds.", |[attribute, _]| {
        let (context, attribute) = attribute.own::<Attribute>()?;
        let AttributeData::Location(location) = attribute.data(&context.get().cx) else {
            return Err(PyValueError::new_err("this attribute is not a location"));
        };
        location.to_python(context)
    })
}

pub static LOCATION: Class = Class::root("Location", "Where a piece of IR came from.", |class| {
    constructors(class)?;
    class.constant(
        "current",
        ClassProperty(|py| {
            current::innermost(|frame| Some(frame.location.as_ref()?.0.clone_ref(py))).into_bound_py_any(py)
        }),
    )?;
    class.method("__enter__(self)", "", |[this]| {
        let ((context, raw), object) = (this.own()?, this.with(Ok)?);
        Ok(current::enter(object, context, |frame| frame.location = Some((object.clone().unbind(), raw))))
    })?;
    class.method("__exit__(self, exc_type, exc_value, traceback)", "", |[this, _, _, _]| {
        this.with(current::exit).map(|()| this.py.None().into_bound(this.py))
    })?;
    class.method(
        "emit_error(self, message)",
        "Reports an error here to the context's handlers.",
        |[this, message]| {
            let (context, location) = this.own()?;
            emit(context, &Diagnostic::error(location, message.get::<String>()?))
                .map(|()| this.py.None().into_bound(this.py))
        },
    )?;
    class.query("__repr__", "", |cx, location: Location| location.to_text(cx))?;
    class.getter("attr", |cx, location| Attribute::new(cx, AttributeData::Location(location)))?;
    class.query("is_a_file", "Whether it is a place in a file.", |cx, location| range(cx, location).is_ok())?;
    class.query("is_a_callsite", "Whether it has a callee and a caller.", |cx, location| call(cx, location).is_ok())?;
    class.query("is_a_name", "Whether it is a name.", |cx, location| named(cx, location).is_ok())?;
    class.query("is_a_fused", "Whether it is several locations.", |cx, location| parts(cx, location).is_some())?;
    class.getter("filename", |cx, location| range(cx, location).map(|range| range.file))?;
    class.getter("start_line", |cx, location| range(cx, location).map(|range| range.line))?;
    class.getter("start_col", |cx, location| range(cx, location).map(|range| range.column))?;
    class.getter("end_line", |cx, location| range(cx, location).map(|range| range.end_line))?;
    class.getter("end_col", |cx, location| range(cx, location).map(|range| range.end_column))?;
    class.getter("callee", |cx, location| call(cx, location).map(|call| call.0))?;
    class.getter("caller", |cx, location| call(cx, location).map(|call| call.1))?;
    class.getter("name_str", |cx, location| named(cx, location).map(|named| named.0))?;
    class.getter("child_loc", |cx, location| named(cx, location).map(|named| named.1))?;
    class.getter("locations", |cx, location| parts(cx, location).unwrap_or_default().to_vec())
});
