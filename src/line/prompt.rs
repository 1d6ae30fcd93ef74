//! Asks for a line. Help, quitting and lines that are not text are dealt with here, for all.

use std::io::{self, IsTerminal, Write};

use pions_session::Button;

use super::console::{Console, fill};
use super::flow::{Flow, Stop};
use super::unseen::Unseen;
use super::word::Word;
use crate::exit::Failure;
use crate::input::BadLine;

const MARK: &str = "> ";
/// How much of a piped line the transcript repeats: enough for the longest clue.
const ECHO_LENGTH: usize = 160;

#[derive(Default)]
pub struct Prompt<'a> {
    /// Written before every attempt.
    pub question: &'a str,
    /// What `help` says before the list of commands.
    pub help: &'a [String],
    /// Besides those that every prompt takes.
    pub words: &'a [Word],
    /// Whether the answer must never be shown.
    pub secret: bool,
}

/// What a dialogue has to act on.
pub enum Typed {
    /// A word, and what follows it.
    Word(Word, String),
    Text(String),
}

impl Console<'_> {
    pub fn ask(&mut self, prompt: &Prompt) -> Flow<Typed> {
        loop {
            match self.read(prompt)?.ok_or(Stop::Quit)? {
                Ok(text) => {
                    if let Some(typed) = self.interpret(prompt, text)? {
                        return Ok(typed);
                    }
                }
                Err(bad) => self.refuse(bad),
            }
        }
    }

    /// `None` for a line that has been dealt with.
    pub fn interpret(&self, prompt: &Prompt, text: String) -> Flow<Option<Typed>> {
        let everywhere = [Button::Hint, Button::Undo, Button::Redo].map(Word::Press);
        let mut words = self.words(prompt).chain(everywhere);
        match words.find_map(|word| Some((word, word.read(&text)?))) {
            Some((Word::Help, _)) => self.help(prompt).map(|()| None),
            Some((Word::Quit, _)) => Err(Stop::Quit),
            Some((Word::Menu, _)) => Err(Stop::Menu),
            Some((word, rest)) => Ok(Some(Typed::Word(word, rest.to_owned()))),
            None => Ok(Some(Typed::Text(text))),
        }
    }

    /// Writes a question, and the mark after which its answer is typed.
    pub fn put(&self, question: &str) -> Flow {
        self.write(question)?;
        if io::stdin().is_terminal() {
            show(MARK)?;
        }
        Ok(())
    }

    /// Nothing echoes a pipe, and the output should still read as a dialogue.
    pub fn echo(&self, text: &str) -> Flow {
        if self.attended {
            return Ok(());
        }
        let shown = text.chars().filter(|c| !c.is_control()).take(ECHO_LENGTH);
        let mark = if io::stdin().is_terminal() { "" } else { MARK };
        self.draw(format!("{mark}{}", String::from_iter(shown)).trim_end())
    }

    pub fn help(&self, prompt: &Prompt) -> Flow {
        for paragraph in prompt.help {
            self.gap()?;
            self.write(paragraph)?;
        }
        self.gap()?;
        for word in self.words(prompt) {
            self.write_after("  ", &word.help(self.wording))?;
        }
        self.gap()
    }

    fn words(&self, prompt: &Prompt) -> impl Iterator<Item = Word> {
        let menu = self.has_menu.then_some(Word::Menu);
        (prompt.words.iter().copied().chain(menu)).chain([Word::Help, Word::Quit])
    }

    /// `None` at the end of the input.
    fn read(&mut self, prompt: &Prompt) -> Flow<Option<Result<String, BadLine>>> {
        let typed = io::stdin().is_terminal();
        if prompt.secret && typed {
            // Hidden before it is asked for, so that the fastest typist is too.
            let unseen = Unseen::new()?;
            let question = fill("", prompt.question, io::stdout().is_terminal());
            show(&format!("{question}\n{MARK}").replace('\n', "\r\n"))?;
            let text = unseen.line()?;
            self.draw("")?;
            return Ok(text.map(Ok));
        }
        self.put(prompt.question)?;
        let line = self.input.line()?.map(|line| line.text);
        self.break_silence();
        match &line {
            None if typed => self.draw("")?,
            Some(Ok(text)) if !prompt.secret => self.echo(text)?,
            _ => {}
        }
        Ok(line)
    }
}

/// Writes `text` and stays on its line.
fn show(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes());
    written
        .and_then(|()| stdout.flush())
        .map_err(Failure::output)
}
