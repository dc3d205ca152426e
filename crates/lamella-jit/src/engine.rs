//! Compiled code in this process: linking it, and finding its entry points.

// This is the boundary between Rust and the code that it compiled.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::fmt;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{DataDescription, DataId, FuncId, Module, default_libcall_names};
use lamella_core::{Diagnostics, Ir, Op};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};
use rustc_hash::FxHashMap;

use crate::failure::{self, Failure};
use crate::unit::{self, Contents, Import, ImportKind, Target, refuse};
use crate::{function, runtime};

/// How to compile.
#[derive(Clone, Debug)]
pub struct Options {
    /// Whether to spend time on faster code.
    pub optimize: bool,
    /// Whether each [`FailureKind`](crate::FailureKind) makes [`EntryPoint::call`] return an error. Otherwise it ends
    /// the process or is undefined behaviour, as in C.
    pub runtime_checks: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimize: true, runtime_checks: true }
    }
}

/// Why a function cannot be called.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct LinkError(String);

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LinkError {}

/// A function that takes an array: a pointer to each argument, and then one to the storage for its result if it has one.
#[derive(Clone, Copy, Debug)]
pub struct EntryPoint {
    /// The code. It is valid as long as its [`Engine`] is.
    pub code: unsafe extern "C" fn(*mut *mut c_void),
    /// How many pointers the array must have.
    pub pointer_count: usize,
}

impl EntryPoint {
    /// Calls the function. After a failure, the result is unspecified and the buffers of the call are not freed.
    ///
    /// # Safety
    /// The engine must be alive and its constructors must have run. `pointers` must address [`Self::pointer_count`]
    /// pointers to values of the right types, and the function must have defined behaviour for those values.
    pub unsafe fn call(self, pointers: *mut *mut c_void) -> Result<(), Failure> {
        // SAFETY: the caller guarantees all that the code needs.
        failure::catch_failure(|| unsafe { (self.code)(pointers) })
    }
}

/// A compiled module. Symbols can be registered and libraries loaded until it is linked.
///
/// No safe method runs code of the module or of a library.
pub struct Engine {
    module: ManuallyDrop<JITModule>,
    contents: Contents,
    /// These are never unloaded: their symbols are global, so other code may have bound to them.
    libraries: Vec<ManuallyDrop<Library>>,
    registered: FxHashMap<String, usize>,
    entry_points: FxHashMap<String, EntryPoint>,
    is_linked: bool,
}

/// The process, and the math library, which a process need not have loaded.
static SYSTEM_LIBRARIES: LazyLock<Vec<Library>> = LazyLock::new(|| {
    // SAFETY: the C library has no initializer that does harm.
    let math = unsafe { Library::new("libm.so.6") };
    math.into_iter().chain([Library::this()]).collect()
});

fn find_symbol(library: &Library, name: &str) -> Option<usize> {
    // SAFETY: only the address is taken.
    let address = unsafe { library.get::<*mut c_void>(name) }.ok().map(|symbol| *symbol as usize);
    address.filter(|&address| address != 0)
}

impl Engine {
    /// Verifies and compiles `module`, which holds only the `llvm` dialect.
    pub fn new(ir: &Ir, module: Op, options: &Options) -> Result<Self, Diagnostics> {
        lamella_core::verify::verify(ir, module)?;
        let target = Target::Process { runtime_checks: options.runtime_checks };
        let isa = unit::create_host_isa(options.optimize, target).map_err(|reason| refuse(ir, module, reason))?;
        let mut builder = JITBuilder::with_isa(isa, default_libcall_names());
        builder.symbol_lookup_fn(Box::new(|name| {
            SYSTEM_LIBRARIES.iter().find_map(|library| find_symbol(library, name)).map(|address| address as *const u8)
        }));
        let mut engine = Self {
            module: ManuallyDrop::new(JITModule::new(builder)),
            contents: Contents::default(),
            libraries: Vec::new(),
            registered: FxHashMap::default(),
            entry_points: FxHashMap::default(),
            is_linked: false,
        };
        engine.contents = unit::compile(ir, module, &mut *engine.module, target)?;
        let mut slot = DataDescription::new();
        slot.define_zeroinit(8);
        slot.set_align(8);
        for &id in engine.contents.imports.values() {
            engine.module.define_data(id, &slot).map_err(|reason| refuse(ir, module, reason))?;
        }
        engine.module.finalize_definitions().map_err(|reason| refuse(ir, module, reason))?;
        Ok(engine)
    }

