//! A module of the `llvm` dialect as a module of Cranelift: its symbols and functions.
//!
//! Definitions are anonymous to Cranelift, so that its library calls cannot bind to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_module::{DataId, FuncId, Module, ModuleReloc};
use lamella_core::interfaces::SignatureSide;
use lamella_core::{Attribute, Diagnostic, Identifier, Ir, Op, Region, Result};
use lamella_llvm::{self as llvm, AliasOp, GlobalOp, LLVMFuncOp, Linkage};
use memmap2::MmapMut;
use rustc_hash::FxHashMap;

use crate::abi::{Abi, Parameter};
use crate::attributes;
use crate::failure::CheckSite;
use crate::function::Translator;
use crate::globals::{SymbolOffset, evaluate_alias};
use crate::parts::{Parts, Unsupported};

/// The alignment of the memory that Cranelift allocates.
pub const PAGE_SIZE: u64 = 4096;

/// Where the compiled code goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Process { runtime_checks: bool },
    ObjectFile,
}

#[derive(Clone, Copy)]
pub enum Symbol {
    Function(FuncId),
    Data(DataId),
    /// A global variable in [`Contents::mappings`].
    Address(usize),
}

/// A function that the module defines.
#[derive(Clone)]
pub struct Function {
    pub id: FuncId,
    pub abi: Arc<Abi>,
}

/// An entry for the symbol table of an object file: `op` names the address `offset` bytes after `symbol`.
pub struct Definition {
    pub op: Op,
    pub symbol: Symbol,
    pub offset: u64,
    /// Whether it is local to the object file, whatever its linkage.
    pub is_local: bool,
}

/// Who refers to a symbol that the module does not define.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ImportKind {
    /// The code that implements an op. It always means the C library.
    Library,
    /// The module, through a declaration.
    Declared,
    /// The module, through an `extern_weak` declaration. It is null if nothing defines it.
    Weak,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub kind: ImportKind,
    pub name: String,
}

/// What has been compiled.
#[derive(Default)]
pub struct Contents {
    pub functions: FxHashMap<String, Function>,
    pub definitions: Vec<Definition>,
    /// For each import, a pointer that the linker is to set to its address. The pointer is not defined yet.
    pub imports: BTreeMap<Import, DataId>,
    /// What must run before anything else, and after everything else.
    pub constructors: Vec<FuncId>,
    pub destructors: Vec<FuncId>,
    /// Memory whose addresses are constants in the code.
    pub mappings: Vec<MmapMut>,
    pub check_sites: Vec<Arc<CheckSite>>,
}

pub struct Unit<'a> {
    pub ir: &'a Ir,
    pub module: &'a mut dyn Module,
    pub target: Target,
    pub parts: Parts,
    /// The op of every symbol, defined here or not.
    pub symbol_ops: FxHashMap<Identifier, Op>,
    pub symbols: FxHashMap<Identifier, Symbol>,
    pub functions: FxHashMap<Identifier, Function>,
    /// What each alias stands for. The target is never an alias.
    pub aliases: FxHashMap<Identifier, SymbolOffset>,
    pub contents: Contents,
    variadic_stubs: FxHashMap<DataId, FuncId>,
}

/// Code to compile. Its result goes to the global `destination`, if there is one.
pub struct Body {
    pub id: FuncId,
    pub abi: Arc<Abi>,
    pub region: Region,
    pub destination: Option<Identifier>,
    pub alignment: Option<u64>,
}

pub fn refuse(ir: &Ir, op: Op, reason: impl std::fmt::Display) -> Diagnostic {
    ir.op_error(op, format_args!("cannot be compiled: {reason}"))
}

