//! `one-shot-bufferize`: gives each tensor a buffer.
//!
//! An op that writes gets its destination's buffer if the [`analysis`] allows, and else a copy. Functions return new
//! buffers, and write to those of their tensor arguments only as [`destinations`] describes.

use std::sync::Arc;

use lamella_core::interfaces::{DestinationStyle, SignatureSide};
use lamella_core::types::{DYNAMIC, StridedLayout};
use lamella_core::{Attribute, Context, Identifier, InsertPoint, Ir, Op, Type, TypeList, Value, ValueList, ensure};
use lamella_dialects::bufferization::{self, ToBufferOp, ToTensorOp};
use lamella_dialects::common::regions::block_of;
use lamella_dialects::common::shapes;
use lamella_dialects::{arith, func, linalg, memref, scf, vector};
use lamella_passes::Pass;
use lamella_passes::conversion::{Conversion, Legality, Outcome, Rewriter};
use lamella_passes::manager::{Options, PassOption, PassResult};
use rustc_hash::FxHashSet;

use super::analysis::{self, Operand};
use super::{allocate, allocate_like, cast, dense_type, destinations, duplicate, flow, globals, snapshots};
use crate::emit::{Emit, index_values};

pub const OPTIONS: &[PassOption] = &[
    ("allow-return-allocs-from-loops", "true", "Must be true: loops may always yield new buffers"),
    ("allow-unknown-ops", "false", "Leave the ops that cannot be bufferized, rather than fail"),
    ("bufferize-function-boundaries", "false", "Also convert the arguments and results of functions"),
    ("copy-before-write", "false", "Never write in place"),
    (
        "function-boundary-type-conversion",
        "infer-layout-map",
        "identity-layout-map, fully-dynamic-layout-map or infer-layout-map",
    ),
    (
        "unknown-type-conversion",
        "fully-dynamic-layout-map",
        "The layout of what unknown ops make: identity-layout-map or fully-dynamic-layout-map",
    ),
];

#[derive(Clone, Copy)]
pub struct Settings {
    allows_unknown_ops: bool,
    pub bufferizes_functions: bool,
    /// Whether the arguments of public functions are writable unless they are marked otherwise.
    pub writes_public_arguments: bool,
    always_copies: bool,
    /// Whether arguments, results and the results of unknown ops have dynamic strides, rather than the identity layout.
    pub strided_arguments: bool,
    strided_results: bool,
    strided_unknowns: bool,
}

impl Settings {
    /// The settings of `lower-to-llvm`.
    pub const LOWER_TO_LLVM: Self = Self {
        allows_unknown_ops: false,
        bufferizes_functions: true,
        writes_public_arguments: false,
        always_copies: false,
        strided_arguments: true,
        strided_results: false,
        strided_unknowns: true,
    };
}

pub fn create_bufferize_pass(options: &Options<'_>) -> Result<Arc<dyn Pass>, String> {
    if !options.get("allow-return-allocs-from-loops")? {
        return Err("allow-return-allocs-from-loops=false is not supported: loops may always yield new buffers".into());
    }
    let layouts = |name| match options.text(name) {
        "identity-layout-map" => Ok((false, false)),
        "infer-layout-map" => Ok((true, false)),
        "fully-dynamic-layout-map" => Ok((true, true)),
        text => Err(format!("'{text}' is not a valid value for the option '{name}'")),
    };
    let (strided_arguments, strided_results) = layouts("function-boundary-type-conversion")?;
    let settings = Settings {
        allows_unknown_ops: options.get("allow-unknown-ops")?,
        bufferizes_functions: options.get("bufferize-function-boundaries")?,
        writes_public_arguments: true,
        always_copies: options.get("copy-before-write")?,
        strided_arguments,
        strided_results,
        strided_unknowns: layouts("unknown-type-conversion")?.0,
    };
    Ok(Arc::new(move |ir: &mut Ir, root| bufferize(ir, root, settings)))
}

fn involves_tensors(ir: &Ir, op: Op) -> bool {
    let signature = op.cast::<func::FuncOp>(ir).map(|function| function.signature(ir)).unwrap_or_default();
    op.operands(ir)
        .types()
        .chain(op.results(ir).types())
        .chain(signature.0.iter().chain(signature.1).copied())
        .any(|ty| ty.is_tensor(ir))
}

