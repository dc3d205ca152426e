//! Functions, and the ops that call or leave them.

use lamella_core::interfaces::{
    Branch, Call, Effect, EffectKind, Effects, FunctionLike, MemoryEffects, OpaqueBranch, Signature,
};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{
    ArrayAttr, BoolAttr, DenseI32ArrayAttr, DictArrayAttr, FlatSymbolRefAttr, I32Attr, I64Attr, StrAttr, SymbolRefAttr,
    UnitAttr,
};
use lamella_core::{Attribute, Context, Ir, Op, Type, define_ops, property_kinds};

use super::attributes::{
    AccessGroupArrayAttr, AliasScopeArrayAttr, FramePointerKind, MemoryEffectsAttr, TBAATagArrayAttr,
    TargetFeaturesAttr, UWTableKind, VScaleRangeAttr, VecTypeHintAttr,
};
use super::call_syntax::{
    parse_call, parse_function, parse_landing_pad, print_call, print_function, print_landing_pad,
};
use super::inlining::LlvmCall;
use super::types::{self, FunctionSignature, VALUE};
use super::verify::{control_flow, symbols};
use super::{AsmDialect, CConv, FastmathFlags, Linkage, TailCallKind, UnnamedAddr, Visibility};

/// The name of the private function that `cf.assert` lowers to. It takes the condition and the message.
pub const ASSERTION_FUNCTION: &str = "cf.assert";

property_kinds! {
    pub LlvmFunctionTypeAttr as "TypeAttr": Type = "an LLVM function type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|&ty| FunctionSignature::of(cx, ty).is_some()), Attribute::of_type;
}

struct Function;

impl FunctionLike for Function {
    fn split_type(&self, cx: &Context, ty: Type) -> Option<Signature> {
        FunctionSignature::of(cx, ty)
            .map(|parts| Signature { arguments: parts.arguments, results: parts.result.into_iter().collect() })
    }

    fn with_signature(&self, cx: &Context, ty: Type, signature: &Signature) -> Option<Type> {
        let arguments = signature.arguments.clone();
        let parts = FunctionSignature {
            arguments,
            result: signature.results.first().copied(),
            ..FunctionSignature::of(cx, ty)?
        };
        (signature.results.len() <= 1).then(|| parts.to_type(cx))
    }
}

