//! Copies tensors wherever sharing a buffer with a memref or with another iteration could change them.

use lamella_core::interfaces::DestinationStyle;
use lamella_core::{Builder, InsertPoint, Ir, Op, Result, Trait, Value, bail};
use lamella_dialects::bufferization::{AllocTensorOp, ToBufferOp, ToTensorOp};
use lamella_dialects::common::casts::cast_to;
use lamella_dialects::{func, scf, tensor};
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{self, Operand};
use super::flow::{self, Access};

/// The most aliases of one `to_tensor` that are examined. Beyond that it is copied.
const MAX_ALIAS_COUNT: usize = 1 << 10;

/// A copy of `tensor` with a buffer of its own. `user` is the op that needs it.
pub fn copy_tensor(builder: &mut Builder<'_>, user: Op, tensor: Value) -> Result<Value> {
    let ty = tensor.ty(builder);
    let mut candidates = [Some(tensor), tensor.input_of::<tensor::CastOp>(builder)].into_iter().flatten();
    let Some(source) = candidates.find(|source| source.ty(builder).is_ranked_tensor(builder)) else {
        bail!(builder, user, "needs a copy of '{}', but an unranked tensor cannot be copied", ty.display(builder))
    };
    let copy = AllocTensorOp::create_copy(builder, source).result(builder);
    Ok(cast_to(builder, copy, ty))
}

/// Makes the body of each `scf.forall` read its outputs as they were before the loop, whatever the iterations write.
pub fn redirect_shared_output_reads(ir: &mut Ir, root: Op) {
    for op in root.pre_order(ir).filter_map(|op| op.cast::<scf::ForallOp>(ir)).collect::<Vec<_>>() {
        for (shared, init) in op.shared_outputs(ir).zip(op.outputs(ir)).collect::<Vec<_>>() {
            ir.replace_uses_where(shared, init, |ir, operand| {
                !(operand.op.is::<tensor::ParallelInsertSliceOp>(ir) && operand.position == 1)
            });
        }
    }
}

/// The users of a memref and of its views that may do more than read it.
#[derive(Default)]
struct Writers {
    ops: Vec<Op>,
    /// Whether one of them makes an alias that is not a view, through which any other op may write.
    has_untracked_alias: bool,
}

impl Writers {
    fn collect(ir: &Ir, buffer: Value) -> Self {
        let mut writers = Self::default();
        let mut worklist = vec![buffer];
        let mut visited = FxHashSet::default();
        while let Some(alias) = worklist.pop() {
            for user in alias.users(ir) {
                let mut views =
                    user.results(ir).filter(|&view| flow::find_view_source(ir, view) == Some(alias)).peekable();
                if views.peek().is_some() {
                    worklist.extend(views.filter(|&view| view.ty(ir).is_memref(ir) && visited.insert(view)));
                    continue;
                }
                let access = flow::classify_access(ir, user, alias);
                if access != Access::Read {
                    writers.ops.push(user);
                }
                let forwards = user.results(ir).types().any(|ty| ty.is_memref(ir))
                    || user.has_trait(ir, Trait::Terminator) && !user.is::<func::ReturnOp>(ir);
                writers.has_untracked_alias |= access == Access::Capture && forwards;
            }
        }
        writers
    }
}

/// Gives each `to_buffer` whose result may be written to a copy of its tensor, unless it is the tensor's only user.
pub fn copy_before_to_buffer(ir: &mut Ir, root: Op, bufferizes_functions: bool) -> Result {
    for op in root.pre_order(ir).filter_map(|op| op.cast::<ToBufferOp>(ir)).collect::<Vec<_>>() {
        let tensor = op.tensor(ir);
        let is_consumed = tensor.has_one_use(ir)
            && tensor.block(ir) == op.block(ir)
            && analysis::owns_buffer(ir, tensor, bufferizes_functions);
        if !op.read_only(ir) && !is_consumed && !Writers::collect(ir, op.buffer(ir)).ops.is_empty() {
            let copy = copy_tensor(&mut Builder::before(ir, op), *op, tensor)?;
            ir.set_operand(op, 0, copy);
        }
    }
    Ok(())
}

