//! What an address of the site carries. `docs/records.md` lists the forms.
//!
//! People keep links: a field, once released, keeps its meaning.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use pions_connect4::{self as c4, Position};
use pions_mastermind::{Clue, parse_clue};

use crate::mastermind::{Board, Challenge, seal, unseal};
use crate::record::Identity;
use crate::{
    Activity, Choice, Explain, Field, GameKind, Options, Record, Refusal, Request, phrase,
};

/// The options that stand in a query under their own names.
const CODE_FIELDS: [Field; 5] = [
    Field::Pegs,
    Field::Colors,
    Field::Repeats,
    Field::Scoring,
    Field::Symbols,
];

/// Something to share.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "few exist at once")]
pub enum Link {
    /// `pos=4453`: a Connect Four position to analyse.
    Position(Position),
    /// `game=…`: a whole record.
    Game(Record),
    /// `puzzle=4453&moves=3`: a Connect Four win to find.
    Connect4Puzzle {
        /// Where the puzzle starts.
        position: Position,
        /// In how many moves the player to move wins.
        moves: usize,
    },
    /// `defence=4453` or `threat=4453`: one Connect Four move to find.
    Connect4Study {
        /// Where it is played.
        position: Position,
        /// Which of the two kinds it is.
        motif: c4::Motif,
    },
    /// `clues=aabb-1-2.abcd-0-1`: a Mastermind code to deduce.
    MastermindPuzzle(Board),
    /// `challenge=…`: a Mastermind secret for a friend to find.
    Challenge(Challenge),
}

/// One of the site's own screens, which the fragment of an address names.
pub(crate) enum Place {
    /// `#new/connect4`, `#assistant`
    New(Activity),
    /// `#daily/connect4-puzzle`
    Daily(Activity),
    /// `#mistakes/connect4`
    Mistakes(GameKind),
    /// `#game/NAME`
    Game(String),
    /// `#review/NAME`
    Review(String),
    /// `#learn/centre`, `#learn/centre/2`
    Learn(String),
}

impl Place {
    pub fn parse(address: &str) -> Result<Option<Self>, Refusal> {
        let (_, fragment) = address.trim().rsplit_once('#').unwrap_or_default();
        let (screen, detail) = fragment.split_once('/').unwrap_or((fragment, ""));
        let activity = || Activity::from_key(detail).ok_or_else(|| unreadable(bad_field(screen)));
        Ok(Some(match screen {
            "new" => Self::New(activity()?),
            "daily" => Self::Daily(activity()?),
            "assistant" => Self::New(Activity::Assistant),
            "mistakes" => Self::Mistakes(activity()?.game()),
            "game" => Self::Game(detail.to_owned()),
            "review" => Self::Review(detail.to_owned()),
            "learn" if !detail.is_empty() => Self::Learn(detail.to_owned()),
            _ => return Ok(None),
        }))
    }
}

impl Request {
    /// What an address of the site asks for, unless it names no table.
    pub fn at(address: &str) -> Option<Self> {
        let is_blank = matches!(
            (Place::parse(address), Link::parse(address)),
            (Ok(None), Ok(None))
        );
        (!is_blank).then(|| Self::Open(address.to_owned(), Options::default()))
    }
}

impl Link {
    /// Reads an address, or its query alone. `None` when it carries nothing to open.
    pub fn parse(address: &str) -> Result<Option<Self>, Refusal> {
        if address.len() > 2 * Record::MAX_BYTES {
            return Err(unreadable(phrase!("link-too-long").into()));
        }
        Fields::new(address).link().map_err(unreadable)
    }

