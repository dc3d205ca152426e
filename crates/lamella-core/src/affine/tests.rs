use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::*;
use crate::Context;

fn dims<const N: usize>(cx: &Context) -> [AffineExpr; N] {
    std::array::from_fn(|position| AffineExpr::dim(cx, position as u32))
}

fn verbatim(cx: &Context, operator: AffineOperator, lhs: AffineExpr, rhs: impl IntoAffineExpr) -> AffineExpr {
    AffineExpr::new(cx, AffineExprData::Binary(operator, lhs, rhs.into_affine_expr(cx)))
}

/// A random expression, both verbatim and as the constructors build it.
fn random_expr(cx: &Context, rng: &mut SmallRng, depth: u32, constants: &[i64]) -> (AffineExpr, AffineExpr) {
    if depth == 0 {
        let leaf = match rng.random_range(0..4) {
            0 => AffineExpr::dim(cx, rng.random_range(0..2)),
            1 => AffineExpr::symbol(cx, rng.random_range(0..2)),
            _ => AffineExpr::constant(cx, constants[rng.random_range(0..constants.len())]),
        };
        return (leaf, leaf);
    }
    let operator = [Add, Add, Add, Mul, Mul, Mod, FloorDiv, CeilDiv][rng.random_range(0..8)];
    let right_depth = if operator == Add { rng.random_range(0..depth) } else { 0 };
    let (lhs, rhs) = (random_expr(cx, rng, depth - 1, constants), random_expr(cx, rng, right_depth, constants));
    (verbatim(cx, operator, lhs.0, rhs.0), AffineExpr::binary(cx, operator, lhs.1, rhs.1))
}

#[test]
fn building_and_simplifying_keep_values() {
    let (cx, rng) = (&Context::new(), &mut SmallRng::seed_from_u64(1));
    let mut compared = 0;
    for round in 0..5000 {
        let (written, built) = random_expr(cx, rng, 1 + round % 4, &[-1, 0, 1, 2, 2, 3, 4, 6, 8]);
        let simplified = built.simplify(cx);
        for _ in 0..4 {
            let dims = [(); 2].map(|()| Some(rng.random_range(-20..20)));
            let symbols = [(); 2].map(|()| Some(rng.random_range(1..9)));
            let Ok(value) = written.evaluate(cx, &dims, &symbols) else { continue };
            assert_eq!(built.evaluate(cx, &dims, &symbols), Ok(value));
            assert_eq!(simplified.evaluate(cx, &dims, &symbols), Ok(value));
            assert!(value.unsigned_abs().is_multiple_of(built.largest_known_divisor(cx)));
            let range = |min, max| [AffineBounds { min: Some(min), max: Some(max) }; 2];
            let bounds = built.bounds(cx, &range(-20, 19), &range(1, 8));
            assert!(bounds.min.is_none_or(|min| min <= value) && bounds.max.is_none_or(|max| value <= max));
            compared += 1;
        }
    }
    assert!(compared > 10_000);
}

#[test]
fn extreme_constants_do_not_overflow() {
    let (cx, rng) = (&Context::new(), &mut SmallRng::seed_from_u64(2));
    for _ in 0..3000 {
        let (written, built) = random_expr(cx, rng, 4, &[i64::MIN, i64::MIN + 1, i64::MAX, 1 << 62, -1, 2]);
        assert!(built.simplify(cx).dim_count(cx) <= written.dim_count(cx));
    }
    let [d0] = dims(cx);
    assert_eq!(d0.add(cx, i64::MAX).add(cx, 1), verbatim(cx, Add, verbatim(cx, Add, d0, i64::MAX), 1));
}

#[test]
fn constructors_apply_local_identities() {
    let cx = &Context::new();
    let ([d0, d1], s0) = (dims(cx), AffineExpr::symbol(cx, 0));
    assert_eq!(s0.add(cx, 2).add(cx, d0), verbatim(cx, Add, d0, verbatim(cx, Add, s0, 2)));
    assert_eq!(d1.add(cx, d0), verbatim(cx, Add, d0, d1));
    assert_eq!(d0.mul(cx, 3).sub(cx, d0), verbatim(cx, Mul, d0, 2));
    assert_eq!(d0.sub(cx, d0.floor_div(cx, 4).mul(cx, 4)), verbatim(cx, Mod, d0, 4));
    assert_eq!(d0.sub(cx, d0.floor_div(cx, s0).mul(cx, s0)), verbatim(cx, Mod, d0, s0));
    assert_eq!(d0.mul(cx, 8).add(cx, d1).modulo(cx, 4), verbatim(cx, Mod, d1, 4));
    assert_eq!(d0.mul(cx, 4).add(cx, d1).floor_div(cx, 4), verbatim(cx, Add, d0, verbatim(cx, FloorDiv, d1, 4)));
}

