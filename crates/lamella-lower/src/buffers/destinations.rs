//! Makes `bufferization.materialize_in_destination` write to the memref behind its destination tensor.
//!
//! That memref is the operand of a writable `to_tensor`, or the buffer of a writable function argument. The op gets it
//! as its destination, so the write no longer depends on the in-place analysis. A call counts as such a write for each
//! argument that the callee writes to.

use lamella_core::interfaces::{DestinationStyle, SignatureSide};
use lamella_core::symbols::Visibility;
use lamella_core::{Builder, Dominance, InsertPoint, Ir, Op, Result, SymbolTables, Value, ValueDef, bail, ensure};
use lamella_dialects::bufferization::{self, MaterializeInDestinationOp, ToBufferOp, ToTensorOp};
use lamella_dialects::common::casts::cast_to;
use lamella_dialects::common::slice::Slice;
use lamella_dialects::{arith, func, tensor};
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{self, Operand};
use super::bufferize::{Settings, buffer_type};
use super::flow;
use super::snapshots::copy_tensor;
use super::tensor::create_subview;

/// The buffer that a destination tensor stands for.
enum Destination {
    /// A buffer of the bufferizer's own, which nothing else can observe.
    Temporary,
    /// A buffer that must not be written to.
    ReadOnly,
    /// The memref behind the tensor `base`, or a slice of that. The outermost slice comes last.
    External { base: Value, slices: Vec<Op> },
}

/// The function that `value` is an argument of, and its index.
fn find_argument(ir: &Ir, value: Value) -> Option<(func::FuncOp, usize)> {
    let ValueDef::Argument(block, index) = value.def(ir) else { return None };
    Some((block.parent_op(ir).filter(|_| block.is_entry(ir))?.cast(ir)?, index))
}

/// The `bufferization.writable` attribute of the function argument `value`.
fn find_writable_attribute(ir: &Ir, value: Value) -> Option<bool> {
    let (function, index) = find_argument(ir, value)?;
    SignatureSide::Arguments.attributes(ir, *function, index).entry(ir, bufferization::WRITABLE)?.as_bool()
}

/// Which tensors stand for the same buffer if every op bufferizes in place.
struct Equivalence {
    /// The first tensor of the chain that ends in each tensor that is not a first one. `None` means that there are several.
    origins: FxHashMap<Value, Option<Value>>,
    /// The tensors that may stand for a buffer that is explicitly writable, or for a view of one.
    may_be_writable: FxHashSet<Value>,
}

impl Equivalence {
    fn compute(ir: &Ir, root: Op) -> Self {
        let mut successors = FxHashMap::<Value, Vec<Value>>::default();
        for op in root.pre_order(ir) {
            let mut pairs = Vec::new();
            if flow::is_control_flow(ir, op) {
                for edge in flow::collect_edges(ir, op) {
                    pairs.extend(op.operands(ir).slice(edge.operand_range).zip(edge.targets));
                }
            } else if let Some(style) = op.interface::<dyn DestinationStyle>(ir) {
                pairs.extend(style.tied_inits(ir, op).zip(op.results(ir)));
            } else if op.is::<tensor::CastOp>(ir) {
                pairs.push((op.operand(ir, 0), op.result(ir, 0)));
            } else if op.is::<arith::SelectOp>(ir) {
                pairs.extend(op.operands(ir).skip(1).map(|operand| (operand, op.result(ir, 0))));
            }
            for (from, to) in pairs.into_iter().filter(|(from, _)| from.ty(ir).is_tensor(ir)) {
                successors.entry(from).or_default().push(to);
            }
        }
        let targets: FxHashSet<Value> = successors.values().flatten().copied().collect();
        let mut worklist: Vec<_> =
            successors.keys().filter(|value| !targets.contains(value)).map(|&value| (value, Some(value))).collect();
        let mut origins = FxHashMap::default();
        while let Some((value, origin)) = worklist.pop() {
            for &successor in successors.get(&value).into_iter().flatten() {
                let old = origins.get(&successor).copied();
                let new = if old.is_none_or(|old| old == origin) { origin } else { None };
                if old != Some(new) {
                    origins.insert(successor, new);
                    worklist.push((successor, new));
                }
            }
        }

        let is_writable = |&value: &Value| {
            value.defined_by::<ToTensorOp>(ir).is_some_and(|op| op.writable(ir))
                || find_writable_attribute(ir, value) == Some(true)
        };
        let mut worklist: Vec<Value> = root.pre_order(ir).flat_map(|op| op.operands(ir)).filter(is_writable).collect();
        let mut may_be_writable = FxHashSet::default();
        while let Some(value) = worklist.pop() {
            if may_be_writable.insert(value) {
                worklist.extend(successors.get(&value).into_iter().flatten());
                let views = value.users(ir).filter(|&user| analysis::is_view(ir, user));
                worklist.extend(views.map(|view| view.result(ir, 0)));
            }
        }
        Self { origins, may_be_writable }
    }

