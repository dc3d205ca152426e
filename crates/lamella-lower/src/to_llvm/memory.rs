//! `memref`. Views other than `memref.view` have become `memref.reinterpret_cast` by the rules of `strides`.

use lamella_core::symbols::Visibility;
use lamella_core::types::DYNAMIC;
use lamella_core::{Attribute, Builder, Context, InsertPoint, Op, Type, Value, ValueList};
use lamella_dialects::arith::AtomicRMWKind;
use lamella_dialects::common::mixed::{self, Mixed};
use lamella_dialects::common::regions::run_at;
use lamella_dialects::common::shapes;
use lamella_dialects::common::slice::Slice;
use lamella_dialects::func;
use lamella_dialects::memref::*;
use lamella_llvm::{self as llvm, AtomicBinOp, AtomicOrdering, Layout, Linkage, types};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::descriptor::{
    ALIGNED, ALLOCATED, Descriptor, OFFSET, convert_index, fields, get_index_type, pack, pointer_type,
};
use super::numbers::{is_computable, narrow_indices};
use super::unranked::Metadata;
use super::{EmitLlvm, Settings, call_external, name_for};
use crate::emit::{Emit, index_values};
use crate::strides::row_major;

/// What `malloc` aligns to.
const MALLOC_ALIGNMENT: i64 = 16;
/// The pointer to free of a memref that must not be freed.
const NOT_ALLOCATED: i64 = 0xDEAD_BEEF;

pub fn add_rules(conversion: &mut Conversion, settings: Settings) {
    conversion
        .add(move |r, op: AllocOp| {
            allocate(r, *op, op.alignment(r), |r, element, count, alignment| {
                allocate_on_heap(r, *op, element, count, alignment, settings)
            })
        })
        .add(|r, op: AllocaOp| allocate(r, *op, op.alignment(r), allocate_on_stack))
        .add(move |r, op: DeallocOp| {
            let (ty, pointer) = (types::pointer(r, 0), pointers(r, op.memref(r))?[0]);
            let pointer = in_space_of(r, pointer, ty);
            let function = if settings.uses_generic_functions { "_mlir_memref_to_llvm_free" } else { "free" };
            call_external(r, *op, function, &[pointer], None).map(drop)
        })
        .add(|r, op: LoadOp| {
            let (element, address) = element_at(r, *op, 0)?;
            let load = llvm::LoadOp::create(r, element, address);
            let alignment = op.alignment(r);
            load.set_alignment(r, alignment);
            Some(load.res(r))
        })
        .add(|r, op: StoreOp| {
            let (address, value) = (element_at(r, *op, 1)?.1, r.convert(op.value(r))?);
            let store = llvm::StoreOp::create(r, value, address);
            let alignment = op.alignment(r);
            store.set_alignment(r, alignment);
            Some(())
        })
        .add(|r, op: PrefetchOp| {
            let (address, hints) =
                (element_at(r, *op, 0)?.1, (op.is_write(r), op.locality_hint(r), op.is_data_cache(r)));
            llvm::Prefetch::create(r, address, hints.0.into(), hints.1, hints.2.into());
            Some(())
        })
        .add(|r, op: AssumeAlignmentOp| Some(op.memref(r)))
        .add(|r, op: DistinctObjectsOp| Some(op.operands(r).to_list()))
        .add(|r, op: RankOp| match op.memref(r).ty(r).rank(r) {
            Some(rank) => Some(convert_index(r, Mixed::Static(rank as i64))),
            None => r.operands(op).map(|unranked| r.member(unranked[0], &[0])),
        })
        .add(|r, op: ExtractAlignedPointerAsIndexOp| {
            let ty = get_index_type(r);
            pointers(r, op.source(r)).map(|[_, aligned]| r.make_as::<llvm::PtrToIntOp>(&[aligned], ty))
        })
        .add(|r, op: ReinterpretCastOp| {
            let (ty, pointers, Slice { offsets, sizes, strides }) =
                (op.result(r).ty(r), pointers(r, op.source(r))?, Slice::of(r, op));
            pack(r, ty, pointers, offsets.into_iter().chain(sizes).chain(strides))
        })
        .add(reallocate)
        .add(scope)
        .add(global)
        .add(get_global)
        .add(atomic)
        .add(copy)
        .add(cast)
        .add(change_space)
        .add(view)
        .add(dim)
        .add(metadata);
}

