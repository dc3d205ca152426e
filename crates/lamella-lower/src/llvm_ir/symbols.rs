//! What a module holds: its own attributes, function headers, globals, aliases, comdats and named metadata.

use std::collections::BTreeMap;
use std::fmt::Write;

use lamella_core::interfaces::SignatureSide;
use lamella_core::{Attribute, Context, Ir, Op, Type};
use lamella_llvm::attributes::{CALL_GRAPH_PROFILE_KEY, ModuleFlagAttr, PROFILE_SUMMARY_KEY};
use lamella_llvm::{self as llvm, GlobalOp, LLVMFuncOp, Linkage};
use lamella_target::dlti::{DataLayoutSpecAttr, SPEC_ATTRIBUTE};

use super::attributes::{
    format_calling_convention, format_function_attributes, format_linkage, format_parameter_attributes,
    format_passthrough, format_placement, format_unit, format_unnamed_address,
};
use super::opcodes::Declaration;
use super::{Text, computed_member, constant, joined, pointee_text, quoted, result_text, symbol, type_text};

/// The metadata that affects code generation or linking.
#[derive(Default)]
pub struct Metadata {
    /// The operands of each node.
    nodes: Vec<String>,
    /// The nodes of each named list.
    lists: BTreeMap<&'static str, Vec<String>>,
}

impl Metadata {
    /// Adds a node, and returns a reference to it.
    fn add_node(&mut self, operands: String) -> String {
        self.nodes.push(operands);
        format!("!{}", self.nodes.len() - 1)
    }

    fn append_to_list(&mut self, list_name: &'static str, operands: String) {
        let node = self.add_node(operands);
        self.lists.entry(list_name).or_default().push(node);
    }

    pub fn write(&self, out: &mut String) {
        for (name, nodes) in &self.lists {
            _ = writeln!(out, "!{name} = !{{{}}}", nodes.join(", "));
        }
        for (index, operands) in self.nodes.iter().enumerate() {
            _ = writeln!(out, "!{index} = !{{{operands}}}");
        }
    }
}

/// The quoted strings in the array `list`, which is the attribute `name`.
fn quote_strings(cx: &Context, name: &str, list: Option<Attribute>) -> Result<Vec<String>, String> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let strings =
        list.as_array(cx).and_then(|items| items.iter().map(|item| Some(quoted(item.as_string(cx)?))).collect());
    strings.ok_or_else(|| format!("'{name}' must be an array of strings, but is {}", list.display(cx)))
}

/// The lines that the attributes of `module` become.
pub fn format_module_header(ir: &Ir, module: Op, metadata: &mut Metadata) -> Text {
    let mut text = String::new();
    let read_string = |name: &str| module.attribute(ir, name).and_then(|value| value.as_string(ir));
    if let Some(layout) = read_string("llvm.data_layout") {
        _ = writeln!(text, "target datalayout = {}", quoted(layout));
    } else if let Some(spec) = module.attribute(ir, SPEC_ATTRIBUTE).and_then(|spec| DataLayoutSpecAttr::cast(ir, spec))
    {
        _ = writeln!(text, "target datalayout = {}", quoted(llvm::data_layout::format_spec(ir, spec)?.as_bytes()));
    }
    if let Some(triple) = read_string("llvm.target_triple") {
        _ = writeln!(text, "target triple = {}", quoted(triple));
    }
    let read_strings = |name| quote_strings(ir, name, module.attribute(ir, name));
    for line in read_strings("llvm.module_asm")? {
        _ = writeln!(text, "module asm {line}");
    }
    for library in read_strings("llvm.dependent_libraries")? {
        metadata.append_to_list("llvm.dependent-libraries", format!("!{library}"));
    }
    Ok(text)
}

