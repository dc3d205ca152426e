//! Computing with one register. Where Cranelift's instruction also takes vectors, so does the function here.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::{self as clif, Endianness, InstBuilder, MemFlagsData, Value, types};
use cranelift_frontend::FunctionBuilder;
use lamella_llvm::{FCmpPredicate, ICmpPredicate};

use super::opcodes::{Arithmetic, CheckedArithmetic};
use super::{Translated, Translator};
use crate::parts::Scalar;

/// The constant with these bits, in each lane if `register` is a vector.
pub fn bits(b: &mut FunctionBuilder<'_>, register: clif::Type, value: u128) -> Value {
    let lane = match register.lane_type() {
        types::F32 => b.ins().f32const(Ieee32::with_bits(value as u32)),
        types::F64 => b.ins().f64const(Ieee64::with_bits(value as u64)),
        types::I128 => {
            let [low, high] = [value as u64, (value >> 64) as u64].map(|half| b.ins().iconst(types::I64, half as i64));
            b.ins().iconcat(low, high)
        }
        narrow => b.ins().iconst(narrow, (value & ones(narrow.bits())) as i64),
    };
    if register.is_vector() { b.ins().splat(register, lane) } else { lane }
}

fn ones(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

/// `value` without the bits that are beyond the width of `scalar`.
pub fn wrapped(b: &mut FunctionBuilder<'_>, scalar: Scalar, value: Value) -> Value {
    if scalar.width() == scalar.register().bits() {
        return value;
    }
    let mask = bits(b, scalar.register(), ones(scalar.width()));
    b.ins().band(value, mask)
}

/// The bits of `value` as a `register`.
pub fn reinterpret(b: &mut FunctionBuilder<'_>, value: Value, register: clif::Type) -> Value {
    if b.func.dfg.value_type(value) == register {
        value
    } else {
        b.ins().bitcast(register, MemFlagsData::new().with_endianness(Endianness::Little), value)
    }
}

/// An integer of `width` bits, with its sign in all the bits of its register that are beyond those.
pub fn sign_extend(b: &mut FunctionBuilder<'_>, value: Value, width: u32) -> Value {
    let padding = b.func.dfg.value_type(value).lane_bits() - width;
    if padding == 0 {
        return value;
    }
    let padding = bits(b, types::I32, padding.into());
    let shifted = b.ins().ishl(value, padding);
    b.ins().sshr(shifted, padding)
}

fn unsupported_width<T>(scalar: Scalar) -> Translated<T> {
    Err(format!("it is not supported for numbers of {} bits", scalar.width()))
}

impl Translator<'_, '_> {
    pub(super) fn register_of(&self, value: Value) -> clif::Type {
        self.b.func.dfg.value_type(value)
    }

    pub(super) fn bits(&mut self, register: clif::Type, value: u128) -> Value {
        bits(&mut self.b, register, value)
    }

    fn like(&mut self, other: Value, value: u128) -> Value {
        self.bits(self.register_of(other), value)
    }

    fn float_like(&mut self, other: Value, number: f64) -> Value {
        let is_single = self.register_of(other).lane_type() == types::F32;
        self.like(other, if is_single { (number as f32).to_bits().into() } else { number.to_bits().into() })
    }

    pub(super) fn wrapped(&mut self, scalar: Scalar, value: Value) -> Value {
        wrapped(&mut self.b, scalar, value)
    }

    pub(super) fn reinterpret(&mut self, value: Value, register: clif::Type) -> Value {
        reinterpret(&mut self.b, value, register)
    }

    pub(super) fn choose(&mut self, condition: Value, a: Value, b: Value) -> Value {
        if !self.register_of(condition).is_vector() {
            return self.b.ins().select(condition, a, b);
        }
        let mask = self.reinterpret(condition, self.register_of(a));
        self.b.ins().bitselect(mask, a, b)
    }

    fn signed(&mut self, value: Value, width: u32) -> Value {
        sign_extend(&mut self.b, value, width)
    }

    pub(super) fn resize(&mut self, value: Value, from: u32, to: u32, is_signed: bool) -> Value {
        let (value, register) =
            (if is_signed && to > from { self.signed(value, from) } else { value }, Scalar::Int(to).register());
        let value = match register.bits().cmp(&self.register_of(value).bits()) {
            std::cmp::Ordering::Less => self.b.ins().ireduce(register, value),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater if is_signed => self.b.ins().sextend(register, value),
            std::cmp::Ordering::Greater => self.b.ins().uextend(register, value),
        };
        self.wrapped(Scalar::Int(to), value)
    }

    pub(super) fn compare_integers(&mut self, predicate: ICmpPredicate, width: u32, x: Value, y: Value) -> Value {
        use IntCC::*;
        let conditions = [
            Equal,
            NotEqual,
            SignedLessThan,
            SignedLessThanOrEqual,
            SignedGreaterThan,
            SignedGreaterThanOrEqual,
            UnsignedLessThan,
            UnsignedLessThanOrEqual,
            UnsignedGreaterThan,
            UnsignedGreaterThanOrEqual,
        ];
        let condition = conditions[predicate as usize];
        let [x, y] = [x, y].map(|side| if condition == condition.unsigned() { side } else { self.signed(side, width) });
        self.b.ins().icmp(condition, x, y)
    }

    /// Uses only the conditions that every machine has. Each predicate is the opposite of another.
    pub(super) fn compare_floats(&mut self, predicate: FCmpPredicate, scalar: Scalar, x: Value, y: Value) -> Value {
        use FCmpPredicate as P;
        use FloatCC::*;
        let [x, y] = [x, y].map(|side| self.widened(scalar, side));
        let mut test = |condition, x, y| self.b.ins().fcmp(condition, x, y);
        let holds = match predicate {
            P::Oeq | P::Une => test(Equal, x, y),
            P::Ogt | P::Ule => test(GreaterThan, x, y),
            P::Oge | P::Ult => test(GreaterThanOrEqual, x, y),
            P::Olt | P::Uge => test(LessThan, x, y),
            P::Ole | P::Ugt => test(LessThanOrEqual, x, y),
            P::False | P::True => test(LessThan, x, x),
            P::One | P::Ueq | P::Ord | P::Uno => {
                let (less, rest) = (
                    test(LessThan, x, y),
                    test(if matches!(predicate, P::One | P::Ueq) { GreaterThan } else { GreaterThanOrEqual }, x, y),
                );
                self.b.ins().bor(less, rest)
            }
        };
        if predicate as u64 <= P::Ord as u64 {
            return holds;
        }
        let truth = self.like(holds, if self.register_of(holds).is_vector() { u128::MAX } else { 1 });
        self.b.ins().bxor(holds, truth)
    }

    /// Computes `operation`, whose operands and result all have the type `scalar`.
    pub(super) fn compute_scalar(
        &mut self,
        operation: Arithmetic,
        scalar: Scalar,
        operands: &[Value],
    ) -> Translated<Value> {
        if let Scalar::Int(width) = scalar {
            let result = self.compute_integer(operation, width, operands)?;
            return Ok(if matches!(operation, Arithmetic::And | Arithmetic::Or | Arithmetic::Xor) {
                result
            } else {
                self.wrapped(scalar, result)
            });
        }
        let is_half = matches!(scalar, Scalar::F16 | Scalar::BF16);
        if is_half && matches!(operation, Arithmetic::FNeg | Arithmetic::FAbs | Arithmetic::CopySign) {
            return Ok(self.replace_half_sign(operation, operands));
        }
        let operands: Vec<_> = operands.iter().map(|&operand| self.widened(scalar, operand)).collect();
        let result = if is_half && matches!(operation, Arithmetic::Fma | Arithmetic::FMulAdd) {
            self.multiply_add_to_odd([operands[0], operands[1], operands[2]])
        } else {
            self.compute_float(operation, &operands)?
        };
        Ok(self.narrowed(scalar, result))
    }

    /// `fneg`, `fabs` or `copysign` of 16-bit floats. These change only the sign bit, even of a NaN.
    fn replace_half_sign(&mut self, operation: Arithmetic, operands: &[Value]) -> Value {
        let magnitude = self.and(operands[0], 0x7FFF);
        let sign_source = match operation {
            Arithmetic::FAbs => return magnitude,
            Arithmetic::FNeg => self.b.ins().bnot(operands[0]),
            _ => operands[1],
        };
        let sign = self.and(sign_source, 0x8000);
        self.b.ins().bor(magnitude, sign)
    }

    /// `a * b + c` of three `f32`s, as an `f64` that is rounded to odd, so that narrowing it rounds only once.
    fn multiply_add_to_odd(&mut self, operands: [Value; 3]) -> Value {
        let [lhs, rhs, addend] = operands.map(|operand| self.b.ins().fpromote(types::F64, operand));
        // The product is exact, and the TwoSum algorithm gives the exact error of the sum.
        let product = self.b.ins().fmul(lhs, rhs);
        let sum = self.b.ins().fadd(product, addend);
        let rounded_addend = self.b.ins().fsub(sum, product);
        let rounded_product = self.b.ins().fsub(sum, rounded_addend);
        let addend_error = self.b.ins().fsub(addend, rounded_addend);
        let product_error = self.b.ins().fsub(product, rounded_product);
        let error = self.b.ins().fadd(addend_error, product_error);

        // This product cannot underflow. It is negative if the sum was rounded away from zero, and NaN if not finite.
        let direction = self.b.ins().fmul(error, sum);
        let zero = self.float_like(sum, 0.0);
        let [is_above, is_below] = [FloatCC::LessThan, FloatCC::GreaterThan].map(|condition| {
            let holds = self.b.ins().fcmp(condition, direction, zero);
            self.b.ins().uextend(types::I64, holds)
        });
        let nearest = self.reinterpret(sum, types::I64);
        let truncated = self.b.ins().isub(nearest, is_above);
        let is_inexact = self.b.ins().bor(is_above, is_below);
        let odd = self.b.ins().bor(truncated, is_inexact);
        self.reinterpret(odd, types::F64)
    }

    /// A 64-bit integer, rounded to odd so that an `f64` holds it exactly. Narrowing that `f64` rounds only once.
    fn round_integer_to_odd(&mut self, value: Value, is_signed: bool) -> Value {
        const LOW_BITS: u128 = (1 << 11) - 1;
        let magnitude = if is_signed { self.b.ins().iabs(value) } else { value };
        let is_large = self.shifted(magnitude, -53);
        let low_bits = self.and(value, LOW_BITS);
        let mask = self.like(value, LOW_BITS);
        let sticky_bit = self.b.ins().iadd(low_bits, mask);
        let odd = self.b.ins().bor(value, sticky_bit);
        let odd = self.and(odd, !LOW_BITS);
        self.choose(is_large, odd, value)
    }

    fn compute_integer(&mut self, operation: Arithmetic, width: u32, operands: &[Value]) -> Translated<Value> {
        let x = operands[0];
        let y = operands[operands.len().min(2) - 1];
        let padding = Scalar::Int(width).register().bits() - width;
        let is_signed = matches!(operation, Arithmetic::SDiv | Arithmetic::SRem | Arithmetic::AShr | Arithmetic::Abs);
        let [sx, sy] = [x, y].map(|side| if is_signed { self.signed(side, width) } else { side });
        Ok(match operation {
            Arithmetic::Add => self.b.ins().iadd(x, y),
            Arithmetic::Sub => self.b.ins().isub(x, y),
            Arithmetic::Mul => self.b.ins().imul(x, y),
            Arithmetic::And => self.b.ins().band(x, y),
            Arithmetic::Or => self.b.ins().bor(x, y),
            Arithmetic::Xor => self.b.ins().bxor(x, y),
            Arithmetic::Shl => self.b.ins().ishl(x, y),
            Arithmetic::LShr => self.b.ins().ushr(x, y),
            Arithmetic::AShr => self.b.ins().sshr(sx, y),
            Arithmetic::UDiv if width <= 64 => self.b.ins().udiv(x, y),
            Arithmetic::SDiv if width <= 64 => self.b.ins().sdiv(sx, sy),
            Arithmetic::URem if width <= 64 => self.b.ins().urem(x, y),
            Arithmetic::SRem if width <= 64 => self.b.ins().srem(sx, sy),
            Arithmetic::Abs => self.b.ins().iabs(sx),
            Arithmetic::Ctpop => self.b.ins().popcnt(x),
            Arithmetic::Ctlz => {
                let zeros = self.b.ins().clz(x);
                let padding = self.like(x, padding.into());
                self.b.ins().isub(zeros, padding)
            }
            Arithmetic::Cttz => {
                let beyond = self.like(x, !ones(width));
                let capped = self.b.ins().bor(x, beyond);
                self.b.ins().ctz(capped)
            }
            Arithmetic::BitReverse if padding == 0 => self.b.ins().bitrev(x),
            Arithmetic::ByteSwap if padding == 0 && width > 8 => self.b.ins().bswap(x),
            Arithmetic::SMax | Arithmetic::SMin | Arithmetic::UMax | Arithmetic::UMin => {
                let is_less = self.compare_integers(
                    if matches!(operation, Arithmetic::SMax | Arithmetic::SMin) {
                        ICmpPredicate::Slt
                    } else {
                        ICmpPredicate::Ult
                    },
                    width,
                    x,
                    y,
                );
                if matches!(operation, Arithmetic::SMin | Arithmetic::UMin) {
                    self.choose(is_less, x, y)
                } else {
                    self.choose(is_less, y, x)
                }
            }
            Arithmetic::Fshl | Arithmetic::Fshr if width <= 64 => {
                let (count, size) = (operands[2], self.like(x, width.into()));
                let count = if width == 1 { self.like(x, 0) } else { self.b.ins().urem(count, size) };
                let [high, low] = [x, y].map(|half| self.resize(half, width, 2 * width, false));
                let high = self.b.ins().ishl(high, size);
                let (both, count) = (
                    self.b.ins().bor(high, low),
                    if operation == Arithmetic::Fshl { self.b.ins().isub(size, count) } else { count },
                );
                let shifted = self.b.ins().ushr(both, count);
                self.resize(shifted, 2 * width, width, false)
            }
            Arithmetic::SAddSat | Arithmetic::SSubSat | Arithmetic::UAddSat | Arithmetic::USubSat => {
                let checked = CheckedArithmetic {
                    operation: if matches!(operation, Arithmetic::SAddSat | Arithmetic::UAddSat) {
                        Arithmetic::Add
                    } else {
                        Arithmetic::Sub
                    },
                    is_signed: matches!(operation, Arithmetic::SAddSat | Arithmetic::SSubSat),
                };
                let [result, has_wrapped] = self.compute_checked(checked, width, x, y)?;
                let zero = self.like(x, 0);
                let is_negative = self.compare_integers(ICmpPredicate::Slt, width, x, zero);
                let [min, max] = [1 << (width - 1), ones(width) >> 1].map(|limit| self.like(x, limit));
                let limit = match operation {
                    Arithmetic::UAddSat => self.like(x, ones(width)),
                    Arithmetic::USubSat => zero,
                    _ => self.choose(is_negative, min, max),
                };
                self.choose(has_wrapped, limit, result)
            }
            _ => return unsupported_width(Scalar::Int(width)),
        })
    }

    /// The wrapped result of `checked` for integers of `width` bits, and whether it has overflowed.
    pub(super) fn compute_checked(
        &mut self,
        checked: CheckedArithmetic,
        width: u32,
        x: Value,
        y: Value,
    ) -> Translated<[Value; 2]> {
        let CheckedArithmetic { operation, is_signed } = checked;
        let wide = 2 * width;
        if wide > 128 {
            return unsupported_width(Scalar::Int(width));
        }
        let operands = [x, y].map(|side| self.resize(side, width, wide, is_signed));
        let exact = self.compute_scalar(operation, Scalar::Int(wide), &operands)?;
        let result = self.resize(exact, wide, width, false);
        let back = self.resize(result, width, wide, is_signed);
        Ok([result, self.b.ins().icmp(IntCC::NotEqual, exact, back)])
    }

    fn compute_float(&mut self, operation: Arithmetic, operands: &[Value]) -> Translated<Value> {
        let (x, y) = (operands[0], operands[operands.len().min(2) - 1]);
        let has_fma = !cfg!(target_arch = "x86_64")
            || operation == Arithmetic::FMulAdd && self.unit.module.isa().has_native_fma();
        Ok(match operation {
            Arithmetic::FAdd => self.b.ins().fadd(x, y),
            Arithmetic::FSub => self.b.ins().fsub(x, y),
            Arithmetic::FMul => self.b.ins().fmul(x, y),
            Arithmetic::FDiv => self.b.ins().fdiv(x, y),
            Arithmetic::FNeg => self.b.ins().fneg(x),
            Arithmetic::FAbs => self.b.ins().fabs(x),
            Arithmetic::Sqrt => self.b.ins().sqrt(x),
            Arithmetic::Ceil => self.b.ins().ceil(x),
            Arithmetic::Floor => self.b.ins().floor(x),
            Arithmetic::FTrunc => self.b.ins().trunc(x),
            Arithmetic::RoundEven | Arithmetic::Rint => self.b.ins().nearest(x),
            Arithmetic::CopySign => self.b.ins().fcopysign(x, y),
            Arithmetic::Maximum => self.b.ins().fmax(x, y),
            Arithmetic::Minimum => self.b.ins().fmin(x, y),
            Arithmetic::FMulAdd if !has_fma => {
                let product = self.b.ins().fmul(x, y);
                self.b.ins().fadd(product, operands[2])
            }
            Arithmetic::Fma | Arithmetic::FMulAdd => self.b.ins().fma(x, y, operands[2]),
            Arithmetic::MaxNum | Arithmetic::MinNum => {
                let is_better = self.b.ins().fcmp(
                    if operation == Arithmetic::MaxNum { FloatCC::GreaterThan } else { FloatCC::LessThan },
                    y,
                    x,
                );
                let is_missing = self.b.ins().fcmp(FloatCC::NotEqual, x, x);
                let takes_other = self.b.ins().bor(is_better, is_missing);
                self.choose(takes_other, y, x)
            }
            _ if let Some(name) = operation.library_function() => self.call_float_function(name, operands),
            _ => return Err("it is not supported".into()),
        })
    }

    /// Calls the C function `name`, or its `float` variant if the first of `operands` is an `f32`.
    fn call_float_function(&mut self, name: &str, operands: &[Value]) -> Value {
        let register = self.register_of(operands[0]);
        let suffix = if register == types::F32 { "f" } else { "" };
        self.call_library(&format!("{name}{suffix}"), operands, Some(register)).unwrap_or(operands[0])
    }

    /// `powi` if `is_power`, and else `ldexp`. Both take a float and an integer of `width` bits.
    pub(super) fn apply_exponent(
        &mut self,
        is_power: bool,
        scalar: Scalar,
        x: Value,
        exponent: Value,
        width: u32,
    ) -> Translated<Value> {
        let x = self.convert(scalar, Scalar::F64, x, true)?;
        if width > 64 {
            return unsupported_width(Scalar::Int(width));
        }
        let exponent = self.resize(exponent, width, 64, true);
        let result = if is_power {
            // A large exponent loses its parity as an `f64`, so the sign is computed separately.
            let magnitude = self.b.ins().fabs(x);
            let power = self.b.ins().fcvt_from_sint(types::F64, exponent);
            let magnitude = self.compute_float(Arithmetic::Pow, &[magnitude, power])?;
            let signed = self.b.ins().fcopysign(magnitude, x);
            let is_odd = self.and(exponent, 1);
            self.choose(is_odd, signed, magnitude)
        } else {
            let [min, max] = [i32::MIN, i32::MAX].map(|limit| self.like(exponent, limit as u128));
            let exponent = self.b.ins().smax(exponent, min);
            let exponent = self.b.ins().smin(exponent, max);
            let exponent = self.b.ins().ireduce(types::I32, exponent);
            self.call_float_function("ldexp", &[x, exponent])
        };
        self.convert(Scalar::F64, scalar, result, true)
    }

    /// The nearest number of another type. From a float to an integer, this rounds toward zero.
    pub(super) fn convert(&mut self, from: Scalar, to: Scalar, value: Value, is_signed: bool) -> Translated<Value> {
        let value = self.widened(from, value);
        Ok(match (from, to) {
            (Scalar::Int(from), Scalar::Int(to)) => self.resize(value, from, to, is_signed),
            (Scalar::Int(65..), _) | (_, Scalar::Int(65..)) => return unsupported_width(Scalar::Int(128)),
            (Scalar::Int(width), _) => {
                let (value, register) =
                    (self.resize(value, width, 64, is_signed), if to == Scalar::F32 { types::F32 } else { types::F64 });
                let value =
                    if to == Scalar::BF16 && width > 53 { self.round_integer_to_odd(value, is_signed) } else { value };
                let number = if is_signed || width < 64 {
                    self.b.ins().fcvt_from_sint(register, value)
                } else {
                    self.b.ins().fcvt_from_uint(register, value)
                };
                self.narrowed(to, number)
            }
            (_, Scalar::Int(width)) => {
                let whole = if is_signed || width < 64 {
                    self.b.ins().fcvt_to_sint_sat(types::I64, value)
                } else {
                    self.b.ins().fcvt_to_uint_sat(types::I64, value)
                };
                self.resize(whole, 64, width, false)
            }
            _ => self.narrowed(to, value),
        })
    }

    fn and(&mut self, value: Value, mask: u128) -> Value {
        let mask = self.like(value, mask);
        self.b.ins().band(value, mask)
    }

    /// Shifts left, or right by a negative count.
    fn shifted(&mut self, value: Value, count: i32) -> Value {
        let distance = self.like(value, count.unsigned_abs().into());
        if count < 0 { self.b.ins().ushr(value, distance) } else { self.b.ins().ishl(value, distance) }
    }

    fn times(&mut self, value: Value, factor: f64) -> Value {
        let factor = self.float_like(value, factor);
        self.b.ins().fmul(value, factor)
    }

    /// A float of 16 bits as an `f32`. Any other number stays.
    fn widened(&mut self, scalar: Scalar, value: Value) -> Value {
        if !matches!(scalar, Scalar::F16 | Scalar::BF16) {
            return value;
        }
        let value = self.b.ins().uextend(types::I32, value);
        let mut raised = self.shifted(value, 16);
        if scalar == Scalar::F16 {
            // In the place of an f32's exponent, an f16's is too small by the difference of their biases.
            let (sign, magnitude) = (self.and(raised, 1 << 31), self.and(value, 0x7FFF));
            let (moved, [least_special, exponent]) =
                (self.shifted(magnitude, 13), [0x7C00, 0x7F80_0000].map(|bits| self.like(value, bits)));
            let small = self.reinterpret(moved, types::F32);
            let finite = self.times(small, 2_f64.powi(112));
            let (finite, special) = (self.reinterpret(finite, types::I32), self.b.ins().bor(moved, exponent));
            let is_finite = self.b.ins().icmp(IntCC::UnsignedLessThan, magnitude, least_special);
            let magnitude = self.choose(is_finite, finite, special);
            raised = self.b.ins().bor(sign, magnitude);
        }
        self.reinterpret(raised, types::F32)
    }

    /// An `f32` or `f64` as the nearest float of the type `scalar`.
    fn narrowed(&mut self, scalar: Scalar, value: Value) -> Value {
        let single = match (self.register_of(value).lane_type(), scalar) {
            (types::F32, Scalar::F64) => return self.b.ins().fpromote(types::F64, value),
            (types::F64, Scalar::F32) => return self.b.ins().fdemote(types::F32, value),
            (_, Scalar::F32 | Scalar::F64 | Scalar::Int(_)) => return value,
            (types::F64, _) => self.rounded_to_odd(value),
            _ => value,
        };
        let whole = self.reinterpret(single, types::I32);
        let high = self.shifted(whole, -16);
        let (number, nan) = if scalar == Scalar::BF16 {
            let (last_bit, almost_half) = (self.and(high, 1), self.like(whole, 0x7FFF));
            let carry = self.b.ins().iadd(last_bit, almost_half);
            let rounded = self.b.ins().iadd(whole, carry);
            (self.shifted(rounded, -16), 0x7FC0)
        } else {
            // Scaling up and down overflows what is too large. Adding a power of two then rounds off the low bits.
            let magnitude = self.b.ins().fabs(single);
            let large = self.times(magnitude, 2_f64.powi(112));
            let scaled = self.times(large, 2_f64.powi(-110));
            let (exponent, [least, step]) =
                (self.and(whole, 0x7F80_0000), [0x3880_0000, 0x0780_0000].map(|bits| self.like(whole, bits)));
            let exponent = self.b.ins().umax(exponent, least);
            let power = self.b.ins().iadd(exponent, step);
            let power = self.reinterpret(power, types::F32);
            let sum = self.b.ins().fadd(scaled, power);
            let sum = self.reinterpret(sum, types::I32);
            let exponent = self.shifted(sum, -13);
            let (exponent, fraction, sign) = (self.and(exponent, 0x7C00), self.and(sum, 0xFFF), self.and(high, 0x8000));
            let magnitude = self.b.ins().iadd(exponent, fraction);
            (self.b.ins().bor(sign, magnitude), 0x7E00)
        };
        let (is_number, nan) = (self.b.ins().fcmp(FloatCC::Equal, single, single), self.like(whole, nan));
        let result = self.choose(is_number, number, nan);
        self.b.ins().ireduce(types::I16, result)
    }

    /// An `f64` as the `f32` toward zero, with the last bit set if that is not exact. Rounding that again is not a second error.
    fn rounded_to_odd(&mut self, value: Value) -> Value {
        let nearest = self.b.ins().fdemote(types::F32, value);
        let back = self.b.ins().fpromote(types::F64, nearest);
        let [exact, back] = [value, back].map(|number| self.b.ins().fabs(number));
        let [is_above, is_below] = [FloatCC::GreaterThan, FloatCC::LessThan].map(|condition| {
            let holds = self.b.ins().fcmp(condition, back, exact);
            self.b.ins().uextend(types::I32, holds)
        });
        let nearest = self.reinterpret(nearest, types::I32);
        let (lower, is_inexact) = (self.b.ins().isub(nearest, is_above), self.b.ins().bor(is_above, is_below));
        let odd = self.b.ins().bor(lower, is_inexact);
        self.reinterpret(odd, types::F32)
    }
}
