//! A program as a player: a line with the position goes in, and a line with a column comes out.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use pions_connect4::{Column, Notation, Position};
use pions_session::phrase;

use super::forfeit::{Exchange, Fault};
use super::process::Process;
use crate::exit::{Failure, why};
use crate::progress::Progress;

/// The time for a move without `--time`, in seconds.
const DEFAULT_SECONDS: f64 = 5.0;
/// A program that thinks for all its time still needs some to answer.
const GRACE: Duration = Duration::from_millis(500);
/// The extra time for a first answer, in which a program loads.
const START_UP: Duration = Duration::from_secs(5);
/// More bytes than this for one move are a flood.
const LONGEST_ANSWER: usize = 1000;
/// What shells exit with when they cannot run a command: `sh`, then `cmd`.
const NOT_A_COMMAND: [i32; 3] = [126, 127, 9009];

pub struct Bot<'a> {
    command: &'a str,
    notation: &'a Notation,
    seconds: f64,
    /// It starts when first needed, and again after each forfeit.
    process: Option<Process>,
    /// How long its first answer took, if it ever gave one.
    start_up: Option<Duration>,
    launches: usize,
}

impl<'a> Bot<'a> {
    pub fn new(command: &'a str, notation: &'a Notation, time: Option<f64>) -> Self {
        Self {
            command,
            notation,
            seconds: time.unwrap_or(DEFAULT_SECONDS),
            process: None,
            start_up: None,
            launches: 0,
        }
    }

    /// Its move, or the exchange by which it forfeits. It fails if the command cannot run at all.
    pub fn ask(
        &mut self,
        position: &Position,
        progress: &Progress,
    ) -> Result<Result<Column, Exchange>, Failure> {
        // What it wrote since its last answer must not pass for the next one.
        let unasked = self.process.as_ref().map(|it| it.receive(Duration::ZERO));
        let mut heard = unasked.and_then(Result::ok).unwrap_or_default();
        let (mut process, allowance) = match self.process.take() {
            Some(process) => (process, Duration::ZERO),
            None => self.launch()?,
        };
        let (question, start) = (self.notation.write(position), Instant::now());
        let limit = Duration::from_secs_f64(self.seconds) + GRACE + allowance;
        process.send(&question);
        let listened = match heard.trim_ascii() {
            [] => self.listen(&mut process, &mut heard, limit, progress),
            _ => Err(Fault::Flood),
        };
        let answer = String::from_utf8_lossy(&heard).trim().to_owned();
        if listened.is_ok() {
            self.start_up.get_or_insert(start.elapsed());
        }
        match listened.and_then(|()| self.column(position, &answer)) {
            Ok(column) => {
                self.process = Some(process);
                Ok(Ok(column))
            }
            Err(Fault::Crash(Some(code)))
                if self.launches == 1
                    && self.start_up.is_none()
                    && NOT_A_COMMAND.contains(&code) =>
            {
                let refusal = Failure::from(phrase!("match-no-player", name = self.command));
                Err(refusal.advising(phrase!("match-shell-said", text = process.kill().trim())))
            }
            Err(fault) => Ok(Err(Exchange::new(
                fault,
                question,
                &answer,
                &process.kill(),
            ))),
        }
    }

    /// A new process, and the extra time for its first answer. One that has never answered gets
    /// that time only once, or a program that hangs would take it in every game.
    fn launch(&mut self) -> Result<(Process, Duration), Failure> {
        let process = Process::start(self.command).map_err(|error| {
            phrase!("match-cannot-start", name = self.command, why = why(&error))
        })?;
        self.launches += 1;
        let allowance = match self.launches {
            1 => START_UP,
            _ => 2 * self.start_up.unwrap_or_default(),
        };
        Ok((process, allowance))
    }

    /// Waits for one line that is not blank.
    fn listen(
        &self,
        process: &mut Process,
        heard: &mut Vec<u8>,
        limit: Duration,
        progress: &Progress,
    ) -> Result<(), Fault> {
        let start = Instant::now();
        loop {
            match process.receive(Duration::from_millis(50)) {
                Ok(chunk) => heard.extend(chunk),
                Err(RecvTimeoutError::Timeout) => progress.tick(),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::Crash(
                        process.finish().and_then(|status| status.code()),
                    ));
                }
            }
            if heard.len() > LONGEST_ANSWER || heard.trim_ascii().contains(&b'\n') {
                return Err(Fault::Flood);
            } else if heard.trim_ascii_start().contains(&b'\n') {
                return Ok(());
            } else if start.elapsed() > limit {
                // The output of a program that has crashed stays open while its children live.
                return Err(match process.status().filter(|status| !status.success()) {
                    Some(status) => Fault::Crash(status.code()),
                    None => Fault::Timeout(self.seconds),
                });
            }
        }
    }

    fn column(&self, position: &Position, answer: &str) -> Result<Column, Fault> {
        let rules = position.rules();
        let named = |column: &Column| self.notation.number(*column);
        let column = match answer.parse::<usize>() {
            Ok(number) => rules.columns().find(|column| named(column) == number),
            Err(_) => rules.parse_column(answer).ok(),
        };
        match column {
            Some(column) if position.landing(column).is_some() => Ok(column),
            Some(_) => Err(Fault::FullColumn),
            None => Err(Fault::NoColumn {
                first: rules.columns().next().as_ref().map_or(1, named),
                width: rules.width(),
            }),
        }
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.finish();
        }
    }
}
