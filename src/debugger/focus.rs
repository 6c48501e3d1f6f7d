//! The option that holds the debugger's stop within a step, and the call that is picked there.

use crate::{
    messages::label,
    model::count::small,
    options::{Fault, Lifetime, OptionError, Spec, Values, number},
    scene::Selection,
};

pub const CALL: Spec = Spec::new(
    "call",
    label!("Call"),
    Values::Text(label!("a depth from 1, such as 2, 2-5 or 2-begins")),
    "",
)
.lasting(Lifetime::Place);
const BEGINS: &str = "begins";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// So many lines have run since the latest move.
    After(usize),
    /// The picked call is at its first line, and makes the next move.
    Begins,
}

#[derive(Clone, Copy)]
pub struct Focus {
    /// From 0 for the outermost call.
    pub depth: usize,
    pub place: Place,
}

fn amount(text: &str) -> Result<usize, Fault> {
    match small(&number::parse(text)?) {
        number @ ..=1_000_000 => Ok(number as usize),
        _ => Err(Fault::OutOfBounds),
    }
}

impl Focus {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let (depth, place) = text.split_once(['-', '–']).unwrap_or((text, "0"));
        let depth = amount(depth)?.checked_sub(1).ok_or(Fault::OutOfBounds)?;
        let begins = place.eq_ignore_ascii_case(BEGINS);
        Ok(Self { depth, place: if begins { Place::Begins } else { Place::After(amount(place)?) } })
    }

    pub fn of(selection: Option<&Selection>) -> Option<Self> {
        Self::read(&selection?.0).ok()
    }

    /// The depth of the call that is picked among so many. Without a focus it is the innermost.
    pub fn picked(focus: Option<Self>, calls: usize) -> usize {
        focus.map_or(usize::MAX, |focus| focus.depth).min(calls.saturating_sub(1))
    }

    pub fn selection(self) -> Selection {
        let depth = self.depth + 1;
        Selection(match self.place {
            Place::After(0) => depth.to_string(),
            Place::After(lines) => format!("{depth}-{lines}"),
            Place::Begins => format!("{depth}-{BEGINS}"),
        })
    }
}

pub fn read_selection(text: &str) -> Result<Selection, OptionError> {
    Focus::read(text).map(Focus::selection).map_err(|fault| CALL.refuse(text, fault))
}
