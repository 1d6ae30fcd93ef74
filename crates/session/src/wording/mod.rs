//! Turns phrases into French or English sentences, from Fluent files.

mod lang;
mod phrase;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use lang::Lang;
pub use phrase::{Arg, Phrase};

/// The text of one Fluent file in both languages.
#[derive(Clone, Copy, Debug)]
pub struct Catalog {
    /// The English file.
    pub en: &'static str,
    /// The French file.
    pub fr: &'static str,
}

/// Embeds `locales/en/NAME.ftl` and `locales/fr/NAME.ftl` of the calling package as a [`Catalog`].
#[macro_export]
macro_rules! catalog {
    ($name:literal) => {
        $crate::Catalog {
            en: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/en/",
                $name,
                ".ftl"
            )),
            fr: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/fr/",
                $name,
                ".ftl"
            )),
        }
    };
}

const CATALOGS: &[Catalog] = &[
    catalog!("session"),
    catalog!("options"),
    catalog!("errors"),
    catalog!("commands"),
    catalog!("connect4"),
    catalog!("plans"),
    catalog!("mastermind"),
    catalog!("steps"),
    catalog!("lessons"),
    catalog!("themes"),
    catalog!("progress"),
    catalog!("room"),
];

/// Every message of the games, and of a front end, in one language.
pub struct Wording {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
    wrapped: bool,
}

impl Wording {
    /// The games' messages in `lang`.
    pub fn new(lang: Lang) -> Self {
        CATALOGS.iter().copied().fold(Self::empty(lang), Self::with)
    }

    /// No message yet. A program that starts from this one does not carry the games' messages.
    pub fn empty(lang: Lang) -> Self {
        let locale = lang.code().parse().expect("a language code is a locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals show the marks that isolate right-to-left text as stray characters.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match lang {
            Lang::En => |value, _| write_number(Lang::En, value),
            Lang::Fr => |value, _| write_number(Lang::Fr, value),
        }));
        Self {
            lang,
            bundle,
            wrapped: false,
        }
    }

    /// Adds a front end's own messages.
    #[must_use]
    pub fn with(self, catalog: Catalog) -> Self {
        let source = match self.lang {
            Lang::En => catalog.en,
            Lang::Fr => catalog.fr,
        };
        self.with_file(source.to_owned())
    }

    /// Adds the messages of a Fluent file.
    ///
    /// # Panics
    /// If the file does not parse or defines a message again, which the tests rule out.
    #[must_use]
    pub fn with_file(mut self, source: String) -> Self {
        let resource = FluentResource::try_new(source)
            .map_err(|(_, errors)| errors)
            .expect("the catalog parses");
        self.bundle
            .add_resource(resource)
            .expect("each message is defined once");
        self
    }

    /// For a front end that wraps text: no line will break inside French punctuation.
    /// Line mode keeps ordinary spaces, which is what people search and paste.
    #[must_use]
    pub fn wrapped(self) -> Self {
        Self {
            wrapped: true,
            ..self
        }
    }

    /// The language spoken.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Whether a message has this identifier.
    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The message `id`, which takes no argument.
    pub fn text(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// The sentence for `phrase`.
    pub fn say(&self, phrase: &Phrase) -> String {
        let args = phrase
            .args
            .iter()
            .map(|(name, arg)| (name.as_ref(), self.value(arg)));
        self.format(&phrase.id, &args.collect())
    }

    /// A sentence for each of `phrases`.
    pub fn say_all<'a>(&self, phrases: impl IntoIterator<Item = &'a Phrase>) -> Vec<String> {
        phrases.into_iter().map(|phrase| self.say(phrase)).collect()
    }

    /// A missing message or argument fails the tests, but never interrupts a player.
    fn format(&self, id: &str, args: &FluentArgs) -> String {
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}`");
        let Some(pattern) = pattern else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        if !(self.wrapped && self.lang == Lang::Fr) {
            return text.into_owned();
        }
        [" :", " ;", " !", " ?", " %", " »", "« "]
            .iter()
            .fold(text.into_owned(), |text, sign| {
                text.replace(sign, &sign.replace(' ', "\u{a0}"))
            })
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match arg {
            // The plural is that of the number as it is written, with two decimals.
            Arg::Number(number) if number.fract() != 0.0 => {
                let written = format!("{number:.2}");
                written.parse().unwrap_or(*number).into()
            }
            Arg::Number(number) => (*number).into(),
            _ => self.write(arg).into(),
        }
    }

    fn write(&self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => self.lang.write_number(*number),
            Arg::Text(text) => text.clone(),
            Arg::Phrase(phrase) => self.say(phrase),
            Arg::All(items) => self.list(items, &self.text("list-and")),
            Arg::Any(items) => self.list(items, &self.text("list-or")),
        }
    }

    fn list(&self, items: &[Arg], conjunction: &str) -> String {
        let words: Vec<String> = items.iter().map(|item| self.write(item)).collect();
        match words.as_slice() {
            [first @ .., last] if !first.is_empty() => {
                format!("{} {conjunction} {last}", first.join(", "))
            }
            _ => words.concat(),
        }
    }
}

fn write_number(lang: Lang, value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(lang.write_number(number.value)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrase;

    #[test]
    fn plurals_follow_the_language() {
        let say = |lang, exact: u8, misplaced: u8| {
            Wording::new(lang).say(&phrase!("mm-counts", exact = exact, misplaced = misplaced))
        };
        assert_eq!(say(Lang::Fr, 1, 2), "1 bien placé, 2 mal placés");
        assert_eq!(say(Lang::Fr, 2, 0), "2 bien placés, 0 mal placé");
        assert_eq!(say(Lang::En, 1, 2), "1 exact, 2 misplaced");
    }

    #[test]
    fn plurals_follow_the_number_as_it_is_written() {
        let say = |lang, n: f64| Wording::new(lang).say(&phrase!("mm-guesses", guesses = n));
        assert_eq!(say(Lang::En, 1.000_000_1), "1 guess");
        assert_eq!(say(Lang::En, 0.999), "1 guess");
        assert_eq!(say(Lang::Fr, 1.999), "2 essais");
        assert_eq!(say(Lang::Fr, 1.5), "1,5 essai");
    }

    #[test]
    fn wrapped_french_keeps_its_punctuation_on_the_line() {
        assert_eq!(
            Wording::new(Lang::Fr).text("c4-puzzle-solved"),
            "Résolu. Bravo !"
        );
        assert_eq!(
            Wording::new(Lang::Fr).wrapped().text("c4-puzzle-solved"),
            "Résolu. Bravo\u{a0}!"
        );
    }

    #[test]
    fn lists_take_their_conjunction() {
        let wording = Wording::new(Lang::Fr);
        assert_eq!(wording.write(&Arg::all([1, 2, 3])), "1, 2 et 3");
        assert_eq!(wording.write(&Arg::any(['a', 'b'])), "a ou b");
        assert_eq!(wording.write(&Arg::any(['a'])), "a");
    }
}
