//! Keeping one op for each constant, at the start of the nearest isolated region.

use lamella_core::{Attribute, Block, Builder, InsertPoint, Ir, Location, Op, OpName, Region, Trait, Type, Value};
use rustc_hash::FxHashMap;

/// The constants that have been hoisted so far.
#[derive(Default)]
pub struct ConstantPool(FxHashMap<(Region, OpName, Attribute, Type), Op>);

/// The region where the constants that `block` uses belong. That is never outside `root`.
fn home(ir: &Ir, block: Block, root: Op) -> Option<Region> {
    let is_top = |op: Op| op == root || op.might_have_trait(ir, Trait::IsolatedFromAbove);
    block.region(ir)?.ancestors(ir).find(|region| region.parent_op(ir).is_none_or(is_top))
}

impl ConstantPool {
    /// Forgets all constants.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn key(ir: &Ir, region: Region, op: Op) -> Option<(Region, OpName, Attribute, Type)> {
        let result = op.results(ir).next()?;
        let constant = result.constant(ir)?;
        // Different properties may denote one computed constant. Each op keeps its own.
        let is_spelled = op.has_trait(ir, Trait::ComputedConstant) && !op.model(ir).properties.is_empty();
        let attribute = if is_spelled { op.property(ir, 0)? } else { constant };
        Some((region, op.name(ir), attribute, result.ty(ir)))
    }

    fn holds(&self, ir: &Ir, region: Region, op: Op) -> bool {
        Self::key(ir, region, op).is_some_and(|key| self.0.get(&key) == Some(&op))
    }

    /// Hoists the constant `op`, which is inside `root`, or replaces it with an equal one. Returns the op that is left.
    ///
    /// A constant that is shared, or moved to another block, has no single origin, so it loses its location.
    pub fn adopt(&mut self, ir: &mut Ir, root: Op, op: Op) -> Op {
        let Some(key) = op.block(ir).and_then(|block| Self::key(ir, home(ir, block, root)?, op)) else { return op };
        if let Some(&known) = self.0.get(&key).filter(|&&known| known != op && known.is_live(ir)) {
            ir.replace_op(op, &[known.result(ir, 0)]);
            ir.set_location(known, Location::UNKNOWN);
            return known;
        }
        let Some(entry) = key.0.entry(ir) else { return op };
        if op.block(ir) != Some(entry) || op.previous(ir).is_some_and(|previous| !self.holds(ir, key.0, previous)) {
            if op.block(ir) != Some(entry) {
                ir.set_location(op, Location::UNKNOWN);
            }
            ir.insert(op, InsertPoint::start(ir, entry));
        }
        self.0.insert(key, op);
        op
    }

    /// A constant that can stand for `value`, made by the dialect of the op `source` if the pool has none.
    pub fn materialize(
        &mut self,
        ir: &mut Ir,
        root: Op,
        source: OpName,
        value: Value,
        constant: Attribute,
    ) -> Option<Value> {
        let entry = home(ir, value.block(ir)?, root)?.entry(ir)?;
        let (dialect, ty, start) = (source.dialect(ir)?, value.ty(ir), InsertPoint::start(ir, entry));
        let made =
            Builder::at(ir, start, Location::UNKNOWN).materialize_constant(&dialect, constant, ty)?.defining_op(ir)?;
        Some(self.adopt(ir, root, made).result(ir, 0))
    }
}
