//! Every option, described once: where it appears, what it takes, and its default.

use std::ops::RangeInclusive;

use pions_connect4 as c4;
use pions_mastermind::{self as mm, Scoring};

use super::Options;
use crate::choice::choices;
use crate::connect4::Seat;
use crate::mastermind::{Breaker, Maker, Preset, THEMES, TURNS};
use crate::{Choice, Difficulty, Lesson, Phrase};

choices! {
    /// One of the two games.
    pub enum GameKind {
        /// Connect Four.
        Connect4 = "connect4",
        /// Mastermind.
        Mastermind = "mastermind",
    }
}

choices! {
    /// Something that starts from options.
    pub enum Activity {
        /// A game of Connect Four.
        Connect4 = "connect4",
        /// Both sides of Connect Four, with the value of each column.
        Analysis = "analysis",
        /// A win to find.
        Connect4Puzzle = "connect4-puzzle",
        /// A game of Mastermind.
        Mastermind = "mastermind",
        /// Hiding a code in a link, for a friend.
        Challenge = "challenge",
        /// A code to deduce.
        MastermindPuzzle = "mastermind-puzzle",
        /// Help at a real Mastermind board.
        Assistant = "assistant",
        /// A lesson in Connect Four.
        Connect4Lesson = "connect4-lesson",
        /// A lesson in Mastermind.
        MastermindLesson = "mastermind-lesson",
        /// Connect Four against a friend who is elsewhere. Its table stands on a server.
        Connect4Room = "connect4-room",
        /// The same for Mastermind.
        MastermindRoom = "mastermind-room",
    }
}

choices! {
    /// One option. Its messages are `option-KEY` and `option-KEY-note`.
    #[expect(missing_docs, reason = "the messages describe them")]
    pub enum Field {
        First = "first",
        Second = "second",
        FirstName = "first-name",
        SecondName = "second-name",
        Name = "name",
        Width = "width",
        Height = "height",
        Connect = "connect",
        Start = "start",
        Breaker = "breaker",
        Maker = "maker",
        BreakerName = "breaker-name",
        MakerName = "maker-name",
        Secret = "secret",
        Preset = "preset",
        Pegs = "pegs",
        Colors = "colors",
        Symbols = "symbols",
        Repeats = "repeats",
        Scoring = "scoring",
        Turns = "turns",
        Difficulty = "difficulty",
        Theme = "theme",
        Technique = "technique",
        Moves = "moves",
        Daily = "daily",
        Day = "day",
        Connect4Lesson = "connect4-lesson",
        MastermindLesson = "mastermind-lesson",
    }
}

choices! {
    pub(super) enum Switch {
        Yes = "yes",
        No = "no",
    }
}

impl From<bool> for Switch {
    fn from(on: bool) -> Self {
        if on { Self::Yes } else { Self::No }
    }
}

impl Choice for Scoring {
    const ALL: &'static [Self] = &[Self::Standard, Self::PerPeg];

    fn key(self) -> &'static str {
        match self {
            Self::PerPeg => "per-peg",
            _ => "standard",
        }
    }
}

impl Choice for Preset {
    const ALL: &'static [Self] = &Self::ALL;

    fn key(self) -> &'static str {
        self.name()
    }
}

impl GameKind {
    /// The activity of playing it.
    pub fn play(self) -> Activity {
        match self {
            Self::Connect4 => Activity::Connect4,
            Self::Mastermind => Activity::Mastermind,
        }
    }

    /// The activity of playing it at a distance.
    pub fn room(self) -> Activity {
        match self {
            Self::Connect4 => Activity::Connect4Room,
            Self::Mastermind => Activity::MastermindRoom,
        }
    }
}

impl Activity {
    /// Its name for players.
    pub fn title(self) -> Phrase {
        Phrase::new(format!("activity-{}", self.key()))
    }

    /// The game that it belongs to.
    pub fn game(self) -> GameKind {
        match self {
            Self::Connect4
            | Self::Analysis
            | Self::Connect4Puzzle
            | Self::Connect4Lesson
            | Self::Connect4Room => GameKind::Connect4,
            _ => GameKind::Mastermind,
        }
    }

    /// Its fields, in sections.
    pub(crate) fn sections(self) -> &'static [&'static [Field]] {
        use Field::*;
        const GRID: &[Field] = &[Width, Height, Connect];
        const GRID_AND_START: &[Field] = &[Width, Height, Connect, Start];
        const CODE: &[Field] = &[Preset, Pegs, Colors, Symbols, Repeats, Scoring];
        const CODE_AND_TURNS: &[Field] = &[Preset, Pegs, Colors, Symbols, Repeats, Scoring, Turns];
        match self {
            Self::Connect4 => &[&[First, Second, FirstName, SecondName], GRID_AND_START],
            Self::Analysis => &[GRID_AND_START],
            Self::Connect4Puzzle => &[&[Difficulty, Moves, Daily, Day, Theme], GRID],
            Self::Mastermind => &[
                &[Breaker, Maker, BreakerName, MakerName, Secret],
                CODE_AND_TURNS,
            ],
            Self::Challenge => &[CODE_AND_TURNS],
            Self::MastermindPuzzle => &[&[Difficulty, Daily, Day, Technique], CODE],
            Self::Assistant => &[CODE],
            Self::Connect4Lesson => &[&[Connect4Lesson]],
            Self::MastermindLesson => &[&[MastermindLesson]],
            Self::Connect4Room => &[&[Name], GRID_AND_START],
            Self::MastermindRoom => &[&[Name], CODE_AND_TURNS],
        }
    }

    pub(crate) fn fields(self) -> impl Iterator<Item = Field> {
        self.sections().iter().copied().flatten().copied()
    }

    /// What its form shows to someone who has chosen nothing yet.
    pub(crate) fn first_options(self) -> Options {
        match self {
            Self::Assistant => Options::default().with(Field::Preset, Preset::Classic.key()),
            _ => Options::default(),
        }
    }
}

