//! Functions, global variables, aliases, and the ops that refer to them.

use lamella_core::support::grow_stack;
use lamella_core::{Attribute, AttributeData, Ir, Op, Region, Result, SymbolTables, Trait, Type, bail, ensure};

use crate::Linkage::{self, Appending, AvailableExternally, Common, ExternWeak, External};
use crate::attributes::ZeroAttr;
use crate::ops::can_initialize;
use crate::types::{self, ArrayType, FunctionSignature, FunctionType, PointerType, TargetExtType};
use crate::{
    AddressOfOp, AliasOp, ComdatOp, ComdatSelectorOp, DSOLocalEquivalentOp, GlobalOp, IFuncOp, LLVMFuncOp, ReturnOp,
};

fn verify_linkage(ir: &Ir, op: Op, linkage: Linkage, unsupported: &[Linkage]) -> Result {
    ensure!(ir, op, !unsupported.contains(&linkage), "cannot have '{}' linkage", Linkage::MODEL.text(linkage.bits()));
    Ok(())
}

pub fn verify_module_level(ir: &Ir, op: Op) -> Result {
    let is_module =
        |parent: Op| [Trait::SymbolTable, Trait::IsolatedFromAbove].iter().all(|&t| parent.has_trait(ir, t));
    ensure!(ir, op, op.parent(ir).is_none_or(is_module), "must be directly inside a module");
    Ok(())
}

pub fn verify_function(ir: &Ir, op: LLVMFuncOp) -> Result {
    let FunctionSignature { arguments, result, .. } = op.signature(ir);
    if let Some(ty) = arguments.into_iter().chain(result).find(|&ty| !types::is_value(ir, ty)) {
        bail!(ir, op, "has '{}' in its signature, which is not a type that LLVM has", ty.display(ir));
    }
    let linkage = op.linkage(ir);
    verify_linkage(ir, *op, linkage, &[Common])?;
    if op.body(ir).is_empty(ir) {
        let is_external = matches!(linkage, External | ExternWeak);
        ensure!(ir, op, is_external, "has no body, so its linkage must be external or extern_weak");
        return Ok(());
    }
    ensure!(ir, op, !op.no_inline(ir) || !op.always_inline(ir), "cannot have both no_inline and always_inline");
    ensure!(ir, op, op.no_inline(ir) || !op.optimize_none(ir), "has optimize_none, so it requires no_inline");
    Ok(())
}

pub fn verify_comdat_reference(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    let Some(reference) = op.attribute(ir, "comdat") else { return Ok(()) };
    let is_selector = tables.lookup_from(ir, op, reference).is_some_and(|symbol| symbol.is::<ComdatSelectorOp>(ir));
    ensure!(ir, op, is_selector, "has comdat = {}, which is not an 'llvm.comdat_selector'", reference.display(ir));
    Ok(())
}

pub fn verify_comdat(ir: &Ir, op: ComdatOp) -> Result {
    for inner in op.body(ir).ops(ir) {
        let is_selector = inner.is::<ComdatSelectorOp>(ir);
        ensure!(ir, inner, is_selector, "cannot be in 'llvm.comdat', which holds only 'llvm.comdat_selector' ops");
    }
    Ok(())
}

/// Whether all bits of the constant `value` are zero.
fn is_zero(ir: &Ir, value: Attribute) -> bool {
    match value.data(ir) {
        AttributeData::Integer { value, .. } => value.is_zero(),
        AttributeData::Float(number) => number.to_apint_bits().is_zero(),
        AttributeData::String { text, .. } => text.text(ir).iter().all(|&byte| byte == 0),
        AttributeData::DenseElements(dense) => dense.bytes().iter().all(|&byte| byte == 0),
        AttributeData::Array(elements) => elements.iter().all(|&element| grow_stack(|| is_zero(ir, element))),
        _ => ZeroAttr::cast(ir, value).is_some(),
    }
}

