//! An exercise of a Mastermind lesson, under the usual rules: few enough codes to list on the spot.

use std::collections::BTreeMap;

use pions_mastermind::{Code, Feedback, Rules, parse_feedback};
use serde::Deserialize;

use super::reasons::Reasons;
use super::{Board, FindingsView, PegsView, Reply, Task, counts, words};
use crate::{Action, Activity, Arg, Entry, Phrase, Refusal, View, Wording, job, lesson, phrase};

/// More codes than this are counted, and not named.
const FEW: usize = 6;

/// An exercise as it is written down.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    aim: Aim,
    /// As they are typed: `aabb=1,0`.
    #[serde(default)]
    clues: Vec<String>,
    /// A code that is right or, for counts, the secret.
    answer: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Aim {
    /// To answer this guess, for the secret on show.
    Count(String),
    /// To give any of the codes that fit the clues, of which there are so many.
    Fit(usize),
    /// To give a guess that leaves at most so many codes, whatever its answer.
    Tell(usize),
}

pub(crate) struct Drill {
    aim: &'static Aim,
    idea: Phrase,
    board: Board,
    answer: Code,
    /// The guess to count.
    guess: Option<Code>,
    /// The codes that fit the clues.
    left: Vec<Code>,
    /// The clues that the last try goes against.
    broken: Vec<usize>,
    notes: Vec<Phrase>,
    /// The idea comes first, then each step of the deduction, then the answer.
    hints_asked: usize,
    reasons: Option<Reasons>,
    is_done: bool,
}

impl Drill {
    pub fn new(exercise: &'static Exercise, idea: Phrase) -> Result<Self, Refusal> {
        let rules = Rules::default();
        let mut board = Board::new(rules, None);
        for clue in &exercise.clues {
            let clue = board.read_clue(clue)?;
            board.clues.push(clue);
        }
        Ok(Self {
            aim: &exercise.aim,
            idea,
            answer: board.read_code(&exercise.answer)?,
            guess: match &exercise.aim {
                Aim::Count(guess) => Some(board.read_code(guess)?),
                _ => None,
            },
            left: Vec::from_iter(rules.codes().filter(|it| rules.fits(it, &board.clues))),
            board,
            broken: Vec::new(),
            notes: Vec::new(),
            hints_asked: 0,
            reasons: matches!(exercise.aim, Aim::Count(_) | Aim::Tell(_)).then(Reasons::default),
            is_done: false,
        })
    }

    fn text(&self, code: &Code) -> String {
        self.board.show(code).text
    }

    /// What each peg of `guess` earns against the secret.
    fn marks(&self, guess: &Code) -> Phrase {
        words::marks(
            &self.board,
            guess,
            &self.board.rules.marks(&self.answer, guess),
        )
    }

    fn count(&mut self, guess: Code, given: Feedback) {
        let feedback = self.board.rules.score(&self.answer, &guess);
        self.is_done = given == feedback;
        self.notes = match (self.is_done, given.exact() == feedback.exact()) {
            (true, _) => Vec::new(),
            (_, true) => vec![phrase!("lesson-wrong-misplaced"), self.marks(&guess)],
            (_, false) => vec![phrase!("lesson-wrong-exact", exact = feedback.exact())],
        };
        if self.is_done {
            let clue = pions_mastermind::Clue { guess, feedback };
            self.board.clues.push(clue);
        }
    }

    fn fit(&mut self, code: Code) {
        (self.broken, self.notes) = self.board.broken_by(&code).unzip();
        self.notes.truncate(1);
        self.is_done = self.broken.is_empty();
        if self.is_done {
            self.answer = code;
        }
    }

    /// The answer to `guess` that would leave the most codes, and those codes.
    fn worst_case(&self, guess: &Code) -> Option<(Feedback, Vec<&Code>)> {
        let mut groups = BTreeMap::new();
        for code in &self.left {
            let feedback = self.board.rules.score(code, guess);
            let key = (feedback.exact(), feedback.misplaced());
            groups
                .entry(key)
                .or_insert((feedback, Vec::new()))
                .1
                .push(code);
        }
        groups.into_values().max_by_key(|(_, codes)| codes.len())
    }

    fn tell(&mut self, guess: &Code, most: usize) {
        let Some((feedback, codes)) = self.worst_case(guess) else {
            return;
        };
        let is_right = codes.len() <= most;
        let outcome = |code| {
            let feedback = self.board.rules.score(code, guess);
            phrase!(
                "lesson-split-code",
                code = self.text(code),
                exact = feedback.exact()
            )
            .with("misplaced", feedback.misplaced())
        };
        let sentence = match (is_right, self.left.len() <= FEW) {
            (true, true) => phrase!(
                "lesson-split",
                codes = Arg::all(self.left.iter().map(outcome))
            ),
            (true, false) => phrase!("lesson-split-most"),
            (false, few) => phrase!(
                "lesson-wrong-split",
                counts = counts(feedback),
                few = few,
                codes = Arg::all(codes.iter().take(FEW).map(|code| self.text(code)))
            ),
        };
        let sentence = sentence.with("guess", self.text(guess));
        self.notes = vec![sentence.with("count", codes.len())];
        self.is_done = is_right;
    }