/// What a field takes.
pub(super) enum Domain {
    Number(RangeInclusive<usize>),
    Choice(Vec<&'static str>),
    Text,
}

impl Field {
    /// A starting position, a secret and a date serve only once.
    pub(crate) fn is_remembered(self) -> bool {
        !matches!(self, Self::Start | Self::Secret | Self::Day)
    }
}

/// The theme of a puzzle that may have any.
pub(super) const ANY: &str = "any";

fn themes(names: impl Iterator<Item = &'static str>) -> Domain {
    Domain::Choice([ANY].into_iter().chain(names).collect())
}

fn lessons(game: GameKind) -> Vec<&'static str> {
    Lesson::of(game).map(|lesson| lesson.id.as_str()).collect()
}

impl Options {
    pub(super) fn domain(&self, field: Field) -> Domain {
        fn of<T: Choice>() -> Domain {
            Domain::Choice(T::ALL.iter().map(|choice| choice.key()).collect())
        }
        let side = |field| self.number(field).unwrap_or(*c4::Rules::SIDES.end());
        match field {
            Field::Width | Field::Height => Domain::Number(c4::Rules::SIDES),
            Field::Connect => {
                let longest = side(Field::Width).max(side(Field::Height));
                Domain::Number(c4::Rules::MIN_CONNECT..=longest.max(c4::Rules::MIN_CONNECT))
            }
            Field::Moves => {
                let own_discs = (side(Field::Width) * side(Field::Height)).div_ceil(2);
                Domain::Number(1..=own_discs.min(c4::Puzzle::MAX_MOVES))
            }
            Field::Pegs => Domain::Number(1..=mm::Rules::MAX_PEGS),
            Field::Colors => Domain::Number(2..=mm::Rules::MAX_COLORS),
            Field::Turns => Domain::Number(TURNS),
            Field::First | Field::Second => of::<Seat>(),
            Field::Maker => of::<Maker>(),
            Field::Breaker => of::<Breaker>(),
            Field::Preset => of::<Preset>(),
            Field::Scoring => of::<Scoring>(),
            Field::Difficulty => of::<Difficulty>(),
            Field::Repeats | Field::Daily => of::<Switch>(),
            Field::Theme => themes(c4::Motif::ALL.iter().map(|motif| motif.name())),
            Field::Technique => themes(THEMES.iter().map(|technique| technique.name())),
            Field::Connect4Lesson => Domain::Choice(lessons(GameKind::Connect4)),
            Field::MastermindLesson => Domain::Choice(lessons(GameKind::Mastermind)),
            _ => Domain::Text,
        }
    }

    /// The default of `field`, which may follow from the others.
    pub(super) fn usual(&self, field: Field) -> String {
        let (grid, code) = (c4::Rules::default(), mm::Rules::default());
        let rules = || self.board().map(|board| board.rules()).ok();
        let word = match field {
            Field::Width => return grid.width().to_string(),
            Field::Height => return grid.height().to_string(),
            Field::Connect => return grid.connect().to_string(),
            Field::Pegs => return code.pegs().to_string(),
            Field::Colors => return code.colors().to_string(),
            Field::Turns => return rules().unwrap_or(code).default_turns().to_string(),
            Field::Preset => rules().and_then(Preset::of).map_or("own", Choice::key),
            Field::First => Seat::Human.key(),
            Field::Second => Seat::Medium.key(),
            Field::Maker => Maker::Computer.key(),
            Field::Breaker => Breaker::Human.key(),
            Field::Repeats => Switch::from(code.repeats()).key(),
            Field::Scoring => code.scoring().key(),
            Field::Difficulty => Difficulty::Medium.key(),
            Field::Daily => Switch::No.key(),
            Field::Theme | Field::Technique => ANY,
            Field::Connect4Lesson => lessons(GameKind::Connect4)[0],
            Field::MastermindLesson => lessons(GameKind::Mastermind)[0],
            _ => "",
        };
        word.to_owned()
    }

    /// Whether `field` means anything, given the others.
    pub(crate) fn needs(&self, field: Field) -> bool {
        let is = |field, word: &str| self.value(field) == word;
        let human = |field| is(field, Seat::Human.key());
        match field {
            Field::FirstName | Field::SecondName => human(Field::First) && human(Field::Second),
            Field::BreakerName | Field::MakerName => human(Field::Breaker) && human(Field::Maker),
            // Between two people, the secret is entered on the board, unseen.
            Field::Secret => human(Field::Maker) && !human(Field::Breaker),
            Field::Colors => self.text(Field::Symbols).is_none(),
            Field::Day => is(Field::Daily, Switch::Yes.key()),
            // The puzzle of the day is the same for everyone.
            Field::Theme | Field::Technique => is(Field::Daily, Switch::No.key()),
            Field::Moves => !self.needs(Field::Theme) || is(Field::Theme, ANY),
            Field::Difficulty => {
                let is_fixed = self
                    .motif()
                    .ok()
                    .flatten()
                    .and_then(c4::Motif::moves)
                    .is_some();
                !self.needs(Field::Theme) || (!is_fixed && is(Field::Technique, ANY))
            }
            _ => true,
        }
    }
}
