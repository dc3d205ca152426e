//! `expand-realloc` and `memref-expand`

use std::sync::Arc;

use lamella_core::model::Pattern;
use lamella_core::{Builder, DYNAMIC, Ir, Op, Type, Value};
use lamella_dialects::arith::{self, CmpIPredicate, IndexCastOp, MulIOp};
use lamella_dialects::common::mixed::{Mixed, MixedList};
use lamella_dialects::common::shapes::create_dim;
use lamella_dialects::common::slice::{Slice, StaticSlice};
use lamella_dialects::memref::{self, ReallocOp, ReinterpretCastOp, ReshapeOp};
use lamella_dialects::scf;
use lamella_passes::rewrite::{PatternSet, apply_by_walk};
use lamella_passes::transforms::infallible;
use lamella_passes::{PassInfo, define_options};

use super::emit::Emit;

pub(crate) const REALLOC_INFO: PassInfo = PassInfo {
    name: "expand-realloc",
    summary: "Expand memref.realloc into a conditional allocation and copy",
    options: ReallocOptions::DECLARATIONS,
    create: |options| {
        let emit_deallocs = ReallocOptions::parse(options)?.emit_deallocs;
        Ok(Arc::new(move |ir: &mut Ir, root: Op| {
            let pattern = Pattern::new("expand_realloc", move |builder, op| expand_realloc(builder, op, emit_deallocs));
            let mut patterns = PatternSet::new();
            patterns.add(Some(ir.name_of(ReallocOp::MODEL)), pattern);
            apply_by_walk(ir, root, &patterns);
            Ok(())
        }))
    },
};

pub(crate) const RESHAPE_INFO: PassInfo = PassInfo {
    name: "memref-expand",
    summary: "Expand memref.reshape with a ranked result into memref.reinterpret_cast",
    options: &[],
    create: |_| {
        infallible(|ir, root| {
            let mut patterns = PatternSet::new();
            patterns.add(Some(ir.name_of(ReshapeOp::MODEL)), Pattern::new("expand_reshape", expand_reshape));
            apply_by_walk(ir, root, &patterns);
        })
    },
};

define_options! {
    struct ReallocOptions {
        /// Deallocate the source after it is copied
        "emit-deallocs" => emit_deallocs: bool = true,
    }
}

/// Replaces `op`, if it is a `memref.realloc`, with a new buffer when it grows and a view of the source otherwise.
pub fn expand_realloc(builder: &mut Builder<'_>, op: Op, emit_dealloc: bool) -> Option<()> {
    op.cast::<ReallocOp>(builder)?;
    let source = op.operand(builder, 0);
    let ty = op.result(builder, 0).ty(builder);
    let dynamic_size = op.operands(builder).nth(1);
    let new_size = dynamic_size.map_or(Mixed::Static(ty.dims(builder)[0]), Mixed::Dynamic);
    let mut old_size = Mixed::Static(source.ty(builder).dims(builder)[0]);
    if old_size == Mixed::Static(DYNAMIC) {
        let zero = arith::index(builder, 0);
        old_size = create_dim(builder, source, zero).result(builder, 0).into();
    }
    let [old_slice, new_slice] =
        [old_size, new_size].map(|size| Slice::dense([Mixed::Static(0)].into(), [size].into()));
    let create_view = |builder: &mut Builder<'_>| {
        new_slice.create(builder, ReinterpretCastOp::MODEL, Some(ty), &[source]).result(builder, 0)
    };
    // The subview for the copy would be statically out of bounds.
    if matches!((old_size, new_size), (Mixed::Static(old), Mixed::Static(new)) if old > new) {
        let view = create_view(builder);
        builder.replace_op(op, &[view]);
        return Some(());
    }
    let prefix_type = memref::subview_type(builder, ty, &StaticSlice::from(&old_slice), &[false])?;
    let alignment = op.attribute(builder, "alignment");
    let [old_size, new_size] = [old_size, new_size].map(|size| size.to_value(builder));
    let grows = builder.emit_cmpi(CmpIPredicate::Ult, old_size, new_size);
    let conditional = scf::IfOp::create(builder, &[ty], grows);
    let [then_region, else_region] = [0, 1].map(|index| conditional.region(builder, index));

    let inner = &mut builder.enter_block(then_region, &[]).1;
    let allocation = memref::AllocOp::create(inner, ty, dynamic_size.as_slice(), &[]);
    inner.set_attribute(allocation, "alignment", alignment);
    let buffer = allocation.memref(inner);
    let prefix = memref::SubViewOp::from_slice(inner, prefix_type, buffer, &old_slice).result(inner);
    memref::CopyOp::create(inner, source, prefix);
    if emit_dealloc {
        memref::DeallocOp::create(inner, source);
    }
    scf::YieldOp::create(inner, &[buffer]);

    let inner = &mut builder.enter_block(else_region, &[]).1;
    let view = create_view(inner);
    scf::YieldOp::create(inner, &[view]);
    builder.replace_with_op(op, conditional);
    Some(())
}

/// Replaces `op`, if it is a `memref.reshape` with a ranked result, with a `memref.reinterpret_cast`.
pub fn expand_reshape(builder: &mut Builder<'_>, op: Op) -> Option<()> {
    op.cast::<ReshapeOp>(builder)?;
    let source = op.operand(builder, 0);
    let shape = op.operand(builder, 1);
    let ty = op.result(builder, 0).ty(builder);
    let static_sizes = ty.shape(builder)?.to_vec();
    let mut sizes = MixedList::new();
    let mut strides = MixedList::new();
    let mut stride = Mixed::Static(1);
    for (dim, &static_size) in static_sizes.iter().enumerate().rev() {
        let is_dynamic = static_size == DYNAMIC;
        let size = if is_dynamic { load_size(builder, shape, dim) } else { arith::index(builder, static_size) };
        sizes.push(if is_dynamic { size.into() } else { static_size.into() });
        strides.push(stride);
        stride = match stride {
            _ if dim == 0 => break,
            Mixed::Static(stride) if !is_dynamic => stride.wrapping_mul(static_size).into(),
            _ => {
                let stride = stride.to_value(builder);
                builder.emit::<MulIOp>(&[stride, size]).into()
            }
        };
    }
    sizes.reverse();
    strides.reverse();
    let slice = Slice { offsets: [Mixed::Static(0)].into(), sizes, strides };
    let cast = slice.create(builder, ReinterpretCastOp::MODEL, Some(ty), &[source]);
    builder.replace_with_op(op, cast);
    Some(())
}

fn load_size(builder: &mut Builder<'_>, shape: Value, dim: usize) -> Value {
    let index = arith::index(builder, dim as i64);
    let size = memref::LoadOp::create(builder, shape, &[index]).result(builder);
    if size.ty(builder) == Type::INDEX { size } else { builder.emit_cast::<IndexCastOp>(size, Type::INDEX) }
}