    /// Refuses a pasted address that names another board than `rules`, on which its moves would
    /// be another game. Any other text passes.
    pub fn check_board(text: &str, rules: c4::Rules) -> Result<(), Refusal> {
        if !text.contains('?') {
            return Ok(());
        }
        let named = Fields::new(text).connect4_rules(rules)?;
        if named == rules {
            return Ok(());
        }
        let (width, height, connect) = (named.width(), named.height(), named.connect());
        let mut flags = format!("--size {width}x{height}");
        if connect != rules.connect() {
            flags += &format!(" --connect {connect}");
        }
        Err(Refusal {
            phrase: c4::PositionError::AddressForOtherRules { named }.explain(),
            flag_advice: Some(phrase!("error-accepted-with", flag = flags)),
        })
    }

    /// The query, from its `?`. Rules that have their default value are left out.
    pub fn address(&self) -> String {
        let fields = match self {
            Self::Position(position) => position_fields("pos", position),
            Self::Game(record) => vec![("game", BASE64_URL_SAFE_NO_PAD.encode(record.to_json()))],
            Self::Connect4Puzzle { position, moves } => [
                position_fields("puzzle", position),
                vec![("moves", moves.to_string())],
            ]
            .concat(),
            Self::Connect4Study { position, motif } => match motif {
                c4::Motif::Defence => position_fields("defence", position),
                _ => position_fields("threat", position),
            },
            Self::MastermindPuzzle(board) => {
                let write = |Clue { guess, feedback }: &Clue| {
                    format!("{guess}-{}-{}", feedback.exact(), feedback.misplaced())
                };
                let clues: Vec<String> = board.clues().iter().map(write).collect();
                [vec![("clues", clues.join("."))], code_fields(board)].concat()
            }
            Self::Challenge(challenge) => [
                vec![
                    ("challenge", seal(&challenge.secret)),
                    ("turns", challenge.turns.to_string()),
                ],
                code_fields(&challenge.board),
                Vec::from_iter(challenge.id.as_ref().map(|id| ("id", id.to_string()))),
            ]
            .concat(),
        };
        form_urlencoded::Serializer::for_suffix(String::from("?"), 1)
            .extend_pairs(fields)
            .finish()
    }

    /// The kind of a puzzle, and the options that give its rules.
    pub(crate) fn puzzle_options(&self) -> (Activity, Options) {
        match self {
            Self::Connect4Puzzle { position, .. } | Self::Connect4Study { position, .. } => {
                (Activity::Connect4Puzzle, Options::of_grid(position.rules()))
            }
            Self::MastermindPuzzle(board) => (Activity::MastermindPuzzle, Options::of_board(board)),
            _ => (Activity::Connect4Puzzle, Options::default()),
        }
    }
}

