//! The one place where a request becomes an activity.

use super::request::{Destination, Onward};
use super::{Action, Machine, Opened, Request, Source};
use crate::device::Sheet;
use crate::game::Sitting;
use crate::lesson::Learning;
use crate::link::Place;
use crate::progress::Mistakes;
use crate::puzzle::Order;
use crate::record::Play;
use crate::{
    Activity, Aid, Choice, Device, Field, GameKind, Link, Options, Record, Refusal, connect4,
    mastermind, phrase,
};

/// The activity, and the actions to take on it first.
pub(super) fn open(
    device: &Device,
    request: Request,
) -> Result<(Box<dyn Machine>, Vec<Action>), Refusal> {
    let machine = match request {
        Request::New(activity, options) => new(device, activity, options)?,
        Request::Again(Activity::Assistant) => mastermind::Assistant::last(device)?,
        Request::Again(activity) => new(device, activity, device.options(activity))?,
        Request::Open(text, options) => match Text::read(&text, &options, device)? {
            Text::Place(place) => return visit(device, place),
            Text::Link(link) => follow(device, link)?,
            Text::Record(record) => sit(device, device.receive(record)),
        },
        Request::Resume(Source::Text(text, options)) => {
            match Text::read(&text, &options, device)? {
                Text::Link(Link::Position(position)) => {
                    let record = Record::between_people(position, device.identity());
                    sit(device, Sheet::new(record))
                }
                _ => return open(device, Request::Open(text, options)),
            }
        }
        Request::Resume(Source::Saved(name)) => sit(device, device.saved(&name)?),
        Request::Resume(Source::Last) => {
            let last = device.last(|record| !record.is_over());
            sit(device, last.ok_or(phrase!("none-unfinished"))?)
        }
        Request::Review { source, game } => review(device, source, game)?,
        Request::ReviewGuesses(options, guesses) => {
            Box::new(mastermind::Review::of_guesses(options, guesses)?)
        }
        Request::Assist(board) => mastermind::Assistant::passing(device, board)?,
        Request::Mistakes(game) => Box::new(Mistakes::open(device, game, None)),
        Request::Onward(onward) => {
            let Onward { to, actions } = *onward;
            let (machine, first) = arrive(device, to)?;
            return Ok((machine, [first, actions].concat()));
        }
    };
    Ok((machine, Vec::new()))
}

fn arrive(device: &Device, to: Destination) -> Result<(Box<dyn Machine>, Vec<Action>), Refusal> {
    let machine = match to {
        Destination::Request(request) => return open(device, request),
        Destination::Start(record) => sit(device, Sheet::new(record.copy_as(device.identity()))),
        Destination::Sheet(sheet) => sit(device, device.recover(sheet)),
        Destination::Assistant(identity, options) => {
            mastermind::Assistant::again(device, &identity, &options)?
        }
        Destination::Mistake(game, key) => Box::new(Mistakes::open(device, game, Some(&key))),
        Destination::Made(activity, options, address) => match Link::parse(&address)? {
            Some(Link::Challenge(challenge)) => Box::new(mastermind::Hiding::done(challenge)),
            Some(link) => puzzle(link, Order::new(activity, options, device)?)?,
            None => return Err(phrase!("link-empty").into()),
        },
    };
    Ok((machine, Vec::new()))
}

fn new(device: &Device, activity: Activity, options: Options) -> Opened {
    tell_assumptions(device, &options)?;
    Ok(match activity {
        Activity::Connect4 | Activity::Mastermind => {
            let seed = device.seed();
            let play = match activity {
                Activity::Connect4 => Play::Connect4(options.connect4()?),
                _ => Play::Mastermind(options.mastermind()?.with_secret_from(seed)),
            };
            let mut record = Record::new(play, options.names(activity)?, device.identity());
            if options.text(Field::Secret).is_some() && record.play.is_person(crate::Side::BREAKER)
            {
                record.aids.insert(Aid::SetPosition);
            }
            Box::new(Sitting::new(device, Sheet::new(record), seed))
        }
        Activity::Analysis => Box::new(connect4::Analysis::new(options.position()?)),
        Activity::Connect4Puzzle => Box::new(connect4::Puzzle::generate(
            options.grid()?,
            options.motif()?,
            // A length that the board cannot hold is no puzzle, rather than a misread option.
            (options.value(Field::Moves).parse().map(Some)).or_else(|_| options.puzzle_moves())?,
            Order::new(activity, options, device)?,
        )),
        Activity::MastermindPuzzle => Box::new(mastermind::Puzzle::generate(
            options.board()?,
            options.theme(Field::Technique)?,
            Order::new(activity, options, device)?,
        )),
        Activity::Challenge => Box::new(mastermind::Hiding::new(&options, device.identity())?),
        Activity::Assistant => mastermind::Assistant::new(device, &options)?,
        Activity::Connect4Lesson | Activity::MastermindLesson => {
            let id = options.key(activity.game().lesson_field())?;
            Box::new(Learning::open(device, id)?)
        }
        Activity::Connect4Room | Activity::MastermindRoom => {
            return Err(phrase!("room-needs-server").into());
        }
    })
}

