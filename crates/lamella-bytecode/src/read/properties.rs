//! Decoding one property of an op.

use lamella_core::Attribute;
use lamella_core::model::PropertyKind;
use lamella_core::model::properties::{I64ArrayAttr, UnitProp};
use lamella_core::support::repeated;
use smallvec::SmallVec;

use super::input::{Input, Read};
use super::tables::Tables;
use crate::format::Field;

impl Tables<'_> {
    /// The value of the property that is stored as `field`, if it is present.
    #[inline(always)]
    pub fn property(&mut self, input: &mut Input<'_>, field: Field) -> Read<Option<Attribute>> {
        Ok(Some(match field {
            Field::Flag => UnitProp::write(self.cx, input.byte()? != 0),
            Field::Bits(ty) => Attribute::int(self.cx, ty, input.number()?.cast_signed()),
            Field::OptionalNumber => I64ArrayAttr::write(self.cx, read_optional_number(input)?.into_iter().collect()),
            Field::Required => self.attribute(input)?,
            Field::Optional => match input.flagged()? {
                (index, true) => self.attribute_at(input, index)?,
                (_, false) => return Ok(None),
            },
            Field::SegmentSizes(count) => Attribute::segment_sizes(self.cx, segment_sizes(input, count)?),
        }))
    }

    /// Moves past a property without decoding an attribute. It fails if the bytes cannot be `field`.
    pub fn skip_property(&self, input: &mut Input<'_>, field: Field) -> Read {
        let index = match field {
            Field::Flag => return input.byte().map(drop),
            Field::Bits(_) => return input.number().map(drop),
            Field::OptionalNumber => return read_optional_number(input).map(drop),
            Field::SegmentSizes(count) => return segment_sizes(input, count).map(drop),
            Field::Required => input.index()?,
            Field::Optional => match input.flagged()? {
                (0, false) => return Ok(()),
                (index, true) => index,
                _ => return Err(input.error("an absent property has an attribute index")),
            },
        };
        input.lookup(&self.entries[..self.attribute_count], index, "attribute").map(drop)
    }
}

fn read_optional_number(input: &mut Input<'_>) -> Read<Option<i64>> {
    (input.byte()? != 0).then(|| input.number().map(u64::cast_signed)).transpose()
}

/// The sizes of `count` groups: either all of them, or those that are not zero, each packed with its position.
fn segment_sizes(input: &mut Input<'_>, count: usize) -> Read<SmallVec<usize, 8>> {
    let (mut sizes, (given, is_sparse)): (SmallVec<_, _>, _) = (repeated(0, count), input.flagged()?);
    let position_bits = if is_sparse && given > 0 { input.small_number()?.min(8) } else { 0 };
    for next in 0..given {
        let packed = input.small_number()? as usize;
        let position = if is_sparse { packed % (1 << position_bits) } else { next };
        *sizes.get_mut(position).ok_or_else(|| input.error("an op has too many segment sizes"))? =
            packed >> position_bits;
    }
    Ok(sizes)
}
