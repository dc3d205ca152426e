//! Static and run-time definitions share one system of constraints.

use lamella::attributes::ElementsError;
use lamella::model::properties::{AnyAttr, I64Attr, StrAttr, TypeAttr};
use lamella::model::types::{ANY, ELEMENT_OF, FLOAT, INTEGER, RANKED_TENSOR, SHAPED};
use lamella::model::{
    Arity, Constraint, DefinitionError, DialectModel, Field, InferenceError, OpDefinition, ParameterError,
    RegistrationError,
};
use lamella::prelude::*;
use lamella::support::Shared;
use lamella::syntax::{Source, parse_module};
use lamella::types::TypeError;
use lamella::verify::verify;
use lamella::{TypeData, all_of, any_of, constrained_kinds, defined, type_constraints};

static DIALECT: DialectModel = DialectModel::new("fixed", "").with_ops(&[OPS]).with_parametrics(TYPES);

type_constraints! {
    STATIC_SHAPE = "of static shape", |cx, ty| ty.has_static_shape(cx);
}

constrained_kinds! {
    ScalarTypeAttr: TypeAttr = "a scalar type", any_of![INTEGER, FLOAT];
    KeyAttr: AnyAttr = "a key", any_of![Constraint::of_kind::<I64Attr>(), Constraint::of_kind::<StrAttr>()];
}

define_type! {
    /// A buffer of scalars.
    BufferType = "fixed.buffer" {
        parameters { element: ScalarTypeAttr, size: I64Attr }
        syntax { "`<` $element `,` $size `>`" }
    }
}

const FLOAT_BUFFER: Constraint = defined!(BufferType::MODEL, FLOAT, ANY);

define_ops! {
    /// Takes one operand for each kind of constraint.
    UseOp = "fixed.use" {
        operands {
            scalar: any_of![FLOAT, Constraint::of_type(Type::I32)],
            tensor: all_of![RANKED_TENSOR, STATIC_SHAPE],
            buffer: FLOAT_BUFFER,
        }
        properties { key?: KeyAttr }
    }
}

fn create_ir() -> Ir {
    let cx = lamella::context();
    cx.allow_unregistered_dialects(true);
    cx.register_dialect(Shared::Static(&DIALECT)).unwrap();
    cx.register_dialect(Shared::new(DialectModel::extensible("late".into()))).unwrap();
    Ir::new(&cx)
}

/// Verifies an op called `name` that has operands of `operand_types`, and returns the first error's message.
fn find_error(ir: &mut Ir, name: &str, properties: &str, operand_types: &[&str], result_types: &str) -> Option<String> {
    let count = operand_types.len();
    let operands = (0..count).map(|index| format!("%0#{index}")).collect::<Vec<_>>().join(", ");
    let types = operand_types.join(", ");
    let text = format!(
        "%0:{count} = \"test.source\"() : () -> ({types})\n\"{name}\"({operands}) {properties} : ({types}) -> ({result_types})"
    );
    let module = parse_module(ir, &Source::new("test", &text)).unwrap();
    verify(ir, module).err().map(|errors| errors.0[0].message.clone())
}

#[track_caller]
fn assert_error(actual: Option<String>, expected: &str) {
    assert!(actual.as_ref().is_some_and(|message| message.ends_with(expected)), "got {actual:?}");
}

const VALID_TYPES: [&str; 3] = ["f32", "tensor<2xi8>", "!fixed.buffer<f16, 4>"];

#[test]
fn a_static_op_combines_constraints() {
    let ir = &mut create_ir();
    let mut replace_type = |index: usize, ty: &'static str| {
        let mut types = VALID_TYPES;
        types[index] = ty;
        find_error(ir, "fixed.use", "", &types, "")
    };
    assert_eq!(replace_type(0, "f64"), None);
    assert_eq!(replace_type(0, "i32"), None);
    assert_error(replace_type(0, "i64"), "'scalar' to be a float or 'i32', but got 'i64'");
    assert_error(replace_type(1, "tensor<?xi8>"), "a ranked tensor and of static shape, but got 'tensor<?xi8>'");
    assert_error(replace_type(1, "vector<2xi8>"), "a ranked tensor and of static shape, but got 'vector<2xi8>'");
    assert_error(replace_type(2, "f32"), "a 'fixed.buffer' of (a float, anything), but got 'f32'");
    assert_error(replace_type(2, "!fixed.buffer<i8, 4>"), "(a float, anything), but got '!fixed.buffer<i8, 4>'");
}

#[test]
fn static_properties_and_parameters_combine_constraints() {
    let ir = &mut create_ir();
    assert_eq!(find_error(ir, "fixed.use", "<{key = 1}>", &VALID_TYPES, ""), None);
    assert_eq!(find_error(ir, "fixed.use", "<{key = \"a\"}>", &VALID_TYPES, ""), None);
    assert_error(find_error(ir, "fixed.use", "<{key = [1]}>", &VALID_TYPES, ""), "to be a key, but got [1]");

    let error = BufferTypeParameters { element: Type::NONE, size: 1 }.intern_checked(ir).err().unwrap();
    assert!(matches!(&error, ParameterError::Mismatch { parameter, .. } if parameter == "element"));
    assert_eq!(error.to_string(), "parameter 'element' of 'fixed.buffer' must be a scalar type, but got none");
}

