//! The way on from a half-played position. There always is one.

use super::{Classic, layout_of, shortest};
use crate::{
    Position,
    outlook::{Outlook, Way},
};

pub fn outlook(classic: &Classic, position: &Position) -> Outlook {
    let recursion = classic.plan.recursion.clone();
    Outlook::Winnable(Way::whole(shortest::plan(recursion, layout_of(position), &classic.goal)))
}
