//! Stack allocations, addresses and atomic accesses.

use lamella_core::{Ir, Op, Result, Type, bail, ensure};

use crate::AtomicOrdering::{self, AcqRel, Acquire, Monotonic, NotAtomic, Release, Unordered};
use crate::types::{self, LlvmType, PPCFP128Type, TargetExtType};
use crate::{
    AllocaOp, AtomicBinOp, AtomicCmpXchgOp, AtomicRMWOp, DYNAMIC_INDEX, FenceOp, GEPNoWrapFlags, GEPOp, LoadOp, StoreOp,
};

pub fn verify_alloca(ir: &Ir, op: AllocaOp) -> Result {
    let ty = op.elem_type(ir);
    let is_supported = TargetExtType::cast(ir, ty).is_none_or(|ty| ty.supports_memory_access(ir));
    ensure!(ir, op, is_supported, "cannot allocate the target type '{}' on the stack", ty.display(ir));
    Ok(())
}

pub fn verify_gep(ir: &Ir, op: GEPOp) -> Result {
    let indices = op.raw_constant_indices(ir);
    let expected = indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count();
    let actual = op.dynamic_indices(ir).len();
    ensure!(
        ir,
        op,
        expected == actual,
        "has {expected} dynamic entries in rawConstantIndices, but {actual} index operands"
    );
    let has_flags = |flags| {
        GEPNoWrapFlags::MODEL.case(flags).is_some_and(|case| op.no_wrap_flags(ir) as u64 & case.value == case.value)
    };
    ensure!(
        ir,
        op,
        op.no_wrap_flags(ir) == 0 || !has_flags("inbounds_flag") || has_flags("inbounds"),
        "has 'inbounds_flag' without 'nusw' in noWrapFlags; write 'inbounds', which sets both"
    );
    let mut ty = op.elem_type(ir);
    for (depth, &index) in indices.iter().enumerate().skip(1) {
        ty = if types::StructType::cast(ir, ty).is_some() {
            let Some(element) = types::member(ir, ty, &[index]) else {
                bail!(ir, op, "expects index #{depth} to be a constant that selects an element of '{}'", ty.display(ir))
            };
            element
        } else if let Some(LlvmType::Array(_, element) | LlvmType::Vector(_, element)) = LlvmType::of(ir, ty) {
            element
        } else {
            bail!(ir, op, "applies index #{depth} to '{}', which is not an array, struct or vector", ty.display(ir))
        };
    }
    Ok(())
}

/// Checks that `ty` can be accessed in one step.
fn verify_atomic_type(ir: &Ir, op: Op, ty: Type) -> Result {
    let is_supported = types::is_pointer(ir, ty)
        || PPCFP128Type::cast(ir, ty).is_some()
        || ty.is_scalar(ir) && ty.bit_width(ir).is_some_and(|width| width >= 8 && width.is_power_of_two());
    ensure!(
        ir,
        op,
        is_supported,
        "is atomic, so it expects a pointer, or an integer or float whose width is a power of two of at least 8, but \
         got '{}'",
        ty.display(ir)
    );
    Ok(())
}

/// Checks that `ordering`, which is the property `name`, is none of `unsupported`.
fn verify_ordering(ir: &Ir, op: Op, name: &str, ordering: AtomicOrdering, unsupported: &[AtomicOrdering]) -> Result {
    ensure!(
        ir,
        op,
        !unsupported.contains(&ordering),
        "does not support {name} = {}",
        AtomicOrdering::MODEL.text(ordering.bits())
    );
    Ok(())
}

fn verify_access(ir: &Ir, op: Op, ty: Type, ordering: AtomicOrdering, unsupported: &[AtomicOrdering]) -> Result {
    if ordering == NotAtomic {
        ensure!(ir, op, op.attribute(ir, "syncscope").is_none(), "has a syncscope, but is not atomic");
        return Ok(());
    }
    verify_atomic_type(ir, op, ty)?;
    verify_ordering(ir, op, "ordering", ordering, unsupported)?;
    ensure!(ir, op, op.attribute(ir, "alignment").is_some(), "is atomic, so it requires an alignment");
    Ok(())
}

/// Checks that only a pointer is marked as dereferenceable.
pub fn verify_dereferenceable(ir: &Ir, op: Op) -> Result {
    let ty = op.result(ir, 0).ty(ir);
    ensure!(
        ir,
        op,
        types::is_pointer(ir, ty) || op.attribute(ir, "dereferenceable").is_none(),
        "is dereferenceable, so its result must be a pointer, but got '{}'",
        ty.display(ir)
    );
    Ok(())
}

pub fn verify_load(ir: &Ir, op: LoadOp) -> Result {
    verify_dereferenceable(ir, *op)?;
    verify_access(ir, *op, op.res(ir).ty(ir), op.ordering(ir), &[Release, AcqRel])
}

pub fn verify_store(ir: &Ir, op: StoreOp) -> Result {
    verify_access(ir, *op, op.value(ir).ty(ir), op.ordering(ir), &[Acquire, AcqRel])
}

pub fn verify_atomic_rmw(ir: &Ir, op: AtomicRMWOp) -> Result {
    use AtomicBinOp::{FAdd, FMax, FMaximum, FMin, FMinimum, FSub, Xchg};
    let ty = op.val(ir).ty(ir);
    let bin_op = op.bin_op(ir);
    let is_float = matches!(bin_op, FAdd | FSub | FMax | FMin | FMaximum | FMinimum);
    let (is_supported, expected) = if is_float {
        (types::FLOATS.admits(ir, ty) && !ty.is_scalable(ir), "a float or a fixed-length vector of floats")
    } else {
        (bin_op == Xchg || ty.is_integer(ir), "an integer")
    };
    ensure!(
        ir,
        op,
        is_supported,
        "expects {expected} for bin_op = {}, but got '{}'",
        AtomicBinOp::MODEL.text(bin_op.bits()),
        ty.display(ir)
    );
    if !is_float {
        verify_atomic_type(ir, *op, ty)?;
    }
    verify_ordering(ir, *op, "ordering", op.ordering(ir), &[NotAtomic, Unordered])
}

pub fn verify_cmpxchg(ir: &Ir, op: AtomicCmpXchgOp) -> Result {
    verify_atomic_type(ir, *op, op.val(ir).ty(ir))?;
    verify_ordering(ir, *op, "success_ordering", op.success_ordering(ir), &[NotAtomic, Unordered])?;
    verify_ordering(ir, *op, "failure_ordering", op.failure_ordering(ir), &[NotAtomic, Unordered, Release, AcqRel])
}

pub fn verify_fence(ir: &Ir, op: FenceOp) -> Result {
    verify_ordering(ir, *op, "ordering", op.ordering(ir), &[NotAtomic, Unordered, Monotonic])
}
