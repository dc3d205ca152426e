//! `llvm.alloca` as a memory slot, and the users of its pointer.

mod accesses;
mod allocation;
mod intrinsics;
mod layout;
mod reinterpret;
mod users;

use accesses::{Gep, Load, Store};
use allocation::{Aggregate, Alloca};
use intrinsics::{MemoryCopy, Memset};
use lamella_core::implementations;
use lamella_core::model::{Extension, Implementation};
use lamella_passes::memory_slot::{
    DestructurableAccessor, DestructurableAllocation, DestructurableType, InBoundsAccess, PromotableAccess,
    PromotableAllocation, RemovableUser,
};
use users::{AlwaysRemovable, DebugDeclare, DebugValue};

static REMOVABLE: &[Implementation] = implementations![RemovableUser: AlwaysRemovable];
static MEMSET: &[Implementation] =
    implementations![PromotableAccess: Memset, DestructurableAccessor: Memset, InBoundsAccess: Memset];
static COPY: &[Implementation] =
    implementations![PromotableAccess: MemoryCopy, DestructurableAccessor: MemoryCopy, InBoundsAccess: MemoryCopy];

pub static EXTENSIONS: &[Extension] = &[
    Extension { target: "!llvm.array", interfaces: implementations![DestructurableType: Aggregate] },
    Extension { target: "!llvm.struct", interfaces: implementations![DestructurableType: Aggregate] },
    Extension {
        target: "llvm.alloca",
        interfaces: implementations![PromotableAllocation: Alloca, DestructurableAllocation: Alloca],
    },
    Extension {
        target: "llvm.load",
        interfaces: implementations![PromotableAccess: Load, DestructurableAccessor: Load, InBoundsAccess: Load],
    },
    Extension {
        target: "llvm.store",
        interfaces: implementations![PromotableAccess: Store, DestructurableAccessor: Store, InBoundsAccess: Store],
    },
    Extension {
        target: "llvm.getelementptr",
        interfaces: implementations![RemovableUser: Gep, DestructurableAccessor: Gep, InBoundsAccess: Gep],
    },
    Extension { target: "llvm.addrspacecast", interfaces: REMOVABLE },
    Extension { target: "llvm.bitcast", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.dbg.declare", interfaces: implementations![RemovableUser: DebugDeclare] },
    Extension { target: "llvm.intr.dbg.value", interfaces: implementations![RemovableUser: DebugValue] },
    Extension { target: "llvm.intr.invariant.end", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.invariant.start", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.launder.invariant.group", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.lifetime.end", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.lifetime.start", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.strip.invariant.group", interfaces: REMOVABLE },
    Extension { target: "llvm.intr.memcpy", interfaces: COPY },
    Extension { target: "llvm.intr.memcpy.inline", interfaces: COPY },
    Extension { target: "llvm.intr.memmove", interfaces: COPY },
    Extension { target: "llvm.intr.memset", interfaces: MEMSET },
    Extension { target: "llvm.intr.memset.inline", interfaces: MEMSET },
];
