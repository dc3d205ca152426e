//! A context's IR, and the lock that gives one thread at a time access to it.
//!
//! Native code that calls into Python while it holds the lock *lends* the IR: it pushes a [`Borrow`] and unlocks. Until
//! the callback returns, every access goes through the innermost borrow. So a callback, and any worker thread that it
//! waits for, can use the API without a deadlock and without two `&mut`s.

use std::cell::UnsafeCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use lamella_core::{Context, Ir};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::sync::{Shared, ThreadLock, current_thread_id};

/// How long an edit waits for one read-only callback on another thread, which may itself be waiting for the edit.
const READ_ONLY_TIMEOUT: Duration = Duration::from_secs(3);

/// A reference to the IR that native code has lent to a running callback.
#[derive(Clone, Copy)]
struct Borrow {
    ir: *mut Ir,
    is_mutable: bool,
    thread_id: usize,
    serial_number: u64,
}

// SAFETY: `Ir` is `Send`, and the pointer is only followed under the lock.
unsafe impl Send for Borrow {}

/// What only the slow path needs.
#[derive(Default)]
struct State {
    /// The innermost one is last.
    borrows: Vec<Borrow>,
    borrow_count: u64,
    /// The threads that wait for the lock, in order of arrival.
    queue: VecDeque<usize>,
    /// Whether the process was forked while another thread held the lock.
    is_poisoned: bool,
}

pub struct Store {
    ir: UnsafeCell<Ir>,
    lock: ThreadLock,
    /// The number of borrows and waiting threads, plus 1 if poisoned. The fast path requires 0.
    contention: AtomicUsize,
    state: Shared<State>,
}

// SAFETY: `ir` is only reached by the thread that holds `lock`.
unsafe impl Sync for Store {}

/// Unlocks when it is dropped.
struct LockGuard<'a>(&'a Store);

impl Drop for LockGuard<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.lock.unlock();
    }
}

/// Ends a borrow, and locks again, when it is dropped.
struct BorrowGuard<'a, 'py> {
    store: &'a Store,
    py: Python<'py>,
    serial_number: u64,
}

impl Drop for BorrowGuard<'_, '_> {
    fn drop(&mut self) {
        let mut backoff = Backoff::default();
        loop {
            // The lender cannot go on without the lock, so this wait is not interruptible.
            let Ok(guard) = self.store.wait_for_lock(self.py, || Ok::<_, std::convert::Infallible>(()));
            let is_own = |borrow: &mut Borrow| borrow.serial_number == self.serial_number;
            if self.store.update_state(self.py, |state| state.borrows.pop_if(is_own)).is_some() {
                return std::mem::forget(guard);
            }
            drop(guard);
            backoff.sleep(self.py);
        }
    }
}

/// The growing delay between two polls. Waiting threads poll, so that the common unlock has nobody to wake.
#[derive(Default)]
struct Backoff(Duration);

impl Backoff {
    fn sleep(&mut self, py: Python<'_>) {
        let delay = self.0;
        py.detach(
            || if delay < Duration::from_micros(20) { std::thread::yield_now() } else { std::thread::sleep(delay) },
        );
        self.0 = Duration::from_millis(1).min(delay + delay / 8 + Duration::from_micros(1));
    }
}

impl Store {
    pub fn new(cx: &Context) -> Self {
        Self {
            ir: UnsafeCell::new(Ir::new(cx)),
            lock: ThreadLock::default(),
            contention: AtomicUsize::new(0),
            state: Shared::default(),
        }
    }

    /// Runs `body` on the IR. Python code that it runs cannot use the IR, unless `body` lends it.
    #[inline]
    pub fn edit<R>(&self, py: Python<'_>, body: impl FnOnce(&mut Ir) -> PyResult<R>) -> PyResult<R> {
        // SAFETY: nothing else uses the pointer for the length of the call.
        self.access(py, true, |ir| body(unsafe { &mut *ir }))
    }

