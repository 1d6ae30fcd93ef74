//! The Mastermind side of the table: the row being filled in, and the step of a deduction in focus.

use pions_session::mastermind::PegsView;
use pions_session::{self as session, Button, Entry, Refusal, View, phrase};
use ratatui::layout::Rect;

use super::{findings, panel};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Keys, Rank};
use crate::tui::widgets::{Draft, Peg, Pegboard, Prose, Row, Rows, SECRET, draw_palette};

#[derive(Default)]
pub struct Pegs {
    draft: Draft,
    /// What the draft is for, and after how many clues.
    asked: Option<(Option<Entry>, usize)>,
    /// The clue that the draft replaces, unless it is a new one.
    editing: Option<usize>,
    /// The step of the deduction in focus, and how many there were when it was chosen.
    step: (usize, usize),
    board: Pegboard,
}

fn corrections(pegs: &PegsView) -> usize {
    (pegs.findings.as_ref()).map_or(0, |findings| findings.corrections.len())
}

impl Pegs {
    /// Opens a blank row whenever the table asks for something else.
    pub fn follow(&mut self, view: &View) {
        let Some(pegs) = view.pegs() else { return };
        if self.step.1 != pegs.steps.len() {
            self.step = (pegs.steps.len().saturating_sub(1), pegs.steps.len());
        }
        let is_closed = view.over || pegs.rows.iter().any(|row| row.conflict);
        let entry = view.entry.filter(|&it| it != Entry::Clue || !is_closed);
        let asked = Some((entry, pegs.rows.len()));
        if self.editing.is_none() && std::mem::replace(&mut self.asked, asked) != asked {
            self.draft = match entry {
                Some(Entry::Secret | Entry::Code) => Draft::new(pegs.pegs, false),
                Some(Entry::Counts) => Draft::new(0, true),
                Some(Entry::Clue) => Draft::new(pegs.pegs, true),
                _ => Draft::default(),
            };
        }
    }

