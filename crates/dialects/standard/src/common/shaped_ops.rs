//! The interfaces through which shared code makes and recognizes the ops that `tensor` and `memref` both have.

use lamella_core::model::Interface;
use lamella_core::support::Shared;
use lamella_core::types::Shape;
use lamella_core::{Builder, Context, Ir, Op, Type, Value};

use super::reassociation::Reassociation;

/// An interface of the dialect whose ops work on one kind of shaped type.
pub trait ShapedOpBuilder: Send + Sync {
    /// Makes a cast of `source` to the compatible type `ty`.
    fn create_cast(&self, builder: &mut Builder<'_>, ty: Type, source: Value) -> Value;

    /// Makes the op that gives the size of `source` along the dimension `index`.
    fn create_dim(&self, builder: &mut Builder<'_>, source: Value, index: Value) -> Op;

    /// Makes a `collapse_shape` with a result of type `ty`.
    fn create_collapse(&self, builder: &mut Builder<'_>, ty: Type, source: Value, groups: Reassociation) -> Value;

    /// Makes an `expand_shape` with a result of type `ty`.
    fn create_expand(
        &self,
        builder: &mut Builder<'_>,
        ty: Type,
        source: Value,
        groups: Reassociation,
        dynamic_sizes: &[Value],
        static_sizes: Shape,
    ) -> Value;
}

impl Interface for dyn ShapedOpBuilder {}

/// The builder of ops on `ty`, which is a tensor or a memref.
pub fn find_op_builder(cx: &Context, ty: Type) -> Shared<dyn ShapedOpBuilder> {
    let name = if ty.is_tensor(cx) { "tensor" } else { "memref" };
    let dialect = cx.load_dialect(name).expect("the context has the dialect of the type");
    dialect.interface().expect("the dialect implements ShapedOpBuilder")
}

/// Implements [`ShapedOpBuilder`] as `OpBuilder`, with the ops in scope.
macro_rules! implement_shaped_op_builder {
    () => {
        struct OpBuilder;

        const _: () = {
            use lamella_core::types::Shape;
            use lamella_core::{Builder, Op, Type, Value};
            use $crate::common::reassociation::Reassociation;

            impl ShapedOpBuilder for OpBuilder {
                fn create_cast(&self, builder: &mut Builder<'_>, ty: Type, source: Value) -> Value {
                    CastOp::create(builder, ty, source).dest(builder)
                }

                fn create_dim(&self, builder: &mut Builder<'_>, source: Value, index: Value) -> Op {
                    DimOp::create(builder, source, index).into()
                }

                fn create_collapse(
                    &self,
                    builder: &mut Builder<'_>,
                    ty: Type,
                    source: Value,
                    groups: Reassociation,
                ) -> Value {
                    CollapseShapeOp::create(builder, ty, source, groups).result(builder)
                }

                fn create_expand(
                    &self,
                    builder: &mut Builder<'_>,
                    ty: Type,
                    source: Value,
                    groups: Reassociation,
                    dynamic_sizes: &[Value],
                    static_sizes: Shape,
                ) -> Value {
                    ExpandShapeOp::create(builder, ty, source, groups, dynamic_sizes, static_sizes).result(builder)
                }
            }
        };
    };
}
pub(crate) use implement_shaped_op_builder;

/// Which of those ops an op is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ShapedOpKind {
    /// A cast that changes only what the type states about sizes, strides and the offset.
    Cast,
    /// An `expand_shape`.
    Expand,
    /// A `collapse_shape`.
    Collapse,
    /// A `dim`, whose operands are the source and the index of a dimension.
    Dim,
    /// A `tensor.empty`, whose operands are its dynamic sizes.
    Empty,
}

impl Interface for ShapedOpKind {}

impl ShapedOpKind {
    /// The op that defines `value`, if it is of this kind.
    pub fn find_producer(self, ir: &Ir, value: Value) -> Option<Op> {
        value.defining_op(ir).filter(|op| op.interface::<Self>(ir).as_deref() == Some(&self))
    }
}
