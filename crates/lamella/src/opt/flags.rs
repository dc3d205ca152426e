//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use lamella_core::Context;
use lamella_core::syntax::PrintOptions;
use lamella_passes::PassManager;
use lamella_passes::manager::{PassOption, Pipeline, PipelineError, Timings};

use super::Tool;
use super::debugging::{self, DebugFlags};
use super::expectations::Scope;

const DEFAULT_SPLIT_MARKER: &str = "// -----";

const SWITCHES: &[(&str, &str)] = &[
    ("allow-unregistered-dialect", "Accept ops, types and attributes of unknown dialects"),
    ("no-implicit-module", "Do not wrap the input in a module"),
    ("emit-bytecode", "Write bytecode instead of text"),
    ("emit-llvm", "Write LLVM IR; the module must have been lowered to the llvm dialect"),
    ("show-dialects", "List the dialects"),
    ("list-passes", "List the passes"),
    ("mlir-disable-threading", "Use one thread"),
];

/// The switches that affect how MLIR text is printed.
const TEXT_SWITCHES: &[(&str, &str)] = &[
    ("mlir-print-op-generic", "Print the generic form"),
    ("mlir-print-debuginfo", "Print locations"),
    ("mlir-pretty-debuginfo", "Print locations in a shorter form that cannot be read back"),
    ("mlir-print-local-scope", "Print without aliases"),
    ("mlir-print-skip-regions", "Print each region as {...}"),
    ("mlir-print-value-users", "Say in comments what uses each value"),
    ("mlir-print-unique-ssa-ids", "Never reuse the number of a value"),
    ("mlir-use-nameloc-as-prefix", "Name values after their name locations"),
    ("mlir-print-assume-verified", "Do not verify before printing"),
];

/// The name, help and minimum of each limit on what is printed.
const LIMITS: &[(&str, &str, i64)] = &[
    ("mlir-elide-elementsattrs-if-larger", "Leave out constants with more elements", 0),
    ("mlir-elide-resource-strings-if-larger", "Leave out resources with more characters", 0),
    ("mlir-print-elementsattrs-with-hex-if-larger", "Print constants with more elements as bytes; -1 for never", -1),
];

pub struct Flags {
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub irdl_files: Vec<PathBuf>,
    /// What to print instead of processing anything.
    pub listing: Option<String>,
    pub allows_unregistered: bool,
    pub is_multithreaded: bool,
    pub input_split_marker: Option<String>,
    pub output_split_marker: String,
    pub verified_diagnostics: Option<Scope>,
    pub has_implicit_module: bool,
    /// The version of bytecode to write, if not text.
    pub bytecode_version: Option<u64>,
    pub emits_llvm: bool,
    pub printing: PrintOptions,
    pub manager: PassManager,
    pub debugging: DebugFlags,
}

pub fn create_flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help)
}

/// Lets `flag` be given without a value, which then is `default`.
fn make_value_optional(flag: Arg, default: &'static str) -> Arg {
    flag.num_args(0..=1).require_equals(true).default_missing_value(default)
}

pub fn create_switch(name: &'static str, help: &'static str) -> Arg {
    make_value_optional(create_flag(name, help), "true")
        .value_parser(clap::builder::BoolishValueParser::new())
        .value_name("BOOL")
        .hide_possible_values(true)
}

pub fn is_enabled(matches: &ArgMatches, switch: &str) -> bool {
    matches.get_one(switch).copied().unwrap_or(false)
}

/// Fails if the flag `name` is given, and the `requirement` for it to have an effect is not met.
pub fn check_effect(is_given: bool, name: &str, is_met: bool, requirement: &str) -> Result<(), String> {
    if is_given && !is_met { Err(format!("'--{name}' has no effect without {requirement}")) } else { Ok(()) }
}

/// A pass or a registered pipeline, each of which has a flag.
struct PassFlag {
    name: &'static str,
    summary: &'static str,
    options: &'static [PassOption],
}

fn list_pass_flags(tool: &Tool) -> impl Iterator<Item = PassFlag> {
    let passes = tool.passes.iter().map(|info| (info.name, info.summary, info.options));
    let pipelines = tool.passes.pipelines().map(|info| (info.name, info.summary, info.options));
    passes.chain(pipelines).map(|(name, summary, options)| PassFlag { name, summary, options })
}

