//! Ops, regions, blocks and values.
//!
//! An [`Ir`] owns them all, and small `Copy` handles name them. Questions are methods of the handles
//! (`op.operands(ir)`); edits are methods of the `Ir` (`ir.set_operand(op, 0, value)`).
//!
//! Invariants that every edit keeps, so that readers never check them:
//! - parent links form trees, and use lists list exactly the operands and successors that exist;
//! - an operand always has a value: erasing one that is still used leaves a [placeholder](ValueDef::Placeholder);
//! - order numbers grow along each block, so comparing positions takes constant time.

mod attributes;
mod block;
mod clone;
mod create;
mod edit_blocks;
mod edit_ops;
mod edit_uses;
mod erase;
mod handle_map;
mod handles;
mod listeners;
mod mapping;
mod op;
mod order;
mod parallel;
#[allow(unsafe_code)]
mod slab;
mod slots;
mod value;
mod value_list;
mod walk;

use std::ops::Deref;
use std::sync::atomic::{AtomicU32, Ordering};

use rustc_hash::FxHashMap;

pub use create::{OpState, TypeList, ValueList};
pub use edit_ops::{EditError, InsertPoint};
pub use handle_map::{Handle, HandleMap, HandleSet};
pub use handles::{Block, Op, Region, Value};
pub use listeners::{Change, Listener};
pub use mapping::Mapping;
pub use value::{Use, ValueDef};
pub use value_list::Values;
pub use walk::{Walk, WalkOrder};

use self::slab::{Slab, Word};
use self::slots::{BlockSlot, ExtrasSlot, FIRST_GENERATIONS, Node, RegionSlot};
use crate::model::{OpModel, OpName};
use crate::{Context, SymbolTable};

/// Owns any number of trees of ops that share one [`Context`], to which it dereferences.
pub struct Ir {
    cx: Context,
    nodes: Slab<Node>,
    extras: Slab<ExtrasSlot>,
    blocks: Slab<BlockSlot>,
    regions: Slab<RegionSlot>,
    /// Short lists of links or attributes.
    words: Slab<Word>,
    first_generation: u32,
    edit_count: u64,
    move_count: u64,
    /// For each listener, the edits that it has yet to take.
    listeners: Vec<Vec<Change>>,
    /// The names of static models, by address: typed builders look one up for every op.
    static_names: FxHashMap<usize, OpName>,
    /// The table that [`Self::find_symbol`] searched last.
    pub(crate) recent_symbols: Option<SymbolTable>,
    is_fork: bool,
}

impl Ir {
    /// An empty store.
    pub fn new(cx: &Context) -> Self {
        static CREATED: AtomicU32 = AtomicU32::new(0);
        let scattered = CREATED.fetch_add(1, Ordering::Relaxed).wrapping_mul(0x9E37_79B9);
        Self {
            cx: cx.clone(),
            nodes: Slab::default(),
            extras: Slab::default(),
            blocks: Slab::default(),
            regions: Slab::default(),
            words: Slab::default(),
            first_generation: 1 + scattered % FIRST_GENERATIONS,
            edit_count: 0,
            move_count: 0,
            listeners: Vec::new(),
            static_names: FxHashMap::default(),
            recent_symbols: None,
            is_fork: false,
        }
    }

    /// The context. Clone it to hold on to a type's or attribute's data across an edit.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// A number that grows with every edit, which tells a cache whether it is still good.
    #[inline]
    pub fn edit_count(&self) -> u64 {
        self.edit_count
    }

    /// A number that grows whenever an op enters or leaves a block.
    pub fn move_count(&self) -> u64 {
        self.move_count
    }

    /// The name of the op that `model` defines. This loads its dialect.
    #[inline]
    pub fn name_of(&mut self, model: &'static OpModel) -> OpName {
        let address = std::ptr::from_ref(model).addr();
        *self.static_names.entry(address).or_insert_with(|| OpName::new(&self.cx, &model.name))
    }
}

impl Deref for Ir {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.cx
    }
}
