//! Balls on their pegs: round when there is room, beads when there is less, a field at last.

use super::{Balls, sum, touch};
use crate::{
    messages::{grouped, say},
    model::{Disk, Move, Peg, Position, Rules},
    puzzles::Picture,
    scene::{
        Colour, Field, LEGIBLE, Lattice, Moment, NUMBERED, Paint, Point, Rect, Role, Scene, Shape,
        Size, Tone, Type, Viewport, ZOOM_BUTTONS, label_stride, mix, number_width, point, rect,
        within,
    },
};

/// The room above the tallest stack for the next ball, in balls.
const HEADROOM: f32 = 1.4;
/// Below this height, balls are cells of a field.
const BEAD: f32 = 5.0;
/// From this height on, balls are round.
const ROUND: f32 = 24.0;
/// The share of its peg's width that a bead takes, and the share of that for its number.
const WIDTH: f32 = 0.94;
const NUMBER: f32 = 0.86;

fn window(viewport: &Viewport) -> Rect {
    let label = viewport.label_size();
    if viewport.is_strip() {
        return viewport.size.frame().inset(5.0);
    }
    // Under two lines of headline.
    viewport.size.frame().trimmed(label * 0.5, label * 3.3, label * 0.8, label * 2.0)
}

impl Picture for Balls {
    fn lattice(&self, viewport: &Viewport) -> Lattice {
        let (window, pegs) = (window(viewport), self.pegs as f32);
        let level = (window.height / (pegs + HEADROOM).max(4.0)).min(window.width / pegs);
        let width = (window.width / pegs).min(level * 3.0) * pegs;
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

    fn disk_at(&self, moment: &Moment, viewport: &Viewport, at: Point) -> Option<(Disk, Peg)> {
        let lattice = self.lattice(viewport);
        let peg = lattice.peg_at(at)?;
        let below =
            (lattice.frame.bottom() - at.y) / lattice.frame.height * (self.pegs as f32 + HEADROOM);
        Some((*moment.position.stack(peg).get(below as usize)?, peg))
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let (window, lattice, label) =
            (window(viewport), self.lattice(viewport), viewport.label_size());
        let level = lattice.frame.height / (self.pegs as f32 + HEADROOM);
        // Cut off under the headline and above the peg numbers.
        let opening = Rect { x: 0.0, width: viewport.size.width, ..window.inset(-4.0) };
        let frame = Rect { y: lattice.frame.y - opening.y, ..lattice.frame };
        let board = Board { balls: *self, moment, lattice: Lattice { frame, ..lattice }, level };
        let mut scene = Scene::new(viewport.size);
        scene.inset(opening.at(0.0, 0.0), board.draw(opening.size()));
        if viewport.is_strip() {
            return scene;
        }

        let style = Type::new(label, Role::Muted);
        let stride =
            label_stride(lattice.pitch().width, style.width(&self.pegs.to_string()) + label * 0.6);
        let y = lattice.frame.bottom().min(window.bottom()) + label * 1.2;
        for peg in lattice.covering(window).1.filter(|peg| (peg + 1).is_multiple_of(stride)) {
            scene.label(
                point(lattice.cell(peg).centre().x, y),
                &(peg + 1).to_string(),
                style,
                window.width,
            );
        }
        if level < NUMBERED || lattice.pitch().width * WIDTH * NUMBER < number_width(self.disks()) {
            // The stacks fall away to the right, which leaves that corner free.
            let room =
                window.trimmed(window.width * 0.5, 10.0, ZOOM_BUTTONS - 4.0, window.height * 0.54);
            // Zoomed, the move itself may be there.
            let at = lattice.frame.at(viewport.subject.to.x, viewport.subject.to.y);
            let room = if room.inset(-level).contains(at) {
                Rect { x: window.x + 6.0, ..room }
            } else {
                room
            };
            board.draw_close_up(&mut scene, room, viewport);
        }
        board.draw_headline(&mut scene, window.at(0.5, 0.0), label);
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

    /// Why no peg takes `ball`.
    fn reason(&self, ball: Disk) -> String {
        let sums =
            (0..self.balls.pegs).filter_map(|peg| Some(ball + self.moment.position.top(peg)?));
        let (low, high) =
            sums.fold((u32::MAX, 0), |(low, high), sum| (low.min(sum), high.max(sum)));
        let (root, next) = (low.isqrt(), low.isqrt() + 1);
        if low < high && high < next * next {
            say!("Sums {low} to {high} lie between {root}² and {next}².", low, high, root, next)
        } else {
            say!("No top ball makes a square with it.")
        }
    }

    /// In the two lines above `at`.
    fn draw_headline(&self, scene: &mut Scene, at: Point, label: f32) {
        if let Some(ball) = self.refused() {
            let verdict = say!("{ball} fits on no peg", ball);
            scene.tag(at.raised(label * 2.4), &verdict, label * 1.1, Role::Danger);
            let reason = self.reason(ball);
            let style = Type::new(label, Role::Danger).fitted(&reason, scene.size.width);
            scene.text(at.raised(label * 0.8), &reason, style);
        } else if let Some(Move { disk: ball, to, .. }) = self.moment.latest {
            let note = match self.moment.position.descending(to).find(|&other| other != ball) {
                Some(below) => sum(below, ball),
                None => say!("{ball} opens a peg", ball),
            };
            scene.tag(at.raised(label * 1.8), &note, label * 1.4, Role::Accent);
        }
    }

    /// The tops of the stacks around the latest ball, large enough for numbers.
    fn draw_close_up(&self, scene: &mut Scene, room: Rect, viewport: &Viewport) {
        let (pegs, level) =
            (self.balls.pegs as f32, (viewport.label_size() * 1.5).min(ROUND - 1.0));
        let pitch = (number_width(self.balls.disks()) / (WIDTH * NUMBER) + 1.5).max(level * 1.6);
        // Whole balls, so that none is cut, and few enough to be taken in at a glance.
        let count = |room: f32, each: f32| (room / each).floor().min(7.0);
        let (across, up) =
            (count(room.width, pitch).min(pegs), count(room.height, level).min(pegs));
        let Some(latest) = self.moment.latest.filter(|_| across >= 1.0 && up >= 2.0) else {
            return;
        };
        let size = Size { width: across * pitch, height: up * level };
        let first = within(latest.to as f32 - (across / 2.0).floor(), 0.0, pegs - across);
        let top = (self.moment.beneath(latest.disk, latest.to) as f32 + (up / 2.0).ceil()).max(up);
        let height = level * (pegs + HEADROOM);
        let frame = rect(-first * pitch, top * level - height, pitch * pegs, height);
        let board = Board { lattice: Lattice { frame, ..self.lattice }, level, ..*self };
        scene.close_up(point(room.right() - size.width, room.y), board.draw(size));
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
            self.draw_latest(&mut scene, latest);
        }
        scene
    }

    fn draw_latest(&self, scene: &mut Scene, Move { disk: ball, to, .. }: Move) {
        let mut at = self.centre(to, self.moment.beneath(ball, to));
        let ring =
            |at: Point| self.outline(at).inset(-within(self.level * 0.05, 1.5, 4.0)).at_least(10.0);
        let (landed, line) = (ring(at), within(self.level * 0.045, 1.6, 3.0));
        // It comes in from the side, since the rod and the next ball are straight above.
        let reach = (self.level * 0.55).max(line * 9.0);
        let side = if landed.x > reach * 1.5 && landed.right() + reach > scene.size.width {
            -1.0
        } else {
            1.0
        };
        let end = landed.at(0.5 + side * 0.3, 0.3);
        let start = landed.at(0.5 + side * 0.5, 0.0) + point(side * reach * 0.7, -reach);
        let bend = point(mix(start.x, end.x, 0.15), mix(start.y, end.y, 0.6));
        scene.trail([start, bend, bend, end], landed, line);
        if let Some(flight) = self.moment.flights.first() {
            let highest = (self.lattice.frame.y + self.level / 2.0).max(-self.level).min(at.y);
            at.y = mix(highest, at.y, flight.progress * flight.progress);
            self.draw_ball(scene, ball, at);
        }
        scene.rect(ring(at), self.level + 12.0, Paint::Stroke(Role::Ink.into(), line));
    }

    fn outline(&self, at: Point) -> Rect {
        let widest = self.lattice.pitch().width * WIDTH;
        let digits = number_width(self.balls.disks()) * (self.level * 0.44 / LEGIBLE).max(1.0);
        let width =
            if self.level >= ROUND { self.level.max(digits / NUMBER + 4.0) } else { widest };
        Rect::around(at, width.min(widest.max(self.level)), self.level)
            .inset(self.level * 0.02 + 0.2)
    }

    /// The room between the balls of neighbouring pegs.
    fn gap(&self) -> f32 {
        self.lattice.pitch().width - self.outline(Point::default()).width
    }

    fn draw_ball(&self, scene: &mut Scene, ball: Disk, at: Point) {
        let (outline, tone) = (self.outline(at), self.tone(ball));
        scene.rect(outline, self.level, Colour::Disk(tone));
        if self.level >= ROUND {
            let gleam = outline.at(0.36, 0.19);
            scene.ellipse(gleam, self.level * 0.15, self.level * 0.07, Colour::Shaded(tone, 0.4));
        }
        let room = Rect::around(at, outline.width * NUMBER, self.level);
        scene.number(room, ball, tone, self.level * 0.46);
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
            let beside = self.outline(at).at(0.98, 1.0);
            if let Some(root) = root.filter(|_| self.level >= ROUND) {
                let style = Type::new(self.level * 0.27, Role::Muted).start();
                scene.label(beside, &format!("{root}²"), style, self.gap() + self.level * 0.15);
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
        let style = Type::new(self.level * 0.42, red).bold();
        scene.label(at, &ball.to_string(), style, outline.width * NUMBER);
        // The sum stands on the left, clear of the latest ball's arrow, and half a ball above the
        // place of a square, clear of the neighbour's.
        let total = grouped(ball + stack.last().unwrap_or(&0));
        let at = point(outline.x - 2.0, self.centre(peg, stack.len()).y);
        let style = Type::new(self.level * 0.27, red).end();
        let (named, room) =
            (say!("sum {sum}", sum = total.as_str()), self.gap() / 2.0 + self.level * 0.1);
        scene.label(
            at,
            if style.width(&named) <= room { &named } else { &total },
            style,
            self.gap() - 2.0,
        );
    }
}
