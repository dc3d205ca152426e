//! The ops that replace a load or store whose type is not that of its slot.

use lamella_core::numbers::ApInt;
use lamella_core::{Attribute, Builder, Ir, Op, Type, Value};
use lamella_llvm::types::is_pointer;
use lamella_llvm::{
    AddrSpaceCastOp, AndOp, BitcastOp, ConstantOp, IntToPtrOp, LShrOp, OrOp, PtrToIntOp, ShlOp, TruncOp, ZExtOp,
};

use super::layout::TargetLayout;

/// The bits of the value in a slot that an access at its first byte covers.
#[derive(Clone, Copy)]
pub struct BitField {
    slot_width: u32,
    width: u32,
    /// The index of its least significant bit.
    offset: u32,
}

impl BitField {
    /// The bits that `op` accesses as `access_type`, if casts and integer ops can convert from and to `slot_type`.
    pub fn locate(ir: &Ir, op: Op, slot_type: Type, access_type: Type) -> Option<Self> {
        let layout = TargetLayout::of(ir, op);
        let get_width = |ty: Type| {
            let is_pointer_vector = ty.is_vector(ir) && is_pointer(ir, ty.element_or_self(ir));
            let width = u32::try_from(layout.bit_width(ty)?).ok()?;
            (!is_pointer_vector && (1..=ApInt::MAX_WIDTH).contains(&width)).then_some(width)
        };
        let slot_width = get_width(slot_type)?;
        let width = get_width(access_type)?;
        let are_pointers = is_pointer(ir, slot_type) && is_pointer(ir, access_type);
        if width > slot_width || !slot_width.is_multiple_of(8) || are_pointers && width != slot_width {
            return None;
        }
        let offset = if layout.is_big_endian() { slot_width - width.next_multiple_of(8) } else { 0 };
        Some(Self { slot_width, width, offset })
    }

    /// Whether it is the whole slot.
    pub fn is_whole_slot(self) -> bool {
        self.width == self.slot_width
    }

    /// Whether it ends at a byte boundary.
    pub fn is_byte_sized(self) -> bool {
        self.width.is_multiple_of(8)
    }

    /// The value of type `ty` that a load reads when the slot holds `slot_value`.
    pub fn extract(self, builder: &mut Builder<'_>, slot_value: Value, ty: Type) -> Value {
        if self.is_whole_slot() {
            return reinterpret_value(builder, slot_value, ty, self.width);
        }
        let mut bits = reinterpret_as_integer(builder, slot_value, self.slot_width);
        if self.offset != 0 {
            let offset = create_constant(builder, ApInt::from_u64(self.slot_width, self.offset.into()));
            bits = LShrOp::create(builder, bits, offset).res(builder);
        }
        let integer_type = Type::integer(builder, self.width);
        let field = TruncOp::create(builder, integer_type, bits).res(builder);
        reinterpret_value(builder, field, ty, self.width)
    }

    /// The value of type `slot_type` after a store of `value`. `old_value` is `None` if it is the whole slot.
    pub fn insert(self, builder: &mut Builder<'_>, value: Value, old_value: Option<Value>, slot_type: Type) -> Value {
        let Some(old_value) = old_value else { return reinterpret_value(builder, value, slot_type, self.width) };
        let old_bits = reinterpret_as_integer(builder, old_value, self.slot_width);
        let narrow_field = reinterpret_as_integer(builder, value, self.width);
        let integer_type = old_bits.ty(builder);
        let mut field = ZExtOp::create(builder, integer_type, narrow_field).res(builder);
        if self.offset != 0 {
            let offset = create_constant(builder, ApInt::from_u64(self.slot_width, self.offset.into()));
            field = ShlOp::create(builder, field, offset).res(builder);
        }
        let mask = create_constant(builder, ApInt::all_ones(self.width).zext(self.slot_width).shl(self.offset).not());
        let kept_bits = AndOp::create(builder, old_bits, mask).res(builder);
        let new_bits = OrOp::create(builder, kept_bits, field).res(builder);
        reinterpret_value(builder, new_bits, slot_type, self.slot_width)
    }
}

/// Creates an `llvm.mlir.constant` of the integer type that has the width of `value`.
pub fn create_constant(builder: &mut Builder<'_>, value: ApInt) -> Value {
    let ty = Type::integer(builder, value.width());
    let attribute = Attribute::integer(builder, ty, value);
    ConstantOp::create(builder, ty, attribute).res(builder)
}

/// The value of an integer constant of any dialect, in the width of its type.
pub fn get_constant(ir: &Ir, value: Value) -> Option<ApInt> {
    let attribute = value.defined_by::<ConstantOp>(ir).map(|op| op.value(ir)).or_else(|| value.constant(ir))?;
    let integer = attribute.as_integer(ir)?;
    let width = value.ty(ir).integer_width(ir)?;
    let is_unsigned = integer.width() == 1 || attribute.ty(ir)?.is_unsigned_integer(ir);
    Some(if is_unsigned { integer.zext_or_trunc(width) } else { integer.sext_or_trunc(width) })
}

fn reinterpret_as_integer(builder: &mut Builder<'_>, value: Value, width: u32) -> Value {
    let ty = Type::integer(builder, width);
    reinterpret_value(builder, value, ty, width)
}

/// Casts `value` to `ty` without changing its bits. Both types are `width` bits wide.
pub fn reinterpret_value(builder: &mut Builder<'_>, value: Value, ty: Type, width: u32) -> Value {
    if value.ty(builder) == ty {
        return value;
    }
    match (is_pointer(builder, value.ty(builder)), is_pointer(builder, ty)) {
        (true, true) => AddrSpaceCastOp::create(builder, ty, value).res(builder),
        (true, false) => {
            let integer_type = Type::integer(builder, width);
            let address = PtrToIntOp::create(builder, integer_type, value).res(builder);
            reinterpret_value(builder, address, ty, width)
        }
        (false, true) => {
            let address = reinterpret_as_integer(builder, value, width);
            IntToPtrOp::create(builder, ty, address).res(builder)
        }
        (false, false) => {
            let source = value.input_of::<BitcastOp>(builder).unwrap_or(value);
            if source.ty(builder) == ty { source } else { BitcastOp::create(builder, ty, source).res(builder) }
        }
    }
}
