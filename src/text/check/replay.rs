//! Has the referee play a list, in one reading.

use super::{
    list::{Entry, List},
    reading::Reading,
    vocabulary::{Direction, NO_SUCH_NUMBER},
    written::{Spot, Written},
};
use crate::{
    model::{Disk, Move, Peg, Position},
    puzzles::Puzzle,
    text::check::fragments::capitalised,
};

/// How far a list gets.
pub struct Replay<'a> {
    pub position: Position,
    pub moves: usize,
    pub fault: Option<Fault<'a>>,
    pub solves: bool,
}

/// The first move that cannot be made.
pub struct Fault<'a> {
    pub line: usize,
    pub text: &'a str,
    pub refusal: Refusal,
}

pub struct Refusal {
    pub reason: String,
    pub pegs: Option<(Option<Peg>, Peg)>,
    /// The list may be right, in names that are not known here.
    pub is_unsure: bool,
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self { reason, pegs: None, is_unsure: false }
    }
}

/// Hands each legal move to `keep`.
pub fn replay<'a>(
    puzzle: &dyn Puzzle,
    list: &List<'a>,
    reading: &Reading,
    keep: &mut dyn FnMut(Move),
) -> Replay<'a> {
    let position = puzzle.start();
    let mut game = Game { puzzle, list, reading, pegs_by_disk: position.pegs_by_disk(), position };
    let (mut seen, mut moves) = (0, 0);
    let walked = list.walk(|line, clause, entry| {
        let Entry::Move(mut written) = entry else { return Ok(()) };
        seen += 1;
        if reading.left_out.is_some_and(|(index, _)| index + 1 == seen) {
            return Ok(());
        }
        if reading.is_rearranged {
            written = written.rearranged().unwrap_or(written);
        }
        let text = || clause.text.trim().trim_end_matches([',', ';', '(', '[', '{', ' ']);
        keep(game.play(&written).map_err(|refusal| Fault {
            line: line.number,
            text: text(),
            refusal,
        })?);
        moves += 1;
        Ok(())
    });
    let solves = walked.is_ok() && puzzle.is_goal(&game.position);
    Replay { position: game.position, moves, fault: walked.err(), solves }
}

struct Game<'a> {
    puzzle: &'a dyn Puzzle,
    list: &'a List<'a>,
    reading: &'a Reading<'a>,
    position: Position,
    /// For moves that name their disk and not their source.
    pegs_by_disk: Vec<Peg>,
}

impl Game<'_> {
    fn play(&mut self, written: &Written) -> Result<Move, Refusal> {
        let number = self.reading.disk_number(written);
        let from = match written.from {
            Some(spot) => Some(self.peg(spot)?),
            None if self.list.pegs.is_placing() => None,
            None => Some(self.pegs_by_disk[self.disk_to_find(number)? as usize - 1]),
        };
        let to = self.target(written, from)?;
        let refuse = |reason| Refusal { reason, pegs: Some((from, to)), is_unsure: false };
        if let Some(number) = number {
            self.expect_next(number, from).map_err(refuse)?;
        }
        let legal = self
            .puzzle
            .play(&mut self.position, from, to)
            .map_err(|refusal| refuse(refusal.to_string()))?;
        if let Some(peg) = self.pegs_by_disk.get_mut(legal.disk as usize - 1) {
            *peg = to;
        }
        Ok(legal)
    }

    fn peg(&self, spot: Spot) -> Result<Peg, Refusal> {
        let Reading { naming, tally, .. } = self.reading;
        naming.peg(spot).ok_or_else(|| Refusal {
            is_unsure: !naming.is_slip(spot, tally),
            ..format!("There is no {spot}.").into()
        })
    }

    fn target(&self, written: &Written, from: Option<Peg>) -> Result<Peg, Refusal> {
        let named = written.to.map(|spot| self.peg(spot)).transpose()?;
        let (Some(from), Some(direction)) = (from, written.direction) else {
            return named.ok_or_else(|| "A move needs a peg to go to.".to_owned().into());
        };
        let side = match direction {
            Direction::Up => "above",
            Direction::Down => "below",
            Direction::Left => "left of",
            Direction::Right => "right of",
        };
        let phrase = |peg| self.list.pegs.phrase(peg);
        match (self.reading.naming.neighbour(from, direction), named) {
            (Some(next), _) if named.is_none_or(|named| named == next) => Ok(next),
            (_, Some(to)) => {
                Err(format!("{} is not the peg {side} {}.", phrase(to), phrase(from)).into())
            }
            (_, None) => Err(format!("There is no peg {side} {}.", phrase(from)).into()),
        }
    }

    fn disk(&self, number: u32) -> Result<Disk, String> {
        self.reading.disk(number, self.list.disks).ok_or_else(|| match number {
            NO_SUCH_NUMBER => format!("There is no such {}.", self.puzzle.piece().noun()),
            _ => format!("There is no {} {number}.", self.puzzle.piece().noun()),
        })
    }

    fn disk_to_find(&self, number: Option<u32>) -> Result<Disk, Refusal> {
        let unnamed = || Refusal { is_unsure: true, ..String::from("No disk is named.").into() };
        Ok(self.disk(number.ok_or_else(unnamed)?)?)
    }

    /// Checks that the move names the piece it takes. Like the referee, it counts from 1.
    fn expect_next(&self, number: u32, from: Option<Peg>) -> Result<(), String> {
        let piece = self.puzzle.piece().noun();
        let name = |disk| format!("{} {disk}", capitalised(piece));
        match from.filter(|_| !self.list.pegs.is_placing()) {
            Some(peg) => match (self.disk(number)?, self.position.top(peg)) {
                (disk, Some(top)) if disk != top => {
                    let peg = self.list.pegs.phrase(peg);
                    Err(format!("{} is not the top disk on {peg}; disk {top} is.", name(disk)))
                }
                _ => Ok(()),
            },
            // One piece too many is left to the referee, who can say why it does not fit.
            None => {
                match (self.reading.disk(number, self.list.disks + 1), self.position.placed() + 1) {
                    (Some(disk), next) if disk == next => Ok(()),
                    (_, next) => Err(format!("{} is the next to be placed.", name(next))),
                }
            }
        }
    }
}
