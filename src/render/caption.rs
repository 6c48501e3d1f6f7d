//! The strip under a picture that says what the player's caption and counter say.

use crate::scene::{LEGIBLE, Paint, Role, Scene, Size, Type, point};

/// The same for every step, so that the frames of a range have one size.
pub const HEIGHT: f32 = 92.0;
pub const MARGIN: f32 = 20.0;
const TYPE_SIZE: f32 = 19.0;
const HEADING_HEIGHT: f32 = TYPE_SIZE * 1.6;

/// Makes the scene taller by [`HEIGHT`].
pub fn append(board: Scene, heading: &str, sentence: &str) -> Scene {
    let Size { width, height: top } = board.size;
    let mut scene = Scene::new(Size { width, height: top + HEIGHT });
    scene.inset(point(0.0, 0.0), board);
    let rule = [point(MARGIN, top), point(width - MARGIN, top)];
    scene.path(&rule, Paint::Stroke(Role::Line.into(), 1.0));

    let heading_style = Type::new(TYPE_SIZE * 0.85, Role::Muted).bold().start();
    scene.text(point(MARGIN, top + TYPE_SIZE), heading, heading_style);
    let style = sentence_type(sentence, width);
    let first = point(MARGIN, top + HEADING_HEIGHT + style.size * Type::LEADING / 2.0);
    scene.paragraph(first, sentence, style, width - 2.0 * MARGIN);
    scene
}

/// The largest that fits in a strip of this width.
pub fn sentence_type(sentence: &str, width: f32) -> Type {
    let room = Size { width: width - 2.0 * MARGIN, height: HEIGHT - HEADING_HEIGHT - 4.0 };
    let mut style = Type::new(TYPE_SIZE, Role::Ink).start();
    let height =
        |style: Type| style.lines(sentence, room.width).len() as f32 * style.size * Type::LEADING;
    while style.size > LEGIBLE && height(style) > room.height {
        style.size -= 1.0;
    }
    style
}
