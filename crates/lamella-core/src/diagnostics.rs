//! Errors, warnings and remarks about IR.
//!
//! Errors travel as values, in a [`Result`]. What does not stop the work goes to [`Context::emit`].

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use crate::{Context, Location, Op};

/// The result of something that can fail at a place in the IR or its text.
pub type Result<T = (), E = Diagnostic> = std::result::Result<T, E>;

/// How serious a diagnostic is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Severity {
    /// The work failed.
    Error,
    /// The work went on, but something looks wrong.
    Warning,
    /// More about another diagnostic.
    Note,
    /// For information.
    Remark,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
            Self::Remark => "remark",
        })
    }
}

/// A message about a location. It is one pointer wide, which keeps a successful [`Result`] cheap.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Diagnostic(Box<DiagnosticData>);

/// The fields of a [`Diagnostic`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct DiagnosticData {
    /// How serious it is.
    pub severity: Severity,
    /// What it is about.
    pub location: Location,
    /// What was expected and what was found.
    pub message: String,
    /// Related places.
    pub notes: Vec<Diagnostic>,
    /// The op that it is about, if it is about one. That may have been erased since.
    pub op: Option<Op>,
}

impl Diagnostic {
    /// A diagnostic without notes.
    #[cold]
    pub fn new(severity: Severity, location: Location, message: impl Into<String>) -> Self {
        Self(Box::new(DiagnosticData { severity, location, message: message.into(), notes: Vec::new(), op: None }))
    }

    /// An error without notes.
    #[cold]
    pub fn error(location: Location, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, message)
    }

    /// Says which op it is about.
    pub fn about(mut self, op: Op) -> Self {
        self.op = Some(op);
        self
    }

    /// Adds a note.
    #[cold]
    #[must_use]
    pub fn with_note(mut self, location: Location, message: impl Into<String>) -> Self {
        self.notes.push(Self::new(Severity::Note, location, message));
        self
    }
}

impl Deref for Diagnostic {
    type Target = DiagnosticData;

    fn deref(&self) -> &DiagnosticData {
        &self.0
    }
}

impl DerefMut for Diagnostic {
    fn deref_mut(&mut self) -> &mut DiagnosticData {
        &mut self.0
    }
}

/// Shows the message alone: a location needs its context to be shown.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}

/// One or more errors, in the order of the IR. Independent functions each report their first.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|diagnostic| &*diagnostic.message).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Diagnostics {}

/// Names an attached handler, to detach it later.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct HandlerId(u64);

type Handler = Arc<dyn Fn(&Diagnostic) -> bool + Send + Sync>;

#[derive(Default)]
pub(crate) struct Handlers {
    attached: Mutex<Vec<(HandlerId, Handler)>>,
    next_id: AtomicU64,
}

impl Context {
    /// Attaches a handler, which returns whether it dealt with a diagnostic. Newer handlers are asked first.
    pub fn attach_handler(&self, handler: impl Fn(&Diagnostic) -> bool + Send + Sync + 'static) -> HandlerId {
        let id = HandlerId(self.handlers.next_id.fetch_add(1, Ordering::Relaxed));
        self.handlers.attached.lock().push((id, Arc::new(handler)));
        id
    }

    /// Detaches a handler, if it is still attached.
    pub fn detach_handler(&self, id: HandlerId) {
        self.handlers.attached.lock().retain(|(other, _)| *other != id);
    }

    /// Offers `diagnostic` to the handlers, and returns whether one took it. Handlers may attach and detach others.
    pub fn emit(&self, diagnostic: &Diagnostic) -> bool {
        let handlers = self.handlers.attached.lock().clone();
        handlers.iter().rev().any(|(_, handler)| handler(diagnostic))
    }
}

/// Returns an error about an op from the enclosing function: `bail!(ir, op, "expects {n} operands")`.
///
/// The message is put after the op's name, so it starts with a verb.
#[macro_export]
macro_rules! bail {
    ($ir:expr, $op:expr, $($message:tt)+) => {
        return Err($ir.op_error($op, format_args!($($message)+)).into())
    };
}

/// [`bail!`] unless a condition holds: `ensure!(ir, op, rank == 2, "expects a matrix, but got rank {rank}")`.
#[macro_export]
macro_rules! ensure {
    ($ir:expr, $op:expr, $condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => $crate::bail!($ir, $op, $($message)+),
        }
    };
}
