//! Small boards, seen at an angle: towers read as towers, while right and down stay right and down.

use super::{
    Grid, START,
    picture::{blocked_note, draw_axes},
};
use crate::{
    messages::{grouped, say},
    model::{Disk, Peg, Rules},
    scene::{
        Colour, Flight, Lattice, Moment, Paint, Point, Rect, Role, Scene, Size, Solid, Type,
        Viewport, ease, mix, point, within,
    },
};

/// Below this, numbers do not fit on the side of a disk.
const SMALLEST_CELL: Size = Size { width: 50.0, height: 42.0 };
/// How high a tower's lower disks may reach, in rows; and on the goal, while disks pass behind it.
const TOWER: f32 = 1.0;
const LOW_TOWER: f32 = 0.55;

/// `None` when the cells would be too small, or the board is zoomed.
pub fn lattice(grid: Grid, viewport: &Viewport) -> Option<Lattice> {
    let label = viewport.label_size();
    let room = viewport.size.frame().trimmed(label * 2.0, 4.0, label * 0.8, label * 1.8);
    let (rows, cols) = (grid.rows as f32, grid.cols as f32);
    // Above the first row, for the starting tower, in rows.
    let headroom = 0.13 * (grid.disks.min(6) as f32) + rows.min(8.0) * 0.02;
    let width = (room.width / cols).min(1.6 * room.height / (rows + headroom));
    let height = (room.height / (rows + headroom)).min(width);
    let centre = room.centre() + point(0.0, height * headroom / 2.0);
    let frame = Rect::around(centre, width * cols, height * rows);
    let legible = width >= SMALLEST_CELL.width && height >= SMALLEST_CELL.height;
    (legible && viewport.camera.zoom == 1.0).then_some(Lattice {
        frame,
        rows: grid.rows,
        cols: grid.cols,
    })
}

pub fn draw(
    grid: Grid,
    moment: &Moment,
    blocked: Option<Peg>,
    lattice: &Lattice,
    viewport: &Viewport,
) -> Scene {
    let pitch = lattice.pitch();
    let thickness = (pitch.height.min(pitch.width * 0.7) * 0.19).max(12.0);
    let board = Board { grid, moment, lattice, pitch, thickness };
    let label = viewport.label_size();
    let mut scene = Scene::new(viewport.size);
    let pegs = 0..grid.pegs().count();

    for peg in pegs.clone() {
        let role = if grid.is_lane(peg) { Role::Lane } else { Role::Parking };
        scene.rect(board.tile(peg), pitch.height * 0.11, role);
    }
    draw_axes(&mut scene, lattice, viewport.size.frame(), label);
    if let Some(peg) = blocked {
        scene.rect(board.tile(peg), pitch.height * 0.11, Paint::Stroke(Role::Danger.into(), 2.5));
    }
    grid.draw_route(&mut scene, moment, (pitch.height * 0.02).max(1.6), |peg| board.foot(peg));
    pegs.for_each(|peg| board.draw_stack(&mut scene, peg));
    for (peg, name) in [(START, say!("START")), (grid.goal(), say!("GOAL"))] {
        let size = within(pitch.height * 0.11, 9.0, label);
        let at = board.tile(peg).at(1.0, 1.0) - point(size * 0.6, size * 0.8);
        if board.resting(peg).is_empty() || pitch.height >= 75.0 {
            scene.text(at, &name, Type::new(size, Role::Accent).bold().end());
        }
    }
    moment.flights.iter().for_each(|flight| board.draw_flight(&mut scene, flight));
    if let Some(peg) = blocked {
        let style = Type::new(label, Role::Danger).bold().start();
        let at = lattice.cell(peg).at(0.03, 0.0).raised(label);
        let note = blocked_note();
        scene.text(at, &note, style.fitted(&note, viewport.size.width - at.x));
    }
    scene
}

struct Board<'a> {
    grid: Grid,
    moment: &'a Moment<'a>,
    lattice: &'a Lattice,
    pitch: Size,
    thickness: f32,
}

