//! The calling convention: where LLVM puts each argument and result of a function on x86-64 System V.
//!
//! LLVM passes an array or struct as its fields, each in the next register of its class or else on the stack. A result
//! that does not fit the result registers is written through a hidden first argument. Cranelift's own assignment
//! differs in details, so the parameters of a signature are listed in the order of their locations, with padding.

use std::sync::Arc;

use cranelift_codegen::ir::{
    self as clif, AbiParam, ArgumentPurpose, InstBuilder, Signature, StackSlotData, StackSlotKind, types,
};
use cranelift_codegen::isa::TargetFrontendConfig;
use cranelift_frontend::FunctionBuilder;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, Context, Type};
use lamella_llvm::Layout;
use smallvec::SmallVec;

use crate::function::scalar::{bits, reinterpret, sign_extend, wrapped};
use crate::function::{POINTER, Registers, memory};
use crate::parts::{self, Lanes, Part, Scalar, Unsupported, unsupported};
use crate::unit::Unit;

const IS_X86_64: bool = cfg!(target_arch = "x86_64");
const INTEGER_ARGUMENT_REGISTERS: usize = 6;
const FLOAT_ARGUMENT_REGISTERS: usize = 8;
const INTEGER_RESULT_REGISTERS: usize = 3;
const FLOAT_RESULT_REGISTERS: usize = 2;
const VECTOR_RESULT_REGISTERS: usize = 4;
const X87_RESULT_REGISTERS: usize = 2;
/// The largest `llvm.byval` argument, in bytes.
const MAX_BYVAL_SIZE: u64 = 1 << 16;

/// The type of an argument or result, and its attribute dictionary.
#[derive(Clone, Copy)]
pub struct Parameter {
    pub ty: Type,
    pub attributes: Attribute,
}

/// How consecutive parts of a value become parameters of a Cranelift signature.
#[derive(Clone, Copy)]
enum Encoding {
    /// One part, unchanged.
    Direct,
    /// A narrow integer with `llvm.signext` or `llvm.zeroext`, as 64 bits.
    Extended { is_signed: bool },
    /// A 16-bit float, in the low bits of a float register.
    Half,
    /// An integer of over 64 bits, as two words. The words of an `i128` argument stay together.
    Split { is_contiguous: bool },
    /// The lanes of a short vector, in the low lanes of one vector register.
    Widened { lane_count: usize },
    /// A pointer to `size` bytes that the caller copies to the stack.
    ByValue { size: u32, alignment: u32 },
}

#[derive(Clone, Copy)]
struct Field {
    encoding: Encoding,
    /// The first part.
    part: Part,
}

impl Field {
    /// The type of each of its parameters.
    fn register(self) -> clif::Type {
        match self.encoding {
            Encoding::Direct => self.part.register,
            Encoding::Half => types::F32,
            Encoding::Widened { .. } => {
                self.part.register.by(16 / self.part.register.bytes()).expect("a native scalar has a vector type")
            }
            Encoding::Extended { .. } | Encoding::Split { .. } | Encoding::ByValue { .. } => types::I64,
        }
    }

    fn register_count(self) -> usize {
        if matches!(self.encoding, Encoding::Split { .. }) { 2 } else { 1 }
    }
}

/// How a function returns its result.
#[derive(Clone, Copy)]
enum ResultLocation {
    Registers,
    /// In `size` bytes behind a hidden first argument, which the function returns.
    Memory {
        size: u32,
    },
    /// It has no result, and returns the `llvm.sret` pointer that is this part of its arguments.
    StructReturn {
        part_index: usize,
    },
}

/// The target of a call.
pub enum Callee {
    Function(clif::FuncRef),
    Address(clif::Value),
}

/// What a function receives.
pub struct Incoming {
    /// The parts of all arguments.
    pub arguments: Registers,
    /// The pointer that [`Abi::emit_return`] needs.
    pub result_pointer: Option<clif::Value>,
}

