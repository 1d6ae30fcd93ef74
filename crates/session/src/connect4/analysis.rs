//! The analysis board: play both sides, and see what each column is worth. It is never saved.

use pions_connect4::Position;

use super::Game;
use crate::game::Game as _;
use crate::job::{Reply, Task};
use crate::record::{Cast, Identity, Play};
use crate::table::{Machine, Offer, Outcome};
use crate::{
    Action, Activity, Aid, Asker, Button, Entry, Field, Link, Options, Phrase, Record, Request,
    View, Wording,
};

pub(crate) struct Analysis {
    game: Game,
    /// Stands for two people who may use every help.
    players: Record,
}

impl Analysis {
    /// All the moves of `position` can be taken back.
    pub fn new(position: Position) -> Self {
        let players = Record::between_people(position, Identity::new(0)).aided(Aid::Retry);
        let Play::Connect4(play) = players.play.clone() else {
            unreachable!("a position is one of Connect Four");
        };
        let mut game = Game::new(play, 0);
        (game.advice.shows_values, game.advice.refines) = (true, true);
        Self { game, players }
    }

    fn link(&self) -> Link {
        Link::Position(self.game.play.position.clone())
    }
}

impl Machine for Analysis {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        self.game.offers(&self.players)
    }

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase> {
        self.game.entry(asker)
    }

    fn act(&mut self, asker: Asker, action: Action) -> Outcome {
        self.game.act(asker, action).map(|_| None)
    }

    fn task(&self) -> Option<Task> {
        self.game.task()
    }

    fn accept(&mut self, reply: Reply, _: f64) {
        self.game.accept(reply);
    }

    fn view(&self, asker: Asker, wording: &Wording) -> View {
        let (record, position) = (&self.players, &self.game.play.position);
        let start = Some(position).filter(|position| position.discs() > 0);
        View {
            activity: Activity::Analysis,
            title: wording.say(&Activity::Analysis.title()),
            options: Options::of_grid(position.rules()).with_some(Field::Start, start),
            links: vec![self.link().view(wording)],
            address: Some(self.link().address()),
            over: self.game.to_move().is_none(),
            ..self.game.view(Cast { record, asker }, wording)
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let advice = &self.game.advice;
        let presses = [
            (!advice.shows_values).then_some(Button::Values),
            advice.shows_marks.then_some(Button::Marks),
        ];
        let request = Request::Open(self.link().address(), Options::default());
        (
            request,
            presses.into_iter().flatten().map(Action::Press).collect(),
        )
    }
}
