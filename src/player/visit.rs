//! What becomes of a viewer's place and work between two links: over a reload, and in the history.

use super::{
    modes::MODES,
    settings::{ANSWERS, AUTOPLAY, MODE, ModeName, PLAYER_OPTIONS, lasting},
};
use crate::{
    homework::best::BEST,
    options::{Lifetime, Options},
    puzzles::{
        self, ATTEMPT, Attempt,
        quiz::{RESPONSES, Responses, SEED},
    },
};

fn puzzle_of(link: &Options) -> Option<Options> {
    puzzles::own_options(link, PLAYER_OPTIONS).ok()
}

fn has_work(link: &Options) -> bool {
    lasting(&[Lifetime::Work]).iter().any(|spec| link.get(spec.name).is_some())
}

/// The author's link, with the place and the work of the one that the viewer left.
pub fn resumed(authored: &Options, left: &Options) -> Option<Options> {
    // A best is raised by adding disks, so it brings its own puzzle.
    let is_same_task = puzzle_of(left) == puzzle_of(authored) || left.get(BEST.name).is_some();
    // Autoplay's step is not the viewer's choice.
    let is_the_viewers = has_work(left) || !authored.flag(&AUTOPLAY).ok()?;
    let mut link = puzzle_of(left).filter(|_| is_same_task && is_the_viewers)?;
    link.copy_from(authored, &lasting(&[Lifetime::Puzzle, Lifetime::Player]));
    link.copy_from(left, &lasting(&[Lifetime::Visit, Lifetime::Work]));
    // A reload undoes Reveal, and a step that was reached after it would show an answer.
    let was_revealed = left.text(&ANSWERS) != authored.text(&ANSWERS);
    link.copy_from(if was_revealed { authored } else { left }, &lasting(&[Lifetime::Place]));
    Some(link)
}

/// Whether going from one link to the other leaves a puzzle or some work behind.
pub fn leaves_behind(before: &Options, after: &Options) -> bool {
    let loses_moves = before
        .get(ATTEMPT.name)
        .is_some_and(|moves| !Attempt::continues(moves, after.text(&ATTEMPT)));
    let loses_answers = before.get(RESPONSES.name).is_some_and(|answers| {
        after.get(SEED.name) != before.get(SEED.name)
            || !Responses::continues(answers, after.text(&RESPONSES))
    });
    puzzle_of(before) != puzzle_of(after) || loses_moves || loses_answers
}

/// An entry of the history, with the work that was waiting in `left`. So going Back to another
/// mode loses as little as pressing that mode's button.
pub fn with_waiting_work(mut entry: Options, left: &Options) -> Options {
    if puzzle_of(&entry) != puzzle_of(left) {
        return entry;
    }
    let shown = entry.variant::<ModeName>(&MODE).ok();
    let was_waiting = shown != left.variant(&MODE).ok();
    for kind in &MODES {
        let work = kind.saved_in.filter(|spec| spec.lifetime == Lifetime::Work);
        let [earlier, later] = [&entry, left].map(|link| {
            let mut own = Options::default();
            own.copy_from(link, kind.begins_anew_with);
            own
        });
        // Back is also the way to a game or a quiz that a new one has replaced.
        let takes_later =
            shown != Some(kind.name) || was_waiting && !leaves_behind(&earlier, &later);
        if takes_later && work.is_some_and(|spec| later.get(spec.name).is_some()) {
            for spec in kind.begins_anew_with {
                entry.remove(spec.name);
            }
            entry.copy_from(&later, kind.begins_anew_with);
        }
    }
    entry
}
