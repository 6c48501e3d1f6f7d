//! What the proof draws on the board. Diagonal k is the pegs that lie k moves from the start.

use super::Grid;
use crate::{
    messages::{quantities, say},
    model::Peg,
    scene::{Colour, Lattice, Paint, Point, Role, Scene, Viewport, label_stride, within},
};

/// From this width on, each peg has room for a tag of its own.
const TAGGED: f32 = 44.0;

/// The peg after so many moves along the top row and the right column.
pub fn lane(grid: Grid, moves: u32) -> Peg {
    Grid { disks: 1, ..grid }.route(1).peg(moves)
}

/// The same on a staircase, which never meets the lane between the corners.
pub fn stairs(grid: Grid, moves: u32) -> Peg {
    let row = (moves * (grid.rows - 1)).div_ceil(grid.distance());
    row * grid.cols + moves - row
}

fn spot(lattice: &Lattice, peg: Peg) -> Point {
    lattice.cell(peg).centre()
}

fn tag(scene: &mut Scene, at: Point, text: &str, role: Role) {
    scene.tag(at, text, Viewport::whole(scene.size).label_size(), role);
}

/// How many of a disk's moves are made.
fn made(grid: Grid, progress: f32) -> u32 {
    (grid.distance() as f32 * progress) as u32
}

/// A route as far as it has come: a numbered arrow for each move, or one line with its length.
fn route(
    grid: Grid,
    scene: &mut Scene,
    lattice: &Lattice,
    progress: f32,
    peg: fn(Grid, u32) -> Peg,
    role: Role,
) {
    let mut points: Vec<Point> =
        (0..made(grid, progress) + 1).map(|moves| spot(lattice, peg(grid, moves))).collect();
    if lattice.pitch().width < TAGGED {
        // It stops short of the disk.
        if let [.., before, last] = &mut points[..] {
            *last = before.toward(*last, 0.55);
        }
        scene.path(&points, Paint::Stroke(role.into(), 3.0));
        return tag(scene, points[points.len() / 2], &quantities::moves(points.len() - 1), role);
    }
    for (number, pair) in (1u32..).zip(points.windows(2)) {
        let along = |share| pair[0].toward(pair[1], share);
        scene.arrow(along(0.2), along(0.75), role, 3.0);
        tag(scene, along(0.36), &number.to_string(), role);
    }
}

pub fn routes(grid: Grid, scene: &mut Scene, lattice: &Lattice, progress: f32) {
    route(grid, scene, lattice, progress, lane, Role::Accent);
    route(grid, scene, lattice, progress, stairs, Role::Ink);
}

/// The lane behind the largest disk.
pub fn crossing(grid: Grid, scene: &mut Scene, lattice: &Lattice, progress: f32) {
    let made = made(grid, progress).min(grid.distance() - 1);
    let corners = [0, made.min(grid.cols - 1), made].map(|moves| spot(lattice, lane(grid, moves)));
    scene.path(&corners, Paint::Stroke(Role::Accent.into(), 3.0));
    if progress == 1.0 {
        scene.arrow(
            corners[2],
            corners[2].toward(spot(lattice, grid.goal()), 0.6),
            Role::Accent,
            3.0,
        );
    }
}

/// Where a diagonal meets the lane, and how many other pegs it has.
fn diagonal(grid: Grid, number: u32) -> (Peg, u32) {
    let top = lane(grid, number);
    (top, number.min(grid.rows - 1) - top / grid.cols)
}

fn band(grid: Grid, scene: &mut Scene, lattice: &Lattice, number: u32, strength: f32) {
    let (top, others) = diagonal(grid, number);
    let ends = [top, top + others * (grid.cols - 1)].map(|peg| spot(lattice, peg));
    let width = within(lattice.pitch().height * 0.36, 4.0, 44.0);
    scene.path(&ends, Paint::Stroke(Colour::Faint(Role::Accent, strength), width));
}

/// The diagonals between the corners, or as many as can be told apart.
fn bands(grid: Grid, scene: &mut Scene, lattice: &Lattice) {
    let stride = label_stride(lattice.pitch().width, 16.0);
    for number in (1..grid.distance()).filter(|number| (number - 1) % stride == 0) {
        band(grid, scene, lattice, number, 0.13);
    }
}

/// The diagonal on which disk 2 catches up with disk 1, in the bottom left corner.
pub fn meeting(grid: Grid, scene: &mut Scene, lattice: &Lattice, progress: f32) {
    bands(grid, scene, lattice);
    if progress == 1.0 {
        let number = grid.rows - 1;
        band(grid, scene, lattice, number, 0.25);
        let middle =
            spot(lattice, lane(grid, number)).toward(spot(lattice, number * grid.cols), 0.5);
        tag(scene, middle, &say!("same diagonal"), Role::Accent);
    }
}

/// On each diagonal that the largest disk has passed: its pegs less one, and a ring on each of those.
pub fn spared(grid: Grid, scene: &mut Scene, lattice: &Lattice, progress: f32) {
    bands(grid, scene, lattice);
    if lattice.pitch().width < TAGGED {
        crossing(grid, scene, lattice, progress);
        let left = quantities::pegs(grid.parking_places());
        return tag(scene, lattice.frame.centre(), &left, Role::Ink);
    }
    for number in 1..(made(grid, progress) + 1).min(grid.distance()) {
        let (top, others) = diagonal(grid, number);
        tag(scene, spot(lattice, top), &format!("{} − 1", others + 1), Role::Accent);
        for other in 1..others + 1 {
            let at = spot(lattice, top + other * (grid.cols - 1));
            scene.circle(at, lattice.pitch().height * 0.26, Paint::Stroke(Role::Ink.into(), 2.0));
        }
    }
}

/// Careless parking on 3 × 3 ends with disk 2 behind disk 1, in the bottom row.
pub fn stuck(scene: &mut Scene, lattice: &Lattice, progress: f32) {
    let red = Role::Danger.into();
    for (peg, paint, name) in [
        (6, Paint::Dashed(red, 3.0), say!("stuck")),
        (7, Paint::Stroke(red, 3.0), say!("in the way")),
    ] {
        if progress == 1.0 {
            scene.rect(lattice.cell(peg).inset(3.0), 10.0, paint);
            tag(scene, lattice.cell(peg).at(0.5, 0.0), &name, Role::Danger);
        }
    }
}
