//! Addresses, loads, stores and the stack.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, MemFlagsData, StackSlotData, StackSlotKind, types};
use cranelift_frontend::FunctionBuilder;
use lamella_core::{Op, Region, Type};
use lamella_llvm::types::LlvmType;
use lamella_llvm::{self as llvm, AllocaOp, AtomicBinOp, DYNAMIC_INDEX, GEPOp, Layout};

use super::opcodes::{Arithmetic, MemoryOp};
use super::{POINTER, Registers, Translated, Translator, scalar};
use crate::parts::{Lanes, Part, Scalar, unsupported};

/// Nothing is known of the address but that it is valid.
pub const ANYWHERE: MemFlagsData = MemFlagsData::new().with_notrap();
/// The most bytes of `llvm.alloca` in one frame. More goes to the heap, so that the stack does not overflow.
const MAX_FRAME_SIZE: u64 = 1 << 16;

fn offset_of(part: &Part) -> Translated<i32> {
    part.offset.ok_or_else(|| format!("a vector of 'i{}' cannot be in memory", part.scalar.width()))
}

/// The offset and type of each access to an integer that has fewer bytes in memory than in its register, such as `i24`.
fn split_access(part: &Part) -> Option<impl Iterator<Item = (u32, clif::Type)>> {
    let size = part.scalar.width().div_ceil(8);
    let accesses = [types::I64, types::I32, types::I16, types::I8]
        .into_iter()
        .filter(move |ty| size & ty.bytes() != 0)
        .map(move |ty| (size & !(2 * ty.bytes() - 1), ty));
    (!size.is_power_of_two()).then_some(accesses)
}

pub fn load(b: &mut FunctionBuilder<'_>, parts: &[Part], address: clif::Value) -> Translated {
    let load = |part: &Part| {
        let offset = offset_of(part)?;
        let value = match split_access(part) {
            None => b.ins().load(part.register, ANYWHERE, address, offset),
            Some(accesses) => accesses.fold(scalar::bits(b, part.register, 0), |value, (start, ty)| {
                let bytes = b.ins().load(ty, ANYWHERE, address, offset + start as i32);
                let bytes = b.ins().uextend(part.register, bytes);
                let distance = scalar::bits(b, types::I32, (8 * start).into());
                let shifted = b.ins().ishl(bytes, distance);
                b.ins().bor(value, shifted)
            }),
        };
        Ok(scalar::wrapped(b, part.scalar, value))
    };
    parts.iter().map(load).collect()
}

pub fn store(
    b: &mut FunctionBuilder<'_>,
    parts: &[Part],
    registers: &[clif::Value],
    address: clif::Value,
) -> Translated<()> {
    for (part, &value) in parts.iter().zip(registers) {
        let offset = offset_of(part)?;
        let Some(accesses) = split_access(part) else {
            b.ins().store(ANYWHERE, value, address, offset);
            continue;
        };
        for (start, ty) in accesses {
            let distance = scalar::bits(b, types::I32, (8 * start).into());
            let shifted = b.ins().ushr(value, distance);
            let bytes = b.ins().ireduce(ty, shifted);
            b.ins().store(ANYWHERE, bytes, address, offset + start as i32);
        }
    }
    Ok(())
}

impl Translator<'_, '_> {
    pub(super) fn load(&mut self, ty: Type, address: clif::Value) -> Translated {
        load(&mut self.b, &self.unit.parts.of(self.ir, ty)?, address)
    }

    pub(super) fn store(&mut self, ty: Type, registers: &[clif::Value], address: clif::Value) -> Translated<()> {
        store(&mut self.b, &self.unit.parts.of(self.ir, ty)?, registers, address)
    }

    fn layout(&self, ty: Type) -> Translated<Layout> {
        Layout::of(self.ir, ty).ok_or_else(|| unsupported(self.ir, ty))
    }

    /// The address of `size` new bytes of the frame, aligned to 16.
    pub(super) fn slot(&mut self, size: u64) -> clif::Value {
        let slot = self.b.create_sized_stack_slot(StackSlotData::new(StackSlotKind::ExplicitSlot, size as u32, 4));
        self.b.ins().stack_addr(POINTER, slot, 0)
    }

