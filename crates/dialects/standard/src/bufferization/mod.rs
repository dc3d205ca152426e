//! The `bufferization` dialect: conversions between tensors and the memrefs that hold them.

mod canonicalize;

use lamella_core::interfaces::{
    DestinationStyle, Effect, EffectKind, Effects, InitOperand, Inlining, MemoryEffects, SignatureEntry, SignatureSide,
    function_body,
};
use lamella_core::model::DialectModel;
use lamella_core::model::properties::{AnyAttr, UnitAttr};
use lamella_core::model::types::{ANY, MEMREF, RANKED_TENSOR, TENSOR};
use lamella_core::{
    AttributeData, Builder, Ir, NamedAttribute, Op, OpState, Region, Result, Type, TypeList, Value, bail, define_enum,
    define_ops, ensure, implementations,
};

use crate::common::shapes::{verify_dynamic_sizes, verify_same_elements, verify_types};
use crate::memref::fold::through_casts;
use crate::{arith, tensor};

/// The function argument attribute that says whether the buffer of a tensor may be written to.
pub const WRITABLE: &str = "bufferization.writable";
/// The function argument attribute that says whether the function reads or writes the buffer of a tensor.
pub const ACCESS: &str = "bufferization.access";
/// The function argument attribute that gives the layout of the buffer of a tensor.
pub const BUFFER_LAYOUT: &str = "bufferization.buffer_layout";
/// The attribute that exempts an allocation from automatic deallocation.
pub const MANUAL_DEALLOCATION: &str = "bufferization.manual_deallocation";

/// The dialect.
pub static DIALECT: DialectModel = DialectModel::new("bufferization", "Conversions between tensors and memrefs.")
    .with_ops(&[OPS])
    .with_enums(&[LayoutMapOption::MODEL])
    .with_dependencies(&["memref", "tensor"])
    .with_attribute_verifier(&verify_op_attribute)
    .with_signature_attribute_verifier(&verify_argument_attribute)
    .with_constants(&arith::materialize_constant)
    .with_interfaces(implementations![Inlining: BufferizationInlining]);

define_enum! {
    /// The layout of the memrefs that the tensor arguments and results of a function become.
    enum LayoutMapOption = "LayoutMapOption" in Type::I32 {
        Inferred = 0 "InferLayoutMap", Identity = 1 "IdentityLayoutMap", FullyDynamic = 2 "FullyDynamicLayoutMap",
    }
}

struct BufferizationInlining;

impl Inlining for BufferizationInlining {
    /// Which buffer a tensor destination stands for depends on the function that the op is in.
    fn can_inline_op(&self, ir: &Ir, op: Op, _: Region) -> bool {
        op.cast::<MaterializeInDestinationOp>(ir)
            .is_none_or(|op| op.dest(ir).ty(ir).is_memref(ir) || is_temporary(ir, op.dest(ir)))
    }
}

/// Whether a write to the tensor `dest` is known to go to a buffer that no memref aliases.
fn is_temporary(ir: &Ir, dest: Value) -> bool {
    let is_allocation = |op: Op| op.is::<tensor::EmptyOp>(ir) || op.is::<AllocTensorOp>(ir);
    // Bufferization copies the result of an unregistered op before writing to it.
    dest.ty(ir).is_tensor(ir)
        && dest.defining_op(ir).is_some_and(|op| is_allocation(op) || !op.name(ir).is_registered(ir))
}

/// A tensor destination may stand for a memref that other ops read.
fn write_destination(ir: &Ir, op: Op, effects: &mut Effects) {
    let dest = op.expect::<MaterializeInDestinationOp>(ir).dest(ir);
    if !is_temporary(ir, dest) {
        effects.push(Effect { kind: EffectKind::Write, value: dest.ty(ir).is_memref(ir).then_some(dest) });
    }
}

/// A writable buffer has an identity: it must not be merged with another, or hoisted out of a loop.
fn allocate_writable_buffer(ir: &Ir, op: Op, effects: &mut Effects) {
    let op = op.expect::<ToBufferOp>(ir);
    if !op.read_only(ir) {
        effects.push(Effect { kind: EffectKind::Allocate, value: Some(op.buffer(ir)) });
    }
}

