//! Compiled code as an object file.

use cranelift_module::{DataDescription, Linkage as CraneliftLinkage, Module, default_libcall_names};
use cranelift_object::object::write::{Object, Symbol as ObjectSymbol};
use cranelift_object::object::{SymbolFlags, SymbolScope, elf};
use cranelift_object::{ObjectBuilder, ObjectModule, ObjectProduct};
use lamella_core::model::EnumModel;
use lamella_core::{Diagnostics, Ir, Op, SymbolTables};
use lamella_llvm::{self as llvm, Comdat, Linkage, Visibility};

use crate::parts::Unsupported;
use crate::unit::{self, Contents, Definition, ImportKind, Symbol, Target, refuse};

/// `module` as a position-independent object file for this machine. `optimize` spends time on faster code.
pub fn object_file(ir: &Ir, module: Op, optimize: bool) -> Result<Vec<u8>, Diagnostics> {
    lamella_core::verify::verify(ir, module)?;
    let isa = unit::create_host_isa(optimize, Target::ObjectFile).map_err(|reason| refuse(ir, module, reason))?;
    let builder =
        ObjectBuilder::new(isa, "module", default_libcall_names()).map_err(|reason| refuse(ir, module, reason))?;
    let mut object = ObjectModule::new(builder);
    let contents = unit::compile(ir, module, &mut object, Target::ObjectFile)?;
    let mut product = finish_with_imports(object, &contents).map_err(|reason| refuse(ir, module, reason))?;
    let mut tables = SymbolTables::new();
    for definition in &contents.definitions {
        name_symbol(ir, &mut tables, &mut product, definition).map_err(|reason| refuse(ir, definition.op, reason))?;
    }
    Ok(product.emit().map_err(|reason| refuse(ir, module, reason))?)
}

/// Defines the pointer to each import, and resolves the relocations.
fn finish_with_imports(
    mut object: ObjectModule,
    contents: &Contents,
) -> Result<ObjectProduct, Box<dyn std::error::Error>> {
    let mut weak_symbols = Vec::new();
    for (import, &slot_id) in &contents.imports {
        // Weak imports come last, so a name that is also needed strongly is already declared.
        let is_weak = import.kind == ImportKind::Weak && object.get_name(&import.name).is_none();
        let id = object.declare_data(&import.name, CraneliftLinkage::Import, false, false)?;
        weak_symbols.extend(is_weak.then_some(id));
        let mut slot = DataDescription::new();
        slot.define([0; 8].into());
        slot.set_align(8);
        let symbol = object.declare_data_in_data(id, &mut slot);
        slot.write_data_addr(0, symbol, 0);
        object.define_data(slot_id, &slot)?;
    }
    let mut product = object.finish();
    for id in weak_symbols {
        let symbol = product.data_symbol(id);
        product.object.symbol_mut(symbol).weak = true;
    }
    Ok(product)
}

/// Gives an anonymous definition its name, linkage and visibility, or adds the symbol of an alias.
fn name_symbol(
    ir: &Ir,
    tables: &mut SymbolTables,
    product: &mut ObjectProduct,
    &Definition { op, symbol, offset, is_local }: &Definition,
) -> Result<(), Unsupported> {
    let read_enum =
        |name, model: &EnumModel| op.attribute(ir, name).and_then(|value| model.read(ir, value)).unwrap_or(0);
    let linkage = read_enum("linkage", Linkage::MODEL);
    let visibility = read_enum("visibility_", Visibility::MODEL);
    let is_local = is_local || [Linkage::Private as u64, Linkage::Internal as u64].contains(&linkage);
    let name = op.symbol_name(ir).ok_or("it has no name")?.text(ir);
    if name.contains(&0) {
        return Err("a symbol of an object file cannot have a null byte in its name".into());
    } else if !is_local && product.object.symbol_id(name).is_some() {
        return Err(format!(
            "the module's code needs '{name}' from the C library, so a definition with that name must have internal linkage"
        ));
    }
    // The linker keeps any one of several weak symbols, as it does for the members of a comdat of the kind `any`.
    let selector = op.attribute(ir, "comdat").and_then(|reference| tables.lookup_from(ir, op, reference));
    let is_in_comdat = match selector.and_then(|op| op.cast::<llvm::ComdatSelectorOp>(ir)).map(|op| op.comdat(ir)) {
        None | Some(Comdat::NoDeduplicate) => false,
        Some(Comdat::Any) => true,
        Some(kind) => return Err(format!("the comdat kind '{}' is not supported", Comdat::MODEL.text(kind as u64))),
    };

    let mut id = match symbol {
        Symbol::Function(id) => product.function_symbol(id),
        Symbol::Data(id) => product.data_symbol(id),
        Symbol::Address(_) => unreachable!("only the globals of a process have memory mappings"),
    };
    let object: &mut Object<'_> = &mut product.object;
    if op.is::<llvm::AliasOp>(ir) {
        let &ObjectSymbol { value, size, kind, section, .. } = object.symbol(id);
        id = object.add_symbol(ObjectSymbol {
            name: name.to_vec(),
            value: value.wrapping_add(offset),
            size: size.saturating_sub(offset),
            kind,
            scope: SymbolScope::Compilation,
            weak: false,
            section,
            flags: SymbolFlags::None,
        });
    }
    let entry = object.symbol_mut(id);
    entry.name = name.to_vec();
    if is_local {
        return Ok(());
    }
    entry.weak = is_in_comdat || linkage != Linkage::External as u64;
    entry.scope = if visibility == Visibility::Hidden as u64 { SymbolScope::Linkage } else { SymbolScope::Dynamic };
    if visibility == Visibility::Protected as u64
        && let SymbolFlags::Elf { st_other, .. } = object.symbol_flags_mut(id)
    {
        *st_other = st_other.with_visibility(elf::STV_PROTECTED);
    }
    Ok(())
}
