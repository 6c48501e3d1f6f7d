//! The counter and the caption under the picture.

use super::{Game, Remark, Session};
use crate::{
    Move,
    count::{brief, counted, grouped},
    outlook::Outlook,
    words::{Caption, capitalised},
};

impl Session {
    /// "Move 22 of 60".
    pub fn counter(&self) -> String {
        let step = self.playback.step();
        match (&self.game, self.puzzle.solution()) {
            (Game::Watch, None) => String::new(),
            (Game::Try, None) => counted(step.clone(), "move"),
            (Game::Try, Some(best)) => {
                format!(
                    "{} · {} {}",
                    counted(step.clone(), "move"),
                    self.standard(),
                    brief(&best.count())
                )
            }
            _ => format!("Move {} of {}", brief(step), brief(&self.playback.timeline.count())),
        }
    }

    fn standard(&self) -> &'static str {
        match () {
            () if self.puzzle.pegs().is_placing() => "maximum",
            () if self.puzzle.is_proved() => "minimum",
            () => "best known",
        }
    }

    pub fn caption(&self) -> (Caption, &'static str) {
        match &self.game {
            Game::Watch => {
                let mood = if self.puzzle.solution().is_some() { "plain" } else { "bad" };
                (self.puzzle.caption(self.playback.step()), mood)
            }
            Game::Try => self.try_caption(),
            Game::Review { verdict, solved, .. } if self.playback.has_ended() => {
                (Caption::new("Verdict.", verdict.as_str()), if *solved { "good" } else { "bad" })
            }
            Game::Review { .. } => (self.latest_move("The list you checked.", ""), "plain"),
        }
    }

    pub(super) fn piece_name(&self, one: Move) -> String {
        format!("{} {}", capitalised(self.puzzle.piece()), grouped(one.disk))
    }

    fn latest_move(&self, at_start: &str, then: &str) -> Caption {
        match self.playback.timeline.nth_move(self.playback.step()) {
            Some(last) => Caption::new(
                self.piece_name(last),
                format!("moves {}. {then}", self.puzzle.pegs().journey(last)),
            ),
            None => Caption::new("Start.", at_start),
        }
    }

    fn try_caption(&self) -> (Caption, &'static str) {
        let pegs = self.puzzle.pegs();
        let holding = self.hand.picked.and_then(|peg| self.position().top(peg));
        let plain = |lead: &str, rest: &str| (Caption::new(lead, rest), "plain");
        match (&self.hand.remark, holding, self.outlook()) {
            (Some(Remark::Refused(rule)), ..) => (Caption::new("Not allowed.", rule), "bad"),
            (Some(Remark::Reached(reached)), ..) => plain("", reached),
            (_, Some(disk), _) => {
                let choice = if self.targets().is_empty() {
                    "It has no legal move."
                } else {
                    "Choose a marked peg."
                };
                plain(&format!("Disk {}", grouped(disk)), &format!("is in your hand. {choice}"))
            }
            (.., Outlook::Stuck(blockage)) => {
                (Caption::new("This cannot be won.", blockage.reason), "bad")
            }
            (.., Outlook::Winnable(way)) => match way.hint() {
                None => (self.finish_caption(), "good"),
                Some(hint) if self.hand.wants_hint => {
                    let (piece, left) = (self.puzzle.piece(), counted(way.remaining(), "move"));
                    let advice = format!(
                        "Move {piece} {} {}. That way takes {left} from here.",
                        hint.disk,
                        pegs.journey(hint)
                    );
                    plain("Hint.", &advice)
                }
                Some(_) => (self.latest_move(self.invitation(), "Your turn."), "plain"),
            },
            (.., Outlook::Unknown) => (
                self.latest_move(self.invitation(), "Whether this can still be won is unknown."),
                "plain",
            ),
        }
    }

    fn invitation(&self) -> &'static str {
        if self.puzzle.pegs().is_placing() {
            "Tap a peg for the next ball, or use the arrow keys and Enter."
        } else {
            "Drag a disk, tap it and then a peg, or use the arrow keys and Enter."
        }
    }

    fn finish_caption(&self) -> Caption {
        let (made, best) = (self.playback.step(), self.solution.count());
        let (moves, standard) = (counted(made.clone(), "move"), self.standard());
        let helped = self.current_attempt().is_some_and(|attempt| *made > attempt.own_end());
        let lead = if helped { "Solved, with help." } else { "Solved!" };
        Caption::new(
            lead,
            match made.cmp(&best) {
                std::cmp::Ordering::Greater => {
                    format!("{moves}, {} more than the {standard}.", brief(&(made - best)))
                }
                std::cmp::Ordering::Equal if self.puzzle.is_proved() => {
                    format!("{moves} is optimal.")
                }
                std::cmp::Ordering::Equal => format!("{moves} equals the {standard}."),
                std::cmp::Ordering::Less => format!("{moves} beats the {standard}."),
            },
        )
    }
}