    /// [`Store::edit`] for a `body` that only reads.
    #[inline]
    pub fn read<R>(&self, py: Python<'_>, body: impl FnOnce(&Ir) -> PyResult<R>) -> PyResult<R> {
        // SAFETY: as above, apart from other readers.
        self.access(py, false, |ir| body(unsafe { &*ir }))
    }

    /// Runs `body` on the IR if nothing is using it.
    pub fn if_idle(&self, py: Python<'_>, body: impl FnOnce(&mut Ir)) {
        if let Some(_guard) = self.try_lock(py) {
            // SAFETY: this thread holds the lock, and there is no borrow.
            body(unsafe { &mut *self.ir.get() });
        }
    }

    /// Whether this thread holds the lock and `ir` is the locked IR, rather than the view of a parallel pass.
    pub fn can_lend(&self, py: Python<'_>, ir: &Ir) -> bool {
        std::ptr::eq(ir, self.ir.get()) && self.lock.is_held_by_current_thread(py)
    }

    /// Lets Python code edit `ir` while `body` runs.
    pub fn lend_mut<R>(&self, py: Python<'_>, ir: &mut Ir, body: impl FnOnce() -> PyResult<R>) -> PyResult<R> {
        self.check_lender(py, ir)?;
        let _guard = self.push_borrow(py, ir, true);
        body()
    }

    /// Lets Python code read `ir` while `body` runs.
    pub fn lend<R>(&self, py: Python<'_>, ir: &Ir, body: impl FnOnce() -> PyResult<R>) -> PyResult<R> {
        self.check_lender(py, ir)?;
        let _guard = self.push_borrow(py, std::ptr::from_ref(ir).cast_mut(), false);
        body()
    }

    fn check_lender(&self, py: Python<'_>, ir: &Ir) -> PyResult<()> {
        if self.can_lend(py, ir) {
            return Ok(());
        }
        Err(PyRuntimeError::new_err("a Python callback cannot run inside a parallel pass"))
    }

