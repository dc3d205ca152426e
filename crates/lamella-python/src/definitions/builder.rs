//! The constructor of an op's class, and its builder function.

use std::sync::Arc;

use lamella_core::model::{Arity, AttributeForm, GroupSizes, OpModel, Presence};
use lamella_core::support::Shared;
use lamella_core::{Ir, Op, OpName, OpState};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use super::convert::convert_attribute;
use super::names::{sanitized, snake_case};
use crate::ir::create::{self, Destination, Inferred};
use crate::ir::{Found, Kind, PyOperationBase, list, view};
use crate::support::arguments::{Arg, Signature};
use crate::support::pins::Pinned;
use crate::support::{collect, raw, wrong_type};
use crate::{Ctx, Object, current};

#[derive(Clone, Copy)]
enum Parameter {
    ResultTypes(Arity),
    /// The type of the one result in this group, which is inferred if it is left out.
    InferredResult(usize),
    /// All result types, in place of the inferred ones.
    Results,
    Operands(Arity),
    Property(usize),
    Successors {
        is_list: bool,
    },
    RegionCount,
    /// The type that the next parameter, a [`Self::Constant`], is given.
    ConstantType,
    /// The first property: an attribute, or a number or array that is made into one.
    Constant,
}

pub struct OpBuilder {
    model: Shared<OpModel>,
    /// Each parameter with its position in the signature, in the order that they go into the op.
    parameters: Vec<(Parameter, usize)>,
    /// The signature after the function's name and `(`. It ends with `loc` and `ip`.
    spelled: Vec<String>,
    infers: bool,
    fixed_regions: usize,
}

impl OpBuilder {
    pub fn new(model: Shared<OpModel>) -> Self {
        let infers = model.builders_infer_results();
        // Each entry also says whether it is a keyword.
        let mut all: Vec<(String, Parameter, bool)> = Vec::new();
        all.extend(
            model
                .results
                .iter()
                .filter(|_| !infers)
                .map(|group| (sanitized(&group.name), Parameter::ResultTypes(group.arity), false)),
        );
        for position in 0..=model.operands.len() {
            for (slot, property) in model.properties.iter().enumerate() {
                if property.position == position
                    && model.segments.operands != Some(slot)
                    && model.segments.results != Some(slot)
                {
                    all.push((
                        sanitized(&property.name),
                        Parameter::Property(slot),
                        (property.presence == Presence::Optional || property.default.is_some())
                            && !matches!(property.constraint.form, AttributeForm::Flag | AttributeForm::Bits),
                    ));
                }
            }
            all.extend(model.operands.get(position).map(|group| {
                (sanitized(&group.name), Parameter::Operands(group.arity), group.arity == Arity::Optional)
            }));
        }
        all.extend(
            model
                .successors
                .iter()
                .map(|group| (sanitized(&group.name), Parameter::Successors { is_list: group.is_variadic }, false)),
        );
        all.extend(
            model
                .regions
                .iter()
                .filter(|group| group.is_variadic)
                .map(|group| (format!("num_{}", group.name), Parameter::RegionCount, false)),
        );
        all.extend(infers.then(|| ("results".into(), Parameter::Results, true)));
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_key(|&at| all[at].2);
        let mut spelled: Vec<String> = order
            .iter()
            .map(|&at| format!("{}{}", all[at].0, if all[at].2 { "=None" } else { "" }))
            .chain(["loc=None".into(), "ip=None".into()])
            .collect();
        spelled.insert(all.iter().filter(|entry| !entry.2).count(), "*".into());
        let parameters = all
            .iter()
            .enumerate()
            .map(|(at, entry)| (entry.1, order.iter().position(|&other| other == at).unwrap_or(at)))
            .collect();
        Self {
            fixed_regions: model.regions.iter().filter(|group| !group.is_variadic).count(),
            model,
            parameters,
            spelled,
            infers,
        }
    }

    /// The builder of an op that is defined in Python. `listed` has the name of each parameter in the order of the class,
    /// whether it is a keyword, and whether it may be left out.
    pub fn with_parameters(model: Shared<OpModel>, listed: &[(String, bool, bool)]) -> Self {
        let mut ordered: Vec<_> = listed.iter().collect();
        ordered.sort_by_key(|parameter| parameter.1);
        let mut spelled: Vec<_> = ordered
            .iter()
            .map(|(name, _, is_optional)| format!("{name}{}", if *is_optional { "=None" } else { "" }))
            .chain(["loc=None".into(), "ip=None".into()])
            .collect();
        spelled.insert(ordered.iter().filter(|parameter| !parameter.1).count(), "*".into());
        let find = |name: &str| ordered.iter().position(|parameter| parameter.0 == name);
        let result = |(position, group): (usize, &lamella_core::model::ValueGroup)| {
            let at = find(&group.name)?;
            Some((
                if group.arity == Arity::Single && ordered[at].2 {
                    Parameter::InferredResult(position)
                } else {
                    Parameter::ResultTypes(group.arity)
                },
                at,
            ))
        };
        let parameters =
            (model.operands.iter().filter_map(|group| Some((Parameter::Operands(group.arity), find(&group.name)?))))
                .chain(model.results.iter().enumerate().filter_map(result))
                .chain(
                    model
                        .properties
                        .iter()
                        .enumerate()
                        .filter_map(|(slot, property)| Some((Parameter::Property(slot), find(&property.name)?))),
                )
                .chain(model.successors.iter().filter_map(|group| {
                    Some((Parameter::Successors { is_list: group.is_variadic }, find(&group.name)?))
                }))
                .chain(model.regions.iter().filter_map(|group| {
                    Some((Parameter::RegionCount, find(&format!("num_{}", group.name)).filter(|_| group.is_variadic)?))
                }))
                .collect();
        Self {
            fixed_regions: model.regions.iter().filter(|group| !group.is_variadic).count(),
            parameters,
            spelled,
            infers: false,
            model,
        }
    }

