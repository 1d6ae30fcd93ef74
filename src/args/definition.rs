//! The commands and their flags. `help.rs` adds their texts, so doc comments are not used here.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgAction, Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use pions_connect4 as c4;
use pions_mastermind::{self as mm, Alphabet, Method, Scoring};
use pions_session::connect4::Seat;
use pions_session::mastermind::{Breaker, Maker, Preset, TURNS};
use pions_session::{Date, Difficulty, Lang};

use super::value::{Refused, day, seconds, share, whole};
use super::words;

const MEMORY_MIB: RangeInclusive<usize> = 1..=1 << 24;

#[derive(Default, Parser)]
#[command(name = "pions", bin_name = "pions", version, max_term_width = 100)]
#[command(disable_help_flag = true, disable_version_flag = true)]
#[command(disable_help_subcommand = true)]
pub struct Pions {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, value_name = "MIB", value_parser = whole(MEMORY_MIB))]
    pub memory: Option<usize>,
    #[arg(long, global = true, value_name = "LANG", value_parser = words::LANGS)]
    pub lang: Option<Lang>,
    #[arg(long, global = true, value_name = "N", value_parser = whole(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "N", value_parser = whole(1..=1024_usize))]
    pub threads: Option<usize>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<f64>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true)]
    pub plain: bool,
    #[arg(short, long, global = true, action = ArgAction::HelpShort)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(alias = "puissance4")]
    Connect4(Connect4),
    Mastermind(Mastermind),
    Resume {
        #[arg(value_name = "GAME")]
        game: Option<String>,
        #[arg(long, value_name = "MIB", value_parser = whole(MEMORY_MIB))]
        memory: Option<usize>,
    },
    #[command(alias = "ouvrir")]
    Open {
        #[arg(value_name = "TEXT", required = true)]
        text: Vec<String>,
    },
    #[command(alias = "rejoindre")]
    Join {
        #[arg(value_name = "LINK")]
        link: Vec<String>,
        #[arg(long, value_name = "NAME")]
        name: Option<String>,
    },
    Games,
    #[command(aliases = ["progres", "progrès"])]
    Progress,
    Export {
        #[arg(value_name = "ID")]
        game: Option<String>,
    },
    Import {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    Completions {
        #[arg(value_name = "SHELL", value_parser = words::SHELLS)]
        shell: Shell,
    },
    Man {
        #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
        output: Option<PathBuf>,
    },
    #[command(alias = "aide")]
    Help {
        #[arg(value_name = "COMMAND")]
        command: Vec<String>,
    },
}

#[derive(Args)]
pub struct Connect4 {
    #[command(subcommand)]
    pub command: Option<Connect4Command>,
    #[arg(long, value_name = "SEAT", value_parser = words::SEATS, conflicts_with = "server")]
    pub p1: Option<Seat>,
    #[arg(long, value_name = "SEAT", value_parser = words::SEATS, conflicts_with = "server")]
    pub p2: Option<Seat>,
    #[arg(long, value_name = "POSITION")]
    pub from: Option<String>,
    #[arg(long, value_name = "NAMES", conflicts_with = "server")]
    pub names: Option<String>,
    #[command(flatten)]
    pub hosting: Hosting,
    #[arg(long, global = true, value_name = "FILE")]
    pub book: Option<PathBuf>,
    #[arg(long, global = true)]
    pub no_book: bool,
    #[arg(long, global = true, value_name = "MIB", value_parser = whole(MEMORY_MIB))]
    pub memory: Option<usize>,
    #[arg(long, global = true, value_name = "SIZE")]
    #[arg(value_parser = |text: &str| c4::Rules::parse_size(text).map_err(Refused::by))]
    pub size: Option<(usize, usize)>,
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = whole(c4::Rules::MIN_CONNECT..=*c4::Rules::SIDES.end()))]
    pub connect: Option<usize>,
    #[arg(long, global = true)]
    pub zero_based: bool,
    #[arg(long, global = true, value_name = "SYMBOL")]
    pub to_move: Option<String>,
}

#[derive(Args)]
pub struct Hosting {
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub server: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
}

