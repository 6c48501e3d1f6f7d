//! The call that the viewer has picked in the recursion view, and the option that holds it.

use crate::{
    messages::label,
    model::count::small,
    options::{Fault, OptionError, Spec, Values, number},
    scene::Selection,
};

pub const CALL: Spec = Spec::new(
    "call",
    label!("Call"),
    Values::Text(label!("a depth from 1, such as 2 or 2-begins")),
    "",
);
const BEGINS: &str = "-begins";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    /// From 0 for the outermost call.
    pub depth: usize,
    /// It is about to make the next move. Otherwise it has made the latest.
    pub begins: bool,
}

impl Focus {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let lower = text.to_ascii_lowercase();
        let number = number::parse(lower.strip_suffix(BEGINS).unwrap_or(&lower))?;
        match small(&number) {
            number @ 1..=65_536 => {
                Ok(Self { depth: number as usize - 1, begins: lower.ends_with(BEGINS) })
            }
            _ => Err(Fault::OutOfBounds),
        }
    }

    pub fn selection(self) -> Selection {
        Selection(format!("{}{}", self.depth + 1, if self.begins { BEGINS } else { "" }))
    }
}

pub fn read_selection(text: &str) -> Result<Selection, OptionError> {
    Focus::read(text).map(Focus::selection).map_err(|fault| CALL.refuse(text, fault))
}
