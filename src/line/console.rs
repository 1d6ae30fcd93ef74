//! What every dialogue works with: the output, the input, the engine and the saved games.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use pions_session::{Activity, Engine, Phrase, Record, Wording, phrase};

use super::Flow;
use super::paint::Paint;
use crate::context::{Context, run_job};
use crate::exit::Failure;
use crate::harmless::harmless;
use crate::input::Input;
use crate::store::{Slot, Store};

/// After so long a silence, a search says that it is still running.
const PATIENCE: Duration = Duration::from_secs(2);
/// And again after this long. A spinner would have a screen reader talk without end.
const REMINDER: Duration = Duration::from_secs(10);
/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;

pub struct Console<'a> {
    pub context: &'a Context,
    pub wording: &'a Wording,
    pub paint: Paint,
    pub store: Store,
    pub input: Input,
    /// Whether a person is at both ends, and can be offered more than they asked for.
    pub attended: bool,
    /// Whether there is a menu to go back to.
    pub has_menu: bool,
    /// Whether a review has left a move unproven.
    pub unproven: bool,
    engine: Engine,
    next_seed: u64,
    after_gap: Cell<bool>,
    /// When a search is next to give a sign of life. Its threads share it.
    sign_due: Mutex<Instant>,
}

impl<'a> Console<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self {
            context,
            wording: &context.wording,
            paint: Paint::new(context.color),
            store: Store::open(),
            input: Input::stdin(),
            attended: io::stdin().is_terminal() && io::stdout().is_terminal() && !context.json,
            has_menu: false,
            unproven: false,
            engine: context.engine(),
            next_seed: context.seed,
            after_gap: Cell::new(true),
            sign_due: Mutex::new(Instant::now() + PATIENCE),
        }
    }

    /// A seed for a new game: the context's, then the ones after it.
    pub fn seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    /// Writes lines without breaking them.
    pub fn draw(&self, lines: &str) -> Flow {
        self.draw_painted(&harmless(lines))
    }

    /// The same for lines that [`Paint`] has coloured.
    pub fn draw_painted(&self, lines: &str) -> Flow {
        self.after_gap.set(false);
        self.break_silence();
        Ok(self.context.print_painted(lines.trim_end_matches('\n'))?)
    }

    /// Notes that something was just written or typed.
    pub fn break_silence(&self) {
        if let Ok(mut due) = self.sign_due.lock() {
            *due = Instant::now() + PATIENCE;
        }
    }

    /// Writes a paragraph, broken between words on a terminal.
    pub fn write(&self, text: &str) -> Flow {
        self.write_after("", text)
    }

    /// Writes a paragraph that starts with `head` and stays clear of it on the following lines.
    pub fn write_after(&self, head: &str, text: &str) -> Flow {
        self.draw(&fill(head, text, io::stdout().is_terminal()))
    }

    pub fn write_all(&self, paragraphs: &[String]) -> Flow {
        paragraphs.iter().try_for_each(|text| self.write(text))
    }

    pub fn say(&self, phrase: &Phrase) -> Flow {
        self.write(&self.wording.say(phrase))
    }

    /// Writes a paragraph that stands out.
    pub fn announce(&self, text: &str) -> Flow {
        let lines = fill("", text, io::stdout().is_terminal());
        self.draw_painted(&self.paint.strong(&harmless(&lines)))
    }

    /// Starts something new, under its name and its rules.
    pub fn title(&self, name: Phrase, rules: &str) -> Flow {
        self.gap()?;
        let title = phrase!("line-title", name = name, rules = rules);
        self.announce(&self.wording.say(&title))
    }

    /// Leaves one blank line, however often it is asked for.
    pub fn gap(&self) -> Flow {
        if !self.after_gap.replace(true) {
            self.context.print("")?;
        }
        Ok(())
    }

    /// Says why something was not done. The dialogue goes on.
    pub fn refuse(&self, failure: impl Into<Failure>) {
        if let Some(message) = failure.into().message(self.wording) {
            aside(&message);
        }
    }

    /// Whether an action was taken. If not, the player is told why.
    pub fn took(&self, action: Result<(), impl Into<Failure>>) -> bool {
        action.map_err(|refusal| self.refuse(refusal)).is_ok()
    }

    /// Runs the job that `activity` is waiting for. False if there is none.
    pub fn work(&mut self, activity: &mut impl Activity) -> bool {
        self.work_saying(activity, &phrase!("line-still-searching"))
    }

    /// The same, with the `progress` that a terminal shows when the wait is long.
    pub fn work_saying(&mut self, activity: &mut impl Activity, progress: &Phrase) -> bool {
        let Some(job) = activity.job() else {
            return false;
        };
        let (watched, wording, sign_due) =
            (io::stderr().is_terminal(), self.wording, &self.sign_due);
        let answer = run_job(&mut self.engine, job, self.context.time, || {
            if watched
                && let Ok(mut due) = sign_due.try_lock()
                && Instant::now() >= *due
            {
                *due = Instant::now() + REMINDER;
                aside(&wording.say(progress));
            }
            false
        });
        activity.accept(answer);
        true
    }

    /// Runs jobs until `activity` is waiting for none.
    pub fn finish_work(&mut self, activity: &mut impl Activity) {
        while self.work(activity) {}
    }

    pub fn save(&self, slot: &mut Slot, record: Record) {
        if let Some(notice) = self.store.save(slot, record) {
            self.refuse(notice);
        }
    }
}

/// The session has already put into words why an activity cannot go on.
pub fn gave_up(sentences: &[String]) -> Failure {
    Failure::no(phrase!("line-verbatim", text = sentences.join(" ")))
}

/// Writes to standard error. If that is closed, there is nobody to tell.
fn aside(text: &str) {
    let mut stderr = io::stderr();
    writeln!(stderr, "{}", fill("", text, stderr.is_terminal())).ok();
}

/// In a pipe a paragraph stays one line, for `grep` and its like.
pub fn fill(head: &str, text: &str, terminal: bool) -> String {
    let size = terminal.then(|| crossterm::terminal::size().ok()).flatten();
    let Some((columns @ 20.., _)) = size else {
        return format!("{head}{text}");
    };
    let indent = " ".repeat(head.chars().count());
    let options = textwrap::Options::new(WIDEST.min(columns.into()))
        .initial_indent(head)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    // French sets these signs off with a space, at which no line may break.
    let glue = |text: String, sign: &str| text.replace(sign, &sign.replace(' ', "\u{a0}"));
    let signs = [" :", " ;", " !", " ?", " %", " »", "« "];
    textwrap::fill(&signs.into_iter().fold(text.to_owned(), glue), options).replace('\u{a0}', " ")
}
