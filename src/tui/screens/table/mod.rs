//! Every game, review, puzzle and assistant: one screen, drawn from the session's view alone.

mod discs;
mod distant;
mod findings;
mod host;
mod panel;
mod pegs;

use pions_session::{self as session, Answer, Button, Entry, Field, Job, Options, Refusal};
use pions_session::{Request, Scene, Table, View, Wording, phrase};
use ratatui::layout::Rect;

use crate::remote::{Invitation, Remote};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Keys, Rank};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Graph, step};
use discs::Discs;
use host::Host;
use pegs::Pegs;

pub struct TableScreen {
    table: Box<dyn Host>,
    view: View,
    /// Whether the table has changed since `view` was taken.
    stale: bool,
    /// The table that was cleared to make this one, which Undo brings back.
    cleared: Option<Box<dyn Host>>,
    /// Whether the last action asked to resign. One key is too easily hit.
    is_resigning: bool,
    discs: Discs,
    pegs: Pegs,
    graph: Graph,
}

impl TableScreen {
    pub fn open(request: Request, shell: &Shell) -> Result<Self, Refusal> {
        let table = Table::open(&shell.device, request)?;
        Ok(Self::at(Box::new(table), &shell.wording))
    }

    pub fn join(invitation: Invitation, shell: &Shell) -> Result<Self, Refusal> {
        let table = distant::connect(invitation, shell)?;
        Ok(Self::at(Box::new(table), &shell.wording))
    }

    fn at(table: Box<dyn Host>, wording: &Wording) -> Self {
        Self {
            view: table.view(wording),
            table,
            stale: true,
            cleared: None,
            is_resigning: false,
            discs: Discs::default(),
            pegs: Pegs::default(),
            graph: Graph::default(),
        }
    }

    /// Whether the arrows go through the steps of a review, rather than over the board.
    fn is_browsing(&self) -> bool {
        (self.view.course.as_ref()).is_some_and(|course| !course.exploring)
    }

    fn has_options(&self) -> bool {
        self.view.course.is_none() && self.table.remote().is_none()
    }

    fn can_bring_back(&self) -> bool {
        self.cleared.is_some() && self.view.offers(Button::Undo).is_none()
    }

    /// What `action` asks of the table, unless it only moves a cursor.
    fn intent(&mut self, action: Action) -> Result<Option<session::Action>, Refusal> {
        let (view, browsing) = (&self.view, self.is_browsing());
        let selected = view.course.as_ref().and_then(|course| match action {
            Action::Open(index) => Some(index),
            Action::Point(_) | Action::Pick(_) => None,
            _ => step(course.selected, course.steps.len(), action).filter(|_| browsing),
        });
        match (action, selected, &view.scene) {
            // In a row being typed, its letter is a slip.
            (Action::Press(Button::Restart), ..) if self.pegs.is_typing() => Ok(None),
            (Action::Press(button), ..) => Ok(Some(session::Action::Press(button))),
            (_, Some(index), _) => Ok(Some(session::Action::Select(index))),
            (Action::Confirm | Action::Type(' '), ..) if browsing => Ok(None),
            (.., Scene::Grid(grid)) => Ok(self.discs.act(action, grid)),
            (.., Scene::Pegs(pegs)) => self.pegs.act(action, pegs, view.entry),
        }
    }

    fn send(&mut self, action: session::Action, shell: &Shell) -> Result<Step, Refusal> {
        use session::Action::{Press, Select};
        self.stale = true;
        let next = self.table.act(action.clone())?;
        self.pegs.sent(&action);
        Ok(match (next, action) {
            (Some(request), Press(Button::Restart)) => {
                let cleared = std::mem::replace(self, Self::open(request, shell)?);
                self.cleared = Some(cleared.table);
                Step::Advance
            }
            (Some(next), Press(Button::Rematch | Button::Another)) => {
                Step::Replace(Place::Table(next))
            }
            (Some(next), _) => Step::Open(Place::Table(next)),
            (None, Press(Button::Return)) => Step::Advance,
            (None, Press(_) | Select(_)) => Step::Stay,
            (None, _) => Step::Advance,
        })
    }
}

impl Screen for TableScreen {
    fn title(&self, _: &Wording) -> Vec<String> {
        let view = &self.view;
        let detail = view.subtitle.as_ref().unwrap_or(&view.rules);
        vec![view.title.clone(), detail.clone()]
    }

    fn keys(&self, wording: &Wording) -> Keys {
        let (view, browsing) = (&self.view, self.is_browsing());
        let mut keys = match &view.scene {
            Scene::Grid(grid) => Discs::keys(grid, view.entry.is_some(), browsing),
            Scene::Pegs(pegs) => self.pegs.keys(pegs, view),
        };
        let is_on_key_move = (view.course.as_ref()).is_some_and(|it| it.key == Some(it.selected));
        for button in &view.buttons {
            let mut button = button.clone();
            button.enabled |= button.button == Button::Undo && self.can_bring_back();
            button.enabled &= button.button != Button::Restart || !self.pegs.is_typing();
            keys = keys.button(&button).ranked(match button.button {
                Button::Return => Rank::Spare,
                Button::Undo if browsing => Rank::Spare,
                Button::KeyMove if is_on_key_move => Rank::Spare,
                Button::KeyMove | Button::NextMistake | Button::Find if !browsing => Rank::Spare,
                Button::KeyMove | Button::NextMistake | Button::Better | Button::Lesson => {
                    Rank::Useful
                }
                _ => Rank::Needed,
            });
        }
        // Before a game ends, these two say why they cannot be had yet.
        for button in [Button::Review, Button::Rematch] {
            if !view.players.is_empty() && view.offers(button).is_none() {
                keys = keys.unavailable(button, wording);
            }
        }
        let options = match view.is_exercise() {
            true => "tui-key-lessons",
            false => "tui-key-options",
        };
        keys.when(!view.links.is_empty(), Action::Links, "tui-key-links")
            .ranked(if view.over { Rank::Needed } else { Rank::Spare })
            .when(self.has_options(), Action::Options, options)
            .ranked(Rank::Spare)
    }

