use std::collections::BTreeSet;

use pions_connect4::{Column, Control, Position, Rules, Solver, SolverOptions, Status, find_plan};
use pions_session::connect4::{Plan, Review, Verdict};
use pions_session::{Activity, Lang, Wording};
use serde_json::json;

use crate::{answer, english};

fn usual(moves: &str) -> Position {
    Position::parse(Rules::default(), moves).unwrap()
}

/// Reviews the last move of a game, and no other.
fn last_report(moves: &str) -> pions_session::connect4::ReportView {
    let mut review = Review::new(&usual(moves));
    review.accept(answer(review.job().unwrap()));
    let last = review.view(&english()).moves.pop().unwrap();
    last.report.unwrap()
}

#[test]
fn a_review_gives_the_idea_first_and_programs_the_marks() {
    let report = last_report("443554455451113");
    assert_eq!(
        report.sentences[0],
        "O now gets two threats: at column 2, row 3 and at column 6, row 3."
    );
    let cell = |column, row| json!({"column": column, "row": row});
    assert_eq!(
        serde_json::to_value(report.plan).unwrap(),
        json!({
            "player": 2, "outcome": "win", "after": [], "first": 3,
            "claims": [cell(2, 3), cell(6, 3), cell(7, 4)], "pairs": []
        })
    );
}

#[test]
fn a_move_that_ignores_a_threat_is_not_praised() {
    let report = last_report("414147");
    assert_eq!((report.verdict, report.reason), (Verdict::Good, None));
    assert_eq!(report.verdict_text, "oversight");
    assert!(report.sentences[0].contains("column 4, row 4"));
}

#[test]
fn a_plan_is_advised_to_its_end_in_both_languages() {
    let mut solver = Solver::new(Rules::default(), SolverOptions::default()).unwrap();
    let mut steps = BTreeSet::new();
    let games = ["244446336333746646", "44444555545252", "5455444525522244"];
    for moves in games {
        let plan = find_plan(&mut solver, &usual(moves), &Control::new()).unwrap();
        let plan = Plan::from(plan.unwrap());
        let mut said = [plan.remark().sentences, plan.rule()].concat();
        let mut position = plan.start().clone();
        while position.status() == Status::Ongoing {
            let (advice, moves) = (plan.advice(&position), plan.moves(&position).unwrap());
            let suggested = advice.suggestion.map(|cell| cell.column);
            assert_eq!(suggested, (moves.len() == 1).then(|| moves[0].index()));
            said.extend(advice.sentences);
            // The opponent goes for the pairs when that is safe, and the planner keeps away from them.
            let paired = advice.marks.pairs.concat();
            let is_planner = position.to_move() == plan.player();
            let suits = |&column: &Column| {
                let is_paired = paired.contains(&position.landing(column).unwrap().into());
                (
                    position.safe_moves().any(|it| it == column),
                    is_paired != is_planner,
                )
            };
            position
                .play(moves.into_iter().max_by_key(suits).unwrap())
                .unwrap();
        }
        assert_ne!(position.status(), Status::Won(plan.player().other()));
        said.extend(plan.advice(&position).sentences);
        said.extend(plan.advice(&usual("1")).sentences);
        for lang in Lang::ALL {
            // Saying a phrase checks its arguments.
            Wording::new(lang).say_all(&said);
        }
        let ids = said.iter().map(|phrase| phrase.id().to_owned());
        steps.extend(ids.filter(|id| id.starts_with("c4-step")));
    }
    assert_eq!(steps.len(), 8, "every step is met: {steps:?}");
}
