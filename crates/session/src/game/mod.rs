//! A game in progress, of either kind: what is recorded of it, and what may follow it.

mod consent;
mod view;

use crate::device::Sheet;
use crate::job::{Reply, Task};
use crate::record::{Cast, Ending, Play};
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Aid, Asker, Button, Device, Entry, Link, Options, Phrase, Record, Refusal,
    Request, Side, View, Wording, connect4, mastermind, phrase,
};

/// The turns, undo and hints of one of the two games.
pub(crate) trait Game: Send {
    /// The game as it stands on the board.
    fn play(&self) -> Play;

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase>;

    /// Whether `asker` has something to take back.
    fn can_undo(&self, asker: Asker) -> bool;

    /// Hints, undo and the like, for the people at this screen.
    fn offers(&self, record: &Record) -> Vec<Offer>;

    /// Takes an action that is offered, and says what help it was.
    fn act(&mut self, asker: Asker, action: Action) -> Result<Option<Aid>, Refusal>;

    fn task(&self) -> Option<Task>;

    fn accept(&mut self, reply: Reply);

    /// The board, the status and the notes.
    fn view(&self, cast: Cast, wording: &Wording) -> View;

    /// The side that is to move, unless the game is over.
    fn to_move(&self) -> Option<Side>;

    /// The switches that are on.
    fn switches(&self) -> Vec<Button>;

    /// What else than the game can be shared.
    fn link(&self, record: &Record) -> Option<Link>;
}

/// A game and its record. Once that is finished it stays as it is, wherever the board goes.
pub(crate) struct Sitting {
    device: Device,
    sheet: Sheet,
    game: Box<dyn Game>,
    seed: u64,
    /// A take-back or a rematch that this side has asked the other for.
    asked: Option<(Side, Button)>,
}

impl Sitting {
    /// `seed` settles the computer's choices.
    pub fn new(device: &Device, sheet: Sheet, seed: u64) -> Self {
        Self {
            device: device.clone(),
            game: game_of(&sheet.record, seed),
            sheet,
            seed,
            asked: None,
        }
    }

    /// Whether the board shows an earlier moment of a finished game.
    fn is_looking_back(&self) -> bool {
        self.sheet.record.play.ending().is_some() && self.game.to_move().is_some()
    }

    /// Passes an action to the board, and records what it did.
    fn apply(&mut self, asker: Asker, action: Action) -> Outcome {
        let moved = !matches!(action, Action::Press(_));
        let aid = self.game.act(asker, action)?;
        if moved && self.sheet.record.is_over() {
            let another = self.sheet.record.copy_as(self.device.identity());
            self.sheet = Sheet::new(another.aided(Aid::Retry));
        }
        self.asked.take_if(|_| moved);
        self.record_board(aid, moved);
        Ok(None)
    }

    fn record_board(&mut self, aid: Option<Aid>, moved: bool) {
        let record = &mut self.sheet.record;
        if moved || !record.is_over() {
            record.play = self.game.play();
            record.aids.extend(aid);
            self.device.save(&mut self.sheet, moved);
        }
    }

    /// The game that follows. Whoever was sent a challenge sets the next one.
    fn rematch(&self) -> Request {
        let record = &self.sheet.record;
        match &record.play {
            Play::Mastermind(play) if record.is_challenge() => {
                Request::New(Activity::Challenge, Options::of_board(&play.empty_board()))
            }
            _ => Request::start(record.rematch(self.device.seed())),
        }
    }
}

fn game_of(record: &Record, seed: u64) -> Box<dyn Game> {
    match record.play.clone() {
        Play::Connect4(play) => Box::new(connect4::Game::new(play, seed)),
        Play::Mastermind(play) => Box::new(mastermind::Game::new(play, seed)),
    }
}

impl Record {
    /// Whether the computer has beaten a person at Connect Four.
    fn is_a_defeat(&self) -> bool {
        let defeat = self
            .play
            .lone_person()
            .map(|side| Ending::Won(side.other()));
        matches!(self.play, Play::Connect4(_)) && defeat.is_some() && self.ending() == defeat
    }

    /// Whether its secret is that of someone who is not here.
    pub(crate) fn is_challenge(&self) -> bool {
        matches!(self.play, Play::Mastermind(_))
            && self.play.swaps_sides()
            && self.aids.contains(&Aid::Link)
    }
}

impl Machine for Sitting {
    fn offers(&self, asker: Asker) -> Vec<Offer> {
        let record = &self.sheet.record;
        let mut offers = match asker {
            Asker::Device if record.is_over() => {
                let mut offers = vec![Offer::primary(Button::Review), Offer::open(Button::Rematch)];
                offers.extend(record.is_a_defeat().then(|| Offer::open(Button::Find)));
                offers
            }
            Asker::Device => Vec::new(),
            Asker::Side(side) => return self.distant_offers(side),
            Asker::Watcher if record.is_over() => return vec![Offer::primary(Button::Review)],
            Asker::Watcher => return Vec::new(),
        };
        if record.resigned.is_none() {
            offers.extend(self.game.offers(record));
        }
        if self.is_looking_back() && offers.iter().all(|offer| offer.button != Button::Redo) {
            offers.push(Offer::open(Button::Redo));
        }
        offers
    }

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase> {
        when(
            self.sheet.record.resigned.is_none(),
            phrase!("game-is-over"),
        )?;
        self.game.entry(asker)
    }

    fn act(&mut self, asker: Asker, action: Action) -> Outcome {
        let record = &self.sheet.record;
        match (asker, action) {
            (_, Action::Press(Button::Review)) => Ok(Some(Request::review_of(record))),
            (_, find @ Action::Press(Button::Find)) => {
                Ok(Some(Request::review_of(record).then(vec![find])))
            }
            (Asker::Side(side), Action::Press(button)) => self.press_distant(side, button),
            (_, Action::Press(Button::Rematch)) => Ok(Some(self.rematch())),
            // Mastermind has no redo of its own, so the board goes straight back to the ending.
            (_, Action::Press(Button::Redo)) if matches!(record.play, Play::Mastermind(_)) => {
                self.game = game_of(record, self.seed);
                Ok(None)
            }
            (_, action) => self.apply(asker, action),
        }
    }

    fn task(&self) -> Option<Task> {
        (self.game.task()).filter(|_| self.sheet.record.resigned.is_none())
    }

    fn accept(&mut self, reply: Reply, _: f64) {
        self.game.accept(reply);
        self.record_board(None, false);
    }

    fn view(&self, asker: Asker, wording: &Wording) -> View {
        self.describe(asker, wording)
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let switches = self.game.switches().into_iter().map(Action::Press);
        (Request::sheet(self.sheet.clone()), switches.collect())
    }

    fn record(&self) -> Option<&Record> {
        Some(&self.sheet.record)
    }
}
