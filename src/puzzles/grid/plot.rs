//! Disks against board size: which puzzles can be solved. A click opens one.

use super::{
    Grid,
    options::{LONGEST_SIDE, MOST_DISKS},
    proof::PLOT,
};
use crate::{
    messages::{grouped, say},
    puzzles::{Puzzle, WHY_STEP},
    scene::{Action, Lattice, Paint, Rect, Role, Scene, Size, Type, Viewport, label_stride, point},
};

/// The most places to click along each axis.
const SPOTS: u32 = 40;

pub fn draw(grid: Grid, size: Size) -> Scene {
    // A square board grows both ways; any other keeps its rows.
    let square = grid.rows == grid.cols;
    let board =
        |cols, disks| Grid { disks, cols, rows: if square { cols } else { grid.rows }, ..grid };
    let needed = grid.enlarged().map_or(LONGEST_SIDE, |enlarged| enlarged.cols);
    let widest = (needed + needed / 3 + 1).clamp(6, LONGEST_SIDE);
    let most = (grid.disks.max(grid.capacity()) * 3 / 2).clamp(18, MOST_DISKS);

    let em = Viewport::whole(size).label_size();
    let label = Type::new(em, Role::Muted);
    let frame = size.frame().trimmed(label.width(&grouped(most)) + em, em * 2.0, em, em * 3.0);
    let plot = Lattice { frame, rows: most, cols: widest - 1 };
    let cell =
        |cols: u32, disks: u32| plot.block(most - disks..most - disks + 1, cols - 2..cols - 1);
    let limit = |cols: u32| board(cols, 1).capacity().min(most);
    let mut scene = Scene::new(size);

    scene.rect(frame, 0.0, Paint::Stroke(Role::Line.into(), 1.0));
    let stair = |cols| [0.0, 1.0].map(|across| cell(cols, limit(cols)).at(across, 0.0));
    let mut edge: Vec<_> = (2..=widest).flat_map(stair).collect();
    let boundary = edge.clone();
    edge.extend([frame.at(1.0, 1.0), frame.at(0.0, 1.0)]);
    scene.path(&edge, Role::Lane);
    scene.path(&boundary, Paint::Stroke(Role::Accent.into(), 1.5));
    scene.text(frame.at(0.0, 0.0) + point(em, em * 1.2), &say!("impossible"), label.start());
    scene.text(
        frame.at(1.0, 1.0) - point(em, em * 1.2),
        &say!("solvable"),
        Type::new(em, Role::Accent).bold().end(),
    );

    scene.text(point(2.0, em * 0.7), &say!("disks"), label.start());
    for disks in [1, most / 2, most] {
        scene.text(point(frame.x - 5.0, cell(2, disks).centre().y), &grouped(disks), label.end());
    }
    let stride = label_stride(plot.pitch().width, em * 3.0);
    for cols in (2..=widest).filter(|cols| cols.is_multiple_of(stride)) {
        scene.text(point(cell(cols, 1).centre().x, frame.bottom() + em), &cols.to_string(), label);
    }
    scene.text(
        frame.at(0.5, 1.0).raised(-em * 2.3),
        &if square { say!("board size") } else { say!("columns") },
        label,
    );
    let here = cell(grid.cols, grid.disks).centre();
    scene.circle(here, em * 0.6, Role::Surface);
    scene.circle(here, em * 0.45, if grid.is_solvable() { Role::Accent } else { Role::Danger });

    let (across, up) = (widest.div_ceil(SPOTS), most.div_ceil(SPOTS));
    let reach = plot.block(0..2 * up, 0..2 * across);
    for cols in (2..=widest).step_by(across as usize) {
        for disks in (1..=most).step_by(up as usize).chain([limit(cols)]) {
            let area = Rect::around(cell(cols, disks).centre(), reach.width, reach.height);
            let link = board(cols, disks).options().with(WHY_STEP.name, PLOT);
            scene.links.push((area, Action::Open(link)));
        }
    }
    scene
}
