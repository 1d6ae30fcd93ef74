//! "Your mistakes": the turning points of a person's own games, as puzzles.

use pions_connect4::Position;

use super::Attempt;
use super::history::{History, Played};
use super::journal::Page;
use crate::connect4::{self, GridView};
use crate::job::{Reply, Task};
use crate::mastermind::{self, Board};
use crate::puzzle::Order;
use crate::record::Play;
use crate::table::{Machine, Offer, Outcome};
use crate::{
    Action, Activity, Asker, Button, Choice, Date, Device, Entry, GameKind, Options, Phrase,
    Request, View, Wording, phrase,
};

/// Poses the first mistake that is due, and analyses games until there is one.
pub(crate) struct Mistakes {
    device: Device,
    game: GameKind,
    history: History,
    posed: Option<Posed>,
}

struct Posed {
    /// The key and the day of its game.
    key: String,
    day: Date,
    puzzle: Box<dyn Machine>,
}

/// The games whose mistake is to be tried `today`: those that come back, then the new ones.
pub(super) fn due<'a>(
    games: impl Iterator<Item = &'a Played>,
    page: &Page,
    today: Date,
) -> Vec<&'a Played> {
    let is_due = |game: &&Played| game.turn().is_some() && page.wait(&game.key, today) == Some(0);
    let is_back = |game: &&Played| page.mistakes.contains_key(&game.key);
    let (back, new): (Vec<_>, Vec<_>) = games.filter(is_due).partition(is_back);
    [back, new].concat()
}

impl Mistakes {
    /// `key` names the game whose mistake is wanted, whether it is due or not.
    pub fn open(device: &Device, game: GameKind, key: Option<&str>) -> Self {
        let mut mistakes = Self {
            device: device.clone(),
            game,
            history: History::read(device, |it| it == game),
            posed: None,
        };
        let named = (mistakes.history.games.iter()).find(|it| Some(&*it.key) == key);
        mistakes.posed = (named.and_then(|it| mistakes.pose(it))).or_else(|| mistakes.first());
        mistakes
    }

    fn due(&self) -> Vec<&Played> {
        let journal = self.device.journal().unwrap_or_default();
        let games = self.history.games.iter();
        due(games, journal.page(self.game), self.device.today())
    }

    fn first(&self) -> Option<Posed> {
        self.pose(self.due().first()?)
    }

    fn pose(&self, game: &Played) -> Option<Posed> {
        let turn = game.turn()?;
        let attempt = Attempt::at_mistake(&self.device, self.game, &game.key);
        let order = Order::with(self.game.puzzle(), Options::default(), attempt);
        let puzzle: Box<dyn Machine> = match &game.record.play {
            Play::Connect4(play) => Box::new(connect4::SecondChance::new(play, turn, order)),
            Play::Mastermind(play) => {
                let earlier = play.board.clues()[..turn].to_vec();
                let board = play.board.clone().with_clues(earlier);
                Box::new(mastermind::Puzzle::open(board, order))
            }
        };
        Some(Posed {
            key: game.key.clone(),
            day: Date::from_unix(game.record.saved_at),
            puzzle,
        })
    }

    /// The mistake that is due after the one on show or, when there is none left, a puzzle.
    fn another(&self) -> Request {
        let Some(posed) = &self.posed else {
            return Request::Again(self.game.puzzle());
        };
        let due = self.due();
        let mut later = due.iter().skip_while(|it| it.key != posed.key).skip(1);
        match later.next() {
            Some(next) => Request::mistake(self.game, next.key.clone()),
            None => Request::Mistakes(self.game),
        }
    }

    /// An empty board, and why there is nothing on it.
    fn vacant(&self, wording: &Wording) -> View {
        let activity = self.game.puzzle();
        let view = match self.game {
            GameKind::Connect4 => {
                let position = Position::new(pions_connect4::Rules::default());
                GridView::new(&position).into_view(activity, position.rules(), wording)
            }
            GameKind::Mastermind => {
                let board = Board::new(pions_mastermind::Rules::default(), None);
                board.frame(board.view(&[], wording), activity, wording)
            }
        };
        let is_searching = self.history.task().is_some();
        let status = match is_searching {
            true => "mistakes-searching",
            false => "mistakes-none",
        };
        View {
            status: wording.text(status),
            notes: vec![wording.say(&phrase!("mistakes-about", game = self.game.key()))],
            failure: self.history.failure().map(|why| wording.say(why)),
            over: !is_searching,
            ..view
        }
    }
}

impl Machine for Mistakes {
    fn offers(&self, asker: Asker) -> Vec<Offer> {
        match &self.posed {
            Some(posed) => posed.puzzle.offers(asker),
            None if self.history.task().is_some() => Vec::new(),
            None => vec![Offer::primary(Button::Another)],
        }
    }

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase> {
        let posed = self.posed.as_ref().ok_or(phrase!("not-offered"))?;
        posed.puzzle.entry(asker)
    }

    fn act(&mut self, asker: Asker, action: Action) -> Outcome {
        match &mut self.posed {
            Some(posed) if action != Action::Press(Button::Another) => {
                posed.puzzle.act(asker, action)
            }
            _ => Ok(Some(self.another())),
        }
    }

    fn task(&self) -> Option<Task> {
        match &self.posed {
            Some(posed) => posed.puzzle.task(),
            None => self.history.task(),
        }
    }

    fn accept(&mut self, reply: Reply, seconds: f64) {
        if let Some(posed) = &mut self.posed {
            posed.puzzle.accept(reply, seconds);
        } else if self.history.accept(reply) {
            self.posed = self.first();
        }
    }

    fn view(&self, asker: Asker, wording: &Wording) -> View {
        let (view, subtitle) = match &self.posed {
            Some(Posed { puzzle, day, .. }) => (
                puzzle.view(asker, wording),
                phrase!("mistakes-of-day", day = day.to_string()),
            ),
            None => (self.vacant(wording), phrase!("mistakes")),
        };
        View {
            subtitle: Some(wording.say(&subtitle)),
            address: Some(format!("#mistakes/{}", self.game.key())),
            ..view
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        match &self.posed {
            Some(posed) => (
                Request::mistake(self.game, posed.key.clone()),
                posed.puzzle.bookmark().1,
            ),
            None => (Request::Mistakes(self.game), Vec::new()),
        }
    }
}

impl GameKind {
    /// Its puzzles.
    pub(crate) fn puzzle(self) -> Activity {
        match self {
            Self::Connect4 => Activity::Connect4Puzzle,
            Self::Mastermind => Activity::MastermindPuzzle,
        }
    }
}
