//! Tells a score at the end of a line from a last move.

/// A line whose last field is a whole number, which may be a score or a last move.
pub(super) struct Scored<'a> {
    pub moves: &'a str,
    pub score: i32,
    signed: bool,
    after_tab: bool,
}

impl<'a> Scored<'a> {
    pub fn split(line: &'a str) -> Option<Self> {
        let (before, last) = line.rsplit_once(char::is_whitespace)?;
        let moves = before.trim_end();
        if moves.ends_with([',', ';']) {
            return None;
        }
        Some(Self {
            moves,
            score: last.parse().ok()?,
            signed: !last.starts_with(|c: char| c.is_ascii_digit()),
            after_tab: line[moves.len()..].contains('\t'),
        })
    }

    /// Whether the last field is written unlike the moves before it.
    pub fn score_stands_apart(&self) -> bool {
        let is_a_list = self.moves.contains([',', ';', ']', '}'])
            || self.moves.ends_with(')') && self.moves.contains('(')
            || self.moves == "-";
        let in_its_own_cell =
            self.after_tab && self.moves.contains(' ') && !self.moves.contains('\t');
        self.signed || is_a_list || in_its_own_cell
    }

    pub fn has_two_fields(&self) -> bool {
        !self.moves.contains(char::is_whitespace)
    }
}
