//! The quantized types, and their verifiers.

use std::ops::RangeInclusive;

use lamella_core::bytecode::{Decoded, Direct, Encoding, List, Reader, Unsigned, Writer};
use lamella_core::model::AttributeForm;
use lamella_core::model::properties::{DenseI64ArrayAttr, F64Attr, I64Attr};
use lamella_core::numbers::ApFloat;
use lamella_core::{Attribute, Context, Type, define_type, property_kinds};

use super::syntax;

/// The bit of `flags` that says that the storage type is signed.
pub const FLAG_SIGNED: i64 = 1;

/// The widest storage type, in bits.
pub const MAX_STORAGE_WIDTH: u32 = 32;

property_kinds! {
    pub IntegerTypeAttr as "TypeAttr": Type = "an integer type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|ty| ty.is_integer(cx)), Attribute::of_type;
    pub FloatTypeAttr as "TypeAttr": Type = "a float type", AttributeForm::Type,
        |cx, a| a.as_type(cx).filter(|ty| ty.is_float()), Attribute::of_type;
    pub DenseF64ArrayAttr: Vec<f64> = "a dense array of f64", AttributeForm::DenseArray(Type::F64),
        |cx, a| {
            let array = a.as_dense_array(cx).filter(|array| array.element == Type::F64)?;
            array.chunks().map(|bytes| bytes.try_into().ok().map(f64::from_le_bytes)).collect()
        },
        |cx, values| Attribute::dense_array(cx, Type::F64, values.into_iter().flat_map(f64::to_le_bytes).collect());
    pub DenseElementsAttr as "ElementsAttr": Attribute = "a dense elements attribute", AttributeForm::Full,
        |cx, a| a.as_dense(cx).map(|_| a), |_, a| a;
}

/// An `f64` in bytecode: its bits as a signed integer.
struct FloatBits;

impl Encoding<f64> for FloatBits {
    fn read(reader: &mut dyn Reader) -> Decoded<f64> {
        Ok(f64::from_bits(reader.read_signed()?.cast_unsigned()))
    }

    fn write(writer: &mut dyn Writer, value: f64) {
        writer.write_signed(value.to_bits().cast_signed());
    }
}

