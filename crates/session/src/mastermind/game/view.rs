//! What each side sees of a game of Mastermind.

use super::{Game, Phase};
use crate::mastermind::findings::conflict_in;
use crate::mastermind::{FindingsView, Maker, PegsView, StepView, counting_rule};
use crate::record::{Cast, Ending};
use crate::{Activity, Aid, Asker, Choice, Field, Options, Phrase, Side, View, Wording, phrase};

impl Game {
    pub(super) fn describe(&self, cast: Cast, wording: &Wording) -> View {
        let (play, board) = (&self.play, &self.play.board);
        let is_over = matches!(self.phase(), Phase::Over(_)) || cast.record.resigned.is_some();
        let may_see = is_over || cast.asker == Asker::Side(Side::MAKER);
        let steps = self.hint_steps().iter();
        let pegs = PegsView {
            turns: Some(play.turns),
            guess: play.guess.as_ref().map(|guess| board.show(guess)),
            secret: play.solution().filter(|_| may_see).map(|it| board.show(it)),
            findings: self.findings_view(wording),
            suggestion: self.advice.suggestion.as_ref().map(|it| it.view(wording)),
            steps: steps.map(|step| step.view(wording)).collect(),
            ..board.view(conflict_in(self.advice.findings.as_ref()), wording)
        };
        let is_retry = play.maker == Maker::Adversary && cast.record.aids.contains(&Aid::Retry);
        let warning = (is_retry && !is_over).then(|| phrase!("mm-retry-secret-may-change"));
        View {
            status: wording.say(&self.status(cast)),
            notes: wording.say_all(warning.iter().chain(&self.guidance())),
            failure: self.advice.failure.as_ref().map(|it| wording.say(it)),
            options: Options::of_board(&play.empty_board())
                .with(Field::Maker, play.maker.key())
                .with(Field::Breaker, play.breaker.key()),
            ..board.frame(pegs, Activity::Mastermind, wording)
        }
    }

    fn status(&self, cast: Cast) -> Phrase {
        let (play, played) = (&self.play, self.play.board.clues.len());
        let write = |code| play.board.show(code).text;
        let of_breaker = |id| cast.about(id, Side::BREAKER);
        let phrase = match (self.phase(), &play.guess, play.solution()) {
            (Phase::Secret, ..) => (cast.about("mm-enter-secret", Side::MAKER))
                .with("waits", !cast.asker.holds(Side::MAKER)),
            (Phase::Guess, ..) => of_breaker("mm-enter-guess"),
            (Phase::Counts, Some(guess), _) => phrase!("mm-enter-counts", guess = write(guess)),
            (Phase::Computer | Phase::Counts, ..) => phrase!("mm-thinking"),
            (Phase::Conflict, ..) => phrase!("mm-mend-conflict"),
            (Phase::Over(Ending::Won(Side::BREAKER)), _, Some(secret)) => {
                (of_breaker("mm-won").with("secret", write(secret))).with("guesses", played)
            }
            (_, _, Some(secret)) if play.witness.is_some() => {
                phrase!("mm-lost-to-adversary", secret = write(secret))
            }
            (_, _, Some(secret)) => phrase!("mm-lost", secret = write(secret)),
            (_, _, None) => phrase!("mm-lost-unseen"),
        };
        phrase.with("turn", played + 1).with("turns", play.turns)
    }

    /// The hint of the phases in which the engine has nothing to find.
    fn guidance(&self) -> Option<Phrase> {
        match self.phase() {
            _ if self.advice.hints_asked == 0 => None,
            Phase::Secret => Some(phrase!(
                "mm-hint-secret",
                rules = self.play.board.describe()
            )),
            Phase::Counts | Phase::Conflict => Some(counting_rule(self.play.board.rules.scoring())),
            _ => None,
        }
    }

    /// The first hint is the next step of the deduction, after those that it rests on.
    fn hint_steps(&self) -> &[StepView<Phrase>] {
        match (&self.advice.findings, self.phase(), self.advice.hints_asked) {
            (Some(findings), Phase::Guess, 1) => &findings.reasons.hint,
            _ => &[],
        }
    }

    fn findings_view(&self, wording: &Wording) -> Option<FindingsView> {
        let findings = self.advice.findings.as_ref()?;
        let mut view = findings.view(wording);
        if findings.is_conflict() || matches!(self.phase(), Phase::Over(_)) {
            return Some(view);
        }
        // A list of the last codes, or all that is certain, would give away more than was asked.
        view.codes.clear();
        if self.advice.hints_asked == 0 || !self.hint_steps().is_empty() {
            view.notes.clear();
        }
        (self.shows_count || self.advice.hints_asked > 0).then_some(view)
    }
}
