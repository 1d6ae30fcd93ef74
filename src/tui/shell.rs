//! What all the screens share: the device, the language, the look and the messages to show.

use std::sync::mpsc::Sender;

use pions_session::{Device, Lang, Phrase, Preference, Wording};

use super::abilities::Abilities;
use super::events::Event;
use super::theme::{Scheme, Theme};
use crate::context::Context;

pub struct Shell {
    pub device: Device,
    pub wording: Wording,
    pub theme: Theme,
    pub animations: bool,
    /// What the device had to say, shown until the next action.
    pub notices: Vec<Phrase>,
    /// Whether the game played last is saved and unfinished.
    pub resumable: bool,
    /// The way to wake the event loop.
    pub events: Sender<Event>,
}

impl Shell {
    pub fn new(context: &Context, events: Sender<Event>) -> Self {
        let device = context.device();
        let kept = device.preference(Preference::Lang);
        let kept = kept.and_then(|code| Lang::from_locale(&code));
        let lang = kept.filter(|_| !context.lang_given);
        let abilities = Abilities::detect(context.color, |name| std::env::var(name).ok());
        let mut shell = Self {
            device,
            wording: crate::wording(lang.unwrap_or(context.wording.lang())).wrapped(),
            theme: Theme::new(abilities, None),
            animations: true,
            notices: Vec::new(),
            resumable: false,
            events,
        };
        shell.dress();
        shell
    }

    /// Takes the look that the device remembers.
    pub fn dress(&mut self) {
        let scheme = self.device.preference(Preference::Theme);
        self.theme = Theme::new(self.theme.abilities, scheme.and_then(Scheme::named));
        self.animations = self.device.preference(Preference::Animations).as_deref() != Some("no");
    }

    pub fn speak(&mut self, lang: Lang) {
        self.device.prefer(Preference::Lang, Some(lang.code()));
        self.wording = crate::wording(lang).wrapped();
    }

    pub fn gather_notices(&mut self) {
        self.notices.extend(self.device.take_notices());
    }
}