    fn push_borrow<'py>(&self, py: Python<'py>, ir: *mut Ir, is_mutable: bool) -> BorrowGuard<'_, 'py> {
        let serial_number = self.update_state(py, |state| {
            state.borrow_count += 1;
            let serial_number = state.borrow_count;
            state.borrows.push(Borrow { ir, is_mutable, thread_id: current_thread_id(py), serial_number });
            serial_number
        });
        self.lock.unlock();
        BorrowGuard { store: self, py, serial_number }
    }

    fn update_state<R>(&self, py: Python<'_>, update: impl FnOnce(&mut State) -> R) -> R {
        self.state.with(py, |state| {
            let result = update(state);
            let contention = state.borrows.len() + state.queue.len() + usize::from(state.is_poisoned);
            self.contention.store(contention, Ordering::Relaxed);
            result
        })
    }

    #[inline]
    fn try_lock(&self, py: Python<'_>) -> Option<LockGuard<'_>> {
        let is_uncontended = || self.contention.load(Ordering::Relaxed) == 0;
        let guard = (is_uncontended() && self.lock.try_lock(py)).then(|| LockGuard(self))?;
        // Without a GIL, a borrow may have begun between the two steps.
        (cfg!(not(Py_GIL_DISABLED)) || is_uncontended()).then_some(guard)
    }

    #[inline]
    fn access<R>(&self, py: Python<'_>, is_edit: bool, body: impl FnOnce(*mut Ir) -> PyResult<R>) -> PyResult<R> {
        let (ir, _guard) = match self.try_lock(py) {
            Some(guard) => (self.ir.get(), guard),
            None => self.lock_contended(py, is_edit)?,
        };
        body(ir)
    }

    #[cold]
    fn lock_contended(&self, py: Python<'_>, is_edit: bool) -> PyResult<(*mut Ir, LockGuard<'_>)> {
        const READ_ONLY: &str = "the IR cannot be changed while it is being verified or printed";
        if self.lock.is_held_by_current_thread(py) {
            return Err(PyRuntimeError::new_err("the IR of this context is in use further up the stack"));
        }
        let thread_id = current_thread_id(py);
        let mut backoff = Backoff::default();
        // The serial number of the read-only borrow that blocks this edit, and when it was first seen.
        let mut blocker: Option<(u64, Instant)> = None;
        loop {
            let guard = self.wait_for_lock(py, || py.check_signals())?;
            let (innermost, is_in_callback, is_poisoned) = self.state.with(py, |state| {
                let is_in_callback = state.borrows.iter().rev().any(|borrow| borrow.thread_id == thread_id);
                (state.borrows.last().copied(), is_in_callback, state.is_poisoned)
            });
            match innermost {
                _ if is_poisoned => {
                    return Err(PyRuntimeError::new_err(
                        "this context is unusable: another thread was using it when the process was forked",
                    ));
                }
                None => return Ok((self.ir.get(), guard)),
                // Another thread's driver runs inside this thread's callback, and must not record this thread's edits.
                Some(borrow) if is_in_callback && borrow.thread_id != thread_id => {}
                Some(borrow) if borrow.is_mutable || !is_edit => return Ok((borrow.ir, guard)),
                Some(_) if is_in_callback => return Err(PyRuntimeError::new_err(READ_ONLY)),
                Some(borrow) => match blocker {
                    Some((serial_number, start)) if serial_number == borrow.serial_number => {
                        if start.elapsed() > READ_ONLY_TIMEOUT {
                            return Err(PyRuntimeError::new_err(format!("{READ_ONLY} on another thread")));
                        }
                    }
                    _ => blocker = Some((borrow.serial_number, Instant::now())),
                },
            }
            drop(guard);
            backoff.sleep(py);
            py.check_signals()?;
        }
    }

    /// Locks after the threads that came earlier, or gives up when `check_cancelled` fails.
    fn wait_for_lock<E>(
        &self,
        py: Python<'_>,
        mut check_cancelled: impl FnMut() -> Result<(), E>,
    ) -> Result<LockGuard<'_>, E> {
        if self.state.with(py, |state| state.queue.is_empty()) && self.lock.try_lock(py) {
            return Ok(LockGuard(self));
        }
        let thread_id = current_thread_id(py);
        self.update_state(py, |state| state.queue.push_back(thread_id));
        let mut backoff = Backoff::default();
        let result = loop {
            if self.state.with(py, |state| state.queue.front() == Some(&thread_id)) && self.lock.try_lock(py) {
                break Ok(LockGuard(self));
            }
            backoff.sleep(py);
            if let Err(error) = check_cancelled() {
                break Err(error);
            }
        };
        self.update_state(py, |state| {
            if let Some(index) = state.queue.iter().rposition(|&waiter| waiter == thread_id) {
                state.queue.remove(index);
            }
        });
        result
    }

    /// Locks before a `fork`, so that the child gets consistent IR. Returns whether it did so before `deadline`.
    pub fn lock_for_fork(&self, py: Python<'_>, deadline: Instant) -> bool {
        let check_deadline = || if Instant::now() < deadline { Ok(()) } else { Err(()) };
        !self.lock.is_held_by_current_thread(py) && self.wait_for_lock(py, check_deadline).map(std::mem::forget).is_ok()
    }

    /// Undoes a successful [`Store::lock_for_fork`].
    pub fn unlock_after_fork(&self, py: Python<'_>) {
        if self.lock.is_held_by_current_thread(py) {
            self.lock.unlock();
        }
    }

    /// In the child of a `fork`, discards the lock, borrows and queue entries of the threads that no longer exist.
    pub fn remove_other_threads(&self, py: Python<'_>) {
        let thread_id = current_thread_id(py);
        let is_poisoned = self.lock.is_held_by_other_thread(py);
        self.update_state(py, |state| {
            state.borrows.retain(|borrow| borrow.thread_id == thread_id);
            state.queue.retain(|&waiter| waiter == thread_id);
            state.is_poisoned |= is_poisoned;
        });
        if is_poisoned {
            self.lock.unlock();
        }
    }
}
