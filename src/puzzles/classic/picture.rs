//! The pegs from the side, with anything from no disks to ten thousand.

use super::{Classic, letter, tower, views};
use crate::{
    messages::say,
    model::{Disk, Peg},
    puzzles::Picture,
    scene::{
        Colour, Flight, Lattice, Moment, Paint, Point, Rect, Role, Scene, Size, Solid, Tone, Type,
        View, ViewDrawing, Viewport, ease, mix, point, rect, within,
    },
};
use std::ops::RangeInclusive;

/// Pegs wrap to another row where they would be narrower than this.
const NARROWEST_PEG: f32 = 76.0;
/// From this thickness on, a disk is a solid with a number.
const SOLID: f32 = 10.0;

/// A disk's thickness where the height is no limit. Narrow pegs get stouter disks, for the numbers.
fn full_thickness(pitch: f32) -> f32 {
    (pitch * 0.15).max(within(pitch * 0.22, 14.0, 28.0))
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
        Lattice {
            frame: Rect::around(room.centre(), room.width, height.min(room.height)),
            rows,
            cols,
        }
    }

    fn draw(&self, moment: &Moment, viewport: &Viewport) -> Scene {
        let lattice = self.lattice(viewport);
        let (pitch, label) = (lattice.pitch(), viewport.label_size());
        let tallest = pitch.height - label * 3.4;
        let full = full_thickness(pitch.width);
        let flying = within(tallest / (self.disks as f32 + 2.4), 14.0, full);
        let rod = (tallest - flying * 1.7).max(4.0);
        let thickness = ((rod - flying * 0.5).max(1.0) / self.disks as f32).min(full);
        let board = Board { classic: self, moment, lattice, label, thickness, flying, rod };

        let mut scene = Scene::new(viewport.size);
        let marked = views::marked_disks(self, moment);
        for peg in 0..self.pegs {
            board.draw_base(&mut scene, peg);
            board.draw_stack(&mut scene, peg, marked.as_ref());
        }
        moment.flights.iter().for_each(|flight| board.draw_flight(&mut scene, flight));
        scene
    }

    fn views(&self) -> Vec<View> {
        views::offered(self)
    }

    fn draw_view(&self, moment: &Moment, size: Size) -> Option<ViewDrawing> {
        views::draw(self, moment, size)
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
    flying: f32,
    rod: f32,
}

