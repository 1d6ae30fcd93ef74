//! What a player could have known before a guess, and why another guess was better.

use pions_mastermind::{self as game, Certainty, Control, GuessReview, Merit, Reasoning};

use super::step_words::{clause, colors};
use super::{Board, deduction, reasons};
use crate::{Arg, Phrase, Refusal, phrase};

/// A guess that loses fewer guesses than this on average is as good as the best, for a person.
const WORTH_A_REASON: f64 = 0.02;
/// More facts or merits than these would bury the rest of a review.
const MOST_FACTS: usize = 6;
const MOST_MERITS: usize = 2;

/// Remarks on the guess at `index`, from the `reasoning` on the clues before it. While the game is
/// `open`, they do not give away a code that may be the secret.
pub(super) fn remarks(
    board: &Board,
    index: usize,
    open: bool,
    reasoning: &Reasoning,
    review: &GuessReview,
    control: &Control,
) -> Result<Vec<Phrase>, Refusal> {
    let (rules, guess) = (board.rules, &board.clues[index].guess);
    let mut remarks = Vec::new();
    let is_repeat = board.clues[..index].contains(&board.clues[index]);
    if is_repeat
        || review.secret_was_certain() && (open || rules.fits(guess, &board.clues[..index]))
    {
        return Ok(remarks);
    }
    let better = (review.cost.as_ref())
        .filter(|cost| cost.loss() >= WORTH_A_REASON && !review.secret_was_certain())
        .filter(|cost| !(open && rules.fits(&cost.best, &board.clues)));
    if let Some(cost) = better {
        let merits = game::merits(rules, &board.clues[..index], guess, &cost.best, control)?;
        let merits = merits.iter().filter_map(|found| merit(board, index, found));
        let merits: Vec<Phrase> = merits.take(MOST_MERITS).collect();
        let best = board.show(&cost.best).text;
        remarks.extend(
            (!merits.is_empty())
                .then(|| phrase!("mm-merits", best = best, merits = Arg::all(merits))),
        );
    }
    if !review.secret_was_certain() {
        remarks.extend(known(board, reasoning));
    }
    remarks.extend(reasons::first_broken(reasoning, guess).map(|step| {
        phrase!(
            "mm-hindsight-broken",
            fact = clause(board, reasoning.steps()[step].fact)
        )
    }));
    Ok(remarks)
}

/// The colours that the steps find or place, then those that they rule out.
fn known(board: &Board, reasoning: &Reasoning) -> Option<Phrase> {
    let is_known =
        |certainty: &Certainty| reasoning.why(*certainty).is_some_and(|why| !why.is_empty());
    let (mut facts, mut absent) = (Vec::new(), Vec::new());
    for color in 0..board.rules.colors() as u8 {
        let places = (0..board.rules.pegs()).map(|place| Certainty::At { place, color });
        let placed: Vec<Certainty> = places.filter(is_known).collect();
        let counts = placed.len() + 1..=board.rules.pegs();
        let more = counts.map(|count| Certainty::AtLeast { color, count });
        facts.extend(placed.into_iter().chain(more.take_while(is_known).last()));
        absent.extend(is_known(&Certainty::Absent { color }).then_some(color));
    }
    let absent = (!absent.is_empty()).then(|| {
        phrase!(
            "mm-hindsight-absent",
            count = absent.len(),
            colors = Arg::All(colors(board, absent))
        )
    });
    let facts = facts.iter().filter_map(|fact| deduction::fact(board, fact));
    let facts: Vec<Phrase> = facts.take(MOST_FACTS).chain(absent).collect();
    (!facts.is_empty()).then(|| phrase!("mm-hindsight-known", facts = Arg::all(facts)))
}

fn merit(board: &Board, index: usize, merit: &Merit) -> Option<Phrase> {
    let named = |list: &[u8]| Arg::All(colors(board, list.iter().copied()));
    Some(match *merit {
        Merit::CanWin => phrase!("mm-merit-can-win"),
        Merit::NewColors { ref colors, played } if index == 0 => {
            phrase!(
                "mm-merit-more-colors",
                better = colors.len(),
                played = played
            )
        }
        Merit::NewColors { ref colors, played } => {
            phrase!(
                "mm-merit-new-colors",
                count = colors.len(),
                colors = named(colors),
                played = played
            )
        }
        Merit::LessWaste { ref colors } => phrase!("mm-merit-less-waste", colors = named(colors)),
        Merit::MoreAnswers { better, played } => {
            phrase!("mm-merit-more-answers", better = better, played = played)
        }
        Merit::SaferWorst { better, played } => {
            phrase!("mm-merit-safer-worst", better = better, played = played)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use pions_mastermind::Rules;

    use crate::EngineOptions;
    use crate::mastermind::{Board, Reply, Task, Worker};

    #[test]
    fn hindsight_reads_the_earlier_clues_and_leads_to_the_step_that_the_guess_breaks() {
        let mut board = Board::new(Rules::default(), None);
        let clues = ["aabb=0,0", "abac=1,0", "ccde=1,2"].map(|clue| board.read_clue(clue).unwrap());
        let board = board.with_clues(clues.to_vec());
        let task = Task::Hindsight { board, index: 2 };
        let Reply::Findings(findings) = Worker::new(EngineOptions::default()).run(&task, &|| false)
        else {
            panic!("hindsight is answered with findings");
        };
        assert_eq!(findings.remaining, Some(27));
        let [_, broken] = &findings.reasons.hint[..] else {
            panic!("no a or b, so c is last");
        };
        assert_eq!(
            (&*broken.fact.colors, &*broken.fact.places),
            (&[2][..], &[3][..])
        );
    }
}
