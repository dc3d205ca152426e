//! Translating one function: its blocks and branches.

mod call;
mod checks;
pub mod memory;
mod opcodes;
pub mod scalar;
mod vector;

pub use call::create_packed_wrapper;
use cranelift_codegen::ir::{self as clif, BlockArg, GlobalValueData, InstBuilder, TrapCode, types};
use cranelift_frontend::{FunctionBuilder, Switch, Variable};
use cranelift_module::{DataId, FuncId, Module};
use lamella_core::interfaces::Branch;
use lamella_core::{Block, DominatorTree, Identifier, Ir, Op, Result, Type, Value};
use lamella_dialects::cf;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::opcodes::{MemoryOp, Structural, Terminator};
use crate::parts::Unsupported;
use crate::unit::{Body, Symbol, Unit, refuse};

/// The registers of a value.
pub type Registers = SmallVec<clif::Value, 2>;
type Translated<T = Registers> = std::result::Result<T, Unsupported>;

pub const POINTER: clif::Type = types::I64;

pub struct Translator<'a, 'u> {
    ir: &'u Ir,
    unit: &'a mut Unit<'u>,
    b: FunctionBuilder<'a>,
    body: &'a Body,
    values: FxHashMap<Value, Registers>,
    blocks: FxHashMap<Block, clif::Block>,
    /// The outcomes of vector comparisons, as vectors whose lanes have all bits set or none.
    masks: FxHashMap<Value, Registers>,
    /// The last of the allocations that are not in the frame, if there can be any. Each starts with the one before.
    allocations: Option<Variable>,
    frame_size: u64,
    result_pointer: Option<clif::Value>,
    failure_blocks: Option<checks::FailureBlocks>,
}

impl<'a, 'u> Translator<'a, 'u> {
    /// Translates `body`, which belongs to the function or global `owner`.
    pub fn run(unit: &'a mut Unit<'u>, b: FunctionBuilder<'a>, owner: Op, body: &'a Body) -> Result {
        let ir = unit.ir;
        let mut this = Self {
            ir,
            unit,
            b,
            body,
            values: FxHashMap::default(),
            masks: FxHashMap::default(),
            blocks: FxHashMap::default(),
            allocations: None,
            frame_size: 0,
            result_pointer: None,
            failure_blocks: None,
        };
        let blocks: Vec<Block> = DominatorTree::new(ir, body.region).pre_order().collect();
        for &block in &blocks {
            this.declare(block).map_err(|reason| refuse(ir, owner, reason))?;
        }
        for &block in &blocks {
            this.b.switch_to_block(this.blocks[&block]);
            if block.is_entry(ir) {
                this.receive_arguments(block);
                this.prepare_frame(body.region);
                this.check_stack(owner);
            }
            for op in block.ops(ir) {
                let registers = this.translate(op).map_err(|reason| refuse(ir, op, reason))?;
                this.values.extend(op.results(ir).next().map(|result| (result, registers)));
            }
        }
        this.define_failure_blocks().map_err(|reason| refuse(ir, owner, reason))?;
        this.b.seal_all_blocks();
        this.b.finalize(this.unit.module.target_config());
        Ok(())
    }

    fn declare(&mut self, block: Block) -> Translated<()> {
        let new = self.b.create_block();
        self.blocks.insert(block, new);
        for argument in block.arguments(self.ir).filter(|_| !block.is_entry(self.ir)) {
            let parts = self.unit.parts.of(self.ir, argument.ty(self.ir))?;
            self.values
                .insert(argument, parts.iter().map(|part| self.b.append_block_param(new, part.register)).collect());
        }
        Ok(())
    }

    fn receive_arguments(&mut self, entry: Block) {
        let incoming = self.body.abi.receive_arguments(&mut self.b, self.blocks[&entry]);
        self.result_pointer = incoming.result_pointer;
        let mut registers = incoming.arguments.into_iter();
        for (argument, parts) in entry.arguments(self.ir).zip(&self.body.abi.arguments) {
            self.values.insert(argument, registers.by_ref().take(parts.len()).collect());
        }
    }

    /// Frees the dynamic stack allocations, and returns `result`.
    fn emit_return(&mut self, result: &[clif::Value]) -> Translated<()> {
        let null = self.bits(POINTER, 0);
        self.free_allocations(null);
        self.body.abi.emit_return(&mut self.b, result, self.result_pointer)
    }

    fn operand(&self, op: Op, position: usize) -> Registers {
        self.values[&op.operand(self.ir, position)].clone()
    }

    fn all(&self, values: impl Iterator<Item = Value>) -> Registers {
        values.flat_map(|value| self.values[&value].iter().copied()).collect()
    }

    fn translate(&mut self, op: Op) -> Translated {
        let ir = self.ir;
        let ty = op.results(ir).types().next().unwrap_or(Type::NONE);
        if let Some(kind) = Structural::classify(ir, op) {
            self.translate_structural_op(op, kind, ty)
        } else if let Some(kind) = MemoryOp::classify(ir, op) {
            self.translate_memory_op(op, kind, ty)
        } else if let Some(kind) = Terminator::classify(ir, op) {
            self.translate_terminator(op, kind).map(|()| Registers::new())
        } else if op.name(ir).is_registered(ir) && op.name(ir).dialect_name(ir) == "llvm" {
            self.compute(op, ty)
        } else {
            Err("only the llvm dialect can be, so it must be lowered first".into())
        }
    }