pub fn verify_global(ir: &Ir, op: GlobalOp) -> Result {
    let ty = op.global_type(ir);
    let is_storable = types::is_value(ir, ty)
        && !types::is_non_data(ir, ty)
        && TargetExtType::cast(ir, ty).is_none_or(|ty| ty.can_be_global(ir));
    ensure!(ir, op, is_storable, "has the type '{}', which a global variable cannot have", ty.display(ir));
    verify_module_level(ir, *op)?;
    ensure!(ir, op, op.addr_space(ir) >= 0, "expects a non-negative addr_space, but got {}", op.addr_space(ir));
    if let Some(alignment) = op.alignment(ir) {
        let is_valid = (alignment as u64).is_power_of_two();
        ensure!(ir, op, is_valid, "expects an alignment that is a power of two, but got {alignment}");
    }
    let linkage = op.linkage(ir);
    let is_array = ArrayType::cast(ir, ty).is_some();
    ensure!(
        ir,
        op,
        is_array || linkage != Appending,
        "has appending linkage, so its type must be an array, but got '{}'",
        ty.display(ir)
    );
    let Some(value) = op.value(ir) else { return Ok(()) };
    ensure!(ir, op, op.initializer(ir).is_empty(ir), "has both a value and an initializer region");
    if let Some(text) = value.as_string(ir) {
        ensure!(
            ir,
            op,
            can_initialize(ir, value, ty),
            "has a string value, so its type must be '!llvm.array<{} x i8>', but got '{}'",
            text.len(),
            ty.display(ir)
        );
    }
    let is_target_type = TargetExtType::cast(ir, ty).is_some();
    ensure!(
        ir,
        op,
        !is_target_type,
        "has a target type, so it needs an initializer region with 'llvm.mlir.zero' in place of a value"
    );
    ensure!(ir, op, linkage != Common || is_zero(ir, value), "has common linkage, so its value must be zero");
    Ok(())
}

/// Checks the region that computes a global or an alias, and returns the type that it yields.
fn verify_initializer(ir: &Ir, op: Op, initializer: Region) -> Result<Type> {
    let terminator = initializer.entry(ir).and_then(|block| block.last_op(ir)?.cast::<ReturnOp>(ir));
    let Some(value) = terminator.and_then(|terminator| terminator.arg(ir)) else {
        bail!(ir, op, "expects its initializer region to end with an 'llvm.return' of a value")
    };
    for inner in initializer.ops(ir) {
        ensure!(
            ir,
            inner,
            inner.is_memory_effect_free(ir),
            "may have side effects, so it cannot be in an initializer region"
        );
    }
    Ok(value.ty(ir))
}

pub fn verify_global_initializer(ir: &Ir, op: GlobalOp) -> Result {
    if op.initializer(ir).is_empty(ir) {
        return Ok(());
    }
    let actual = verify_initializer(ir, *op, op.initializer(ir))?;
    let expected = op.global_type(ir);
    ensure!(
        ir,
        op,
        actual == expected,
        "has the type '{}', but its initializer region returns '{}'",
        expected.display(ir),
        actual.display(ir)
    );
    Ok(())
}

pub fn verify_alias(ir: &Ir, op: AliasOp) -> Result {
    let ty = op.alias_type(ir);
    let is_supported = FunctionType::cast(ir, ty).is_some() || types::is_value(ir, ty) && !types::is_non_data(ir, ty);
    ensure!(ir, op, is_supported, "has the type '{}', which an alias cannot have", ty.display(ir));
    verify_linkage(ir, *op, op.linkage(ir), &[Appending, Common, ExternWeak])
}

pub fn verify_alias_initializer(ir: &Ir, op: AliasOp) -> Result {
    let ty = verify_initializer(ir, *op, op.initializer(ir))?;
    ensure!(
        ir,
        op,
        types::is_pointer(ir, ty),
        "expects its initializer region to return a pointer, but got '{}'",
        ty.display(ir)
    );
    Ok(())
}

pub fn verify_ifunc(ir: &Ir, op: IFuncOp) -> Result {
    verify_linkage(ir, *op, op.linkage(ir), &[Appending, AvailableExternally, Common, ExternWeak])?;
    let ty = op.resolver_type(ir);
    ensure!(ir, op, types::is_pointer(ir, ty), "expects resolver_type to be a pointer, but got '{}'", ty.display(ir));
    Ok(())
}

/// The address that `alias` stands for, if it is that of a symbol.
fn find_aliasee(ir: &Ir, alias: AliasOp, tables: &mut SymbolTables) -> Option<Op> {
    let address = alias.initializer(ir).ops(ir).last()?.operands(ir).next()?.defined_by::<AddressOfOp>(ir)?;
    tables.lookup_name_from(ir, alias, address.global_name(ir))
}

