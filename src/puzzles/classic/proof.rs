//! Why the count is right, with the current numbers.

use super::{
    Classic, letter,
    recursion::{Part, Task},
    story::disks_of,
};
use crate::{
    Count, Picture, Solution,
    count::{brief, counted},
    scene::{Moment, Viewport},
    words::{ProofStep, listed},
};

pub fn steps(classic: &Classic) -> Vec<ProofStep> {
    let at = |title, text, step: Count| {
        let classic = classic.clone();
        let figure = move |size| {
            classic.draw(&Moment::still(&classic.plan.position(&step)), &Viewport::whole(size))
        };
        ProofStep { title, text, figure: Some(Box::new(figure)) }
    };
    let rules = format!(
        "Move one top disk at a time, and never put a larger disk on a smaller one. Here {}.",
        classic.rule.wording()
    );
    let mut steps = vec![at("The rules", rules, Count::ZERO)];
    let chapters = crate::Story::chapters(classic);
    let Some(cleared) = chapters.get(1).or(chapters.first()).map(|chapter| chapter.start.clone())
    else {
        return steps;
    };
    let count = classic.plan.count();
    let (need, recipe, verdict) = match classic.plan.root() {
        Some(root) => (need(classic, root), recipe(classic, root), verdict(classic)),
        None => (
            "Disks larger than the largest misplaced one never move. Before that one can move, all \
             smaller disks must be gathered on the third peg."
                .to_owned(),
            "It moves once, or twice by way of the third peg. The detour can be shorter, because \
             the smaller disks may be nearly gathered on its goal already."
                .to_owned(),
            format!("A third move never helps, so the shorter of the two is the minimum: {}.", brief(&count)),
        ),
    };
    steps.push(at("The largest disk needs room", need, cleared));
    steps.push(at("The plan", recipe, count));
    steps.push(ProofStep { title: "The count", text: verdict, figure: None });
    steps
}

fn need(classic: &Classic, root: Task) -> String {
    let (disk, from, to) = (root.disks, letter(root.from), letter(root.to));
    let others = counted(disk - 1, "smaller disk");
    if classic.pegs > 3 {
        format!(
            "Disk {disk} can go from {from} to {to} only when the {others} are on the other pegs."
        )
    } else if classic.rule.allows(root.from, root.to) {
        let spare = letter(root.spare());
        format!(
            "Disk {disk} can go from {from} to {to} only when all the rest are on {spare}. Getting \
             them there is the same puzzle with {others}."
        )
    } else {
        format!(
            "Disk {disk} cannot go straight from {from} to {to}, so it moves twice. Each time, all \
             the rest must be on the remaining peg: the same puzzle with {others}."
        )
    }
}

fn recipe(classic: &Classic, root: Task) -> String {
    let recursion = &classic.plan.recursion;
    let describe = |part: Part| {
        let moves = counted(recursion.length(part).clone(), "move");
        match part {
            Part::Call(Task { disks: 0, .. }) => None,
            Part::Call(task) => {
                Some(format!("{} to {} ({moves})", disks_of(task), letter(task.to)))
            }
            Part::Move(one) => {
                Some(format!("disk {} to {} ({moves})", one.disk, letter(one.to as u8)))
            }
        }
    };
    let parts: Vec<String> = recursion.parts(root).filter_map(describe).collect();
    format!("Take {}.", listed(&parts, "and"))
}

fn verdict(classic: &Classic) -> String {
    let count = brief(&classic.plan.count());
    let standing = match classic.pegs {
        3 => {
            let recurrence = classic.rule.recurrence();
            return format!(
                "No part can be left out or done faster. {recurrence}. Here that is {count}."
            );
        }
        4 => "Bousch proved in 2014 that on four pegs nothing is shorter.",
        _ => "On five or more pegs no shorter way is known, but there is no general proof.",
    };
    format!(
        "Frame and Stewart set some disks aside, move the rest with one peg fewer, and take the best \
         such split: {count}. {standing}"
    )
}
