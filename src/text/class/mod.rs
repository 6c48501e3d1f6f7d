//! Marks a class. A `file` holds text, a `workbook` or more files. By its `shape`, a text is one
//! student's work, a `list` or a `roster`. The `pile` gives each student a row, and the `table`
//! writes the rows back.

mod columns;
mod file;
mod header;
mod list;
mod marks;
mod peers;
mod pile;
mod questions;
mod roster;
mod shape;
mod table;
mod workbook;

pub(crate) use file::text_in;
#[cfg(feature = "typescript")]
pub(crate) use marks::MarkedRow;
pub(crate) use marks::Marks;
pub use pile::{Pile, PileRow};
pub use questions::{ListQuestion, ListTerms, ProgramMark};
pub use shape::{Arrival, is_pile};
pub use table::write_table;

use crate::{input::InputError, messages::say};

const MOST_ROWS: usize = 100_000;
/// Empty ones count too.
const MOST_CELLS: usize = 5_000_000;

fn too_large() -> InputError {
    InputError::whole(say!(
        "It is past the limit of {rows} rows or files, or of {cells} cells.",
        rows = MOST_ROWS,
        cells = MOST_CELLS
    ))
}
