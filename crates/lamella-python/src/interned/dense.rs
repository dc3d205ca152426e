//! Dense arrays and dense elements, and their exchange with Python's buffers.

use std::ffi::{CStr, c_int};

use lamella_core::attributes::{Blob, DenseElements, Resource, storage_bytes};
use lamella_core::types::{Shape, Signedness};
use lamella_core::{Attribute, AttributeData, Context, Identifier, Type};
use pyo3::exceptions::{PyBufferError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, ffi};

use super::attributes::{ATTRIBUTE, constructor, integer, integer_value};
use super::dtype::SourceArray;
use super::{Class, Members, PyInterned, ToPython, extract_with_context};
use crate::diagnostics::call_helper;
use crate::support::arguments::Arg;
use crate::support::collect;
use crate::support::value_error;
use crate::{Ctx, Object};

pub const CLASSES: &[&Class] = &[
    &ELEMENTS,
    &INT_ELEMENTS,
    &FLOAT_ELEMENTS,
    &RESOURCE,
    &ARRAYS[0],
    &ARRAYS[1],
    &ARRAYS[2],
    &ARRAYS[3],
    &ARRAYS[4],
    &ARRAYS[5],
    &ARRAYS[6],
];

const ARRAY_ELEMENTS: [Type; 7] = [Type::I1, Type::I8, Type::I16, Type::I32, Type::I64, Type::F32, Type::F64];

static ARRAYS: [Class; 7] = {
    const fn array(name: &'static str) -> Class {
        Class::new(name, &ATTRIBUTE, "", "A list of numbers: `array<i64: 1, 2>`.", array_members)
    }
    [
        array("DenseBoolArrayAttr"),
        array("DenseI8ArrayAttr"),
        array("DenseI16ArrayAttr"),
        array("DenseI32ArrayAttr"),
        array("DenseI64ArrayAttr"),
        array("DenseF32ArrayAttr"),
        array("DenseF64ArrayAttr"),
    ]
};

pub fn class_of(cx: &Context, data: &AttributeData) -> Option<&'static Class> {
    Some(match data {
        AttributeData::DenseArray(array) => {
            &ARRAYS[ARRAY_ELEMENTS.iter().position(|&element| element == array.element)?]
        }
        AttributeData::DenseElements(dense) if dense.ty.element_or_self(cx).is_float() => &FLOAT_ELEMENTS,
        AttributeData::DenseElements(dense) if dense.ty.element_or_self(cx).is_integer_or_index(cx) => &INT_ELEMENTS,
        AttributeData::DenseElements(_) => &ELEMENTS,

        _ => return None,
    })
}

/// An integer or float attribute, which goes to Python as a plain number.
struct Number(Attribute);

impl ToPython for Number {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        let (cx, Self(number)) = (&context.get().cx, self);
        match (number.as_bool(), number.as_float(cx)) {
            (Some(holds), _) => holds.to_python(context),
            (_, Some(float)) => float.to_f64().to_python(context),
            _ => integer_value(cx, number).to_python(context),
        }
    }
}

/// Appends the bytes of each number of `values`.
fn encode(cx: &Context, element: Type, values: Arg<'_, '_>, bytes: &mut Vec<u8>) -> PyResult<()> {
    values.with(|values| {
        collect(values, |value| {
            match element {
                Type::I1 => bytes.push(value.is_truthy()?.into()),
                Type::F32 => bytes.extend(value.extract::<f32>()?.to_le_bytes()),
                Type::F64 => bytes.extend(value.extract::<f64>()?.to_le_bytes()),
                _ => integer(cx, element, value)?.write_le_bytes(bytes),
            }
            Ok(())
        })
    })
}

