//! The pictures beside the pegs. Each shows a window, so its cost does not follow the moves.

mod binary;
mod calls;
mod code;
mod graph;
mod tree;

use super::{Classic, rule::Rule};
use crate::{
    Disk,
    scene::{Companion, Moment, Size, View},
};
use calls::Calls;
use std::ops::RangeInclusive;

pub fn offered(classic: &Classic) -> Vec<View> {
    let one_call = classic.plan.root().is_some();
    let applies = |view: &View| match view {
        View::Recursion => one_call,
        View::Graph => classic.pegs == 3 && classic.disks > 0,
        View::Binary => one_call && classic.pegs == 3 && classic.rule == Rule::Any,
        View::Why => true,
    };
    View::ALL.into_iter().filter(applies).collect()
}

pub fn draw(classic: &Classic, moment: &Moment, size: Size) -> Option<Companion> {
    match moment.view? {
        View::Recursion => Some(code::draw(&Calls::at(classic, moment)?, size)),
        View::Graph => Some(graph::draw(classic, moment, size)),
        View::Binary => Some(binary::draw(classic, moment.step?, moment.on_paper, size)),
        View::Why => None,
    }
}

/// The sub-tower that the call in focus is moving.
pub fn marked_disks(classic: &Classic, moment: &Moment) -> Option<RangeInclusive<Disk>> {
    let calls = (moment.view? == View::Recursion).then(|| Calls::at(classic, moment))??;
    Some(calls.focused().task.span())
}

/// Type that suits a view of this size.
fn text_size(size: Size) -> f32 {
    crate::scene::within((size.width / 32.0).min(size.height / 25.0), 10.5, 24.0)
}