    fn translate_structural_op(&mut self, op: Op, kind: Structural, ty: Type) -> Translated {
        let ir = self.ir;
        Ok(match kind {
            Structural::Constant(constant) => self.constant(constant.value(ir), ty)?,
            Structural::Zero => self.unit.parts.of(ir, ty)?.iter().map(|part| self.bits(part.register, 0)).collect(),
            Structural::AddressOf(address) => [self.address_of(address.global_name(ir))][..].into(),
            Structural::Identity => self.operand(op, 0),
            Structural::Hint => Registers::new(),
            Structural::ExtractValue(extraction) => {
                let container = extraction.container(ir);
                let start = self.unit.parts.position(ir, container.ty(ir), &extraction.position(ir))?;
                self.values[&container][start..][..self.unit.parts.of(ir, ty)?.len()].into()
            }
            Structural::InsertValue(insertion) => {
                let start = self.unit.parts.position(ir, ty, &insertion.position(ir))?;
                let mut container = self.values[&insertion.container(ir)].clone();
                let element = &self.values[&insertion.value(ir)];
                container[start..][..element.len()].copy_from_slice(element);
                container
            }
            Structural::Call(call) => self.call(call)?,
            Structural::Trap => {
                self.check_unreachable(op);
                self.call_library("abort", &[], None).into_iter().collect()
            }
        })
    }

    fn edge(&self, op: Op, successor: usize) -> (clif::Block, Vec<BlockArg>) {
        let operands =
            op.interface::<dyn Branch>(self.ir).into_iter().flat_map(|branch| branch.operands(self.ir, op, successor));
        (self.blocks[&op.successor(self.ir, successor)], self.all(operands).into_iter().map(BlockArg::from).collect())
    }

    fn translate_terminator(&mut self, op: Op, kind: Terminator) -> Translated<()> {
        match kind {
            Terminator::Return => {
                let mut results = self.all(op.operands(self.ir));
                if let Some(global) = self.body.destination {
                    let address = self.address_of(global);
                    self.store(op.operand(self.ir, 0).ty(self.ir), &std::mem::take(&mut results), address)?;
                }
                self.emit_return(&results)?;
            }
            Terminator::Branch => {
                let (block, arguments) = self.edge(op, 0);
                self.b.ins().jump(block, &arguments);
            }
            Terminator::ConditionalBranch => {
                let (condition, [then, otherwise]) =
                    (self.operand(op, 0)[0], [0, 1].map(|successor| self.edge(op, successor)));
                self.b.ins().brif(condition, then.0, &then.1, otherwise.0, &otherwise.1);
            }
            Terminator::Switch => {
                let exits: Vec<_> = op.successors(self.ir).map(|_| self.b.create_block()).collect();
                let (mut switch, flag) = (Switch::new(), self.operand(op, 0)[0]);
                for (value, &exit) in cf::switch::case_values(self.ir, op).zip(&exits[1..]) {
                    if !switch.entries().contains_key(&value.low_u128()) {
                        switch.set_entry(value.low_u128(), exit);
                    }
                }
                switch.emit(&mut self.b, flag, exits[0]);
                for (successor, exit) in exits.into_iter().enumerate() {
                    let (block, arguments) = self.edge(op, successor);
                    self.b.switch_to_block(exit);
                    self.b.ins().jump(block, &arguments);
                }
            }
            Terminator::Unreachable => {
                self.check_unreachable(op);
                self.b.ins().trap(TrapCode::unwrap_user(1));
            }
        }
        Ok(())
    }

    fn address_of(&mut self, name: Identifier) -> clif::Value {
        if let Some(&target) = self.unit.aliases.get(&name) {
            let base = self.address_of(target.name);
            return self.plus(base, target.offset);
        }
        match self.unit.symbols.get(&name) {
            Some(&Symbol::Data(id)) => data_address(self.unit.module, &mut self.b, id),
            Some(&Symbol::Address(address)) => self.bits(POINTER, address as u128),
            Some(&Symbol::Function(id)) => {
                let function = function_reference(self.unit.module, &mut self.b, id);
                self.b.ins().func_addr(POINTER, function)
            }
            None => {
                let slot = self.unit.import_declaration(name);
                self.load_import(slot)
            }
        }
    }

    fn load_import(&mut self, slot: DataId) -> clif::Value {
        let slot = data_address(self.unit.module, &mut self.b, slot);
        self.b.ins().load(POINTER, memory::ANYWHERE, slot, 0)
    }
}

// Code and data may lie far apart in a process, so nothing is addressed relative to the code there.

fn data_address(module: &dyn Module, b: &mut FunctionBuilder<'_>, id: DataId) -> clif::Value {
    let global = module.declare_data_in_func(id, b.func);
    if let GlobalValueData::Symbol { colocated, .. } = &mut b.func.global_values[global] {
        *colocated = false;
    }
    b.ins().symbol_value(POINTER, global)
}

fn function_reference(module: &mut dyn Module, b: &mut FunctionBuilder<'_>, id: FuncId) -> clif::FuncRef {
    let function = module.declare_func_in_func(id, b.func);
    b.func.dfg.ext_funcs[function].colocated = false;
    function
}