fn array_members(class: &Members<'_>) -> PyResult<()> {
    let element = ARRAY_ELEMENTS[ARRAYS.iter().position(|array| array.name == class.class.name).unwrap_or(0)];
    let extended = move |context: &Ctx<'_>, mut bytes: Vec<u8>, values: Arg<'_, '_>| {
        encode(&context.get().cx, element, values, &mut bytes)
            .map(|()| Attribute::dense_array(&context.get().cx, element, bytes))
    };
    constructor(class, "values", move |context, values| extended(context, Vec::new(), values))?;
    class.method("__add__(self, other)", "", move |[this, other]| {
        let (context, array) = this.own::<Attribute>()?;
        extended(
            context,
            array.as_dense_array(&context.get().cx).map(|array| array.bytes.to_vec()).unwrap_or_default(),
            other,
        )?
        .to_python(context)
    })?;
    class.method("__iter__(self)", "", |[this]| {
        let (context, array) = this.own::<Attribute>()?;
        let cx = &context.get().cx;
        let numbers: Vec<_> =
            array.as_dense_array(cx).into_iter().flat_map(|array| array.attributes(cx)).map(Number).collect();
        Ok(numbers.to_python(context)?.try_iter()?.into_any())
    })?;
    class.sequence(
        |cx, array: Attribute| array.as_dense_array(cx).map_or(0, |array| array.len()),
        |cx, array, position| array.as_dense_array(cx).map(|array| Number(array.get(cx, position))),
    )
}

fn numbers(cx: &Context, attribute: Attribute) -> PyResult<&DenseElements> {
    attribute.as_dense(cx).ok_or_else(|| PyValueError::new_err("these elements are not numbers"))
}

fn count(cx: &Context, attribute: Attribute) -> usize {
    attribute.ty(cx).and_then(|ty| ty.element_count(cx)).map_or(usize::MAX, |count| count as usize)
}

fn splat_value(cx: &Context, attribute: Attribute) -> Option<Attribute> {
    match attribute.data(cx) {
        AttributeData::DenseStrings { strings, ty } if let [text] = **strings => {
            Some(Attribute::new(cx, AttributeData::String { text, ty: ty.element_or_self(cx) }))
        }
        _ => attribute.as_dense(cx)?.splat_value(cx),
    }
}

fn from_attributes<'py>(items: Arg<'_, 'py>, ty: Arg<'_, 'py>) -> PyResult<Object<'py>> {
    let first = items
        .with(|items| items.get_item(0).map_err(|_| PyValueError::new_err("Attributes list must be non-empty.")))?;
    let (context, first): (_, Attribute) = extract_with_context(&first)?;
    let (cx, items): (_, Vec<Attribute>) = (&context.get().cx, items.ids(context)?);
    let ty = ty
        .optional_id(context)?
        .unwrap_or_else(|| Type::tensor(cx, &[items.len() as i64], first.ty(cx).unwrap_or(Type::NONE)));
    dense(context, ty, items)
}

fn dense<'py>(context: &Ctx<'py>, ty: Type, items: Vec<Attribute>) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    let strings: Option<Vec<Identifier>> =
        items.iter().map(|item| item.as_identifier(cx).filter(|_| item.ty(cx) == ty.element_type(cx))).collect();
    let attribute = match strings.filter(|strings| {
        ty.has_static_shape(cx) && (strings.len() == 1 || ty.element_count(cx) == Some(strings.len() as i64))
    }) {
        Some(strings) if storage_bytes(cx, ty.element_or_self(cx)).is_none() => {
            Attribute::dense_strings(cx, ty, strings)
        }
        _ => Attribute::dense(cx, ty, items).map_err(value_error)?,
    };
    ELEMENTS.instance(context, attribute)
}