impl Board<'_> {
    fn foot(&self, peg: Peg) -> Point {
        self.lattice.cell(peg).at(0.5, 1.0).raised(self.label * 3.2)
    }

    fn resting(&self, peg: Peg) -> Vec<Disk> {
        let mut disks = self.moment.position.stack(peg);
        if self.moment.flights.iter().any(|flight| flight.from == Some(peg)) {
            disks.pop();
        }
        disks
    }

    fn solid(&self, disk: Disk, base: Point, thickness: f32) -> Solid {
        let disks = self.classic.disks;
        let size = if disks > 1 { (disk - 1) as f32 / (disks - 1) as f32 } else { 0.6 };
        let smallest = if disks > 12 { 0.1 } else { 0.17 };
        let radius = self.lattice.pitch().width * mix(smallest, 0.44, size);
        let depth = (radius * 0.16).min(self.label * 0.8);
        Solid { disk, tone: Tone::of(disk, disks), base, radius, depth, thickness }
    }

    fn draw_base(&self, scene: &mut Scene, peg: Peg) {
        let (foot, width) = (self.foot(peg), self.lattice.pitch().width);
        let goal = &self.classic.goal;
        let wanted: Vec<_> = (1..).zip(goal).filter(|(_, on)| peg == u32::from(**on)).collect();
        let is_goal = tower(goal) == Some(peg as u8);
        let plate = Rect::around(foot.raised(-self.label * 0.2), width * 0.96, self.label * 2.2);
        scene.rect(plate, self.label * 0.7, if is_goal { Role::Lane } else { Role::Parking });

        let peg = letter(peg as u8);
        let name = if is_goal {
            say!("{peg} · GOAL", peg)
        } else if wanted.is_empty() {
            peg.to_string()
        } else {
            let shown = wanted.iter().rev().take(6).map(|(disk, _): &(Disk, _)| disk.to_string());
            let more = (wanted.len() > 6).then(|| "…".to_owned());
            let disks = shown.chain(more).collect::<Vec<_>>().join(" ");
            say!("{peg} · goal {disks}", peg, disks)
        };
        let role = if wanted.is_empty() { Role::Muted } else { Role::Accent };
        let style = Type::new(self.label * 1.15, role).bold().fitted(&name, width);
        scene.text(foot.raised(-self.label * 2.3), &name, style);
    }

    fn draw_stack(&self, scene: &mut Scene, peg: Peg, marked: Option<&RangeInclusive<Disk>>) {
        let (foot, disks) = (self.foot(peg), self.resting(peg));
        // However few the disks on a peg, they can be seen.
        let each = self.thickness.max(3.0 / disks.len().max(1) as f32);
        let level = |index: usize| foot.raised(index as f32 * each);
        // Behind the disks, or it would cross the number on the one below.
        let inside = |disk: &Disk| marked.is_some_and(|marked| marked.contains(disk));
        if let (Some(low), Some(high)) =
            (disks.iter().position(inside), disks.iter().rposition(inside))
        {
            let Solid { radius, depth, .. } = self.solid(disks[low], foot, 0.0);
            let depth = if self.thickness >= SOLID { depth } else { 0.0 };
            let (top, bottom) = (level(high + 1).y - depth, level(low).y + depth);
            let frame = rect(foot.x - radius, top, 2.0 * radius, bottom - top).inset(-3.5);
            scene.rect(frame, 8.0, Colour::Faint(Role::Accent, 0.12));
            scene.rect(frame, 8.0, Paint::Stroke(Role::Accent.into(), 2.5));
        }

        // One disk stands for its neighbours where each would be thinner than two pixels.
        let stride = ((2.0 / each) as usize).max(1);
        for (index, &disk) in disks.iter().enumerate().step_by(stride) {
            let thickness = each * stride.min(disks.len() - index) as f32;
            let solid = self.solid(disk, level(index), thickness);
            if self.thickness >= SOLID {
                scene.solid(solid);
            } else {
                // Disks that can be told apart get a gap; bands overlap, so that no seam shows.
                let height = if self.thickness >= 3.0 { thickness - 0.8 } else { thickness + 0.8 };
                let slab =
                    rect(foot.x - solid.radius, solid.base.y - height, 2.0 * solid.radius, height);
                scene.rect(slab, if stride == 1 { 3.0 } else { 0.0 }, Colour::Disk(solid.tone));
            }
        }
        let top = level(disks.len());
        let rod_width = within(self.lattice.pitch().width * 0.03, 3.0, 12.0);
        scene.rod(top, self.rod - (foot.y - top.y), rod_width);
        if let Some(highest) = disks.last().filter(|_| self.thickness < SOLID) {
            let style = Type::new(self.label * 0.9, Role::Muted).start();
            let note = say!("{disk} on top", disk = highest);
            let room = self.lattice.pitch().width * 0.5;
            let fits = style.width(&note) < room;
            let note = if fits { note } else { highest.to_string() };
            scene.text(top + point(rod_width + 2.0, -self.label * 0.6 - 6.0), &note, style);
        }
    }

    fn draw_flight(&self, scene: &mut Scene, flight: &Flight) {
        let (from, to, time) = (flight.from.unwrap_or(0), flight.to, flight.progress);
        let perch = |peg: Peg| self.resting(peg).len() as f32 * self.thickness;
        let clear = self.rod + self.flying * 0.25;
        let (rise, fall) = (ease(time, 0.0, 0.35), ease(time, 0.65, 1.0));
        let height = mix(mix(perch(from), clear, rise), perch(to), fall);
        let base = self.foot(from).toward(self.foot(to), ease(time, 0.27, 0.73)).raised(height);
        let (base, aloft) = match flight.held_at {
            Some(pointer) => (pointer.raised(-self.flying / 2.0), 1.0),
            None => (base, rise - fall),
        };
        scene.solid(self.solid(
            flight.disk,
            base,
            mix(self.thickness, self.flying.max(self.thickness), aloft),
        ));
    }
}
