//! The pegs from the side, with anything from no disks to ten thousand.

use super::{Classic, letter, recursion::Task, tower, views};
use crate::{
    debugger::Debuggee,
    messages::say,
    model::{Disk, Move, Peg},
    puzzles::Picture,
    scene::{
        Code, Colour, Flight, Lattice, Moment, NUMBERED, Paint, Point, Rect, Role, Scene, Size,
        Solid, Tone, Type, View, ViewDrawing, Viewport, ease, mix, point, rect, within,
    },
};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Pegs wrap to another row where they would be narrower than this.
const NARROWEST_PEG: f32 = 76.0;

/// A disk's thickness where the height is no limit. Narrow pegs get stouter disks, for the numbers.
fn full_thickness(pitch: f32) -> f32 {
    (pitch * 0.15).max(within(pitch * 0.27, 14.0, 42.0))
}

impl Picture for Classic {
    fn lattice(&self, viewport: &Viewport) -> Lattice {
        let room = viewport.size.frame().inset(6.0);
        let abreast = ((room.width / NARROWEST_PEG) as u32).max(4);
        let rows = self.pegs.div_ceil(abreast);
        let cols = self.pegs.div_ceil(rows);
        // A short tower leaves room above and below, instead of standing beside a flagpole.
        let needed = full_thickness(room.width / cols as f32) * (self.disks.max(3) + 3) as f32;
        let height = (needed + viewport.label_size() * 4.0) * rows as f32;
        let height = height.max(room.height * 0.75).min(room.width * rows as f32);
        Lattice {
            frame: Rect::around(room.centre(), room.width, height.min(room.height)),
            rows,
            cols,
        }
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let board = Board::new(self, moment, viewport);
        let mut scene = Scene::new(viewport.size);
        let picked = views::picked_task(self, moment);
        let marked = picked.map(Task::span);
        for peg in 0..self.pegs {
            board.draw_base(&mut scene, peg, picked);
            board.draw_stack(&mut scene, peg, marked.as_ref());
        }
        if let Some(latest) = moment.latest {
            board.draw_trail(&mut scene, latest);
        }
        for flight in moment.flights {
            scene.marked_solid(board.flying(flight), moment.is_latest(flight.disk));
        }
        scene
    }

    fn disk_at(&self, moment: &Moment, viewport: &Viewport, at: Point) -> Option<(Disk, Peg)> {
        let board = Board::new(self, moment, viewport);
        let mut in_the_air = moment.flights.iter().filter(|flight| flight.held_at.is_none());
        if let Some(flight) = in_the_air.find(|flight| board.flying(flight).is_hit(at)) {
            return Some((flight.disk, flight.to));
        }
        let peg = board.lattice.peg_at(at).filter(|&peg| peg < self.pegs)?;
        Some((board.stack(peg).iter().rfind(|solid| solid.is_hit(at))?.disk, peg))
    }

    fn zooms(&self) -> bool {
        false
    }

    fn views(&self) -> Vec<View> {
        views::offered(self)
    }

    fn draw_view(&self, moment: &Moment, size: Size) -> Option<ViewDrawing> {
        views::draw(self, moment, size)
    }

    fn model(&self, code: Code) -> Option<Rc<dyn Debuggee>> {
        self.plan.root()?;
        Some(Rc::new(views::Model { plan: self.plan.clone(), code }))
    }
}

struct Board<'a> {
    classic: &'a Classic,
    moment: &'a Moment<'a>,
    lattice: Lattice,
    label: f32,
    /// Of a disk at rest.
    thickness: f32,
    /// The thickness of a disk in flight, which can always be seen.
    aloft: f32,
    rod: f32,
}

impl<'a> Board<'a> {
    fn new(classic: &'a Classic, moment: &'a Moment, viewport: &Viewport) -> Self {
        let (lattice, disks) = (classic.lattice(viewport), classic.disks as f32);
        let pitch = lattice.pitch();
        let label = viewport.label_size().min(pitch.height * 0.12);
        let (tallest, full) = (pitch.height - label * 3.4, full_thickness(pitch.width));
        let aloft = within(tallest / (disks + 2.4), 14.0, full).min(tallest * 0.25);
        let rod = tallest - aloft * 1.7;
        let thickness = ((rod - aloft * 0.5) / disks).min(full);
        Self { classic, moment, lattice, label, thickness, aloft, rod }
    }

