//! A game between two people who are apart, as a server keeps it.

use serde::{Deserialize, Serialize};

use super::{Opening, RoomId, Sight};
use crate::connect4::Seat;
use crate::device::Sheet;
use crate::game::Sitting;
use crate::record::{Cast, Name};
use crate::{
    Action, Asker, Button, Choice, Device, Field, LinkView, Memory, Phrase, Record, Refusal,
    Request, Side, Table, View, Wording, phrase,
};

/// A game and who holds its seats. Under `serde` it is what a server stores, which later releases
/// must read.
///
/// A room is a value: each change gives a new one, which a server adopts once it is on disk.
/// People are known by a *key*, which stands for their token.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    record: Record,
    /// By side. The host starts on the first.
    people: Vec<Person>,
    /// How many times the game has changed.
    step: u64,
    /// The step at which this game of the series began.
    began: u64,
    /// A take-back or a rematch that waits for the other side's consent.
    asked: Option<(Side, Button)>,
    /// The side whose last action was to turn one down.
    declined: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Person {
    key: String,
    /// The step that their last change to the game led to.
    reached: u64,
}

impl Room {
    /// A room with nobody in it. `entropy` gives the game its identity.
    pub fn open(Opening { game, options }: &Opening, entropy: u64) -> Result<Self, Refusal> {
        let seats = [Field::First, Field::Second, Field::Maker, Field::Breaker];
        let rules = options.shown(game.room());
        let options = (seats.iter()).fold(rules, |it, &seat| it.with(seat, Seat::Human.key()));
        let table = Table::open(&scratch(0, entropy), Request::New(game.play(), options))?;
        Ok(Self {
            record: record_of(&table),
            people: Vec::new(),
            step: 0,
            began: 0,
            asked: None,
            declined: None,
        })
    }

    /// The room once `key` has come in: to their own seat, to a free one, or to watch.
    pub fn admit(&self, key: &str, name: Option<&str>) -> Result<Self, Refusal> {
        let name = name.map(Name::new).transpose()?;
        let mut room = self.clone();
        if self.side_of(key).is_none() && self.is_waiting() {
            let key = key.to_owned();
            room.people.push(Person { key, reached: 0 });
        }
        if let Some(side) = room.side_of(key) {
            room.record.names[side.index()] = name;
        }
        Ok(room)
    }

    /// The room once `key`, who saw it at `step`, has taken `action`. One that was taken already
    /// changes nothing. `now` is in seconds since 1970, and `entropy` serves for a rematch.
    pub fn act(
        &self,
        key: &str,
        step: u64,
        action: Action,
        (now, entropy): (u64, u64),
    ) -> Result<Self, Refusal> {
        let side = self.side_of(key).ok_or(phrase!("room-only-watching"))?;
        let wish = match action {
            Action::Press(button @ (Button::Undo | Button::Rematch)) => Some((side, button)),
            _ => None,
        };
        if step < self.people[side.index()].reached || (wish.is_some() && wish == self.asked) {
            return Ok(self.clone());
        }
        // Neither giving up nor asking to go back depends on the other side's last move.
        let presses = |button| action == Action::Press(button);
        let is_timeless = (presses(Button::Resign) || presses(Button::Undo)) && step >= self.began;
        let (agrees, declines) = (presses(Button::Agree), presses(Button::Decline));
        match action {
            _ if self.is_waiting() => return Err(phrase!("room-waiting").into()),
            _ if step != self.step && !is_timeless => return Err(phrase!("room-moved-on").into()),
            Action::Press(Button::Review) => return Err(phrase!("not-offered").into()),
            _ => {}
        }

        let device = scratch(now, entropy);
        let mut table = self.table(&device);
        let rematch = table.act(Asker::Side(side), action)?;
        let mut room = Self {
            record: record_of(&table),
            asked: wish,
            declined: declines.then_some(side),
            ..self.clone()
        };
        if rematch.is_some() || !room.record.same_moves(&self.record) {
            room.step += 1;
            // What is agreed to is the asker's change too.
            for side in [side].into_iter().chain(agrees.then(|| side.other())) {
                room.people[side.index()].reached = room.step;
            }
        }
        if let Some(request) = rematch {
            room.record = record_of(&Table::open(&device, request)?);
            room.people.reverse();
            (room.began, room.asked) = (room.step, None);
        }
        Ok(room)
    }

