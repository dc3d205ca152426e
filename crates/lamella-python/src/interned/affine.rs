//! Affine expressions, affine maps and integer sets.

use lamella_core::affine::{AffineConstraint, AffineExprData, AffineOperator};
use lamella_core::{AffineExpr, AffineMap, Context, IntegerSet};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use super::{Class, Members, Plain, ToPython, is};
use crate::support::arguments::Arg;
use crate::{Ctx, Object};

pub const CLASSES: &[&Class] = &[
    &EXPR,
    &CONSTANT,
    &DIM,
    &SYMBOL,
    &BINARY,
    &OPERATORS[0],
    &OPERATORS[1],
    &OPERATORS[2],
    &OPERATORS[3],
    &OPERATORS[4],
    &MAP,
    &SET,
];

/// The most dimensions or symbols that an expression may mention.
const MAX_INPUTS: u32 = 1 << 20;

pub fn class_of_expr(cx: &Context, expr: AffineExpr) -> &'static Class {
    match expr.data(cx) {
        AffineExprData::Constant(_) => &CONSTANT,
        AffineExprData::Dim(_) => &DIM,
        AffineExprData::Symbol(_) => &SYMBOL,
        AffineExprData::Binary(operator, ..) => &OPERATORS[operator as usize],
    }
}

pub fn class_of_map(_: &Context, _: AffineMap) -> &'static Class {
    &MAP
}

pub fn class_of_set(_: &Context, _: IntegerSet) -> &'static Class {
    &SET
}

fn require(holds: bool, message: &'static str) -> PyResult<()> {
    holds.then_some(()).ok_or_else(|| PyValueError::new_err(message))
}

fn count(number: Arg<'_, '_>) -> PyResult<u32> {
    let number = number.get::<i64>()?.try_into().ok().filter(|&number| number <= MAX_INPUTS);
    number.ok_or_else(|| {
        PyValueError::new_err(format!("a count or position of dimensions or symbols must be from 0 to {MAX_INPUTS}"))
    })
}

fn check_inputs(cx: &Context, exprs: &[AffineExpr], dims: u32, symbols: u32) -> PyResult<()> {
    require(
        exprs.iter().all(|expr| expr.dim_count(cx) <= dims && expr.symbol_count(cx) <= symbols),
        "an expression mentions a dimension or symbol beyond those that are declared",
    )
}

const OPERATOR_NAMES: [(AffineOperator, &str); 5] = [
    (AffineOperator::Add, "add"),
    (AffineOperator::Mul, "mul"),
    (AffineOperator::Mod, "mod"),
    (AffineOperator::FloorDiv, "floor_div"),
    (AffineOperator::CeilDiv, "ceil_div"),
];

/// Two expressions, either of which may be given as an integer.
fn sides<'a, 'py>(lhs: Arg<'a, 'py>, rhs: Arg<'a, 'py>) -> PyResult<(&'a Ctx<'py>, AffineExpr, AffineExpr)> {
    let is_expr = |side: Arg<'_, '_>| side.given().is_some_and(is::<AffineExpr>);
    let (context, _) = if is_expr(lhs) { lhs } else { rhs }.own::<AffineExpr>()?;
    let read = |side: Arg<'_, '_>| {
        if is_expr(side) { side.id(context) } else { Ok(AffineExpr::constant(&context.get().cx, side.get()?)) }
    };
    Ok((context, read(lhs)?, read(rhs)?))
}

/// The result has the class of its operator even if it simplifies to something else, as upstream's has.
fn binary<'py>(operator: AffineOperator, lhs: Arg<'_, 'py>, rhs: Arg<'_, 'py>) -> PyResult<Object<'py>> {
    let (context, lhs, rhs) = sides(lhs, rhs)?;
    OPERATORS[operator as usize].instance(context, AffineExpr::binary(&context.get().cx, operator, lhs, rhs))
}

fn difference<'py>(lhs: Arg<'_, 'py>, rhs: Arg<'_, 'py>) -> PyResult<Object<'py>> {
    let (context, lhs, rhs) = sides(lhs, rhs)?;
    OPERATORS[0].instance(context, lhs.sub(&context.get().cx, rhs))
}

fn leaf(
    class: &Members<'_>,
    name: &str,
    parameter: &str,
    make: fn(&Context, Arg<'_, '_>) -> PyResult<AffineExpr>,
) -> PyResult<()> {
    class.function(
        &format!("{name}({parameter}, context=None)"),
        "The expression that is just this.",
        move |[value, context]| {
            let context = context.context()?;
            make(&context.get().cx, value)?.to_python(&context)
        },
    )
}

fn constant(cx: &Context, value: Arg<'_, '_>) -> PyResult<AffineExpr> {
    Ok(AffineExpr::constant(cx, value.get()?))
}

