//! Views of memrefs as `memref.reinterpret_cast`, with their offsets, sizes and strides computed.

use lamella_core::types::DYNAMIC;
use lamella_core::{Builder, Op, Type, Value};
use lamella_dialects::arith::{self, CmpIPredicate};
use lamella_dialects::common::mixed::{self, Mixed, MixedList};
use lamella_dialects::common::slice::{Slice, kept};
use lamella_dialects::memref::{
    CollapseShapeOp, ExpandShapeOp, ExtractStridedMetadataOp, LoadOp, ReinterpretCastOp, ReshapeOp, SubViewOp,
    TransposeOp,
};
use lamella_passes::conversion::{Conversion, Rewriter};

use crate::emit::Emit;

pub fn add_rules(conversion: &mut Conversion) {
    conversion.add(subview).add(expand).add(collapse).add(transpose).add(reshape);
}

/// Where the elements of a memref lie in its buffer.
pub struct Geometry {
    base: Value,
    pub offset: Mixed,
    pub sizes: MixedList,
    pub strides: MixedList,
}

/// `found`, unless a type says what it is.
fn preferring(stated: i64, found: impl Into<Mixed>) -> Mixed {
    if stated == DYNAMIC { found.into() } else { stated.into() }
}

impl Geometry {
    pub fn of(builder: &mut Builder<'_>, buffer: Value) -> Option<Self> {
        let (ty, layout) = (buffer.ty(builder), buffer.ty(builder).strided_layout(builder)?);
        let op = ExtractStridedMetadataOp::create(builder, buffer);
        let (rank, results) = (layout.strides.len(), op.results(builder));
        let list = |stated: &[i64], first| {
            stated.iter().zip(results.clone().skip(first)).map(|(&stated, found)| preferring(stated, found)).collect()
        };
        Some(Self {
            base: results.at(0),
            offset: preferring(layout.offset, results.at(1)),
            sizes: list(ty.dims(builder), 2),
            strides: list(&layout.strides, 2 + rank),
        })
    }

    /// The memref with this geometry that can replace the result of `op`.
    fn replacing(self, builder: &mut Builder<'_>, op: Op) -> Option<Value> {
        let ty = op.result(builder, 0).ty(builder);
        let layout = ty.strided_layout(builder)?;
        let list = |stated: &[i64], found: &[Mixed]| {
            stated.iter().zip(found).map(|(&stated, &found)| preferring(stated, found)).collect()
        };
        let slice = Slice {
            offsets: list(&[layout.offset], &[self.offset]),
            sizes: list(ty.dims(builder), &self.sizes),
            strides: list(&layout.strides, &self.strides),
        };
        Some(
            slice
                .create(builder, ReinterpretCastOp::MODEL, Some(ty), &[self.base])
                .expect::<ReinterpretCastOp>(builder)
                .result(builder),
        )
    }
}

/// The strides of dimensions of these sizes that follow each other, if the last has the stride `innermost`.
pub fn row_major(builder: &mut Builder<'_>, sizes: &[Mixed], innermost: Mixed) -> MixedList {
    let mut strides: MixedList = sizes.iter().map(|_| innermost).collect();
    for dim in (1..sizes.len()).rev() {
        strides[dim - 1] = builder.product(strides[dim], sizes[dim]);
    }
    strides
}

fn subview(r: &mut Rewriter<'_>, op: SubViewOp) -> Option<Value> {
    let (source, slice, dropped) = (op.source(r), Slice::of(r, op), op.dropped_dims(r));
    let mut view = Geometry::of(r, source)?;
    for (dim, stride) in view.strides.iter_mut().enumerate() {
        let skipped = r.product(slice.offsets[dim], *stride);
        (view.offset, *stride) = (r.sum(view.offset, skipped), r.product(*stride, slice.strides[dim]));
    }
    let [sizes, strides] = [&slice.sizes, &view.strides].map(|list| kept(list, &dropped).into_iter().collect());
    Geometry { sizes, strides, ..view }.replacing(r, *op)
}

fn expand(r: &mut Rewriter<'_>, op: ExpandShapeOp) -> Option<Value> {
    let (source, sizes) = (op.src(r), mixed::join(&op.static_output_shape(r), op.output_shape(r)));
    let (view, groups) = (Geometry::of(r, source)?, op.reassociation(r));
    let mut strides: MixedList =
        groups.split(&sizes).zip(&view.strides).flat_map(|(group, &stride)| row_major(r, group, stride)).collect();
    strides.resize(sizes.len(), 1.into());
    Geometry { sizes, strides, ..view }.replacing(r, *op)
}

fn collapse(r: &mut Rewriter<'_>, op: CollapseShapeOp) -> Option<Value> {
    let (source, groups) = (op.src(r), op.reassociation(r));
    let view = Geometry::of(r, source)?;
    let sizes = groups
        .split(&view.sizes)
        .map(|group| group.iter().fold(1.into(), |size, &next| r.product(size, next)))
        .collect();
    let is_identity = source.ty(r).layout(r).is_none();
    let mut strides = MixedList::new();
    for group in groups.iter() {
        // The group has the stride of its innermost dimension whose size is not 1. Other strides are arbitrary.
        let mut dims = group.clone().filter(|&dim| view.sizes[dim] != Mixed::Static(1));
        let mut stride = view.strides[dims.next().unwrap_or(group.start)];
        for dim in dims {
            stride = match view.sizes[dim] {
                Mixed::Dynamic(size) if !is_identity => {
                    let one = arith::index(r, 1);
                    let is_unit = r.cmpi(CmpIPredicate::Eq, size, one);
                    let [outer, inner] = [stride, view.strides[dim]].map(|stride| stride.to_value(r));
                    r.select(is_unit, outer, inner).into()
                }
                _ => view.strides[dim],
            };
        }
        strides.push(stride);
    }
    Geometry { sizes, strides, ..view }.replacing(r, *op)
}

fn transpose(r: &mut Rewriter<'_>, op: TransposeOp) -> Option<Value> {
    let (source, order) = (op.operand(r, 0), op.permutation(r).as_dim_positions(r)?);
    let view = Geometry::of(r, source)?;
    let [sizes, strides] =
        [&view.sizes, &view.strides].map(|list| order.iter().map(|&dim| list[dim as usize]).collect());
    Geometry { sizes, strides, ..view }.replacing(r, *op)
}

fn reshape(r: &mut Rewriter<'_>, op: ReshapeOp) -> Option<Value> {
    let (base, shape, rank) = (op.source(r), op.shape(r), op.result(r).ty(r).rank(r)?);
    let size = |dim| {
        let position = arith::index(r, dim as i64);
        let size = LoadOp::create(r, shape, &[position]).result(r);
        Mixed::from(if size.ty(r) == Type::INDEX {
            size
        } else {
            r.make_as::<arith::IndexCastOp>(&[size], Type::INDEX)
        })
    };
    let sizes: MixedList = (0..rank).map(size).collect();
    Geometry { base, offset: 0.into(), strides: row_major(r, &sizes, 1.into()), sizes }.replacing(r, *op)
}
