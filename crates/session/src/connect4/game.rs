//! A game of Connect Four in progress: turns and undo.

use pions_connect4::{Column, Position, Status};

use super::advice::Advice;
use super::task::Question;
use super::{Play, Reply, Seat};
use crate::job::{self, derive_seed};
use crate::record::{self, Cast};
use crate::table::{Offer, when};
use crate::{
    Action, Activity, Aid, Asker, Button, Choice, Entry, Field, Link, Options, Phrase, Record,
    Refusal, Side, View, Wording, game, phrase,
};

pub(crate) struct Game {
    pub(super) play: Play,
    pub(super) advice: Advice,
    seed: u64,
    /// The moves taken back, the next to replay last.
    undone: Vec<Column>,
    failure: Option<Phrase>,
}

impl Game {
    /// `seed` decides among the computer's equal moves.
    pub fn new(play: Play, seed: u64) -> Self {
        Self {
            play,
            advice: Advice::default(),
            seed,
            undone: Vec::new(),
            failure: None,
        }
    }

    fn side_to_move(&self) -> Side {
        self.play.position.to_move().into()
    }

    /// How far back a person whom `asker` stands for last moved.
    fn moves_to_undo(&self, asker: Asker) -> Option<usize> {
        let to_move = self.side_to_move();
        let is_theirs = |side| self.play.seat(side) == Seat::Human && asker.holds(side);
        [(1, to_move.other()), (2, to_move)]
            .into_iter()
            .find(|&(count, side)| count <= self.play.moves().len() && is_theirs(side))
            .map(|(count, _)| count)
    }

    fn advance(&mut self, column: Column) -> Result<(), Refusal> {
        self.play.position.play(column)?;
        self.undone.clear();
        self.position_changed();
        Ok(())
    }

    fn undo(&mut self, asker: Asker) {
        for _ in 0..self.moves_to_undo(asker).unwrap_or(0) {
            self.undone.extend(self.play.position.undo());
        }
        self.position_changed();
    }

    /// Plays again up to a person's next turn.
    fn redo(&mut self) -> Result<(), Refusal> {
        while let Some(column) = self.undone.pop() {
            self.play.position.play(column)?;
            if self.play.seat(self.side_to_move()) == Seat::Human {
                break;
            }
        }
        self.position_changed();
        Ok(())
    }

    fn position_changed(&mut self) {
        self.advice.position_changed();
        self.failure = None;
    }

    fn status(&self, cast: Cast) -> Phrase {
        let side = self.side_to_move();
        match self.play.position.status() {
            Status::Ongoing => cast.about("c4-turn", side),
            Status::Won(player) => cast.about("c4-won", player.into()),
            Status::Draw => phrase!("c4-drawn"),
        }
    }
}

/// The column that a dropped disc or a typed line names.
pub(super) fn column_of(position: &Position, action: &Action) -> Result<Column, Refusal> {
    let rules = position.rules();
    Ok(match action {
        Action::Drop(index) => rules.column(index.saturating_add(1))?,
        Action::Type(text) => rules.parse_column(text)?,
        _ => return Err(phrase!("not-offered").into()),
    })
}

impl game::Game for Game {
    fn play(&self) -> record::Play {
        record::Play::Connect4(self.play.clone())
    }

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase> {
        let side = self.to_move().ok_or(phrase!("game-is-over"))?;
        when(
            self.play.seat(side) == Seat::Human,
            phrase!("computers-turn"),
        )?;
        when(asker.holds(side), phrase!("not-your-turn"))?;
        Ok(Entry::Column)
    }

    fn can_undo(&self, asker: Asker) -> bool {
        self.moves_to_undo(asker).is_some()
    }

    fn offers(&self, record: &Record) -> Vec<Offer> {
        if !self.play.seats.contains(&Seat::Human) {
            return Vec::new();
        }
        let mut offers = vec![
            Offer::new(Button::Hint, self.entry(Asker::Device).map(drop)),
            Offer::switch(Button::Values, self.advice.shows_values),
            Offer::greyed_unless(Button::Undo, self.can_undo(Asker::Device)),
            Offer::greyed_unless(Button::Redo, !self.undone.is_empty()),
        ];
        if record.aids.contains(&Aid::Retry) {
            offers.insert(2, Offer::switch(Button::Marks, self.advice.shows_marks));
        }
        offers
    }

    fn act(&mut self, asker: Asker, action: Action) -> Result<Option<Aid>, Refusal> {
        let Action::Press(button) = action else {
            self.advance(column_of(&self.play.position, &action)?)?;
            // A switch that was turned on while looking back at a finished game helps this one.
            return Ok(self.advice.shows_values.then_some(Aid::Values));
        };
        match button {
            Button::Undo => self.undo(asker),
            Button::Redo => self.redo()?,
            _ => self.advice.press(button),
        }
        Ok(Some(match button {
            Button::Undo | Button::Redo => Aid::TakeBacks,
            Button::Values => Aid::Values,
            _ => Aid::Hints,
        }))
    }

    fn task(&self) -> Option<job::Task> {
        let side = self.to_move().filter(|_| self.failure.is_none())?;
        let position = &self.play.position;
        let seed = derive_seed(self.seed, position.discs());
        let question = match self.play.seat(side).level() {
            Some(level) => Question::Move { level, seed },
            None => self.advice.question(position, seed)?,
        };
        Some(question.about(position))
    }

    fn accept(&mut self, reply: job::Reply) {
        match Reply::of(reply) {
            Some(Reply::Move(column)) => {
                self.failure = self.advance(column).err().map(|refusal| refusal.phrase);
            }
            Some(Reply::Failed(phrase)) => self.failure = Some(phrase),
            Some(reply) => self.advice.accept(reply),
            None => {}
        }
    }

    fn view(&self, cast: Cast, wording: &Wording) -> View {
        let Play {
            start,
            position,
            seats,
        } = &self.play;
        let rules = position.rules();
        let (grid, notes) = self.advice.view(position, wording);
        let last_move = self.play.moves().last().map(|&column| {
            let played = cast.about("c4-played", self.side_to_move().other());
            wording.say(&played.with("column", rules.label(column)))
        });
        View {
            status: wording.say(&self.status(cast)),
            last_move,
            notes: wording.say_all(&notes),
            failure: self.failure.as_ref().map(|failure| wording.say(failure)),
            options: Options::of_grid(rules)
                .with(Field::First, seats[0].key())
                .with(Field::Second, seats[1].key())
                .with_some(Field::Start, Some(start).filter(|start| start.discs() > 0)),
            ..grid.into_view(Activity::Connect4, rules, wording)
        }
    }

    fn to_move(&self) -> Option<Side> {
        self.play.ending().is_none().then(|| self.side_to_move())
    }

    fn switches(&self) -> Vec<Button> {
        self.advice.switches()
    }

    fn link(&self, _: &Record) -> Option<Link> {
        Some(Link::Position(self.play.position.clone()))
    }
}
