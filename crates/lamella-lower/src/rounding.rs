//! Rounding modes that cannot be lowered.

use lamella_core::model::PropertyKind;
use lamella_core::{Ir, Op, Result, ensure};
use lamella_dialects::arith::RoundingMode;

/// Fails at the first `arith` or `math` op in `root` whose discardable `roundingmode` is not the default.
///
/// That is a property of float ops from MLIR 23 on. Lowering drops discardable attributes, which would change results.
pub fn check_rounding_modes(ir: &Ir, root: Op) -> Result {
    for op in root.pre_order(ir) {
        let attribute = op.discardable_attributes(ir).iter().find(|entry| entry.name.text(ir) == "roundingmode");
        if let Some(mode) = attribute.map(|entry| entry.value)
            && matches!(op.name(ir).dialect_name(ir), "arith" | "math")
        {
            let is_default = RoundingMode::read(ir, mode) == Some(RoundingMode::ToNearestEven);
            ensure!(
                ir,
                op,
                is_default,
                "cannot be lowered with roundingmode = {}: only 0 : i32 (to_nearest_even) is supported",
                mode.display(ir)
            );
        }
    }
    Ok(())
}
