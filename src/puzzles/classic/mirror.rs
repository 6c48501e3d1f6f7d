//! The solution with its spare pegs exchanged, which is as good as the solution itself.

use super::{Classic, placement_of, plan::Plan};
use crate::model::{Count, Move, Moves, OneByOne, Peg, Position, Solution};
use std::rc::Rc;

pub struct Mirror {
    plan: Rc<Plan>,
    /// The peg that stands in for each of the plan's.
    images: Vec<Peg>,
}

impl Mirror {
    /// The one that is at `position` after so many moves, if there is one.
    pub fn through(classic: &Classic, position: &Position, step: &Count) -> Option<Self> {
        if *step > classic.plan.count() {
            return None;
        }
        // On three pegs there is one spare at most, and only more pegs always have towers as ends.
        let ends = [classic.plan.start.first(), classic.goal.first()];
        let is_spare = |peg: u8| classic.pegs > 3 && !ends.contains(&Some(&peg));
        let mut images: Vec<Peg> = (0..classic.pegs).collect();
        let planned = placement_of(&classic.plan.position(step));
        for (planned, actual) in planned.into_iter().zip(placement_of(position)) {
            if is_spare(planned) && is_spare(actual) {
                let standing_in = images.iter().position(|&image| image == Peg::from(actual))?;
                images.swap(planned.into(), standing_in);
            }
        }
        let mirror = Self { plan: classic.plan.clone(), images };
        (mirror.position(step) == *position).then_some(mirror)
    }
}

impl Solution for Mirror {
    fn count(&self) -> Count {
        self.plan.count()
    }

    fn position(&self, step: &Count) -> Position {
        let planned = self.plan.position(step).pegs_by_disk();
        let peg_of = |disk: u32| self.images[planned[disk as usize - 1] as usize];
        Position::stacked(self.images.len() as u32, planned.len() as u32, peg_of)
    }

    fn moves_after(&self, step: &Count) -> Box<dyn Moves + '_> {
        let image = |peg: Peg| self.images[peg as usize];
        let mirrored =
            move |Move { disk, from, to }| Move { disk, from: from.map(image), to: image(to) };
        Box::new(OneByOne(self.plan.moves_after(step).map(mirrored)))
    }
}