define_ops! {
    /// Creates a tensor that bufferizes to a new allocation. Its elements are those of `copy`, or else undefined.
    AllocTensorOp = "bufferization.alloc_tensor" {
        operands { dynamic_sizes: [Type::INDEX], copy?: T, size_hint?: Type::INDEX }
        properties { memory_space?: AnyAttr }
        results { result: T }
        where { T: RANKED_TENSOR }
        traits { OperandSegments }
        syntax {
            "`(` $dynamic_sizes `)` (` ` `copy` `(` $copy^ `)`)? (` ` `size_hint` `` `=` `` $size_hint^)? attr-dict \
             `:` type($result)"
        }
        patterns { canonicalize::fold_constant_sizes }
        hooks { verify: verify_allocation }
    }
    /// Releases the storage of a sparse tensor. It has no effect on a dense one.
    DeallocTensorOp = "bufferization.dealloc_tensor" {
        operands { tensor: TENSOR }
        syntax { "$tensor attr-dict `:` type($tensor)" }
    }
    /// Copies `input` into a new allocation. The two may share memory, so neither may be written to afterwards.
    CloneOp = "bufferization.clone" {
        operands { input: MEMREF }
        results { output: MEMREF }
        effects { Read(input), Write(output), Allocate(output) }
        syntax { "$input attr-dict `:` type($input) `to` type($output)" }
        patterns { canonicalize::erase_redundant_clone }
        hooks { fold: through_casts }
    }
    /// Frees each of `memrefs` whose condition holds, once, unless it aliases one of `retained`.
    ///
    /// Each result is the disjunction of the conditions of the `memrefs` that alias the retained memref with its index.
    DeallocOp = "bufferization.dealloc" {
        operands { memrefs: [MEMREF], conditions: [Type::I1], retained: [MEMREF] }
        results { updatedConditions: [Type::I1] }
        traits { OperandSegments }
        syntax {
            "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? \
             (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict"
        }
        patterns {
            canonicalize::remove_false_conditions, canonicalize::merge_duplicate_operands,
            canonicalize::skip_base_buffer_extraction, canonicalize::erase_unused_allocations,
        }
        hooks { infer: infer_condition_types, verify: verify_deallocation }
    }
    /// Writes `source` to the buffer of `dest`. If `dest` is a tensor, the result is that tensor after the write.
    MaterializeInDestinationOp = "bufferization.materialize_in_destination" {
        operands { source: TENSOR, dest: ANY }
        properties { restrict?: UnitAttr, writable?: UnitAttr }
        results { result?: TENSOR }
        interfaces { MemoryEffects: write_destination, DestinationStyle: InitOperand(1), crate::common::casts::FoldsOwnCasts }
        syntax {
            "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict \
             `:` functional-type(operands, results)"
        }
        hooks { verify: verify_materialization }
    }
    /// Returns a memref with the elements of `tensor`. `read_only` promises that it is never written to.
    ToBufferOp = "bufferization.to_buffer" {
        operands { tensor: TENSOR }
        properties { read_only?: UnitAttr }
        results { buffer: MEMREF }
        traits { AlwaysSpeculatable, SameOperandsAndResultShape, SameOperandsAndResultElementType }
        interfaces { MemoryEffects: allocate_writable_buffer }
        syntax { "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)" }
        patterns { canonicalize::forward_source_buffer, canonicalize::skip_tensor_cast, canonicalize::replace_load }
    }
    /// Returns the current elements of `buffer` as a tensor.
    ///
    /// `restrict` promises that no other tensor aliases `buffer`, and `writable` lets bufferization write to it in place.
    ToTensorOp = "bufferization.to_tensor" {
        operands { buffer: MEMREF }
        properties { restrict?: UnitAttr, writable?: UnitAttr }
        results { result: TENSOR }
        traits { SameOperandsAndResultShape, SameOperandsAndResultElementType }
        effects { Read(buffer) }
        syntax {
            "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)"
        }
        patterns { canonicalize::replace_tensor_dim }
        hooks { fold: canonicalize::fold_to_tensor }
    }
}

impl AllocTensorOp {
    /// Makes a copy of the ranked tensor `source`.
    pub fn create_copy(builder: &mut Builder<'_>, source: Value) -> Self {
        let ty = source.ty(builder);
        Self::create(builder, ty, &[], Some(source), None)
    }
}

