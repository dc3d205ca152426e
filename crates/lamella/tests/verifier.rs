//! The verifier rules that neither a standard op nor a Python program can break.

use lamella::dialects::irdl;
use lamella::interfaces::{BuiltinFunction, DestinationStyle, FunctionLike, InitOperand};
use lamella::model::properties::DenseI32ArrayAttr;
use lamella::model::types::ANY;
use lamella::model::{DialectModel, OpDefinition, RegionGroup};
use lamella::prelude::*;
use lamella::support::Shared;
use lamella::syntax::{Source, parse_module};
use lamella::verify::verify;

define_ops! {
    /// A function that declares none of its attributes.
    FunctionOp = "rules.function" { regions { body } interfaces { FunctionLike: BuiltinFunction } }
    /// A destination-style op that leaves its results unchecked.
    WriteOp = "rules.write" {
        operands { dest: ANY }
        results { results: [ANY] }
        interfaces { DestinationStyle: InitOperand(0) }
    }
    /// An op whose list sizes may be left out.
    ListsOp = "rules.lists" { operands { lists: [[ANY]] by sizes } properties { sizes?: DenseI32ArrayAttr } }
    /// A symbol that does not declare its visibility.
    SymbolOp = "rules.symbol" { traits { Symbol } }
}

static DIALECT: DialectModel = DialectModel::new("rules", "Ops that rely on the verifier.").with_ops(&[OPS]);

fn parse(text: &str) -> (Ir, Op) {
    let mut ir = Ir::new(&lamella::context());
    ir.register_dialect(&DIALECT).unwrap();
    ir.register_dialect(Shared::new(DialectModel::extensible("dynamic".into()))).unwrap();
    let cases = RegionGroup { name: "cases".into(), is_variadic: true, block_count: 0..=1 };
    ir.register_op(OpDefinition::new("dynamic.switch").region(cases, Some(Vec::new())).into_model(&ir)).unwrap();
    let module = parse_module(&mut ir, &Source::new("test", text)).unwrap();
    (ir, module)
}

#[test]
fn traits_and_interfaces_check_what_a_definition_leaves_open() {
    for (text, expected) in [
        (r#""rules.function"() ({}) : () -> ()"#, "expects attribute 'function_type' to be a function type"),
        (
            r#""rules.function"() ({}) {function_type = (i1) -> (), arg_attrs = [1]} : () -> ()"#,
            "argument #0 to be a dictionary, but got 1",
        ),
        (
            r#"%t = tensor.empty() : tensor<f32> "rules.write"(%t) : (tensor<f32>) -> ()"#,
            "expects 1 tensor result, one for each tensor init operand, but got 0",
        ),
        (r#""rules.lists"() : () -> ()"#, "requires attribute 'sizes', which must be a dense array of sizes"),
        (r#""rules.symbol"() {sym_name = "s", sym_visibility = "open"} : () -> ()"#, "expects 'sym_visibility' to be"),
        (r#""dynamic.switch"() : () -> ()"#, "requires region 'cases'"),
    ] {
        let (ir, module) = parse(text);
        let message = verify(&ir, module).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_erased_operand_is_an_error() {
    let (mut ir, module) = parse("%0 = arith.constant 1 : i32 %1 = arith.addi %0, %0 : i32");
    ir.erase(module.post_order(&ir)[0]);
    let message = verify(&ir, module).unwrap_err().to_string();
    assert!(message.contains("#0 refers to a value that was erased"), "{message}");
}

#[test]
fn loading_unverified_irdl_is_an_error() {
    for (member, expected) in [
        ("irdl.type @t { %0 = irdl.base @missing }", "refers to no type or attribute definition"),
        (
            r#""irdl.operation"() <{sym_name = "o"}> ({ ^entry(%r: !irdl.region): irdl.regions(body: %r) }) : () -> ()"#,
            "expects each operand of 'irdl.regions' to be defined by 'irdl.region'",
        ),
    ] {
        let (ir, module) = parse(&format!("irdl.dialect @toy {{ {member} }}"));
        let message = irdl::load_dialects(&ir, module).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
