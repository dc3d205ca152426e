//! Global variables, and what else a module holds besides functions.

use lamella_core::interfaces::ConstantValue;
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{
    AnyAttr, ArrayAttr, FlatSymbolRefAttr, I32Attr, I64Attr, StrAttr, SymbolNameAttr, SymbolRefAttr, TypeAttr,
    UnitAttr, array_of, to_array_of,
};
use lamella_core::syntax::{OpParser, OpPrinter, RegionStyle};
use lamella_core::{Attribute, Identifier, Op, OpState, Result, Type, define_ops, property_kinds};

use super::attributes::{DIGlobalVariableExpressionArrayAttr, ModuleFlagArrayAttr};
use super::call_syntax::{parse_clause, print_clause};
use super::syntax::{Keyword, parse_keywords, print_keywords};
use super::types::{self, PTR};
use super::verify::symbols;
use super::{Comdat, Linkage, UnnamedAddr, Visibility, fold};
use lamella_dialects::common::function::set;

property_kinds! {
    pub FlatSymbolRefArrayAttr: Vec<Identifier> = "an array of symbol references without nesting", AttributeForm::Full,
        array_of::<FlatSymbolRefAttr, _>, to_array_of::<FlatSymbolRefAttr>;
    pub I32ArrayAttr: Vec<i64> = "an array of i32 integers", AttributeForm::Full,
        array_of::<I32Attr, _>, to_array_of::<I32Attr>;
    pub StrArrayAttr: Vec<Identifier> = "an array of strings", AttributeForm::Full,
        array_of::<StrAttr, _>, to_array_of::<StrAttr>;
}

define_ops! {
    /// A global variable, with a value, with a region that computes it, or defined elsewhere.
    ///
    /// ```mlir
    /// llvm.mlir.global private constant @answer(42 : i32) : i32
    /// ```
    GlobalOp = "llvm.mlir.global" {
        properties {
            global_type: TypeAttr, sym_name: StrAttr, linkage: Linkage, constant?: UnitAttr, dso_local?: UnitAttr,
            thread_local_?: UnitAttr, externally_initialized?: UnitAttr, value?: AnyAttr, alignment?: I64Attr,
            addr_space: I32Attr = "0 : i32", unnamed_addr?: UnnamedAddr, section?: StrAttr, comdat?: SymbolRefAttr,
            dbg_exprs?: DIGlobalVariableExpressionArrayAttr, visibility_: Visibility = "0 : i64",
            target_specific_attrs?: ArrayAttr,
        }
        regions { initializer: 0..=1 }
        traits { Symbol, IsolatedFromAbove, NoRegionArguments }
        hooks {
            parse: parse_global, print: print_global, verify: symbols::verify_global,
            verify_regions: symbols::verify_global_initializer, verify_symbol_uses: symbols::verify_comdat_reference,
        }
    }

    family Address {
        results { res: PTR }
        traits { Pure, ConstantLike }
    }

    /// The address of a global variable or a function.
    AddressOfOp = "llvm.mlir.addressof": Address {
        properties { global_name: FlatSymbolRefAttr }
        syntax { "$global_name attr-dict `:` type($res)" }
        hooks { verify_symbol_uses: symbols::verify_address }
    }
    /// The address of a function, or of a stub for it within the same library.
    DSOLocalEquivalentOp = "llvm.dso_local_equivalent": Address {
        properties { function_name: FlatSymbolRefAttr }
        syntax { "$function_name attr-dict `:` type($res)" }
        traits { ComputedConstant }
        interfaces { ConstantValue: fold::get_dso_local_value }
        hooks { verify_symbol_uses: symbols::verify_dso_local_equivalent }
    }

    family Structors {
        hooks { verify: symbols::verify_structors, verify_symbol_uses: symbols::verify_structor_functions }
    }

    /// The functions that run when the program is loaded, lowest priority first.
    GlobalCtorsOp = "llvm.mlir.global_ctors": Structors {
        properties { ctors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr }
        syntax { "`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict" }
    }
    /// The functions that run when the program is unloaded.
    GlobalDtorsOp = "llvm.mlir.global_dtors": Structors {
        properties { dtors: FlatSymbolRefArrayAttr, priorities: I32ArrayAttr, data: ArrayAttr }
        syntax { "`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict" }
    }
    /// A table of `llvm.comdat_selector`s.
    ComdatOp = "llvm.comdat" {
        properties { sym_name: SymbolNameAttr }
        regions { body: 1 }
        traits { Symbol, SymbolTable, NoTerminator, NoRegionArguments }
        syntax { "$sym_name $body attr-dict" }
        hooks { verify_regions: symbols::verify_comdat }
    }
    /// A group of symbols that the linker keeps or drops together.
    ComdatSelectorOp = "llvm.comdat_selector" {
        properties { sym_name: SymbolNameAttr, comdat: Comdat }
        traits { Symbol }
        syntax { "$sym_name $comdat attr-dict" }
    }
    /// Flags for the code generator.
    ModuleFlagsOp = "llvm.module_flags" {
        properties { flags: ModuleFlagArrayAttr }
        syntax { "$flags attr-dict" }
        hooks { verify: symbols::verify_module_level }
    }
    /// Options for the linker.
    LinkerOptionsOp = "llvm.linker_options" {
        properties { options: StrArrayAttr }
        syntax { "$options attr-dict" }
        hooks { verify: symbols::verify_module_level }
    }
}

