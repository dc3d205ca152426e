//! An affine map together with its operands.

use lamella_core::affine::{AffineBounds, AffineExprData, AffineOperator};
use lamella_core::support::grow_stack;
use lamella_core::{AffineExpr, AffineMap, Builder, Ir, Value, ValueDef, ValueList};
use smallvec::SmallVec;

use super::basis::get_components;
use super::scope::is_dim_only;
use super::{AffineApplyOp, AffineDelinearizeIndexOp, AffineForOp, is_valid_symbol};
use crate::common::mixed::Mixed;

/// The most nodes that a map and the map of a producer may have together if they are to be composed. Without a limit,
/// a chain of `affine.apply` ops would take quadratic time and space.
const MAX_COMPOSED_SIZE: u32 = 256;

/// The most producers that one call of [`AffineValueMap::composed`] takes in.
const MAX_COMPOSITION_STEPS: usize = 256;

fn count_nodes(ir: &Ir, map: AffineMap) -> u32 {
    map.results(ir).iter().map(|result| result.size(ir)).fold(0, u32::saturating_add)
}

/// A map, and a value for each of its dimensions and then for each of its symbols.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct AffineValueMap {
    /// The map.
    pub map: AffineMap,
    /// Its inputs.
    pub operands: ValueList,
}

/// Collects the inputs of a new map.
#[derive(Default)]
pub(super) struct Inputs {
    dims: ValueList,
    symbols: ValueList,
}

impl Inputs {
    /// The dimension or symbol for `value`, which is new unless `shares` and there is one already.
    pub fn add(&mut self, ir: &Ir, value: Value, is_symbol: bool, shares: bool) -> AffineExpr {
        let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
        let position = list.iter().position(|&known| shares && known == value).unwrap_or_else(|| {
            list.push(value);
            list.len() - 1
        });
        (if is_symbol { AffineExpr::symbol } else { AffineExpr::dim })(ir, position as u32)
    }

    /// The results of `applied`, in terms of these inputs.
    pub fn adopt(&mut self, ir: &Ir, applied: &AffineValueMap, shares: bool) -> SmallVec<AffineExpr, 4> {
        let count = applied.map.dim_count(ir) as usize;
        let inputs: Vec<_> = applied
            .operands
            .iter()
            .enumerate()
            .map(|(position, &value)| self.add(ir, value, position >= count, shares))
            .collect();
        applied
            .map
            .results(ir)
            .iter()
            .map(|result| result.replace_dims_and_symbols(ir, &inputs[..count], &inputs[count..]))
            .collect()
    }

    pub fn finish(self, ir: &Ir, results: &[AffineExpr]) -> AffineValueMap {
        AffineValueMap::new(
            AffineMap::new(ir, self.dims.len() as u32, self.symbols.len() as u32, results),
            self.dims.into_iter().chain(self.symbols),
        )
    }
}

impl AffineValueMap {
    /// `map` on `operands`.
    pub fn new(map: AffineMap, operands: impl IntoIterator<Item = Value>) -> Self {
        Self { map, operands: operands.into_iter().collect() }
    }

    /// The value of each result that the constants among the operands decide.
    pub fn constants(&self, ir: &Ir) -> SmallVec<Option<i64>, 4> {
        let inputs: SmallVec<_, 4> = self.operands.iter().map(|operand| operand.constant_i64(ir)).collect();
        self.map.evaluate_each(ir, &inputs).map(Result::ok).collect()
    }

    /// The same function, in which `replace` gives an expression for each input, from its position and value.
    fn rebuilt(
        &self,
        ir: &Ir,
        mut inputs: Inputs,
        mut replace: impl FnMut(&mut Inputs, usize, Value) -> AffineExpr,
    ) -> Self {
        let exprs: Vec<_> =
            self.operands.iter().enumerate().map(|(position, &value)| replace(&mut inputs, position, value)).collect();
        let (dims, symbols) = exprs.split_at(self.map.dim_count(ir) as usize);
        let results: Vec<_> =
            self.map.results(ir).iter().map(|result| result.replace_dims_and_symbols(ir, dims, symbols)).collect();
        inputs.finish(ir, &results)
    }

