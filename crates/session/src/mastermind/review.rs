//! A game of Mastermind, looked at again guess by guess.

use pions_mastermind::{Code, Mark};
use serde::{Deserialize, Serialize};

use super::{Board, BoardView, CodeView, Game, Maker, Reply, Setup, Task};
use crate::job::Pending;
use crate::{Activity, Answer, Job, Phrase, Refusal, Wording, phrase};

/// What each guess of a game was worth. Guesses are ready one after the other.
#[derive(Clone, Debug)]
pub struct Review {
    board: Board,
    secret: Option<Code>,
    turns: usize,
    against_adversary: bool,
    reports: Vec<GuessReport>,
    failure: Option<Phrase>,
    pending: Pending,
}

/// What the engine found about one guess.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GuessReport {
    pub remaining_before: Option<u64>,
    pub remaining: Option<u64>,
    pub doubt: Option<f64>,
    /// The guesses lost on average, if that is enough to speak of.
    pub loss: Option<f64>,
    pub contradicts: Vec<usize>,
    pub narrowing: Phrase,
    pub sentences: Vec<Phrase>,
}

/// What a front end shows of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewView {
    /// Every guess of the game.
    pub board: BoardView,
    /// The secret, if it is known and the game is over.
    pub secret: Option<CodeView>,
    /// The guesses reviewed so far, from the first.
    pub guesses: Vec<GuessView>,
    /// The index of the first guess that lost the most against the best one, once all are reviewed.
    pub costliest: Option<usize>,
    /// How the game went, and from which turn the secret was certain.
    pub headline: Vec<String>,
    /// Whether guesses remain to be reviewed.
    pub thinking: bool,
}

/// One guess of a [`ReviewView`]. Its pegs and counts are in the same row of the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GuessView {
    /// The mark of each peg. Empty when the secret is not known.
    pub marks: Vec<MarkView>,
    /// The marks in words, when there are any.
    pub marks_text: Option<String>,
    /// The codes left before it, when known exactly.
    pub remaining_before: Option<u64>,
    /// The codes left after it, when known exactly.
    pub remaining: Option<u64>,
    /// The codes left after it on a logarithmic scale, from 0 (one code) to 1 (all of them).
    /// It is an estimate where `remaining` is not known, and `None` if there is not even that.
    pub doubt: Option<f64>,
    /// The earlier clues, from 0, that had already ruled this guess out.
    pub contradicts: Vec<usize>,
    /// "Codes left: from 625 to 62."
    pub narrowing: String,
    /// Its cost against the best guess, its luck, and the clues that it ignored.
    pub sentences: Vec<String>,
}

/// What one peg of a guess earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkView {
    /// The right colour in the right place.
    Exact,
    /// A right colour in a wrong place.
    Misplaced,
    /// Nothing.
    Absent,
}

impl Review {
    /// Reviews the clues on `board`. With the `secret`, each peg gets its mark.
    pub fn new(board: Board, secret: Option<Code>) -> Self {
        let mut review = Self {
            turns: board.rules.default_turns().max(board.clues.len()),
            board,
            secret,
            against_adversary: false,
            reports: Vec::new(),
            failure: None,
            pending: Pending::default(),
        };
        review.schedule();
        review
    }

    /// Reviews `game`, without giving away a secret that is still in play.
    pub fn of(game: &Game) -> Self {
        Self {
            turns: game.setup().turns,
            against_adversary: game.setup().maker == Maker::Adversary,
            ..Self::new(game.board().clone(), game.revealed_secret().cloned())
        }
    }

    /// Reviews typed `guesses` against a typed `secret`, under the rules of `board`.
    pub fn of_guesses<'a>(
        mut board: Board,
        secret: &str,
        guesses: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Refusal> {
        let secret = board.read_code(secret)?;
        for guess in guesses {
            if board.winning_guess().is_some() {
                return Err(phrase!("mm-guess-after-win", number = board.clues.len()).into());
            }
            let guess = board.read_code(guess)?;
            let feedback = board.rules.score(&secret, &guess);
            board.clues.push(pions_mastermind::Clue { guess, feedback });
        }
        Ok(Self::new(board, Some(secret)))
    }