/// The calling convention of one function or call.
pub struct Abi {
    pub signature: Signature,
    pub arguments: Vec<Arc<[Part]>>,
    pub result: Option<Arc<[Part]>>,
    /// Why code from another compiler cannot use this convention, if it cannot.
    pub incompatibility: Option<Unsupported>,
    argument_fields: Vec<Field>,
    result_fields: Vec<Field>,
    result_location: ResultLocation,
    /// For each register of the hidden argument and the argument fields, its index in `signature.params`.
    parameter_indices: Vec<usize>,
    target: TargetFrontendConfig,
}

impl Abi {
    pub fn new(unit: &mut Unit<'_>, arguments: &[Parameter], result: Option<Parameter>) -> Result<Self, Unsupported> {
        let mut abi = Self {
            signature: unit.module.make_signature(),
            arguments: Vec::new(),
            result: None,
            incompatibility: None,
            argument_fields: Vec::new(),
            result_fields: Vec::new(),
            result_location: ResultLocation::Registers,
            parameter_indices: Vec::new(),
            target: unit.module.target_config(),
        };
        for &argument in arguments {
            if argument.attributes.entry(unit.ir, "llvm.sret").is_some() && result.is_none() {
                if !IS_X86_64 {
                    return Err("'llvm.sret' is supported only on x86-64".into());
                }
                let part_index = abi.arguments.iter().map(|parts| parts.len()).sum();
                abi.result_location = ResultLocation::StructReturn { part_index };
            }
            abi.arguments.push(unit.parts.of(unit.ir, argument.ty)?);
            append_parameter(unit, argument, &mut abi.argument_fields, &mut abi.incompatibility)?;
        }
        if let Some(result) = result {
            abi.result = Some(unit.parts.of(unit.ir, result.ty)?);
            append_parameter(unit, result, &mut abi.result_fields, &mut abi.incompatibility)?;
            abi.locate_result(unit.ir, result.ty);
        }
        if let ResultLocation::Registers = abi.result_location {
            for field in &abi.result_fields {
                let register = AbiParam::new(field.register());
                abi.signature.returns.extend(std::iter::repeat_n(register, field.register_count()));
            }
        } else {
            abi.signature.returns.push(AbiParam::new(POINTER));
        }
        abi.locate_arguments();
        Ok(abi)
    }

    /// Whether any argument has `llvm.byval`.
    pub fn has_byval_argument(&self) -> bool {
        self.argument_fields.iter().any(|field| matches!(field.encoding, Encoding::ByValue { .. }))
    }

    fn locate_result(&mut self, cx: &Context, ty: Type) {
        let mut integer_count = 0;
        let mut float_count = 0;
        let mut x87_count = 0;
        let mut has_half_overflow = false;
        for field in &self.result_fields {
            let register = field.register();
            if register.is_int() {
                integer_count += field.register_count();
            } else if register.is_vector() || float_count < FLOAT_RESULT_REGISTERS {
                float_count += 1;
            } else if let Encoding::Half = field.encoding {
                has_half_overflow = true;
            } else {
                x87_count += 1;
            }
        }
        let is_in_memory = integer_count > INTEGER_RESULT_REGISTERS
            || float_count > VECTOR_RESULT_REGISTERS
            || x87_count > X87_RESULT_REGISTERS
            || has_half_overflow;
        if !is_in_memory && x87_count == 0 && float_count <= FLOAT_RESULT_REGISTERS {
            return;
        }
        // LLVM uses registers for some results of over 16 bytes that Cranelift cannot address. C returns those in memory.
        let size = Layout::of(cx, ty).and_then(|layout| u32::try_from(layout.size).ok());
        let is_addressable = self.result.iter().flat_map(|parts| parts.iter()).all(|part| part.offset.is_some());
        match size.filter(|&size| is_in_memory || size > 16) {
            Some(size) if IS_X86_64 && is_addressable && self.incompatibility.is_none() => {
                self.result_location = ResultLocation::Memory { size }
            }
            _ => _ = self.incompatibility.get_or_insert_with(|| describe_incompatibility(cx, ty)),
        }
    }

