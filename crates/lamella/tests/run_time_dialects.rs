//! A dialect that is made at run time can have all that a static one can.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use lamella::bytecode::{self, EntryFormat};
use lamella::model::properties::I64Attr;
use lamella::model::types::FLOAT;
use lamella::model::{
    Arity, AttributeConstraint, AttributeForm, Constraint, CustomForm, DialectModel, EnumCase, EnumModel, EnumStorage,
    Field, OpDefinition, ParametricKind, ParametricModel, PropertyKind, RegistrationError,
};
use lamella::prelude::*;
use lamella::support::Shared;
use lamella::syntax::{Source, TopLevel, parse_module};
use lamella::verify::verify;

const TEXT: &str = r#"#length = #units.length<3 mm>
module {
  %0 = "test.source"() : () -> f32
  %scaled = units.scale %0 of f32 <nearest> {step = #length}
}"#;

/// `#units.NAME<3 mm>`, whose binary form has code 0 and counts its uses in `read_count`.
fn define_length(cx: &Context, name: &str, read_count: &Arc<AtomicUsize>) -> ParametricModel {
    let unit = String::from("mm");
    let printed_unit = unit.clone();
    let form = CustomForm::from_fns(
        |p| p.peek().is_ascii_digit(),
        move |p| {
            let number = p.parse_i64()?;
            p.expect(&unit)?;
            Ok(I64Attr::write(p.context(), number))
        },
        move |p, value| {
            let number = value.as_i64(p.context()).unwrap();
            p.text(&format!("{number} {printed_unit}"));
        },
    );
    let kind = AttributeConstraint { form: AttributeForm::Custom(Shared::new(form)), ..I64Attr::CONSTRAINT };
    let value = Field { kind: Some(kind), ..Field::new("value", Constraint::Any) };
    let read_count = read_count.clone();
    let format = EntryFormat::from_fns(
        0,
        move |reader| {
            read_count.fetch_add(1, Ordering::Relaxed);
            let number = reader.read_signed()?;
            Ok(vec![I64Attr::write(reader.context(), number)])
        },
        |writer, parameters| {
            let number = parameters[0].as_i64(writer.context()).unwrap();
            writer.write_signed(number);
        },
    );
    ParametricModel {
        class_name: format!("{name}Attr").into(),
        alias: Some(format!("#{name}").into()),
        syntax: Some(String::from("`<` $value `>`").into()),
        bytecode: Some(format),
        ..ParametricModel::with_fields(cx, ParametricKind::Attribute, format!("units.{name}"), vec![value])
    }
}

fn define_rounding() -> EnumModel {
    let create_case =
        |(value, name): (u64, &str)| EnumCase { name: name.to_owned().into(), keyword: name.to_owned().into(), value };
    let model = EnumModel {
        name: "Rounding".into(),
        attribute_name: "RoundingAttr".into(),
        doc: "".into(),
        cases: (0..).zip(["down", "nearest"]).map(create_case).collect::<Vec<_>>().into(),
        separator: None,
        storage: EnumStorage::Integer(Type::I64),
    };
    model.with_attribute("units.rounding".into(), "`<` $value `>`".into())
}

fn define_scale(rounding: EnumModel) -> OpDefinition {
    let keyword = String::from("of");
    let printed_keyword = format!(" {keyword} ");
    OpDefinition::new("units.scale")
        .operand("input", Arity::Single, FLOAT.variable(0))
        .result("output", Arity::Single, FLOAT.variable(0))
        .attribute(Field { kind: Some(rounding.into_constraint()), ..Field::new("rounding", Constraint::Any) })
        .directive(
            "Typed",
            move |p, parsed| {
                parsed.add_operand(0, p.parse_operand()?);
                p.expect(&keyword)?;
                parsed.add_type(1, p.parse_type()?);
                Ok(())
            },
            move |p, printed| _ = p.values(printed.values(0)).text(&printed_keyword).types(printed.values(1).types()),
        )
        .name_values(|ir, op, suggest| suggest(op.result(ir, 0), "scaled"))
        .syntax("custom<Typed>($input, type($input)) $rounding attr-dict")
}

fn create_ir(version: u64, read_count: &Arc<AtomicUsize>) -> Ir {
    let cx = lamella::context();
    cx.allow_unregistered_dialects(true);
    let mut dialect = DialectModel::extensible(String::from("units").into());
    dialect.add_dependency("scf");
    dialect.bytecode_version = vec![version].into();
    cx.register_dialect(Shared::new(dialect)).unwrap();
    cx.register_parametric(Shared::new(define_length(&cx, "length", read_count))).unwrap();
    let rounding = define_rounding();
    cx.register_enum(&rounding).unwrap();
    cx.register_op(define_scale(rounding).into_model(&cx)).unwrap();
    Ir::new(&cx)
}

fn parse_text(ir: &mut Ir) -> Op {
    let module = parse_module(ir, &Source::new("test", TEXT)).unwrap();
    verify(ir, module).unwrap();
    module
}

#[test]
fn text_uses_the_directive_enum_form_and_alias() {
    let ir = &mut create_ir(1, &Arc::default());
    let module = parse_text(ir);
    assert_eq!(module.display(ir).to_string().trim_end(), TEXT);
    assert_eq!(Attribute::parse(ir, "#units.rounding<down>").unwrap().to_text(ir), "#units.rounding<down>");
}

#[test]
fn dependencies_load_with_the_dialect() {
    assert!(!lamella::context().is_dialect_loaded("scf"));
    assert!(create_ir(1, &Arc::default()).is_dialect_loaded("scf"));
}

#[test]
fn bytecode_uses_the_binary_form_and_version() {
    let read_count = Arc::default();
    let ir = &mut create_ir(2, &read_count);
    let module = parse_text(ir);
    let mut bytes = Vec::new();
    bytecode::write(ir, module, bytecode::VERSION, &[], &mut bytes).unwrap();
    let source = Source::new("test", &bytes);

    let reader_ir = &mut create_ir(2, &read_count);
    let read_module = bytecode::read(reader_ir, &source, TopLevel::Module).unwrap().op;
    assert_eq!(read_module.display(reader_ir).to_string().trim_end(), TEXT);
    assert!(read_count.load(Ordering::Relaxed) > 0);

    let error = bytecode::read(&mut create_ir(1, &read_count), &source, TopLevel::Module).err().unwrap();
    assert!(error.message.contains("dialect 'units' is stored in an unsupported version"), "{error}");
}

#[test]
fn invalid_aliases_and_binary_forms_are_refused() {
    let read_count = &Arc::default();
    let ir = &create_ir(1, read_count);
    let find_reason = |model: ParametricModel| match ir.register_parametric(Shared::new(model)) {
        Err(RegistrationError::Invalid(_, reason)) => reason,
        _ => panic!("expected an invalid definition"),
    };
    let define_width = || define_length(ir, "width", read_count);
    assert_eq!(find_reason(define_width()), "the bytecode code 0 is that of 'units.length'");
    for alias in ["width", "!width", "#a.b", "#width1"] {
        assert!(find_reason(ParametricModel { alias: Some(alias.into()), ..define_width() }).starts_with("the alias"));
    }
    let reason = find_reason(ParametricModel { unencoded_parameters: vec![1].into(), ..define_width() });
    assert_eq!(reason, "the unencoded parameter index 1 is out of range");
}
