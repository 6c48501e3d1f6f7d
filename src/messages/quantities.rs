//! A number with its noun. A sentence has plural forms for one number; any second one comes as this.

use super::{Blank, say};

pub fn disks(count: impl Blank) -> String {
    say!("{count} disk" | "{count} disks", count)
}

pub fn pegs(count: impl Blank) -> String {
    say!("{count} peg" | "{count} pegs", count)
}

pub fn moves(count: impl Blank) -> String {
    say!("{count} move" | "{count} moves", count)
}
