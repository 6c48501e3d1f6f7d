//! The magic balls' contest format and examples.

use super::{Balls, PEGS};
use crate::{
    Rules,
    text::{Guide, Input, InputError, Ruling},
};
use std::fmt::Write;

pub const GUIDE: Guide = Guide {
    title: "Magic balls",
    main_options: 1,
    shorthand: None,
    examples: &[
        ("4 pegs", "pegs=4"),
        ("The ball that fails", "pegs=7&step=31"),
        ("50 pegs", "pegs=50"),
        ("1,000 pegs", "pegs=1000"),
    ],
    input: "The number of cases, then the number of pegs in each.",
    sample: "2\n4\n25\n",
    judge,
    lists_moves: false,
};

fn judge(input: &Input) -> Result<Ruling, InputError> {
    let mut ruling = Ruling::new(|[pegs, _]| format!("puzzle=balls&pegs={pegs}"));
    for word in input.counted(1, "case")? {
        let pegs = word.read(&PEGS)?;
        let _ = writeln!(ruling.output, "{}", Balls { pegs }.disks());
        ruling.cases.push([pegs, 0]);
    }
    Ok(ruling)
}