    /// Puts the player back before the guess at `index`. They have seen the secret, so the
    /// adversary answers from there: any code that fits the earlier clues may now be the one.
    pub fn try_again(&self, index: usize, seed: u64) -> Result<Game, Refusal> {
        if index >= self.board.clues.len() {
            return Err(phrase!("review-empty").into());
        }
        let witness = self
            .secret
            .clone()
            .ok_or(phrase!("mm-retry-needs-secret"))?;
        let setup = Setup {
            symbols: self.board.symbols.clone(),
            turns: self.turns,
            maker: Maker::Adversary,
            ..Setup::new(self.board.rules)
        };
        let earlier = self.board.clues[..index].to_vec();
        Game::resumed(
            setup,
            self.board.clone().with_clues(earlier),
            Some(witness),
            seed,
        )
    }

    /// The guess at `index` alone, once it is reviewed.
    pub fn guess(&self, index: usize, wording: &Wording) -> Option<GuessView> {
        let (report, clue) = (self.reports.get(index)?, &self.board.clues[index]);
        let marks = self
            .secret
            .as_ref()
            .map(|secret| self.board.rules.marks(secret, &clue.guess));
        Some(GuessView {
            marks: marks.iter().flatten().map(|&mark| mark.into()).collect(),
            marks_text: marks
                .map(|marks| wording.say(&super::words::marks(&self.board, &clue.guess, &marks))),
            remaining_before: report.remaining_before,
            remaining: report.remaining,
            doubt: report.doubt,
            contradicts: report.contradicts.clone(),
            narrowing: wording.say(&report.narrowing),
            sentences: wording.say_all(&report.sentences),
        })
    }

    /// Everything to draw.
    pub fn view(&self, wording: &Wording) -> ReviewView {
        ReviewView {
            board: self.board.view(&[], wording),
            secret: self.secret.as_ref().map(|secret| self.board.show(secret)),
            guesses: (0..)
                .map_while(|index| self.guess(index, wording))
                .collect(),
            costliest: self.costliest(),
            headline: wording.say_all(&self.headline()),
            thinking: self.job().is_some(),
        }
    }

    fn costliest(&self) -> Option<usize> {
        let losses = (self.reports.iter().enumerate())
            .filter_map(|(index, report)| Some((index, report.loss?)));
        let (index, _) = losses.rev().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        self.job().is_none().then_some(index)
    }

    fn headline(&self) -> Vec<Phrase> {
        let guesses = self.board.clues.len();
        let result = match (self.board.winning_guess(), &self.secret) {
            _ if guesses == 0 => phrase!("review-empty"),
            (Some(code), _) => phrase!(
                "mm-review-found",
                secret = self.board.show(code).text,
                guesses = guesses
            ),
            (None, Some(code)) => phrase!(
                "mm-review-not-found",
                secret = self.board.show(code).text,
                guesses = guesses
            ),
            (None, None) => phrase!("mm-review-open", guesses = guesses),
        };
        let certain_after = self
            .reports
            .iter()
            .position(|report| report.remaining == Some(1))
            .map(|index| index + 1);
        let certainty = certain_after.map(|turn| match self.board.winning_guess() {
            Some(_) if turn == guesses => phrase!("mm-review-found-early"),
            _ => phrase!("mm-review-certain", clue = turn, turn = turn + 1),
        });
        let adversary = self.against_adversary && guesses > 0;
        let adversary = adversary.then(|| phrase!("mm-review-adversary"));
        [Some(result), adversary, certainty, self.failure.clone()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn schedule(&mut self) {
        let index = self.reports.len();
        let remains = index < self.board.clues.len() && self.failure.is_none();
        let task = remains.then(|| Task::Review {
            board: self.board.clone(),
            index,
            open: self.secret.is_none() && self.board.winning_guess().is_none(),
        });
        self.pending.ask(task.map(Into::into));
    }
}

impl Activity for Review {
    fn job(&self) -> Option<&Job> {
        self.pending.job()
    }

    fn accept(&mut self, answer: Answer) {
        match self.pending.take(answer).and_then(Reply::of) {
            Some(Reply::Review(report)) => self.reports.push(report),
            Some(Reply::Failed(phrase)) => self.failure = Some(phrase),
            _ => return,
        }
        self.schedule();
    }
}

impl From<Mark> for MarkView {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Exact => Self::Exact,
            Mark::Misplaced => Self::Misplaced,
            Mark::Absent => Self::Absent,
        }
    }
}
