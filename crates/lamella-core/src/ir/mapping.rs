//! Which values and blocks stand for which.

use rustc_hash::FxHashMap;

use super::{Block, HandleMap, Value};

/// What copies use in place of the originals' values and blocks. Copying adds what it makes.
#[derive(Default, Clone, Debug)]
pub struct Mapping {
    pub(super) values: HandleMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// Makes copies use `to` where the originals use `from`.
    #[inline]
    pub fn map_value(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// [`Mapping::map_value`] for each pair.
    pub fn map_values(&mut self, from: impl IntoIterator<Item = Value>, to: impl IntoIterator<Item = Value>) {
        from.into_iter().zip(to).for_each(|(from, to)| self.map_value(from, to));
    }

    /// Makes copies branch to `to` where the originals branch to `from`.
    pub fn map_block(&mut self, from: Block, to: Block) {
        self.blocks.insert(from, to);
    }

    /// What stands for `value`, if anything does.
    #[inline]
    pub fn get(&self, value: Value) -> Option<Value> {
        self.values.get(value)
    }

    /// What stands for `value`, or else itself.
    #[inline]
    pub fn value(&self, value: Value) -> Value {
        self.get(value).unwrap_or(value)
    }

    /// What stands for `block`, or else itself.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}
