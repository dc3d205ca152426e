//! The ops on unranked memrefs that loop over their dimensions.

use lamella_core::{Builder, Type, Value, ValueList};
use lamella_dialects::arith::{self, AddIOp, DivUIOp, MulIOp, RemUIOp, SubIOp};
use lamella_dialects::memref::{self, CastOp, CopyOp, ReshapeOp};
use lamella_dialects::scf::ForOp;
use lamella_llvm::{self as llvm, types};
use lamella_passes::conversion::{Conversion, Rewriter};

use super::EmitLlvm;
use super::descriptor::{get_index_type, pointer_type};
use super::memory::pointers;
use super::numbers::resized;
use crate::emit::Emit;

pub fn add_rules(conversion: &mut Conversion) {
    conversion.add(convert_copy).add(convert_reshape);
}

/// The offset, sizes and strides in the descriptor that an unranked memref points to. All values have `index_type`.
#[derive(Clone, Copy)]
pub struct Metadata {
    index_type: Type,
    rank: Value,
    offset_address: Value,
}

impl Metadata {
    /// The metadata of the unranked memref `buffer`.
    pub fn of(r: &mut Rewriter<'_>, buffer: Value) -> Option<Self> {
        let unranked = r.convert(buffer)?;
        let [rank, descriptor] = [0, 1].map(|index| r.member(unranked, &[index]));
        let pointer = pointer_type(r, buffer.ty(r))?;
        Some(Self::new(r, pointer, rank, descriptor))
    }

    fn new(builder: &mut Builder<'_>, pointer: Type, rank: Value, descriptor: Value) -> Self {
        let index_type = rank.ty(builder);
        let pointer_count = builder.constant(index_type, 2);
        Self { index_type, rank, offset_address: builder.advance(descriptor, pointer, pointer_count) }
    }

    fn get_size_address(self, builder: &mut Builder<'_>, dim: Value) -> Value {
        let one = builder.constant(self.index_type, 1);
        let index = builder.make::<llvm::AddOp>(&[dim, one]);
        builder.advance(self.offset_address, self.index_type, index)
    }

    fn get_stride_address(self, builder: &mut Builder<'_>, dim: Value) -> Value {
        let size_address = self.get_size_address(builder, dim);
        builder.advance(size_address, self.index_type, self.rank)
    }

    pub fn load_size(self, builder: &mut Builder<'_>, dim: Value) -> Value {
        let address = self.get_size_address(builder, dim);
        builder.load(self.index_type, address)
    }

