//! Data layout queries: the size and alignment of a type in the scope of an op.

use std::cell::RefCell;

use lamella_core::builtin::ModuleOp;
use lamella_core::model::Interface;
use lamella_core::support::grow_stack;
use lamella_core::{Attribute, Context, Ir, Op, Type, TypeData};
use rustc_hash::FxHashMap;

use super::{DataLayoutSpecAttr, SPEC_ATTRIBUTE};

/// The size and alignment of a type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct TypeLayout {
    /// Its size in bits, without trailing padding. If it is scalable, this is the minimum.
    pub size_in_bits: u64,
    /// Whether its size is multiplied by a constant that is known only at run time.
    pub is_scalable: bool,
    /// The alignment in bytes that the ABI requires. It is at least 1.
    pub abi_alignment: u64,
    /// The alignment in bytes to use where there is a choice. It is at least 1.
    pub preferred_alignment: u64,
    /// For `index` and pointers, the width in bits of address computations.
    pub index_width: Option<u64>,
}

impl TypeLayout {
    /// A layout of fixed size, from its size and its ABI and preferred alignments in bits.
    pub fn from_bits(size_in_bits: u64, [abi, preferred]: [u64; 2]) -> Self {
        Self {
            size_in_bits,
            is_scalable: false,
            abi_alignment: (abi / 8).max(1),
            preferred_alignment: (preferred / 8).max(1),
            index_width: None,
        }
    }

    /// Its size in bytes, without trailing padding.
    pub fn size(self) -> u64 {
        self.size_in_bits.div_ceil(8)
    }

    /// The distance in bytes between consecutive elements of an array.
    pub fn stride(self) -> u64 {
        self.size().next_multiple_of(self.abi_alignment)
    }
}

/// An interface of a dialect's type that has a data layout. Only such types, integers, floats and `index` may be keys
/// in the specification of a module.
pub trait DataLayoutType: Send + Sync {
    /// The layout of `ty`, unless it has no size.
    fn compute_layout(&self, cx: &Context, ty: Type, data_layout: &DataLayout) -> Option<TypeLayout>;

    /// Checks the `value` that a specification has for `key`.
    fn verify_entry(&self, _cx: &Context, _key: Type, _value: Attribute) -> Result<(), String> {
        Ok(())
    }

    /// Whether a nested module may give `key` the layout that it has in `inner`, when its parent has `outer`.
    ///
    /// By default the size must be equal, and an address that is aligned for `outer` must be aligned for `inner`.
    fn is_compatible(&self, cx: &Context, key: Type, outer: &DataLayout, inner: &DataLayout) -> bool {
        outer.type_layout(cx, key).zip(inner.type_layout(cx, key)).is_none_or(|(outer, inner)| {
            outer.size_in_bits == inner.size_in_bits && outer.abi_alignment.is_multiple_of(inner.abi_alignment)
        })
    }
}

impl Interface for dyn DataLayoutType {}

/// The elements of `value`, if it is a dense attribute of at most four `i64` that are not negative.
pub fn read_bit_counts(cx: &Context, value: Attribute) -> Option<Vec<u64>> {
    let dense =
        value.as_dense(cx).filter(|dense| dense.ty.element_type(cx) == Some(Type::I64) && dense.count(cx) <= 4)?;
    dense.attributes(cx).map(|element| element.as_i64(cx)?.try_into().ok()).collect()
}

/// The ABI and preferred alignments in bits, if `value` has the first or both.
pub fn read_alignments(cx: &Context, value: Attribute) -> Option<[u64; 2]> {
    match *read_bit_counts(cx, value)? {
        [abi] => Some([abi, abi]),
        [abi, preferred] => Some([abi, preferred]),
        _ => None,
    }
}

/// The specifications of the modules around an op, combined. It does not follow later edits of them.
///
/// The default one has no entries, and answers with the defaults of MLIR.
#[derive(Default)]
pub struct DataLayout {
    entries: FxHashMap<Attribute, Attribute>,
    /// The width of each integer type that is a key, with its alignments, in ascending order.
    integers: Vec<(u32, [u64; 2])>,
    cache: RefCell<FxHashMap<Type, Option<TypeLayout>>>,
}