/// Nothing about a grid is guessed in silence.
fn tell_assumptions(device: &Device, options: &Options) -> Result<(), Refusal> {
    if let Some(text) = options.text(Field::Start) {
        let notes = connect4::assumptions(options.grid()?, text);
        notes.into_iter().for_each(|note| device.notify(note));
    }
    Ok(())
}

fn sit(device: &Device, sheet: Sheet) -> Box<dyn Machine> {
    Box::new(Sitting::new(device, sheet, device.seed()))
}

fn follow(device: &Device, link: Link) -> Opened {
    Ok(match link {
        Link::Position(position) => Box::new(connect4::Analysis::new(position)),
        Link::Game(record) => sit(device, device.receive_link(record)),
        Link::Challenge(challenge) => sit(device, device.take_up(challenge.record())),
        link => {
            let (activity, options) = link.puzzle_options();
            let usual = device.options(activity).overlaid(options);
            puzzle(link, Order::shared(activity, usual, device))?
        }
    })
}

fn puzzle(link: Link, order: Order) -> Opened {
    Ok(match link {
        Link::Connect4Puzzle { position, moves } => {
            Box::new(connect4::Puzzle::open(position, moves, order))
        }
        Link::Connect4Study { position, motif } => {
            Box::new(connect4::Puzzle::study(position, motif, order))
        }
        Link::MastermindPuzzle(board) => Box::new(mastermind::Puzzle::open(board, order)),
        _ => return Err(phrase!("link-empty").into()),
    })
}

fn visit(device: &Device, place: Place) -> Result<(Box<dyn Machine>, Vec<Action>), Refusal> {
    let request = match place {
        Place::New(activity) => Request::Again(activity),
        Place::Daily(activity) => {
            Request::New(activity, Options::default().with(Field::Daily, "yes"))
        }
        Place::Mistakes(game) => Request::Mistakes(game),
        Place::Game(name) => Request::Resume(Source::Saved(name)),
        Place::Review(name) => Request::Review {
            source: Source::Saved(name),
            game: None,
        },
        Place::Learn(place) => return Ok((Box::new(Learning::open(device, &place)?), Vec::new())),
    };
    open(device, request)
}

fn review(device: &Device, source: Source, game: Option<GameKind>) -> Opened {
    let fits = |record: &Record| game.is_none_or(|game| game == record.game());
    let record = match source {
        Source::Last => {
            let none = phrase!("none-saved", game = game.map_or("any", Choice::key));
            device.last(fits).ok_or(none)?.record
        }
        Source::Saved(name) => device.saved(&name)?.record,
        Source::Text(text, options) => match Text::read(&text, &options, device)? {
            Text::Record(record) | Text::Link(Link::Game(record)) => record,
            Text::Link(Link::Position(position)) => {
                Record::between_people(position, device.identity())
            }
            Text::Place(Place::Game(name) | Place::Review(name)) => device.saved(&name)?.record,
            _ => return Err(phrase!("link-no-game").into()),
        },
    };
    if !fits(&record) {
        return Err(phrase!("review-other-game", game = record.game().key()).into());
    }
    if !record.is_over() {
        device.note_aid(&record, Aid::Hints);
    }
    Ok(match &record.play {
        Play::Connect4(play) => Box::new(connect4::Review::new(play, &record)),
        Play::Mastermind(play) => Box::new(mastermind::Review::of(play, &record)),
    })
}

/// What a typed, pasted or loaded text turns out to be. Moves and grids are a position's link.
enum Text {
    Record(Record),
    Link(Link),
    Place(Place),
}

impl Text {
    fn read(text: &str, options: &Options, device: &Device) -> Result<Self, Refusal> {
        if Record::is_claimed_by(text) {
            return Ok(Self::Record(Record::from_json(text)?));
        }
        if let Some(place) = Place::parse(text)? {
            return Ok(Self::Place(place));
        }
        Ok(Self::Link(match Link::parse(text)? {
            Some(link) => link,
            None if text.trim_start().starts_with('#') && text.split_whitespace().count() == 1 => {
                return Err(phrase!("link-empty").into());
            }
            None => {
                let options = options.clone().with(Field::Start, text);
                let position = options.position()?;
                tell_assumptions(device, &options)?;
                Link::Position(position)
            }
        }))
    }
}
