//! What every puzzle and variant must do. A new one adds its options to these two lists.

use crate::{
    model::Count,
    puzzles::Puzzle,
    scene::{Moment, Size, Viewport},
    tests::{
        support::{puzzle, random_up_to, rules},
        survey::Survey,
    },
};

fn small_puzzles() -> Vec<String> {
    let mut all = Vec::new();
    for (rows, cols) in (2..=6).flat_map(|rows| (2..=6).map(move |cols| (rows, cols))) {
        for disks in 1..=(rows - 1) * (cols - 1) + 1 {
            let grid = |order| format!("disks={disks}&rows={rows}&cols={cols}&order={order}");
            all.extend(["single", "convoy"].map(grid));
        }
    }
    for disks in 0..=5 {
        for rule in rules() {
            for (from, to) in "ABC".chars().flat_map(|from| "ABC".chars().map(move |to| (from, to)))
            {
                all.push(format!("puzzle=classic&disks={disks}&rule={rule}&from={from}&to={to}"));
            }
        }
    }
    for pegs in 4..=16 {
        all.extend(
            [0, 1, 2, 7, 25].map(|disks| format!("puzzle=classic&disks={disks}&pegs={pegs}&to=B")),
        );
    }
    for ends in ["from=CCA&to=AAC", "from=ABCABC", "to=BACCAB", "from=ABA&to=CCA"] {
        all.push(format!("puzzle=classic&{ends}"));
    }
    all.extend((1..=20).map(|pegs| format!("puzzle=balls&pegs={pegs}")));
    all
}

fn large_puzzles() -> Vec<String> {
    let mixed = format!("puzzle=classic&from={}&to={}", "ABCCB".repeat(40), "BBAC".repeat(50));
    let fixed = [
        "disks=9802&size=100",
        "disks=9802&size=100&order=convoy",
        "disks=998002&size=1000",
        "disks=998002&size=1000&order=convoy",
        "disks=1000&rows=2&cols=1000&order=convoy",
        "puzzle=classic&disks=64",
        "puzzle=classic&disks=10000",
        "puzzle=classic&disks=10000&pegs=4",
        "puzzle=classic&disks=300&pegs=5",
        "puzzle=classic&disks=10000&pegs=16",
        "puzzle=balls&pegs=1000",
    ];
    let ruled = rules().iter().flat_map(|rule| {
        ["B", "C"].map(|to| format!("puzzle=classic&disks=100&rule={rule}&to={to}"))
    });
    fixed.map(String::from).into_iter().chain([mixed]).chain(ruled).collect()
}

/// Has the referee play the whole solution, calling `at_each_step` before each move.
fn replay(options: &str, mut at_each_step: impl FnMut(&dyn Puzzle, u64, &crate::model::Position)) {
    let puzzle = puzzle(options);
    let solution = puzzle.solution().unwrap();
    let mut position = puzzle.start();
    let mut made = 0;
    for next in solution.moves_after(&Count::ZERO) {
        at_each_step(&*puzzle, made, &position);
        assert_eq!(puzzle.play(&mut position, next.from, next.to), Ok(next), "{options}");
        made += 1;
    }
    at_each_step(&*puzzle, made, &position);
    assert!(puzzle.is_goal(&position), "{options}");
    assert_eq!(solution.count(), made.into(), "{options}");
}

#[test]
fn solutions_are_legal_and_seeking_equals_replay() {
    for options in small_puzzles() {
        let solution = puzzle(&options).solution().unwrap();
        let moves: Vec<_> = solution.moves_after(&Count::ZERO).collect();
        replay(&options, |_, step, position| {
            assert_eq!(solution.position(&step.into()), *position, "{options} at {step}");
            let ahead = moves[step as usize..].iter().copied().take(3);
            assert!(solution.moves_after(&step.into()).take(3).eq(ahead), "{options} at {step}");
        });
        assert_eq!(solution.nth_move(&Count::ZERO), None);
        assert_eq!(solution.nth_move(&(solution.count() + 1u32)), None);
    }
}

