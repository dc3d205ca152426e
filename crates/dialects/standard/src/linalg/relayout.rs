//! What `linalg.pack` and `linalg.unpack` have in common, and their verifier.

use lamella_core::support::counted;
use lamella_core::types::{Shape, shapes_are_compatible};
use lamella_core::{DYNAMIC, Ir, Op, Result, Value, bail, ensure};

use super::PackOp;
use super::structured::verify_dimension_list;
use crate::common::mixed::{self, Mixed, MixedList};
use crate::common::shapes::verify_same_elements;

/// The property slot of `static_inner_tiles`.
pub(super) const STATIC_TILES_SLOT: usize = 2;

/// The operands and properties of a `linalg.pack` or `linalg.unpack`.
pub(super) struct Relayout {
    pub op: Op,
    /// The source of a pack, or the destination of an unpack.
    pub unpacked: Value,
    /// The destination of a pack, or the source of an unpack.
    pub packed: Value,
    pub is_pack: bool,
    pub padding_value: Option<Value>,
    /// The dimension of `unpacked` for each outer dimension of `packed`. An omitted permutation is the identity.
    pub outer_dims_perm: Shape,
    pub inner_dims_pos: Shape,
    pub inner_tiles: MixedList,
}

impl Relayout {
    /// Reads a pack or unpack that matches its signature.
    pub fn read(ir: &Ir, op: Op) -> Self {
        let pack = op.cast::<PackOp>(ir);
        let unpacked = op.operand(ir, usize::from(pack.is_none()));
        let mut outer_dims_perm = mixed::static_list(ir, op, 0);
        if outer_dims_perm.is_empty() {
            outer_dims_perm.extend(0..unpacked.ty(ir).dims(ir).len() as i64);
        }
        let static_tiles = mixed::static_list(ir, op, STATIC_TILES_SLOT);
        Self {
            op,
            unpacked,
            packed: op.operand(ir, usize::from(pack.is_some())),
            is_pack: pack.is_some(),
            padding_value: pack.and_then(|pack| pack.padding_value(ir)),
            outer_dims_perm,
            inner_dims_pos: mixed::static_list(ir, op, 1),
            inner_tiles: mixed::join(&static_tiles, op.operand_group(ir, tile_group(ir, op))),
        }
    }

    /// The index of the outer dimension of `packed` that corresponds to dimension `dim` of `unpacked`.
    pub fn outer_index(&self, dim: i64) -> usize {
        self.outer_dims_perm.iter().position(|&other| other == dim).expect("outer_dims_perm is a permutation")
    }

    /// Whether both permute and tile the dimensions in the same way.
    pub fn has_same_tiling(&self, ir: &Ir, other: &Self) -> bool {
        self.outer_dims_perm == other.outer_dims_perm
            && self.inner_dims_pos == other.inner_dims_pos
            && mixed::same_lists(ir, &self.inner_tiles, &other.inner_tiles)
    }

    /// Checks the tiling against these shapes, whose ranks are right.
    pub fn verify_shapes(&self, ir: &Ir, unpacked: &[i64], packed: &[i64]) -> Result {
        let op = self.op;
        let needs_full_tiles = self.is_pack && self.padding_value.is_none();
        let mut expected: Shape = self.outer_dims_perm.iter().map(|&dim| unpacked[dim as usize]).collect();
        for (index, (&dim, &tile)) in self.inner_dims_pos.iter().zip(&self.inner_tiles).enumerate() {
            let size = unpacked[dim as usize];
            let outer_index = self.outer_index(dim);
            let constant_tile = tile.constant(ir);
            if let Some(tile @ ..=0) = constant_tile {
                bail!(ir, op, "expects positive inner_tiles, but inner_tiles[{index}] = {tile}");
            }
            let inner_index = unpacked.len() + index;
            ensure!(
                ir,
                op,
                tile.to_static() == packed[inner_index],
                "expects dimension {inner_index} of the packed type to equal inner_tiles[{index}] = {}, but got {}",
                mixed::format_size(tile.to_static()),
                mixed::format_size(packed[inner_index])
            );
            // Full tiles of an unknown size still need the number of tiles to divide the dimension.
            let divisor = constant_tile.unwrap_or(packed[outer_index]);
            ensure!(
                ir,
                op,
                !needs_full_tiles || size == DYNAMIC || divisor <= 0 || size % divisor == 0,
                "requires a padding_value: source dimension {dim} has size {size}, which is not divisible by {divisor}"
            );
            expected[outer_index] = match tile {
                Mixed::Static(tile) if size != DYNAMIC => size.unsigned_abs().div_ceil(tile.unsigned_abs()) as i64,
                _ => DYNAMIC,
            };
            expected.push(tile.to_static());
        }
        let ty = self.packed.ty(ir);
        ensure!(
            ir,
            op,
            shapes_are_compatible(&expected, packed),
            "expects the packed type to be compatible with '{}', but got '{}'",
            ty.with_shape(ir, &expected).display(ir),
            ty.display(ir)
        );
        Ok(())
    }
}

/// The operand group of `inner_tiles`.
pub(super) fn tile_group(ir: &Ir, op: Op) -> usize {
    op.model(ir).operands.len() - 1
}

pub(super) fn verify(ir: &Ir, op: Op) -> Result {
    let relayout = Relayout::read(ir, op);
    let unpacked = relayout.unpacked.ty(ir);
    let packed = relayout.packed.ty(ir);
    let rank = unpacked.dims(ir).len();
    let tile_count = relayout.inner_dims_pos.len();
    verify_dimension_list(ir, op, "inner_dims_pos", &relayout.inner_dims_pos, rank)?;
    verify_dimension_list(ir, op, "outer_dims_perm", &relayout.outer_dims_perm, rank)?;
    ensure!(
        ir,
        op,
        relayout.outer_dims_perm.len() == rank,
        "expects outer_dims_perm to be empty or a permutation of {}, but got {:?}",
        counted(rank, "dimension"),
        &relayout.outer_dims_perm[..]
    );
    let static_tiles = mixed::static_list(ir, op, STATIC_TILES_SLOT);
    let dynamic_tile_count = op.operand_group(ir, tile_group(ir, op)).len();
    mixed::verify_list(ir, op, "inner_tiles", tile_count, &static_tiles, dynamic_tile_count)?;
    ensure!(
        ir,
        op,
        packed.dims(ir).len() == rank + tile_count,
        "expects the packed type to have rank {}, the unpacked rank plus the number of inner_tiles, but got '{}'",
        rank + tile_count,
        packed.display(ir)
    );
    if let Some(padding_value) = relayout.padding_value {
        let element = unpacked.element_or_self(ir);
        ensure!(
            ir,
            op,
            padding_value.ty(ir) == element,
            "expects padding_value to have the element type '{}', but got '{}'",
            element.display(ir),
            padding_value.ty(ir).display(ir)
        );
    }
    relayout.verify_shapes(ir, unpacked.dims(ir), packed.dims(ir))?;
    verify_same_elements(ir, op, unpacked, packed)
}
