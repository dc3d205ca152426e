//! `Type` and its subclasses.

use lamella_core::numbers::FloatFormat;
use lamella_core::support::repeated;
use lamella_core::types::{Shape, Signedness};
use lamella_core::{Attribute, Context, DYNAMIC, Diagnostic, Identifier, Location, Type, TypeData};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use smallvec::SmallVec;

use super::{Class, Id, Members, PyTypeId, ToPython};
use crate::context::check_context;
use crate::diagnostics::mlir_error;
use crate::support::arguments::Arg;
use crate::support::exports::Enum;
use crate::support::position;
use crate::support::value_error;
use crate::{Ctx, Object};

pub const CLASSES: &[&Class] = &[
    &TYPE,
    &INTEGER,
    &INDEX,
    &FLOAT,
    &NONE,
    &COMPLEX,
    &TUPLE,
    &FUNCTION,
    &OPAQUE,
    &SHAPED,
    &VECTOR,
    &TENSOR,
    &UNRANKED_TENSOR,
    &MEMREF,
    &UNRANKED_MEMREF,
];

pub fn class_of(cx: &Context, ty: Type) -> &'static Class {
    match ty.data(cx) {
        TypeData::Integer { .. } => &INTEGER,
        TypeData::Index => &INDEX,
        TypeData::None => &NONE,
        TypeData::Complex(_) => &COMPLEX,
        TypeData::Tuple(_) => &TUPLE,
        TypeData::Float(format) => {
            FLOAT_CLASSES.iter().copied().find(|class| format_of(class) == Some(*format)).unwrap_or(&TYPE)
        }
        TypeData::Function { .. } => &FUNCTION,
        TypeData::Vector { .. } => &VECTOR,
        TypeData::Tensor { .. } => &TENSOR,
        TypeData::UnrankedTensor { .. } => &UNRANKED_TENSOR,
        TypeData::MemRef { .. } => &MEMREF,
        TypeData::UnrankedMemRef { .. } => &UNRANKED_MEMREF,
        TypeData::Opaque { .. } => &OPAQUE,
        TypeData::Defined(_) => &TYPE,
    }
}

/// Where to report a bad type or attribute: at `loc`, or else at the current location.
pub fn error_location(context: &Ctx<'_>, loc: Option<Arg<'_, '_>>) -> Location {
    loc.and_then(|loc| loc.location().ok())
        .filter(|(own, _)| own.is(context))
        .map_or(Location::UNKNOWN, |(_, location)| location)
}

/// The type `data`, or an `MLIRError` at `loc` if there is no such type.
fn checked<'py>(context: &Ctx<'py>, loc: Option<Arg<'_, 'py>>, data: TypeData) -> PyResult<Object<'py>> {
    let invalid = |reason| mlir_error(context, "Invalid type", Diagnostic::error(error_location(context, loc), reason));
    Id::Type(Type::checked(&context.get().cx, data).map_err(invalid)?).exact(context)
}

/// The element type of a new shaped type, whose context the last argument must agree with if it is given.
fn element<'a, 'py>(element: Arg<'a, 'py>, loc_or_context: Arg<'_, 'py>) -> PyResult<(&'a Ctx<'py>, Type)> {
    let (context, ty) = element.own()?;
    if loc_or_context.given().is_some() {
        let other =
            if loc_or_context.name == "loc" { loc_or_context.location()?.0 } else { loc_or_context.context()? };
        check_context(&other, context.as_unbound(), "type")?;
    }
    Ok((context, ty))
}

/// Adds `get`, which reports to a location, and `get_unchecked`, which is checked all the same.
fn constructors<const N: usize>(
    class: &Members<'_>,
    parameters: &str,
    make: for<'a, 'py> fn([Arg<'a, 'py>; N]) -> PyResult<(&'a Ctx<'py>, TypeData)>,
) -> PyResult<()> {
    for (name, last) in [("get", "loc"), ("get_unchecked", "context")] {
        class.function(
            &format!("{name}({parameters}, {last}=None)"),
            "The type with these parts.",
            move |arguments: [Arg<'_, '_>; N]| {
                let (context, data) = make(arguments)?;
                checked(context, (last == "loc").then_some(arguments[N - 1]), data)
            },
        )?;
    }
    Ok(())
}

fn singleton(class: &Members<'_>, ty: Type) -> PyResult<()> {
    class.function("get(context=None)", "The one type of this class.", move |[context]| {
        Id::Type(ty).exact(&context.context()?)
    })
}

