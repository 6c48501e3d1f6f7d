//! How many balls fit, and why no play does better.

use super::{Balls, FirstFit, solver::opener};
use crate::{
    messages::{grouped, say},
    model::{Disk, Rules},
    puzzles::ProofStep,
    scene::{Paint, Role, Scene, Size, Type, Viewport, point, within},
};
use std::rc::Rc;

pub fn steps(balls: Balls) -> Vec<ProofStep> {
    let (pegs, most) = (balls.pegs, balls.disks());
    let (low, high, next) = (most + 1 - pegs, most + 1, pegs + 1);
    let sums = [2 * low + 1, 2 * high - 1];
    let step = |sentence, span: [Disk; 2]| {
        ProofStep::new(sentence, Rc::new(balls), Rc::new(FirstFit(balls)), span.map(Into::into))
    };
    let rules = say!(
        "**The rules.** Balls 1, 2, 3… go in order on top of the pegs. Two may touch only if their \
         sum is a square. Place as many as you can."
    );
    let result = say!(
        "**The result.** N pegs take ⌊(N + 1)² / 2⌋ − 1 balls. Here N = {pegs}, which gives {most}.",
        pegs,
        most,
    );
    let play = say!(
        "**Take the first peg that fits.** After the first, peg n is opened by ball ⌊n² / 2⌋, and each \
         ball until the next opener lands where it makes n². So ball {high} is the first to need peg \
         {next}.",
        high,
        next,
    );
    let gap = say!(
        "**Balls {low} to {high} cannot touch each other.** Any two of them sum to more than {pegs}² and less than \
         {next}², so never to a square.",
        low,
        high,
        pegs,
        next,
    );
    let bound = say!(
        "**No play does better.** Numbers rise up a peg, so a ball between two of these would be one of \
         them. Each of the {next} therefore needs a peg of its own, and none is left for ball {high}.",
        next,
        high,
    );
    vec![
        step(rules, [0, 0]),
        step(result, [0, most]),
        step(play, [0, opener(pegs).max(1)]),
        step(gap, [0, 0]).marked(move |scene, _, _| *scene = number_line(pegs, sums, scene.size)),
        step(bound, [low - 1, most]),
    ]
}

/// All sums from `low` to `high` fall between the squares of `pegs` and the next number.
fn number_line(pegs: u32, [low, high]: [u32; 2], size: Size) -> Scene {
    let em = Viewport::whole(size).label_size() * 1.3;
    let line = size.frame().trimmed(em * 3.0, 0.0, em * 3.0, 0.0);
    let at = |sum: u32| line.at((sum - pegs * pegs) as f32 / (2 * pegs + 1) as f32, 0.5);
    let mut scene = Scene::new(size);
    scene.path(&[line.at(-0.05, 0.5), line.at(1.05, 0.5)], Paint::Stroke(Role::Peg.into(), 2.0));
    let inside = |sum: u32| point(within(at(sum).x, line.x + em, line.right() - em), at(sum).y);
    scene.path(
        &[inside(low), inside(high) + point(0.1, 0.0)],
        Paint::Stroke(Role::Accent.into(), em * 0.7),
    );
    let sums = say!("all sums: {low} to {high}", low, high);
    scene.text(line.centre().raised(em * 1.8), &sums, Type::new(em, Role::Accent).bold());
    for root in [pegs, pegs + 1] {
        let square = at(root * root);
        scene.circle(square, em * 0.4, Role::Ink);
        scene.text(square.raised(-em * 1.5), &format!("{root}²"), Type::new(em, Role::Ink).bold());
        scene.text(square.raised(-em * 2.8), &grouped(root * root), Type::new(em, Role::Muted));
    }
    scene
}
