//! Moving vectors to and from tensors and memrefs, with padding, permuting and broadcasting.

use lamella_core::interfaces::{DestinationStyle, InitOperand, MemoryEffects, Speculatability, Speculation};
use lamella_core::model::PropertyKind;
use lamella_core::model::properties::{AffineMapAttr, BoolArrayAttr};
use lamella_core::model::types::{ANY, RANKED_TENSOR, VECTOR};
use lamella_core::support::counted;
use lamella_core::syntax::{Delimiter, OpParser, OpPrinter};
use lamella_core::{
    AffineMap, Attribute, Context, DYNAMIC, Ir, Op, OpState, Result, Type, Value, ValueList, bail, define_ops, ensure,
};
use smallvec::SmallVec;

use super::memory::{STORAGE, access_memref, verify_updated_tensor};
use super::{MASK, UNIT_DIM, dims, element, fold, vector_of, verify_type};
use crate::common::casts::FoldsOwnCasts;
use crate::common::shapes::verify_indices;

define_ops! {
    family Access {
        operands { base: STORAGE, indices: [Type::INDEX] }
        properties { permutation_map: AffineMapAttr }
        traits { OperandSegments }
        interfaces { Speculation: speculatability }
        hooks { parse: parse, print: print, verify: verify, fold: fold::transfer }
    }
    family Bounded { operands { mask?: MASK } properties { in_bounds: BoolArrayAttr } }
    family Padded { operands { padding: ANY } }
    family Stored { operands { valueToStore: VECTOR } }
    /// Reads a vector from a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base`
    /// to those of the vector, where 0 broadcasts. Masked-off and out-of-bounds lanes get `padding`.
    ///
    /// ```mlir
    /// %v = vector.transfer_read %m[%i, %j], %zero {in_bounds = [true]} : memref<?x?xf32>, vector<8xf32>
    /// ```
    TransferReadOp = "vector.transfer_read": Access + Padded + Bounded {
        results { vector: VECTOR }
        interfaces { MemoryEffects: access_memref::<0, false> }
        patterns { fold::forward_write_to_permuted_read }
    }
    /// Writes a vector to a tensor or memref, starting at `indices`. `permutation_map` maps the dimensions of `base` to
    /// those of the vector. Masked-off and out-of-bounds lanes are not written.
    TransferWriteOp = "vector.transfer_write": Stored + Access + Bounded {
        results { result?: RANKED_TENSOR }
        interfaces { MemoryEffects: access_memref::<1, true>, DestinationStyle: InitOperand(1), FoldsOwnCasts }
        patterns {
            fold::bypass_overwritten_write, fold::move_write_into_destination_slice, fold::move_cast_after_write,
        }
    }
}

/// The parts that a read and a write share.
#[derive(Clone, PartialEq, Debug)]
pub struct Transfer {
    /// The tensor or memref.
    pub base: Value,
    /// The indices of the first element.
    pub indices: ValueList,
    /// The type of the vector.
    pub vector: Type,
    /// From the dimensions of the base to those of the vector.
    pub map: AffineMap,
    /// The lanes that are transferred.
    pub mask: Option<Value>,
    /// Which dimensions of the vector are known to be in bounds.
    pub in_bounds: SmallVec<bool, 8>,
}

impl Transfer {
    /// The parts of `op`, if it is a transfer.
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        let (first, vector) = if op.is::<TransferWriteOp>(ir) {
            (1, op.operand(ir, 0))
        } else {
            (0, op.cast::<TransferReadOp>(ir)?.vector(ir))
        };
        Some(Self {
            base: op.operand(ir, first),
            indices: op.operand_group(ir, first + 1).to_list(),
            vector: vector.ty(ir),
            map: op.property(ir, 0)?.as_affine_map(ir)?,
            mask: op.operand_group(ir, 3).next(),
            in_bounds: BoolArrayAttr::read(ir, op.property(ir, 1)?)?,
        })
    }

    /// The dimension of the vector that runs along dimension `base_dim` of the base, if there is one.
    pub(super) fn extent(&self, cx: &Context, base_dim: usize) -> Option<(i64, bool)> {
        let dim = self.map.results(cx).iter().position(|result| result.as_dim(cx) == Some(base_dim as u32))?;
        Some((self.vector.dims(cx)[dim], self.vector.scalable_dims(cx)[dim]))
    }

    /// Whether each lane is one element of the base, and not a reinterpretation of its bits.
    pub(super) fn has_base_element_type(&self, ir: &Ir) -> bool {
        self.base.ty(ir).element_type(ir) == self.vector.element_type(ir)
    }

    /// Whether a constant index and a static size show that the transfer is in bounds along `base_dim`.
    pub(super) fn is_statically_in_bounds(&self, ir: &Ir, base_dim: usize) -> bool {
        let ty = self.base.ty(ir);
        let base_size = ty.dims(ir)[base_dim];
        let Some(start) = self.indices[base_dim].constant_i64(ir).filter(|_| base_size != DYNAMIC) else {
            return false;
        };
        let (size, is_scalable) = self.extent(ir, base_dim).unwrap_or(UNIT_DIM);
        let is_lane_wider = element(ir, self.vector).bit_width(ir) > element(ir, ty.element_or_self(ir)).bit_width(ir);
        !is_scalable && !is_lane_wider && (0..=base_size - size).contains(&start)
    }
}

