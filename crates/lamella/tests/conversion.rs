//! Dialect conversion, with patterns that widen `i8` arithmetic to `i32`.

use lamella::Change;
use lamella::dialects::arith::{AddIOp, ExtSIOp, TruncIOp};
use lamella::dialects::{complex, func};
use lamella::passes::conversion::{Conversion, Legality, Outcome};
use lamella::prelude::*;
use lamella::syntax::{Source, parse_module};

const PROGRAM: &str = "func.func @f(%a: i8) -> i8 {
  %0 = arith.addi %a, %a : i8
  %1 = arith.muli %0, %a : i8
  return %1 : i8
}";

fn widening() -> Conversion {
    let mut conversion = Conversion::default();
    conversion.types.add(|_, _, ty| Some(if ty == Type::I8 { Type::I32 } else { ty }));
    conversion.target.dialect("func", Legality::Legal).dialect("builtin", Legality::Legal);
    conversion.target.dynamic(|ir, op| op.results(ir).types().eq([Type::I32]).then_some(Legality::Legal));
    conversion.add(|r, op: AddIOp| r.operands(op).map(|wide| AddIOp::create(r, wide[0], wide[1]).result(r)));
    conversion
}

fn parsed() -> (Ir, Op) {
    let mut ir = Ir::new(&lamella::context());
    let module = parse_module(&mut ir, &Source::new("f.mlir", PROGRAM)).unwrap();
    (ir, module)
}

fn partially(conversion: &Conversion) -> String {
    let (mut ir, module) = parsed();
    conversion.apply_partially(&mut ir, module).unwrap();
    lamella::verify::verify(&ir, module).unwrap();
    module.display(&ir).to_string()
}

#[test]
fn a_partial_conversion_leaves_the_rest_behind_casts() {
    let text = partially(&widening());
    assert!(text.contains("builtin.unrealized_conversion_cast %arg0 : i8 to i32"), "{text}");
    assert!(text.lines().any(|line| line.contains("arith.addi") && line.ends_with("i32")), "{text}");
    assert!(text.lines().any(|line| line.contains("arith.muli") && line.ends_with("i8")), "{text}");
}

#[test]
fn materializations_replace_the_casts() {
    let mut conversion = widening();
    conversion.types.add_materialization(|b, value, ty| {
        Some(if ty == Type::I32 {
            ExtSIOp::create(b, ty, value).result(b, 0)
        } else {
            TruncIOp::create(b, ty, value).result(b, 0)
        })
    });
    let text = partially(&conversion);
    assert!(text.contains("arith.extsi") && text.contains("arith.trunci") && !text.contains("unrealized"), "{text}");
}

#[test]
fn a_full_conversion_names_the_op_that_is_left() {
    let (mut ir, module) = parsed();
    let error = widening().apply_fully(&mut ir, module).unwrap_err();
    assert!(error.message.contains("arith.muli"), "{}", error.message);
    assert!(error.location.display(&ir).to_string().contains("\"f.mlir\":3:"));
}

#[test]
fn a_type_expands_to_several_through_signatures_and_results() {
    let text = "func.func @f(%z: complex<f32>, %n: i8) -> (i8, complex<f32>) {
      %re = complex.re %z : complex<f32>
      %swapped = complex.create %re, %re : complex<f32>
      return %n, %swapped : i8, complex<f32>
    }";
    let mut conversion = Conversion::default();
    conversion.types.add_expansion(|_, cx, ty| ty.complex_element(cx).map(|element| [element, element].into()));
    conversion.add(|r, op: complex::ReOp| r.expand_operands(op).map(|components| components[0]));
    conversion.add(|r, op: complex::CreateOp| Some(Outcome::Expanded(vec![op.operands(r).to_list()])));
    conversion.add(|r, op: func::ReturnOp| {
        let operands = r.expand_operands(op)?;
        r.set_operands(op, &operands);
        Some(Outcome::Updated)
    });
    conversion.add(|r, op: func::FuncOp| {
        let (arguments, results) = op.signature(r);
        let expand = |types: &[Type]| r.type_converter().expand_all(r, types.iter().copied());
        let ty = Type::function(r, &expand(arguments)?, &expand(results)?);
        op.set_function_type(r, ty);
        r.expand_arguments(op.body(r).entry(r)?).map(|()| Outcome::Updated)
    });
    let ir = &mut Ir::new(&lamella::context());
    let module = parse_module(ir, &Source::new("f.mlir", text)).unwrap();
    conversion.apply_partially(ir, module).unwrap();
    lamella::verify::verify(ir, module).unwrap();
    let expected = "@f(%arg0: f32, %arg1: f32, %arg2: i8) -> (i8, f32, f32) {\n    return %arg2, %arg0, %arg0 :";
    assert!(module.display(ir).to_string().contains(expected), "{}", module.display(ir));
}

#[test]
fn an_outer_listener_sees_the_edits_of_a_driver() {
    let (mut ir, module) = parsed();
    let sum = module.post_order(&ir)[0];
    let listener = ir.add_listener();
    widening().apply_partially(&mut ir, module).unwrap();
    let mut changes = Vec::new();
    ir.take_changes(&listener, &mut changes);
    ir.remove_listener(listener);
    let replaced = changes.iter().position(|change| matches!(change, Change::Replaced { old, .. } if *old == sum));
    assert!(replaced.is_some() && replaced < changes.iter().position(|&change| change == Change::Erased(sum)));
    assert_eq!(ir.listener_count(), 0);
}

#[test]
fn a_listener_sees_the_edits_of_other_threads() {
    let ir = &mut Ir::new(&lamella::context());
    let text = "func.func @f() { return } func.func @g() { return }";
    let module = parse_module(ir, &Source::new("f.mlir", text)).unwrap();
    let functions: Vec<_> = module.region(ir, 0).ops(ir).collect();
    let listener = ir.add_listener();
    ir.edit_in_parallel(&functions, |ir, function| ir.set_attribute(function, "tag", Some(Attribute::UNIT)));
    let mut changes = Vec::new();
    ir.take_changes(&listener, &mut changes);
    assert!(functions.iter().all(|&function| changes.contains(&Change::Modified(function))));
}
