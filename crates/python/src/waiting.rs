//! Long calls, which must let other Python threads run and must stop on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Tells a search when to stop.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Takes what another Python thread may hold for hours. A plain `lock` would be deaf to Ctrl-C.
pub fn lock<'a, T>(py: Python, shared: &'a Mutex<T>) -> PyResult<MutexGuard<'a, T>> {
    loop {
        match shared.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(error)) => return Ok(error.into_inner()),
            Err(TryLockError::WouldBlock) => py.detach(|| thread::sleep(Duration::from_millis(1))),
        }
        py.check_signals()?;
    }
}

/// Runs `work` without the interpreter's lock, and tells it to stop after `seconds` or on a signal.
///
/// Python handles signals only on its main thread and only when asked. So the work goes to another
/// thread, and this one does nothing but ask.
pub fn wait_for<R: Send>(
    py: Python,
    seconds: Option<f64>,
    work: impl FnOnce(Stop) -> PyResult<R> + Send,
) -> PyResult<R> {
    let (start, interrupted) = (Instant::now(), AtomicBool::new(false));
    let stop = || {
        interrupted.load(Ordering::Relaxed)
            || seconds.is_some_and(|seconds| start.elapsed().as_secs_f64() >= seconds)
    };
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, answer) = mpsc::channel();
            let stop = &stop;
            thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(work(stop))))?;
            loop {
                match answer.recv_timeout(BETWEEN_CHECKS) {
                    Ok(answer) => return answer,
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| interrupted.store(true, Ordering::Relaxed))?,
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err("the search failed"));
                    }
                }
            }
        })
    })
}
