//! What is said to someone who tries a puzzle.

use super::Try;
use crate::{
    messages::{quantities, say, then},
    model::{Count, Move, Piece, Way},
    player::{
        Playback,
        modes::narration::{describe_move, how_to_move},
    },
    puzzles::quiz::positions::has_a_legal_move,
};
use std::cmp::Ordering;

impl Try {
    pub(super) fn counter(&self, step: &Count) -> String {
        let moves = quantities::moves(step);
        match self.puzzle().count() {
            _ if !self.may_help() && self.best > 0 => {
                say!("{moves} · your best: {disks}", moves, disks = quantities::disks(self.best))
            }
            _ if !self.may_help() => moves,
            None => moves,
            Some(best) if self.puzzle().piece().is_placed() => {
                say!("{moves} · maximum {best}", moves, best)
            }
            Some(best) if self.puzzle().is_proved() => {
                say!("{moves} · minimum {best}", moves, best)
            }
            Some(best) => say!("{moves} · best known {best}", moves, best),
        }
    }

    /// `after_a_move` follows the latest move, if there is one.
    pub(super) fn prompt(&self, at: &Playback, after_a_move: String) -> String {
        let Some(latest) = at.latest_move() else {
            let how = how_to_move(self.puzzle().piece());
            let opening = if self.challenge().is_some() {
                say!("**How many disks can you get across?** {task}", task = self.puzzle().task())
            } else {
                self.puzzle().opening()
            };
            return then(&opening, &how);
        };
        let made = describe_move(self.puzzle(), latest);
        // While the rest is being played, it is nobody's turn.
        if at.is_playing() { made } else { then(&made, &after_a_move) }
    }

    pub(super) fn next_turn(&self, at: &Playback) -> String {
        match self.puzzle().piece() {
            Piece::Disk if has_a_legal_move(self.puzzle(), &at.position()) => say!("Your turn."),
            Piece::Disk => say!("No disk can move now. Undo, or restart."),
            Piece::Ball => say!(
                "Next is ball {ball}: it needs an empty peg, or a square sum.",
                ball = at.position().placed() + 1,
            ),
        }
    }

    pub(super) fn advice(&self, hint: Move, way: &Way) -> String {
        say!(
            "**Hint.** {advice} That way takes {moves} move from here."
                | "**Hint.** {advice} That way takes {moves} moves from here.",
            moves = way.remaining(),
            advice = self.puzzle().pegs().named(hint).to_string(),
        )
    }

    pub(super) fn praise(&self, made: &Count) -> String {
        let result = self.comparison(made);
        let step = self.attempt.base();
        if self.game_grade(made).done {
            return if *step == Count::ZERO {
                say!("**Solved!** {result}", result)
            } else {
                say!("**Solved from step {step}!** {result}", step, result)
            };
        }
        let share = say!(
            "You chose {own} of the moves yourself, and took {hints} hint."
                | "You chose {own} of the moves yourself, and took {hints} hints.",
            hints = self.attempt.hints,
            own = self.attempt.own_moves(made),
        );
        then(&say!("**Solved, with help.** {result}", result), &share)
    }

    fn comparison(&self, made: &Count) -> String {
        let best = self.puzzle().count().unwrap_or_default();
        // A longer or a shorter game has at least two moves.
        match (made.cmp(&best), self.puzzle().is_proved()) {
            _ if !self.may_help() => {
                say!("That took {made} move." | "That took {made} moves.", made)
            }
            _ if self.puzzle().piece().is_placed() => {
                say!(
                    "{made} ball is the most that fits." | "{made} balls are the most that fit.",
                    made
                )
            }
            (Ordering::Greater, true) => {
                say!("{made} moves, {excess} more than the minimum.", made, excess = made - best)
            }
            (Ordering::Greater, false) => {
                say!("{made} moves, {excess} more than the best known.", made, excess = made - best)
            }
            (Ordering::Equal, true) => {
                say!("{made} move is optimal." | "{made} moves is optimal.", made)
            }
            (Ordering::Equal, false) => say!(
                "{made} move equals the best known." | "{made} moves equals the best known.",
                made
            ),
            (Ordering::Less, _) => say!("{made} moves beats the best known.", made),
        }
    }
}
