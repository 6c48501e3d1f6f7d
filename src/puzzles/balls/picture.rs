//! Balls on their pegs: round when there is room, beads when there is less, a field at last.

use super::{Balls, sum, touch};
use crate::{
    messages::{grouped, say},
    model::{Disk, Peg, Position, Rules},
    puzzles::Picture,
    scene::{
        Camera, Colour, Field, LEGIBLE, Lattice, Moment, Paint, Point, Rect, Role, Scene, Shape,
        Size, Tone, Type, Viewport, label_stride, mix, point, rect, within,
    },
};

/// The room above the tallest stack for the next ball, in balls.
const HEADROOM: f32 = 1.4;
/// Below this height, balls are cells of a field.
const BEAD: f32 = 5.0;
/// Below this height, numbers are too small to read.
const NUMBERED: f32 = 11.0;
/// From this height on, balls are round.
const ROUND: f32 = 24.0;

fn window(viewport: &Viewport) -> Rect {
    let label = viewport.label_size();
    viewport.size.frame().trimmed(label, 6.0, label * 1.3, label * 2.4)
}

impl Picture for Balls {
    fn lattice(&self, viewport: &Viewport) -> Lattice {
        let (window, pegs) = (window(viewport), self.pegs as f32);
        let level =
            (window.height / (pegs + HEADROOM)).min(window.width / pegs).min(window.height / 4.0);
        let width = (window.width / pegs).min(level * 2.4) * pegs;
        let frame = viewport.place(
            Size { width, height: level * (pegs + HEADROOM) },
            Size { width: width / pegs, height: level },
            window,
        );
        Lattice { frame, rows: 1, cols: self.pegs }
    }

    fn spot(&self, position: &Position, ball: Disk, peg: Peg) -> Point {
        let below = position.descending(peg).filter(|&other| other != ball).count() as f32;
        let pegs = self.pegs as f32;
        point((peg as f32 + 0.5) / pegs, 1.0 - (below + 0.5) / (pegs + HEADROOM))
    }

    fn disk_at(&self, position: &Position, peg: Peg, cell: Rect, at: Point) -> Option<Disk> {
        let below = (cell.bottom() - at.y) / cell.height * (self.pegs as f32 + HEADROOM);
        position.stack(peg).get(below as usize).copied()
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let (window, lattice, label) =
            (window(viewport), self.lattice(viewport), viewport.label_size());
        let level = lattice.frame.height / (self.pegs as f32 + HEADROOM);
        let board = Board { balls: *self, moment, lattice, level };
        let mut scene = Scene::new(viewport.size);
        // Cut off above the peg numbers only, so the board keeps the picture's coordinates.
        scene.inset(
            Point::default(),
            board.draw(Size { height: window.bottom() + 4.0, ..viewport.size }),
        );

        let style = Type::new(label, Role::Muted);
        let stride =
            label_stride(lattice.pitch().width, style.width(&self.pegs.to_string()) + label * 0.6);
        let y = lattice.frame.bottom().min(window.bottom()) + label * 1.4;
        for peg in lattice.covering(window).1.filter(|peg| (peg + 1).is_multiple_of(stride)) {
            scene.text(point(lattice.cell(peg).centre().x, y), &(peg + 1).to_string(), style);
        }
        if level < NUMBERED && viewport.camera.zoom == 1.0 {
            // The stacks fall away to the right, which leaves that corner free.
            let size =
                Size { width: lattice.frame.width * 0.36, height: lattice.frame.height * 0.3 };
            let corner = lattice.frame.at(0.61, 0.0) + point(0.0, label * 3.8);
            if let Some(inner) = board.close_up(size, label) {
                scene.close_up(corner, inner);
            }
        }
        if let Some((note, role)) = board.headline() {
            let size = within(viewport.size.width / 34.0, 12.0, label * 1.7);
            let right =
                lattice.frame.right().min(viewport.size.width).max(viewport.size.width * 0.8);
            let half = Type::new(size, role).width(&note) / 2.0;
            scene.tag(point(right - half, size * 1.2), &note, size, role);
        }
        scene
    }
}

struct Board<'a> {
    balls: Balls,
    moment: &'a Moment<'a>,
    lattice: Lattice,
    /// The height of a ball.
    level: f32,
}