    /// Loads a shared library that defines symbols for the module, and for libraries that are loaded later.
    ///
    /// # Safety
    /// This runs the initializers of the library, and its symbols must have the types that the module declares.
    pub unsafe fn load_library(&mut self, path: &Path) -> Result<(), LinkError> {
        // SAFETY: the caller vouches for the library.
        let library = unsafe { Library::open(Some(path), RTLD_LAZY | RTLD_GLOBAL) }.map_err(|error| {
            let cause = std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string);
            LinkError(format!("cannot load '{}': {cause}", path.display()))
        })?;
        self.libraries.push(ManuallyDrop::new(library));
        Ok(())
    }

    /// Makes the module's declaration of `name` mean `address`, in place of any symbol of a library.
    ///
    /// # Safety
    /// `address` must have the type that the module declares, and stay valid until the engine has been dropped.
    pub unsafe fn register(&mut self, name: &str, address: usize) {
        self.registered.insert(name.into(), address);
        for kind in [ImportKind::Declared, ImportKind::Weak] {
            if let Some(&slot) = self.contents.imports.get(&Import { kind, name: name.into() }) {
                self.bind_import(slot, address);
            }
        }
    }

    fn bind_import(&self, slot: DataId, address: usize) {
        let pointer = self.module.get_finalized_data(slot).0.cast_mut().cast();
        // SAFETY: the slot is writable, aligned, and as large as a pointer.
        unsafe { AtomicUsize::from_ptr(pointer) }.store(address, Ordering::Release);
    }

    fn resolve_import(&self, Import { kind, name }: &Import) -> Option<usize> {
        let find_in_system = || SYSTEM_LIBRARIES.iter().find_map(|library| find_symbol(library, name));
        if *kind == ImportKind::Library {
            return find_in_system();
        }
        (self.registered.get(name).copied())
            .or_else(|| self.libraries.iter().find_map(|library| find_symbol(library, name)))
            .or_else(|| runtime::lookup(name))
            .or_else(find_in_system)
            .or((*kind == ImportKind::Weak).then_some(0))
    }

    /// Links the module. The first time, it returns the constructors, which take no pointers.
    ///
    /// # Safety
    /// The caller must call the constructors, in order, before any other function and before dropping the engine.
    /// Dropping a linked engine runs the module's destructors, which must have defined behaviour.
    pub unsafe fn link(&mut self) -> Result<Vec<EntryPoint>, LinkError> {
        if self.is_linked {
            return Ok(Vec::new());
        }
        let mut missing_names = Vec::new();
        for (import, &slot) in &self.contents.imports {
            match self.resolve_import(import) {
                Some(address) => self.bind_import(slot, address),
                None => missing_names.push(import.name.as_str()),
            }
        }
        if !missing_names.is_empty() {
            return Err(LinkError(format!(
                "the module uses symbols that are neither registered nor in a library: {}",
                missing_names.join(", ")
            )));
        }
        self.is_linked = true;
        Ok(self.contents.constructors.iter().map(|&id| self.create_entry_point(id, 0)).collect())
    }

    /// `id` is a packed wrapper, or a function without arguments, which ignores the argument register.
    fn create_entry_point(&self, id: FuncId, pointer_count: usize) -> EntryPoint {
        let address = self.module.get_finalized_function(id);
        // SAFETY: this is the address of a function, and calling it is unsafe.
        let code = unsafe { std::mem::transmute::<*const u8, unsafe extern "C" fn(*mut *mut c_void)>(address) };
        EntryPoint { code, pointer_count }
    }

    /// The entry point of the function `name`, if there is one. [`Self::link`] must have succeeded.
    pub fn lookup(&mut self, name: &str) -> Result<Option<EntryPoint>, LinkError> {
        if !self.is_linked {
            return Err(LinkError("the module is not linked".into()));
        }
        let (None, Some(function)) = (self.entry_points.get(name), self.contents.functions.get(name)) else {
            return Ok(self.entry_points.get(name).copied());
        };
        let id = function::create_packed_wrapper(&mut *self.module, function)
            .map_err(|reason| LinkError(format!("'{name}' cannot be called from outside: {reason}")))?;
        self.module.finalize_definitions().map_err(|error| LinkError(error.to_string()))?;
        let pointer_count = function.abi.arguments.len() + usize::from(function.abi.result.is_some());
        let entry = self.create_entry_point(id, pointer_count);
        Ok(Some(*self.entry_points.entry(name.into()).or_insert(entry)))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        for &id in self.contents.destructors.iter().filter(|_| self.is_linked) {
            // SAFETY: the caller of `link` vouched for the destructors, which take no pointers.
            if let Err(failure) = unsafe { self.create_entry_point(id, 0).call(std::ptr::null_mut()) } {
                eprintln!("a destructor of a compiled module failed: {failure}");
            }
        }
        // SAFETY: entry points are valid only as long as the engine is, and the module is not used again.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() };
    }
}
