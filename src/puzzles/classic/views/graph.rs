//! The graph of three-peg positions, which is a Sierpiński triangle. With many disks it shows the
//! small triangle that holds the current position, and where that lies in the whole.

use super::{
    super::{Classic, Placement, letter, options, placement_of, rule::Rule},
    text_size,
};
use crate::{
    messages::say,
    model::{Count, Move, Solution},
    scene::{
        Action, Colour, Moment, Paint, Point, Rect, Role, Scene, Size, Type, ViewDrawing, ease,
        point, within,
    },
};

/// The corners, by the peg that the remaining disks stand on there.
#[derive(Clone, Copy)]
struct Triangle([Point; 3]);

impl Triangle {
    fn fitted(room: Rect) -> Self {
        let side = room.width.min(room.height / 0.866);
        let frame = Rect::around(room.centre(), side, side * 0.866);
        Self([frame.at(0.5, 0.0), frame.at(0.0, 1.0), frame.at(1.0, 1.0)])
    }

    /// The part in which the largest remaining disk is on `peg`. The other two corners change
    /// places, so that parts touch where that disk can move.
    fn part(self, peg: u8, scale: f32) -> Self {
        let peg = usize::from(peg);
        let opposite = |corner: usize| if corner == peg { peg } else { 3 - peg - corner };
        Self([0, 1, 2].map(|corner| self.0[peg].toward(self.0[opposite(corner)], scale)))
    }

    /// Where a position of the smallest disks lies. All edges come out equally long.
    fn spot(self, placement: &[u8]) -> Point {
        let narrow = |triangle: Self, (smaller, &peg): (usize, &u8)| {
            let edges = ((1u32 << smaller.min(20)) - 1) as f32;
            triangle.part(peg, edges / (2.0 * edges + 1.0))
        };
        placement.iter().enumerate().rev().fold(self, narrow).0[0]
    }
}

/// All positions of so many disks.
fn placements(disks: usize) -> impl Iterator<Item = Placement> {
    let digit = |number: u32, place: usize| (number / 3u32.pow(place as u32) % 3) as u8;
    (0..3u32.pow(disks as u32))
        .map(move |number| (0..disks).map(|place| digit(number, place)).collect())
}

/// Halfway along an edge, and wider than the path that may cover it.
fn draw_arrowhead(scene: &mut Scene, [from, to]: [Point; 2]) {
    let (middle, length) = (from.toward(to, 0.5), (to - from).length());
    let along = (to - from) * ((length * 0.17).min(7.0) / length);
    let (back, side) = (middle - along, point(along.y, -along.x) * 0.85);
    scene.path(&[middle + along, back + side, back - side], Role::Muted);
}

fn draw_edges(scene: &mut Scene, triangle: Triangle, disks: usize, rule: Rule) {
    for placement in placements(disks) {
        let top = |peg: u8| placement.iter().position(|&on| on == peg).unwrap_or(disks);
        for (from, to) in [(0, 1), (1, 2), (2, 0)] {
            // Each edge has one end from which the disk goes this way round.
            if top(from) < top(to) && (rule.allows(from, to) || rule.allows(to, from)) {
                let mut next = placement.clone();
                next[top(from)] = to;
                let ends = [triangle.spot(&placement), triangle.spot(&next)];
                scene.path(&ends, Paint::Stroke(Colour::Faint(Role::Peg, 0.6), 1.0));
                if !rule.allows(to, from) {
                    draw_arrowhead(scene, ends);
                }
            }
        }
    }
}

/// The solution's positions in the triangle of the `shown` smallest disks, each with its step.
fn path_through(
    classic: &Classic,
    step: &Count,
    here: &[u8],
    shown: usize,
) -> Vec<(Count, Placement)> {
    let reach = 3u32.pow(shown as u32);
    let mut at = step - step.min(&reach.into());
    let mut placement = placement_of(&classic.plan.position(&at));
    let mut moves = classic.plan.moves_after(&at).take(2 * reach as usize);
    let mut path = Vec::new();
    loop {
        if placement[shown..] == here[shown..] {
            path.push((at.clone(), placement[..shown].to_vec()));
        } else if !path.is_empty() {
            return path;
        }
        let Some(Move { disk, to, .. }) = moves.next() else { return path };
        placement[disk as usize - 1] = to as u8;
        at += 1u32;
    }
}

