//! The engine's thread, which runs one job at a time while the screen stays alive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use pions_session::{Engine, Job};

use super::events::{Event, Lifeline};
use crate::context::run_job;

/// A job that was handed to the thread. Dropping this cancels it.
struct Running {
    number: u32,
    cancelled: Arc<AtomicBool>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

pub struct Worker {
    jobs: Sender<(Job, Arc<AtomicBool>)>,
    running: Option<Running>,
}

impl Worker {
    /// `time` is the user's `--time`. Answers arrive among the `events`.
    pub fn spawn(mut engine: Engine, time: Option<f64>, events: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel::<(Job, Arc<AtomicBool>)>();
        thread::spawn(move || {
            let events = Lifeline(events);
            for (job, cancelled) in queue {
                let cancelled = || cancelled.load(Ordering::Relaxed);
                if cancelled() {
                    continue;
                }
                let answer = run_job(&mut engine, &job, time, cancelled);
                // A job that was cut short has a poor answer, and may be asked for again.
                if !cancelled() {
                    events.send(Event::Answer(Box::new(answer)));
                }
            }
        });
        Self {
            jobs,
            running: None,
        }
    }

    /// Notes that the job with this number is over, whether or not its answer was taken.
    pub fn answered(&mut self, number: u32) {
        self.running.take_if(|running| running.number == number);
    }

    /// Makes `job` the one that runs, unless it already is.
    pub fn follow(&mut self, job: Option<&Job>) {
        if job.map(Job::number) == self.running.as_ref().map(|running| running.number) {
            return;
        }
        self.running = None;
        if let Some(job) = job {
            let cancelled = Arc::default();
            // If the thread has died, its lifeline is already ending the program.
            let _ = self.jobs.send((job.clone(), Arc::clone(&cancelled)));
            self.running = Some(Running {
                number: job.number(),
                cancelled,
            });
        }
    }
}