fn command(tool: &Tool) -> Command {
    Command::new(tool.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Reads MLIR, verifies it, runs passes on it and writes it.")
        .args_override_self(true)
        .arg(Arg::new("input").value_parser(value_parser!(PathBuf)).help("The file to read, or - for standard input"))
        .arg(
            Arg::new("output")
                .short('o')
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf))
                .help("The file to write"),
        )
        .arg(
            create_flag("pass-pipeline", "The passes to run, such as 'builtin.module(cse)'")
                .short('p')
                .value_name("PIPELINE")
                .action(ArgAction::Append),
        )
        .arg(
            create_flag("emit-bytecode-version", "The version of bytecode to write")
                .value_name("N")
                .value_parser(value_parser!(u64).range(..=lamella_bytecode::VERSION)),
        )
        .arg(
            create_flag("irdl-file", "Load the dialects that this file defines")
                .action(ArgAction::Append)
                .value_name("FILE")
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(create_switch("verify-each", "Verify after each pass, as by default"))
        .arg(
            make_value_optional(
                create_flag("split-input-file", "Process each part between marker lines by itself"),
                DEFAULT_SPLIT_MARKER,
            )
            .value_name("MARKER"),
        )
        .arg(create_flag("output-split-marker", "The line between the outputs of two parts").value_name("MARKER"))
        .arg(
            make_value_optional(
                create_flag("verify-diagnostics", "Check diagnostics against comments such as 'expected-error'"),
                "all",
            )
            .value_name("SCOPE")
            .value_parser(["all", "only-expected"]),
        )
        .args([SWITCHES, TEXT_SWITCHES].into_iter().flatten().map(|&(name, help)| create_switch(name, help)))
        .args(LIMITS.iter().map(|&(name, help, minimum)| {
            create_flag(name, help)
                .value_name("N")
                .allow_negative_numbers(true)
                .value_parser(value_parser!(i64).range(minimum..))
        }))
        .next_help_heading("Debugging")
        .args(debugging::create_arguments())
        .next_help_heading("Passes")
        .args(list_pass_flags(tool).map(|pass| {
            make_value_optional(create_flag(pass.name, pass.summary), "")
                .value_name("OPTIONS")
                .action(ArgAction::Append)
        }))
}

/// Gives a second dash to a long flag that has one.
fn with_two_dashes(argument: OsString) -> OsString {
    match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(flag)
            if flag.starts_with(char::is_alphabetic) && flag.split('=').next().is_some_and(|name| name.len() > 1) =>
        {
            format!("--{flag}").into()
        }
        _ => argument,
    }
}

fn pipeline(tool: &Tool, matches: &ArgMatches, anchor: &str) -> Result<Pipeline, String> {
    let mut flags = Vec::new();
    for pass in list_pass_flags(tool) {
        let given = matches
            .indices_of(pass.name)
            .into_iter()
            .flatten()
            .zip(matches.get_many::<String>(pass.name).into_iter().flatten());
        flags.extend(given.map(|(position, options)| (position, pass.name, options)));
    }
    flags.sort_unstable();
    if matches.get_many::<String>("pass-pipeline").is_some_and(|pipelines| pipelines.len() > 1) {
        return Err("'--pass-pipeline' can be given only once".into());
    }
    match matches.get_one::<String>("pass-pipeline") {
        Some(_) if !flags.is_empty() => Err("'--pass-pipeline' cannot be combined with flags for single passes".into()),
        Some(text) => Ok(Pipeline::parse(text, &tool.passes)?),
        None => flags.into_iter().try_fold(Pipeline::new(anchor), |mut pipeline, (_, name, options)| {
            pipeline.append_named(name, options, &tool.passes)?;
            Ok(pipeline)
        }),
    }
}

fn listing(tool: &Tool, is_on: impl Fn(&str) -> bool) -> Option<String> {
    if is_on("show-dialects") {
        let names: Vec<_> = Context::with_dialects(&tool.dialects)
            .available_dialects()
            .iter()
            .map(|dialect| dialect.name.to_string())
            .collect();
        return Some(format!("Available Dialects: {}\n", names.join(",")));
    }
    let describe = |pass: PassFlag| {
        let options: String = pass
            .options
            .iter()
            .map(|(name, default, help)| format!("    {:<37} {help}\n", format!("{name}={default}")))
            .collect();
        format!("--{:<40}{}\n{options}", pass.name, pass.summary)
    };
    is_on("list-passes").then(|| list_pass_flags(tool).map(describe).collect())
}

