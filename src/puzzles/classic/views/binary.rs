//! The move number in binary: its lowest 1 bit names the disk that moves.

use super::{super::Classic, text_size};
use crate::{
    messages::say,
    model::Count,
    scene::{
        Action, Colour, Lattice, NUMBERED, Paint, Rect, Role, Scene, Size, Tone, Type, ViewDrawing,
    },
};

const MOST_BITS: u32 = 64;

pub fn draw(classic: &Classic, step: &Count, on_paper: bool, size: Size) -> ViewDrawing {
    let text = text_size(size) * 1.1;
    let bits = classic.plan.root().map_or(1, |root| root.disks);
    let lowest = step.trailing_zeros().map(|zeros| zeros as u32);
    let shown = bits.min(MOST_BITS);
    let first = (lowest.unwrap_or(0) / MOST_BITS * MOST_BITS).min(bits - shown);

    let room = size.frame().trimmed(8.0, text * 3.0, 8.0, text * 4.2);
    let cols = shown.min(if shown > 32 { 16 } else { 8 });
    let rows = shown.div_ceil(cols);
    let width = (room.width / cols as f32).min(room.height / rows as f32 / 1.1).min(text * 6.0);
    let height = (room.height / rows as f32).min(width * 1.8);
    let frame = Rect::around(room.centre(), width * cols as f32, height * rows as f32);
    let lattice = Lattice { frame, rows, cols };

    let mut scene = Scene::new(size);
    for bit in first..first + shown {
        let cell = lattice.cell(rows * cols - 1 - (bit - first));
        let share = if cell.height * 0.34 >= NUMBERED { 0.66 } else { 1.0 };
        let tile = Rect { height: cell.height * share, ..cell }.inset((width * 0.05).max(1.0));
        let (set, tone) = (step.bit(bit.into()), Tone::of(bit + 1, classic.disks));
        let names_disk = Some(bit) == lowest;
        let (plate, ink) = match set {
            true if names_disk => (Colour::Disk(tone), Colour::OnDisk(tone)),
            true => (Role::Lane.into(), Role::Ink.into()),
            false => (Role::Parking.into(), Role::Muted.into()),
        };
        scene.rect(tile, width * 0.14, plate);
        if names_disk {
            scene.rect(tile, width * 0.14, Paint::Stroke(Role::Ink.into(), 2.5));
        }
        let digit = Type::new((tile.height * 0.66).min(width * 0.8), ink);
        let (bit_text, digit) = if set { ("1", digit.bold()) } else { ("0", digit) };
        scene.text(tile.centre(), bit_text, digit);
        let disk = (bit + 1).to_string();
        let label = Type::new(
            (cell.height * 0.26).min(text),
            if names_disk { Role::Ink } else { Role::Muted },
        );
        // Where rows are too close for numbers between them, the lesson names the disk.
        if share < 1.0 {
            scene.label(
                cell.at(0.5, 0.82),
                &disk,
                if names_disk { label.bold() } else { label },
                width,
            );
        }
        let flipped = Count::from(1u32) << bit;
        let step = if set { step - flipped } else { step + flipped };
        scene.links.push((tile, Action::Seek { step, selection: None }));
    }

    let title = say!("Move {step} in binary", step);
    let lesson = match lowest {
        Some(bit) => say!("The lowest 1 is bit {disk}, so disk {disk} moves.", disk = bit + 1),
        None => say!("Each move adds 1, and its lowest 1 names the disk."),
    };
    let note = if shown < bits {
        say!("Bits {first} to {last} of {bits}", first = first + 1, last = first + shown, bits)
    } else if on_paper {
        String::new()
    } else {
        say!("Click a bit to flip it")
    };
    let plain = Type::new(text, Role::Ink);
    scene.text(
        frame.at(0.5, 0.0).raised(text * 1.5),
        &title,
        plain.bold().fitted(&title, size.width),
    );
    let style = plain.fitted(&lesson, size.width);
    let below = scene.paragraph(frame.at(0.5, 1.0).raised(-text), &lesson, style, size.width);
    scene.label(below.raised(-text * 0.3), &note, Type::new(text * 0.85, Role::Muted), size.width);
    ViewDrawing {
        scene,
        description: say!("{heading}. {sentence}", heading = title, sentence = lesson),
    }
}
