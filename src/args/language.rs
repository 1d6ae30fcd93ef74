//! Which language to speak. It is needed before the arguments are parsed, to say what is wrong
//! with them.

use std::ffi::OsString;

use pions_session::Lang;

use super::words;

/// The language of `--lang`, else of the environment, else of the system.
pub fn language(arguments: &[OsString]) -> Lang {
    let first_spoken = || locales().iter().find_map(|name| Lang::from_locale(name));
    asked(arguments).or_else(first_spoken).unwrap_or_default()
}

fn asked(arguments: &[OsString]) -> Option<Lang> {
    let texts: Vec<_> = arguments
        .iter()
        .map(|text| text.to_string_lossy())
        .collect();
    texts.iter().enumerate().find_map(|(index, text)| {
        let value = match text.strip_prefix("--lang")? {
            "" => texts.get(index + 1)?,
            rest => rest.strip_prefix('=')?,
        };
        words::LANGS.read(value).ok()
    })
}

/// The user's locales, best first, by the rules of gettext. `sys-locale` has others: it lets
/// `LANGUAGE` override the C locale, and reads no variable on macOS.
fn locales() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable)
    {
        None => sys_locale::get_locales().collect(),
        Some(locale) if locale == "C" || locale == "POSIX" => Vec::new(),
        Some(locale) => {
            let wishes = variable("LANGUAGE").unwrap_or_default();
            wishes
                .split(':')
                .map(str::to_owned)
                .chain([locale])
                .collect()
        }
    }
}