/// All of a function but its body.
pub fn format_function_header(ir: &Ir, op: LLVMFuncOp, metadata: &mut Metadata) -> Text {
    let ty = op.signature(ir);
    let has_body = !op.body(ir).is_empty(ir);
    let format_argument = |(index, &ty): (usize, &Type)| {
        let attributes = format_parameter_attributes(ir, SignatureSide::Arguments.attributes(ir, *op, index))?;
        let name = if has_body { format!(" %v{index}") } else { String::new() };
        Ok(format!("{}{attributes}{name}", type_text(ir, ty)?))
    };
    let arguments = ty.arguments.iter().enumerate().map(format_argument);
    let mut attachments = String::new();
    let work_group_size = op.reqd_work_group_size(ir).map(|sizes| sizes.to_vec());
    let sub_group_size = op.intel_reqd_sub_group_size(ir).map(|size| vec![size]);
    for (name, sizes) in [("reqd_work_group_size", work_group_size), ("intel_reqd_sub_group_size", sub_group_size)] {
        if let Some(sizes) = sizes {
            let operands = joined(sizes.iter().map(|size| Ok(format!("i32 {size}"))))?;
            _ = write!(attachments, " !{name} {}", metadata.add_node(operands));
        }
    }
    let mut text = if has_body { "define".into() } else { format!("declare{}", std::mem::take(&mut attachments)) };
    text += &format_linkage(ir, *op);
    text += &format_calling_convention(ir, *op);
    text += &format_parameter_attributes(ir, SignatureSide::Results.attributes(ir, *op, 0))?;
    _ = write!(
        text,
        " {} {}({})",
        result_text(ir, ty.result)?,
        symbol(ir, op.sym_name(ir)),
        joined(arguments.chain(ty.is_variadic.then(|| Ok("...".into()))))?
    );
    text += &format_unnamed_address(ir, *op);
    text += &format_function_attributes(ir, *op)?;
    text += &format_placement(ir, *op, " ");
    if let Some(collector) = op.garbage_collector(ir) {
        _ = write!(text, " gc {}", quoted(collector.text(ir)));
    }
    if let Some(personality) = op.personality(ir).filter(|_| has_body) {
        _ = write!(text, " personality ptr {}", symbol(ir, personality));
    }
    Ok(text + &attachments)
}

/// An op of a module that is not a function.
pub fn format_declaration(ir: &Ir, op: Op, metadata: &mut Metadata) -> Text {
    let format_head =
        |name| format!("{} ={}{}", symbol(ir, name), format_linkage(ir, op), format_unnamed_address(ir, op));
    match Declaration::classify(ir, op) {
        Some(Declaration::Global(global)) => format_global(ir, global),
        Some(Declaration::ConstructorList) => format_constructor_list(ir, op),
        Some(Declaration::Alias(alias)) => {
            let terminator = alias.initializer(ir).ops(ir).last();
            let address = terminator.and_then(|op| op.operands(ir).next()).ok_or("its region returns no address")?;
            Ok(format!(
                "{} alias {}, {} {}\n",
                format_head(alias.sym_name(ir)),
                pointee_text(ir, alias.alias_type(ir))?,
                type_text(ir, address.ty(ir))?,
                computed_member(ir, address, &[])?
            ))
        }
        Some(Declaration::IndirectFunction(function)) => Ok(format!(
            "{} ifunc {}, {} {}\n",
            format_head(function.sym_name(ir)),
            pointee_text(ir, function.i_func_type(ir))?,
            type_text(ir, llvm::types::pointer(ir, function.address_space(ir)))?,
            symbol(ir, function.resolver(ir))
        )),
        Some(Declaration::Comdat) => {
            let format_selector = |op: Op| {
                let selector = op.cast::<llvm::ComdatSelectorOp>(ir).ok_or("it may hold only llvm.comdat_selector")?;
                let kind = llvm::Comdat::MODEL.text(selector.comdat(ir) as u64);
                Ok(format!("${} = comdat {kind}\n", &symbol(ir, selector.sym_name(ir))[1..]))
            };
            op.region(ir, 0).ops(ir).map(format_selector).collect()
        }
        Some(Declaration::LinkerOptions) => {
            let options = quote_strings(ir, "options", op.attribute(ir, "options"))?;
            metadata.append_to_list("llvm.linker.options", joined(options.iter().map(|text| Ok(format!("!{text}"))))?);
            Ok(String::new())
        }
        Some(Declaration::ModuleFlags(flags)) => {
            for flag in flags.flags(ir) {
                // Profiles are only hints.
                let key = flag.key(ir).text(ir);
                if key != CALL_GRAPH_PROFILE_KEY && key != PROFILE_SUMMARY_KEY {
                    let operands = format_module_flag(ir, flag)
                        .ok_or_else(|| format!("the flag {} is not supported", flag.display(ir)))?;
                    metadata.append_to_list("llvm.module.flags", operands);
                }
            }
            Ok(String::new())
        }
        None if op.name(ir).dialect_name(ir) == "llvm" => Err("it is not supported in a module".into()),
        None => Err("only the llvm dialect can be, so it must be lowered first".into()),
    }
}