    fn find_destination(
        &self,
        ir: &Ir,
        dominance: &mut Dominance,
        operand: Operand,
        settings: Settings,
    ) -> Result<Destination> {
        let dest = operand.op.operand(ir, operand.index);
        let mut current = dest;
        let mut slices = Vec::new();
        while let Some(base) = self.origins.get(&current).copied().unwrap_or(Some(current))
            && dominance.value_dominates(ir, base, operand.op)
        {
            if let Some(slice) =
                base.defined_by::<tensor::ExtractSliceOp>(ir).filter(|slice| !slices.contains(&**slice))
            {
                slices.push(*slice);
                current = slice.operand(ir, 0);
                continue;
            }
            let is_writable = if let Some(op) = base.defined_by::<ToTensorOp>(ir) {
                op.writable(ir)
            } else if let Some((function, _)) = find_argument(ir, base) {
                let default = settings.writes_public_arguments || function.visibility(ir) != Visibility::Public;
                settings.bufferizes_functions && find_writable_attribute(ir, base).unwrap_or(default)
            } else if base.defined_by::<arith::ConstantOp>(ir).is_some() {
                false
            } else if self.may_be_writable.contains(&base) {
                break;
            } else {
                return Ok(Destination::Temporary);
            };
            return Ok(if is_writable { Destination::External { base, slices } } else { Destination::ReadOnly });
        }
        ensure!(
            ir,
            operand.op,
            !self.may_be_writable.contains(&dest),
            "cannot write to the buffer of operand #{}: it is a reshape of a writable buffer, or one of several buffers",
            operand.index
        );
        Ok(Destination::Temporary)
    }
}

/// Rewrites the writes to destinations in `root`. Returns the `to_tensor` ops that pass a memref to a callee that writes it.
pub fn resolve_destinations(ir: &mut Ir, root: Op, settings: Settings) -> Result<FxHashSet<Op>> {
    let mut worklist = Vec::new();
    let mut calls = FxHashMap::<Op, Vec<Op>>::default();
    let mut symbol_tables = SymbolTables::new();
    for op in root.pre_order(ir) {
        if op.is::<MaterializeInDestinationOp>(ir) && !op.results(ir).is_empty() {
            worklist.push(Operand { op, index: 1 });
        } else if let Some(call) = op.cast::<func::CallOp>(ir).filter(|_| settings.bufferizes_functions)
            && let Some(callee) = symbol_tables.lookup_name_from(ir, op, call.callee(ir))
        {
            calls.entry(callee).or_default().push(op);
            for (index, _) in op.operands(ir).types().enumerate().filter(|(_, ty)| ty.is_tensor(ir)) {
                let access = SignatureSide::Arguments.attributes(ir, callee, index).entry(ir, bufferization::ACCESS);
                if access
                    .and_then(|access| access.as_string(ir))
                    .is_some_and(|access| access != "read" && access != "none")
                {
                    worklist.push(Operand { op, index });
                }
            }
        }
    }
    if worklist.is_empty() {
        return Ok(FxHashSet::default());
    }

    let equivalence = Equivalence::compute(ir, root);
    let mut dominance = Dominance::new();
    let mut visited = FxHashSet::default();
    let mut written_arguments = FxHashSet::default();
    let mut writes = Vec::new();
    while let Some(operand) = worklist.pop() {
        if !visited.insert(operand) {
            continue;
        }
        let destination = equivalence.find_destination(ir, &mut dominance, operand, settings)?;
        match destination {
            Destination::External { base, .. } => {
                if let Some((function, index)) = find_argument(ir, base).filter(|_| written_arguments.insert(base)) {
                    worklist.extend(calls.get(&*function).into_iter().flatten().map(|&op| Operand { op, index }));
                }
            }
            Destination::ReadOnly if operand.op.is::<MaterializeInDestinationOp>(ir) && operand.op.is_unused(ir) => {
                bail!(
                    ir,
                    operand.op,
                    "has no effect: its result is unused and its destination is read-only; mark the function argument \
                     '{{bufferization.writable = true}}', or the to_tensor 'restrict writable'"
                );
            }
            Destination::ReadOnly | Destination::Temporary => {}
        }
        writes.push((operand, destination));
    }

    let mut rewriter =
        WriteRewriter { settings, argument_buffers: FxHashMap::default(), call_arguments: FxHashSet::default() };
    for (operand, destination) in writes {
        rewriter.rewrite_write(ir, operand, destination)?;
    }
    for (argument, buffer) in rewriter.argument_buffers {
        // The other users read the argument through the memref, so that they get a snapshot if they need one.
        let Some(to_buffer) = buffer.defining_op(ir) else { continue };
        let point = InsertPoint::after(ir, to_buffer);
        let location = to_buffer.location(ir);
        let builder = &mut Builder::at(ir, point, location);
        let tensor = create_restricted_tensor(builder, buffer, argument).result(builder);
        builder.replace_uses_where(argument, tensor, |_, operand| operand.op != to_buffer);
    }
    Ok(rewriter.call_arguments)
}

