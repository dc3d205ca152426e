//! `affine` to `arith`, `memref`, `vector` and `scf`.

use lamella_core::affine::{AffineExprData, AffineOperator};
use lamella_core::interfaces::LoopLike;
use lamella_core::model::TypedOp;
use lamella_core::support::grow_stack;
use lamella_core::{AffineExpr, AffineMap, Builder, InsertPoint, Op, Type, Value, ValueList};
use lamella_dialects::affine::*;
use lamella_dialects::arith::{
    self, AddIOp, CmpIPredicate, DivSIOp, IntegerOverflowFlags, MaxSIOp, MinSIOp, MulIOp, RemSIOp, SubIOp,
};
use lamella_dialects::common::mixed::{self, Mixed};
use lamella_dialects::common::regions::{block_of, run_at};
use lamella_dialects::{memref, scf, vector};
use lamella_passes::conversion::{Conversion, Legality, Rewriter};

use crate::emit::{Emit, combine, neutral, supports_arithmetic};

pub fn configure(conversion: &mut Conversion) {
    (conversion.folds_first, conversion.goes_backward) = (true, true);
    conversion.target.dynamic(|_, _| Some(Legality::Legal)).dialect("affine", Legality::Illegal);
    conversion
        .add(|r, op: AffineApplyOp| results_of(r, *op))
        .add(|r, op: AffineMinOp| results_of(r, *op).and_then(|values| extreme::<MinSIOp>(r, values)))
        .add(|r, op: AffineMaxOp| results_of(r, *op).and_then(|values| extreme::<MaxSIOp>(r, values)))
        .add(|r, op: AffineLoadOp| {
            let (buffer, indices) = (op.memref(r), indices_of(r, *op)?);
            Some(memref::LoadOp::create(r, buffer, &indices).result(r))
        })
        .add(|r, op: AffineStoreOp| {
            let (value, buffer, indices) = (op.value(r), op.memref(r), indices_of(r, *op)?);
            memref::StoreOp::create(r, value, buffer, &indices);
            Some(())
        })
        .add(|r, op: AffineVectorLoadOp| {
            let (ty, buffer, indices) = (op.result(r).ty(r), op.memref(r), indices_of(r, *op)?);
            supports_vector_access(r, buffer, ty).then_some(())?;
            Some(vector::LoadOp::create(r, ty, buffer, &indices).result(r))
        })
        .add(|r, op: AffineVectorStoreOp| {
            let (value, buffer, indices) = (op.value(r), op.memref(r), indices_of(r, *op)?);
            supports_vector_access(r, buffer, value.ty(r)).then_some(())?;
            vector::StoreOp::create(r, value, buffer, &indices);
            Some(())
        })
        .add(|r, op: AffinePrefetchOp| {
            let (buffer, indices) = (op.memref(r), indices_of(r, *op)?);
            let (is_write, locality, is_data) = (op.is_write(r), op.locality_hint(r), op.is_data_cache(r));
            memref::PrefetchOp::create(r, buffer, &indices, is_write, locality, is_data);
            Some(())
        })
        .add(|r, op: AffineDmaStartOp| lower_transfer::<memref::DmaStartOp>(r, *op, &["src_map", "dst_map", "tag_map"]))
        .add(|r, op: AffineDmaWaitOp| lower_transfer::<memref::DmaWaitOp>(r, *op, &["tag_map"]))
        .add(|r, op: AffineYieldOp| {
            let values = op.operands(r).to_list();
            scf::YieldOp::create(r, &values);
            Some(())
        })
        .add(lower_for)
        .add(lower_if)
        .add(lower_parallel)
        .add(delinearize)
        .add(linearize);
}

/// Makes a conversion skip the `index` ops in affine regions that affine ops depend on. Converted, their results would
/// be casts, which are not valid dimensions or symbols.
pub fn preserve_map_operands(conversion: &mut Conversion) {
    /// The number of users to visit before assuming that an affine op is among them.
    const MAX_VISITS: usize = 256;
    conversion.target.dynamic(|ir, op| {
        let is_affine = |op: Op| op.name(ir).dialect_name(ir) == "affine";
        let index_results = |op: Op| op.results(ir).filter(|result| result.ty(ir) == Type::INDEX);
        index_results(op).next()?;
        op.parent(ir).filter(|&parent| is_affine(parent))?;
        let mut pending = vec![op];
        for _ in 0..MAX_VISITS {
            let user = pending.pop()?;
            if is_affine(user) {
                break;
            }
            pending.extend(index_results(user).flat_map(|result| result.uses(ir)).map(|found| found.op));
        }
        Some(Legality::Legal)
    });
}

