//! The body of a function. Each edge with operands gets a block of its own, so that a phi can tell the edges apart.

use std::fmt::Write;

use lamella_core::interfaces::{Branch, SignatureSide};
use lamella_core::{Attribute, Block, Ir, Op, Region, Result, SymbolTables, Type, Value};
use lamella_dialects::cf;
use lamella_llvm as llvm;
use rustc_hash::FxHashMap;

use super::attributes::{
    check_discardable_attributes, format_call_parameter_attributes, format_calling_convention,
    format_function_attributes,
};
use super::opcodes::{CallLike, InlineConstant, Instruction, count_fixed_parameters};
use super::{Text, alignment, at, inline_constant, joined, keyword, quoted, result_text, symbol, type_text};

pub fn body(ir: &Ir, region: Region, symbols: &mut SymbolTables) -> Result<String> {
    let mut writer = Writer { ir, symbols, names: FxHashMap::default(), blocks: region.blocks(ir).zip(0..).collect() };
    for value in
        region.blocks(ir).flat_map(|block| block.arguments(ir).chain(block.ops(ir).flat_map(|op| op.results(ir))))
    {
        let constant =
            value.defining_op(ir).and_then(|op| inline_constant(ir, op).map(|text| at(ir, op, text))).transpose()?;
        writer.names.insert(value, constant.unwrap_or(format!("%v{}", writer.names.len())));
    }
    let mut out = String::new();
    for block in region.blocks(ir) {
        _ = writeln!(out, "b{}:", writer.blocks[&block]);
        for op in block.ops(ir) {
            if Some(op) == block.first_op(ir) && !block.is_entry(ir) {
                out += &at(ir, op, writer.phis(block))?;
            }
            let text = at(ir, op, writer.instruction(op))?;
            if !text.is_empty() {
                let result = op.results(ir).find(|result| llvm::types::is_value(ir, result.ty(ir)));
                let result = result.map(|result| format!("{} = ", writer.names[&result])).unwrap_or_default();
                _ = writeln!(out, "  {result}{text}");
            }
            for (successor, target) in
                op.successors(ir).enumerate().filter(|&(_, target)| has_own_block(ir, op, target))
            {
                _ = writeln!(out, "{}:\n  br label %b{}", writer.source(op, successor), writer.blocks[&target]);
            }
        }
    }
    Ok(out)
}

fn has_own_block(ir: &Ir, branch: Op, target: Block) -> bool {
    branch.successors(ir).len() > 1 && !target.arguments(ir).is_empty()
}

struct Writer<'a> {
    ir: &'a Ir,
    symbols: &'a mut SymbolTables,
    names: FxHashMap<Value, String>,
    blocks: FxHashMap<Block, usize>,
}

