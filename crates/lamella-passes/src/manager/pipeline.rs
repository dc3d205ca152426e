//! The structure of a pipeline.

use std::fmt;
use std::sync::Arc;

use super::Pass;

/// A pass in a pipeline.
#[derive(Clone)]
pub struct ScheduledPass {
    /// Its name in pipelines.
    pub name: String,
    /// Its options as a pipeline spells them, with their braces.
    pub options: String,
    /// The name of the ops that it runs on, if it cannot run on all.
    pub anchor: Option<String>,
    /// The pass.
    pub pass: Arc<dyn Pass>,
}

/// One element of a [`Pipeline`].
#[derive(Clone)]
pub enum Step {
    /// A pass on the op itself.
    Pass(ScheduledPass),
    /// A pipeline on the ops directly inside it.
    Nested(Pipeline),
}

/// What to do to the ops of one name.
#[derive(Clone)]
pub struct Pipeline {
    /// The name of the ops, or [`Pipeline::ANY`].
    pub anchor: String,
    /// What is done, in order.
    pub steps: Vec<Step>,
}

impl Pipeline {
    /// The anchor that stands for every op that is isolated from above.
    pub const ANY: &str = "any";

    /// A pipeline that does nothing yet.
    pub fn new(anchor: impl Into<String>) -> Self {
        Self { anchor: anchor.into(), steps: Vec::new() }
    }

    /// Adds a pass. One for another kind of op is nested.
    pub fn add(&mut self, pass: ScheduledPass) {
        self.steps.push(
            match pass.anchor.clone().filter(|anchor| *anchor != self.anchor && self.anchor != Self::ANY) {
                Some(anchor) => Step::Nested(Self { anchor, steps: vec![Step::Pass(pass)] }),
                None => Step::Pass(pass),
            },
        );
    }

    pub(super) fn is_parallel(&self) -> bool {
        self.steps.iter().all(|step| match step {
            Step::Pass(scheduled) => scheduled.pass.is_parallel(),
            Step::Nested(nested) => nested.is_parallel(),
        })
    }

    fn write_indented(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        write!(f, "{}(", self.anchor)?;
        for (index, step) in self.steps.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            if f.alternate() {
                write!(f, "\n{:1$}", "", indent + 2)?;
            }
            match step {
                Step::Pass(pass) => write!(f, "{}{}", pass.name, pass.options)?,
                Step::Nested(nested) => nested.write_indented(f, indent + 2)?,
            }
        }
        if f.alternate() {
            write!(f, "\n{:indent$}", "")?;
        }
        f.write_str(")")
    }
}

/// The text that [`Pipeline::parse`] reads. With `{:#}`, each step has a line of its own.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_indented(f, 0)
    }
}
