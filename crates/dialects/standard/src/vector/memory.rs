//! The ops that load and store vectors without padding or permuting them.

use lamella_core::interfaces::{Effect, EffectKind, Effects, MemoryEffects, ViewLike, ViewOfFirstOperand};
use lamella_core::model::properties::BoolAttr;
use lamella_core::model::types::{RANKED_MEMREF, VECTOR};
use lamella_core::support::counted;
use lamella_core::{Ir, Op, Result, Type, Value, define_ops, ensure, type_constraints};

use super::{MASK, UNIT_DIM, WITH_DIMS, dims, element, fold, verify_type};
use crate::common::properties::AlignmentAttr;
use crate::common::shapes::{verify_indices, verify_same_elements};

type_constraints! {
    pub(super) STORAGE = "a ranked tensor or memref", |cx, ty| ty.is_ranked_tensor(cx) || ty.is_ranked_memref(cx);
    OFFSETS = "a vector of integers or indices", |cx, ty| WITH_DIMS.admits(cx, ty) && element(cx, ty).is_integer_or_index(cx);
    STATIC_MEMREF = "a memref of static shape", |cx, ty| ty.is_memref(cx) && ty.has_static_shape(cx);
}

/// Reads or writes the operand at `INDEX` if that is a memref.
pub(super) fn access_memref<const INDEX: usize, const WRITES: bool>(ir: &Ir, op: Op, effects: &mut Effects) {
    let memref = Some(op.operand(ir, INDEX)).filter(|base| base.ty(ir).is_memref(ir));
    let kind = if WRITES { EffectKind::Write } else { EffectKind::Read };
    effects.extend(memref.map(|memref| Effect { kind, value: Some(memref) }));
}

define_ops! {
    family Access { operands { base: RANKED_MEMREF, indices: [Type::INDEX] } hooks { fold: fold::base_cast } }
    family Aligned { properties { alignment?: AlignmentAttr } }
    family Hints { properties { nontemporal?: BoolAttr = "false", alignment?: AlignmentAttr } }
    family Stored { operands { valueToStore: VECTOR } }
    /// Loads a vector of contiguous elements: `%v = vector.load %m[%i] : memref<?xf32>, vector<8xf32>`.
    LoadOp = "vector.load": Access + Hints {
        results { result: VECTOR }
        effects { Read(base) }
        syntax { "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)" }
        hooks { verify: |ir, op: LoadOp| verify_unmasked(ir, *op, op.base(ir), op.result(ir)) }
    }
    /// Stores a vector to contiguous elements.
    StoreOp = "vector.store": Stored + Access + Hints {
        effects { Write(base) }
        syntax { "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)" }
        hooks { verify: |ir, op: StoreOp| verify_unmasked(ir, *op, op.base(ir), op.value_to_store(ir)) }
    }

    family Masked { operands { mask: MASK } patterns { fold::remove_all_false_access } hooks { verify: verify_masked } }
    family Contiguous: Access + Masked { patterns { fold::unmask_all_true_access } }
    family Loading: Contiguous {
        operands { pass_thru: VECTOR }
        properties { alignment?: AlignmentAttr }
        results { result: VECTOR }
        effects { Read(base) }
        syntax {
            "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict \
             `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
        }
    }
    family Storing: Contiguous + Stored + Aligned {
        effects { Write(base) }
        syntax {
            "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict \
             `:` type($base) `,` type($mask) `,` type($valueToStore)"
        }
    }
    /// Loads the lanes where `mask` is true, and takes the others from `pass_thru`.
    MaskedLoadOp = "vector.maskedload": Loading {}
    /// Stores the lanes where `mask` is true.
    MaskedStoreOp = "vector.maskedstore": Storing {}
    /// Loads consecutive elements into the lanes where `mask` is true, and takes the others from `pass_thru`.
    ExpandLoadOp = "vector.expandload": Loading {}
    /// Stores the lanes where `mask` is true to consecutive elements.
    CompressStoreOp = "vector.compressstore": Storing {}

    family Scattered {
        operands { base: STORAGE, offsets: [Type::INDEX], indices: OFFSETS }
        patterns { fold::convert_to_contiguous_access }
    }
    /// Loads each lane where `mask` is true from `base[offsets]`, displaced by its element of `indices`. The other
    /// lanes come from `pass_thru`.
    GatherOp = "vector.gather": Scattered + Masked {
        operands { pass_thru: VECTOR }
        properties { alignment?: AlignmentAttr }
        results { result: VECTOR }
        interfaces { MemoryEffects: access_memref::<0, false> }
        syntax {
            "$base `[` $offsets `]` ` ` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict \
             `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"
        }
    }
    /// Stores each lane where `mask` is true to `base[offsets]`, displaced by its element of `indices`.
    ScatterOp = "vector.scatter": Scattered + Masked + Stored + Aligned {
        results { result?: lamella_core::model::types::RANKED_TENSOR }
        interfaces { MemoryEffects: access_memref::<0, true> }
        syntax {
            "$base `[` $offsets `]` ` ` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict \
             `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?"
        }
    }

    /// Views a memref of static shape as a 0-D memref that holds one vector.
    TypeCastOp = "vector.type_cast" {
        operands { memref: STATIC_MEMREF }
        results { result: RANKED_MEMREF }
        traits { Pure }
        interfaces { ViewLike: ViewOfFirstOperand }
        syntax { "$memref attr-dict `:` type($memref) `to` type($result)" }
        hooks { verify: verify_type_cast }
    }
}