pub fn verify_resolver(ir: &Ir, op: IFuncOp, tables: &mut SymbolTables) -> Result {
    let mut symbol = tables.lookup_name_from(ir, op, op.resolver(ir));
    let mut visited = rustc_hash::FxHashSet::default();
    while let Some(alias) = symbol.filter(|&symbol| visited.insert(symbol)).and_then(|symbol| symbol.cast(ir)) {
        symbol = find_aliasee(ir, alias, tables);
    }
    let name = op.resolver(ir).text(ir);
    let is_definition =
        |function: &LLVMFuncOp| !function.body(ir).is_empty(ir) && function.linkage(ir) != AvailableExternally;
    let Some(resolver) = symbol.and_then(|symbol| symbol.cast::<LLVMFuncOp>(ir)).filter(is_definition) else {
        bail!(ir, op, "expects the resolver '@{name}' to be a function that this module defines")
    };
    let returns_pointer = resolver.signature(ir).result.is_some_and(|ty| types::is_pointer(ir, ty));
    ensure!(ir, op, returns_pointer, "expects the resolver '@{name}' to return a pointer");
    Ok(())
}

pub fn verify_address(ir: &Ir, op: AddressOfOp, tables: &mut SymbolTables) -> Result {
    let is_addressable = |symbol: &Op| {
        symbol.is::<GlobalOp>(ir) || symbol.is::<LLVMFuncOp>(ir) || symbol.is::<AliasOp>(ir) || symbol.is::<IFuncOp>(ir)
    };
    let name = op.global_name(ir).text(ir);
    let Some(symbol) = tables.lookup_name_from(ir, op, op.global_name(ir)).filter(is_addressable) else {
        bail!(ir, op, "refers to '@{name}', which is not an LLVM global variable, function, alias or ifunc")
    };
    let get_address_space = |ty| Some(PointerType::cast(ir, ty)?.address_space(ir));
    let expected = match symbol.cast::<AliasOp>(ir) {
        Some(alias) => {
            alias.initializer(ir).ops(ir).last().and_then(|last| get_address_space(last.operands(ir).types().next()?))
        }
        None => symbol.cast::<GlobalOp>(ir).map(|global| global.addr_space(ir)),
    };
    if let Some((expected, actual)) = expected.zip(get_address_space(op.res(ir).ty(ir))) {
        ensure!(
            ir,
            op,
            expected == actual,
            "has a result in address space {actual}, but '@{name}' is in address space {expected}"
        );
    }
    Ok(())
}

pub fn verify_dso_local_equivalent(ir: &Ir, op: DSOLocalEquivalentOp, tables: &mut SymbolTables) -> Result {
    let mut symbol = tables.lookup_name_from(ir, op, op.function_name(ir));
    if let Some(alias) = symbol.and_then(|symbol| symbol.cast(ir)) {
        symbol = find_aliasee(ir, alias, tables);
    }
    let name = op.function_name(ir).text(ir);
    let is_function = |symbol: &Op| symbol.is::<LLVMFuncOp>(ir) || symbol.is::<AliasOp>(ir);
    let Some(symbol) = symbol.filter(is_function) else {
        bail!(ir, op, "refers to '@{name}', which is not an LLVM function or an alias of one")
    };
    let is_weak = symbol.cast::<LLVMFuncOp>(ir).is_some_and(|function| function.linkage(ir) == ExternWeak);
    ensure!(ir, op, !is_weak, "refers to '@{name}', which has extern_weak linkage and may be null");
    Ok(())
}

/// The functions, priorities or data of `llvm.mlir.global_ctors` or `global_dtors`, by property index.
fn get_structor_list(ir: &Ir, op: Op, index: usize) -> &[Attribute] {
    op.property(ir, index).and_then(|list| list.as_array(ir)).unwrap_or_default()
}

pub fn verify_structors(ir: &Ir, op: Op) -> Result {
    let [function_count, priority_count, data_count] = [0, 1, 2].map(|index| get_structor_list(ir, op, index).len());
    ensure!(
        ir,
        op,
        function_count == priority_count && function_count == data_count,
        "expects as many priorities and data as functions ({function_count}), but got {priority_count} and {data_count}"
    );
    for &data in get_structor_list(ir, op, 2) {
        let is_valid = data.as_flat_symbol_ref(ir).is_some() || ZeroAttr::cast(ir, data).is_some();
        ensure!(ir, op, is_valid, "expects each of data to be a symbol or #llvm.zero, but got {}", data.display(ir));
    }
    Ok(())
}

pub fn verify_structor_functions(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result {
    for &reference in get_structor_list(ir, op, 0) {
        let function = tables.lookup_from(ir, op, reference).and_then(|symbol| symbol.cast::<LLVMFuncOp>(ir));
        let is_defined = function.is_some_and(|function| !function.body(ir).is_empty(ir));
        ensure!(ir, op, is_defined, "refers to {}, which is not an LLVM function with a body", reference.display(ir));
    }
    Ok(())
}
