//! `func` and `cf`.
//!
//! A function takes each memref as the fields of its descriptor, and returns several results as one struct. With
//! `llvm.emit_c_interface`, its C interface wrapper `_mlir_ciface_name` takes pointers to descriptors, after one to any
//! struct result. The attributes of an argument or result are kept unless it is expanded or packed.

use lamella_core::interfaces::SignatureSide;
use lamella_core::model::{OpModel, PropertyKind};
use lamella_core::types::Shape;
use lamella_core::{Attribute, Builder, Identifier, InsertPoint, NamedAttribute, Op, Type, TypeList, Value, ValueList};
use lamella_dialects::{cf, func};
use lamella_llvm::types::{self, FunctionSignature, LlvmType};
use lamella_llvm::{self as llvm, LLVMFuncOp, Linkage};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::descriptor::fields;
use super::{EmitLlvm, call, call_external, declare, string};
use crate::emit::Emit;

const C_INTERFACE: &str = "llvm.emit_c_interface";
const LINKAGE: &str = "llvm.linkage";

pub fn add_rules(conversion: &mut Conversion) {
    conversion
        .add(convert_function)
        .add(|r, op: func::CallOp| convert_call(r, *op, Some(op.callee(r))))
        .add(|r, op: func::CallIndirectOp| convert_call(r, *op, None))
        .add(|r, op: func::ConstantOp| {
            // A function whose signature cannot be converted stays a `func.func`, which has no address.
            let (inputs, results) = op.results(r).at(0).ty(r).as_function(r)?;
            packed_type(r, results).filter(|_| inputs.iter().all(|&ty| r.convert_type(ty).is_some()))?;
            let (ty, name) = (types::pointer(r, 0), op.value(r));
            Some(llvm::AddressOfOp::create(r, ty, name).res(r))
        })
        .add(|r, op: func::ReturnOp| {
            op.parent(r)?.cast::<LLVMFuncOp>(r)?;
            let (ty, values) = (packed_type(r, &op.operands(r).type_list())?, r.operands(op)?);
            let result = ty.map(|ty| if let [only] = values[..] { only } else { r.aggregate(ty, &values) });
            llvm::ReturnOp::create(r, result);
            Some(())
        })
        .add(|r, op: cf::BranchOp| convert_branch(r, *op, llvm::BrOp::MODEL))
        .add(|r, op: cf::CondBranchOp| convert_branch(r, *op, llvm::CondBrOp::MODEL))
        .add(|r, op: cf::SwitchOp| convert_branch(r, *op, llvm::SwitchOp::MODEL))
        .add(convert_assertion);
}

/// The one type that stands for `results`, if they can be converted. The descriptor of an unranked memref cannot be
/// returned, because it is on the stack.
fn packed_type(r: &Rewriter<'_>, results: &[Type]) -> Option<Option<Type>> {
    let convert = |&ty: &Type| r.convert_type(ty).filter(|_| !ty.is_memref(r) || ty.is_ranked_memref(r));
    let types: TypeList = results.iter().map(convert).collect::<Option<_>>()?;
    Some(if types.len() > 1 { Some(types::structure(r, &types)) } else { types.first().copied() })
}

/// An argument of a function, and the parts that it is passed as.
struct Parameter {
    is_memref: bool,
    ty: Type,
    paths: Vec<Shape>,
    /// The attribute dictionary of each part.
    attributes: Attribute,
}

impl Parameter {
    fn new(r: &Rewriter<'_>, original: Type, attributes: Attribute) -> Option<Self> {
        let is_memref = original.is_memref(r);
        let attributes = if is_memref { Attribute::EMPTY_DICTIONARY } else { convert_attributes(r, attributes)? };
        Some(Self { is_memref, ty: r.convert_type(original)?, paths: fields(r, original), attributes })
    }

    fn split(&self, builder: &mut Builder<'_>, value: Value) -> ValueList {
        self.paths.iter().map(|path| builder.member(value, path)).collect()
    }

    fn join(&self, builder: &mut Builder<'_>, parts: &mut impl Iterator<Item = Value>) -> Option<Value> {
        let empty = self.is_memref.then(|| builder.nullary::<llvm::PoisonOp>(self.ty));
        self.paths
            .iter()
            .zip(parts)
            .fold(empty, |whole, (path, part)| Some(whole.map_or(part, |whole| builder.with_member(whole, path, part))))
    }
}

