//! A game of Connect Four, looked at again: a board to explore.

mod step;
mod steps;
mod trail;

use pions_connect4::{Position, Status};

pub(crate) use step::{Guide, MoveReport, Verdict};

use self::step::Step;
use self::steps::Steps;
use self::trail::Trail;
use super::game::column_of;
use super::{GridView, Plan, Play, Reply};
use crate::record::{self, Identity};
use crate::review::next_after;
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Aid, Asker, Button, Course, Entry, Lesson, Link, Phrase, Record, Request,
    Side, View, Wording, job, phrase,
};

pub(crate) struct Review {
    record: Record,
    end: Position,
    steps: Steps,
    selected: usize,
    /// Until the player picks a move, the selection goes to the key move.
    picked: bool,
    trail: Option<Trail>,
    /// What led from the selected move to the trail, for a bookmark.
    explored: Vec<Action>,
    failure: Option<Phrase>,
}

impl Review {
    pub fn new(play: &Play, record: &Record) -> Self {
        Self {
            record: record.clone(),
            end: play.position.clone(),
            steps: Steps::new(play, record.play.lone_person()),
            selected: play.moves().len().saturating_sub(1),
            picked: false,
            trail: None,
            explored: Vec::new(),
            failure: None,
        }
    }

    fn step(&self) -> Option<&Step> {
        self.steps.0.get(self.selected)
    }

    fn worth(&self) -> Option<&MoveReport> {
        self.step()?.report.as_ref()
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.steps.0.len().saturating_sub(1));
        (self.picked, self.trail) = (true, None);
        self.explored.clear();
    }

    /// The board on which the next disc would go.
    fn open_position(&self) -> Position {
        match (&self.trail, self.step()) {
            (Some(trail), _) => trail.open_position(),
            (None, Some(step)) => step.after(),
            (None, None) => self.end.clone(),
        }
    }

    /// Whether a person played the move at `index`, or nobody played in this game.
    fn is_own(&self, index: usize) -> bool {
        let (play, player) = (&self.record.play, self.steps.0[index].before.to_move());
        play.is_person(Side::from(player)) || play.is_watched()
    }

    fn is_own_mistake(&self, index: usize) -> bool {
        self.is_own(index) && self.steps.0[index].is(Verdict::Mistake)
    }

    fn next_mistake(&self) -> Option<usize> {
        next_after(self.selected, self.steps.0.len(), |it| {
            self.is_own_mistake(it)
        })
    }

    /// The mistake to ask about: the selected one, or else a person's last.
    fn mistake_to_find(&self) -> Option<usize> {
        let mut others = (0..self.steps.0.len()).rev();
        let is_known = |&index: &usize| self.steps.0[index].report.is_some();
        let last = others.find(|index| !is_known(index) || self.is_own_mistake(*index));
        let selected = self
            .step()
            .map(|_| self.selected)
            .filter(|&it| self.is_own_mistake(it));
        selected.or(last.filter(is_known))
    }

    /// The selected move if it is a person's, or else their next one, or else their last. With no
    /// move picked or to blame, the last of theirs that had a better one.
    fn move_to_retry(&self) -> Option<&Step> {
        let (count, is_aimless) = (
            self.steps.0.len(),
            !self.picked && self.steps.key_move().is_none(),
        );
        let improvable = (0..count)
            .rev()
            .filter(|&it| is_aimless && self.steps.0[it].is(Verdict::Good));
        let mut near = improvable
            .chain(self.selected..count)
            .chain((0..self.selected).rev());
        near.find(|&index| self.is_own(index))
            .map(|index| &self.steps.0[index])
    }

    /// The move that the player has picked comes before the others.
    fn next_step(&self) -> Option<usize> {
        let is_waited_for = self.picked && self.step().is_some() && self.worth().is_none();
        is_waited_for
            .then_some(self.selected)
            .or_else(|| self.steps.next())
    }

    /// The plan on show.
    fn plan(&self) -> Option<&Plan> {
        match &self.trail {
            Some(trail) => trail.plan().filter(|_| !trail.hides_the_answer()),
            None => self.worth()?.sequel.plan.as_ref(),
        }
    }

    /// The lesson that teaches why the selected move is a mistake.
    fn lesson(&self) -> Option<&'static Lesson> {
        let topic = self.worth()?.topic.as_deref()?;
        Lesson::teaching(topic).filter(|_| self.trail.is_none())
    }

    fn can_go_forward(&self) -> bool {
        match &self.trail {
            Some(trail) => trail.next().is_some(),
            None => self
                .worth()
                .is_some_and(|report| !report.sequel.line.is_empty()),
        }
    }

    /// The trail, which starts after the selected move if there is none yet.
    fn trail(&mut self) -> &mut Trail {
        let guide = self.worth().map(|report| report.sequel.clone());
        let base = self.open_position();
        (self.trail).get_or_insert_with(|| Trail::new(base, guide.unwrap_or_default()))
    }

    fn ask_about(&mut self, index: usize) {
        self.select(index);
        self.steps.0[index].is_riddle = false;
        self.trail = self.step().map(Trail::asking);
        self.explored.push(Action::Press(Button::Find));
    }

    /// Goes to just before the selected move, with the better line ahead.
    fn step_before(&mut self) {
        let guide = self.worth().map(|report| report.better.clone());
        if let Some(step) = self.steps.0.get_mut(self.selected) {
            step.is_riddle = false;
            self.trail = Some(Trail::new(step.before.clone(), guide.unwrap_or_default()));
        }
    }

    fn explore(&mut self, action: &Action) -> Outcome {
        match action {
            Action::Press(Button::Forward) => self.trail().forward(),
            Action::Press(Button::Better) => {
                self.step_before();
                self.trail().forward();
            }
            Action::Press(Button::Undo) => match &mut self.trail {
                Some(trail) => trail.back(),
                None => self.step_before(),
            },
            _ => {
                let position = self.open_position();
                let column = column_of(&position, action)?;
                position.after(column)?;
                self.trail().try_move(column)?;
            }
        }
        self.picked = true;
        self.explored.push(action.clone());
        Ok(None)
    }

    fn retry(start: Position) -> Request {
        let play = record::Play::Connect4(Play::against_the_expert(start));
        let mut record = Record::new(play, [None, None], Identity::new(0));
        record.aids = [Aid::Retry].into();
        Request::start(record)
    }
}

