//! Large boards, seen from above.

use super::{
    Grid, START,
    picture::{blocked_note, draw_axes},
};
use crate::{
    messages::say,
    model::{Disk, Peg, Rules},
    scene::{
        Camera, Colour, Field, Lattice, Moment, Paint, Point, Rect, Role, Scene, Shape, Size, Type,
        Viewport, ease, point, within,
    },
};

/// From this pitch on, disks are round; below it they fill their cells.
const ROUND: f32 = 3.5;
/// From this pitch on, cells are tiles and disks may carry numbers.
const DETAILED: f32 = 16.0;
/// A disk's radius, in pitches.
const RADIUS: f32 = 0.43;

/// With so few disks, each is drawn large enough for its number whatever the pitch.
const HANDFUL: Disk = 6;

/// The room inside the labels, and beside it the room for a close-up where the board needs one.
fn rooms(grid: Grid, viewport: &Viewport) -> (Rect, Option<Rect>) {
    let label = viewport.label_size();
    let numbers = Type::new(label, Role::Muted).width(&grid.rows.to_string()) + label;
    let room = viewport.size.frame().trimmed(numbers, label * 2.0, label * 1.3, label * 3.2);
    let pitch = room.height / grid.rows as f32;
    let (full_width, gap, least_side) = (pitch * grid.cols as f32, label * 2.4, label * 12.0);
    // The board may give up a little of its size.
    let width = full_width.min(room.width - 2.0 * gap - least_side);
    let side = (room.width - width - 2.0 * gap).min(room.height * 0.7);
    let fits = width >= full_width * 0.8 && room.height * 0.7 >= least_side;
    if pitch >= DETAILED || !fits || viewport.camera.zoom > 1.0 {
        return (room, None);
    }
    let both = Rect::around(room.centre(), width + gap + side, room.height);
    (
        Rect { width, ..both },
        Some(Rect::around(both.at(1.0, 0.5) - point(side / 2.0, 0.0), side, side)),
    )
}

pub fn lattice(grid: Grid, viewport: &Viewport) -> Lattice {
    let (window, _) = rooms(grid, viewport);
    let (rows, cols) = (grid.rows as f32, grid.cols as f32);
    let pitch = (window.width / cols).min(window.height / rows);
    // A very long board is thickened, or it would be a hairline.
    let side = |pegs: f32| (pegs * pitch).max((pegs * 12.0).min(40.0) / viewport.camera.zoom);
    let frame = viewport.place(
        Size { width: side(cols), height: side(rows) },
        Size { width: pitch, height: pitch },
        window,
    );
    Lattice { frame, rows: grid.rows, cols: grid.cols }
}

pub fn draw(grid: Grid, moment: &Moment, blocked: Option<Peg>, viewport: &Viewport) -> Scene {
    let ((window, beside), lattice) = (rooms(grid, viewport), lattice(grid, viewport));
    let label = viewport.label_size();
    let mut scene = Scene::new(viewport.size);
    draw_axes(&mut scene, &lattice, window, label);

    // The margin lets rings reach past the board's edge.
    let opening = window.inset(if viewport.camera.zoom > 1.0 { -2.0 } else { -11.0 });
    let frame =
        Rect { x: lattice.frame.x - opening.x, y: lattice.frame.y - opening.y, ..lattice.frame };
    let pitch = lattice.pitch().width.min(lattice.pitch().height);
    let corner = opening.at(0.0, 0.0);
    let board = Board { grid, moment, corner, lattice: Lattice { frame, ..lattice }, pitch };
    scene.inset(corner, board.draw(opening.size(), blocked));

    if let Some(frame) = beside {
        let (subject, close_up) = board.close_up(frame.size(), label, blocked);
        scene.close_up(frame.at(0.0, 0.0), close_up);
        let title = say!("Around {peg}", peg = grid.pegs().name(subject));
        scene.text(frame.at(0.5, 0.0).raised(label * 1.3), &title, Type::new(label, Role::Muted));
    }

    let held = |peg: Peg| moment.position.descending(peg).count();
    let style = Type::new(label, Role::Accent).bold();
    let top_left = point(lattice.frame.x.max(window.x), lattice.frame.y.max(window.y));
    let (note, role) = match blocked {
        Some(_) => (blocked_note(), Role::Danger),
        None => (say!("START · {disks} waiting", disks = held(START)), Role::Accent),
    };
    let note_style = Type { colour: role.into(), ..style }.start();
    let room = viewport.size.width - top_left.x;
    scene.text(top_left.raised(label * 1.3), &note, note_style.fitted(&note, room));
    let bottom = lattice.frame.bottom().min(window.bottom()) + label * 2.4;
    let corner = point(lattice.frame.right().min(window.right()), bottom);
    scene.text(corner, &say!("GOAL · {disks} home", disks = held(grid.goal())), style.end());
    scene
}

struct Board<'a> {
    grid: Grid,
    moment: &'a Moment<'a>,
    /// Where this board's coordinates begin in the whole picture.
    corner: Point,
    lattice: Lattice,
    pitch: f32,
}