    /// Creates a loop over the dimensions, innermost first, that carries the results of `body` from `inits` on.
    fn fold_dimensions(
        self,
        builder: &mut Builder<'_>,
        inits: &[Value],
        body: impl FnOnce(&mut Builder<'_>, Value, &[Value]) -> ValueList,
    ) -> ValueList {
        let [zero, one] = [0, 1].map(|number| builder.constant(self.index_type, number));
        let last = builder.make::<SubIOp>(&[self.rank, one]);
        let dim_loop = ForOp::with_body(builder, [zero, self.rank, one], inits, |b, iteration, carried| {
            let dim = b.make::<SubIOp>(&[last, iteration]);
            body(b, dim, carried)
        });
        dim_loop.results(builder).to_list()
    }
}

/// Copies element by element. The indices of each element are computed from its row-major position.
fn convert_copy(r: &mut Rewriter<'_>, op: CopyOp) -> Option<()> {
    let mut buffers = [op.source(r), op.target(r)];
    let unranked_type = buffers.iter().map(|buffer| buffer.ty(r)).find(|ty| !ty.is_ranked_memref(r))?;
    let element = r.convert_type(unranked_type.element_type(r)?)?;
    for buffer in &mut buffers {
        let ty = buffer.ty(r);
        if ty.is_ranked_memref(r) {
            // The cast must not change the memory space.
            (ty.memory_space(r) == unranked_type.memory_space(r)).then_some(())?;
            *buffer = r.make_as::<CastOp>(&[*buffer], unranked_type);
        }
    }
    let metadata = [Metadata::of(r, buffers[0])?, Metadata::of(r, buffers[1])?];
    let bases = [pointers(r, buffers[0])?[1], pointers(r, buffers[1])?[1]];
    let index_type = get_index_type(r);
    let offsets = metadata.map(|metadata| r.load(index_type, metadata.offset_address));
    let [zero, one] = [0, 1].map(|number| r.constant(index_type, number));
    let element_count = metadata[0].fold_dimensions(r, &[one], |b, dim, carried| {
        let size = metadata[0].load_size(b, dim);
        [b.make::<MulIOp>(&[carried[0], size])].into()
    })[0];
    ForOp::with_body(r, [zero, element_count, one], &[], |b, position, _| {
        let offsets = metadata[0].fold_dimensions(b, &[offsets[0], offsets[1], position], |b, dim, carried| {
            let size = metadata[0].load_size(b, dim);
            let index = b.make::<RemUIOp>(&[carried[2], size]);
            let [source_offset, target_offset] = [0, 1].map(|side| {
                let address = metadata[side].get_stride_address(b, dim);
                let stride = b.load(index_type, address);
                let distance = b.make::<MulIOp>(&[index, stride]);
                b.make::<AddIOp>(&[carried[side], distance])
            });
            [source_offset, target_offset, b.make::<DivUIOp>(&[carried[2], size])].into()
        });
        let [source, target] = [0, 1].map(|side| b.advance(bases[side], element, offsets[side]));
        let value = b.load(element, source);
        llvm::StoreOp::create(b, value, target);
        ValueList::new()
    });
    Some(())
}

/// Creates the descriptor of a reshape to an unranked memref on the stack.
fn convert_reshape(r: &mut Rewriter<'_>, op: ReshapeOp) -> Option<Value> {
    let ty = Some(op.result(r).ty(r)).filter(|ty| !ty.is_ranked_memref(r))?;
    let converted_type = r.convert_type(ty)?;
    let pointer = pointer_type(r, ty)?;
    let index_type = get_index_type(r);
    let source = op.source(r);
    let shape = op.shape(r);
    let data_pointers = pointers(r, source)?;
    let first_dim = arith::index(r, 0);
    let rank = r.make_as::<memref::DimOp>(&[shape, first_dim], Type::INDEX);
    let rank = r.cast(rank, index_type);

    // One 64-bit word for each pointer, the offset, and each size and stride.
    let [zero, one, three] = [0, 1, 3].map(|number| r.constant(index_type, number));
    let word_count = r.make::<llvm::AddOp>(&[rank, rank]);
    let word_count = r.make::<llvm::AddOp>(&[word_count, three]);
    let stack_pointer = types::pointer(r, 0);
    let descriptor = llvm::AllocaOp::create(r, stack_pointer, word_count, Type::I64).res(r);
    for (data_pointer, index) in data_pointers.into_iter().zip([zero, one]) {
        let address = r.advance(descriptor, pointer, index);
        llvm::StoreOp::create(r, data_pointer, address);
    }
    let metadata = Metadata::new(r, pointer, rank, descriptor);
    llvm::StoreOp::create(r, zero, metadata.offset_address);
    metadata.fold_dimensions(r, &[one], |b, dim, carried| {
        let index = b.make_as::<arith::IndexCastOp>(&[dim], Type::INDEX);
        let mut size = memref::LoadOp::create(b, shape, &[index]).result(b);
        if size.ty(b) == Type::INDEX {
            size = b.make_as::<arith::IndexCastOp>(&[size], index_type);
        }
        let size = resized(b, size, index_type, true);
        let size_address = metadata.get_size_address(b, dim);
        llvm::StoreOp::create(b, size, size_address);
        let stride_address = metadata.get_stride_address(b, dim);
        llvm::StoreOp::create(b, carried[0], stride_address);
        [b.make::<MulIOp>(&[carried[0], size])].into()
    });
    Some(r.aggregate(converted_type, &[rank, descriptor]))
}
