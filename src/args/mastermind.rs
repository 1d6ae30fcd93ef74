//! Validates the arguments of `pions mastermind`.

use pions_mastermind::{Alphabet, Code, Method};
use pions_session::mastermind::{Board, Maker, Preset};
use pions_session::{Activity, Choice, Field, GameKind, Options, Request, phrase};

use super::clues::{self, Written};
use super::definition::{Mastermind, MastermindCommand as Raw, MastermindRules};
use super::value::excerpt;
use super::{Action, learn, open_list, play, puzzle_options, refuse_play_flags, table, with_names};
use crate::commands::mastermind::{Command, Exercise, meant, proof, strategy};
use crate::context::Context;
use crate::exit::Failure;
use crate::input::Input;
use crate::store::game_source;
use crate::visit::Visit;

/// How many clues are looked at to tell which game was meant.
const SAMPLE: usize = 100;

pub fn validate(mut raw: Mastermind, context: &Context) -> Result<Action, Failure> {
    raw.rules.symbols = symbols(&raw.rules);
    let options = options(&raw.rules)?;
    let board = options.board()?;
    let rules = board.rules();
    let (file, words) = match &raw.command {
        Some(Raw::Assist { clues, file }) => (file.as_deref(), &clues[..]),
        Some(Raw::Strategy(raw)) => (None, &raw.clues[..]),
        _ => (None, &[][..]),
    };
    let mut written = file.map(clues::from_file).transpose()?.unwrap_or_default();
    written.extend(clues::from_words(&board, words, written.len()));

    let (mut codes, colors) = (codes(&raw), raw.rules.colors);
    let has_symbols = raw.rules.symbols.is_some();
    action(raw, options, &written, context).map_err(|failure| {
        let clues = written.iter().take(SAMPLE).map(|clue| &clue.text);
        let names = codes
            .iter()
            .chain(clues)
            .find_map(|text| meant::names(text));
        codes.extend(
            written
                .iter()
                .take(SAMPLE)
                .filter_map(|clue| clues::guess(rules, &clue.text)),
        );
        let codes: Vec<&str> = codes.iter().map(String::as_str).collect();
        let advice = names.or_else(|| meant::advice(rules, colors, &codes));
        let advice = advice.filter(|_| !has_symbols);
        advice.into_iter().fold(failure, Failure::advising)
    })
}

/// The codes on the command line, among some words that are not.
fn codes(raw: &Mastermind) -> Vec<String> {
    let codes: Vec<&String> = match &raw.command {
        Some(Raw::Score { secret, guess, .. }) => secret.iter().chain(guess).collect(),
        Some(Raw::Strategy(raw)) => raw.first.iter().collect(),
        Some(Raw::Review { game, secret }) if secret.is_some() || raw.secret.is_some() => {
            secret.iter().chain(game).collect()
        }
        _ => Vec::new(),
    };
    raw.secret.iter().chain(codes).cloned().collect()
}

