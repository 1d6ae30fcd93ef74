//! Why a Connect Four board, move, position or grid is refused.

use pions_connect4::{GridError, MoveError, PositionError, Reading, Rules, RulesError};

use super::{Explain, accepted_with, untranslated, visible};
use crate::{Phrase, phrase};

/// What a person should be told about how their board was read. The first phrase of each pair
/// suits every front end, and the second names the flag that settles it.
pub fn reading_notes(reading: &Reading) -> Vec<(Phrase, Option<Phrase>)> {
    let mut notes = Vec::new();
    let [first, second] = &reading.symbols;
    let named = |symbol: &Option<String>, drawn| visible(symbol.as_deref().unwrap_or(drawn));
    let (first, second) = (named(first, "X"), named(second, "O"));
    if !["X", "1"].contains(&first.as_str()) && reading.symbols[0].is_some() {
        notes.push((
            phrase!("reading-drawn-as", symbol = &first, drawn = "X"),
            None,
        ));
    }
    if !["O", "2"].contains(&second.as_str()) && reading.symbols[1].is_some() {
        notes.push((
            phrase!("reading-drawn-as", symbol = &second, drawn = "O"),
            None,
        ));
    }
    if reading.width_is_assumed {
        let rules = reading.position.rules();
        let note = phrase!(
            "reading-width",
            width = rules.width(),
            height = rules.height()
        );
        notes.push((note, Some(phrase!("reading-width-flag"))));
    }
    if reading.mover_is_assumed {
        let flag = phrase!("reading-mover-flag", symbol = second);
        notes.push((phrase!("reading-mover", symbol = first), Some(flag)));
    }
    notes
}

impl Explain for RulesError {
    fn explain(&self) -> Phrase {
        match self {
            Self::UnreadableSize { text } => phrase!("error-size-unreadable", text = visible(text)),
            Self::SideOutOfRange { side } => phrase!(
                "error-side",
                side = side,
                min = *Rules::SIDES.start(),
                max = *Rules::SIDES.end()
            ),
            &Self::ConnectTooShort { connect } => phrase!(
                "error-connect-short",
                connect = connect,
                min = Rules::MIN_CONNECT
            ),
            &Self::ConnectTooLong {
                connect,
                width,
                height,
            } => phrase!(
                "error-connect-long",
                connect = connect,
                width = width,
                height = height
            ),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        let &Self::ConnectTooLong { width, height, .. } = self else {
            return None;
        };
        let longest = width.max(height);
        (longest >= Rules::MIN_CONNECT).then(|| accepted_with(format!("--connect {longest}")))
    }
}

impl Explain for MoveError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("error-move-empty"),
            Self::Unreadable { text } => phrase!("error-move-unreadable", text = visible(text)),
            Self::Zero => phrase!("error-move-zero"),
            Self::NoSuchColumn { name, width, .. } => phrase!(
                "error-no-such-column",
                name = name,
                width = *width,
                letter = letter(width - 1)
            ),
            Self::ColumnFull { column } => phrase!(
                "error-column-full",
                number = column.number(),
                letter = letter(column.index())
            ),
            Self::GameOver => phrase!("error-game-over"),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match self {
            &Self::NoSuchColumn {
                needed_width: Some(width),
                ..
            } => Some(phrase!("error-wider-board", width = width)),
            _ => None,
        }
    }
}

impl Explain for PositionError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Move { number, error } => {
                phrase!("error-at-move", number = *number, cause = error.explain())
            }
            Self::ZeroBasedMove { number, error } => {
                phrase!("error-at-move", number = *number, cause = from_zero(error))
            }
            Self::WrongRow { number, text, row } => {
                let cause = phrase!("error-wrong-row", text = text, row = *row);
                phrase!("error-at-move", number = *number, cause = cause)
            }
            &Self::Numbering { expected } => phrase!("error-numbering", expected = expected),
            Self::Grid(error) => error.explain(),
            Self::DigitRun { text } => phrase!("error-digit-run", text = text),
            Self::MixedSeparators { text } => phrase!("error-mixed-separators", text = text),
            Self::MixedAlphabets { text } => phrase!("error-mixed-moves", text = visible(text)),
            Self::UnexpectedScore { score } => phrase!("error-unexpected-score", score = *score),
            Self::MissingScore => phrase!("error-missing-score"),
            Self::AddressWithoutPosition => phrase!("error-address"),
            Self::AddressForOtherRules { named } => phrase!(
                "link-other-board",
                width = named.width(),
                height = named.height(),
                connect = named.connect()
            ),
            Self::AddressForNoRules => phrase!(
                "link-unreadable",
                cause = phrase!("link-bad-field", name = "size")
            ),
            Self::LooksLikeGrid => phrase!("error-looks-like-grid"),
            Self::TooLong => phrase!("error-too-long"),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match self {
            Self::Move { error, .. } | Self::ZeroBasedMove { error, .. } => error.flag_advice(),
            Self::Grid(error) => error.flag_advice(),
            Self::UnexpectedScore { .. } => Some(accepted_with("pions connect4 solve --check")),
            Self::MissingScore => Some(phrase!("error-check-flag")),
            Self::LooksLikeGrid => Some(phrase!("error-grid-flag")),
            _ => None,
        }
    }
}

