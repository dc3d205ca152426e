//! The hooks of a model that call Python.
//!
//! A hook that raises makes the native work fail or do nothing, and its exception then reaches the caller.

use std::sync::Arc;

use lamella_core::model::{OpDefinition, ParametricModel, Term};
use lamella_core::support::Shared;
use lamella_core::syntax::{Parser, Printer};
use lamella_core::{Attribute, Builder, Context, FoldResult, Folded, Ir, Op, Result, Trait, Type, Value};
use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyWeakrefReference;

use super::{parser, printer};
use crate::diagnostics::run_hook;
use crate::interned::{self, ToPython, extract};
use crate::ir::{PyInsertionPoint, create, view};
use crate::support::collect;
use crate::support::pins::{Entity, Pinned};
use crate::{Ctx, Object};

/// The class that is loaded in `context` for a dialect, an op, a `!type` or an `#attribute`.
pub fn definition<'py>(context: &Ctx<'py>, key: &str) -> PyResult<Option<Object<'py>>> {
    match context.getattr_opt(intern!(context.py(), "_definitions"))? {
        Some(definitions) => definitions.cast::<pyo3::types::PyDict>()?.get_item(key),
        None => Ok(None),
    }
}

/// The way to one class in one context.
#[derive(Clone)]
pub struct Hooks(Arc<(Py<PyWeakrefReference>, String)>);

impl Hooks {
    pub fn new(context: &Ctx<'_>, key: String) -> PyResult<Self> {
        Ok(Self(Arc::new((PyWeakrefReference::new(context)?.unbind(), key))))
    }

