//! Named `linalg` ops to `linalg.generic`, and all structured ops to loops.

use lamella_core::interfaces::DestinationStyle;
use lamella_core::model::Pattern;
use lamella_core::{AffineMap, Builder, InsertPoint, Ir, Mapping, Op, OpName, Value, ValueList};
use lamella_dialects::affine::{AffineApplyOp, AffineValueMap};
use lamella_dialects::common::regions::{block_of, run_at};
use lamella_dialects::common::shapes;
use lamella_dialects::linalg::{self, GenericOp, IndexOp, IteratorType, MapOp, ReduceOp, Structured};
use lamella_dialects::{arith, memref};
use lamella_passes::conversion::{Conversion, Legality};
use lamella_passes::rewrite::{GreedyConfig, PatternSet, apply_greedily};

use crate::emit::Emit;
use crate::overlap;

pub fn generalize(ir: &mut Ir, root: Op) {
    let mut patterns = PatternSet::new();
    patterns.add(None, Pattern::new("generalize", |builder, op| linalg::generalize(builder, op).map(drop)));
    apply_greedily(ir, root, &patterns, &GreedyConfig::default());
}

/// With `interchanges`, a loop that runs along the rows of all operands goes innermost, unless operands overlap.
pub fn to_loops(ir: &mut Ir, root: Op, interchanges: bool) {
    let mut patterns = PatternSet::new();
    patterns.add(None, Pattern::new("lower_to_loops", move |builder, op| lower(builder, op, interchanges)));
    for model in [AffineApplyOp::MODEL, memref::DimOp::MODEL, lamella_dialects::tensor::DimOp::MODEL] {
        model.patterns.iter().for_each(|pattern| _ = patterns.add(Some(OpName::new(ir, &model.name)), pattern.clone()));
    }
    apply_greedily(ir, root, &patterns, &GreedyConfig::default());
}

/// Makes a conversion skip the bodies of named ops. The op's name determines its body, which is not even printed.
pub fn preserve_named_bodies(conversion: &mut Conversion) {
    conversion.target.dynamic(|ir, op| {
        let parent = op.parent(ir).filter(|parent| parent.interface::<Structured>(ir).is_some())?;
        let is_explicit = parent.is::<GenericOp>(ir) || parent.is::<MapOp>(ir) || parent.is::<ReduceOp>(ir);
        (!is_explicit).then_some(Legality::Legal)
    });
}

/// The index of each dimension of an operand.
fn indices(builder: &mut Builder<'_>, map: AffineMap, variables: &[Value]) -> ValueList {
    let results = map.results(builder).to_vec();
    let index = |expr: lamella_core::AffineExpr| match expr.as_dim(builder) {
        Some(dim) => variables[dim as usize],
        None => {
            let AffineValueMap { map, operands } =
                AffineValueMap::new(map.with_results(builder, [expr]), variables.iter().copied()).canonical(builder);
            AffineApplyOp::create(builder, map, &operands).result(builder)
        }
    };
    results.into_iter().map(index).collect()
}

/// The operands and iteration space of a structured op on memrefs.
struct LoopNest {
    operands: ValueList,
    maps: Vec<AffineMap>,
    first_output: usize,
    iterators: Vec<IteratorType>,
    /// For each loop, the index of the dimension that gives its trip count, among the dimensions of all operands.
    size_sources: Vec<usize>,
}

impl LoopNest {
    fn new(ir: &Ir, op: Op) -> Option<Self> {
        let structured =
            op.interface::<Structured>(ir).filter(|_| !op.operands(ir).types().any(|ty| ty.is_tensor(ir)))?;
        let maps = structured.maps(ir, op).to_vec();
        let iterators = structured.iterators(ir, op).to_vec();
        // Each loop is as long as the first dimension that it alone indexes.
        let mut size_sources = vec![None; iterators.len()];
        for (index, expr) in maps.iter().flat_map(|map| map.results(ir)).enumerate() {
            if let Some(dim) = expr.as_dim(ir) {
                size_sources[dim as usize].get_or_insert(index);
            }
        }
        Some(Self {
            operands: op.operands(ir).to_list(),
            first_output: op.interface::<dyn DestinationStyle>(ir)?.init_range(ir, op).start,
            size_sources: size_sources.into_iter().collect::<Option<_>>()?,
            maps,
            iterators,
        })
    }

