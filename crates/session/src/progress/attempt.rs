//! One sitting at a puzzle, as the journal hears of it.

use super::journal::{Journal, PuzzleNote};
use crate::puzzle::Phase;
use crate::record::Identity;
use crate::{Date, Device, GameKind, Link, Phrase, phrase};

const MINUTES_A_DAY: u64 = 24 * 60;

/// Telling the journal the same sitting twice, as a reload does, changes nothing.
pub(crate) struct Attempt {
    device: Device,
    game: GameKind,
    /// The day whose puzzle this is, if the sitting began on that day.
    daily: Option<Date>,
    /// The key of the game whose mistake this is.
    mistake: Option<String>,
    /// The wrong tries, the hints and the phase that were last told.
    told: Option<(usize, usize, Phase)>,
    /// The journal since then, and the puzzle's key in it.
    journal: Journal,
    key: String,
}

impl Attempt {
    pub fn new(device: &Device, game: GameKind, day: Option<Date>) -> Self {
        Self {
            device: device.clone(),
            game,
            daily: day.filter(|&day| day == device.today()),
            mistake: None,
            told: None,
            journal: Journal::default(),
            key: String::new(),
        }
    }

    pub(super) fn at_mistake(device: &Device, game: GameKind, key: &str) -> Self {
        Self {
            mistake: Some(key.to_owned()),
            ..Self::new(device, game, None)
        }
    }

    /// Notes how far the puzzle of `link` has come.
    pub fn tell(&mut self, link: &Link, theme: Option<&str>, counts: [usize; 2], phase: &Phase) {
        let [misses, hints] = counts;
        let state = Some((misses, hints, phase.clone()));
        if std::mem::replace(&mut self.told, state.clone()) == state {
            return;
        }
        self.key = Identity::of(&link.address()).to_string();
        let (now, today) = (self.device.now(), self.device.today());
        let note = PuzzleNote {
            ended: phase.is_over().then_some(now),
            revealed: *phase == Phase::Revealed,
            misses,
            hints,
            theme: theme.map(str::to_owned),
            daily: self.daily,
        };
        if misses + hints > 0 || phase.is_over() {
            (self.device).change_journal(|journal| self.write(journal, note.clone(), today));
        }
        self.journal = self.device.journal().unwrap_or_default();
    }

    fn write(&self, journal: &mut Journal, note: PuzzleNote, today: Date) {
        let page = journal.page_mut(self.game);
        if let Some(key) = &self.mistake {
            let passed = note.is_solved() && note.misses + note.hints == 0;
            return page.note_mistake(key.clone(), today, passed);
        }
        let stored = page.puzzles.entry(self.key.clone()).or_default();
        if stored.ended.is_some() {
            return;
        }
        // A puzzle that was begun before midnight may be finished after it.
        let daily = (note.daily.or(stored.daily)).filter(|&day| today.days_since(day) <= 1);
        stored.merge(PuzzleNote { daily, ..note }.after(stored));
    }

    /// The result of the puzzle called `name`, once it has one. It gives nothing away.
    pub fn result(&self, name: Phrase) -> Option<Phrase> {
        let page = self.journal.page(self.game);
        let note = page.puzzles.get(&self.key)?;
        let result = phrase!("daily-result", name = name)
            .with("solved", note.is_solved())
            .with("tries", note.misses + 1)
            .with("hints", note.hints);
        note.ended.map(|_| result)
    }

    /// The streak, and when the next daily puzzle comes.
    pub fn prospects(&self) -> Vec<Phrase> {
        let (page, today) = (self.journal.page(self.game), self.device.today());
        let (days, best) = page.streaks(today);
        let streak = (days > 0).then(|| phrase!("daily-streak", days = days, best = best));
        let left = MINUTES_A_DAY - self.device.now() / 60 % MINUTES_A_DAY;
        let next = match page.puzzles.values().any(|it| it.daily == Some(today)) {
            true => phrase!("daily-next", hours = left / 60, minutes = left % 60),
            false => phrase!("daily-waiting"),
        };
        streak.into_iter().chain([next]).collect()
    }

    /// When this mistake will come back, if it is one.
    pub fn return_of_mistake(&self) -> Option<Phrase> {
        let page = self.journal.page(self.game);
        Some(
            match page.wait(self.mistake.as_ref()?, self.device.today()) {
                Some(days) => phrase!("mistake-returns", days = days),
                None => phrase!("mistake-learnt"),
            },
        )
    }
}
