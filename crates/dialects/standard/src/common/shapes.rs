//! The sizes of tensors and memrefs, as numbers and values.

use lamella_core::interfaces::{DestinationStyle, Speculatability};
use lamella_core::model::Interface;
use lamella_core::support::counted;
use lamella_core::{
    Attribute, Builder, DYNAMIC, Folded, Ir, Op, Result, Type, Value, ValueDef, ValueList, Values, ensure,
    type_constraints,
};

use super::mixed::{self, Mixed, MixedList};
use super::shaped_ops::{ShapedOpKind, find_op_builder};
use crate::arith;

type_constraints! {
    pub TENSOR_WITH_DIMS = "a tensor whose rank is not zero", |cx, ty| ty.is_tensor(cx) && ty.rank(cx) != Some(0);
    pub MEMREF_WITH_DIMS = "a memref whose rank is not zero", |cx, ty| ty.is_memref(cx) && ty.rank(cx) != Some(0);
}

/// An op whose result sizes can be computed from its operands.
pub trait ReifyShapes: Send + Sync {
    /// The sizes of the result at `result_index`, with whatever ops that takes.
    fn result_sizes(&self, builder: &mut Builder<'_>, op: Op, result_index: usize) -> MixedList;
}

impl Interface for dyn ReifyShapes {}

impl<F: Fn(&mut Builder<'_>, Op, usize) -> MixedList + Send + Sync> ReifyShapes for F {
    fn result_sizes(&self, builder: &mut Builder<'_>, op: Op, result_index: usize) -> MixedList {
        self(builder, op, result_index)
    }
}

/// An op whose operand group at this index has the dynamic sizes of its result.
pub struct SizeOperands(pub usize);

impl ReifyShapes for SizeOperands {
    fn result_sizes(&self, builder: &mut Builder<'_>, op: Op, _: usize) -> MixedList {
        sizes_from_group(builder, op, self.0)
    }
}

/// The destination that `value` is the result for, if a destination-style op defines it.
pub fn tied_init(ir: &Ir, value: Value) -> Option<Value> {
    let ValueDef::Result(op, position) = value.def(ir) else { return None };
    op.interface::<dyn DestinationStyle>(ir)?.tied_inits(ir, op).nth(position)
}

/// Makes a `tensor.dim` or `memref.dim`, whichever fits `source`.
pub fn create_dim(builder: &mut Builder<'_>, source: Value, index: Value) -> Op {
    find_op_builder(builder, source.ty(builder)).create_dim(builder, source, index)
}

/// The size of a tensor or memref along `dim`: a number if its type has one, else a folded `dim` op.
pub fn dim_size(builder: &mut Builder<'_>, value: Value, dim: usize) -> Mixed {
    match value.ty(builder).dims(builder).get(dim) {
        Some(&size) if size != DYNAMIC => Mixed::Static(size),
        _ => {
            let index = Mixed::Static(dim as i64).to_value(builder);
            Mixed::Dynamic(builder.create_or_fold(|builder| create_dim(builder, value, index)))
        }
    }
}

/// The [`dim_size`] of each dimension of a ranked tensor or memref.
pub fn sizes(builder: &mut Builder<'_>, value: Value) -> MixedList {
    (0..value.ty(builder).dims(builder).len()).map(|dim| dim_size(builder, value, dim)).collect()
}

/// What determines the size of a dimension.
#[derive(PartialEq, Eq)]
enum SizeOrigin {
    /// A number or an `index` value.
    Size(Mixed),
    /// A dimension of a tensor.
    Dim(Value, usize),
}

/// Traces the size of `tensor` along `dim` back through a few destination-style ops, `tensor.empty` and `tensor.dim`.
fn find_size_origin(ir: &Ir, mut tensor: Value, mut dim: usize) -> SizeOrigin {
    const MAX_STEPS: usize = 32;
    for _ in 0..MAX_STEPS {
        if let Some(&size @ 0..) = tensor.ty(ir).dims(ir).get(dim) {
            return SizeOrigin::Size(size.into());
        } else if let Some(init) = tied_init(ir, tensor) {
            tensor = init;
        } else if let Some(empty) = ShapedOpKind::Empty.find_producer(ir, tensor)
            && let Some(&size) = sizes_from_group(ir, empty, 0).get(dim)
        {
            let query = size.as_value().and_then(|size| ShapedOpKind::Dim.find_producer(ir, size));
            let Some((source, index)) =
                query.and_then(|dim| Some((dim.operand(ir, 0), dim.operand(ir, 1).constant_i64(ir)?)))
            else {
                return SizeOrigin::Size(size.folded(ir));
            };
            tensor = source;
            dim = index as usize;
        } else {
            break;
        }
    }
    SizeOrigin::Dim(tensor, dim)
}

/// Whether dimension `lhs_dim` of the tensor `lhs` is known to have the size of dimension `rhs_dim` of `rhs`.
pub(crate) fn have_same_size(ir: &Ir, lhs: Value, lhs_dim: usize, rhs: Value, rhs_dim: usize) -> bool {
    find_size_origin(ir, lhs, lhs_dim) == find_size_origin(ir, rhs, rhs_dim)
}

/// An op whose sizes must agree is speculatable if they are all static, since the verifier has then compared them.
pub(crate) fn static_shape_speculatability(ir: &Ir, op: Op) -> Speculatability {
    let mut types = op.operands(ir).types().chain(op.results(ir).types());
    types.all(|ty| !ty.is_shaped(ir) || ty.has_static_shape(ir)).into()
}

/// The sizes of the first result of `op`, whose operands in `group` give the dynamic ones.
pub fn sizes_from_group(ir: &Ir, op: impl Into<Op>, group: usize) -> MixedList {
    let op = op.into();
    mixed::join(op.result(ir, 0).ty(ir).dims(ir), op.operand_group(ir, group))
}

/// Moves the constants among `dynamic_sizes` into `ty`. Gives the new type and the other sizes, if there was one.
pub fn fold_dynamic_sizes(ir: &Ir, ty: Type, dynamic_sizes: Values<'_>) -> Option<(Type, ValueList)> {
    dynamic_sizes.clone().find_map(|size| size.constant(ir))?;
    let mut sizes = mixed::join(ty.dims(ir), dynamic_sizes);
    let (shape, rest) = mixed::fold_sizes(ir, &mut sizes).then(|| mixed::split(&sizes))?;
    Some((ty.with_shape(ir, &shape), rest))
}

/// Checks that `op` gives `count` sizes: one for each dynamic dimension of `ty`.
pub fn verify_dynamic_sizes(ir: &Ir, op: impl Into<Op>, ty: Type, count: usize) -> Result {
    let expected = ty.dynamic_dim_count(ir);
    ensure!(
        ir,
        op,
        count == expected,
        "expects {} for '{}', but got {count}",
        counted(expected, "dynamic size operand"),
        ty.display(ir)
    );
    Ok(())
}

/// Checks that `op` gives `count` indices: one for each dimension of `shaped`.
pub fn verify_indices(ir: &Ir, op: impl Into<Op>, shaped: Value, count: usize) -> Result {
    let ty = shaped.ty(ir);
    let rank = ty.dims(ir).len();
    ensure!(
        ir,
        op,
        count == rank,
        "expects an index for each of the {rank} dimensions of '{}', but got {count}",
        ty.display(ir)
    );
    Ok(())
}

/// Checks that the types `found` in `op` are those that are `wanted`, which are `what`.
pub fn verify_types(
    ir: &Ir,
    op: impl Into<Op>,
    what: &str,
    wanted: impl IntoIterator<Item = Type> + Clone,
    found: impl IntoIterator<Item = Type> + Clone,
) -> Result {
    if wanted.clone().into_iter().eq(found.clone()) {
        return Ok(());
    }
    let text = |ty: Type| ty.to_text(ir);
    let (wanted, found): (Vec<_>, Vec<_>) =
        (wanted.into_iter().map(text).collect(), found.into_iter().map(text).collect());
    Err(ir.op_error(op, format_args!("expects ({}), {what}, but got ({})", wanted.join(", "), found.join(", "))))
}

/// Checks that the first result of `op` has the type that the rest of it implies.
pub fn verify_result(ir: &Ir, op: impl Into<Op>, wanted: Type) -> Result {
    let op = op.into();
    let found = op.result(ir, 0).ty(ir);
    ensure!(
        ir,
        op,
        found == wanted,
        "expects a result of type '{}', but got '{}'",
        wanted.display(ir),
        found.display(ir)
    );
    Ok(())
}

/// Checks that `a` and `b`, two types of `op`, have one element type.
pub fn verify_same_elements(ir: &Ir, op: impl Into<Op>, a: Type, b: Type) -> Result {
    let is_same = a.element_type(ir) == b.element_type(ir);
    ensure!(ir, op, is_same, "expects '{}' and '{}' to have the same element type", a.display(ir), b.display(ir));
    Ok(())
}

/// The dimension that a `dim` op asks for and its size in the type, if `index` is one that the source has.
pub(crate) fn queried_dim(ir: &Ir, op: Op, index: Option<Attribute>) -> Option<(usize, i64)> {
    let dim = usize::try_from(index?.as_i64(ir)?).ok()?;
    Some((dim, *op.operand(ir, 0).ty(ir).dims(ir).get(dim)?))
}

/// A `dim` op is speculatable if its index is known to be in range.
pub(crate) fn dim_speculatability(ir: &Ir, op: Op) -> Speculatability {
    queried_dim(ir, op, op.operand(ir, 1).constant(ir)).is_some().into()
}

/// Folds a `rank` op of a ranked value.
pub(crate) fn fold_rank(ir: &mut Ir, op: Op, _: &[Option<Attribute>]) -> Option<Folded> {
    Some(Attribute::int(ir, Type::INDEX, op.operand(ir, 0).ty(ir).rank(ir)? as i64).into())
}

/// Replaces the `dim` op `op` with `size`, an integer of any type.
pub(crate) fn replace_with_index(builder: &mut Builder<'_>, op: impl Into<Op>, mut size: Value) {
    if size.ty(builder) != Type::INDEX {
        size = arith::IndexCastOp::create(builder, Type::INDEX, size).out(builder);
    }
    builder.replace_op(op, &[size]);
}

/// The `name_values` hook of an op whose result is called `name`.
pub fn result_named(name: &'static str) -> impl Namer {
    move |ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)| suggest(op.result(ir, 0), name)
}

/// The `name_values` hook that calls each group of results by its own name.
pub fn results_named(ir: &Ir, op: Op, suggest: &mut dyn FnMut(Value, &str)) {
    for (position, group) in op.model(ir).results.iter().enumerate() {
        op.result_group(ir, position).take(1).for_each(|first| suggest(first, &group.name));
    }
}

/// A `name_values` hook.
pub trait Namer: Fn(&Ir, Op, &mut dyn FnMut(Value, &str)) {}

impl<F: Fn(&Ir, Op, &mut dyn FnMut(Value, &str))> Namer for F {}
