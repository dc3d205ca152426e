//! `Attribute` and its subclasses, apart from the dense ones.

use lamella_core::numbers::{ApFloat, ApInt};
use lamella_core::types::Shape;
use lamella_core::{
    AffineMap, Attribute, AttributeData, Context, DYNAMIC, Diagnostic, Identifier, IntegerSet, NamedAttribute, Type,
};
use num_bigint::BigInt;
use pyo3::exceptions::{PyKeyError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyString};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};
use smallvec::SmallVec;

use super::{Class, Members, PyTypeId, ToPython, dense, extract};
use crate::diagnostics::mlir_error;
use crate::support::arguments::{Arg, text_or_bytes};
use crate::support::position;
use crate::support::value_error;
use crate::{Ctx, Object};

pub const CLASSES: &[&Class] = &[
    &ATTRIBUTE,
    &UNIT,
    &BOOL,
    &INTEGER,
    &FLOAT,
    &STRING,
    &TYPE,
    &ARRAY,
    &DICTIONARY,
    &SYMBOL_REF,
    &FLAT_SYMBOL_REF,
    &MAP,
    &SET,
    &STRIDED,
    &OPAQUE,
];

pub fn class_of(cx: &Context, attribute: Attribute) -> &'static Class {
    match attribute.data(cx) {
        AttributeData::Unit => &UNIT,
        AttributeData::Integer { ty: Type::I1, .. } => &BOOL,
        AttributeData::Integer { .. } => &INTEGER,
        AttributeData::Float(_) => &FLOAT,
        AttributeData::String { .. } => &STRING,
        AttributeData::Type(_) => &TYPE,
        AttributeData::Array(_) => &ARRAY,
        AttributeData::Dictionary(_) => &DICTIONARY,
        AttributeData::SymbolRef { nested, .. } => {
            if nested.is_empty() {
                &FLAT_SYMBOL_REF
            } else {
                &SYMBOL_REF
            }
        }
        AttributeData::AffineMap(_) => &MAP,
        AttributeData::IntegerSet(_) => &SET,
        AttributeData::StridedLayout { .. } => &STRIDED,
        AttributeData::Opaque { .. } => &OPAQUE,
        data => dense::class_of(cx, data).unwrap_or(&ATTRIBUTE),
    }
}

/// A class that `attribute` can be cast to, besides its own and the bases of that.
pub fn also_fits(cx: &Context, attribute: Attribute) -> Option<&'static str> {
    match attribute.data(cx) {
        AttributeData::Integer { .. } => Some(INTEGER.name),
        AttributeData::SymbolRef { .. } => Some(SYMBOL_REF.name),
        AttributeData::DenseStrings { .. } => Some("DenseElementsAttr"),
        AttributeData::DenseResource { .. } => Some("DenseResourceElementsAttr"),
        _ => None,
    }
}

