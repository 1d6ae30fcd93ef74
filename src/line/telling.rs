//! Says what is new in a view. Lines are only ever added, so nothing is said twice unasked.

use pions_session::connect4::GridView;
use pions_session::mastermind::PegsView;
use pions_session::{Action, Choice, Difficulty, Entry, Field, Phrase, Scene, View, phrase};

use super::console::Console;
use super::flow::Flow;
use super::word::Word;
use super::{grid, pegs};

/// What a table has shown so far.
#[derive(Default)]
pub struct Telling {
    /// The Connect Four position in sight.
    position: Option<String>,
    pegs: Option<PegsView>,
    /// Whether no prompt stands between the rows, which are then their own history.
    is_watched: bool,
}

impl Telling {
    /// Starts with the name, the rules, the seats and what to type.
    pub fn introduce(console: &Console, view: &View) -> Flow<Self> {
        if let Some(id) = &view.saved {
            console.say(&phrase!("line-resuming", id = id))?;
        }
        title(console, view)?;
        match (&view.scene, &view.players[..]) {
            (Scene::Pegs(_), [breaker, maker]) => {
                let (maker, breaker) = (&maker.name, &breaker.name);
                console.say(&phrase!("line-mm-seats", maker = maker, breaker = breaker))?;
            }
            (_, players) => players.iter().try_for_each(|it| {
                console.say(&phrase!("line-labelled", name = &it.role, text = &it.name))
            })?,
        }
        console.write_all(&view.score)?;
        let is_watched = view.buttons.is_empty() && view.entry.is_none();
        if let Some(how) = how_to_enter(view).filter(|_| !is_watched && !view.over) {
            console.say(&how)?;
        }
        Ok(Self {
            is_watched,
            ..Self::default()
        })
    }

    /// Has everything said again.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Has the suggested guess said again, for whoever asks for one more hint.
    pub fn forget_suggestion(&mut self) {
        if let Some(pegs) = &mut self.pegs {
            pegs.suggestion = None;
        }
    }

    /// Shows the last move, before the computer answers it.
    pub fn glance(&mut self, console: &Console, view: &View) -> Flow {
        match &view.scene {
            Scene::Grid(grid) => self.grid(console, view, grid),
            Scene::Pegs(pegs) if self.is_watched => self.pegs(console, view, pegs),
            Scene::Pegs(_) => Ok(()),
        }
    }

    /// Shows the board if it has changed, and all the advice that was asked for.
    pub fn tell(&mut self, console: &Console, view: &View) -> Flow {
        self.board(console, view)?;
        console.write_all(&view.notes)
    }

    /// The same without the notes.
    pub fn board(&mut self, console: &Console, view: &View) -> Flow {
        match &view.scene {
            Scene::Grid(grid) => self.grid(console, view, grid),
            Scene::Pegs(pegs) => self.pegs(console, view, pegs),
        }
    }

    fn grid(&mut self, console: &Console, view: &View, grid: &GridView) -> Flow {
        let is_new = self.position.as_ref() != Some(&grid.position);
        // A wrong try is not drawn: the next one is made on the board already in sight.
        if !grid.wrong && (is_new || grid::has_marks(grid)) {
            self.position = Some(grid.position.clone());
            console.gap()?;
            console.write_all(view.last_move.iter().filter(|_| is_new))?;
            grid::draw(console, grid, None)?;
        }
        grid::values(console, grid)
    }

    fn pegs(&mut self, console: &Console, view: &View, now: &PegsView) -> Flow {
        let before = self.pegs.replace(now.clone());
        let first = (before.as_ref()).map(|before| pegs::first_new(before, now));
        let is_whole = |it: &PegsView| first == Some(it.rows.len());
        let same_rows = before.filter(|before| is_whole(before) && is_whole(now));
        match first {
            Some(first) if self.is_watched => {
                (first..now.rows.len()).try_for_each(|row| pegs::draw_row(console, now, row))?;
            }
            _ if same_rows.is_none() => pegs::draw(console, now)?,
            _ => {}
        }
        let before = same_rows.as_ref();
        if let Some(findings) = &now.findings
            && before.is_none_or(|it| it.findings != now.findings)
        {
            pegs::tell(console, findings)?;
        }
        let told = before.filter(|before| now.steps.starts_with(&before.steps));
        let told = told.map_or(0, |before| before.steps.len());
        pegs::steps(console, now, told)?;
        if told < now.steps.len() && !view.over {
            pegs::light(console, now, now.steps.len() - 1)?;
        }
        match &now.suggestion {
            Some(new) if before.is_none_or(|it| it.suggestion != now.suggestion) => {
                console.announce(&new.sentences.join(" "))
            }
            _ => Ok(()),
        }
    }
}

