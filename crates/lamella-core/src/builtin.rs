//! The `builtin` dialect's ops.

use crate::model::DialectModel;
use crate::model::properties::{StrAttr, SymbolNameAttr};
use crate::model::types::ANY;
use crate::{Attribute, Builder, Folded, Ir, Location, Op, Result, define_ops, ensure};

/// The dialect that every context has.
pub static DIALECT: DialectModel =
    DialectModel::new("builtin", "The ops that every dialect builds on.").with_ops(&[OPS]);

define_ops! {
    /// A top-level container of ops, which is a symbol table and is isolated from above.
    ///
    /// ```mlir
    /// module @name attributes {dialect.key = 1} { ... }
    /// ```
    ModuleOp = "builtin.module" {
        properties { sym_name?: SymbolNameAttr, sym_visibility?: StrAttr }
        regions { bodyRegion: 1 }
        traits {
            IsolatedFromAbove, SymbolTable, Symbol, OptionalSymbol, SingleBlock, NoTerminator, NoRegionArguments,
            GraphRegions, AffineScope,
        }
        default_dialect { "builtin" }
        syntax { "($sym_name^)? attr-dict-with-keyword $bodyRegion" }
        hooks { verify: verify_module }
    }

    /// Converts `inputs` to the types of `outputs` during a partial dialect conversion. It has no semantics of its own.
    ///
    /// ```mlir
    /// %pair:2 = builtin.unrealized_conversion_cast %x : complex<f32> to f32, f32
    /// ```
    UnrealizedConversionCastOp = "builtin.unrealized_conversion_cast" {
        operands { inputs: [ANY] }
        results { outputs: [ANY] }
        traits { Pure }
        syntax { "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict" }
        hooks { verify: verify_cast, fold: fold_cast }
    }
}

impl ModuleOp {
    /// Makes a detached module with an empty body.
    pub fn new(ir: &mut Ir, location: Location) -> Self {
        let mut builder = Builder::new(ir);
        builder.location = location;
        let module = Self::create(&mut builder);
        builder.enter_block(module.body_region(&builder), &[]);
        module
    }

    /// The block that holds its ops.
    pub fn body(self, ir: &Ir) -> crate::Block {
        self.body_region(ir).entry(ir).expect("a module has a block")
    }
}

fn verify_module(ir: &Ir, op: Op) -> Result {
    for name in op.discardable_attributes(ir).iter().map(|entry| entry.name.text(ir)) {
        ensure!(
            ir,
            op,
            name.contains(&b'.'),
            "expects attribute names with a dialect prefix, such as 'dialect.{name}', but got '{name}'"
        );
    }
    Ok(())
}

fn verify_cast(ir: &Ir, op: Op) -> Result {
    ensure!(ir, op, !op.results(ir).is_empty(), "expects at least one result");
    Ok(())
}

/// Removes a cast that changes no type, or that undoes the cast before it.
fn fold_cast(ir: &mut Ir, op: Op, _: &[Option<Attribute>]) -> Option<Folded> {
    let previous = op.operands(ir).next()?.defined_by::<UnrealizedConversionCastOp>(ir);
    let previous = previous.filter(|previous| previous.results(ir).eq(op.operands(ir)));
    let mut candidates = [op].into_iter().chain(previous.map(Op::from)).map(|cast| cast.operands(ir));
    let inputs = candidates.find(|inputs| inputs.clone().types().eq(op.results(ir).types()))?;
    Some(Folded::Results(inputs.map(Into::into).collect()))
}