fn in_space_of(builder: &mut Builder<'_>, pointer: Value, ty: Type) -> Value {
    if pointer.ty(builder) == ty { pointer } else { builder.make_as::<llvm::AddrSpaceCastOp>(&[pointer], ty) }
}

/// The pointer to free and the pointer to the data of any memref.
pub fn pointers(r: &mut Rewriter<'_>, buffer: Value) -> Option<[Value; 2]> {
    let (ty, mut descriptor) = (buffer.ty(r), r.convert(buffer)?);
    if !ty.is_ranked_memref(r) {
        let (start, address) = (types::structure(r, &[pointer_type(r, ty)?; 2]), r.member(descriptor, &[1]));
        descriptor = r.load(start, address);
    }
    Some([ALLOCATED, ALIGNED].map(|field| r.member(descriptor, &[field])))
}

/// The type and address of the element that the operands of `op` name: a memref at `first`, and its indices.
pub fn element_at(r: &mut Rewriter<'_>, op: Op, first: usize) -> Option<(Type, Value)> {
    let buffer = op.operand(r, first);
    let descriptor = Descriptor::of(r, buffer)?;
    let indices = op.operands(r).skip(first + 1).take(descriptor.ty.dims(r).len()).collect::<ValueList>();
    let indices: ValueList = indices.into_iter().map(|index| r.cast(index, descriptor.index_type)).collect();
    Some((descriptor.element, descriptor.address(r, &indices)))
}

/// The descriptor of a memref without gaps.
fn pack_dense(r: &mut Rewriter<'_>, ty: Type, pointers: [Value; 2], sizes: &[Mixed]) -> Option<Value> {
    let strides = row_major(r, sizes, 1.into());
    pack(r, ty, pointers, [Mixed::Static(0)].iter().chain(sizes).chain(&strides).copied())
}

/// `size`, or the greatest unsigned index if it is static and exceeds that.
fn clamp_size(r: &Rewriter<'_>, size: Mixed) -> Mixed {
    let max = u64::MAX >> (64 - get_index_type(r).integer_width(r).unwrap_or(64));
    match size {
        Mixed::Static(size) => Mixed::Static((size as u64).min(max) as i64),
        Mixed::Dynamic(_) => size,
    }
}

/// [`convert_index`] for a size that saturates.
fn convert_size(r: &mut Rewriter<'_>, size: Mixed) -> Value {
    let size = clamp_size(r, size);
    convert_index(r, size)
}

/// The unsigned product of two sizes. On overflow it is the maximum, so that the allocation fails and is never too small.
fn saturating_multiply(r: &mut Rewriter<'_>, a: Mixed, b: Mixed) -> Mixed {
    match (a, b) {
        (Mixed::Static(a), Mixed::Static(b)) => Mixed::Static((a as u64).saturating_mul(b as u64) as i64),
        (Mixed::Static(1), other) | (other, Mixed::Static(1)) => other,
        _ => {
            let operands = [a, b].map(|size| convert_size(r, size));
            let ty = types::structure(r, &[get_index_type(r), Type::I1]);
            let checked = r.make_as::<llvm::UMulWithOverflowOp>(&operands, ty);
            let [product, has_overflowed] = [0, 1].map(|index| r.member(checked, &[index]));
            let max = convert_index(r, Mixed::Static(-1));
            llvm::SelectOp::create(r, has_overflowed, max, product).res(r).into()
        }
    }
}

