//! Help, shell completions and man pages, all from the definition of the arguments.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use pions_session::Wording;

use super::output_file::OutputFile;
use crate::context::Context;
use crate::exit::{Exit, Failure};

/// What to write.
pub enum Page {
    /// `--help` or `--version`, which clap hands over as an error.
    Help(clap::Error),
    /// From the definition of the arguments.
    Completions(Box<Command>, Shell),
    /// The main man page, or all of them into a folder.
    Man(Box<Command>, Option<PathBuf>),
}

pub fn run(page: Page, context: &Context) -> Result<Exit, Failure> {
    let mut bytes = Vec::new();
    match page {
        Page::Help(help) => help.print().map_err(Failure::output)?,
        Page::Completions(command, shell) => {
            clap_complete::generate(shell, &mut with_aliases(*command), "pions", &mut bytes);
        }
        Page::Man(command, None) => {
            let page = man_page(&Man::new(built(*command)), &context.wording);
            bytes = page.map_err(Failure::output)?.into_bytes();
        }
        Page::Man(command, Some(folder)) => fs::create_dir_all(&folder)
            .and_then(|()| write_man_pages(&built(*command), &folder, &context.wording))
            .map_err(|error| Failure::unwritable(&folder.display().to_string(), &error))?,
    }
    OutputFile::Stdout.write(&bytes)?;
    Ok(Exit::Done)
}

/// Completions follow only the aliases that are visible.
fn with_aliases(command: Command) -> Command {
    let aliases: Vec<String> = command.get_aliases().map(str::to_owned).collect();
    (command.alias(None).visible_aliases(aliases)).mut_subcommands(with_aliases)
}

/// Building gives each subcommand its full name and the flags that it inherits.
fn built(command: Command) -> Command {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    command
}

fn write_man_pages(command: &Command, folder: &Path, wording: &Wording) -> io::Result<()> {
    let man = Man::new(command.clone());
    fs::write(folder.join(man.get_filename()), man_page(&man, wording)?)?;
    (command.get_subcommands())
        .filter(|below| !below.is_hide_set())
        .try_for_each(|below| write_man_pages(below, folder, wording))
}

/// clap_mangen has some titles in English only, and leaves the others as `--help` has them.
fn man_page(man: &Man, wording: &Wording) -> io::Result<String> {
    let mut roff = Vec::new();
    man.render(&mut roff)?;
    let translate = |line: &str| {
        let title = match line.strip_prefix(".SH ") {
            None => return format!("{line}\n"),
            Some("NAME") => wording.text("heading-name"),
            Some("EXTRA") => wording.text("heading-notes"),
            Some(title) => title.replace('"', ""),
        };
        format!(".SH {}\n", title.trim().to_uppercase())
    };
    Ok(String::from_utf8_lossy(&roff)
        .lines()
        .map(translate)
        .collect())
}
