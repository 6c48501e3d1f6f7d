//! Why the count is right, with the current numbers.

use super::{Grid, START, plot};
use crate::{
    messages::{quantities, say},
    model::{Count, Rules},
    puzzles::{Figure, Picture, ProofStep},
    scene::{Moment, Paint, Role, Scene, Size, Viewport},
};

pub fn steps(grid: Grid) -> Vec<ProofStep> {
    let (down, across, distance) = (grid.rows - 1, grid.cols - 1, grid.distance());
    let full = Grid { disks: grid.disks.min(grid.capacity()), ..grid };
    let step = |title, text, figure: Figure| ProofStep { title, text, figure: Some(figure) };
    let verdict = if grid.is_solvable() {
        step(
            say!("That much room is enough"),
            say!(
                "Park from the bottom row up, left to right, so that sizes grow toward the lane. Then \
                 each disk in turn, largest first, finds its way right and down free. That makes \
                 {disks} × {distance} = {count} moves.",
                disks = grid.disks,
                distance,
                count = grid.all_moves(),
            ),
            Box::new(move |size| after_trips(grid, grid.disks + (grid.disks - 1) / 2, size)),
        )
    } else {
        step(
            say!("There is too little room"),
            say!(
                "{cause} One of them must stand in the lane, and it cannot move back.",
                cause = grid.shortage()
            ),
            Box::new(move |size| {
                let start = grid.start();
                let moment = Moment { step: Some(&Count::ZERO), ..Moment::still(&start) };
                grid.draw(&moment, &Viewport::whole(size))
            }),
        )
    };
    vec![
        step(
            say!("The rules"),
            say!(
                "Move the tower from the top left peg to the bottom right one. A move takes a top disk \
                 one peg right or down. Only those two corners hold more than one disk, and never a \
                 larger on a smaller."
            ),
            Box::new(move |size| after_trips(full, 0, size)),
        ),
        step(
            say!("Every way is equally long"),
            say!(
                "Whichever way a disk goes, it makes {down} step down and {across} right: {distance} \
                 moves. So all solutions have the same length, and the puzzle is whether one exists."
                    | "Whichever way a disk goes, it makes {down} steps down and {across} right: {distance} \
                 moves. So all solutions have the same length, and the puzzle is whether one exists.",
                down,
                across,
                distance,
            ),
            Box::new(move |size| two_ways(grid, size)),
        ),
        step(
            say!("The largest disk needs a free lane"),
            say!(
                "It leaves last and must arrive first, so all others wait off its lane of {lane} pegs. \
                 That leaves {down} × {across} = {places} for them: at most {capacity} disks in all.",
                lane = distance + 1,
                down,
                across,
                places = quantities::pegs(grid.parking_places()),
                capacity = grid.capacity(),
            ),
            Box::new(move |size| after_trips(full, full.disks - 1, size)),
        ),
        verdict,
        step(
            say!("Which puzzles can be solved"),
            say!("Those in the shaded region. Click anywhere to open that puzzle."),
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