    fn help(&self, wording: &Wording) -> Vec<String> {
        let view = &self.view;
        let ids: &[&str] = match (&view.scene, view.course.is_some(), view.entry) {
            (Scene::Grid(_), true, _) => &["tui-help-graph", "tui-help-explore", "tui-help-grid"],
            (Scene::Grid(_), ..) => &["tui-help-grid"],
            (Scene::Pegs(_), true, _) => &["tui-help-codes-graph", "tui-help-marks"],
            (Scene::Pegs(_), _, Some(Entry::Clue)) => &["tui-help-clues", "tui-help-pegs"],
            (Scene::Pegs(_), ..) => &["tui-help-pegs"],
        };
        let own = ids.iter().map(|id| wording.text(id));
        own.chain(view.help.iter().cloned()).collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (view, browsing) = (&self.view, self.is_browsing());
        let remote = self.table.remote();
        if remote.is_some_and(|remote| distant::draw_invitation(remote, canvas, area, view)) {
            return;
        }
        let area = match &view.course {
            Some(course) => self.graph.draw(canvas, area, course),
            None => area,
        };
        match &view.scene {
            Scene::Grid(grid) => self.discs.draw(canvas, area, grid, view, browsing),
            Scene::Pegs(pegs) => self.pegs.draw(canvas, area, pegs, view),
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        let view = &self.view;
        self.discs.watch(action);
        let was_resigning = self.is_resigning;
        self.is_resigning &= matches!(action, Action::Point(_));
        let action = match action {
            Action::Press(Button::Resign) if !was_resigning => {
                self.is_resigning = true;
                shell.notices.push(phrase!("tui-resign-again"));
                return Ok(Step::Advance);
            }
            Action::Links if !view.links.is_empty() => {
                return Ok(Step::Open(Place::Links(view.links.clone())));
            }
            Action::Options if self.has_options() => {
                return Ok(Step::Open(Place::Form(view.activity, view.options.clone())));
            }
            Action::Press(Button::Undo) if self.can_bring_back() => {
                if let Some(table) = self.cleared.take() {
                    *self = Self::at(table, &shell.wording);
                }
                return Ok(Step::Advance);
            }
            Action::Confirm if view.is_exercise_done() => Action::Press(Button::Another),
            Action::Back if view.offers(Button::Return).is_some() => Action::Press(Button::Return),
            Action::Back if view.entry == Some(Entry::Clue) && self.pegs.is_typing() => {
                self.pegs.cancel();
                self.stale = true;
                return Ok(Step::Advance);
            }
            _ => action,
        };
        match self.intent(action)? {
            Some(intent) => self.send(intent, shell),
            None => {
                self.pegs.follow(&self.view);
                Ok(Step::Stay)
            }
        }
    }

    /// A code, counts or clues are entered. A link, a record or a position opens over this table.
    fn paste(&mut self, text: &str, shell: &mut Shell) -> Result<Step, Refusal> {
        let is_elsewhere = Request::at(text).is_some() || text.contains("\"format\"");
        let mut options = Options::default();
        match (&self.view.scene, self.view.entry) {
            (Scene::Grid(grid), _) => {
                options.set(Field::Width, grid.columns.len());
                options.set(Field::Height, grid.height);
                options.set(Field::Connect, grid.connect);
            }
            _ if is_elsewhere => {}
            (_, Some(Entry::Clue)) => {
                for line in text.lines().filter(|line| !line.trim().is_empty()) {
                    self.send(session::Action::Type(line.to_owned()), shell)?;
                }
                return Ok(Step::Advance);
            }
            _ => return self.send(session::Action::Type(text.trim().to_owned()), shell),
        }
        Ok(Step::open_text(text, options))
    }

    /// With no player to keep waiting, a move waits for the last disc to land, so that it is seen.
    fn job(&self) -> Option<&Job> {
        let waits = self.discs.are_falling() && self.view.players.iter().all(|it| !it.person);
        self.table.job().filter(|job| !(waits && job.is_move()))
    }

    fn accept(&mut self, answer: Answer) {
        self.table.accept(answer);
        self.stale = true;
    }

    fn is_thinking(&self) -> bool {
        self.view.thinking
    }

    fn settle(&mut self, shell: &mut Shell) {
        if std::mem::take(&mut self.stale) || self.table.remote().is_some() {
            self.view = self.table.view(&shell.wording);
            self.pegs.follow(&self.view);
            if !self.view.players.is_empty() {
                shell.resumable =
                    self.view.saved.is_some() && self.view.offers(Button::Review).is_none();
            }
        }
    }

    fn farewell(&self, wording: &Wording) -> Vec<String> {
        wording.say_all(&self.table.remote().and_then(Remote::farewell))
    }
}
