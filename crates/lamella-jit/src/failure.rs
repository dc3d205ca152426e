//! The run-time side of [`Options::runtime_checks`](crate::Options::runtime_checks).
//!
//! A failed check records a failure for the current thread and returns from its function. After each call, compiled
//! code tests for a recorded failure and returns too. No frame is skipped, so foreign frames may lie in between.

// Compiled code calls these functions, with pointers.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::error::Error;
use std::ffi::{CStr, c_char};
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The class of a failed run-time check.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FailureKind {
    /// An allocation failed, or its size overflowed.
    Allocation,
    /// The condition of a `cf.assert` was false.
    Assertion,
    /// An integer division or remainder had a divisor of zero.
    DivisionByZero,
    /// The minimum signed integer was divided by -1.
    DivisionOverflow,
    /// The calls nested too deeply for the stack of the thread.
    StackOverflow,
    /// Control reached a trap or `llvm.unreachable`.
    Trap,
}

/// Why a call ended without a result.
#[derive(Debug)]
pub enum Failure {
    /// A run-time check failed.
    Check {
        /// Its class.
        kind: FailureKind,
        /// The cause, and the location of the op.
        message: String,
    },
    /// The error that was given to [`report_callback_error`].
    Callback(Box<dyn Error + Send + Sync>),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Check { message, .. } => f.write_str(message),
            Self::Callback(error) => fmt::Display::fmt(error, f),
        }
    }
}

impl Error for Failure {}

/// One check in compiled code.
pub struct CheckSite {
    pub kind: FailureKind,
    pub location: String,
}

/// The number of failures, on all threads, that are recorded and not yet returned. While it is zero, compiled code need
/// not call [`has_failed`].
pub static PENDING_FAILURE_COUNT: AtomicUsize = AtomicUsize::new(0);

/// The stack is checked once for each page of `1 << STACK_PAGE_SHIFT` bytes.
pub const STACK_PAGE_SHIFT: u32 = 14;
/// A direct-mapped cache of the numbers of the pages that have passed [`is_stack_exhausted`].
pub static CHECKED_STACK_PAGES: [AtomicUsize; 1024] = [const { AtomicUsize::new(0) }; 1024];
/// The stack space, in bytes, that is reserved for leaf functions and callbacks.
const STACK_RESERVE: usize = 256 << 10;

struct ActiveCall {
    failure: Option<Failure>,
    stack_reserve: usize,
}

/// The innermost call on a thread.
struct ThreadState(RefCell<Option<ActiveCall>>);

impl Drop for ThreadState {
    fn drop(&mut self) {
        // The stack of another thread may be mapped at the same addresses, with other bounds.
        for page in &CHECKED_STACK_PAGES {
            page.store(0, Ordering::Relaxed);
        }
    }
}

thread_local! {
    static STATE: ThreadState = const { ThreadState(RefCell::new(None)) };
}

/// Runs `call`, and returns the first failure that it records.
pub fn catch_failure(call: impl FnOnce()) -> Result<(), Failure> {
    let stack_reserve = stacker::remaining_stack().map_or(0, |remaining| STACK_RESERVE.min(remaining / 2));
    let outer = STATE.with(|state| state.0.replace(Some(ActiveCall { failure: None, stack_reserve })));
    call();
    match STATE.with(|state| state.0.replace(outer)).and_then(|call| call.failure) {
        Some(failure) => {
            PENDING_FAILURE_COUNT.fetch_sub(1, Ordering::Relaxed);
            Err(failure)
        }
        None => Ok(()),
    }
}

/// Records `failure` unless the active call already has one. Returns it if no call is active on this thread.
fn record_failure(failure: Failure) -> Result<(), Failure> {
    // A failure that is not recorded is dropped after the borrow ends, because its destructor may run any code.
    let mut failure = Some(failure);
    let is_active = STATE.with(|state| {
        let mut state = state.0.borrow_mut();
        if let Some(call @ ActiveCall { failure: None, .. }) = &mut *state {
            call.failure = failure.take();
            PENDING_FAILURE_COUNT.fetch_add(1, Ordering::Relaxed);
        }
        state.is_some()
    });
    failure.filter(|_| !is_active).map_or(Ok(()), Err)
}

/// From a function that compiled code has called, makes the current [`EntryPoint::call`](crate::EntryPoint::call)
/// return `error`. With run-time checks, the compiled code stops when that function returns.
///
/// # Errors
/// Returns `error`, as a [`Failure`], if no call is active on this thread.
pub fn report_callback_error(error: Box<dyn Error + Send + Sync>) -> Result<(), Failure> {
    record_failure(Failure::Callback(error))
}

/// Records that the check at `site` has failed. On a thread that foreign code started, it aborts the process instead.
///
/// # Safety
/// For an assertion, `detail` is the address of a C string. For an allocation it is the size, or `usize::MAX` after an
/// overflow.
pub unsafe extern "C" fn report_failed_check(site: &CheckSite, detail: usize) {
    let cause = match site.kind {
        FailureKind::Allocation if detail == usize::MAX => "the size of an allocation overflows 64 bits".into(),
        FailureKind::Allocation => format!("cannot allocate {detail} bytes"),
        // SAFETY: the caller passes a C string.
        FailureKind::Assertion => unsafe { CStr::from_ptr(detail as *const c_char) }.to_string_lossy().into_owned(),
        FailureKind::DivisionByZero => "integer division by zero".into(),
        FailureKind::DivisionOverflow => "signed division of the minimum integer by -1 overflows".into(),
        FailureKind::StackOverflow => "stack overflow".into(),
        FailureKind::Trap => "control reached a trap or llvm.unreachable".into(),
    };
    let message = format!("{cause} at {}", site.location);
    if let Err(failure) = record_failure(Failure::Check { kind: site.kind, message }) {
        eprintln!("{failure}");
        std::process::abort();
    }
}

/// Whether the active call on this thread has recorded a failure.
pub extern "C" fn has_failed() -> bool {
    STATE.with(|state| state.0.borrow().as_ref().is_some_and(|call| call.failure.is_some()))
}

/// Whether too little stack remains for the caller, whose stack pointer is in `page`.
pub extern "C" fn is_stack_exhausted(page: usize) -> bool {
    let reserve = STATE.with(|state| state.0.borrow().as_ref().map(|call| call.stack_reserve));
    let Some((reserve, remaining)) = reserve.zip(stacker::remaining_stack()) else { return false };
    if remaining >= reserve {
        CHECKED_STACK_PAGES[page % CHECKED_STACK_PAGES.len()].store(page, Ordering::Relaxed);
    }
    remaining < reserve
}