impl Explain for GridError {
    fn explain(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("error-grid-empty"),
            Self::TooLong => phrase!("error-too-long"),
            Self::LooksLikeMoves => phrase!("error-looks-like-moves"),
            Self::UnknownSymbol { line, symbol } => {
                phrase!("error-grid-symbol", line = *line, symbol = visible(symbol))
            }
            &Self::SeveralGrids { line } => phrase!("error-grid-several", line = line),
            Self::UnclosedList => phrase!("error-grid-unclosed"),
            &Self::CellCount { found, expected } => {
                phrase!("error-grid-cell-count", found = found, expected = expected)
            }
            &Self::UnclearWidth { narrow, wide, .. } => {
                phrase!("error-grid-width", narrow = narrow, wide = wide)
            }
            &Self::OtherSize { width, height } => {
                phrase!("error-grid-size", width = width, height = height)
            }
            &Self::OtherConnect { connect } => phrase!("error-grid-connect", connect = connect),
            Self::OnlyColours => phrase!("error-grid-colours"),
            Self::UnclearEmpty => phrase!("error-grid-which-empty"),
            Self::Sideways => phrase!("error-grid-sideways"),
            Self::UnknownMover { symbol } => {
                phrase!("error-unknown-mover", symbol = visible(symbol))
            }
            Self::WrongMover { symbol } => phrase!("error-wrong-mover", symbol = visible(symbol)),
            &Self::Ragged {
                line,
                found,
                expected,
            } => phrase!(
                "error-grid-ragged",
                line = line,
                found = found,
                expected = expected
            ),
            &Self::LabelCount {
                line,
                labels,
                width,
            } => phrase!(
                "error-grid-labels",
                line = line,
                labels = labels,
                width = width
            ),
            Self::Rules(error) => error.explain(),
            &Self::Floating { cell, upside_down } => phrase!(
                "error-grid-floating",
                column = cell.column.number(),
                row = cell.row + 1,
                flipped = upside_down
            ),
            &Self::ImpossibleCounts { crosses, circles } => {
                phrase!("error-grid-counts", crosses = crosses, circles = circles)
            }
            Self::TwoWinners => phrase!("error-grid-two-winners"),
            Self::PlayedAfterWin { winner } => {
                phrase!("error-grid-after-win", winner = winner.symbol())
            }
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match self {
            Self::Rules(error) => error.flag_advice(),
            Self::LooksLikeMoves => Some(phrase!("error-moves-flag")),
            Self::CellCount { .. } => Some(phrase!("error-size-flag")),
            Self::UnclearWidth {
                wide: width,
                height,
                ..
            }
            | Self::OtherSize { width, height } => {
                Some(accepted_with(format!("--size {width}x{height}")))
            }
            Self::OtherConnect { connect } => Some(accepted_with(format!("--connect {connect}"))),
            Self::TwoWinners | Self::PlayedAfterWin { .. } => Some(phrase!("error-connect-flag")),
            _ => None,
        }
    }
}

/// The same fault, with columns counted from 0.
fn from_zero(error: &MoveError) -> Phrase {
    match error {
        MoveError::NoSuchColumn { name, width, .. } => phrase!(
            "error-no-such-index",
            name = name,
            last = width - 1,
            letter = letter(width - 1)
        ),
        MoveError::ColumnFull { column } => phrase!(
            "error-column-full",
            number = column.index(),
            letter = letter(column.index())
        ),
        _ => error.explain(),
    }
}

/// These errors do not know how their board is labelled, so they name a column both ways.
fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}
