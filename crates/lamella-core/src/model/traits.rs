//! Traits: facts about an op that need no code.

/// A fact about every op of one name. The verifier checks those that can be checked.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Trait {
    /// The order of its operands does not matter.
    Commutative,
    /// `f(f(x)) == f(x)`, or for two operands `f(x, x) == x`.
    Idempotent,
    /// `f(f(x)) == x`
    Involution,
    /// It has no operand, and its one result is the constant in its first property.
    ConstantLike,
    /// With [`Trait::ConstantLike`]: its [`ConstantValue`](crate::interfaces::ConstantValue) gives the constant instead.
    ComputedConstant,
    /// It ends a block.
    Terminator,
    /// It ends a block, and hands all its operands to wherever control goes from its region.
    ReturnLike,

    /// Its regions use no value from outside.
    IsolatedFromAbove,
    /// Each of its regions has at most one block.
    SingleBlock,
    /// Its blocks need not end in a terminator.
    NoTerminator,
    /// Its regions have no arguments.
    NoRegionArguments,
    /// In its regions, a use may come before its definition.
    GraphRegions,
    /// The values defined directly in its regions are valid affine symbols.
    AffineScope,
    /// Stack allocations inside it end when control leaves it.
    AutomaticAllocationScope,

    /// It defines the symbol that its `sym_name` attribute names.
    Symbol,
    /// With [`Trait::Symbol`]: it may have no name, and then defines nothing.
    OptionalSymbol,
    /// The symbols directly in its one block have distinct names, and can be referred to.
    SymbolTable,

    /// It applies to each element of its vectors or tensors, which have one shape; scalars are broadcast.
    Elementwise,
    /// All its operands have one type.
    SameTypeOperands,
    /// All its operands have compatible shapes.
    SameOperandsShape,
    /// All its operands have one element type.
    SameOperandsElementType,
    /// Its operands and results have compatible shapes.
    SameOperandsAndResultShape,
    /// Its operands and results have one element type.
    SameOperandsAndResultElementType,

    /// It neither reads nor writes memory.
    NoMemoryEffect,
    /// It has the memory effects of the ops inside it, besides any that it declares.
    RecursiveMemoryEffects,
    /// Running it when the program would not have is harmless: it ends, and has no undefined behaviour.
    AlwaysSpeculatable,
    /// It is speculatable if all ops inside it are.
    RecursivelySpeculatable,
    /// Short for [`Trait::NoMemoryEffect`] and [`Trait::AlwaysSpeculatable`].
    Pure,

    /// Builders take its result types, even though its definition determines them.
    ExplicitResults,
    /// Its result types may differ from those that its `infer` hook gives; its `verify` hook says how.
    LooseInference,
    /// The generic form and bytecode have its properties among its discardable attributes, as IRDL's ops do upstream.
    PropertiesAsAttributes,
    /// Its hooks must run on the thread that started the work, so no tree that has it is worked on in parallel.
    BoundToThread,
    /// Its `verify` hook looks only at its types and properties, so the verdict holds for every op that has the same.
    VerifiedAlone,
}

/// A set of [`Trait`]s.
#[derive(Clone, Copy, PartialEq, Eq, Default, Debug)]
pub struct Traits(pub(super) u64);

impl Traits {
    /// The set of `traits`.
    pub const fn of(mut traits: &[Trait]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = traits {
            bits |= Self::bits(*first);
            traits = rest;
        }
        Self(bits)
    }

    #[inline]
    const fn bits(member: Trait) -> u64 {
        match member {
            Trait::Pure => 1 << Trait::NoMemoryEffect as u32 | 1 << Trait::AlwaysSpeculatable as u32,
            _ => 1 << member as u32,
        }
    }

    /// Whether `member` is in the set.
    #[inline]
    pub const fn contains(self, member: Trait) -> bool {
        self.0 & Self::bits(member) == Self::bits(member)
    }

    /// Whether the sets have a member in common.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The members of either set.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
