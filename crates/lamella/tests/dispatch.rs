//! Every kind of op goes through one model.

use std::sync::{Arc, Mutex};

use lamella::dialects::arith;
use lamella::model::{
    Arity, Constraint, DialectModel, Extension, Field, Implementation, Interface, OpDefinition, Pattern,
    RegistrationError,
};
use lamella::passes::Pass;
use lamella::passes::transforms::Canonicalize;
use lamella::prelude::*;
use lamella::support::Shared;
use lamella::syntax::{Source, parse_module};
use lamella::verify::verify;
use lamella::{DialectRegistry, OpName};

fn parse(ir: &mut Ir, text: &str) -> Op {
    parse_module(ir, &Source::new("test", text)).unwrap()
}

fn extensible() -> Ir {
    let cx = lamella::context();
    cx.register_dialect(Shared::new(DialectModel::extensible("mine".into()))).unwrap();
    Ir::new(&cx)
}

#[test]
fn unregistered_ops_share_a_model_that_does_nothing() {
    let cx = &Context::new();
    let [a, b] = ["x.a", "y.b"].map(|name| OpName::new(cx, name));
    assert!(std::ptr::eq(a.model(cx), b.model(cx)));
    assert!(!a.traits(cx).contains(Trait::Terminator) && a.might_have_trait(cx, Trait::Terminator));
}

#[test]
fn a_dialect_loads_when_the_parser_meets_it() {
    let ir = &mut Ir::new(&lamella::context());
    assert!(!ir.is_dialect_loaded("arith"));
    let module = parse(ir, "%0 = arith.constant 1 : i32");
    assert!(ir.is_dialect_loaded("arith") && !ir.is_dialect_loaded("scf"));
    assert!(std::ptr::eq(module.post_order(ir)[0].model(ir), arith::ConstantOp::MODEL));
}

#[test]
fn a_name_seen_before_its_dialect_is_upgraded() {
    let ir = &mut Ir::new(&Context::new());
    ir.allow_unregistered_dialects(true);
    let module = parse(ir, r#"%0 = "arith.constant"() <{value = 1 : i32}> : () -> i32"#);
    let op = module.post_order(ir)[0];
    assert!(!op.has_trait(ir, Trait::ConstantLike));
    ir.append_dialects(DialectRegistry::new().insert(&arith::DIALECT));
    ir.load_dialect("arith");
    assert_eq!(op.result(ir, 0).constant_i64(ir), Some(1));
    assert!(module.display(ir).to_string().contains("%c1_i32 = arith.constant 1 : i32"));
}

#[test]
fn wrong_registrations_are_errors() {
    let ir = &extensible();
    let register = |definition: OpDefinition| ir.register_op(definition.into_model(ir)).map(drop);
    assert_eq!(register(OpDefinition::new("mine.op")), Ok(()));
    assert_eq!(register(OpDefinition::new("mine.op")), Err(RegistrationError::Duplicate("mine.op".into())));
    assert_eq!(register(OpDefinition::new("arith.more")), Err(RegistrationError::NotExtensible("arith.more".into())));
    assert!(matches!(
        register(OpDefinition::new("mine.other").syntax("$missing attr-dict")),
        Err(RegistrationError::Invalid(..))
    ));
    assert!(ir.register_dialect(Shared::new(DialectModel::extensible("mine".into()))).is_err());
}

#[test]
fn each_hook_of_a_run_time_op_is_called() {
    let (ir, calls) = (&mut extensible(), Arc::new(Mutex::new(std::collections::BTreeSet::new())));
    let note = |hook: &'static str| {
        let calls = calls.clone();
        move || _ = calls.lock().unwrap().insert(hook)
    };
    let [parsed, printed, verified, verified_regions, folded, inferred, defaulted, rewritten] =
        ["parse", "print", "verify", "verify_regions", "fold", "infer", "defaults", "pattern"].map(note);
    let twice = OpDefinition::new("mine.twice")
        .operand("input", Arity::Single, Constraint::of_type(Type::I32))
        .result("output", Arity::Single, Constraint::Any)
        .attribute(Field::new("tag", Constraint::Any))
        .traits(&[Trait::Pure])
        .parse(move |p, state| {
            parsed();
            let input = p.parse_operand()?;
            state.operands.push(p.resolve(input, Type::I32)?);
            state.result_types.push(Type::I32);
            Ok(())
        })
        .print(move |p, op| {
            printed();
            let input = op.operand(p.ir(), 0);
            p.text(" ").value(input);
        })
        .verify(move |ir, op| {
            verified();
            ensure!(ir, op, op.parent(ir).and_then(|parent| parent.parent(ir)).is_some(), "must be in a function");
            Ok(())
        })
        .verify_regions(move |_, _| {
            verified_regions();
            Ok(())
        })
        .infer(move |_, _| {
            inferred();
            Ok([Type::I32].into_iter().collect())
        })
        .defaults(move |_, state| {
            defaulted();
            state.properties[0] = Some(Attribute::UNIT);
        })
        .fold(move |ir, op, constants| {
            folded();
            (constants[0]?.as_i64(ir) == Some(0)).then(|| op.operand(ir, 0).into())
        })
        .pattern(Pattern::new("to a sum", move |builder, op| {
            rewritten();
            let input = op.operand(builder, 0);
            builder.rewrite(op, |builder| arith::AddIOp::create(builder, input, input))
        }));
    ir.register_op(twice.into_model(ir)).unwrap();

    let module = parse(
        ir,
        "func.func @f(%a: i32) -> (i32, i32) { %z = arith.constant 0 : i32 %0 = mine.twice %a %1 = mine.twice %z return %0, %1 : i32, i32 }",
    );
    assert!(module.display(ir).to_string().contains("%0 = mine.twice %arg0"));
    Canonicalize::default().run(ir, module, &mut Default::default()).unwrap();
    assert!(module.display(ir).to_string().contains("%0 = arith.addi %arg0, %arg0 : i32\n    return %0, %c0_i32"));
    assert_eq!(calls.lock().unwrap().len(), 8);

    let misplaced = parse(ir, "%0 = arith.constant 0 : i32 %1 = mine.twice %0");
    assert_eq!(verify(ir, misplaced).unwrap_err().to_string(), "'mine.twice' op must be in a function");
}