/// A transfer on a tensor is speculatable if it cannot access an element that is out of bounds.
/// `in_bounds = false` checks only the upper bound, and only for a dimension of the vector.
fn speculatability(ir: &Ir, op: Op) -> Speculatability {
    let Some(transfer) = Transfer::of(ir, op).filter(|transfer| transfer.base.ty(ir).is_tensor(ir)) else {
        return Speculatability::Never;
    };
    let is_safe = transfer.indices.iter().enumerate().all(|(dim, index)| {
        let mut results = transfer.map.results(ir).iter().zip(&transfer.in_bounds);
        let is_checked = results.any(|(result, &in_bounds)| !in_bounds && result.as_dim(ir) == Some(dim as u32));
        is_checked && index.constant_i64(ir).is_some_and(|start| start >= 0)
            || transfer.is_statically_in_bounds(ir, dim)
    });
    is_safe.into()
}

/// The mask type of a transfer: the dimensions of `vector` that are not broadcast, in the order of the base.
pub(super) fn infer_mask_type(cx: &Context, vector: Type, map: AffineMap) -> Type {
    let mut lanes: Vec<_> = map
        .results(cx)
        .iter()
        .zip(dims(cx, vector))
        .filter_map(|(index, dim)| Some((index.as_dim(cx)?, dim)))
        .collect();
    lanes.sort_unstable();
    vector_of(cx, lanes.iter().map(|lane| lane.1).chain(lanes.is_empty().then_some(UNIT_DIM)), Type::I1)
}

/// The map that pairs the dimensions of `vector` with the last ones of `base`, if that has enough.
fn default_map(cx: &Context, base: Type, vector: Type) -> Option<AffineMap> {
    let (rank, lanes) =
        (base.dims(cx).len(), vector.dims(cx).len().checked_sub(base.element_or_self(cx).dims(cx).len())?);
    if rank == 0 && vector.dims(cx) == [1] {
        return Some(AffineMap::constant(cx, 0));
    }
    (lanes <= rank).then(|| AffineMap::minor_identity(cx, rank as u32, lanes as u32))
}

fn parse(p: &mut OpParser<'_>, state: &mut OpState) -> Result {
    let (cx, is_write) = (p.context(), std::ptr::eq(state.name.model(p.context()), TransferWriteOp::MODEL));
    let stored = is_write.then(|| p.parse_operand().and_then(|value| p.expect(",").map(|()| value))).transpose()?;
    let (base, indices) = (p.parse_operand()?, p.parse_operand_list(Delimiter::Square)?);
    let padding = (!is_write).then(|| p.expect(",").and_then(|()| p.parse_operand())).transpose()?;
    let mask = p.eat(",").then(|| p.parse_operand()).transpose()?;
    p.parse_attr_dict(state)?;
    let (position, first, second) = (p.position(), p.parse_colon_type()?, p.expect(",").and_then(|()| p.parse_type())?);
    let (ty, vector) = if is_write { (second, first) } else { (first, second) };
    let map = state.properties[0]
        .map_or_else(|| default_map(cx, ty, vector), |given| given.as_affine_map(cx))
        .filter(|_| STORAGE.admits(cx, ty) && vector.is_vector(cx));
    let map = map.ok_or_else(|| {
        p.error_at(
            position,
            "expected a ranked tensor or memref and a vector, with a 'permutation_map' if the vector's rank is higher",
        )
    })?;
    state.properties[0] = Some(Attribute::affine_map(cx, map));
    state.properties[1].get_or_insert_with(|| Attribute::array(cx, map.results(cx).iter().map(|_| Attribute::FALSE)));
    let typed = stored
        .map(|value| (value, vector))
        .into_iter()
        .chain([(base, ty)])
        .chain(indices.iter().map(|&index| (index, Type::INDEX)));
    let typed = typed
        .chain(padding.map(|value| (value, ty.element_or_self(cx))))
        .chain(mask.map(|value| (value, infer_mask_type(cx, vector, map))));
    state.operands = typed.map(|(operand, ty)| p.resolve(operand, ty)).collect::<Result<_>>()?;
    let (count, masks) = (indices.len(), mask.iter().len());
    state.set_operand_segments(cx, &if is_write { [1, 1, count, masks] } else { [1, count, 1, masks] });
    state.result_types.extend(if is_write { ty.is_tensor(cx).then_some(ty) } else { Some(vector) });
    Ok(())
}

