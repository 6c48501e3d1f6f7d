//! The strip under a picture that says what the player's caption and counter say.

use crate::scene::{Paint, Role, Scene, Size, Type, point};

/// The same for every step, so that the frames of a range have one size.
pub const HEIGHT: f32 = 92.0;
const MARGIN: f32 = 20.0;
const TYPE_SIZE: f32 = 19.0;
const LINE_SPACING: f32 = 1.3;

/// Makes the scene taller by [`HEIGHT`].
pub fn append(board: Scene, heading: &str, sentence: &str) -> Scene {
    let Size { width, height: top } = board.size;
    let mut scene = Scene::new(Size { width, height: top + HEIGHT });
    scene.inset(point(0.0, 0.0), board);
    let rule = [point(MARGIN, top), point(width - MARGIN, top)];
    scene.path(&rule, Paint::Stroke(Role::Line.into(), 1.0));

    let heading_style = Type::new(TYPE_SIZE * 0.85, Role::Muted).bold().start();
    scene.text(point(MARGIN, top + TYPE_SIZE), heading, heading_style);
    let text_top = top + TYPE_SIZE * 1.6;
    let room = Size { width: width - 2.0 * MARGIN, height: scene.size.height - text_top - 4.0 };
    let (style, lines) = set(sentence, room);
    for (index, line) in lines.iter().enumerate() {
        let y = text_top + (index as f32 + 0.5) * style.size * LINE_SPACING;
        scene.text(point(MARGIN, y), line, style);
    }
    scene
}

/// The largest type in which the sentence fits, and its lines.
fn set(sentence: &str, room: Size) -> (Type, Vec<String>) {
    let mut style = Type::new(TYPE_SIZE, Role::Ink).start();
    loop {
        let lines = wrapped(sentence, style, room.width);
        if lines.len() as f32 * style.size * LINE_SPACING <= room.height {
            return (style, lines);
        }
        style.size *= 0.9;
    }
}

fn wrapped(sentence: &str, style: Type, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if style.width(&format!("{line} {word}")) <= width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