    /// What `key` sees of the room called `id`, while the keys `present` are connected to it.
    pub fn sight(&self, id: &RoomId, key: &str, present: &[String], wording: &Wording) -> Sight {
        let seat = self.side_of(key);
        let cast = Cast {
            record: &self.record,
            asker: seat.map_or(Asker::Watcher, Asker::Side),
        };
        let mut view = View {
            address: Some(id.fragment()),
            // Results never count a game between two people.
            practice: None,
            ..self.table(&scratch(0, 0)).view(cast.asker, wording)
        };
        view.links.insert(0, self.invitation(id, wording));
        for player in &mut view.players {
            player.connected = Some(self.is_here(player.side, present));
        }
        if self.is_waiting() {
            view.status = wording.say(&phrase!("room-waiting"));
            (view.entry, view.buttons) = (None, Vec::new());
        } else {
            let company = self.company(cast, present);
            view.notes.extend(wording.say_all(&company));
        }
        let game = self.record.game().play().title();
        let title = cast.about("room-title", seat.unwrap_or(Side::First).other());
        Sight {
            step: self.step,
            seat,
            waiting: self.is_waiting(),
            settled: self.record.is_over() && self.asked.is_none(),
            title: wording.say(&title.with("game", game)),
            view,
            record: self.record.is_over().then(|| self.record.clone()),
        }
    }

    /// Whether `key` holds a seat. All the others have the same sight, however many they are.
    pub fn seats(&self, key: &str) -> bool {
        self.side_of(key).is_some()
    }

    fn invitation(&self, id: &RoomId, wording: &Wording) -> LinkView {
        LinkView {
            label: wording.say(&phrase!("room-link", waiting = self.is_waiting())),
            query: id.fragment(),
            message: None,
        }
    }

    /// Who has said no, who is away, and who looks on.
    fn company(&self, cast: Cast, present: &[String]) -> Vec<Phrase> {
        let away = (Side::ALL.iter()).filter(|&&side| !self.is_here(side, present));
        let declined = self.declined.filter(|&side| cast.you() != Some(side));
        let mut notes = Vec::from_iter(declined.map(|side| cast.about("room-declined", side)));
        notes.extend(away.map(|&side| cast.about("room-away", side)));
        let watchers = present.iter().filter(|key| self.side_of(key).is_none());
        match watchers.count() {
            _ if cast.asker == Asker::Watcher => notes.push(phrase!("room-only-watching")),
            0 => {}
            count => notes.push(phrase!("room-watchers", count = count)),
        }
        notes
    }

    fn is_here(&self, side: Side, present: &[String]) -> bool {
        (self.people.get(side.index())).is_some_and(|person| present.contains(&person.key))
    }

    fn is_waiting(&self) -> bool {
        self.people.len() < Side::ALL.len()
    }

    fn side_of(&self, key: &str) -> Option<Side> {
        let index = self.people.iter().position(|person| person.key == key)?;
        Side::ALL.get(index).copied()
    }

    fn table(&self, device: &Device) -> Table {
        let sitting = Sitting::new(device, Sheet::new(self.record.clone()), 0);
        Table::of(Box::new(sitting.asking(self.asked)), Vec::new())
    }
}

/// A device that lasts for one action, since it is the room that is stored.
fn scratch(now: u64, entropy: u64) -> Device {
    Device::new(Memory::default(), move || now, entropy)
}

fn record_of(table: &Table) -> Record {
    table.record().expect("a room's table is a game").clone()
}
