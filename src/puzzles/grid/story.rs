//! The grid in words.

use super::{
    Grid, Schedule,
    options::{LONGEST_SIDE, MOST_DISKS},
};
use crate::{
    messages::{Blank, say, then},
    model::{Cause, Count, Move, Rules, Solution},
    options::Options,
    puzzles::{Caption, Chapter, Offer, ProofStep, Puzzle, Story, Summary},
};

impl Grid {
    pub(super) fn board_name(self) -> String {
        format!("{} × {}", self.rows, self.cols)
    }

    /// Why a grid with too many disks is impossible.
    pub(super) fn shortage(self) -> Cause {
        Cause::TooManyDisks {
            disks: self.disks,
            lane: self.distance() + 1,
            places: self.parking_places(),
        }
    }

    /// The smallest board that takes all disks: still square, or else wider before it is taller.
    pub(super) fn enlarged(self) -> Option<Self> {
        let mut board = self;
        while !board.is_solvable() {
            let taller = self.rows == self.cols || board.cols == LONGEST_SIDE;
            board.rows += u32::from(taller);
            board.cols = (board.cols + 1).min(LONGEST_SIDE);
            if board.rows > LONGEST_SIDE {
                return None;
            }
        }
        Some(board)
    }

    /// How the count comes about, if there is one, and then a sentence on the board's limit.
    pub(super) fn arithmetic(self, limit: String) -> String {
        let product = say!(
            "{disks} disk × {steps} steps each." | "{disks} disks × {steps} steps each.",
            disks = self.disks,
            steps = self.distance(),
        );
        if self.is_solvable() { then(&product, &limit) } else { limit }
    }

    fn explain(self, Move { disk, from, to }: Move) -> String {
        let route = self.route(disk);
        let made = to / self.cols + to % self.cols;
        let (is_largest, is_home) = (disk == self.disks, to == self.goal());
        let way = if from == Some(to - 1) { say!("right") } else { say!("down") };
        let to = self.pegs().name(to);
        if is_home && disk == 1 {
            say!("**Disk {disk}** steps {way} to {to}, which completes the tower.", disk, way, to)
        } else if is_home && is_largest {
            say!(
                "**Disk {disk}** steps {way} to {to}, the goal, where the largest must arrive first.",
                disk,
                way,
                to
            )
        } else if is_largest {
            say!("**Disk {disk}** steps {way} to {to}, along the free lane.", disk, way, to)
        } else if is_home {
            let below = disk + 1;
            say!(
                "**Disk {disk}** steps {way} to {to}, the goal, on top of disk {below}.",
                disk,
                way,
                to,
                below
            )
        } else if made > route.parked() {
            say!(
                "**Disk {disk}** steps {way} to {to}, heading for the goal now that the larger disks are ahead.",
                disk,
                way,
                to
            )
        } else if made == route.parked() {
            say!(
                "**Disk {disk}** steps {way} to {to}, where it parks out of the way.",
                disk,
                way,
                to
            )
        } else {
            let place = self.pegs().name(route.peg(route.parked()));
            say!(
                "**Disk {disk}** steps {way} to {to}, on its way to park at {place}.",
                disk,
                way,
                to,
                place
            )
        }
    }
}

impl Story for Grid {
    fn summary(&self) -> Summary {
        let limit = say!(
            "The real question is how many disks fit: {board} takes at most {disks}.",
            disks = self.capacity(),
            board = self.board_name(),
        );
        let headline =
            if self.is_solvable() { self.all_moves().text() } else { say!("Impossible") };
        Summary {
            label: say!("Minimum number of moves"),
            headline,
            arithmetic: self.arithmetic(limit),
        }
    }

    fn caption(&self, step: &Count) -> Caption {
        if !self.is_solvable() {
            return Caption::new(say!("**Impossible.** {cause}", cause = self.shortage()));
        }
        Caption::new(match Schedule(*self).nth_move(step) {
            Some(last) => self.explain(last),
            None => self.opening(),
        })
    }

    fn aim(&self) -> String {
        say!(
            "Take {disks} disk to {goal}." | "Take {disks} disks to {goal}.",
            disks = self.disks,
            goal = self.pegs().name(self.goal()),
        )
    }

    fn rules(&self) -> String {
        say!(
            "A move takes a top disk one peg right or down. A peg on the way holds only one disk. The start and the goal hold any number, never a larger on a smaller."
        )
    }

    /// The aim and the rules in few enough words for a phone's caption.
    fn task(&self) -> String {
        say!(
            "Step {disks} disk right or down to {goal}."
                | "Step {disks} disks right or down to {goal}: one per peg on the way, never a larger on a smaller.",
            disks = self.disks,
            goal = self.pegs().name(self.goal()),
        )
    }

    fn with_one_more_disk(&self) -> Option<Options> {
        Some(Self { disks: (self.disks + 1).min(MOST_DISKS), ..*self }.options())
    }

    fn offers(&self) -> Vec<Offer> {
        if self.is_solvable() {
            return Vec::new();
        }
        let fewer = Self { disks: self.capacity(), ..*self };
        let offer = |grid: Self| Offer { label: grid.size(), options: grid.options() };
        [Some(fewer), self.enlarged()].into_iter().flatten().map(offer).collect()
    }

    fn chapters(&self) -> Vec<Chapter> {
        let [sets_out, arrives] = self.crossing();
        vec![
            Chapter { title: say!("Park the small disks"), start: Count::ZERO },
            Chapter { title: say!("Cross"), start: sets_out.into() },
            Chapter { title: say!("Gather, largest first"), start: arrives.into() },
        ]
    }

    fn proof(&self) -> Vec<ProofStep> {
        super::proof::steps(*self)
    }
}