    /// The size of `op`, with room to align it, if it goes into a frame that has `used` bytes.
    fn size_in_frame(&self, op: AllocaOp, used: u64) -> Option<u64> {
        let (ir, layout) = (self.ir, self.layout(op.elem_type(self.ir)).ok()?);
        let count = op.array_size(ir).defined_by::<llvm::ConstantOp>(ir)?.value(ir).as_integer(ir)?.to_u64()?;
        let size = count.checked_mul(layout.size)?.checked_add(alignment_of(ir, op, &layout))?;
        (op.block(ir)?.is_entry(ir) && size <= MAX_FRAME_SIZE - used).then_some(size)
    }

    pub(super) fn prepare_frame(&mut self, body: Region) {
        let mut allocas = body.ops(self.ir).filter_map(|op| op.cast::<AllocaOp>(self.ir));
        if allocas.try_fold(0, |used, op| Some(used + self.size_in_frame(op, used)?)).is_none() {
            let (last, none) = (self.b.declare_var(POINTER), self.bits(POINTER, 0));
            self.b.def_var(last, none);
            self.allocations = Some(last);
        }
    }

    fn allocate(&mut self, op: AllocaOp) -> Translated<clif::Value> {
        if op.inalloca(self.ir) {
            return Err("'inalloca' is not supported".into());
        }
        let layout = self.layout(op.elem_type(self.ir))?;
        let alignment = alignment_of(self.ir, op, &layout);
        let start = match (self.size_in_frame(op, self.frame_size), self.allocations) {
            (Some(size), _) if alignment <= 16 => {
                self.frame_size += size;
                return Ok(self.slot(size));
            }
            (Some(size), _) => {
                self.frame_size += size;
                self.slot(size)
            }
            (None, last) => {
                let (last, count) =
                    (last.ok_or("its size is not known")?, self.index(op.array_size(self.ir), false)?[0]);
                let size = self.scaled(count, layout.size);
                let size = self.plus(size, alignment + 8);
                self.check_element_count(*op, count, (u64::MAX - alignment - 8) / layout.size.max(1));
                let (start, earlier) = (
                    self.call_library("malloc", &[size], Some(POINTER)).ok_or("malloc returns nothing")?,
                    self.b.use_var(last),
                );
                self.check_allocation(*op, start, size);
                self.b.ins().store(ANYWHERE, earlier, start, 0);
                self.b.def_var(last, start);
                self.plus(start, 8)
            }
        };
        let (end, mask) = (self.plus(start, alignment - 1), self.bits(POINTER, (!(alignment - 1)).into()));
        Ok(self.b.ins().band(end, mask))
    }

    /// Frees the allocations that came after `mark`.
    pub(super) fn free_allocations(&mut self, mark: clif::Value) {
        let Some(last) = self.allocations else { return };
        let [test, free, done] = [(); 3].map(|()| self.b.create_block());
        self.b.ins().jump(test, &[]);
        self.b.switch_to_block(test);
        let current = self.b.use_var(last);
        let is_done = self.b.ins().icmp(IntCC::Equal, current, mark);
        self.b.ins().brif(is_done, done, &[], free, &[]);
        self.b.switch_to_block(free);
        let earlier = self.b.ins().load(POINTER, ANYWHERE, current, 0);
        self.b.def_var(last, earlier);
        self.call_library("free", &[current], None);
        self.b.ins().jump(test, &[]);
        self.b.switch_to_block(done);
    }

    pub(super) fn plus(&mut self, address: clif::Value, offset: u64) -> clif::Value {
        let offset = self.bits(POINTER, offset.into());
        self.b.ins().iadd(address, offset)
    }

    pub(super) fn scaled(&mut self, count: clif::Value, size: u64) -> clif::Value {
        let size = self.bits(POINTER, size.into());
        self.b.ins().imul(count, size)
    }

    /// The lanes of an integer, or of a vector of them, as 64 bits each.
    pub(super) fn index(&mut self, value: lamella_core::Value, is_signed: bool) -> Translated {
        let (Lanes { scalar, .. }, lanes) = self.lanes(value)?;
        Ok(lanes.into_iter().map(|lane| self.resize(lane, scalar.width(), 64, is_signed)).collect())
    }

