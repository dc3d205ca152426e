//! The flags for debugging a pipeline.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use lamella_core::syntax::PrintOptions;
use lamella_core::{Diagnostic, Severity};
use lamella_passes::PassRegistry;
use lamella_passes::manager::{DisplayMode, FileTree, IrPrinting, PassFilter};
use lamella_passes::trace;

use super::flags::{check_effect, create_flag, create_switch, is_enabled};

const SWITCHES: &[(&str, &str)] = &[
    ("mlir-print-ir-before-all", "Show the IR before each pass"),
    ("mlir-print-ir-after-all", "Show the IR after each pass"),
    ("mlir-print-ir-after-change", "Show the IR after a pass only if it changed"),
    ("mlir-print-ir-after-failure", "Show the IR after a pass only if it failed"),
    ("mlir-print-ir-module-scope", "Show the whole module around each pass"),
    ("mlir-timing", "Report the time of each step"),
    ("mlir-pass-statistics", "Report what each pass counts"),
    ("dump-pass-pipeline", "Show the pipeline before it runs"),
    ("mlir-pass-pipeline-local-reproducer", "Put only the failed pass and its input in the crash reproducer"),
    ("run-reproducer", "Run the pipeline that the input holds, before any other pass"),
    ("verify-roundtrip", "Check that the input reads back unchanged from text and from bytecode"),
    ("mlir-disable-diagnostic-notes", "Leave out the notes of diagnostics"),
    ("debug", "Trace the rewrite drivers and each pattern that they try, on one thread"),
];

const PATH_FLAGS: &[(&str, &str)] = &[
    ("mlir-print-ir-tree-dir", "Write each IR dump to its own file under this directory"),
    ("mlir-pass-pipeline-crash-reproducer", "Write the input and the pipeline to this file if a pass fails"),
    ("mlir-generate-reproducer", "Write the input and the pipeline to this file before running it"),
];

pub fn create_arguments() -> impl Iterator<Item = Arg> {
    let create_list = |name, help| create_flag(name, help).value_delimiter(',').action(ArgAction::Append);
    let create_path = |&(name, help)| create_flag(name, help).value_name("PATH").value_parser(value_parser!(PathBuf));
    let others = [
        create_list("mlir-print-ir-before", "Show the IR before these passes").value_name("PASSES"),
        create_list("mlir-print-ir-after", "Show the IR after these passes").value_name("PASSES"),
        create_list("debug-only", "Like --debug, for these categories")
            .value_name("CATEGORIES")
            .value_parser(trace::TARGETS),
        create_flag("mlir-pass-statistics-display", "The layout of the statistics")
            .value_name("MODE")
            .value_parser(["pipeline", "list"]),
        create_flag("mlir-diagnostic-verbosity-level", "The least severe diagnostics to report")
            .value_name("LEVEL")
            .value_parser(["errors", "warnings", "remarks"]),
    ];
    let switches = SWITCHES.iter().map(|&(name, help)| create_switch(name, help));
    switches.chain(PATH_FLAGS.iter().map(create_path)).chain(others)
}

/// Which diagnostics are reported. Errors always are.
#[derive(Clone, Copy)]
pub struct Verbosity {
    has_warnings: bool,
    has_remarks: bool,
    has_notes: bool,
}

impl Verbosity {
    /// What is reported of `diagnostic`.
    pub fn filter(self, mut diagnostic: Diagnostic) -> Option<Diagnostic> {
        if !self.has_notes {
            diagnostic.notes.clear();
        }
        let is_reported = match diagnostic.severity {
            Severity::Error => true,
            Severity::Warning => self.has_warnings,
            Severity::Remark => self.has_remarks,
            Severity::Note => self.has_notes,
        };
        is_reported.then_some(diagnostic)
    }
}

pub struct DebugFlags {
    pub statistics: Option<DisplayMode>,
    pub dumps_pipeline: bool,
    pub crash_reproducer_path: Option<PathBuf>,
    pub is_reproducer_local: bool,
    pub generated_reproducer_path: Option<PathBuf>,
    pub runs_reproducer: bool,
    pub verifies_roundtrip: bool,
    pub verbosity: Verbosity,
    pub trace_targets: Vec<&'static str>,
}

