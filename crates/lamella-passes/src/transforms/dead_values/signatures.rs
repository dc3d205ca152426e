//! Removing dead arguments and results from internal functions, and from their calls and returns.

use lamella_analysis::CallGraph;
use lamella_analysis::control_flow::{call_argument_range, exit_terminators};
use lamella_analysis::liveness::ValueLiveness;
use lamella_core::interfaces::{FunctionLike, Signature, SignatureSide, TYPE_ATTRIBUTE, function_body};
use lamella_core::model::Arity;
use lamella_core::{Attribute, Builder, Ir, Op, Trait, ValueList};
use rustc_hash::{FxHashMap, FxHashSet};

fn function_signature(ir: &Ir, function: Op) -> Option<Signature> {
    function.interface::<dyn FunctionLike>(ir)?.signature(ir, function)
}

/// The variadic operand group that is exactly the arguments of `call`.
fn find_argument_group(ir: &Ir, call: Op) -> Option<usize> {
    let range = call_argument_range(ir, call)?;
    let mut groups = call.model(ir).operands.iter().enumerate();
    groups.position(|(index, group)| {
        matches!(group.arity, Arity::Variadic) && call.operand_group_range(ir, index) == range
    })
}

/// Whether `call` corresponds to the signature of `callee` one to one, and has no copy of its type.
fn is_changeable_call(ir: &Ir, call: Op, callee: Op) -> bool {
    let (Some(signature), Some(group)) = (function_signature(ir, callee), find_argument_group(ir, call)) else {
        return false;
    };
    call.operand_group(ir, group).len() == signature.arguments.len()
        && call.results(ir).len() == signature.results.len()
        && call.model(ir).results.iter().all(|group| !matches!(group.arity, Arity::Single))
        && call.region_count(ir) == 0
        && call.properties(ir).all(|property| property.value.as_type(ir).is_none())
}

/// Whether `function` has a signature, and each of its exits is a return of all results or has no operands.
fn is_changeable_function(ir: &Ir, function: Op) -> bool {
    let (Some(signature), Some(body)) = (function_signature(ir, function), function_body(ir, function)) else {
        return false;
    };
    exit_terminators(ir, body).all(|exit| {
        let expected_count = if exit.has_trait(ir, Trait::ReturnLike) { signature.results.len() } else { 0 };
        exit.operands(ir).len() == expected_count
    })
}

/// Makes the analyses assume unknown callers for each function whose signature cannot be changed.
pub fn retain_changeable_functions(ir: &Ir, calls: &mut CallGraph) {
    let fixed: FxHashSet<Op> =
        calls.calls().filter(|&(call, callee)| !is_changeable_call(ir, call, callee)).map(|pair| pair.1).collect();
    calls.retain_internal(|function| !fixed.contains(&function) && is_changeable_function(ir, function));
}

/// Which arguments and results of one function are live.
struct SignatureMask {
    arguments: Vec<bool>,
    results: Vec<bool>,
}

fn select_live<T, C: FromIterator<T>>(elements: impl IntoIterator<Item = T>, mask: &[bool]) -> C {
    elements.into_iter().zip(mask).filter_map(|(element, &is_live)| is_live.then_some(element)).collect()
}

/// The new signatures of the internal functions.
pub struct SignatureChanges<'a> {
    calls: &'a CallGraph,
    masks: FxHashMap<Op, SignatureMask>,
}

impl<'a> SignatureChanges<'a> {
    /// `ops` must include every call that has a live result.
    pub fn new(ir: &Ir, ops: &[Op], calls: &'a CallGraph, liveness: &ValueLiveness) -> Self {
        let create_entry = |&function: &Op| {
            let arguments = function_body(ir, function)?.arguments(ir).map(|value| liveness.is_live(value)).collect();
            let results = vec![false; function_signature(ir, function)?.results.len()];
            Some((function, SignatureMask { arguments, results }))
        };
        let mut masks: FxHashMap<_, _> =
            ops.iter().filter(|&&op| calls.is_internal(op)).filter_map(create_entry).collect();
        for &op in ops {
            if let Some(mask) = calls.callee(op).and_then(|callee| masks.get_mut(&callee)) {
                for (is_live, result) in mask.results.iter_mut().zip(op.results(ir)) {
                    *is_live |= liveness.is_live(result);
                }
            }
        }
        masks.retain(|_, mask| mask.arguments.contains(&false) || mask.results.contains(&false));
        Self { calls, masks }
    }

    fn callee_mask(&self, call: Op) -> Option<&SignatureMask> {
        self.masks.get(&self.calls.callee(call)?)
    }

    /// Removes the operands for dead arguments if `op` is a call, and those for dead results if it is a return.
    pub fn remove_operands(&self, ir: &mut Ir, op: Op) {
        if let Some(mask) = self.callee_mask(op)
            && let Some(group) = find_argument_group(ir, op)
        {
            let arguments: ValueList = select_live(op.operand_group(ir, group), &mask.arguments);
            ir.set_operand_group(op, group, &arguments);
        } else if op.has_trait(ir, Trait::ReturnLike)
            && let Some(mask) = op.parent(ir).and_then(|function| self.masks.get(&function))
        {
            let operands: ValueList = select_live(op.operands(ir), &mask.results);
            ir.set_operands(op, &operands);
        }
    }

    /// Changes the signature if `op` is a function, and replaces `op` if it is a call that loses results.
    pub fn remove_definitions(&self, ir: &mut Ir, op: Op) {
        if let Some(mask) = self.callee_mask(op) {
            mask.remove_attributes(ir, op);
            if mask.results.contains(&false) {
                mask.replace_call(ir, op);
            }
        } else if let Some(mask) = self.masks.get(&op) {
            mask.remove_attributes(ir, op);
            mask.update_function(ir, op);
        }
    }
}

impl SignatureMask {
    fn remove_attributes(&self, ir: &mut Ir, op: Op) {
        for (side, mask) in [(SignatureSide::Arguments, &self.arguments), (SignatureSide::Results, &self.results)] {
            if op.attribute(ir, side.attribute_name()).is_some() {
                let dictionaries: Vec<_> =
                    select_live((0..mask.len()).map(|index| side.attributes(ir, op, index)), mask);
                side.set_attributes(ir, op, &dictionaries);
            }
        }
    }

    fn replace_call(&self, ir: &mut Ir, call: Op) {
        let mut state = call.state(ir);
        state.result_types = select_live(call.results(ir).types(), &self.results);
        let replacement = Builder::before(ir, call).create(&mut state);
        let live_results: ValueList = select_live(call.results(ir), &self.results);
        for (old, new) in live_results.into_iter().zip(replacement.results(ir).to_list()) {
            ir.replace_all_uses(old, new);
        }
        ir.erase(call);
    }

    fn update_function(&self, ir: &mut Ir, function: Op) -> Option<()> {
        let interface = function.interface::<dyn FunctionLike>(ir)?;
        let old_type = function.attribute(ir, TYPE_ATTRIBUTE)?.as_type(ir)?;
        let old = interface.split_type(ir, old_type)?;
        let signature = Signature {
            arguments: select_live(old.arguments, &self.arguments),
            results: select_live(old.results, &self.results),
        };
        let new_type = Attribute::of_type(ir, interface.with_signature(ir, old_type, &signature)?);
        ir.set_attribute(function, TYPE_ATTRIBUTE, Some(new_type));
        let entry = function_body(ir, function)?.entry(ir)?;
        ir.erase_arguments(entry, |index| !self.arguments[index]);
        Some(())
    }
}
