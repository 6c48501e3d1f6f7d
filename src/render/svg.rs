//! Scene to SVG. Only plain attributes are used, since office programs ignore style sheets.

use super::{
    short,
    stripes::{SPECK, Stripes},
};
use crate::messages::{ENGLISH, language};
use crate::scene::{
    Anchor, BARREL_SHADES, Colour, Field, Paint, Point, Rect, Role, Scene, Shape, Theme, Tone,
    Type, hex,
};
use std::collections::BTreeSet;

/// A whole SVG file. `title` is what a screen reader says of it.
pub fn svg(scene: &Scene, theme: Theme, title: &str) -> String {
    let mut writer =
        Writer { target: Target::File(theme), definitions: BTreeSet::new(), body: String::new() };
    writer.rect(scene.size.frame(), 0.0, Role::Surface.into());
    writer.shapes(&scene.shapes);
    let [width, height] = [scene.size.width, scene.size.height].map(short);
    // Chinese, Japanese and Korean draw the same characters differently.
    let lang = match language() {
        code if code == ENGLISH => String::new(),
        code => format!(r#" lang="{code}" xml:lang="{code}""#),
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\"{lang} width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<title>{}</title>\n<defs>\n{}</defs>\n{}</svg>\n",
        escaped(title),
        String::from_iter(writer.definitions),
        writer.body,
    )
}

/// Text as the content of an SVG or HTML element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Where a drawing goes.
#[derive(Clone, Copy)]
pub enum Target {
    File(Theme),
    /// Inside someone's page, where it is kept short. Without a theme it follows the page's.
    Page(Option<Theme>),
}

impl Target {
    /// The theme of viewers that cannot follow a page.
    fn theme(self) -> Theme {
        match self {
            Self::File(theme) => theme,
            Self::Page(theme) => theme.unwrap_or_default(),
        }
    }

    /// A colour that is the dark theme's where `currentColor` has a red of 1, and the light's at 0.
    fn following(self, colour: Colour) -> Option<String> {
        let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| theme.rgb(colour));
        let channel = |index: usize| {
            let (light, dark) = (light[index], dark[index]);
            let sign = if dark < light { '-' } else { '+' };
            format!("calc({light} {sign} {}*r)", light.abs_diff(dark))
        };
        (matches!(self, Self::Page(None)) && light != dark)
            .then(|| format!("rgb(from currentColor {})", [0, 1, 2].map(channel).join(" ")))
    }

    /// CSS that gives a property this colour.
    pub fn declarations(self, property: &str, colour: Colour) -> String {
        let plain = format!("{property}:{}", hex(self.theme().rgb(colour)));
        match self.following(colour) {
            Some(following) => format!("{plain};{property}:{following}"),
            None => plain,
        }
    }

    /// A page shows a drawing only for a moment, and half a pixel is fine enough there.
    fn round(self, length: f32) -> f32 {
        match self {
            Self::Page(_) if length.abs() > 4.0 => (length * 2.0).round() / 2.0,
            _ => short(length),
        }
    }
}

/// A scene's shapes alone, for an `<svg>` in a page.
pub fn drawing(scene: &Scene, target: Target) -> String {
    let mut writer = Writer { target, definitions: BTreeSet::new(), body: String::new() };
    writer.shapes(&scene.shapes);
    writer.body
}

struct Writer {
    target: Target,
    /// Each is named after its content, so that pictures inlined in one page cannot clash.
    definitions: BTreeSet<String>,
    body: String,
}

impl Writer {
    fn rounded<const N: usize>(&self, lengths: [f32; N]) -> [f32; N] {
        lengths.map(|length| self.target.round(length))
    }

    fn pair(&self, at: Point) -> String {
        let [x, y] = self.rounded([at.x, at.y]);
        format!("{x},{y}")
    }

