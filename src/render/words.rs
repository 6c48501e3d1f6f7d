//! A position in words, for those who do not see its picture.

use crate::{
    messages::say,
    model::{Position, Rules},
    player::readout::read_peg,
};

/// Every quiz's position is read whole.
const MOST_PEGS: usize = 60;

/// A sentence for each peg that holds something.
pub fn occupied_pegs(rules: &dyn Rules, position: &Position) -> Vec<String> {
    let mut pegs = position.occupied();
    let read = |peg| read_peg(rules, position, peg);
    let mut sentences: Vec<_> = pegs.by_ref().take(MOST_PEGS).map(read).collect();
    sentences.extend(pegs.next().map(|_| say!("More pegs are occupied.")));
    sentences
}
