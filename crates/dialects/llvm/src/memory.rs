//! Addresses, loads, stores and atomics.

use lamella_core::interfaces::{Effect, EffectKind, Effects, MemoryEffects};
use lamella_core::model::properties::{BitsProp, DenseI32ArrayAttr, I64Attr, StrAttr, TypeAttr, UnitAttr};
use lamella_core::model::types::SIGNLESS_INTEGER;
use lamella_core::{Ir, Op, define_ops};

use super::attributes::{AccessGroupArrayAttr, AliasScopeArrayAttr, DereferenceableAttr, TBAATagArrayAttr};
use super::intrinsics::WITH_FLAG;
use super::types::{self, INTEGERS, LOADABLE, PTR, PTRS, VALUE};
use super::verify::memory as verify;
use super::{AtomicBinOp, AtomicOrdering, fold, syntax};

/// Among the constant indices of a [`GEPOp`], stands for its next operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// A volatile or atomic access is one that others may notice.
fn collect_ordering_effects(ir: &Ir, op: Op, effects: &mut Effects) {
    if op.attribute(ir, "volatile_").is_some()
        || op.attribute(ir, "ordering").and_then(|found| found.as_i64(ir)) > Some(1)
    {
        effects.extend([EffectKind::Read, EffectKind::Write].map(|kind| Effect { kind, value: None }));
    }
}

define_ops! {
    /// Room on the stack, until the function returns: `%p = llvm.alloca %count x i32 : (i64) -> !llvm.ptr`.
    AllocaOp = "llvm.alloca" {
        operands { arraySize: SIGNLESS_INTEGER }
        properties { elem_type: TypeAttr, alignment?: I64Attr, inalloca?: UnitAttr }
        results { res: PTR }
        effects { Allocate(res) }
        syntax { "(`inalloca` $inalloca^)? $arraySize `x` $elem_type attr-dict `:` functional-type(operands, results)" }
        traits { VerifiedAlone }
        hooks { verify: verify::verify_alloca }
    }

    /// The address of an element or member: `%q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32`.
    GEPOp = "llvm.getelementptr" {
        operands { base: PTRS, dynamicIndices: [INTEGERS] }
        properties { rawConstantIndices: DenseI32ArrayAttr, elem_type: TypeAttr, noWrapFlags: BitsProp = "0 : i32" }
        results { res: PTRS }
        traits { Pure, VerifiedAlone }
        directives { syntax::NO_WRAP, syntax::INDICES }
        syntax {
            "`` custom<NoWrap>($noWrapFlags) $base `` custom<Indices>($dynamicIndices, $rawConstantIndices) \
             attr-dict `:` functional-type(operands, results) `,` $elem_type"
        }
        hooks { verify: verify::verify_gep, fold: fold::fold_gep }
    }

    family Aliasing {
        properties {
            access_groups?: AccessGroupArrayAttr, alias_scopes?: AliasScopeArrayAttr,
            noalias_scopes?: AliasScopeArrayAttr, tbaa?: TBAATagArrayAttr,
        }
    }
    family Access: Aliasing { properties { alignment?: I64Attr, volatile_?: UnitAttr, syncscope?: StrAttr } }
    family Plain: Access {
        properties { nontemporal?: UnitAttr, invariantGroup?: UnitAttr, ordering: AtomicOrdering = "0 : i64" }
        traits { VerifiedAlone }
        interfaces { MemoryEffects: collect_ordering_effects }
    }

    /// Reads memory: `%x = llvm.load %p : !llvm.ptr -> f32`.
    LoadOp = "llvm.load": Plain {
        operands { addr: PTR }
        properties { invariant?: UnitAttr, dereferenceable?: DereferenceableAttr }
        results { res: LOADABLE }
        effects { Read(addr) }
        hooks { verify: verify::verify_load }
        syntax {
            "(`volatile` $volatile_^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? \
             (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)? \
             (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($addr) `->` type($res)"
        }
    }
    /// Writes memory: `llvm.store %x, %p : f32, !llvm.ptr`.
    StoreOp = "llvm.store": Plain {
        operands { value: LOADABLE, addr: PTR }
        effects { Write(addr) }
        hooks { verify: verify::verify_store }
        syntax {
            "(`volatile` $volatile_^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? \
             (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($addr)"
        }
    }

    family Combining { properties { bin_op: AtomicBinOp } }

    /// Combines a value with the one in memory in one step, and returns the old one.
    AtomicRMWOp = "llvm.atomicrmw": Combining + Access {
        operands { ptr: PTR, val: T }
        properties { ordering: AtomicOrdering }
        results { res: T }
        where { T: VALUE }
        syntax {
            "(`volatile` $volatile_^)? $bin_op $ptr `,` $val (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict \
             `:` type($ptr) `,` type($val)"
        }
        hooks { verify: verify::verify_atomic_rmw }
    }
    /// Stores `val` if memory holds `cmp`, in one step. It returns the old value, and whether it stored.
    AtomicCmpXchgOp = "llvm.cmpxchg": Access {
        operands { ptr: PTR, cmp: T, val: T }
        properties { success_ordering: AtomicOrdering, failure_ordering: AtomicOrdering, weak?: UnitAttr }
        results { res: WITH_FLAG(T) }
        where { T: types::COMPARABLE }
        syntax {
            "(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val (`syncscope` `(` $syncscope^ `)`)? \
             $success_ordering $failure_ordering attr-dict `:` type($ptr) `,` type($val)"
        }
        hooks { verify: verify::verify_cmpxchg }
    }
    /// Orders the accesses before it and those after it.
    FenceOp = "llvm.fence" {
        properties { ordering: AtomicOrdering, syncscope?: StrAttr }
        syntax { "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict" }
        hooks { verify: verify::verify_fence }
    }
    /// The next argument of a variadic function.
    VaArgOp = "llvm.va_arg" {
        operands { arg: PTR }
        results { res: VALUE }
        syntax { "$arg attr-dict `:` functional-type(operands, results)" }
    }
}