    /// An outer parallel loop that indexes the last dimension of every output, and no other dimension of any operand.
    /// Moving it innermost keeps the order of the updates of each output element.
    fn find_row_loop(&self, ir: &Ir) -> Option<usize> {
        let dims = |map: &AffineMap| map.results(ir).iter().map(|expr| expr.as_dim(ir)).collect::<Option<Vec<_>>>();
        let dims: Vec<_> = self.maps.iter().map(dims).collect::<Option<_>>()?;
        let last = *dims.last()?.last()?;
        let is_along_rows = dims.iter().all(|dims| !dims.iter().rev().skip(1).any(|&dim| dim == last))
            && dims[self.first_output..].iter().all(|dims| dims.last() == Some(&last));
        let index = last as usize;
        (is_along_rows && self.iterators[index] == IteratorType::Parallel && index + 1 < self.iterators.len())
            .then_some(index)
    }

    /// `i1` values that are all true only if no output overlaps itself or another operand. What is proven has none.
    fn create_overlap_checks(&self, b: &mut Builder<'_>) -> Option<Vec<Value>> {
        let mut checks = Vec::new();
        for (index, &output) in self.operands.iter().enumerate().skip(self.first_output) {
            checks.extend(overlap::create_row_major_checks(b, output)?);
            for (&other, &map) in self.operands[..index].iter().zip(&self.maps) {
                let is_same_element = other == output && map == self.maps[index];
                if other.ty(b).is_memref(b) && !is_same_element && !overlap::are_distinct(b, output, other) {
                    checks.push(overlap::create_disjoint_check(b, output, other)?);
                }
            }
        }
        Some(checks)
    }
}

fn lower(builder: &mut Builder<'_>, op: Op, interchanges: bool) -> Option<()> {
    let nest = LoopNest::new(builder, op)?;
    let is_pure = || op.region(builder, 0).ops(builder).all(|inner| inner.is_memory_effect_free(builder));
    let row_loop = if interchanges && is_pure() { nest.find_row_loop(builder) } else { None };
    let Some(checks) = row_loop.and_then(|_| nest.create_overlap_checks(builder)) else {
        replace_with_loops(builder, op, &nest, None);
        return Some(());
    };
    let Some(is_disjoint) = checks.into_iter().reduce(|all, check| builder.make::<arith::AndIOp>(&[all, check])) else {
        replace_with_loops(builder, op, &nest, row_loop);
        return Some(());
    };
    let create_version = |b: &mut Builder<'_>, innermost| {
        let clone = b.clone_op(op, &mut Mapping::default());
        replace_with_loops(b, clone, &nest, innermost);
        ValueList::new()
    };
    builder.branch(is_disjoint, |b| create_version(b, row_loop), |b| create_version(b, None));
    builder.erase(op);
    Some(())
}

/// Replaces `op` with `scf.for` loops in the order of its iterators, except that the loop `innermost` goes last.
fn replace_with_loops(builder: &mut Builder<'_>, op: Op, nest: &LoopNest, innermost: Option<usize>) {
    let LoopNest { operands, maps, first_output, size_sources, .. } = nest;
    let mut all_sizes = Vec::new();
    for (&operand, map) in operands.iter().zip(maps) {
        for dim in 0..map.result_count(builder) {
            all_sizes.push(shapes::dim_size(builder, operand, dim));
        }
    }
    let range = |&index: &usize| [0.into(), all_sizes[index], 1.into()].map(|bound| bound.to_value(builder));
    let mut ranges: Vec<_> = size_sources.iter().map(range).collect();
    if let Some(index) = innermost {
        ranges[index..].rotate_left(1);
    }

    let region = op.region(builder, 0);
    let argument_count = block_of(builder, region).arguments(builder).len();
    builder.loops(&ranges, |b, variables| {
        let variables = &mut variables.to_vec();
        if let Some(index) = innermost {
            variables[index..].rotate_right(1);
        }
        let load = |(&operand, &map): (&Value, &AffineMap)| {
            if !operand.ty(b).is_memref(b) {
                return operand;
            }
            let indices = indices(b, map, variables);
            memref::LoadOp::create(b, operand, &indices).result(b)
        };
        let elements: ValueList = operands.iter().zip(maps).take(argument_count).map(load).collect();
        let own =
            |index: &IndexOp| index.ancestors(b).find(|outer| outer.interface::<Structured>(b).is_some()) == Some(op);
        for index in region.nested_ops(b).filter_map(|inner| inner.cast::<IndexOp>(b)).filter(own).collect::<Vec<_>>() {
            b.replace_op(index, &[variables[index.dim(b) as usize]]);
        }
        let point = b.point.unwrap_or(InsertPoint::Before(op));
        let outputs = operands.iter().zip(maps).skip(*first_output);
        for (value, (&buffer, &map)) in run_at(b, region, point, &elements).into_iter().zip(outputs) {
            let indices = indices(b, map, variables);
            memref::StoreOp::create(b, value, buffer, &indices);
        }
    });
    builder.erase(op);
}
