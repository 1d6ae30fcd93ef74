//! The pages of the interface. None of them imports another.

mod appearance;
mod games;
mod lessons;
mod links;
mod menu;
mod options;
mod progress;
mod rules;
mod table;

use pions_session::Refusal;

use super::screen::{Place, Screen};
use super::shell::Shell;

/// The screen of `place`.
pub fn open(place: Place, shell: &Shell) -> Result<Box<dyn Screen>, Refusal> {
    Ok(match place {
        Place::Menu => Box::new(menu::Menu::first()),
        Place::More => Box::new(menu::Menu::more()),
        Place::Games => Box::new(games::Games::default()),
        Place::Progress => Box::new(progress::ProgressScreen::default()),
        Place::Rules => Box::new(rules::RuleBook::default()),
        Place::Appearance => Box::new(appearance::Appearance::new(shell)),
        Place::Form(activity, _) if activity == activity.game().lessons() => {
            Box::new(lessons::Lessons::new(activity.game()))
        }
        Place::Form(activity, given) => Box::new(options::Setup::new(activity, given, shell)),
        Place::Table(request) => Box::new(table::TableScreen::open(request, shell)?),
        Place::Room(invitation) => Box::new(table::TableScreen::join(invitation, shell)?),
        Place::Links(links) => Box::new(links::Links::new(links)),
    })
}
