//! Integer ranges. Each op's `InferIntRange` is compared with arithmetic on `ApInt`.

use lamella::analysis::CallGraph;
use lamella::analysis::int_range::{InferIntRange, IntRange, IntRanges, Interval, Sign};
use lamella::dialects::arith::CmpIPredicate;
use lamella::numbers::ApInt;
use rand::prelude::*;

use crate::analyses::Program;

/// The result of an op, or `None` for poison and undefined behaviour.
type Evaluate = fn(&ApInt, &ApInt) -> Option<ApInt>;

fn reject_overflow((result, has_overflow): (ApInt, bool)) -> Option<ApInt> {
    (!has_overflow).then_some(result)
}

fn shift_without_overflow(lhs: &ApInt, rhs: &ApInt, inverse: fn(&ApInt, u32) -> ApInt) -> Option<ApInt> {
    let amount = rhs.to_shift_amount()?;
    Some(lhs.shl(amount)).filter(|result| inverse(result, amount) == *lhs)
}

/// The name in `arith`, the name in `index`, and the semantics.
const BINARY_OPS: [(&str, &str, Evaluate); 20] = [
    ("addi", "add", |a, b| Some(a.add(b))),
    ("subi", "sub", |a, b| Some(a.sub(b))),
    ("muli", "mul", |a, b| Some(a.mul(b))),
    ("shli", "shl", |a, b| Some(a.shl(b.to_shift_amount()?))),
    ("shrsi", "shrs", |a, b| Some(a.ashr(b.to_shift_amount()?))),
    ("shrui", "shru", |a, b| Some(a.lshr(b.to_shift_amount()?))),
    ("divsi", "divs", ApInt::sdiv),
    ("divui", "divu", ApInt::udiv),
    ("ceildivsi", "ceildivs", ApInt::ceil_sdiv),
    ("ceildivui", "ceildivu", ApInt::ceil_udiv),
    ("floordivsi", "floordivs", ApInt::floor_sdiv),
    ("remsi", "rems", ApInt::srem),
    ("remui", "remu", ApInt::urem),
    ("minsi", "mins", |a, b| Some(a.smin(b))),
    ("minui", "minu", |a, b| Some(a.umin(b))),
    ("maxsi", "maxs", |a, b| Some(a.smax(b))),
    ("maxui", "maxu", |a, b| Some(a.umax(b))),
    ("andi", "and", |a, b| Some(a.and(b))),
    ("ori", "or", |a, b| Some(a.or(b))),
    ("xori", "xor", |a, b| Some(a.xor(b))),
];

/// The name in `arith`, the overflow flag, and the semantics.
const FLAGGED_OPS: [(&str, &str, Evaluate); 8] = [
    ("addi", "nsw", |a, b| reject_overflow(a.sadd_overflow(b))),
    ("addi", "nuw", |a, b| reject_overflow(a.uadd_overflow(b))),
    ("subi", "nsw", |a, b| reject_overflow(a.ssub_overflow(b))),
    ("subi", "nuw", |a, b| reject_overflow(a.usub_overflow(b))),
    ("muli", "nsw", |a, b| reject_overflow(a.smul_overflow(b))),
    ("muli", "nuw", |a, b| reject_overflow(a.umul_overflow(b))),
    ("shli", "nsw", |a, b| shift_without_overflow(a, b, ApInt::ashr)),
    ("shli", "nuw", |a, b| shift_without_overflow(a, b, ApInt::lshr)),
];

/// A range, and some or all of its integers.
struct Sample {
    range: IntRange,
    elements: Vec<ApInt>,
}

fn contains_integer(range: IntRange, integer: &ApInt) -> bool {
    let integer = integer.low_u128() as i128;
    range.intervals(Sign::Unsigned).any(|interval| (interval.min..=interval.max).contains(&integer))
}

