//! Writes `--help` in the user's language, from `locales/*/help.ftl`.
//!
//! For the command `pions connect4 solve`, `about-connect4-solve` is its summary and
//! `more-connect4-solve`, if any, ends its help. Its flag `--check` is told by
//! `help-connect4-solve-check` or, where it means the same everywhere, by `help-check`.

use clap::builder::styling::Style;
use clap::{Arg, Command};
use pions_session::Wording;

/// The flags that every command takes, listed after its own.
const GENERAL: &[&str] = &[
    "lang", "seed", "threads", "time", "json", "plain", "help", "version",
];
/// The flags that set the rules of a game.
const RULES: &[&str] = &[
    "size",
    "connect",
    "preset",
    "pegs",
    "colors",
    "symbols",
    "no_repeats",
    "scoring",
    "turns",
];

/// Gives `command` and all below it their texts.
pub fn translate(command: Command, wording: &Wording) -> Command {
    translate_at(command, "", wording)
}

fn translate_at(command: Command, path: &str, wording: &Wording) -> Command {
    let title = Style::new().bold().underline();
    let usage = wording.text("heading-usage");
    let more = format!("more{path}");
    let after = wording.has(&more).then(|| wording.text(&more));
    command
        .about(wording.text(&format!("about{path}")))
        .after_help(
            after
                .map(Into::<clap::builder::StyledStr>::into)
                .unwrap_or_default(),
        )
        .help_template(format!(
            "{{about}}\n\n{title}{usage}{title:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(wording.text("heading-commands"))
        .subcommand_value_name(wording.text("value-command"))
        .mut_args(|arg| translate_arg(arg, path, wording))
        .mut_subcommands(|below| {
            let path = format!("{path}-{}", below.get_name());
            translate_at(below, &path, wording)
        })
}

fn translate_arg(arg: Arg, path: &str, wording: &Wording) -> Arg {
    let id = arg.get_id().as_str();
    let heading = match id {
        _ if arg.is_positional() => "heading-arguments",
        _ if GENERAL.contains(&id) => "heading-general",
        _ if RULES.contains(&id) => "heading-rules",
        _ => "heading-options",
    };
    let name = id.replace('_', "-");
    let own = format!("help{path}-{name}");
    let help = match wording.has(&own) {
        true => wording.text(&own),
        false => wording.text(&format!("help-{name}")),
    };
    let value = (arg.get_value_names())
        .filter(|_| arg.get_action().takes_values())
        .map(|names| wording.text(&format!("value-{}", names[0].to_lowercase())));
    let arg = arg.help(help).help_heading(wording.text(heading));
    match value {
        // clap would list choices and defaults in English: the texts give them instead.
        Some(value) => (arg.value_name(value))
            .hide_possible_values(true)
            .hide_default_value(true)
            // So that `--pegs -1` is told what it takes, instead of that there is no flag `-1`.
            .allow_negative_numbers(true),
        None => arg,
    }
}