    fn locate_arguments(&mut self) {
        /// A parameter, and the index of its register among those of the fields, unless it is padding.
        type Slot = (AbiParam, Option<usize>);
        let mut integers: Vec<Slot> = Vec::new();
        let mut floats: Vec<Slot> = Vec::new();
        let mut stack: Vec<Slot> = Vec::new();
        let mut stack_size = 0_u32;
        let mut register_count = 0;
        if let ResultLocation::Memory { .. } = self.result_location {
            integers.push((AbiParam::new(POINTER), Some(0)));
            register_count = 1;
        }
        for field in &self.argument_fields {
            let register = field.register();
            let (registers, limit) = if register.is_int() {
                (&mut integers, INTEGER_ARGUMENT_REGISTERS)
            } else {
                (&mut floats, FLOAT_ARGUMENT_REGISTERS)
            };
            let mut parameter = AbiParam::new(register);
            let mut size = register.bytes().max(8);
            let mut alignment = size;
            let mut is_on_stack = false;
            match field.encoding {
                Encoding::ByValue { size: pointee_size, alignment: pointee_alignment } => {
                    size = pointee_size.max(1).next_multiple_of(8);
                    alignment = pointee_alignment;
                    parameter.purpose = ArgumentPurpose::StructArgument(size);
                    is_on_stack = true;
                }
                Encoding::Split { is_contiguous: true } => {
                    alignment = 16;
                    is_on_stack = registers.len() + 2 > limit;
                }
                _ => {}
            }
            for _ in 0..field.register_count() {
                let slot = (parameter, Some(register_count));
                register_count += 1;
                if !IS_X86_64 || !is_on_stack && registers.len() < limit {
                    registers.push(slot);
                    continue;
                }
                if !stack_size.is_multiple_of(alignment) {
                    stack.push((AbiParam::new(types::I64), None));
                    stack_size += 8;
                }
                stack.push(slot);
                stack_size += size;
                alignment = 8;
            }
        }
        // Cranelift puts an integer on the stack only after it has used every integer register.
        if stack.iter().any(|slot| slot.0.value_type.is_int() && slot.0.purpose == ArgumentPurpose::Normal) {
            integers.resize(INTEGER_ARGUMENT_REGISTERS, (AbiParam::new(types::I64), None));
        }
        self.parameter_indices = vec![0; register_count];
        for (parameter, register_index) in integers.into_iter().chain(floats).chain(stack) {
            if let Some(register_index) = register_index {
                self.parameter_indices[register_index] = self.signature.params.len();
            }
            self.signature.params.push(parameter);
        }
    }

    /// Calls `callee` with the parts of all arguments, and returns the parts of the result.
    pub fn emit_call(
        &self,
        b: &mut FunctionBuilder<'_>,
        callee: Callee,
        arguments: &[clif::Value],
    ) -> Result<Registers, Unsupported> {
        let result_pointer = match self.result_location {
            ResultLocation::Memory { size } => Some(allocate_slot(b, size)),
            _ => None,
        };
        let encoded = self.encode(b, &self.argument_fields, arguments);
        let mut parameters: SmallVec<_, 8> = std::iter::repeat_n(None, self.signature.params.len()).collect();
        for (register, &index) in result_pointer.into_iter().chain(encoded).zip(&self.parameter_indices) {
            parameters[index] = Some(register);
        }
        let parameters: Registers =
            parameters.into_iter().map(|register| register.unwrap_or_else(|| bits(b, types::I64, 0))).collect();
        let call = match callee {
            Callee::Function(function) => b.ins().call(function, &parameters),
            Callee::Address(address) => {
                let signature = b.import_signature(self.signature.clone());
                b.ins().call_indirect(signature, address, &parameters)
            }
        };
        match (result_pointer, &self.result) {
            (Some(pointer), Some(parts)) => memory::load(b, parts, pointer),
            _ => {
                let results = Registers::from(b.inst_results(call));
                Ok(decode(b, &self.result_fields, results.into_iter()))
            }
        }
    }