static TYPE: Class = Class::root("Type", "The type of a value.", |class| {
    class.function("parse(asm, context=None)", "The type that `asm` spells.", |[asm, context]| {
        let context = context.context()?;
        let cx = &context.get().cx;
        let ty = Type::parse(cx, asm.get()?).map_err(|error| mlir_error(&context, "Unable to parse type", error))?;
        let (cast, class) = (ty.to_python(&context)?, class_of(cx, ty));
        if cast.get_type().is(class.object(asm.py)?) { class.instance(&context, ty) } else { Ok(cast) }
    })?;
    class.query("maybe_downcast", "The same type, as its most specific class.", |_, ty: Type| ty)?;
    class.getter("typeid", |cx, ty: Type| PyTypeId::of(cx, ty.into()))
});

static SIGNEDNESS: Enum =
    Enum::new("Signedness", "Whether an integer type has a sign.", &["SIGNLESS", "SIGNED", "UNSIGNED"]);
const SIGNS: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

fn integer<'py>(width: Arg<'_, 'py>, signedness: Signedness, context: Arg<'_, 'py>) -> PyResult<Object<'py>> {
    let (width, context) = (width.get()?, context.context()?);
    match (width, signedness) {
        (1..=64, Signedness::Signless) => Id::Type(Type::integer(&context.get().cx, width)).exact(&context),
        _ => checked(&context, None, TypeData::Integer { width, signedness }),
    }
}

static INTEGER: Class =
    Class::new("IntegerType", &TYPE, "!builtin.integer", "An integer of any width: `i32`, `ui8`.", |class| {
        let py = class.namespace.py();
        class.namespace.set_item("Signedness", SIGNEDNESS.class(py)?)?;
        for (name, signedness) in ["signless", "signed", "unsigned"].into_iter().zip(SIGNS) {
            class.namespace.set_item(name.to_uppercase(), SIGNEDNESS.member(py, signedness as usize)?)?;
            class.function(
                &format!("get_{name}(width, context=None)"),
                "The type of `width` bits.",
                move |[width, context]| integer(width, signedness, context),
            )?;
        }
        class.function(
            "get(width, signedness=None, context=None)",
            "The type of `width` bits.",
            |[width, signedness, context]| {
                integer(width, SIGNS[signedness.given().map_or(Ok(0), |given| SIGNEDNESS.number(given))?], context)
            },
        )?;
        class.property("signedness", |context, ty: Type| {
            SIGNEDNESS.member(context.py(), ty.signedness(&context.get().cx).map_or(0, |sign| sign as usize))
        })?;
        class.getter("width", |cx, ty: Type| ty.bit_width(cx))?;
        class.getter("is_signless", |cx, ty: Type| ty.is_signless_integer(cx))?;
        class.getter("is_signed", |cx, ty: Type| ty.signedness(cx) == Some(Signedness::Signed))?;
        class.getter("is_unsigned", |cx, ty: Type| ty.is_unsigned_integer(cx))
    });

static INDEX: Class = Class::new("IndexType", &TYPE, "!builtin.index", "A size or position: `index`.", |class| {
    singleton(class, Type::INDEX)
});
static NONE: Class = Class::new("NoneType", &TYPE, "!builtin.none", "The type of no value: `none`.", |class| {
    singleton(class, Type::NONE)
});
static FLOAT: Class = Class::new("FloatType", &TYPE, "", "A float of any format.", |class| {
    class.getter("width", |cx, ty: Type| ty.bit_width(cx))
});

fn format_of(class: &Class) -> Option<FloatFormat> {
    FloatFormat::from_keyword(class.kind.strip_prefix("!builtin.")?)
}

fn float_members(class: &Members<'_>) -> PyResult<()> {
    format_of(class.class).map_or(Ok(()), |format| singleton(class, Type::float(format)))
}

macro_rules! floats {
    ($($name:literal $keyword:literal),*) => {&[$({
        static CLASS: Class =
            Class::new($name, &FLOAT, concat!("!builtin.", $keyword), concat!("The float type `", $keyword, "`."), float_members);
        &CLASS
    }),*]};
}

pub const FLOAT_CLASSES: &[&Class] = floats! {
    "F32Type" "f32", "F64Type" "f64", "F16Type" "f16", "BF16Type" "bf16", "FloatTF32Type" "tf32",
    "Float4E2M1FNType" "f4E2M1FN", "Float6E2M3FNType" "f6E2M3FN", "Float6E3M2FNType" "f6E3M2FN",
    "Float8E4M3FNType" "f8E4M3FN", "Float8E5M2Type" "f8E5M2", "Float8E4M3Type" "f8E4M3", "Float8E3M4Type" "f8E3M4",
    "Float8E4M3FNUZType" "f8E4M3FNUZ", "Float8E4M3B11FNUZType" "f8E4M3B11FNUZ", "Float8E5M2FNUZType" "f8E5M2FNUZ",
    "Float8E8M0FNUType" "f8E8M0FNU"
};

