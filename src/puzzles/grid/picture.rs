//! What both ways of drawing the board share, and the choice between them.

use super::{Grid, START, overhead, tilted};
use crate::{
    messages::say,
    model::{Disk, Move, Peg, Position, Rules},
    puzzles::Picture,
    scene::{
        Colour, Lattice, Moment, Paint, Point, Rect, Role, Scene, Tone, Type, Viewport,
        label_stride, point, rect, within,
    },
};

/// The peg to the right of the start, where a disk with nowhere to park is left.
const BLOCKED: Peg = 1;

impl Grid {
    pub(super) fn is_lane(self, peg: Peg) -> bool {
        peg < self.cols || peg % self.cols == self.cols - 1
    }

    pub(super) fn tone(self, disk: u32) -> Tone {
        Tone::of(disk, self.disks)
    }

    /// How an impossible puzzle ends: the parking area full, and the next disk in the lane.
    fn deadlock(self) -> Position {
        Position::stacked(self.pegs().count(), self.disks, |disk| match disk {
            _ if disk > self.capacity() => START,
            _ if disk == self.capacity() => BLOCKED,
            _ => self.route(disk).peg(self.route(disk).parked()),
        })
    }

    /// The way that the latest move's disk still has to go.
    pub(super) fn draw_route(
        self,
        scene: &mut Scene,
        moment: &Moment,
        width: f32,
        spot: impl Fn(Peg) -> Point,
    ) {
        let (Some(_), Some(Move { disk, from: Some(from), to })) = (moment.step, moment.latest)
        else {
            return;
        };
        let route = self.route(disk);
        let here = if moment.flights.is_empty() { to } else { from };
        let made = here / self.cols + here % self.cols;
        let turns = route.turns().into_iter().chain([self.distance()]).filter(|&turn| turn > made);
        // Cut at the picture's edge, or a zoomed route would be thousands of unseen dashes.
        let edge = scene.size.frame().inset(-width * 4.0);
        let corner = |moves: u32| {
            let at = spot(route.peg(moves));
            point(within(at.x, edge.x, edge.right()), within(at.y, edge.y, edge.bottom()))
        };
        let points: Vec<Point> = [made].into_iter().chain(turns).map(corner).collect();
        scene.path(&points, Paint::Dashed(Colour::Faint(Role::Ink, 0.6), width));
    }
}

/// Row and column numbers along the part of the board that shows in `window`.
pub(super) fn draw_axes(scene: &mut Scene, lattice: &Lattice, window: Rect, size: f32) {
    let (rows, cols) = lattice.covering(window);
    let pitch = lattice.pitch();
    let style = Type::new(size, Role::Muted);
    let shown = |index: u32, stride: u32| index == 0 || (index + 1).is_multiple_of(stride);

    let left = lattice.frame.x.max(window.x) - size * 0.6;
    let stride = label_stride(pitch.height, size * 1.7);
    for row in rows.filter(|&row| shown(row, stride)) {
        let y = lattice.cell(row * lattice.cols).centre().y;
        if (window.y..window.bottom()).contains(&y) && (row > 0 || stride != 2) {
            scene.text(point(left, y), &(row + 1).to_string(), style.end());
        }
    }
    let bottom = lattice.frame.bottom().min(window.bottom()) + size;
    let stride = label_stride(pitch.width, style.width(&lattice.cols.to_string()) + size * 0.7);
    for col in cols.filter(|&col| shown(col, stride)) {
        let x = lattice.cell(col).centre().x;
        if (window.x..window.right()).contains(&x) && (col > 0 || stride != 2) {
            scene.text(point(x, bottom), &(col + 1).to_string(), style);
        }
    }
}

impl Picture for Grid {
    fn lattice(&self, viewport: &Viewport) -> Lattice {
        tilted::lattice(*self, viewport).unwrap_or_else(|| overhead::lattice(*self, viewport))
    }

    fn spot(&self, _position: &Position, _disk: Disk, peg: Peg) -> Point {
        Lattice { frame: rect(0.0, 0.0, 1.0, 1.0), rows: self.rows, cols: self.cols }
            .cell(peg)
            .centre()
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let deadlock = (moment.step.is_some() && !self.is_solvable()).then(|| self.deadlock());
        let moment = &deadlock.as_ref().map_or(*moment, Moment::still);
        let blocked = deadlock.is_some().then_some(BLOCKED);
        match tilted::lattice(*self, viewport) {
            Some(lattice) => tilted::draw(*self, moment, blocked, &lattice, viewport),
            None => overhead::draw(*self, moment, blocked, viewport),
        }
    }
}

pub(super) fn blocked_note() -> String {
    say!("nowhere to park: blocks the lane")
}
