//! Validates the arguments of `pions connect4`.

use std::path::Path;

use pions_connect4::{Book, BookError, GridError, Notation, Position, Reading, Rules};
use pions_session::{Activity, Choice, Field, GameKind, Link, Options, Request, phrase};

use super::definition::{self, Connect4, Connect4Command as Raw};
use super::{Action, learn, open_list, play, puzzle_options, refuse_play_flags, table, with_names};
use crate::commands::connect4::{Command, book_file, entry, solve, unfinished};
use crate::context::Context;
use crate::exit::Failure;
use crate::input::{Input, LIMIT};
use crate::store::game_source;

/// Also gives `context` its book and its memory limit.
pub fn validate(raw: Connect4, context: &mut Context) -> Result<Action, Failure> {
    if raw.command.is_some() {
        refuse_play_flags([
            ("--p1", raw.p1.is_some()),
            ("--p2", raw.p2.is_some()),
            ("--from", raw.from.is_some()),
            ("--names", raw.names.is_some()),
            ("--server", raw.hosting.server.is_some()),
            ("--name", raw.hosting.name.is_some()),
        ])?;
    }
    let notation = notation(&raw)?;
    // A board sets its own size, which the book must then have.
    let given = match &raw.command {
        Some(Raw::Analyze {
            file: Some(file), ..
        }) => Some(read_grid(&notation, file)?),
        Some(Raw::Analyze { position, .. } | Raw::Move { position, .. }) => {
            let text = joined(position);
            text.map(|text| read_position(&notation, &text))
                .transpose()?
        }
        _ => None,
    };
    let rules = given
        .as_ref()
        .map_or(notation.rules(), |given| given.position.rules());
    context.memory_mib = raw.memory.or(context.memory_mib);
    context.book = match &raw.book {
        Some(_) if raw.no_book => {
            return Err(phrase!("cli-flags-conflict", flag = "--book", other = "--no-book").into());
        }
        Some(path) => Some(read_book(path, rules)?),
        None if raw.no_book => None,
        None => Some(built_in_book()?),
    };

    let Some(command) = raw.command else {
        let options = start(rules, raw.from)
            .map_err(|failure| failure.at("--from"))?
            .with_some(Field::First, raw.p1.map(Choice::key))
            .with_some(Field::Second, raw.p2.map(Choice::key));
        let (seats, names) = (
            [Field::First, Field::Second],
            [Field::FirstName, Field::SecondName],
        );
        let options = with_names(options, raw.names, seats, names)?;
        return play(GameKind::Connect4, options, raw.hosting);
    };
    Ok(Action::Connect4(match command {
        Raw::Review { game } => {
            return table(Request::Review {
                source: game_source(joined(&game).as_deref(), Some(rules))?,
                game: Some(GameKind::Connect4),
            });
        }
        Raw::Puzzle { puzzle, .. } if puzzle.mistakes => {
            return table(Request::Mistakes(GameKind::Connect4));
        }
        Raw::Puzzle { moves, puzzle } => {
            let options = Options::of_grid(rules).with_some(Field::Moves, moves);
            return table(Request::New(
                Activity::Connect4Puzzle,
                puzzle_options(puzzle, Field::Theme, options),
            ));
        }
        Raw::Learn(raw) => {
            return learn(raw, GameKind::Connect4, rules != Rules::default(), context);
        }
        Raw::Solve(raw) => Command::Solve(solve::Options {
            question: solve::Question {
                notation: notation.of_fixed_size(),
                check: raw.check,
                weak: raw.weak,
                columns: raw.columns,
            },
            input: open_list(raw.file.as_deref(), "connect4")?,
            stats: raw.stats,
        }),
        Raw::Analyze { .. } => Command::Analyze(
            notation,
            given.unwrap_or_else(|| Position::new(rules).into()),
        ),
        Raw::Move { level, .. } => match given {
            Some(given) => Command::Move(notation, given, level),
            None => Command::Moves(notation.of_fixed_size(), level),
        },
        Raw::Match(raw) => Command::Match(raw.options(notation)),
        Raw::Cases(raw) => Command::Cases(rules, raw.format(rules, context)?),
        Raw::Book(definition::Book::List { discs }) => Command::BookList { rules, discs },
        Raw::Book(definition::Book::Pack {
            files,
            output,
            min_moves,
        }) => Command::BookPack {
            rules,
            files,
            output,
            min_moves,
        },
    }))
}