/// A `to_tensor restrict` of `buffer` with the type of `tensor`.
fn create_restricted_tensor(builder: &mut Builder<'_>, buffer: Value, tensor: Value) -> ToTensorOp {
    let op = ToTensorOp::create(builder, tensor.ty(builder), buffer);
    op.set_restrict(builder, true);
    op
}

struct WriteRewriter {
    settings: Settings,
    /// The `to_buffer` result for each function argument that is written to.
    argument_buffers: FxHashMap<Value, Value>,
    call_arguments: FxHashSet<Op>,
}

impl WriteRewriter {
    fn rewrite_write(&mut self, ir: &mut Ir, Operand { op, index }: Operand, destination: Destination) -> Result {
        let builder = &mut Builder::before(ir, op);
        let is_call = op.is::<func::CallOp>(builder);
        let Destination::External { base, slices } = destination else {
            if is_call {
                let copy = copy_tensor(builder, op, op.operand(builder, index))?;
                builder.set_operand(op, index, copy);
            }
            return Ok(());
        };
        let mut buffer = self.find_buffer(builder, base);
        for slice in slices.into_iter().rev() {
            let shape = slice.result(builder, 0).ty(builder).dims(builder).to_vec();
            let Some(subview) = create_subview(builder, buffer, &Slice::of(builder, slice), &shape) else {
                bail!(builder, op, "cannot write to a slice of '{}'", buffer.ty(builder).display(builder))
            };
            buffer = subview;
        }
        let source = op.operand(builder, if is_call { index } else { 0 });
        let mut state = builder.state(MaterializeInDestinationOp::MODEL);
        state.operands = [source, buffer][..].into();
        let write = builder.create(&mut state);
        builder.set_attribute(write, "writable", Some(lamella_core::Attribute::UNIT));
        if is_call {
            ensure!(
                builder,
                op,
                self.settings.strided_arguments || buffer.ty(builder).layout(builder).is_none(),
                "cannot pass operand #{index}, which the callee writes to, as a memref with the identity layout"
            );
            let argument = create_restricted_tensor(builder, buffer, source);
            self.call_arguments.insert(*argument);
            let tensor = argument.result(builder);
            builder.set_operand(op, index, tensor);
        } else {
            let result = cast_to(builder, source, op.result(builder, 0).ty(builder));
            builder.replace_op(op, &[result]);
        }
        Ok(())
    }

    /// The memref behind `base`, which is a function argument or the result of a `to_tensor`.
    fn find_buffer(&mut self, builder: &mut Builder<'_>, base: Value) -> Value {
        let Some(entry) = base.block(builder).filter(|_| base.is_argument(builder)) else {
            return base.input_of::<ToTensorOp>(builder).unwrap_or(base);
        };
        *self.argument_buffers.entry(base).or_insert_with(|| {
            let ty = buffer_type(builder, base.ty(builder), self.settings.strided_arguments);
            let point = InsertPoint::start(builder, entry);
            ToBufferOp::create(&mut builder.moved_to(point), ty, base).buffer(builder)
        })
    }
}
