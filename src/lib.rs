//! Exact solutions, a referee and pictures for three Towers of Hanoi puzzles: the grid, the
//! classic puzzle with its variants, and magic balls.
//!
//! Any move and any position comes directly, however long the solution is:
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
//! use hanoi_grid::{options::Options, puzzles};
//!
//! let grid = puzzles::build(&Options::parse("disks=2&size=2"))?;
//! let peg = |name| grid.pegs().find(name).unwrap();
//! let mut position = grid.start();
//! assert!(grid.play(&mut position, Some(peg("1,1")), peg("2,1")).is_ok());
//! assert_eq!(
//!     grid.play(&mut position, Some(peg("2,1")), peg("1,1")).unwrap_err(),
//!     "A disk moves one peg right or down, so not from (2, 1) to (1, 1).",
//! );
//! # Ok::<(), hanoi_grid::options::OptionError>(())
//! ```

pub mod count;
pub mod options;
pub mod outlook;
mod pegs;
pub mod playback;
mod position;
mod puzzle;
pub mod puzzles;
#[cfg(feature = "toolkit")]
pub mod render;
pub mod scene;
pub mod session;
#[cfg(feature = "toolkit")]
pub mod text;
#[cfg(feature = "web")]
mod wasm;
pub mod words;

pub use count::Count;
pub use pegs::{NamedMove, NamedPosition, Pegs};
pub use position::{Disk, Move, Peg, Position};
pub use puzzle::{Moves, OneByOne, Picture, Puzzle, Rules, Run, Solution, Story};