    /// Notes that the table took `action`. A wrong try at a puzzle stays, to be changed.
    pub fn sent(&mut self, action: &session::Action) {
        match action {
            session::Action::Pegs(_) => self.draft.cursor = 0,
            session::Action::Press(button) if *button != Button::Undo => {}
            _ => self.cancel(),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.editing.is_some() || !self.draft.is_blank()
    }

    /// Gives up the row being typed.
    pub fn cancel(&mut self) {
        (self.asked, self.editing) = (None, None);
    }

    pub fn keys(&self, pegs: &PegsView, view: &View) -> Keys {
        let (draft, symbols) = (&self.draft, pegs.colors.iter().map(|color| color.symbol));
        let (open, counts, all) = (draft.slots() > 0, draft.on_counts(), symbols.clone());
        let (first, last) = (
            pegs.colors[0].symbol,
            pegs.colors[pegs.colors.len() - 1].symbol,
        );
        let colours = match all.clone().eq(first..=last) {
            true => format!("{first}-{last}"),
            false => all.collect(),
        };
        let mut keys = Keys::reserving(symbols);
        let has_rows = !pegs.rows.is_empty();
        if view.course.is_some() {
            keys = keys.group(has_rows, "↑↓", "tui-key-guess");
        } else {
            let suggested = pegs.suggestion.is_some() && draft.is_blank() && !counts;
            let confirm = match suggested {
                true => "tui-key-accept",
                false => "tui-key-confirm",
            };
            let choices = match corrections(pegs) {
                ..=1 => "1".to_owned(),
                count => format!("1-{}", count.min(9)),
            };
            keys = (keys.group(open && !counts, colours, "tui-key-colour"))
                .group(counts, format!("0-{}", pegs.pegs), "tui-key-number")
                .group(open, "←→↑↓", "tui-key-edit")
                .ranked(Rank::Useful)
                .when(open, Action::Confirm, confirm)
                .when(draft.cursor > 0, Action::Erase, "tui-key-erase")
                .ranked(Rank::Useful)
                .group(corrections(pegs) > 0 && !open, choices, "tui-key-correct");
        }
        keys = match view.entry {
            Some(Entry::Code) => keys.when(has_rows, Action::Copy, "tui-key-copy"),
            Some(Entry::Clue) => (keys.when(has_rows, Action::Next, "tui-key-edit-clue")).when(
                self.editing.is_some(),
                Action::Delete,
                "tui-key-remove",
            ),
            _ => keys,
        };
        keys.group(pegs.steps.len() > 1, "<>", "tui-key-reasoning")
    }

    /// Changes the draft or the focus, and gives what `action` sends to the table, if anything.
    pub fn act(
        &mut self,
        action: Action,
        pegs: &PegsView,
        entry: Option<Entry>,
    ) -> Result<Option<session::Action>, Refusal> {
        self.board.scroll.act(action);
        let (open, takes_clues) = (self.draft.slots() > 0, entry == Some(Entry::Clue));
        let last_step = pegs.steps.len().saturating_sub(1);
        match (action, self.editing) {
            (Action::Focus(index), _) => self.step.0 = index.min(last_step),
            (Action::Type('<'), _) => self.step.0 = self.step.0.saturating_sub(1),
            (Action::Type('>'), _) => self.step.0 = last_step.min(self.step.0 + 1),
            (Action::Open(index), _) if takes_clues => self.edit(Some(index), pegs),
            (Action::Next, editing) if takes_clues => {
                self.edit(editing.unwrap_or(pegs.rows.len()).checked_sub(1), pegs);
            }
            (Action::Delete, Some(index)) => return Ok(Some(session::Action::Remove(index))),
            (Action::Copy, _) => self.draft.copy_last(pegs),
            (Action::Confirm, _) if open => return self.confirm(pegs),
            (Action::Type(digit @ '1'..='9'), _) if !open && corrections(pegs) > 0 => {
                let choice = usize::from(digit as u8 - b'1');
                return Ok(Some(session::Action::Correct(choice)));
            }
            // The table says why it takes nothing.
            (Action::Type(typed), _) if entry.is_none() => {
                return Ok(Some(session::Action::Type(typed.into())));
            }
            // The reason for a refusal would quote the key, which may be near the secret's.
            _ if entry == Some(Entry::Secret) => {
                let refusal = phrase!("tui-secret-key-refused");
                self.draft.act(action, pegs).map_err(|_| refusal)?;
            }
            _ => self.draft.act(action, pegs)?,
        }
        Ok(None)
    }

    /// Puts the clue at `index` in the draft, or else goes back to a new one.
    fn edit(&mut self, index: Option<usize>, pegs: &PegsView) {
        let row = index.and_then(|index| pegs.rows.get(index));
        self.editing = row.and(index);
        self.asked = None;
        self.draft = row.map(Draft::of).unwrap_or_default();
    }

    fn confirm(&mut self, pegs: &PegsView) -> Result<Option<session::Action>, Refusal> {
        let draft = &mut self.draft;
        if draft.pegs.is_empty() {
            return Ok(Some(session::Action::Counts(draft.feedback()?)));
        }
        if let Some(suggestion) = pegs.suggestion.as_ref().filter(|_| draft.code().is_empty()) {
            draft.set_code(&suggestion.guess.pegs);
        }
        let code = draft.code();
        if draft.counts.is_empty() {
            return Ok(Some(session::Action::Pegs(code)));
        }
        if !draft.on_counts() && code.len() == pegs.pegs && draft.feedback().is_err() {
            draft.cursor = code.len();
            return Ok(None);
        }
        Ok(Some(session::Action::Clue {
            index: self.editing,
            pegs: code,
            counts: draft.feedback()?,
        }))
    }

    /// The rows of the board, and the one that is picked out.
    fn rows(&self, pegs: &PegsView, view: &View, secret: &str) -> (Vec<Row>, Option<usize>) {
        let (mut rows, played) = (Row::all_of(pegs), pegs.rows.len());
        for (index, row) in rows.iter_mut().enumerate() {
            let opens = view.course.is_some() || view.entry == Some(Entry::Clue);
            row.click = opens.then_some(Action::Open(index));
        }
        for lit in pegs
            .steps
            .get(self.step.0)
            .iter()
            .flat_map(|step| &step.lit)
        {
            rows[lit.clue].lit.clone_from(&lit.places);
        }
        let index = self.editing.unwrap_or(played);
        let guess = pegs.guess.as_ref().map_or(&[][..], |guess| &guess.pegs);
        let mut draft = Row::of_draft(index + 1, &self.draft, guess);
        match self.editing {
            Some(index) => rows[index] = draft,
            _ if view.entry == Some(Entry::Secret) => {
                let placed = draft.pegs.iter_mut().filter(|it| !matches!(it, Peg::Hole));
                placed.for_each(|peg| *peg = Peg::Hidden);
                (draft.label, draft.remark) = (SECRET.to_owned(), secret.to_owned());
                rows.push(draft);
            }
            _ if self.draft.slots() > 0 => rows.push(draft.suggesting(pegs.suggestion.as_ref())),
            _ if !guess.is_empty() => rows.push(Row::of_code(played + 1, guess)),
            _ => {}
        }
        // In an exercise, a guess is counted against a secret that is on show.
        let is_found = pegs.rows.last().map(|row| &row.guess) == pegs.secret.as_ref();
        let is_idle = rows.len() == played && self.editing.is_none();
        let shown = (pegs.secret.as_ref()).filter(|_| !is_found && (is_idle || view.is_exercise()));
        rows.extend(shown.map(|code| Row {
            remark: secret.to_owned(),
            ..Row::of_code(SECRET, &code.pegs)
        }));
        let last = (rows.len() > played).then_some(played);
        let last = last.or(played.checked_sub(1).filter(|_| view.over));
        let selected = view.course.as_ref().map(|course| course.selected);
        (rows, selected.or(self.editing).or(last))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, pegs: &PegsView, view: &View) {
        let (theme, wording) = (canvas.theme, canvas.wording);
        let (rows, focus) = self.rows(pegs, view, &wording.text("tui-secret"));
        let in_conflict = (pegs.findings.as_ref()).is_some_and(|it| !it.conflict.is_empty());
        let content = Rows {
            board: pegs,
            rows,
            focus,
            turns: pegs.turns.unwrap_or(0),
            wordy: in_conflict
                || view.is_exercise()
                || view.course.is_some()
                || !pegs.steps.is_empty(),
        };
        let area = self.board.draw(canvas, area, &content);
        let area = draw_palette(canvas, area, pegs, &self.draft);

        let mut prose = Prose::new(canvas, area.width);
        let editing = (self.editing).map(|it| wording.say(&phrase!("tui-editing", clue = it + 1)));
        let status = editing.as_ref().unwrap_or(&view.status);
        panel::add_status(&mut prose, canvas, status, view);
        if editing.is_none() {
            let room = area.height.saturating_sub(prose.height());
            findings::add_steps(&mut prose, canvas, &pegs.steps, self.step.0, room);
            panel::add_notes(&mut prose, view);
            findings::add_findings(&mut prose, canvas, pegs);
        }
        prose.paragraphs(&view.score, theme.quiet());
        panel::add_closing(&mut prose, canvas, view);
        findings::add_reminders(&mut prose, canvas, view, area.height);
        prose.draw(canvas, area);
    }
}
