//! The classic puzzle as a program's task.

use super::{Classic, Rule, letter, spelled, tower};
use crate::{
    messages::say,
    puzzles::{Exercise, Puzzle},
};

/// With so many disks, a recursion has made each of its calls in each way.
const LARGEST_SMALL: usize = 4;

pub fn of(classic: &Classic) -> Exercise {
    let (start, goal) = (&classic.plan.start, &classic.goal);
    let usual =
        |placement: &[u8], peg| if placement.is_empty() { Some(peg) } else { tower(placement) };
    let towers = usual(start, 0).zip(usual(goal, classic.pegs as u8 - 1));
    let mut instructions = vec![say!("Take n disks from source to target.")];
    let pegs = match towers {
        Some((from, to)) => {
            let spares = (0..classic.pegs as u8).filter(|peg| ![from, to].contains(peg));
            let spares = spares.take(classic.pegs as usize - 2);
            [from, to].into_iter().chain(spares).map(|peg| letter(peg).to_string()).collect()
        }
        None => {
            instructions.push(say!("Both have a letter for each disk’s peg, smallest disk first."));
            [start, goal].map(|placement| placement.iter().copied().map(letter).collect()).to_vec()
        }
    };
    match classic.rule {
        Rule::Any => {}
        Rule::Adjacent => instructions.push(say!("A disk moves only between neighbouring pegs.")),
        Rule::Cyclic => {
            instructions.push(say!("A disk moves only from A to B, B to C and C to A."))
        }
    }
    instructions.push(say!("{call} moves one disk.", call = "move(\"A\", \"C\")"));
    let names = ["source", "target", "spare"].map(String::from).into_iter();
    let names = names.chain((2..).map(|number| format!("spare{number}")));

    let smaller = |disks: usize| {
        let mut options = classic.options();
        options.set("disks", &disks.to_string());
        if towers.is_none() {
            options.set("from", &spelled(&start[..disks]));
            options.set("to", &spelled(&goal[..disks]));
        }
        options
    };
    let largest = if towers.is_some() { LARGEST_SMALL } else { start.len().min(LARGEST_SMALL) };
    Exercise {
        function: "hanoi",
        numbers: vec![("n", classic.disks)],
        pegs: names.zip::<Vec<String>>(pegs).collect(),
        instructions,
        small: (1..=largest).map(smaller).collect(),
        tower: towers.filter(|_| classic.pegs == 3).map(|(from, _)| from.into()),
    }
}
