//! The clues of the last few real boards, as they are stored. `docs/records.md` has the format.

use serde::{Deserialize, Serialize};

use crate::mastermind::Board;
use crate::record::Identity;
use crate::{Activity, Device, Options, Request};

const KEY: &str = "assistant";
const VERSION: u64 = 1;
const MOST_PAGES: usize = 4;
const MOST_UNDOS: usize = 30;

/// One real board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub id: Identity,
    /// Keeps the suggested guess the same from one visit to the next.
    pub seed: u64,
    pub board: Board,
    /// The board before each change, the oldest first.
    pub history: Vec<Board>,
}

#[derive(Default, Serialize, Deserialize)]
struct Notebook {
    version: u64,
    /// The one changed last comes last.
    pages: Vec<Page>,
}

impl Page {
    pub fn new(device: &Device, board: Board) -> Self {
        Self {
            id: device.identity(),
            seed: device.seed(),
            board,
            history: Vec::new(),
        }
    }

    /// Puts `board` in place of the present one, which undo can bring back.
    pub fn change(&mut self, board: Board) {
        self.history.push(std::mem::replace(&mut self.board, board));
        self.history
            .drain(..self.history.len().saturating_sub(MOST_UNDOS));
    }
}

impl Device {
    /// What reopens the last real board that has these `options`, unless it is solved.
    pub fn assistant_left_with(&self, options: &Options) -> Option<Request> {
        let wanted = Options::of_board(&options.board().ok()?);
        let mut pages = pages(self).into_iter();
        let page = pages.rfind(|page| Options::of_board(&page.board) == wanted)?;
        (!page.board.is_solved()).then(|| Request::assistant(page.id.to_string(), wanted))
    }
}

/// The stored pages, the last one last.
pub fn pages(device: &Device) -> Vec<Page> {
    let notebook = read(device, device.document(KEY).as_deref());
    notebook.unwrap_or_default().pages
}

/// The stored page that has this identity.
pub fn page(device: &Device, id: &str) -> Option<Page> {
    pages(device)
        .into_iter()
        .find(|page| page.id.as_str() == id)
}

/// Stores what `change` makes of `page`, as that stands in storage now, and returns it.
pub fn update(device: &Device, page: &Page, change: impl Fn(&mut Page)) -> Page {
    let mut changed = None;
    device.update(KEY, |text| {
        let mut pages = read(device, text)?.pages;
        let index = pages.iter().position(|other| other.id == page.id);
        let mut page = index.map_or_else(|| page.clone(), |index| pages.remove(index));
        change(&mut page);
        // A page without a clue has nothing to lose, and must not push out one that has.
        pages.retain(|other| !(other.board.clues().is_empty() && other.history.is_empty()));
        pages.push(changed.insert(page).clone());
        pages.drain(..pages.len().saturating_sub(MOST_PAGES));
        let version = VERSION;
        Some(crate::json::write(&Notebook { version, pages }))
    });
    changed.unwrap_or_else(|| {
        let mut page = page.clone();
        change(&mut page);
        page
    })
}

/// `None` for the notebook of a newer Pions, which is left alone. A damaged one is empty.
fn read(device: &Device, text: Option<&str>) -> Option<Notebook> {
    let document = crate::json::parse(text.unwrap_or_default()).unwrap_or_default();
    match (document["version"].as_u64(), document["clues"].as_str()) {
        (Some(version), _) if version > VERSION => None,
        (None, Some(clues)) => Some(Notebook {
            version: VERSION,
            pages: Vec::from_iter(unversioned(device, clues)),
        }),
        _ => Some(Notebook::deserialize(&document).unwrap_or_default()),
    }
}

/// The first release of the page kept typed clues, under the rules of the assistant's form.
fn unversioned(device: &Device, clues: &str) -> Option<Page> {
    let mut board = device.options(Activity::Assistant).board().ok()?;
    let read = clues.split_whitespace().map(|clue| board.read_clue(clue));
    let read = read.collect::<Result<_, _>>().ok()?;
    Some(Page {
        id: Identity::of(clues),
        seed: 0,
        board: board.with_clues(read),
        history: Vec::new(),
    })
}