/// Rejects the argument attributes that change the ABI and are not honored.
fn check_argument_attributes(ir: &Ir, root: Op) -> lamella_core::Result {
    for function in root.pre_order(ir).filter_map(|op| op.cast::<func::FuncOp>(ir)) {
        for (index, _) in function.signature(ir).0.iter().enumerate().filter(|(_, ty)| ty.is_tensor(ir)) {
            let attributes = SignatureSide::Arguments.attributes(ir, *function, index);
            ensure!(
                ir,
                function,
                attributes.entry(ir, bufferization::BUFFER_LAYOUT).is_none(),
                "has 'bufferization.buffer_layout' on argument #{index}, which is not supported"
            );
        }
    }
    Ok(())
}

pub fn bufferize(ir: &mut Ir, root: Op, settings: Settings) -> PassResult {
    crate::rounding::check_rounding_modes(ir, root)?;
    globals::convert_globals(ir, root);
    if !root.pre_order(ir).any(|op| involves_tensors(ir, op)) {
        return Ok(());
    }
    if settings.bufferizes_functions {
        check_argument_attributes(ir, root)?;
    }
    snapshots::redirect_shared_output_reads(ir, root);
    snapshots::copy_before_to_buffer(ir, root, settings.bufferizes_functions)?;
    let call_arguments = destinations::resolve_destinations(ir, root, settings)?;
    let returned_operands = snapshots::copy_after_to_tensor(ir, root, &call_arguments)?;
    let mut in_place_operands = if settings.always_copies {
        FxHashSet::default()
    } else {
        analysis::collect_in_place_operands(ir, root, settings.bufferizes_functions)
    };
    for operand in &returned_operands {
        in_place_operands.remove(operand);
    }
    let write_only_operands = analysis::collect_write_only_operands(ir, root);
    let analysis = Analysis { settings, in_place_operands, write_only_operands };
    let mut conversion = Conversion::default();
    conversion.target.dynamic(move |ir, op| {
        let is_boundary =
            op.is::<ToTensorOp>(ir) || op.name(ir).dialect_name(ir) == "func" && !settings.bufferizes_functions;
        Some(if is_boundary || !involves_tensors(ir, op) {
            Legality::Legal
        } else if settings.allows_unknown_ops || op.is::<ToBufferOp>(ir) {
            Legality::Unknown
        } else {
            Legality::Illegal
        })
    });
    conversion.types.add_materialization(|builder, value, ty| {
        Some(if ty.is_tensor(builder) {
            ToTensorOp::create(builder, ty, value).result(builder)
        } else {
            ToBufferOp::create(builder, ty, value).buffer(builder)
        })
    });
    conversion.add_general(move |r, op| Bufferizer { r, analysis: &analysis, op }.convert());
    let outcome = conversion.apply_partially(ir, root);
    // A tensor that was used before it was defined has met its buffer only now.
    for op in root.post_order(ir).into_iter().rev() {
        if let Some(buffer) = op.cast::<ToBufferOp>(ir).and_then(|op| op.tensor(ir).input_of::<ToTensorOp>(ir)) {
            let builder = &mut lamella_core::Builder::before(ir, op);
            let buffer = coerce(builder, buffer, op.result(builder, 0).ty(builder));
            builder.replace_op(op, &[buffer]);
        } else if op.is::<ToTensorOp>(ir) && op.is_unused(ir) {
            ir.erase(op);
        }
    }
    Ok(outcome?)
}

/// `buffer` with the type `ty`. It is copied unless it is sure to have the layout of that.
pub fn coerce(builder: &mut lamella_core::Builder<'_>, buffer: Value, ty: Type) -> Value {
    let from = buffer.ty(builder);
    if from == ty || !from.is_ranked_memref(builder) || !ty.is_ranked_memref(builder) {
        return cast(builder, buffer, ty);
    }
    let is_fully_dynamic =
        |layout: StridedLayout| layout.offset == DYNAMIC && layout.strides.iter().all(|&stride| stride == DYNAMIC);
    let has_layout = from.layout(builder).is_none()
        || from.layout(builder) == ty.layout(builder)
        || ty.strided_layout(builder).is_some_and(is_fully_dynamic);
    if has_layout && memref::are_cast_compatible(builder, from, ty) {
        return cast(builder, buffer, ty);
    }
    let dense = dense_type(builder, ty);
    let sizes = shapes::sizes(builder, buffer);
    let copy = allocate(builder, if memref::are_cast_compatible(builder, dense, ty) { dense } else { ty }, &sizes);
    memref::CopyOp::create(builder, buffer, copy);
    cast(builder, copy, ty)
}

