//! The puzzles. Each lives in a folder of its own and is registered in `KINDS`.

pub(crate) mod attempt;
pub mod balls;
pub mod classic;
#[cfg(feature = "toolkit")]
pub(crate) mod contest;
#[cfg(feature = "toolkit")]
mod exercise;
pub(crate) mod form;
pub mod grid;
mod kind;
mod picture;
mod proof;
mod puzzle;
pub(crate) mod quiz;
mod story;
mod towers;

pub(crate) use attempt::{ATTEMPT, Attempt};
#[cfg(feature = "toolkit")]
pub(crate) use exercise::{Exercise, Shown};
pub use kind::Kind;
pub(crate) use picture::Picture;
pub(crate) use proof::{ProofStep, WHY_STEP};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Challenge, assess};
pub(crate) use story::{Caption, Chapter, Offer, Story, Summary};

use crate::{
    messages::label,
    options::{Lifetime, OptionError, Options, Spec, Values},
    scene::View,
};
use std::rc::Rc;

/// The first is the default.
pub(crate) const KINDS: [Kind; 3] = [grid::KIND, classic::KIND, balls::KIND];
const NAMES: [&str; KINDS.len()] = [KINDS[0].name, KINDS[1].name, KINDS[2].name];
pub(crate) const PUZZLE: Spec =
    Spec::new("puzzle", label!("Puzzle"), Values::Choice(&NAMES), NAMES[0]);

/// Every view that some puzzle offers.
pub(crate) const VIEWS: [View; 3] = [classic::RECURSION, classic::GRAPH, classic::BINARY];
/// The value of `view` that lists the proof's steps beside the board.
pub(crate) const PROOF_LIST: &str = "why";
const VIEW_NAMES: [&str; 4] = [VIEWS[0].name, VIEWS[1].name, VIEWS[2].name, PROOF_LIST];
pub(crate) const VIEW: Spec =
    Spec::new("view", label!("View"), Values::Choice(&VIEW_NAMES), "").lasting(Lifetime::Player);

pub(crate) const STEP: Spec =
    Spec::new("step", label!("Step"), Values::Text(label!("a number of moves")), "")
        .lasting(Lifetime::Place);
pub(crate) const ANSWERS: Spec =
    Spec::new("answers", label!("Answers"), Values::Choice(&[SHOWN, HIDDEN]), SHOWN)
        .in_menu(&[label!("Shown"), label!("Hidden until Reveal")])
        .lasting(Lifetime::Player);
pub(crate) const SHOWN: &str = "shown";
pub(crate) const HIDDEN: &str = "hidden";

/// The kind that the `puzzle` option names.
pub(crate) fn kind(options: &Options) -> Result<&'static Kind, OptionError> {
    Ok(&KINDS[options.choice(&PUZZLE)?])
}

/// The puzzle that the options describe. Any option that is not the puzzle's own is refused.
pub fn build(options: &Options) -> Result<Rc<dyn Puzzle>, OptionError> {
    let kind = kind(options)?;
    options.allow_only(kind.name, &[kind.options, &[PUZZLE]])?;
    (kind.build)(options)
}

/// The puzzle of a link, whatever else the link has.
pub(crate) fn in_link(link: &Options) -> Result<Rc<dyn Puzzle>, OptionError> {
    let kind = kind(link)?;
    let mut own = kind.named();
    own.copy_from(link, kind.options);
    (kind.build)(&own)
}

/// Those of the options that define the puzzle. Beside them there may be only `others`.
pub(crate) fn own_options(options: &Options, others: &[Spec]) -> Result<Options, OptionError> {
    let kind = kind(options)?;
    options.allow_only(kind.name, &[kind.options, &[PUZZLE], others])?;
    let mut own = kind.named();
    own.copy_from(options, kind.options);
    Ok(own)
}