    /// Adds the parameters of the function to `entry`, which is the current block.
    pub fn receive_arguments(&self, b: &mut FunctionBuilder<'_>, entry: clif::Block) -> Incoming {
        b.append_block_params_for_function_params(entry);
        let registers: Registers = self.parameter_indices.iter().map(|&index| b.block_params(entry)[index]).collect();
        let mut registers = registers.into_iter();
        let hidden = if let ResultLocation::Memory { .. } = self.result_location { registers.next() } else { None };
        let arguments = decode(b, &self.argument_fields, registers);
        let result_pointer = match self.result_location {
            ResultLocation::StructReturn { part_index } => arguments.get(part_index).copied(),
            _ => hidden,
        };
        Incoming { arguments, result_pointer }
    }

    /// Returns the value whose parts are `result`.
    pub fn emit_return(
        &self,
        b: &mut FunctionBuilder<'_>,
        result: &[clif::Value],
        result_pointer: Option<clif::Value>,
    ) -> Result<(), Unsupported> {
        let registers = match result_pointer {
            Some(pointer) => {
                memory::store(b, self.result.as_deref().unwrap_or_default(), result, pointer)?;
                [pointer][..].into()
            }
            None => self.encode(b, &self.result_fields, result),
        };
        b.ins().return_(&registers);
        Ok(())
    }

    /// The registers that pass `parts`.
    fn encode(&self, b: &mut FunctionBuilder<'_>, fields: &[Field], parts: &[clif::Value]) -> Registers {
        let mut parts = parts.iter().copied();
        let mut registers = Registers::new();
        for field in fields {
            let part = parts.next().expect("each field has a part");
            let register = match field.encoding {
                Encoding::Direct => part,
                Encoding::Extended { is_signed: false } => b.ins().uextend(types::I64, part),
                Encoding::Extended { is_signed: true } => {
                    let signed = sign_extend(b, part, field.part.scalar.width());
                    b.ins().sextend(types::I64, signed)
                }
                Encoding::Half => {
                    let word = b.ins().uextend(types::I32, part);
                    reinterpret(b, word, types::F32)
                }
                Encoding::Split { .. } => {
                    let (low, high) = b.ins().isplit(part);
                    registers.push(low);
                    high
                }
                Encoding::Widened { lane_count } => {
                    let first = b.ins().splat(field.register(), part);
                    (1..lane_count as u8)
                        .zip(&mut parts)
                        .fold(first, |vector, (index, lane)| b.ins().insertlane(vector, lane, index))
                }
                Encoding::ByValue { size, .. } if size > 0 && size.is_multiple_of(8) => part,
                // Cranelift copies whole words, which would read past the end of the argument.
                Encoding::ByValue { size, .. } => {
                    let copy = allocate_slot(b, size.max(1).next_multiple_of(8));
                    let size = bits(b, POINTER, size.into());
                    b.call_memcpy(self.target, copy, part, size);
                    copy
                }
            };
            registers.push(register);
        }
        registers
    }
}

/// The parts that `registers` pass. The bits beyond the width of an integer are unspecified in a register.
fn decode(
    b: &mut FunctionBuilder<'_>,
    fields: &[Field],
    mut registers: impl Iterator<Item = clif::Value>,
) -> Registers {
    let mut next_register = || registers.next().expect("each field has its registers");
    let mut parts = Registers::new();
    for field in fields {
        let register = next_register();
        let part = match field.encoding {
            Encoding::Direct | Encoding::ByValue { .. } => register,
            Encoding::Extended { .. } => b.ins().ireduce(field.part.register, register),
            Encoding::Half => {
                let word = reinterpret(b, register, types::I32);
                b.ins().ireduce(types::I16, word)
            }
            Encoding::Split { .. } => b.ins().iconcat(register, next_register()),
            Encoding::Widened { lane_count } => {
                parts.extend((0..lane_count as u8).map(|index| b.ins().extractlane(register, index)));
                continue;
            }
        };
        parts.push(wrapped(b, field.part.scalar, part));
    }
    parts
}

fn allocate_slot(b: &mut FunctionBuilder<'_>, size: u32) -> clif::Value {
    let slot = b.create_sized_stack_slot(StackSlotData::new(StackSlotKind::ExplicitSlot, size, 4));
    b.ins().stack_addr(POINTER, slot, 0)
}

