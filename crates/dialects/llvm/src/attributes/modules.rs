//! The attributes of a module: its target, its libraries, its flags and its profile.

use lamella_core::model::properties::{AnyAttr, FlatSymbolRefAttr, StrAttr, array_of};
use lamella_core::model::{AttributeForm, CustomForm};
use lamella_core::{Attribute, Context, Type, define_attribute, define_enum, property_kinds};

use super::functions::TargetFeaturesAttr;
use super::parameters::{U32Attr, U64Attr, array_kinds, bare_list_form};
use crate::Comdat;

/// The key of the module flag that holds a call graph profile.
pub const CALL_GRAPH_PROFILE_KEY: &str = "CG Profile";
/// The key of the module flag that holds a profile summary.
pub const PROFILE_SUMMARY_KEY: &str = "ProfileSummary";

define_enum! {
    /// How the linker merges two module flags that have the same key.
    enum ModFlagBehavior = "ModFlagBehaviorAttr" in Type::I64 {
        Error = 1 "error" as Error, Warning = 2 "warning" as Warning, Require = 3 "require" as Require,
        Override = 4 "override" as Override, Append = 5 "append" as Append,
        AppendUnique = 6 "append_unique" as AppendUnique, Max = 7 "max" as Max, Min = 8 "min" as Min,
    }

    /// How a profile was recorded.
    enum ProfileSummaryFormatKind = "LLVM_ProfileSummaryFormatKind" in Type::I64 {
        SampleProfile = 0 "SampleProfile", InstrProf = 1 "InstrProf", CSInstrProf = 2 "CSInstrProf",
    }
}

define_attribute! {
    /// The processor that a module is compiled for.
    TargetAttr = "llvm.target" {
        parameters { triple: StrAttr, chip: StrAttr, features?: TargetFeaturesAttr }
        syntax { "`<` struct(params) `>`" }
    }

    /// The libraries that a module must be linked with: `#llvm.dependent_libraries<"m", "z">`.
    DependentLibrariesAttr = "llvm.dependent_libraries" {
        parameters { libs: LibraryArrayAttr }
        syntax { "`<` $libs `>`" }
    }

    /// The selection kind of a comdat: `#llvm<comdat any>`.
    ComdatAttr = "llvm.comdat" {
        parameters { comdat: Comdat }
        syntax { "$comdat" }
    }

    /// A flag for the code generator: `#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>`.
    ModuleFlagAttr = "llvm.mlir.module_flag" {
        parameters { behavior: ModFlagBehavior, key: StrAttr, value: AnyAttr }
        syntax { "`<` params `>`" }
        hooks { verify: verify_module_flag }
    }

    /// How often one function called another.
    ModuleFlagCGProfileEntryAttr = "llvm.cgprofile_entry" {
        parameters { from?: FlatSymbolRefAttr, to?: FlatSymbolRefAttr, count: U64Attr }
        syntax { "`<` struct(params) `>`" }
    }

    /// Says that the `num_counts` counters of at least `min_count` make up `cut_off` millionths of the total count.
    ModuleFlagProfileSummaryDetailedAttr = "llvm.profile_summary_detailed" {
        parameters { cut_off: U32Attr, min_count: U64Attr, num_counts: U32Attr }
        syntax { "`<` struct(params) `>`" }
    }

    /// The statistics of a profile.
    ModuleFlagProfileSummaryAttr = "llvm.profile_summary" {
        parameters {
            format: ProfileSummaryFormatKind, total_count: U64Attr, max_count: U64Attr, max_internal_count: U64Attr,
            max_function_count: U64Attr, num_counts: U64Attr, num_functions: U64Attr, is_partial_profile?: U64Attr,
            partial_profile_ratio?: AnyFloatAttr, detailed_summary: DetailedSummaryArrayAttr,
        }
        syntax { "`<` struct(params) `>`" }
    }
}

property_kinds! {
    pub AnyFloatAttr as "F64Attr": Attribute = "a float", AttributeForm::Full,
        |cx, attribute| attribute.as_float(cx).map(|_| attribute), |_, attribute| attribute;
}

array_kinds! {
    ModuleFlagArrayAttr: [ModuleFlagAttr] = "an array of '#llvm.mlir.module_flag' attributes", AttributeForm::Full;
    LibraryArrayAttr as "StrArrayAttr": [StrAttr] = "an array of strings", AttributeForm::custom(&LIBRARIES_FORM);
    DetailedSummaryArrayAttr: [ModuleFlagProfileSummaryDetailedAttr] =
        "an array of '#llvm.profile_summary_detailed' attributes", AttributeForm::custom(&DETAILED_SUMMARY_FORM);
}

static LIBRARIES_FORM: CustomForm = bare_list_form::<StrAttr>();
static DETAILED_SUMMARY_FORM: CustomForm = bare_list_form::<ModuleFlagProfileSummaryDetailedAttr>();

fn verify_module_flag(cx: &Context, flag: ModuleFlagAttrParameters) -> Result<(), String> {
    let key = flag.key.text(cx);
    let value = flag.value;
    let (is_valid, expected) = if key == CALL_GRAPH_PROFILE_KEY {
        let entries = array_of::<ModuleFlagCGProfileEntryAttr, Vec<_>>(cx, value);
        (entries.is_some(), "an array of '#llvm.cgprofile_entry' attributes")
    } else if key == PROFILE_SUMMARY_KEY {
        (ModuleFlagProfileSummaryAttr::cast(cx, value).is_some(), "a '#llvm.profile_summary' attribute")
    } else {
        (value.as_integer(cx).is_some() || value.as_string(cx).is_some(), "an integer or a string")
    };
    if is_valid {
        return Ok(());
    }
    Err(format!("the value of the module flag '{key}' must be {expected}, but got {}", value.display(cx)))
}