impl Board<'_> {
    fn tile(&self, peg: Peg) -> Rect {
        self.lattice.cell(peg).inset((self.pitch.height * 0.03).max(1.5))
    }

    fn foot(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).at(0.5, 0.6)
    }

    fn resting(&self, peg: Peg) -> Vec<Disk> {
        let mut disks = self.moment.position.stack(peg);
        if self.moment.flights.iter().any(|flight| flight.from == Some(peg)) {
            disks.pop();
        }
        disks
    }

    /// How high `level` disks reach in a stack of `height`. A tall stack squeezes all but its top
    /// disk; a fractional height lets it do so smoothly while a disk arrives or leaves.
    fn reach(&self, peg: Peg, level: usize, height: f32) -> f32 {
        let complete = within(height + 1.0 - self.grid.disks as f32, 0.0, 1.0);
        let room = if peg == START { TOWER } else { mix(LOW_TOWER, TOWER, complete) };
        let squeezed = self.thickness.min(self.pitch.height * room / (height - 1.0).max(1.0));
        let on_top = within(level as f32 - (height - 1.0), 0.0, 1.0);
        level as f32 * squeezed + (self.thickness - squeezed) * on_top
    }

    fn height(&self, peg: Peg, resting: usize) -> f32 {
        let share = |flight: &Flight| match flight.progress {
            _ if flight.held_at.is_some() => 0.0,
            progress if flight.from == Some(peg) => 1.0 - ease(progress, 0.0, 0.4),
            progress if flight.to == peg => ease(progress, 0.6, 1.0),
            _ => 0.0,
        };
        resting as f32 + self.moment.flights.iter().map(share).sum::<f32>()
    }

    fn solid(&self, disk: Disk, base: Point, thickness: f32) -> Solid {
        let size = if self.grid.disks > 1 {
            (disk - 1) as f32 / (self.grid.disks - 1) as f32
        } else {
            0.6
        };
        let radius = self.pitch.width * mix(0.2, 0.44, size);
        Solid { disk, tone: self.grid.tone(disk), base, radius, depth: radius * 0.3, thickness }
    }

    fn draw_stack(&self, scene: &mut Scene, peg: Peg) {
        let (foot, disks) = (self.foot(peg), self.resting(peg));
        let height = self.height(peg, disks.len());
        if let Some(&lowest) = disks.first() {
            let Solid { radius, depth, .. } = self.solid(lowest, foot, 0.0);
            scene.ellipse(foot.raised(-2.0), radius * 1.05, depth * 1.1, Colour::Shadow(0.1));
        }
        // One disk stands for its neighbours where each would be thinner than two pixels.
        let stride = ((2.0 / self.reach(peg, 1, height)) as usize).max(1);
        let lower = (0..disks.len().saturating_sub(1)).step_by(stride);
        let levels: Vec<usize> =
            lower.chain(disks.len().checked_sub(1)).chain([disks.len()]).collect();
        for pair in levels.windows(2) {
            let (low, high) = (self.reach(peg, pair[0], height), self.reach(peg, pair[1], height));
            scene.solid(self.solid(disks[pair[0]], foot.raised(low), high - low));
        }
        let top = self.reach(peg, disks.len(), height);
        let rod = (self.pitch.height * 0.3 - top).max(self.thickness * 0.7);
        scene.rod(foot.raised(top), rod, (self.pitch.width * 0.038).max(3.0));
        if self.reach(peg, 1, height) < self.thickness * 0.5 {
            let size = within(self.pitch.height * 0.12, 10.0, 20.0);
            let at = foot.raised(top * 0.45 - self.pitch.width * 0.1);
            scene.tag(at, &format!("× {}", grouped(disks.len())), size, Role::Ink);
        }
    }

    fn draw_flight(&self, scene: &mut Scene, flight: &Flight) {
        let (from, time) = (flight.from.unwrap_or(START), flight.progress);
        let perch = |peg: Peg| {
            let resting = self.resting(peg).len();
            self.reach(peg, resting, resting as f32 + 1.0)
        };
        let glide = ease(time, 0.15, 0.85);
        let lift = (ease(time, 0.0, 0.25) - ease(time, 0.75, 1.0)) * self.pitch.height * 0.2;
        let ground = self.foot(from).toward(self.foot(flight.to), glide);
        let base = ground.raised(mix(perch(from), perch(flight.to), glide) + lift);
        let base = flight.held_at.map_or(base, |pointer| pointer.raised(-self.thickness));
        let solid = self.solid(flight.disk, base, self.thickness);
        let shade = Colour::Shadow(0.13 * within(lift / 8.0, 0.0, 1.0));
        scene.ellipse(base.raised(-lift), solid.radius * 0.9, solid.depth * 0.9, shade);
        scene.solid(solid);
        let hole = self.pitch.width * 0.03;
        scene.ellipse(base.raised(self.thickness), hole, hole * 0.42, Colour::Shadow(0.45));
    }
}
