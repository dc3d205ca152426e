use lamella_numbers::FloatFormat::{self, *};
use lamella_numbers::RoundingMode::*;
use lamella_numbers::{ApFloat, ApInt, Status};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

fn double(value: f64) -> ApFloat {
    ApFloat::from_f64(F64, value)
}

/// Calls `check` on triples of doubles: special ones, ordinary ones and any at all.
fn for_triples(mut check: impl FnMut(f64, f64, f64)) {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut random = || match rng.random_range(0..5) {
        0 => [0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 5e-324][rng.random_range(0..6)],
        1 => f64::from(rng.random_range(-20..20)) / 4.0,
        2 => f64::from_bits(rng.random()),
        _ => (rng.random::<f64>() - 0.5) * 2f64.powi(rng.random_range(-70..70)),
    };
    for _ in 0..3000 {
        check(random(), random(), random());
    }
}

#[track_caller]
fn assert_same(actual: ApFloat, expected: f64) {
    assert!(
        actual.to_f64().to_bits() == expected.to_bits() || actual.is_nan() && expected.is_nan(),
        "{actual:?} != {expected:e}"
    );
}

#[test]
fn exact_arithmetic_agrees_with_the_host() {
    // `f128` has over twice the precision of `f64`, so rounding through it changes no result.
    for_triples(|x, y, z| {
        let (a, b) = (ApFloat::from_f64(F128, x), ApFloat::from_f64(F128, y));
        assert_same(a.add(b), x + y);
        assert_same(a.sub(b), x - y);
        assert_same(a.mul(b), x * y);
        assert_same(a.div(b), x / y);
        assert_same(a.rem(b), x % y);
        assert_same(double(x).fma(double(y), double(z)), x.mul_add(y, z));
        assert_eq!(a.compare(b), x.partial_cmp(&y));
    });
}

#[test]
fn conversions_agree_with_the_host() {
    for_triples(|x, y, _| {
        let a = ApFloat::from_f64(F80, x);
        assert_same(a.convert(F32, NearestTiesToEven).0, (x as f32).into());
        assert_same(a.round_to_integral(TowardNegative), x.floor());
        assert_same(a.round_to_integral(TowardPositive), x.ceil());
        assert_same(a.round_to_integral(NearestTiesToAway), x.round());
        assert_same(a.round_to_integral(NearestTiesToEven), x.round_ties_even());
        assert_eq!(a.to_apint(32, true, TowardZero).0.to_i64(), Some((x as i32).into()));
        assert_eq!(a.to_apint(128, false, TowardZero).0.low_u128(), x as u128);
        let integer = ApInt::from_u128(128, y as i128 as u128 ^ 12345);
        assert_same(ApFloat::from_apint(F64, &integer, true, NearestTiesToEven).0, (y as i128 ^ 12345) as f64);
    });
}

#[test]
fn small_formats_round_between_neighbours() {
    for format in FloatFormat::ALL.into_iter().filter(|format| format.width() <= 8) {
        assert_eq!(ApFloat::one(format).to_f64(), 1.0);
        for bits in 0..ApFloat::largest(format, false).to_bits() {
            let (low, high) = (ApFloat::from_bits(format, bits), ApFloat::from_bits(format, bits + 1));
            let middle = low.to_f64().midpoint(high.to_f64());
            assert_eq!(double(high.to_f64()).convert(format, TowardZero), (high, false));
            assert_eq!(double(middle).convert(format, TowardZero), (low, true));
            assert_eq!(double(middle).convert(format, TowardPositive), (high, true));
            assert_eq!([middle.next_down(), middle.next_up()].map(|x| ApFloat::from_f64(format, x)), [low, high]);
        }
    }
}

#[test]
fn missing_values_have_stand_ins() {
    assert_eq!(ApFloat::from_f64(F8E4M3FN, 464.0).to_f64(), 448.0);
    assert!(ApFloat::from_f64(F8E4M3FN, 465.0).is_nan());
    assert_eq!(ApFloat::from_f64(F4E2M1FN, f64::NEG_INFINITY).to_f64(), -6.0);
    assert!(ApFloat::from_f64(F8E5M2FNUZ, -1e-30).is_pos_zero());
    assert!(ApFloat::from_f64(F8E8M0FNU, -1.0).is_nan());
    assert_eq!(double(128.0).to_apint(8, true, TowardZero), (ApInt::signed_max(8), Status::Invalid));
    assert_eq!(double(-128.5).to_apint(8, true, TowardZero), (ApInt::signed_min(8), Status::Inexact));
}

#[test]
fn nans_keep_their_payloads() {
    let (signaling, quiet) = (ApFloat::from_bits(F32, 0xFF80_0001), ApFloat::from_bits(F32, 0xFFC0_0001));
    let (one, zero) = (ApFloat::one(F32), ApFloat::zero(F32));
    assert_eq!([one.sub(signaling), one.maximum(quiet), one.minnum(signaling)], [quiet; 3]);
    assert_eq!([quiet.minnum(one), zero.minimum(zero.neg()), zero.neg().maximum(zero)], [one, zero.neg(), zero]);
    assert_eq!(zero.div(zero).to_bits(), 0x7FC0_0000);
    assert_eq!(quiet.convert(F64, TowardZero), (ApFloat::from_bits(F64, 0xFFF8_0000_2000_0000), false));
    assert!(signaling.convert(F64, TowardZero).1);
}

#[test]
fn literals_have_the_expected_form() {
    for (format, value, literal) in [
        (F32, -0.0, "-0.000000e+00"),
        (F32, 0.1, "1.000000e-01"),
        (F32, 0.7, "0.699999988"),
        (F32, 123_456_792.0, "0x4CEB79A3"),
        (F32, f32::MAX.into(), "3.40282347E+38"),
        (F64, 1e100, "1.000000e+100"),
        (F64, std::f64::consts::PI, "3.1415926535897931"),
        (F16, f64::NEG_INFINITY, "0xFC00"),
    ] {
        assert_eq!(ApFloat::from_f64(format, value).to_string(), literal);
    }
}

#[test]
fn literals_read_back() {
    for_triples(|x, y, _| {
        let mut text = String::new();
        if !double(x).write_literal(&mut text) {
            assert_eq!(text.parse().map(f64::to_bits), Ok(x.to_bits()));
        }
        text.clear();
        if !ApFloat::from_f32(y as f32).write_literal(&mut text) {
            assert_eq!(text.parse().map(f32::to_bits), Ok((y as f32).to_bits()));
        }
    });
}
