//! Random positions printed in random styles: reading one never gives another position.

use pions_connect4::{Cell, Notation, Player, Position, Reading, Rules, Status};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng as Dice;

const EMPTIES: &[&str] = &[
    " ", " ", " ", ".", ".", "0", "0", "-", "_", "-1", "0.", "0.0", "·", "⚪", "⬛", "*", "e",
    "None",
];
const SIDES: &[[&str; 2]] = &[
    ["X", "O"],
    ["x", "o"],
    ["1", "2"],
    ["1", "-1"],
    ["1.", "2."],
    ["R", "Y"],
    ["R", "B"],
    ["X", "0"],
    ["@", "#"],
    ["+", "o"],
    ["🔴", "🟡"],
    ["●", "○"],
    ["Red", "Yellow"],
];

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    *choices.choose(dice).unwrap()
}

fn random_position(dice: &mut Dice) -> Position {
    let longest = pick(dice, &[8, 8, 26]);
    let mut side = || dice.random_range(4..=longest);
    let rules = Rules::new(side(), side(), 4).unwrap();
    let mut position = Position::new(if dice.random() {
        Rules::default()
    } else {
        rules
    });
    let is_careful = dice.random_ratio(1, 3);
    for _ in 0..dice.random_range(0..=position.rules().cells() + 10) {
        let afters = position
            .playable()
            .map(|column| position.after(column).unwrap());
        let quiet = afters.filter(|after| !is_careful || !matches!(after.status(), Status::Won(_)));
        position = quiet.choose(dice).unwrap_or(position);
    }
    position
}

/// The symbols of an empty cell, of the side that began and of the other.
fn random_symbols(dice: &mut Dice) -> [&'static str; 3] {
    let (empty, mut sides) = (pick(dice, EMPTIES), pick(dice, SIDES));
    sides.rotate_left(dice.random_range(0..2));
    match sides
        .iter()
        .any(|side| side.get(..1) == empty.get(..1) && side.is_ascii())
    {
        true => random_symbols(dice),
        false => [empty, sides[0], sides[1]],
    }
}

/// The text, and whether it shows where the board ends.
fn drawing(dice: &mut Dice, rows: &[Vec<&str>], symbols: [&str; 3]) -> (String, bool) {
    let size = symbols
        .map(|symbol| symbol.chars().count())
        .into_iter()
        .max()
        .unwrap();
    let gaps = ["|", " | ", "│", ",", ";", "\t", " ", "  ", ""];
    let gap = pick(
        dice,
        &gaps[..if symbols[0] == " " {
            6
        } else if size > 1 {
            8
        } else {
            9
        }],
    );
    let has_bars = gap.contains(['|', '│']);
    let edges = [
        pick(dice, &[true, true, false]),
        pick(dice, &[true, true, false]),
    ];
    let walls = match gap {
        _ if has_bars => [gap.trim_start(), gap.trim_end()],
        " " | "" => pick(dice, &[["", ""], ["|", "|"], ["[", "]"]]),
        _ => ["", ""],
    };
    let [left, right] = [0, 1].map(|side| {
        if edges[side] || !has_bars {
            walls[side]
        } else {
            ""
        }
    });
    let in_colour = dice.random_ratio(1, 5);
    let line = |cells: Vec<String>| format!("{left}{}{right}", cells.join(gap));
    let cell = |symbol: &&str| match in_colour {
        true => format!("\x1b[1;31m{symbol:>size$}\x1b[0m"),
        false => format!("{symbol:>size$}"),
    };
    let mut lines: Vec<String> = rows
        .iter()
        .map(|row| line(row.iter().map(cell).collect()))
        .collect();
    let length = line(vec![" ".repeat(size); rows[0].len()]).chars().count();

    let has_row_labels = dice.random_ratio(1, 4) && gap != "\t";
    if has_row_labels {
        let upwards = dice.random();
        for (index, line) in lines.iter_mut().enumerate() {
            let label = if upwards { rows.len() - index } else { index };
            *line = format!(
                "{label:>2}{}{line}",
                if ",;".contains(gap) && !gap.is_empty() {
                    gap
                } else {
                    " "
                }
            );
        }
    }
    if has_bars && dice.random() {
        let rule = pick(dice, &["-", "=", "─"]).repeat(length);
        let rule = format!("{}{rule}", if has_row_labels { "   " } else { "" });
        lines = match dice.random() {
            true => lines
                .into_iter()
                .flat_map(|line| [line, rule.clone()])
                .collect(),
            false => [vec![rule.clone()], lines, vec![rule]].concat(),
        };
    }
    let has_labels = dice.random_ratio(1, 3);
    if has_labels {
        let first = pick(dice, &[0, 1, 10]);
        let label = |index: usize| match first {
            10 => char::from(b'A' + index as u8).to_string(),
            _ => (first + index).to_string(),
        };
        let labels = Vec::from_iter((0..rows[0].len()).map(label)).join(" ");
        lines.insert(pick(dice, &[0, lines.len()]), labels);
    }
    let shows_empty = symbols[0] != " " && rows[0].contains(&symbols[0]);
    let is_clear = !has_bars || shows_empty || edges == [true; 2];
    (lines.join("\n"), is_clear)
}

