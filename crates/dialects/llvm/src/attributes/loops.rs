//! Hints for the optimization of a loop. A `followup` parameter annotates a loop that the transformation produces.

use lamella_core::model::properties::BoolAttr;
use lamella_core::model::{AttributeForm, CustomForm};
use lamella_core::{Attribute, AttributeData, Location, LocationData, define_attribute, property_kinds};

use super::aliasing::AccessGroupAttr;
use super::parameters::{AnyIntegerAttr, AttributeList, array_kinds, bare_list_form, parse_stripped};

define_attribute! {
    /// The hints for a loop, on the branch that is its back edge: `#llvm.loop_annotation<mustProgress = true>`.
    LoopAnnotationAttr = "llvm.loop_annotation" {
        parameters {
            disableNonforced?: BoolAttr, vectorize?: LoopVectorizeAttr, interleave?: LoopInterleaveAttr,
            unroll?: LoopUnrollAttr, unrollAndJam?: LoopUnrollAndJamAttr, licm?: LoopLICMAttr,
            distribute?: LoopDistributeAttr, pipeline?: LoopPipelineAttr, peeled?: LoopPeeledAttr,
            unswitch?: LoopUnswitchAttr, mustProgress?: BoolAttr, isVectorized?: BoolAttr, startLoc?: FusedLocationAttr,
            endLoc?: FusedLocationAttr, parallelAccesses: ParallelAccessesAttr = "[]",
        }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_annotation" }
        bytecode {
            18 => disableNonforced, vectorize, interleave, unroll, unrollAndJam, licm, distribute, pipeline, peeled,
            unswitch, mustProgress, isVectorized, startLoc, endLoc, parallelAccesses: AttributeList<AccessGroupAttr>,
        }
    }

    /// Hints for vectorization.
    LoopVectorizeAttr = "llvm.loop_vectorize" {
        parameters {
            disable?: BoolAttr, predicateEnable?: BoolAttr, scalableEnable?: BoolAttr, width?: AnyIntegerAttr,
            followupVectorized?: FollowupAttr, followupEpilogue?: FollowupAttr, followupAll?: FollowupAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_vectorize" }
    }

    /// How many iterations to interleave.
    LoopInterleaveAttr = "llvm.loop_interleave" {
        parameters { count: AnyIntegerAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_interleave" }
    }

    /// Hints for unrolling.
    LoopUnrollAttr = "llvm.loop_unroll" {
        parameters {
            disable?: BoolAttr, count?: AnyIntegerAttr, runtimeDisable?: BoolAttr, full?: BoolAttr,
            followupUnrolled?: FollowupAttr, followupRemainder?: FollowupAttr, followupAll?: FollowupAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_unroll" }
    }

    /// Hints for unrolling an outer loop and fusing the copies of its inner loop.
    LoopUnrollAndJamAttr = "llvm.loop_unroll_and_jam" {
        parameters {
            disable?: BoolAttr, count?: AnyIntegerAttr, followupOuter?: FollowupAttr, followupInner?: FollowupAttr,
            followupRemainderOuter?: FollowupAttr, followupRemainderInner?: FollowupAttr, followupAll?: FollowupAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_unroll_and_jam" }
    }

    /// Hints for loop-invariant code motion.
    LoopLICMAttr = "llvm.loop_licm" {
        parameters { disable?: BoolAttr, versioningDisable?: BoolAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_licm" }
    }

    /// Hints for distributing a loop into several.
    LoopDistributeAttr = "llvm.loop_distribute" {
        parameters {
            disable?: BoolAttr, followupCoincident?: FollowupAttr, followupSequential?: FollowupAttr,
            followupFallback?: FollowupAttr, followupAll?: FollowupAttr,
        }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_distribute" }
    }

    /// Hints for software pipelining.
    LoopPipelineAttr = "llvm.loop_pipeline" {
        parameters { disable?: BoolAttr, initiationinterval?: AnyIntegerAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_pipeline" }
    }

    /// How many iterations have been peeled.
    LoopPeeledAttr = "llvm.loop_peeled" {
        parameters { count?: AnyIntegerAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_peeled" }
    }

    /// Hints for unswitching.
    LoopUnswitchAttr = "llvm.loop_unswitch" {
        parameters { partialDisable?: BoolAttr }
        syntax { "`<` struct(params) `>`" }
        alias { "loop_unswitch" }
    }
}

property_kinds! {
    // `LoopAnnotationAttr` itself would make the definitions' constants cyclic.
    pub FollowupAttr as "LoopAnnotationAttr": LoopAnnotationAttr = "a '#llvm.loop_annotation' attribute",
        AttributeForm::custom(&FOLLOWUP_FORM), LoopAnnotationAttr::cast, |_, annotation| *annotation;
    pub FusedLocationAttr as "AnyAttr": Location = "a fused location", AttributeForm::Full,
        |cx, attribute| match *attribute.data(cx) {
            AttributeData::Location(location) if let LocationData::Fused { .. } = location.data(cx) => Some(location),
            _ => None,
        },
        |cx, location| Attribute::new(cx, AttributeData::Location(location));
}

static FOLLOWUP_FORM: CustomForm =
    CustomForm::new(&|p| p.at("<") || p.at("#"), &parse_stripped::<LoopAnnotationAttr>, &|p, annotation| {
        _ = p.stripped_attribute(annotation)
    });

array_kinds! {
    ParallelAccessesAttr as "AccessGroupArrayAttr": [AccessGroupAttr] = "an array of '#llvm.access_group' attributes",
        AttributeForm::custom(&PARALLEL_ACCESSES_FORM);
}

static PARALLEL_ACCESSES_FORM: CustomForm = bare_list_form::<AccessGroupAttr>();
