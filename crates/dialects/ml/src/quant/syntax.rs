//! The text of the quantized types.

use lamella_core::attributes::ElementsError;
use lamella_core::model::ParametricModel;
use lamella_core::numbers::{ApFloat, FloatFormat};
use lamella_core::syntax::{Delimiter, Parser, Printer};
use lamella_core::types::Shape;
use lamella_core::{Attribute, Result, Type};

use super::{
    AnyQuantizedTypeParameters, CalibratedQuantizedTypeParameters, FLAG_SIGNED, MAX_STORAGE_WIDTH, Storage,
    UniformQuantizedPerAxisType, UniformQuantizedPerAxisTypeParameters, UniformQuantizedSubChannelType,
    UniformQuantizedSubChannelTypeParameters, UniformQuantizedType, UniformQuantizedTypeParameters, integer_range,
};

/// Reads `<` and then `i8`, `u8` or `i8<-8:7>`.
fn parse_storage(p: &mut Parser<'_>) -> Result<Storage> {
    p.expect("<")?;
    let position = p.position();
    let keyword = p.parse_optional_keyword().unwrap_or_default();
    let storage =
        [("i", true), ("si", true), ("u", false), ("ui", false)].into_iter().find_map(|(prefix, is_signed)| {
            let width = keyword.strip_prefix(prefix)?.parse().ok()?;
            let (min, max) = integer_range(is_signed, width)?.into_inner();
            Some(Storage {
                flags: if is_signed { FLAG_SIGNED } else { 0 },
                ty: Type::integer(p.context(), width),
                min,
                max,
            })
        });
    let Some(mut storage) = storage else {
        let message =
            format!("expected a storage type of 1 to {MAX_STORAGE_WIDTH} bits, such as i8 or u8, but got '{keyword}'");
        return Err(p.error_at(position, message));
    };
    if p.eat("<") {
        storage.min = p.parse_i64()?;
        p.expect(":")?;
        storage.max = p.parse_i64()?;
        p.expect(">")?;
    }
    Ok(storage)
}

fn print_storage(p: &mut Printer<'_>, storage: Storage, expressed_type: Option<Type>) {
    let cx = p.context();
    p.text(if storage.is_signed() { "<i" } else { "<u" }).int(storage.width(cx).into());
    if storage.has_bounds(cx) {
        p.text("<").int(storage.min).text(":").int(storage.max).text(">");
    }
    if let Some(ty) = expressed_type {
        p.text(":").ty(ty);
    }
}

fn parse_float_format(p: &mut Parser<'_>) -> Result<FloatFormat> {
    let position = p.position();
    let ty = p.parse_type()?;
    ty.float_format().ok_or_else(|| {
        p.error_at(position, format!("the expressed type must be a float type, but got '{}'", ty.display(p.context())))
    })
}

fn parse_expressed_format(p: &mut Parser<'_>) -> Result<FloatFormat> {
    p.expect(":")?;
    parse_float_format(p)
}

fn parse_f64(p: &mut Parser<'_>) -> Result<f64> {
    p.parse_float(FloatFormat::F64).map(ApFloat::to_f64)
}

fn print_f64(p: &mut Printer<'_>, value: f64) {
    p.float(ApFloat::from_f64(FloatFormat::F64, value));
}

/// A scale and its zero point.
#[derive(Clone, Copy)]
struct Mapping {
    scale: f64,
    zero_point: i64,
}

/// Reads `0.5` or `0.5:10`.
fn parse_mapping(p: &mut Parser<'_>) -> Result<Mapping> {
    Ok(Mapping { scale: parse_f64(p)?, zero_point: if p.eat(":") { p.parse_i64()? } else { 0 } })
}

/// Writes a mapping whose scale is stored in `format`.
fn print_mapping(p: &mut Printer<'_>, format: FloatFormat, Mapping { scale, zero_point }: Mapping) {
    let mut literal = String::new();
    // A hexadecimal literal is read back as the bits of an `f64`.
    if ApFloat::from_f64(format, scale).write_literal(&mut literal) {
        print_f64(p, scale);
    } else {
        p.text(&literal);
    }
    if zero_point != 0 {
        p.text(":").int(zero_point);
    }
}

