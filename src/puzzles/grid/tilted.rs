//! Small boards, seen at an angle: towers read as towers, while right and down stay right and down.

use super::{
    Grid, START,
    picture::{blocked_note, draw_axes, draw_footer, ground_names},
};
use crate::{
    messages::{grouped, say},
    model::{Disk, Move, Peg, Rules},
    scene::{
        Colour, Flight, Lattice, Moment, Paint, Point, Rect, Role, Scene, Size, Solid, Type,
        Viewport, ease, mix, point, within,
    },
};

/// Below this, numbers do not fit on the side of a disk.
const SMALLEST_CELL: Size = Size { width: 50.0, height: 36.0 };
/// From this size on, a tile has room for a name under its disk.
const NAMED_CELL: Size = Size { width: 90.0, height: 75.0 };
/// How high a tower's lower disks may reach, in rows; and on the goal, while disks pass behind it.
const TOWER: f32 = 1.0;
const LOW_TOWER: f32 = 0.55;

/// `None` when the cells would be too small, or the board is zoomed.
pub fn lattice(grid: Grid, viewport: &Viewport) -> Option<Lattice> {
    let label = viewport.label_size();
    let room = viewport.size.frame().trimmed(label * 2.0, 4.0, label * 0.8, label * 1.8);
    let mut lattice = fitted(grid, room);
    if !holds(&lattice, NAMED_CELL) {
        // The names go in a key underneath.
        lattice = fitted(grid, room.trimmed(0.0, 0.0, 0.0, label * 1.4));
    }
    (holds(&lattice, SMALLEST_CELL) && viewport.camera.zoom == 1.0).then_some(lattice)
}

fn holds(lattice: &Lattice, cell: Size) -> bool {
    lattice.pitch().width >= cell.width && lattice.pitch().height >= cell.height
}

fn fitted(grid: Grid, room: Rect) -> Lattice {
    let (rows, cols) = (grid.rows as f32, grid.cols as f32);
    // Above the first row, for the starting tower, in rows.
    let headroom = 0.13 * (grid.disks.min(6) as f32) + rows.min(8.0) * 0.02;
    let width = (room.width / cols).min(1.6 * room.height / (rows + headroom));
    let height = (room.height / (rows + headroom)).min(width);
    let centre = room.centre() + point(0.0, height * headroom / 2.0);
    let frame = Rect::around(centre, width * cols, height * rows);
    Lattice { frame, rows: grid.rows, cols: grid.cols }
}

pub fn disk_at(grid: Grid, moment: &Moment, lattice: &Lattice, at: Point) -> Option<(Disk, Peg)> {
    let board = Board::new(grid, moment, lattice);
    let mut in_the_air = moment.flights.iter().filter(|flight| flight.held_at.is_none());
    if let Some(flight) = in_the_air.find(|flight| board.flying(flight).0.is_hit(at)) {
        return Some((flight.disk, flight.to));
    }
    // Nearer stacks hide those behind them.
    (0..grid.pegs().count()).rev().find_map(|peg| {
        let mut stack = board.stack(peg);
        // The tip of the peg belongs to its tower, and that is where a disk is put down.
        stack.last_mut()?.thickness += board.thickness * 0.7;
        Some((stack.iter().rfind(|solid| solid.is_hit(at))?.disk, peg))
    })
}

