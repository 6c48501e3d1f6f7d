//! Magic balls in words, and why no play does better.

use super::{
    Balls, picture,
    solver::{layer_of, opener},
    sum,
};
use crate::{
    Count, Disk, Picture, Rules, Solution, Story,
    count::{counted, grouped},
    scene::{Moment, Viewport},
    words::{Caption, Chapter, Figure, ProofStep, Summary},
};

/// The ball that `ball` lands on, unless it opens a peg.
fn cushion(ball: Disk) -> Option<Disk> {
    let layer = layer_of(ball);
    (ball != opener(layer).max(1)).then(|| layer * layer - ball)
}

impl Story for Balls {
    fn summary(&self) -> Summary {
        Summary {
            label: "Most balls",
            headline: grouped(self.disks()),
            arithmetic: format!(
                "⌊({} + 1)² / 2⌋ − 1. Ball {} fits on no peg.",
                self.pegs,
                grouped(self.disks() + 1)
            ),
            offers: Vec::new(),
        }
    }

    fn caption(&self, step: &Count) -> Caption {
        let Some(last) = self.nth_move(step) else {
            let task = "Place balls 1, 2, 3… Two may touch only if their sum is a square.";
            return Caption::new("Start.", task);
        };
        let peg = last.to + 1;
        let mut rest = match cushion(last.disk) {
            Some(below) => format!("goes on peg {peg}, since {}", sum(below, last.disk)),
            None if last.disk == 1 => "opens peg 1".to_owned(),
            None => format!("opens peg {peg}, since it makes a square with no top ball"),
        };
        if last.disk == self.disks() {
            rest += &format!("; ball {} then fits nowhere", grouped(last.disk + 1));
        }
        Caption::new(format!("Ball {}", grouped(last.disk)), rest + ".")
    }

    fn chapters(&self) -> Vec<Chapter> {
        let stride = self.pegs.div_ceil(5);
        let chapter = |peg: u32| Chapter {
            title: format!("Peg {peg}{}", if stride > 1 { " on" } else { "" }),
            start: opener(peg).saturating_sub(1).into(),
        };
        (1..=self.pegs).step_by(stride as usize).map(chapter).collect()
    }

    fn proof(&self) -> Vec<ProofStep> {
        let balls = *self;
        let (pegs, failing) = (self.pegs, self.disks() + 1);
        let (low, high) = (failing - pegs, failing);
        let after = |placed: Disk| -> Option<Figure> {
            Some(Box::new(move |size| {
                balls.draw(&Moment::still(&balls.position(&placed.into())), &Viewport::whole(size))
            }))
        };
        vec![
            ProofStep {
                title: "The rules",
                text: format!(
                    "Balls 1, 2, 3… go in order on top of {}. Two may touch only if their sum is a \
                     square. Place as many as you can.",
                    counted(pegs, "peg")
                ),
                figure: after(self.disks() / 2),
            },
            ProofStep {
                title: "Take the first peg that fits",
                text: format!(
                    "Then peg n is opened by ball ⌊n² / 2⌋. Ball {} would open peg {}, so this play \
                     places {}.",
                    grouped(failing),
                    grouped(pegs + 1),
                    counted(self.disks(), "ball")
                ),
                figure: after(self.disks()),
            },
            ProofStep {
                title: "No play does better",
                text: format!(
                    "Any two of the {} from {} to {} sum to at least {} and at most {}: above {pegs}² \
                     and below {}². None can touch another, and a ball between two of them would be \
                     one of them. So each needs its own peg, and that is one peg too many.",
                    counted(pegs + 1, "ball"),
                    grouped(low),
                    grouped(high),
                    grouped(2 * low + 1),
                    grouped(2 * high - 1),
                    pegs + 1,
                ),
                figure: Some(Box::new(move |size| picture::gap_between_squares(balls, size))),
            },
        ]
    }
}