/// The memref for a tensor of type `ty`. Other types stay.
pub fn buffer_type(cx: &Context, ty: Type, is_strided: bool) -> Type {
    match ty.rank(cx) {
        _ if !ty.is_tensor(cx) => ty,
        None => Type::new(
            cx,
            lamella_core::TypeData::UnrankedMemRef { element: ty.element_or_self(cx), memory_space: None },
        ),
        Some(rank) => dense_type(cx, ty)
            .with_layout(cx, is_strided.then(|| Attribute::strided_layout(cx, DYNAMIC, &vec![DYNAMIC; rank]))),
    }
}

struct Analysis {
    settings: Settings,
    in_place_operands: FxHashSet<Operand>,
    write_only_operands: FxHashSet<Operand>,
}

/// Converts one op.
pub struct Bufferizer<'a, 'r> {
    pub r: &'a mut Rewriter<'r>,
    analysis: &'a Analysis,
    pub op: Op,
}

impl Bufferizer<'_, '_> {
    /// The operand at `index`, or its buffer if it is a tensor. That must not be written to.
    pub fn buffer(&mut self, index: usize) -> Value {
        let (value, r) = (self.op.operand(self.r, index), &mut *self.r);
        let ty = buffer_type(r, value.ty(r), self.analysis.settings.strided_unknowns);
        value.input_of::<ToTensorOp>(r).unwrap_or_else(|| r.cast(value, ty))
    }

    /// A buffer for the operand at `index` that the op may write to or forward, unless the tensor is unranked.
    pub fn writable_buffer(&mut self, index: usize) -> Option<Value> {
        let (ty, buffer) = (self.op.operand(self.r, index).ty(self.r), self.buffer(index));
        Some(match (Operand { op: self.op, index }) {
            key if !ty.is_tensor(self.r) || self.analysis.in_place_operands.contains(&key) => buffer,
            _ if !ty.is_ranked_tensor(self.r) => return None,
            key if self.analysis.write_only_operands.contains(&key) => allocate_like(self.r, buffer),
            _ => duplicate(self.r, buffer),
        })
    }

    /// [`Self::writable_buffer`], with the type that all paths into a block agree on.
    fn forwarded_buffer(&mut self, index: usize, is_strided: bool) -> Option<Value> {
        let (ty, buffer) =
            (buffer_type(self.r, self.op.operand(self.r, index).ty(self.r), is_strided), self.writable_buffer(index)?);
        Some(coerce(self.r, buffer, ty))
    }

    fn operand_count(&self) -> usize {
        self.op.operands(self.r).len()
    }

    fn retype(&mut self, values: ValueList, is_strided: bool) {
        for value in values {
            let ty = buffer_type(self.r, value.ty(self.r), is_strided);
            self.r.retype(value, ty);
        }
    }

    fn convert(mut self) -> Option<Outcome> {
        let op = self.op;
        let ir: &Ir = self.r;
        let mask = op.parent(ir).filter(|parent| parent.is::<vector::MaskOp>(ir));
        if op.is::<func::FuncOp>(ir) || op.is::<func::CallOp>(ir) || op.is::<func::ReturnOp>(ir) {
            return self.convert_function_boundary();
        } else if flow::is_control_flow(ir, op) {
            return self.convert_control_flow();
        } else if op.is::<vector::TransferReadOp>(ir) || op.is::<vector::GatherOp>(ir) {
            return Some(self.convert_vector_read(mask));
        } else if op.is::<ToBufferOp>(ir) {
            return None;
        }
        let values = if op.is::<arith::ConstantOp>(ir) {
            self.convert_constant()?
        } else if op.is::<bufferization::DeallocTensorOp>(ir) {
            ValueList::new()
        } else if op.is::<bufferization::MaterializeInDestinationOp>(ir) {
            let source = self.buffer(0);
            let dest = self.writable_buffer(1)?;
            memref::CopyOp::create(self.r, source, dest);
            op.results(self.r).map(|_| dest).collect()
        } else if op.is::<scf::ForallOp>(ir) {
            self.convert_forall()?
        } else if op.is::<vector::TransferWriteOp>(ir) && mask.is_none() {
            self.recreate_on_buffers(1..2)?
        } else if op.interface::<linalg::Structured>(ir).is_some() {
            self.recreate_on_buffers(op.interface::<dyn DestinationStyle>(ir)?.init_range(ir, op))?
        } else if op.is::<arith::SelectOp>(ir) && op.operand(ir, 0).ty(ir) == Type::I1 {
            let ty = buffer_type(ir, op.result(ir, 0).ty(ir), true);
            let [condition, lhs, rhs] = [0, 1, 2].map(|index| self.buffer(index));
            let [lhs, rhs] = [lhs, rhs].map(|buffer| coerce(self.r, buffer, ty));
            [self.r.select(condition, lhs, rhs)][..].into()
        } else if analysis::is_elementwise(ir, op) {
            self.convert_elementwise()?
        } else {
            self.convert_tensor_op()?.into_iter().collect()
        };
        Some(values.into())
    }

