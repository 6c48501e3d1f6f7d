//! Large boards, seen from above.

use super::{
    Grid, START,
    picture::{blocked_note, draw_axes, draw_footer},
};
use crate::{
    messages::say,
    model::{Disk, Move, Peg, Rules},
    scene::{
        CROWDED, Colour, Field, LEGIBLE, Lattice, Moment, Paint, Point, Rect, Role, Scene, Shape,
        Size, Type, Viewport, ZOOM_BUTTONS, ease, mix, number_width, point, rect, within,
    },
};

/// From this pitch on, disks are round; below it they fill their cells.
const ROUND: f32 = 6.0;
/// From this pitch on, cells are tiles and disks may carry numbers.
const DETAILED: f32 = 16.0;
/// The share of its cell's width and height that a disk takes.
const DISK: f32 = 0.86;
/// The share of a disk's width that its number may take.
const NUMBER: f32 = 0.88;
/// How far the disks of a convoy shrink in mid-move, so that they pass at a corner.
const PASSING: f32 = 0.8;
/// How much wider than high a cell may be. That fills a slide, and leaves room for long numbers.
const STRETCH: f32 = 1.5;

/// With so few disks, each is drawn large enough for its number whatever the pitch.
const HANDFUL: Disk = 6;

/// The room inside the labels, and beside it the room for a close-up where the board needs one.
fn rooms(grid: Grid, viewport: &Viewport) -> (Rect, Option<Rect>) {
    if viewport.is_strip() {
        return (viewport.size.frame().inset(4.0), None);
    }
    let label = viewport.label_size();
    let numbers = Type::new(label, Role::Muted).width(&grid.rows.to_string()) + label;
    let room = viewport.size.frame().trimmed(numbers, label * 1.9, label, label * 3.2);
    let (gap, side) = (label * 2.0, (room.width * 0.26).max(label * 13.0));
    let (alone, shared) = (cell(grid, room), cell(grid, room.trimmed(0.0, 0.0, gap + side, 0.0)));
    // The board may give up a little of its size.
    let fits = shared.height >= alone.height * 0.8 && room.height * 0.8 >= side;
    if shows_number(alone, grid.disks) || !fits || viewport.camera.zoom > 1.0 {
        let has_buttons = alone.height < CROWDED || viewport.camera.zoom > 1.0;
        return (
            room.trimmed(0.0, 0.0, if has_buttons { ZOOM_BUTTONS - label } else { 0.0 }, 0.0),
            None,
        );
    }
    let width = shared.width * grid.cols as f32;
    let both = Rect::around(room.centre(), width + gap + side, room.height);
    // Low, so that the zoom buttons have the corner above it.
    let beside =
        Rect { x: both.right() - side, y: both.bottom() - side - 4.0, width: side, height: side };
    (Rect { width, ..both }, Some(beside))
}

fn cell(grid: Grid, room: Rect) -> Size {
    let (width, height) = (room.width / grid.cols as f32, room.height / grid.rows as f32);
    Size { width: width.min(height * STRETCH), height: height.min(width) }
}

fn shows_number(cell: Size, disk: Disk) -> bool {
    cell.height >= DETAILED && cell.width * DISK * NUMBER >= number_width(disk)
}

pub fn lattice(grid: Grid, viewport: &Viewport) -> Lattice {
    let (window, _) = rooms(grid, viewport);
    let cell = cell(grid, window);
    // A very long board is thickened, or it would be a hairline.
    let side = |pegs: u32, pitch: f32, room: f32| {
        let least = (pegs as f32 * 12.0).min(40.0).min(room);
        (pegs as f32 * pitch).max(least / viewport.camera.zoom)
    };
    let width = side(grid.cols, cell.width, window.width);
    let fitted = Size { width, height: side(grid.rows, cell.height, window.height) };
    Lattice { frame: viewport.place(fitted, cell, window), rows: grid.rows, cols: grid.cols }
}

