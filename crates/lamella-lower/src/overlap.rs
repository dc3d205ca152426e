//! Whether memrefs overlap, decided statically where possible and otherwise by generated code.

use lamella_core::{Builder, Ir, Type, Value};
use lamella_dialects::arith::{self, CmpIPredicate};
use lamella_dialects::common::mixed::Mixed;
use lamella_dialects::{func, memref};
use lamella_llvm::Layout;

use crate::emit::Emit;
use crate::strides::Geometry;

/// The memref that `buffer` is a view of, through any number of views.
fn find_root(ir: &Ir, mut buffer: Value) -> Value {
    while let Some(source) = buffer.view_source(ir).filter(|&source| source != buffer) {
        buffer = source;
    }
    buffer
}

/// Whether `first` and `second` are known to be views of different allocations.
pub fn are_distinct(ir: &Ir, first: Value, second: Value) -> bool {
    let is_allocation = |root: Value| {
        root.defining_op(ir).is_some_and(|op| op.is::<memref::AllocOp>(ir) || op.is::<memref::AllocaOp>(ir))
    };
    let predates_allocations = |root: Value| match root.defining_op(ir) {
        Some(op) => op.is::<memref::GetGlobalOp>(ir),
        None => root.block(ir).is_some_and(|block| {
            block.parent_op(ir).and_then(|op| op.cast::<func::FuncOp>(ir)?.body(ir).entry(ir)) == Some(block)
        }),
    };
    let roots = [first, second].map(|buffer| find_root(ir, buffer));
    roots[0] != roots[1]
        && roots.into_iter().any(is_allocation)
        && roots.into_iter().all(|root| is_allocation(root) || predates_allocations(root))
}

/// The address of the lowest byte of `buffer`, and the address after its highest byte.
fn create_address_range(b: &mut Builder<'_>, buffer: Value) -> Option<[Value; 2]> {
    let element = crate::type_converter().convert(b, buffer.ty(b).element_type(b)?)?;
    let element_size = Layout::of(b, element)?.size as i64;
    let geometry = Geometry::of(b, buffer)?;
    let zero = arith::index(b, 0);
    let mut begin = geometry.offset;
    let mut end = b.sum(begin, 1.into());
    for (&size, &stride) in geometry.sizes.iter().zip(&geometry.strides) {
        let last_index = b.sum(size, Mixed::Static(-1));
        let distance = b.product(last_index, stride).to_value(b);
        let backward = b.make::<arith::MinSIOp>(&[distance, zero]);
        let forward = b.make::<arith::MaxSIOp>(&[distance, zero]);
        begin = b.sum(begin, backward.into());
        end = b.sum(end, forward.into());
    }
    let pointer = b.make_as::<memref::ExtractAlignedPointerAsIndexOp>(&[buffer], Type::INDEX);
    Some([begin, end].map(|offset| {
        let byte_offset = b.product(offset, element_size.into());
        b.sum(pointer.into(), byte_offset).to_value(b)
    }))
}

/// An `i1` that is true only if no byte belongs to both `first` and `second`.
pub fn create_disjoint_check(b: &mut Builder<'_>, first: Value, second: Value) -> Option<Value> {
    let [first_begin, first_end] = create_address_range(b, first)?;
    let [second_begin, second_end] = create_address_range(b, second)?;
    let is_before = b.cmpi(CmpIPredicate::Ule, first_end, second_begin);
    let is_after = b.cmpi(CmpIPredicate::Ule, second_end, first_begin);
    Some(b.make::<arith::OrIOp>(&[is_before, is_after]))
}

/// `i1` values that are all true only if each element of `buffer` has its own address, in row-major order.
pub fn create_row_major_checks(b: &mut Builder<'_>, buffer: Value) -> Option<Vec<Value>> {
    let mut checks = Vec::new();
    if buffer.ty(b).layout(b).is_none() {
        return Some(checks);
    }
    let geometry = Geometry::of(b, buffer)?;
    let mut min_stride = Mixed::Static(1);
    for (&size, &stride) in geometry.sizes.iter().zip(&geometry.strides).rev() {
        if !matches!((stride, min_stride), (Mixed::Static(stride), Mixed::Static(min_stride)) if stride >= min_stride) {
            let [actual, expected] = [stride, min_stride].map(|stride| stride.to_value(b));
            checks.push(b.cmpi(CmpIPredicate::Sge, actual, expected));
        }
        min_stride = b.product(size, stride);
    }
    Some(checks)
}