/// The dictionary of an argument or result, with the types in `llvm.byval` and its like converted.
fn convert_attributes(r: &Rewriter<'_>, mut dictionary: Attribute) -> Option<Attribute> {
    for entry in dictionary.as_dictionary(r).unwrap_or_default() {
        if let Some(ty) = entry.value.as_type(r).filter(|_| entry.name.text(r).starts_with(b"llvm.")) {
            dictionary = dictionary.with_entry(r, entry.name, Some(Attribute::of_type(r, r.convert_type(ty)?)));
        }
    }
    Some(dictionary)
}

/// The parameters for the arguments of the function or call `op`, which have the given `types`.
fn convert_parameters(r: &Rewriter<'_>, op: Op, types: &[Type]) -> Option<Vec<Parameter>> {
    let convert = |(index, &ty)| Parameter::new(r, ty, SignatureSide::Arguments.attributes(r, op, index));
    types.iter().enumerate().map(convert).collect()
}

/// The attribute dictionary of the one LLVM result that stands for the `results` of the function or call `op`.
fn convert_result_attributes(r: &Rewriter<'_>, op: Op, results: &[Type]) -> Option<Attribute> {
    match results {
        [ty] if !ty.is_memref(r) => convert_attributes(r, SignatureSide::Results.attributes(r, op, 0)),
        _ => Some(Attribute::EMPTY_DICTIONARY),
    }
}

/// Gives the LLVM function or call `op` the attributes of its expanded `parameters` and of its `result`.
fn set_signature_attributes(builder: &mut Builder<'_>, op: Op, parameters: &[Parameter], result: Attribute) {
    if parameters.iter().any(|parameter| parameter.attributes != Attribute::EMPTY_DICTIONARY) {
        let expand = |parameter: &Parameter| std::iter::repeat_n(parameter.attributes, parameter.paths.len());
        SignatureSide::Arguments.set_attributes(builder, op, &parameters.iter().flat_map(expand).collect::<Vec<_>>());
    }
    if result != Attribute::EMPTY_DICTIONARY {
        SignatureSide::Results.set_attributes(builder, op, &[result]);
    }
}

/// Sets `entries` on `op`. One that is named like a property of `op` sets that property.
fn set_attributes(builder: &mut Builder<'_>, op: Op, entries: &[NamedAttribute]) {
    for entry in entries {
        let name = entry.name.text(builder).to_vec();
        builder.set_attribute(op, name, Some(entry.value));
    }
}

/// Calls `callee` with its calling convention, and returns its result.
fn call_function(builder: &mut Builder<'_>, callee: LLVMFuncOp, arguments: &[Value]) -> Option<Value> {
    let call = call(builder, Some(callee.sym_name(builder)), arguments, callee.signature(builder).result);
    let convention = callee.attribute(builder, "CConv");
    builder.set_attribute(call, "CConv", convention);
    call.result(builder)
}

fn new_function(
    builder: &mut Builder<'_>,
    name: Identifier,
    arguments: TypeList,
    result: Option<Type>,
    is_variadic: bool,
) -> LLVMFuncOp {
    let function =
        LLVMFuncOp::create(builder, name, FunctionSignature { arguments, result, is_variadic }.to_type(builder));
    function.set_unnamed_addr(builder, Some(llvm::UnnamedAddr::None));
    function
}

