//! Hiding a code in a link, for a friend to find on their own device.

use pions_mastermind::Code;

use super::{Board, Breaker, Maker, Play};
use crate::job::{Reply, Task};
use crate::record::{self, Identity};
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Aid, Asker, Button, Entry, Field, Link, Options, Phrase, Record, Refusal,
    Request, View, Wording, phrase,
};

/// A secret, and the game in which to find it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub(crate) board: Board,
    pub(crate) turns: usize,
    pub(crate) secret: Code,
    /// Tells it from another challenge that happens to have the same secret.
    pub(crate) id: Option<Identity>,
}

impl Challenge {
    /// The friend's game, which is the same one however often they open the link.
    pub(crate) fn record(&self) -> Record {
        let id = Identity::of(&Link::Challenge(self.clone()).address());
        let play = Play {
            secret: Some(self.secret.clone()),
            ..Play::new(self.board.clone(), self.turns, Maker::Human, Breaker::Human)
        };
        Record::new(record::Play::Mastermind(play), [None, None], id).aided(Aid::Link)
    }
}

/// The maker's side of a challenge.
pub(crate) struct Hiding {
    board: Board,
    turns: usize,
    secret: Option<Code>,
    id: Option<Identity>,
}

impl Hiding {
    pub fn new(options: &Options, id: Identity) -> Result<Self, Refusal> {
        Ok(Self {
            board: options.board()?.with_turns(None),
            turns: options.number(Field::Turns)?,
            secret: None,
            id: Some(id),
        })
    }

    pub fn done(
        Challenge {
            board,
            turns,
            secret,
            id,
        }: Challenge,
    ) -> Self {
        let secret = Some(secret);
        Self {
            board,
            turns,
            secret,
            id,
        }
    }

    fn link(&self) -> Option<Link> {
        Some(Link::Challenge(Challenge {
            board: self.board.clone(),
            turns: self.turns,
            secret: self.secret.clone()?,
            id: self.id.clone(),
        }))
    }

    fn options(&self) -> Options {
        Options::of_board(&self.board.clone().with_turns(Some(self.turns)))
    }
}

impl Machine for Hiding {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        Vec::from_iter(self.secret.as_ref().map(|_| Offer::open(Button::Another)))
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        when(self.secret.is_none(), phrase!("mm-challenge-ready")).map(|()| Entry::Secret)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        if action == Action::Press(Button::Another) {
            return Ok(Some(Request::New(Activity::Challenge, self.options())));
        }
        self.secret = Some(self.board.take_secret(&action)?);
        Ok(None)
    }

    fn task(&self) -> Option<Task> {
        None
    }

    fn accept(&mut self, _: Reply, _: f64) {}

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let status = match self.secret {
            Some(_) => phrase!("mm-challenge-ready"),
            None => phrase!("mm-challenge-choose"),
        };
        View {
            status: wording.say(&status),
            links: self.link().iter().map(|link| link.view(wording)).collect(),
            options: self.options(),
            over: self.secret.is_some(),
            ..(self.board).frame(self.board.view(&[], wording), Activity::Challenge, wording)
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let request = match self.link() {
            Some(link) => Request::made(Activity::Challenge, self.options(), link.address()),
            None => Request::New(Activity::Challenge, self.options()),
        };
        (request, Vec::new())
    }
}
