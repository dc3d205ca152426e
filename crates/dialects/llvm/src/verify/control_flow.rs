//! Branches, calls, returns and exception handling.

use lamella_core::model::FromOp;
use lamella_core::support::counted;
use lamella_core::{Ir, Op, Result, SymbolTables, Type, bail, ensure};
use lamella_dialects::cf;
use lamella_dialects::common::shapes::verify_types;
use rustc_hash::FxHashSet;

use crate::types::{self, ArrayType, FunctionSignature};
use crate::{
    AddressOfOp, BitcastOp, BlockAddressOp, BlockTagOp, CallIntrinsicOp, InlineAsmOp, InvokeOp, LLVMFuncOp,
    LandingpadOp, ResumeOp, TailCallKind, ZeroOp,
};

pub fn verify_branch_weights(ir: &Ir, op: Op) -> Result {
    let weights = op.attribute(ir, "branch_weights").and_then(|weights| weights.as_dense_array(ir));
    let count = weights.map_or(0, |weights| weights.len());
    let expected = op.successors(ir).len();
    ensure!(
        ir,
        op,
        count == 0 || count == expected,
        "has {}, but {}",
        counted(expected, "successor"),
        counted(count, "branch weight")
    );
    Ok(())
}

pub fn verify_switch(ir: &Ir, op: Op) -> Result {
    cf::switch::verify(ir, cf::SwitchOp::from_op(op))?;
    verify_branch_weights(ir, op)
}

pub fn verify_indirect_branch(ir: &Ir, op: Op) -> Result {
    let count = op.nested_operand_group(ir, 1).len();
    let expected = op.successors(ir).len();
    ensure!(
        ir,
        op,
        count == expected,
        "has {}, but indbr_operand_segments has {}",
        counted(expected, "successor"),
        counted(count, "element")
    );
    Ok(())
}

/// Checks that the tags in the region of `op` are distinct. Only the first tag does that, for linear time in all.
pub fn verify_block_tag(ir: &Ir, op: BlockTagOp) -> Result {
    let Some((block, region)) = op.block(ir).zip(op.parent_region(ir)) else { return Ok(()) };
    let preceding_blocks = std::iter::successors(block.previous(ir), |block| block.previous(ir));
    let mut preceding_ops = std::iter::successors(op.previous(ir), |op| op.previous(ir))
        .chain(preceding_blocks.flat_map(|block| block.ops_backward(ir)));
    if preceding_ops.any(|op| op.is::<BlockTagOp>(ir)) {
        return Ok(());
    }
    let mut tags = FxHashSet::default();
    for other in region.ops(ir).filter(|op| op.is::<BlockTagOp>(ir)) {
        if let Some(tag) = other.property(ir, BlockTagOp::TAG) {
            ensure!(ir, other, tags.insert(tag), "repeats the tag {} in its function", tag.display(ir));
        }
    }
    Ok(())
}

pub fn verify_block_address(ir: &Ir, op: BlockAddressOp, tables: &mut SymbolTables) -> Result {
    let address = op.block_addr(ir).parameters(ir);
    let function = tables.lookup_name_from(ir, op, address.function).and_then(|symbol| symbol.cast::<LLVMFuncOp>(ir));
    let is_target = |op: Op| op.cast::<BlockTagOp>(ir).is_some_and(|op| op.tag(ir) == address.tag);
    ensure!(
        ir,
        op,
        function.is_some_and(|function| function.body(ir).ops(ir).any(is_target)),
        "refers to the tag {}, but '@{}' is not a function with such an 'llvm.blocktag'",
        address.tag.id(ir),
        address.function.text(ir)
    );
    Ok(())
}

pub fn verify_return(ir: &Ir, op: Op) -> Result {
    let Some(function) = op.enclosing::<LLVMFuncOp>(ir) else { return Ok(()) };
    verify_types(ir, op, "the result of its function", function.signature(ir).result, op.operands(ir).types())
}

pub fn verify_bundles(ir: &Ir, op: Op) -> Result {
    let sizes = op.attribute(ir, "op_bundle_sizes").and_then(|sizes| sizes.as_dense_array(ir));
    let count = sizes.map_or(0, |sizes| sizes.len());
    let tags = op.attribute(ir, "op_bundle_tags").and_then(|tags| tags.as_array(ir)).unwrap_or_default();
    if let Some(tag) = tags.iter().find(|tag| tag.as_string(ir).is_none()) {
        bail!(ir, op, "expects each of op_bundle_tags to be a string, but got {}", tag.display(ir));
    }
    ensure!(
        ir,
        op,
        tags.len() == count,
        "has {}, but {}",
        counted(count, "operand bundle"),
        counted(tags.len(), "tag")
    );
    Ok(())
}

pub fn verify_intrinsic_call(ir: &Ir, op: CallIntrinsicOp) -> Result {
    let name = op.intrin(ir).text(ir);
    ensure!(
        ir,
        op,
        name.starts_with(b"llvm."),
        "expects an intrinsic name that starts with \"llvm.\", but got \"{name}\""
    );
    verify_bundles(ir, *op)
}

