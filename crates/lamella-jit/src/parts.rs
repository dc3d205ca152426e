//! A value as the registers that hold it.
//!
//! Arrays and structs are the parts of their members. A vector is 128-bit registers if it fills them, and else its
//! lanes. An integer of an odd width is zero-extended, and a float of 16 bits is held as those.

use std::sync::Arc;

use cranelift_codegen::ir::{self as clif, types};
use lamella_core::support::grow_stack;
use lamella_core::{Context, Type};
use lamella_llvm::Layout;
use lamella_llvm::types::LlvmType;
use rustc_hash::FxHashMap;

/// The most registers of one value.
const MAX_PARTS: usize = 1 << 16;

/// Why something cannot be compiled. It completes "cannot be compiled: ...".
pub type Unsupported = String;

pub fn unsupported(cx: &Context, ty: Type) -> Unsupported {
    format!("the type '{}' is not supported", ty.display(cx))
}

/// A number or a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Int(u32),
    F16,
    BF16,
    F32,
    F64,
}

impl Scalar {
    pub fn register(self) -> clif::Type {
        match self {
            Self::Int(width) => clif::Type::int(width.next_power_of_two().max(8) as u16).unwrap_or(types::I128),
            Self::F16 | Self::BF16 => types::I16,
            Self::F32 => types::F32,
            Self::F64 => types::F64,
        }
    }

    pub fn width(self) -> u32 {
        if let Self::Int(width) = self { width } else { self.register().bits() }
    }

    /// Whether Cranelift computes with it as it is.
    pub fn is_native(self) -> bool {
        matches!(self, Self::Int(8 | 16 | 32 | 64) | Self::F32 | Self::F64)
    }
}

/// A vector, or a scalar as one lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lanes {
    pub scalar: Scalar,
    pub count: usize,
}

impl Lanes {
    pub fn of(cx: &Context, ty: Type) -> Result<Self, Unsupported> {
        let (count, element) = match LlvmType::of(cx, ty) {
            Some(LlvmType::Vector(count, element)) if !ty.is_scalable(cx) && count as usize <= MAX_PARTS => {
                (count as usize, element)
            }
            _ => (1, ty),
        };
        let scalar = match (element, LlvmType::of(cx, element)) {
            (Type::F16, _) => Scalar::F16,
            (Type::BF16, _) => Scalar::BF16,
            (Type::F32, _) => Scalar::F32,
            (Type::F64, _) => Scalar::F64,
            (_, Some(LlvmType::Integer(width @ 1..=128))) => Scalar::Int(width),
            // On x86, these address spaces are relative to a segment register or have 32-bit pointers.
            (_, Some(LlvmType::Pointer(256..=258 | 270 | 271))) => return Err(unsupported(cx, ty)),
            (_, Some(LlvmType::Pointer(_))) => Scalar::Int(64),
            _ => return Err(unsupported(cx, ty)),
        };
        Ok(Self { scalar, count })
    }

    /// The type of its registers, if those are vectors.
    pub fn packed(self) -> Option<clif::Type> {
        let per_register = 128 / self.scalar.width();
        (self.scalar.is_native() && self.count.is_multiple_of(per_register as usize))
            .then(|| self.scalar.register().by(per_register))?
    }
}

/// One register of a value.
#[derive(Clone, Copy)]
pub struct Part {
    pub register: clif::Type,
    pub scalar: Scalar,
    /// Where it is in memory, unless it is not whole bytes there.
    pub offset: Option<i32>,
}

/// The parts of each type that has been met.
#[derive(Default)]
pub struct Parts(FxHashMap<Type, Arc<[Part]>>);

impl Parts {
    pub fn of(&mut self, cx: &Context, ty: Type) -> Result<Arc<[Part]>, Unsupported> {
        if let Some(parts) = self.0.get(&ty) {
            return Ok(parts.clone());
        }
        let mut parts = Vec::new();
        if let Some(members) = members(cx, ty) {
            for (member, start) in members {
                let moved = |part: &Part| Part {
                    offset: part.offset.and_then(|offset| i32::try_from(offset as u64 + start).ok()),
                    ..*part
                };
                parts.extend(grow_stack(|| self.of(cx, member))?.iter().map(moved));
                if parts.len() > MAX_PARTS {
                    return Err(unsupported(cx, ty));
                }
            }
        } else {
            let lanes @ Lanes { scalar, count } = Lanes::of(cx, ty)?;
            let register = lanes.packed().unwrap_or(scalar.register());
            let is_addressable = count == 1 || scalar.width().is_multiple_of(8);
            let size = (scalar.width().div_ceil(8) * register.lane_count()) as i32;
            let part = |index| Part { register, scalar, offset: is_addressable.then_some(index as i32 * size) };
            parts.extend((0..count / register.lane_count() as usize).map(part));
        }
        Ok(self.0.entry(ty).or_insert(parts.into()).clone())
    }

    /// The position of the first part of the member that `path` leads to.
    pub fn position(&mut self, cx: &Context, mut ty: Type, path: &[i64]) -> Result<usize, Unsupported> {
        let mut position = 0;
        for &step in path {
            match LlvmType::of(cx, ty) {
                Some(LlvmType::Array(_, element)) => {
                    (position, ty) = (position + step as usize * self.of(cx, element)?.len(), element)
                }
                Some(LlvmType::Struct { members, .. }) => {
                    for &earlier in &members[..step as usize] {
                        position += self.of(cx, earlier)?.len();
                    }
                    ty = members[step as usize];
                }
                _ => return Err(unsupported(cx, ty)),
            }
        }
        Ok(position)
    }
}

/// The type and offset of each member of an array or struct.
pub fn members(cx: &Context, ty: Type) -> Option<Box<dyn Iterator<Item = (Type, u64)>>> {
    match LlvmType::of(cx, ty)? {
        LlvmType::Array(length, element) => {
            let size = Layout::of(cx, ty).and(Layout::of(cx, element))?.size;
            Some(Box::new(
                (0..length as u64).take_while(move |_| size > 0).map(move |position| (element, position * size)),
            ))
        }
        LlvmType::Struct { members, .. } => Some(Box::new(members.into_iter().zip(Layout::of(cx, ty)?.offsets))),
        _ => None,
    }
}
