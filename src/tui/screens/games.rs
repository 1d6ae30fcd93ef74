//! The saved games, and the results against each opponent.

use pions_session::{Arg, Button, Choice, Deleted, Listing, Options, Phrase, Refusal};
use pions_session::{Request, Source, Summary, Wording, phrase};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, cells, middle, row, width};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Prose, Scroll, step};

/// How far Page Up and Page Down, or a notch of the wheel, move the selection.
const LEAP: usize = 5;
/// The rows kept for the details of the selected game, so that the list holds still.
const DETAIL_ROWS: u16 = 3;
const REVIEW: Action = Action::Press(Button::Review);
const UNDO: Action = Action::Press(Button::Undo);

#[derive(Default)]
pub struct Games {
    listing: Listing,
    selected: usize,
    scroll: Scroll,
    /// The deletions that can be undone, each with its game's name, the latest last.
    deleted: Vec<(String, Deleted)>,
}

impl Games {
    fn current(&self) -> Option<&Summary> {
        self.listing.games.get(self.selected)
    }

    /// Reads what is stored now, and selects the game called `name` if it is there.
    fn list(&mut self, name: Option<String>, shell: &Shell) {
        self.listing = shell.device.games(&shell.wording);
        let games = &self.listing.games;
        let found = games.iter().position(|it| Some(&it.id) == name.as_ref());
        self.selected = found.unwrap_or(self.selected.min(games.len().saturating_sub(1)));
    }

    fn details(&self, canvas: &Canvas, room: u16) -> Prose {
        let (theme, wording) = (canvas.theme, canvas.wording);
        let mut prose = Prose::new(canvas, room);
        prose.complaint(canvas);
        if let Some(game) = self.current().filter(|_| prose.height() == 0) {
            let minutes = game.saved_at / 60;
            let time = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
            let when = phrase!("tui-games-when", date = &game.date, time = time);
            prose.add(&wording.say(&when.with("moves", game.moves)), theme.quiet());
            if !game.practice.is_empty() {
                let aids =
                    (game.practice.iter()).map(|it| Phrase::new(format!("aid-{}", it.key())));
                let practice = wording.say(&phrase!("practice", aids = Arg::all(aids)));
                prose.add_after(Span::raw("* "), &practice, theme.quiet());
            }
        }
        prose
    }

    fn results(&self, canvas: &Canvas, room: u16) -> Prose {
        let (theme, wording) = (canvas.theme, canvas.wording);
        let mut prose = Prose::new(canvas, room);
        if let count @ 1.. = self.listing.unreadable.len() {
            let warning = wording.say(&phrase!("tui-games-unreadable", count = count));
            prose.add(&warning, Style::new().fg(theme.bad));
        }
        let rows = &self.listing.tally;
        let widest = rows.iter().map(|row| width(&row.opponent)).max();
        for row in rows {
            let opponent = format!("{:1$}", row.opponent, usize::from(widest.unwrap_or(0)) + 2);
            let opponent = Span::styled(opponent, theme.strong());
            prose.add_after(opponent, &row.results, theme.quiet());
        }
        if self.listing.games.is_empty() {
            prose.add(&wording.text("tui-games-none"), Style::new());
        }
        prose
    }

    fn draw_list(&mut self, canvas: &mut Canvas, card: Rect) {
        canvas.card(card);
        let (inside, games) = (card.inner(Margin::new(1, 1)), &self.listing.games);
        let shown = (self.scroll).window(games.len(), inside.height.into(), self.selected);
        let columns = |game: &Summary| {
            let result = game.result.clone() + if game.practice.is_empty() { "" } else { " *" };
            [&game.title, &result, &game.seats, &game.date].map(String::clone)
        };
        let texts: Vec<[String; 4]> = games[shown.clone()].iter().map(columns).collect();
        let widest = |column: usize| texts.iter().map(|row| width(&row[column])).max();
        let widths = [0, 1, 2, 3].map(|column| widest(column).unwrap_or(0));
        let gap = (inside.width.saturating_sub(widths.iter().sum::<u16>() + 4) / 3).max(2);
        for ((index, texts), line) in shown.zip(texts).zip(inside.rows()) {
            if index == self.selected {
                canvas.fill(line, canvas.theme.selected());
                canvas.line(line, Line::raw(" ▶"));
            }
            let mut x = line.x + 3;
            for (column, (text, width)) in texts.iter().zip(widths).enumerate() {
                // The date is left out rather than cut: the details have it.
                if column < 3 || x + width <= line.right() {
                    let area = Rect { x, width, ..line }.intersection(line);
                    canvas.text(area, text, Style::new());
                }
                x += width + gap;
            }
            canvas.item(line, index);
        }
        if games.len() > inside.height.into() {
            let place = format!(" {}/{} ", self.selected + 1, games.len());
            canvas.centred(row(card, card.height - 1), &place, canvas.theme.quiet());
        }
    }
}

