//! Why the count is right, with the current numbers.

use super::{Grid, START, plot};
use crate::{
    Count, Picture, Rules, Solution,
    count::{counted, grouped},
    scene::{Moment, Paint, Role, Scene, Size, Viewport},
    words::{Figure, ProofStep},
};

pub fn steps(grid: Grid) -> Vec<ProofStep> {
    let (distance, capacity) = (grouped(grid.distance()), counted(grid.capacity(), "disk"));
    let (down, across) = (grid.rows - 1, grid.cols - 1);
    let verdict = if grid.is_solvable() {
        format!(
            "Park from the bottom row up, left to right, so that sizes grow toward the lane. Then \
             each disk in turn, largest first, finds its way right and down free. That makes {} × \
             {distance} = {} moves.",
            grouped(grid.disks),
            grouped(grid.count()),
        )
    } else {
        format!("{} One of them must stand in the lane, and it cannot move back.", grid.shortage())
    };
    let full = Grid { disks: grid.disks.min(grid.capacity()), ..grid };
    let step = |title, text, figure: Figure| ProofStep { title, text, figure: Some(figure) };
    vec![
        step(
            "The rules",
            "Move the tower from the top left peg to the bottom right one. A move takes a top disk \
             one peg right or down. Only those two corners hold more than one disk, and never a \
             larger on a smaller."
                .to_owned(),
            Box::new(move |size| after_trips(full, 0, size)),
        ),
        step(
            "Every way is equally long",
            format!(
                "Whichever way a disk goes, it makes {} down and {across} right: {distance} moves. \
                 So all solutions have the same length, and the puzzle is whether one exists.",
                counted(down, "step"),
            ),
            Box::new(move |size| two_ways(grid, size)),
        ),
        step(
            "The largest disk needs a free lane",
            format!(
                "It leaves last and must arrive first, so all others wait off its lane of {} pegs. \
                 That leaves {down} × {across} = {} for them: at most {capacity} in all.",
                grouped(grid.distance() + 1),
                counted(grid.parking_places(), "peg"),
            ),
            Box::new(move |size| after_trips(full, full.disks - 1, size)),
        ),
        step(
            if grid.is_solvable() { "That much room is enough" } else { "There is too little room" },
            verdict,
            Box::new(move |size| {
                if grid.is_solvable() {
                    return after_trips(grid, grid.disks + (grid.disks - 1) / 2, size);
                }
                let start = grid.start();
                let moment = Moment { step: Some(&Count::ZERO), ..Moment::still(&start) };
                grid.draw(&moment, &Viewport::whole(size))
            }),
        ),
        step(
            "Which puzzles can be solved",
            "Those in the shaded region. Click anywhere to open that puzzle.".to_owned(),
            Box::new(move |size| plot::draw(grid, size)),
        ),
    ]
}

fn after_trips(grid: Grid, trips: u32, size: Size) -> Scene {
    grid.draw(&Moment::still(&grid.after_trips(trips)), &Viewport::whole(size))
}

fn two_ways(grid: Grid, size: Size) -> Scene {
    let grid = Grid { disks: 1, ..grid };
    let mut scene = after_trips(grid, 0, size);
    let lattice = grid.lattice(&Viewport::whole(size));
    let middle = grid.rows / 2 * grid.cols;
    let turn = (grid.cols - 1) / 2;
    let by_the_lane = vec![START, grid.cols - 1, grid.goal()];
    let by_stairs =
        vec![START, middle, middle + turn, grid.goal() + 1 - grid.cols + turn, grid.goal()];
    for (pegs, role) in [(by_the_lane, Role::Accent), (by_stairs, Role::Ink)] {
        let points: Vec<_> = pegs.iter().map(|&peg| lattice.cell(peg).centre()).collect();
        scene.path(&points, Paint::Stroke(role.into(), 2.5));
    }
    scene
}