fn dim(cx: &Context, position: Arg<'_, '_>) -> PyResult<AffineExpr> {
    Ok(AffineExpr::dim(cx, count(position)?))
}

fn symbol(cx: &Context, position: Arg<'_, '_>) -> PyResult<AffineExpr> {
    Ok(AffineExpr::symbol(cx, count(position)?))
}

static EXPR: Class = Class::root("AffineExpr", "An expression of dimensions, symbols and constants.", |class| {
    for (operator, name) in OPERATOR_NAMES {
        class.function(&format!("get_{name}(lhs, rhs)"), "The simplest expression for this.", move |[lhs, rhs]| {
            binary(operator, lhs, rhs)
        })?;
        if name.contains('_') {
            continue;
        }
        class.method(&format!("__{name}__(self, other)"), "", move |[this, other]| binary(operator, this, other))?;
        class.method(&format!("__r{name}__(self, other)"), "", move |[this, other]| binary(operator, other, this))?;
    }
    class.method("__sub__(self, other)", "", |[this, other]| difference(this, other))?;
    class.method("__rsub__(self, other)", "", |[this, other]| difference(other, this))?;
    leaf(class, "get_constant", "value", constant)?;
    leaf(class, "get_dim", "position", dim)?;
    leaf(class, "get_symbol", "position", symbol)?;
    class.query("maybe_downcast", "The same expression, as its most specific class.", |_, expr: AffineExpr| expr)?;
    class.method("compose(self, map)", "Puts the results of `map` in place of the dimensions.", |[this, map]| {
        let (context, expr) = this.own::<AffineExpr>()?;
        Plain(expr.compose(&context.get().cx, map.id(context)?)).to_python(context)
    })?;
    type GetIndex = fn(AffineExpr, &Context) -> Option<u32>;
    type Create = fn(&Context, u32) -> AffineExpr;
    let kinds: [(&str, GetIndex, Create); 2] =
        [("dims", AffineExpr::as_dim, AffineExpr::dim), ("symbols", AffineExpr::as_symbol, AffineExpr::symbol)];
    for (name, get_index, create) in kinds {
        class.method(
            &format!("shift_{name}(self, num_{name}, shift, offset=0)"),
            &format!("Adds `shift` to each index from `offset` up to, but not including, `num_{name}`."),
            move |[this, end, shift, offset]| {
                let (context, expr) = this.own::<AffineExpr>()?;
                let cx = &context.get().cx;
                let range: std::ops::Range<u32> = offset.or(0)?..end.get()?;
                let shift = count(shift)?;
                let shifted = expr.replace_with(cx, |leaf| {
                    let index = get_index(leaf, cx).filter(|index| range.contains(index))?;
                    Some(create(cx, index.saturating_add(shift)))
                });
                Plain(shifted).to_python(context)
            },
        )?;
    }
    class.function(
        "simplify_affine_expr(expr, num_dims, num_symbols)",
        "An equal and simpler expression.",
        |[expr, dims, symbols]| {
            let (context, expr) = expr.own::<AffineExpr>()?;
            check_inputs(&context.get().cx, &[expr], count(dims)?, count(symbols)?)?;
            Plain(expr.simplify(&context.get().cx)).to_python(context)
        },
    )
});

static CONSTANT: Class = Class::new("AffineConstantExpr", &EXPR, "", "An integer.", |class| {
    leaf(class, "get", "value", constant)?;
    class.getter("value", |cx, expr: AffineExpr| expr.as_constant(cx))
});

static DIM: Class = Class::new("AffineDimExpr", &EXPR, "", "A dimension: `d0`.", |class| {
    leaf(class, "get", "position", dim)?;
    class.getter("position", |cx, expr: AffineExpr| expr.as_dim(cx))
});

static SYMBOL: Class = Class::new("AffineSymbolExpr", &EXPR, "", "A symbol: `s0`.", |class| {
    leaf(class, "get", "position", symbol)?;
    class.getter("position", |cx, expr: AffineExpr| expr.as_symbol(cx))
});

fn operands(cx: &Context, expr: AffineExpr) -> PyResult<(AffineExpr, AffineExpr)> {
    let AffineExprData::Binary(_, lhs, rhs) = expr.data(cx) else {
        return Err(PyValueError::new_err(format!("'{}' has no operands", expr.display(cx))));
    };
    Ok((lhs, rhs))
}

static BINARY: Class = Class::new("AffineBinaryExpr", &EXPR, "", "An expression with two operands.", |class| {
    class.getter("lhs", |cx, expr| operands(cx, expr).map(|sides| sides.0))?;
    class.getter("rhs", |cx, expr| operands(cx, expr).map(|sides| sides.1))
});