    /// The builder of a constant, from a type and a Python value.
    pub fn of_constant(model: Shared<OpModel>) -> Self {
        let spelled = ["result", "value", "*", "loc=None", "ip=None"].map(String::from).into();
        Self {
            model,
            parameters: vec![(Parameter::ConstantType, 0), (Parameter::Constant, 1)],
            spelled,
            infers: true,
            fixed_regions: 0,
        }
    }

    /// The type of each parameter in a stub, in the order of the signature.
    pub fn annotations(&self) -> Vec<&'static str> {
        let mut parameters = self.parameters.clone();
        parameters.sort_by_key(|&(_, position)| position);
        let annotation = |(parameter, _)| match parameter {
            Parameter::ResultTypes(Arity::Single) | Parameter::InferredResult(_) | Parameter::ConstantType => {
                "_ir.Type"
            }
            Parameter::ResultTypes(Arity::Optional) => "_ir.Type | None",
            Parameter::ResultTypes(_) | Parameter::Results => "_Iterable[_ir.Type]",
            Parameter::Operands(Arity::Single | Arity::Optional) => "_ir._Operand",
            Parameter::Operands(Arity::Variadic) => "_ir._Operands",
            Parameter::Operands(Arity::Nested(_)) => "_Iterable[_ir._Operands]",
            // Users can register a builder that makes an attribute of any value.
            Parameter::Property(..) | Parameter::Constant => "object",
            Parameter::Successors { is_list: true } => "_Iterable[_ir.Block]",
            Parameter::Successors { is_list: false } => "_ir.Block",
            Parameter::RegionCount => "int",
        };
        parameters.into_iter().map(annotation).collect()
    }

    pub fn class_signature(&self) -> Signature {
        Signature::new(&format!("{}({})", self.model.class_name, self.spelled.join(", ")))
    }

    /// The `__init__` of the op's class.
    pub fn initializer(self: Arc<Self>, py: Python<'_>) -> PyResult<Object<'_>> {
        let (signature, doc) = (self.class_signature(), format!("__init__(self, {})\n--\n\n", self.spelled.join(", ")));
        raw::function(
            py,
            "__init__",
            &doc,
            Box::new(move |py, arguments, names| {
                let (this, rest) = arguments
                    .split_first()
                    .filter(|(_, rest)| rest.len() >= names.map_or(0, |names| names.len()))
                    .ok_or_else(|| PyTypeError::new_err("__init__() needs an instance"))?;
                let this = this.cast::<PyOperationBase>().map_err(|_| wrong_type("an OpView", this))?;
                this.get().0.set(py, self.build(py, &signature, rest, names, Pinned::placed)?)?;
                Ok(py.None().into_bound(py))
            }),
        )
    }

    /// The function that makes the op, and returns its one result, its results, or if it has none itself.
    pub fn function(self: Arc<Self>, py: Python<'_>) -> PyResult<Object<'_>> {
        let name = sanitized(self.model.name.split_once('.').map_or(&*self.model.name, |(_, name)| name));
        let signature =
            Signature::new(&format!("{name}({})", snake_case(&self.spelled.join(", ")).replace("=none", "=None")));
        raw::function(
            py,
            &name,
            &signature.document(&self.model.doc),
            Box::new(move |py, arguments, names| {
                let outcome = self.build(py, &signature, arguments, names, |context, ir, op| {
                    let count = op.results(ir).len();
                    let value = (count == 1).then(|| Found::new(context, ir, op.result(ir, 0)));
                    match value {
                        Some(value) if op.block(ir).is_some() => Ok(value),
                        _ => Err((Pinned::placed(context, ir, op), op.name(ir), count, value)),
                    }
                })?;
                match outcome {
                    Ok(value) | Err((.., Some(value))) => value.wrap(py),
                    Err((op, name, 0, _)) => view(py, op, name),
                    Err((op, ..)) => list(py, Kind::Results, &op, None),
                }
            }),
        )
    }

    #[inline]
    fn build<'py, R>(
        &self,
        py: Python<'py>,
        signature: &Signature,
        arguments: &[Object<'py>],
        names: Option<&Bound<'py, PyTuple>>,
        pin: impl FnOnce(&Ctx<'py>, &mut Ir, Op) -> R,
    ) -> PyResult<R> {
        let count = self.parameters.len();
        let mut slots: SmallVec<_, 12> = lamella_core::support::nones(count + 2);
        signature.bind(arguments, names, &mut slots)?;
        let argument = |position: usize| Arg { py, name: &signature.names[position], value: slots[position] };
        let (context, location) = current::op_location(py, argument(count).given())?;
        let cx = &context.get().cx;
        let mut state = OpState::new(cx, self.name(&context)?, location);
        let (mut operand_sizes, mut result_sizes) = (GroupSizes::new(), GroupSizes::new());
        let (mut regions, mut infers, mut holes) = (self.fixed_regions, self.infers, SmallVec::<_, 2>::new());
        let has_segments = self.model.segments != Default::default();
        for &(parameter, position) in &self.parameters {
            let (first, argument, before) =
                (|| argument(0), argument(position), (state.operands.len(), state.result_types.len()));
            match (parameter, argument.given()) {
                (Parameter::Operands(Arity::Single), _) | (Parameter::Operands(Arity::Optional), Some(_)) => {
                    state.operands.push(argument.with(|value| create::operand(&context, value))?)
                }
                (Parameter::InferredResult(group), None) => {
                    holes.push((state.result_types.len(), group));
                    state.result_types.push(lamella_core::Type::NONE);
                }
                (Parameter::ResultTypes(Arity::Single) | Parameter::InferredResult(_), _)
                | (Parameter::ResultTypes(Arity::Optional), Some(_)) => state.result_types.push(argument.id(&context)?),
                (Parameter::Property(slot), None) if self.may_lack(slot) => {}
                (Parameter::Property(slot), _) => {
                    let constraint = &self.model.properties[slot].constraint;
                    state.properties[slot] = argument.with(|value| convert_attribute(&context, constraint, value))?
                }
                (Parameter::Successors { is_list: false }, _) => {
                    state.successors.push(argument.with(|block| create::block(&context, block))?)
                }
                (Parameter::RegionCount, _) => regions += create::region_count(argument.get()?)?,
                (Parameter::Constant, _) => state.properties[0] = Some(super::constant(&context, first(), argument)?),
                (_, None) | (Parameter::ConstantType, _) => {}
                (Parameter::Operands(Arity::Nested(_)), Some(lists)) => {
                    collect(lists, |list| create::append_operands(&context, list, &mut state.operands))?
                }
                (Parameter::Operands(_), Some(_)) => {
                    argument.with(|values| create::append_operands(&context, values, &mut state.operands))?
                }
                (Parameter::Successors { .. }, Some(_)) => {
                    state.successors.extend(argument.with(|list| create::blocks(&context, list))?)
                }
                (Parameter::ResultTypes(_) | Parameter::Results, Some(_)) => {
                    state.result_types.extend(argument.ids::<_, lamella_core::TypeList>(&context)?);
                    infers = false;
                }
            }
            match parameter {
                _ if !has_segments => {}
                Parameter::Operands(_) => operand_sizes.push(state.operands.len() - before.0),
                Parameter::ResultTypes(_) | Parameter::InferredResult(_) => {
                    result_sizes.push(state.result_types.len() - before.1)
                }
                _ => {}
            }
        }
        if has_segments {
            state.set_operand_segments(cx, &operand_sizes);
            state.set_result_segments(cx, &result_sizes);
        }
        create::finish(
            &context,
            &mut state,
            regions,
            if infers { Inferred::All } else { Inferred::Only(&holes) },
            Destination::of(&context, argument(count + 1).given())?,
            |ir, op| pin(&context, ir, op),
        )
    }

    #[inline]
    fn name(&self, context: &Ctx<'_>) -> PyResult<OpName> {
        let (cx, key) = (&context.get().cx, std::ptr::from_ref(&*self.model).addr());
        if let Some(name) = context.get().op_names.with(context.py(), |names| names.get(&key).copied()) {
            return Ok(name);
        }
        let name = OpName::new(cx, &self.model.name);
        let origin = |model: &OpModel| {
            model
                .interfaces
                .iter()
                .find_map(|interface| interface.downcast::<crate::ext::Origin>().map(|origin| origin.0))
        };
        if !std::ptr::eq(name.model(cx), &*self.model)
            && (origin(&self.model).is_none() || origin(&self.model) != origin(name.model(cx)))
        {
            return Err(pyo3::exceptions::PyRuntimeError::new_err(format!(
                "the dialect of '{}' is not loaded in this context",
                self.model.name
            )));
        }
        context.get().op_names.with(context.py(), |names| names.insert(key, name));
        Ok(name)
    }

    fn may_lack(&self, slot: usize) -> bool {
        let property = &self.model.properties[slot];
        property.presence == Presence::Optional || property.default.is_some()
    }
}