/// Adds `get(parameter, context=None)`.
pub fn constructor(
    class: &Members<'_>,
    parameter: &str,
    make: impl Fn(&Ctx<'_>, Arg<'_, '_>) -> PyResult<Attribute> + Send + Sync + 'static,
) -> PyResult<()> {
    let own = class.class;
    class.function(
        &format!("get({parameter}, context=None)"),
        "The attribute that holds this.",
        move |[value, context]| {
            let context = context.context()?;
            own.instance(&context, make(&context, value)?)
        },
    )
}

pub static ATTRIBUTE: Class = Class::root("Attribute", "Constant data on an operation or a type.", |class| {
    class.function("parse(asm, context=None)", "The attribute that `asm` spells.", |[asm, context]| {
        let (context, text) = (context.context()?, asm.get()?);
        Attribute::parse(&context.get().cx, text)
            .map_err(|error| mlir_error(&context, "Unable to parse attribute", error))?
            .to_python(&context)
    })?;
    class.method("get_named(self, name)", "The attribute under a name.", |[this, name]| {
        let (context, value) = this.own()?;
        NamedAttribute::new(&context.get().cx, name.bytes()?, value).to_python(context)
    })?;
    class.query("maybe_downcast", "The same attribute, as its most specific class.", |_, attribute: Attribute| {
        attribute
    })?;
    class.getter("type", |cx, attribute: Attribute| attribute.ty(cx).unwrap_or(Type::NONE))?;
    class.getter("typeid", |cx, attribute: Attribute| PyTypeId::of(cx, attribute.into()))
});

static UNIT: Class =
    Class::new("UnitAttr", &ATTRIBUTE, "#builtin.unit", "A flag that says something by being there.", |class| {
        class.function("get(context=None)", "The unit attribute.", |[context]| {
            Attribute::UNIT.to_python(&context.context()?)
        })
    });

static BOOL: Class = Class::new("BoolAttr", &ATTRIBUTE, "", "`true` or `false`.", |class| {
    constructor(class, "value", |_, value| Ok(Attribute::bool(value.get()?)))?;
    class.getter("value", |_, attribute: Attribute| attribute.as_bool())?;
    class.query("__bool__", "", |_, attribute: Attribute| attribute.as_bool())
});

/// `value` as an integer of type `ty`, which it must fit either signed or unsigned.
pub fn integer(cx: &Context, ty: Type, value: &Object<'_>) -> PyResult<ApInt> {
    let width = ty.bit_width(cx).filter(|_| !ty.is_float()).ok_or_else(|| {
        PyValueError::new_err(format!("expected an integer or index type, but got '{}'", ty.display(cx)))
    })?;
    let (fits, bits) = match value.extract::<i64>() {
        Ok(small) => {
            (width >= 64 || (-(1i128 << width) / 2..1 << width).contains(&small.into()), ApInt::from_i64(width, small))
        }
        Err(_) => {
            let py = value.py();
            let digits = py.import("operator")?.call_method1("index", (value,))?.call_method1("__format__", ("x",))?;
            let large = BigInt::parse_bytes(digits.extract::<&str>()?.as_bytes(), 16).expect("an int formats as hex");
            let bits = ApInt::from_bigint(width, &large);
            (bits.to_bigint(true) == large || bits.to_bigint(false) == large, bits)
        }
    };
    if fits {
        Ok(bits)
    } else {
        Err(PyValueError::new_err(format!("this integer does not fit the type '{}'", ty.display(cx))))
    }
}

/// The Python value of an integer, read as signed unless its type is unsigned or one bit wide.
pub fn integer_value(cx: &Context, attribute: Attribute) -> Option<BigInt> {
    Some(attribute.as_integer(cx)?.to_bigint(!attribute.ty(cx)?.is_unsigned_integer(cx)))
}

/// A Python number as an attribute of the scalar type `ty`.
pub fn number_attribute(cx: &Context, ty: Type, value: &Object<'_>) -> PyResult<Attribute> {
    match ty.float_format() {
        Some(format) => Ok(Attribute::float(cx, ApFloat::from_f64(format, value.extract()?))),
        None if value.is_instance_of::<PyFloat>() => {
            Err(PyValueError::new_err(format!("a float cannot have the type '{}'", ty.display(cx))))
        }
        None => Ok(Attribute::integer(cx, ty, integer(cx, ty, value)?)),
    }
}

static INTEGER: Class =
    Class::new("IntegerAttr", &ATTRIBUTE, "#builtin.integer", "An integer with its type: `42 : i32`.", |class| {
        class.function("get(type, value)", "The attribute that holds `value`.", |[ty, value]| {
            let (context, ty) = ty.own()?;
            let cx = &context.get().cx;
            INTEGER.instance(context, Attribute::integer(cx, ty, value.with(|value| integer(cx, ty, value))?))
        })?;
        class.getter("value", integer_value)?;
        class.query("__int__", "", integer_value)
    });

fn float<'py>(context: &Ctx<'py>, ty: Type, value: Arg<'_, 'py>, loc: Option<Arg<'_, 'py>>) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    let invalid = || {
        mlir_error(
            context,
            "Invalid attribute",
            Diagnostic::error(
                super::types::error_location(context, loc),
                format!("expected floating point type, but got '{}'", ty.display(cx)),
            ),
        )
    };
    FLOAT.instance(
        context,
        Attribute::float(cx, ApFloat::from_f64(ty.float_format().ok_or_else(invalid)?, value.get()?)),
    )
}