impl Board<'_> {
    fn centre(&self, peg: Peg, below: usize) -> Point {
        self.lattice.cell(peg).at(0.5, 1.0).raised((below as f32 + 0.5) * self.level)
    }

    fn tone(&self, ball: Disk) -> Tone {
        Tone::of(ball, self.balls.disks())
    }

    /// The next ball, if no peg takes it.
    fn refused(&self) -> Option<Disk> {
        let position = self.moment.position;
        let fits = |peg| self.balls.permit(position, None, peg).is_ok();
        let full = position.top(self.balls.pegs - 1).is_some() && self.moment.flights.is_empty();
        (full && !(0..self.balls.pegs).any(fits)).then(|| position.placed() + 1)
    }

    fn headline(&self) -> Option<(String, Role)> {
        if let Some(ball) = self.refused() {
            return Some((say!("{ball} fits on no peg", ball), Role::Danger));
        }
        // Someone who plays needs this room for the marks and the hint.
        let latest = self.moment.step.and(self.moment.latest)?;
        let below = self.moment.position.descending(latest.to).find(|&ball| ball != latest.disk);
        let note = match below {
            Some(below) => sum(below, latest.disk),
            None => say!("{ball} opens a peg", ball = latest.disk),
        };
        Some((note, Role::Accent))
    }

    /// The tops of the stacks around the latest ball, large enough for numbers.
    fn close_up(&self, size: Size, label: f32) -> Option<Scene> {
        let (peg, pegs) = (self.moment.latest?.to, self.balls.pegs as f32);
        let level = (label * 1.5).min(ROUND - 1.0);
        let pitch = Type::new(12.0, Role::Ink).width(&self.balls.disks().to_string()) * 1.4;
        let below = self.moment.position.descending(peg).count() as f32;
        // An odd number of whole balls each way, so that none is cut.
        let odd = |room: f32, each: f32| (((room / each - 1.0) / 2.0).floor() * 2.0 + 1.0) * each;
        let size = Size { width: odd(size.width, pitch), height: odd(size.height, level) };
        let whole = Size { width: pitch * pegs, height: level * (pegs + HEADROOM) };
        let focus = point((peg as f32 + 0.5) / pegs, 1.0 - (below - 1.5) / (pegs + HEADROOM));
        let frame = Viewport {
            size,
            camera: Camera { zoom: 1.0, focus: Some(focus) },
            ..Viewport::default()
        }
        .place(whole, size, size.frame());
        let board = Board { lattice: Lattice { frame, ..self.lattice }, level, ..*self };
        (size.width > pitch && size.height > level).then(|| board.draw(size))
    }

    fn draw(&self, size: Size) -> Scene {
        let Self { balls, moment, lattice, level } = *self;
        let mut scene = Scene::new(size);
        let frame = lattice.frame;
        scene.rect(rect(frame.x, frame.bottom(), frame.width, 4.0), 2.0, Role::Peg);
        let pegs = lattice.covering(size.frame()).1;
        let stacks: Vec<Vec<Disk>> = pegs.clone().map(|peg| moment.position.stack(peg)).collect();
        let tall = level * balls.pegs as f32;
        if level < BEAD {
            let frame = Rect { y: frame.bottom() - tall, height: tall, ..frame };
            let ball = |row: u32, col: u32| {
                let stack = stacks.get(col.checked_sub(pegs.start)? as usize)?;
                stack.get((balls.pegs - 1 - row) as usize).map(|&ball| self.tone(ball))
            };
            scene.rect(frame, 0.0, Role::Parking);
            let cells = Lattice { frame, rows: balls.pegs, cols: balls.pegs };
            scene.shapes.push(Shape::Field(Field::sample(&cells, size.frame(), ball)));
        } else {
            let refused = self.refused();
            for (peg, stack) in pegs.zip(&stacks) {
                self.draw_stack(&mut scene, peg, stack, tall);
                if let Some(ball) = refused {
                    self.draw_refusal(&mut scene, peg, stack, ball);
                }
            }
        }
        if let Some(latest) = moment.latest {
            let others = moment.position.descending(latest.to).filter(|&ball| ball != latest.disk);
            let mut at = self.centre(latest.to, others.count());
            if let Some(flight) = moment.flights.first() {
                at.y = mix(
                    (frame.y + level / 2.0).max(-level).min(at.y),
                    at.y,
                    flight.progress * flight.progress,
                );
                self.draw_ball(&mut scene, flight.disk, at);
            }
            let outline = self.outline(at);
            let outline = Rect::around(at, outline.width.max(7.0), outline.height.max(7.0));
            let outline = outline.inset(-within(level * 0.06, 2.0, 4.0));
            scene.rect(
                outline,
                level + 12.0,
                Paint::Stroke(Role::Ink.into(), within(level * 0.05, 1.5, 3.0)),
            );
        }
        scene
    }

    fn outline(&self, at: Point) -> Rect {
        let widest = self.lattice.pitch().width * 0.92;
        let digits = Type::new(self.level * 0.5, Role::Ink).width(&self.balls.disks().to_string());
        let width = if self.level >= ROUND { self.level.max(digits * 1.2) } else { widest };
        Rect::around(at, width.min(widest.max(self.level)), self.level)
            .inset(self.level * 0.02 + 0.2)
    }

    fn draw_ball(&self, scene: &mut Scene, ball: Disk, at: Point) {
        let (outline, tone) = (self.outline(at), self.tone(ball));
        scene.rect(outline, self.level, Colour::Disk(tone));
        if self.level >= ROUND {
            let gleam = outline.at(0.36, 0.19);
            scene.ellipse(gleam, self.level * 0.15, self.level * 0.07, Colour::Shaded(tone, 0.4));
        }
        let size = (self.level * 0.46).max((self.level * 0.85).min(12.0));
        scene.number(at, ball, tone, size, outline.width * 0.88);
    }

    fn draw_stack(&self, scene: &mut Scene, peg: Peg, stack: &[Disk], tall: f32) {
        let foot = self.lattice.cell(peg).at(0.5, 1.0);
        let width = within(self.level * 0.09, 1.0, 8.0);
        let rod = rect(foot.x - width / 2.0, foot.y - tall, width, tall + 2.0);
        scene.rect(
            rod,
            width,
            Colour::Faint(Role::Peg, if self.level >= ROUND { 1.0 } else { 0.35 }),
        );
        let shown = scene.size.frame().inset(-self.level);
        for (below, &ball) in stack.iter().enumerate() {
            let at = self.centre(peg, below);
            if !shown.contains(point(shown.centre().x, at.y)) {
                continue;
            }
            self.draw_ball(scene, ball, at);
            // The square that two balls make stands beside the place where they touch.
            let root = below.checked_sub(1).and_then(|lower| touch(stack[lower], ball));
            let beside = self.outline(at).at(0.93, 1.0);
            if let Some(root) = root.filter(|_| self.level >= ROUND) {
                let square = format!("{root}²");
                let room = self.lattice.cell(peg).right() - beside.x + self.level * 0.3;
                let style = Type::new(self.level * 0.27, Role::Muted).start().fitted(&square, room);
                if style.size >= LEGIBLE {
                    scene.text(beside, &square, style);
                }
            }
        }
    }

    fn draw_refusal(&self, scene: &mut Scene, peg: Peg, stack: &[Disk], ball: Disk) {
        let at = self.centre(peg, stack.len()).raised(self.level * 0.15);
        let (outline, red) = (self.outline(at), Colour::from(Role::Danger));
        if self.level < ROUND {
            let arm = self.level * 0.3;
            for slope in [arm, -arm] {
                scene.path(
                    &[at - point(arm, slope), at + point(arm, slope)],
                    Paint::Stroke(red, 1.3),
                );
            }
            return;
        }
        scene.rect(outline, self.level, Role::Surface);
        scene.rect(outline, self.level, Paint::Dashed(red, 2.0));
        let name = ball.to_string();
        scene.text(
            at,
            &name,
            Type::new(self.level * 0.42, red).bold().fitted(&name, outline.width * 0.8),
        );
        let total = say!("sum {sum}", sum = (ball + stack.last().unwrap_or(&0)).to_string());
        let beside = outline.at(0.95, 1.08);
        let room = self.lattice.pitch().width - outline.width * 0.9;
        let style = Type::new(self.level * 0.24, red).start().fitted(&total, room);
        if style.size >= LEGIBLE {
            scene.text(beside, &total, style);
        }
    }
}

