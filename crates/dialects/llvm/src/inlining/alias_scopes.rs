//! Alias scopes and access groups of inlined ops.
//!
//! The callee's scopes and its `noalias` arguments hold within one call. So each inlined copy gets scopes of its own,
//! and one more for each such argument.

use lamella_core::interfaces::Branch;
use lamella_core::{Attribute, Builder, Ir, Op, Trait, Value, ValueDef};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{InlinedCall, get_argument_attribute};
use crate::attributes::{AliasScopeAttr, AliasScopeDomainAttr};
use crate::{
    AddrSpaceCastOp, AllocaOp, AtomicCmpXchgOp, AtomicRMWOp, BitcastOp, CallOp, GEPOp, LLVMFuncOp, NoAliasScopeDeclOp,
    SelectOp, StoreOp, types,
};

const ALIAS_SCOPES: &str = "alias_scopes";
const NOALIAS_SCOPES: &str = "noalias_scopes";

/// The most values that are visited to find what one op accesses.
const MAX_VISITED_COUNT: usize = 256;

fn get_list<'a>(ir: &'a Ir, op: Op, name: &str) -> &'a [Attribute] {
    op.attribute(ir, name).and_then(|list| list.as_array(ir)).unwrap_or_default()
}

/// Whether `op` is a memory access that can have scopes and access groups.
fn is_access(ir: &Ir, op: Op) -> bool {
    op.model(ir).properties.iter().any(|property| &*property.name == NOALIAS_SCOPES)
}

fn extend_list(ir: &mut Ir, op: Op, name: &str, additions: &[Attribute]) {
    if !additions.is_empty() {
        let existing = get_list(ir, op, name);
        let additions = additions.iter().filter(|addition| !existing.contains(addition));
        let list = Attribute::array(ir, existing.iter().chain(additions).copied());
        ir.set_attribute(op, name, Some(list));
    }
}

/// Whether `op` refers to an alias scope.
pub fn uses_scopes(ir: &Ir, op: Op) -> bool {
    op.is::<NoAliasScopeDeclOp>(ir)
        || [ALIAS_SCOPES, NOALIAS_SCOPES].iter().any(|name| !get_list(ir, op, name).is_empty())
}

/// Gives each scope and each domain a new identity.
#[derive(Default)]
struct ScopeCloner {
    domains: FxHashMap<AliasScopeDomainAttr, AliasScopeDomainAttr>,
    scopes: FxHashMap<AliasScopeAttr, AliasScopeAttr>,
}

impl ScopeCloner {
    fn clone_scope(&mut self, ir: &Ir, scope: AliasScopeAttr) -> AliasScopeAttr {
        let create_id = || Attribute::distinct(ir, Attribute::UNIT);
        let domain = scope.domain(ir);
        let domain = *self
            .domains
            .entry(domain)
            .or_insert_with(|| AliasScopeDomainAttr::get(ir, create_id(), domain.description(ir)));
        *self.scopes.entry(scope).or_insert_with(|| AliasScopeAttr::get(ir, create_id(), domain, scope.description(ir)))
    }

    fn clone_scopes_of(&mut self, ir: &mut Ir, op: Op) {
        if let Some(declaration) = op.cast::<NoAliasScopeDeclOp>(ir) {
            let scope = self.clone_scope(ir, declaration.scope(ir));
            declaration.set_scope(ir, scope);
        }
        for name in [ALIAS_SCOPES, NOALIAS_SCOPES] {
            let scopes = get_list(ir, op, name).iter().filter_map(|&scope| AliasScopeAttr::cast(ir, scope));
            let clones: Vec<_> = scopes.map(|scope| *self.clone_scope(ir, scope)).collect();
            if !clones.is_empty() {
                let list = Attribute::array(ir, clones);
                ir.set_attribute(op, name, Some(list));
            }
        }
    }
}

/// Whether the result of `op` is a pointer into the same object as one of its pointer operands.
fn forwards_pointer(ir: &Ir, op: Op) -> bool {
    (op.is::<GEPOp>(ir) || op.is::<SelectOp>(ir) || op.is::<AddrSpaceCastOp>(ir) || op.is::<BitcastOp>(ir))
        && types::is_pointer(ir, op.result(ir, 0).ty(ir))
}

/// Whether the operand `index` of `op`, if it is a pointer, is an address that `op` accesses.
fn is_address_operand(ir: &Ir, op: Op, index: usize) -> bool {
    if op.is::<StoreOp>(ir) {
        index == 1
    } else if op.is::<AtomicRMWOp>(ir) || op.is::<AtomicCmpXchgOp>(ir) {
        index == 0
    } else {
        is_access(ir, op)
    }
}

