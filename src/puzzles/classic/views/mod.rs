//! The pictures beside the pegs. Each shows a window, so its cost does not follow the moves.

mod binary;
mod graph;
mod listing;
mod model;
mod program;
mod stop;

pub use model::Model;

use super::{Classic, recursion::Task, rule::Rule};
use crate::{
    debugger::Focus,
    messages::label,
    scene::{LEGIBLE, Moment, Size, View, ViewDrawing},
};
use stop::Stop;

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
    ];
    views.into_iter().filter_map(|(view, applies)| applies.then_some(view)).collect()
}

pub fn draw(classic: &Classic, moment: &Moment, size: Size) -> Option<ViewDrawing> {
    match moment.view? {
        GRAPH => Some(graph::draw(classic, moment, size)),
        BINARY => Some(binary::draw(classic, moment.step?, moment.on_paper, size)),
        _ => None,
    }
}

/// What the call that is picked in the recursion view has to do.
pub fn picked_task(classic: &Classic, moment: &Moment) -> Option<Task> {
    let step = moment.step.filter(|_| moment.view == Some(RECURSION))?;
    let focus = Focus::of(moment.selection);
    let stack = Stop::at(&classic.plan, step, focus)?.stack;
    Some(stack.get(Focus::picked(focus, stack.len()))?.task)
}

/// Type that suits a view of this size.
fn text_size(size: Size) -> f32 {
    crate::scene::within((size.width / 32.0).min(size.height / 25.0), LEGIBLE, 24.0)
}