type Pair = (&'static str, String);

fn position_fields(name: &'static str, position: &Position) -> Vec<Pair> {
    let (rules, usual) = (position.rules(), c4::Rules::default());
    let size = |rules: c4::Rules| format!("{}x{}", rules.width(), rules.height());
    let mut fields = vec![(name, position.to_string())];
    fields.extend((size(rules) != size(usual)).then(|| ("size", size(rules))));
    fields.extend(
        (rules.connect() != usual.connect()).then(|| ("connect", rules.connect().to_string())),
    );
    fields
}

fn code_fields(board: &Board) -> Vec<Pair> {
    let options = Options::of_board(board);
    let pairs = CODE_FIELDS.map(|field| (field, options.value(field)));
    let is_unusual = |(field, value): &(Field, String)| *value != Options::default().value(*field);
    (pairs.into_iter().filter(is_unusual))
        .map(|(field, value)| (field.key(), value))
        .collect()
}

/// Unknown fields are ignored: sites and mail programs add their own.
struct Fields(BTreeMap<String, String>);

impl Fields {
    fn new(address: &str) -> Self {
        let (_, query) = (address.split_once('?')).unwrap_or(("", address.trim_start()));
        let ends = |c: char| c.is_whitespace() || "#>\"".contains(c);
        let query = query.split(ends).next().unwrap_or_default();
        let mut fields = BTreeMap::new();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            // Some programs escape a whole query, `=` and `&` included.
            match name.contains('=') && value.is_empty() {
                true => fields.extend(form_urlencoded::parse(name.as_bytes()).into_owned()),
                false => fields.extend([(name.into_owned(), value.into_owned())]),
            }
        }
        Self(fields)
    }

    fn link(&self) -> Result<Option<Link>, Refusal> {
        let link = if let Some(moves) = self.get("pos") {
            Link::Position(self.position(moves)?)
        } else if let Some(encoded) = self.get("game") {
            let bytes = BASE64_URL_SAFE_NO_PAD
                .decode(encoded)
                .map_err(|_| bad_field("game"))?;
            Link::Game(Record::from_json(&String::from_utf8_lossy(&bytes))?)
        } else if let Some(moves) = self.get("puzzle") {
            let position = self.position(moves)?;
            let within = 1..=position.rules().cells();
            let moves = self
                .number("moves")?
                .filter(|moves| within.contains(moves))
                .ok_or(bad_field("moves"))?;
            Link::Connect4Puzzle { position, moves }
        } else if let Some(moves) = self.get("defence") {
            let (position, motif) = (self.position(moves)?, c4::Motif::Defence);
            Link::Connect4Study { position, motif }
        } else if let Some(moves) = self.get("threat") {
            let (position, motif) = (self.position(moves)?, c4::Motif::WaitingThreat);
            Link::Connect4Study { position, motif }
        } else if let Some(clues) = self.get("clues") {
            let board = self.board(&CODE_FIELDS)?;
            let read = |clue: &str| {
                let written = clue.replacen('-', "=", 1).replace('-', ",");
                parse_clue(board.rules(), None, &written).map(|(clue, _)| clue)
            };
            let clues = clues.split('.').map(read).collect::<Result<_, _>>()?;
            Link::MastermindPuzzle(board.with_clues(clues))
        } else if let Some(sealed) = self.get("challenge") {
            let board = self.board(&[&CODE_FIELDS[..], &[Field::Turns]].concat())?;
            let id = self.get("id").map(str::to_owned).map(Identity::try_from);
            Link::Challenge(Challenge {
                secret: unseal(board.rules(), sealed)?,
                turns: board.turns().unwrap_or(board.rules().default_turns()),
                board: board.with_turns(None),
                id: id.and_then(Result::ok),
            })
        } else {
            return Ok(None);
        };
        Ok(Some(link))
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn number(&self, name: &str) -> Result<Option<usize>, Refusal> {
        self.get(name)
            .map(|text| text.parse().map_err(|_| bad_field(name)))
            .transpose()
    }

    /// What the fields leave out is as in `usual`.
    fn connect4_rules(&self, usual: c4::Rules) -> Result<c4::Rules, Refusal> {
        let (width, height) = self
            .get("size")
            .map_or(Ok((usual.width(), usual.height())), c4::Rules::parse_size)?;
        let connect = self.number("connect")?.unwrap_or(usual.connect());
        Ok(c4::Rules::new(width, height, connect)?)
    }

    fn position(&self, moves: &str) -> Result<Position, Refusal> {
        let rules = self.connect4_rules(c4::Rules::default())?;
        Ok(if moves.is_empty() {
            Position::new(rules)
        } else {
            Position::parse(rules, moves)?
        })
    }

    fn board(&self, fields: &[Field]) -> Result<Board, Refusal> {
        let options = fields.iter().fold(Options::default(), |options, &field| {
            options.with_some(field, self.get(field.key()))
        });
        options.board().map_err(|fault| {
            let (name, cause) = (fault.field.key(), fault.phrase().clone());
            phrase!("link-wrong-field", name = name, cause = cause).into()
        })
    }
}

fn bad_field(name: &str) -> Refusal {
    phrase!("link-bad-field", name = name).into()
}

fn unreadable(cause: Refusal) -> Refusal {
    phrase!("link-unreadable", cause = cause.phrase).into()
}
