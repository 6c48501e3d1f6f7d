//! Scene to TikZ. The picture needs `\usepackage{tikz}` and nothing else.

use super::{
    short,
    stripes::{SPECK, Stripes},
    tex::escaped,
};
use crate::scene::{
    Anchor, BARREL_SHADES, Colour, Face, Field, Paint, Point, Rect, Role, Scene, Shape, Theme,
    Tone, Type, hex, within,
};
use std::collections::BTreeSet;

/// Points to a scene unit. A still then just fits the text of a plain article.
const UNIT: f32 = 0.35;
/// Text is set at this many points and then scaled, since TeX's own fonts come in few sizes.
const FONT_SIZE: f32 = 10.0;
/// TeX refuses numbers past 16,383, which a zoomed board reaches far outside the picture.
const FARTHEST: f32 = 4000.0;
/// TikZ takes quadratic time over a long path.
const STROKES_A_PATH: usize = 20;

/// One `tikzpicture`.
pub fn tikz(scene: &Scene, theme: Theme) -> String {
    let mut writer = Writer { theme, colours: BTreeSet::new(), body: String::new() };
    writer.rect(scene.size.frame(), 0.0, Role::Surface.into());
    writer.shapes(&scene.shapes);
    let define = |rgb: &String| format!("\\definecolor{{h{rgb}}}{{HTML}}{{{rgb}}}\n");
    format!(
        "\\begin{{tikzpicture}}[x={UNIT}pt,y=-{UNIT}pt,line cap=round,line join=round,\
         inner sep=0pt,outer sep=0pt]\n\\fontsize{{{FONT_SIZE}}}{{{FONT_SIZE}}}\\sffamily\\frenchspacing\n\
         {}\\clip {};\n{}\\end{{tikzpicture}}%\n",
        writer.colours.iter().map(define).collect::<String>(),
        rectangle(scene.size.frame()),
        writer.body,
    )
}

struct Writer {
    theme: Theme,
    /// As hexadecimal digits.
    colours: BTreeSet<String>,
    body: String,
}

fn coordinate(at: Point) -> String {
    let [x, y] = [at.x, at.y].map(|value| short(within(value, -FARTHEST, FARTHEST)));
    format!("({x},{y})")
}

/// Precise enough for a dash pattern that repeats hundreds of times.
fn length(units: f32) -> String {
    format!("{}pt", (units * UNIT * 1e4).round() / 1e4)
}

fn rectangle(frame: Rect) -> String {
    format!("{} rectangle {}", coordinate(frame.at(0.0, 0.0)), coordinate(frame.at(1.0, 1.0)))
}

fn radii(frame: Rect) -> String {
    let [across, down] = [frame.width, frame.height].map(|side| short(side.abs() / 2.0));
    format!("{across} and {down}")
}

fn dashes(on: f32, off: f32) -> String {
    format!("dash pattern=on {} off {}", length(on), length(off))
}

impl Writer {
    fn shapes(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Rect { frame, radius, paint } => self.rect(*frame, *radius, *paint),
                Shape::Ellipse { frame, paint } => {
                    let centre = coordinate(frame.centre());
                    self.draw(&format!("{centre} ellipse ({})", radii(*frame)), *paint);
                }
                Shape::Path { points, paint } => {
                    let points: Vec<String> = points.iter().copied().map(coordinate).collect();
                    self.draw(&points.join("--"), *paint);
                }
                Shape::Barrel { top, height, tone } => self.barrel(*top, *height, *tone),
                Shape::Text { at, text, style } => self.text(*at, text, *style),
                Shape::Field(field) => self.field(field),
                Shape::Inset { frame, shapes } => {
                    let opening = format!("shift={{{}}}", coordinate(frame.at(0.0, 0.0)));
                    self.scope(&opening, |writer| {
                        writer.body += &format!("\\clip {};\n", rectangle(frame.size().frame()));
                        writer.shapes(shapes);
                    });
                }
            }
        }
    }

    fn scope(&mut self, options: &str, fill: impl FnOnce(&mut Self)) {
        self.body += &format!("\\begin{{scope}}[{options}]\n");
        fill(self);
        self.body += "\\end{scope}\n";
    }

    /// The colour's name, followed by its opacity as a further option.
    fn colour(&mut self, colour: Colour) -> String {
        let rgb = hex(self.theme.rgb(colour))[1..].to_uppercase();
        let name = format!("h{rgb}");
        self.colours.insert(rgb);
        match colour.opacity() {
            1.0 => name,
            opacity => format!("{name},opacity={}", short(opacity)),
        }
    }

    fn draw(&mut self, outline: &str, paint: Paint) {
        let colour = self.colour(paint.colour());
        self.body += &match paint {
            Paint::Fill(_) => format!("\\fill[{colour}] {outline};\n"),
            Paint::Stroke(_, width) => {
                format!("\\draw[{colour},line width={}] {outline};\n", length(width))
            }
            Paint::Dashed(_, width) => {
                let pattern = dashes(width, width * Paint::GAP);
                format!("\\draw[{colour},line width={},{pattern}] {outline};\n", length(width))
            }
        };
    }

    fn rect(&mut self, frame: Rect, radius: f32, paint: Paint) {
        let corners = match radius {
            0.0 => String::new(),
            _ => format!("[rounded corners={}] ", length(radius)),
        };
        self.draw(&(corners + &rectangle(frame)), paint);
    }

    fn barrel(&mut self, top: Rect, height: f32, tone: Tone) {
        let [left, middle, right] =
            BARREL_SHADES.map(|shade| self.colour(Colour::Shaded(tone, shade)));
        let (start, radii, height) = (coordinate(top.at(0.0, 0.5)), radii(top), short(height));
        // The middle comes last, because setting either side resets it.
        self.body += &format!(
            "\\shade[left color={left},right color={right},middle color={middle}] \
             {start} arc (180:360:{radii}) -- ++(0,{height}) arc (0:180:{radii}) -- cycle;\n"
        );
    }

    fn text(&mut self, at: Point, text: &str, style: Type) {
        let anchor = match style.anchor {
            Anchor::Start => "base west",
            Anchor::Middle => "base",
            Anchor::End => "base east",
        };
        let face = match style.face {
            Face::Regular => "",
            Face::Bold => "\\bfseries ",
            Face::Code => "\\ttfamily ",
        };
        let (colour, scale) = (self.colour(style.colour), short(style.size * UNIT / FONT_SIZE));
        let mut text = escaped(text);
        if style.face == Face::Code {
            // Typewriter fonts have a straight quote, and join no two apostrophes.
            text = text.replace("''", "\\symbol{34}");
        }
        self.body += &format!(
            "\\node[text={colour},anchor={anchor},scale={scale}] at {} {{{face}{text}}};\n",
            coordinate(at.raised(-style.size * Type::BASELINE)),
        );
    }

    fn field(&mut self, field: &Field) {
        let Stripes { thickness, gap, by_tone } = Stripes::of(field);
        let pattern = gap.map_or("line cap=butt".to_owned(), |gap| dashes(SPECK, gap));
        let stroke =
            |&(start, by): &(Point, f32)| format!("{}--+({},0)", coordinate(start), short(by));
        self.scope(&pattern, |writer| {
            for (tone, strokes) in by_tone {
                for some in strokes.chunks(STROKES_A_PATH) {
                    let outline: String = some.iter().map(stroke).collect();
                    writer.draw(&outline, Paint::Stroke(Colour::Disk(tone), thickness));
                }
            }
        });
    }
}
