//! Calls: those in the module, those that implement ops, and the entry points.

use std::sync::Arc;

use cranelift_codegen::ir::{self as clif, AbiParam, InstBuilder};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_module::{FuncId, Module};
use lamella_core::interfaces::SignatureSide;
use lamella_core::{Ir, Op, Type};
use lamella_llvm::{CallOp, LLVMFuncOp};

use super::{POINTER, Registers, Translated, Translator, function_reference, memory};
use crate::abi::{Abi, Callee, Parameter};
use crate::attributes;
use crate::unit::{Function, ImportKind};

/// An argument or the result of `call`, with the attributes that it has there and in the callee's `declaration`.
fn describe_parameter(
    ir: &Ir,
    call: CallOp,
    declaration: Option<LLVMFuncOp>,
    side: SignatureSide,
    index: usize,
    ty: Type,
) -> Parameter {
    let own = side.attributes(ir, *call, index);
    let Some(declaration) = declaration else { return Parameter { ty, attributes: own } };
    let attributes = (own.as_dictionary(ir).unwrap_or_default().iter())
        .fold(side.attributes(ir, *declaration, index), |all, entry| all.with_entry(ir, entry.name, Some(entry.value)));
    Parameter { ty, attributes }
}

impl Translator<'_, '_> {
    /// Calls the function at `address`, whose arguments and result are native scalars.
    pub(super) fn call_address(
        &mut self,
        address: clif::Value,
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let mut signature = self.unit.module.make_signature();
        signature.params.extend(arguments.iter().map(|&argument| AbiParam::new(self.register_of(argument))));
        signature.returns.extend(result.map(AbiParam::new));
        let signature = self.b.import_signature(signature);
        let call = self.b.ins().call_indirect(signature, address, arguments);
        self.b.inst_results(call).first().copied()
    }

    /// Calls a function of the C library, whatever the module or its user defines under that name.
    pub(super) fn call_library(
        &mut self,
        name: &str,
        arguments: &[clif::Value],
        result: Option<clif::Type>,
    ) -> Option<clif::Value> {
        let slot = self.unit.import(ImportKind::Library, name.into());
        let address = self.load_import(slot);
        self.call_address(address, arguments, result)
    }

    pub(super) fn call(&mut self, op: CallOp) -> Translated {
        let ir = self.ir;
        attributes::check_properties(ir, *op)?;
        let mut arguments = self.all(op.callee_operands(ir));
        let name = op.callee(ir);
        let declaration = name.and_then(|name| self.unit.symbol_ops.get(&name)?.cast::<LLVMFuncOp>(ir));
        if declaration.is_some_and(|function| self.check_assertion(op, function, &arguments)) {
            return Ok(Registers::new());
        }
        // An alias may have another type than its function, so it is called through its address.
        let definition = declaration.and_then(|function| self.unit.functions.get(&function.sym_name(ir)).cloned());
        let results = if let Some(Function { id, abi }) = definition {
            if op.arg_attrs(ir).is_some() {
                let expected = self.create_call_abi(op, declaration)?;
                if expected.has_byval_argument() && expected.signature != abi.signature {
                    return Err("its 'llvm.byval' arguments differ from those of the callee".into());
                }
            }
            let function = function_reference(self.unit.module, &mut self.b, id);
            abi.emit_call(&mut self.b, Callee::Function(function), &arguments)?
        } else {
            if let Some(function) = declaration {
                attributes::check_properties(ir, *function).map_err(|reason| {
                    format!("in the declaration of '@{}', {reason}", function.sym_name(ir).text(ir))
                })?;
            }
            let alias = name.and_then(|name| self.unit.functions.get(&name)).map(|function| function.abi.clone());
            let mut abi = Arc::new(self.create_call_abi(op, declaration)?);
            // The attributes of the aliased function apply, if it has the type of the call.
            if let Some(aliased) = alias.filter(|_| self.has_aliased_type(op)) {
                abi = aliased;
            }
            // An indirect call may stay within the module, if that has a function with this signature.
            if let Some(reason) = &abi.incompatibility
                && (declaration.is_some() || !self.unit.functions.values().any(|f| f.abi.signature == abi.signature))
            {
                return Err(reason.clone());
            }
            let is_variadic = op.var_callee_type(ir).is_some()
                || declaration.is_some_and(|function| function.signature(ir).is_variadic);
            let address = match name {
                Some(name) if is_variadic && declaration.is_some() && cfg!(target_arch = "x86_64") => {
                    let slot = self.unit.import_declaration(name);
                    let stub = self.unit.variadic_stub(slot)?;
                    let stub = function_reference(self.unit.module, &mut self.b, stub);
                    self.b.ins().func_addr(POINTER, stub)
                }
                _ if is_variadic && cfg!(any(target_arch = "x86_64", target_vendor = "apple")) => {
                    return Err("an indirect variadic call is not supported".into());
                }
                Some(name) => self.address_of(name),
                None => arguments.remove(0),
            };
            let results = abi.emit_call(&mut self.b, Callee::Address(address), &arguments)?;
            if let Some(function) = declaration {
                self.check_allocator_call(op, function, &arguments, &results);
            }
            results
        };
        self.check_callee();
        Ok(results)
    }