impl Writer<'_> {
    fn typed(&self, value: Value) -> Text {
        Ok(format!("{} {}", type_text(self.ir, value.ty(self.ir))?, self.names[&value]))
    }

    fn list(&self, values: impl Iterator<Item = Value>) -> Text {
        joined(values.map(|value| self.typed(value)))
    }

    /// The label of the block that an edge arrives from.
    fn source(&self, branch: Op, successor: usize) -> String {
        let block = branch.block(self.ir).map_or(0, |block| self.blocks[&block]);
        if has_own_block(self.ir, branch, branch.successor(self.ir, successor)) {
            format!("b{block}.{successor}")
        } else {
            format!("b{block}")
        }
    }

    fn label(&self, branch: Op, successor: usize) -> String {
        let target = branch.successor(self.ir, successor);
        format!(
            "label %{}",
            if has_own_block(self.ir, branch, target) {
                self.source(branch, successor)
            } else {
                format!("b{}", self.blocks[&target])
            }
        )
    }

    fn phis(&self, block: Block) -> Text {
        let ir = self.ir;
        let phi = |(position, argument): (usize, Value)| {
            let incoming = |edge: lamella_core::Use| {
                let value = edge
                    .op
                    .interface::<dyn Branch>(ir)
                    .ok_or("a block is entered by an unknown op")?
                    .operands(ir, edge.op, edge.position)
                    .at(position);
                Ok(format!("[ {}, %{} ]", self.names[&value], self.source(edge.op, edge.position)))
            };
            Ok(format!(
                "  {} = phi {} {}\n",
                self.names[&argument],
                type_text(ir, argument.ty(ir))?,
                joined(block.uses(ir).map(incoming))?
            ))
        };
        block.arguments(ir).enumerate().map(phi).collect()
    }

    /// The keywords that follow the name of an instruction, each with a space after it.
    fn flags(&self, op: Op) -> String {
        let ir = self.ir;
        let units = [
            ("weak", "weak "),
            ("volatile_", "volatile "),
            ("isExact", "exact "),
            ("isDisjoint", "disjoint "),
            ("nonNeg", "nneg "),
            ("inalloca", "inalloca "),
        ];
        let mut text: String =
            units.iter().filter(|unit| op.attribute(ir, unit.0).is_some()).map(|unit| unit.1).collect();
        for (name, model) in
            [("overflowFlags", llvm::IntegerOverflowFlags::MODEL), ("noWrapFlags", llvm::GEPNoWrapFlags::MODEL)]
        {
            let bits = op.attribute(ir, name).and_then(|bits| bits.as_i64(ir)).filter(|&bits| bits > 0);
            text.extend(bits.map(|bits| model.text(bits as u64) + " "));
        }
        if op
            .results(ir)
            .chain(op.operands(ir).filter(|_| op.is::<llvm::FCmpOp>(ir)))
            .any(|value| value.ty(ir).element_or_self(ir).is_float())
        {
            text += &keyword(ir, op, "fastmathFlags", llvm::FastmathFlags::MODEL);
        }
        text.replace(", ", " ").replace('|', " ")
    }

    /// The scope and the orderings of an atomic op, each after a space.
    fn orderings(&self, op: Op) -> String {
        let ir = self.ir;
        let scope = op
            .attribute(ir, "syncscope")
            .and_then(|scope| scope.as_string(ir))
            .map(|scope| format!("syncscope({}) ", quoted(scope)));
        let orderings = ["ordering", "success_ordering", "failure_ordering"]
            .map(|name| keyword(ir, op, name, llvm::AtomicOrdering::MODEL));
        format!(" {}{}", scope.unwrap_or_default(), orderings.concat()).trim_end().into()
    }

    /// What follows the `=`, or nothing for an op that leaves no instruction.
    fn instruction(&mut self, op: Op) -> Text {
        let ir = self.ir;
        let name = op
            .name(ir)
            .text(ir)
            .strip_prefix("llvm.")
            .ok_or("only the llvm dialect can be, so it must be lowered first")?;
        if !op.name(ir).is_registered(ir) {
            return Err("it is not an op of the llvm dialect".into());
        }
        check_discardable_attributes(ir, op)?;
        if InlineConstant::classify(ir, op).is_some() {
            return Ok(String::new());
        }
        if let Some(kind) = Instruction::classify(ir, op) {
            return self.format_instruction(op, kind, name);
        }
        match CallLike::classify(ir, op) {
            Some(CallLike::Function(call)) => self.call(call),
            Some(CallLike::InlineAssembly(assembly)) => self.format_inline_assembly(assembly),
            Some(CallLike::NamedIntrinsic(call)) => self.format_intrinsic_call(call),
            Some(CallLike::VaStart) => self.format_intrinsic(op, "va_start"),
            Some(CallLike::VaEnd) => self.format_intrinsic(op, "va_end"),
            Some(CallLike::VaCopy) => self.format_intrinsic(op, "va_copy"),
            Some(CallLike::Hint) => Ok(String::new()),
            None => self.format_intrinsic(op, name.strip_prefix("intr.").ok_or("it is not supported in a function")?),
        }
    }

    /// The instruction for `op`, which is called `llvm.{name}`.
    fn format_instruction(&self, op: Op, kind: Instruction, name: &str) -> Text {
        let ir = self.ir;
        let result = result_text(ir, op.results(ir).types().next())?;
        let flags = self.flags(op);
        let all = self.list(op.operands(ir))?;
        let first = self.list(op.operands(ir).take(1))?;
        let second = op.operands(ir).get(1).map_or("", |second| &self.names[&second]);
        let access = format!("{}{}", self.orderings(op), alignment(ir, op));
        let atomic = if self.orderings(op).is_empty() { "" } else { "atomic " };
        let numbers = |slot| {
            op.property(ir, slot).and_then(|list| list.as_dense_array(ir)).into_iter().flat_map(|list| list.ints())
        };
        let element =
            || type_text(ir, op.attribute(ir, "elem_type").and_then(|ty| ty.as_type(ir)).unwrap_or(Type::NONE));
        Ok(match kind {
            Instruction::Binary => format!("{name} {flags}{first}, {second}"),
            Instruction::AddressSpaceCast if op.operand(ir, 0).ty(ir) == op.result(ir, 0).ty(ir) => {
                format!("bitcast {first} to {result}")
            }
            Instruction::Cast | Instruction::AddressSpaceCast => format!("{name} {flags}{first} to {result}"),
            Instruction::TypedOperands => format!("{name} {flags}{all}").trim_end().into(),
            Instruction::IntegerComparison(comparison) => {
                format!("icmp {} {first}, {second}", llvm::ICmpPredicate::MODEL.text(comparison.predicate(ir) as u64))
            }
            Instruction::FloatComparison(comparison) => format!(
                "fcmp {flags}{} {first}, {second}",
                llvm::FCmpPredicate::MODEL.text(comparison.predicate(ir) as u64).replace('_', "")
            ),
            Instruction::AggregateAccess => {
                format!("{name} {all}, {}", joined(numbers(0).map(|index| Ok(index.to_string())))?)
            }
            // The only shuffle of a scalable vector is a splat.
            Instruction::Shuffle if op.result(ir, 0).ty(ir).is_scalable(ir) && numbers(0).all(|lane| lane <= 0) => {
                format!("{name} {all}, <vscale x {} x i32> zeroinitializer", numbers(0).count())
            }
            Instruction::Shuffle => {
                let lanes = joined(
                    numbers(0).map(|lane| Ok(if lane < 0 { "i32 poison".into() } else { format!("i32 {lane}") })),
                )?;
                format!("{name} {all}, <{} x i32> <{lanes}>", numbers(0).count())
            }
            Instruction::Alloca => format!(
                "alloca {flags}{}, {all}{access}{}",
                element()?,
                result.strip_prefix("ptr ").map(|space| format!(", {space}")).unwrap_or_default()
            ),
            Instruction::GetElementPointer => {
                let mut dynamic = op.operands(ir).skip(1);
                let index = |index| {
                    if index == llvm::DYNAMIC_INDEX {
                        self.list(dynamic.next().into_iter())
                    } else {
                        Ok(format!("i32 {index}"))
                    }
                };
                format!(
                    "{name} {flags}{}, {}",
                    element()?,
                    joined([Ok(first)].into_iter().chain(numbers(0).map(index)))?
                )
            }
            Instruction::Load => format!("load {atomic}{flags}{result}, {all}{access}"),
            Instruction::Store => format!("store {atomic}{flags}{all}{access}"),
            Instruction::ReadModifyWrite(update) => format!(
                "{name} {flags}{} {all}{access}",
                llvm::AtomicBinOp::MODEL.text(update.bin_op(ir) as u64).trim_start_matches('_')
            ),
            Instruction::CompareExchange => format!("{name} {flags}{all}{access}"),
            Instruction::Fence => format!("fence{access}"),
            Instruction::VaArg => format!("va_arg {all}, {result}"),
            Instruction::Return => format!("ret {}", if all.is_empty() { "void" } else { &all }),
            Instruction::Branch => format!("br {}", self.label(op, 0)),
            Instruction::ConditionalBranch => format!("br {first}, {}, {}", self.label(op, 0), self.label(op, 1)),
            Instruction::Switch => {
                let ty = type_text(ir, op.operand(ir, 0).ty(ir))?;
                let cases = cf::switch::case_values(ir, op).zip(1..).map(|(value, successor)| {
                    format!(" {ty} {}, {}", value.to_bigint(false), self.label(op, successor))
                });
                format!("switch {first}, {} [{} ]", self.label(op, 0), cases.collect::<String>())
            }
            Instruction::Copy => format!("select i1 true, {first}, {first}"),
        })
    }

    /// A call of `@llvm.{name}` for `op`. LLVM declares an intrinsic, and completes its name, from the types of a call.
    fn format_intrinsic(&self, op: Op, name: &str) -> Text {
        if op.is::<llvm::CoroEndOp>(self.ir) {
            return Err("it has a result, which LLVM 22's intrinsic lacks".into());
        }
        let result = result_text(self.ir, op.results(self.ir).types().next())?;
        Ok(format!("call {}{result} @llvm.{name}({})", self.flags(op), self.intrinsic_arguments(op, &result)?))
    }

    fn format_intrinsic_call(&self, call: llvm::CallIntrinsicOp) -> Text {
        let ir = self.ir;
        let op = Op::from(call);
        let mut ty = self.format_result(op)?;
        if let Some(fixed_count) = count_fixed_parameters(call.intrin(ir).text(ir)) {
            let fixed_types = op.operand_group(ir, 0).take(fixed_count).map(|value| type_text(ir, value.ty(ir)));
            _ = write!(ty, " ({})", joined(fixed_types.chain([Ok("...".into())]))?);
        }
        Ok(format!(
            "call {}{ty} {}({}){}",
            self.flags(op),
            symbol(ir, call.intrin(ir)),
            self.format_arguments(op, op.operand_group(ir, 0), None)?,
            self.format_bundles(op)?
        ))
    }

    /// The operands of an intrinsic, with the properties that LLVM takes as arguments.
    fn intrinsic_arguments(&self, op: Op, result: &str) -> Text {
        let ir = self.ir;
        let operands = op.operands(ir).take(if op.is::<llvm::AssumeOp>(ir) { 1 } else { usize::MAX });
        let format_operand = |(index, operand)| self.format_argument(op, index, operand, None);
        let mut arguments: Vec<String> =
            operands.enumerate().map(format_operand).collect::<std::result::Result<_, _>>()?;
        let number = |name: &str| {
            op.attribute(ir, name).and_then(|value| Some((value.ty(ir)?, value.as_integer(ir)?.to_bigint(false))))
        };
        if let Some((_, bytes)) = number("alignment") {
            let pointer = usize::from(op.results(ir).is_empty());
            let text = &self.names[&op.operand(ir, pointer)];
            arguments[pointer] = format!("{} align {bytes} {text}", type_text(ir, op.operand(ir, pointer).ty(ir))?);
            arguments.extend((arguments.len() == 2).then(|| format!("{result} poison")));
        }
        for name in [
            "len",
            "isVolatile",
            "is_zero_poison",
            "is_int_min_poison",
            "bit",
            "pos",
            "rw",
            "hint",
            "cache",
            "size",
            "rows",
            "columns",
            "lhs_rows",
            "lhs_columns",
            "rhs_columns",
            "failureKind",
        ] {
            if let Some((ty, value)) = number(name) {
                arguments
                    .insert(arguments.len() - usize::from(name == "size"), format!("{} {value}", type_text(ir, ty)?));
            }
        }
        let read_case = |name: &str, model: &'static lamella_core::model::EnumModel| {
            Some(model.text(model.read(ir, op.attribute(ir, name)?)?))
        };
        if let Some(mode) = read_case("roundingmode", llvm::RoundingMode::MODEL) {
            arguments.push(format!("metadata !\"round.{mode}\""));
        }
        if let Some(behavior) = read_case("fpExceptionBehavior", llvm::FPExceptionBehavior::MODEL) {
            arguments.push(format!("metadata !\"fpexcept.{behavior}\""));
        }
        if let Some(probability) = op.attribute(ir, "prob") {
            arguments.push(format!("double {}", super::constant(ir, probability, Type::F64)?));
        }
        Ok(arguments.join(", "))
    }

    /// The argument `index` of `call`, with the ABI attributes from the declaration of `callee`.
    fn format_argument(&self, call: Op, index: usize, value: Value, callee: Option<Op>) -> Text {
        let attributes = self.format_attributes(call, SignatureSide::Arguments, index, callee)?;
        Ok(format!("{}{attributes} {}", type_text(self.ir, value.ty(self.ir))?, self.names[&value]))
    }

    fn format_arguments(&self, call: Op, values: impl Iterator<Item = Value>, callee: Option<Op>) -> Text {
        joined(values.enumerate().map(|(index, value)| self.format_argument(call, index, value, callee)))
    }

    fn format_attributes(&self, call: Op, side: SignatureSide, index: usize, callee: Option<Op>) -> Text {
        let declared = callee.map_or(Attribute::EMPTY_DICTIONARY, |callee| side.attributes(self.ir, callee, index));
        format_call_parameter_attributes(self.ir, side.attributes(self.ir, call, index), declared)
    }

    /// The attributes and the type of the result of an intrinsic call.
    fn format_result(&self, call: Op) -> Text {
        let attributes = self.format_attributes(call, SignatureSide::Results, 0, None)?;
        let ty = result_text(self.ir, call.results(self.ir).types().next())?;
        Ok(format!("{attributes} {ty}").trim_start().into())
    }

    /// The operand bundles of `call`, after a space, if it has any.
    fn format_bundles(&self, call: Op) -> Text {
        let ir = self.ir;
        let tags = call.attribute(ir, "op_bundle_tags").and_then(|tags| tags.as_array(ir)).unwrap_or_default();
        let bundles = call.nested_operand_group(ir, call.model(ir).operands.len() - 1);
        if tags.len() != bundles.len() {
            return Err(format!("it has {} operand bundles, but {} tags", bundles.len(), tags.len()));
        }
        let format_bundle = |(tag, operands): (&Attribute, _)| {
            let tag = tag.as_string(ir).ok_or("the tag of an operand bundle must be a string")?;
            Ok(format!("{}({})", quoted(tag), self.list(operands)?))
        };
        let text = joined(tags.iter().zip(bundles).map(format_bundle))?;
        Ok(if text.is_empty() { text } else { format!(" [ {text} ]") })
    }

    fn format_inline_assembly(&self, op: llvm::InlineAsmOp) -> Text {
        let ir = self.ir;
        let options = [
            (op.has_side_effects(ir), "sideeffect "),
            (op.is_align_stack(ir), "alignstack "),
            (op.asm_dialect(ir) == Some(llvm::AsmDialect::Intel), "inteldialect "),
        ];
        let options: String = options.iter().filter(|option| option.0).map(|option| option.1).collect();
        let dictionaries = op.attribute(ir, "operand_attrs").and_then(|list| list.as_array(ir)).unwrap_or_default();
        let format_operand = |(index, value): (usize, Value)| {
            let mut text = type_text(ir, value.ty(ir))?;
            for entry in dictionaries.get(index).and_then(|entries| entries.as_dictionary(ir)).unwrap_or_default() {
                let name = entry.name.text(ir);
                let element_type = entry.value.as_type(ir).filter(|_| name == "elementtype");
                let element_type =
                    element_type.ok_or_else(|| format!("the operand attribute '{name}' is not supported"))?;
                _ = write!(text, " elementtype({})", type_text(ir, element_type)?);
            }
            Ok(format!("{text} {}", self.names[&value]))
        };
        Ok(format!(
            "{}call {} asm {options}{}, {}({})",
            keyword(ir, *op, "tail_call_kind", llvm::TailCallKind::MODEL),
            result_text(ir, op.results(ir).types().find(|&ty| llvm::types::is_value(ir, ty)))?,
            quoted(op.asm_string(ir).text(ir)),
            quoted(op.constraints(ir).text(ir)),
            joined(Op::from(op).operands(ir).enumerate().map(format_operand))?
        ))
    }

    fn call(&mut self, op: llvm::CallOp) -> Text {
        let ir = self.ir;
        let mut operands = op.callee_operands(ir);
        let declaration =
            op.callee(ir).and_then(|name| self.symbols.lookup_name_from(ir, op, name)?.cast::<llvm::LLVMFuncOp>(ir));
        let callee = declaration.map(Op::from);
        let target = match op.callee(ir) {
            Some(name) => symbol(ir, name),
            None => self.names[&operands.next().ok_or("it has no callee")?].clone(),
        };
        let stated = op.var_callee_type(ir).or(declaration.map(|function| function.function_type(ir)));
        let is_variadic = |&ty: &Type| llvm::types::FunctionSignature::of(ir, ty).is_some_and(|ty| ty.is_variadic);
        let ty = match stated.filter(is_variadic) {
            Some(stated) => super::pointee_text(ir, stated)?,
            None => result_text(ir, op.results(ir).types().next())?,
        };
        // `func.call` states no calling convention, and a call with another one than its callee's is undefined.
        let mut convention = format_calling_convention(ir, *op);
        if let Some(callee) = callee.filter(|_| convention.is_empty()) {
            convention = format_calling_convention(ir, callee);
        }
        let head = format!("{}call {}", keyword(ir, *op, "TailCallKind", llvm::TailCallKind::MODEL), self.flags(*op));
        Ok(format!(
            "{}{convention}{} {ty} {target}({}){}{}",
            head.trim_end(),
            self.format_attributes(*op, SignatureSide::Results, 0, callee)?,
            self.format_arguments(*op, operands, callee)?,
            format_function_attributes(ir, *op)?,
            self.format_bundles(*op)?
        ))
    }
}