/// The arguments, allocations and constants that the addresses of `op` are based on, unless one is unknown.
fn find_accessed_objects(ir: &Ir, callee: LLVMFuncOp, op: Op) -> Option<FxHashSet<Value>> {
    let is_pointer = |value: &Value| types::is_pointer(ir, value.ty(ir));
    let addresses = op.operands(ir).enumerate().filter(|&(index, _)| is_address_operand(ir, op, index));
    let mut worklist: Vec<_> = addresses.map(|(_, operand)| operand).filter(is_pointer).collect();
    let mut visited = FxHashSet::default();
    let mut objects = FxHashSet::default();
    while let Some(value) = worklist.pop() {
        if !visited.insert(value) {
            continue;
        }
        if visited.len() > MAX_VISITED_COUNT {
            return None;
        }
        match value.def(ir) {
            ValueDef::Result(producer, _) if forwards_pointer(ir, producer) => {
                worklist.extend(producer.operands(ir).filter(is_pointer));
            }
            ValueDef::Result(producer, _)
                if producer.is::<AllocaOp>(ir) || producer.has_trait(ir, Trait::ConstantLike) =>
            {
                objects.insert(value);
            }
            ValueDef::Argument(block, _) if Some(block) == callee.body(ir).entry(ir) => _ = objects.insert(value),
            ValueDef::Argument(block, index) if !block.is_entry(ir) => {
                for edge in block.uses(ir) {
                    let branch = edge.op.interface::<dyn Branch>(ir)?;
                    worklist.push(branch.operands(ir, edge.op, edge.position).get(index)?);
                }
            }
            _ => return None,
        }
    }
    Some(objects)
}

/// Whether a function that is called without `pointer` might still obtain it.
fn may_escape(ir: &Ir, pointer: Value) -> bool {
    let mut visited = FxHashSet::default();
    let mut worklist = vec![pointer];
    while let Some(value) = worklist.pop() {
        for usage in value.uses(ir).filter(|_| !visited.contains(&value)) {
            let user = usage.op;
            if forwards_pointer(ir, user) {
                worklist.push(user.result(ir, 0));
            } else if let Some(branch) = user.interface::<dyn Branch>(ir) {
                let find_argument = |(index, block): (usize, lamella_core::Block)| {
                    let range = branch.operand_range(ir, user, index);
                    range.contains(&usage.position).then(|| block.argument(ir, usage.position - range.start))
                };
                let Some(argument) = user.successors(ir).enumerate().find_map(find_argument) else { return true };
                worklist.push(argument);
            } else if user.is::<CallOp>(ir) || !is_address_operand(ir, user, usage.position) {
                return true;
            }
        }
        visited.insert(value);
    }
    false
}

/// A `noalias` argument of the callee.
struct NoAliasArgument {
    value: Value,
    scope: AliasScopeAttr,
    may_escape: bool,
}

/// Makes a scope for each `noalias` argument, and declares it before the call.
fn declare_argument_scopes(ir: &mut Ir, &InlinedCall { call, callee, .. }: &InlinedCall) -> Vec<NoAliasArgument> {
    let mut domain = None;
    let mut arguments = Vec::new();
    for (index, value) in callee.body(ir).arguments(ir).to_list().into_iter().enumerate() {
        if get_argument_attribute(ir, callee, index, "llvm.noalias").is_none() {
            continue;
        }
        let create_id = || Attribute::distinct(ir, Attribute::UNIT);
        let domain =
            *domain.get_or_insert_with(|| AliasScopeDomainAttr::get(ir, create_id(), Some(callee.sym_name(ir))));
        let scope = AliasScopeAttr::get(ir, create_id(), domain, None);
        NoAliasScopeDeclOp::create(&mut Builder::before(ir, call), scope);
        arguments.push(NoAliasArgument { value, scope, may_escape: may_escape(ir, value) });
    }
    arguments
}

pub fn update_scopes(ir: &mut Ir, inlined: &InlinedCall) {
    let arguments = declare_argument_scopes(ir, inlined);
    let mut cloner = ScopeCloner::default();
    for op in &inlined.ops {
        cloner.clone_scopes_of(ir, op.copy);
        if !is_access(ir, op.copy) {
            continue;
        }
        if !arguments.is_empty()
            && let Some(objects) = find_accessed_objects(ir, inlined.callee, op.original)
        {
            let is_call = op.original.is::<CallOp>(ir);
            let (accessed, others): (Vec<_>, Vec<_>) =
                arguments.iter().partition(|argument| objects.contains(&argument.value));
            let disjoint = others.iter().filter(|argument| !is_call || !argument.may_escape);
            extend_list(ir, op.copy, NOALIAS_SCOPES, &disjoint.map(|argument| *argument.scope).collect::<Vec<_>>());
            if !is_call && accessed.len() == objects.len() {
                let scopes: Vec<_> = accessed.iter().map(|argument| *argument.scope).collect();
                extend_list(ir, op.copy, ALIAS_SCOPES, &scopes);
            }
        }
        // What holds for the call holds for each access that it made.
        for name in [ALIAS_SCOPES, NOALIAS_SCOPES, "access_groups"] {
            let inherited = get_list(ir, *inlined.call, name).to_vec();
            extend_list(ir, op.copy, name, &inherited);
        }
    }
}
