//! The grid in words.

use super::{Grid, LONGEST_SIDE};
use crate::{
    Count, Move, Rules, Solution, Story,
    count::{brief, counted, grouped},
    words::{Caption, Chapter, Offer, ProofStep, Summary},
};

impl Grid {
    pub(super) fn board_name(self) -> String {
        format!("{} × {}", self.rows, self.cols)
    }

    pub(super) fn shortage(self) -> String {
        format!(
            "Disk {} needs a free lane of {} pegs. That leaves {} to park {}.",
            grouped(self.disks),
            grouped(self.distance() + 1),
            counted(self.parking_places(), "place"),
            counted(self.disks - 1, "smaller disk"),
        )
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

    fn offers(self) -> Vec<Offer> {
        let fewer = Self { disks: self.capacity(), ..self };
        let offer = |grid: Self| Offer {
            label: format!("{} on {}", counted(grid.disks, "disk"), grid.board_name()),
            options: grid.fragment(),
        };
        [Some(fewer), self.enlarged()].into_iter().flatten().map(offer).collect()
    }

    fn purpose(self, Move { disk, to, .. }: Move) -> String {
        let route = self.route(disk);
        let made = to / self.cols + to % self.cols;
        let fixed = match (disk == self.disks, to == self.goal()) {
            (_, true) if disk == 1 => "which completes the tower",
            (true, true) => "the goal, where the largest must arrive first",
            (true, false) => "along the free lane",
            (false, true) => return format!("the goal, on top of disk {}", grouped(disk + 1)),
            _ if made > route.parked() => {
                "heading for the goal now that the larger disks are ahead"
            }
            _ if made == route.parked() => "where it parks out of the way",
            _ => {
                let place = self.pegs().phrase(route.peg(route.parked()));
                return format!("on its way to park at {place}");
            }
        };
        fixed.to_owned()
    }
}

impl Story for Grid {
    fn summary(&self) -> Summary {
        let limit = format!(
            "The {} board takes at most {}.",
            self.board_name(),
            counted(self.capacity(), "disk")
        );
        let label = "Minimum number of moves";
        if !self.is_solvable() {
            let headline = "Impossible".to_owned();
            return Summary { label, headline, arithmetic: limit, offers: self.offers() };
        }
        let (disks, steps) = (counted(self.disks, "disk"), counted(self.distance(), "step"));
        let arithmetic = format!("{disks} × {steps} each. {limit}");
        Summary { label, headline: brief(&self.count()), arithmetic, offers: Vec::new() }
    }

    fn caption(&self, step: &Count) -> Caption {
        if !self.is_solvable() {
            return Caption::new("Impossible.", self.shortage());
        }
        let Some(last) = self.nth_move(step) else {
            let (disks, goal) = (counted(self.disks, "disk"), self.pegs().phrase(self.goal()));
            let task = format!("Take {disks} to {goal}, one peg right or down at a time.");
            return Caption::new("Start.", task);
        };
        let way = if last.from == Some(last.to - 1) { "right" } else { "down" };
        Caption::new(
            format!("Disk {}", grouped(last.disk)),
            format!("steps {way} to {}, {}.", self.pegs().phrase(last.to), self.purpose(last)),
        )
    }

    fn chapters(&self) -> Vec<Chapter> {
        let [sets_out, arrives] = self.crossing();
        let starts =
            [("Park the small disks", 0), ("Cross", sets_out), ("Gather, largest first", arrives)];
        starts.map(|(title, start)| Chapter { title: title.into(), start: start.into() }).into()
    }

    fn proof(&self) -> Vec<ProofStep> {
        super::proof::steps(*self)
    }
}