fn convert_function(r: &mut Rewriter<'_>, op: func::FuncOp) -> Option<()> {
    let (inputs, results) = op.signature(r);
    let (originals, result) = (TypeList::from(inputs), packed_type(r, results)?);
    let result_attributes = convert_result_attributes(r, *op, results)?;
    let parameters = convert_parameters(r, *op, &originals)?;
    let parts =
        parameters.iter().flat_map(|parameter| parameter.paths.iter().map(|path| types::member(r, parameter.ty, path)));
    let (arguments, name): (TypeList, _) = (parts.collect::<Option<_>>()?, op.sym_name(r));
    let is_variadic = op.attribute(r, "func.varargs") == Some(Attribute::TRUE);
    let linkage = op.attribute(r, LINKAGE).and_then(|linkage| Linkage::read(r, linkage));
    let mut attributes = op.discardable_attributes(r).to_vec();
    attributes.retain(|entry| linkage.is_none() || entry.name.text(r) != LINKAGE);
    let wrapper = (op.attribute(r, C_INTERFACE).is_some() && !is_variadic)
        .then(|| declare_wrapper(r, name, &parameters, result, result_attributes));
    let new = new_function(r, name, arguments.clone(), result, is_variadic);
    set_attributes(r, *new, &attributes);
    if let Some(wrapper) = wrapper {
        // The wrapper accesses descriptors in memory, which the function itself does not.
        attributes.retain(|entry| !matches!(&**entry.name.text(r), b"memory_effects" | b"llvm.readnone"));
        set_attributes(r, *wrapper, &attributes);
    }
    set_signature_attributes(r, *new, &parameters, result_attributes);
    if let Some(linkage) = linkage {
        new.set_linkage(r, linkage);
    }
    if op.no_inline(r) {
        new.set_no_inline(r, true);
    }
    let visibility = op.sym_visibility(r);
    new.set_sym_visibility(r, visibility);

    let (from, to) = (op.body(r), new.body(r));
    let Some(entry) = from.entry(r) else {
        return wrapper.map_or(Some(()), |wrapper| forward_to_wrapper(r, new, wrapper, &parameters));
    };
    r.move_blocks(from, to, None);
    let (location, start) = (r.location, InsertPoint::start(r, entry));
    let parts: ValueList = arguments.into_iter().map(|ty| r.add_argument(entry, ty, location)).collect();
    let mut parts = parts.into_iter();
    r.point = Some(start);
    for (position, parameter) in parameters.iter().enumerate() {
        let (old, whole) = (entry.argument(r, position), parameter.join(r, &mut parts)?);
        let new = r.cast(whole, originals[position]);
        r.replace_all_uses(old, new);
    }
    r.erase_arguments(entry, |position| position < parameters.len());
    wrapper.map_or(Some(()), |wrapper| forward_from_wrapper(r, wrapper, new, &parameters))
}

fn is_struct(builder: &Builder<'_>, ty: Type) -> bool {
    matches!(LlvmType::of(builder, ty), Some(LlvmType::Struct { .. }))
}

fn declare_wrapper(
    builder: &mut Builder<'_>,
    name: Identifier,
    parameters: &[Parameter],
    result: Option<Type>,
    result_attributes: Attribute,
) -> LLVMFuncOp {
    let (pointer, is_indirect) = (types::pointer(builder, 0), result.is_some_and(|ty| is_struct(builder, ty)));
    let arguments = parameters.iter().map(|parameter| if parameter.is_memref { pointer } else { parameter.ty });
    let name = Identifier::new(builder, [&b"_mlir_ciface_"[..], name.text(builder)].concat());
    let wrapper = new_function(
        builder,
        name,
        is_indirect.then_some(pointer).into_iter().chain(arguments).collect(),
        result.filter(|_| !is_indirect),
        false,
    );
    let attributes = parameters.iter().map(|parameter| parameter.attributes);
    let attributes: Vec<_> = is_indirect.then_some(Attribute::EMPTY_DICTIONARY).into_iter().chain(attributes).collect();
    SignatureSide::Arguments.set_attributes(builder, *wrapper, &attributes);
    if !is_indirect {
        SignatureSide::Results.set_attributes(builder, *wrapper, &[result_attributes]);
    }
    wrapper
}

/// Gives `function` a block, and returns its arguments and a builder inside it.
fn enter<'b>(builder: &'b mut Builder<'_>, function: LLVMFuncOp) -> (ValueList, Builder<'b>) {
    let (block, inside) = builder.enter_block(function.body(builder), &function.signature(builder).arguments);
    (block.arguments(&inside).to_list(), inside)
}

/// Defines the C interface wrapper of a function that has a body.
fn forward_from_wrapper(
    builder: &mut Builder<'_>,
    wrapper: LLVMFuncOp,
    function: LLVMFuncOp,
    parameters: &[Parameter],
) -> Option<()> {
    let (given, b) = &mut enter(builder, wrapper);
    let (out, given) = given.split_at(given.len() - parameters.len());
    let mut arguments = ValueList::new();
    for (parameter, &value) in parameters.iter().zip(given) {
        let value = if parameter.is_memref { b.load(parameter.ty, value) } else { value };
        arguments.extend(parameter.split(b, value));
    }
    let mut result = call_function(b, function, &arguments);
    if let [out] = *out {
        llvm::StoreOp::create(b, result.take()?, out);
    }
    llvm::ReturnOp::create(b, result);
    Some(())
}