pub fn draw(
    grid: Grid,
    moment: &Moment,
    blocked: Option<Peg>,
    lattice: &Lattice,
    viewport: &Viewport,
) -> Scene {
    let (board, pitch) = (Board::new(grid, moment, lattice), lattice.pitch());
    let label = viewport.label_size();
    let mut scene = Scene::new(viewport.size);
    let pegs = 0..grid.pegs().count();

    for peg in pegs.clone() {
        let role =
            if moment.shows_answer && grid.is_lane(peg) { Role::Lane } else { Role::Parking };
        scene.rect(board.tile(peg), pitch.height * 0.11, role);
    }
    draw_axes(&mut scene, lattice, viewport.size.frame(), label);
    if let Some(peg) = blocked {
        scene.rect(board.tile(peg), pitch.height * 0.11, Paint::Stroke(Role::Danger.into(), 2.5));
    }
    grid.draw_route(&mut scene, moment, (pitch.height * 0.02).max(1.6), |peg| board.foot(peg));
    board.draw_names(&mut scene, label);
    pegs.for_each(|peg| board.draw_stack(&mut scene, peg));
    if let Some(latest) = moment.latest {
        board.draw_trail(&mut scene, latest);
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

impl<'a> Board<'a> {
    fn new(grid: Grid, moment: &'a Moment, lattice: &'a Lattice) -> Self {
        let pitch = lattice.pitch();
        let thickness = (pitch.height.min(pitch.width * 0.7) * 0.19).max(12.0);
        Self { grid, moment, lattice, pitch, thickness }
    }

    fn tile(&self, peg: Peg) -> Rect {
        self.lattice.cell(peg).inset((self.pitch.height * 0.03).max(1.5))
    }

    fn foot(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).at(0.5, 0.6)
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

    /// The middle of a disk's underside when it lies on so many others.
    fn perch(&self, peg: Peg, beneath: usize) -> Point {
        self.foot(peg).raised(self.reach(peg, beneath, beneath as f32 + 1.0))
    }

    /// From the bottom up. One disk stands for its neighbours where each is under two pixels thick.
    fn stack(&self, peg: Peg) -> Vec<Solid> {
        let disks = self.moment.resting(peg);
        let height = self.height(peg, disks.len());
        let stride = ((2.0 / self.reach(peg, 1, height)) as usize).max(1);
        let lower = (0..disks.len().saturating_sub(1)).step_by(stride);
        let levels: Vec<usize> =
            lower.chain(disks.len().checked_sub(1)).chain([disks.len()]).collect();
        let solid = |pair: &[usize]| {
            let (low, high) = (self.reach(peg, pair[0], height), self.reach(peg, pair[1], height));
            self.solid(disks[pair[0]], self.foot(peg).raised(low), high - low)
        };
        levels.windows(2).map(solid).collect()
    }

    /// A disk in the air, and how far it is lifted.
    fn flying(&self, flight: &Flight) -> (Solid, f32) {
        let (from, time) = (flight.from.unwrap_or(START), flight.progress);
        let perch = |peg: Peg| self.perch(peg, self.moment.resting(peg).len());
        let lift = (ease(time, 0.0, 0.25) - ease(time, 0.75, 1.0)) * self.pitch.height * 0.2;
        let base = perch(from).toward(perch(flight.to), ease(time, 0.15, 0.85)).raised(lift);
        let base = flight.held_at.map_or(base, |pointer| pointer.raised(-self.thickness));
        (self.solid(flight.disk, base, self.thickness), lift)
    }

    /// On the tiles where they have room, and else in a line under the board.
    fn draw_names(&self, scene: &mut Scene, label: f32) {
        let Self { grid, moment, lattice, pitch, .. } = *self;
        let style = |role: Role| Type::new((pitch.height * 0.12).min(label), role).end();
        if !holds(lattice, NAMED_CELL) {
            let line = lattice.frame.trimmed(2.0, 0.0, 2.0, -label * 2.4);
            return draw_footer(scene, moment, line, label, Role::Lane.into(), &say!("GOAL"));
        }
        let mut name = |peg: Peg, name: &str, style: Type| {
            let at = self.tile(peg).at(1.0, 1.0) - point(style.size * 0.6, style.size * 0.75);
            scene.label(at, name, style, pitch.width * 0.85);
        };
        name(START, &say!("START"), style(Role::Accent).bold());
        name(grid.goal(), &say!("GOAL"), style(Role::Accent).bold());
        if moment.shows_answer {
            let [parking, lane] = ground_names();
            name(grid.goal() + 1 - grid.cols, &parking, style(Role::Muted));
            name(grid.cols - 1, &lane, style(Role::Accent));
        }
    }

    fn draw_stack(&self, scene: &mut Scene, peg: Peg) {
        let (foot, stack) = (self.foot(peg), self.stack(peg));
        if let Some(Solid { radius, depth, .. }) = stack.first() {
            scene.ellipse(foot.raised(-2.0), radius * 1.05, depth * 1.1, Colour::Shadow(0.1));
        }
        for &solid in &stack {
            scene.marked_solid(solid, self.moment.is_latest(solid.disk));
        }
        let top = stack.last().map_or(foot, |solid| solid.base.raised(solid.thickness));
        let rod = (self.pitch.height * 0.3 - (foot.y - top.y)).max(self.thickness * 0.7);
        scene.rod(top, rod, (self.pitch.width * 0.038).max(3.0));
        let count = self.moment.resting(peg).len();
        if self.reach(peg, 1, self.height(peg, count)) < self.thickness * 0.5 {
            let size = within(self.pitch.height * 0.12, 0.0, 20.0);
            let at = foot.toward(top, 0.3).raised(-self.pitch.width * 0.1);
            scene.tag(at, &format!("× {}", grouped(count)), size, Role::Ink);
        }
    }

    /// A hop to the right arches over the board; one downward bows to the left, clear of the pegs.
    fn draw_trail(&self, scene: &mut Scene, Move { disk, from, to }: Move) {
        let (from, Size { width, height }) = (from.unwrap_or(START), self.pitch);
        let perch = |peg: Peg| self.perch(peg, self.moment.beneath(disk, peg));
        let landed = self.solid(disk, perch(to), self.thickness).frame();
        let curve = if to == from + 1 {
            let (start, end) = (perch(from) + point(width * 0.1, 0.0), landed.at(0.25, 0.4));
            let y = (start.y.min(landed.y) - height * 0.25).max(2.0);
            [start, point(mix(start.x, end.x, 0.25), y), point(mix(start.x, end.x, 0.75), y), end]
        } else {
            let (start, end) = (perch(from) - point(width * 0.1, 0.0), landed.at(0.2, 0.5));
            // A tower on the goal hides the peg behind it.
            let start = point(start.x, start.y.min(landed.y - height * 0.3));
            let x = start.x.min(landed.x) - width * 0.18;
            [start, point(x, start.y), point(x, mix(start.y, end.y, 0.6)), end]
        };
        scene.trail(curve, landed, within(height * 0.026, 1.7, 3.5));
    }

    fn draw_flight(&self, scene: &mut Scene, flight: &Flight) {
        let (solid, lift) = self.flying(flight);
        let shade = Colour::Shadow(0.13 * within(lift / 8.0, 0.0, 1.0));
        scene.ellipse(solid.base.raised(-lift), solid.radius * 0.9, solid.depth * 0.9, shade);
        scene.marked_solid(solid, self.moment.is_latest(solid.disk));
        let hole = self.pitch.width * 0.03;
        scene.ellipse(solid.base.raised(self.thickness), hole, hole * 0.42, Colour::Shadow(0.45));
    }
}