static OPERATORS: [Class; 5] = {
    const fn operator(name: &'static str, doc: &'static str) -> Class {
        Class::new(name, &BINARY, "", doc, |class| {
            let operator =
                OPERATOR_NAMES[OPERATORS.iter().position(|known| known.name == class.class.name).unwrap_or(0)].0;
            class.function("get(lhs, rhs)", "The simplest expression for this.", move |[lhs, rhs]| {
                binary(operator, lhs, rhs)
            })
        })
    }
    [
        operator("AffineAddExpr", "A sum."),
        operator("AffineMulExpr", "A product."),
        operator("AffineModExpr", "A remainder."),
        operator("AffineFloorDivExpr", "A quotient, rounded down."),
        operator("AffineCeilDivExpr", "A quotient, rounded up."),
    ]
};

/// Adds a static method whose last parameter is the context.
fn constructor<const N: usize, R: ToPython + 'static>(
    class: &Members<'_>,
    signature: &str,
    make: fn(&Ctx<'_>, &Context, [Arg<'_, '_>; N]) -> PyResult<R>,
) -> PyResult<()> {
    class.function(signature, "", move |arguments: [Arg<'_, '_>; N]| {
        let context = arguments[N - 1].context()?;
        make(&context, &context.get().cx, arguments).to_python(&context)
    })
}

fn map_constructors(class: &Members<'_>) -> PyResult<()> {
    constructor(
        class,
        "get(dim_count, symbol_count, exprs, context=None)",
        |context, cx, [dims, symbols, exprs, _]| {
            let (dims, symbols, exprs): (_, _, Vec<_>) = (count(dims)?, count(symbols)?, exprs.ids(context)?);
            check_inputs(cx, &exprs, dims, symbols).map(|()| AffineMap::new(cx, dims, symbols, &exprs))
        },
    )?;
    constructor(class, "get_constant(value, context=None)", |_, cx, [value, _]| {
        Ok(AffineMap::constant(cx, value.get()?))
    })?;
    constructor(class, "get_empty(context=None)", |_, cx, [_]| Ok(AffineMap::empty(cx)))?;
    constructor(class, "get_identity(n_dims, context=None)", |_, cx, [dims, _]| {
        Ok(AffineMap::identity(cx, count(dims)?))
    })?;
    constructor(class, "get_minor_identity(n_dims, n_results, context=None)", |_, cx, [dims, results, _]| {
        let (dims, results) = (count(dims)?, count(results)?);
        require(results <= dims, "there are more results than dimensions")
            .map(|()| AffineMap::minor_identity(cx, dims, results))
    })?;
    constructor(class, "get_permutation(permutation, context=None)", |_, cx, [order, _]| {
        AffineMap::permutation(cx, &order.list::<i64, Vec<_>>()?)
            .ok_or_else(|| PyRuntimeError::new_err("Invalid permutation when attempting to create an AffineMap"))
    })?;
    constructor(class, "compress_unused_symbols(affine_maps, context=None)", |context, cx, [maps, _]| {
        let maps: Vec<AffineMap> = maps.ids(context)?;
        let unused = AffineMap::unused_symbols(cx, &maps);
        Ok(maps.iter().map(|map| map.compress_symbols(cx, &unused)).collect::<Vec<_>>())
    })
}

static MAP: Class =
    Class::root("AffineMap", "A function from dimensions and symbols to a list of expressions.", |class| {
        map_constructors(class)?;
        class.method("get_submap(self, result_positions)", "The map of these results.", |[this, positions]| {
            let ((context, map), positions): ((_, AffineMap), Vec<i64>) = (this.own()?, positions.list()?);
            map.submap(&context.get().cx, positions.into_iter().map(|position| position as usize))
                .ok_or_else(|| PyValueError::new_err("result position out of bounds"))
                .to_python(context)
        })?;
        for (name, part) in [
            ("major", AffineMap::major_submap as fn(AffineMap, &Context, usize) -> AffineMap),
            ("minor", AffineMap::minor_submap),
        ] {
            class.method(
                &format!("get_{name}_submap(self, n_results)"),
                "The map of the first or last results.",
                move |[this, results]| {
                    let ((context, map), results): ((_, AffineMap), _) = (this.own()?, count(results)? as usize);
                    require(results < map.result_count(&context.get().cx), "number of results out of bounds")?;
                    part(map, &context.get().cx, results).to_python(context)
                },
            )?;
        }
        class.method(
            "replace(self, expr, replacement, n_result_dims, n_result_syms)",
            "Substitutes an expression.",
            |[this, old, new, dims, symbols]| {
                let ((context, map), dims, symbols): ((_, AffineMap), _, _) =
                    (this.own()?, count(dims)?, count(symbols)?);
                let (cx, old, new) = (&context.get().cx, old.id(context)?, new.id(context)?);
                let results: Vec<_> = map.results(cx).iter().map(|result| result.replace(cx, old, new)).collect();
                check_inputs(cx, &results, dims, symbols)
                    .map(|()| AffineMap::new(cx, dims, symbols, &results))
                    .to_python(context)
            },
        )?;
        class.getter("is_permutation", |cx, map: AffineMap| map.is_permutation(cx))?;
        class.getter("is_projected_permutation", |cx, map: AffineMap| map.is_projected_permutation(cx))?;
        class.getter("n_dims", |cx, map: AffineMap| map.dim_count(cx))?;
        class.getter("n_symbols", |cx, map: AffineMap| map.symbol_count(cx))?;
        class.getter("n_inputs", |cx, map: AffineMap| map.input_count(cx))?;
        class.property("results", |context, map: AffineMap| {
            crate::diagnostics::call_helper(
                context.py(),
                "mlir._interfaces",
                "AffineExprList",
                (map.results(&context.get().cx).to_vec().to_python(context)?,),
            )
        })
    });

