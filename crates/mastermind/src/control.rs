//! How a caller stops a search and follows it.

use std::fmt;

/// How far a search has come: `done` steps out of `total`.
///
/// Steps differ in length, so the ratio is a rough guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps that are finished.
    pub done: usize,
    /// The steps in all.
    pub total: usize,
}

/// A search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// The callbacks of a search. This crate never reads the clock: a time limit is a callback.
///
/// Both callbacks may be called often and from several threads. Once the stop callback has
/// answered `true`, it should keep doing so.
///
/// ```
/// use std::time::{Duration, Instant};
/// use pions_mastermind::Control;
///
/// let deadline = Instant::now() + Duration::from_secs(3600);
/// let late = || Instant::now() >= deadline;
/// let control = Control::new().stop_when(&late);
/// assert!(!control.should_stop());
/// ```
#[derive(Clone, Copy, Default)]
pub struct Control<'a> {
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    is_timed: bool,
}

impl<'a> Control<'a> {
    /// A control that never stops the search and ignores its progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the search soon after `stop` first answers `true`.
    #[must_use]
    pub fn stop_when(mut self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.stop = Some(stop);
        self.is_timed = true;
        self
    }

    /// Like [`stop_when`](Self::stop_when), for a stop that may never come, such as Ctrl-C: a
    /// search that would use all the time it is given keeps to its fixed amount of work.
    #[must_use]
    pub fn interrupt_when(mut self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.stop = Some(stop);
        self.is_timed = false;
        self
    }

    /// Tells `progress` how far the search has come, from time to time.
    #[must_use]
    pub fn on_progress(mut self, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Whether the caller wants the search to end now.
    pub fn should_stop(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }

    /// [`should_stop`](Self::should_stop) for use with `?`.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.should_stop() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// [`check`](Self::check) for turn `index` of a long loop, whose turns are too short to ask each.
    #[inline]
    pub(crate) fn check_now_and_then(&self, index: usize) -> Result<(), Stopped> {
        if index % 2048 == 2047 {
            self.check()
        } else {
            Ok(())
        }
    }

    /// Whether the caller will stop a search that goes on too long.
    pub(crate) fn can_stop(&self) -> bool {
        self.is_timed
    }

    /// The same control for an inner search, whose progress would only mislead.
    pub(crate) fn silent(self) -> Self {
        Self {
            progress: None,
            ..self
        }
    }

    /// Passes progress on to the caller.
    pub(crate) fn report(&self, done: usize, total: usize) {
        if let Some(progress) = self.progress {
            progress(Progress { done, total });
        }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").finish_non_exhaustive()
    }
}
