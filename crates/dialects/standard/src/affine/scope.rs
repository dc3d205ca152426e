//! Which values may be the dimensions and the symbols of an affine map.

use lamella_core::support::grow_stack;
use lamella_core::{DYNAMIC, Ir, Op, Region, Trait, Type, Value, ValueDef};
use rustc_hash::FxHashSet;

use super::{AffineApplyOp, AffineDelinearizeIndexOp, AffineForOp, AffineLinearizeIndexOp, AffineParallelOp};
use crate::common::shapes::sizes_from_group;
use crate::common::slice::{Slice, kept};
use crate::{memref, tensor};

/// The region of the nearest affine scope around `op`.
pub fn scope_of(ir: &Ir, op: Op) -> Option<Region> {
    op.parent_region(ir)?
        .ancestors(ir)
        .find(|region| region.parent_op(ir).is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope)))
}

fn own_scope(ir: &Ir, value: Value) -> Option<Region> {
    value
        .region(ir)?
        .ancestors(ir)
        .find(|region| region.parent_op(ir).is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope)))
}

/// Decides for the values of one scope, and remembers what passed, since expressions share operands.
pub struct Scope<'a> {
    ir: &'a Ir,
    region: Option<Region>,
    symbols: FxHashSet<Value>,
    dims: FxHashSet<Value>,
}

impl<'a> Scope<'a> {
    pub fn around(ir: &'a Ir, op: Op) -> Self {
        Self::of(ir, scope_of(ir, op))
    }

    fn of(ir: &'a Ir, region: Option<Region>) -> Self {
        Self { ir, region, symbols: FxHashSet::default(), dims: FxHashSet::default() }
    }

    /// Whether `value` is defined at the top of the scope, or outside it.
    fn is_outer(&self, value: Value) -> bool {
        let is_open = |region: &Region| {
            region.parent_op(self.ir).is_some_and(|parent| !parent.has_trait(self.ir, Trait::IsolatedFromAbove))
        };
        let mut outward = std::iter::successors(self.region, |region| {
            region.parent_op(self.ir).filter(|_| is_open(region))?.parent_region(self.ir)
        });
        outward.any(|region| value.region(self.ir) == Some(region))
    }

    /// Whether `value` is the same throughout the scope.
    pub fn is_symbol(&mut self, value: Value) -> bool {
        let ir = self.ir;
        if value.ty(ir) != Type::INDEX {
            return false;
        }
        if self.is_outer(value) || value.constant(ir).is_some() {
            return true;
        }
        let Some(op) = value.defining_op(ir) else { return false };
        if !self.symbols.insert(value) {
            return true;
        }
        // An affine op that may divide by zero is not speculatable, but is still a function of its operands alone.
        let is_affine_function = op.region_count(ir) == 0 && op.name(ir).dialect_name(ir) == "affine";
        let is_function = if is_affine_function { op.is_memory_effect_free(ir) } else { op.is_pure(ir) };
        let is_valid = is_function && op.operands(ir).all(|operand| grow_stack(|| self.is_symbol(operand)))
            || self.is_fixed_size(op);
        if !is_valid {
            self.symbols.remove(&value);
        }
        is_valid
    }

    /// Whether `op` asks for a size that is the same throughout the scope.
    fn is_fixed_size(&mut self, op: Op) -> bool {
        let ir = self.ir;
        let Some(mut source) =
            op.operands(ir).next().filter(|_| op.is::<memref::DimOp>(ir) || op.is::<tensor::DimOp>(ir))
        else {
            return false;
        };
        if source
            .region(ir)
            .and_then(|region| region.parent_op(ir))
            .is_some_and(|parent| parent.has_trait(ir, Trait::AffineScope))
        {
            return true;
        }
        source = source.input_of::<memref::CastOp>(ir).unwrap_or(source);
        let (Some(dim), Some(maker)) = (op.operand(ir, 1).constant_i64(ir), source.defining_op(ir)) else {
            return false;
        };
        let sizes = match maker.cast::<memref::SubViewOp>(ir) {
            Some(view) => kept(&Slice::of(ir, view).sizes, &view.dropped_dims(ir)),
            None if maker.is::<memref::AllocOp>(ir) => sizes_from_group(ir, maker, memref::AllocOp::DYNAMIC_SIZES),
            None if maker.is::<memref::ViewOp>(ir) => sizes_from_group(ir, maker, memref::ViewOp::SIZES),
            None => return false,
        };
        sizes
            .get(dim as usize)
            .is_some_and(|size| size.to_static() != DYNAMIC || size.as_value().is_some_and(|size| self.is_symbol(size)))
    }

    /// Whether `value` is an affine function of symbols and of the induction variables of affine loops.
    pub fn is_dim(&mut self, value: Value) -> bool {
        let ir = self.ir;
        match value.def(ir) {
            _ if value.ty(ir) != Type::INDEX => false,
            ValueDef::Argument(block, _)
                if block
                    .parent_op(ir)
                    .is_some_and(|parent| parent.is::<AffineForOp>(ir) || parent.is::<AffineParallelOp>(ir)) =>
            {
                true
            }
            ValueDef::Result(op, _)
                if op.is::<AffineApplyOp>(ir)
                    || op.is::<AffineDelinearizeIndexOp>(ir)
                    || op.is::<AffineLinearizeIndexOp>(ir) =>
            {
                let is_valid = self.is_outer(value)
                    || !self.dims.insert(value)
                    || op.operands(ir).all(|operand| grow_stack(|| self.is_dim(operand)));
                if !is_valid {
                    self.dims.remove(&value);
                }
                is_valid
            }
            _ => self.is_symbol(value),
        }
    }
}

/// Whether `value` may be a symbol where it is defined.
pub fn is_valid_symbol(ir: &Ir, value: Value) -> bool {
    Scope::of(ir, own_scope(ir, value)).is_symbol(value)
}

/// Whether `value` may be a dimension where it is defined.
pub fn is_valid_dim(ir: &Ir, value: Value) -> bool {
    Scope::of(ir, own_scope(ir, value)).is_dim(value)
}

/// Whether `value` may be a dimension but not a symbol where it is defined.
pub fn is_dim_only(ir: &Ir, value: Value) -> bool {
    !is_valid_symbol(ir, value) && is_valid_dim(ir, value)
}
