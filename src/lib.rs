//! Exact solutions, a referee and pictures for three Towers of Hanoi puzzles: the grid, the
//! classic puzzle with its variants, and magic balls.
//!
//! Count, list, check and draw a grid:
//!
//! ```
//! use hanoi_grid::{Grid, Puzzle, render::Still, text::{Verdict, check}};
//!
//! let (disks, rows, cols) = (3, 2, 4);
//! let grid = Grid::new(disks, rows, cols)?;
//! let count = grid.count().expect("this many disks can cross"); // a big integer
//! assert_eq!(count.to_string(), "12");
//!
//! let moves: Vec<String> = grid.moves().map(|one| one.to_string()).collect();
//! assert_eq!(moves[0], "Move disk 1 from (1, 1) to (2, 1).");
//! assert_eq!(check(&grid, &moves.join("\n"))?.verdict, Verdict::Optimal);
//!
//! let last_step = Still::of(&grid, count)?.captioned(true).svg();
//! # assert!(last_step.contains("Move 12 of 12"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A puzzle can also be built from a link. Any move and any position comes directly, however long
//! the solution is:
//!
//! ```
//! use hanoi_grid::{Count, options::Options, puzzles};
//!
//! let puzzle = puzzles::build(&Options::parse("puzzle=classic&disks=64"))?;
//! let solution = puzzle.solution().expect("the classic puzzle is never impossible");
//! assert_eq!(solution.count(), Count::from(u64::MAX));
//!
//! let halfway = solution.nth_move(&Count::from(1u64 << 63)).unwrap();
//! assert_eq!((halfway.disk, puzzle.pegs().journey(halfway)), (64, "from A to C".into()));
//! # Ok::<(), hanoi_grid::options::OptionError>(())
//! ```
//!
//! The referee applies any move, or says why not:
//!
//! ```
//! use hanoi_grid::{Grid, Refusal, Rules};
//!
//! let grid = Grid::new(2, 2, 2)?;
//! let peg = |name| grid.pegs().find(name).unwrap();
//! let mut position = grid.start();
//! assert!(grid.play(&mut position, Some(peg("1,1")), peg("2,1")).is_ok());
//! let refusal = grid.play(&mut position, Some(peg("2,1")), peg("1,1")).unwrap_err();
//! assert!(matches!(refusal, Refusal::NotRightOrDown { .. }));
//! assert_eq!(refusal.to_string(), "A disk moves one peg right or down, so not from (2, 1) to (1, 1).");
//! # Ok::<(), hanoi_grid::options::OptionError>(())
//! ```

// Much of the engine serves only the player in the browser. The toolkit's build reports dead code.
#![cfg_attr(not(all(feature = "web", feature = "toolkit")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod debugger;
mod homework;
#[cfg(feature = "toolkit")]
mod input;
mod messages;
mod model;
pub mod options;
mod player;
pub mod puzzles;
#[cfg(feature = "toolkit")]
pub mod render;
pub mod scene;
#[cfg(feature = "toolkit")]
pub mod text;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub mod typescript;
#[cfg(feature = "web")]
mod wasm;

// They lie with the other tests, and are compiled here to reach what is private.
#[cfg(test)]
#[path = "../tests/engine/mod.rs"]
mod tests;

pub use model::{
    Count, Disk, Move, Moves, NamedMove, Peg, PegName, Pegs, Piece, Position, Refusal, Rules,
    Solution,
};
pub use puzzles::{
    Puzzle,
    balls::Balls,
    classic::{Classic, Rule},
    grid::{Grid, Order},
};