fn print(p: &mut OpPrinter<'_>, op: Op) {
    let (ir, Some(transfer)) = (p.ir(), Transfer::of(p.ir(), op)) else { return };
    let (is_write, base) = (op.is::<TransferWriteOp>(ir), transfer.base.ty(ir));
    let first = 1 + usize::from(is_write);
    p.text(" ").values(op.operands(ir).take(first)).text("[").values(transfer.indices.iter().copied()).text("]");
    op.operands(ir).skip(first + transfer.indices.len()).for_each(|value| _ = p.text(", ").value(value));
    let implied = [
        ("operandSegmentSizes", true),
        ("permutation_map", transfer.map.is_minor_identity(ir)),
        ("in_bounds", !transfer.in_bounds.contains(&true)),
    ];
    let elided: Vec<_> = implied.iter().filter(|entry| entry.1).map(|entry| entry.0).collect();
    p.attr_dict(op, &elided).text(" : ").types(if is_write {
        [transfer.vector, base]
    } else {
        [base, transfer.vector]
    });
}

fn verify(ir: &Ir, op: Op) -> Result {
    let Some(Transfer { base, indices, vector, map, mask, in_bounds }) = Transfer::of(ir, op) else { return Ok(()) };
    let base_type = base.ty(ir);
    let element_type = base_type.element_or_self(ir);
    let read = op.cast::<TransferReadOp>(ir);
    verify_indices(ir, op, base, indices.len())?;
    let row_width = |ty: Type| {
        i128::from(element(ir, ty).bit_width(ir).unwrap_or(1).max(1))
            * i128::from(ty.dims(ir).last().copied().unwrap_or(1))
    };
    ensure!(
        ir,
        op,
        row_width(vector) % row_width(element_type) == 0,
        "expects the bit width of the innermost dimension of '{}' to be a multiple of that of the element type '{}'",
        vector.display(ir),
        element_type.display(ir)
    );
    ensure!(
        ir,
        op,
        !element_type.is_vector(ir) || mask.is_none(),
        "does not support a mask for the vector element type '{}'",
        element_type.display(ir)
    );
    let Some(result_count) = vector.dims(ir).len().checked_sub(element_type.dims(ir).len()) else {
        bail!(
            ir,
            op,
            "expects the rank of '{}' to be at least that of the element type '{}'",
            vector.display(ir),
            element_type.display(ir)
        )
    };
    let map_attribute = || Attribute::affine_map(ir, map).display(ir);
    ensure!(
        ir,
        op,
        map.dim_count(ir) as usize == indices.len()
            && map.symbol_count(ir) == 0
            && map.result_count(ir) == result_count,
        "expects 'permutation_map' to have {}, no symbols and {}, but got {}",
        counted(indices.len(), "dimension"),
        counted(result_count, "result"),
        map_attribute()
    );
    let results = map.results(ir);
    for (index, result) in results.iter().enumerate() {
        let is_broadcast = result.as_constant(ir) == Some(0);
        ensure!(
            ir,
            op,
            !is_broadcast || read.is_some(),
            "cannot broadcast, but result #{index} of 'permutation_map' is 0"
        );
        ensure!(
            ir,
            op,
            is_broadcast || result.as_dim(ir).is_some() && !results[..index].contains(result),
            "expects 'permutation_map' to be a projected permutation, but got {}",
            map_attribute()
        );
    }
    ensure!(
        ir,
        op,
        in_bounds.len() == result_count,
        "expects 'in_bounds' to have length {result_count}, one entry for each result of 'permutation_map', but got {}",
        in_bounds.len()
    );
    if let Some(mask) = mask {
        verify_type(ir, op, "'mask'", infer_mask_type(ir, vector, map), mask.ty(ir))?;
    }
    match read {
        Some(read) => verify_type(ir, op, "'padding'", element_type, read.padding(ir).ty(ir)),
        None => verify_updated_tensor(ir, op, base),
    }
}
