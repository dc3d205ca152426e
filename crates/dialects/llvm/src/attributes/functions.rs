//! The attributes of functions, calls and their parameters.

use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{BoolAttr, StrAttr, TypeAttr};
use lamella_core::{Context, Type, define_attribute, define_enum};

use super::parameters::{AnyIntegerAttr, array_kinds};

define_enum! {
    /// Whether some memory may be read or written.
    enum ModRefInfo = "ModRefInfoEnum" in Type::I64 {
        NoModRef = 0 "none" as NoModRef, Ref = 1 "read" as Ref, Mod = 2 "write" as Mod,
        ModRef = 3 "readwrite" as ModRef,
    }

    /// Which functions keep a frame pointer.
    enum FramePointerKind = "FramePointerKindAttr" in "llvm.framePointerKind" {
        None = 0 "none" as None_, NonLeaf = 1 "non-leaf" as NonLeaf, All = 2 "all" as All,
        Reserved = 3 "reserved" as Reserved, NonLeafNoReserve = 4 "non-leaf-no-reserve" as NonLeafNoReserve,
    }

    /// Whether a function has an unwind table, and whether that is valid at every instruction.
    enum UWTableKind = "UWTableKindAttr" in "llvm.uwtableKind" {
        None = 0 "none" as None_, Sync = 1 "sync" as Sync, Async = 2 "async" as Async,
    }
}

define_attribute! {
    /// What a function or call may do to each class of memory.
    MemoryEffectsAttr = "llvm.memory_effects" {
        parameters {
            other: ModRefInfo, argMem: ModRefInfo, inaccessibleMem: ModRefInfo, errnoMem: ModRefInfo,
            targetMem0: ModRefInfo, targetMem1: ModRefInfo,
        }
        syntax { "`<` struct(params) `>`" }
    }

    /// The bounds of `vscale` in a function.
    VScaleRangeAttr = "llvm.vscale_range" {
        parameters { minRange: AnyIntegerAttr, maxRange: AnyIntegerAttr }
        syntax { "`<` struct(params) `>`" }
    }

    /// The processor features to enable and disable: `#llvm.target_features<["+avx2", "-sse4a"]>`.
    TargetFeaturesAttr = "llvm.target_features" {
        parameters { features: FeatureArrayAttr }
        syntax { "`<` $features `>`" }
        hooks { verify: verify_target_features }
    }

    /// The type that an OpenCL kernel mostly computes with.
    VecTypeHintAttr = "llvm.vec_type_hint" {
        parameters { hint: TypeAttr, is_signed: BoolAttr = "false" }
        syntax { "`<` struct(params) `>`" }
    }

    /// The size of the workgroup memory that a kernel's parameter points to.
    WorkgroupAttributionAttr = "llvm.mlir.workgroup_attribution" {
        parameters { num_elements: AnyIntegerAttr, element_type: TypeAttr }
        syntax { "`<` params `>`" }
    }
}

array_kinds! {
    FeatureArrayAttr as "StrArrayAttr": [StrAttr] = "an array of strings", AttributeForm::Full;
}

fn verify_target_features(cx: &Context, parameters: TargetFeaturesAttrParameters) -> Result<(), String> {
    for feature in parameters.features {
        let feature = feature.text(cx);
        if !matches!(feature.first(), Some(b'+' | b'-')) {
            return Err(format!("the target feature '{feature}' must start with '+' or '-'"));
        }
        if feature.contains(&b',') {
            return Err(format!("the target feature '{feature}' must not contain ','"));
        }
    }
    Ok(())
}
