//! `pions` alone: everything that the commands do, by questions.

use pions_session::{
    Activity, Choice, Deleted, GameKind, Options, Phrase, Preference, Request, phrase,
};

use super::console::Console;
use super::flow::{Flow, Stop};
use super::{dialogue, form, games, progress};
use crate::exit::Failure;
use crate::visit::Visit;

#[derive(Clone, Copy)]
enum Item {
    Start(Activity),
    Resume,
    Puzzle,
    Learn,
    Review,
    Games,
    More,
    Open,
    Delete,
    Progress,
    Quit,
}

const FIRST: [Item; 10] = [
    Item::Start(Activity::Connect4),
    Item::Start(Activity::Mastermind),
    Item::Resume,
    Item::Puzzle,
    Item::Start(Activity::Assistant),
    Item::Review,
    Item::Games,
    Item::More,
    Item::Learn,
    Item::Quit,
];
const PUZZLES: [Item; 2] = [
    Item::Start(Activity::Connect4Puzzle),
    Item::Start(Activity::MastermindPuzzle),
];
const LESSONS: [Item; 2] = [
    Item::Start(Activity::Connect4Lesson),
    Item::Start(Activity::MastermindLesson),
];
const MORE: [Item; 5] = [
    Item::Start(Activity::Analysis),
    Item::Start(Activity::Challenge),
    Item::Open,
    Item::Delete,
    Item::Progress,
];

impl Item {
    fn name(self) -> Phrase {
        match self {
            Self::Start(Activity::Assistant) => phrase!("line-menu-assistant"),
            Self::Start(activity) => activity.title(),
            Self::Resume => phrase!("line-menu-resume"),
            Self::Puzzle => phrase!("line-menu-puzzle"),
            Self::Learn => phrase!("line-menu-learn"),
            Self::Review => phrase!("line-menu-review"),
            Self::Games => phrase!("line-menu-games"),
            Self::More => phrase!("line-menu-more"),
            Self::Open => phrase!("line-menu-open"),
            Self::Delete => phrase!("line-menu-delete"),
            Self::Progress => phrase!("progress"),
            Self::Quit => phrase!("line-menu-quit"),
        }
    }
}

pub fn run(console: &mut Console) -> Flow {
    console.has_menu = true;
    console.announce("Pions")?;
    console.say(&phrase!("line-welcome"))?;
    let mut deleted = Vec::new();
    loop {
        let done = match choose(console, "line-menu", &FIRST, 0) {
            Ok(item) => open(console, item, &mut deleted),
            Err(Stop::Back) => games::restore(console, &mut deleted),
            Err(stop) => Err(stop),
        };
        match done {
            Ok(()) | Err(Stop::Menu | Stop::Back) => {}
            Err(Stop::Failed(failure @ Failure::Refused { .. })) => console.refuse(failure),
            Err(stop) => return Err(stop),
        }
    }
}

fn choose(console: &mut Console, heading: &str, items: &[Item], usual: usize) -> Flow<Item> {
    let names = Vec::from_iter(items.iter().map(|item| item.name()));
    let heading = console.wording.text(heading);
    Ok(items[console.choose(&heading, &|wording| wording.say_all(&names), usual)?])
}

fn open(console: &mut Console, item: Item, deleted: &mut Vec<Deleted>) -> Flow {
    let request = match item {
        Item::Start(activity) => form::fill(console, activity, Options::default())?,
        Item::Resume => Request::Resume(games::pick(console, true)?),
        Item::Review => Request::Review {
            source: games::pick(console, false)?,
            game: None,
        },
        Item::Open => {
            let visit = console.question(phrase!("line-ask-open"), "", Visit::open)?;
            return super::serve(console, visit);
        }
        Item::Puzzle => {
            let last = console.device.preference(Preference::LastPuzzle);
            let usual = usize::from(last.as_deref() == Some(GameKind::Mastermind.key()));
            let item = choose(console, "line-ask-game", &PUZZLES, usual)?;
            return open(console, item, deleted);
        }
        Item::Learn => {
            let item = choose(console, "line-ask-game", &LESSONS, 0)?;
            return open(console, item, deleted);
        }
        Item::More => {
            let item = choose(console, "line-menu", &MORE, 0)?;
            return open(console, item, deleted);
        }
        Item::Games => return games::list(console),
        Item::Delete => return games::delete(console, deleted),
        Item::Progress => return progress::show(console),
        Item::Quit => return Err(Stop::Quit),
    };
    dialogue::sit(console, request)
}
