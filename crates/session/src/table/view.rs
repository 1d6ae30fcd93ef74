//! All that a front end draws. Every activity has the same view, with one of two boards in it.

use serde::{Deserialize, Serialize};

use super::{Button, Entry};
use crate::connect4::GridView;
use crate::mastermind::PegsView;
use crate::{Activity, Course, Link, Options, Side, Wording};

/// A table as one asker sees it, in one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// The activity, or the one that is being reviewed.
    pub activity: Activity,
    /// "Connect Four", "Mastermind puzzle".
    pub title: String,
    /// The date and the difficulty of a puzzle.
    pub subtitle: Option<String>,
    /// The rules in a few words.
    pub rules: String,
    /// The board.
    pub scene: Scene,
    /// The two sides of a game.
    pub players: Vec<PlayerView>,
    /// The running score of a series of games.
    pub score: Option<String>,
    /// The steps of a review.
    pub course: Option<Course>,
    /// Who played the last move, and where.
    pub last_move: Option<String>,
    /// What to do now, or how it ended.
    pub status: String,
    /// A hint, an explanation or the answer to a try, a paragraph each.
    pub notes: Vec<String>,
    /// Why the engine could not do its job.
    pub failure: Option<String>,
    /// That this game is practice, and why.
    pub practice: Option<String>,
    /// How to play, a paragraph each.
    pub help: Vec<String>,
    /// What the board takes now.
    pub entry: Option<Entry>,
    /// The buttons, in order.
    pub buttons: Vec<ButtonView>,
    /// What can be shared, the most natural first.
    pub links: Vec<LinkView>,
    /// What a form that is opened from here starts with, besides the options used last.
    pub options: Options,
    /// The name under which the game is stored, with all its moves.
    pub saved: Option<String>,
    /// The query or the fragment that leads back here, where there is one.
    pub address: Option<String>,
    /// Whether the game, the puzzle or the lesson has ended.
    pub over: bool,
    /// Whether something is waiting for a job.
    pub thinking: bool,
}

/// The board of one of the two games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Scene {
    /// Connect Four.
    Grid(Box<GridView>),
    /// Mastermind.
    Pegs(Box<PegsView>),
}

/// One side of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerView {
    /// Which one.
    pub side: Side,
    /// "X", "O", "Breaker" or "Maker".
    pub role: String,
    /// "You", "Player 2", "Computer (Medium)" or a person's name.
    pub name: String,
    /// Whether a person sits there.
    pub person: bool,
    /// Whether this side is to move, or has won.
    pub active: bool,
    /// At a distance: whether this person is connected.
    pub connected: Option<bool>,
}

/// A button to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ButtonView {
    /// What to press.
    pub button: Button,
    /// Its name, in a word or three.
    pub label: String,
    /// Whether it can be pressed now.
    pub enabled: bool,
    /// For a switch: whether it is on.
    pub on: Option<bool>,
    /// Whether it is the natural way on.
    pub primary: bool,
}

/// Something to share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkView {
    /// "Link to this game".
    pub label: String,
    /// What follows the site's address, from its `?` or its `#`.
    pub query: String,
    /// What to send before the link.
    pub message: Option<String>,
}

impl View {
    /// A view of `activity` that has only its board and its rules.
    pub(crate) fn new(activity: Activity, rules: String, scene: Scene, wording: &Wording) -> Self {
        Self {
            activity,
            title: wording.say(&activity.title()),
            subtitle: None,
            rules,
            scene,
            players: Vec::new(),
            score: None,
            course: None,
            last_move: None,
            status: String::new(),
            notes: Vec::new(),
            failure: None,
            practice: None,
            help: Vec::new(),
            entry: None,
            buttons: Vec::new(),
            links: Vec::new(),
            options: Options::default(),
            saved: None,
            address: None,
            over: false,
            thinking: false,
        }
    }

    /// The Connect Four board, if that is the scene.
    pub fn grid(&self) -> Option<&GridView> {
        match &self.scene {
            Scene::Grid(grid) => Some(grid),
            Scene::Pegs(_) => None,
        }
    }

    /// The Mastermind board, if that is the scene.
    pub fn pegs(&self) -> Option<&PegsView> {
        match &self.scene {
            Scene::Pegs(pegs) => Some(pegs),
            Scene::Grid(_) => None,
        }
    }

    /// The button, if it can be pressed now.
    pub fn offers(&self, button: Button) -> Option<&ButtonView> {
        (self.buttons.iter()).find(|view| view.button == button && view.enabled)
    }
}

impl LinkView {
    /// Whether the site's address has already been put before the query.
    pub fn is_whole(&self) -> bool {
        self.query.starts_with("http")
    }

    /// What to send, given the address of the `site`.
    pub fn text(&self, site: &str) -> String {
        let site = if self.is_whole() { "" } else { site };
        match &self.message {
            Some(message) => format!("{message} {site}{}", self.query),
            None => format!("{site}{}", self.query),
        }
    }
}

impl Link {
    pub(crate) fn view(&self, wording: &Wording) -> LinkView {
        let id = match self {
            Self::Position(_) => "link-position",
            Self::Game(_) => "link-game",
            Self::Connect4Puzzle { .. }
            | Self::Connect4Study { .. }
            | Self::MastermindPuzzle(_) => "link-puzzle",
            Self::Challenge(_) => "link-challenge",
        };
        LinkView {
            label: wording.text(id),
            query: self.address(),
            message: None,
        }
    }
}
