//! What the puzzles of both games have in common.

use crate::choice::choices;
use crate::progress::Attempt;
use crate::table::{Offer, Outcome};
use crate::{
    Action, Activity, Button, Choice, Date, Device, Field, Lesson, Link, LinkView, Options, Phrase,
    Refusal, Request, View, Wording, phrase,
};

choices! {
    /// How hard a puzzle is.
    pub enum Difficulty {
        /// For a first try.
        Easy = "easy",
        /// For most players.
        Medium = "medium",
        /// For those who like to think.
        Hard = "hard",
    }
}

impl Difficulty {
    /// Its name for players.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("difficulty-{}", self.key()))
    }
}

/// How far a puzzle has come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Preparing,
    /// No puzzle could be made, for this reason.
    Unavailable(Phrase),
    Open,
    Solved,
    Revealed,
}

impl Phase {
    pub fn check_open(&self) -> Result<(), Phrase> {
        match self {
            Self::Open => Ok(()),
            Self::Preparing => Err(phrase!("puzzle-preparing")),
            _ => Err(phrase!("puzzle-is-over")),
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Solved | Self::Revealed)
    }

    /// The theme, once naming it spoils nothing.
    pub fn naming(&self, theme: Option<&str>) -> Option<Phrase> {
        let name = Phrase::new(format!("theme-{}", theme.filter(|_| self.is_over())?));
        Some(phrase!("puzzle-theme", theme = name))
    }

    /// The buttons of a puzzle that can be played if `ready`.
    pub fn offers(
        &self,
        ready: Result<(), Phrase>,
        can_undo: bool,
        theme: Option<&str>,
    ) -> Vec<Offer> {
        let mut offers = vec![
            Offer::new(Button::Hint, ready.clone()),
            Offer::greyed_unless(Button::Undo, ready.is_ok() && can_undo),
            Offer::new(Button::Reveal, ready),
        ];
        match self {
            Self::Preparing | Self::Open => offers.push(Offer::open(Button::Another)),
            _ => offers.insert(0, Offer::primary(Button::Another)),
        }
        let lesson = lesson(theme).filter(|_| self.is_over());
        offers.extend(lesson.map(|_| Offer::open(Button::Lesson)));
        offers
    }
}

/// What opens the lesson that teaches `theme`.
pub(crate) fn lesson(theme: Option<&str>) -> Option<Request> {
    Lesson::teaching(theme?).map(Lesson::request)
}

/// How a puzzle was asked for, and what has been done on it.
pub(crate) struct Order {
    activity: Activity,
    options: Options,
    /// `None` for a puzzle that came from someone's link.
    pub recipe: Option<Recipe>,
    pub actions: Vec<Action>,
    /// How many tries were wrong.
    pub misses: usize,
    attempt: Attempt,
}

#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub difficulty: Difficulty,
    pub day: Option<Date>,
    pub seed: u64,
}

impl Order {
    pub fn new(activity: Activity, options: Options, device: &Device) -> Result<Self, Refusal> {
        let day = options.day(device.today())?;
        let recipe = Recipe {
            difficulty: options.choice(Field::Difficulty)?,
            day,
            seed: day.map_or_else(|| device.seed(), Date::seed),
        };
        // Today's puzzle stays the same one when it is reloaded after midnight.
        let options = options.with_some(Field::Day, day);
        Ok(Self {
            recipe: Some(recipe),
            ..Self::with(
                activity,
                options,
                Attempt::new(device, activity.game(), day),
            )
        })
    }

    /// For a puzzle from a link. The `options` are those of the next one.
    pub fn shared(activity: Activity, options: Options, device: &Device) -> Self {
        Self::with(
            activity,
            options,
            Attempt::new(device, activity.game(), None),
        )
    }

    pub fn with(activity: Activity, options: Options, attempt: Attempt) -> Self {
        Self {
            activity,
            options,
            recipe: None,
            actions: Vec::new(),
            misses: 0,
            attempt,
        }
    }

    /// Keeps the player's progress up to date. Call it after each action and each answer.
    pub fn follow(&mut self, phase: &Phase, link: Option<Link>, theme: Option<&str>) {
        let is_hint = |action: &&Action| **action == Action::Press(Button::Hint);
        let hints = self.actions.iter().filter(is_hint).count();
        if let Some(link) = link {
            (self.attempt).tell(&link, theme, [self.misses, hints], phase);
        }
    }

    /// How this daily puzzle went, now or the first time that it was played.
    fn daily_result(&self) -> Option<Phrase> {
        let recipe = self.recipe?;
        let name = phrase!("daily-name", title = self.activity.title())
            .with("day", recipe.day?.to_string())
            .with("difficulty", recipe.difficulty.name());
        self.attempt.result(name)
    }

    /// A random puzzle of the same kind.
    pub fn another(&self) -> Outcome {
        let mut options = self.options.clone();
        options.unset(Field::Daily);
        options.unset(Field::Day);
        Ok(Some(Request::New(self.activity, options)))
    }

    /// The phase of a puzzle that could not be made. One from a link has the link to blame.
    pub fn failed(&self, cause: Phrase) -> Phase {
        Phase::Unavailable(match self.recipe {
            Some(_) => cause,
            None => phrase!("link-unreadable", cause = cause),
        })
    }

    /// `link` is that of the puzzle, once it is known.
    pub fn bookmark(&self, link: Option<Link>) -> (Request, Vec<Action>) {
        let options = self.options.clone();
        let request = match (link, self.recipe) {
            (Some(link), Some(_)) => Request::made(self.activity, options, link.address()),
            (Some(link), None) => Request::Open(link.address(), Options::default()),
            (None, _) => Request::New(self.activity, options),
        };
        (request, self.actions.clone())
    }

    /// Adds to a puzzle's own `view` what every puzzle has.
    pub fn frame(&self, view: View, phase: &Phase, link: Option<Link>, wording: &Wording) -> View {
        let subtitle = self.recipe.map(|recipe| match recipe.day {
            Some(day) => phrase!("puzzle-of-day", day = day.to_string())
                .with("difficulty", recipe.difficulty.name()),
            None => recipe.difficulty.name(),
        });
        let (status, failure) = match phase {
            Phase::Preparing => (wording.text("puzzle-preparing"), None),
            Phase::Unavailable(why) => (wording.text("puzzle-unavailable"), Some(wording.say(why))),
            _ => (view.status, view.failure),
        };
        let result = self.daily_result();
        let mut remarks = Vec::from_iter(result.clone());
        if result.is_some() {
            remarks.extend(self.attempt.prospects());
        }
        remarks.extend(self.attempt.return_of_mistake().filter(|_| phase.is_over()));
        let mut links = Vec::from_iter(link.iter().map(|link| link.view(wording)));
        links.extend(result.zip(link.as_ref()).map(|(result, link)| LinkView {
            label: wording.text("daily-share"),
            message: Some(wording.say(&result)),
            ..link.view(wording)
        }));
        links.reverse();
        View {
            notes: [view.notes, wording.say_all(&remarks)].concat(),
            subtitle: subtitle.map(|phrase| wording.say(&phrase)),
            status,
            failure,
            address: link.as_ref().map(Link::address),
            links,
            options: self.options.clone(),
            over: phase.is_over(),
            ..view
        }
    }
}
