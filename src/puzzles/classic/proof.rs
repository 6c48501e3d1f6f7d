//! Why the count is right, with the current numbers.

use super::{
    Classic, letter,
    recursion::{Part, Task},
    story::disks_of,
};
use crate::{
    messages::{all_of, quantities, say},
    model::{Count, Solution},
    puzzles::{Picture, ProofStep, Story},
    scene::{Moment, Viewport},
};

pub fn steps(classic: &Classic) -> Vec<ProofStep> {
    let at = |title, text, step: Count| {
        let classic = classic.clone();
        let figure = move |size| {
            classic.draw(&Moment::still(&classic.plan.position(&step)), &Viewport::whole(size))
        };
        ProofStep { title, text, figure: Some(Box::new(figure)) }
    };
    let rules = say!(
        "Move one top disk at a time, and never put a larger disk on a smaller one. {rule}",
        rule = classic.rule.statement(),
    );
    let mut steps = vec![at(say!("The rules"), rules, Count::ZERO)];
    let chapters = classic.chapters();
    let Some(cleared) = chapters.get(1).or(chapters.first()) else { return steps };
    let count = classic.plan.count();
    let (need, recipe, verdict) = match classic.plan.root() {
        Some(root) => (need(classic, root), recipe(classic, root), verdict(classic)),
        None => (
            say!(
                "Disks larger than the largest misplaced one never move. Before that one can move, all \
             smaller disks must be gathered on the third peg."
            ),
            say!(
                "It moves once, or twice by way of the third peg. The detour can be shorter, because \
             the smaller disks may be nearly gathered on its goal already."
            ),
            say!(
                "A third move never helps, so the shorter of the two is the minimum: {count}.",
                count
            ),
        ),
    };
    steps.push(at(say!("The largest disk needs room"), need, cleared.start.clone()));
    steps.push(at(say!("The plan"), recipe, count));
    steps.push(ProofStep { title: say!("The count"), text: verdict, figure: None });
    steps
}

fn need(classic: &Classic, root: Task) -> String {
    let (disk, from, to) = (root.disks, letter(root.from), letter(root.to));
    let others = say!("{count} smaller disk" | "{count} smaller disks", count = disk - 1);
    if classic.pegs > 3 {
        say!(
            "Disk {disk} can go from {from} to {to} only when the {others} are on the other pegs.",
            disk,
            from,
            to,
            others
        )
    } else if classic.rule.allows(root.from, root.to) {
        say!(
            "Disk {disk} can go from {from} to {to} only when all the rest are on {spare}. Getting \
             them there is the same puzzle with {others}.",
            disk,
            from,
            to,
            spare = letter(root.spare()),
            others,
        )
    } else {
        say!(
            "Disk {disk} cannot go straight from {from} to {to}, so it moves twice. Each time, all \
             the rest must be on the remaining peg: the same puzzle with {others}.",
            disk,
            from,
            to,
            others,
        )
    }
}

fn recipe(classic: &Classic, root: Task) -> String {
    let recursion = &classic.plan.recursion;
    let describe = |part: Part| {
        let disks = match part {
            Part::Call(Task { disks: 0, .. }) => return None,
            Part::Call(task) => disks_of(task),
            Part::Move(one) => say!("disk {disk}", disk = one.disk),
        };
        let (peg, moves) = (letter(part.effect().1), quantities::moves(recursion.length(part)));
        Some(say!("{disks} to {peg} ({moves})", disks, peg, moves))
    };
    let parts: Vec<String> = recursion.parts(root).filter_map(describe).collect();
    say!("Take {parts}.", parts = all_of(&parts))
}

fn verdict(classic: &Classic) -> String {
    let count = classic.plan.count();
    let standing = match classic.pegs {
        3 => {
            let recurrence = classic.rule.recurrence();
            return say!(
                "No part can be left out or done faster. {recurrence} Here that is {count}.",
                recurrence,
                count
            );
        }
        4 => say!("Bousch proved in 2014 that on four pegs nothing is shorter."),
        _ => say!("On five or more pegs no shorter way is known, but there is no general proof."),
    };
    say!(
        "Frame and Stewart set some disks aside, move the rest with one peg fewer, and take the best \
         such split: {count}. {standing}",
        count,
        standing,
    )
}
