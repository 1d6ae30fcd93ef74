//! From options to rules, seats and names, or to the field that is wrong.

use pions_connect4::{self as c4, Position, Status};
use pions_mastermind::{self as mm, Alphabet};

use super::field::{ANY, Domain, Switch};
use super::{Activity, Fault, Field, Options};
use crate::mastermind::{Board, Maker};
use crate::record::Name;
use crate::{Arg, Choice, Date, Phrase, connect4, mastermind, phrase};

impl Options {
    /// The Connect Four rules.
    pub fn grid(&self) -> Result<c4::Rules, Fault> {
        let (width, height) = (self.number(Field::Width)?, self.number(Field::Height)?);
        c4::Rules::new(width, height, self.number(Field::Connect)?).map_err(Field::Connect.blame())
    }

    /// The Mastermind rules and colours, with no clue. It has turns only if they were given.
    pub fn board(&self) -> Result<Board, Fault> {
        let symbols = self.text(Field::Symbols).map(Alphabet::custom).transpose();
        let symbols = symbols.map_err(Field::Symbols.blame())?;
        let colors = match &symbols {
            Some(symbols) => symbols.colors(),
            None => self.number(Field::Colors)?,
        };
        let rules = mm::Rules::new(self.number(Field::Pegs)?, colors);
        let rules = rules.map_err(Field::Pegs.blame())?;
        let rules = rules.with_scoring(self.choice(Field::Scoring)?);
        let rules = match self.choice(Field::Repeats)? {
            Switch::Yes => rules,
            Switch::No => rules.without_repeats().map_err(Field::Repeats.blame())?,
        };
        let turns = (self.0.get(&Field::Turns)).map(|_| self.number(Field::Turns));
        Ok(Board::new(rules, symbols).with_turns(turns.transpose()?))
    }

    /// The position to start from. A grid or a link sets the size.
    pub fn position(&self) -> Result<Position, Fault> {
        let rules = self.grid()?;
        match self.text(Field::Start) {
            Some(text) => connect4::read_position(rules, text).map_err(Field::Start.blame()),
            None => Ok(Position::new(rules)),
        }
    }

    pub(crate) fn connect4(&self) -> Result<connect4::Play, Fault> {
        let start = self.position()?;
        if start.status() != Status::Ongoing {
            return Err(Field::Start.blame()(phrase!("start-is-over")));
        }
        let seats = [self.choice(Field::First)?, self.choice(Field::Second)?];
        Ok(connect4::Play::new(start, seats))
    }

    pub(crate) fn mastermind(&self) -> Result<mastermind::Play, Fault> {
        let (maker, breaker) = (self.choice(Field::Maker)?, self.choice(Field::Breaker)?);
        let mut board = self.board()?;
        let secret = self.text(Field::Secret).map(|text| board.read_code(text));
        let secret = secret.transpose().map_err(Field::Secret.blame())?;
        if maker == Maker::Adversary && secret.is_some() {
            return Err(Field::Secret.blame()(phrase!("mm-adversary-has-no-secret")));
        }
        let turns = self.number(Field::Turns)?;
        Ok(mastermind::Play {
            secret,
            ..mastermind::Play::new(self.board()?, turns, maker, breaker)
        })
    }

    /// The names of the two sides, where two people play.
    pub(crate) fn names(&self, activity: Activity) -> Result<[Option<Name>; 2], Fault> {
        let fields = match activity {
            Activity::Connect4 => [Field::FirstName, Field::SecondName],
            _ => [Field::BreakerName, Field::MakerName],
        };
        let [first, second] = fields.map(|field| self.name(field));
        Ok([first?, second?])
    }

    fn name(&self, field: Field) -> Result<Option<Name>, Fault> {
        let text = self.text(field).filter(|_| self.needs(field));
        text.map(Name::new).transpose().map_err(field.blame())
    }

    /// The length of a Connect Four puzzle, unless its difficulty is to decide.
    pub(crate) fn puzzle_moves(&self) -> Result<Option<usize>, Fault> {
        let given = self.text(Field::Moves);
        given.map(|_| self.number(Field::Moves)).transpose()
    }

    /// The theme that `field` asks for, if it asks for one.
    pub(crate) fn theme(&self, field: Field) -> Result<Option<&'static str>, Fault> {
        Ok(Some(self.key(field)?).filter(|&key| key != ANY))
    }

    /// The theme of a Connect Four puzzle.
    pub(crate) fn motif(&self) -> Result<Option<c4::Motif>, Fault> {
        let name = self.theme(Field::Theme)?;
        Ok((c4::Motif::ALL.iter().copied()).find(|motif| Some(motif.name()) == name))
    }

    /// The day of a daily puzzle.
    pub(crate) fn day(&self, today: Date) -> Result<Option<Date>, Fault> {
        match (self.text(Field::Day), self.choice::<Switch>(Field::Daily)?) {
            (Some(text), _) => Date::parse(text).map(Some).map_err(Field::Day.blame()),
            (None, daily) => Ok((daily == Switch::Yes).then_some(today)),
        }
    }

    /// Whether `activity` can start with these options.
    pub(crate) fn check(&self, activity: Activity) -> Result<(), Fault> {
        match activity {
            Activity::Connect4 => self.connect4().and(self.names(activity)).map(drop),
            Activity::Analysis => self.position().map(drop),
            Activity::Connect4Puzzle => self
                .grid()
                .and(self.puzzle_moves())
                .and(self.motif())
                .map(drop),
            Activity::MastermindPuzzle => self.board().and(self.theme(Field::Technique)).map(drop),
            Activity::Mastermind => self.mastermind().and(self.names(activity)).map(drop),
            Activity::Connect4Lesson | Activity::MastermindLesson => {
                self.key(activity.game().lesson_field()).map(drop)
            }
            Activity::Connect4Room => self.connect4().and(self.name(Field::Name)).map(drop),
            Activity::MastermindRoom => self.mastermind().and(self.name(Field::Name)).map(drop),
            _ => self.board().map(drop),
        }?;
        self.day(Date::from_unix(0)).map(drop)
    }

    pub(crate) fn number(&self, field: Field) -> Result<usize, Fault> {
        let Domain::Number(range) = self.domain(field) else {
            unreachable!("{field:?} is not a number");
        };
        let number = self.value(field).trim().parse().ok();
        number.filter(|it| range.contains(it)).ok_or_else(|| {
            let refusal = phrase!(
                "option-out-of-range",
                min = *range.start(),
                max = *range.end()
            );
            field.blame()(refusal.with("option", field.label()))
        })
    }

    pub(crate) fn choice<T: Choice>(&self, field: Field) -> Result<T, Fault> {
        let key = self.key(field)?;
        Ok(T::from_key(key).expect("a field's choices are those of its type"))
    }

    /// Which of its choices `field` has.
    pub(crate) fn key(&self, field: Field) -> Result<&'static str, Fault> {
        let Domain::Choice(keys) = self.domain(field) else {
            unreachable!("{field:?} is not a choice");
        };
        let value = self.value(field);
        let key = keys.iter().copied().find(|&key| key == value.trim());
        key.ok_or_else(|| {
            let choices = Arg::any(keys);
            let refusal = phrase!("option-unknown", option = field.label(), choices = choices);
            field.blame()(refusal)
        })
    }
}

impl Field {
    pub(super) fn label(self) -> Phrase {
        Phrase::new(format!("option-{}", self.key()))
    }
}