/// Starts something new, under its name and its rules.
pub fn title(console: &Console, view: &View) -> Flow {
    let day = view.options.value(Field::Day);
    let difficulty = Difficulty::from_key(&view.options.value(Field::Difficulty));
    let name = match (&view.subtitle, difficulty) {
        _ if view.course.is_some() => phrase!("line-review"),
        (Some(_), Some(difficulty)) if !day.is_empty() => {
            phrase!("line-daily", date = day, difficulty = difficulty.name())
        }
        (Some(subtitle), _) => phrase!("line-subtitled", subtitle = subtitle),
        (None, _) => phrase!("line-name", activity = view.activity.key()),
    };
    let name = name.with("title", &view.title);
    console.gap()?;
    let title = phrase!("line-title", name = name, rules = &view.rules);
    console.announce(&console.wording.say(&title))
}

/// What to type, in a sentence or two.
pub fn how_to_enter(view: &View) -> Option<Phrase> {
    let is_guessing = view.players.first().is_none_or(|breaker| breaker.person);
    let how = match (&view.scene, view.entry) {
        (scene, _) if view.players.iter().any(|it| it.connected.is_some()) => match scene {
            Scene::Grid(_) => phrase!("line-c4-how-distant"),
            Scene::Pegs(it) => phrase!("line-mm-how-distant", example = &it.example),
        },
        (Scene::Grid(_), _) => phrase!("line-c4-how"),
        (Scene::Pegs(it), Some(Entry::Clue)) => phrase!("line-assist-how", example = &it.example),
        (_, Some(Entry::Counts)) if view.is_exercise() => {
            phrase!("line-mm-how-to-count")
        }
        (Scene::Pegs(it), _) if is_guessing => phrase!("line-mm-how-guess", example = &it.example),
        (_, Some(Entry::Secret)) => return None,
        _ => phrase!("line-mm-how-counts"),
    };
    Some(how.with("activity", view.activity.key()))
}

/// The board for someone who asks for it.
pub fn read_out(console: &Console, view: &View) -> Flow {
    match &view.scene {
        Scene::Grid(grid) => grid::read_out(console, grid),
        Scene::Pegs(pegs) => console.write(&view.rules).and(pegs::draw(console, pegs)),
    }
}

/// Each link, after the site's address if `PIONS_SITE` gives one.
pub fn links(console: &Console, view: &View) -> Flow {
    let site = std::env::var("PIONS_SITE").unwrap_or_default();
    let site = site.trim().split(['?', '#']).next().unwrap_or_default();
    view.links.iter().try_for_each(|link| {
        let address = link.text(site);
        console.say(&phrase!(
            "line-labelled",
            name = &link.label,
            text = address
        ))
    })
}

/// Says what the board will not show: a switch, a hidden secret, or how counts were read, since
/// `1B2W` means different things to different people.
pub fn acknowledge(console: &Console, action: &Action, before: &View, now: &View) -> Flow {
    let said = match (action, before.entry, before.pegs().zip(now.pegs())) {
        (&Action::Press(button), ..) => now.offers(button).and_then(|view| {
            let word = Word::Press(button).spelling(console.wording.lang());
            let switched = phrase!("line-switched", label = &view.label, word = word);
            Some(switched.with("button", button.key()).with("on", view.on?))
        }),
        (_, Some(Entry::Secret), _) => (!now.over).then(|| phrase!("line-secret-kept")),
        (
            Action::Type(_) | Action::Edit { .. },
            Some(Entry::Counts | Entry::Clue),
            Some((a, b)),
        ) => {
            let row = b.rows.get(pegs::first_new(a, b));
            row.map(|it| phrase!("line-read-as", guess = &it.guess.text, counts = &it.counts))
        }
        _ => None,
    };
    said.map_or(Ok(()), |said| console.say(&said))
}
