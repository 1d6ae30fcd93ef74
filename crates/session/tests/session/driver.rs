//! A front end for tests. Whatever it passes on goes through JSON, as it does on the page.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use pions_session::connect4::GridView;
use pions_session::mastermind::PegsView;
use pions_session::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn wording(lang: Lang) -> &'static Wording {
    static BOTH: LazyLock<[Wording; 2]> = LazyLock::new(|| Lang::ALL.map(Wording::new));
    &BOTH[lang as usize]
}

pub fn english() -> &'static Wording {
    wording(Lang::En)
}

pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// A new run on `storage`, whose first seed is 3. Its clock ticks at each reading.
pub fn device_on(storage: impl Storage + 'static) -> Device {
    static COUNT: AtomicU64 = AtomicU64::new(1_798_300_000);
    let next = || COUNT.fetch_add(1, Ordering::Relaxed);
    Device::new(storage, next, next()).with_seed(3)
}

pub fn device() -> Device {
    device_on(Memory::default())
}

/// Storage that can be made to refuse every write.
#[derive(Clone, Default)]
pub struct Fickle {
    pub memory: Memory,
    is_full: Arc<AtomicBool>,
}

impl Fickle {
    pub fn fill(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }
}

impl Storage for Fickle {
    fn read(&self, key: &str) -> Result<Option<String>, Phrase> {
        self.memory.read(key)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        self.memory.list(folder)
    }

    fn swap(&self, key: &str, expected: Option<&str>, text: Option<&str>) -> Result<(), Unwritten> {
        match self.is_full.load(Ordering::Relaxed) {
            true => Err(Unwritten::Failed(phrase!("storage-declined"))),
            false => self.memory.swap(key, expected, text),
        }
    }
}

/// From `second=human width=5`.
pub fn options(text: &str) -> Options {
    text.split_whitespace()
        .fold(Options::default(), |options, pair| {
            let (field, value) = pair.split_once('=').unwrap();
            options.with(Field::from_key(field).unwrap(), value)
        })
}

pub fn answer(job: &Job) -> Answer {
    thread_local! {
        static ENGINE: RefCell<Engine> = RefCell::new({
            let mut engine = Engine::new(EngineOptions { threads: 1, memory_mib: Some(16) });
            engine.set_book(pions_connect4::Book::built_in());
            engine
        });
    }
    through_json(&ENGINE.with_borrow_mut(|engine| engine.run(&through_json(job), &|| false)))
}

pub struct Driver {
    pub device: Device,
    pub table: Table,
}

impl Driver {
    /// `activity` on a device of its own.
    pub fn new(activity: Activity, with: &str) -> Self {
        Self::start(&device(), activity, with)
    }

    pub fn start(device: &Device, activity: Activity, with: &str) -> Self {
        Self::open(device, Request::New(activity, options(with)))
    }

    pub fn at(device: &Device, address: &str) -> Self {
        Self::open(device, Request::Open(address.into(), Options::default()))
    }

    pub fn open(device: &Device, request: Request) -> Self {
        let table = Table::open(device, through_json(&request)).unwrap();
        let mut driver = Self {
            device: device.clone(),
            table,
        };
        driver.settle();
        driver
    }

    /// The same table in another run, as after a reload.
    pub fn reloaded_on(&self, device: &Device) -> Self {
        Self::open(device, self.table.bookmark())
    }

    /// Runs jobs until the table waits for a person.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(job) = self.table.job().filter(|job| !job.is_background()) {
            self.table.accept(answer(job));
        }
        self
    }

    /// Takes an action, and goes where it leads, but runs no job.
    pub fn send(&mut self, asker: Asker, action: Action) -> Result<&mut Self, String> {
        let next = self.table.act(asker, through_json(&action));
        if let Some(request) = next.map_err(|refusal| english().say(&refusal.phrase))? {
            self.table = Table::open(&self.device, through_json(&request)).unwrap();
        }
        Ok(self)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.send(Asker::Device, action).unwrap().settle()
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.act(Action::Press(button))
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.act(Action::Type(text.into()))
    }

    /// Types each word of `words` as a line.
    pub fn play(&mut self, words: &str) -> &mut Self {
        words.split(' ').fold(self, Self::enter)
    }

    pub fn refusal(&mut self, action: Action) -> String {
        self.send(Asker::Device, action).err().expect("a refusal")
    }

    pub fn view_of(&self, asker: Asker) -> View {
        // A missing message or argument fails in `Wording`.
        self.table.view(asker, wording(Lang::Fr));
        self.table.view(asker, english())
    }

    pub fn view(&self) -> View {
        self.view_of(Asker::Device)
    }

    pub fn status(&self) -> String {
        self.view().status
    }

    pub fn grid(&self) -> GridView {
        self.view().grid().unwrap().clone()
    }

    pub fn pegs(&self) -> PegsView {
        self.view().pegs().unwrap().clone()
    }

    /// The moves, or the clues as `aabb=1,0` between spaces.
    pub fn board(&self) -> String {
        match self.view().scene {
            Scene::Grid(grid) => grid.position,
            Scene::Pegs(pegs) => {
                let rows = pegs.rows.iter();
                let rows =
                    rows.map(|it| format!("{}={},{}", it.guess.text, it.exact, it.misplaced));
                Vec::from_iter(rows).join(" ")
            }
        }
    }

    pub fn offers(&self, button: Button) -> bool {
        self.view().offers(button).is_some()
    }

    pub fn link(&self, index: usize) -> String {
        self.view().links.remove(index).query
    }

    pub fn report(&self) -> serde_json::Value {
        serde_json::from_str(&self.table.report(english()).unwrap()).unwrap()
    }

    pub fn games(&self) -> Vec<Summary> {
        self.device.games(english()).games
    }

    pub fn notices(&self) -> Vec<String> {
        english().say_all(&self.device.take_notices())
    }
}

/// Why `request` cannot be opened.
pub fn refusal(request: Request) -> String {
    Table::open(&device(), request)
        .err()
        .expect("a refusal")
        .to_string()
}

/// The review of some moves on a board of this size.
pub fn review_of(moves: &str, board: &str) -> Request {
    Request::Review {
        source: Source::Text(moves.into(), options(board)),
        game: None,
    }
}

/// The review of `guesses` against the secret in `with`.
pub fn review_guesses(with: &str, guesses: &str) -> Request {
    Request::ReviewGuesses(options(with), guesses.split(' ').map(Into::into).collect())
}