    /// The hint that follows the last step.
    fn last_hint(&self) -> Option<Phrase> {
        let steps = self.reasons.as_ref()?.steps.len();
        (self.hints_asked > 1 + steps && !self.is_done).then(|| match &self.guess {
            Some(guess) => self.marks(guess),
            None => phrase!("lesson-try", code = self.text(&self.answer)),
        })
    }

    /// The codes to tell apart.
    fn findings(&self, wording: &Wording) -> FindingsView {
        let few = self.left.iter().filter(|_| self.left.len() <= FEW);
        FindingsView {
            summary: wording.say(&phrase!("lesson-codes-left", count = self.left.len())),
            remaining: Some(self.left.len() as u64),
            codes: few.map(|code| self.board.show(code)).collect(),
            notes: Vec::new(),
            conflict: Vec::new(),
            corrections: Vec::new(),
        }
    }
}

impl lesson::Drill for Drill {
    fn entry(&self) -> Result<Entry, Phrase> {
        Ok(self.guess.as_ref().map_or(Entry::Code, |_| Entry::Counts))
    }

    fn attempt(&mut self, action: &Action) -> Result<(), Refusal> {
        let rules = self.board.rules;
        match (self.guess.clone(), action, self.aim) {
            (Some(guess), &Action::Counts((exact, misplaced)), _) => {
                self.count(guess, rules.feedback(exact, misplaced)?);
            }
            (Some(guess), Action::Type(text), _) => self.count(guess, parse_feedback(rules, text)?),
            // The words of a lesson are in letters, so the board keeps to them whatever is typed.
            (.., &Aim::Tell(most)) => self.tell(&self.board.clone().take_code(action)?, most),
            _ => self.fit(self.board.clone().take_code(action)?),
        }
        Ok(())
    }

    fn hint(&mut self) {
        self.hints_asked += 1;
        self.broken.clear();
        self.notes = Vec::from_iter((self.hints_asked == 1).then(|| self.idea.clone()));
    }

    fn task(&self) -> Option<job::Task> {
        let board = self.board.clone();
        (self.hints_asked > 1 && self.reasons.is_none()).then(|| Task::Deduce { board }.into())
    }

    fn accept(&mut self, reply: job::Reply) {
        self.reasons = Some(match Reply::of(reply) {
            Some(Reply::Findings(findings)) => findings.reasons,
            _ => Reasons::default(),
        });
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn quoting(&self, phrase: Phrase) -> Phrase {
        phrase.with("left", self.left.len())
    }

    fn view(&self, wording: &Wording) -> View {
        let shown = if self.is_done {
            0
        } else {
            self.hints_asked.saturating_sub(1)
        };
        let steps = self.reasons.iter().flat_map(|it| &it.steps).take(shown);
        let mut pegs = PegsView {
            steps: steps.map(|step| step.view(wording)).collect(),
            ..self.board.view(&self.broken, wording)
        };
        let answer = self.board.show(&self.answer);
        let task = match *self.aim {
            Aim::Count(ref guess) => {
                let waiting = self.guess.as_ref().filter(|_| !self.is_done);
                pegs.guess = waiting.map(|guess| self.board.show(guess));
                pegs.secret = Some(answer.clone());
                phrase!("lesson-task-count", secret = answer.text, guess = guess)
            }
            Aim::Fit(count) => {
                pegs.secret = (self.is_done && count == 1).then_some(answer);
                phrase!("lesson-task-fit", count = count)
            }
            Aim::Tell(most) => {
                pegs.findings = (!self.is_done).then(|| self.findings(wording));
                phrase!("lesson-task-tell", most = most)
            }
        };
        View {
            status: wording.say(&task),
            notes: wording.say_all(self.notes.iter().chain(&self.last_hint())),
            ..self.board.frame(pegs, Activity::MastermindLesson, wording)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lesson;

    #[test]
    fn every_code_agrees_with_every_exercise() {
        for exercise in Lesson::all().iter().flat_map(Lesson::pegs) {
            let drill = Drill::new(exercise, phrase!("lesson-last")).unwrap();
            let worst = |guess: &Code| drill.worst_case(guess).unwrap().1.len();
            let name = &exercise.answer;
            match exercise.aim {
                Aim::Count(ref guess) => assert!(guess != name && exercise.clues.is_empty()),
                Aim::Fit(count) => {
                    assert!(drill.left.contains(&drill.answer), "{name}");
                    assert_eq!(drill.left.len(), count, "{name}");
                    // Where several codes fit, the words say that the colours are known.
                    let colors = |code: &Code| {
                        let mut pegs = code.pegs().to_vec();
                        pegs.sort_unstable();
                        pegs
                    };
                    assert!(
                        drill
                            .left
                            .iter()
                            .all(|it| colors(it) == colors(&drill.answer))
                    );
                }
                Aim::Tell(most) => {
                    let best = Rules::default().codes().map(|it| worst(&it)).min();
                    assert_eq!((worst(&drill.answer), best), (most, Some(most)), "{name}");
                }
            }
        }
    }
}