/// Where the planner takes over: just before the first move of the plan proper.
fn start_of(plan: &Plan) -> Position {
    let mut start = plan.position();
    start.undo();
    start
}

impl Machine for Review {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        let has_better = self.worth().is_some_and(|it| !it.better.line.is_empty());
        let can_undo = self
            .trail
            .as_ref()
            .map_or(self.step().is_some(), Trail::has_discs);
        let offers = [
            (Button::KeyMove, self.steps.key_move().is_some()),
            (Button::NextMistake, self.next_mistake().is_some()),
            (Button::Find, self.mistake_to_find().is_some()),
            (Button::Better, has_better),
            (Button::Undo, can_undo),
            (Button::Forward, self.can_go_forward()),
            (Button::Retry, self.move_to_retry().is_some()),
        ];
        let offers = offers.map(|(button, possible)| Offer::greyed_unless(button, possible));
        let leave = self.trail.as_ref().map(|_| Offer::open(Button::Return));
        let plan = self.plan().map(|_| Offer::open(Button::Plan));
        let lesson = self.lesson().map(|_| Offer::open(Button::Lesson));
        offers
            .into_iter()
            .chain(plan)
            .chain(lesson)
            .chain(leave)
            .collect()
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        let is_judging =
            (self.trail.as_ref()).is_some_and(|it| it.is_asking() && it.task().is_some());
        when(
            !is_judging || self.failure.is_some(),
            phrase!("puzzle-wait"),
        )?;
        when(
            self.open_position().status() == Status::Ongoing,
            phrase!("game-is-over"),
        )?;
        Ok(Entry::Column)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        let is_asking = self.trail.as_ref().is_some_and(Trail::is_asking);
        let is_withheld = self.trail.is_none() && self.step().is_some_and(Step::withholds);
        let (index, asks) = match action {
            Action::Select(index) => (Some(index), false),
            Action::Press(Button::Return) => (Some(self.selected), false),
            Action::Press(Button::KeyMove) => (self.steps.key_move(), false),
            Action::Press(Button::NextMistake) => (self.next_mistake(), is_asking),
            // A step back would show the better line.
            Action::Press(Button::Undo) if is_withheld => (Some(self.selected), true),
            Action::Press(Button::Find) => (self.mistake_to_find(), true),
            Action::Press(Button::Retry) => {
                return Ok(self
                    .move_to_retry()
                    .map(|it| Self::retry(it.before.clone())));
            }
            Action::Press(Button::Lesson) => return Ok(self.lesson().map(Lesson::request)),
            Action::Press(Button::Plan) => {
                let marks = vec![Action::Press(Button::Marks)];
                return Ok(self
                    .plan()
                    .map(|plan| Self::retry(start_of(plan)).then(marks)));
            }
            _ => return self.explore(&action),
        };
        match (index, asks) {
            (Some(index), true) => self.ask_about(index),
            (Some(index), false) => self.select(index),
            (None, _) => {}
        }
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        let tried = self.trail.as_ref().and_then(Trail::task);
        let next = || self.next_step().map(|index| self.steps.0[index].question());
        tried.or_else(next).filter(|_| self.failure.is_none())
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        let next = self.next_step();
        let trail = self.trail.as_mut().filter(|trail| trail.task().is_some());
        match (Reply::of(reply), trail, next) {
            (Some(Reply::Review(report)), Some(trail), _) => trail.accept(*report),
            (Some(Reply::Review(report)), None, Some(index)) => {
                self.steps.0[index].report = Some(*report);
            }
            (Some(Reply::Failed(phrase)), ..) => self.failure = Some(phrase),
            _ => {}
        }
        if !self.picked {
            self.selected = self.steps.key_move().unwrap_or(self.selected);
        }
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let (grid, status, notes) = match (&self.trail, self.step()) {
            (Some(trail), _) => trail.view(),
            (None, Some(step)) => {
                let remark = step.remark();
                let grid = GridView::new(&step.after()).pointing_out(&remark);
                (grid, step.status(), remark.sentences)
            }
            (None, None) => (
                GridView::new(&self.end),
                phrase!("review-empty"),
                Vec::new(),
            ),
        };
        let shown = self
            .trail
            .as_ref()
            .map_or(self.open_position(), Trail::position);
        let links = [Link::Game(self.record.clone()), Link::Position(shown)];
        View {
            subtitle: Some(wording.text("review")),
            status: wording.say(&status),
            notes: wording.say_all(&notes),
            failure: self.failure.as_ref().map(|failure| wording.say(failure)),
            course: Some(Course {
                steps: self.steps.0.iter().map(|step| step.view(wording)).collect(),
                selected: self.selected,
                key: self.steps.key_move(),
                headline: wording.say_all(&self.steps.headline()),
                signed: true,
                exploring: self.trail.is_some(),
            }),
            links: links.iter().map(|link| link.view(wording)).collect(),
            ..grid.into_view(Activity::Connect4, self.end.rules(), wording)
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let selected = self.picked.then_some(Action::Select(self.selected));
        let actions = selected.into_iter().chain(self.explored.iter().cloned());
        (Request::review_of(&self.record), actions.collect())
    }

    fn has_course(&self) -> bool {
        true
    }

    fn report(&self, english: &Wording) -> Option<String> {
        let report = self.steps.report(self.end.to_string(), english)?;
        Some(crate::json::write(&report))
    }
}
