//! Which paint each colour of an alphabet gets. A front end chooses the shade of each paint.

use pions_mastermind::Alphabet;
use serde::{Deserialize, Serialize};

/// The look of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "a colour's name says it all")]
pub enum Paint {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    Orange,
    Cyan,
    Pink,
    Brown,
    White,
    Black,
    Grey,
    /// No peg: an empty hole that counts as a colour.
    Hole,
    /// A shade unlike those above. They are numbered from 0, and are at most 14.
    Other(u8),
}

/// The paints that have a name, those told apart most easily first, and what they are called.
const NAMED: [(Paint, &str); 13] = [
    (Paint::Red, "red rouge 🔴 🟥"),
    (Paint::Yellow, "yellow jaune gold doré 🟡 🟨"),
    (Paint::Blue, "blue bleu bleue navy marine 🔵 🟦"),
    (Paint::Green, "green vert verte lime 🟢 🟩"),
    (Paint::Purple, "purple violet violette mauve pourpre 🟣 🟪"),
    (Paint::Orange, "orange 🟠 🟧"),
    (Paint::Cyan, "cyan turquoise teal aqua sky ciel"),
    (Paint::Pink, "pink rose magenta fuchsia"),
    (Paint::Brown, "brown marron brun brune 🟤 🟫"),
    (Paint::White, "white blanc blanche ⚪ ⬜"),
    (Paint::Black, "black noir noire ⚫ ⬛"),
    (Paint::Grey, "grey gray gris grise silver argent"),
    (Paint::Hole, "empty blank hole none vide trou rien _ - ."),
];

/// The initials in English, then in French. Where one stands twice, its first paint is preferred.
const INITIALS: [&[(char, Paint)]; 2] = [
    &[
        ('r', Paint::Red),
        ('y', Paint::Yellow),
        ('b', Paint::Blue),
        ('g', Paint::Green),
        ('v', Paint::Purple),
        ('p', Paint::Purple),
        ('p', Paint::Pink),
        ('o', Paint::Orange),
        ('c', Paint::Cyan),
        ('m', Paint::Pink),
        ('w', Paint::White),
        ('k', Paint::Black),
    ],
    &[
        ('r', Paint::Red),
        ('j', Paint::Yellow),
        ('b', Paint::Blue),
        ('v', Paint::Green),
        ('g', Paint::Grey),
        ('o', Paint::Orange),
        ('c', Paint::Cyan),
        ('m', Paint::Brown),
        ('n', Paint::Black),
    ],
];

/// A different paint for each colour, in order. Known names and initials are painted as they are
/// called, and the other colours take the paints that are left.
pub fn paints(alphabet: &Alphabet) -> Vec<Paint> {
    let names: Vec<String> = alphabet
        .names()
        .iter()
        .map(|name| name.to_lowercase())
        .collect();
    let mut painted: Vec<Option<Paint>> = vec![None; names.len()];
    let mut offer = |paint: Paint, suits: &dyn Fn(&str) -> bool| {
        let free = (0..names.len()).find(|&color| painted[color].is_none() && suits(&names[color]));
        if let Some(color) = free.filter(|_| !painted.contains(&Some(paint))) {
            painted[color] = Some(paint);
        }
    };
    for (paint, words) in NAMED {
        offer(paint, &|name| words.split(' ').any(|word| word == name));
    }
    // `dark blue` and `bleu clair` are blue, unless another colour is. A second blue is cyan.
    let holds = |name: &str, words: &str| {
        (name.split([' ', '-'])).any(|part| words.split(' ').any(|word| word == part))
    };
    let is_light = |name: &str| holds(name, "light pale sky clair pâle ciel");
    offer(Paint::Cyan, &|name| {
        is_light(name) && holds(name, "blue bleu")
    });
    for (paint, words) in NAMED {
        offer(paint, &|name| holds(name, words));
    }
    for &(initial, paint) in initials(&names) {
        offer(paint, &|name| name.parse() == Ok(initial));
    }
    let named = NAMED.iter().map(|&(paint, _)| paint);
    for paint in named
        .filter(|&paint| paint != Paint::Hole)
        .chain((0..14).map(Paint::Other))
    {
        offer(paint, &|_| true);
    }
    painted.into_iter().flatten().collect()
}

/// The initials of the language that explains the most symbols, then those of the other. None,
/// unless the symbols are mostly initials: the `b` of `abcdef` is not blue.
fn initials(names: &[String]) -> impl Iterator<Item = &'static (char, Paint)> {
    let symbols: Vec<char> = names.iter().filter_map(|name| name.parse().ok()).collect();
    let explained = |languages: &[&[(char, Paint)]]| {
        let is_initial = |&&symbol: &&char| languages.concat().iter().any(|&(c, _)| c == symbol);
        symbols.iter().filter(is_initial).count()
    };
    let mut languages = INITIALS;
    if explained(&languages[1..]) > explained(&languages[..1]) {
        languages.reverse();
    }
    let in_a_row =
        symbols.len() > 1 && (symbols.windows(2)).all(|pair| pair[0] as u32 + 1 == pair[1] as u32);
    let are_initials = !in_a_row && 2 * explained(&languages) > symbols.len();
    languages
        .into_iter()
        .flatten()
        .filter(move |_| are_initials)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Paint::*;
    use super::*;

    #[test]
    fn colours_are_painted_as_they_are_called() {
        for (symbols, expected) in [
            ("abcdef", &[Red, Yellow, Blue, Green, Purple, Orange][..]),
            ("bc", &[Red, Yellow]),
            ("0123", &[Red, Yellow, Blue, Green]),
            ("RGBYOV", &[Red, Green, Blue, Yellow, Orange, Purple]),
            ("GYXBR_", &[Green, Yellow, Purple, Blue, Red, Hole]),
            ("RVBJOM", &[Red, Green, Blue, Yellow, Orange, Brown]),
            ("VJGNW", &[Green, Yellow, Grey, Black, White]),
            ("PVG", &[Pink, Purple, Green]),
            (
                "Bleu,blanc,zinzolin,rouge,vide",
                &[Blue, White, Yellow, Red, Hole],
            ),
            ("light blue,dark blue,K=black", &[Cyan, Blue, Black]),
            ("rot,grün,🔵", &[Red, Yellow, Blue]),
        ] {
            assert_eq!(paints(&symbols.parse().unwrap()), expected, "{symbols}");
        }
    }

    #[test]
    fn no_two_colours_share_a_paint() {
        for alphabet in [Alphabet::letters(26), "red,rouge,🔴,R".parse().unwrap()] {
            let distinct: HashSet<Paint> = paints(&alphabet).into_iter().collect();
            assert_eq!(distinct.len(), alphabet.colors());
        }
    }
}