static SET: Class = Class::root("IntegerSet", "The points that meet some affine constraints.", |class| {
    constructor(
        class,
        "get(num_dims, num_symbols, exprs, eq_flags, context=None)",
        |context, cx, [dims, symbols, exprs, flags, _]| {
            let (dims, symbols, exprs, flags): (_, _, Vec<_>, Vec<bool>) =
                (count(dims)?, count(symbols)?, exprs.ids(context)?, flags.list()?);
            require(exprs.len() == flags.len(), "Expected the number of constraints to match that of equality flags")?;
            require(!exprs.is_empty(), "Expected non-empty list of constraints")?;
            check_inputs(cx, &exprs, dims, symbols)?;
            let constraints: Vec<_> = exprs
                .into_iter()
                .zip(flags)
                .map(|(expr, is_equality)| AffineConstraint { expr, is_equality })
                .collect();
            Ok(IntegerSet::new(cx, dims, symbols, &constraints))
        },
    )?;
    constructor(class, "get_empty(num_dims, num_symbols, context=None)", |_, cx, [dims, symbols, _]| {
        Ok(IntegerSet::empty(cx, count(dims)?, count(symbols)?))
    })?;
    class.method(
        "get_replaced(self, dim_exprs, symbol_exprs, num_result_dims, num_result_symbols)",
        "Substitutes all inputs.",
        |[this, dims, symbols, dim_count, symbol_count]| {
            let (context, set) = this.own::<IntegerSet>()?;
            let (cx, dims, symbols): (_, Vec<_>, Vec<_>) =
                (&context.get().cx, dims.ids(context)?, symbols.ids(context)?);
            let (data, dim_count, symbol_count) = (set.data(cx), count(dim_count)?, count(symbol_count)?);
            require(
                dims.len() == data.dim_count as usize && symbols.len() == data.symbol_count as usize,
                "expected a replacement for each dimension and symbol",
            )?;
            check_inputs(cx, &[&dims[..], &symbols].concat(), dim_count, symbol_count)?;
            set.replace_dims_and_symbols(cx, &dims, &symbols, dim_count, symbol_count).to_python(context)
        },
    )?;
    class.getter("is_canonical_empty", |cx, set: IntegerSet| set.is_canonical_empty(cx))?;
    class.getter("n_dims", |cx, set: IntegerSet| set.data(cx).dim_count)?;
    class.getter("n_symbols", |cx, set: IntegerSet| set.data(cx).symbol_count)?;
    class.getter("n_inputs", |cx, set: IntegerSet| set.input_count(cx))?;
    class.getter("n_equalities", |cx, set: IntegerSet| {
        set.constraints(cx).iter().filter(|found| found.is_equality).count()
    })?;
    class.getter("n_inequalities", |cx, set: IntegerSet| {
        set.constraints(cx).iter().filter(|found| !found.is_equality).count()
    })?;
    class.getter("constraints", |cx, set: IntegerSet| set.constraints(cx).to_vec())
});

/// An expression that is zero, or that is at least zero.
#[pyclass(frozen, get_all, name = "IntegerSetConstraint", module = "mlir.ir")]
pub struct PyConstraint {
    expr: Py<PyAny>,
    is_eq: bool,
}

#[pymethods]
impl PyConstraint {
    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        visit.call(&self.expr)
    }
}

impl ToPython for AffineConstraint {
    fn to_python<'py>(self, context: &Ctx<'py>) -> PyResult<Object<'py>> {
        PyConstraint { expr: Plain(self.expr).to_python(context)?.unbind(), is_eq: self.is_equality }
            .into_bound_py_any(context.py())
    }
}