define_ops! {
    /// A function. Without a body it is defined elsewhere: `llvm.func @printf(!llvm.ptr, ...) -> i32`.
    LLVMFuncOp = "llvm.func" {
        properties {
            sym_name: StrAttr, function_type: LlvmFunctionTypeAttr, sym_visibility?: StrAttr,
            linkage: Linkage = "#llvm.linkage<external>", dso_local?: UnitAttr, CConv: CConv = "#llvm.cconv<ccc>",
            comdat?: SymbolRefAttr, convergent?: UnitAttr, personality?: FlatSymbolRefAttr, garbageCollector?: StrAttr,
            passthrough?: ArrayAttr, arg_attrs?: DictArrayAttr, res_attrs?: DictArrayAttr,
            function_entry_count?: I64Attr, memory_effects?: MemoryEffectsAttr, visibility_: Visibility = "0 : i64",
            arm_streaming?: UnitAttr, arm_locally_streaming?: UnitAttr, arm_streaming_compatible?: UnitAttr,
            arm_new_za?: UnitAttr, arm_in_za?: UnitAttr, arm_out_za?: UnitAttr, arm_inout_za?: UnitAttr,
            arm_preserves_za?: UnitAttr, section?: StrAttr, unnamed_addr?: UnnamedAddr, alignment?: I64Attr,
            vscale_range?: VScaleRangeAttr, frame_pointer?: FramePointerKind, target_cpu?: StrAttr, tune_cpu?: StrAttr,
            reciprocal_estimates?: StrAttr, prefer_vector_width?: StrAttr, target_features?: TargetFeaturesAttr,
            no_infs_fp_math?: BoolAttr, no_nans_fp_math?: BoolAttr, no_signed_zeros_fp_math?: BoolAttr,
            denormal_fp_math?: StrAttr, denormal_fp_math_f32?: StrAttr, fp_contract?: StrAttr,
            instrument_function_entry?: StrAttr, instrument_function_exit?: StrAttr, no_inline?: UnitAttr,
            always_inline?: UnitAttr, inline_hint?: UnitAttr, no_unwind?: UnitAttr, will_return?: UnitAttr,
            optimize_none?: UnitAttr, vec_type_hint?: VecTypeHintAttr, work_group_size_hint?: DenseI32ArrayAttr,
            reqd_work_group_size?: DenseI32ArrayAttr, intel_reqd_sub_group_size?: I32Attr, uwtable_kind?: UWTableKind,
        }
        regions { body }
        traits { Symbol, IsolatedFromAbove, AffineScope, AutomaticAllocationScope }
        interfaces { FunctionLike: Function }
        hooks {
            parse: parse_function, print: print_function, verify: symbols::verify_function,
            verify_regions: control_flow::verify_exception_types, verify_symbol_uses: symbols::verify_comdat_reference,
        }
    }

    /// Leaves a function, with its result if it has one.
    ReturnOp = "llvm.return" {
        operands { arg?: VALUE }
        traits { Pure, Terminator, ReturnLike }
        syntax { "attr-dict ($arg^ `:` type($arg))?" }
        hooks { verify: control_flow::verify_return }
    }

    family Bundled {
        operands { op_bundle_operands: [[VALUE]] by op_bundle_sizes }
        properties {
            op_bundle_sizes: DenseI32ArrayAttr, op_bundle_tags?: ArrayAttr, arg_attrs?: DictArrayAttr,
            res_attrs?: DictArrayAttr,
        }
        traits { OperandSegments }
        hooks { parse: parse_call, print: print_call }
    }
    family Calling {
        operands { callee_operands: [VALUE] }
        results { result?: VALUE }
        properties {
            var_callee_type?: LlvmFunctionTypeAttr, callee?: FlatSymbolRefAttr, CConv: CConv = "#llvm.cconv<ccc>",
        }
        hooks { verify: control_flow::verify_call, verify_symbol_uses: control_flow::verify_callee }
    }
    family Edges { operands { normalDestOperands: [VALUE], unwindDestOperands: [VALUE] } }
    family Intrinsic {
        properties { intrin: StrAttr }
        operands { args: [VALUE] }
    }

    /// Calls a function by name, or else the one that its first operand points to.
    CallOp = "llvm.call": Calling + Bundled {
        properties {
            fastmathFlags: FastmathFlags = "#llvm.fastmath<none>",
            TailCallKind: TailCallKind = "#llvm.tailcallkind<none>", memory_effects?: MemoryEffectsAttr,
            convergent?: UnitAttr,
            no_unwind?: UnitAttr, will_return?: UnitAttr, no_inline?: UnitAttr, always_inline?: UnitAttr,
            inline_hint?: UnitAttr, access_groups?: AccessGroupArrayAttr, alias_scopes?: AliasScopeArrayAttr,
            noalias_scopes?: AliasScopeArrayAttr,
            tbaa?: TBAATagArrayAttr,
        }
        interfaces { Call: LlvmCall }
    }
    /// Calls a function, and goes to one block if it returns and to another if it throws.
    InvokeOp = "llvm.invoke": Calling + Edges + Bundled {
        properties { branch_weights?: DenseI32ArrayAttr }
        successors { normalDest, unwindDest }
        traits { Terminator }
        interfaces { Branch: OpaqueBranch(1) }
        hooks { verify: control_flow::verify_invoke }
    }
    /// Calls an intrinsic that has no op of its own.
    CallIntrinsicOp = "llvm.call_intrinsic": Intrinsic + Bundled {
        properties { fastmathFlags: FastmathFlags = "#llvm.fastmath<none>" }
        results { results?: VALUE }
        hooks { verify: control_flow::verify_intrinsic_call }
    }

    /// Starts a block that exceptions go to, and says which it takes.
    LandingpadOp = "llvm.landingpad" {
        properties { cleanup?: UnitAttr }
        operands { clauses: [VALUE] }
        results { res: VALUE }
        hooks { parse: parse_landing_pad, print: print_landing_pad, verify: control_flow::verify_landing_pad }
    }
    /// Throws an exception on.
    ResumeOp = "llvm.resume" {
        operands { value: VALUE }
        traits { Terminator }
        syntax { "$value attr-dict `:` type($value)" }
    }
    /// Inline assembly.
    InlineAsmOp = "llvm.inline_asm" {
        operands { operands: [VALUE] }
        properties {
            asm_string: StrAttr, constraints: StrAttr, has_side_effects?: UnitAttr, is_align_stack?: UnitAttr,
            tail_call_kind: TailCallKind = "#llvm.tailcallkind<none>", asm_dialect?: AsmDialect,
            operand_attrs?: ArrayAttr,
        }
        results { res?: types::VALUE_OR_VOID }
        syntax {
            "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? \
             (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? \
             (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints operands \
             `:` functional-type(operands, results)"
        }
        interfaces { MemoryEffects: collect_assembly_effects }
        hooks { verify: control_flow::verify_inline_asm }
    }
}

impl LLVMFuncOp {
    /// The parts of its type.
    pub fn signature(self, ir: &Ir) -> FunctionSignature {
        FunctionSignature::of(ir, self.function_type(ir)).expect("the accessor checks the kind of the type")
    }
}

/// Assembly accesses memory if it says so, has an indirect operand (`*`), or clobbers memory.
fn collect_assembly_effects(ir: &Ir, op: Op, effects: &mut Effects) {
    let op = op.expect::<InlineAsmOp>(ir);
    let constraints = op.constraints(ir).text(ir).to_string();
    if op.has_side_effects(ir) || constraints.contains('*') || constraints.contains("~{memory}") {
        effects.extend([EffectKind::Read, EffectKind::Write].map(|kind| Effect { kind, value: None }));
    }
}