/// Defines a function whose wrapper is defined elsewhere.
fn forward_to_wrapper(
    builder: &mut Builder<'_>,
    function: LLVMFuncOp,
    wrapper: LLVMFuncOp,
    parameters: &[Parameter],
) -> Option<()> {
    function.set_linkage(builder, Linkage::Private);
    let (given, b) = &mut enter(builder, function);
    let indirect = function.signature(b).result.filter(|&ty| is_struct(b, ty));
    let out = indirect.map(|ty| b.nullary::<llvm::PoisonOp>(ty)).map(|any| b.spill(any));
    let (mut given, mut arguments): (_, ValueList) = (given.iter().copied(), out.into_iter().collect());
    for parameter in parameters {
        let whole = parameter.join(b, &mut given)?;
        arguments.push(if parameter.is_memref { b.spill(whole) } else { whole });
    }
    let direct = call_function(b, wrapper, &arguments);
    let result = indirect.zip(out).map(|(ty, out)| b.load(ty, out)).or(direct);
    llvm::ReturnOp::create(b, result);
    Some(())
}

fn convert_call(r: &mut Rewriter<'_>, op: Op, callee: Option<Identifier>) -> Option<ValueList> {
    let result_types = op.results(r).type_list();
    let result = packed_type(r, &result_types)?;
    let result_attributes = convert_result_attributes(r, op, &result_types)?;
    let operands = op.operands(r).to_list();
    let (pointer, operands) = operands.split_at(usize::from(callee.is_none()));
    let parameters = convert_parameters(r, op, &operands.iter().map(|operand| operand.ty(r)).collect::<TypeList>())?;
    let mut arguments: ValueList = pointer.iter().map(|&pointer| r.convert(pointer)).collect::<Option<_>>()?;
    for (parameter, &operand) in parameters.iter().zip(operands) {
        let value = r.convert(operand)?;
        arguments.extend(parameter.split(r, value));
    }
    let new = call(r, callee, &arguments, result);
    let attributes = op.discardable_attributes(r).to_vec();
    set_attributes(r, *new, &attributes);
    set_signature_attributes(r, *new, &parameters, result_attributes);
    if op.attribute(r, "no_inline").is_some() {
        new.set_no_inline(r, true);
    }
    let packed = new.result(r);
    Some(match (packed, op.results(r).len() as i64) {
        (Some(packed), count @ 2..) => (0..count).map(|position| r.member(packed, &[position])).collect(),
        _ => packed.into_iter().collect(),
    })
}

/// Each branch of `cf` has a counterpart with the same parts.
fn convert_branch(r: &mut Rewriter<'_>, op: Op, model: &'static OpModel) -> Option<()> {
    let mut state = r.state(model);
    (state.operands, state.successors) = (r.operands(op)?, op.successors(r).collect());

    state.successors.iter().try_for_each(|&block| r.convert_arguments(block))?;
    op.attributes(r).into_iter().for_each(|entry| state.set_attribute(r, entry));
    r.create(&mut state);
    Some(())
}

/// Calls a function that prints the message and aborts unless the condition holds, so that no block is split.
fn convert_assertion(r: &mut Rewriter<'_>, op: cf::AssertOp) -> Option<()> {
    const NAME: &str = llvm::ASSERTION_FUNCTION;
    let (pointer, condition, message) = (types::pointer(r, 0), op.arg(r), op.msg(r).text(r).to_vec());
    let [print, flush] = ["puts", "fflush"].map(|name| declare(r, *op, name, &[pointer], Some(Type::I32)));
    let (print, flush, abort) = (print?, flush?, declare(r, *op, "abort", &[], None)?);
    r.symbol(op, NAME, |b| {
        let function = new_function(b, Identifier::new(b, NAME), [Type::I1, pointer][..].into(), None, false);
        function.set_linkage(b, Linkage::Private);
        let (body, (given, b)) = (function.body(b), &mut enter(b, function));
        let (passed, inside) = &mut b.enter_block(body, &[]);
        llvm::ReturnOp::create(inside, None);
        let (passed, (failed, inside)) = (*passed, &mut b.enter_block(body, &[]));
        let all = inside.make_as::<llvm::ZeroOp>(&[], pointer);
        call(inside, Some(print), &given[1..], Some(Type::I32));
        call(inside, Some(flush), &[all], Some(Type::I32));
        call(inside, Some(abort), &[], None);
        llvm::UnreachableOp::create(inside);
        let failed = *failed;
        llvm::CondBrOp::create(b, given[0], &[], &[], passed, failed);
        *function
    })?;
    let message = string(r, *op, &message)?;
    call_external(r, *op, NAME, &[condition, message], None).map(drop)
}