    fn foot(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).at(0.5, 1.0).raised(self.label * 3.2)
    }

    /// The middle of a disk's underside when it lies on top of the others on a peg.
    fn perch(&self, disk: Disk, peg: Peg) -> Point {
        self.foot(peg).raised(self.moment.beneath(disk, peg) as f32 * self.thickness)
    }

    /// From the bottom up. One disk stands for its neighbours where each is under two pixels thick.
    fn stack(&self, peg: Peg) -> Vec<Solid> {
        let disks = self.moment.resting(peg);
        // However few the disks on a peg, they can be seen.
        let each = self.thickness.max(3.0 / disks.len().max(1) as f32);
        let stride = ((2.0 / each) as usize).max(1);
        let solid = |(index, &disk): (usize, &Disk)| {
            let thickness = each * stride.min(disks.len() - index) as f32;
            self.at_rest(disk, self.foot(peg).raised(index as f32 * each), thickness)
        };
        disks.iter().enumerate().step_by(stride).map(solid).collect()
    }

    /// Disks that are too thin for numbers are flat slabs.
    fn at_rest(&self, disk: Disk, base: Point, thickness: f32) -> Solid {
        let solid = self.solid(disk, base, thickness);
        if self.thickness >= NUMBERED { solid } else { Solid { depth: 0.0, ..solid } }
    }

    fn solid(&self, disk: Disk, base: Point, thickness: f32) -> Solid {
        let disks = self.classic.disks;
        let size = if disks > 1 { (disk - 1) as f32 / (disks - 1) as f32 } else { 0.6 };
        let smallest = if disks > 12 { 0.1 } else { 0.17 };
        let radius = self.lattice.pitch().width * mix(smallest, 0.44, size);
        let depth = (radius * 0.16).min(self.label * 0.8);
        Solid { disk, tone: Tone::of(disk, disks), base, radius, depth, thickness }
    }

    fn draw_base(&self, scene: &mut Scene, peg: Peg, picked: Option<Task>) {
        let (foot, width) = (self.foot(peg), self.lattice.pitch().width);
        let goal = &self.classic.goal;
        let wanted: Vec<_> = (1..).zip(goal).filter(|(_, on)| peg == u32::from(**on)).collect();
        let is_goal = tower(goal) == Some(peg as u8);
        let plate = Rect::around(foot.raised(-self.label * 0.2), width * 0.96, self.label * 2.2);
        scene.rect(plate, self.label * 0.7, if is_goal { Role::Lane } else { Role::Parking });

        let parameter = picked.and_then(|task| {
            let roles = [(task.from, "source"), (task.to, "target"), (task.spare(), "spare")];
            roles.into_iter().find(|&(holds, _)| peg == u32::from(holds))
        });
        let peg = letter(peg as u8);
        let name = if let Some((_, parameter)) = parameter {
            format!("{peg} · {parameter}")
        } else if is_goal {
            say!("{peg} · GOAL", peg)
        } else if wanted.is_empty() {
            peg.to_string()
        } else {
            let shown = wanted.iter().rev().take(6).map(|(disk, _): &(Disk, _)| disk.to_string());
            let more = (wanted.len() > 6).then(|| "…".to_owned());
            let disks = shown.chain(more).collect::<Vec<_>>().join(" ");
            say!("{peg} · goal {disks}", peg, disks)
        };
        let role =
            if parameter.is_none() && wanted.is_empty() { Role::Muted } else { Role::Accent };
        let style = Type::new(self.label * 1.15, role).bold().fitted(&name, width);
        let name = if style.width(&name) <= width { name } else { peg.to_string() };
        scene.text(foot.raised(-self.label * 2.3), &name, style);
    }

    fn draw_stack(&self, scene: &mut Scene, peg: Peg, marked: Option<&RangeInclusive<Disk>>) {
        let (foot, disks) = (self.foot(peg), self.moment.resting(peg));
        let level = |index: usize| foot.raised(index as f32 * self.thickness);
        // Behind the disks, or it would cross the number on the one below.
        let inside = |disk: &Disk| marked.is_some_and(|marked| marked.contains(disk));
        if let (Some(low), Some(high)) =
            (disks.iter().position(inside), disks.iter().rposition(inside))
        {
            let Solid { radius, depth, .. } = self.at_rest(disks[low], foot, 0.0);
            let (top, bottom) = (level(high + 1).y - depth, level(low).y + depth);
            let frame = rect(foot.x - radius, top, 2.0 * radius, bottom - top).inset(-3.5);
            scene.rect(frame, 8.0, Colour::Faint(Role::Accent, 0.12));
            scene.rect(frame, 8.0, Paint::Stroke(Role::Accent.into(), 2.5));
        }

        let stack = self.stack(peg);
        for &solid in &stack {
            if self.thickness >= NUMBERED {
                scene.marked_solid(solid, self.moment.is_latest(solid.disk));
            } else {
                // Disks that can be told apart get a gap; bands overlap, so that no seam shows.
                let (gap, radius) = if self.thickness >= 3.0 { (0.8, 3.0) } else { (-0.8, 0.0) };
                scene.rect(
                    solid.frame().trimmed(0.0, gap, 0.0, 0.0),
                    radius,
                    Colour::Disk(solid.tone),
                );
            }
        }
        let top = stack.last().map_or(foot, |solid| solid.base.raised(solid.thickness));
        let rod_width = within(self.lattice.pitch().width * 0.03, 3.0, 12.0);
        scene.rod(top, self.rod - (foot.y - top.y), rod_width);
        if let Some(&highest) = disks.last().filter(|_| self.thickness < NUMBERED) {
            self.name_top(scene, highest, top, rod_width);
        }
    }

    /// Names and marks a top disk that is too thin for a number.
    fn name_top(&self, scene: &mut Scene, disk: Disk, top: Point, rod_width: f32) {
        let latest = self.moment.latest.filter(|latest| latest.disk == disk);
        if latest.is_some() {
            let slab = self.at_rest(disk, top.raised(-self.thickness), self.thickness).frame();
            scene.rect(slab.inset(-1.5).at_least(5.0), 3.0, Paint::Stroke(Role::Ink.into(), 1.6));
        }
        // The arrow of the latest move keeps to the inner sides of its two pegs.
        let is_left_end = self.moment.latest.is_some_and(|Move { from, to, .. }| {
            let [from, to] = [from.unwrap_or(0), to].map(|peg| self.foot(peg).x);
            top.x == from.min(to)
        });
        let style =
            Type::new(self.label * 0.9, if latest.is_some() { Role::Ink } else { Role::Muted });
        let (left, right) = ((style.end(), -1.0), (style.start(), 1.0));
        let (note, room) = (say!("{disk} on top", disk), self.lattice.pitch().width * 0.5);
        let note = if style.width(&note) < room - rod_width { note } else { disk.to_string() };
        // Over a peg between those, it may come down on either side.
        let arch = self.moment.latest.map(|latest| self.arch(latest).0);
        for (style, side) in if is_left_end { [left, right] } else { [right, left] } {
            let at = top + point((rod_width + 2.0) * side, -style.size);
            if !arch.is_some_and(|arch| style.frame(at, &note).inset(-2.0).is_crossed_by(arch)) {
                return scene.label(at, &note, style, room);
            }
        }
    }

    fn draw_trail(&self, scene: &mut Scene, latest: Move) {
        let (arch, landed) = self.arch(latest);
        scene.trail(arch, landed, within(self.lattice.pitch().width * 0.014, 1.7, 3.5));
    }

    /// An arch from where the disk lay to where it lands, over the towers between; and the disk there.
    fn arch(&self, Move { disk, from, to }: Move) -> ([Point; 4], Rect) {
        let (from, pitch) = (from.unwrap_or(0), self.lattice.pitch().width);
        let landed = self.at_rest(disk, self.perch(disk, to), self.thickness).frame();
        let side = if self.foot(to).x < self.foot(from).x { -1.0 } else { 1.0 };
        let start = self.perch(disk, from) + point(side * pitch * 0.07, -3.0);
        let end = landed.at(0.5 - side * 0.3, 0.5);
        let is_level = |&peg: &Peg| self.foot(peg).y == self.foot(to).y;
        let passed = (from.min(to)..from.max(to) + 1).filter(is_level);
        let highest =
            passed.map(|peg| self.perch(disk, peg).y).fold(start.y.min(landed.y), f32::min);
        let apex = (highest - self.aloft - pitch * 0.1).max(8.0);
        // The control points that bring the curve up to the apex, and no higher.
        let y = (apex - start.y.min(end.y) / 4.0) / 0.75;
        let over = |share: f32| point(mix(start.x, end.x, share), y);
        ([start, over(0.15), over(0.85), end], landed)
    }

    fn flying(&self, flight: &Flight) -> Solid {
        let (from, to, time) = (flight.from.unwrap_or(0), flight.to, flight.progress);
        let perch = |peg: Peg| self.moment.beneath(flight.disk, peg) as f32 * self.thickness;
        let clear = self.rod + self.aloft * 0.25;
        let (rise, fall) = (ease(time, 0.0, 0.35), ease(time, 0.65, 1.0));
        let height = mix(mix(perch(from), clear, rise), perch(to), fall);
        let base = self.foot(from).toward(self.foot(to), ease(time, 0.27, 0.73)).raised(height);
        let (base, risen) = match flight.held_at {
            Some(pointer) => (pointer.raised(-self.aloft / 2.0), 1.0),
            None => (base, rise - fall),
        };
        self.solid(flight.disk, base, mix(self.thickness, self.aloft.max(self.thickness), risen))
    }
}