define_type! {
    /// A quantized type whose mapping to the expressed type is not specified: `!quant.any<i8<-8:7>:f32>`.
    AnyQuantizedType = "quant.any" {
        parameters {
            flags: I64Attr, storage_type: IntegerTypeAttr, expressed_type?: FloatTypeAttr,
            storage_type_min: I64Attr, storage_type_max: I64Attr,
        }
        full_bytecode {
            2 => flags: Unsigned, storage_type: Direct, expressed_type: PresentType, storage_type_min: Direct,
            storage_type_max: Direct
        }
        bytecode {
            1 => flags: Unsigned, storage_type: Direct, storage_type_min: Direct, storage_type_max: Direct
        }
        hooks {
            parse: syntax::parse_any,
            print: syntax::print_any,
            verify: |cx, ty: AnyQuantizedTypeParameters| ty.storage().verify(cx),
        }
    }

    /// The range of values that calibration observed: `!quant.calibrated<f32<-1.0:1.0>>`.
    CalibratedQuantizedType = "quant.calibrated" {
        parameters { expressed_type: FloatTypeAttr, min: F64Attr, max: F64Attr }
        bytecode { 3 => expressed_type: Direct, min: FloatBits, max: FloatBits }
        hooks { parse: syntax::parse_calibrated, print: syntax::print_calibrated, verify: verify_calibrated }
    }

    /// One scale and zero point for all elements: `!quant.uniform<i8:f32, 0.5:10>`.
    UniformQuantizedType = "quant.uniform" {
        parameters {
            flags: I64Attr, storage_type: IntegerTypeAttr, expressed_type: FloatTypeAttr, scale: F64Attr,
            zero_point: I64Attr, storage_type_min: I64Attr, storage_type_max: I64Attr,
        }
        bytecode {
            4 => flags: Unsigned, storage_type: Direct, expressed_type: Direct, scale: FloatBits, zero_point: Direct,
            storage_type_min: Direct, storage_type_max: Direct
        }
        hooks {
            select: syntax::select_uniform, parse: syntax::parse_uniform, print: syntax::print_uniform,
            verify: verify_uniform,
        }
    }

    /// A scale and zero point for each index along one dimension: `!quant.uniform<i8:f32:1, {0.5:10, 2.0}>`.
    UniformQuantizedPerAxisType = "quant.uniform_per_axis" {
        parameters {
            flags: I64Attr, storage_type: IntegerTypeAttr, expressed_type: FloatTypeAttr, scales: DenseF64ArrayAttr,
            zero_points: DenseI64ArrayAttr, quantized_dimension: I64Attr, storage_type_min: I64Attr,
            storage_type_max: I64Attr,
        }
        shared_mnemonic { "uniform" }
        bytecode {
            5 => flags: Unsigned, storage_type: Direct, expressed_type: Direct, quantized_dimension: Unsigned,
            storage_type_min: Direct, storage_type_max: Direct, scales: List<FloatBits>, zero_points: List<Direct>
        }
        hooks { parse: syntax::parse_per_axis, print: syntax::print_per_axis, verify: verify_per_axis }
    }

    /// A scale and zero point for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 2.0:10}}>`.
    ///
    /// A dimension that is not among `quantized_dimensions` is one block.
    UniformQuantizedSubChannelType = "quant.uniform_sub_channel" {
        parameters {
            flags: I64Attr, storage_type: IntegerTypeAttr, expressed_type: FloatTypeAttr, scales: DenseElementsAttr,
            zero_points: DenseElementsAttr, quantized_dimensions: DenseI64ArrayAttr, block_sizes: DenseI64ArrayAttr,
            storage_type_min: I64Attr, storage_type_max: I64Attr,
        }
        shared_mnemonic { "uniform" }
        bytecode {
            6 => flags: Unsigned, storage_type: Direct, expressed_type: Direct, storage_type_min: Direct,
            storage_type_max: Direct, quantized_dimensions: List<Direct>, block_sizes: List<Direct>, scales, zero_points
        }
        hooks { parse: syntax::parse_sub_channel, print: syntax::print_sub_channel, verify: verify_sub_channel }
    }
}

/// An optional type in the bytecode form that is used only if it is present.
struct PresentType;

impl Encoding<Option<Type>> for PresentType {
    fn read(reader: &mut dyn Reader) -> Decoded<Option<Type>> {
        reader.read_type().map(Some)
    }

    fn write(writer: &mut dyn Writer, value: Option<Type>) {
        writer.write_type(value.expect("an absent type has another form"));
    }
}

/// How the values of a quantized type are stored.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Storage {
    /// [`FLAG_SIGNED`], or 0.
    pub flags: i64,
    /// An integer type.
    pub ty: Type,
    /// The minimum stored value.
    pub min: i64,
    /// The maximum stored value.
    pub max: i64,
}

macro_rules! impl_storage {
    ($($parameters:ty),*) => {$(
        impl $parameters {
            /// The parameters that describe the storage.
            pub fn storage(&self) -> Storage {
                Storage { flags: self.flags, ty: self.storage_type, min: self.storage_type_min, max: self.storage_type_max }
            }
        }
    )*};
}

impl_storage!(
    AnyQuantizedTypeParameters,
    UniformQuantizedTypeParameters,
    UniformQuantizedPerAxisTypeParameters,
    UniformQuantizedSubChannelTypeParameters
);

/// The values of an integer of `width` bits, unless `width` is 0 or above [`MAX_STORAGE_WIDTH`].
pub fn integer_range(is_signed: bool, width: u32) -> Option<RangeInclusive<i64>> {
    let count = (1..=MAX_STORAGE_WIDTH).contains(&width).then(|| 1i64 << width)?;
    Some(if is_signed { -count / 2..=count / 2 - 1 } else { 0..=count - 1 })
}

impl Storage {
    /// Whether the stored integer is signed.
    pub fn is_signed(self) -> bool {
        self.flags & FLAG_SIGNED != 0
    }

