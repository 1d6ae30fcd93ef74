//! Validates the arguments of `pions mastermind`.

use pions_mastermind::{Alphabet, Code, Rules};
use pions_session::mastermind::{Board, Maker, Setup};
use pions_session::phrase;

use super::definition::{Mastermind, MastermindCommand as Raw, MastermindRules};
use super::value::excerpt;
use super::{Action, open_list, puzzle_choice, refuse_play_flags};
use crate::commands::mastermind::{Command, meant, strategy};
use crate::context::Context;
use crate::exit::Failure;
use crate::input::Input;
use crate::request::Request;

pub fn validate(raw: Mastermind, context: &Context) -> Result<Action, Failure> {
    let rules = rules(&raw.rules)?;
    let advice = match raw.rules.symbols {
        None => meant::advice(rules, raw.rules.colors, &codes(&raw)),
        Some(_) => None,
    };
    action(raw, rules, context)
        .map_err(|failure| advice.into_iter().fold(failure, Failure::advising))
}

/// The codes on the command line, among some words that are not.
fn codes(raw: &Mastermind) -> Vec<&str> {
    let (codes, clues): (Vec<&String>, &[String]) = match &raw.command {
        Some(Raw::Score { secret, guess, .. }) => (vec![secret, guess], &[]),
        Some(Raw::Assist { clues }) => (Vec::new(), clues),
        Some(Raw::Strategy(raw)) => (raw.first.iter().collect(), &raw.clues),
        Some(Raw::Review { game, secret }) if secret.is_some() || raw.secret.is_some() => {
            (secret.iter().chain(game).collect(), &[])
        }
        _ => (Vec::new(), &[]),
    };
    let guesses = clues.iter().map(|clue| {
        let halves = clue.split_once('=').or_else(|| clue.split_once(' '));
        halves.map_or(clue.as_str(), |(guess, _)| guess)
    });
    let codes = raw.secret.iter().chain(codes).map(String::as_str);
    codes.chain(guesses).collect()
}

fn action(raw: Mastermind, rules: Rules, context: &Context) -> Result<Action, Failure> {
    let flags = raw.rules;
    let rules_given = flags.pegs.or(flags.colors).is_some()
        || flags.symbols.is_some()
        || flags.scoring.is_some()
        || flags.no_repeats;
    // Codes are read through the board, which then answers in the alphabet that was typed.
    let mut board = Board::new(rules, flags.symbols.clone());
    let interactive = |request| Ok(Action::Interactive(request));
    let Some(command) = raw.command else {
        if raw.maker == Some(Maker::Adversary) && raw.secret.is_some() {
            return Err(phrase!("cli-adversary-secret").into());
        }
        let secret = raw.secret.map(|text| code(&mut board, &text, "--secret"));
        return interactive(Request::MastermindPlay(Setup {
            rules,
            symbols: flags.symbols,
            turns: flags.turns.unwrap_or_else(|| rules.default_turns()),
            maker: raw.maker.unwrap_or_default(),
            breaker: raw.breaker.unwrap_or_default(),
            secret: secret.transpose()?,
        }));
    };
    // `--secret` means the same before `review` as after it.
    let reviews = matches!(command, Raw::Review { secret: None, .. });
    refuse_play_flags([
        ("--maker", raw.maker.is_some()),
        ("--breaker", raw.breaker.is_some()),
        ("--secret", raw.secret.is_some() && !reviews),
    ])?;
    Ok(Action::Mastermind(match command {
        Raw::Review { game, secret } => {
            return interactive(review(board, secret.or(raw.secret), game)?);
        }
        Raw::Puzzle(puzzle) => {
            let choice = puzzle_choice(puzzle, context);
            return interactive(Request::MastermindPuzzle { board, choice });
        }
        Raw::Assist { clues } if clues.is_empty() && !context.json => {
            let board = board.with_turns(flags.turns);
            return interactive(Request::MastermindAssist { board, rules_given });
        }
        Raw::Assist { clues } => {
            Command::Assist(with_clues(board, &clues)?.with_turns(flags.turns))
        }
        Raw::Score {
            secret,
            guess,
            marks,
        } => Command::Score {
            rules,
            secret: code(&mut board, &secret, &excerpt(&secret))?,
            guess: code(&mut board, &guess, &excerpt(&guess))?,
            marks,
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
        Raw::Strategy(raw) => Command::Strategy(strategy::Options {
            first: (raw.first.map(|text| code(&mut board, &text, "--first"))).transpose()?,
            board: with_clues(board, &raw.clues)?,
            method: raw.method,
            max_guesses: raw.max_guesses.or(flags.turns),
            output: raw.output,
        }),
    }))
}

fn rules(raw: &MastermindRules) -> Result<Rules, Failure> {
    let named = raw.symbols.as_ref().map(Alphabet::colors);
    if let (Some(named), Some(colors)) = (named, raw.colors)
        && named != colors
    {
        return Err(phrase!("cli-symbols-count", named = named, colors = colors).into());
    }
    let rules = Rules::new(
        raw.pegs.unwrap_or(Rules::default().pegs()),
        named.or(raw.colors).unwrap_or(Rules::default().colors()),
    )?
    .with_scoring(raw.scoring.unwrap_or_default());
    match raw.no_repeats {
        true => Ok(rules.without_repeats()?),
        false => Ok(rules),
    }
}

fn review(
    mut board: Board,
    secret: Option<String>,
    words: Vec<String>,
) -> Result<Request, Failure> {
    let Some(secret) = secret else {
        return match words.len() {
            0 | 1 => Ok(Request::MastermindReview(words.into_iter().next())),
            _ => Err(phrase!("cli-guesses-without-secret").into()),
        };
    };
    if words.is_empty() {
        return Err(phrase!("cli-secret-without-guesses").into());
    }
    code(&mut board, &secret, "--secret")?;
    for text in &words {
        code(&mut board, text, &excerpt(text))?;
    }
    let guesses = words.iter().map(String::as_str);
    let review = pions_session::mastermind::Review::of_guesses(board, &secret, guesses)?;
    Ok(Request::MastermindReviewGuesses(Box::new(review)))
}

/// Reads a code, saying at which `place` of the command line it is if it cannot be read.
fn code(board: &mut Board, text: &str, place: &str) -> Result<Code, Failure> {
    let code = board.read_code(text);
    code.map_err(|refusal| Failure::from(refusal).at(place))
}

fn with_clues(mut board: Board, words: &[String]) -> Result<Board, Failure> {
    let texts = whole_clues(board.clone(), words);
    let read = |(text, number): (&String, usize)| {
        let place = phrase!("cli-clue", number = number, text = excerpt(text));
        let clue = board.read_clue(text);
        clue.map_err(|refusal| Failure::from(refusal).at(place))
    };
    let clues = texts.iter().zip(1..).map(read).collect::<Result<_, _>>()?;
    Ok(board.with_clues(clues))
}

/// Without quotes, `aabb=1, 2` and `aabb=1BP 2MP` arrive as two arguments. One that looks like a
/// count belongs to the clue before it, unless that is complete and has no room for it.
fn whole_clues(mut board: Board, words: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for word in words {
        let count = word.trim_start_matches(['=', '(']);
        let continues = !count.contains('=') && !count.starts_with(char::is_alphabetic);
        if let Some(last) = texts.last_mut().filter(|_| continues) {
            let longer = format!("{last} {word}");
            if board.read_clue(&longer).is_ok() || board.read_clue(last).is_err() {
                *last = longer;
                continue;
            }
        }
        texts.push(word.clone());
    }
    texts
}