    /// The same function without unused, repeated or constant operands, and with symbols wherever they may be.
    pub fn canonical(&self, ir: &Ir) -> Self {
        let count = self.map.dim_count(ir) as usize;
        let (unused_dims, unused_symbols) =
            (AffineMap::unused_dims(ir, &[self.map]), AffineMap::unused_symbols(ir, &[self.map]));
        let is_unused =
            |position: usize| if position < count { unused_dims[position] } else { unused_symbols[position - count] };
        let is_variable = |position: usize| !is_unused(position) && self.operands[position].constant_i64(ir).is_none();
        // What was a symbol keeps its place, in front of the dimensions that become symbols.
        let mut inputs = Inputs::default();
        let is_demoted = |value| is_dim_only(ir, value);
        for position in (count..self.operands.len())
            .filter(|&position| is_variable(position) && !is_demoted(self.operands[position]))
        {
            inputs.add(ir, self.operands[position], true, true);
        }
        self.rebuilt(ir, inputs, |inputs, position, value| match is_variable(position) {
            true => inputs.add(
                ir,
                value,
                if position < count { is_valid_symbol(ir, value) } else { !is_demoted(value) },
                true,
            ),
            false => AffineExpr::constant(ir, value.constant_i64(ir).unwrap_or(0)),
        })
    }

    /// The same function, in terms of what the `affine.apply` ops among its operands use.
    pub fn composed(&self, ir: &Ir) -> Self {
        let mut current = self.canonical_if_empty(ir);
        let mut step_count = 0;
        while let Some(next) = current.compose_producer(ir).or_else(|| current.cancel_delinearization(ir)) {
            current = next;
            step_count += 1;
            if step_count == MAX_COMPOSITION_STEPS {
                // In a graph region the producers may form a cycle, which has no end to reach.
                let mut regions = current.operands.iter().filter_map(|operand| operand.region(ir));
                if regions.any(|region| !region.has_ssa_dominance(ir)) {
                    current = self.clone();
                }
                break;
            }
        }
        let mut simple = current.canonical(ir);
        simple.map = simple.map.simplify(ir);
        simple.canonical(ir)
    }

    /// Substitutes the map of the first `affine.apply` among the operands that is within the size limit.
    fn compose_producer(&self, ir: &Ir) -> Option<Self> {
        let size_limit = MAX_COMPOSED_SIZE.checked_sub(count_nodes(ir, self.map))?;
        let (target, producer) = self.operands.iter().enumerate().find_map(|(index, operand)| {
            let producer = operand.defined_by::<AffineApplyOp>(ir)?;
            (count_nodes(ir, producer.map(ir)) <= size_limit).then_some((index, producer))
        })?;
        let dim_count = self.map.dim_count(ir) as usize;
        let mut inputs = Inputs::default();
        let mut kept = Vec::new();
        for (index, &value) in self.operands.iter().enumerate() {
            kept.push((index != target).then(|| inputs.add(ir, value, index >= dim_count, false)));
        }
        let inner = inputs.adopt(ir, &Self::new(producer.map(ir), producer.map_operands(ir)).canonical(ir), false)[0];
        Some(self.rebuilt(ir, inputs, |_, index, _| kept[index].unwrap_or(inner)))
    }

    /// Replaces each sum that linearizes all results of one `affine.delinearize_index` with the operand of that op.
    fn cancel_delinearization(&self, ir: &Ir) -> Option<Self> {
        (count_nodes(ir, self.map) <= MAX_COMPOSED_SIZE).then_some(())?;
        let dim_count = self.map.dim_count(ir) as usize;
        let get_input = |value| {
            let index = self.operands.iter().position(|&operand| operand == value)?;
            Some(match index.checked_sub(dim_count) {
                Some(symbol) => AffineExpr::symbol(ir, symbol as u32),
                None => AffineExpr::dim(ir, index as u32),
            })
        };
        self.operands.iter().find_map(|&operand| {
            let producer = operand.defined_by::<AffineDelinearizeIndexOp>(ir)?;
            let components = get_components(ir, *producer);
            (components.len() > 1 && components.last()?.index == operand).then_some(())?;
            let mut terms = vec![get_input(operand)?];
            let mut stride = 1i64;
            for pair in components.windows(2).rev() {
                stride = stride.checked_mul(pair[1].size?.constant(ir)?)?;
                terms.push(get_input(pair[0].index)?.mul(ir, stride));
            }
            let mut inputs = Inputs::default();
            let results = inputs.adopt(ir, self, false);
            let is_symbol = terms.iter().all(|term| term.is_symbolic_or_constant(ir));
            let linear_index = inputs.add(ir, producer.linear_index(ir), is_symbol, false);
            let replaced: Vec<_> =
                results.iter().map(|&result| replace_sum(ir, result, &terms, linear_index)).collect();
            (replaced[..] != results[..]).then(|| inputs.finish(ir, &replaced))
        })
    }

