//! Computing with all the lanes of a value: a register at a time where the machine can, and else lane by lane.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, types};
use lamella_core::{Attribute, Op, Type, Value};
use lamella_llvm as llvm;

use super::opcodes::{Arithmetic, CheckedArithmetic, Computation};
use super::{Registers, Translated, Translator};
use crate::parts::{Lanes, Scalar};

/// Whether Cranelift has `operation` for vectors of `scalar`.
fn has_vector_form(operation: Arithmetic, scalar: Scalar) -> bool {
    use Arithmetic::*;
    match operation {
        Add | Sub | And | Or | Xor | SMax | SMin | UMax | UMin | Abs => true,
        Mul => scalar != Scalar::Int(8),
        FAdd | FSub | FMul | FDiv | FNeg | FAbs | Sqrt | Fma | FMulAdd => true,
        Ceil | Floor | RoundEven | Maximum | Minimum | MaxNum | MinNum => true,
        _ => false,
    }
}

impl Translator<'_, '_> {
    /// The type of `value`, and a register for each of its lanes.
    pub(super) fn lanes(&mut self, value: Value) -> Translated<(Lanes, Registers)> {
        let (lanes, registers) = (Lanes::of(self.ir, value.ty(self.ir))?, self.values[&value].clone());
        Ok((lanes, self.unpack(&registers)))
    }

    fn unpack(&mut self, registers: &[clif::Value]) -> Registers {
        let mut lanes = Registers::new();
        for &register in registers {
            match self.register_of(register).lane_count() as u8 {
                1 => lanes.push(register),
                count => lanes.extend((0..count).map(|lane| self.b.ins().extractlane(register, lane))),
            }
        }
        lanes
    }

    /// The registers of a value, from one for each of its lanes.
    pub(super) fn pack(&mut self, ty: Lanes, lanes: &[clif::Value]) -> Registers {
        let Some(register) = ty.packed() else { return lanes.into() };
        let pack = |lanes: &[clif::Value]| {
            let all = self.b.ins().splat(register, lanes[0]);
            lanes
                .iter()
                .zip(0..)
                .filter(|&(&lane, _)| lane != lanes[0])
                .fold(all, |vector, (&lane, position)| self.b.ins().insertlane(vector, lane, position))
        };
        lanes.chunks(register.lane_count() as usize).map(pack).collect()
    }

    pub(super) fn constant(&mut self, value: Attribute, ty: Type) -> Translated {
        let parts = self.unit.parts.of(self.ir, ty)?;
        let count: usize = parts.iter().map(|part| part.register.lane_count() as usize).sum();
        let mut scalars = llvm::scalar_bits(self.ir, value)
            .ok()
            .filter(|all| all.len() == count)
            .ok_or("its value is not a number for each lane")?
            .into_iter();
        let register = |part: &crate::parts::Part| {
            let width = part.scalar.width();
            let lanes = scalars
                .by_ref()
                .take(part.register.lane_count() as usize)
                .map(|bits| bits.sext_or_trunc(width).low_u128());
            let bits = lanes.zip(0..).fold(0, |all, (lane, position)| all | lane << (position * width));
            if !part.register.is_vector() {
                return self.bits(part.register, bits);
            }
            let data = self.b.func.dfg.constants.insert(bits.to_le_bytes()[..].into());
            self.b.ins().vconst(part.register, data)
        };
        Ok(parts.iter().map(register).collect())
    }

    /// What `compute` makes of corresponding registers of the operands of `op`, or of their lanes if `by_lane`.
    fn each(
        &mut self,
        op: Op,
        by_lane: bool,
        mut compute: impl FnMut(&mut Self, &[clif::Value]) -> Translated<clif::Value>,
    ) -> Translated {
        let arity = op.operands(self.ir).len();
        let operand =
            |position| if by_lane { self.unpack(&self.operand(op, position)) } else { self.operand(op, position) };
        let operands: Vec<Registers> = (0..arity).map(operand).collect();
        let count = operands.iter().map(Registers::len).max().unwrap_or(0);
        (0..count)
            .map(|position| compute(self, &operands.iter().map(|all| all[position % all.len()]).collect::<Registers>()))
            .collect()
    }

