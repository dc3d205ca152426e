//! Whether two ops compute the same, wherever they came from.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};

use crate::support::grow_stack;
use crate::{Ir, Mapping, Op, Region, Trait, ValueList};

impl Op {
    /// A hash of its name, attributes and result types. It is the same for ops that are [alike](Op::is_alike).
    #[inline]
    pub fn shape_hash(self, ir: &Ir) -> u64 {
        let mut hasher = FxHasher::default();
        let name = self.name(ir);
        (name, self.discardable_dictionary(ir)).hash(&mut hasher);
        (0..name.property_names(ir).len()).for_each(|slot| self.property_or_default(ir, slot).hash(&mut hasher));
        self.results(ir).types().for_each(|ty| ty.hash(&mut hasher));
        hasher.finish()
    }

    /// A hash that is the same for ops that are [equivalent](Op::is_equivalent).
    #[inline]
    pub fn structural_hash(self, ir: &Ir) -> u64 {
        let rotation = if self.has_trait(ir, Trait::Commutative) { 0 } else { 5 };
        let operands = self.operands(ir).map(|operand| FxBuildHasher.hash_one(operand));
        let operands = operands.fold(0u64, |hash, next| hash.rotate_left(rotation).wrapping_add(next));
        FxBuildHasher.hash_one((self.shape_hash(ir), operands))
    }

    /// Whether the two have one name, equal attributes and result types, and as many operands, regions and successors.
    #[inline]
    pub fn is_alike(self, ir: &Ir, other: Self) -> bool {
        let name = self.name(ir);
        let counts = |op: Self| (op.operands(ir).len(), op.region_count(ir), op.successors(ir).len());
        let same_property = |slot| self.property_or_default(ir, slot) == other.property_or_default(ir, slot);
        name == other.name(ir)
            && counts(self) == counts(other)
            && (0..name.property_names(ir).len()).all(same_property)
            && self.discardable_dictionary(ir) == other.discardable_dictionary(ir)
            && self.opaque_properties(ir) == other.opaque_properties(ir)
            && self.results(ir).types().eq(other.results(ir).types())
    }

    /// Whether either could replace the other. Locations do not matter, nor does the order of commutative operands.
    #[inline]
    pub fn is_equivalent(self, ir: &Ir, other: Self) -> bool {
        self.is_equivalent_under(ir, other, &mut Mapping::default())
    }

    /// [`Op::is_equivalent`], where `other` uses what `mapping` puts for this op's operands and successors.
    pub fn is_equivalent_under(self, ir: &Ir, other: Self, mapping: &mut Mapping) -> bool {
        let operands = || self.operands(ir).map(|operand| mapping.value(operand));
        let sorted = |mut values: ValueList| {
            values.sort_unstable_by_key(|value| value.index());
            values
        };
        self.is_alike(ir, other)
            && (operands().eq(other.operands(ir))
                || self.has_trait(ir, Trait::Commutative)
                    && sorted(operands().collect()) == sorted(other.operands(ir).collect()))
            && self.successors(ir).map(|block| mapping.block(block)).eq(other.successors(ir))
            && self
                .regions(ir)
                .zip(other.regions(ir))
                .all(|(a, b)| grow_stack(|| a.is_equivalent_under(ir, b, mapping)))
    }
}

impl Region {
    /// Whether the two hold equivalent ops. What this one defines is added to `mapping`.
    pub fn is_equivalent_under(self, ir: &Ir, other: Self, mapping: &mut Mapping) -> bool {
        if self.block_count(ir) != other.block_count(ir) {
            return false;
        }
        for (a, b) in self.blocks(ir).zip(other.blocks(ir)) {
            if a.op_count(ir) != b.op_count(ir) || !a.arguments(ir).types().eq(b.arguments(ir).types()) {
                return false;
            }
            mapping.map_block(a, b);
            mapping.map_values(a.arguments(ir), b.arguments(ir));
        }
        let pairs = self.ops(ir).zip(other.ops(ir));
        pairs.clone().for_each(|(a, b)| mapping.map_values(a.results(ir), b.results(ir)));
        pairs.into_iter().all(|(a, b)| a.is_equivalent_under(ir, b, mapping))
    }
}