impl Screen for Games {
    fn title(&self, wording: &Wording) -> Vec<String> {
        let count = phrase!("tui-games-count", count = self.listing.games.len());
        vec![wording.text("tui-menu-games"), wording.say(&count)]
    }

    fn keys(&self, _: &Wording) -> Keys {
        let over = self.current().map(|game| game.over);
        let confirm = match over {
            Some(true) => "tui-key-review",
            _ => "tui-key-resume",
        };
        Keys::default()
            .group(over.is_some(), "↑↓", "tui-key-choose")
            .when(over.is_some(), Action::Confirm, confirm)
            .when(over == Some(false), REVIEW, "tui-key-review")
            .when(over.is_some(), Action::Delete, "tui-key-delete")
            .when(!self.deleted.is_empty(), UNDO, "tui-key-restore")
    }

    fn help(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-help-games")]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let area = middle(area, (area.width - 2).min(96), area.height - 1);
        let details = self.details(canvas, area.width - 4);
        let results = self.results(canvas, area.width - 4);
        let foot = results.height().min(area.height / 3);
        let between = details.height().clamp(DETAIL_ROWS, area.height / 3);
        let list = cells(self.listing.games.len()).saturating_add(2);
        let rows = [1, list.min(area.height - foot - between - 1), between, foot];
        let [_, card, between, foot] = Layout::vertical(rows.map(Constraint::Length)).areas(area);
        if !self.listing.games.is_empty() {
            self.draw_list(canvas, card);
        }
        details.draw(canvas, between.inner(Margin::new(2, 0)));
        results.draw(canvas, foot.inner(Margin::new(2, 0)));
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        let movement = match action {
            Action::ScrollUp => Action::Point(self.selected.saturating_sub(LEAP)),
            Action::ScrollDown => Action::Point(self.selected + LEAP),
            _ => action,
        };
        let count = self.listing.games.len();
        self.selected = step(self.selected, count, movement).unwrap_or(self.selected);
        match (action, self.current().cloned(), self.deleted.last()) {
            (Action::Confirm | Action::Pick(_) | REVIEW, Some(game), _) => {
                let source = Source::Saved(game.id);
                Ok(Step::Open(Place::Table(
                    match game.over || action == REVIEW {
                        true => Request::Review { source, game: None },
                        false => Request::Resume(source),
                    },
                )))
            }
            (Action::Delete, Some(game), _) => {
                let deleted = shell.device.delete(&game.id);
                self.list(None, shell);
                self.deleted.push((game.id, deleted?));
                shell.resumable = false;
                let notice = phrase!("tui-games-deleted", title = game.title);
                shell.notices.push(notice.with("seats", game.seats));
                Ok(Step::Advance)
            }
            (UNDO, _, Some((_, deleted))) => {
                shell.device.restore(deleted)?;
                let name = self.deleted.pop().map(|(name, _)| name);
                self.list(name, shell);
                Ok(Step::Stay)
            }
            _ => Ok(Step::Stay),
        }
    }

    /// Here a record, or the page's export of all its games, joins the list.
    fn paste(&mut self, text: &str, shell: &mut Shell) -> Result<Step, Refusal> {
        if !text.trim_start().starts_with('{') {
            return Ok(Step::open_text(text, Options::default()));
        }
        shell.notices = shell.device.import(text)?.sentences();
        self.enter(shell);
        Ok(Step::Stay)
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.list(self.current().map(|game| game.id.clone()), shell);
    }
}