fn list(dice: &mut Dice, rows: &[Vec<&str>], is_flat: bool) -> String {
    let quoted = |symbol: &&str| match symbol.parse::<f64>().is_ok() || *symbol == "None" {
        true => symbol.to_string(),
        false => format!("'{symbol}'"),
    };
    let comma = pick(dice, &[", ", ",", " "]);
    let wrap = pick(dice, &[5, 18, 999]);
    let row = |cells: &Vec<&str>| {
        let lines = cells
            .chunks(wrap)
            .map(|cells| Vec::from_iter(cells.iter().map(quoted)).join(comma));
        format!("[{}]", Vec::from_iter(lines).join(&format!("{comma}\n  ")))
    };
    let between = format!("{comma}{}", pick(dice, &["", "\n "]));
    let list = match is_flat {
        true => row(&rows.concat()),
        false => format!("[{}]", Vec::from_iter(rows.iter().map(row)).join(&between)),
    };
    let around = [
        "@",
        "board = @",
        "array(@, dtype=int8)",
        r#"{"step": 3, "board": @}"#,
    ];
    pick(dice, &around).replace('@', &list)
}

fn pasted(dice: &mut Dice, text: &str) -> String {
    let around = [
        "@",
        "@\n",
        "```text\n@\n```",
        "Turn 12, my board:\n@\n\nWhat should I play?",
    ];
    let text = pick(dice, &around).replace('@', text);
    text.replace('\n', pick(dice, &["\n", "\r\n"]))
}

/// What went wrong with the position and the style that `seed` draws, if anything did.
fn fault(seed: u64) -> Option<String> {
    let dice = &mut Dice::seed_from_u64(seed);
    let position = random_position(dice);
    let (rules, symbols) = (position.rules(), random_symbols(dice));
    let symbol = |cell| symbols[position.at(cell).map_or(0, Player::number)];
    let row = |row| Vec::from_iter(rules.columns().map(|column| symbol(Cell { column, row })));
    let rows: Vec<_> = (0..rules.height()).rev().map(row).collect();
    let is_flat = rules == Rules::default() && dice.random();
    let (text, is_clear) = match dice.random_ratio(1, 4) {
        true => (list(dice, &rows, is_flat), true),
        false => drawing(dice, &rows, symbols),
    };
    let text = pasted(dice, &text);

    let mover = symbols[position.to_move().number()];
    let is_same = |reading: &Reading| reading.position.grid() == position.grid();
    let told_size = Notation::new(rules).of_fixed_size().to_move(mover);
    // Where bars leave an edge open, the width may be unknown. It is then never guessed in silence.
    let may_doubt = !is_clear && rules != Rules::default();
    let read = match told_size.read_board(&text) {
        Ok(reading) if is_same(&reading) => {
            match Notation::new(Rules::default()).to_move(mover).read(&text) {
                Ok(reading) if is_same(&reading) || may_doubt && reading.width_is_assumed => {
                    return None;
                }
                Err(_) if may_doubt => return None,
                other => other,
            }
        }
        other => other.map_err(Into::into),
    };
    let read = read.map(|reading| told_size.write(&reading.position));
    Some(format!(
        "seed {seed}, {}x{}: {read:?}\n{text}\n",
        rules.width(),
        rules.height()
    ))
}

#[test]
fn a_printed_position_is_never_read_as_another() {
    let faults: String = (0..2000).filter_map(fault).take(8).collect();
    assert!(faults.is_empty(), "{faults}");
}