/// Whether `vector.load` and `vector.store` can access a vector of type `ty` in `buffer`.
fn supports_vector_access(r: &Rewriter<'_>, buffer: Value, ty: Type) -> bool {
    let buffer_type = buffer.ty(r);
    ty.rank(r) <= buffer_type.rank(r)
        && (buffer_type.has_unit_innermost_stride(r) || !ty.is_scalable(r) && ty.element_count(r) == Some(1))
}

/// The results of a map, unless it divides by a constant that is not positive.
fn expand(builder: &mut Builder<'_>, AffineValueMap { map, operands }: &AffineValueMap) -> Option<ValueList> {
    let (results, (dims, symbols)) =
        (map.results(builder).to_vec(), operands.split_at(map.dim_count(builder) as usize));
    results.into_iter().map(|expr| expand_expr(builder, expr, dims, symbols)).collect()
}

fn expand_expr(b: &mut Builder<'_>, expr: AffineExpr, dims: &[Value], symbols: &[Value]) -> Option<Value> {
    let (operator, lhs, rhs) = match expr.data(b) {
        AffineExprData::Dim(position) => return Some(dims[position as usize]),
        AffineExprData::Symbol(position) => return Some(symbols[position as usize]),
        AffineExprData::Constant(value) => return Some(arith::index(b, value)),
        AffineExprData::Binary(operator, lhs, rhs) => (operator, lhs, rhs),
    };
    if !matches!(operator, AffineOperator::Add | AffineOperator::Mul)
        && rhs.as_constant(b).is_some_and(|divisor| divisor <= 0)
    {
        return None;
    }
    let x = grow_stack(|| expand_expr(b, lhs, dims, symbols))?;
    let y = grow_stack(|| expand_expr(b, rhs, dims, symbols))?;
    Some(apply_operator(b, operator, x, y))
}

/// A divisor `y` is positive.
fn apply_operator(b: &mut Builder<'_>, operator: AffineOperator, x: Value, y: Value) -> Value {
    match operator {
        AffineOperator::Add => b.make::<AddIOp>(&[x, y]),
        AffineOperator::Mul => multiply(b, x, y, IntegerOverflowFlags::NSW),
        AffineOperator::Mod => {
            let (remainder, zero) = (b.make::<RemSIOp>(&[x, y]), arith::index(b, 0));
            let (is_negative, raised) =
                (b.cmpi(CmpIPredicate::Slt, remainder, zero), b.make::<AddIOp>(&[remainder, y]));
            b.select(is_negative, raised, remainder)
        }
        // For negative x, this is -1 - (-1 - x) / y.
        AffineOperator::FloorDiv => {
            let [zero, minus_one] = [0, -1].map(|number| arith::index(b, number));
            let (is_negative, mirrored) = (b.cmpi(CmpIPredicate::Slt, x, zero), b.make::<SubIOp>(&[minus_one, x]));
            let dividend = b.select(is_negative, mirrored, x);
            let quotient = b.make::<DivSIOp>(&[dividend, y]);
            let mirrored = b.make::<SubIOp>(&[minus_one, quotient]);
            b.select(is_negative, mirrored, quotient)
        }
        // This is (x - 1) / y + 1 for positive x. Otherwise, rounding toward zero rounds up.
        AffineOperator::CeilDiv => {
            let [zero, one] = [0, 1].map(|number| arith::index(b, number));
            let is_positive = b.cmpi(CmpIPredicate::Sgt, x, zero);
            let adjustment = b.select(is_positive, one, zero);
            let dividend = b.make::<SubIOp>(&[x, adjustment]);
            let quotient = b.make::<DivSIOp>(&[dividend, y]);
            b.make::<AddIOp>(&[quotient, adjustment])
        }
    }
}

/// The results of the map of `op`, whose operands are its inputs.
fn results_of(builder: &mut Builder<'_>, op: Op) -> Option<ValueList> {
    expand(builder, &AffineValueMap::new(op.attribute(builder, "map")?.as_affine_map(builder)?, op.operands(builder)))
}

fn indices_of(builder: &mut Builder<'_>, op: Op) -> Option<ValueList> {
    expand(builder, &Access::indices(builder, op))
}

fn extreme<T: TypedOp>(builder: &mut Builder<'_>, values: ValueList) -> Option<Value> {
    values.into_iter().reduce(|a, b| builder.make::<T>(&[a, b]))
}

