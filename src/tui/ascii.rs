//! Stand-ins for every character that is not ASCII, where the locale is not UTF-8.

const STAND_INS: [(&str, char); 28] = [
    ("àâä", 'a'),
    ("ÀÂ", 'A'),
    ("ç", 'c'),
    ("Ç", 'C'),
    ("éèêë", 'e'),
    ("ÉÈÊ", 'E'),
    ("îï", 'i'),
    ("Î", 'I'),
    ("ôöœ○", 'o'),
    ("ÔŒ", 'O'),
    ("ùûü", 'u'),
    ("×✗", 'x'),
    ("\u{a0}\u{202f}", ' '),
    ("’‘╰╯", '\''),
    ("«»“”", '"'),
    ("─–—−", '-'),
    ("│", '|'),
    ("·…╭╮┄", '.'),
    ("←‹◀≤", '<'),
    ("→›▶≥", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("●★•◆", '*'),
    ("█▌▐", '#'),
    ("░┊", ':'),
    ("◇", '@'),
    ("≈", '~'),
    ("✓", '+'),
];

/// One ASCII character to show in the place of `character`.
pub fn stand_in(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    let found = STAND_INS.iter().find(|(all, _)| all.contains(character));
    found.map_or('?', |&(_, ascii)| ascii)
}

/// Spells out what takes several ASCII characters, which must be done before text is laid out.
pub fn widen(text: &str) -> String {
    text.replace('…', "...").replace('œ', "oe")
}

/// A whole sentence in ASCII.
pub fn transliterate(text: &str) -> String {
    widen(text).chars().map(stand_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_stays_readable() {
        assert_eq!(
            transliterate("À vous\u{a0}: un coup d’œil, déjà…"),
            "A vous : un coup d'oeil, deja..."
        );
    }

    #[test]
    fn every_character_of_every_message_has_a_stand_in() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let files = ["locales", "crates/session/locales"]
            .into_iter()
            .flat_map(|folder| ["en", "fr"].map(|lang| root.join(folder).join(lang)))
            .flat_map(|folder| folder.read_dir().unwrap());
        for file in files {
            let path = file.unwrap().path();
            for character in std::fs::read_to_string(&path).unwrap().chars() {
                let known = character == '?' || stand_in(character) != '?';
                assert!(known, "{character:?} of {} has no stand-in", path.display());
            }
        }
    }
}
