//! The code for [`Options::runtime_checks`](crate::Options::runtime_checks). Without that option, none is emitted.

use std::sync::Arc;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, InstBuilder, InstructionData, Opcode, types};
use lamella_core::{Ir, Op, Type};
use lamella_llvm::{self as llvm, CallOp, LLVMFuncOp, Linkage};

use super::memory::ANYWHERE;
use super::{POINTER, Registers, Translated, Translator};
use crate::failure::{self, CheckSite, FailureKind};
use crate::unit::Target;

/// The blocks that all checks of a function share.
#[derive(Clone, Copy)]
pub struct FailureBlocks {
    /// Takes the arguments of [`failure::report_failed_check`], calls it, and goes to `exit`.
    report: clif::Block,
    /// Returns zeros.
    exit: clif::Block,
}

impl Translator<'_, '_> {
    fn has_checks(&self) -> bool {
        self.unit.target == Target::Process { runtime_checks: true }
    }

    fn create_cold_block(&mut self) -> clif::Block {
        let block = self.b.create_block();
        self.b.set_cold_block(block);
        block
    }

    fn ensure_failure_blocks(&mut self) -> FailureBlocks {
        if let Some(blocks) = self.failure_blocks {
            return blocks;
        }
        let blocks = FailureBlocks { report: self.create_cold_block(), exit: self.create_cold_block() };
        for _ in 0..2 {
            self.b.append_block_param(blocks.report, POINTER);
        }
        *self.failure_blocks.insert(blocks)
    }

    pub(super) fn define_failure_blocks(&mut self) -> Translated<()> {
        let Some(FailureBlocks { report, exit }) = self.failure_blocks else { return Ok(()) };
        self.b.switch_to_block(report);
        let arguments = Registers::from(self.b.block_params(report));
        self.call_runtime(failure::report_failed_check as *const (), &arguments, None);
        self.b.ins().jump(exit, &[]);
        self.b.switch_to_block(exit);
        let body = self.body;
        let parts = body.abi.result.as_deref().unwrap_or_default();
        let zeros: Registers = parts.iter().map(|part| self.bits(part.register, 0)).collect();
        self.emit_return(&zeros)
    }

    fn call_runtime(
        &mut self,
        function: *const (),
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let address = self.bits(POINTER, function as u128);
        self.call_address(address, arguments, result)
    }

    /// Reports a failure of `op` and returns from the function, if `condition` is not zero.
    fn fail_if(&mut self, condition: clif::Value, op: Op, kind: FailureKind, detail: Option<clif::Value>) {
        let report = self.ensure_failure_blocks().report;
        let failed = self.create_cold_block();
        let passed = self.b.create_block();
        self.b.ins().brif(condition, failed, &[], passed, &[]);
        self.b.switch_to_block(failed);
        let site = Arc::new(CheckSite { kind, location: op.location(self.ir).to_text(self.ir) });
        let address = self.bits(POINTER, Arc::as_ptr(&site) as u128);
        self.unit.contents.check_sites.push(site);
        self.b.ins().jump(report, &[address.into(), detail.unwrap_or(address).into()]);
        self.b.switch_to_block(passed);
    }

    fn is_equal_to(&mut self, value: clif::Value, constant: u128) -> clif::Value {
        let constant = self.bits(self.register_of(value), constant);
        self.b.ins().icmp(IntCC::Equal, value, constant)
    }

    /// The instruction that defines `value`.
    fn find_definition(&self, value: clif::Value) -> Option<InstructionData> {
        let graph = &self.b.func.dfg;
        graph.value_def(value).inst().map(|instruction| graph.insts[instruction])
    }

    /// After a call, returns from the function if the callee has recorded a failure.
    pub(super) fn check_callee(&mut self) {
        if !self.has_checks() {
            return;
        }
        let exit = self.ensure_failure_blocks().exit;
        let slow_path = self.create_cold_block();
        let passed = self.b.create_block();
        let address = self.bits(POINTER, failure::PENDING_FAILURE_COUNT.as_ptr() as u128);
        let pending_count = self.b.ins().load(POINTER, ANYWHERE, address, 0);
        self.b.ins().brif(pending_count, slow_path, &[], passed, &[]);
        self.b.switch_to_block(slow_path);
        let has_failed = self.call_runtime(failure::has_failed as *const (), &[], Some(types::I8));
        self.b.ins().brif(has_failed.expect("the call has a result"), exit, &[], passed, &[]);
        self.b.switch_to_block(passed);
    }

    /// At the entry of `function`, checks the remaining stack if the function may be part of a recursion.
    pub(super) fn check_stack(&mut self, function: Op) {
        let ir = self.ir;
        let may_recurse = |call: CallOp| call.callee(ir).is_none_or(|name| self.unit.functions.contains_key(&name));
        if !self.has_checks() || !self.body.region.ops(ir).filter_map(|op| op.cast::<CallOp>(ir)).any(may_recurse) {
            return;
        }
        let stack_pointer = self.b.ins().get_stack_pointer(POINTER);
        let shift = self.bits(POINTER, failure::STACK_PAGE_SHIFT.into());
        let page = self.b.ins().ushr(stack_pointer, shift);
        let mask = self.bits(POINTER, failure::CHECKED_STACK_PAGES.len() as u128 - 1);
        let index = self.b.ins().band(page, mask);
        let offset = self.scaled(index, 8);
        let address = self.plus(offset, failure::CHECKED_STACK_PAGES.as_ptr() as u64);
        let cached_page = self.b.ins().load(POINTER, ANYWHERE, address, 0);
        let is_checked = self.b.ins().icmp(IntCC::Equal, page, cached_page);
        let slow_path = self.create_cold_block();
        let passed = self.b.create_block();
        self.b.ins().brif(is_checked, passed, &[], slow_path, &[]);
        self.b.switch_to_block(slow_path);
        let is_exhausted = self.call_runtime(failure::is_stack_exhausted as *const (), &[page], Some(types::I8));
        self.fail_if(is_exhausted.expect("the call has a result"), function, FailureKind::StackOverflow, None);
        self.b.ins().jump(passed, &[]);
        self.b.switch_to_block(passed);
    }

