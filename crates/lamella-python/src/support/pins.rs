//! How long IR lives.
//!
//! Each Python handle *pins* its entity. A tree of ops that is in no block is freed once nothing in it is pinned and
//! nothing outside uses it. That is looked into when the handle that the tree was made with dies, and now and then when
//! another tree is made.

use lamella_core::{Block, Ir, Op, Region, Value};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rustc_hash::FxHashMap;

use super::Held;
use crate::Ctx;
use crate::context::{PyContext, check_context};

/// What a Python handle can stand for.
pub trait Entity: Copy + Eq + std::hash::Hash + Send + Sync {
    const NOUN: &str;
    const TABLE: usize;
    fn slot(self) -> usize;
    fn exists(self, ir: &Ir) -> bool;

    /// Itself, unless it was erased.
    #[inline]
    fn live(self, ir: &Ir) -> PyResult<Self> {
        if self.exists(ir) { Ok(self) } else { Err(erased(Self::NOUN)) }
    }
}

#[cold]
fn erased(noun: &str) -> PyErr {
    PyRuntimeError::new_err(format!("the {noun} has been invalidated: it was erased"))
}

macro_rules! entities {
    ($($entity:ident $noun:literal $table:literal),*) => {$(
        impl Entity for $entity {
            const NOUN: &str = $noun;
            const TABLE: usize = $table;

            fn slot(self) -> usize {
                self.index()
            }

            #[inline]
            fn exists(self, ir: &Ir) -> bool {
                self.is_live(ir)
            }
        }
    )*};
}

// An op and its first result have one index, and a pin on either holds the same tree.
entities!(Op "operation" 0, Value "value" 0, Block "block" 1, Region "region" 2);

/// The pins and the parentless trees of one context.
#[derive(Default)]
pub struct Pins {
    /// By kind and slot.
    counts: [Vec<u8>; 3],
    /// The pins beyond what `counts` can hold.
    excess: FxHashMap<(usize, usize), usize>,
    roots: Vec<Op>,
    /// How many more trees may be made before all are looked at again.
    credit: usize,
}

impl Pins {
    #[inline(always)]
    fn add<T: Entity>(&mut self, entity: T) {
        match self.counts[T::TABLE].get_mut(entity.slot()) {
            Some(count) if *count < u8::MAX => *count += 1,
            _ => self.add_beyond(T::TABLE, entity.slot()),
        }
    }

    #[cold]
    #[inline(never)]
    fn add_beyond(&mut self, table: usize, slot: usize) {
        let counts = &mut self.counts[table];
        if slot < counts.len() {
            *self.excess.entry((table, slot)).or_default() += 1;
        } else {
            counts.resize(slot + 1024, 0);
            counts[slot] = 1;
        }
    }

    #[inline(always)]
    fn remove<T: Entity>(&mut self, entity: T) {
        match &mut self.counts[T::TABLE][entity.slot()] {
            &mut u8::MAX => self.remove_beyond(T::TABLE, entity.slot()),
            count => *count -= 1,
        }
    }

    #[cold]
    #[inline(never)]
    fn remove_beyond(&mut self, table: usize, slot: usize) {
        match self.excess.remove(&(table, slot)) {
            None => self.counts[table][slot] -= 1,
            Some(1) => {}
            Some(count) => _ = self.excess.insert((table, slot), count - 1),
        }
    }

    fn has<T: Entity>(&self, entity: T) -> bool {
        self.counts[T::TABLE].get(entity.slot()).is_some_and(|&count| count > 0)
    }

    /// Frees the tree of `root` if nothing needs it. Otherwise says how many ops it took to find out.
    fn free(&self, ir: &mut Ir, root: Op) -> Result<(), usize> {
        let holds_block = |block: Block| self.has(block) || block.arguments(ir).any(|argument| self.has(argument));
        let holds = |op: Op| {
            self.has(op)
                || op.results(ir).any(|result| self.has(result))
                || op.regions(ir).any(|region| self.has(region) || region.blocks(ir).any(holds_block))
        };
        let found = root.pre_order(ir).position(holds);
        found.map_or_else(|| ir.try_erase(root).map_err(|_| 1), Err)
    }

