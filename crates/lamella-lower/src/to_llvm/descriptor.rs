//! A memref as a struct: the pointer to free, the pointer to its data, and an offset, sizes and strides in elements.
//!
//! An unranked one is its rank and a pointer to such a struct.

use lamella_core::types::{DYNAMIC, Shape};
use lamella_core::{Builder, Context, Type, Value};
use lamella_dialects::common::mixed::Mixed;
use lamella_llvm::{self as llvm, types};
use lamella_passes::conversion::Rewriter;

use super::EmitLlvm;
use crate::emit::Emit;

pub const ALLOCATED: i64 = 0;
pub const ALIGNED: i64 = 1;
pub const OFFSET: i64 = 2;
pub const SIZES: i64 = 3;
pub const STRIDES: i64 = 4;

/// The number of the memory space of the memref `ty`, unless that is not a number.
pub fn address_space(cx: &Context, ty: Type) -> Option<i64> {
    ty.memory_space(cx).map_or(Some(0), |space| space.as_i64(cx))
}

/// The type of pointers into the memref `ty`.
pub fn pointer_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(types::pointer(cx, address_space(cx, ty)?))
}

/// The descriptor of the ranked memref `ty`, unless its layout has no strides.
pub fn struct_type(cx: &Context, ty: Type, index_type: Type) -> Option<Type> {
    let (rank, pointer) = (ty.strided_layout(cx)?.strides.len(), pointer_type(cx, ty)?);
    let list = types::array(cx, rank as i64, index_type);
    Some(types::structure(cx, &[pointer, pointer, index_type, list, list][..if rank == 0 { 3 } else { 5 }]))
}

/// The paths to the scalars in the descriptor of `ty`. What is not a memref is its only part.
pub fn fields(cx: &Context, ty: Type) -> Vec<Shape> {
    let single = |count| (0..count).map(|field| Shape::from([field]));
    match ty.rank(cx) {
        _ if !ty.is_memref(cx) => vec![Shape::new()],
        None => single(2).collect(),
        Some(rank) => single(SIZES)
            .chain(
                [SIZES, STRIDES].into_iter().flat_map(|list| (0..rank as i64).map(move |dim| Shape::from([list, dim]))),
            )
            .collect(),
    }
}

/// The descriptor of a memref of type `ty`, from its two pointers, and its offset, sizes and strides in one list.
pub fn pack(
    r: &mut Rewriter<'_>,
    ty: Type,
    pointers: [Value; 2],
    numbers: impl IntoIterator<Item = Mixed>,
) -> Option<Value> {
    let (empty, mut parts) = (r.convert_type(ty).map(|ty| r.nullary::<llvm::PoisonOp>(ty))?, pointers.to_vec());
    parts.extend(numbers.into_iter().map(|number| convert_index(r, number)));
    Some(fields(r, ty).iter().zip(parts).fold(empty, |whole, (path, part)| r.with_member(whole, path, part)))
}

/// The integer type that `index` is converted to.
pub fn get_index_type(r: &Rewriter<'_>) -> Type {
    r.convert_type(Type::INDEX).expect("the type converter converts index")
}

/// An index, converted or not, as a value of [`get_index_type`].
pub fn convert_index(r: &mut Rewriter<'_>, number: Mixed) -> Value {
    let ty = get_index_type(r);
    match number {
        Mixed::Static(number) => r.constant(ty, number),
        Mixed::Dynamic(value) => r.cast(value, ty),
    }
}

/// A ranked memref, converted.
#[derive(Clone, Copy)]
pub struct Descriptor {
    /// The memref's own type.
    pub ty: Type,
    /// What its elements are converted to.
    pub element: Type,
    pub value: Value,
    /// What `index` is converted to.
    pub index_type: Type,
}

impl Descriptor {
    pub fn of(r: &mut Rewriter<'_>, buffer: Value) -> Option<Self> {
        let ty = Some(buffer.ty(r)).filter(|ty| ty.is_ranked_memref(r))?;
        Some(Self {
            ty,
            element: r.convert_type(ty.element_type(r)?)?,
            value: r.convert(buffer)?,
            index_type: get_index_type(r),
        })
    }

    /// The number at `path`, which the type may state.
    fn number(self, builder: &mut Builder<'_>, stated: i64, path: &[i64]) -> Value {
        if stated == DYNAMIC { builder.member(self.value, path) } else { builder.constant(self.index_type, stated) }
    }

    pub fn size(self, builder: &mut Builder<'_>, dim: usize) -> Value {
        self.number(builder, self.ty.dims(builder)[dim], &[SIZES, dim as i64])
    }

    /// The stride of the last dimension, unless that is known to be 1 or the rank is 0.
    pub fn non_unit_inner_stride(self, builder: &mut Builder<'_>) -> Option<Value> {
        let strides = self.ty.strided_layout(builder)?.strides;
        let stride = *strides.last().filter(|&&stride| stride != 1)?;
        Some(self.number(builder, stride, &[STRIDES, strides.len() as i64 - 1]))
    }

    pub fn element_count(self, builder: &mut Builder<'_>) -> Value {
        let one = builder.constant(self.index_type, 1);
        (0..self.ty.dims(builder).len()).fold(one, |count, dim| {
            let size = self.size(builder, dim);
            builder.make::<llvm::MulOp>(&[count, size])
        })
    }

    /// The address of the element at `indices`, which are converted. Those that are left out are 0.
    pub fn address(self, builder: &mut Builder<'_>, indices: &[Value]) -> Value {
        let layout = self.ty.strided_layout(builder).expect("only strided memrefs have descriptors");
        let mut address = builder.member(self.value, &[ALIGNED]);
        if layout.offset != 0 {
            let offset = self.number(builder, layout.offset, &[OFFSET]);
            address = builder.advance(address, self.element, offset);
        }
        // One step for each dimension lets those of outer loops be hoisted.
        for (dim, (&index, stride)) in indices.iter().zip(layout.strides).enumerate() {
            let stride = (stride != 1).then(|| self.number(builder, stride, &[STRIDES, dim as i64]));
            let distance = stride.map_or(index, |stride| builder.make::<llvm::MulOp>(&[index, stride]));
            address = builder.advance(address, self.element, distance);
        }
        address
    }
}