    /// Fails if control reaches `op`.
    pub(super) fn check_unreachable(&mut self, op: Op) {
        if self.has_checks() {
            let always = self.bits(types::I8, 1);
            self.fail_if(always, op, FailureKind::Trap, None);
        }
    }

    /// Checks the operands of the integer division or remainder `op`.
    pub(super) fn check_division(&mut self, op: Op) -> Translated<()> {
        if !self.has_checks() {
            return Ok(());
        }
        let (lanes, divisors) = self.lanes(op.operand(self.ir, 1))?;
        let dividends = self.lanes(op.operand(self.ir, 0))?.1;
        let minimum = 1_u128 << (lanes.scalar.width() - 1);
        let minus_one = minimum | (minimum - 1);
        let mut has_zero = None;
        let mut has_overflow = None;
        for (dividend, divisor) in dividends.into_iter().zip(divisors) {
            if let Some(InstructionData::UnaryImm { opcode: Opcode::Iconst, imm }) = self.find_definition(divisor)
                && ![0, minus_one].contains(&u128::from(imm.bits() as u64))
            {
                continue;
            }
            let is_zero = self.is_equal_to(divisor, 0);
            has_zero = Some(self.include_condition(has_zero, is_zero));
            if op.is::<llvm::SDivOp>(self.ir) {
                let is_minimum = self.is_equal_to(dividend, minimum);
                let is_minus_one = self.is_equal_to(divisor, minus_one);
                let overflows = self.b.ins().band(is_minimum, is_minus_one);
                has_overflow = Some(self.include_condition(has_overflow, overflows));
            }
        }
        for (condition, kind) in
            [(has_zero, FailureKind::DivisionByZero), (has_overflow, FailureKind::DivisionOverflow)]
        {
            if let Some(condition) = condition {
                self.fail_if(condition, op, kind, None);
            }
        }
        Ok(())
    }

    fn include_condition(&mut self, disjunction: Option<clif::Value>, condition: clif::Value) -> clif::Value {
        disjunction.map_or(condition, |disjunction| self.b.ins().bor(disjunction, condition))
    }

    /// If `op` is a lowered `cf.assert`, emits a check in place of the call, and returns true.
    pub(super) fn check_assertion(&mut self, op: CallOp, callee: LLVMFuncOp, arguments: &[clif::Value]) -> bool {
        let ir = self.ir;
        let is_assertion = self.has_checks()
            && callee.sym_name(ir).text(ir) == llvm::ASSERTION_FUNCTION
            && callee.linkage(ir) == Linkage::Private
            && op.result(ir).is_none()
            && op.callee_operands(ir).types().eq([Type::I1, llvm::types::pointer(ir, 0)]);
        if is_assertion {
            let is_false = self.is_equal_to(arguments[0], 0);
            self.fail_if(is_false, *op, FailureKind::Assertion, Some(arguments[1]));
        }
        is_assertion
    }

    /// Checks the result of `op` if it calls an allocator of the C library, unless the module compares that result.
    pub(super) fn check_allocator_call(
        &mut self,
        op: CallOp,
        callee: LLVMFuncOp,
        arguments: &[clif::Value],
        results: &[clif::Value],
    ) {
        let ir = self.ir;
        if let ([.., size], [pointer], Some(result)) = (arguments, results, op.result(ir))
            && matches!(&**callee.sym_name(ir).text(ir), b"malloc" | b"aligned_alloc")
            && [size, pointer].iter().all(|&&value| self.register_of(value) == POINTER)
            && !result.users(ir).any(|user| user.is::<llvm::ICmpOp>(ir) && is_compared_with_null(ir, user))
        {
            self.check_allocation(*op, *pointer, *size);
        }
    }

    /// Checks that `pointer` is an allocation of `size` bytes.
    pub(super) fn check_allocation(&mut self, op: Op, pointer: clif::Value, size: clif::Value) {
        if !self.has_checks() {
            return;
        }
        let is_null = self.is_equal_to(pointer, 0);
        let zero = self.bits(POINTER, 0);
        let failed_size = self.choose(is_null, size, zero);
        self.fail_if(failed_size, op, FailureKind::Allocation, Some(size));
    }

    /// Checks that the element `count` of an allocation is at most `max_count`, above which its size overflows.
    pub(super) fn check_element_count(&mut self, op: Op, count: clif::Value, max_count: u64) {
        if self.has_checks() {
            let max_count = self.bits(POINTER, max_count.into());
            let has_overflow = self.b.ins().icmp(IntCC::UnsignedGreaterThan, count, max_count);
            let detail = self.bits(POINTER, u128::MAX);
            self.fail_if(has_overflow, op, FailureKind::Allocation, Some(detail));
        }
    }
}

fn is_compared_with_null(ir: &Ir, comparison: Op) -> bool {
    comparison.operands(ir).any(|operand| operand.defined_by::<llvm::ZeroOp>(ir).is_some())
}
