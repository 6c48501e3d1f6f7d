//! The options that every player takes, whatever its puzzle.

use crate::{
    Count, Puzzle,
    count::{self, parse_thousandths, small, thousandths},
    options::{self, OptionError, Options, Spec, Values},
    scene::{Camera, Focus, View, point},
    words::listed,
};

pub const STEP: Spec = Spec::new("step", "Step", Values::Text("a number of moves"), "");
pub const RANGE: Spec = Spec::new("range", "Range", Values::Text("two steps, such as 10-25"), "");
pub const SPEED: Spec =
    Spec::new("speed", "Speed", Values::Text("a number of moves a second, above 0"), "");
pub const AUTOPLAY: Spec = Spec::new("autoplay", "Autoplay", Values::Flag, "");
pub const LOOP: Spec = Spec::new("loop", "Loop", Values::Flag, "");
pub const THEME: Spec = Spec::new("theme", "Theme", Values::Choice(&THEMES), THEMES[0]);
pub const VIEW: Spec = Spec::new("view", "View", Values::Choice(&View::NAMES), "");
pub const MODE: Spec = Spec::new("mode", "Mode", Values::Choice(&["watch", "try"]), "watch");
pub const CONTROLS: Spec = Spec::new("controls", "Controls", Values::Choice(&BARS), BARS[0]);
pub const ZOOM: Spec = Spec::new(
    "zoom",
    "Zoom",
    Values::Text("a factor from 1 and a centre, such as 4,0.25,0.75"),
    "",
);
pub const CALL: Spec =
    Spec::new("call", "Call", Values::Text("a depth from 1, such as 2 or 2-begins"), "");
pub const ATTEMPT: Spec = Spec::new("attempt", "Attempt", Values::Text("a saved attempt"), "");

pub const PLAYER_OPTIONS: [Spec; 12] =
    [STEP, RANGE, SPEED, AUTOPLAY, LOOP, THEME, VIEW, MODE, CONTROLS, ZOOM, CALL, ATTEMPT];

const THEMES: [&str; 3] = ["auto", "light", "dark"];
const BARS: [&str; 3] = ["full", "minimal", "none"];
const BEGINS: &str = "-begins";

pub struct Settings {
    pub step: Count,
    pub range: Option<[Count; 2]>,
    /// In thousandths of a move a second.
    pub speed: Option<Count>,
    pub autoplay: bool,
    pub loops: bool,
    pub theme: &'static str,
    pub view: Option<View>,
    pub tries: bool,
    pub controls: &'static str,
    pub camera: Camera,
    pub focus: Option<Focus>,
}

impl Settings {
    pub fn read(options: &Options, puzzle: &dyn Puzzle) -> Result<Self, OptionError> {
        let count = puzzle.solution().map_or(Count::ZERO, |solution| solution.count());
        let range = options.get(RANGE.name).map(|text| range(text, &count)).transpose()?;
        let step = options.get(STEP.name).map(|text| options::step(STEP.name, text, 0, &count));
        let step = match (step.transpose()?, &range) {
            (Some(step), Some([first, last])) if step < *first || step > *last => {
                return Err(outside_range());
            }
            (step, range) => {
                step.or(range.as_ref().map(|[first, _]| first.clone())).unwrap_or_default()
            }
        };
        Ok(Self {
            step,
            range,
            speed: options.get(SPEED.name).map(speed).transpose()?,
            autoplay: options.flag(&AUTOPLAY)?,
            loops: options.flag(&LOOP)?,
            theme: THEMES[options.choice(&THEME)?],
            view: view(options, puzzle)?,
            tries: options.choice(&MODE)? == 1,
            controls: BARS[options.choice(&CONTROLS)?],
            camera: options.get(ZOOM.name).map_or(Ok(Camera::default()), camera)?,
            focus: options.get(CALL.name).map(focus).transpose()?,
        })
    }
}

pub fn outside_range() -> OptionError {
    OptionError::new(STEP.name, "lies outside range")
}

/// Reads `10-25`.
pub fn range(text: &str, count: &Count) -> Result<[Count; 2], OptionError> {
    let ends = text.split_once(['-', '–']).ok_or_else(|| RANGE.refuse(text, "has no dash"))?;
    let [first, last] = [ends.0, ends.1].map(|end| options::step(RANGE.name, end, 0, count));
    match [first?, last?] {
        [first, last] if first > last => Err(RANGE.refuse(text, "runs backward")),
        range => Ok(range),
    }
}

fn speed(text: &str) -> Result<Count, OptionError> {
    match parse_thousandths(text) {
        Ok(speed) if speed == Count::ZERO => Err(SPEED.refuse(text, "is too small")),
        speed => speed.map_err(|fault| SPEED.refuse(text, fault)),
    }
}

fn view(options: &Options, puzzle: &dyn Puzzle) -> Result<Option<View>, OptionError> {
    if options
        .get(VIEW.name)
        .is_none_or(|text| text.is_empty() || text.eq_ignore_ascii_case("none"))
    {
        return Ok(None);
    }
    let (view, offered) = (View::ALL[options.choice(&VIEW)?], puzzle.views());
    if offered.contains(&view) {
        return Ok(Some(view));
    }
    let offered: Vec<&str> = offered.into_iter().map(View::name).collect();
    let complaint = format!(
        "{} does not apply to this puzzle, which has {}",
        view.name(),
        listed(&offered, "and")
    );
    Err(OptionError::new(VIEW.name, complaint))
}

fn camera(text: &str) -> Result<Camera, OptionError> {
    let number = |part: &str| parse_thousandths(part.trim()).map(|n| small(&n) as f32 / 1000.0);
    let numbers: Result<Vec<f32>, _> = text.split(',').map(number).collect();
    match numbers.map_err(|fault| ZOOM.refuse(text, fault))?[..] {
        [zoom @ 1.0..=1000.0] => Ok(Camera { zoom, ..Camera::default() }),
        [zoom @ 1.0..=1000.0, x @ ..=1.0, y @ ..=1.0] => Ok(Camera { zoom, focus: point(x, y) }),
        _ => Err(ZOOM.refuse(text, "is out of bounds")),
    }
}

/// The inverse of reading `zoom`.
pub fn camera_text(Camera { zoom, focus }: Camera) -> String {
    [zoom, focus.x, focus.y]
        .map(|number| thousandths(&((number * 1000.0 + 0.5) as u32).into()))
        .join(",")
}

fn focus(text: &str) -> Result<Focus, OptionError> {
    let lower = text.to_ascii_lowercase();
    let number = count::parse(lower.strip_suffix(BEGINS).unwrap_or(&lower));
    let depth = small(&number.map_err(|fault| CALL.refuse(text, fault))?).checked_sub(1);
    let depth = depth.and_then(|depth| u16::try_from(depth).ok());
    let depth = depth.ok_or_else(|| CALL.refuse(text, "is out of bounds"))?.into();
    Ok(Focus { depth, begins: lower.ends_with(BEGINS) })
}

/// The inverse of reading `call`.
pub fn focus_text(Focus { depth, begins }: Focus) -> String {
    format!("{}{}", depth + 1, if begins { BEGINS } else { "" })
}