fn bound<T: TypedOp>(builder: &mut Builder<'_>, applied: &AffineValueMap) -> Option<Value> {
    expand(builder, applied).and_then(|values| extreme::<T>(builder, values))
}

/// The operands of a DMA op are a memref and the inputs of its map for each of `maps`, and then the element count and
/// any stride. `memref.dma_start` has the count before its tag.
fn lower_transfer<T: TypedOp>(r: &mut Rewriter<'_>, op: Op, maps: &[&str]) -> Option<()> {
    let (mut rest, mut places) = (op.operands(r).to_list().into_iter(), Vec::new());
    for name in maps {
        let (map, buffer) = (op.attribute(r, name)?.as_affine_map(r)?, rest.next()?);
        let applied = AffineValueMap::new(map, rest.by_ref().take(map.input_count(r)));
        places.push([&[buffer][..], &expand(r, &applied)?].concat());
    }
    places.insert(places.len().min(2), vec![rest.next()?]);
    r.op(T::model(), &places.into_iter().flatten().chain(rest).collect::<Vec<_>>(), &[]);
    Some(())
}

/// Gives the regions of `op` to `new`, whose own are empty, and returns the results of that.
fn hand_over(builder: &mut Builder<'_>, op: Op, new: Op) -> Option<ValueList> {
    builder.move_regions(op, new);
    Some(new.results(builder).to_list())
}

fn lower_for(r: &mut Rewriter<'_>, op: AffineForOp) -> Option<ValueList> {
    if let Some(results) = idle_results(r, op).filter(|results| !results.is_empty()) {
        return Some(results);
    }
    let ([lower, upper], step) = (op.bounds(r), op.step(r));
    let (lower, upper, step) = (bound::<MaxSIOp>(r, &lower)?, bound::<MinSIOp>(r, &upper)?, arith::index(r, step));
    let (types, inits) = (op.results(r).type_list(), op.inits(r).to_list());
    let new = scf::ForOp::create(r, &types, lower, upper, step, &inits);
    hand_over(r, *op, *new)
}

fn lower_if(r: &mut Rewriter<'_>, op: AffineIfOp) -> Option<ValueList> {
    let (set, operands, zero) = (op.condition(r), op.operands(r).to_list(), arith::index(r, 0));
    let ((dims, symbols), mut condition) = (operands.split_at(set.data(r).dim_count as usize), None);
    for constraint in set.constraints(r).to_vec() {
        let value = expand_expr(r, constraint.expr, dims, symbols)?;
        let holds = r.cmpi(if constraint.is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, value, zero);
        condition = Some(condition.map_or(holds, |earlier| r.make::<arith::AndIOp>(&[earlier, holds])));
    }
    let (condition, types) = (condition.unwrap_or_else(|| r.int(Type::I1, 1)), op.results(r).type_list());
    let new = scf::IfOp::create(r, &types, condition);
    hand_over(r, *op, *new)
}

fn lower_parallel(r: &mut Rewriter<'_>, op: AffineParallelOp) -> Option<ValueList> {
    let (bounds, groups) = (op.bounds(r), [op.lower_bounds_groups(r), op.upper_bounds_groups(r)]);
    let (mut lower, mut upper) = (Vec::new(), Vec::new());
    for dim in 0..groups[0].len() {
        let [from, to] = [0, 1].map(|side| {
            let start = groups[side][..dim].iter().sum::<i64>() as usize;
            let map: AffineMap = bounds[side].map;
            AffineValueMap::new(
                map.with_results(r, map.results(r)[start..][..groups[side][dim] as usize].iter().copied()),
                bounds[side].operands.clone(),
            )
        });
        lower.push(bound::<MaxSIOp>(r, &from)?);
        upper.push(bound::<MinSIOp>(r, &to)?);
    }
    let steps: ValueList = op.steps(r).into_iter().map(|step| arith::index(r, step)).collect();
    let (kinds, types, body) = (op.reductions(r), op.results(r).type_list(), block_of(r, op.region(r)));
    types.iter().all(|&ty| supports_arithmetic(r, ty)).then_some(())?;
    let inits: ValueList = kinds.iter().zip(&types).map(|(&kind, &ty)| neutral(r, kind, ty)).collect();
    // `scf.parallel` needs at least one dimension. With none, the body runs once.
    if steps.is_empty() {
        let region = op.region(r);
        let yielded = run_at(r, region, InsertPoint::Before(*op), &[]);
        return Some(kinds.into_iter().zip(inits).zip(yielded).map(|((kind, a), b)| combine(r, kind, a, b)).collect());
    }
    let (new, end) = (scf::ParallelOp::create(r, &types, &lower, &upper, &steps, &inits), body.last_op(r)?);
    let (yielded, inside) = (end.operands(r).to_list(), &mut r.moved_to(InsertPoint::Before(end)));
    let reduce = scf::ReduceOp::create(inside, &yielded, kinds.len());
    for (position, (kind, ty)) in kinds.into_iter().zip(types).enumerate() {
        let (block, step) = &mut inside.enter_block(reduce.region(inside, position), &[ty, ty]);
        let combined = combine(step, kind, block.argument(step, 0), block.argument(step, 1));
        scf::ReduceReturnOp::create(step, combined);
    }
    inside.erase(end);
    hand_over(r, *op, *new)
}

