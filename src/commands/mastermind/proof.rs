//! `pions mastermind strategy --method optimal`: a proof that can be stopped, kept and shared out.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pions_mastermind::{Control, LoadError, Proof, StrategyError};
use pions_session::phrase;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::strategy::{LONGEST_FILE, Options, deliver, failure};
use crate::commands::output_file::OutputFile;
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::progress::Progress;
use crate::tui::signals;

/// The least time between two saves of the work file, and so between two changes of the bounds shown.
const PAUSE: Duration = Duration::from_secs(2);

/// `--work` and the flags that go with it.
pub struct Work {
    pub file: PathBuf,
    pub merge: Vec<PathBuf>,
    /// Its number from 0, and the count.
    pub share: Option<(usize, NonZeroUsize)>,
}

/// After Ctrl-C or a request to end, gives what it has and then dies of that signal.
pub(super) fn run(
    options: &Options,
    output: Option<&OutputFile>,
    context: &Context,
) -> Result<Exit, Failure> {
    let signal = Arc::new(AtomicUsize::new(0));
    for number in [SIGINT, SIGTERM] {
        // Without a handler, a signal only loses what came after the last save.
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize).ok();
    }
    let late = deadline(context.time);
    let outcome = prove(options, output, context, || {
        signal.load(Relaxed) != 0 || late()
    });
    match signal.load(Relaxed) {
        0 => outcome,
        number => {
            if let Err(failure) = &outcome {
                context.warn(failure);
            }
            signals::die_of(number as i32).ok();
            Ok(Exit::No)
        }
    }
}

fn prove(
    options: &Options,
    output: Option<&OutputFile>,
    context: &Context,
    stop: impl Fn() -> bool + Sync,
) -> Result<Exit, Failure> {
    let progress = Progress::new(&context.wording);
    let stop = progress.ticking(stop);
    let control = Control::new().stop_when(&stop);
    let (rules, settings) = (options.board.rules(), options.settings(context));
    let mut proof = Proof::new(rules, &settings, &control).map_err(failure)?;
    let mut file = None;
    if let Some(work) = &options.work {
        file = Some(work_file(&work.file, output)?);
        let own = Some(&work.file).filter(|file| file.exists());
        for path in own.into_iter().chain(&work.merge) {
            take_in(&mut proof, path)?;
        }
        let (index, count) = work.share.unwrap_or((0, NonZeroUsize::MIN));
        proof = proof.with_share(index, count);
    }

    let save = |proof: &Proof| {
        let write = |file: &OutputFile| file.write((proof.to_json() + "\n").as_bytes());
        file.as_ref().map_or(Ok(()), write)
    };
    let mut due = Instant::now();
    let outcome = proof.run(&control, |proof| {
        if Instant::now() < due {
            return;
        }
        // A full disk may have room later, and is no reason to drop hours of work.
        if let Err(failure) = save(proof) {
            progress.erased(|| context.warn(&failure));
        }
        if let Some(best) = proof.best() {
            let (lower, upper) = (proof.lower_bound().to_string(), best.total().to_string());
            progress.set(phrase!("cli-progress-total", lower = lower, upper = upper));
        }
        due = Instant::now() + PAUSE;
    });
    drop(stop);
    drop(progress);

    let saved = save(&proof);
    if let Some(best) = proof.best() {
        let lower_bound = (!proof.is_complete()).then(|| proof.lower_bound());
        deliver(best, lower_bound, options, output, context)?;
    }
    saved?;
    match outcome {
        Ok(()) => Ok(Exit::Done),
        Err(error @ StrategyError::Stopped) => Err(failure(error).advising(match &options.work {
            Some(work) => phrase!("cli-work-kept", name = work.file.display().to_string()),
            None => phrase!("cli-work-advice"),
        })),
        Err(error) => Err(failure(error)),
    }
}

/// A work file is read back, so it must be an ordinary one, and hold nothing else.
fn work_file(path: &Path, output: Option<&OutputFile>) -> Result<OutputFile, Failure> {
    let is_same = |a, b| std::path::absolute(a).ok() == std::path::absolute(b).ok();
    let file = OutputFile::new(path)?;
    match (&file, output) {
        (OutputFile::File(work), Some(OutputFile::File(output))) if is_same(work, output) => {
            Err(phrase!("cli-work-same-output").into())
        }
        (OutputFile::File(_), _) => Ok(file),
        _ => Err(phrase!("cli-work-not-a-file", name = path.display().to_string()).into()),
    }
}

fn take_in(proof: &mut Proof, path: &Path) -> Result<(), Failure> {
    let input = Input::open(Some(path))?;
    let name = input.name().to_owned();
    let other = Proof::from_json(&input.text(LONGEST_FILE)?).map_err(|error| match error {
        LoadError::Version(version) => phrase!("cli-work-version", name = &name, version = version),
        _ => phrase!("cli-work-unreadable", name = &name),
    })?;
    Ok(proof
        .merge(other)
        .map_err(|_| phrase!("cli-work-other", name = name))?)
}
