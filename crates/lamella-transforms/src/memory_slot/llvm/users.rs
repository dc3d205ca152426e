//! The users of a pointer that do not access its memory.

use lamella_core::{Builder, InsertPoint, Ir, Op, Value};
use lamella_llvm::{DbgDeclareOp, DbgValueOp, LandingpadOp, UndefOp};
use lamella_passes::memory_slot::RemovableUser;

/// A cast or a marker.
pub struct AlwaysRemovable;

impl RemovableUser for AlwaysRemovable {}

/// `llvm.intr.dbg.declare`, which becomes an `llvm.intr.dbg.value` for each value of the variable.
pub struct DebugDeclare;

impl RemovableUser for DebugDeclare {
    fn observes_values(&self, _: &Ir, _: Op) -> bool {
        true
    }

    fn observe_value(&self, builder: &mut Builder<'_>, op: Op, value: Value) {
        // A landing pad must remain the first op of its block.
        if let Some(InsertPoint::Before(next)) = builder.point
            && next.is::<LandingpadOp>(builder)
        {
            builder.point = Some(InsertPoint::after(builder, next));
        }
        let variable = op.expect::<DbgDeclareOp>(builder).var_info(builder);
        let expression = op.attribute(builder, "locationExpr");
        let debug_value = DbgValueOp::create(builder, variable, value);
        if expression.is_some() {
            builder.set_attribute(debug_value, "locationExpr", expression);
        }
    }
}

/// `llvm.intr.dbg.value` of the pointer itself. Its variable becomes undefined, and does not keep a stale value.
pub struct DebugValue;

impl RemovableUser for DebugValue {
    fn create_replacement(&self, builder: &mut Builder<'_>, op: Op) {
        let ty = op.operand(builder, 0).ty(builder);
        let undefined = UndefOp::create(builder, ty).res(builder);
        builder.create_like(op, &[undefined], &[]);
    }
}
