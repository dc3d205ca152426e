//! Which `llvm.call`s may be inlined, and what changes in the copy of the callee.

mod alias_scopes;
mod stack;

use lamella_core::interfaces::{Call, Callee, Inlining, SignatureSide};
use lamella_core::{Attribute, Block, Builder, Ir, Location, LocationData, Op, Region, Value, Values};

use crate::attributes::LoopAnnotationAttr;
use crate::{AllocaOp, BlockTagOp, BrOp, CallOp, LLVMFuncOp, Linkage, TailCallKind, VaStartOp};

/// The entries of `passthrough` that forbid inlining, or that the caller would need too.
const BLOCKING_FLAGS: [&str; 7] =
    ["naked", "noduplicate", "noinline", "optnone", "presplitcoroutine", "returns_twice", "strictfp"];

/// The attributes that say how the callee's instructions are compiled. If it has one, the caller must have the same.
const TARGET_ATTRIBUTES: [&str; 9] = [
    "arm_locally_streaming",
    "arm_new_za",
    "arm_streaming",
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "garbageCollector",
    "personality",
    "target_cpu",
    "target_features",
];

/// The `Call` interface of `llvm.call`.
pub struct LlvmCall;

impl Call for LlvmCall {
    fn is_required_tail_call(&self, ir: &Ir, op: Op) -> bool {
        op.cast::<crate::CallOp>(ir).is_some_and(|call| call.tail_call_kind(ir) == crate::TailCallKind::MustTail)
    }

    fn callee(&self, ir: &Ir, op: Op) -> Callee {
        op.property(ir, CallOp::CALLEE).map_or_else(|| Callee::Value(op.operand(ir, 0)), Callee::Symbol)
    }

    fn arguments<'a>(&self, ir: &'a Ir, op: Op) -> Values<'a> {
        let operands = op.expect::<CallOp>(ir).callee_operands(ir);
        let start = usize::from(op.property(ir, CallOp::CALLEE).is_none());
        let end = operands.len();
        operands.slice(start..end)
    }
}

/// One call that is being inlined.
struct InlinedCall {
    call: CallOp,
    callee: LLVMFuncOp,
    /// The detached copy of the callee's body.
    copy: Region,
    /// The ops of the callee at any depth, in order.
    ops: Vec<CopiedOp>,
}

#[derive(Clone, Copy)]
struct CopiedOp {
    original: Op,
    copy: Op,
}

/// The attribute `name` of the argument `index` of the function or call `op`.
fn get_argument_attribute(ir: &Ir, op: impl Into<Op>, index: usize, name: &str) -> Option<Attribute> {
    SignatureSide::Arguments.attributes(ir, op.into(), index).entry(ir, name)
}

fn has_compatible_attributes(ir: &Ir, call: CallOp, callee: LLVMFuncOp) -> bool {
    let flags = callee.attribute(ir, "passthrough").and_then(|flags| flags.as_array(ir)).unwrap_or_default();
    let is_blocking =
        |flag: &Attribute| flag.as_string(ir).is_some_and(|flag| BLOCKING_FLAGS.iter().any(|&name| flag == name));
    let caller = call.enclosing::<LLVMFuncOp>(ir);
    let is_shared = |name: &&str| {
        callee
            .attribute(ir, name)
            .is_none_or(|value| caller.and_then(|caller| caller.attribute(ir, name)) == Some(value))
    };
    // The linker may replace a definition of these linkages with one that behaves differently.
    let is_interposable = matches!(callee.linkage(ir), Linkage::Weak | Linkage::Linkonce | Linkage::ExternWeak);
    !call.no_inline(ir)
        && !callee.no_inline(ir)
        && !is_interposable
        && !flags.iter().any(is_blocking)
        && TARGET_ATTRIBUTES.iter().all(is_shared)
}

/// The `Inlining` interface of the dialect.
pub struct LlvmInlining;