    /// Whether `op` calls an alias of a function, and the alias has the type of that function.
    fn has_aliased_type(&self, op: CallOp) -> bool {
        let read_type =
            |name, attribute| self.unit.symbol_ops.get(&name).and_then(|op: &Op| op.attribute(self.ir, attribute));
        op.callee(self.ir).is_some_and(|name| {
            let target = self.unit.aliases.get(&name);
            target.is_some_and(|target| read_type(target.name, "function_type") == read_type(name, "alias_type"))
        })
    }

    fn create_call_abi(&mut self, op: CallOp, declaration: Option<LLVMFuncOp>) -> Translated<Abi> {
        let ir = self.ir;
        let types = op.callee_operands(ir).types().skip(usize::from(op.callee(ir).is_none()));
        let arguments: Vec<_> = types
            .enumerate()
            .map(|(index, ty)| describe_parameter(ir, op, declaration, SignatureSide::Arguments, index, ty))
            .collect();
        let result = (op.result(ir))
            .map(|result| describe_parameter(ir, op, declaration, SignatureSide::Results, 0, result.ty(ir)));
        Abi::new(self.unit, &arguments, result)
    }
}

/// Compiles the [`EntryPoint`](crate::EntryPoint) of `function`.
pub fn create_packed_wrapper(module: &mut dyn Module, Function { id, abi }: &Function) -> Translated<FuncId> {
    let mut context = module.make_context();
    let mut scratch = FunctionBuilderContext::new();
    context.func.signature.params.push(AbiParam::new(POINTER));
    let mut b = FunctionBuilder::new(&mut context.func, &mut scratch);
    let entry = b.create_block();
    let pointers = b.append_block_param(entry, POINTER);
    b.switch_to_block(entry);
    let load_pointer =
        |b: &mut FunctionBuilder<'_>, index: usize| b.ins().load(POINTER, memory::ANYWHERE, pointers, 8 * index as i32);
    let mut arguments = Registers::new();
    for (index, parts) in abi.arguments.iter().enumerate() {
        let address = load_pointer(&mut b, index);
        arguments.extend(memory::load(&mut b, parts, address)?);
    }
    let callee = function_reference(module, &mut b, *id);
    let results = abi.emit_call(&mut b, Callee::Function(callee), &arguments)?;
    if let Some(parts) = &abi.result {
        let address = load_pointer(&mut b, abi.arguments.len());
        memory::store(&mut b, parts, &results, address)?;
    }
    b.ins().return_(&[]);
    b.seal_all_blocks();
    b.finalize(module.target_config());
    let id = module.declare_anonymous_function(&context.func.signature).map_err(|error| error.to_string())?;
    module.define_function(id, &mut context).map(|()| id).map_err(|error| error.to_string())
}
