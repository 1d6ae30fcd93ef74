//! One exercise of a lesson, with the words around it and the way on.

use super::{Exercise, Lesson};
use crate::table::{Machine, Offer, Outcome};
use crate::{
    Action, Asker, Button, Device, Entry, LinkView, Options, Phrase, Refusal, Request, View,
    Wording, connect4, job, mastermind, phrase,
};

/// An exercise on the board of one of the two games. Its methods are those of a [`Machine`].
pub(crate) trait Drill: Send {
    /// What the board takes, unless an answer is awaited.
    fn entry(&self) -> Result<Entry, Phrase>;

    /// Takes a try.
    fn attempt(&mut self, action: &Action) -> Result<(), Refusal>;

    /// Gives one more hint. The last is the answer, so that nobody stays stuck.
    fn hint(&mut self);

    fn task(&self) -> Option<job::Task>;

    fn accept(&mut self, reply: job::Reply);

    fn is_done(&self) -> bool;

    /// `phrase`, with the facts that the exercise's words may quote.
    fn quoting(&self, phrase: Phrase) -> Phrase;

    /// The board, the task as its status, and the answer to the last try or hint as its notes.
    fn view(&self, wording: &Wording) -> View;
}

pub(crate) struct Learning {
    device: Device,
    lesson: &'static Lesson,
    index: usize,
    drill: Box<dyn Drill>,
    actions: Vec<Action>,
}

impl Learning {
    /// `place` is a lesson's id, perhaps with the number of an exercise: `centre/2`.
    pub fn open(device: &Device, place: &str) -> Result<Self, Refusal> {
        let (id, number) = place.split_once('/').unwrap_or((place, "1"));
        let unknown = || phrase!("lesson-unknown");
        let lesson = Lesson::find(id).ok_or_else(unknown)?;
        let number = number.parse::<usize>().ok();
        let index = number
            .and_then(|it| it.checked_sub(1))
            .ok_or_else(unknown)?;
        let idea = lesson.message(&format!("{}-hint", index + 1));
        let drill: Box<dyn Drill> = match lesson.exercises.get(index).ok_or_else(unknown)? {
            Exercise::Grid(exercise) => Box::new(connect4::Drill::new(exercise, idea)?),
            Exercise::Pegs(exercise) => Box::new(mastermind::Drill::new(exercise, idea)?),
        };
        Ok(Self {
            device: device.clone(),
            lesson,
            index,
            drill,
            actions: Vec::new(),
        })
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.exercises.len()
    }

    fn address_of(&self, index: usize) -> String {
        match index {
            0 => self.lesson.address(),
            _ => format!("{}/{}", self.lesson.address(), index + 1),
        }
    }

    fn request_for(&self, index: usize) -> Request {
        Request::Open(self.address_of(index), Options::default())
    }

    /// The next exercise, or else the next lesson, or else a game under the usual rules.
    fn onward(&self) -> Request {
        match (self.is_last(), self.lesson.next()) {
            (false, _) => self.request_for(self.index + 1),
            (true, Some(next)) => next.request(),
            (true, None) => Request::New(self.lesson.game.play(), Options::default()),
        }
    }

    /// Once the last exercise is done, so is the lesson, and the form offers the next one.
    fn finish(&self) {
        if self.is_last() && self.drill.is_done() {
            (self.device).finish_lesson(self.lesson.game, &self.lesson.id);
            let next = self.lesson.next().unwrap_or(self.lesson);
            drop(self.device.submit(next.game.lessons(), &next.options()));
        }
    }

    /// What is said before the first try, or after the last.
    fn words(&self) -> Vec<Phrase> {
        let number = self.index + 1;
        let own = |part: String| self.drill.quoting(self.lesson.message(&part));
        if !self.drill.is_done() {
            let intro = (self.index == 0).then(|| self.lesson.message("intro"));
            return intro.into_iter().chain([own(number.to_string())]).collect();
        }
        let closing = self.is_last().then(|| match self.lesson.next() {
            Some(next) => phrase!("lesson-next", title = next.title()),
            None => phrase!("lesson-last"),
        });
        [own(format!("{number}-why"))]
            .into_iter()
            .chain(closing)
            .collect()
    }
}

impl Machine for Learning {
    fn offers(&self, asker: Asker) -> Vec<Offer> {
        match self.drill.is_done() {
            true => vec![Offer::primary(Button::Another).labelled("button-next")],
            false => vec![Offer::new(Button::Hint, self.entry(asker).map(drop))],
        }
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        match self.drill.is_done() {
            true => Err(phrase!("lesson-is-done")),
            false => self.drill.entry(),
        }
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        match action {
            Action::Press(Button::Another) => return Ok(Some(self.onward())),
            Action::Press(_) => self.drill.hint(),
            _ => self.drill.attempt(&action)?,
        }
        self.actions.push(action);
        self.finish();
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        self.drill.task()
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        self.drill.accept(reply);
        self.finish();
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let mut view = self.drill.view(wording);
        if self.drill.is_done() {
            view.status = wording.say(&phrase!("lesson-done", last = self.is_last()));
        }
        if self.drill.is_done() || self.actions.is_empty() {
            view.notes.extend(wording.say_all(&self.words()));
        }
        (view.help).insert(0, wording.say(&self.lesson.message("intro")));
        let count = self.lesson.exercises.len();
        let progress = phrase!("lesson-exercise", number = self.index + 1, count = count);
        View {
            title: wording.say(&self.lesson.title()),
            subtitle: Some(wording.say(&progress)),
            links: vec![LinkView {
                label: wording.text("link-lesson"),
                query: self.lesson.address(),
                message: None,
            }],
            options: self.lesson.options(),
            address: Some(self.address_of(self.index)),
            over: self.drill.is_done() && self.is_last(),
            ..view
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        (self.request_for(self.index), self.actions.clone())
    }
}