    fn address(&mut self, op: GEPOp, ty: Type) -> Translated {
        let (ir, result) = (self.ir, Lanes::of(self.ir, ty)?);
        let mut addresses: Registers = self.lanes(op.base(ir))?.1.into_iter().cycle().take(result.count).collect();
        let (mut dynamic, mut pointee) = (op.dynamic_indices(ir), op.elem_type(ir));
        for (position, index) in op.raw_constant_indices(ir).into_iter().enumerate() {
            let offset = match LlvmType::of(ir, pointee).filter(|_| position > 0) {
                Some(LlvmType::Struct { members, .. }) => {
                    self.layout(std::mem::replace(&mut pointee, members[index as usize]))?.offsets[index as usize]
                }
                outer => {
                    if let Some(LlvmType::Array(_, element) | LlvmType::Vector(_, element)) = outer {
                        pointee = element;
                    }
                    let size = self.layout(pointee)?.size;
                    if let Some(count) = (index == DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
                        for (address, count) in addresses.iter_mut().zip(self.index(count, true)?.into_iter().cycle()) {
                            let distance = self.scaled(count, size);
                            *address = self.b.ins().iadd(*address, distance);
                        }
                        continue;
                    }
                    size.wrapping_mul(index as u64)
                }
            };
            addresses.iter_mut().for_each(|address| *address = self.plus(*address, offset));
        }
        Ok(self.pack(result, &addresses))
    }

    /// Translates `op`, whose result has the type `ty` if it has one.
    pub(super) fn translate_memory_op(&mut self, op: Op, kind: MemoryOp, ty: Type) -> Translated {
        let ir = self.ir;
        let register = |this: &Self, operand_index| this.operand(op, operand_index)[0];
        Ok(match kind {
            MemoryOp::GetElementPointer(address) => self.address(address, ty)?,
            MemoryOp::Alloca(alloca) => [self.allocate(alloca)?][..].into(),
            MemoryOp::StackSave => [match self.allocations {
                Some(last) => self.b.use_var(last),
                None => self.bits(POINTER, 0),
            }][..]
                .into(),
            MemoryOp::StackRestore => {
                self.free_allocations(register(self, 0));
                Registers::new()
            }
            MemoryOp::Load => {
                self.check_atomic_access(op, ty)?;
                self.ordered(op, |this| this.load(ty, register(this, 0)))?
            }
            MemoryOp::Store => {
                let ty = op.operand(ir, 0).ty(ir);
                self.check_atomic_access(op, ty)?;
                self.ordered(op, |this| this.store(ty, &this.operand(op, 0), register(this, 1)))?;
                Registers::new()
            }
            MemoryOp::Fence => self.ordered(op, |_| Registers::new()),
            MemoryOp::Memcpy => self.call_memory_function(op, "memcpy")?,
            MemoryOp::Memmove => self.call_memory_function(op, "memmove")?,
            MemoryOp::Memset => self.call_memory_function(op, "memset")?,
            MemoryOp::MaskedLoad => self.access_masked(op, ty, [0, 1], None)?,
            MemoryOp::MaskedStore => self.access_masked(op, op.operand(ir, 0).ty(ir), [1, 2], Some(0))?,
            MemoryOp::CompareExchange => {
                self.atomic_scalar(op.operand(ir, 1).ty(ir))?;
                let [address, expected, new] = [0, 1, 2].map(|operand_index| register(self, operand_index));
                let old = self.b.ins().atomic_cas(ANYWHERE, address, expected, new);
                [old, self.b.ins().icmp(IntCC::Equal, old, expected)][..].into()
            }
            MemoryOp::ReadModifyWrite(update) => [self.read_modify_write(update, ty)?][..].into(),
        })
    }

    /// Fails if the load or store `op` is atomic, and a `ty` cannot be accessed atomically.
    fn check_atomic_access(&self, op: Op, ty: Type) -> Translated<()> {
        let is_atomic = op.attribute(self.ir, "ordering").and_then(|value| value.as_i64(self.ir)) > Some(0);
        if is_atomic && !matches!(ty, Type::F16 | Type::BF16) {
            self.atomic_scalar(ty)?;
        }
        Ok(())
    }

    /// Calls the C function `name` for the intrinsic `op`. An `inline` intrinsic has its length as a property.
    fn call_memory_function(&mut self, op: Op, name: &str) -> Translated {
        let ir = self.ir;
        let length = if let Some(length) = op.operands(ir).get(2) {
            self.index(length, false)?[0]
        } else {
            let length = op.attribute(ir, "len").and_then(|length| length.as_i64(ir));
            self.bits(POINTER, length.ok_or("its length is not an integer")? as u64 as u128)
        };
        let destination = self.operand(op, 0)[0];
        let source = self.index(op.operand(ir, 1), false)?[0];
        self.call_library(name, &[destination, source, length], Some(POINTER));
        Ok(Registers::new())
    }