fn action(
    raw: Mastermind,
    options: Options,
    written: &[Written],
    context: &Context,
) -> Result<Action, Failure> {
    let flags = raw.rules;
    let rules_given = flags.pegs.or(flags.colors).is_some()
        || flags.preset.is_some()
        || flags.symbols.is_some()
        || flags.scoring.is_some()
        || flags.no_repeats;
    let mut board = options.board()?.with_turns(None);
    let Some(command) = raw.command else {
        if raw.maker == Some(Maker::Adversary) && raw.secret.is_some() {
            return Err(phrase!("cli-adversary-secret").into());
        }
        if let Some(secret) = &raw.secret {
            code(&mut board, secret, "--secret")?;
        }
        let preset = flags
            .preset
            .filter(|preset| preset.rules() == board.rules());
        let options = options
            .with_some(Field::Turns, flags.turns.or(preset.map(Preset::turns)))
            .with_some(Field::Maker, raw.maker.map(Choice::key))
            .with_some(Field::Breaker, raw.breaker.map(Choice::key))
            .with_some(Field::Secret, raw.secret);
        let (seats, names) = (
            [Field::Breaker, Field::Maker],
            [Field::BreakerName, Field::MakerName],
        );
        let options = with_names(options, raw.names, seats, names)?;
        return play(GameKind::Mastermind, options, raw.hosting);
    };
    // `--secret` means the same before `review` as after it.
    let reviews = matches!(command, Raw::Review { secret: None, .. });
    refuse_play_flags([
        ("--maker", raw.maker.is_some()),
        ("--breaker", raw.breaker.is_some()),
        ("--names", raw.names.is_some()),
        ("--server", raw.hosting.server.is_some()),
        ("--name", raw.hosting.name.is_some()),
        ("--secret", raw.secret.is_some() && !reviews),
    ])?;
    let (rules, symbols) = (board.rules(), flags.symbols);
    let exercise = Exercise { rules, symbols };
    Ok(Action::Mastermind(match command {
        Raw::Review { game, secret } => {
            return table(review(options, secret.or(raw.secret), game)?);
        }
        Raw::Puzzle(puzzle) if puzzle.mistakes => {
            return table(Request::Mistakes(GameKind::Mastermind));
        }
        Raw::Puzzle(puzzle) => {
            return table(Request::New(
                Activity::MastermindPuzzle,
                puzzle_options(puzzle, Field::Technique, options),
            ));
        }
        Raw::Learn(raw) => return learn(raw, GameKind::Mastermind, rules_given, context),
        Raw::Assist { file: None, .. } if written.is_empty() && !context.json => {
            return match rules_given {
                true => table(Request::New(Activity::Assistant, options)),
                false => Ok(Action::Interactive(Visit::Form(
                    Activity::Assistant,
                    options,
                ))),
            };
        }
        Raw::Assist { .. } => Command::Assist(clues::onto(board, written)?.with_turns(flags.turns)),
        Raw::Score {
            secret: Some(secret),
            guess: Some(guess),
            marks,
            ..
        } => Command::Score {
            rules,
            secret: code(&mut board, &secret, &excerpt(&secret))?,
            guess: code(&mut board, &guess, &excerpt(&guess))?,
            marks,
        },
        Raw::Score { check, .. } => Command::Check(exercise, Input::open(check.as_deref())?),
        Raw::Cases { no_counts } => Command::Cases {
            exercise,
            with_counts: !no_counts,
        },
        Raw::Solve { file } => Command::Solve {
            board,
            turns: flags.turns,
            input: open_list(file.as_deref(), "mastermind")?,
        },
        Raw::Verify { file } => Command::Verify {
            board: rules_given.then_some(board),
            turns: flags.turns,
            input: Input::open(file.as_deref())?,
        },
        Raw::Strategy(raw) if raw.work.is_some() && raw.method != Method::Optimal => {
            return Err(phrase!("cli-work-method").into());
        }
        Raw::Strategy(raw) => Command::Strategy(strategy::Options {
            first: (raw.first.map(|text| code(&mut board, &text, "--first"))).transpose()?,
            board: clues::onto(board, written)?,
            method: raw.method,
            max_guesses: raw.max_guesses.or(flags.turns),
            output: raw.output,
            work: raw.work.map(|file| proof::Work {
                file,
                merge: raw.merge,
                share: raw.share,
            }),
        }),
    }))
}

/// `--symbols`, or else those of the preset, as many as `--colors` asks for if it has enough.
fn symbols(raw: &MastermindRules) -> Option<Alphabet> {
    raw.symbols.clone().or_else(|| {
        let preset = raw.preset?.symbols()?;
        let kept = preset
            .symbols()
            .get(..raw.colors.unwrap_or(preset.colors()))?;
        Alphabet::custom(&String::from_iter(kept)).ok()
    })
}

/// Each flag overrides the preset.
fn options(raw: &MastermindRules) -> Result<Options, Failure> {
    let preset = (raw.preset).map(|preset| Options::of_board(&Board::new(preset.rules(), None)));
    let named = raw.symbols.as_ref().map(Alphabet::colors);
    if let (Some(named), Some(colors)) = (named, raw.colors)
        && named != colors
    {
        return Err(phrase!("cli-symbols-count", named = named, colors = colors).into());
    }
    Ok(preset
        .unwrap_or_default()
        .with_some(Field::Pegs, raw.pegs)
        .with_some(Field::Colors, raw.colors)
        .with_some(Field::Symbols, raw.symbols.as_ref())
        .with_some(Field::Repeats, raw.no_repeats.then_some("no"))
        .with_some(Field::Scoring, raw.scoring.map(Choice::key))
        .with_some(Field::Turns, raw.turns))
}

fn review(
    options: Options,
    secret: Option<String>,
    words: Vec<String>,
) -> Result<Request, Failure> {
    let Some(secret) = secret else {
        return match words.len() {
            0 | 1 => Ok(Request::Review {
                source: game_source(words.first().map(String::as_str), None)?,
                game: Some(GameKind::Mastermind),
            }),
            _ => Err(phrase!("cli-guesses-without-secret").into()),
        };
    };
    if words.is_empty() {
        return Err(phrase!("cli-secret-without-guesses").into());
    }
    let mut board = options.board()?;
    code(&mut board, &secret, "--secret")?;
    for text in &words {
        code(&mut board, text, &excerpt(text))?;
    }
    Ok(Request::ReviewGuesses(
        options.with(Field::Secret, secret),
        words,
    ))
}

/// Reads a code through the board, which then answers in the alphabet that was typed. Says at
/// which `place` of the command line it is if it cannot be read.
fn code(board: &mut Board, text: &str, place: &str) -> Result<Code, Failure> {
    let code = board.read_code(text);
    code.map_err(|refusal| Failure::from(refusal).at(place))
}
