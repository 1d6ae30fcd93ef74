//! The session as a front end uses it.

mod catalogs;
mod connect4;
mod deductions;
mod links;
mod mastermind;
mod plans;
mod records;

use pions_session::{Activity, Answer, Engine, EngineOptions, Job, Lang, Wording};

fn english() -> Wording {
    Wording::new(Lang::En)
}

/// Runs `job` as the page does: both it and its answer go through JSON.
fn answer(job: &Job) -> Answer {
    let job: Job = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    let answer = Engine::new(EngineOptions::default()).run(&job, &|| false);
    serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap()
}

/// Runs jobs until the activity waits for a person.
fn settle(activity: &mut impl Activity) {
    while let Some(job) = activity.job() {
        activity.accept(answer(job));
    }
}