    /// Does `access`, between fences if `op` is volatile or atomic.
    fn ordered<T>(&mut self, op: Op, access: impl FnOnce(&mut Self) -> T) -> T {
        let is_ordered = op.attribute(self.ir, "volatile_").is_some()
            || op.attribute(self.ir, "ordering").and_then(|found| found.as_i64(self.ir)) > Some(0);
        is_ordered.then(|| self.b.ins().fence());
        let outcome = access(self);
        is_ordered.then(|| self.b.ins().fence());
        outcome
    }

    /// A lane that is off is accessed in a slot of the frame instead, so there is no branch.
    fn access_masked(&mut self, op: Op, ty: Type, [pointer, mask]: [usize; 2], stored: Option<usize>) -> Translated {
        let (ir, lanes, element) = (self.ir, Lanes::of(self.ir, ty)?, ty.element_or_self(self.ir));
        let (addresses, mask) = (self.lanes(op.operand(ir, pointer))?.1, self.lanes(op.operand(ir, mask))?.1);
        let given =
            op.operands(ir).get(stored.unwrap_or(2)).map(|vector| self.lanes(vector)).transpose()?.map(|found| found.1);
        self.unit.parts.of(ir, ty)?.iter().try_for_each(|part| offset_of(part).map(drop))?;
        let is_compressed = op.is::<llvm::masked_expandload>(ir) || op.is::<llvm::masked_compressstore>(ir);
        let size = u64::from(lanes.scalar.width() / 8);
        let scratch = self.slot(16);
        let mut next = addresses[0];
        let mut loaded = Registers::new();
        for (lane, is_on) in mask.into_iter().enumerate() {
            let address = addresses.get(lane).filter(|_| addresses.len() > 1).copied().unwrap_or(next);
            let (target, advanced) = (self.b.ins().select(is_on, address, scratch), self.plus(next, size));
            next = if is_compressed { self.b.ins().select(is_on, advanced, next) } else { advanced };
            match (&given, stored) {
                (Some(values), Some(_)) => self.store(element, &[values[lane]], target)?,
                _ => {
                    let value = self.load(element, target)?[0];
                    loaded.push(given.as_ref().map_or(value, |others| self.b.ins().select(is_on, value, others[lane])));
                }
            }
        }
        Ok(if stored.is_some() { loaded } else { self.pack(lanes, &loaded) })
    }

    fn atomic_scalar(&self, ty: Type) -> Translated<Scalar> {
        Some(Lanes::of(self.ir, ty)?)
            .filter(|lanes| lanes.count == 1 && lanes.scalar.is_native())
            .map(|lanes| lanes.scalar)
            .ok_or_else(|| format!("an atomic access of '{}' is not supported", ty.display(self.ir)))
    }

    /// Repeats a compare-and-swap until no other thread has come between.
    fn read_modify_write(&mut self, op: llvm::AtomicRMWOp, ty: Type) -> Translated<clif::Value> {
        let (scalar, [address, operand]) =
            (self.atomic_scalar(ty)?, [0, 1].map(|position| self.operand(*op, position)[0]));
        let (bits, [again, done]) = (scalar.register().as_int(), [(); 2].map(|()| self.b.create_block()));
        self.b.ins().jump(again, &[]);
        self.b.switch_to_block(again);
        let expected = self.b.ins().atomic_load(bits, ANYWHERE, address);
        let old = self.reinterpret(expected, scalar.register());
        let kind = op.bin_op(self.ir);
        let new = match Arithmetic::from_atomic_update(kind) {
            Some(operation) => self.compute_scalar(operation, scalar, &[old, operand])?,
            None if kind == AtomicBinOp::Xchg => operand,
            None => return Err(format!("bin_op = {} is not supported", AtomicBinOp::MODEL.text(kind as u64))),
        };
        let new = self.reinterpret(new, bits);
        let found = self.b.ins().atomic_cas(ANYWHERE, address, expected, new);
        let has_stored = self.b.ins().icmp(IntCC::Equal, found, expected);
        self.b.ins().brif(has_stored, done, &[], again, &[]);
        self.b.switch_to_block(done);
        Ok(old)
    }
}

fn alignment_of(ir: &lamella_core::Ir, op: AllocaOp, layout: &Layout) -> u64 {
    (op.alignment(ir).unwrap_or(1).clamp(1, 1 << 32) as u64).next_power_of_two().max(layout.alignment)
}
