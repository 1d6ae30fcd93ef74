//! `pions progress`: the figures of both games, a chart for each, and what to do next.

use pions_session::{Lang, Lead, Progress, ProgressSection, phrase};

use super::console::Console;
use super::dialogue;
use super::flow::Flow;
use crate::chart;
use crate::context::deadline;

/// After so many seconds, unless `--time` gives others, the games that are still to be analysed
/// are left for the next run.
const PATIENCE: f64 = 3.0;

pub fn show(console: &mut Console) -> Flow {
    let mut progress = Progress::open(&console.device);
    let is_late = deadline(console.context.time.or(Some(PATIENCE)));
    while let Some(job) = progress.job() {
        let answer = console.run(job, &phrase!("mistakes-searching"));
        if progress.accept(answer) && is_late() {
            break;
        }
    }
    console.pass_on_notices();
    if console.context.json {
        let lines = progress.report(&crate::wording(Lang::En));
        return Ok((lines.iter()).try_for_each(|line| console.context.print(line))?);
    }

    let view = progress.view(console.wording);
    for part in &view.sections {
        section(console, part)?;
    }
    console.gap()?;
    console.write_all(&view.notes)?;
    console.announce(&view.advice)?;
    if !(console.attended || console.has_menu) {
        return console.write(&view.suggestion.label);
    }
    let leads: Vec<Lead> = view.leads();
    let names = Vec::from_iter(leads.iter().map(|lead| lead.label.clone()));
    let heading = console.wording.text("line-menu");
    let chosen = console.choose(&heading, &|_| names.clone(), 0)?;
    dialogue::sit(console, leads[chosen].request.clone())
}

fn section(console: &Console, section: &ProgressSection) -> Flow {
    console.gap()?;
    console.announce(&section.title)?;
    console.write(&section.basis)?;
    for figure in &section.figures {
        let line = phrase!("line-labelled", name = &figure.label, text = &figure.value);
        console.write_after("  ", &console.wording.say(&line))?;
    }
    if let Some(trend) = &section.trend {
        console.write_after("  ", &trend.title)?;
        for row in chart::rows(trend, 4, false) {
            console.draw(&format!("  |{}", row.trim_end()))?;
        }
    }
    Ok(())
}