/// The code generator for this machine.
pub fn create_host_isa(optimize: bool, target: Target) -> Result<OwnedTargetIsa, String> {
    let mut flags = settings::builder();
    let settings = [
        ("opt_level", if optimize { "speed" } else { "none" }),
        ("is_pic", if target == Target::ObjectFile { "true" } else { "false" }),
        ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
        ("enable_llvm_abi_extensions", "true"),
        ("enable_multi_ret_implicit_sret", "true"),
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
    ];
    for (name, value) in settings {
        flags.set(name, value).map_err(|error| error.to_string())?;
    }
    cranelift_native::builder()?.finish(settings::Flags::new(flags)).map_err(|error| error.to_string())
}

/// Compiles the valid module `root` into `module`.
pub fn compile(ir: &Ir, root: Op, module: &mut dyn Module, target: Target) -> Result<Contents> {
    attributes::check_module(ir, root).map_err(|reason| refuse(ir, root, reason))?;
    let ops: Vec<Op> = root.regions(ir).flat_map(|region| region.ops(ir)).collect();
    let mut unit = Unit {
        ir,
        module,
        target,
        parts: Parts::default(),
        symbol_ops: ops.iter().filter_map(|&op| Some((op.symbol_name(ir)?, op))).collect(),
        symbols: FxHashMap::default(),
        functions: FxHashMap::default(),
        aliases: FxHashMap::default(),
        contents: Contents::default(),
        variadic_stubs: FxHashMap::default(),
    };
    let mut bodies = Vec::new();
    for &op in &ops {
        bodies.extend(unit.declare(op).map_err(|reason| refuse(ir, op, reason))?.map(|body| (op, body)));
    }
    for alias in ops.iter().filter_map(|op| op.cast::<AliasOp>(ir)) {
        unit.define_alias(alias).map_err(|reason| refuse(ir, *alias, reason))?;
    }
    let mut context = unit.module.make_context();
    let mut scratch = FunctionBuilderContext::new();
    for (op, body) in bodies {
        context.func.signature = body.abi.signature.clone();
        Translator::run(&mut unit, FunctionBuilder::new(&mut context.func, &mut scratch), op, &body)?;
        unit.define_function(&body, &mut context).map_err(|reason| refuse(ir, op, reason))?;
        unit.module.clear_context(&mut context);
    }
    for op in ops {
        let is_constructor_list = op.is::<llvm::GlobalCtorsOp>(ir);
        if !is_constructor_list && !op.is::<llvm::GlobalDtorsOp>(ir) {
            continue;
        }
        let functions = unit
            .with_priorities(op)
            .ok_or_else(|| refuse(ir, op, "it must list functions of the module that take and return nothing"))?;
        if target == Target::ObjectFile && !functions.is_empty() {
            return Err(refuse(ir, op, "an object file cannot have constructors or destructors"));
        } else if is_constructor_list {
            unit.contents.constructors.extend(in_order(functions, |priority| priority));
        } else {
            unit.contents.destructors.extend(in_order(functions, |priority| !priority));
        }
    }
    Ok(unit.contents)
}

llvm::op_enum! {
    /// The ops that a module may contain.
    enum ModuleMember {
        Function(LLVMFuncOp),
        Global(GlobalOp),
        Alias = AliasOp,
        /// These define no symbol.
        Metadata = llvm::GlobalCtorsOp | llvm::GlobalDtorsOp | llvm::ComdatOp | llvm::ModuleFlagsOp,
    }
}