fn multiply(builder: &mut Builder<'_>, x: Value, y: Value, flags: IntegerOverflowFlags) -> Value {
    let product = MulIOp::create(builder, x, y);
    product.set_overflow_flags(builder, flags);
    product.result(builder)
}

fn add_signed(builder: &mut Builder<'_>, x: Value, y: Value) -> Value {
    let sum = AddIOp::create(builder, x, y);
    sum.set_overflow_flags(builder, IntegerOverflowFlags::NSW);
    sum.result(builder)
}

/// What each of `count` digits but the last is worth, in a basis that may lack its first entry.
fn weights(b: &mut Builder<'_>, basis: &[Mixed], count: usize, is_positive: bool) -> ValueList {
    let flags =
        if is_positive { IntegerOverflowFlags::NSW | IntegerOverflowFlags::NUW } else { IntegerOverflowFlags::NSW };
    let (mut known, mut unknown, mut weights) = (1_i64, None, ValueList::new());
    for &size in basis.iter().rev().take(count.saturating_sub(1)) {
        match size {
            Mixed::Static(size) => known = known.wrapping_mul(size),
            Mixed::Dynamic(size) => unknown = Some(unknown.map_or(size, |inner| multiply(b, inner, size, flags))),
        }
        weights.push(match unknown {
            Some(unknown) if known == 1 => unknown,
            _ => {
                let known = arith::index(b, known);
                unknown.map_or(known, |unknown| multiply(b, unknown, known, flags))
            }
        });
    }
    weights.reverse();
    weights
}

fn delinearize(r: &mut Rewriter<'_>, op: AffineDelinearizeIndexOp) -> Option<ValueList> {
    let (basis, count) = (mixed::join(&op.static_basis(r), op.dynamic_basis(r)), op.multi_index(r).len());
    let (whole, weights) = (op.linear_index(r), weights(r, &basis, count, true));
    let Some(&greatest) = weights.first() else { return Some([whole].into_iter().collect()) };
    let zero = arith::index(r, 0);
    let mut digits = ValueList::from_iter([r.make::<arith::FloorDivSIOp>(&[whole, greatest])]);
    for (position, &weight) in weights.iter().enumerate() {
        let remainder = r.make::<RemSIOp>(&[whole, weight]);
        let (is_negative, raised) = (r.cmpi(CmpIPredicate::Slt, remainder, zero), add_signed(r, remainder, weight));
        let rest = r.select(is_negative, raised, remainder);
        digits.push(weights.get(position + 1).map_or(rest, |&next| r.make::<DivSIOp>(&[rest, next])));
    }
    Some(digits)
}

fn linearize(r: &mut Rewriter<'_>, op: AffineLinearizeIndexOp) -> Option<Value> {
    let (basis, digits) = (mixed::join(&op.static_basis(r), op.dynamic_basis(r)), op.multi_index(r).to_list());
    let is_disjoint = op.disjoint(r);
    let mut weights = weights(r, &basis, digits.len(), is_disjoint).into_iter();
    let mut terms = Vec::new();
    for digit in digits {
        let owner = digit.block(r).and_then(|block| block.parent_op(r));
        let loops = owner
            .into_iter()
            .flat_map(|op| op.ancestors(r))
            .filter(|op| op.interface::<dyn LoopLike>(r).is_some())
            .count();
        terms.push((
            loops,
            weights.next().map_or(digit, |weight| multiply(r, digit, weight, IntegerOverflowFlags::NSW)),
        ));
    }
    // With the terms that change least often in front, the first sums can be hoisted out of loops.
    terms.sort_by_key(|term| term.0);
    terms.into_iter().map(|term| term.1).reduce(|sum, term| add_signed(r, sum, term))
}
