//! What the view of a game has besides its board.

use super::Sitting;
use crate::record::{Cast, Ending};
use crate::{Asker, Choice, GameKind, Link, PlayerView, Side, View, Wording, phrase};

impl Sitting {
    pub(super) fn describe(&self, asker: Asker, wording: &Wording) -> View {
        let record = &self.sheet.record;
        let cast = Cast { record, asker };
        let mut view = self.game.view(cast, wording);
        if let Some(side) = record.resigned {
            view.status = wording.say(&cast.about("game-resigned", side));
        }
        let looking = self.is_looking_back().then(|| phrase!("game-looking-back"));
        view.notes.extend(wording.say_all(&looking));
        if let Some((side, wish)) = self.asked {
            let asked = wording.say(&cast.about("consent-asked", side).with("wish", wish.key()));
            // Whoever has to answer must not miss the question.
            match asker == Asker::Side(side.other()) {
                true => view.status = format!("{} {asked}", view.status),
                false => view.notes.push(asked),
            }
        }

        // A record of Mastermind holds its secret.
        let may_share = asker == Asker::Device || record.is_over();
        let links = [Some(Link::Game(record.clone())), self.game.link(record)];
        let links = links.into_iter().flatten().filter(|_| may_share);
        let saved = self.sheet.name().filter(|_| asker == Asker::Device);
        View {
            players: Side::ALL
                .iter()
                .map(|&side| self.player(cast, side, wording))
                .collect(),
            score: cast.score().map(|score| wording.say(&score)),
            practice: record.practice().map(|practice| wording.say(&practice)),
            links: links.map(|link| link.view(wording)).collect(),
            address: saved.map(|name| format!("#game/{name}")),
            saved: saved.map(Into::into),
            over: record.is_over() && !self.is_looking_back(),
            ..view
        }
    }

    fn player(&self, cast: Cast, side: Side, wording: &Wording) -> PlayerView {
        let record = cast.record;
        let to_move = self.game.to_move().filter(|_| record.resigned.is_none());
        PlayerView {
            side,
            role: match record.game() {
                GameKind::Connect4 => side.player().symbol().to_string(),
                GameKind::Mastermind => wording.say(&phrase!("mm-role", side = side.key())),
            },
            name: wording.say(&cast.name(side)),
            person: record.play.is_person(side),
            active: to_move.or(record.ending().and_then(Ending::winner)) == Some(side),
            connected: None,
        }
    }
}
