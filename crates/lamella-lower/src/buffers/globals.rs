//! Turns the tensor globals of `ml_program` into those of `memref`, before the rest is bufferized.

use lamella_core::{Attribute, Builder, Identifier, Ir, Op, SymbolTables, Type};
use lamella_dialects::bufferization::{MaterializeInDestinationOp, ToTensorOp};
use lamella_dialects::memref;
use lamella_ml::ml_program::{GlobalLoadConstOp, GlobalLoadOp, GlobalOp, GlobalStoreOp, lookup_symbol};
use rustc_hash::FxHashMap;

use super::dense_type;

/// Converts each global inside `root` that has a static shape and a value of its type, or none, and whose users are
/// plain loads and stores in its own symbol table. The others stay, and the ops that use them are not bufferizable.
pub fn convert_globals(ir: &mut Ir, root: Op) {
    if !ir.is_dialect_loaded("ml_program") {
        return;
    }
    let globals = root.pre_order(ir).filter_map(|op| op.cast::<GlobalOp>(ir));
    let globals: Vec<_> = globals.filter(|&global| *global != root && has_static_value(ir, global)).collect();
    let mut users: FxHashMap<Op, Vec<Op>> = FxHashMap::default();
    let mut tables = SymbolTables::new();
    for op in root.pre_order(ir) {
        for reference in op.symbol_references(ir) {
            if let Some(symbol) = lookup_symbol(ir, op, reference, &mut tables) {
                users.entry(symbol).or_default().push(op);
            }
        }
    }
    for global in globals {
        let name = global.sym_name(ir);
        let users = users.remove(&*global).unwrap_or_default();
        let is_convertible = |&user: &Op| {
            (user.is::<GlobalLoadOp>(ir) || user.is::<GlobalLoadConstOp>(ir) || user.is::<GlobalStoreOp>(ir))
                && user.attribute(ir, "global") == Some(Attribute::symbol_ref(ir, name))
                && user.possible_symbol_tables(ir).next() == global.parent(ir)
        };
        if users.iter().all(is_convertible) {
            convert_global(ir, global, &users);
        }
    }
}

fn has_static_value(ir: &Ir, global: GlobalOp) -> bool {
    let ty = global.type_(ir);
    let element = ty.element_or_self(ir);
    ty.is_ranked_tensor(ir)
        && ty.has_static_shape(ir)
        && ty.encoding(ir).is_none()
        && (element.is_scalar(ir) || element.complex_element(ir).is_some())
        && global.value(ir).is_none_or(|value| value.is_elements(ir) && value.ty(ir) == Some(ty))
}

fn convert_global(ir: &mut Ir, global: GlobalOp, users: &[Op]) {
    let name = global.sym_name(ir);
    let ty = dense_type(ir, global.type_(ir));
    let is_constant = !global.is_mutable(ir);
    for &user in users {
        convert_access(&mut Builder::before(ir, user), user, name, ty, is_constant);
    }
    let value = global.value(ir).unwrap_or(Attribute::UNIT);
    let visibility = global.visibility(ir);
    let builder = &mut Builder::before(ir, global);
    let converted = memref::GlobalOp::create(builder, name, ty);
    builder.set_visibility(converted, visibility);
    converted.set_initial_value(builder, Some(value));
    converted.set_constant(builder, is_constant);
    builder.erase(global);
}

fn convert_access(builder: &mut Builder<'_>, op: Op, name: Identifier, ty: Type, is_constant: bool) {
    let buffer = memref::GetGlobalOp::create(builder, ty, name).result(builder);
    if let Some(store) = op.cast::<GlobalStoreOp>(builder) {
        let copy = MaterializeInDestinationOp::create(builder, None, store.value(builder), buffer);
        copy.set_writable(builder, true);
        builder.erase(op);
    } else {
        // Without `restrict` the tensor is a copy, which later stores leave unchanged.
        let tensor = ToTensorOp::create(builder, op.result(builder, 0).ty(builder), buffer);
        tensor.set_restrict(builder, is_constant);
        builder.replace_with_op(op, tensor);
    }
}