#[derive(Subcommand)]
pub enum Connect4Command {
    Solve(Solve),
    #[command(alias = "analyse")]
    Analyze {
        #[arg(value_name = "POSITION", conflicts_with = "file")]
        position: Vec<String>,
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Move {
        #[arg(value_name = "POSITION")]
        position: Vec<String>,
        #[arg(long, value_name = "LEVEL", value_parser = words::LEVELS, default_value = "expert")]
        level: c4::Level,
    },
    Review {
        #[arg(value_name = "GAME")]
        game: Vec<String>,
    },
    Puzzle {
        #[arg(long, value_name = "N", value_parser = whole(1..=338_usize), conflicts_with = "theme")]
        moves: Option<usize>,
        #[command(flatten)]
        puzzle: PuzzleFlags,
    },
    #[command(alias = "apprendre")]
    Learn(Learn),
    #[command(subcommand, arg_required_else_help = false)]
    Book(Book),
    Match(super::matches::Match),
    Cases(super::classroom::Cases),
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    #[arg(long)]
    pub check: bool,
    #[arg(long)]
    pub weak: bool,
    #[arg(long)]
    pub columns: bool,
    #[arg(long)]
    pub stats: bool,
}

#[derive(Subcommand)]
pub enum Book {
    List {
        #[arg(long, value_name = "N", value_parser = whole(0..=676_usize), default_value = "8")]
        discs: usize,
    },
    Pack {
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
        #[arg(long, value_name = "N", value_parser = whole(1..=338_usize), default_value = "1")]
        min_moves: usize,
    },
}

#[derive(Args)]
pub struct PuzzleFlags {
    #[arg(long, conflicts_with_all = ["daily", "difficulty"])]
    pub mistakes: bool,
    #[arg(long, value_name = "DIFFICULTY", value_parser = words::DIFFICULTIES)]
    pub difficulty: Option<Difficulty>,
    #[arg(long, value_name = "DATE", value_parser = day)]
    #[arg(num_args = 0..=1, default_missing_value = "today")]
    pub daily: Option<Date>,
    #[arg(long, value_name = "THEME", conflicts_with = "daily")]
    pub theme: Option<String>,
}

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "LESSON")]
    pub lesson: Option<String>,
}

#[derive(Args)]
pub struct Mastermind {
    #[command(subcommand)]
    pub command: Option<MastermindCommand>,
    #[arg(long, value_name = "SEAT", value_parser = words::MAKERS, conflicts_with = "server")]
    pub maker: Option<Maker>,
    #[arg(long, value_name = "SEAT", value_parser = words::BREAKERS, conflicts_with = "server")]
    pub breaker: Option<Breaker>,
    #[arg(long, value_name = "CODE", conflicts_with = "server")]
    pub secret: Option<String>,
    #[arg(long, value_name = "NAMES", conflicts_with = "server")]
    pub names: Option<String>,
    #[command(flatten)]
    pub hosting: Hosting,
    #[command(flatten)]
    pub rules: MastermindRules,
}

#[derive(Args)]
pub struct MastermindRules {
    #[arg(long, global = true, value_name = "PRESET", value_parser = words::PRESETS)]
    pub preset: Option<Preset>,
    #[arg(long, global = true, value_name = "N", value_parser = whole(1..=mm::Rules::MAX_PEGS))]
    pub pegs: Option<usize>,
    #[arg(long, global = true, alias = "colours", value_name = "N")]
    #[arg(value_parser = whole(2..=mm::Rules::MAX_COLORS))]
    pub colors: Option<usize>,
    #[arg(long, global = true, value_name = "SYMBOLS")]
    #[arg(value_parser = |text: &str| Alphabet::custom(text).map_err(Refused::by))]
    pub symbols: Option<Alphabet>,
    #[arg(long, global = true)]
    pub no_repeats: bool,
    #[arg(long, global = true, value_name = "RULE", value_parser = words::SCORINGS)]
    pub scoring: Option<Scoring>,
    #[arg(long, global = true, value_name = "N", value_parser = whole(TURNS))]
    pub turns: Option<usize>,
}

#[derive(Subcommand)]
pub enum MastermindCommand {
    Score {
        #[arg(id = "code", value_name = "SECRET", required_unless_present = "check")]
        secret: Option<String>,
        #[arg(value_name = "GUESS", required_unless_present = "check")]
        guess: Option<String>,
        #[arg(long)]
        marks: bool,
        #[arg(long, value_name = "FILE", conflicts_with_all = ["code", "marks"])]
        #[arg(num_args = 0..=1, default_missing_value = "-")]
        check: Option<PathBuf>,
    },
    Cases {
        #[arg(long)]
        no_counts: bool,
    },
    Assist {
        #[arg(value_name = "CLUE")]
        clues: Vec<String>,
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Solve {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Strategy(Strategy),
    Verify {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Review {
        #[arg(value_name = "GAME")]
        game: Vec<String>,
        #[arg(long, value_name = "CODE")]
        secret: Option<String>,
    },
    Puzzle(PuzzleFlags),
    #[command(alias = "apprendre")]
    Learn(Learn),
}

#[derive(Args)]
pub struct Strategy {
    #[arg(value_name = "CLUE")]
    pub clues: Vec<String>,
    #[arg(long, value_name = "METHOD", value_parser = words::METHODS, default_value = "auto")]
    pub method: Method,
    #[arg(long, value_name = "CODE")]
    pub first: Option<String>,
    #[arg(long, value_name = "N", value_parser = whole(1..=999_usize))]
    pub max_guesses: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub work: Option<PathBuf>,
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "work")]
    pub merge: Vec<PathBuf>,
    #[arg(long, value_name = "SHARE", value_parser = share, requires = "work")]
    pub share: Option<(usize, NonZeroUsize)>,
}
