//! The recursion view: the function with its marked line, and under it the stack and the call tree.

use super::{Calls, Place, tree};
use crate::{
    messages::say,
    scene::{LEGIBLE, Rect, Role, Scene, Size, Type, ViewDrawing, point, within},
};
use std::ops::Range;

/// The height of a row, in font sizes.
const PITCH: f32 = 1.36;
/// The rows that the code leaves for the stack and its title, where it can.
const ROWS_BELOW: f32 = 6.0;
const MOST_VARIABLE_ROWS: usize = 3;
const NARROWEST_TREE: f32 = 130.0;

/// A line of the function, or a part of one that is too long.
struct Row {
    line: usize,
    /// In font sizes.
    indent: f32,
    text: String,
}

fn code_type(size: f32, ink: Role) -> Type {
    Type::new(size, ink).code().start()
}

fn wrap(rows: &mut Vec<Row>, Row { line, indent, text }: Row, size: f32, width: f32) {
    let style = code_type(size, Role::Ink);
    let room = width - (indent + 0.8) * size;
    let hang = if style.width(&text) > room { 2.4 } else { 0.0 };
    for (index, text) in style.lines(&text, room - hang * size).into_iter().enumerate() {
        rows.push(Row { line, indent: if index > 0 { indent + hang } else { indent }, text });
    }
}

fn code_rows(calls: &Calls, size: f32, width: f32) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, (indent, text)) in calls.stop.code().into_iter().enumerate() {
        let row = Row { line: index, indent: f32::from(indent) * 1.2, text };
        wrap(&mut rows, row, size, width);
    }
    rows
}

/// As many of `all` rows as `fit`, with `wanted` near their middle.
fn window(all: usize, fit: usize, wanted: usize) -> Range<usize> {
    let end = (wanted + fit.div_ceil(2)).max(fit).min(all);
    end.saturating_sub(fit)..end
}

/// Writes rows from the top of an area down.
struct Column {
    rest: Rect,
    size: f32,
}

impl Column {
    fn rows_left(&self) -> usize {
        (self.rest.height / (self.size * PITCH)) as usize
    }

    fn write(&mut self, scene: &mut Scene, indent: f32, text: &str, ink: Role) -> Rect {
        let row = Rect { height: self.size * PITCH, ..self.rest };
        self.rest = self.rest.trimmed(0.0, row.height, 0.0, 0.0);
        // Light ink is for the marked row.
        if ink == Role::Surface {
            scene.rect(row.inset(-0.5), 3.0, Role::Accent);
        }
        let at = row.at(0.0, 0.5) + point((indent + 0.4) * self.size, 0.0);
        scene.text(at, text, code_type(self.size, ink));
        row
    }

    fn plate(&self, scene: &mut Scene, rows: usize) {
        let plate = Rect { height: rows as f32 * self.size * PITCH, ..self.rest };
        scene.rect(plate.inset(-3.0), 6.0, Role::Parking);
    }

    fn title(&mut self, scene: &mut Scene, title: &str) {
        let style = Type::new(self.size * 0.85, Role::Muted).bold().start();
        scene.text(self.rest.at(0.0, 0.0).raised(-self.size * 0.75), title, style);
        self.rest = self.rest.trimmed(0.0, self.size * 1.45 + 3.0, 0.0, 0.0);
    }
}

pub fn draw(calls: &Calls, size: Size) -> ViewDrawing {
    let room = size.frame().inset(7.0);
    // The plain function in Python just fits the width. Longer ones get smaller type, then scroll.
    let largest = within(room.width / 26.5, LEGIBLE, 36.0);
    let rows = code_rows(calls, largest, room.width).len() as f32 + 2.0 + ROWS_BELOW;
    let text = code_type(largest.min(room.height / rows / PITCH), Role::Ink).size;

    let mut scene = Scene::new(size);
    let mut column = Column { rest: room, size: text };
    // The program is the answer to the usual exercise.
    if calls.is_open {
        draw_code(&mut scene, calls, &mut column);
        draw_variables(&mut scene, calls, &mut column);
    }
    if column.rows_left() > 2 {
        draw_calls(&mut scene, calls, column);
    }

    let description = match calls.picked_call() {
        Some(depth) if !calls.is_open => say!(
            "Recursion. Call {depth} of {calls} on the stack is {call}.",
            depth = depth + 1,
            calls = calls.stop.calls(),
            call = calls.stop.call(depth),
        ),
        Some(depth) => say!(
            "Recursion. Call {depth} of {calls} on the stack is {call}. Its line is: {line}",
            depth = depth + 1,
            calls = calls.stop.calls(),
            call = calls.stop.call(depth),
            line = calls.stop.line(depth).1,
        ),
        None => ended(),
    };
    ViewDrawing { scene, description }
}

