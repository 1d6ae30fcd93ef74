//! `learn --json`: a line for each lesson.

use pions_session::{Lang, Lesson, Wording};

use crate::context::Context;
use crate::exit::{Exit, Failure};

pub fn run(lessons: &[&Lesson], context: &Context) -> Result<Exit, Failure> {
    let (device, english) = (context.device(), Wording::new(Lang::En));
    for lesson in lessons {
        let is_done = device.lessons_done(lesson.game).contains(&lesson.id);
        context.print(lesson.report(is_done, &english))?;
    }
    Ok(Exit::Done)
}
