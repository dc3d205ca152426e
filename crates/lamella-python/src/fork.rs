//! The `os.register_at_fork` handlers, which keep contexts usable in the child of a multithreaded process.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::PyWeakrefReference;

use crate::Ctx;
use crate::context::PyContext;
use crate::support::exports::{Export, function};

pub const EXPORTS: &[Export] = &[function!(lock_contexts), function!(unlock_contexts)];

/// How long a `fork` waits for native work on other threads. A context that is still locked then is poisoned in the child.
const FORK_TIMEOUT: Duration = Duration::from_secs(10);

static CONTEXTS: Mutex<Vec<Py<PyWeakrefReference>>> = Mutex::new(Vec::new());

thread_local! {
    /// The contexts that this thread has locked for the `fork` in progress.
    static LOCKED_CONTEXTS: RefCell<Vec<Py<PyContext>>> = const { RefCell::new(Vec::new()) };
}

/// Makes the handlers cover `context` for as long as it lives.
pub fn register_context(context: &Ctx<'_>) -> PyResult<()> {
    let reference = PyWeakrefReference::new(context)?.unbind();
    let mut references = CONTEXTS.lock();
    if references.len() == references.capacity() {
        references.retain(|reference| reference.bind(context.py()).upgrade().is_some());
        let live_count = references.len();
        references.reserve(live_count);
    }
    references.push(reference);
    Ok(())
}

fn list_contexts(py: Python<'_>) -> Vec<Ctx<'_>> {
    CONTEXTS.lock().iter().filter_map(|reference| reference.bind(py).upgrade()?.cast_into().ok()).collect()
}

/// Runs before a `fork`: waits until no other thread is inside native code that uses the IR of a context.
#[pyfunction]
fn lock_contexts(py: Python<'_>) {
    let deadline = Instant::now() + FORK_TIMEOUT;
    let contexts = list_contexts(py).into_iter();
    LOCKED_CONTEXTS
        .set(contexts.filter(|context| context.get().store.lock_for_fork(py, deadline)).map(Bound::unbind).collect());
}

/// Runs after a `fork`, in both processes.
#[pyfunction]
fn unlock_contexts(py: Python<'_>, is_child: bool) {
    if is_child {
        for context in list_contexts(py) {
            context.get().store.remove_other_threads(py);
        }
    }
    let contexts = LOCKED_CONTEXTS.take();
    for context in &contexts {
        context.get().store.unlock_after_fork(py);
    }
}