trait Cost: Send + Sync {
    fn cycle_count(&self) -> u32;
}

impl Interface for dyn Cost {
    fn verify(&self, ir: &Ir, op: Op) -> lamella::Result {
        ensure!(ir, op, self.cycle_count() > 0, "must take at least one cycle");
        Ok(())
    }
}

struct Cycles(u32);

impl Cost for Cycles {
    fn cycle_count(&self) -> u32 {
        self.0
    }
}

#[test]
fn extensions_attach_interfaces_before_and_after_their_targets_are_used() {
    static EXTENSIONS: [Extension; 3] = [
        Extension { target: "arith.addi", interfaces: implementations![Cost: Cycles(1)] },
        Extension { target: "arith.muli", interfaces: implementations![Cost: Cycles(0)] },
        Extension { target: "!llvm.ptr", interfaces: implementations![Cost: Cycles(8)] },
    ];
    for is_used_first in [false, true] {
        let ir = &mut Ir::new(&lamella::context());
        let text = "func.func @f(%a: i32, %p: !llvm.ptr) { arith.addi %a, %a : i32 arith.muli %a, %a : i32 return }";
        if is_used_first {
            parse(ir, text);
        }
        ir.append_dialects(DialectRegistry::new().extend_with(&EXTENSIONS));
        assert_eq!(ir.is_dialect_loaded("arith"), is_used_first);
        let module = parse(ir, text);
        assert_eq!(module.post_order(ir)[0].interface::<dyn Cost>(ir).unwrap().cycle_count(), 1);
        assert_eq!(Type::parse(ir, "!llvm.ptr").unwrap().interface::<dyn Cost>(ir).unwrap().cycle_count(), 8);
        assert_eq!(verify(ir, module).unwrap_err().to_string(), "'arith.muli' op must take at least one cycle");
    }
}

#[test]
fn traits_and_interfaces_can_be_attached_later() {
    let (cx, other) = (&lamella::context(), &lamella::context());
    let name = OpName::new(cx, "arith.subi");
    name.attach_traits(cx, lamella::model::Traits::of(&[Trait::Commutative]));
    name.attach_interface(cx, Implementation::new::<dyn Cost>(Arc::new(Cycles(3))));
    assert!(name.traits(cx).contains(Trait::Commutative));
    assert_eq!(name.interface::<dyn Cost>(cx).unwrap().cycle_count(), 3);
    assert!(OpName::new(other, "arith.subi").interface::<dyn Cost>(other).is_none());
}

#[test]
fn a_handler_gets_diagnostics_until_it_is_detached() {
    let (cx, error) = (Context::new(), lamella::Diagnostic::error(Location::UNKNOWN, "no"));
    let id = cx.attach_handler(|diagnostic| &*diagnostic.message == "no");
    assert!(cx.emit(&error));
    cx.detach_handler(id);
    assert!(!cx.emit(&error));
}
