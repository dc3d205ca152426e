//! The custom forms of functions, calls and landing pads.

use lamella_core::interfaces::{Signature, TYPE_ATTRIBUTE};
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{Attribute, Op, OpState, Result, Type, ValueList};

use super::attributes::VScaleRangeAttr;
use super::syntax::{Keyword, parse_keywords, print_keywords};
use super::types::{self, FunctionSignature};
use super::{CConv, FastmathFlags, Linkage, TailCallKind, UnnamedAddr, Visibility};
use lamella_dialects::common::function::{self, WrittenSignature, set};

use super::{CallIntrinsicOp, LLVMFuncOp, LandingpadOp};

const FUNCTION_KEYWORDS: [Keyword; 4] = [
    ("linkage", Linkage::MODEL),
    ("visibility_", Visibility::MODEL),
    ("unnamed_addr", UnnamedAddr::MODEL),
    ("CConv", CConv::MODEL),
];
const CALL_KEYWORDS: [Keyword; 2] = [("CConv", CConv::MODEL), ("TailCallKind", TailCallKind::MODEL)];

/// Reads `keyword(attribute)` into the property `name`, if it is there.
pub(crate) fn parse_clause(p: &mut OpParser<'_>, state: &mut OpState, keyword: &str, name: &str) -> Result {
    if p.eat(keyword) {
        p.expect("(")?;
        let value = p.parse_attribute()?;
        set(p, state, name, value);
        p.expect(")")?;
    }
    Ok(())
}

pub(crate) fn print_clause(p: &mut OpPrinter<'_>, op: Op, keyword: &str, name: &str) {
    if let Some(value) = op.attribute(p.ir(), name) {
        p.text(" ").text(keyword).text("(").attribute(value).text(")");
    }
}

pub(crate) fn parse_function(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let cx = p.context();
    parse_keywords(p, state, &FUNCTION_KEYWORDS)?;
    let (name, start) = (p.parse_symbol_name()?, p.position());
    set(p, state, "sym_name", Attribute::identifier(cx, name));
    let WrittenSignature { types: Signature { arguments, results }, named, is_variadic } =
        function::parse_signature(p, state, true)?;
    if results.len() > 1 {
        return Err(p.error_at(start, "an LLVM function has at most one result"));
    }
    let ty = FunctionSignature { arguments, result: results.first().copied(), is_variadic }.to_type(cx);
    set(p, state, TYPE_ATTRIBUTE, Attribute::of_type(cx, ty));
    if p.eat("vscale_range") {
        let (start, bounds) = (p.position(), p.parse_list(Delimiter::Paren, |p| p.parse_integer(Type::I32))?);
        let [min, max] = &bounds[..] else { return Err(p.error_at(start, "expected two bounds")) };
        let [min, max] = [min, max].map(|bound| Attribute::integer(cx, Type::I32, bound.clone()));
        set(p, state, "vscale_range", *VScaleRangeAttr::get(cx, min, max));
    }
    parse_clause(p, state, "comdat", "comdat")?;
    function::parse_rest(p, state, &named)
}

pub(crate) fn print_function(p: &mut OpPrinter<'_>, op: LLVMFuncOp) {
    let FunctionSignature { arguments, result, is_variadic } = op.signature(p.ir());
    print_keywords(p, *op, &FUNCTION_KEYWORDS);
    let name = op.sym_name(p.ir());
    function::print_signature(
        p.text(" ").symbol_name(name),
        *op,
        &Signature { arguments, results: result.into_iter().collect() },
        is_variadic,
    );
    let ir = p.ir();
    // The clause implies `i32`, so bounds of another type stay in the dictionary.
    let bounds = op.vscale_range(ir).map(|range| [range.min_range(ir), range.max_range(ir)]);
    let range = bounds.filter(|bounds| bounds.iter().all(|bound| bound.ty(ir) == Some(Type::I32)));
    if let Some([min, max]) = range {
        p.text(" vscale_range(").attribute_without_type(min).text(", ").attribute_without_type(max).text(")");
    }
    print_clause(p, *op, "comdat", "comdat");
    let written =
        ["sym_name", "function_type", "arg_attrs", "res_attrs", "comdat", range.map_or("", |_| "vscale_range")];
    function::print_rest(p, *op, &[&written[..], &FUNCTION_KEYWORDS.map(|keyword| keyword.0)].concat());
}

/// The keywords that the call named by `model` has.
fn call_keywords(model: &lamella_core::model::OpModel) -> &'static [Keyword] {
    let count = CALL_KEYWORDS
        .iter()
        .filter(|(name, _)| model.properties.iter().any(|property| &*property.name == *name))
        .count();
    &CALL_KEYWORDS[..count]
}

/// Reads `["tag"(%a : type), ...]` if it is there, and returns the operands.
pub(crate) fn parse_bundles(p: &mut OpParser<'_>, state: &mut OpState) -> Result<ValueList> {
    let cx = p.context();
    let bundles = p.parse_list(Delimiter::OptionalSquare, |p| {
        let tag = Attribute::string(cx, p.parse_string()?);
        p.expect("(")?;
        let operands = p.parse_typed_operands()?;
        p.expect(")").map(|()| (tag, operands))
    })?;
    set(p, state, "op_bundle_sizes", Attribute::segment_sizes(cx, bundles.iter().map(|bundle| bundle.1.len())));
    if !bundles.is_empty() {
        set(p, state, "op_bundle_tags", Attribute::array(cx, bundles.iter().map(|bundle| bundle.0)));
    }
    Ok(bundles.into_iter().flat_map(|bundle| bundle.1).collect())
}