static COMPLEX: Class =
    Class::new("ComplexType", &TYPE, "!builtin.complex", "A pair of numbers: `complex<f32>`.", |class| {
        class.function("get(element_type)", "The type whose parts have this type.", |[element]| {
            let (context, element) = element.own()?;
            Type::checked(&context.get().cx, TypeData::Complex(element)).map_err(value_error)?.to_python(context)
        })?;
        class.getter("element_type", |cx, ty: Type| ty.complex_element(cx))
    });

fn members(cx: &Context, ty: Type) -> &[Type] {
    if let TypeData::Tuple(members) = ty.data(cx) { members } else { &[] }
}

static TUPLE: Class =
    Class::new("TupleType", &TYPE, "!builtin.tuple", "A list of types: `tuple<i32, f32>`.", |class| {
        class.function("get_tuple(elements, context=None)", "The tuple of these types.", |[elements, context]| {
            let context = context.context()?;
            checked(&context, None, TypeData::Tuple(elements.ids(&context)?))
        })?;
        class.method("get_type(self, pos)", "The type at this position.", |[this, pos]| {
            let (context, ty) = this.own()?;
            let members = members(&context.get().cx, ty);
            members[position(pos.get()?, members.len())?].to_python(context)
        })?;
        class.getter("num_types", |cx, ty: Type| members(cx, ty).len())
    });

static FUNCTION: Class =
    Class::new("FunctionType", &TYPE, "!builtin.function", "A signature: `(i32) -> f32`.", |class| {
        class.function(
            "get(inputs, results, context=None)",
            "The type with these lists.",
            |[inputs, results, context]| {
                let context = context.context()?;
                checked(
                    &context,
                    None,
                    TypeData::Function { inputs: inputs.ids(&context)?, results: results.ids(&context)? },
                )
            },
        )?;
        class.getter("inputs", |cx, ty: Type| ty.as_function(cx).map(|parts| parts.0.to_vec()))?;
        class.getter("results", |cx, ty: Type| ty.as_function(cx).map(|parts| parts.1.to_vec()))
    });

static OPAQUE: Class =
    Class::new("OpaqueType", &TYPE, "!builtin.opaque", "A type of an unknown dialect, kept as text.", |class| {
        class.function(
            "get(dialect_namespace, buffer, context=None)",
            "The type `!dialect<buffer>`.",
            |[dialect, text, context]| {
                let context = context.context()?;
                let [dialect, text] =
                    [dialect.bytes()?, text.bytes()?].map(|text| Identifier::new(&context.get().cx, text));
                checked(&context, None, TypeData::Opaque { dialect, text })
            },
        )?;
        class.getter("dialect_namespace", |cx, ty: Type| {
            if let TypeData::Opaque { dialect, .. } = ty.data(cx) { Some(*dialect) } else { None }
        })?;
        class.getter(
            "data",
            |cx, ty: Type| if let TypeData::Opaque { text, .. } = ty.data(cx) { Some(*text) } else { None },
        )
    });

fn shape(cx: &Context, ty: Type) -> PyResult<&[i64]> {
    ty.shape(cx).ok_or_else(|| PyValueError::new_err("calling this method requires that the type has a rank."))
}

fn size(this: Arg<'_, '_>, dim: Arg<'_, '_>) -> PyResult<i64> {
    let (context, ty) = this.own()?;
    let shape = shape(&context.get().cx, ty)?;
    Ok(shape[position(dim.get()?, shape.len())?])
}

static SHAPED: Class = Class::new("ShapedType", &TYPE, "", "A vector, tensor or memref.", |class| {
    class.getter("element_type", |cx, ty: Type| ty.element_type(cx))?;
    class.getter("has_rank", |cx, ty: Type| ty.rank(cx).is_some())?;
    class.getter("has_static_shape", |cx, ty: Type| ty.has_static_shape(cx))?;
    class.getter("rank", |cx, ty| shape(cx, ty).map(<[_]>::len))?;
    class.getter("shape", |cx, ty| shape(cx, ty).map(<[_]>::to_vec))?;
    class.method("get_dim_size(self, dim)", "The size of a dimension.", |[this, dim]| {
        size(this, dim)?.into_bound_py_any(this.py)
    })?;
    for (word, is_dynamic) in [("dynamic", true), ("static", false)] {
        let answer = move |size: i64| (size == DYNAMIC) == is_dynamic;
        class.method(&format!("is_{word}_dim(self, dim)"), "Tests a dimension.", move |[this, dim]| {
            answer(size(this, dim)?).into_bound_py_any(this.py)
        })?;
        for what in ["size", "stride_or_offset"] {
            class.function(&format!("is_{word}_{what}(dim_size)"), "Tests a number.", move |[size]| {
                answer(size.get()?).into_bound_py_any(size.py)
            })?;
        }
    }
    for name in ["get_dynamic_size", "get_dynamic_stride_or_offset"] {
        class.namespace.set_item(name, pyo3::wrap_pyfunction!(dynamic, class.namespace.py())?)?;
    }
    Ok(())
});

