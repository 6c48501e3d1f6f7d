//! The classic puzzle's contest format and examples.

use super::{DISKS, Recursion, Rule, recursion::Part};
use crate::text::{Guide, Input, InputError, Ruling};

pub const GUIDE: Guide = Guide {
    title: "Classic",
    main_options: 2,
    shorthand: None,
    examples: &[
        ("Recursion, 3 disks", "disks=3&view=recursion"),
        ("The legend’s 64 disks", "disks=64&step=9223372036854775808&view=binary"),
        ("Four pegs", "disks=8&pegs=4"),
        ("The largest moves twice", "from=CCA&to=AAC&view=graph"),
    ],
    input: "The number of disks.",
    sample: "3\n",
    judge,
    lists_moves: true,
};

fn judge(input: &Input) -> Result<Ruling, InputError> {
    let disks = input.only(1)?[0].read(&DISKS)?;
    let recursion = Recursion::new(Rule::Any, 3, disks);
    let mut ruling = Ruling::new(|[disks, _]| format!("puzzle=classic&disks={disks}"));
    ruling.output = format!("{}\n", recursion.length(Part::Call(recursion.tower(disks, 0, 2))));
    ruling.cases.push([disks, 0]);
    Ok(ruling)
}