pub fn draw(grid: Grid, moment: &Moment, blocked: Option<Peg>, viewport: &Viewport) -> Scene {
    let ((window, beside), lattice) = (rooms(grid, viewport), lattice(grid, viewport));
    let label = viewport.label_size();
    let mut scene = Scene::new(viewport.size);

    // The margin lets rings reach past the board's edge.
    let opening =
        window.inset(if viewport.camera.zoom > 1.0 || viewport.is_strip() { -4.0 } else { -11.0 });
    let frame =
        Rect { x: lattice.frame.x - opening.x, y: lattice.frame.y - opening.y, ..lattice.frame };
    let corner = opening.at(0.0, 0.0);
    let board = Board::new(grid, moment, corner, Lattice { frame, ..lattice });
    let mut drawn = board.draw(opening.size(), blocked);
    if beside.is_none() && !viewport.is_strip() {
        board.name_latest(&mut drawn);
    }
    scene.inset(corner, drawn);
    if viewport.is_strip() {
        return scene;
    }
    draw_axes(&mut scene, &lattice, window, label);

    if let Some(frame) = beside {
        scene.close_up(frame.at(0.0, 0.0), board.close_up(frame.size(), viewport, blocked));
        let subject = moment.latest.map_or(START, |latest| latest.to);
        let title = say!("Around {peg}", peg = grid.pegs().name(subject));
        scene.text(frame.at(0.5, 0.0).raised(label * 1.3), &title, Type::new(label, Role::Muted));
    }

    // The start holds the largest disks without a gap, and so does the goal in a solution.
    let held = |peg: Peg| match moment.position.top(peg) {
        Some(top) if peg == START || moment.step.is_some() => (grid.disks - top + 1) as usize,
        _ => moment.position.descending(peg).count(),
    };
    let style = Type::new(label, Role::Accent).bold();
    let top_left = point(lattice.frame.x.max(window.x), lattice.frame.y.max(window.y));
    let (note, role) = match blocked {
        Some(_) => (blocked_note(), Role::Danger),
        None => (say!("START · {disks} waiting", disks = held(START)), Role::Accent),
    };
    let note_style = Type { colour: role.into(), ..style }.start();
    let room = viewport.size.width - top_left.x;
    scene.text(top_left.raised(label * 1.1), &note, note_style.fitted(&note, room));
    let bottom = lattice.frame.bottom().min(window.bottom()) + label * 2.4;
    let goal = say!("GOAL · {disks} home", disks = held(grid.goal()));
    let right = lattice.frame.right().min(window.right());
    let line = rect(top_left.x, bottom, right - top_left.x, 0.0);
    draw_footer(&mut scene, moment, line, label, board.lane(), &goal);
    scene
}

struct Board<'a> {
    grid: Grid,
    moment: &'a Moment<'a>,
    /// Where this board's coordinates begin in the whole picture.
    corner: Point,
    lattice: Lattice,
    /// A cell's shorter side.
    pitch: f32,
}

impl<'a> Board<'a> {
    fn new(grid: Grid, moment: &'a Moment, corner: Point, lattice: Lattice) -> Self {
        let pitch = lattice.pitch().width.min(lattice.pitch().height);
        Self { grid, moment, corner, lattice, pitch }
    }

