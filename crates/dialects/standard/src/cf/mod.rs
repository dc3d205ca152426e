//! The `cf` dialect: branches between blocks.

mod canonicalize;
pub mod switch;

use lamella_core::interfaces::{AlwaysInline, Branch, ConditionalBranch, Inlining, UnconditionalBranch};
use lamella_core::model::properties::{DenseI32ArrayAttr, StrAttr};
use lamella_core::model::types::{ANY, INTEGER};
use lamella_core::model::{AttributeForm, DialectModel};
use lamella_core::{Attribute, Block, Ir, Op, Result, Type, define_ops, ensure, implementations, property_kinds};

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("cf", "Branches between blocks.")
    .with_ops(&[OPS])
    .with_dependencies(&["arith"])
    .with_interfaces(implementations![Inlining: AlwaysInline]);

property_kinds! {
    pub AnyIntElementsAttr: Attribute = "dense integer elements", AttributeForm::Full,
        |cx, a| a.as_dense(cx)?.ty.element_or_self(cx).is_integer(cx).then_some(a), |_, a| a;
}

define_ops! {
    /// Aborts with the message `msg` if `arg` is false: `cf.assert %ok, "out of bounds"`.
    AssertOp = "cf.assert" {
        operands { arg: Type::I1 }
        properties { msg: StrAttr }
        effects { Write }
        syntax { "$arg `,` $msg attr-dict" }
        patterns { canonicalize::erase_true_assertion }
    }

    /// An unconditional branch: `cf.br ^next(%x : i32)`.
    BranchOp = "cf.br" {
        operands { destOperands: [ANY] }
        successors { dest }
        traits { Pure, Terminator }
        interfaces { Branch: UnconditionalBranch }
        syntax { "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict" }
        patterns { canonicalize::merge_with_successor, canonicalize::skip_empty_blocks }
    }

    /// A conditional branch: `cf.cond_br %condition, ^then(%x : i32), ^else`.
    CondBranchOp = "cf.cond_br" {
        operands { condition: Type::I1, trueDestOperands: [ANY], falseDestOperands: [ANY] }
        properties { branch_weights?: DenseI32ArrayAttr }
        successors { trueDest, falseDest }
        traits { Pure, Terminator, OperandSegments }
        interfaces { Branch: ConditionalBranch }
        syntax {
            "$condition (`weights` `(` $branch_weights^ `)`)? `,` \
             $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` \
             $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"
        }
        patterns {
            canonicalize::take_known_successor, canonicalize::skip_empty_blocks, canonicalize::select_operands,
            canonicalize::fold_repeated_condition, canonicalize::propagate_condition, canonicalize::avoid_unreachable,
        }
        hooks { verify: verify_weights }
    }

    /// Branches to the successor whose case value equals `flag`, or else to `defaultDestination`.
    ///
    /// ```mlir
    /// cf.switch %flag : i32, [default: ^other, 42: ^answer(%x : i32)]
    /// ```
    SwitchOp = "cf.switch" {
        operands { flag: INTEGER, defaultOperands: [ANY], caseOperands: [[ANY]] by case_operand_segments }
        properties { case_values?: AnyIntElementsAttr, case_operand_segments: DenseI32ArrayAttr }
        successors { defaultDestination, [caseDestinations] }
        traits { Pure, Terminator, OperandSegments }
        interfaces { Branch: SwitchBranch }
        patterns {
            switch::drop_default_cases, canonicalize::take_known_successor, canonicalize::skip_empty_blocks,
            switch::fold_repeated_switch,
        }
        hooks { parse: switch::parse, print: switch::print, verify: switch::verify }
    }
}

fn verify_weights(ir: &Ir, op: CondBranchOp) -> Result {
    let Some(weights) = op.branch_weights(ir).filter(|weights| !weights.is_empty()) else { return Ok(()) };
    ensure!(
        ir,
        op,
        weights.len() == 2,
        "expects branch_weights to have 2 elements, one for each successor, but got {}",
        weights.len()
    );
    ensure!(ir, op, weights[..] != [0, 0], "expects at least one of branch_weights to be nonzero");
    Ok(())
}

struct SwitchBranch;

impl Branch for SwitchBranch {
    fn first_group(&self) -> usize {
        1
    }

    fn taken_successor(&self, ir: &Ir, op: Op, constants: &[Option<Attribute>]) -> Option<Block> {
        Some(op.successor(ir, op.expect::<SwitchOp>(ir).successor_for(ir, constants[0]?.as_integer(ir)?)))
    }
}
