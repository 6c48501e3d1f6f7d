//! The move that the viewer is in the middle of, by pointer or by keys.

use super::{
    modes::{Mood, Objection},
    readout::read_peg,
    stage::Board,
};
use crate::{
    messages::say,
    model::{Peg, Pegs, Position, Rules},
    puzzles::Caption,
    scene::{Flight, Point},
};

#[derive(Default)]
pub struct Hand {
    pub lifted_from: Option<Peg>,
    pub dragged_to: Option<Point>,
    /// The keyboard's peg.
    pub cursor: Option<Peg>,
    pub remark: Option<Remark>,
}

pub enum Remark {
    Refused(Objection),
    /// The keyboard has just reached this peg.
    Reached(Peg),
    /// The viewer has asked for the rules.
    Rules(String),
}

impl Hand {
    /// The keyboard's peg is marked from the start, and has something to lift.
    pub fn at_start(rules: &dyn Rules) -> Self {
        Self { cursor: rules.start().occupied().next().or(Some(0)), ..Self::default() }
    }

    /// Puts the disk back. The keyboard keeps its place.
    pub fn reset(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// For when the board has changed.
    pub fn keep_on(&mut self, pegs: Pegs) {
        self.cursor = self.cursor.map(|peg| peg.min(pegs.count() - 1));
    }

    /// Returns the peg that the cursor has reached.
    pub fn move_cursor(&mut self, board: &Board, down: i32, right: i32) -> Peg {
        let (lattice, at) = (board.lattice(), self.cursor.unwrap_or(0));
        let row = (at / lattice.cols).saturating_add_signed(down).min(lattice.rows - 1);
        let col = (at % lattice.cols).saturating_add_signed(right).min(lattice.cols - 1);
        let peg = (row * lattice.cols + col).min(board.puzzle.pegs().count() - 1);
        self.cursor = Some(peg);
        self.remark = Some(Remark::Reached(peg));
        peg
    }

    pub fn shows_rules(&self) -> bool {
        matches!(self.remark, Some(Remark::Rules(_)))
    }

    /// The pegs that the disk in hand, or the next ball, may go to in one move.
    pub fn targets(&self, rules: &dyn Rules, position: &Position) -> Vec<Peg> {
        let mut pegs = rules.reach(self.lifted_from);
        pegs.retain(|&to| rules.permit(position, self.lifted_from, to).is_ok());
        pegs
    }

    pub fn flight(&self, position: &Position) -> Option<Flight> {
        // A quarter of the way to its own peg, a disk hovers above it.
        const HOVERING: f32 = 0.25;
        let peg = self.lifted_from?;
        let disk = position.top(peg)?;
        Some(Flight {
            disk,
            from: Some(peg),
            to: peg,
            progress: HOVERING,
            held_at: self.dragged_to,
        })
    }

    /// What is said in place of the mode's caption.
    pub fn caption(&self, rules: &dyn Rules, position: &Position) -> Option<(Caption, Mood)> {
        let sentence = match &self.remark {
            Some(Remark::Refused(reason)) => {
                return Some((Caption::new(say!("**Not allowed.** {reason}", reason)), Mood::Bad));
            }
            Some(Remark::Rules(rules)) => say!("**The rules.** {rules}", rules),
            Some(Remark::Reached(peg)) => read_peg(rules, position, *peg),
            None => {
                let disk = position.top(self.lifted_from?)?;
                if self.targets(rules, position).is_empty() {
                    say!("**Disk {disk}** is in your hand. It has no legal move.", disk)
                } else {
                    say!("**Disk {disk}** is in your hand. Choose a marked peg.", disk)
                }
            }
        };
        Some((Caption::new(sentence), Mood::Plain))
    }
}