/// Every range of `width` bits that is not empty, with all its integers.
fn enumerate_ranges(width: u32) -> Vec<Sample> {
    let half = 1 << (width - 1);
    let enumerate_half = |start: i128| {
        let intervals =
            (start..start + half).flat_map(move |min| (min..start + half).map(move |max| Interval::new(min, max)));
        intervals
            .map(move |interval| IntRange::bounded(width, Sign::Unsigned, interval))
            .chain([IntRange::empty(width)])
    };
    let ranges = enumerate_half(0).flat_map(|low| enumerate_half(half).map(move |high| low.union(high)));
    let create_sample = |range| {
        let integers = (0..1 << width).map(|integer| ApInt::from_u64(width, integer));
        Sample { range, elements: integers.filter(|integer| contains_integer(range, integer)).collect() }
    };
    ranges.filter(|range| !range.is_empty()).map(create_sample).collect()
}

/// Ranges of 64 bits between integers near the limits of 32 and 64 bits, with those integers.
fn sample_wide_ranges() -> Vec<Sample> {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut create_sample = |count| {
        let limits = [0, 0, 32, 1 << 31, 1 << 32, 3 << 32, 1 << 63, u64::MAX << 31];
        let integers =
            (0..count).map(|_| limits.choose(&mut rng).unwrap().wrapping_add_signed(rng.random_range(-3..4)));
        let elements: Vec<ApInt> = integers.map(|integer| ApInt::from_u64(64, integer)).collect();
        let ranges = elements.iter().map(|element| IntRange::constant(64, element.low_u128() as i128));
        Sample { range: ranges.reduce(IntRange::union).unwrap(), elements }
    };
    (0..30).map(|index| create_sample(1 + index % 3)).collect()
}

/// Calls `check` with the inferred range of `op_text` for each pair of `samples` as `%a` and `%b`.
fn infer_for_pairs(op_text: &str, ty: &str, samples: &[Sample], mut check: impl FnMut(&Sample, &Sample, IntRange)) {
    let Program { ir, root } =
        &Program::parse(&format!("func.func @f(%a: {ty}, %b: {ty}) {{ %0 = {op_text}\n return }}"));
    let op = root.pre_order(ir).nth(2).unwrap();
    let interface = op.interface::<dyn InferIntRange>(ir).unwrap();
    let first_operand = op.operand(ir, 0);
    let result = op.result(ir, 0);
    for lhs in samples {
        for rhs in if op.operands(ir).len() == 2 { samples } else { &samples[..1] } {
            let operand_range = |operand| Some(if operand == first_operand { lhs.range } else { rhs.range });
            check(lhs, rhs, interface.infer_range(ir, op, result, &operand_range).unwrap());
        }
    }
}

/// Checks that each range contains all results, and nothing else if the operands are constants.
fn check_op(op_text: &str, ty: &str, samples: &[Sample], evaluate: impl Fn(&ApInt, &ApInt) -> Option<ApInt>) {
    infer_for_pairs(op_text, ty, samples, |lhs, rhs, range| {
        let is_constant = ty != "index" && lhs.elements.len() == 1 && rhs.elements.len() == 1;
        for a in &lhs.elements {
            for result in rhs.elements.iter().filter_map(|b| evaluate(a, b)) {
                let is_correct = contains_integer(range, &result) && (!is_constant || range.as_constant().is_some());
                assert!(is_correct, "{op_text}: {:?} and {:?} give {result:?}, not {range:?}", lhs.range, rhs.range);
            }
        }
    });
}

fn check_arith_ops(width: u32, samples: &[Sample]) {
    let ty = &format!("i{width}");
    for (name, _, evaluate) in BINARY_OPS {
        check_op(&format!("arith.{name} %a, %b : {ty}"), ty, samples, evaluate);
    }
    for (name, flag, evaluate) in FLAGGED_OPS {
        check_op(&format!("arith.{name} %a, %b overflow<{flag}> : {ty}"), ty, samples, evaluate);
    }
}

#[test]
fn binary_ops_are_sound_for_all_ranges_of_up_to_three_bits() {
    for width in 1..=3 {
        check_arith_ops(width, &enumerate_ranges(width));
    }
}

#[test]
fn binary_ops_are_sound_near_the_limits_of_64_bits() {
    check_arith_ops(64, &sample_wide_ranges());
}