fn verify_op_attribute(ir: &Ir, op: Op, attribute: NamedAttribute) -> Result {
    let name = attribute.name.text(ir);
    ensure!(
        ir,
        op,
        name == MANUAL_DEALLOCATION,
        "has the attribute '{name}', which the bufferization dialect does not define for ops"
    );
    let effects = op.own_effects(ir).unwrap_or_default();
    ensure!(
        ir,
        op,
        effects.iter().any(|effect| matches!(effect.kind, EffectKind::Allocate | EffectKind::Free)),
        "has the attribute 'bufferization.manual_deallocation', but neither allocates nor frees memory"
    );
    Ok(())
}

fn verify_argument_attribute(ir: &Ir, op: Op, entry: SignatureEntry, attribute: NamedAttribute) -> Result {
    if entry.side == SignatureSide::Results {
        return Ok(());
    }
    let name = attribute.name.text(ir);
    let index = entry.index;
    let value = attribute.value;
    let (is_valid, expected) = if name == WRITABLE {
        ensure!(ir, op, function_body(ir, op).is_some(), "is external, so argument #{index} cannot have '{name}'");
        (value.as_bool().is_some(), "true or false")
    } else if name == ACCESS {
        let is_access = |text| ["none", "read", "write", "read-write"].iter().any(|access| access == text);
        (value.as_string(ir).is_some_and(is_access), r#""none", "read", "write" or "read-write""#)
    } else if name == BUFFER_LAYOUT {
        let is_layout = matches!(value.data(ir), AttributeData::AffineMap(_) | AttributeData::StridedLayout { .. });
        (is_layout, "a memref layout")
    } else {
        bail!(ir, op, "has '{name}' on argument #{index}, which the bufferization dialect does not define")
    };
    ensure!(ir, op, is_valid, "expects '{name}' of argument #{index} to be {expected}, but got {}", value.display(ir));
    Ok(())
}

fn verify_allocation(ir: &Ir, op: AllocTensorOp) -> Result {
    let count = op.dynamic_sizes(ir).len();
    ensure!(
        ir,
        op,
        op.copy(ir).is_none() || count == 0,
        "expects no dynamic sizes when it has a 'copy' operand, but got {count}"
    );
    if op.copy(ir).is_some() { Ok(()) } else { verify_dynamic_sizes(ir, op, op.result(ir).ty(ir), count) }
}

fn infer_condition_types(ir: &Ir, state: &OpState) -> Result<TypeList, String> {
    Ok(state.operand_group(ir, DeallocOp::RETAINED).iter().map(|_| Type::I1).collect())
}

fn verify_deallocation(ir: &Ir, op: DeallocOp) -> Result {
    let memref_count = op.memrefs(ir).len();
    let condition_count = op.conditions(ir).len();
    ensure!(
        ir,
        op,
        memref_count == condition_count,
        "expects as many conditions as memrefs ({memref_count}), but got {condition_count}"
    );
    Ok(())
}

fn verify_materialization(ir: &Ir, op: MaterializeInDestinationOp) -> Result {
    let source = op.source(ir).ty(ir);
    let dest = op.dest(ir).ty(ir);
    let is_memref = dest.is_memref(ir);
    ensure!(
        ir,
        op,
        is_memref || dest.is_tensor(ir),
        "expects 'dest' to be a tensor or a memref, but got '{}'",
        dest.display(ir)
    );
    ensure!(
        ir,
        op,
        source.has_compatible_shape(ir, dest),
        "expects 'source' and 'dest' to have compatible shapes, but got '{}' and '{}'",
        source.display(ir),
        dest.display(ir)
    );
    ensure!(ir, op, !is_memref || op.writable(ir), "requires 'writable' when 'dest' is a memref");
    ensure!(
        ir,
        op,
        is_memref || !op.writable(ir) && !op.restrict(ir),
        "allows 'restrict' and 'writable' only when 'dest' is a memref"
    );
    verify_same_elements(ir, op, source, dest)?;
    verify_types(
        ir,
        op,
        "the results (the type of 'dest' if that is a tensor, else none)",
        dest.is_tensor(ir).then_some(dest),
        op.results(ir).types(),
    )
}