/// A number line on which all sums of the last balls fall between two squares.
pub fn gap_between_squares(balls: Balls, size: Size) -> Scene {
    let (pegs, failing) = (balls.pegs, balls.disks() + 1);
    let (low, high) = (2 * (failing - pegs) + 1, 2 * failing - 1);
    let line = size.frame().trimmed(34.0, 0.0, 34.0, 0.0);
    let at = |sum: u32| line.at((sum - pegs * pegs) as f32 / (2 * pegs + 1) as f32, 0.5);
    let mut scene = Scene::new(size);
    scene.path(&[line.at(-0.08, 0.5), line.at(1.08, 0.5)], Paint::Stroke(Role::Peg.into(), 2.0));
    let inside = |sum: u32| point(within(at(sum).x, line.x + 14.0, line.right() - 14.0), at(sum).y);
    scene.path(&[inside(low), inside(high)], Paint::Stroke(Role::Accent.into(), 10.0));
    let sums = say!("all sums: {low} to {high}", low, high);
    scene.text(line.centre().raised(24.0), &sums, Type::new(13.0, Role::Accent).bold());
    for root in [pegs, pegs + 1] {
        let square = at(root * root);
        scene.circle(square, 5.0, Role::Ink);
        scene.text(square.raised(-20.0), &format!("{root}²"), Type::new(13.0, Role::Ink).bold());
        scene.text(square.raised(-37.0), &grouped(root * root), Type::new(11.0, Role::Muted));
    }
    scene
}