fn ended() -> String {
    say!("The program has ended.")
}

fn draw_code(scene: &mut Scene, calls: &Calls, column: &mut Column) {
    let rows = code_rows(calls, column.size, column.rest.width);
    if rows.is_empty() {
        return;
    }
    let marked = calls.picked_call().map(|depth| calls.stop.line(depth).0);
    let below = variable_rows(calls, column).len() + ROWS_BELOW as usize;
    let fit = column.rows_left().saturating_sub(below).max(3);
    let shown =
        window(rows.len(), fit, rows.iter().position(|row| Some(row.line) == marked).unwrap_or(0));
    column.plate(scene, shown.len());
    for row in &rows[shown] {
        let ink = if Some(row.line) == marked { Role::Surface } else { Role::Ink };
        column.write(scene, row.indent, &row.text, ink);
    }
    column.rest = column.rest.trimmed(0.0, 6.0, 0.0, 0.0);
}

fn variable_rows(calls: &Calls, column: &Column) -> Vec<String> {
    let text = calls.picked_call().map_or_else(ended, |depth| calls.stop.variables(depth));
    let room = column.rest.width - 0.8 * column.size;
    let mut rows = code_type(column.size, Role::Ink).lines(&text, room);
    if rows.len() > MOST_VARIABLE_ROWS {
        rows[MOST_VARIABLE_ROWS - 1] += " …";
    }
    let length = rows.len().max(calls.stop.variable_rows()).min(MOST_VARIABLE_ROWS);
    rows.resize(length, String::new());
    rows
}

fn draw_variables(scene: &mut Scene, calls: &Calls, column: &mut Column) {
    for row in variable_rows(calls, column) {
        column.write(scene, 0.0, &row, Role::Accent);
    }
}

/// The stack, and the tree beside it if that has room.
fn draw_calls(scene: &mut Scene, calls: &Calls, mut column: Column) {
    let Column { rest: below, size: text } = column;
    let widest = code_type(text, Role::Ink).width(&calls.stop.usual_call());
    let beside = below.trimmed(widest + text * 1.8 + 6.0, 0.0, 0.0, 0.0);
    if beside.width >= NARROWEST_TREE {
        column.rest.width = widest + text * 1.4;
        let mut column = Column { rest: beside, size: text };
        column.title(scene, &say!("Call tree"));
        tree::draw(scene, calls, column.rest, text);
    }
    draw_stack(scene, calls, column);
}

fn draw_stack(scene: &mut Scene, calls: &Calls, mut column: Column) {
    let live = calls.stop.calls();
    column.title(scene, &say!("Call stack: {calls}", calls = live));
    let (fit, place) = (column.rows_left(), Place::After(calls.lines));
    column.plate(scene, fit);
    let shown = window(live, fit, calls.picked);
    for depth in shown.clone() {
        // The first and the last row tell of calls that have no room. A click scrolls to them.
        let goes_on =
            (depth == shown.start && depth > 0) || (depth + 1 == shown.end && shown.end < live);
        let call = calls.stop.call(depth);
        let row = match () {
            () if depth == calls.picked => column.write(scene, 0.0, &call, Role::Surface),
            () if goes_on => column.write(scene, 0.0, "…", Role::Muted),
            () => column.write(scene, 0.0, &call, Role::Ink),
        };
        if let Some(pick) = calls.seek(calls.step.clone(), depth, place) {
            scene.links.push((row, pick));
        }
    }
}