/// The 7x6 book inside the program.
pub fn built_in_book() -> Result<Book, Failure> {
    Ok(Book::built_in())
}

fn read_book(path: &Path, rules: Rules) -> Result<Book, Failure> {
    let book = book_file::read(path)?;
    if book.rules() != rules {
        let error = BookError::WrongRules {
            book: book.rules(),
            wanted: rules,
        };
        return Err(Failure::from(error).at(path.display().to_string()));
    }
    Ok(book)
}

/// How positions are written, as the flags say it.
fn notation(raw: &Connect4) -> Result<Notation, Failure> {
    let (takes_boards, takes_file) = match &raw.command {
        Some(Raw::Analyze { file, .. }) => (true, file.is_some()),
        command => (
            matches!(
                command,
                Some(Raw::Solve(_) | Raw::Move { .. } | Raw::Match(_))
            ),
            false,
        ),
    };
    let flags = [
        ("--zero-based", raw.zero_based),
        ("--to-move", raw.to_move.is_some()),
    ];
    if let Some((flag, _)) = flags.into_iter().find(|&(_, given)| given && !takes_boards) {
        return Err(phrase!("cli-position-flag", flag = flag).into());
    }
    if raw.to_move.is_some() && matches!(raw.command, Some(Raw::Match(_))) {
        return Err(phrase!("cli-flags-conflict", flag = "--to-move", other = "match").into());
    }
    let classic = Rules::default();
    let connect = raw.connect.unwrap_or(classic.connect());
    // A line too long for the classic board may fit the grid.
    let width = classic.width().max(if takes_file { connect } else { 0 });
    let (width, height) = raw.size.unwrap_or((width, classic.height()));
    let mut notation = Notation::new(Rules::new(width, height, connect)?);
    if raw.size.is_some() {
        notation = notation.of_fixed_size();
    }
    if raw.zero_based {
        notation = notation.zero_based();
    }
    Ok(match &raw.to_move {
        Some(symbol) => notation.to_move(symbol),
        None => notation,
    })
}

fn read_grid(notation: &Notation, file: &Path) -> Result<Reading, Failure> {
    let text = Input::open(Some(file))?.text(LIMIT)?;
    notation.read_board(&text).map_err(|error| match error {
        GridError::OtherSize { width, height } => {
            phrase!("cli-other-grid", width = width, height = height).into()
        }
        error => error.into(),
    })
}

/// The options of a game that starts `from` some moves, a link or a grid.
fn start(rules: Rules, from: Option<String>) -> Result<Options, Failure> {
    let text = from.unwrap_or_default();
    Link::check_board(&text, rules)?;
    let options = Options::of_grid(rules).with(Field::Start, &text);
    let position = options.position();
    unfinished(
        position
            .map_err(|fault| unless_file(&text, fault.into()))?
            .into(),
    )?;
    Ok(options)
}

fn read_position(notation: &Notation, text: &str) -> Result<Reading, Failure> {
    Link::check_board(text, notation.rules())?;
    (notation.read(text)).map_err(|error| unless_file(text, entry::advised(error)))
}

/// People also try the name of a file for a `POSITION`.
fn unless_file(text: &str, failure: Failure) -> Failure {
    match Path::new(text).is_file() {
        true => phrase!("cli-file-as-position", name = text).into(),
        false => failure,
    }
}

/// `4 4 5 3` without quotes arrives as four arguments.
fn joined(words: &[String]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}