    /// Whether the map has no product of two dimensions and no division by a dimension, as its syntax requires.
    pub(super) fn is_semi_affine(&self, ir: &Ir) -> bool {
        let results = self.map.results(ir).iter().filter(|result| !result.is_pure_affine(ir));
        results.flat_map(|result| result.walk(ir)).all(|expr| match expr.data(ir) {
            AffineExprData::Binary(AffineOperator::Add, ..) => true,
            AffineExprData::Binary(operator, lhs, rhs) => {
                rhs.is_symbolic_or_constant(ir) || operator == AffineOperator::Mul && lhs.is_symbolic_or_constant(ir)
            }
            _ => true,
        })
    }

    fn canonical_if_empty(&self, ir: &Ir) -> Self {
        if self.map.result_count(ir) == 0 { self.canonical(ir) } else { self.clone() }
    }

    /// What is known of the range of each dimension and of each symbol.
    pub fn bounds(&self, ir: &Ir) -> [Vec<AffineBounds>; 2] {
        let bound = |&value: &Value| match (value.constant_i64(ir), counted_by(ir, value)) {
            (Some(constant), _) => AffineBounds { min: Some(constant), max: Some(constant) },
            (_, Some(the_loop)) => {
                let min = the_loop.lower_bound_map(ir).as_single_constant(ir);
                let end = the_loop.upper_bound_map(ir).as_single_constant(ir);
                let last = || {
                    let distance = (the_loop.trip_count(ir)?.checked_sub(1)?).checked_mul(the_loop.step(ir) as u64)?;
                    min?.checked_add_unsigned(distance)
                };
                AffineBounds { min, max: last().or(end.map(|end| end.saturating_sub(1))) }
            }
            _ => AffineBounds { min: None, max: None },
        };
        let (dims, symbols) = self.operands.split_at(self.map.dim_count(ir) as usize);
        [dims, symbols].map(|list| list.iter().map(bound).collect())
    }

    /// [`AffineValueMap::composed`], with the divisions that the bounds and steps of loops decide worked out.
    pub fn simplified(&self, ir: &Ir) -> Self {
        let composed = self.composed(ir);
        if !composed.is_semi_affine(ir) {
            return Some(self.canonical(ir)).filter(|new| new.is_semi_affine(ir)).unwrap_or_else(|| self.clone());
        }
        let [dims, symbols] = composed.bounds(ir);
        Self {
            map: composed.map.with_results(
                ir,
                composed.map.results(ir).iter().map(|&result| composed.divided(ir, result, &dims, &symbols)),
            ),
            ..composed.clone()
        }
    }

    /// A number that `expr` is always a multiple of.
    fn divisor(&self, ir: &Ir, expr: AffineExpr) -> u64 {
        let Some(the_loop) = expr.as_dim(ir).and_then(|dim| counted_by(ir, self.operands[dim as usize])) else {
            return expr.largest_known_divisor(ir);
        };
        let divisors = the_loop.lower_bound_map(ir).results(ir).iter().map(|start| start.largest_known_divisor(ir));
        divisors.fold(the_loop.step(ir).unsigned_abs(), |mut a, mut b| {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        })
    }

    fn divided(&self, ir: &Ir, expr: AffineExpr, dims: &[AffineBounds], symbols: &[AffineBounds]) -> AffineExpr {
        let AffineExprData::Binary(operator, lhs, rhs) = expr.data(ir) else { return expr };
        let [lhs, rhs] = [lhs, rhs].map(|side| grow_stack(|| self.divided(ir, side, dims, symbols)));
        let whole = AffineExpr::binary(ir, operator, lhs, rhs);
        let AffineExprData::Binary(
            operator @ (AffineOperator::FloorDiv | AffineOperator::CeilDiv | AffineOperator::Mod),
            lhs,
            rhs,
        ) = whole.data(ir)
        else {
            return whole;
        };
        let Some(divisor) = rhs.as_constant(ir).filter(|&divisor| divisor > 0) else { return whole };
        // A sum or product that contains a division has no known bounds. Not asking keeps nested divisions linear.
        let is_division = |expr: AffineExpr| {
            let AffineExprData::Binary(operator, ..) = expr.data(ir) else { return false };
            !matches!(operator, AffineOperator::Add | AffineOperator::Mul)
        };
        let is_scaled_division =
            |term: AffineExpr| is_division(term.as_binary(ir, AffineOperator::Mul).map_or(term, |(base, _)| base));
        let get_bounds = |expr: AffineExpr| {
            if !is_division(expr) && expr.summands(ir).any(is_scaled_division) {
                return AffineBounds::default();
            }
            expr.bounds(ir, dims, symbols)
        };
        if let AffineBounds { min: Some(min), max: Some(max) } = get_bounds(lhs) {
            match (operator, operator.apply(min, divisor)) {
                (AffineOperator::Mod, _) if min >= 0 && max < divisor => return lhs,
                (AffineOperator::FloorDiv | AffineOperator::CeilDiv, Some(quotient))
                    if operator.apply(max, divisor) == Some(quotient) =>
                {
                    return AffineExpr::constant(ir, quotient);
                }
                _ => {}
            }
        }
        // `(multiple + small) / divisor`, where the small part cannot reach the next multiple.
        let split = lhs.as_binary(ir, AffineOperator::Add).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find_map(
            |(multiple, small)| {
                (small.as_dim(ir).is_some() || small.as_constant(ir).is_some()).then_some(())?;
                let step = self.divisor(ir, multiple) as i64;
                let range = get_bounds(small);
                (range.min? >= 0 && range.max? < step).then_some((multiple, small, step))
            },
        );
        match (operator, split) {
            (AffineOperator::FloorDiv, Some((multiple, _, step))) if step > 0 && divisor % step == 0 => {
                multiple.floor_div(ir, divisor)
            }
            (AffineOperator::Mod, Some((_, small, step))) if step % divisor == 0 => small.modulo(ir, divisor),
            (AffineOperator::Mod, _) if self.divisor(ir, lhs).is_multiple_of(divisor as u64) => {
                AffineExpr::constant(ir, 0)
            }
            _ => whole,
        }
    }