#[test]
fn every_solvable_contest_input_is_solved_in_both_orders() {
    for (disks, size) in (1..=100).flat_map(|disks| (2..=100).map(move |size| (disks, size))) {
        if disks <= (size - 1) * (size - 1) + 1 {
            for order in ["single", "convoy"] {
                replay(&format!("disks={disks}&size={size}&order={order}"), |_, _, _| {});
            }
        }
    }
}

#[test]
fn long_solutions_are_legal_throughout() {
    for options in [
        "disks=9802&size=100",
        "disks=9802&size=100&order=convoy",
        "puzzle=classic&disks=300&pegs=5",
        "puzzle=classic&disks=10000&pegs=16",
        "puzzle=balls&pegs=1000",
    ] {
        replay(options, |_, _, _| {});
    }
}

#[test]
fn position_k_plus_the_next_move_is_position_k_plus_one() {
    let mut random = fastrand::Rng::with_seed(7);
    for options in large_puzzles() {
        let puzzle = puzzle(&options);
        let solution = puzzle.solution().unwrap();
        let last = solution.count() - 1u32;
        let random_steps: Vec<_> = (0..8).map(|_| random_up_to(&mut random, &last)).collect();
        for step in random_steps.into_iter().chain([Count::ZERO, last]) {
            let mut position = solution.position(&step);
            let next = solution.nth_move(&(&step + 1u32)).unwrap();
            assert_eq!(puzzle.play(&mut position, next.from, next.to), Ok(next), "{options}");
            assert!(position == solution.position(&(&step + 1u32)), "{options} at {step}");
        }
        assert!(puzzle.is_goal(&solution.position(&solution.count())), "{options}");
    }
}

#[test]
fn beats_and_chapters_divide_the_solution() {
    for options in small_puzzles() {
        let puzzle = puzzle(&options);
        let solution = puzzle.solution().unwrap();
        let mut step = Count::ZERO;
        while step < solution.count() {
            let beat = solution.beat_after(&step);
            assert_eq!(solution.beat_start(&beat), step, "{options}");
            step = solution.beat_start(&(beat + 1u32));
        }
        assert_eq!(step, solution.count(), "{options}");
        let starts: Vec<_> = puzzle.chapters().into_iter().map(|chapter| chapter.start).collect();
        assert!(starts.is_sorted() && starts.iter().all(|start| *start <= step), "{options}");
        assert!(starts.first().is_none_or(|first| *first == Count::ZERO), "{options}");
    }
}

#[test]
fn everything_can_be_told_and_drawn_at_any_size() {
    let mut random = fastrand::Rng::with_seed(11);
    let sizes =
        [(850.0, 430.0), (340.0, 300.0), (1.0, 1.0)].map(|(width, height)| Size { width, height });
    for options in small_puzzles().into_iter().step_by(7).chain(large_puzzles()) {
        let puzzle = puzzle(&options);
        let solution = puzzle.solution().unwrap();
        let step = random_up_to(&mut random, &solution.count());
        let (position, latest) = (solution.position(&step), solution.nth_move(&step));
        let caption = puzzle.caption(&step);
        let names_the_disk =
            |disk: u32| caption.lead.replace(',', "").ends_with(&format!(" {disk}"));
        assert!(latest.is_none_or(|last| names_the_disk(last.disk)), "{options}: {caption:?}");
        for size in sizes {
            for view in puzzle.views().into_iter().map(Some) {
                let moment = Moment { step: Some(&step), latest, view, ..Moment::still(&position) };
                let mut scene = puzzle.draw(&moment, &Viewport::whole(size));
                scene.shapes.extend(
                    puzzle.draw_view(&moment, size).into_iter().flat_map(|c| c.scene.shapes),
                );
                assert!(Survey::of(scene).is_finite(), "{options} at {size:?}");
            }
        }
        for step in puzzle.proof() {
            for (size, time) in [(sizes[0], 0.3), (sizes[1], 1.0)] {
                assert!(Survey::of(step.draw(size, time)).is_finite(), "{options}");
            }
        }
    }
}