impl Board<'_> {
    fn centre(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).centre()
    }

    /// The pegs around the latest move, large enough for numbers, and the peg in their middle.
    fn close_up(&self, size: Size, label: f32, blocked: Option<Peg>) -> (Peg, Scene) {
        let Self { grid, moment, .. } = *self;
        let subject = moment.latest.map_or(START, |latest| latest.to);
        let number = Type::new(label * 0.8, Role::Ink).width(&grid.disks.to_string());
        let pitch = size.width / (size.width / (number * 1.25).max(label * 2.6)).floor();
        let whole = Size { width: pitch * grid.cols as f32, height: pitch * grid.rows as f32 };
        let focus = self.focus(subject, whole, size);
        let frame = Viewport {
            size,
            camera: Camera { zoom: 1.0, focus: Some(focus) },
            ..Viewport::default()
        }
        .place(whole, size, size.frame());
        let lattice = Lattice { frame, ..self.lattice };
        (subject, Board { lattice, pitch, ..*self }.draw(size, blocked))
    }

    /// The close-up turns like a page, so that the disk moves and the pegs keep still.
    fn focus(&self, subject: Peg, whole: Size, size: Size) -> Point {
        let middle = |index: u32, count: u32, length: f32| {
            let shown = size.width / length * count as f32;
            let page = (shown as u32).saturating_sub(2).max(1);
            ((index / page * page) as f32 - 1.0 + shown / 2.0) / count as f32
        };
        let Grid { rows, cols, .. } = self.grid;
        point(middle(subject % cols, cols, whole.width), middle(subject / cols, rows, whole.height))
    }

    fn draw(&self, size: Size, blocked: Option<Peg>) -> Scene {
        let Self { grid, moment, pitch, .. } = *self;
        let mut scene = Scene::new(size);
        self.draw_ground(&mut scene);
        grid.draw_route(&mut scene, moment, within(pitch * 0.06, 1.3, 2.5), |peg| self.centre(peg));
        self.draw_resting(&mut scene);

        let mut latest_at = moment.latest.map(|latest| self.centre(latest.to));
        for flight in moment.flights {
            let from = self.centre(flight.from.unwrap_or(START));
            let at = from.toward(self.centre(flight.to), ease(flight.progress, 0.0, 1.0));
            let at = flight.held_at.map_or(at, |pointer| pointer - self.corner);
            self.draw_disk(&mut scene, flight.disk, at);
            latest_at = Some(at);
        }
        // A ring finds the eye where a disk is a speck.
        let ring = (self.radius() * 1.15).max(5.0);
        if let Some(at) = latest_at {
            scene.circle(at, ring, Paint::Stroke(Role::Ink.into(), within(pitch * 0.07, 1.5, 3.0)));
        }
        if let Some(peg) = blocked {
            scene.circle(self.centre(peg), ring, Paint::Stroke(Role::Danger.into(), 2.5));
        }
        scene
    }

    fn draw_ground(&self, scene: &mut Scene) {
        let Self { grid, lattice, pitch, .. } = *self;
        scene.rect(lattice.frame, 0.0, Role::Parking);
        // A thin lane is widened and deepened, so that it stays visible.
        let colour =
            if pitch < DETAILED { Colour::Faint(Role::Accent, 0.3) } else { Role::Lane.into() };
        for (rows, cols) in [(0..1, 0..grid.cols), (1..grid.rows, grid.cols - 1..grid.cols)] {
            let lane = lattice.block(rows, cols);
            scene.rect(
                Rect::around(lane.centre(), lane.width.max(3.0), lane.height.max(3.0)),
                0.0,
                colour,
            );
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
                    self.draw_disk(scene, disk, self.centre(peg));
                }
            }
            return;
        }
        if pitch < DETAILED {
            let field =
                Field::sample(&lattice, window, |row, col| top(row, col).map(|d| grid.tone(d)));
            let dot_radius = (pitch >= ROUND).then_some(pitch * RADIUS);
            scene.shapes.push(Shape::Field(Field { dot_radius, ..field }));
            return;
        }
        let (rows, cols) = lattice.covering(window);
        for (row, col) in rows.flat_map(|row| cols.clone().map(move |col| (row, col))) {
            let at = self.centre(row * grid.cols + col);
            match top(row, col) {
                Some(disk) => self.draw_disk(scene, disk, at),
                None => scene.circle(at, pitch * 0.06, Role::Peg),
            }
        }
    }

    fn radius(&self) -> f32 {
        (self.pitch * RADIUS).max(if self.grid.disks <= HANDFUL { 8.5 } else { 1.2 })
    }

    fn draw_disk(&self, scene: &mut Scene, disk: Disk, at: Point) {
        let (tone, radius) = (self.grid.tone(disk), self.radius());
        scene.circle(at, radius, Colour::Disk(tone));
        scene.number(at, disk, tone, radius * 1.15, radius * 1.8);
    }
}
