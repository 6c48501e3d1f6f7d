//! The Rust library, as another crate has it.

#![cfg(feature = "toolkit")]

use hanoi_grid::{
    Balls, Classic, Count, Grid, NamedMove, Order, PegName, Puzzle, Refusal, Rule, Rules,
    options::{OptionError, Options},
    puzzles,
    render::Still,
    scene::Theme,
};
use std::error::Error;

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn constructors_make_each_puzzle() -> Outcome {
    let count = |moves: u32| Some(Count::from(moves));
    assert_eq!(Grid::new(10, 4, 4)?.count(), count(60));
    assert_eq!(Grid::new(11, 4, 4)?.count(), None);
    assert_eq!(Classic::new(3)?.count(), count(7));
    assert_eq!(Classic::with_pegs(8, 4)?.count(), count(33));
    assert_eq!(Classic::with_rule(3, Rule::Adjacent)?.count(), count(26));
    assert_eq!(Classic::between("AAC", "BBC")?.count(), count(3));
    assert_eq!(Balls::new(4)?.count(), count(11));
    Ok(())
}

#[test]
fn constructors_name_the_option_that_they_refuse() {
    fn refused<T>(result: Result<T, OptionError>) -> String {
        result.err().expect("a refusal").option
    }
    assert_eq!(refused(Grid::new(0, 3, 3)), "disks");
    assert_eq!(refused(Grid::new(2, 1, 3)), "rows");
    assert_eq!(refused(Grid::new(2, 3, u32::MAX)), "cols");
    assert_eq!(refused(Classic::new(10_001)), "disks");
    assert_eq!(refused(Classic::with_pegs(3, 2)), "pegs");
    assert_eq!(refused(Classic::between("AAD", "CCC")), "from");
    assert_eq!(refused(Classic::between("AAA", "CC")), "to");
    assert_eq!(
        Balls::new(0).unwrap_err().to_string(),
        "pegs must be a whole number from 1 to 1,000; “0” is too small."
    );
}

#[test]
fn moves_are_those_of_the_solution() -> Outcome {
    // They are made 4,096 at a time: so one short of a batch, two whole batches, and parts of one.
    let puzzles: [(&dyn Puzzle, usize); 4] = [
        (&Classic::new(12)?, 4095),
        (&Grid::new(128, 33, 33)?.in_order(Order::Convoy), 8192),
        (&Classic::with_rule(9, Rule::Adjacent)?, 19_682),
        (&Balls::new(100)?, 5099),
    ];
    for (puzzle, count) in puzzles {
        let solution = puzzle.solution().unwrap();
        let named = solution.moves_after(&Count::ZERO).map(|one| puzzle.pegs().named(one));
        assert!(puzzle.moves().eq(named), "{}", puzzle.options());
        assert_eq!(puzzle.moves().count(), count);
    }
    Ok(())
}

#[test]
fn moves_are_made_only_when_asked_for() -> Outcome {
    let first = Classic::new(100)?.moves().next().unwrap();
    let (from, to) = (Some(PegName::Letter('A')), PegName::Letter('B'));
    assert_eq!(first, NamedMove { disk: 1, from, to });
    assert_eq!(first.to_string(), "Move disk 1 from A to B.");
    assert_eq!(Grid::new(6, 3, 3)?.moves().next(), None);
    Ok(())
}

#[test]
fn a_puzzles_options_build_it_again() -> Outcome {
    let puzzles: [&dyn Puzzle; 7] = [
        &Grid::new(5, 3, 3)?,
        &Grid::new(4, 2, 5)?.in_order(Order::Convoy),
        &Classic::new(0)?,
        &Classic::with_pegs(6, 5)?,
        &Classic::with_rule(3, Rule::Cyclic)?,
        &Classic::between("CCA", "AAC")?,
        &Balls::new(7)?,
    ];
    for puzzle in puzzles {
        let link = puzzle.options().to_string();
        let again = puzzles::build(&Options::parse(&link))?;
        assert_eq!(again.options(), puzzle.options());
        assert!(again.moves().eq(puzzle.moves()), "{link}");
    }
    Ok(())
}

#[test]
fn a_still_shows_any_step_that_exists() -> Outcome {
    let classic = Classic::new(3)?;
    let still = Still::of(&classic, 4u32)?;
    let linked = Still::new(Options::parse("puzzle=classic&disks=3&step=4"), Theme::Light)?;
    assert!(still.description().starts_with("Move 4 of 7. Disk 3 "));
    assert_eq!(still.svg(), linked.svg());
    assert!(still.tikz().contains(r"\begin{tikzpicture}"));
    assert_eq!(Still::of(&classic, 8u32).err().unwrap().option, "step");
    Ok(())
}

#[test]
fn the_referee_says_which_rule_a_move_breaks() -> Outcome {
    let classic = Classic::new(2)?;
    let mut position = classic.start();
    classic.play(&mut position, Some(0), 1)?;
    assert_eq!(
        classic.play(&mut position, Some(0), 1),
        Err(Refusal::OnSmaller { disk: 2, smaller: 1, peg: PegName::Letter('B') })
    );
    Ok(())
}

/// The examples in the documentation of release 0.1, each with only the imports that it had.
mod first_examples {
    use super::Outcome;

    #[test]
    fn any_move_comes_directly() -> Outcome {
        use hanoi_grid::{Count, options::Options, puzzles};

        let puzzle = puzzles::build(&Options::parse("puzzle=classic&disks=64"))?;
        let solution = puzzle.solution().expect("the classic puzzle is never impossible");
        assert_eq!(solution.count(), Count::from(u64::MAX));

        let halfway = solution.nth_move(&Count::from(1u64 << 63)).unwrap();
        assert_eq!((halfway.disk, puzzle.pegs().journey(halfway)), (64, "from A to C".into()));
        Ok(())
    }

    #[test]
    fn the_referee() -> Outcome {
        use hanoi_grid::{options::Options, puzzles};

        let grid = puzzles::build(&Options::parse("disks=2&size=2"))?;
        let peg = |name| grid.pegs().find(name).unwrap();
        let mut position = grid.start();
        assert!(grid.play(&mut position, Some(peg("1,1")), peg("2,1")).is_ok());
        // The one change: the error was a String.
        assert_eq!(
            grid.play(&mut position, Some(peg("2,1")), peg("1,1")).unwrap_err().to_string(),
            "A disk moves one peg right or down, so not from (2, 1) to (1, 1).",
        );
        Ok(())
    }

    #[test]
    fn the_judge() {
        use hanoi_grid::{puzzles::grid, text::judge};

        assert_eq!(judge(&grid::KIND, "1\n2 2\n").unwrap().output, "Grid #1: 4\n\n");
    }

    #[test]
    fn the_checker() -> Outcome {
        use hanoi_grid::{
            options::Options,
            puzzles,
            text::{Verdict, check},
        };

        let puzzle = puzzles::build(&Options::parse("puzzle=classic&disks=2"))?;
        assert_eq!(check(&*puzzle, "[(0, 1), (0, 2), (1, 2)]")?.verdict, Verdict::Optimal);
        assert_eq!(check(&*puzzle, "A -> B\nA -> B")?.line, Some(2));
        Ok(())
    }

    #[test]
    fn a_picture() -> Outcome {
        use hanoi_grid::{options::Options, render::Exhibit, scene::Theme};

        let options = Options::parse("puzzle=classic&disks=3&step=4");
        let svg = Exhibit::new(options, Theme::Light)?.captioned(true).svg();
        assert!(svg.contains("Move 4 of 7"));
        Ok(())
    }
}