static FLOAT: Class =
    Class::new("FloatAttr", &ATTRIBUTE, "#builtin.float", "A float with its type: `1.5 : f32`.", |class| {
        for signature in ["get(type, value, loc=None)", "get_unchecked(type, value, context=None)"] {
            class.function(signature, "The nearest value of the type.", |[ty, value, loc]| {
                ty.own().and_then(|(context, ty)| float(context, ty, value, Some(loc)))
            })?;
        }
        class.function("get_f32(value, context=None)", "The nearest `f32`.", |[value, context]| {
            float(&context.context()?, Type::F32, value, None)
        })?;
        class.function("get_f64(value, context=None)", "The `f64`.", |[value, context]| {
            float(&context.context()?, Type::F64, value, None)
        })?;
        class.getter("value", |cx, attribute: Attribute| attribute.as_float(cx).map(ApFloat::to_f64))?;
        class.query("__float__", "", |cx, attribute: Attribute| attribute.as_float(cx).map(ApFloat::to_f64))
    });

fn bytes<'py>(context: &Ctx<'py>, attribute: Attribute) -> PyResult<Object<'py>> {
    let cx = &context.get().cx;
    let (AttributeData::String { text, .. } | AttributeData::Opaque { text, .. }) = attribute.data(cx) else {
        return Ok(context.py().None().into_bound(context.py()));
    };
    Ok(PyBytes::new(context.py(), text.text(cx)).into_any())
}

static STRING: Class = Class::new("StringAttr", &ATTRIBUTE, "#builtin.string", "Text or bytes.", |class| {
    constructor(class, "value", |context, value| Ok(Attribute::string(&context.get().cx, value.bytes()?)))?;
    class.function("get_typed(type, value)", "A string that has a type.", |[ty, value]| {
        let (context, ty) = ty.own()?;
        let cx = &context.get().cx;
        Attribute::new(cx, AttributeData::String { text: Identifier::new(cx, value.bytes()?), ty }).to_python(context)
    })?;
    class.getter("value", |cx, attribute: Attribute| attribute.as_identifier(cx))?;
    class.property("value_bytes", bytes)
});

static TYPE: Class = Class::new("TypeAttr", &ATTRIBUTE, "#builtin.type", "A type as an attribute.", |class| {
    class.function("get(value, context=None)", "The attribute that holds a type.", |[value, _]| {
        value.own().and_then(|(context, ty)| TYPE.instance(context, Attribute::of_type(&context.get().cx, ty)))
    })?;
    class.getter("value", |cx, attribute: Attribute| attribute.as_type(cx))
});

static ARRAY: Class = Class::new("ArrayAttr", &ATTRIBUTE, "#builtin.array", "A list of attributes.", |class| {
    fn items(cx: &Context, array: Attribute) -> &[Attribute] {
        array.as_array(cx).unwrap_or_default()
    }
    constructor(class, "attributes", |context, items| {
        Ok(Attribute::new(&context.get().cx, AttributeData::Array(items.ids(context)?)))
    })?;
    class.sequence(|cx, array| items(cx, array).len(), |cx, array, position| items(cx, array)[position])?;
    class.method("__iter__(self)", "", |[this]| {
        this.own().and_then(|(context, array)| {
            Ok(items(&context.get().cx, array).to_vec().to_python(context)?.try_iter()?.into_any())
        })
    })?;
    class.method("__add__(self, other)", "", |[this, other]| {
        let (context, array) = this.own()?;
        let (cx, more): (_, Vec<Attribute>) = (&context.get().cx, other.ids(context)?);
        Attribute::array(cx, items(cx, array).iter().copied().chain(more)).to_python(context)
    })
});

