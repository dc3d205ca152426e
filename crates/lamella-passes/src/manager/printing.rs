//! Dumps of the IR before and after passes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{fmt, fs};

use lamella_core::syntax::{PrintOptions, print_op};
use lamella_core::{Diagnostic, Ir, Op};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{PassInstrumentation, PassOutcome, PassResult, ScheduledPass};

/// The output of a [`PassManager`](super::PassManager) that goes to standard error, unbuffered.
pub struct StandardError;

impl fmt::Write for StandardError {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        io::stderr().write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

/// A set of passes.
#[derive(Clone, Default, Debug)]
pub enum PassFilter {
    /// No pass.
    #[default]
    None,
    /// Every pass.
    All,
    /// The passes with these names.
    Named(Vec<String>),
}

impl PassFilter {
    fn matches(&self, pass: &ScheduledPass) -> bool {
        match self {
            Self::None => false,
            Self::All => true,
            Self::Named(names) => names.contains(&pass.name),
        }
    }
}

/// The instrumentation that prints the IR around passes. Nested pipelines then run on one thread, so that each dump is
/// written at once and in order.
#[derive(Default)]
pub struct IrPrinting {
    /// The passes to print before.
    pub before: PassFilter,
    /// The passes to print after.
    pub after: PassFilter,
    /// Print after a pass only if it changed the IR.
    pub only_on_change: bool,
    /// Print after a pass only if it failed.
    pub only_on_failure: bool,
    /// Print the top-level op rather than the op that the pass runs on.
    pub module_scope: bool,
    /// How the IR is printed.
    pub options: PrintOptions,
    /// Where the dumps go, if not to the manager's output.
    pub file_tree: Option<FileTree>,
}

impl PassInstrumentation for IrPrinting {
    fn before_pass(&self, ir: &Ir, op: Op, pass: &ScheduledPass, output: &mut dyn fmt::Write) -> PassResult {
        if !self.before.matches(pass) {
            return Ok(());
        }
        self.write_dump(ir, op, pass, &format!("Before {}", pass.name), output)
    }

    fn after_pass(
        &self,
        ir: &Ir,
        op: Op,
        pass: &ScheduledPass,
        outcome: &PassOutcome<'_>,
        output: &mut dyn fmt::Write,
    ) -> PassResult {
        let has_failed = outcome.errors.is_some();
        let is_selected = has_failed || !self.only_on_failure && (outcome.has_changed || !self.only_on_change);
        if !(is_selected && self.after.matches(pass) && op.is_live(ir)) {
            return Ok(());
        }
        let title = format!("After {}{}", pass.name, if has_failed { " Failed" } else { "" });
        self.write_dump(ir, op, pass, &title, output)
    }
}

impl IrPrinting {
    fn write_dump(
        &self,
        ir: &Ir,
        op: Op,
        pass: &ScheduledPass,
        title: &str,
        output: &mut dyn fmt::Write,
    ) -> PassResult {
        let mut printed_op = op;
        let mut subject = String::new();
        if self.module_scope {
            printed_op = op.ancestors(ir).last().unwrap_or(op);
            let symbol = op.symbol_name(ir).map_or(String::new(), |name| format!(": @{}", name.text(ir)));
            subject = format!(" ('{}' operation{})", op.name(ir).text(ir), symbol.replace('\n', " "));
        }
        let options = PrintOptions { local_scope: printed_op.block(ir).is_some(), ..self.options.clone() };
        let text =
            format!("// -----// IR Dump {title}{subject} //----- //\n{}\n\n", print_op(ir, printed_op, &options));
        let outcome = match &self.file_tree {
            Some(tree) => tree.write_file(ir, op, &pass.name, &text),
            None => output.write_str(&text).map_err(|_| "cannot write the IR dump to the output stream".into()),
        };
        outcome.map_err(|message| Diagnostic::error(op.location(ir), message).into())
    }
}

/// A directory with one subdirectory for each op that passes run on, nested as the ops are, and one file for each dump.
///
/// A file's name is the index of the latest dump of each enclosing op, its own index, and the name of the pass:
/// `builtin_module_no-symbol-name/func_func_main/0_2_cse.mlir`.
pub struct FileTree {
    root: PathBuf,
    state: Mutex<FileTreeState>,
}

#[derive(Default)]
struct FileTreeState {
    directories: FxHashMap<Op, OpDirectory>,
    /// For each path, how many ops have asked for it.
    use_counts: FxHashMap<PathBuf, usize>,
}

struct OpDirectory {
    path: PathBuf,
    dump_index: usize,
}

/// `name` as one component of a path: short, and without separators or dots.
fn sanitize_name(name: &str) -> String {
    const MAX_LENGTH: usize = 100;
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || character == '-';
    name.chars().take(MAX_LENGTH).map(|character| if is_allowed(character) { character } else { '_' }).collect()
}

impl FileTree {
    /// A tree under `root`, which is created with the first dump. Existing files of the same names are replaced.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), state: Mutex::default() }
    }

    fn allocate_path(&self, ir: &Ir, op: Op, pass_name: &str) -> PathBuf {
        let FileTreeState { directories, use_counts } = &mut *self.state.lock();
        if let Some(directory) = directories.get_mut(&op) {
            directory.dump_index += 1;
        }
        let mut path = self.root.clone();
        let mut prefix = String::new();
        for ancestor in op.ancestors(ir).collect::<Vec<_>>().into_iter().rev() {
            let directory = directories.entry(ancestor).or_insert_with(|| {
                let symbol = ancestor.symbol_name(ir).map_or("no-symbol-name".into(), |name| name.text(ir).to_string());
                let name = sanitize_name(&format!("{}_{symbol}", ancestor.name(ir).text(ir)));
                let use_count = use_counts.entry(path.join(&name)).or_default();
                *use_count += 1;
                let unique_name = if *use_count == 1 { name } else { format!("{name}.{use_count}") };
                OpDirectory { path: path.join(unique_name), dump_index: 0 }
            });
            path.clone_from(&directory.path);
            prefix += &format!("{}_", directory.dump_index);
        }
        path.join(format!("{prefix}{}.mlir", sanitize_name(pass_name)))
    }

    fn write_file(&self, ir: &Ir, op: Op, pass_name: &str, text: &str) -> Result<(), String> {
        let path = self.allocate_path(ir, op, pass_name);
        let outcome = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        outcome.map_err(|error| format!("cannot write the IR dump '{}': {error}", path.display()))
    }
}