/// Checks the arguments and the result of the call `op` against `signature`, which comes from `source`.
fn verify_call_types(ir: &Ir, op: Op, signature: &FunctionSignature, source: &str) -> Result {
    let operands = op.operand_group(ir, 0).types().skip(op.attribute(ir, "callee").is_none().into());
    let fixed = operands.take(if signature.is_variadic { signature.arguments.len() } else { usize::MAX });
    if !fixed.clone().eq(signature.arguments.iter().copied()) {
        verify_types(ir, op, &format!("the arguments of {source}"), signature.arguments.iter().copied(), fixed)?;
    }
    if !op.results(ir).types().eq(signature.result) {
        verify_types(ir, op, &format!("the result of {source}"), signature.result, op.results(ir).types())?;
    }
    Ok(())
}

/// Checks `llvm.call` or `llvm.invoke`, without looking up its callee.
pub fn verify_call(ir: &Ir, op: Op) -> Result {
    let has_pointer = op.operand_group(ir, 0).types().next().is_some_and(|ty| types::is_pointer(ir, ty));
    ensure!(
        ir,
        op,
        has_pointer || op.attribute(ir, "callee").is_some(),
        "has no callee attribute, so its first operand must be a pointer to the callee"
    );
    let declared = op.attribute(ir, "var_callee_type").and_then(|ty| ty.as_type(ir));
    if let Some((ty, signature)) = declared.and_then(|ty| Some((ty, FunctionSignature::of(ir, ty)?))) {
        ensure!(ir, op, signature.is_variadic, "expects var_callee_type to be variadic, but got '{}'", ty.display(ir));
        verify_call_types(ir, op, &signature, "var_callee_type")?;
    }
    verify_bundles(ir, op)
}

pub fn verify_callee(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    let Some(name) = op.attribute(ir, "callee").and_then(|name| name.as_flat_symbol_ref(ir)) else { return Ok(()) };
    let declared = tables.lookup_name_from(ir, op, name).and_then(|symbol| {
        ["function_type", "i_func_type", "alias_type"].iter().find_map(|key| symbol.attribute(ir, key))
    });
    let name = name.text(ir);
    let Some(signature) = declared.and_then(|ty| FunctionSignature::of(ir, ty.as_type(ir)?)) else {
        bail!(ir, op, "refers to '@{name}', which is not an LLVM function")
    };
    ensure!(
        ir,
        op,
        !signature.is_variadic || op.attribute(ir, "var_callee_type").is_some(),
        "calls the variadic function '@{name}', so it requires var_callee_type, written 'vararg(!llvm.func<...>)'"
    );
    verify_call_types(ir, op, &signature, "its callee")
}

pub fn verify_invoke(ir: &Ir, op: InvokeOp) -> Result {
    verify_call(ir, *op)?;
    verify_branch_weights(ir, *op)?;
    let is_landing_pad = op.successor(ir, 1).first_op(ir).is_some_and(|first| first.is::<LandingpadOp>(ir));
    ensure!(ir, op, is_landing_pad, "expects its unwind destination to start with 'llvm.landingpad'");
    Ok(())
}

pub fn verify_landing_pad(ir: &Ir, op: LandingpadOp) -> Result {
    let has_personality = op.enclosing::<LLVMFuncOp>(ir).is_none_or(|function| function.personality(ir).is_some());
    ensure!(ir, op, has_personality, "must be in a function that has a personality");
    ensure!(ir, op, op.cleanup(ir) || !op.clauses(ir).is_empty(), "requires 'cleanup' or at least one clause");
    for (index, clause) in op.clauses(ir).enumerate() {
        let is_filter = ArrayType::cast(ir, clause.ty(ir)).is_some();
        let address = clause.input_of::<BitcastOp>(ir).unwrap_or(clause);
        ensure!(
            ir,
            op,
            is_filter || clause.defined_by::<ZeroOp>(ir).is_some() || address.defined_by::<AddressOfOp>(ir).is_some(),
            "expects catch clause #{index} to be the result of 'llvm.mlir.zero' or 'llvm.mlir.addressof'"
        );
    }
    Ok(())
}

/// Checks that the landing pads and the resumes of `function` agree on the type of an exception.
pub fn verify_exception_types(ir: &Ir, function: LLVMFuncOp) -> Result {
    if function.personality(ir).is_none() {
        return Ok(());
    }
    let mut first_type: Option<Type> = None;
    for op in function.body(ir).nested_ops(ir) {
        let value = op.cast::<LandingpadOp>(ir).map(|pad| pad.res(ir));
        let Some(value) = value.or_else(|| Some(op.cast::<ResumeOp>(ir)?.value(ir))) else { continue };
        let expected = *first_type.get_or_insert(value.ty(ir));
        ensure!(
            ir,
            function,
            value.ty(ir) == expected,
            "expects one exception type, but has '{}' and an '{}' of '{}'",
            expected.display(ir),
            op.name(ir).text(ir),
            value.ty(ir).display(ir)
        );
    }
    Ok(())
}

pub fn verify_inline_asm(ir: &Ir, op: InlineAsmOp) -> Result {
    ensure!(ir, op, op.tail_call_kind(ir) != TailCallKind::MustTail, "does not support tail_call_kind = musttail");
    Ok(())
}