/// Reads nested lists in braces into `mappings`, and returns their shape, innermost dimension first.
fn parse_nested_mappings(p: &mut Parser<'_>, mappings: &mut Vec<Mapping>) -> Result<Shape> {
    p.expect("{")?;
    let mut item_shape = None;
    let items = p.parse_list(Delimiter::None, |p| {
        let position = p.position();
        let shape = if p.at("{") {
            p.nested(|p| parse_nested_mappings(p, mappings))?
        } else {
            mappings.push(parse_mapping(p)?);
            Shape::new()
        };
        if *item_shape.get_or_insert_with(|| shape.clone()) != shape {
            return Err(p.error_at(position, "the items of a list of scales must all have the same shape"));
        }
        Ok(())
    })?;
    p.expect("}")?;
    let mut shape = item_shape.unwrap_or_default();
    shape.push(items.len() as i64);
    Ok(shape)
}

pub(super) fn parse_any(p: &mut Parser<'_>) -> Result<AnyQuantizedTypeParameters> {
    let Storage { flags, ty: storage_type, min: storage_type_min, max: storage_type_max } = parse_storage(p)?;
    let expressed_type = p.at(":").then(|| parse_expressed_format(p).map(Type::float)).transpose()?;
    p.expect(">")?;
    Ok(AnyQuantizedTypeParameters { flags, storage_type, expressed_type, storage_type_min, storage_type_max })
}

pub(super) fn print_any(p: &mut Printer<'_>, ty: AnyQuantizedTypeParameters) {
    print_storage(p, ty.storage(), ty.expressed_type);
    p.text(">");
}

pub(super) fn parse_calibrated(p: &mut Parser<'_>) -> Result<CalibratedQuantizedTypeParameters> {
    p.expect("<")?;
    let expressed_type = Type::float(parse_float_format(p)?);
    p.expect("<")?;
    let min = parse_f64(p)?;
    p.expect(":")?;
    let max = parse_f64(p)?;
    p.expect(">")?;
    p.expect(">")?;
    Ok(CalibratedQuantizedTypeParameters { expressed_type, min, max })
}

pub(super) fn print_calibrated(p: &mut Printer<'_>, ty: CalibratedQuantizedTypeParameters) {
    print_f64(p.text("<").ty(ty.expressed_type).text("<"), ty.min);
    print_f64(p.text(":"), ty.max);
    p.text(">>");
}

