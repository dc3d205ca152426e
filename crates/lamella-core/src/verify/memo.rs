//! Remembering the simple ops that were found valid, since most ops have the types and properties of an earlier one.

use super::op::{verify_on_entry, verify_on_exit};
use crate::model::Traits;
use crate::{Ir, Op, Result, Trait};

/// All that the verdict on an op depends on, if neither its hooks nor its traits ask about its surroundings.
pub(crate) type Fingerprint = [u64; 4];

/// The last two for each hash.
#[derive(Default)]
pub(super) struct Memo {
    pairs: Vec<[Fingerprint; 2]>,
    /// How many ops were checked in full. The table is not worth making for just a few.
    checked: usize,
}

impl Memo {
    #[inline]
    fn pair(&mut self, print: Fingerprint) -> Option<&mut [Fingerprint; 2]> {
        let mixed = print.iter().fold(0_u64, |mixed, &word| mixed.rotate_left(11) ^ word);
        self.pairs.get_mut((mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 58) as usize)
    }

    /// Whether an op with this fingerprint was found valid.
    #[inline(always)]
    pub fn knows(&mut self, print: Fingerprint) -> bool {
        // Word by word, since they are in registers.
        let is_same = |known: &Fingerprint| known.iter().zip(print).all(|(&a, b)| a == b);
        self.pair(print).is_some_and(|pair| pair.iter().any(is_same))
    }

    /// Checks an op that has no regions.
    pub fn verify(&mut self, ir: &Ir, op: Op) -> Result {
        verify_on_entry(ir, op)?;
        verify_on_exit(ir, op)?;
        self.checked += 1;
        if self.checked == 4 {
            self.pairs = vec![[[0; 4]; 2]; 64];
        }
        if is_self_contained(ir, op)
            && let Some((print, _)) = op.fingerprint(ir)
            && let Some(pair) = self.pair(print)
        {
            *pair = [print, pair[0]];
        }
        Ok(())
    }
}

fn is_self_contained(ir: &Ir, op: Op) -> bool {
    let (name, model) = (op.name(ir), op.model(ir));
    let hooks = &model.hooks;
    (hooks.verify.is_none() || name.traits(ir).contains(Trait::VerifiedAlone))
        && hooks.verify_regions.is_none()
        && hooks.verify_symbol_uses.is_none()
        && hooks.infer.is_none()
        && model.parents.is_empty()
        && name.is_registered(ir)
        && !name.traits(ir).intersects(Traits::of(&[Trait::Terminator, Trait::Symbol]))
}
