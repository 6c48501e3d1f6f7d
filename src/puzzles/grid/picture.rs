//! What both ways of drawing the board share, and the choice between them.

use super::{BLOCKED, Grid, START, overhead, tilted};
use crate::{
    messages::say,
    model::{Disk, Move, Peg, Position},
    puzzles::{Picture, quiz::positions::after},
    scene::{
        Colour, Lattice, Moment, Paint, Point, Rect, Role, Scene, Tone, Type, Viewport,
        label_stride, point, rect, within,
    },
};

impl Grid {
    pub(super) fn is_lane(self, peg: Peg) -> bool {
        peg < self.cols || peg % self.cols == self.cols - 1
    }

    pub(super) fn tone(self, disk: u32) -> Tone {
        Tone::of(disk, self.disks)
    }

    /// How an impossible puzzle ends: the parking area full, and the next disk in the lane.
    fn deadlock_in(self, moment: &Moment) -> Option<Position> {
        let is_shown = moment.shows_answer && moment.step.is_some() && !self.is_solvable();
        let last = Move { disk: self.capacity(), from: Some(START), to: BLOCKED };
        is_shown.then(|| after(&self.with_full_parking(), last))
    }

    /// The way that the latest move's disk still has to go.
    pub(super) fn draw_route(
        self,
        scene: &mut Scene,
        moment: &Moment,
        width: f32,
        spot: impl Fn(Peg) -> Point,
    ) {
        let (Some(_), Some(Move { disk, to, .. }), true) =
            (moment.step, moment.latest, moment.shows_answer)
        else {
            return;
        };
        let route = self.route(disk);
        let made = to / self.cols + to % self.cols;
        let turns = route.turns().into_iter().chain([self.distance()]).filter(|&turn| turn > made);
        // Cut at the picture's edge, or a zoomed route would be thousands of unseen dashes.
        let edge = scene.size.frame().inset(-width * 4.0);
        let corner = |moves: u32| {
            let at = spot(route.peg(moves));
            point(within(at.x, edge.x, edge.right()), within(at.y, edge.y, edge.bottom()))
        };
        let points: Vec<Point> = [made].into_iter().chain(turns).map(corner).collect();
        scene.path(&points, Paint::Dashed(Colour::Faint(Role::Ink, 0.45), width));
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
            scene.label(point(left, y), &(row + 1).to_string(), style.end(), left);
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

/// The names of the two kinds of ground.
pub(super) fn ground_names() -> [String; 2] {
    [say!("parking"), say!("free lane")]
}

/// A key to the grounds at the bottom left of `line`, and the goal's name at its bottom right.
pub(super) fn draw_footer(
    scene: &mut Scene,
    moment: &Moment,
    line: Rect,
    size: f32,
    lane: Colour,
    goal: &str,
) {
    let (names, style) = (ground_names(), Type::new(size, Role::Accent).bold().end());
    let plain = Type::new(size, Role::Muted);
    let needed = size * 4.0 + plain.width(&names[0]) + plain.width(&names[1]) + style.width(goal);
    // Under a narrow board the two spread out. Where even that fails, the key gives way.
    let mut at = point(line.x.min(line.right() - needed).max(1.0), line.bottom());
    scene.text(point(line.right().max(at.x + needed), at.y), goal, style);
    if !moment.shows_answer || needed >= scene.size.width {
        return;
    }
    let inks = [(Role::Parking.into(), Role::Muted), (lane, Role::Accent)];
    for (name, (ground, ink)) in names.iter().zip(inks) {
        let sample = Rect::around(at + point(size / 2.0, 0.0), size, size);
        scene.rect(sample, size * 0.2, ground);
        scene.rect(sample, size * 0.2, Paint::Stroke(Colour::Faint(ink, 0.5), 1.0));
        let style = Type::new(size, ink).start();
        scene.text(at + point(size * 1.35, 0.0), name, style);
        at.x += size * 2.0 + style.width(name);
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

    fn disk_at(&self, moment: &Moment, viewport: &Viewport, at: Point) -> Option<(Disk, Peg)> {
        let deadlock = self.deadlock_in(moment);
        let moment = &deadlock.as_ref().map_or(*moment, Moment::still);
        match tilted::lattice(*self, viewport) {
            Some(lattice) => tilted::disk_at(*self, moment, &lattice, at),
            None => {
                let peg = overhead::lattice(*self, viewport).peg_at(at)?;
                Some((moment.position.top(peg)?, peg))
            }
        }
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let deadlock = self.deadlock_in(moment);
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
