//! The conversions as passes.

use std::sync::{Arc, LazyLock};

use lamella_core::{Ir, Op, Value};
use lamella_passes::conversion::{Conversion, Legality};
use lamella_passes::manager::{Options, PassOption};
use lamella_passes::transforms::infallible;
use lamella_passes::{Pass, PassInfo, PassRegistry};
use rustc_hash::FxHashSet;

use crate::{affine, buffers, linalg, scf, strides, to_llvm, vector};

pub type Created = Result<Arc<dyn Pass>, String>;
/// The name, summary, options and constructor of a pass.
pub type Row = (&'static str, &'static str, &'static [PassOption], fn(&Options<'_>) -> Created);

const ROLLBACK: PassOption =
    ("allow-pattern-rollback", "true", "Let the driver undo applied patterns, which this conversion never needs");

/// A pass that applies the conversion that `configure` sets up.
fn create_conversion_pass(configure: impl FnOnce(&mut Conversion)) -> Created {
    let mut conversion = Conversion::default();
    configure(&mut conversion);
    Ok(Arc::new(move |ir: &mut Ir, root| Ok(conversion.apply_partially(ir, root)?)))
}

/// Everything from tensors and linalg to the `llvm` dialect.
fn lower_to_llvm(options: &Options<'_>) -> Created {
    let step = |name, settings| options.registry.create(name, settings).map(|scheduled| scheduled.pass);
    let rest = [
        infallible(|ir, root| linalg::to_loops(ir, root, true))?,
        step("lower-affine", "")?,
        step("convert-to-llvm", "")?,
    ];
    Ok(Arc::new(move |ir: &mut Ir, root: Op| {
        static CHECK: LazyLock<Conversion> = LazyLock::new(|| {
            let mut check = Conversion::default();
            check.target.dialect("llvm", Legality::Legal);
            check
        });
        // The memrefs that exist before bufferization are the program's own, which external functions may free or keep.
        let results = root.pre_order(ir).flat_map(|op| op.results(ir));
        let user_memrefs: FxHashSet<Value> = results.filter(|result| result.ty(ir).is_memref(ir)).collect();
        buffers::bufferize(ir, root, buffers::Settings::LOWER_TO_LLVM)?;
        buffers::deallocate(ir, root, &user_memrefs);
        for pass in &rest {
            pass.run(ir, root, &mut lamella_passes::PassContext::default())?;
        }
        Ok(CHECK.apply_fully(ir, root)?)
    }))
}

/// Adds the passes of this crate to `registry`.
pub fn register_passes(registry: &mut PassRegistry) {
    let rows: [Row; 11] = [
        ("lower-to-llvm", "Bufferize, free buffers, and lower all that remains to llvm", &[], lower_to_llvm),
        ("lower-affine", "Turn affine into arith, memref and scf", &[], |_| create_conversion_pass(affine::configure)),
        ("convert-scf-to-cf", "Turn structured control flow into branches", &[ROLLBACK], |_| {
            create_conversion_pass(scf::configure)
        }),
        ("linalg-generalize-named-ops", "Turn named ops into linalg.generic", &[], |_| infallible(linalg::generalize)),
        ("convert-linalg-to-loops", "Turn linalg ops on memrefs into scf loops", &[], |_| {
            infallible(|ir, root| linalg::to_loops(ir, root, false))
        }),
        ("one-shot-bufferize", "Turn tensors into memrefs", buffers::OPTIONS, buffers::create_bufferize_pass),
        ("buffer-deallocation-pipeline", "Free each allocation that does not escape", &[], |_| {
            infallible(|ir, root| buffers::deallocate(ir, root, &FxHashSet::default()))
        }),
        ("convert-bufferization-to-memref", "Turn clones and conditional frees into memref ops", &[], |_| {
            create_conversion_pass(buffers::add_rules)
        }),
        ("expand-strided-metadata", "Turn views into explicit offsets, sizes and strides", &[], |_| {
            create_conversion_pass(strides::add_rules)
        }),
        ("convert-vector-to-scf", "Turn vector transfers into plain and masked accesses", &[], |_| {
            create_conversion_pass(vector::transfer::add_rules)
        }),
        ("convert-math-to-libm", "Turn math ops into calls of the C library", &[], |_| {
            create_conversion_pass(to_llvm::add_library_calls)
        }),
    ];
    for (name, summary, options, create) in rows.into_iter().chain(to_llvm::passes::ROWS) {
        registry.insert(PassInfo { name, summary, options, create });
    }
}