impl Inlining for LlvmInlining {
    fn can_inline_call(&self, ir: &Ir, call: Op, callee: Op) -> bool {
        let (Some(call), Some(callee), Some(destination)) =
            (call.cast::<CallOp>(ir), callee.cast::<LLVMFuncOp>(ir), call.parent_region(ir))
        else {
            return false;
        };
        // The inliner cannot undo `transform_inlined_body` if such an op fails to verify.
        let may_become_invalid = |op: Op| {
            let rules = op.name(ir).dialect(ir).and_then(|dialect| dialect.interface::<dyn Inlining>());
            rules.is_some_and(|rules| rules.needs_verification(ir, op, destination))
        };
        !callee.signature(ir).is_variadic
            && call.op_bundle_sizes(ir).is_empty()
            && has_compatible_attributes(ir, call, callee)
            && stack::can_pass_arguments(ir, call, callee)
            && !callee.body(ir).nested_ops(ir).any(may_become_invalid)
    }

    fn can_inline_op(&self, ir: &Ir, op: Op, _: Region) -> bool {
        let tail_call_kind = op.cast::<CallOp>(ir).map_or(TailCallKind::None, |call| call.tail_call_kind(ir));
        // Only the inlining of an `llvm.call` adapts these ops.
        let needs_transformation = tail_call_kind == TailCallKind::Tail || alias_scopes::uses_scopes(ir, op);
        op.name(ir).is_registered(ir)
            && !op.is::<BlockTagOp>(ir)
            && !op.is::<VaStartOp>(ir)
            && tail_call_kind != TailCallKind::MustTail
            && (!needs_transformation || op.enclosing::<LLVMFuncOp>(ir).is_some())
    }

    fn stack_size(&self, ir: &Ir, op: Op) -> u64 {
        // Those of an `llvm.func` are hoisted or released instead.
        let alloca = op.cast::<AllocaOp>(ir).filter(|alloca| alloca.enclosing::<LLVMFuncOp>(ir).is_none());
        alloca.map_or(0, |alloca| stack::get_static_size(ir, alloca).unwrap_or(u64::MAX))
    }

    fn hoisted_stack_size(&self, ir: &Ir, callee: Op) -> u64 {
        callee.cast(ir).map_or(0, |callee| stack::get_frame_size(ir, callee))
    }

    fn transform_inlined_body(&self, ir: &mut Ir, call: Op, callee: Op, copy: Region) {
        let callee = callee.expect::<LLVMFuncOp>(ir);
        let ops = callee.body(ir).nested_ops(ir).zip(copy.nested_ops(ir));
        let ops = ops.map(|(original, copy)| CopiedOp { original, copy }).collect();
        let inlined = InlinedCall { call: call.expect(ir), callee, copy, ops };
        for op in &inlined.ops {
            // `tail` promises that no stack allocation of the caller is accessed, and the caller changes.
            if let Some(call) = op.copy.cast::<CallOp>(ir).filter(|call| call.tail_call_kind(ir) == TailCallKind::Tail)
            {
                call.set_tail_call_kind(ir, TailCallKind::None);
            }
            update_loop_locations(ir, inlined.call, op.copy);
        }
        alias_scopes::update_scopes(ir, &inlined);
        stack::update_allocations(ir, &inlined);
    }

    fn branch_builder(&self) -> Option<fn(&mut Builder<'_>, Block, &[Value])> {
        Some(|builder, block, values| _ = BrOp::create(builder, values, block))
    }
}

/// Adds the location of `call` to the source range in the loop annotation of `branch`.
fn update_loop_locations(ir: &mut Ir, call: CallOp, branch: Op) {
    let annotation = branch.attribute(ir, "loop_annotation").and_then(|value| LoopAnnotationAttr::cast(ir, value));
    let Some((annotation, caller)) = annotation.zip(call.enclosing::<LLVMFuncOp>(ir)) else { return };
    let &LocationData::Fused { metadata: subprogram @ Some(_), .. } = caller.location(ir).data(ir) else { return };
    let update = |location| Location::fused(ir, &[Location::call_site(ir, location, call.location(ir))], subprogram);
    let mut parameters = annotation.parameters(ir);
    parameters.start_loc = parameters.start_loc.map(update);
    parameters.end_loc = parameters.end_loc.map(update);
    let updated = *parameters.intern(ir);
    ir.set_attribute(branch, "loop_annotation", Some(updated));
}
