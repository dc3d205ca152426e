//! Which operands bufferize in place, and so need no copy.
//!
//! A tensor *owns* its buffer if nothing else can refer to that: it is not a constant, a view, a function argument or the
//! result of an unknown op. Whatever is yielded, returned or written to is either the last use of an owner or is copied
//! first, so the results of those ops own their buffers too.

use lamella_core::interfaces::DestinationStyle;
use lamella_core::{Ir, Op, Trait, Value, ValueDef};
use lamella_dialects::{arith, bufferization, func, linalg, scf, tensor, vector};
use rustc_hash::FxHashSet;

use super::flow::is_control_flow;

/// One operand of an op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operand {
    pub op: Op,
    pub index: usize,
}

/// Whether the result of `op` may share the buffer of an operand without owning it.
pub fn is_view(ir: &Ir, op: Op) -> bool {
    op.is::<tensor::ExtractSliceOp>(ir)
        || op.is::<tensor::CastOp>(ir)
        || op.is::<tensor::ExpandShapeOp>(ir)
        || op.is::<tensor::CollapseShapeOp>(ir)
        || op.is::<tensor::ReshapeOp>(ir)
        || op.is::<arith::SelectOp>(ir)
}

/// Whether `op` is an elementwise op of `arith` or `math`.
pub fn is_elementwise(ir: &Ir, op: Op) -> bool {
    op.has_trait(ir, Trait::Elementwise) && matches!(op.name(ir).dialect_name(ir), "arith" | "math")
}

/// Whether each result of `op` gets a buffer that is new, or that the op has bufferized in place.
fn has_owning_results(ir: &Ir, op: Op) -> bool {
    let allocates =
        op.name(ir).dialect_name(ir) == "tensor" || op.is::<bufferization::AllocTensorOp>(ir) || is_elementwise(ir, op);
    let writes = op.interface::<linalg::Structured>(ir).is_some()
        || op.is::<vector::TransferWriteOp>(ir)
        || op.is::<bufferization::MaterializeInDestinationOp>(ir)
        || op.is::<scf::ForallOp>(ir);
    allocates && !is_view(ir, op) || writes || is_control_flow(ir, op)
}

/// Whether `tensor` owns its buffer.
pub fn owns_buffer(ir: &Ir, tensor: Value, bufferizes_functions: bool) -> bool {
    match tensor.def(ir) {
        ValueDef::Result(op, _) if op.is::<func::CallOp>(ir) => bufferizes_functions,
        ValueDef::Result(op, _) if let Some(op) = op.cast::<bufferization::ToTensorOp>(ir) => {
            op.restrict(ir) && op.writable(ir)
        }
        ValueDef::Result(op, _) => has_owning_results(ir, op),
        ValueDef::Argument(block, _) => {
            !block.is_entry(ir) || block.parent_op(ir).is_some_and(|op| is_control_flow(ir, op))
        }
        ValueDef::Placeholder => false,
    }
}

/// Whether no result of `op` can be an alias of a tensor operand that the analysis does not see.
fn has_known_aliasing(ir: &Ir, op: Op, bufferizes_functions: bool) -> bool {
    let may_return_tensors = bufferizes_functions && op.is::<func::CallOp>(ir);
    has_owning_results(ir, op)
        || op.results(ir).types().all(|ty| !ty.is_memref(ir) && (may_return_tensors || !ty.is_tensor(ir)))
}

/// The use of `tensor` that comes after all others and all those of its views, if there is one in its own block.
fn find_last_use(ir: &Ir, tensor: Value, bufferizes_functions: bool) -> Option<Operand> {
    let block = tensor.block(ir)?;
    let mut worklist = vec![tensor];
    let mut visited = FxHashSet::default();
    // The op of the block that has the last use so far, and that use if it is a direct one and the only one there.
    let mut last: Option<(Op, Option<Operand>)> = None;
    while let Some(alias) = worklist.pop() {
        for operand in alias.uses(ir).filter(|operand| !operand.op.is::<tensor::DimOp>(ir)) {
            let user = operand.op;
            if is_view(ir, user) {
                worklist.extend(user.results(ir).filter(|&view| visited.insert(view)));
            } else if !has_known_aliasing(ir, user, bufferizes_functions) {
                return None;
            }
            let ancestor = block.ancestor_of(ir, user)?;
            let is_direct = ancestor == user && alias == tensor;
            match last {
                Some((last_op, _)) if last_op == ancestor => last = Some((ancestor, None)),
                Some((last_op, _)) if ancestor.is_before(ir, last_op) => {}
                _ => last = Some((ancestor, is_direct.then_some(Operand { op: user, index: operand.position }))),
            }
        }
    }
    last?.1
}

/// The operands inside `root` that bufferize in place.
pub fn collect_in_place_operands(ir: &Ir, root: Op, bufferizes_functions: bool) -> FxHashSet<Operand> {
    let arguments = |op: Op| op.regions(ir).flat_map(|region| region.blocks(ir)).flat_map(|block| block.arguments(ir));
    let values = root.pre_order(ir).flat_map(|op| op.results(ir).chain(arguments(op)));
    let owners = values.filter(|&value| value.ty(ir).is_tensor(ir) && owns_buffer(ir, value, bufferizes_functions));
    owners.filter_map(|owner| find_last_use(ir, owner, bufferizes_functions)).collect()
}

/// The operands inside `root` whose elements are undefined or never read, so that a new buffer needs no copy of them.
pub fn collect_write_only_operands(ir: &Ir, root: Op) -> FxHashSet<Operand> {
    let mut operands = FxHashSet::default();
    for op in root.pre_order(ir) {
        for (index, operand) in op.operands(ir).enumerate() {
            if operand.defined_by::<tensor::EmptyOp>(ir).is_some() {
                operands.insert(Operand { op, index });
            }
        }
        if op.is::<bufferization::MaterializeInDestinationOp>(ir) {
            operands.insert(Operand { op, index: 1 });
        }
        if let Some((structured, style)) =
            op.interface::<linalg::Structured>(ir).zip(op.interface::<dyn DestinationStyle>(ir))
        {
            let maps = structured.maps(ir, op);
            let elements = op.region(ir, 0).arguments(ir);
            let is_overwritten = |&index: &usize| {
                maps[index].is_permutation(ir) && elements.get(index).is_none_or(|element| element.is_unused(ir))
            };
            operands.extend(style.init_range(ir, op).filter(is_overwritten).map(|index| Operand { op, index }));
        }
    }
    operands
}
