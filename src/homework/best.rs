//! The most disks that a student has got across each board, as a link has them: `5-3x3_7-4x4`.

use crate::{
    messages::label,
    options::{Lifetime, Options, Spec, Values},
    puzzles::{Challenge, grid::Grid},
};
use serde::Serialize;

pub const BEST: Spec =
    Spec::new("best", label!("Best"), Values::Text(label!("disks and a board, such as 4-3x3")), "")
        .lasting(Lifetime::Visit);

fn entries(options: &Options) -> impl Iterator<Item = (&str, &str)> {
    options.text(&BEST).split('_').filter_map(|entry| entry.split_once('-'))
}

pub fn read(options: &Options, challenge: &Challenge) -> u32 {
    on_board(options, &challenge.board)
}

fn on_board(options: &Options, wanted: &str) -> u32 {
    let entry = entries(options).find(|(_, board)| *board == wanted);
    entry.and_then(|(disks, _)| disks.parse().ok()).unwrap_or(0)
}

/// Where a student begins to find out how many disks get across.
pub const FIRST_CHALLENGE: &str = "puzzle=grid&disks=2&size=3&mode=try&answers=hidden&best=0-3x3";
/// Their limits, 2, 5 and 10, are enough to guess the formula from.
const USUAL_BOARDS: [&str; 3] = ["2x2", "3x3", "4x4"];

/// A board in the table of a student's bests.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Best {
    pub board: String,
    pub disks: u32,
    pub is_on_show: bool,
    /// The puzzle to try next on this board.
    pub next: Options,
}

/// The usual boards, then any others that were played, and the one on show.
pub fn table(options: &Options, shown: &Challenge) -> Vec<Best> {
    let mut boards = USUAL_BOARDS.to_vec();
    for board in entries(options).map(|(_, board)| board).chain([shown.board.as_str()]) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    let mut rows: Vec<Best> = Vec::new();
    for board in boards {
        let disks = on_board(options, board);
        // A board that is new to the student starts above their best on the one before.
        let beaten = if disks > 0 { disks } else { rows.last().map_or(0, |row| row.disks) };
        let Some(next) = Grid::on_board(board, beaten.max(1).saturating_add(1)) else { continue };
        let is_on_show = board == shown.board;
        rows.push(Best { board: board.replace('x', " × "), disks, is_on_show, next });
    }
    rows
}

/// The other boards keep their bests.
pub fn write(options: &mut Options, challenge: &Challenge, disks: u32) {
    let others =
        entries(options).filter(|&(disks, board)| board != challenge.board && disks != "0");
    let others: String = others.map(|(disks, board)| format!("{disks}-{board}_")).collect();
    options.set(BEST.name, &format!("{others}{disks}-{}", challenge.board));
}
