//! What typing in a puzzle's form does to a player's link.

use super::{
    modes::why,
    settings::{CARRIED_OVER, PLAYER_OPTIONS, SPEED, Settings, Touched, ZOOM, lasting},
};
use crate::{
    homework::PACKED_PROGRAM,
    options::{OptionError, Options, number},
    puzzles::{
        self, Puzzle, VIEW, WHY_STEP,
        quiz::{ASK, asked_kinds},
    },
};
use serde::Serialize;

/// What has come of typing in a form.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Edited {
    /// None when the player should be as it was before: a field is refused, or the puzzle is the same.
    pub link: Option<Options>,
    /// The options of the puzzle that is then on show.
    pub puzzle: Options,
    /// What each field shows.
    pub values: Options,
    pub refusals: Vec<OptionError>,
}

/// `typed` has the text of each field that was edited since `link` was on show, the latest last.
pub fn edit(link: &Options, typed: &Options) -> Result<Edited, OptionError> {
    let kind = puzzles::kind(link)?;
    let before = puzzles::own_options(link, PLAYER_OPTIONS)?;
    let after = kind.edit(&before, typed);
    let values = kind.field_values(&after);
    let mut edited = Edited { link: None, puzzle: before, values, refusals: Vec::new() };
    let Ok(new) = puzzles::build(&after) else {
        edited.refusals = kind.refusals(&edited.puzzle, after);
        return Ok(edited);
    };
    let old = Settings::read(link)?;
    if new.options() != old.puzzle.options() {
        edited.puzzle = puzzles::own_options(&after, &[])?;
        edited.link = Some(carry_over(&old, &*new, edited.puzzle.clone()));
    }
    Ok(edited)
}

/// Adds those of the old link's options that still make sense.
fn carry_over(settings: &Settings, new: &dyn Puzzle, mut next: Options) -> Options {
    let Settings { given: link, puzzle: old, view, speed, .. } = settings;
    next.copy_from(link, &lasting(CARRIED_OVER));
    // The form never changes the kind of puzzle, so the program still suits it.
    next.copy_from(link, &[PACKED_PROGRAM]);
    if view.is_some_and(|view| !new.views().contains(&view)) {
        next.remove(VIEW.name);
    }
    if asked_kinds(new, &next).is_err() {
        next.remove(ASK.name);
    }
    if let Some(step) = link.get(WHY_STEP.name).and_then(|text| number::parse(text).ok()) {
        next.add(WHY_STEP.name, &step.min((new.proof().len() - 1).into()).to_string());
    }
    if !why::is_asked_for(link, Touched::All) {
        why::keep_closed(&mut next);
    }
    // A speed that was chosen for a long solution would end a short one within a second.
    let ends_at_once =
        speed.clone().zip(new.count()).is_some_and(|(speed, count)| speed > count * 1000u32);
    if !ends_at_once || new.count() >= old.count() {
        next.copy_from(link, &[SPEED]);
    }
    if new.pegs() == old.pegs() {
        next.copy_from(link, &[ZOOM]);
    }
    next
}