fn from_buffer<'py>([array, signless, ty, shape, context]: [Arg<'_, 'py>; 5]) -> PyResult<Object<'py>> {
    let context = if ty.given().is_some() && context.given().is_none() {
        ty.own::<Type>()?.0.clone()
    } else {
        context.context()?
    };
    let cx = &context.get().cx;
    let source = SourceArray::extract(&context, array)?;
    let given = ty.optional_id::<Type>(&context)?;
    let default = match source.dtype.integer_width(cx) {
        Some(width) if signless.or(true).unwrap_or(true) => Type::integer(cx, width),
        _ => source.dtype,
    };
    let ty = match given {
        Some(ty) if ty.is_shaped(cx) && shape.given().is_some() => {
            return Err(PyValueError::new_err(
                "Shape can only be specified explicitly when the type is not a shaped type.",
            ));
        }
        Some(ty) if ty.is_shaped(cx) => ty,
        _ => {
            let element = given.unwrap_or(default);
            let shape: Shape = if shape.given().is_some() { shape.list()? } else { source.shape.clone().into() };
            Type::checked(cx, lamella_core::TypeData::Tensor { shape, element, encoding: None }).map_err(value_error)?
        }
    };
    source.check_dtype(cx, ty)?;
    let element = ty.element_or_self(cx);
    let bytes = &source.bytes;
    let is_packed = element.integer_width(cx) == Some(1)
        && source.dtype.integer_width(cx) != Some(1)
        && (ty.element_count(cx) != Some(bytes.as_ref().len() as i64) || bytes.as_ref() == [0xFF]);
    if !is_packed {
        source.check_range(cx, element)?;
    }
    let make = if is_packed { Attribute::dense_from_file_bytes } else { Attribute::dense_from_bytes };
    ELEMENTS.instance(&context, context.py().detach(|| make(cx, ty, bytes.as_ref().to_vec())).map_err(value_error)?)
}

static ELEMENTS: Class =
    Class::new("DenseElementsAttr", &ATTRIBUTE, "", "All elements of a shaped type. NumPy can view them.", |class| {
        class.function(
            "get(array=None, signless=True, type=None, shape=None, context=None, *, attrs=None)",
            "The elements of a buffer, such as a NumPy array, or of a list of attributes.",
            |[array, signless, ty, shape, context, attrs]| {
                let list = if attrs.given().is_some() { attrs } else { array };
                match list.given() {
                    Some(items) if items.is_instance_of::<PyList>() || items.is_instance_of::<PyTuple>() => {
                        from_attributes(list, if ty.given().is_some() { ty } else { signless })
                    }
                    _ => from_buffer([array, signless, ty, shape, context]),
                }
            },
        )?;
        class.function("get_splat(shaped_type, element_attr)", "One value in every element.", |[ty, element]| {
            ty.own().and_then(|(context, ty)| dense(context, ty, vec![element.id(context)?]))
        })?;
        class.query("__len__", "", count)?;
        class.getter("is_splat", |cx, attribute| splat_value(cx, attribute).is_some())?;
        class.query("get_splat_value", "The value of every element.", |cx, attribute| {
            splat_value(cx, attribute)
                .ok_or_else(|| PyValueError::new_err("get_splat_value called on a non-splat attribute"))
        })?;
        class.method(
            "__array__(self, dtype=None, copy=None)",
            "The elements of a type that only `ml_dtypes` has.",
            |[this, dtype, copy]| {
                let (context, attribute) = this.own()?;
                let (cx, py) = (&context.get().cx, this.py);
                let dense = numbers(cx, attribute)?;
                let element = dense.ty.element_or_self(cx).to_text(cx);
                call_helper(
                    py,
                    "mlir._buffers",
                    "to_array",
                    (PyBytes::new(py, dense.bytes()), element, dense.ty.dims(cx), dtype.given(), copy.given()),
                )
            },
        )
    });

fn element_members(class: &Members<'_>) -> PyResult<()> {
    class.sequence(count, |cx, attribute, position| {
        // Unlike those of an array, the bits of dense elements come as integers.
        let widened =
            |number: Attribute| number.as_bool().map_or(number, |holds| Attribute::int(cx, Type::I8, holds.into()));
        numbers(cx, attribute).map(|dense| Number(widened(dense.element(cx, position))))
    })
}

static INT_ELEMENTS: Class =
    Class::new("DenseIntElementsAttr", &ELEMENTS, "", "Dense elements that are integers.", element_members);
static FLOAT_ELEMENTS: Class =
    Class::new("DenseFPElementsAttr", &ELEMENTS, "", "Dense elements that are floats.", element_members);

