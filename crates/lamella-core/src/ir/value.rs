//! Questions about a value.

use super::slab::Link;
use super::slots::Role;
use super::{Block, Ir, Op, Region, Value};
use crate::model::TypedOp;
use crate::{Attribute, Location, Type};

/// What defines a value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ValueDef {
    /// An op, as its result at this position.
    Result(Op, usize),
    /// A block, as its argument at this position.
    Argument(Block, usize),
    /// Nothing: it stands in for a value that is erased or not yet defined. IR that uses one does not verify.
    Placeholder,
}

/// One operand or successor of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Use {
    /// The user.
    pub op: Op,
    /// The position among its operands or successors.
    pub position: usize,
}

impl Ir {
    /// The operand that the use `link` is.
    #[inline(always)]
    fn operand_use(&self, link: Link) -> Use {
        #[inline(never)]
        fn in_annex(ir: &Ir, link: Link, owner: Link) -> Use {
            let op = Op::at(ir, owner);
            Use { op, position: (link - op.operand_links(ir).start) as usize }
        }
        let node = &self.nodes[link / 2];
        match node.role() {
            Role::Op => Use { op: Op::of(link / 2, node), position: link as usize % 2 },
            _ => in_annex(self, link, node.sibling.parent.get()),
        }
    }

    /// The links of the use list that starts at `first`.
    #[inline]
    pub(super) fn use_links(&self, first: Link) -> impl Iterator<Item = Link> + Clone {
        let link = |link: Link| (link != 0).then_some(link);
        std::iter::successors(link(first), move |&current| link(self.nodes.use_slot(current).next.get()))
    }
}

impl Value {
    /// Its type.
    #[inline(always)]
    pub fn ty(self, ir: &Ir) -> Type {
        Type::from_index(self.slot(ir).ty.get() as usize)
    }

    /// What defines it.
    #[inline]
    pub fn def(self, ir: &Ir) -> ValueDef {
        let node = self.slot(ir);
        let parent = node.sibling.parent.get();
        match node.role() {
            Role::Op => ValueDef::Result(Op::of(self.link, node), 0),
            Role::Annex => ValueDef::Result(Op::at(ir, parent), (self.link - parent) as usize),
            Role::Argument => ValueDef::Argument(Block::at(ir, parent), node.name.get() as usize),
            Role::Placeholder => ValueDef::Placeholder,
        }
    }

    /// Whether it is the argument of a block.
    #[inline(always)]
    pub fn is_argument(self, ir: &Ir) -> bool {
        self.slot(ir).role() == Role::Argument
    }

    /// The op whose result it is.
    #[inline(always)]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        let node = self.slot(ir);
        match node.role() {
            Role::Op => Some(Op::of(self.link, node)),
            Role::Annex => Some(Op::at(ir, node.sibling.parent.get())),
            Role::Argument | Role::Placeholder => None,
        }
    }

    /// The op whose result it is, if that is a `T`.
    #[inline]
    pub fn defined_by<T: TypedOp>(self, ir: &Ir) -> Option<T> {
        self.defining_op(ir)?.cast(ir)
    }

    /// The first operand of the `T` whose result it is.
    pub fn input_of<T: TypedOp>(self, ir: &Ir) -> Option<Self> {
        self.defining_op(ir).filter(|op| op.is::<T>(ir))?.operands(ir).next()
    }

    /// The first two operands of the `T` whose result it is.
    #[inline(always)]
    pub fn inputs_of<T: TypedOp>(self, ir: &Ir) -> Option<(Self, Self)> {
        let mut operands = self.defining_op(ir).filter(|op| op.is::<T>(ir))?.operands(ir);
        operands.next().zip(operands.next())
    }

    /// The constant that it is, if a [`ConstantLike`](crate::Trait::ConstantLike) op defines it.
    #[inline(always)]
    pub fn constant(self, ir: &Ir) -> Option<Attribute> {
        #[inline(never)]
        fn value_of(ir: &Ir, op: Op) -> Option<Attribute> {
            op.constant_value(ir)
        }
        let node = self.slot(ir);
        node.is_source().then(|| value_of(ir, Op::of(self.link, node)))?
    }

    /// The integer constant that it is, if that fits an `i64`.
    pub fn constant_i64(self, ir: &Ir) -> Option<i64> {
        self.constant(ir)?.as_i64(ir)
    }

    /// The block that it is defined in.
    #[inline]
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self.def(ir) {
            ValueDef::Result(op, _) => op.block(ir),
            ValueDef::Argument(block, _) => Some(block),
            ValueDef::Placeholder => None,
        }
    }

    /// The region that it is defined in.
    #[inline]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        self.block(ir)?.region(ir)
    }

    /// Its op's location, or its own if it is an argument.
    pub fn location(self, ir: &Ir) -> Location {
        let own = || self.slot(ir).location();
        self.defining_op(ir).map_or_else(own, |op| op.location(ir))
    }

    /// Its uses, newest first.
    #[inline]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> + Clone {
        ir.use_links(self.slot(ir).first_use.get()).map(|link| ir.operand_use(link))
    }

    /// The op of each of its uses, newest first.
    #[inline]
    pub fn users(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        ir.use_links(self.slot(ir).first_use.get()).map(|link| Op::at(ir, ir.nodes.user(link)))
    }

    /// Whether nothing uses it.
    #[inline]
    pub fn is_unused(self, ir: &Ir) -> bool {
        self.slot(ir).first_use.get() == 0
    }

    /// Whether exactly one operand uses it.
    #[inline]
    pub fn has_one_use(self, ir: &Ir) -> bool {
        let first = self.slot(ir).first_use.get();
        first != 0 && ir.nodes.use_slot(first).next.get() == 0
    }
}
