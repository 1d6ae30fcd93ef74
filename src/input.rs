//! Reads text as people save it: UTF-8 or UTF-16, with any line ending, a line at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{Decoder, UTF_8};
use pions_session::{Explain, Phrase, phrase};

use crate::exit::Failure;

/// The most bytes in a line, a grid or a record.
pub const LIMIT: usize = 1 << 20;

/// Dropped wherever they stand: the byte-order marks of files joined with `cat`, the zero-width
/// space of web pages, the Ctrl-Z that ends a DOS file, and NUL, which is every other byte of
/// plain UTF-16 without a mark.
const INVISIBLE: [char; 4] = ['\u{feff}', '\u{200b}', '\u{1a}', '\0'];

/// Why a line cannot be used. The lines after it still can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLine {
    /// It is longer than [`LIMIT`].
    TooLong,
    /// It is neither UTF-8 nor UTF-16.
    NotText,
    /// It starts with `#N/A` or the like: a missing entry, and not a comment.
    SpreadsheetError,
    /// It is a JSON object other than a board, where a list of plain entries is read.
    Json,
}

impl Explain for BadLine {
    fn explain(&self) -> Phrase {
        match self {
            Self::TooLong => phrase!("cli-line-too-long"),
            Self::NotText => phrase!("cli-line-not-text"),
            Self::SpreadsheetError => phrase!("cli-line-spreadsheet-error"),
            Self::Json => phrase!("cli-line-json"),
        }
    }
}

/// One line of input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// What it says, without its comment and the spaces around it.
    pub text: Result<String, BadLine>,
}

impl Line {
    fn unless_json(mut self) -> Self {
        let is_json = |text: &String| text.starts_with("{\"") && !text.contains("\"board\"");
        if self.text.as_ref().is_ok_and(is_json) {
            self.text = Err(BadLine::Json);
        }
        self
    }
}

/// A file or standard input. It never waits for more than the line asked for, so it also serves
/// prompts, and programs that hold both ends of the pipes.
pub struct Input {
    name: String,
    source: Box<dyn BufRead + Send>,
    /// `None` after the end of the input: a terminal tells it once, and would be waited on again.
    decoder: Option<Decoder>,
    /// The characters decoded and not yet used.
    decoded: std::vec::IntoIter<char>,
    lines: usize,
    /// The last line ended in a carriage return, so a line feed next is part of that ending.
    after_return: bool,
    /// The last line was refused before its end.
    unfinished: bool,
}

impl Input {
    /// Standard input. Make one only: each reads ahead.
    pub fn stdin() -> Self {
        Self::new("stdin".to_owned(), io::stdin())
    }

    /// The file at `path`; standard input for `-` or no path.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::stdin());
        };
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::unreadable(&name, &error))?;
        Ok(Self::new(name, file))
    }

    fn new(name: String, source: impl Read + Send + 'static) -> Self {
        Self {
            name,
            source: Box::new(BufReader::new(source)),
            // It turns to UTF-16 at a byte-order mark.
            decoder: Some(UTF_8.new_decoder()),
            decoded: Vec::new().into_iter(),
            lines: 0,
            after_return: false,
            unfinished: false,
        }
    }

    /// The path, or `stdin`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next line, blank or not; `None` at the end of the input. A comment alone is skipped,
    /// because at a prompt a blank line is an answer.
    pub fn line(&mut self) -> Result<Option<Line>, Failure> {
        let mut raw = self.raw_line(LIMIT)?;
        while matches!(&raw, Some(Ok(raw)) if is_comment(raw)) {
            raw = self.raw_line(LIMIT)?;
        }
        let text = raw.map(|raw| content(&raw?).map(str::to_owned));
        let number = self.lines;
        Ok(text.map(|text| Line { number, text }))
    }

    /// The lines that are neither blank nor comments.
    pub fn entries(mut self) -> impl Iterator<Item = Result<Line, Failure>> + Send {
        std::iter::from_fn(move || self.line().transpose())
            .filter(|line| !matches!(line, Ok(Line { text: Ok(text), .. }) if text.is_empty()))
            .map(|line| line.map(Line::unless_json))
    }

    /// The whole text, comments included, unless it is longer than `limit` bytes.
    pub fn text(mut self, limit: usize) -> Result<String, Failure> {
        let mut text = String::new();
        while let Some(line) = self.raw_line(limit)? {
            match line {
                Ok(line) if text.len() + line.len() <= limit => text.extend([&line, "\n"]),
                _ => {
                    let mib = limit / LIMIT;
                    return Err(phrase!("cli-file-too-long", name = self.name, mib = mib).into());
                }
            }
            let last = text.lines().next_back().unwrap_or_default();
            if content(last) == Err(BadLine::NotText) {
                return Err(phrase!("cli-file-not-text", name = self.name).into());
            }
        }
        Ok(text)
    }

    fn raw_line(&mut self, limit: usize) -> Result<Option<Result<String, BadLine>>, Failure> {
        self.read_line(limit)
            .map_err(|error| Failure::unreadable(&self.name, &error))
    }

    fn read_line(&mut self, limit: usize) -> io::Result<Option<Result<String, BadLine>>> {
        // Invisible characters count too, so that an endless run of them is refused.
        let (mut text, mut length) = (String::new(), 0);
        loop {
            let Some(letter) = self.letter()? else {
                if text.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let is_seen = !INVISIBLE.contains(&letter);
            let after_return = self.after_return;
            self.after_return = letter == '\r' || after_return && !is_seen;
            match letter {
                '\n' if after_return => {}
                '\n' | '\r' if self.unfinished => self.unfinished = false,
                '\n' | '\r' => break,
                _ if self.unfinished => {}
                _ => {
                    text.extend(is_seen.then_some(letter));
                    length += letter.len_utf8();
                    self.unfinished = length > limit;
                    if self.unfinished {
                        break;
                    }
                }
            }
        }
        self.lines += 1;
        Ok(Some(match self.unfinished {
            true => Err(BadLine::TooLong),
            false if is_fence(&text) => Ok(String::new()),
            false => Ok(text),
        }))
    }

    fn letter(&mut self) -> io::Result<Option<char>> {
        while self.decoded.len() == 0
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            let is_end = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.expect("a buffer is small"));
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, is_end);
            self.source.consume(read);
            self.decoded = Vec::from_iter(text.chars()).into_iter();
            self.decoder.take_if(|_| is_end);
        }
        Ok(self.decoded.next())
    }
}

