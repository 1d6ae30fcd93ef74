//! The main menu, and the one behind it.

use pions_session::mastermind::Paint::{Blue, Green, Pink};
use pions_session::remote::{RoomLink, RoomSummary};
use pions_session::{Activity, Choice, GameKind, Lang, Options, Preference, Refusal};
use pions_session::{Request, Source, Summary, Wording, phrase};
use ratatui::layout::{Rect, Size};

use crate::remote::Invitation;
use crate::tui::canvas::{Canvas, above, below, middle};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Disc, Field, Form, Outline};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    /// The last unfinished game at a distance.
    Rejoin,
    Form(Activity),
    Puzzles,
    Lessons,
    Games,
    Progress,
    Rules,
    Appearance,
    More,
    Language,
}

/// An item, the stem of its messages, and its key.
type Line = (Item, &'static str, Option<char>);

const FIRST: &[Line] = &[
    (Item::Continue, "continue", Some('c')),
    (Item::Rejoin, "rejoin", Some('r')),
    (Item::Form(Activity::Connect4), "connect4", Some('1')),
    (Item::Form(Activity::Mastermind), "mastermind", Some('2')),
    (Item::Puzzles, "puzzles", Some('3')),
    (Item::Lessons, "lessons", Some('l')),
    (Item::Games, "games", Some('4')),
    (Item::Form(Activity::Assistant), "assistant", Some('5')),
    (Item::Rules, "rules", Some('6')),
    (Item::Appearance, "appearance", Some('7')),
    (Item::More, "more", Some('8')),
    (Item::Language, "language", None),
];

const MORE: &[Line] = &[
    (Item::Form(Activity::Analysis), "analysis", Some('1')),
    (Item::Form(Activity::Challenge), "challenge", Some('2')),
    (Item::Progress, "progress", Some('3')),
];

#[derive(Default)]
pub struct Menu {
    lines: &'static [Line],
    unfinished: Option<Summary>,
    room: Option<RoomSummary>,
    form: Form,
    /// What was opened last, which has the focus on coming back.
    opened: Option<Item>,
}

impl Menu {
    pub fn first() -> Self {
        Self::of(FIRST)
    }

    pub fn more() -> Self {
        Self::of(MORE)
    }

    fn of(lines: &'static [Line]) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }

    fn lines(&self) -> Vec<Line> {
        let leads_somewhere = |(item, ..): &Line| match item {
            Item::Continue => self.unfinished.is_some(),
            Item::Rejoin => self.room.is_some(),
            _ => true,
        };
        self.lines.iter().copied().filter(leads_somewhere).collect()
    }

    fn fields(&self, wording: &Wording) -> Vec<Field> {
        let field = |&(item, id, hotkey): &Line| Field {
            label: wording.text(&format!("tui-menu-{id}")),
            value: (item == Item::Language).then(|| wording.text("tui-menu-language-name")),
            note: match (item, &self.unfinished, &self.room) {
                (Item::Rejoin, _, Some(room)) => room.title.clone(),
                (Item::Continue, Some(game), _) => wording.say(
                    &phrase!("tui-menu-continue-note", title = &game.title)
                        .with("seats", &game.seats)
                        .with("moves", game.moves),
                ),
                _ => wording.text(&format!("tui-menu-{id}-note")),
            },
            apart: item == Item::Rules,
            hotkey,
            ..Field::default()
        };
        self.lines().iter().map(field).collect()
    }
}

/// The first of `activities`, or the second if Mastermind is what was played last.
fn usual(shell: &Shell, last: Preference, activities: [Activity; 2]) -> Activity {
    let last = shell.device.preference(last);
    activities[usize::from(last.as_deref() == Some(GameKind::Mastermind.key()))]
}

impl Screen for Menu {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-menu")]
    }

    fn keys(&self, wording: &Wording) -> Keys {
        self.form.keys(&self.fields(wording), "tui-key-open")
    }

    fn help(&self, wording: &Wording) -> Vec<String> {
        Vec::from(["tui-help-form", "tui-help-paste"].map(|id| wording.text(id)))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let fields = self.fields(canvas.wording);
        let list = Form::height(&fields);
        let tile = [Size::new(11, 5), Size::new(7, 3)]
            .into_iter()
            .find(|tile| list + tile.height + 1 + tile.height / 5 * 4 <= area.height);
        let logo = tile.map_or(0, |tile| (tile.height + 2).min(area.height - list));
        let area = middle(area, area.width, logo + list);
        if let Some(Size { width, height }) = tile {
            draw_logo(canvas, middle(above(area, logo), 5 * width, height));
        }
        self.form.draw(canvas, below(area, logo), &fields);
    }

    fn act(&mut self, action: Action, shell: &mut Shell) -> Result<Step, Refusal> {
        let change = self.form.act(action, &self.fields(&shell.wording));
        if change.is_none() && action != Action::Confirm {
            return Ok(Step::Stay);
        }
        let (item, ..) = self.lines()[self.form.focus];
        self.opened = Some(item);
        Ok(Step::Open(match item {
            Item::Continue => {
                let name = self.unfinished.as_ref().map(|game| game.id.clone());
                Place::Table(Request::Resume(name.map_or(Source::Last, Source::Saved)))
            }
            Item::Rejoin => {
                let link = self.room.as_ref().map_or("", |room| &room.link);
                Place::Room(Invitation::Join(RoomLink::parse(link)?, None))
            }
            Item::Form(activity) => Place::Form(activity, Options::default()),
            Item::Puzzles => {
                let puzzles = [Activity::Connect4Puzzle, Activity::MastermindPuzzle];
                let activity = usual(shell, Preference::LastPuzzle, puzzles);
                Place::Form(activity, Options::default())
            }
            Item::Lessons => {
                let lessons = [Activity::Connect4Lesson, Activity::MastermindLesson];
                let activity = usual(shell, Preference::LastGame, lessons);
                Place::Form(activity, Options::default())
            }
            Item::Games => Place::Games,
            Item::Progress => Place::Progress,
            Item::Rules => Place::Rules,
            Item::Appearance => Place::Appearance,
            Item::More => Place::More,
            Item::Language => {
                let other = Lang::ALL.into_iter().find(|&it| it != shell.wording.lang());
                shell.speak(other.unwrap_or_default());
                return Ok(Step::Advance);
            }
        }))
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.unfinished = shell.device.unfinished(&shell.wording);
        self.room = shell.device.rooms().into_iter().next();
        shell.resumable &= self.unfinished.is_some();
        let games = [Activity::Connect4, Activity::Mastermind];
        let played = |item| games.map(Item::Form).contains(&item);
        let wanted = match self.opened {
            opened if shell.resumable && opened.is_none_or(played) => Item::Continue,
            Some(item) => item,
            None => Item::Form(usual(shell, Preference::LastGame, games)),
        };
        let index = self.lines().iter().position(|line| line.0 == wanted);
        self.form.focus = index.unwrap_or(0);
    }
}

/// The name, a letter on each of five pegs.
fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let (theme, width, outline) = (canvas.theme, area.width / 5, Outline::Ring);
    let paints = (theme.players.into_iter()).chain([Blue, Green, Pink].map(|it| theme.peg(it)));
    for ((label, paint), index) in ["P", "I", "O", "N", "S"].into_iter().zip(paints).zip(0..) {
        let x = area.x + index * width;
        let disc = Disc {
            paint,
            outline,
            label,
        };
        disc.draw(canvas, Rect { x, width, ..area }, theme.page.fill);
    }
}
