//! What every dialogue works with: the output, the input, the engine and the saved games.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use pions_session::{Answer, Device, Engine, Job, Phrase, Wording};

use super::flow::Flow;
use super::paint::Brush;
use crate::context::{Context, run_job};
use crate::exit::Failure;
use crate::harmless::harmless;
use crate::input::Input;

/// After so long a silence, a search says that it is still running.
const PATIENCE: Duration = Duration::from_secs(2);
/// And again after this long. A spinner would have a screen reader talk without end.
const REMINDER: Duration = Duration::from_secs(10);
/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;

pub struct Console<'a> {
    pub context: &'a Context,
    pub wording: &'a Wording,
    pub brush: Brush,
    pub device: Device,
    pub input: Input,
    /// Whether a person is at both ends, and can be offered more than they asked for.
    pub attended: bool,
    /// Whether there is a menu to go back to.
    pub has_menu: bool,
    /// Whether a review has left a move unproven.
    pub unproven: bool,
    /// Before when a review does not stop its work to look at the view.
    pub view_due: Instant,
    engine: Engine,
    after_gap: Cell<bool>,
    /// When a search is next to give a sign of life. Its threads share it.
    sign_due: Mutex<Instant>,
}

impl<'a> Console<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self {
            context,
            wording: &context.wording,
            brush: Brush::new(context.color),
            device: context.device(),
            input: Input::stdin(),
            attended: io::stdin().is_terminal() && io::stdout().is_terminal() && !context.json,
            has_menu: false,
            unproven: false,
            view_due: Instant::now(),
            engine: context.engine(),
            after_gap: Cell::new(true),
            sign_due: Mutex::new(Instant::now() + PATIENCE),
        }
    }

    /// Writes lines without breaking them.
    pub fn draw(&self, lines: &str) -> Flow {
        self.draw_painted(&harmless(lines))
    }

    /// The same for lines that the [`Brush`] has coloured.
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

    pub fn write_all<'t>(&self, paragraphs: impl IntoIterator<Item = &'t String>) -> Flow {
        paragraphs.into_iter().try_for_each(|text| self.write(text))
    }

    pub fn say(&self, phrase: &Phrase) -> Flow {
        self.write(&self.wording.say(phrase))
    }

    /// Writes a paragraph that stands out.
    pub fn announce(&self, text: &str) -> Flow {
        let lines = fill("", text, io::stdout().is_terminal());
        self.draw_painted(&self.brush.strong(&lines))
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

    /// Says that nothing can be saved, or that a game went on elsewhere.
    pub fn pass_on_notices(&self) {
        let notices = self.device.take_notices();
        notices.into_iter().for_each(|notice| self.refuse(notice));
    }

    /// Runs `job`, with the `progress` that a terminal shows when the wait is long.
    pub fn run(&mut self, job: &Job, progress: &Phrase) -> Answer {
        let (watched, wording, sign_due) =
            (io::stderr().is_terminal(), self.wording, &self.sign_due);
        run_job(&mut self.engine, job, self.context.time, || {
            if watched
                && let Ok(mut due) = sign_due.try_lock()
                && Instant::now() >= *due
            {
                *due = Instant::now() + REMINDER;
                aside(&wording.say(progress));
            }
            false
        })
    }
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