/// The entries of a Python dictionary of attributes.
pub fn entries(context: &Ctx<'_>, dictionary: &Object<'_>) -> PyResult<SmallVec<NamedAttribute, 4>> {
    dictionary
        .cast::<PyDict>()?
        .iter()
        .map(|(name, value)| {
            Ok(NamedAttribute::new(&context.get().cx, text_or_bytes(&name)?, extract(context, &value)?))
        })
        .collect()
}

static DICTIONARY: Class =
    Class::new("DictAttr", &ATTRIBUTE, "#builtin.dictionary", "Attributes by name, in sorted order.", |class| {
        constructor(class, "value=None", |context, value| {
            Ok(Attribute::dictionary(
                &context.get().cx,
                value.given().map(|given| entries(context, given)).transpose()?.unwrap_or_default(),
            ))
        })?;
        class.query("__len__", "", |cx, attribute: Attribute| attribute.as_dictionary(cx).map(<[_]>::len))?;
        class.method("__contains__(self, name)", "", |[this, name]| {
            let (context, dictionary) = this.own::<Attribute>()?;
            dictionary.entry(&context.get().cx, name.bytes()?).is_some().to_python(context)
        })?;
        class.method("__getitem__(self, key)", "", |[this, key]| {
            let (context, dictionary) = this.own::<Attribute>()?;
            let (cx, entries) = (&context.get().cx, dictionary.as_dictionary(&context.get().cx).unwrap_or_default());
            match key.get::<Bound<'_, PyString>>() {
                Ok(name) => dictionary
                    .entry(cx, name.to_str()?)
                    .ok_or_else(|| PyKeyError::new_err(name.unbind()))?
                    .to_python(context),
                Err(_) => entries[position(
                    key.get::<isize>().map(|index| if index < 0 { isize::MAX } else { index })?,
                    entries.len(),
                )?]
                .to_python(context),
            }
        })
    });

static SYMBOL_REF: Class =
    Class::new("SymbolRefAttr", &ATTRIBUTE, "", "A path to a symbol: `@module::@function`.", |class| {
        class.constant("attr_name", "builtin.symbol_ref")?;
        class.function(
            "get(symbols, context=None)",
            "The reference with these names, outermost first.",
            |[symbols, context]| {
                let (context, names): (_, Vec<String>) = (context.context()?, symbols.get()?);
                let (cx, mut names) =
                    (&context.get().cx, names.iter().map(|name| Identifier::new(&context.get().cx, name)));
                let root = names
                    .next()
                    .ok_or_else(|| PyRuntimeError::new_err("SymbolRefAttr must be composed of at least one symbol."))?;
                SYMBOL_REF
                    .instance(&context, Attribute::new(cx, AttributeData::SymbolRef { root, nested: names.collect() }))
            },
        )?;
        class.getter("value", |cx, attribute: Attribute| match attribute.data(cx) {
            AttributeData::SymbolRef { root, nested } => [root].into_iter().chain(nested).copied().collect(),
            _ => Vec::new(),
        })
    });

static FLAT_SYMBOL_REF: Class =
    Class::new("FlatSymbolRefAttr", &ATTRIBUTE, "", "The name of a symbol: `@function`.", |class| {
        class.constant("attr_name", "builtin.symbol_ref")?;
        constructor(class, "value", |context, name| {
            Ok(Attribute::symbol_ref(&context.get().cx, Identifier::new(&context.get().cx, name.bytes()?)))
        })?;
        class.getter("value", |cx, attribute: Attribute| attribute.as_flat_symbol_ref(cx))
    });