#[test]
fn comparisons_are_sound_for_all_ranges_of_two_bits() {
    let samples = enumerate_ranges(2);
    for (bits, name) in (0..).zip(["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]) {
        let predicate = CmpIPredicate::from_bits(bits).unwrap();
        let evaluate = |a: &ApInt, b: &ApInt| Some(ApInt::from_u64(1, predicate.holds(a, b).into()));
        check_op(&format!("arith.cmpi {name}, %a, %b : i2"), "i2", &samples, evaluate);
    }
}

#[test]
fn casts_are_sound_for_all_ranges_of_four_bits() {
    let samples = enumerate_ranges(4);
    let casts: [(&str, Evaluate); 7] = [
        ("arith.extsi %a : i4 to i6", |a, _| Some(a.sext(6))),
        ("arith.extui %a : i4 to i6", |a, _| Some(a.zext(6))),
        ("arith.index_cast %a : i4 to index", |a, _| Some(a.sext(64))),
        ("arith.index_castui %a : i4 to index", |a, _| Some(a.zext(64))),
        ("arith.trunci %a : i4 to i3", |a, _| Some(a.trunc(3))),
        ("arith.trunci %a overflow<nsw> : i4 to i2", |a, _| Some(a.trunc(2)).filter(|low| low.sext(4) == *a)),
        ("arith.trunci %a overflow<nuw> : i4 to i2", |a, _| Some(a.trunc(2)).filter(|low| low.zext(4) == *a)),
    ];
    for (op_text, evaluate) in casts {
        check_op(op_text, "i4", &samples, evaluate);
    }
}

#[test]
fn modulo_union_and_widening_are_sound_for_all_ranges_of_three_bits() {
    let samples = enumerate_ranges(3);
    for lhs in &samples {
        for rhs in &samples {
            for merged in [lhs.range.union(rhs.range), lhs.range.widen(rhs.range)] {
                assert!(lhs.elements.iter().chain(&rhs.elements).all(|element| contains_integer(merged, element)));
            }
            let range = lhs.range.modulo(rhs.range);
            for divisor in rhs.elements.iter().filter_map(ApInt::to_i64).filter(|&divisor| divisor > 0) {
                let mut remainders = lhs.elements.iter().map(|a| a.to_i64().unwrap().rem_euclid(divisor));
                assert!(remainders.all(|remainder| contains_integer(range, &ApInt::from_i64(3, remainder))));
            }
        }
    }
}

#[test]
fn index_ops_are_sound_for_both_index_widths() {
    let samples = sample_wide_ranges();
    for (_, name, evaluate) in BINARY_OPS {
        let op_text = &format!("index.{name} %a, %b");
        check_op(op_text, "index", &samples, evaluate);
        infer_for_pairs(op_text, "index", &samples, |lhs, rhs, range| {
            for a in &lhs.elements {
                for result in rhs.elements.iter().filter_map(|b| evaluate(&a.trunc(32), &b.trunc(32))) {
                    assert!(contains_integer(range.resize(32, Sign::Signed), &result), "{op_text} for {a:?}");
                }
            }
        });
    }
}

#[test]
fn loops_converge_and_keep_the_bounds_that_are_stable() {
    let program = Program::parse(
        r#"
func.func @main(%n: index) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  scf.for %i = %c2 to %c9 step %c2 iter_args(%a = %zero, %b = %zero) -> (i64, i64) {
    %wrapping = arith.addi %a, %one {tag = "wrapping"} : i64
    %bounded = arith.addi %b, %one overflow<nsw> {tag = "bounded"} : i64
    %variable = arith.index_cast %i {tag = "variable"} : index to i64
    scf.yield %wrapping, %bounded : i64, i64
  }
  return
}"#,
    );
    let ranges = IntRanges::new(&program.ir, program.root, &CallGraph::default());
    let get_bounds = |tag| ranges.range(program.find_result(tag)).unwrap().bounds(Sign::Signed).unwrap();
    assert_eq!(get_bounds("wrapping"), Interval::new(i64::MIN.into(), i64::MAX.into()));
    assert_eq!(get_bounds("bounded"), Interval::new(1, i64::MAX.into()));
    assert_eq!(get_bounds("variable"), Interval::new(2, 8));
}