#[test]
fn a_run_time_op_uses_static_constraints_and_derivations() {
    let ir = &mut create_ir();
    let insert = OpDefinition::new("late.insert")
        .operand("value", Arity::Single, Constraint::derived(ELEMENT_OF, 7))
        .operand("source", Arity::Single, SHAPED.variable(7))
        .operand("buffer", Arity::Single, FLOAT_BUFFER)
        .result("previous", Arity::Single, Constraint::derived(ELEMENT_OF, 7));
    let model = insert.into_model(ir);
    assert!(model.can_infer_results() && model.hooks.verify.is_none());
    ir.register_op(model).unwrap();

    let [_, tensor, buffer] = VALID_TYPES;
    let mut check = |types: [&str; 3], result| find_error(ir, "late.insert", "", &types, result);
    assert_eq!(check(["i8", tensor, buffer], "i8"), None);
    assert_error(check(["f32", tensor, buffer], "i8"), "the element type of 'tensor<2xi8>', but got 'f32'");
    assert_error(check(["i8", tensor, buffer], "i1"), "the element type of 'tensor<2xi8>', but got 'i1'");
    assert_error(check(["i8", "i8", buffer], "i8"), "a vector, tensor or memref, but got 'i8'");
    assert_error(check(["i8", tensor, "i8"], "i8"), "of (a float, anything), but got 'i8'");
}

#[test]
fn a_nested_derivation_may_precede_its_variable() {
    let ir = &mut create_ir();
    let parameters = vec![Constraint::derived(ELEMENT_OF, 0)];
    let copy = OpDefinition::new("late.copy")
        .operand("buffer", Arity::Single, Constraint::Defined(BufferType::MODEL.into(), Some(parameters.into())))
        .operand("source", Arity::Single, SHAPED.variable(0));
    ir.register_op(copy.into_model(ir)).unwrap();
    let mut check = |tensor| find_error(ir, "late.copy", "", &["!fixed.buffer<f16, 4>", tensor], "");
    assert_eq!(check("tensor<4xf16>"), None);
    assert_error(check("tensor<4xf32>"), "but got '!fixed.buffer<f16, 4>'");
}

#[test]
fn a_field_checks_both_its_kind_and_its_constraint() {
    let ir = &mut create_ir();
    let is_positive = |cx: &Context, term: lamella::model::Term| term.to_attribute(cx).as_i64(cx) > Some(0);
    let count = Field { constraint: Constraint::test("positive", is_positive), ..Field::of_kind::<I64Attr>("count") };
    let repeat = OpDefinition::new("late.repeat").operand("input", Arity::Single, ANY).attribute(count);
    ir.register_op(repeat.into_model(ir)).unwrap();
    let mut check = |properties| find_error(ir, "late.repeat", properties, &["i1"], "");
    assert_eq!(check("<{count = 1}>"), None);
    assert_error(check("<{count = 0}>"), "an i64 integer that is positive, but got 0 : i64");
    assert_error(check("<{count = 1 : i32}>"), "an i64 integer that is positive, but got 1 : i32");
}

#[test]
fn constraints_that_refer_to_nothing_are_refused() {
    let ir = &create_ir();
    let define = |constraint| OpDefinition::new("late.op").operand("input", Arity::Single, constraint).into_model(ir);
    let unbound = define(Constraint::derived(ELEMENT_OF, 0));
    assert_eq!(unbound.check(), Err(DefinitionError::DanglingReference { name: "input".into() }));
    assert!(matches!(ir.register_op(unbound), Err(RegistrationError::Invalid(..))));
    let excess = define(defined!(BufferType::MODEL, ANY, ANY, ANY));
    assert_eq!(excess.check(), Err(DefinitionError::ExcessConstraints { name: "input".into() }));
}

#[test]
fn errors_name_their_cause() {
    let ir = &create_ir();
    let error = Type::checked(ir, TypeData::Complex(Type::INDEX)).unwrap_err();
    assert_eq!(error, TypeError::InvalidElement { element: "index".into(), container: "complex" });
    assert_eq!(String::from(error), "'index' cannot be the element type of a complex");

    let error = Attribute::dense_from_bytes(ir, Type::tensor(ir, &[2], Type::I32), vec![0; 5]).unwrap_err();
    assert!(matches!(error, ElementsError::ByteCount { stride: 4, actual: 5, .. }));

    let name =
        ir.register_op(OpDefinition::new("late.make").result("made", Arity::Single, ANY).into_model(ir)).unwrap();
    let error = OpState::new(ir, name, Location::UNKNOWN).infer_result_types(ir).unwrap_err();
    assert_eq!(error, InferenceError::Undetermined { result: "made".into() });
}