const LEADING: [Keyword; 2] = [("linkage", Linkage::MODEL), ("visibility_", Visibility::MODEL)];
const UNNAMED: [Keyword; 1] = [("unnamed_addr", UnnamedAddr::MODEL)];

/// The keywords in front of the name of a global or an alias.
pub(crate) fn parse_qualifiers(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    parse_keywords(p, state, &LEADING)?;
    if p.eat("thread_local") {
        set(p, state, "thread_local_", Attribute::UNIT);
    }
    parse_keywords(p, state, &UNNAMED)
}

pub(crate) fn print_qualifiers(p: &mut OpPrinter<'_>, op: Op) {
    let ir = p.ir();
    let is_external = op.attribute(ir, "linkage").and_then(|linkage| Linkage::MODEL.read(ir, linkage))
        == Some(Linkage::External as u64);
    p.text(if is_external { " external" } else { "" });
    print_keywords(p, op, &LEADING);
    p.text(if op.attribute(ir, "thread_local_").is_some() { " thread_local" } else { "" });
    print_keywords(p, op, &UNNAMED);
}

fn parse_global(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let cx = p.context();
    parse_qualifiers(p, state)?;
    state.properties[GlobalOp::CONSTANT] = p.eat("constant").then_some(Attribute::UNIT);
    state.properties[GlobalOp::SYM_NAME] = Some(Attribute::identifier(cx, p.parse_symbol_name()?));
    p.expect("(")?;
    let value = p.parse_optional_attribute()?;
    state.properties[GlobalOp::VALUE] = value;
    p.expect(")")?;
    parse_clause(p, state, "comdat", "comdat")?;
    p.parse_attr_dict(state)?;
    let ty = match value.and_then(|value| value.as_string(cx)).filter(|_| !p.at(":")) {
        Some(text) => types::array(cx, text.len() as i64, Type::I8),
        None => p.parse_colon_type()?,
    };
    set(p, state, "global_type", Attribute::of_type(cx, ty));
    let initializer = p.parse_optional_region(&[])?;
    state.regions.push(initializer.unwrap_or_else(|| p.ir_mut().create_region()));
    Ok(())
}

fn print_global(p: &mut OpPrinter<'_>, op: GlobalOp) {
    let ir = p.ir();
    print_qualifiers(p, *op);
    p.text(if op.constant(ir) { " constant " } else { " " }).symbol_name(op.sym_name(ir));
    p.text("(").comma_separated(op.value(ir), |p, value| _ = p.attribute(value)).text(")");
    print_clause(p, *op, "comdat", "comdat");
    p.attr_dict(
        op,
        &[
            "global_type",
            "sym_name",
            "linkage",
            "constant",
            "thread_local_",
            "value",
            "unnamed_addr",
            "comdat",
            "visibility_",
        ],
    );
    if op.value(ir).is_none_or(|value| value.as_string(ir).is_none()) {
        p.text(" : ").ty(op.global_type(ir));
    }
    if !op.initializer(ir).is_empty(ir) {
        p.text(" ").region(op.initializer(ir), RegionStyle::BODY);
    }
}