    fn shapes(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Rect { frame, radius, paint } => self.rect(*frame, *radius, *paint),
                Shape::Ellipse { frame, paint } => self.ellipse(*frame, *paint),
                Shape::Path { points, paint } => self.path(points, *paint),
                Shape::Barrel { top, height, tone } => self.barrel(*top, *height, *tone),
                Shape::Text { at, text, style } => self.text(*at, text, *style),
                Shape::Field(field) => self.field(field),
                Shape::Inset { frame, shapes } => self.inset(*frame, shapes),
            }
        }
    }

    /// `property` is `fill` or `stroke`.
    fn colour(&self, property: &str, colour: Colour) -> String {
        let mut solid = format!(r#"{property}="{}""#, hex(self.target.theme().rgb(colour)));
        if let Some(following) = self.target.following(colour) {
            solid += &format!(r#" style="{property}:{following}""#);
        }
        match colour.opacity() {
            1.0 => solid,
            opacity => format!(r#"{solid} {property}-opacity="{}""#, short(opacity)),
        }
    }

    fn stroke(&self, colour: Colour, width: f32) -> String {
        format!(r#"fill="none" {} stroke-width="{}""#, self.colour("stroke", colour), short(width))
    }

    fn element(&mut self, outline: String, paint: Paint) {
        let paint = match paint {
            Paint::Fill(colour) => self.colour("fill", colour),
            Paint::Stroke(colour, width) => self.stroke(colour, width),
            Paint::Dashed(colour, width) => {
                let [dash, gap] = [width, width * Paint::GAP].map(short);
                format!(r#"{} stroke-dasharray="{dash} {gap}""#, self.stroke(colour, width))
            }
        };
        self.body += &format!("<{outline} {paint}/>\n");
    }

    fn rect(&mut self, frame: Rect, radius: f32, paint: Paint) {
        let [x, y, width, height, radius] =
            self.rounded([frame.x, frame.y, frame.width, frame.height, radius]);
        let outline =
            format!(r#"rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#);
        self.element(outline, paint);
    }

    fn ellipse(&mut self, frame: Rect, paint: Paint) {
        let Point { x, y } = frame.centre();
        let [x, y, across, down] =
            self.rounded([x, y, frame.width.abs() / 2.0, frame.height.abs() / 2.0]);
        self.element(format!(r#"ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}""#), paint);
    }

    fn path(&mut self, points: &[Point], paint: Paint) {
        let points: Vec<String> = points.iter().map(|&at| self.pair(at)).collect();
        self.element(format!(r#"polyline points="{}""#, points.join(" ")), paint);
    }

    /// In a page the side is flat, since a gradient fails once the drawing that defined it is hidden.
    fn barrel_fill(&mut self, tone: Tone) -> String {
        let Target::File(theme) = self.target else {
            return self.colour("fill", Colour::Shaded(tone, BARREL_SHADES[0]));
        };
        let [left, middle, right] =
            BARREL_SHADES.map(|shade| hex(theme.rgb(Colour::Shaded(tone, shade))));
        let id = format!("hanoi-side-{}", &middle[1..]);
        self.definitions.insert(format!(
            "<linearGradient id=\"{id}\"><stop offset=\"0\" stop-color=\"{left}\"/>\
             <stop offset=\"0.5\" stop-color=\"{middle}\"/>\
             <stop offset=\"1\" stop-color=\"{right}\"/></linearGradient>\n"
        ));
        format!("fill=\"url(#{id})\"")
    }

    fn barrel(&mut self, top: Rect, height: f32, tone: Tone) {
        let fill = self.barrel_fill(tone);
        let [across, down, height] = self.rounded([top.width / 2.0, top.height / 2.0, height]);
        let arc = |by: f32| format!("a{across},{down} 0 0 1 {by},0");
        let (start, over, under) =
            (self.pair(top.at(0.0, 0.5)), arc(2.0 * across), arc(-2.0 * across));
        self.body += &format!("<path d=\"M{start}{over}v{height}{under}z\" {fill}/>\n");
    }

    fn text(&mut self, at: Point, text: &str, style: Type) {
        let [x, y, size] = self.rounded([at.x, at.y + style.size * Type::BASELINE, style.size]);
        let (weight, families) = style.face.css();
        let anchor = match style.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let spacing = if text.contains("  ") { r#" xml:space="preserve""# } else { "" };
        self.body += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-family=\"{families}\" font-size=\"{size}\" \
             font-weight=\"{weight}\" text-anchor=\"{anchor}\" {}{spacing}>{}</text>\n",
            self.colour("fill", style.colour),
            escaped(text),
        );
    }

    fn field(&mut self, field: &Field) {
        let Stripes { thickness, gap, by_tone } = Stripes::of(field);
        let pattern = match gap {
            Some(gap) => format!(r#"stroke-dasharray="{SPECK} {gap}""#),
            None => r#"stroke-linecap="butt" shape-rendering="crispEdges""#.to_owned(),
        };
        self.body += &format!("<g {pattern}>\n");
        for (tone, strokes) in by_tone {
            let stroke =
                |(Point { x, y }, length)| format!("M{},{}h{}", short(x), short(y), short(length));
            let strokes: String = strokes.into_iter().map(stroke).collect();
            let paint = Paint::Stroke(Colour::Disk(tone), thickness);
            self.element(format!(r#"path d="{strokes}""#), paint);
        }
        self.body += "</g>\n";
    }

    fn inset(&mut self, frame: Rect, shapes: &[Shape]) {
        let [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map(f32::round);
        if let Target::Page(_) = self.target {
            self.body += &format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">"#);
            self.shapes(shapes);
            self.body += "</svg>";
            return;
        }
        let id = format!("hanoi-clip-{width}x{height}");
        self.definitions.insert(format!(
            "<clipPath id=\"{id}\"><rect width=\"{width}\" height=\"{height}\"/></clipPath>\n"
        ));
        self.body += &format!("<g transform=\"translate({x},{y})\" clip-path=\"url(#{id})\">\n");
        self.shapes(shapes);
        self.body += "</g>\n";
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_become_markup() {
        let mut scene = Scene::new(crate::scene::Size { width: 200.0, height: 50.0 });
        scene.text(Point::default(), "n < 1 && m > 2", Type::new(10.0, Role::Ink));
        let svg = svg(&scene, Theme::Light, "</title>");
        assert!(svg.contains(">n &lt; 1 &amp;&amp; m &gt; 2</text>"), "{svg}");
        assert!(svg.contains("<title>&lt;/title&gt;</title>"), "{svg}");
    }
}