/// Says which flag would have no effect, if one would.
fn check_effects(matches: &ArgMatches, has_dumps: bool) -> Result<(), String> {
    let is_on = |name: &str| is_enabled(matches, name);
    if is_on("emit-llvm") && is_on("emit-bytecode") {
        return Err("'--emit-llvm' cannot be combined with '--emit-bytecode'".into());
    }
    let name = "emit-bytecode-version";
    check_effect(matches.contains_id(name), name, is_on("emit-bytecode"), "'--emit-bytecode'")?;
    let name = "output-split-marker";
    check_effect(matches.contains_id(name), name, matches.contains_id("split-input-file"), "'--split-input-file'")?;

    let prints_text = has_dumps || !is_on("emit-llvm") && !is_on("emit-bytecode");
    let text_output = "MLIR text, which '--emit-bytecode' and '--emit-llvm' do not write";
    for &(name, _) in TEXT_SWITCHES {
        // Bytecode is always generic, and always has locations.
        let is_implied = is_on("emit-bytecode") && matches!(name, "mlir-print-op-generic" | "mlir-print-debuginfo");
        check_effect(is_on(name), name, prints_text || is_implied, text_output)?;
    }
    LIMITS.iter().try_for_each(|&(name, ..)| check_effect(matches.contains_id(name), name, prints_text, text_output))
}

/// `error`, unless it is about the flag of an unsupported pass, which is then named as such.
fn explain_unsupported_pass(tool: &Tool, error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg)
        && let Err(unsupported @ PipelineError::UnsupportedPass { .. }) =
            tool.passes.lookup(flag.trim_start_matches('-'))
    {
        return clap::Error::raw(ErrorKind::UnknownArgument, format!("{unsupported}\n"));
    }
    error
}

impl Flags {
    pub fn parse(tool: &Tool, arguments: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let mut command = command(tool);
        let matches = command
            .try_get_matches_from_mut(arguments.into_iter().map(with_two_dashes))
            .map_err(|error| explain_unsupported_pass(tool, error))?;
        let is_on = |name: &str| is_enabled(&matches, name);
        let path = |name| matches.get_one::<PathBuf>(name).filter(|path| path.as_os_str() != "-").cloned();
        let [elide_elements_above, elide_resources_above, hex_above] =
            [0, 1, 2].map(|limit| matches.get_one::<i64>(LIMITS[limit].0).map(|&limit| limit.try_into().ok()));
        let printing = PrintOptions {
            generic: is_on("mlir-print-op-generic"),
            debug_info: is_on("mlir-print-debuginfo"),
            pretty_debug_info: is_on("mlir-pretty-debuginfo"),
            local_scope: is_on("mlir-print-local-scope"),
            elide_elements_above: elide_elements_above.flatten(),
            elide_resources_above: elide_resources_above.flatten(),
            hex_above: hex_above.unwrap_or(PrintOptions::DEFAULT.hex_above),
            skip_regions: is_on("mlir-print-skip-regions"),
            value_users: is_on("mlir-print-value-users"),
            unique_ssa_ids: is_on("mlir-print-unique-ssa-ids"),
            name_loc_as_prefix: is_on("mlir-use-nameloc-as-prefix"),
            assume_verified: is_on("mlir-print-assume-verified"),
        };
        let to_error = |message: String| clap::Error::raw(ErrorKind::InvalidValue, message + "\n");
        let anchor = if is_on("no-implicit-module") { Pipeline::ANY } else { "builtin.module" };
        let mut manager = PassManager::new(pipeline(tool, &matches, anchor).map_err(to_error)?);
        manager.verifies = matches.get_one("verify-each").copied().unwrap_or(true);
        manager.timings = is_on("mlir-timing").then(Timings::default);
        let dumps = debugging::parse_ir_printing(&matches, &tool.passes, &printing).map_err(to_error)?;
        check_effects(&matches, dumps.is_some()).map_err(to_error)?;
        if let Some(dumps) = dumps {
            manager.instrumentations.push(Arc::new(dumps));
        }
        let debugging = DebugFlags::parse(&matches).map_err(to_error)?;
        let text = |name| matches.get_one::<String>(name).map(String::as_str);
        Ok(Self {
            input: path("input"),
            output: path("output"),
            irdl_files: matches.get_many("irdl-file").into_iter().flatten().cloned().collect(),
            listing: listing(tool, is_on),
            allows_unregistered: is_on("allow-unregistered-dialect"),
            is_multithreaded: !is_on("mlir-disable-threading") && debugging.trace_targets.is_empty(),
            input_split_marker: text("split-input-file")
                .map(|marker| if marker.is_empty() { DEFAULT_SPLIT_MARKER } else { marker }.into()),
            output_split_marker: text("output-split-marker").unwrap_or(DEFAULT_SPLIT_MARKER).into(),
            verified_diagnostics: text("verify-diagnostics")
                .map(|scope| if scope == "only-expected" { Scope::OnlyExpected } else { Scope::All }),
            has_implicit_module: !is_on("no-implicit-module"),
            bytecode_version: is_on("emit-bytecode")
                .then(|| matches.get_one("emit-bytecode-version").copied().unwrap_or(lamella_bytecode::VERSION)),
            emits_llvm: is_on("emit-llvm"),
            printing,
            manager,
            debugging,
        })
    }
}
