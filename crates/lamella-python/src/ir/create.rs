//! Making an op from Python arguments.

use lamella_core::{Block, Diagnostic, InsertPoint, Ir, Op, OpName, OpState, Type, Value, ValueList};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use smallvec::SmallVec;

use super::block::block_of;
use super::{PyInsertionPoint, PyOperationBase, PyValue};
use crate::diagnostics::mlir_error;
use crate::interned::{self, extract};
use crate::support::pins::{Entity, Pinned};
use crate::support::{collect, raw, wrong_type};
use crate::{Ctx, Object, current, registry};

/// The most regions that a new op may ask for.
const MAX_REGIONS: i64 = 1 << 20;

pub fn region_count(count: i64) -> PyResult<usize> {
    (0..=MAX_REGIONS)
        .contains(&count)
        .then_some(count as usize)
        .ok_or_else(|| PyValueError::new_err(format!("the number of regions must be from 0 to {MAX_REGIONS}")))
}

/// Where a new op goes, before that is known to still exist.
#[derive(Clone, Copy)]
pub struct Destination(Option<InsertPoint>);

impl Destination {
    /// An `ip` argument: a point, `False` for none, or else the current one.
    #[inline(always)]
    pub fn of(context: &Ctx<'_>, ip: Option<&Object<'_>>) -> PyResult<Self> {
        let point = match ip {
            Some(ip) if ip.is(&*PyBool::new(ip.py(), false)) => None,
            Some(ip) => Some(
                ip.cast::<PyInsertionPoint>()
                    .map_err(|_| wrong_type("an InsertionPoint or False as 'ip'", ip))?
                    .get()
                    .within(context),
            ),
            None => current::innermost(|frame| Some(frame.point.as_ref()?.get().within(context))),
        };
        point.transpose().map(Self)
    }

    #[inline]
    pub fn resolve(self, ir: &Ir) -> PyResult<Option<InsertPoint>> {
        self.0.map(|point| super::insertion::check(ir, point)).transpose()
    }
}

#[inline(always)]
pub fn only_result(ir: &Ir, op: Op) -> PyResult<Value> {
    #[cold]
    fn refusal(ir: &Ir, op: Op) -> PyErr {
        PyValueError::new_err(format!(
            "Cannot call .result on operation {} which has {} results (it is only valid for operations with a single result)",
            op.name(ir).text(ir),
            op.results(ir).len()
        ))
    }
    let results = op.results(ir);
    if results.len() == 1 { Ok(results.at(0)) } else { Err(refusal(ir, op)) }
}