#[test]
fn simplify_collects_terms_and_cancels() {
    let cx = &Context::new();
    let ([d0, d1], s0) = (dims(cx), AffineExpr::symbol(cx, 0));
    assert_eq!(d0.add(cx, d1).sub(cx, d0).simplify(cx), d1);
    assert_eq!(d0.modulo(cx, 4).add(cx, d0.floor_div(cx, 4).mul(cx, 4)).simplify(cx), d0);
    assert_eq!(d0.mul(cx, 2).ceil_div(cx, 4).simplify(cx), d0.ceil_div(cx, 2));
    assert_eq!(d0.mul(cx, s0).floor_div(cx, s0).simplify(cx), d0);
    let rounded_down = d0.sub(cx, d0.modulo(cx, s0));
    assert_eq!(rounded_down.modulo(cx, s0).simplify(cx).as_constant(cx), Some(0));
    assert_eq!(rounded_down.floor_div(cx, s0).simplify(cx).evaluate(cx, &[Some(7)], &[Some(3)]), Ok(2));
}

#[test]
fn deep_and_shared_expressions_are_handled() {
    let cx = &Context::new();
    let [d0, d1] = dims(cx);
    let deep = (0..20_000).fold(d0, |expr, _| expr.add(cx, d1).add(cx, d0));
    assert_eq!(deep.simplify(cx), d0.mul(cx, 20_001).add(cx, d1.mul(cx, 20_000)));
    let shared = (0..200).fold(d0, |expr, _| expr.add(cx, expr.ceil_div(cx, 1000)));
    assert_eq!(shared.replace(cx, d0, d1).evaluate(cx, &[None, Some(1)], &[]), Ok(201));
    assert!(!shared.shift_dims(cx, 1, 0).is_function_of_dim(cx, 0));
}

#[test]
fn permutations_invert() {
    let cx = &Context::new();
    let map = AffineMap::permutation(cx, &[2, 0, 1]).unwrap();
    assert!(map.inverse_permutation(cx).unwrap().compose(cx, map).is_identity(cx));
    assert_eq!(map.permute(cx, &[10, 20, 30])[..], [30, 10, 20]);
    assert_eq!(AffineMap::permutation(cx, &[0, 0]), None);
    assert_eq!(AffineMap::permutation(cx, &[0, 2]), None);

    let ([_, d1, d2], zero) = (dims(cx), AffineExpr::constant(cx, 0));
    let broadcast = AffineMap::new(cx, 3, 0, &[d2, zero, d1]);
    assert!(broadcast.is_projected_permutation_with_broadcasting(cx) && !broadcast.is_projected_permutation(cx));
    assert_eq!(broadcast.inverse_permutation(cx), None);
    assert_eq!(broadcast.permutation_to_minor_identity(cx).unwrap()[..], [2, 0, 1]);
    assert_eq!(broadcast.inverse_with_broadcasting(cx).results(cx), [zero, d2, AffineExpr::dim(cx, 0)]);
}

#[test]
fn maps_compose_compress_and_fold() {
    let cx = &Context::new();
    let ([d0, d1], s0) = (dims(cx), AffineExpr::symbol(cx, 0));
    let outer = AffineMap::new(cx, 1, 1, &[d0.mul(cx, 10).add(cx, s0), s0]);
    let composed = outer.compose(cx, AffineMap::new(cx, 2, 1, &[d1.sub(cx, s0)]));
    assert_eq!(composed.evaluate(cx, &[None, Some(5), Some(1), Some(2)]).unwrap()[..], [31, 1]);
    let compressed = composed.compress_unused_dims(cx);
    assert_eq!(compressed.evaluate(cx, &[Some(5), Some(1), Some(2)]).unwrap()[..], [31, 1]);
    let folded = outer.partial_constant_fold(cx, &[None, Some(7)]);
    assert_eq!(folded.results(cx), [outer.results(cx)[0], AffineExpr::constant(cx, 7)]);
    assert_eq!(d0.modulo(cx, s0).evaluate(cx, &[Some(1)], &[Some(0)]), Err(AffineEvalError::Undefined));
}