static MAP: Class =
    Class::new("AffineMapAttr", &ATTRIBUTE, "#builtin.affine_map", "An affine map as an attribute.", |class| {
        class.function("get(affine_map)", "The attribute that holds a map.", |[map]| {
            map.own::<AffineMap>()
                .and_then(|(context, map)| Attribute::affine_map(&context.get().cx, map).to_python(context))
        })?;
        class.getter("value", |cx, attribute: Attribute| attribute.as_affine_map(cx))
    });

static SET: Class =
    Class::new("IntegerSetAttr", &ATTRIBUTE, "#builtin.integer_set", "An integer set as an attribute.", |class| {
        class.function("get(integer_set)", "The attribute that holds a set.", |[set]| {
            set.own::<IntegerSet>()
                .and_then(|(context, set)| Attribute::integer_set(&context.get().cx, set).to_python(context))
        })?;
        class.getter("value", |cx, attribute: Attribute| attribute.as_integer_set(cx))
    });

static STRIDED: Class = Class::new(
    "StridedLayoutAttr",
    &ATTRIBUTE,
    "#builtin.strided_layout",
    "The layout `strided<[4, 1], offset: 2>`.",
    |class| {
        class.function(
            "get(offset, strides, context=None)",
            "The layout with these numbers.",
            |[offset, strides, context]| {
                let (context, strides): (_, Shape) = (context.context()?, strides.list()?);
                Attribute::strided_layout(&context.get().cx, offset.get()?, &strides).to_python(&context)
            },
        )?;
        class.function(
            "get_fully_dynamic(rank, context=None)",
            "The layout that knows no number.",
            |[rank, context]| {
                let context = context.context()?;
                Attribute::strided_layout(&context.get().cx, DYNAMIC, &vec![DYNAMIC; rank.get::<u16>()?.into()])
                    .to_python(&context)
            },
        )?;
        class.getter("offset", |cx, attribute: Attribute| {
            if let AttributeData::StridedLayout { offset, .. } = attribute.data(cx) { Some(*offset) } else { None }
        })?;
        class.getter("strides", |cx, attribute: Attribute| {
            if let AttributeData::StridedLayout { strides, .. } = attribute.data(cx) {
                Some(strides.to_vec())
            } else {
                None
            }
        })
    },
);

static OPAQUE: Class = Class::new(
    "OpaqueAttr",
    &ATTRIBUTE,
    "#builtin.opaque",
    "An attribute of an unknown dialect, kept as text.",
    |class| {
        class.function(
            "get(dialect_namespace, buffer, type, context=None)",
            "The attribute `#dialect<buffer>`.",
            |[dialect, buffer, ty, _]| {
                let ((context, ty), buffer) =
                    (ty.own()?, buffer.with(|buffer| buffer.py().get_type::<PyBytes>().call1((buffer,)))?);
                let cx = &context.get().cx;
                let [dialect, text] = [dialect.bytes()?, text_or_bytes(&buffer)?].map(|text| Identifier::new(cx, text));
                cx.check_opaque_dialect(dialect, "attribute").map_err(value_error)?;
                Attribute::new(cx, AttributeData::Opaque { dialect, text, ty }).to_python(context)
            },
        )?;
        class.getter("dialect_namespace", |cx, attribute: Attribute| {
            if let AttributeData::Opaque { dialect, .. } = attribute.data(cx) { Some(*dialect) } else { None }
        })?;
        class.property("data", bytes)
    },
);

/// An attribute with its name.
#[pyclass(frozen, get_all, name = "NamedAttribute", module = "mlir.ir")]
pub struct PyNamedAttribute {
    name: Py<PyAny>,
    attr: Py<PyAny>,
}

#[pymethods]
impl PyNamedAttribute {
    fn __repr__(&self) -> String {
        format!("NamedAttribute({}={})", self.name, self.attr)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.attr)
    }
}

impl ToPython for NamedAttribute {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        PyNamedAttribute { name: self.name.to_python(context)?.unbind(), attr: self.value.to_python(context)?.unbind() }
            .into_bound_py_any(context.py())
    }
}
