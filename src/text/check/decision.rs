//! Settles on one reading, or names the ambiguity.

use super::{
    list::List,
    naming::Naming,
    reading::Reading,
    replay::{Fault, Replay, replay},
    survey::Survey,
    verdict,
};
use crate::{messages::quoted, puzzles::Puzzle, text::InputError, text::check::fragments::counted};

/// A wrong reading can survive so many moves by chance.
const LUCKY_MOVES: usize = 2;

/// Plays the likeliest reading. If that fails and a rival does clearly better, the list is
/// ambiguous, unless the rival alone explains the pegs and solves the puzzle.
pub fn decide<'a, 'b>(
    puzzle: &dyn Puzzle,
    list: &List<'a>,
    survey: &'b Survey,
    mut play: impl FnMut(&Reading) -> Replay<'a>,
) -> Result<(Reading<'b>, Replay<'a>), InputError> {
    let usual = Naming::usual(list.pegs, verdict::ends(puzzle));
    let (likeliest, mut rivals) = Reading::candidates(list, survey, usual);
    let played = play(&likeliest);
    if played.solves {
        return Ok((likeliest, played));
    }
    let fault_line = played.fault.as_ref().map_or(usize::MAX, |fault| fault.line);
    if let Some(suspect) = survey.suspect.as_ref().filter(|doubt| doubt.line <= Some(fault_line)) {
        return Err(suspect.clone());
    }
    if played.moves < LUCKY_MOVES {
        rivals.extend(likeliest.ignoring_spare());
    }
    let mut ambiguity = None;
    for rival in rivals {
        let other = replay(puzzle, list, &rival.reading, &mut |_| {});
        if other.solves && rival.reading.misfits() < likeliest.misfits() {
            return Ok((rival.reading, play(&rival.reading)));
        }
        let gets_further = played.fault.is_some()
            && (other.fault.is_none() || other.moves > played.moves + LUCKY_MOVES);
        if other.solves || (gets_further && !rival.is_far_fetched) {
            let [one, another] =
                [(&likeliest, &played), (&rival.reading, &other)].map(|(reading, played)| {
                    format!(
                        "With {}, {}.",
                        reading.describe(puzzle.piece().noun()),
                        outcome(played)
                    )
                });
            ambiguity.get_or_insert(format!(
                "The list can be read in two ways. {one} {another} Print only the moves, worded as in the solver's own list."
            ));
        }
    }
    match (ambiguity, &played.fault) {
        (Some(cause), fault) => {
            Err(InputError { line: fault.as_ref().map(|fault| fault.line), cause })
        }
        (None, Some(Fault { line, text, refusal })) if refusal.is_unsure => {
            let cause =
                format!("it is not clear what {} refers to. {}", quoted(text), refusal.reason);
            Err(InputError::at(*line, cause))
        }
        (None, _) => Ok((likeliest, played)),
    }
}

fn outcome(played: &Replay) -> String {
    match &played.fault {
        Some(fault) => format!("line {} is illegal", fault.line),
        None if played.solves => "it solves the puzzle".to_owned(),
        None => format!("it is unfinished after {}", counted(played.moves, "move")),
    }
}
