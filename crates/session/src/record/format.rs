//! The JSON of a record, field for field. `docs/records.md` describes it.
//!
//! Users keep these files. A field may be added if a record means the same without it; any other
//! change needs a new version and a migration.

use std::collections::BTreeSet;

use pions_connect4::{Column, Position, Rules};
use serde::Serialize;
use serde_json::Value;

use super::{Aid, Identity, Name, Play, Record, Series};
use crate::connect4::{self, Seat};
use crate::json::Json;
use crate::mastermind::{self, Board, Breaker, Maker, StoredBoard, seal, unseal};
use crate::{GameKind, Phrase, Refusal, Side, phrase};

const FORMAT: &str = "pions-game";
const VERSION: u64 = 1;
/// That of a file of many records.
pub const EXPORT_FORMAT: &str = "pions-export";

#[derive(Serialize)]
struct Written<'a> {
    format: &'static str,
    version: u64,
    saved_at: u64,
    #[serde(flatten)]
    play: WrittenPlay<'a>,
    id: &'a Identity,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<&'a [Option<Name>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    practice: &'a BTreeSet<Aid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<usize>,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum WrittenPlay<'a> {
    Connect4 {
        rules: Rules,
        seats: [Seat; 2],
        start: &'a [Column],
        moves: &'a [Column],
    },
    Mastermind {
        #[serde(flatten)]
        board: StoredBoard,
        turns: usize,
        maker: Maker,
        breaker: Breaker,
        #[serde(skip_serializing_if = "Option::is_none")]
        secret: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        witness: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        guess: Option<String>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        asks_secret: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        unchecked: bool,
    },
}

impl<'a> From<&'a Play> for WrittenPlay<'a> {
    fn from(play: &'a Play) -> Self {
        match play {
            Play::Connect4(play) => Self::Connect4 {
                rules: play.start.rules(),
                seats: play.seats,
                start: play.start.moves(),
                moves: play.moves(),
            },
            Play::Mastermind(play) => Self::Mastermind {
                board: play.board.clone().into(),
                turns: play.turns,
                maker: play.maker,
                breaker: play.breaker,
                secret: play.secret.as_ref().map(seal),
                witness: play.witness.as_ref().map(seal),
                guess: play.guess.as_ref().map(ToString::to_string),
                asks_secret: play.asks_secret,
                unchecked: play.unchecked,
            },
        }
    }
}

impl Record {
    /// The record on one line, with no newline.
    pub fn to_json(&self) -> String {
        crate::json::write(&Written {
            format: FORMAT,
            version: VERSION,
            saved_at: self.saved_at,
            play: (&self.play).into(),
            id: &self.id,
            names: Some(&self.names).filter(|names| **names != [None, None]),
            series: Some(self.series).filter(|series| series.games() > 0),
            practice: &self.aids,
            resigned: self.resigned.map(Side::number),
        })
    }

    /// Reads and replays a record. The refusal says whether it is foreign, newer or damaged.
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        if text.len() > Self::MAX_BYTES {
            return Err(phrase!("record-too-large").into());
        }
        match crate::json::parse(text) {
            Ok(value) => Self::from_value(&value),
            Err(error) if Self::is_claimed_by(text) => {
                Err(damaged(phrase!("record-malformed", line = error.line())))
            }
            Err(_) => Err(phrase!("record-foreign").into()),
        }
    }

    pub(crate) fn from_value(value: &Value) -> Result<Self, Refusal> {
        if value["format"] == EXPORT_FORMAT {
            return Err(phrase!("record-is-export").into());
        } else if value["format"] != FORMAT {
            return Err(phrase!("record-foreign").into());
        }
        if let Some(version) = value["version"].as_u64().filter(|&it| it > VERSION) {
            return Err(phrase!("record-newer", version = version, known = VERSION).into());
        }
        read(&Json::new(value)).map_err(|refusal| damaged(refusal.phrase))
    }

    /// Whether `text` says that it is a record, whole or not.
    pub(crate) fn is_claimed_by(text: &str) -> bool {
        text.contains(FORMAT) && text.contains('{')
    }

    /// When a record was saved, without the cost of replaying it.
    pub(crate) fn peek_saved_at(text: &str) -> Option<u64> {
        #[derive(serde::Deserialize)]
        struct Header {
            saved_at: u64,
        }
        let header: Header = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        Some(header.saved_at)
    }

    /// An identity that follows from the moves and from when they were saved.
    pub(crate) fn fingerprint(&self) -> Identity {
        fingerprint(&self.play, self.saved_at)
    }
}

fn fingerprint(play: &Play, saved_at: u64) -> Identity {
    Identity::of(&crate::json::write(&(saved_at, WrittenPlay::from(play))))
}

fn damaged(cause: Phrase) -> Refusal {
    phrase!("record-damaged", cause = cause).into()
}

fn read(json: &Json) -> Result<Record, Refusal> {
    json.get::<u64>("version")?;
    let saved_at = json.get("saved_at")?;
    let play = match json.get("game")? {
        GameKind::Connect4 => Play::Connect4(read_connect4(json)?),
        GameKind::Mastermind => Play::Mastermind(read_mastermind(json)?),
    };
    let id = json.get::<Option<Identity>>("id")?;
    let id = id.unwrap_or_else(|| fingerprint(&play, saved_at));
    let mut record = Record::new(play, json.or_default("names")?, id);
    let resigned: Option<pions_connect4::Player> = json.get("resigned")?;
    record.resigned = resigned.map(Side::from);
    record.saved_at = saved_at;
    record.series = json.or_default("series")?;
    record.aids.extend(json.or_default::<Vec<Aid>>("practice")?);
    Ok(record)
}

fn read_connect4(json: &Json) -> Result<connect4::Play, Refusal> {
    let rules = json.inside("rules");
    let (width, height) = (rules.get("width")?, rules.get("height")?);
    let empty = Position::new(Rules::new(width, height, rules.get("connect")?)?);
    let start = play_all(empty, json.get("start")?)?;
    Ok(connect4::Play {
        position: play_all(start.clone(), json.get("moves")?)?,
        ..connect4::Play::new(start, json.get("seats")?)
    })
}

fn play_all(mut position: Position, moves: Vec<usize>) -> Result<Position, Refusal> {
    for number in moves {
        let played = (position.rules().column(number)).and_then(|column| position.play(column));
        played.map_err(|_| phrase!("record-illegal-move", number = position.discs() + 1))?;
    }
    Ok(position)
}

fn read_mastermind(json: &Json) -> Result<mastermind::Play, Refusal> {
    let board = Board::from_json(json)?;
    let (rules, maker) = (board.rules(), json.get("maker")?);
    let sealed = |name| {
        let text: Option<String> = json.get(name)?;
        text.map(|text| unseal(rules, &text)).transpose()
    };
    let guess: Option<pions_mastermind::Code> = json.get("guess")?;
    let play = mastermind::Play {
        secret: sealed("secret")?,
        witness: sealed("witness")?.filter(|_| maker == Maker::Adversary),
        guess: guess.map(|guess| rules.code(guess.pegs())).transpose()?,
        asks_secret: json.or_default("asks_secret")?,
        unchecked: json.or_default("unchecked")?,
        ..mastermind::Play::new(board, json.get("turns")?, maker, json.get("breaker")?)
    };
    play.validate()?;
    Ok(play)
}

impl From<Record> for String {
    fn from(record: Record) -> Self {
        record.to_json()
    }
}

impl TryFrom<String> for Record {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::from_json(&text)
    }
}