    /// A `vector.transfer_read` or `vector.gather`, which may be the op inside `mask`.
    fn convert_vector_read(&mut self, mask: Option<Op>) -> Outcome {
        self.r.point = Some(InsertPoint::Before(mask.unwrap_or(self.op)));
        let mut buffer = self.buffer(0);
        // The indices of a gather are offsets in memory, so they select the tensor's elements only if those are contiguous.
        if self.op.is::<vector::GatherOp>(self.r) && !buffer.ty(self.r).is_contiguous(self.r) {
            let ty = dense_type(self.r, buffer.ty(self.r));
            buffer = coerce(self.r, buffer, ty);
        }
        self.r.set_operand(self.op, 0, buffer);
        Outcome::Updated
    }

    fn convert_control_flow(&mut self) -> Option<Outcome> {
        let operands: ValueList =
            (0..self.operand_count()).map(|index| self.forwarded_buffer(index, false)).collect::<Option<_>>()?;
        let (op, r) = (self.op, &mut *self.r);
        r.set_operands(op, &operands);
        let blocks = op.regions(r).filter_map(|region| region.entry(r)).chain(op.successors(r));
        let values = op.results(r).chain(blocks.flat_map(|block| block.arguments(r))).collect();
        self.retype(values, false);
        Some(Outcome::Updated)
    }

    fn convert_function_boundary(&mut self) -> Option<Outcome> {
        let (op, Settings { strided_arguments, strided_results, .. }) = (self.op, self.analysis.settings);
        if let Some(function) = op.cast::<func::FuncOp>(self.r) {
            let (r, (arguments, results)) = (&*self.r, function.signature(self.r));
            let convert = |types: &[Type], is_strided| {
                types.iter().map(|&ty| buffer_type(r, ty, is_strided)).collect::<TypeList>()
            };
            let ty = Type::function(r, &convert(arguments, strided_arguments), &convert(results, strided_results));
            function.set_function_type(self.r, ty);
            self.retype(function.body(self.r).arguments(self.r).to_list(), strided_arguments);
            return Some(Outcome::Updated);
        }
        let (is_call, count) = (op.is::<func::CallOp>(self.r), self.operand_count());
        let operand = |index| {
            if !is_call {
                return self.forwarded_buffer(index, strided_results);
            }
            let (ty, buffer) =
                (buffer_type(self.r, op.operand(self.r, index).ty(self.r), strided_arguments), self.buffer(index));
            Some(coerce(self.r, buffer, ty))
        };
        let operands: ValueList = (0..count).map(operand).collect::<Option<_>>()?;
        self.r.set_operands(op, &operands);
        self.retype(op.results(self.r).to_list(), strided_results);
        Some(Outcome::Updated)
    }

    /// The same op on buffers, for one whose results are its operands at `inits`.
    fn recreate_on_buffers(&mut self, inits: std::ops::Range<usize>) -> Option<ValueList> {
        let (op, count) = (self.op, self.operand_count());
        let operand =
            |index| if inits.contains(&index) { self.writable_buffer(index) } else { Some(self.buffer(index)) };
        let (operands, r): (ValueList, _) = ((0..count).map(operand).collect::<Option<_>>()?, &mut *self.r);
        let results =
            inits.filter(|&index| op.operand(r, index).ty(r).is_tensor(r)).map(|index| operands[index]).collect();
        let mut state = op.state(r);
        (state.operands, state.result_types, state.regions) =
            (operands, TypeList::new(), (0..op.region_count(r)).map(|_| r.create_region()).collect());
        let new = r.create(&mut state);
        r.move_regions(op, new);
        Some(results)
    }