    /// The width of the stored integer in bits.
    pub fn width(self, cx: &Context) -> u32 {
        self.ty.integer_width(cx).unwrap_or(0)
    }

    /// The signless integer type that `quant.scast` converts to and from.
    pub fn signless_type(self, cx: &Context) -> Type {
        Type::integer(cx, self.width(cx))
    }

    /// Whether `min` or `max` excludes a value of the integer type.
    pub fn has_bounds(self, cx: &Context) -> bool {
        integer_range(self.is_signed(), self.width(cx)) != Some(self.min..=self.max)
    }

    fn verify(self, cx: &Context) -> Result<(), String> {
        let Self { min, max, .. } = self;
        let width = self.width(cx);
        let Some(range) = integer_range(self.is_signed(), width) else {
            return Err(format!("the storage type must have 1 to {MAX_STORAGE_WIDTH} bits, but has {width}"));
        };
        if min >= max || !range.contains(&min) || !range.contains(&max) {
            let (lowest, highest) = range.into_inner();
            return Err(format!(
                "the storage bounds must satisfy {lowest} <= min < max <= {highest}, but are <{min}:{max}>"
            ));
        }
        Ok(())
    }
}

/// What all quantized types have in common.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct QuantizedType {
    /// How its values are stored. A calibrated type does not say.
    pub storage: Option<Storage>,
    /// The float type that its values approximate. A `!quant.any` need not say.
    pub expressed_type: Option<Type>,
}

impl QuantizedType {
    /// The common parameters of `ty`, if it is a quantized type.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        // Not `parameters`, which would copy the scales.
        macro_rules! read_common {
            ($ty:ident) => {{
                let (min, max) = ($ty.storage_type_min(cx), $ty.storage_type_max(cx));
                let storage = Storage { flags: $ty.flags(cx), ty: $ty.storage_type(cx), min, max };
                Self { storage: Some(storage), expressed_type: $ty.expressed_type(cx).into() }
            }};
        }
        (UniformQuantizedType::cast(cx, ty).map(|ty| read_common!(ty)))
            .or_else(|| UniformQuantizedPerAxisType::cast(cx, ty).map(|ty| read_common!(ty)))
            .or_else(|| UniformQuantizedSubChannelType::cast(cx, ty).map(|ty| read_common!(ty)))
            .or_else(|| AnyQuantizedType::cast(cx, ty).map(|ty| read_common!(ty)))
            .or_else(|| {
                let expressed_type = CalibratedQuantizedType::cast(cx, ty)?.expressed_type(cx);
                Some(Self { storage: None, expressed_type: Some(expressed_type) })
            })
    }
}

/// `ty` with the signless storage type in place of a quantized type or element type, if it has one.
pub fn to_storage_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty.with_element(cx, QuantizedType::of(cx, ty.element_or_self(cx))?.storage?.signless_type(cx)))
}

impl UniformQuantizedSubChannelTypeParameters {
    /// The number of blocks along each dimension.
    pub fn scale_shape<'a>(&self, cx: &'a Context) -> &'a [i64] {
        self.scales.ty(cx).map_or(&[], |ty| ty.dims(cx))
    }

    /// The size of a block along `dimension`, unless the whole dimension is one block.
    pub fn block_size(&self, dimension: usize) -> Option<i64> {
        let index = self.quantized_dimensions.iter().rposition(|&other| other == dimension as i64)?;
        self.block_sizes.get(index).copied()
    }

    /// The scales, in row-major order.
    pub fn scale_values(&self, cx: &Context) -> Vec<f64> {
        let elements = self.scales.as_dense(cx).into_iter().flat_map(|dense| dense.attributes(cx));
        elements.filter_map(|scale| scale.as_float(cx)).map(ApFloat::to_f64).collect()
    }

    /// The zero points in row-major order, as signed integers if `is_signed`.
    pub fn zero_point_values(&self, cx: &Context, is_signed: bool) -> Vec<i64> {
        let elements = self.zero_points.as_dense(cx).into_iter().flat_map(|dense| dense.integers(cx));
        elements.filter_map(|value| if is_signed { value.to_i64() } else { value.zext(64).to_i64() }).collect()
    }
}