/// What surrounds text copied from a chat: three backticks, and perhaps the name of a language.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|name| ["", "text", "txt", "csv", "json"].contains(&name))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && !is_spreadsheet_error(line)
}

/// Whether the first cell holds one of the errors of an English or a French spreadsheet.
fn is_spreadsheet_error(line: &str) -> bool {
    const ERRORS: [&str; 11] = [
        "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#VALEUR!", "#NAME?", "#NOM?", "#NUM!", "#NOMBRE!",
        "#NULL!", "#NUL!",
    ];
    let cell = line.split([',', ';', '\t']).next();
    cell.is_some_and(|cell| ERRORS.contains(&cell.trim()))
}

/// A line without its comment, which may be in any encoding, and the spaces around it.
fn content(line: &str) -> Result<&str, BadLine> {
    if is_spreadsheet_error(line) {
        return Err(BadLine::SpreadsheetError);
    }
    // Inside an address, `#` starts the fragment.
    let starts_comment = |&at: &usize| {
        let word = line[..at].rsplit([' ', '\t', '#']).next();
        !word.is_some_and(|word| word.contains("://"))
    };
    let end = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(starts_comment);
    let text = line[..end.unwrap_or(line.len())].trim();
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => Err(BadLine::NotText),
        false => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(bytes: impl Into<Vec<u8>>) -> Input {
        Input::new("test".to_owned(), io::Cursor::new(bytes.into()))
    }

    fn entries(bytes: impl Into<Vec<u8>>) -> Vec<(usize, Result<String, BadLine>)> {
        let lines = input(bytes).entries().map(Result::unwrap);
        lines.map(|line| (line.number, line.text)).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_the_same() {
        for ending in ["\n", "\r\n", "\r"] {
            for (mark, last) in [("", "e 5"), ("\u{feff}", "é 🔴")] {
                let expected = [(1, Ok("44".to_owned())), (4, Ok(last.to_owned()))];
                let text = format!("{mark}44\n\n# noté\n  {last} # five\n").replace('\n', ending);
                let units = || text.encode_utf16();
                assert_eq!(entries(text.as_str()), expected);
                let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
                assert_eq!(entries(little), expected);
                let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
                assert_eq!(entries(big), expected);
            }
        }
    }

    #[test]
    fn bad_bytes_spoil_their_line_only_and_never_a_comment() {
        assert_eq!(
            entries(*b"4\xff\n5 # d\xe9but\n"),
            [(1, Err(BadLine::NotText)), (2, Ok("5".to_owned()))]
        );
    }

    #[test]
    fn a_long_line_is_refused_before_its_end() {
        for byte in [b'4', 0] {
            let mut endless = Input::new("test".to_owned(), io::repeat(byte));
            assert_eq!(endless.line().unwrap().unwrap().text, Err(BadLine::TooLong));
        }
    }

    /// If the reader looked ahead, this would wait for ever.
    #[test]
    fn the_shortest_first_line_does_not_wait_for_more() {
        for line in ["\n", "4\n", "4\r"] {
            let (reader, mut writer) = io::pipe().unwrap();
            io::Write::write_all(&mut writer, line.as_bytes()).unwrap();
            let read = Input::new("test".to_owned(), reader).line().unwrap();
            assert_eq!(read.unwrap().text.unwrap(), line.trim());
        }
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_is_kept() {
        let longest = "4".repeat(LIMIT);
        assert_eq!(
            entries(format!("{longest}44\r\n{longest}\n")),
            [(1, Err(BadLine::TooLong)), (2, Ok(longest))]
        );
    }

    #[test]
    fn a_whole_text_keeps_its_spaces_and_has_a_limit() {
        assert_eq!(
            input("| |X|\r\n# a\r\n").text(LIMIT).unwrap(),
            "| |X|\n# a\n"
        );
        assert!(input("1234\n5678\n").text(8).is_err());
        assert!(input(*b"12\xff").text(8).is_err());
    }
}