fn verify_unmasked(ir: &Ir, op: Op, base: Value, vector: Value) -> Result {
    let base_type = base.ty(ir);
    let element_type = base_type.element_or_self(ir);
    let ty = vector.ty(ir);
    let has_one_lane = dims(ir, ty).iter().all(|&dim| dim == UNIT_DIM);
    ensure!(
        ir,
        op,
        has_one_lane || base_type.has_unit_innermost_stride(ir),
        "expects the innermost dimension of '{}' to have stride 1",
        base_type.display(ir)
    );
    if element_type.is_vector(ir) {
        verify_type(ir, op, "the vector", element_type, ty)?;
    } else {
        verify_same_elements(ir, op, base_type, ty)?;
        ensure!(
            ir,
            op,
            ty.rank(ir) <= base_type.rank(ir),
            "expects the rank of '{}' to be at most that of '{}'",
            ty.display(ir),
            base_type.display(ir)
        );
    }
    verify_indices(ir, op, base, op.operand_group(ir, op.model(ir).operands.len() - 1).len())
}

/// The mask and the vector, which are the last two operands.
pub(super) fn mask_and_vector(ir: &Ir, op: Op) -> (Value, Value) {
    let count = op.operands(ir).len();
    (op.operand(ir, count - 2), op.operand(ir, count - 1))
}

pub(super) fn is_masked_load(ir: &Ir, op: Op) -> bool {
    op.is::<MaskedLoadOp>(ir) || op.is::<ExpandLoadOp>(ir) || op.is::<GatherOp>(ir)
}

fn verify_masked(ir: &Ir, op: Op) -> Result {
    let base = op.operand(ir, 0);
    let ty = mask_and_vector(ir, op).1.ty(ir);
    verify_indices(ir, op, base, op.operand_group(ir, 1).len())?;
    verify_same_elements(ir, op, base.ty(ir), ty)?;
    for (group, definition) in op.model(ir).operands.iter().enumerate().skip(2) {
        let actual = op.operand_group(ir, group).at(0).ty(ir);
        ensure!(
            ir,
            op,
            dims(ir, actual) == dims(ir, ty),
            "expects '{}' to have the shape of '{}', but got '{}'",
            &*definition.name,
            ty.display(ir),
            actual.display(ir)
        );
    }
    let supports_scalable = !op.is::<ExpandLoadOp>(ir) && !op.is::<CompressStoreOp>(ir);
    ensure!(
        ir,
        op,
        supports_scalable || !ty.is_scalable(ir),
        "expects a fixed-length vector, but got '{}'",
        ty.display(ir)
    );
    if is_masked_load(ir, op) {
        return verify_type(ir, op, "'pass_thru'", op.result(ir, 0).ty(ir), ty);
    }
    verify_updated_tensor(ir, op, base)
}

/// Checks that `op`, which writes to `base`, gives the updated tensor as its result, or has no result for a memref.
pub(super) fn verify_updated_tensor(ir: &Ir, op: Op, base: Value) -> Result {
    let ty = base.ty(ir);
    let expected = usize::from(ty.is_tensor(ir));
    let actual = op.results(ir).len();
    ensure!(
        ir,
        op,
        actual == expected,
        "expects {} when it writes to '{}', but got {actual}",
        counted(expected, "result"),
        ty.display(ir)
    );
    op.results(ir).try_for_each(|result| verify_type(ir, op, "the result", ty, result.ty(ir)))
}

fn verify_type_cast(ir: &Ir, op: TypeCastOp) -> Result {
    let flat = |ty: Type| {
        let stored = ty.element_or_self(ir);
        (
            ty.with_canonical_layout(ir).layout(ir),
            ty.memory_space(ir),
            element(ir, stored),
            [ty.dims(ir), stored.dims(ir)].concat(),
        )
    };
    let (from, to) = (op.memref(ir).ty(ir), op.result(ir).ty(ir));
    ensure!(
        ir,
        op,
        flat(from) == flat(to) && flat(to).0.is_none(),
        "expects identity layouts and the same memory space, scalar type and overall shape, but got '{}' and '{}'",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}