fn verify_scales(cx: &Context, expressed_type: Type, scales: &[f64]) -> Result<(), String> {
    let Some(format) = expressed_type.float_format() else { return Ok(()) };
    let min = ApFloat::from_bits(format, 1).to_f64().max(f64::from_bits(1));
    let max = ApFloat::largest(format, false).to_f64();
    match scales.iter().find(|&&scale| !scale.is_nan() && !(min..=max).contains(&scale)) {
        Some(scale) => Err(format!(
            "the scale {scale:e} is outside the positive range of '{}', [{min:e}, {max:e}]",
            expressed_type.display(cx)
        )),
        None => Ok(()),
    }
}

fn verify_dimension(dimension: i64) -> Result<(), String> {
    if !(0..=i32::MAX.into()).contains(&dimension) {
        return Err(format!("a quantized dimension must be in [0, 2^31), but got {dimension}"));
    }
    Ok(())
}

fn verify_calibrated(_: &Context, ty: CalibratedQuantizedTypeParameters) -> Result<(), String> {
    if ty.min >= ty.max {
        return Err(format!("min = {:?} must be less than max = {:?}", ty.min, ty.max));
    }
    Ok(())
}

fn verify_uniform(cx: &Context, ty: UniformQuantizedTypeParameters) -> Result<(), String> {
    ty.storage().verify(cx)?;
    verify_scales(cx, ty.expressed_type, &[ty.scale])
}

fn verify_per_axis(cx: &Context, ty: UniformQuantizedPerAxisTypeParameters) -> Result<(), String> {
    ty.storage().verify(cx)?;
    if ty.scales.is_empty() || ty.scales.len() != ty.zero_points.len() {
        return Err(format!(
            "expected at least one scale, and a zero point for each, but got {} scales and {} zero points",
            ty.scales.len(),
            ty.zero_points.len()
        ));
    }
    verify_dimension(ty.quantized_dimension)?;
    verify_scales(cx, ty.expressed_type, &ty.scales)
}

/// The most scales that a sub-channel type may have. Its text lists each, even if they are stored as a splat.
const MAX_SCALE_COUNT: i64 = 1 << 28;

fn verify_sub_channel(cx: &Context, ty: UniformQuantizedSubChannelTypeParameters) -> Result<(), String> {
    ty.storage().verify(cx)?;
    let shape = ty.scale_shape(cx);
    for (name, value, element) in
        [("scales", ty.scales, ty.expressed_type), ("zero_points", ty.zero_points, ty.storage_type)]
    {
        let actual = value.ty(cx).unwrap_or(Type::NONE);
        if actual.dims(cx) != shape || actual.element_type(cx) != Some(element) {
            let expected = Type::tensor(cx, shape, element);
            return Err(format!(
                "{name} must have the type '{}', but has '{}'",
                expected.display(cx),
                actual.display(cx)
            ));
        }
    }
    if shape.is_empty()
        || !lamella_core::types::element_count(shape).is_some_and(|count| (1..=MAX_SCALE_COUNT).contains(&count))
    {
        return Err(format!(
            "scales must have a rank of at least 1 and 1 to 2^28 elements, but has the shape {shape:?}"
        ));
    }
    if ty.quantized_dimensions.len() != ty.block_sizes.len() {
        return Err(format!(
            "expected a block size for each of the {} quantized dimensions, but got {}",
            ty.quantized_dimensions.len(),
            ty.block_sizes.len()
        ));
    }
    for (&dimension, &block_size) in ty.quantized_dimensions.iter().zip(&ty.block_sizes) {
        verify_dimension(dimension)?;
        if block_size <= 0 {
            return Err(format!("the block size of dimension {dimension} must be positive, but got {block_size}"));
        }
    }
    let splat = ty.scales.splat_or_self(cx).as_float(cx);
    verify_scales(cx, ty.expressed_type, &splat.map_or_else(|| ty.scale_values(cx), |scale| vec![scale.to_f64()]))
}
