//! The recursion view: the algorithm with its current line, the call stack, and the call tree.

use super::{
    super::{letter, recursion::Task, story::disks_of},
    calls::Calls,
    text_size, tree,
};
use crate::{
    messages::say,
    scene::{Colour, Rect, Role, Scene, Size, Type, ViewDrawing, point, rect},
};

/// A signature, a base case, then one line for each of a task's parts.
type Listing = &'static [&'static str];

const STRAIGHT: Listing = &[
    "hanoi(n, from, to):",
    "  if n = 0: return",
    "  hanoi(n-1, from, spare)",
    "  move disk n: from → to",
    "  hanoi(n-1, spare, to)",
];
const ROUNDABOUT: Listing = &[
    "hanoi(n, from, to):",
    "  if n = 0: return",
    "  hanoi(n-1, from, to)",
    "  move n: from → spare",
    "  hanoi(n-1, to, from)",
    "  move n: spare → to",
    "  hanoi(n-1, from, to)",
];
const SPLIT: Listing = &[
    "hanoi(n, from, to):",
    "  k = the best split",
    "  hanoi(k, from, spare)",
    "  hanoi(n-k, from, to)",
    "  hanoi(k, spare, to)",
];
const BODY_STARTS: usize = 2;

fn listing(calls: &Calls, task: Task) -> Listing {
    match calls.recursion.rule.allows(task.from, task.to) {
        true if task.pegs() > 3 && task.disks > 1 => SPLIT,
        true => STRAIGHT,
        false => ROUNDABOUT,
    }
}

fn current_line(calls: &Calls) -> usize {
    if calls.begins { 0 } else { BODY_STARTS + calls.focused().line }
}

fn call_text(task: Task) -> String {
    format!("hanoi({}, {}, {})", task.disks, letter(task.from), letter(task.to))
}

pub fn draw(calls: &Calls, size: Size) -> ViewDrawing {
    let text = text_size(size);
    let ruled = calls.recursion.rule != super::Rule::Any;
    let lines = if ruled { ROUNDABOUT.len() } else { STRAIGHT.len() } + 1;
    let room = size.frame().inset(6.0);
    let top = rect(room.x, room.y + text * 1.5, room.width, text * 1.6 * lines as f32 + text * 0.6);
    let code = Rect { width: top.width * 0.57, ..top };
    let stack = top.trimmed(code.width + text * 0.6, 0.0, 0.0, 0.0);
    let branches = room.trimmed(0.0, top.bottom() - room.y + text * 2.0, 0.0, 0.0);

    let mut scene = Scene::new(size);
    let tree_title = match tree::root(calls).checked_sub(1) {
        Some(caller) => {
            say!("Call tree, inside {call}", call = call_text(calls.stack[caller].task))
        }
        None => say!("Call tree"),
    };
    let tree = (branches.height >= text * 5.0).then_some((branches, tree_title));
    let has_tree = tree.is_some();
    for (area, title) in [(code, say!("Code")), (stack, say!("Call stack"))].into_iter().chain(tree)
    {
        let style = Type::new(text * 0.9, Role::Muted).bold().start();
        scene.text(area.at(0.0, 0.0).raised(text * 0.85), &title, style);
    }
    draw_code(&mut scene, calls, code, text);
    draw_stack(&mut scene, calls, stack, lines, text);
    if has_tree {
        tree::draw(&mut scene, calls, branches, text);
    }

    let frame = calls.focused();
    let line = listing(calls, frame.task)[current_line(calls)].trim();
    let description = say!(
        "Recursion. Call {depth} of {calls} on the stack is {call}, which moves {disks}. Its line is: {line}.",
        depth = calls.focus + 1,
        calls = calls.stack.len(),
        call = call_text(frame.task),
        disks = disks_of(frame.task),
        line,
    );
    ViewDrawing { scene, description, buttons: calls.buttons() }
}

fn row(area: Rect, index: usize, text: f32) -> Rect {
    rect(area.x + 3.0, area.y + text * (0.3 + 1.6 * index as f32), area.width - 6.0, text * 1.6)
}

fn draw_code(scene: &mut Scene, calls: &Calls, area: Rect, text: f32) {
    let frame = calls.focused();
    let current = current_line(calls);
    let style =
        Type::new(text, Role::Ink).code().start().fitted(STRAIGHT[2], area.width - text * 1.2);
    scene.rect(area, 8.0, Role::Parking);
    let lines = listing(calls, frame.task);
    for (index, line) in lines.iter().enumerate() {
        let row = row(area, index, text);
        let colour = if index == current { Role::Surface } else { Role::Ink };
        if index == current {
            scene.rect(row, 5.0, Role::Accent);
        }
        let indent = style.width(line) - style.width(line.trim_start());
        let at = row.at(0.0, 0.5) + point(text * 0.4 + indent, 0.0);
        scene.text(at, line.trim_start(), Type { colour: colour.into(), ..style });
    }
    let task = frame.task;
    let [from, to, spare] = [task.from, task.to, task.spare()].map(letter);
    let values = format!("n={} from={from} to={to} spare={spare}", task.disks);
    let at = point(area.x + 3.0 + text * 0.4, area.bottom() - text * 1.1);
    let style = Type { colour: Role::Muted.into(), ..style };
    scene.text(at, &values, style.fitted(&values, area.width - text * 1.2));
}

fn draw_stack(scene: &mut Scene, calls: &Calls, area: Rect, rows: usize, text: f32) {
    scene.rect(area, 8.0, Role::Parking);
    let style = Type::new(text, Role::Ink).code().start();
    let end = calls.stack.len().min((calls.focus + 2).max(rows));
    let first = if end > rows { end - rows + 1 } else { 0 };
    let mut write = |index: usize, line: &str, ink: Role, plate: Option<Colour>| {
        let row = row(area, index, text);
        if let Some(plate) = plate {
            scene.rect(row, 5.0, plate);
        }
        let style = Type { colour: ink.into(), ..style }.fitted(line, row.width - text * 0.8);
        scene.text(row.at(0.0, 0.5) + point(text * 0.4, 0.0), line, style);
        row
    };
    let hidden = usize::from(first > 0);
    if first > 0 {
        write(0, &say!("… {calls} more", calls = first), Role::Muted, None);
    }
    let mut links = Vec::new();
    for depth in first..end {
        let (ink, plate) = match depth.cmp(&calls.focus) {
            std::cmp::Ordering::Less => (Role::Ink, None),
            std::cmp::Ordering::Equal => (Role::Surface, Some(Role::Accent.into())),
            std::cmp::Ordering::Greater => (Role::Muted, None),
        };
        let row = write(depth - first + hidden, &call_text(calls.stack[depth].task), ink, plate);
        links.push((row, calls.pick(depth)));
    }
    scene.links.extend(links);
}