    /// The context, and the function in its class's `_hooks` that is called `name`.
    fn find<'py>(&self, py: Python<'py>, name: &str) -> PyResult<(Ctx<'py>, Object<'py>)> {
        let gone = || PyRuntimeError::new_err(format!("the definition of '{}' is gone", self.0.1));
        let context: Ctx<'_> = self.0.0.bind(py).upgrade_as()?.ok_or_else(gone)?;
        let hook = definition(&context, &self.0.1)?.ok_or_else(gone)?.getattr(intern!(py, "_hooks"))?.get_item(name)?;
        Ok((context, hook))
    }

    /// Runs `call` with the context and the hook `name`. There is no outcome if it raises.
    fn run<R>(&self, name: &str, call: impl for<'py> FnOnce(&Ctx<'py>, &Object<'py>) -> PyResult<R>) -> Option<R> {
        run_hook(|py| self.find(py, name).and_then(|(context, hook)| call(&context, &hook)))
    }

    /// `op` with the hooks called `names`, and the patterns called `pattern_names`.
    pub fn add_to(&self, mut op: OpDefinition, names: &[String], pattern_names: &[String]) -> OpDefinition {
        for name in names {
            let this = self.clone();
            op = match &**name {
                "verify_invariants" => op.verify(move |ir, op| this.verify(ir, op, "verify_invariants")),
                "verify_region_invariants" => {
                    op.verify_regions(move |ir, op| this.verify(ir, op, "verify_region_invariants"))
                }
                "fold" => op.fold(move |ir, op, constants| this.fold(ir, op, constants)),
                "parse" => op.parse(move |p, state| {
                    this.run("parse", |context, hook| parser::parse_op(context, hook, p, state))
                        .unwrap_or_else(|| Err(p.error("a Python hook raised")))
                }),
                _ => op.print(move |p, op| {
                    let items = this.run("print", |context, hook| {
                        context.get().store.lend(context.py(), p.ir(), || {
                            printer::items(context, &hook.call1((op_view(context, p.ir(), op)?,))?, Some((p.ir(), op)))
                        })
                    });
                    printer::print_op(p, op, items.unwrap_or_default());
                }),
            };
        }
        for (number, name) in pattern_names.iter().enumerate() {
            let this = self.clone();
            op = op.pattern(crate::rewrite::python_pattern(
                name.clone(),
                move |py| this.find(py, &format!("pattern {number}")),
                1,
            ));
        }
        if names.is_empty() && pattern_names.is_empty() { op } else { op.traits(&[Trait::BoundToThread]) }
    }

    fn verify(&self, ir: &Ir, op: Op, name: &str) -> Result {
        // The hook gives nothing, or else the place and text of what is wrong.
        let outcome = self.run(name, |context, hook| {
            context.get().store.lend(context.py(), ir, || {
                let problem: Option<(Object<'_>, String)> = hook.call1((op_view(context, ir, op)?,))?.extract()?;
                problem.map(|(location, message)| Ok((extract(context, &location)?, message))).transpose()
            })
        });
        match outcome {
            Some(None) => Ok(()),
            Some(Some((location, message))) => Err(lamella_core::Diagnostic::error(location, message).about(op)),
            None => Err(ir.op_error(op, "has a verifier that raised")),
        }
    }

    fn fold(&self, ir: &mut Ir, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
        let (name, mut results) = (op.name(ir), None);
        self.run("fold", |context, hook| {
            context.get().store.lend_mut(context.py(), ir, || {
                let folded = hook.call1((
                    view(context.py(), Pinned::new(context, op), name)?,
                    constants.to_vec().to_python(context)?,
                ))?;
                let result = |item: &Object<'_>| {
                    if interned::is::<Attribute>(item) {
                        extract(context, item).map(FoldResult::Constant)
                    } else {
                        create::operand(context, item).map(FoldResult::Value)
                    }
                };
                results = (!folded.is_none()).then(|| collect(&folded, result)).transpose()?;
                Ok(())
            })
        })?;
        let results: smallvec::SmallVec<_, _> = results?;
        run_hook(|_| {
            let fits = |(result, ty): (&FoldResult, Type)| !matches!(*result, FoldResult::Value(value) if !value.is_live(ir) || value.ty(ir) != ty);
            let types = op.live(ir)?.results(ir).types();
            if results.len() == types.len() && results.iter().zip(types).all(fits) {
                return Ok(());
            }
            Err(PyTypeError::new_err(format!(
                "fold() of '{}' must give an attribute, or a value of the same type, for each result",
                name.text(ir)
            )))
        })?;
        Some(Folded::Results(results))
    }

    pub fn materializer(self) -> impl Fn(&mut Builder<'_>, Attribute, Type) -> Option<Value> {
        move |builder, constant, ty| {
            let (point, location) = (builder.point?, builder.location);
            let block = point.block(builder)?;
            let value = self.run("materialize_constant", |context, hook| {
                context.get().store.lend_mut(context.py(), builder, || {
                    let point =
                        PyInsertionPoint::at(context.py(), &Pinned::new(context, block), |_, _| Some(point), "")?;
                    let made = hook.call1((
                        constant.to_python(context)?,
                        ty.to_python(context)?,
                        point,
                        location.to_python(context)?,
                    ))?;
                    (!made.is_none()).then(|| create::operand(context, &made)).transpose()
                })
            })??;
            run_hook(|_| {
                let is_constant = value.live(builder)?.constant(builder).is_some() && value.ty(builder) == ty;
                is_constant.then_some(value).ok_or_else(|| {
                    PyTypeError::new_err("materialize_constant() must make a constant op of the type that it is given")
                })
            })
        }
    }

    pub fn add_to_parametric(&self, model: &mut ParametricModel, names: &[String]) {
        for name in names {
            let this = self.clone();
            match &**name {
                "parse" => {
                    model.parse = Some(Shared::Owned(Arc::new(move |p: &mut Parser<'_>| {
                        this.run("parse", |context, hook| parser::parse_parameters(context, hook, p))
                            .unwrap_or_else(|| Err(p.error("a Python hook raised")))
                    })))
                }
                "print" => {
                    model.print = Some(Shared::Owned(Arc::new(move |p: &mut Printer<'_>, parameters: &[Attribute]| {
                        let items = this.run("print", |context, hook| {
                            printer::items(
                                context,
                                &hook.call1((context, parameters.to_vec().to_python(context)?))?,
                                None,
                            )
                        });
                        items.into_iter().flatten().for_each(|item| printer::print_plain(p, item));
                    })))
                }
                _ => {
                    let own = model.verify.take();
                    model.verify = Some(Shared::Owned(Arc::new(move |cx: &Context, parameters: &[Attribute]| {
                        own.as_ref().map_or(Ok(()), |own| own(cx, parameters))?;
                        let problem = this.run("verify", |context, hook| {
                            hook.call1((parameters.to_vec().to_python(context)?,))?.extract::<Option<String>>()
                        });
                        problem.unwrap_or_else(|| Some("a Python hook raised".into())).map_or(Ok(()), Err)
                    })));
                }
            }
        }
    }
}

fn op_view<'py>(context: &Ctx<'py>, ir: &Ir, op: Op) -> PyResult<Object<'py>> {
    view(context.py(), Pinned::new(context, op), op.name(ir))
}

impl ToPython for Term {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        match self {
            Self::Type(ty) => ty.to_python(context),
            Self::Attribute(attribute) => attribute.to_python(context),
        }
    }
}