pub fn draw(classic: &Classic, moment: &Moment, size: Size) -> ViewDrawing {
    let text = text_size(size);
    let room = size.frame().trimmed(text * 2.2, text * 2.2, text * 2.2, text * 4.7);
    let whole = Triangle::fitted(room);
    let side = whole.0[2].x - whole.0[1].x;
    // Arrows need longer edges.
    let most = if side >= 300.0 { 5 } else { 4 } - usize::from(classic.rule == Rule::Cyclic);
    let shown = (classic.disks as usize).min(most);
    let before = placement_of(moment.position);
    let mut here = before.clone();
    moment.flights.iter().for_each(|flight| here[flight.disk as usize - 1] = flight.to as u8);
    let larger = &here[shown..];
    // Turned as it lies in the whole, so that the path leaves on the side where it goes on.
    let triangle = larger.iter().rev().fold(whole, |triangle, &peg| triangle.part(peg, 1.0));
    let edge = side / ((1 << shown) - 1) as f32;

    let mut scene = Scene::new(size);
    let mut path = path_through(classic, moment.step.unwrap_or(&Count::ZERO), &here, shown);
    path.retain(|(step, _)| moment.shows_answer || Some(step) <= moment.step);
    let points: Vec<Point> = path.iter().map(|(_, placement)| triangle.spot(placement)).collect();
    let width = within(edge * 0.16, 2.5, 6.0);
    scene.path(&points, Paint::Stroke(Colour::Faint(Role::Accent, 0.4), width));
    let walked = path.iter().filter(|(step, _)| Some(step) <= moment.step).count();
    scene.path(
        &points[..walked.saturating_sub(moment.flights.len())],
        Paint::Stroke(Role::Accent.into(), width),
    );

    draw_edges(&mut scene, triangle, shown, classic.rule);

    let names = |placement: &[u8]| placement.iter().copied().map(letter).collect::<String>();
    for placement in placements(shown) {
        let at = triangle.spot(&placement);
        scene.circle(at, within(edge * 0.13, 1.4, 5.0), Role::Muted);
        let action = match path.iter().find(|(_, on_path)| *on_path == placement) {
            Some((step, _)) if classic.rule != Rule::Any => {
                Action::Seek { step: step.clone(), selection: None }
            }
            _ if classic.rule != Rule::Any => continue,
            _ => Action::Open(options::with_start(classic, &[&placement, larger].concat())),
        };
        scene.links.push((Rect::around(at, edge * 1.4, edge * 1.4), action));
    }
    for (peg, corner) in (0..).zip(triangle.0) {
        let outward = if corner.y < room.centre().y { text * 1.4 } else { -text * 1.4 };
        let name = names(&vec![peg; shown]) + if larger.is_empty() { "" } else { "…" };
        let style = Type::new(text, Role::Ink).bold();
        let half = style.width(&name) * 0.65;
        scene.text(
            point(within(corner.x, half, size.width - half), corner.y - outward),
            &name,
            style,
        );
    }

    let progress = moment.flights.first().filter(|_| before[shown..] == *larger);
    let progress = progress.map_or(1.0, |flight| ease(flight.progress, 0.0, 1.0));
    let marker = triangle.spot(&before[..shown]).toward(triangle.spot(&here[..shown]), progress);
    draw_marker(&mut scene, marker, within(edge * 0.25, 5.5, 11.0));
    if !larger.is_empty() {
        draw_overview(&mut scene, classic.rule, &here, side * 0.27, text);
    }

    let position = names(&here[..here.len().min(12)]) + if here.len() > 12 { "…" } else { "" };
    let note = if classic.rule == Rule::Any && !moment.on_paper {
        say!("Now at {position}. Click a dot to solve from there.", position)
    } else {
        say!("Now at {position}.", position)
    };
    let at = point(size.width / 2.0, whole.0[1].y + text * 2.8);
    scene.paragraph(at, &note, Type::new(text * 0.9, Role::Muted), size.width);
    let description = say!(
        "The graph of all positions of {disks} disk, with the solution’s path. Now at {position}."
            | "The graph of all positions of {disks} disks, with the solution’s path. Now at {position}.",
        disks = shown,
        position,
    );
    ViewDrawing { scene, description }
}

fn draw_marker(scene: &mut Scene, at: Point, radius: f32) {
    scene.circle(at, radius + 2.0, Role::Surface);
    scene.circle(at, radius, Role::Ink);
}

fn draw_overview(scene: &mut Scene, rule: Rule, here: &[u8], side: f32, text: f32) {
    let frame = Rect { x: 10.0, y: 10.0, width: side, height: side * 0.866 };
    let overview = Triangle::fitted(frame);
    draw_edges(scene, overview, 3, rule);
    draw_marker(scene, overview.spot(here), 3.5);
    scene.text(
        frame.at(0.5, 1.0).raised(-text),
        &say!("the whole"),
        Type::new(text * 0.85, Role::Muted),
    );
}