/// The operands of the node for a module flag.
fn format_module_flag(cx: &Context, flag: ModuleFlagAttr) -> Option<String> {
    let value = flag.value(cx);
    let value = match value.as_string(cx) {
        Some(text) => format!("!{}", quoted(text)),
        None => format!("i32 {}", value.as_bool().map(i64::from).or(value.as_i64(cx))?),
    };
    Some(format!("i32 {}, !{}, {value}", flag.behavior(cx).bits(), quoted(flag.key(cx).text(cx))))
}

/// All the ops of the module that have the name of `first`, as one list. For any later one of those, nothing.
fn format_constructor_list(ir: &Ir, first: Op) -> Text {
    let siblings = first.block(ir).into_iter().flat_map(|block| block.ops(ir));
    let mut lists = siblings.filter(|op| op.name(ir) == first.name(ir)).peekable();
    if lists.peek() != Some(&first) {
        return Ok(String::new());
    }
    let mut entries = Vec::new();
    for op in lists {
        let [functions, priorities, data] =
            [0, 1, 2].map(|index| op.property(ir, index).and_then(|list| list.as_array(ir)).unwrap_or_default());
        for (index, function) in functions.iter().enumerate() {
            let priority = priorities.get(index).and_then(|priority| priority.as_i64(ir));
            let (function, priority) =
                function.as_flat_symbol_ref(ir).zip(priority).ok_or("it must list functions and priorities")?;
            let data = data.get(index).and_then(|data| data.as_flat_symbol_ref(ir));
            let data = data.map_or("null".into(), |name| symbol(ir, name));
            entries.push(format!("{{ i32, ptr, ptr }} {{ i32 {priority}, ptr {}, ptr {data} }}", symbol(ir, function)));
        }
    }
    let name = first.name(ir).text(ir).replace("mlir.", "");
    Ok(format!("@{name} = appending global [{} x {{ i32, ptr, ptr }}] [{}]\n", entries.len(), entries.join(", ")))
}

fn format_global(ir: &Ir, op: GlobalOp) -> Text {
    let ty = op.global_type(ir);
    let returned = op.initializer(ir).ops(ir).last().and_then(|terminator| terminator.operands(ir).next());
    let value = match (op.value(ir), returned, op.linkage(ir)) {
        (Some(value), ..) => Some(constant(ir, value, ty)?),
        (None, Some(value), _) => Some(computed_member(ir, value, &[])?),
        (None, None, Linkage::External | Linkage::ExternWeak) => None,
        (None, None, Linkage::Common) => Some("zeroinitializer".into()),
        (None, None, _) => Some("undef".into()),
    };
    let mut text = format!("{} =", symbol(ir, op.sym_name(ir)));
    if value.is_none() && op.linkage(ir) == Linkage::External {
        text += " external";
    }
    text += &format_linkage(ir, *op);
    text += &format_unnamed_address(ir, *op);
    if op.addr_space(ir) != 0 {
        _ = write!(text, " addrspace({})", op.addr_space(ir));
    }
    text += &format_unit(ir, *op, "externally_initialized", "externally_initialized");
    _ = write!(text, " {} {}", if op.constant(ir) { "constant" } else { "global" }, type_text(ir, ty)?);
    if let Some(value) = value {
        _ = write!(text, " {value}");
    }
    text += &format_placement(ir, *op, ", ");
    if let Some(attributes) = op.attribute(ir, "target_specific_attrs") {
        text += &format_passthrough(ir, attributes)?;
    }
    Ok(text + "\n")
}