/// The number that stands for a size, stride or offset that is known only at run time.
#[pyfunction]
fn dynamic() -> i64 {
    DYNAMIC
}

fn scalable_flags(rank: usize, flags: Arg<'_, '_>, dims: Arg<'_, '_>) -> PyResult<SmallVec<bool, 8>> {
    let mut scalable = if flags.given().is_some() { flags.list()? } else { repeated(false, rank) };
    if flags.given().is_some() && dims.given().is_some() {
        return Err(PyValueError::new_err("'scalable' and 'scalable_dims' are mutually exclusive"));
    }
    if scalable.len() != rank {
        return Err(PyValueError::new_err("Expected len(scalable) == len(shape)."));
    }
    for dim in dims.or(Vec::<i64>::new())? {
        *scalable
            .get_mut(dim as usize)
            .ok_or_else(|| PyValueError::new_err("Scalable dimension index out of bounds."))? = true;
    }
    Ok(scalable)
}

static VECTOR: Class =
    Class::new("VectorType", &SHAPED, "!builtin.vector", "Values in registers: `vector<4x[8]xf32>`.", |class| {
        constructors(
            class,
            "shape, element_type, *, scalable=None, scalable_dims=None",
            |[shape, ty, flags, dims, last]| {
                let ((context, element), shape): (_, Shape) = (element(ty, last)?, shape.list()?);
                Ok((context, TypeData::Vector { scalable: scalable_flags(shape.len(), flags, dims)?, shape, element }))
            },
        )?;
        class.getter("scalable", |cx, ty: Type| ty.is_scalable(cx))?;
        class.getter("scalable_dims", |cx, ty: Type| ty.scalable_dims(cx).to_vec())
    });

static TENSOR: Class =
    Class::new("RankedTensorType", &SHAPED, "!builtin.tensor", "An array by value: `tensor<?x4xf32>`.", |class| {
        constructors(class, "shape, element_type, encoding=None", |[shape, ty, encoding, last]| {
            let (context, element) = element(ty, last)?;
            Ok((context, TypeData::Tensor { shape: shape.list()?, element, encoding: encoding.optional_id(context)? }))
        })?;
        class.getter("encoding", |cx, ty: Type| ty.encoding(cx))
    });

static UNRANKED_TENSOR: Class = Class::new(
    "UnrankedTensorType",
    &SHAPED,
    "!builtin.unranked_tensor",
    "A tensor of unknown rank: `tensor<*xf32>`.",
    |class| {
        constructors(class, "element_type", |[ty, last]| {
            element(ty, last).map(|(context, element)| (context, TypeData::UnrankedTensor { element }))
        })
    },
);

static MEMREF: Class =
    Class::new("MemRefType", &SHAPED, "!builtin.memref", "A view of memory: `memref<?x4xf32>`.", |class| {
        constructors(
            class,
            "shape, element_type, layout=None, memory_space=None",
            |[shape, ty, layout, space, last]| {
                let (context, element) = element(ty, last)?;
                Ok((
                    context,
                    TypeData::MemRef {
                        shape: shape.list()?,
                        element,
                        layout: layout.optional_id(context)?,
                        memory_space: space.optional_id(context)?,
                    },
                ))
            },
        )?;
        class.method("get_strides_and_offset(self)", "The strides and the offset of its layout.", |[this]| {
            let (context, ty) = this.own::<Type>()?;
            let layout = ty
                .strided_layout(&context.get().cx)
                .ok_or_else(|| PyRuntimeError::new_err("Failed to extract strides and offset from memref."))?;
            (layout.strides.to_vec(), layout.offset).into_bound_py_any(this.py)
        })?;
        class.getter("layout", |cx, ty: Type| {
            ty.layout(cx).or_else(|| Some(Attribute::affine_map(cx, ty.layout_map(cx)?)))
        })?;
        class.getter("affine_map", |cx, ty: Type| ty.layout_map(cx))?;
        class.getter("memory_space", |cx, ty: Type| ty.memory_space(cx))
    });

static UNRANKED_MEMREF: Class = Class::new(
    "UnrankedMemRefType",
    &SHAPED,
    "!builtin.unranked_memref",
    "A memref of unknown rank: `memref<*xf32>`.",
    |class| {
        constructors(class, "element_type, memory_space=None", |[ty, space, last]| {
            let (context, element) = element(ty, last)?;
            Ok((context, TypeData::UnrankedMemRef { element, memory_space: space.optional_id(context)? }))
        })?;
        class.getter("memory_space", |cx, ty: Type| ty.memory_space(cx))
    },
);
