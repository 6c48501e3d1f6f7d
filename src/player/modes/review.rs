//! Review: a list that has been checked.

use super::{Mode, Mood, Narration, narration::describe_move};
use crate::{
    messages::say,
    model::{Listed, Peg},
    player::{Playback, marks::Mark, settings::Settings},
    puzzles::{Caption, Puzzle},
};
use std::rc::Rc;

/// Moves are pairs of pegs, which may not exist.
pub struct CheckedList {
    pub moves: Vec<(Option<Peg>, Peg)>,
    /// The move that broke a rule.
    pub fault: Option<(Option<Peg>, Peg)>,
    pub verdict: String,
    pub solves: bool,
}

pub struct Review {
    puzzle: Rc<dyn Puzzle>,
    playback: Playback,
    fault: Option<Mark>,
    verdict: String,
    solves: bool,
    hides_answers: bool,
}

impl Review {
    /// Plays the legal start of the list.
    pub fn new(puzzle: &Rc<dyn Puzzle>, list: CheckedList) -> Self {
        let exists =
            |&(from, to): &(Option<Peg>, Peg)| from.unwrap_or(0).max(to) < puzzle.pegs().count();
        let (mut position, mut moves) = (puzzle.start(), Vec::new());
        for (from, to) in list.moves.into_iter().take_while(exists) {
            let Ok(legal) = puzzle.play(&mut position, from, to) else { break };
            moves.push(legal);
        }
        Self {
            puzzle: puzzle.clone(),
            playback: Playback::new(Rc::new(Listed::new(puzzle.start(), moves))),
            fault: list.fault.filter(exists).map(|(from, to)| Mark::IllegalMove { from, to }),
            verdict: list.verdict,
            solves: list.solves,
            hides_answers: false,
        }
    }
}

impl Mode for Review {
    fn puzzle(&self) -> &Rc<dyn Puzzle> {
        &self.puzzle
    }

    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn is_worth_keeping(&self) -> bool {
        false
    }

    fn configure(&mut self, settings: &Settings) {
        self.hides_answers = settings.withholds_answers();
        // A checked list is played to be got through, however long it is.
        self.playback.set_speed(settings.speed.clone(), u32::MAX);
    }

    fn narrate(&self, at: &Playback) -> Narration {
        let (sentence, mood) = match at.latest_move() {
            _ if at.has_ended() => {
                let mood = if self.solves { Mood::Good } else { Mood::Bad };
                (say!("**Verdict.** {verdict}", verdict = self.verdict), mood)
            }
            Some(latest) => (describe_move(&*self.puzzle, latest), Mood::Plain),
            None => (say!("**Start.** The list you checked."), Mood::Plain),
        };
        Narration::of_replay(at, Caption::new(sentence), mood)
    }

    fn shows_answers(&self) -> bool {
        !self.hides_answers
    }

    fn is_played(&self) -> bool {
        true
    }

    fn marks(&self, at: &Playback) -> Vec<Mark> {
        self.fault.filter(|_| at.has_ended()).into_iter().collect()
    }
}
