//! Text in a picture. It is never too small to read, and never leaves the picture.

use super::{Colour, Point, Rect, Role, Scene, Shape, point, within};

/// The smallest type there is.
pub const LEGIBLE: f32 = 12.0;

/// How text is set.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f32,
    pub colour: Colour,
    pub anchor: Anchor,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Code,
}

impl Face {
    /// The CSS font weight and families.
    pub fn css(self) -> (u32, &'static str) {
        match self {
            Self::Regular => (400, "system-ui, sans-serif"),
            Self::Bold => (700, "system-ui, sans-serif"),
            Self::Code => (400, "ui-monospace, Menlo, Consolas, monospace"),
        }
    }
}

impl Type {
    /// How far the baseline lies below a text's `at`, in font sizes.
    pub const BASELINE: f32 = 0.36;
    /// From one line to the next, in font sizes.
    pub const LEADING: f32 = 1.3;

    /// Regular and centred.
    pub fn new(size: f32, colour: impl Into<Colour>) -> Self {
        Self { size, colour: colour.into(), anchor: Anchor::Middle, face: Face::Regular }
            .sized(size)
    }

    /// In whole half pixels, since each new size costs a browser a font.
    fn sized(self, size: f32) -> Self {
        Self { size: ((size * 2.0).floor() / 2.0).max(LEGIBLE), ..self }
    }

    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn code(self) -> Self {
        Self { face: Face::Code, ..self }
    }

    pub fn start(self) -> Self {
        Self { anchor: Anchor::Start, ..self }
    }

    pub fn end(self) -> Self {
        Self { anchor: Anchor::End, ..self }
    }

    /// Enough for the widest of the usual system fonts. Layout never measures text.
    pub fn width(self, text: &str) -> f32 {
        let weight = if self.face == Face::Bold { 1.1 } else { 1.0 };
        let advance = |character: char| match character {
            _ if is_wide(character) => 1.0,
            _ if self.face == Face::Code => 0.61,
            ' ' | '\u{a0}' | '\u{202f}' | ',' | '.' | ':' | '·' | 'i' | 'l' => 0.33 * weight,
            '0'..='9' => 0.635 * weight,
            'a'..='z' | 'à'..='ÿ' if !matches!(character, 'm' | 'w') => 0.59 * weight,
            '(' | ')' | '²' => 0.42 * weight,
            'A'..='Z' => 0.7 * weight,
            _ => 0.9 * weight,
        };
        text.chars().map(advance).sum::<f32>() * self.size
    }

    /// The box that `text` takes at `at`.
    pub fn frame(self, at: Point, text: &str) -> Rect {
        let width = self.width(text);
        let shift = match self.anchor {
            Anchor::Start => 0.5,
            Anchor::Middle => 0.0,
            Anchor::End => -0.5,
        };
        Rect::around(at + point(width * shift, 0.0), width, self.size)
    }

    /// Smaller if `text` would be wider than `room`, but still legible.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        self.sized(self.size * (room / self.width(text)).min(1.0))
    }

    fn shortened(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut left = room - self.width("…");
        let fits = |character: &char| {
            left -= self.width(character.encode_utf8(&mut [0; 4]));
            left >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// Breaks after spaces, and between the characters of scripts that have none.
    pub fn lines(self, text: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in words(text) {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(word) <= room => *line += word,
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| line.trim_ascii().to_owned()).collect()
    }
}

/// The pieces that a line may end with.
fn words(text: &str) -> Vec<&str> {
    // Korean has spaces between its words.
    let is_unspaced = |character| is_wide(character) && !matches!(character, '가'..='힣');
    let (mut words, mut start, mut before) = (Vec::new(), 0, '(');
    for (index, after) in text.char_indices() {
        let clings = "(（“《「".contains(before) || " ,.:;?!)，。、：；？！）”》」".contains(after);
        let splits_a_cell = is_in_a_cell(&text[start..index]);
        if !clings && !splits_a_cell && (before == ' ' || is_unspaced(before) || is_unspaced(after))
        {
            words.push(&text[start..index]);
            start = index;
        }
        before = after;
    }
    words.extend((!text.is_empty()).then(|| &text[start..]));
    words
}

/// Whether text ends in the first half of a peg's name, such as `(3, 1)`.
fn is_in_a_cell(text: &str) -> bool {
    let row = text.strip_suffix(", ");
    row.is_some_and(|row| row.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('('))
}

/// Korean, Chinese and Japanese characters, which are as wide as they are high.
fn is_wide(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11ff}' | '\u{2e80}'..)
}

impl Scene {
    /// Text that must be there: moved into the picture, and cut short if it is wider than that.
    pub fn text(&mut self, at: Point, text: &str, style: Type) {
        let style = style.sized(style.size);
        let text = style.shortened(text, self.size.width);
        let frame = style.frame(at, &text);
        let at = at + (self.moved_inside(frame).centre() - frame.centre());
        self.shapes.push(Shape::Text { at, text, style });
    }

    /// Text that can be spared: left out unless it fits `room` and lies wholly in the picture.
    pub fn label(&mut self, at: Point, text: &str, style: Type, room: f32) {
        let style = style.fitted(text, room);
        let frame = style.frame(at, text);
        if frame.width <= room && self.moved_inside(frame) == frame {
            self.text(at, text, style);
        }
    }

    /// Text in lines no wider than `room`, the first at `at`. Returns where another would go.
    pub fn paragraph(&mut self, mut at: Point, text: &str, style: Type, room: f32) -> Point {
        for line in style.lines(text, room) {
            self.text(at, &line, style);
            at.y += style.size * Type::LEADING;
        }
        at
    }

    /// Text on a plate of its own.
    pub fn tag(&mut self, at: Point, text: &str, size: f32, plate: Role) {
        let style = Type::new(size, Role::Surface).bold().fitted(text, self.size.width - size);
        let frame = Rect::around(at, style.width(text) + style.size, style.size * 1.6);
        let frame = self.moved_inside(frame);
        self.rect(frame, size * 0.45, plate);
        self.text(frame.centre(), text, style);
    }

    fn moved_inside(&self, frame: Rect) -> Rect {
        let x = within(frame.x, 0.0, self.size.width - frame.width);
        Rect { x, y: within(frame.y, 0.0, self.size.height - frame.height), ..frame }
    }
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn lines_break_where_the_script_allows() {
        assert_eq!(words("원판 3을 옮깁니다."), ["원판 ", "3을 ", "옮깁니다."]);
        assert_eq!(words("盘12（大），好。"), ["盘", "12", "（大），", "好。"]);
        assert_eq!(words("to (3, 1), 2, 3"), ["to ", "(3, 1), ", "2, ", "3"]);
        assert_eq!(words("son 1\u{a0}023 pasos"), ["son ", "1\u{a0}023 ", "pasos"]);
    }
}