impl DebugFlags {
    pub fn parse(matches: &ArgMatches) -> Result<Self, String> {
        let get_text = |name| matches.get_one::<String>(name).map(String::as_str);
        let has_statistics = is_enabled(matches, "mlir-pass-statistics");
        let name = "mlir-pass-statistics-display";
        check_effect(matches.contains_id(name), name, has_statistics, "'--mlir-pass-statistics'")?;
        let display_mode = if get_text(name) == Some("list") { DisplayMode::List } else { DisplayMode::Pipeline };

        let crash_reproducer_path = matches.get_one::<PathBuf>("mlir-pass-pipeline-crash-reproducer").cloned();
        let name = "mlir-pass-pipeline-local-reproducer";
        let is_reproducer_local = is_enabled(matches, name);
        let requirement = "'--mlir-pass-pipeline-crash-reproducer'";
        check_effect(is_reproducer_local, name, crash_reproducer_path.is_some(), requirement)?;

        let level = get_text("mlir-diagnostic-verbosity-level").unwrap_or("remarks");
        let is_traced = |target: &&str| match matches.get_many::<String>("debug-only") {
            Some(mut categories) => categories.any(|category| category == target),
            None => is_enabled(matches, "debug"),
        };
        Ok(Self {
            statistics: has_statistics.then_some(display_mode),
            dumps_pipeline: is_enabled(matches, "dump-pass-pipeline"),
            crash_reproducer_path,
            is_reproducer_local,
            generated_reproducer_path: matches.get_one::<PathBuf>("mlir-generate-reproducer").cloned(),
            runs_reproducer: is_enabled(matches, "run-reproducer"),
            verifies_roundtrip: is_enabled(matches, "verify-roundtrip"),
            verbosity: Verbosity {
                has_warnings: level != "errors",
                has_remarks: level == "remarks",
                has_notes: !is_enabled(matches, "mlir-disable-diagnostic-notes"),
            },
            trace_targets: trace::TARGETS.into_iter().filter(is_traced).collect(),
        })
    }
}

fn parse_pass_filter(matches: &ArgMatches, name: &str, passes: &PassRegistry) -> Result<PassFilter, String> {
    let pass_names: Vec<String> = matches.get_many(name).into_iter().flatten().cloned().collect();
    for pass_name in &pass_names {
        passes.lookup(pass_name).map_err(|error| format!("'--{name}' takes the names of passes: {error}"))?;
    }
    if is_enabled(matches, &format!("{name}-all")) {
        return Ok(PassFilter::All);
    }
    Ok(if pass_names.is_empty() { PassFilter::None } else { PassFilter::Named(pass_names) })
}

/// The IR dumps that the flags ask for, if any.
pub fn parse_ir_printing(
    matches: &ArgMatches,
    passes: &PassRegistry,
    options: &PrintOptions,
) -> Result<Option<IrPrinting>, String> {
    let only_on_failure = is_enabled(matches, "mlir-print-ir-after-failure");
    let before = parse_pass_filter(matches, "mlir-print-ir-before", passes)?;
    let after = match parse_pass_filter(matches, "mlir-print-ir-after", passes)? {
        PassFilter::None if only_on_failure => PassFilter::All,
        filter => filter,
    };
    let has_dumps_after = !matches!(after, PassFilter::None);
    let has_dumps = has_dumps_after || !matches!(before, PassFilter::None);

    let name = "mlir-print-ir-after-change";
    let only_on_change = is_enabled(matches, name);
    check_effect(only_on_change, name, has_dumps_after, "'--mlir-print-ir-after' or '--mlir-print-ir-after-all'")?;
    let requirement = "a '--mlir-print-ir-before' or '--mlir-print-ir-after' flag";
    let name = "mlir-print-ir-module-scope";
    let module_scope = is_enabled(matches, name);
    check_effect(module_scope, name, has_dumps, requirement)?;
    let name = "mlir-print-ir-tree-dir";
    let file_tree = matches.get_one::<PathBuf>(name).map(FileTree::new);
    check_effect(file_tree.is_some(), name, has_dumps, requirement)?;

    let options = options.clone();
    Ok(has_dumps.then_some(IrPrinting {
        before,
        after,
        only_on_change,
        only_on_failure,
        module_scope,
        options,
        file_tree,
    }))
}