fn describe_incompatibility(cx: &Context, ty: Type) -> Unsupported {
    format!("a '{}' cannot be passed by value to or from code outside the module; pass a pointer", ty.display(cx))
}

/// Appends the fields of an argument or result, and applies its attributes.
fn append_parameter(
    unit: &mut Unit<'_>,
    Parameter { ty, attributes }: Parameter,
    fields: &mut Vec<Field>,
    incompatibility: &mut Option<Unsupported>,
) -> Result<(), Unsupported> {
    let ir = unit.ir;
    crate::attributes::check_parameter(ir, attributes)?;
    let first_index = fields.len();
    append_fields(unit, ty, fields, incompatibility)?;
    let [field] = &mut fields[first_index..] else { return Ok(()) };
    let is_signed = attributes.entry(ir, "llvm.signext").is_some();
    if let Some(pointee) = attributes.entry(ir, "llvm.byval") {
        let pointee = pointee
            .as_type(ir)
            .filter(|_| lamella_llvm::types::is_pointer(ir, ty))
            .ok_or("'llvm.byval' must be a type, on a pointer argument")?;
        let layout = Layout::of(ir, pointee).ok_or_else(|| unsupported(ir, pointee))?;
        let stated = attributes.entry(ir, "llvm.align").and_then(|alignment| alignment.as_i64(ir));
        let alignment = stated.map_or(layout.alignment, |alignment| alignment as u64).max(8);
        if !IS_X86_64 || layout.size > MAX_BYVAL_SIZE || !matches!(alignment, 8 | 16) {
            return Err(format!(
                "'llvm.byval' has size {} and alignment {alignment}, but is supported only on x86-64, up to size \
                 {MAX_BYVAL_SIZE} and alignment 16",
                layout.size
            ));
        }
        field.encoding = Encoding::ByValue { size: layout.size as u32, alignment: alignment as u32 };
    } else if ty.is_integer(ir) {
        let width = field.part.scalar.width();
        if width == 128 {
            field.encoding = Encoding::Split { is_contiguous: true };
        } else if is_signed || attributes.entry(ir, "llvm.zeroext").is_some() {
            if width <= 32 {
                field.encoding = Encoding::Extended { is_signed };
            } else if is_signed && width != 64 {
                return Err(format!("'llvm.signext' is not supported on 'i{width}'"));
            }
        }
    }
    Ok(())
}

fn append_fields(
    unit: &mut Unit<'_>,
    ty: Type,
    fields: &mut Vec<Field>,
    incompatibility: &mut Option<Unsupported>,
) -> Result<(), Unsupported> {
    let ir = unit.ir;
    if let Some(members) = parts::members(ir, ty) {
        for (member, _) in members {
            grow_stack(|| append_fields(unit, member, fields, incompatibility))?;
        }
        return Ok(());
    }
    let Lanes { scalar, count } = Lanes::of(ir, ty)?;
    let parts = unit.parts.of(ir, ty)?;
    let is_half = matches!(scalar, Scalar::F16 | Scalar::BF16);
    // LLVM promotes or splits other vectors, in ways that depend on the features of the processor.
    let fits_register = (scalar.is_native() || is_half)
        && count * scalar.width() as usize <= 128
        && (count.is_power_of_two() || scalar.width() == 32);
    if count > 1 && !fits_register || !IS_X86_64 && (count > 1 || scalar.width() > 64) {
        incompatibility.get_or_insert_with(|| describe_incompatibility(ir, ty));
    }
    if fits_register && (parts.len() > 1 || is_half && ty.is_vector(ir)) {
        fields.push(Field { encoding: Encoding::Widened { lane_count: count }, part: parts[0] });
        return Ok(());
    }
    let encoding = match scalar {
        Scalar::F16 | Scalar::BF16 => Encoding::Half,
        Scalar::Int(65..) => Encoding::Split { is_contiguous: false },
        _ => Encoding::Direct,
    };
    fields.extend(parts.iter().map(|&part| Field { encoding, part }));
    Ok(())
}