static RESOURCE: Class = Class::new(
    "DenseResourceElementsAttr",
    &ATTRIBUTE,
    "",
    "Elements in a named blob, which is not copied.",
    |class| {
        class.constant("attr_name", "builtin.dense_resource_elements")?;
        class.function(
            "get_from_buffer(array, name, type, alignment=None, is_mutable=False, context=None)",
            "Elements that stay in `array`.",
            |[array, name, ty, alignment, _, _]| {
                let is_strided = |array: &Object<'_>| {
                    Ok(!pyo3::types::PyMemoryView::from(array)?.getattr("c_contiguous")?.is_truthy()?)
                };
                if array.with(is_strided).unwrap_or(false) {
                    return Err(PyValueError::new_err("Contiguous buffer is required."));
                }
                let (context, ty) = ty.own::<Type>()?;
                let source = SourceArray::extract(context, array)?;
                let cx = &context.get().cx;
                let stride =
                    storage_bytes(cx, ty.element_or_self(cx)).filter(|_| ty.is_shaped(cx)).ok_or_else(|| {
                        PyValueError::new_err(
                            "Constructing a DenseResourceElementsAttr requires a ShapedType of numbers.",
                        )
                    })?;
                source.check_dtype(cx, ty)?;
                let alignment = Some(alignment.or(stride.next_power_of_two() as u32)?)
                    .filter(|bytes| bytes.is_power_of_two())
                    .ok_or_else(|| PyValueError::new_err("the alignment must be a power of two"))?;
                let resource =
                    Resource::new(cx, Identifier::new(cx, name.bytes()?), Some(Blob::new(source.bytes, alignment)));
                RESOURCE.instance(context, Attribute::new(cx, AttributeData::DenseResource { ty, resource }))
            },
        )
    },
);

/// The code of `element` in the buffer protocol.
fn format(cx: &Context, element: Type) -> Option<&'static CStr> {
    let by_sign =
        |signed, unsigned| Some(if element.signedness(cx) == Some(Signedness::Unsigned) { unsigned } else { signed });
    match (element, element.integer_width(cx), element.complex_element(cx)) {
        (Type::F16, ..) => Some(c"e"),
        (Type::F32, ..) => Some(c"f"),
        (Type::F64, ..) => Some(c"d"),
        (Type::INDEX, ..) => Some(c"q"),
        (_, Some(1), _) => Some(c"?"),
        (_, Some(8), _) => by_sign(c"b", c"B"),
        (_, Some(16), _) => by_sign(c"h", c"H"),
        (_, Some(32), _) => by_sign(c"i", c"I"),
        (_, Some(64), _) => by_sign(c"q", c"Q"),
        (.., Some(Type::F32)) => Some(c"Zf"),
        (.., Some(Type::F64)) => Some(c"Zd"),
        _ => None,
    }
}

/// Gives dense elements the buffer protocol.
#[pyclass(frozen, subclass, extends = PyInterned, name = "_Buffer", module = "mlir.ir")]
struct Exporter;

#[pymethods]
impl Exporter {
    #[new]
    #[pyo3(signature = (*_args, **_keywords))]
    fn new(_args: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, pyo3::types::PyDict>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyInterned(Default::default())).add_subclass(Self)
    }

    unsafe fn __getbuffer__(slf: Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
        let (context, attribute) = extract_with_context(&slf)?;
        let (cx, unsupported) =
            (&context.get().cx, || PyBufferError::new_err("the buffer protocol has no code for this element type"));
        let dense = numbers(cx, attribute)?;
        let shape = dense.ty.dims(cx).iter().map(|&size| size as isize).collect();
        let array = crate::support::buffer::Array {
            bytes: dense.bytes(),
            format: format(cx, dense.ty.element_or_self(cx)).ok_or_else(unsupported)?,
            item_size: dense.stride(),
            shape,
            is_splat: dense.is_splat(),
        };
        // SAFETY: the attribute holds its context, whose interned data never moves.
        unsafe { crate::support::buffer::export(view, flags, slf.clone().into_bound_py_any(slf.py())?, array) }
    }

    unsafe fn __releasebuffer__(&self, view: *mut ffi::Py_buffer) {
        // SAFETY: the view came from `__getbuffer__`.
        unsafe { crate::support::buffer::release(view) }
    }
}

/// The further base that `class` needs, if any.
pub fn mixin<'py>(py: Python<'py>, class: &Class) -> Option<Bound<'py, PyType>> {
    std::ptr::eq(class, &ELEMENTS).then(|| py.get_type::<Exporter>())
}
