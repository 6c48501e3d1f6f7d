//! The ways to read a whole list: the likeliest, and its rivals.

use super::{
    list::List, naming::Naming, shape::is_grid, survey::Survey, tally::Tally, written::Written,
};
use crate::model::Disk;

/// One faulty line misfits no more often than this, so more is a matter of the reading.
const MISFITS_OF_A_SLIP: usize = 2;

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub tally: &'a Tally,
    pub naming: Naming,
    /// See [`Written::rearranged`].
    pub is_rearranged: bool,
    spare: Spare,
    numbering: Numbering,
    /// The index and the line of a seeming move that is none.
    pub left_out: Option<(usize, usize)>,
}

/// What a move's number without a cue is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spare {
    Disk,
    Step,
    Ignored,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    SmallestIs(u32),
    LargestIs(u32),
}

/// Another way to read the list.
pub struct Rival<'a> {
    pub reading: Reading<'a>,
    /// Such a reading is worth naming only if it solves the puzzle.
    pub is_far_fetched: bool,
}

impl<'a> Reading<'a> {
    fn new(tally: &'a Tally, naming: Naming, is_rearranged: bool, disks: Disk) -> Self {
        let spares = tally.spares;
        let is_surely_steps = spares.largest > disks || (spares.stalls == 0 && spares.length > 2);
        let spare = if may_be_steps(tally) && is_surely_steps { Spare::Step } else { Spare::Disk };
        let from_zero =
            tally.named_disks.starts_at_zero() || (spare == Spare::Disk && spares.starts_at_zero());
        let numbering = Numbering::SmallestIs((!from_zero).into());
        Self { tally, naming, is_rearranged, spare, numbering, left_out: None }
    }

    /// The likeliest reading and its rivals.
    pub fn candidates(list: &List, survey: &'a Survey, usual: Naming) -> (Self, Vec<Rival<'a>>) {
        let mut layouts = vec![(&survey.as_written, false)];
        if survey.moves > 0 && survey.rearranged.moves == survey.moves {
            layouts.push((&survey.rearranged, true));
        }

        let mut readings = Vec::new();
        for (tally, is_rearranged) in layouts {
            for transposed in [false].into_iter().chain(is_grid(list.pegs).then_some(true)) {
                let mut naming = usual;
                naming.transposed = transposed;
                let read = |naming| Self::new(tally, naming, is_rearranged, list.disks);
                readings.extend(naming.best_fits(tally).into_iter().map(read));
            }
        }
        let fewest = readings.iter().map(Self::misfits).min().unwrap_or(0);
        let fits = |reading: &Self| reading.misfits() <= fewest + MISFITS_OF_A_SLIP;
        readings.retain(fits);
        let likeliest = readings.remove(0);

        if likeliest.spare == Spare::Disk && may_be_steps(likeliest.tally) {
            readings.push(Self { spare: Spare::Step, ..likeliest });
        }
        readings.extend(
            survey.odd_ends(list).into_iter().map(|end| Self { left_out: Some(end), ..likeliest }),
        );
        let mut rivals: Vec<_> =
            readings.into_iter().map(|reading| Rival { reading, is_far_fetched: false }).collect();
        if let Numbering::SmallestIs(first) = likeliest.numbering
            && !list.pegs.is_placing()
        {
            let reading = Self { numbering: Numbering::LargestIs(first), ..likeliest };
            rivals
                .extend(likeliest.names_disks().then_some(Rival { reading, is_far_fetched: true }));
        }
        (likeliest, rivals)
    }

    /// The same reading, where the number beside the pegs is taken for something unknown.
    pub fn ignoring_spare(self) -> Option<Rival<'a>> {
        let reading = Self { spare: Spare::Ignored, ..self };
        self.has_spare_disks().then_some(Rival { reading, is_far_fetched: true })
    }

    pub fn misfits(&self) -> usize {
        self.naming.misfits(self.tally)
    }

    fn has_spare_disks(&self) -> bool {
        self.spare == Spare::Disk && self.tally.spares.length > 0
    }

    fn names_disks(&self) -> bool {
        self.tally.tells_disks_apart || self.has_spare_disks()
    }

    /// The number that a move gives to its disk.
    pub fn disk_number(&self, written: &Written) -> Option<u32> {
        let named = written.disk.filter(|_| self.tally.tells_disks_apart);
        named.or(written.spare.filter(|_| self.spare == Spare::Disk))
    }

    /// The disk with this number, if there is one among so many.
    pub fn disk(&self, number: u32, disks: Disk) -> Option<Disk> {
        let (Numbering::SmallestIs(first) | Numbering::LargestIs(first)) = self.numbering;
        let index = number.checked_sub(first).filter(|&index| index < disks)?;
        Some(if self.numbering == Numbering::SmallestIs(first) { index + 1 } else { disks - index })
    }

    /// `pegs numbered from 1, the extra number as the disk`
    pub fn describe(&self, piece: &str) -> String {
        let mut parts = self.naming.describe(self.tally);
        match (self.tally.spares.length > 0, self.is_rearranged) {
            (true, _) => {
                let which = if self.is_rearranged { "last" } else { "extra" };
                parts.push(match self.spare {
                    Spare::Disk => format!("the {which} number as the {piece}"),
                    Spare::Step => format!("the {which} number as the step"),
                    Spare::Ignored => format!("the {which} number ignored"),
                });
            }
            (false, true) => parts.push(format!("the number after “{piece}” as its peg")),
            (false, false) => {}
        }
        parts.extend(self.names_disks().then(|| match self.numbering {
            Numbering::SmallestIs(first) => format!("{piece}s numbered from {first}"),
            Numbering::LargestIs(first) => format!("the largest {piece} as number {first}"),
        }));
        parts.extend(self.left_out.map(|(_, line)| format!("line {line} as no move")));
        parts.join(", ")
    }
}

/// Steps rise, but for the odd repeated or misplaced line.
fn may_be_steps(tally: &Tally) -> bool {
    let spares = tally.spares;
    spares.length > 0 && !tally.spares_are_taken && 4 * spares.stalls <= spares.length
}