/// The part of a block in which the buffer of a tensor is in use.
struct LiveRange {
    last_op: Op,
    /// The operands of a `func.return` that may share the buffer.
    returned: Vec<Operand>,
}

impl LiveRange {
    /// The live range of the result of `op`, unless that may extend beyond the block.
    fn compute(ir: &Ir, op: ToTensorOp) -> Option<Self> {
        let block = op.block(ir)?;
        let mut range = Self { last_op: *op, returned: Vec::new() };
        let mut worklist = vec![op.result(ir)];
        let mut visited = FxHashSet::default();
        while let Some(alias) = worklist.pop() {
            for operand in alias.uses(ir) {
                let user = operand.op;
                let ancestor = block.ancestor_of(ir, user).filter(|_| visited.len() < MAX_ALIAS_COUNT)?;
                if ancestor != range.last_op && range.last_op.is_before(ir, ancestor) {
                    range.last_op = ancestor;
                }
                if user == ancestor && user.is::<func::ReturnOp>(ir) {
                    range.returned.push(Operand { op: user, index: operand.position });
                } else if user == ancestor && user.has_trait(ir, Trait::Terminator) {
                    return None;
                }
                let is_input = user
                    .interface::<dyn DestinationStyle>(ir)
                    .is_some_and(|style| !style.init_range(ir, user).contains(&operand.position));
                let may_alias = |result: &Value| {
                    result.ty(ir).is_memref(ir) || result.ty(ir).is_tensor(ir) && !user.is::<func::CallOp>(ir)
                };
                if !is_input && !user.is::<AllocTensorOp>(ir) {
                    worklist.extend(user.results(ir).filter(|result| may_alias(result) && visited.insert(*result)));
                }
            }
        }
        Some(range)
    }
}

/// Copies the result of each `to_tensor` but those in `excluded_ops`, unless its memref is known not to change while the
/// tensor is live. Returns the operands of returns that must be copied because they may share such a memref.
pub fn copy_after_to_tensor(ir: &mut Ir, root: Op, excluded_ops: &FxHashSet<Op>) -> Result<Vec<Operand>> {
    let mut writers_by_root = FxHashMap::default();
    let mut returned = Vec::new();
    let mut copied_ops = Vec::new();
    for op in root.pre_order(ir).filter_map(|op| op.cast::<ToTensorOp>(ir)) {
        if op.is_unused(ir) || excluded_ops.contains(&*op) {
            continue;
        }
        let buffer = flow::find_view_root(ir, op.buffer(ir));
        let writers = writers_by_root.entry(buffer).or_insert_with(|| Writers::collect(ir, buffer));
        let is_untracked = !op.restrict(ir) || writers.has_untracked_alias;
        // Inlining may leave several `to_tensor` ops of one memref. They conflict if one is writable.
        let mut conflicts = writers.ops.iter().filter(|&&writer| {
            writer != *op && writer.cast::<ToTensorOp>(ir).is_none_or(|other| other.writable(ir) || op.writable(ir))
        });
        if !is_untracked && !op.writable(ir) && conflicts.clone().next().is_none() {
            continue;
        }
        let range = if is_untracked { None } else { LiveRange::compute(ir, op) };
        let is_in_range = |writer: Op, last_op: Op| {
            let ancestor = op.block(ir).and_then(|block| block.ancestor_of(ir, writer));
            ancestor
                .is_some_and(|writer| op.is_before(ir, writer) && (writer == last_op || writer.is_before(ir, last_op)))
        };
        match range {
            Some(range) if !conflicts.any(|&writer| is_in_range(writer, range.last_op)) => {
                returned.extend(range.returned)
            }
            _ => copied_ops.push(op),
        }
    }
    for op in copied_ops {
        let tensor = op.result(ir);
        let operands: Vec<_> = tensor.uses(ir).collect();
        let point = InsertPoint::after(ir, op);
        let location = op.location(ir);
        let copy = copy_tensor(&mut Builder::at(ir, point, location), *op, tensor)?;
        for operand in operands {
            ir.set_operand(operand.op, operand.position, copy);
        }
    }
    Ok(returned)
}
