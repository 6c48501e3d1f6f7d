//! The pictures beside the pegs. Each shows a window, so its cost does not follow the moves.

mod binary;
mod calls;
mod code;
mod focus;
mod graph;
mod listing;
mod program;
mod stop;
mod tree;

pub use focus::{CALL, read_selection};

use super::{Classic, recursion::Task, rule::Rule};
use crate::{
    messages::label,
    scene::{Debugged, LEGIBLE, Moment, Size, View, ViewDrawing},
};
use calls::Calls;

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
        RECURSION => Some(code::draw(&Calls::at(classic, moment)?, size)),
        GRAPH => Some(graph::draw(classic, moment, size)),
        BINARY => Some(binary::draw(classic, moment.step?, moment.on_paper, size)),
        _ => None,
    }
}

fn calls_on_show<'a>(classic: &'a Classic, moment: &'a Moment) -> Option<Calls<'a>> {
    Calls::at(classic, moment.view.filter(|&view| view == RECURSION).map(|_| moment)?)
}

/// What the call that is picked in the recursion view has to do.
pub fn picked_task(classic: &Classic, moment: &Moment) -> Option<Task> {
    Some(calls_on_show(classic, moment)?.picked_frame()?.task)
}

pub fn debugged(classic: &Classic, moment: &Moment) -> Option<Debugged> {
    let calls = calls_on_show(classic, moment)?;
    Some(calls.listing.with_calls(&calls.stop.stack))
}

/// Type that suits a view of this size.
fn text_size(size: Size) -> f32 {
    crate::scene::within((size.width / 32.0).min(size.height / 25.0), LEGIBLE, 24.0)
}