    #[inline(never)]
    fn add_root(&mut self, ir: &mut Ir, op: Op) {
        match self.credit {
            0 => self.sweep(ir),
            _ => self.credit -= 1,
        }
        self.roots.push(op);
    }

    /// Frees all trees that nothing needs.
    pub fn sweep(&mut self, ir: &mut Ir) {
        let (mut roots, mut work) = (std::mem::take(&mut self.roots), 0);
        roots.reverse();
        roots.retain(|&root| {
            root.is_live(ir)
                && root.block(ir).is_none()
                && self.free(ir, root).inspect_err(|cost| work += cost + 1).is_err()
        });
        roots.reverse();
        (self.roots, self.credit) = (roots, work / 64);
    }
}

/// A handle that keeps its entity's tree and context alive.
pub struct Pinned<T: Entity> {
    pub context: Held<PyContext>,
    raw: T,
    root: Option<Op>,
}

impl<T: Entity> Pinned<T> {
    #[inline]
    pub fn new(context: &Ctx<'_>, raw: T) -> Self {
        context.get().pins.with(context.py(), |pins| pins.add(raw));
        Self { context: context.into(), raw, root: None }
    }

    /// The entity, which may have been erased.
    #[inline]
    pub fn unchecked(&self) -> T {
        self.raw
    }

    #[inline]
    pub fn context<'a, 'py>(&'a self, py: Python<'py>) -> &'a Ctx<'py> {
        self.context.bind(py)
    }

    /// The entity, which may have been erased, if it belongs to `context`.
    #[inline]
    pub fn within(&self, context: &Ctx<'_>) -> PyResult<T> {
        check_context(context, &self.context, T::NOUN).map(|()| self.raw)
    }

    #[inline]
    pub fn read<R>(&self, py: Python<'_>, body: impl FnOnce(&Ir, T) -> R) -> PyResult<R> {
        self.context.get().store.read(py, |ir| Ok(body(ir, self.raw.live(ir)?)))
    }

    #[inline]
    pub fn edit<R>(&self, py: Python<'_>, body: impl FnOnce(&mut Ir, T) -> PyResult<R>) -> PyResult<R> {
        self.context.get().store.edit(py, |ir| {
            let raw = self.raw.live(ir)?;
            body(ir, raw)
        })
    }

    /// A handle to what `find` gives. It is pinned before another thread could move it out of reach.
    #[inline]
    pub fn reach<U: Entity>(
        &self,
        py: Python<'_>,
        find: impl FnOnce(&Ir, T) -> Option<U>,
    ) -> PyResult<Option<Pinned<U>>> {
        self.read(py, |ir, raw| find(ir, raw).map(|found| Pinned::new(self.context(py), found)))
    }

    pub fn copy(&self, py: Python<'_>) -> Self {
        let mut copy = Self::new(self.context(py), self.raw);
        copy.root = self.root;
        copy
    }

    pub fn hash(&self) -> u64 {
        self.raw.slot() as u64
    }
}

impl Pinned<Op> {
    /// A handle to an op that was just made or moved. If it is in no block, its tree is now looked after.
    #[inline(always)]
    pub fn placed(context: &Ctx<'_>, ir: &mut Ir, op: Op) -> Self {
        let mut pinned = Self::new(context, op);
        if op.block(ir).is_none() {
            pinned.root = Some(op);
            context.get().pins.with(context.py(), |pins| pins.add_root(ir, op));
        }
        pinned
    }
}

impl<T: Entity> PartialEq for Pinned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw && self.context.is(&*other.context)
    }
}

impl<T: Entity> Drop for Pinned<T> {
    #[inline(always)]
    fn drop(&mut self) {
        let context = self.context.get();
        super::sync::while_dropping(|py| {
            context.pins.with(py, |pins| pins.remove(self.raw));
            self.root.into_iter().for_each(|root| release_root(py, context, root));
        });
    }
}

/// Frees the tree that a dying handle was made with, if nothing else needs it.
#[inline(never)]
fn release_root(py: Python<'_>, context: &PyContext, root: Op) {
    context.store.if_idle(py, |ir| {
        if root.is_live(ir) && root.block(ir).is_none() {
            _ = context.pins.with(py, |pins| pins.free(ir, root));
        }
    });
}
