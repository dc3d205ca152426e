//! What passes count, and the report of it.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::sync::Arc;

use lamella_core::{Ir, Op};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{PassInstrumentation, PassOutcome, PassResult, Pipeline, ScheduledPass, Step};

/// Something that a pass counts with [`PassContext::add_statistic`](super::PassContext::add_statistic).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Statistic {
    /// Its name in the report.
    pub name: &'static str,
    /// What is counted.
    pub description: &'static str,
}

/// The layout of a report.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum DisplayMode {
    /// One entry for all passes of the same name, in alphabetical order.
    List,
    /// One entry for each pass, nested as in the pipeline.
    Pipeline,
}

type Counts = BTreeMap<Statistic, u64>;

/// The instrumentation that adds up the statistics of each pass, over all ops and threads.
#[derive(Default)]
pub struct Statistics(Mutex<FxHashMap<usize, Counts>>);

/// Identifies one pass of a pipeline, in its clones too.
fn get_pass_id(pass: &ScheduledPass) -> usize {
    Arc::as_ptr(&pass.pass).addr()
}

impl PassInstrumentation for Statistics {
    fn after_pass(
        &self,
        _: &Ir,
        _: Op,
        pass: &ScheduledPass,
        outcome: &PassOutcome<'_>,
        _: &mut dyn fmt::Write,
    ) -> PassResult {
        for &(statistic, count) in outcome.statistics {
            *self.0.lock().entry(get_pass_id(pass)).or_default().entry(statistic).or_default() += count;
        }
        Ok(())
    }

    fn is_parallel(&self) -> bool {
        true
    }
}

impl Statistics {
    /// The report of the totals so far for the passes of `pipeline`.
    pub fn format_report(&self, pipeline: &Pipeline, mode: DisplayMode) -> String {
        let rule = format!("==={}===", "-".repeat(73));
        let mut report = format!("{rule}\n{:25}... Pass statistics report ...\n{rule}\n", "");
        match mode {
            DisplayMode::Pipeline => self.write_pipeline(&mut report, pipeline, 0),
            DisplayMode::List => {
                let mut totals = BTreeMap::new();
                self.merge_counts(pipeline, &mut totals);
                for (name, counts) in totals {
                    write_entry(&mut report, name, &counts, 2);
                }
            }
        }
        report + "\n"
    }

    fn get_counts(&self, pass: &ScheduledPass) -> Counts {
        self.0.lock().get(&get_pass_id(pass)).cloned().unwrap_or_default()
    }

    fn write_pipeline(&self, report: &mut String, pipeline: &Pipeline, indent: usize) {
        for step in &pipeline.steps {
            match step {
                Step::Pass(pass) => write_entry(report, &pass.name, &self.get_counts(pass), indent),
                Step::Nested(nested) => {
                    _ = writeln!(report, "{:indent$}'{}' Pipeline", "", nested.anchor);
                    self.write_pipeline(report, nested, indent + 2);
                }
            }
        }
    }

    fn merge_counts<'a>(&self, pipeline: &'a Pipeline, totals: &mut BTreeMap<&'a str, Counts>) {
        for step in &pipeline.steps {
            match step {
                Step::Pass(pass) => {
                    for (statistic, count) in self.get_counts(pass) {
                        *totals.entry(pass.name.as_str()).or_default().entry(statistic).or_default() += count;
                    }
                }
                Step::Nested(nested) => self.merge_counts(nested, totals),
            }
        }
    }
}

fn write_entry(report: &mut String, pass_name: &str, counts: &Counts, indent: usize) {
    let count_width = counts.values().map(|count| count.to_string().len()).max().unwrap_or(0);
    let name_width = counts.keys().map(|statistic| statistic.name.len()).max().unwrap_or(0);
    _ = writeln!(report, "{:indent$}{pass_name}", "");
    for (Statistic { name, description }, count) in counts {
        _ = writeln!(report, "{:indent$}  (S) {count:count_width$} {name:name_width$} - {description}", "");
    }
}