    /// Translates an op that only computes.
    pub(super) fn compute(&mut self, op: Op, ty: Type) -> Translated {
        let ir = self.ir;
        let Some(first) = op.operands(ir).next().filter(|_| !op.results(ir).is_empty()) else {
            return Err("it is not supported".into());
        };
        if op.is::<llvm::SelectOp>(ir) {
            return self.select(op, ty);
        }
        let from = Lanes::of(ir, first.ty(ir))?;
        if let Some(operation) = Arithmetic::classify(ir, op) {
            return self.compute_elementwise(op, operation, from);
        } else if let Some(checked) = CheckedArithmetic::classify(ir, op) {
            let lhs = self.lanes(first)?.1;
            let rhs = self.lanes(op.operand(ir, 1))?.1;
            let pairs: Vec<_> = lhs
                .into_iter()
                .zip(rhs)
                .map(|(x, y)| self.compute_checked(checked, from.scalar.width(), x, y))
                .collect::<Translated<_>>()?;
            let results = self.pack(from, &pairs.iter().map(|pair| pair[0]).collect::<Registers>());
            return Ok(results.into_iter().chain(pairs.iter().map(|pair| pair[1])).collect());
        }
        let to = Lanes::of(ir, ty)?;
        let lanes = match Computation::classify(ir, op) {
            Some(Computation::IntegerComparison(comparison)) => {
                return self.compare(op, from, |this, lhs, rhs| {
                    this.compare_integers(comparison.predicate(ir), from.scalar.width(), lhs, rhs)
                });
            }
            Some(Computation::FloatComparison(comparison)) => {
                return self.compare(op, from, |this, lhs, rhs| {
                    this.compare_floats(comparison.predicate(ir), from.scalar, lhs, rhs)
                });
            }
            Some(Computation::Bitcast) => return self.bitcast(first, from, ty),
            Some(Computation::Shuffle(shuffle)) => return self.shuffle(shuffle, from, to),
            Some(Computation::LaneAccess) => return self.access_lane(op, from),
            Some(cast @ (Computation::SignedCast | Computation::OtherCast)) => {
                let is_signed = matches!(cast, Computation::SignedCast);
                self.each(op, true, |this, lane| this.convert(from.scalar, to.scalar, lane[0], is_signed))?
            }
            Some(Computation::WithExponent) => {
                let is_power = op.is::<llvm::PowIOp>(ir);
                let width = Lanes::of(ir, op.operand(ir, 1).ty(ir))?.scalar.width();
                self.each(op, true, |this, lane| this.apply_exponent(is_power, from.scalar, lane[0], lane[1], width))?
            }
            None => {
                let operation = Arithmetic::from_reduction(ir, op).ok_or("it is not supported")?;
                let lanes = self.unpack(&self.all(op.operands(ir)));
                let combine = |total, &lane: &clif::Value| self.compute_scalar(operation, to.scalar, &[total, lane]);
                [lanes[1..].iter().try_fold(lanes[0], combine)?][..].into()
            }
        };
        Ok(self.pack(to, &lanes))
    }

    /// Translates `op`, which computes `operation` for operands and a result of the type `ty`.
    fn compute_elementwise(&mut self, op: Op, operation: Arithmetic, ty: Lanes) -> Translated {
        if matches!(operation, Arithmetic::SDiv | Arithmetic::UDiv | Arithmetic::SRem | Arithmetic::URem) {
            self.check_division(op)?;
        }
        let by_lane = !has_vector_form(operation, ty.scalar);
        let results = self.each(op, by_lane, |this, operands| this.compute_scalar(operation, ty.scalar, operands))?;
        Ok(if by_lane { self.pack(ty, &results) } else { results })
    }

    /// The lanes of a mask are made whether or not they are needed. Cranelift drops those that are not.
    fn compare(
        &mut self,
        op: Op,
        from: Lanes,
        compare_registers: impl Fn(&mut Self, clif::Value, clif::Value) -> clif::Value,
    ) -> Translated {
        let ir = self.ir;
        let outcomes = self.each(op, false, |this, operands| Ok(compare_registers(this, operands[0], operands[1])))?;
        if from.packed().is_none() {
            return Ok(outcomes);
        }
        let lanes =
            self.unpack(&outcomes).into_iter().map(|lane| self.resize(lane, from.scalar.width(), 1, false)).collect();
        self.masks.insert(op.result(ir, 0), outcomes);
        Ok(lanes)
    }

