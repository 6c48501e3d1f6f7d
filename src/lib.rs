//! Exact solutions, a referee and pictures for three Towers of Hanoi puzzles: the grid, the
//! classic puzzle with its variants, and magic balls.
//!
//! Count, list, check and draw a grid:
//!
//! ```
//! use hanoi_grid::{Grid, Puzzle, render::Still, text::{Verdict, check}};
//!
//! let grid = Grid::new(2, 2, 2)?;
//! assert_eq!(grid.count(), Some(4u32.into()));
//! for one in grid.moves() {
//!     println!("{one}"); // Move disk 1 from (1, 1) to (2, 1).
//! }
//! let report = check(&grid, "1,1 down\n1,1 right\n1,2 down\n2,1 right")?;
//! assert_eq!(report.verdict, Verdict::Optimal);
//! let svg = Still::of(&grid, 3u32)?.captioned(true).svg();
//! # assert!(svg.contains("Move 3 of 4"));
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