/// Writes the bundles, which are the last group of operands.
pub(crate) fn print_bundles(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    if let Some(tags @ [_, ..]) = op.attribute(ir, "op_bundle_tags").and_then(|tags| tags.as_array(ir)) {
        let lists = op.nested_operand_group(ir, op.model(ir).operands.len() - 1);
        p.text(" [")
            .comma_separated(tags.iter().zip(lists), |p, (&tag, operands)| {
                p.attribute(tag).text("(");
                if !operands.is_empty() {
                    p.values_and_types(operands);
                }
                p.text(")");
            })
            .text("]");
    }
}

/// The syntax of all three kinds of call.
pub(crate) fn parse_call(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, model) = (p.context(), state.name.model(p.context()));
    parse_keywords(p, state, call_keywords(model))?;
    let pointer = p.parse_optional_operand()?;
    if pointer.is_none() {
        let callee = p.parse_attribute()?;
        set(p, state, if std::ptr::eq(model, CallIntrinsicOp::MODEL) { "intrin" } else { "callee" }, callee);
    }
    let (arguments, mut edges) = (p.parse_operand_list(Delimiter::Paren)?, Vec::new());
    for keyword in &["to", "unwind"][..model.successors.len()] {
        p.expect(keyword)?;
        let (block, operands) = p.parse_successor_and_operands()?;
        state.successors.push(block);
        edges.push(operands);
    }
    parse_clause(p, state, "vararg", "var_callee_type")?;
    let bundled = parse_bundles(p, state)?;
    p.parse_attr_dict(state)?;
    p.expect(":")?;
    let mut passed = ValueList::new();
    if let Some(pointer) = pointer {
        let ty = p.parse_type()?;
        passed.push(p.resolve(pointer, ty)?);
        p.expect(",")?;
    }
    let signature = function::parse_signature(p, state, false)?.types;
    passed.extend(p.resolve_all(&arguments, &signature.arguments)?);
    let groups: Vec<_> = [passed].into_iter().chain(edges).chain([bundled]).collect();
    state.set_operand_segments(cx, &groups.iter().map(|group| group.len()).collect::<Vec<_>>());
    (state.operands, state.result_types) = (groups.into_iter().flatten().collect(), signature.results);
    Ok(())
}

pub(crate) fn print_call(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    print_keywords(p, op, call_keywords(op.model(ir)));
    let (mut arguments, name) = (op.operand_group(ir, 0), op.attribute(ir, "callee").or(op.attribute(ir, "intrin")));
    let pointer = if name.is_none() { arguments.next() } else { None };
    p.text(" ").comma_separated(name, |p, name| _ = p.attribute(name)).values(pointer);
    p.text("(").values(arguments.clone()).text(")");
    for (position, (keyword, block)) in [" to ", " unwind "].into_iter().zip(op.successors(ir)).enumerate() {
        p.text(keyword).successor_and_operands(block, op.operand_group(ir, position + 1));
    }
    print_clause(p, op, "vararg", "var_callee_type");
    print_bundles(p, op);
    let mut elided = vec![
        "callee",
        "intrin",
        "CConv",
        "TailCallKind",
        "var_callee_type",
        "op_bundle_sizes",
        "op_bundle_tags",
        "operandSegmentSizes",
        "arg_attrs",
        "res_attrs",
    ];
    if op.attribute(ir, "fastmathFlags").and_then(|flags| FastmathFlags::MODEL.read(ir, flags)) == Some(0) {
        elided.push("fastmathFlags");
    }
    p.attr_dict(op, &elided).text(" : ").comma_separated(pointer, |p, pointer| _ = p.ty(pointer.ty(ir)).text(", "));
    function::print_signature(
        p,
        op,
        &Signature { arguments: arguments.type_list(), results: op.results(ir).type_list() },
        false,
    );
    p.text(if op.results(ir).is_empty() { " -> ()" } else { "" });
}

pub(crate) fn parse_landing_pad(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    if p.eat("cleanup") {
        set(p, state, "cleanup", Attribute::UNIT);
    }
    while p.eat("(") {
        if !p.eat("filter") {
            p.expect("catch")?;
        }
        state.operands.extend(p.parse_typed_operands()?);
        p.expect(")")?;
    }
    p.parse_attr_dict(state)?;
    state.result_types.push(p.parse_colon_type()?);
    Ok(())
}

pub(crate) fn print_landing_pad(p: &mut OpPrinter<'_>, op: LandingpadOp) {
    let ir = p.ir();
    p.text(if op.cleanup(ir) { " cleanup" } else { "" });
    for clause in op.clauses(ir) {
        let is_filter = types::ArrayType::cast(ir, clause.ty(ir)).is_some();
        p.text(if is_filter { " (filter " } else { " (catch " }).values_and_types([clause]).text(")");
    }
    p.attr_dict(op, &["cleanup"]).text(" : ").ty(op.res(ir).ty(ir));
}