/// A value, or the one result of an op or in a list.
#[inline(always)]
pub fn operand(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<Value> {
    match raw::contents::<PyValue>(object) {
        Some(value) => value.0.get()?.within(context),
        None => indirect_operand(context, object),
    }
}

#[cold]
#[inline(never)]
fn indirect_operand(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<Value> {
    if let Ok(op) = object.cast::<PyOperationBase>() {
        let op = op.get().0.get()?;
        return op.within(context).and_then(|_| op.read(object.py(), only_result)?);
    } else if object.is_instance_of::<super::lists::OpResultList>() && object.len()? == 1 {
        return operand(context, &object.get_item(0)?);
    }
    Err(PyValueError::new_err(format!("an operand must be a Value, but got {}", object.get_type().name()?)))
}

/// Appends a list of operands, or all results of an op.
pub fn append_operands(context: &Ctx<'_>, object: &Object<'_>, operands: &mut ValueList) -> PyResult<()> {
    if let Ok(op) = object.cast::<PyOperationBase>() {
        let op = op.get().0.get()?;
        op.within(context).and_then(|_| op.read(object.py(), |ir, op| operands.extend(op.results(ir))))
    } else if object.is_instance_of::<PyValue>() {
        operand(context, object).map(|value| operands.push(value))
    } else {
        collect(object, |item| operand(context, item).map(|value| operands.push(value)))
    }
}

pub fn blocks(context: &Ctx<'_>, list: &Object<'_>) -> PyResult<SmallVec<Block, 2>> {
    collect(list, |item| block(context, item))
}

pub fn block(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<Block> {
    block_of(object).map_err(|_| PyValueError::new_err("a successor must be a Block"))?.within(context)
}

/// Which result types of a new op are yet to be inferred.
#[derive(Clone, Copy)]
pub enum Inferred<'a> {
    All,
    /// Those at these positions, each with its group.
    Only(&'a [(usize, usize)]),
}

/// Makes the op that `state` describes, with empty regions, and gives it to `pin` before another thread can see it.
#[inline]
pub fn finish<R>(
    context: &Ctx<'_>,
    state: &mut OpState,
    regions: usize,
    inferred: Inferred<'_>,
    destination: Destination,
    pin: impl FnOnce(&mut Ir, Op) -> R,
) -> PyResult<R> {
    let outcome = context.get().store.edit(context.py(), |ir| {
        let point = destination.resolve(ir)?;
        state.operands.iter().try_for_each(|operand| operand.live(ir).map(drop))?;
        state.successors.iter().try_for_each(|block| block.live(ir).map(drop))?;
        let outcome = match inferred {
            Inferred::All => state.infer_result_types(ir).map(|types| state.result_types = types),
            Inferred::Only(holes) => holes.iter().try_for_each(|&(position, group)| {
                state.infer_result_type(ir, group).map(|ty| state.result_types[position] = ty)
            }),
        };
        if let Err(reason) = outcome {
            return Ok(Err(reason));
        }
        (0..regions).for_each(|_| state.regions.push(ir.create_region()));
        let op = match point {
            Some(point) => ir.create_op_at(state, point),
            None => ir.create_op(state),
        };
        Ok(Ok(pin(ir, op)))
    });
    outcome?.map_err(|reason| {
        let error = Diagnostic::error(
            state.location,
            format!("'{}' op failed to infer its result types: {reason}", state.name.text(&context.get().cx)),
        );
        mlir_error(context, "Operation creation failed", error)
    })
}

/// The arguments of `Operation.create` and its relatives.
pub struct Generic<'a, 'py> {
    pub results: Option<&'a Object<'py>>,
    pub operands: Option<&'a Object<'py>>,
    pub attributes: Option<&'a Object<'py>>,
    pub successors: Option<&'a Object<'py>>,
    pub loc: Option<&'a Object<'py>>,
    pub ip: Option<&'a Object<'py>>,
}

/// Gives each entry of `groups` to `append`, which returns the count so far, and returns how much each added.
///
/// `spec` has 1 for a single value, 0 for an optional one and -1 for a list.
fn segments<'py>(
    what: &str,
    groups: Option<&Object<'py>>,
    spec: &Object<'py>,
    mut append: impl FnMut(&Object<'py>, bool) -> PyResult<usize>,
) -> PyResult<Vec<usize>> {
    let (groups, spec): (Vec<_>, Vec<i64>) =
        (groups.map_or(Ok(Vec::new()), |groups| collect(groups, |group| Ok(group.clone())))?, spec.extract()?);
    if groups.len() != spec.len() {
        return Err(PyValueError::new_err(format!(
            "expected {} {what} segments, but got {}",
            spec.len(),
            groups.len()
        )));
    }
    let mut total = 0;
    let size = |(position, (group, arity)): (usize, (&Object<'py>, i64))| match arity {
        1 if group.is_none() => Err(PyValueError::new_err(format!("{what} {position} is required, but got None"))),
        _ if group.is_none() => Ok(0),
        _ => append(group, arity < 0).map(|count| count - std::mem::replace(&mut total, count)),
    };
    groups.iter().zip(spec).enumerate().map(size).collect()
}

#[inline(always)]
fn result_type(context: &Ctx<'_>, object: &Object<'_>) -> PyResult<Type> {
    extract(context, object).or_else(|error| match interned::is::<Type>(object) {
        true => Err(error),
        false => Err(PyValueError::new_err(format!("a result must be a Type, but got {}", object.get_type().name()?))),
    })
}

impl<'py> Generic<'_, 'py> {
    /// Puts in everything but the regions. `specs` describes the segments of the operands and of the results.
    #[inline(always)]
    pub fn fill(&self, context: &Ctx<'py>, state: &mut OpState, specs: [Option<&Object<'py>>; 2]) -> PyResult<()> {
        let (cx, mut sizes) = (&context.get().cx, Vec::new());
        let (operands, types) = (&mut state.operands, &mut state.result_types);
        match (specs[0], self.operands) {
            (Some(spec), groups) => sizes.push((
                "operandSegmentSizes",
                segments("operand", groups, spec, |group, is_list| {
                    if is_list {
                        append_operands(context, group, operands)?
                    } else {
                        operands.push(operand(context, group)?)
                    };
                    Ok(operands.len())
                })?,
            )),
            (None, Some(list)) => collect(list, |item| operand(context, item).map(|value| operands.push(value)))?,
            (None, None) => {}
        }
        match (specs[1], self.results) {
            (Some(spec), groups) => sizes.push((
                "resultSegmentSizes",
                segments("result", groups, spec, |group, is_list| {
                    let mut push = |item: &Object<'_>| result_type(context, item).map(|ty| types.push(ty));
                    if is_list { collect(group, push) } else { push(group) }.map(|()| types.len())
                })?,
            )),
            (None, Some(list)) => collect(list, |item| result_type(context, item).map(|ty| types.push(ty)))?,
            (None, None) => {}
        }
        if let Some(attributes) = self.attributes {
            interned::entries(context, attributes)?.into_iter().for_each(|entry| state.set_attribute(cx, entry));
        }
        for (key, sizes) in sizes {
            if state.attribute(cx, key).is_some() {
                return Err(PyValueError::new_err(format!("'{key}' follows from the lists, so it cannot be given")));
            }
            state.set_attribute(
                cx,
                lamella_core::NamedAttribute::new(cx, key, lamella_core::Attribute::segment_sizes(cx, sizes)),
            );
        }
        if let Some(list) = self.successors {
            state.successors = blocks(context, list)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn create(
        &self,
        name: &Bound<'py, PyString>,
        specs: [Option<&Object<'py>>; 2],
        regions: usize,
        infers: bool,
    ) -> PyResult<(Pinned<Op>, OpName)> {
        let (context, location) = current::op_location(name.py(), self.loc)?;
        let cx = &context.get().cx;
        let mut state = OpState::new(cx, registry::op_called(&context, name)?, location);
        self.fill(&context, &mut state, specs)?;
        if infers && !state.name.model(cx).can_infer_results() {
            return Err(mlir_error(
                &context,
                "Operation creation failed",
                Diagnostic::error(state.location, format!("'{name}' cannot infer its result types")),
            ));
        }
        let op = finish(
            &context,
            &mut state,
            regions,
            if infers { Inferred::All } else { Inferred::Only(&[]) },
            Destination::of(&context, self.ip)?,
            |ir, op| Pinned::placed(&context, ir, op),
        )?;
        Ok((op, state.name))
    }
}
