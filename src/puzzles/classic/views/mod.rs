//! The pictures beside the pegs. Each shows a window, so its cost does not follow the moves.

mod binary;
mod calls;
mod code;
mod focus;
mod graph;
mod tree;

pub use focus::{CALL, read_selection};

use super::{Classic, rule::Rule};
use crate::{
    messages::label,
    model::Disk,
    puzzles::WHY,
    scene::{LEGIBLE, Moment, Size, View, ViewDrawing},
};
use calls::Calls;
use std::ops::RangeInclusive;

pub const RECURSION: View =
    View { name: "recursion", title: label!("Recursion"), follows_any_moves: false };
pub const GRAPH: View =
    View { name: "graph", title: label!("State graph"), follows_any_moves: true };
pub const BINARY: View = View { name: "binary", title: label!("Binary"), follows_any_moves: false };

pub fn offered(classic: &Classic) -> Vec<View> {
    let is_one_call = classic.plan.root().is_some();
    let views = [
        (RECURSION, is_one_call),
        (GRAPH, classic.pegs == 3 && classic.disks > 0),
        (BINARY, is_one_call && classic.pegs == 3 && classic.rule == Rule::Any),
        (WHY, true),
    ];
    views.into_iter().filter_map(|(view, applies)| applies.then_some(view)).collect()
}

pub fn draw(classic: &Classic, moment: &Moment, size: Size) -> Option<ViewDrawing> {
    match moment.view? {
        RECURSION => Some(code::draw(&Calls::at(classic, moment)?, size)),
        GRAPH => Some(graph::draw(classic, moment, size)),
        BINARY => Some(binary::draw(classic, moment.step?, moment.on_paper, size)),
        _ => None,
    }
}

/// The sub-tower that the call in focus is moving.
pub fn marked_disks(classic: &Classic, moment: &Moment) -> Option<RangeInclusive<Disk>> {
    if moment.view != Some(RECURSION) {
        return None;
    }
    Some(Calls::at(classic, moment)?.focused().task.span())
}

/// Type that suits a view of this size.
fn text_size(size: Size) -> f32 {
    crate::scene::within((size.width / 32.0).min(size.height / 25.0), LEGIBLE, 24.0)
}
