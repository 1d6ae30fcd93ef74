//! What every screen is to the event loop. A screen names the next one, and never builds it.

use pions_session::remote::RoomLink;
use pions_session::{Activity, Answer, Job, LinkView, Options, Refusal, Request, Wording};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::{Action, Keys};
use super::shell::Shell;
use crate::remote::Invitation;

/// A screen to open.
#[derive(Clone, PartialEq)]
pub enum Place {
    Menu,
    /// The activities that are not on the first menu.
    More,
    Games,
    Progress,
    Rules,
    Appearance,
    /// The form of an activity, with these options over those used last.
    Form(Activity, Options),
    Table(Request),
    Room(Invitation),
    Links(Vec<LinkView>),
}

/// Where an action leads. After all but `Stay`, a double click or a held key stops.
pub enum Step {
    Stay,
    /// The same screen, on which the same input would now do something else: play the next
    /// person's move, or delete the next game.
    Advance,
    /// Closing the new screen comes back to this one.
    Open(Place),
    Replace(Place),
    Close,
}

impl Step {
    /// Opens whatever a pasted text holds. The options give the board that moves are for.
    pub fn open_text(text: &str, options: Options) -> Self {
        Self::Open(match RoomLink::parse(text) {
            Ok(link) => Place::Room(Invitation::Join(link, None)),
            Err(_) => Place::Table(Request::Open(text.to_owned(), options)),
        })
    }
}

/// One page of the interface. The title bar, the key bar and the help are drawn for it.
pub trait Screen {
    /// The parts of the title bar, from the general to the particular.
    fn title(&self, wording: &Wording) -> Vec<String>;

    /// Its own keys. Those for help, going back and quitting are added.
    fn keys(&self, wording: &Wording) -> Keys;

    /// The paragraphs that the help shows under the keys.
    fn help(&self, _: &Wording) -> Vec<String> {
        Vec::new()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect);

    /// [`Action::Back`] closes the screen, unless the answer is another step than `Stay`.
    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal>;

    /// Takes a pasted text, which is never a series of keys.
    fn paste(&mut self, text: &str, _: &mut Shell) -> Result<Step, Refusal> {
        Ok(Step::open_text(text, Options::default()))
    }

    /// Whether it is a page of text, which the up and down arrows scroll.
    fn is_text(&self) -> bool {
        false
    }

    /// The search to run for it now.
    fn job(&self) -> Option<&Job> {
        None
    }

    fn accept(&mut self, _: Answer) {}

    /// Whether the player is waiting for the engine.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Called when the screen comes to the front.
    fn enter(&mut self, _: &mut Shell) {}

    /// Called before the screen is drawn or given an input, to catch up with what has happened.
    fn settle(&mut self, _: &mut Shell) {}

    /// The lines to leave on the terminal when the program ends on this screen.
    fn farewell(&self, _: &Wording) -> Vec<String> {
        Vec::new()
    }
}