impl Unit<'_> {
    fn declare(&mut self, op: Op) -> Result<Option<Body>, Unsupported> {
        let ir = self.ir;
        match ModuleMember::classify(ir, op) {
            // A declaration is checked where it is called.
            Some(ModuleMember::Function(function)) if function.body(ir).is_empty(ir) => Ok(None),
            Some(ModuleMember::Function(function)) => self.declare_function(function).map(Some),
            Some(ModuleMember::Global(global)) => {
                attributes::check_properties(ir, op)?;
                self.define_global(global)
            }
            Some(ModuleMember::Alias) => attributes::check_properties(ir, op).map(|()| None),
            Some(ModuleMember::Metadata) => Ok(None),
            None if op.name(ir).dialect_name(ir) == "llvm" => Err("it is not supported".into()),
            None => Err("only the llvm dialect can be, so it must be lowered first".into()),
        }
    }

    /// Records that `op` defines `name`.
    pub fn add_symbol(&mut self, op: Op, name: Identifier, symbol: Symbol, is_local: bool) {
        self.symbols.insert(name, symbol);
        self.contents.definitions.push(Definition { op, symbol, offset: 0, is_local });
    }

    fn declare_function(&mut self, op: LLVMFuncOp) -> Result<Body, Unsupported> {
        let ir = self.ir;
        let name = op.sym_name(ir);
        let ty = op.signature(ir);
        if ty.is_variadic {
            return Err("variadic functions can be called, but not defined".into());
        }
        attributes::check_properties(ir, *op)?;
        let alignment = attributes::read_alignment(ir, *op, PAGE_SIZE)?;
        let describe_argument =
            |(index, &ty)| Parameter { ty, attributes: SignatureSide::Arguments.attributes(ir, *op, index) };
        let arguments: Vec<_> = ty.arguments.iter().enumerate().map(describe_argument).collect();
        let result = ty.result.map(|ty| Parameter { ty, attributes: SignatureSide::Results.attributes(ir, *op, 0) });
        let abi = Arc::new(Abi::new(self, &arguments, result)?);

        let mut is_local =
            matches!(op.linkage(ir), Linkage::Private | Linkage::Internal | Linkage::AvailableExternally);
        if self.target == Target::ObjectFile {
            if let Some(section) = op.section(ir) {
                return Err(format!("section = \"{}\" is not supported on a function", section.text(ir)));
            }
            if let Some(reason) = abi.incompatibility.as_ref().filter(|_| !is_local) {
                let has_wrapper =
                    op.attribute(ir, "llvm.emit_c_interface").is_some() && !name.text(ir).starts_with(b"_mlir_ciface_");
                is_local = has_wrapper || op.sym_visibility(ir).is_some_and(|text| text.text(ir) == "private");
                if !is_local {
                    return Err(format!("{reason}, or make the function private"));
                }
            }
        }
        let id = self.module.declare_anonymous_function(&abi.signature).map_err(|error| error.to_string())?;
        self.add_symbol(*op, name, Symbol::Function(id), is_local);
        self.add_function(name, Function { id, abi: abi.clone() });
        Ok(Body { id, abi, region: op.body(ir), destination: None, alignment })
    }

    fn add_function(&mut self, name: Identifier, function: Function) {
        self.contents.functions.insert(name.text(self.ir).to_string(), function.clone());
        self.functions.insert(name, function);
    }

    fn define_function(&mut self, body: &Body, context: &mut cranelift_codegen::Context) -> Result<(), Unsupported> {
        let Some(alignment) = body.alignment else {
            return self.module.define_function(body.id, context).map_err(|error| format!("{error:?}"));
        };
        context.compile(self.module.isa(), &mut Default::default()).map_err(|error| format!("{:?}", error.inner))?;
        let buffer = &context.compiled_code().expect("the function has been compiled").buffer;
        let relocations: Vec<_> =
            buffer.relocs().iter().map(|reloc| ModuleReloc::from_mach_reloc(reloc, &context.func, body.id)).collect();
        let alignment = alignment.max(buffer.min_alignment.into());
        let defined = self.module.define_function_bytes(body.id, alignment, buffer.data(), &relocations);
        defined.map_err(|error| error.to_string())
    }

    fn define_alias(&mut self, op: AliasOp) -> Result<(), Unsupported> {
        let ir = self.ir;
        let mut target = evaluate_alias(ir, op)?;
        let mut depth = 0;
        while let Some(inner) = self.symbol_ops.get(&target.name).and_then(|op| op.cast::<AliasOp>(ir)) {
            let inner = self.aliases.get(&target.name).map_or_else(|| evaluate_alias(ir, inner), |&inner| Ok(inner))?;
            target = SymbolOffset { offset: target.offset.wrapping_add(inner.offset), ..inner };
            depth += 1;
            if depth > self.symbol_ops.len() {
                return Err("the aliases form a cycle".into());
            }
        }
        let &symbol = self
            .symbols
            .get(&target.name)
            .ok_or_else(|| format!("'@{}' must be defined in the module", target.name.text(ir)))?;
        if let Some(function) = self.functions.get(&target.name).filter(|_| target.offset == 0).cloned() {
            if let Some(reason) = &function.abi.incompatibility
                && self.target == Target::ObjectFile
                && !matches!(op.linkage(ir), Linkage::Private | Linkage::Internal)
            {
                return Err(reason.clone());
            }
            self.add_function(op.sym_name(ir), function);
        }
        self.aliases.insert(op.sym_name(ir), target);
        self.contents.definitions.push(Definition { op: *op, symbol, offset: target.offset, is_local: false });
        Ok(())
    }

    /// The functions in a list of constructors or destructors, each after its priority.
    fn with_priorities(&self, op: Op) -> Option<Vec<(i64, FuncId)>> {
        let ir = self.ir;
        let function = |name: &Attribute| {
            let function = self.contents.functions.get(&name.as_flat_symbol_ref(ir)?.text(ir).to_string())?;
            (function.abi.arguments.is_empty() && function.abi.result.is_none()).then_some(function.id)
        };
        let functions: Vec<_> = op.property(ir, 0)?.as_array(ir)?.iter().map(function).collect::<Option<_>>()?;
        Some(op.property(ir, 1)?.as_ints(ir)?.into_iter().zip(functions).collect())
    }

    /// The pointer that will hold the address of `name`.
    pub fn import(&mut self, kind: ImportKind, name: String) -> DataId {
        let declare = || self.module.declare_anonymous_data(true, false).expect("anonymous data cannot conflict");
        *self.contents.imports.entry(Import { kind, name }).or_insert_with(declare)
    }

    /// [`Self::import`] for a symbol that the module declares.
    pub fn import_declaration(&mut self, name: Identifier) -> DataId {
        let ir = self.ir;
        let linkage = self.symbol_ops.get(&name).and_then(|op| Linkage::MODEL.read(ir, op.attribute(ir, "linkage")?));
        let kind = if linkage == Some(Linkage::ExternWeak as u64) { ImportKind::Weak } else { ImportKind::Declared };
        self.import(kind, name.text(ir).to_string())
    }

    /// A function that goes on to the variadic one in `slot`, and tells that to expect floats in registers, as x86-64 asks.
    pub fn variadic_stub(&mut self, slot: DataId) -> Result<FuncId, Unsupported> {
        // mov al, 8; mov r11, slot; jmp [r11]
        const CODE: [u8; 15] = [0xB0, 8, 0x49, 0xBB, 0, 0, 0, 0, 0, 0, 0, 0, 0x41, 0xFF, 0x23];
        if let Some(&stub) = self.variadic_stubs.get(&slot) {
            return Ok(stub);
        }
        let address = ModuleReloc { offset: 4, kind: Reloc::Abs8, name: slot.into(), addend: 0 };
        let stub = self.module.declare_anonymous_function(&self.module.make_signature());
        let stub = stub.map_err(|error| error.to_string())?;
        self.module.define_function_bytes(stub, 16, &CODE, &[address]).map_err(|error| error.to_string())?;
        Ok(*self.variadic_stubs.entry(slot).or_insert(stub))
    }
}

/// The functions by the `rank` of their priorities, lowest first.
fn in_order(mut functions: Vec<(i64, FuncId)>, rank: fn(i64) -> i64) -> impl Iterator<Item = FuncId> {
    functions.sort_by_key(|&(priority, _)| rank(priority));
    functions.into_iter().map(|(_, function)| function)
}