    /// Without the results that can never be the least, or with `is_max` the greatest.
    pub fn pruned(&self, ir: &Ir, is_max: bool) -> Self {
        let [dims, symbols] = self.bounds(ir);
        let ranges: Vec<_> = self.map.results(ir).iter().map(|result| result.bounds(ir, &dims, &symbols)).collect();
        let mut is_kept = vec![true; ranges.len()];
        for (position, range) in ranges.iter().enumerate() {
            let beats = |other: &AffineBounds| {
                if is_max { other.min.zip(range.max) } else { range.min.zip(other.max) }
                    .is_some_and(|(high, low)| high >= low)
            };
            is_kept[position] =
                !(0..ranges.len()).any(|other| other != position && is_kept[other] && beats(&ranges[other]));
        }
        let results = self.map.results(ir).iter().zip(&ranges).zip(is_kept).filter(|(_, is_kept)| *is_kept);
        let exact = |((&result, range), _): ((&AffineExpr, &AffineBounds), _)| {
            range.min.filter(|_| range.min == range.max).map_or(result, |only| AffineExpr::constant(ir, only))
        };
        Self { map: self.map.with_results(ir, results.map(exact)), ..self.clone() }
    }
}

/// Puts `replacement` in place of `terms` in each sum within `expr` that has all of them.
fn replace_sum(ir: &Ir, expr: AffineExpr, terms: &[AffineExpr], replacement: AffineExpr) -> AffineExpr {
    expr.replace_with(ir, |sum| {
        let mut others: Vec<_> = sum.summands(ir).collect();
        for term in terms {
            others.remove(others.iter().position(|other| other == term)?);
        }
        let others = others.into_iter().map(|other| replace_sum(ir, other, terms, replacement));
        Some(others.fold(replacement, |total, other| total.add(ir, other)))
    })
}

/// The loop whose induction variable `value` is.
fn counted_by(ir: &Ir, value: Value) -> Option<AffineForOp> {
    let ValueDef::Argument(block, 0) = value.def(ir) else { return None };
    block.parent_op(ir)?.cast(ir)
}

/// The one result of `map` on `inputs`: a number, one of the inputs, or a new `affine.apply`.
pub fn apply(builder: &mut Builder<'_>, map: AffineMap, inputs: &[Mixed]) -> Mixed {
    let mut collected = Inputs::default();
    let count = map.dim_count(builder) as usize;
    let expr = |(position, input): (usize, &Mixed)| match *input {
        Mixed::Static(number) => AffineExpr::constant(builder, number),
        Mixed::Dynamic(value) => collected.add(builder, value, position >= count, false),
    };
    let exprs: Vec<_> = inputs.iter().enumerate().map(expr).collect();
    let AffineValueMap { map, operands } = collected
        .finish(builder, &[map.results(builder)[0].replace_dims_and_symbols(builder, &exprs[..count], &exprs[count..])])
        .composed(builder);
    map.as_single_constant(builder).map_or_else(
        || builder.create_or_fold(|builder| AffineApplyOp::create(builder, map, &operands)).into(),
        Mixed::Static,
    )
}