    fn convert_constant(&mut self) -> Option<ValueList> {
        let (op, r) = (self.op.cast::<arith::ConstantOp>(self.r)?, &mut *self.r);
        let (value, ty) = (op.value(r), dense_type(r, op.result(r).ty(r)));
        let shape: Vec<_> = ty.dims(r).iter().map(|size| format!("{size}x")).collect();
        let stem =
            format!("__constant_{}{}", shape.concat(), ty.element_or_self(r).display(r)).replace(['<', '>'], "_");
        // The digest of the elements finds an equal constant. Others that share it get the next number.
        let digest = value
            .as_dense(r)
            .map_or(0, |dense| std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, dense.bytes()) as u32);
        for attempt in u64::from(digest).. {
            let name = format!("{stem}_{attempt:x}");
            let global = r.symbol(op, &name, |b| {
                let global = memref::GlobalOp::create(b, Identifier::new(b, &name), ty);
                b.set_visibility(global, lamella_core::symbols::Visibility::Private);
                global.set_initial_value(b, Some(value));
                global.set_constant(b, true);
                *global
            })?;
            if let Some(global) = global
                .cast::<memref::GlobalOp>(r)
                .filter(|global| global.constant(r) && global.initial_value(r) == Some(value))
            {
                let name = global.sym_name(r);
                return Some(memref::GetGlobalOp::create(r, ty, name).results(r).to_list());
            }
        }
        None
    }

    /// An `arith` or `math` op on tensors, as loops.
    fn convert_elementwise(&mut self) -> Option<ValueList> {
        let (op, types) = (self.op, self.op.results(self.r).type_list());
        let operands: ValueList = (0..self.operand_count()).map(|index| self.buffer(index)).collect();
        let r = &mut *self.r;
        let model = operands.iter().copied().find(|operand| operand.ty(r).is_ranked_memref(r))?;
        let sizes = shapes::sizes(r, model);
        let outputs: ValueList = types
            .iter()
            .map(|&ty| dense_type(r, ty))
            .collect::<TypeList>()
            .into_iter()
            .map(|ty| allocate(r, ty, &sizes))
            .collect();
        let (sizes, scalars): (_, TypeList) =
            (index_values(r, &sizes), types.iter().map(|ty| ty.element_or_self(r)).collect());
        r.loop_nest(&sizes, |b, indices| {
            let load = |&operand: &Value| {
                if operand.ty(b).is_memref(b) { memref::LoadOp::create(b, operand, indices).result(b) } else { operand }
            };
            let elements: ValueList = operands.iter().map(load).collect();
            for (element, &output) in
                b.create_like(op, &elements, &scalars).results(b).to_list().into_iter().zip(&outputs)
            {
                memref::StoreOp::create(b, element, output, indices);
            }
        });
        Some(outputs)
    }

    /// The iterations write straight into the outputs, once each has run.
    fn convert_forall(&mut self) -> Option<ValueList> {
        let (op, count) = (self.op.cast::<scf::ForallOp>(self.r)?, self.operand_count());
        let outputs: ValueList = (count - op.outputs(self.r).len()..count)
            .map(|index| self.writable_buffer(index))
            .collect::<Option<_>>()?;
        let r = &mut *self.r;
        for (shared, &buffer) in op.shared_outputs(r).to_list().into_iter().zip(&outputs) {
            let ty = shared.ty(r);
            let tensor = r.cast(buffer, ty);
            r.replace_all_uses(shared, tensor);
        }
        let (end, ranges, body, rank) = (op.in_parallel(r), op.ranges(r), op.body(r), op.rank(r));
        for write in block_of(r, end.region(r)).ops(r).collect::<Vec<_>>() {
            r.insert(write, InsertPoint::Before(*end));
        }
        r.erase_arguments(body, |index| index >= rank);
        let new = scf::ForallOp::over(r, [&ranges[0], &ranges[1], &ranges[2]], &[]);
        let mapping = op.mapping(r);
        new.set_mapping(r, mapping);
        let (from, to) = (op.region(r), new.region(r));
        r.clear_region(to);
        r.move_blocks(from, to, None);
        Some(outputs)
    }
}