/// Like [`saturating_multiply`], for the sum.
fn saturating_add(r: &mut Rewriter<'_>, a: Mixed, b: Mixed) -> Mixed {
    match (a, b) {
        (Mixed::Static(a), Mixed::Static(b)) => Mixed::Static((a as u64).saturating_add(b as u64) as i64),
        (Mixed::Static(0), other) | (other, Mixed::Static(0)) => other,
        _ => {
            let operands = [a, b].map(|size| convert_size(r, size));
            r.make::<llvm::UAddSat>(&operands).into()
        }
    }
}

/// Converts the allocation `op`. `allocator` returns the two pointers for an element type, a count and an alignment.
fn allocate(
    r: &mut Rewriter<'_>,
    op: Op,
    alignment: Option<i64>,
    allocator: impl FnOnce(&mut Rewriter<'_>, Type, Mixed, i64) -> Option<[Value; 2]>,
) -> Option<Value> {
    let ty = op.result(r, 0).ty(r);
    let (element, layout) = (r.convert_type(ty.element_type(r)?)?, ty.strided_layout(r)?);
    let sizes = mixed::join(ty.dims(r), op.operand_group(r, 0));
    let natural_alignment = get_alignment(r, element)?;
    let alignment = alignment.unwrap_or(1).max(natural_alignment);
    // A layout may leave gaps, so the room reaches to the last element.
    let offset = if layout.offset == DYNAMIC { 0 } else { layout.offset };
    let is_dense = ty.layout(r).is_none();
    let is_static = op.operand_group(r, 1).is_empty() && layout.strides.iter().all(|&stride| stride >= 0);
    (alignment.count_ones() == 1 && offset >= 0 && (is_dense || is_static)).then_some(())?;
    let strides = if is_dense { row_major(r, &sizes, 1.into()) } else { mixed::join(&layout.strides, []) };
    let count = if is_dense {
        sizes.iter().fold(1.into(), |count, &size| saturating_multiply(r, count, size))
    } else {
        let mut count = saturating_add(r, offset.into(), 1.into());
        for (&size, &stride) in sizes.iter().zip(&strides) {
            let span = saturating_multiply(r, size, stride);
            count = saturating_add(r, count, span);
        }
        count
    };
    let pointer = pointer_type(r, ty)?;
    let pointers = allocator(r, element, count, alignment)?.map(|address| in_space_of(r, address, pointer));
    pack(r, ty, pointers, [offset.into()].into_iter().chain(sizes).chain(strides))
}

/// The alignment of the converted type `ty`. That of a scalable vector does not depend on `vscale`.
pub fn get_alignment(cx: &Context, ty: Type) -> Option<i64> {
    let inner = super::lanes::nesting(cx, ty).1;
    let fixed = if inner.is_scalable(cx) { Type::vector(cx, inner.dims(cx), inner.element_or_self(cx)) } else { ty };
    Some(Layout::of(cx, fixed)?.alignment as i64)
}

fn allocate_on_heap(
    r: &mut Rewriter<'_>,
    op: Op,
    element: Type,
    count: Mixed,
    alignment: i64,
    settings: Settings,
) -> Option<[Value; 2]> {
    let element_size = Layout::of(r, element)?.size as i64;
    let pointer = types::pointer(r, 0);
    let bytes = saturating_multiply(r, count, element_size.into());
    if settings.uses_aligned_alloc {
        // `aligned_alloc` requires a size that is a multiple of the alignment.
        let alignment = alignment.max(MALLOC_ALIGNMENT);
        let bytes = saturating_add(r, bytes, (alignment - 1).into());
        let bytes = convert_size(r, bytes);
        let [alignment, mask] = [alignment, -alignment].map(|number| r.constant(settings.index_type, number));
        let bytes = r.make::<llvm::AndOp>(&[bytes, mask]);
        let function =
            if settings.uses_generic_functions { "_mlir_memref_to_llvm_aligned_alloc" } else { "aligned_alloc" };
        return Some([call_external(r, op, function, &[alignment, bytes], Some(pointer))?.result(r)?; 2]);
    }
    let slack = if alignment > MALLOC_ALIGNMENT { alignment } else { 0 };
    let bytes = saturating_add(r, bytes, slack.into());
    let bytes = convert_size(r, bytes);
    let function = if settings.uses_generic_functions { "_mlir_memref_to_llvm_alloc" } else { "malloc" };
    let allocated = call_external(r, op, function, &[bytes], Some(pointer))?.result(r)?;
    if slack == 0 {
        return Some([allocated; 2]);
    }
    let address = r.make_as::<llvm::PtrToIntOp>(&[allocated], settings.index_type);
    let [zero, mask] = [0, alignment - 1].map(|number| r.constant(settings.index_type, number));
    let negated = r.make::<llvm::SubOp>(&[zero, address]);
    let padding = r.make::<llvm::AndOp>(&[negated, mask]);
    Some([allocated, r.advance(allocated, Type::I8, padding)])
}

fn allocate_on_stack(r: &mut Rewriter<'_>, element: Type, count: Mixed, alignment: i64) -> Option<[Value; 2]> {
    let (count, pointer) = (convert_size(r, count), types::pointer(r, 0));
    let room = llvm::AllocaOp::create(r, pointer, count, element);
    room.set_alignment(r, Some(alignment));
    Some([room.res(r); 2])
}

fn copy_elements(builder: &mut Builder<'_>, from: Descriptor, to: Descriptor, count: Value) -> Option<()> {
    let size = builder.constant(from.index_type, Layout::of(builder, from.element)?.size as i64);
    let (bytes, [from, to]) =
        (builder.make::<llvm::MulOp>(&[count, size]), [from, to].map(|buffer| buffer.address(builder, &[])));
    llvm::MemmoveOp::create(builder, to, from, bytes, false);
    Some(())
}

fn reallocate(r: &mut Rewriter<'_>, op: ReallocOp) -> Option<Value> {
    let (old, ty, size, alignment) = (op.source(r), op.result(r).ty(r), op.dynamic_result_size(r), op.alignment(r));
    let new = AllocOp::create(r, ty, size.as_slice(), &[]);
    new.set_alignment(r, alignment);
    let new = new.memref(r);
    let (from, to) = (Descriptor::of(r, old)?, Descriptor::of(r, new)?);
    let sizes = [from, to].map(|buffer| buffer.size(r, 0));
    let count = r.make::<llvm::UMinOp>(&sizes);
    copy_elements(r, from, to, count)?;
    DeallocOp::create(r, old);
    Some(new)
}

fn scope(r: &mut Rewriter<'_>, op: AllocaScopeOp) -> Option<ValueList> {
    let (pointer, region) = (types::pointer(r, 0), op.body_region(r));
    let top = r.nullary::<llvm::StackSaveOp>(pointer);
    let results = run_at(r, region, InsertPoint::Before(*op), &[]);
    llvm::StackRestoreOp::create(r, top);
    Some(results)
}

fn global(r: &mut Rewriter<'_>, op: GlobalOp) -> Option<()> {
    let (ty, name, value) = (op.type_(r), op.sym_name(r), op.initial_value(r));
    let element = r.convert_type(ty.element_type(r)?).filter(|_| ty.layout(r).is_none())?;
    let stored = ty.dims(r).iter().rfold(element, |inner, &length| types::array(r, length, inner));
    let is_private = op.visibility(r) != Visibility::Public && value.is_some();
    let (is_constant, alignment, space) = (op.constant(r), op.alignment(r), super::descriptor::address_space(r, ty)?);
    let new = llvm::GlobalOp::create(r, stored, name, if is_private { Linkage::Private } else { Linkage::External });
    new.set_constant(r, is_constant);
    new.set_alignment(r, alignment);
    new.set_addr_space(r, space);
    if value == Some(Attribute::UNIT) {
        let initializer = new.initializer(r);
        let inside = &mut r.enter_block(initializer, &[]).1;
        let zero = inside.nullary::<llvm::ZeroOp>(stored);
        llvm::ReturnOp::create(inside, Some(zero));
    } else {
        let value = value.map(|value| if stored == element { value.splat_or_self(r) } else { value });
        let value = value.map(|value| narrow_indices(r, value));
        new.set_value(r, value);
    }
    Some(())
}

fn get_global(r: &mut Rewriter<'_>, op: GetGlobalOp) -> Option<Value> {
    let (ty, name) = (op.result(r).ty(r), op.name(r));
    // A global with a layout is not converted, so its address cannot be taken.
    ty.layout(r).is_none().then_some(())?;
    let (pointer, marker) = (pointer_type(r, ty)?, r.constant(Type::I64, NOT_ALLOCATED));
    let pointers =
        [r.make_as::<llvm::IntToPtrOp>(&[marker], pointer), llvm::AddressOfOp::create(r, pointer, name).res(r)];
    pack_dense(r, ty, pointers, &mixed::join(ty.dims(r), []))
}

fn atomic(r: &mut Rewriter<'_>, op: AtomicRMWOp) -> Option<Value> {
    use AtomicRMWKind as Kind;
    let kind = match op.kind(r) {
        Kind::AddF => AtomicBinOp::FAdd,
        Kind::AddI => AtomicBinOp::Add,
        Kind::AndI => AtomicBinOp::And,
        Kind::Assign => AtomicBinOp::Xchg,
        Kind::MaximumF => AtomicBinOp::FMaximum,
        Kind::MaxNumF => AtomicBinOp::FMax,
        Kind::MaxS => AtomicBinOp::Max,
        Kind::MaxU => AtomicBinOp::UMax,
        Kind::MinimumF => AtomicBinOp::FMinimum,
        Kind::MinNumF => AtomicBinOp::FMin,
        Kind::MinS => AtomicBinOp::Min,
        Kind::MinU => AtomicBinOp::UMin,
        Kind::OrI => AtomicBinOp::Or,
        Kind::XOrI => AtomicBinOp::Xor,
        Kind::MulF | Kind::MulI => return None,
    };
    let ty = op.value(r).ty(r);
    ty.bit_width(r).filter(|&width| width >= 8 && width.is_power_of_two())?;
    (kind == AtomicBinOp::Xchg || is_computable(r, ty)).then_some(())?;
    let (address, value) = (element_at(r, *op, 1)?.1, r.convert(op.value(r))?);
    Some(llvm::AtomicRMWOp::create(r, kind, address, value, AtomicOrdering::AcqRel).res(r))
}

/// Memrefs with gaps are copied by a function for their types, so that no block is split.
fn copy(r: &mut Rewriter<'_>, op: CopyOp) -> Option<()> {
    let buffers = [op.source(r), op.target(r)];
    let types = buffers.map(|buffer| buffer.ty(r));
    let (from, to) = (Descriptor::of(r, buffers[0])?, Descriptor::of(r, buffers[1])?);
    if types.iter().all(|ty| ty.layout(r).is_none() || ty.has_static_shape(r) && ty.is_contiguous(r)) {
        let count = from.element_count(r);
        return copy_elements(r, from, to, count);
    }
    let name = name_for("copy", types.map(|ty| ty.to_text(r)));
    let name = r
        .symbol(op, &name, |b| {
            let (function, entry) = func::FuncOp::with_empty_body(b, &name, &types, &[]);
            let linkage = Linkage::MODEL.attribute(b, Linkage::Private as u64);
            b.set_attribute(function, "llvm.linkage", Some(linkage));
            let ([from, to], b) =
                ([0, 1].map(|position| entry.argument(b, position)), &mut b.moved_to(InsertPoint::End(entry)));
            let sizes = shapes::sizes(b, from);
            let sizes = index_values(b, &sizes);
            b.loop_nest(&sizes, |b, indices| {
                let element = LoadOp::create(b, from, indices).result(b);
                StoreOp::create(b, element, to, indices);
            });
            func::ReturnOp::create(b, &[]);
            *function
        })?
        .symbol_name(r)?;
    func::CallOp::create(r, &[], name, &buffers);
    Some(())
}

fn cast(r: &mut Rewriter<'_>, op: CastOp) -> Option<Value> {
    let (ty, source) = (r.type_for(op.dest(r))?, r.operands(op)?[0]);
    Some(match [op.source(r), op.dest(r)].map(|buffer| buffer.ty(r).rank(r)) {
        [Some(rank), None] => {
            let parts = [convert_index(r, Mixed::Static(rank as i64)), r.spill(source)];
            r.aggregate(ty, &parts)
        }
        [None, Some(_)] => {
            let address = r.member(source, &[1]);
            r.load(ty, address)
        }
        _ => source,
    })
}

/// The offset, sizes and strides.
fn numbers(builder: &mut Builder<'_>, source: Descriptor) -> ValueList {
    fields(builder, source.ty)[OFFSET as usize..].iter().map(|path| builder.member(source.value, path)).collect()
}

fn change_space(r: &mut Rewriter<'_>, op: MemorySpaceCastOp) -> Option<Value> {
    let (source, ty) = (op.source(r), op.dest(r).ty(r));
    let (descriptor, pointer) = (Descriptor::of(r, source)?, pointer_type(r, ty)?);
    let (pointers, numbers) =
        (pointers(r, source)?.map(|address| in_space_of(r, address, pointer)), numbers(r, descriptor));
    pack(r, ty, pointers, numbers.into_iter().map(Mixed::from))
}

fn view(r: &mut Rewriter<'_>, op: ViewOp) -> Option<Value> {
    let (ty, source, shift) = (op.result(r).ty(r), op.source(r), r.convert(op.byte_shift(r))?);
    let [allocated, aligned] = pointers(r, source)?;
    let (aligned, sizes) = (r.advance(aligned, Type::I8, shift), mixed::join(ty.dims(r), op.sizes(r)));
    pack_dense(r, ty, [allocated, aligned], &sizes)
}

fn dim(r: &mut Rewriter<'_>, op: DimOp) -> Option<Value> {
    let (source, index) = (op.source(r), r.convert(op.index(r))?);
    let Some(descriptor) = Descriptor::of(r, source) else {
        return Some(Metadata::of(r, source)?.load_size(r, index));
    };
    let rank = descriptor.ty.dims(r).len();
    let known = index
        .defined_by::<llvm::ConstantOp>(r)
        .and_then(|constant| constant.value(r).as_i64(r))
        .or(op.index(r).constant_i64(r));
    if let Some(dim) = known.and_then(|dim| usize::try_from(dim).ok()).filter(|&dim| dim < rank) {
        return Some(descriptor.size(r, dim));
    }
    let any = r.nullary::<llvm::PoisonOp>(descriptor.index_type);
    Some((0..rank).fold(any, |other, dim| {
        let (size, dim) = (descriptor.size(r, dim), r.constant(descriptor.index_type, dim as i64));
        let is_wanted = llvm::ICmpOp::create(r, llvm::ICmpPredicate::Eq, index, dim).res(r);
        llvm::SelectOp::create(r, is_wanted, size, other).res(r)
    }))
}

fn metadata(r: &mut Rewriter<'_>, op: ExtractStridedMetadataOp) -> Option<ValueList> {
    let (source, base) = (op.source(r), op.base_buffer(r).ty(r));
    let (descriptor, pointers) = (Descriptor::of(r, source)?, pointers(r, source)?);
    Some([pack_dense(r, base, pointers, &[])?].into_iter().chain(numbers(r, descriptor)).collect())
}