    fn select(&mut self, op: Op, ty: Type) -> Translated {
        let (condition, [a, b]) = (op.operand(self.ir, 0), [1, 2].map(|position| self.operand(op, position)));
        let mut conditions = self.operand(op, 0);
        if conditions.len() > 1 && Lanes::of(self.ir, ty)?.packed().is_some() {
            let Some(mask) = self.masks.get(&condition).filter(|mask| mask.len() == a.len()) else {
                let lanes = self.each(op, true, |this, lane| Ok(this.choose(lane[0], lane[1], lane[2])))?;
                return Ok(self.pack(Lanes::of(self.ir, ty)?, &lanes));
            };
            conditions = mask.clone();
        }
        Ok(a.into_iter()
            .zip(b)
            .zip(conditions.into_iter().cycle())
            .map(|((a, b), condition)| self.choose(condition, a, b))
            .collect())
    }

    fn bitcast(&mut self, value: Value, from: Lanes, ty: Type) -> Translated {
        let (to, registers) = (Lanes::of(self.ir, ty)?, self.values[&value].clone());
        if from.count == to.count && from.packed().is_some() == to.packed().is_some()
            || from.packed().and(to.packed()).is_some()
        {
            return Ok(registers
                .into_iter()
                .map(|register| self.reinterpret(register, to.packed().unwrap_or(to.scalar.register())))
                .collect());
        }
        let slot = self.slot(from.count as u64 * u64::from(from.scalar.register().bytes()));
        self.store(value.ty(self.ir), &registers, slot)?;
        self.load(ty, slot)
    }

    fn shuffle(&mut self, op: llvm::ShuffleVectorOp, from: Lanes, to: Lanes) -> Translated {
        let (sources, mask): (_, Vec<usize>) =
            (self.all(op.operands(self.ir)), op.mask(self.ir).into_iter().map(|lane| lane.max(0) as usize).collect());
        let lanes = self.unpack(&sources);
        let Some(register) = to.packed() else { return Ok(mask.into_iter().map(|lane| lanes[lane]).collect()) };
        let (count, size) = (register.lane_count() as usize, register.lane_type().bytes() as usize);
        let gather = |mask: &[usize]| {
            let first = mask[0] / count;
            let second = mask.iter().map(|lane| lane / count).find(|&source| source != first).unwrap_or(first);
            if from.packed().is_none() || mask.iter().any(|lane| ![first, second].contains(&(lane / count))) {
                return self.pack(Lanes { count, ..to }, &mask.iter().map(|&lane| lanes[lane]).collect::<Registers>())
                    [0];
            } else if mask.iter().copied().eq(first * count..(first + 1) * count) {
                return sources[first];
            }
            let start = |lane: &usize| lane % count * size + if lane / count == first { 0 } else { 16 };
            let bytes: Vec<u8> = mask.iter().map(start).flat_map(|start| start as u8..(start + size) as u8).collect();
            let ([a, b], bytes) = (
                [first, second].map(|source| self.reinterpret(sources[source], types::I8X16)),
                self.b.func.dfg.immediates.push(bytes.into()),
            );
            let shuffled = self.b.ins().shuffle(a, b, bytes);
            self.reinterpret(shuffled, register)
        };
        Ok(mask.chunks(count).map(gather).collect())
    }

    /// `extractelement` or `insertelement`.
    fn access_lane(&mut self, op: Op, ty: Lanes) -> Translated {
        let (ir, mut registers) = (self.ir, self.operand(op, 0));
        let (position, new) = (
            op.operand(ir, op.operands(ir).len() - 1),
            op.is::<llvm::InsertElementOp>(ir).then(|| self.operand(op, 1)[0]),
        );
        let known = position
            .defined_by::<llvm::ConstantOp>(ir)
            .and_then(|constant| constant.value(ir).as_integer(ir)?.to_u64());
        if let Some(lane) = known.filter(|&lane| lane < ty.count as u64).map(|lane| lane as usize) {
            let count = ty.count / registers.len();
            let (register, lane) = (&mut registers[lane / count], (lane % count) as u8);
            match new {
                None if count == 1 => return Ok([*register][..].into()),
                None => return Ok([self.b.ins().extractlane(*register, lane)][..].into()),
                Some(new) => *register = if count == 1 { new } else { self.b.ins().insertlane(*register, new, lane) },
            }
            return Ok(registers);
        }
        let (position, mut lanes) = (self.index(position, false)?[0], self.unpack(&registers));
        let mut found = lanes[0];
        for (lane, number) in lanes.iter_mut().zip(0..) {
            let number = self.bits(types::I64, number);
            let is_wanted = self.b.ins().icmp(IntCC::Equal, position, number);
            (found, *lane) =
                (self.choose(is_wanted, *lane, found), self.choose(is_wanted, new.unwrap_or(*lane), *lane));
        }
        Ok(if new.is_some() { self.pack(ty, &lanes) } else { [found][..].into() })
    }
}
