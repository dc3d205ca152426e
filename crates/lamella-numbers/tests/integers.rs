use lamella_numbers::{ApInt, BigInt};
use num_traits::{Euclid, Signed, ToPrimitive, Zero};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// The signed or unsigned value that is congruent to `value` in `width` bits.
fn wrap(value: &BigInt, width: u32, signed: bool) -> BigInt {
    let modulus = BigInt::from(1) << width;
    let value = value.rem_euclid(&modulus);
    if signed && &value * 2 >= modulus { value - modulus } else { value }
}

fn floor_div(a: &BigInt, b: &BigInt) -> BigInt {
    (a * b.signum()).div_euclid(&b.abs())
}

/// Calls `check` on pairs of integers that favour the edges of their range.
fn for_pairs(mut check: impl FnMut(u32, &ApInt, &ApInt)) {
    let rng = &mut SmallRng::seed_from_u64(1);
    for width in [0, 1, 2, 7, 8, 32, 63, 64, 65, 127, 128, 129, 200] {
        let mut random = || {
            let base = match rng.random_range(0..4) {
                0 => BigInt::zero(),
                1 => BigInt::from(1) << width >> 1,
                _ => BigInt::from_signed_bytes_le(&rng.random::<[u8; 32]>()) >> rng.random_range(0..256),
            };
            let value = base + rng.random_range(-2..=2);
            let integer = ApInt::from_bigint(width, &value);
            assert_eq!([false, true].map(|s| integer.to_bigint(s)), [false, true].map(|s| wrap(&value, width, s)));
            integer
        };
        for _ in 0..150 {
            check(width, &random(), &random());
        }
    }
}

#[test]
fn arithmetic_wraps_and_reports_overflow() {
    for_pairs(|width, a, b| {
        let signed_results = [a.sadd_overflow(b), a.ssub_overflow(b), a.smul_overflow(b)];
        let unsigned_results = [a.uadd_overflow(b), a.usub_overflow(b), a.umul_overflow(b)];
        for (signed, results, high) in
            [(true, signed_results, a.smul_high(b)), (false, unsigned_results, a.umul_high(b))]
        {
            let (x, y) = (&a.to_bigint(signed), &b.to_bigint(signed));
            assert_eq!(high.to_bigint(signed), (x * y) >> width);
            assert_eq!(results.clone().map(|result| result.0), [a.add(b), a.sub(b), a.mul(b)]);
            for ((result, overflow), exact) in results.into_iter().zip([x + y, x - y, x * y]) {
                assert_eq!(result.to_bigint(signed), wrap(&exact, width, signed));
                assert_eq!(overflow, result.to_bigint(signed) != exact);
            }
        }
    });
}

#[test]
fn divisions_round_as_named() {
    for_pairs(|width, a, b| {
        let check = |result: Option<ApInt>, signed, exact: fn(&BigInt, &BigInt) -> BigInt| {
            let expected = (!b.is_zero()).then(|| exact(&a.to_bigint(signed), &b.to_bigint(signed)));
            assert_eq!(result.map(|r| r.to_bigint(signed)), expected.filter(|e| wrap(e, width, signed) == *e));
        };
        check(a.sdiv(b), true, |x, y| x / y);
        check(a.udiv(b), false, |x, y| x / y);
        check(a.srem(b), true, |x, y| x % y);
        check(a.urem(b), false, |x, y| x % y);
        check(a.floor_sdiv(b), true, floor_div);
        check(a.ceil_sdiv(b), true, |x, y| -floor_div(&-x, y));
        check(a.ceil_udiv(b), false, |x, y| -floor_div(&-x, y));
    });
}

#[test]
fn bit_operations_and_comparisons_agree() {
    for_pairs(|width, a, b| {
        let (x, y, signed_x) = (&a.to_bigint(false), &b.to_bigint(false), &a.to_bigint(true));
        assert_eq!([a.and(b), a.or(b), a.xor(b)].map(|r| r.to_bigint(false)), [x & y, x | y, x ^ y]);
        assert_eq!((a.cmp_unsigned(b), a.cmp_signed(b)), (x.cmp(y), signed_x.cmp(&b.to_bigint(true))));
        assert_eq!(u64::from(a.leading_zeros()), u64::from(width) - x.bits());
        assert_eq!(u64::from(a.trailing_zeros()), x.trailing_zeros().unwrap_or(width.into()));
        assert_eq!(a.is_signed_min(), width > 0 && *a == ApInt::signed_min(width));
        for amount in [0, 1, 63, 64, 65, 300] {
            assert_eq!(a.shl(amount).to_bigint(false), wrap(&(x << amount), width, false));
            assert_eq!(a.lshr(amount).to_bigint(false), x >> amount);
            assert_eq!(a.ashr(amount).to_bigint(true), signed_x >> amount);
            assert_eq!(a.sext_or_trunc(amount), ApInt::from_bigint(amount, signed_x));
            assert_eq!(a.zext_or_trunc(amount), ApInt::from_bigint(amount, x));
        }
    });
}

#[test]
fn conversions_keep_the_value() {
    assert!(size_of::<ApInt>() <= 24);
    for_pairs(|width, a, _| {
        assert_eq!((a.to_i64(), a.to_u64()), (a.to_bigint(true).to_i64(), a.to_bigint(false).to_u64()));
        let mut bytes = Vec::new();
        a.write_le_bytes(&mut bytes);
        assert_eq!((bytes.len(), &ApInt::from_le_bytes(width, &bytes)), (width.div_ceil(8) as usize, a));
        for signed in [false, true] {
            let mut text = String::new();
            a.write_decimal(signed, &mut text);
            assert_eq!(text, a.to_bigint(signed).to_string());
        }
    });
}