impl DataLayout {
    /// The data layout at `op`, which includes its own specification if it is a module.
    pub fn of(ir: &Ir, op: Op) -> Self {
        let mut entries = FxHashMap::default();
        let modules = std::iter::successors(Some(op), |op| op.parent(ir)).filter(|op| op.is::<ModuleOp>(ir));
        for spec in modules.filter_map(|module| DataLayoutSpecAttr::cast(ir, module.attribute(ir, SPEC_ATTRIBUTE)?)) {
            for entry in spec.entries(ir) {
                entries.entry(entry.key(ir)).or_insert(entry.value(ir));
            }
        }
        let mut integers: Vec<_> = (entries.iter())
            .filter_map(|(key, &value)| {
                let ty = key.as_type(ir).filter(|ty| ty.is_integer(ir))?;
                Some((ty.integer_width(ir)?, read_alignments(ir, value)?))
            })
            .collect();
        integers.sort_unstable();
        Self { entries, integers, cache: RefCell::default() }
    }

    /// Each key with its value, in no particular order.
    pub fn entries(&self) -> impl Iterator<Item = (Attribute, Attribute)> {
        self.entries.iter().map(|(&key, &value)| (key, value))
    }

    /// The value for `key`, which holds a string or a type.
    pub fn entry(&self, key: Attribute) -> Option<Attribute> {
        self.entries.get(&key).copied()
    }

    /// The value for a string key, such as `dlti.stack_alignment`.
    pub fn named_entry(&self, cx: &Context, key: &str) -> Option<Attribute> {
        self.entry(Attribute::string(cx, key))
    }

    /// The value for the type `key`.
    pub fn type_entry(&self, cx: &Context, key: Type) -> Option<Attribute> {
        self.entry(Attribute::of_type(cx, key))
    }

    /// Whether `dlti.endianness` is `"big"`.
    pub fn is_big_endian(&self, cx: &Context) -> bool {
        self.named_entry(cx, "dlti.endianness").and_then(|value| value.as_string(cx)).is_some_and(|text| text == "big")
    }

    /// The width of `index` in bits.
    pub fn index_width(&self, cx: &Context) -> u64 {
        self.type_entry(cx, Type::INDEX).and_then(|value| value.as_integer(cx)?.to_u64()).unwrap_or(64)
    }

    /// The layout of `ty`, unless it has none or its size in bits overflows.
    pub fn type_layout(&self, cx: &Context, ty: Type) -> Option<TypeLayout> {
        if let Some(&cached) = self.cache.borrow().get(&ty) {
            return cached;
        }
        // A type that contains itself finds this, and so has no layout.
        self.cache.borrow_mut().insert(ty, None);
        let layout = grow_stack(|| self.compute_layout(cx, ty));
        self.cache.borrow_mut().insert(ty, layout);
        layout
    }

    fn compute_layout(&self, cx: &Context, ty: Type) -> Option<TypeLayout> {
        match *ty.data(cx) {
            TypeData::Integer { width, .. } => self.compute_integer_layout(width.into()),
            TypeData::Index => {
                let width = self.index_width(cx);
                Some(TypeLayout { index_width: Some(width), ..self.compute_integer_layout(width)? })
            }
            TypeData::Float(format) => {
                let width = u64::from(format.width());
                let specified = self.type_entry(cx, ty).and_then(|value| read_alignments(cx, value));
                Some(TypeLayout::from_bits(width, specified.unwrap_or([width.next_power_of_two(); 2])))
            }
            TypeData::Complex(element) => {
                let component = self.type_layout(cx, element)?;
                let size_in_bits = component.stride().checked_mul(8)?.checked_add(component.size_in_bits)?;
                Some(TypeLayout { size_in_bits, ..component })
            }
            TypeData::Vector { ref shape, element, .. } => {
                // The innermost dimension is padded to a power of two.
                let (&innermost, outer) = shape.split_last().unwrap_or((&1, &[]));
                let row_bits = (innermost.cast_unsigned().checked_next_power_of_two()?)
                    .checked_mul(self.type_layout(cx, element)?.size().checked_mul(8)?)?;
                let size = outer.iter().try_fold(row_bits, |size, dim| size.checked_mul(dim.cast_unsigned()))?;
                let layout = TypeLayout::from_bits(size, [size.checked_next_power_of_two()?; 2]);
                Some(TypeLayout { is_scalable: ty.is_scalable(cx), ..layout })
            }
            _ => ty.interface::<dyn DataLayoutType>(cx)?.compute_layout(cx, ty, self),
        }
    }

    /// An integer is aligned as the narrowest key that is at least as wide, or else as the widest key.
    fn compute_integer_layout(&self, width: u64) -> Option<TypeLayout> {
        let wider = self.integers.iter().find(|entry| u64::from(entry.0) >= width);
        let natural = width.checked_next_power_of_two()?;
        let default = [if width < 64 { natural } else { 32 }, natural];
        Some(TypeLayout::from_bits(width, wider.or(self.integers.last()).map_or(default, |entry| entry.1)))
    }
}
