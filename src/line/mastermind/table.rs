//! The clues on the table, and what follows from them.

use pions_mastermind::{Alphabet, Clue};
use pions_session::mastermind::{Board, BoardView, CodeView, FindingsView, counts};
use pions_session::{Phrase, phrase};

use crate::line::Flow;
use crate::line::console::Console;

/// Every clue, set apart from what came before.
pub fn draw(console: &Console, board: &BoardView) -> Flow {
    console.gap()?;
    (0..board.rows.len()).try_for_each(|index| draw_row(console, board, index))
}

pub fn draw_row(console: &Console, board: &BoardView, index: usize) -> Flow {
    let row = &board.rows[index];
    let counts = match row.conflict {
        true => &console
            .wording
            .say(&phrase!("line-row-conflict", counts = &row.counts)),
        false => &row.counts,
    };
    let guess = painted(console, board, &row.guess);
    console.draw_painted(&format!("{:>3}. {guess}  {counts}", index + 1))
}

/// The codes left and what is certain, or else the conflict and its corrections.
pub fn tell(console: &Console, findings: &FindingsView) -> Flow {
    console.write(&findings.summary)?;
    if !findings.codes.is_empty() {
        let codes: Vec<&str> = findings
            .codes
            .iter()
            .map(|code| code.text.as_str())
            .collect();
        console.write_after("  ", &codes.join(" "))?;
    }
    for (correction, number) in findings.corrections.iter().zip(1..) {
        console.write_after(&format!("{number:>3}) "), &correction.text)?;
    }
    console.write_all(&findings.notes)
}

/// The symbols of a real set stay plain: its `G` may be green, grey or *gris*.
fn painted(console: &Console, board: &BoardView, code: &CodeView) -> String {
    let colors = board.symbols.len();
    let usual = [
        Some(Alphabet::letters(colors)),
        Alphabet::digits(colors).ok(),
    ];
    if !usual
        .iter()
        .flatten()
        .any(|alphabet| alphabet.symbols() == board.symbols)
    {
        return console.paint.strong(&code.text);
    }
    let pegs = code.text.chars().zip(&code.pegs);
    pegs.map(|(symbol, &color)| console.paint.peg(symbol, color))
        .collect()
}

/// The rules and the clues, for a player who asks to see them again.
pub fn recall(console: &Console, board: &BoardView) -> Flow {
    console.write(&board.rules)?;
    draw(console, board)
}

/// Says how a clue was read: `1B2W` means different things to different people.
pub fn echo(console: &Console, board: &Board, clue: &Clue) -> Flow {
    let (guess, counts) = (board.show(&clue.guess).text, counts(clue.feedback));
    console.say(&phrase!("line-read-as", guess = guess, counts = counts))
}

/// A code of this board to show as a model. It owes nothing to the secret.
pub fn example(board: &Board) -> String {
    let rules = board.rules();
    let pegs = Vec::from_iter((0..rules.pegs()).map(|peg| (peg % rules.colors()) as u8));
    let code = rules
        .code(&pegs)
        .expect("colours repeat only when they must");
    board.show(&code).text
}

/// How to type a code.
pub fn code_help(board: &Board) -> Phrase {
    phrase!(
        "line-mm-help-code",
        rules = board.describe(),
        example = example(board)
    )
}
