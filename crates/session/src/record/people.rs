//! Who plays: their names, their running score, and what each is called in a sentence.

use serde::{Deserialize, Serialize};

use super::{Ending, Record};
use crate::{Asker, Choice, GameKind, Phrase, Refusal, Side, phrase};

/// What a person calls themselves: a short line with nothing in it that a screen would obey.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    const LONGEST: usize = 24;

    pub fn new(text: &str) -> Result<Self, Refusal> {
        let turns_text = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_plain = !text.contains(|c: char| c.is_control() || turns_text(c));
        match is_plain && (1..=Self::LONGEST).contains(&text.trim().chars().count()) {
            true => Ok(Self(text.trim().to_owned())),
            false => Err(phrase!("name-refused", most = Self::LONGEST).into()),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::new(&text)
    }
}

/// The results of the earlier games of a series, by the sides of the present one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub won: [u16; 2],
    pub drawn: u16,
}

impl Series {
    pub fn after(mut self, ending: Option<Ending>) -> Self {
        let count = match ending {
            Some(Ending::Won(side)) => &mut self.won[side.index()],
            Some(Ending::Drawn) => &mut self.drawn,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }

    pub fn games(self) -> usize {
        let [first, second] = self.won;
        [first, second, self.drawn].map(usize::from).iter().sum()
    }
}

/// The people of a record, as one asker knows them.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub record: &'a Record,
    pub asker: Asker,
}

impl Cast<'_> {
    /// The side that is spoken to as "you", if that is clear.
    pub fn you(self) -> Option<Side> {
        let Record { names, series, .. } = self.record;
        let is_anonymous = *names == [None, None] && series.games() == 0;
        match (self.asker, self.record.play.lone_person()) {
            (Asker::Side(side), _) | (Asker::Device, Some(side)) => Some(side),
            // Once a code is hidden, only the breaker is at the screen.
            (Asker::Device, None) if self.record.game() == GameKind::Mastermind => {
                (is_anonymous && self.record.play.is_person(Side::BREAKER)).then_some(Side::BREAKER)
            }
            _ => None,
        }
    }

    /// The message `id`, about `side`. Its `$who` is `you`, `computer`, `named` (with a `$name`)
    /// or `player` (with a `$number`).
    pub fn about(self, id: &'static str, side: Side) -> Phrase {
        let Record { play, series, .. } = self.record;
        let name = self.record.names[side.index()].as_ref();
        let who = match name {
            _ if self.you() == Some(side) => "you",
            _ if !play.is_person(side) => "computer",
            Some(_) => "named",
            None => "player",
        };
        // People keep their numbers when they change sides.
        let has_swapped = play.swaps_sides() && series.games() % 2 == 1;
        let number = if has_swapped { side.other() } else { side }.number();
        Phrase::new(id)
            .with("who", who)
            .with("name", name.map_or("", |name| &name.0))
            .with("number", number)
            .with("seat", play.seat(side))
            .with("symbol", side.player().symbol())
    }

    /// "You", "Player 2", "Computer (Medium)" or a name.
    pub fn name(self, side: Side) -> Phrase {
        let level = Phrase::new(format!("seat-{}", self.record.play.seat(side)));
        self.about("player-name", side).with("level", level)
    }

    /// The running score, from the second game of a series on.
    pub fn score(self) -> Option<Phrase> {
        let now = self.record.series.after(self.record.ending());
        let wins = |side: &Side| {
            phrase!(
                "series-wins",
                player = self.name(*side),
                won = now.won[side.index()]
            )
        };
        let [first, second] = [0, 1].map(|index| wins(&Side::ALL[index]));
        (self.record.series.games() > 0).then(|| {
            phrase!(
                "series-score",
                first = first,
                second = second,
                drawn = now.drawn
            )
        })
    }
}
