//! Symbols that stand for the address of another.

use lamella_core::model::properties::{FlatSymbolRefAttr, I32Attr, StrAttr, TypeAttr, UnitAttr};
use lamella_core::syntax::{OpParser, OpPrinter, RegionStyle};
use lamella_core::{Attribute, Op, OpState, Result, define_ops};

use super::globals::{parse_qualifiers, print_qualifiers};
use super::verify::symbols;
use super::{Linkage, UnnamedAddr, Visibility};
use lamella_dialects::common::function::set;

define_ops! {
    /// Another name for the address that its region computes.
    AliasOp = "llvm.mlir.alias" {
        properties {
            alias_type: TypeAttr, sym_name: StrAttr, linkage: Linkage, dso_local?: UnitAttr, thread_local_?: UnitAttr,
            unnamed_addr?: UnnamedAddr, visibility_: Visibility = "0 : i64",
        }
        regions { initializer: 1 }
        traits { Symbol, IsolatedFromAbove, NoRegionArguments }
        hooks {
            parse: parse_alias, print: print_alias, verify: symbols::verify_alias,
            verify_regions: symbols::verify_alias_initializer,
        }
    }
    /// A function whose address `resolver` chooses when the program is loaded.
    IFuncOp = "llvm.mlir.ifunc" {
        properties {
            sym_name: StrAttr, i_func_type: TypeAttr, resolver: FlatSymbolRefAttr, resolver_type: TypeAttr,
            linkage: Linkage, dso_local?: UnitAttr, address_space: I32Attr = "0 : i32",
            unnamed_addr: UnnamedAddr = "0 : i64", visibility_: Visibility = "0 : i64",
        }
        traits { Symbol }
        hooks {
            parse: parse_indirect, print: print_indirect, verify: symbols::verify_ifunc,
            verify_symbol_uses: symbols::verify_resolver,
        }
    }
}

const QUALIFIERS: [&str; 5] = ["sym_name", "linkage", "thread_local_", "unnamed_addr", "visibility_"];

fn parse_head(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    parse_qualifiers(p, state)?;
    let name = Attribute::identifier(p.context(), p.parse_symbol_name()?);
    set(p, state, "sym_name", name);
    Ok(())
}

fn print_head(p: &mut OpPrinter<'_>, op: Op) {
    print_qualifiers(p, op);
    let name = op.symbol_name(p.ir());
    p.text(" ").comma_separated(name, |p, name| _ = p.symbol_name(name));
}

fn parse_type_into(p: &mut OpParser<'_>, state: &mut OpState, separator: &str, slot: usize) -> Result {
    p.expect(separator)?;
    state.properties[slot] = Some(Attribute::of_type(p.context(), p.parse_type()?));
    Ok(())
}

fn parse_alias(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    parse_head(p, state)?;
    p.parse_attr_dict(state)?;
    parse_type_into(p, state, ":", AliasOp::ALIAS_TYPE)?;
    state.regions.push(p.parse_region(&[])?);
    Ok(())
}

fn print_alias(p: &mut OpPrinter<'_>, op: AliasOp) {
    let ir = p.ir();
    print_head(p, *op);
    p.attr_dict(op, &[&QUALIFIERS[..], &["alias_type"]].concat()).text(" : ").ty(op.alias_type(ir));
    p.text(" ").region(op.initializer(ir), RegionStyle::BODY);
}

fn parse_indirect(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    parse_head(p, state)?;
    parse_type_into(p, state, ":", IFuncOp::I_FUNC_TYPE)?;
    parse_type_into(p, state, ",", IFuncOp::RESOLVER_TYPE)?;
    state.properties[IFuncOp::RESOLVER] = Some(Attribute::symbol_ref(p.context(), p.parse_symbol_name()?));
    p.parse_attr_dict(state)
}

fn print_indirect(p: &mut OpPrinter<'_>, op: IFuncOp) {
    let ir = p.ir();
    print_head(p, *op);
    p.text(" : ").ty(op.i_func_type(ir)).text(", ").ty(op.resolver_type(ir)).text(" ").symbol_name(op.resolver(ir));
    let space = if op.address_space(ir) == 0 { "address_space" } else { "" };
    p.attr_dict(op, &[&QUALIFIERS[..], &["i_func_type", "resolver_type", "resolver", space]].concat());
}