    fn centre(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).centre()
    }

    /// The pegs around the latest move, large enough for numbers.
    fn close_up(&self, size: Size, viewport: &Viewport, blocked: Option<Peg>) -> Scene {
        let grid = self.grid;
        let least = number_width(grid.disks) / (DISK * NUMBER * PASSING);
        let width = least.max(viewport.label_size() * 3.0);
        let cell = Size { width, height: width * 0.8 };
        let whole =
            Size { width: width * grid.cols as f32, height: cell.height * grid.rows as f32 };
        let following = Viewport { subject: viewport.subject, ..Viewport::whole(size) };
        let lattice = Lattice { frame: following.place(whole, cell, size.frame()), ..self.lattice };
        Board::new(grid, self.moment, self.corner, lattice).draw(size, blocked)
    }

    fn draw(&self, size: Size, blocked: Option<Peg>) -> Scene {
        let Self { grid, moment, pitch, .. } = *self;
        let mut scene = Scene::new(size);
        self.draw_ground(&mut scene);
        grid.draw_route(&mut scene, moment, within(pitch * 0.06, 1.3, 2.5), |peg| self.centre(peg));
        self.draw_resting(&mut scene);

        let line = within(pitch * 0.06, 1.6, 3.0);
        let mut latest = moment.latest.map(|latest| ring(self.outline(self.centre(latest.to))));
        if let Some(Move { disk, from, to }) = moment.latest {
            self.draw_trail(&mut scene, disk, from.unwrap_or(START), to, line);
        }
        for flight in moment.flights {
            let share = ease(flight.progress, 0.0, 1.0);
            let at =
                self.centre(flight.from.unwrap_or(START)).toward(self.centre(flight.to), share);
            let at = flight.held_at.map_or(at, |pointer| pointer - self.corner);
            let crowding = if moment.flights.len() > 1 { 4.0 * share * (1.0 - share) } else { 0.0 };
            let (Rect { width, height, .. }, scale) =
                (self.outline(at), mix(1.0, PASSING, crowding));
            let outline = Rect::around(at, width * scale, height * scale);
            self.draw_disk(&mut scene, flight.disk, outline);
            latest = Some(ring(outline));
        }
        let blocked = blocked.map(|peg| ring(self.outline(self.centre(peg))));
        for (ring, role) in [(latest, Role::Ink), (blocked, Role::Danger)] {
            let paint = Paint::Stroke(role.into(), line);
            scene.shapes.extend(ring.map(|frame| Shape::Ellipse { frame, paint }));
        }
        scene
    }

    fn draw_trail(&self, scene: &mut Scene, disk: Disk, from: Peg, to: Peg, line: f32) {
        let (start, end) = (self.centre(from), self.centre(to));
        let (ring, goes_right) = (ring(self.outline(end)), to == from + 1);
        // Between close pegs it starts further back, or it would be all head.
        let least = if goes_right { ring.width } else { ring.height } / 2.0 + line * 13.0;
        let start = end.toward(start, (least / (end - start).length()).max(1.0));
        // It keeps off the number of a disk that stays behind.
        let aside = match self.pitch >= DETAILED && self.moment.beneath(disk, from) > 0 {
            true if goes_right => point(0.0, ring.height * 0.42),
            true => point(ring.width * 0.42, 0.0),
            false => Point::default(),
        };
        let (start, end) = (start - aside, end - aside * 0.5);
        scene.trail([start, start, end, end], ring, line);
    }

    /// Says which disk has moved, where it is too small to carry its number.
    fn name_latest(&self, scene: &mut Scene) {
        let Some(Move { disk, to, .. }) = self.moment.latest else { return };
        let at = self.centre(to);
        let is_numbered = self.grid.disks <= HANDFUL || shows_number(self.lattice.pitch(), disk);
        if !is_numbered && scene.size.frame().contains(at) {
            // Off the disk's row and column, which hold its arrow and its route.
            let ring = ring(self.outline(at));
            let away =
                point((ring.width + number_width(disk)) / 2.0 + 9.0, ring.height / 2.0 + 11.0);
            let inward = |at: f32, away: f32, room: f32| {
                if at + 2.0 * away < room { at + away } else { at - away }
            };
            let Size { width, height } = scene.size;
            let at = point(inward(at.x, away.x, width), inward(at.y, away.y, height));
            scene.tag(at, &disk.to_string(), LEGIBLE, Role::Ink);
        }
    }

    /// A thin lane is deepened, so that it stays visible.
    fn lane(&self) -> Colour {
        if self.pitch < DETAILED { Colour::Faint(Role::Accent, 0.3) } else { Role::Lane.into() }
    }

    fn draw_ground(&self, scene: &mut Scene) {
        let Self { grid, lattice, pitch, .. } = *self;
        scene.rect(lattice.frame, 0.0, Role::Parking);
        if self.moment.shows_answer {
            for (rows, cols) in [(0..1, 0..grid.cols), (1..grid.rows, grid.cols - 1..grid.cols)] {
                scene.rect(lattice.block(rows, cols).at_least(3.0), 0.0, self.lane());
            }
        }
        if pitch < ROUND {
            return;
        }
        let (rows, cols) = lattice.covering(scene.size.frame());
        let joint = Paint::Stroke(Role::Surface.into(), within(pitch * 0.06, 0.5, 3.0));
        let shown = lattice.block(rows.clone(), cols.clone());
        for row in rows.clone().skip(1) {
            let y = lattice.cell(row * grid.cols).y;
            scene.path(&[point(shown.x, y), point(shown.right(), y)], joint);
        }
        for col in cols.skip(1) {
            let x = lattice.cell(col).x;
            scene.path(&[point(x, shown.y), point(x, shown.bottom())], joint);
        }
    }

    fn draw_resting(&self, scene: &mut Scene) {
        let Self { grid, moment, lattice, pitch, .. } = *self;
        let mut lifted = None;
        for from in moment.flights.iter().filter_map(|flight| flight.from) {
            lifted.get_or_insert_with(|| vec![false; (grid.rows * grid.cols) as usize])
                [from as usize] = true;
        }
        let top = |row: u32, col: u32| {
            let peg = row * grid.cols + col;
            let lifted = lifted.as_ref().is_some_and(|lifted| lifted[peg as usize]);
            if lifted { moment.position.descending(peg).nth(1) } else { moment.position.top(peg) }
        };
        let window = scene.size.frame();
        if pitch < DETAILED && grid.disks <= HANDFUL {
            for peg in moment.position.occupied() {
                if let Some(disk) = top(peg / grid.cols, peg % grid.cols) {
                    self.draw_disk(scene, disk, self.outline(self.centre(peg)));
                }
            }
            return;
        }
        if pitch < DETAILED {
            let field =
                Field::sample(&lattice, window, |row, col| top(row, col).map(|d| grid.tone(d)));
            let dot_radius = (pitch >= ROUND).then_some(pitch * DISK / 2.0);
            scene.shapes.push(Shape::Field(Field { dot_radius, ..field }));
            return;
        }
        let (rows, cols) = lattice.covering(window);
        for (row, col) in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let at = self.centre(row * grid.cols + col);
            match top(row, col) {
                Some(disk) => self.draw_disk(scene, disk, self.outline(at)),
                None => scene.circle(at, pitch * 0.06, Role::Peg),
            }
        }
    }

    fn outline(&self, at: Point) -> Rect {
        // A thickened board's cells are longer than any disk.
        let Size { width, height } = self.lattice.pitch();
        let outline = Rect::around(at, width.min(height * STRETCH) * DISK, self.pitch * DISK);
        outline.at_least(if self.grid.disks <= HANDFUL { 17.0 } else { 2.4 })
    }

    fn draw_disk(&self, scene: &mut Scene, disk: Disk, frame: Rect) {
        let tone = self.grid.tone(disk);
        scene.shapes.push(Shape::Ellipse { frame, paint: Colour::Disk(tone).into() });
        let room = Rect::around(frame.centre(), frame.width * NUMBER, frame.height * 0.8);
        scene.number(room, disk, tone, (frame.height * 0.55).min(frame.width * 0.36));
    }
}

/// A ring finds the eye where a disk is a speck.
fn ring(disk: Rect) -> Rect {
    disk.inset(-2.0).at_least(10.0)
}