/// Chooses among the types that are written `!quant.uniform`, by what follows the expressed type.
pub(super) fn select_uniform(p: &mut Parser<'_>) -> Result<&'static ParametricModel> {
    parse_storage(p)?;
    parse_expressed_format(p)?;
    Ok(if !p.eat(":") {
        UniformQuantizedType::MODEL
    } else if p.at("{") {
        UniformQuantizedSubChannelType::MODEL
    } else {
        UniformQuantizedPerAxisType::MODEL
    })
}

pub(super) fn parse_uniform(p: &mut Parser<'_>) -> Result<UniformQuantizedTypeParameters> {
    let Storage { flags, ty: storage_type, min: storage_type_min, max: storage_type_max } = parse_storage(p)?;
    let expressed_type = Type::float(parse_expressed_format(p)?);
    p.expect(",")?;
    let Mapping { scale, zero_point } = parse_mapping(p)?;
    p.expect(">")?;
    Ok(UniformQuantizedTypeParameters {
        flags,
        storage_type,
        expressed_type,
        scale,
        zero_point,
        storage_type_min,
        storage_type_max,
    })
}

pub(super) fn print_uniform(p: &mut Printer<'_>, ty: UniformQuantizedTypeParameters) {
    print_storage(p, ty.storage(), Some(ty.expressed_type));
    print_mapping(p.text(", "), FloatFormat::F64, Mapping { scale: ty.scale, zero_point: ty.zero_point });
    p.text(">");
}

pub(super) fn parse_per_axis(p: &mut Parser<'_>) -> Result<UniformQuantizedPerAxisTypeParameters> {
    let Storage { flags, ty: storage_type, min: storage_type_min, max: storage_type_max } = parse_storage(p)?;
    let expressed_type = Type::float(parse_expressed_format(p)?);
    p.expect(":")?;
    let quantized_dimension = p.parse_i64()?;
    p.expect(",")?;
    let mut mappings = Vec::new();
    parse_nested_mappings(p, &mut mappings)?;
    p.expect(">")?;
    Ok(UniformQuantizedPerAxisTypeParameters {
        flags,
        storage_type,
        expressed_type,
        scales: mappings.iter().map(|mapping| mapping.scale).collect(),
        zero_points: mappings.iter().map(|mapping| mapping.zero_point).collect(),
        quantized_dimension,
        storage_type_min,
        storage_type_max,
    })
}

pub(super) fn print_per_axis(p: &mut Printer<'_>, ty: UniformQuantizedPerAxisTypeParameters) {
    print_storage(p, ty.storage(), Some(ty.expressed_type));
    p.text(":").int(ty.quantized_dimension).text(", {");
    for (index, (&scale, &zero_point)) in ty.scales.iter().zip(&ty.zero_points).enumerate() {
        print_mapping(p.text(if index == 0 { "" } else { "," }), FloatFormat::F64, Mapping { scale, zero_point });
    }
    p.text("}>");
}

pub(super) fn parse_sub_channel(p: &mut Parser<'_>) -> Result<UniformQuantizedSubChannelTypeParameters> {
    let cx = p.context();
    let Storage { flags, ty: storage_type, min: storage_type_min, max: storage_type_max } = parse_storage(p)?;
    let format = parse_expressed_format(p)?;
    let expressed_type = Type::float(format);
    p.expect(":")?;
    let mut quantized_dimensions = Shape::new();
    let start = p.position();
    let block_sizes = p.parse_list(Delimiter::Braces, |p| {
        if p.at("{") {
            return Err(p.error_at(start, "the list of block sizes must end in '}' before the scales"));
        }
        quantized_dimensions.push(p.parse_i64()?);
        p.expect(":")?;
        p.parse_i64()
    })?;
    p.expect(",")?;
    let mut mappings = Vec::new();
    let mut shape = parse_nested_mappings(p, &mut mappings)?;
    shape.reverse();
    p.expect(">")?;
    let scales = mappings.iter().map(|mapping| Attribute::float(cx, ApFloat::from_f64(format, mapping.scale)));
    let zero_points = mappings.iter().map(|mapping| Attribute::int(cx, storage_type, mapping.zero_point));
    let to_error = |error: ElementsError| p.error(error);
    Ok(UniformQuantizedSubChannelTypeParameters {
        flags,
        storage_type,
        expressed_type,
        scales: Attribute::dense(cx, Type::tensor(cx, &shape, expressed_type), scales).map_err(to_error)?,
        zero_points: Attribute::dense(cx, Type::tensor(cx, &shape, storage_type), zero_points).map_err(to_error)?,
        quantized_dimensions,
        block_sizes: block_sizes.into_iter().collect(),
        storage_type_min,
        storage_type_max,
    })
}

pub(super) fn print_sub_channel(p: &mut Printer<'_>, ty: UniformQuantizedSubChannelTypeParameters) {
    let cx = p.context();
    print_storage(p, ty.storage(), Some(ty.expressed_type));
    p.text(":{").comma_separated(ty.quantized_dimensions.iter().zip(&ty.block_sizes), |p, (&dimension, &size)| {
        p.int(dimension).text(":").int(size);
    });
    p.text("}, ");
    let format = ty.expressed_type.float_format().unwrap_or(FloatFormat::F64);
    // The number of scales in a list at each depth, innermost first.
    let list_sizes: Vec<usize> = (ty.scale_shape(cx).iter().rev())
        .scan(1, |size, &dim| {
            *size *= dim as usize;
            Some(*size)
        })
        .collect();
    let count_boundaries = |index: usize| list_sizes.iter().take_while(|&&size| index.is_multiple_of(size)).count();
    for (index, (scale, zero_point)) in ty.scale_values(cx).into_iter().zip(ty.zero_point_values(cx, true)).enumerate()
    {
        p.text(if index == 0 { "" } else { ", " }).text(&"{".repeat(count_boundaries(index)));
        print_mapping(p, format, Mapping { scale, zero_point });
        p.text(&"}".repeat(count_boundaries(index + 1)));
    }
    p.text(">");
}
