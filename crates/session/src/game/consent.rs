//! Between two people who are not at one screen: resigning, and what needs both to agree.

use super::Sitting;
use crate::table::{Offer, Outcome, when};
use crate::{Action, Asker, Button, Side, phrase};

impl Sitting {
    /// The same, where a side has `asked` for something.
    pub fn asking(self, asked: Option<(Side, Button)>) -> Self {
        Self { asked, ..self }
    }

    pub(super) fn distant_offers(&self, side: Side) -> Vec<Offer> {
        let mut offers = match self.asked {
            Some((asker, _)) if asker != side => {
                vec![Offer::primary(Button::Agree), Offer::open(Button::Decline)]
            }
            _ => Vec::new(),
        };
        let has_asked = self.asked.is_some_and(|(asker, _)| asker == side);
        let can_ask = when(!has_asked, phrase!("consent-awaited"));
        if self.sheet.record.is_over() {
            offers.extend([
                Offer::primary(Button::Review),
                Offer::new(Button::Rematch, can_ask),
            ]);
        } else {
            let can_undo = when(
                self.game.can_undo(Asker::Side(side)),
                phrase!("nothing-to-undo"),
            );
            offers.extend([
                Offer::new(Button::Undo, can_ask.and(can_undo)),
                Offer::open(Button::Resign),
            ]);
        }
        offers
    }

    pub(super) fn press_distant(&mut self, side: Side, button: Button) -> Outcome {
        match (button, self.asked.take()) {
            (Button::Agree | Button::Rematch, Some((_, Button::Rematch))) => {
                return Ok(Some(self.rematch()));
            }
            (Button::Agree, Some((asker, wish))) => {
                return self.apply(Asker::Side(asker), Action::Press(wish));
            }
            (Button::Resign, _) => {
                self.sheet.record.resigned = Some(side);
                self.device.save(&mut self.sheet, true);
            }
            (Button::Undo | Button::Rematch, _) => self.asked = Some((side, button)),
            _ => {}
        }
        Ok(None)
    }
}
