//! Validates the arguments of `pions connect4`.

use std::path::Path;

use pions_connect4::{Book, BookError, Position, Rules};
use pions_session::connect4::{Seat, Setup};
use pions_session::{Link, phrase};

use super::definition::{self, Connect4, Connect4Command as Raw};
use super::{Action, open_list, puzzle_choice, refuse_play_flags};
use crate::commands::connect4::{Command, book_file, solve, unfinished};
use crate::context::Context;
use crate::exit::Failure;
use crate::input::{Input, LIMIT};
use crate::request::Request;

/// Also gives `context` its book and its memory limit.
pub fn validate(raw: Connect4, context: &mut Context) -> Result<Action, Failure> {
    if raw.command.is_some() {
        refuse_play_flags([
            ("--p1", raw.p1.is_some()),
            ("--p2", raw.p2.is_some()),
            ("--from", raw.from.is_some()),
        ])?;
    }
    let classic = Rules::default();
    let connect = raw.connect.unwrap_or(classic.connect());
    let grid = match &raw.command {
        Some(Raw::Analyze {
            file: Some(file), ..
        }) => Some(read_grid(file, raw.size, connect)?),
        _ => None,
    };
    let (width, height) = raw.size.unwrap_or((classic.width(), classic.height()));
    let rules = match &grid {
        Some(grid) => grid.rules(),
        None => Rules::new(width, height, connect)?,
    };
    context.memory_mib = raw.memory.or(context.memory_mib);
    context.book = match &raw.book {
        Some(_) if raw.no_book => {
            return Err(phrase!("cli-flags-conflict", flag = "--book", other = "--no-book").into());
        }
        Some(path) => Some(read_book(path, rules)?),
        None if raw.no_book => None,
        None => Some(built_in_book()?),
    };

    let interactive = |request| Ok(Action::Interactive(request));
    let Some(command) = raw.command else {
        let start = start(rules, raw.from.as_deref()).map_err(|failure| failure.at("--from"))?;
        let seats = [
            raw.p1.unwrap_or(Seat::Human),
            raw.p2.unwrap_or(Seat::Medium),
        ];
        return interactive(Request::Connect4Play(Setup { start, seats }));
    };
    Ok(Action::Connect4(match command {
        Raw::Review { game } => {
            let game = joined(&game);
            return interactive(Request::Connect4Review { game, rules });
        }
        Raw::Puzzle { moves, puzzle } => {
            let choice = puzzle_choice(puzzle, context);
            return interactive(Request::Connect4Puzzle {
                rules,
                choice,
                moves,
            });
        }
        Raw::Solve(raw) => Command::Solve(solve::Options {
            question: solve::Question {
                rules,
                check: raw.check,
                weak: raw.weak,
                columns: raw.columns,
            },
            input: open_list(raw.file.as_deref(), "connect4")?,
            stats: raw.stats,
        }),
        Raw::Analyze { position, .. } => Command::Analyze(match (grid, joined(&position)) {
            (Some(grid), _) => grid,
            (None, Some(text)) => read_position(rules, &text)?,
            (None, None) => Position::new(rules),
        }),
        Raw::Move { position, level } => match joined(&position) {
            Some(text) => Command::Move(read_position(rules, &text)?, level),
            None => Command::Moves(rules, level),
        },
        Raw::Book(definition::Book::List { discs }) => Command::BookList { rules, discs },
        Raw::Book(definition::Book::Pack { files, output }) => Command::BookPack {
            rules,
            files,
            output,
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

fn read_grid(
    file: &Path,
    size: Option<(usize, usize)>,
    connect: usize,
) -> Result<Position, Failure> {
    let text = Input::open(Some(file))?.text(LIMIT)?;
    let grid = Position::parse_grid(without_analysis(&text), connect)?;
    let (width, height) = (grid.rules().width(), grid.rules().height());
    if size.is_some_and(|size| size != (width, height)) {
        return Err(phrase!("cli-other-grid", width = width, height = height).into());
    }
    Ok(grid)
}

/// `analyze` reads its own output: a board with bars, an empty line, then sentences.
fn without_analysis(text: &str) -> &str {
    match text.trim_end().rsplit_once("\n\n") {
        Some((board, after))
            if board.contains('|') && !after.contains('|') && after.contains(':') =>
        {
            board
        }
        _ => text,
    }
}

fn start(rules: Rules, from: Option<&str>) -> Result<Position, Failure> {
    unfinished(read_position(rules, from.unwrap_or("-"))?)
}

/// A `POSITION` argument, where people also try the name of a file.
fn read_position(rules: Rules, text: &str) -> Result<Position, Failure> {
    Link::check_board(text, rules)?;
    Position::parse(rules, text).map_err(|error| match Path::new(text).is_file() {
        true => phrase!("cli-file-as-position", name = text).into(),
        false => error.into(),
    })
}

/// `4 4 5 3` without quotes arrives as four arguments.
fn joined(words: &[String]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}
