//! The options that every player takes, whatever its puzzle.

use crate::{
    debugger::{self, CALL, Stride},
    homework::{self, PACKED_PROGRAM, best::BEST, word::RESULT},
    messages::{all_of, label, say},
    model::{Count, count::small},
    options::{
        self, Fault, Lifetime, OptionError, Options, Spec, Values,
        number::{parse_thousandths, thousandths},
    },
    puzzles::{
        self, ATTEMPT, PROOF_LIST, Puzzle, VIEW, VIEWS, WHY_STEP,
        quiz::{self, ASK, EDITION, QUESTIONS, RESPONSES, SEED},
    },
    scene::{Camera, Code, Selection, View, point},
};
use serde::Serialize;
use std::rc::Rc;
use strum::{IntoStaticStr, VariantArray, VariantNames};

pub(crate) use crate::puzzles::{ANSWERS, SHOWN, STEP};

pub const RANGE: Spec =
    Spec::new("range", label!("Range"), Values::Text(label!("two steps, such as 10-25")), "");
pub const WHY_RANGE: Spec =
    Spec::new("why-range", label!("Range"), Values::Text(label!("two steps, such as 2-4")), "");
pub const SPEED: Spec = Spec::new(
    "speed",
    label!("Speed"),
    Values::Text(label!("a number of moves a second, above 0")),
    "",
);
pub const AUTOPLAY: Spec = Spec::new("autoplay", label!("Autoplay"), Values::Flag, "");
const LOOP: Spec = Spec::new("loop", label!("Loop"), Values::Flag, "");
pub const THEME: Spec = Spec::new(
    "theme",
    label!("Theme"),
    Values::Choice(<ThemeChoice as VariantNames>::VARIANTS),
    "auto",
)
.in_menu(&[label!("Like the page"), label!("Light"), label!("Dark")])
.lasting(Lifetime::Player);
pub const MODE: Spec = Spec::new(
    homework::MODE,
    label!("Mode"),
    Values::Choice(<ModeName as VariantNames>::VARIANTS),
    "watch",
)
.in_menu(&[label!("Watch"), label!("Why"), label!("Try it"), label!("Quiz"), label!("Code")])
.lasting(Lifetime::Visit);
pub const TASK: Spec = Spec::new(
    homework::TASK,
    label!("Task"),
    Values::Choice(<Task as VariantNames>::VARIANTS),
    "moves",
)
.in_menu(&[label!("Moves"), label!("Contest answers")])
.lasting(Lifetime::Player);
const CONTROLS: Spec = Spec::new(
    "controls",
    label!("Controls"),
    Values::Choice(<Controls as VariantNames>::VARIANTS),
    "full",
)
.in_menu(&[label!("All controls"), label!("Play and step"), label!("No controls")])
.lasting(Lifetime::Player);
pub const CODE: Spec =
    Spec::new("code", label!("Code"), Values::Choice(<Code as VariantNames>::VARIANTS), "python")
        .in_menu(&[label!("Python"), label!("Java"), label!("C++")])
        .lasting(Lifetime::Player);
pub const STRIDE: Spec = Spec::new(
    "stride",
    label!("Stride"),
    Values::Choice(<Stride as VariantNames>::VARIANTS),
    "move",
)
.in_menu(&[label!("By move"), label!("By call"), label!("By line")])
.lasting(Lifetime::Visit);
pub const ZOOM: Spec = Spec::new(
    "zoom",
    label!("Zoom"),
    Values::Text(label!("a factor from 1 and a centre, such as 4,0.25,0.75")),
    "",
)
.lasting(Lifetime::Place);

/// The engine only carries it. A language that is not there gives English, so no value is refused.
const LANG: Spec = Spec::new(
    "lang",
    label!("Language"),
    Values::Text(label!("a language’s code, such as es")),
    "",
)
.lasting(Lifetime::Player);

/// The value of `view` that asks for the board alone, and of `why` that leaves the proof closed.
pub const NONE: &str = "none";

/// In the order that links have them.
pub const PLAYER_OPTIONS: &[Spec] = &[
    STEP,
    RANGE,
    SPEED,
    AUTOPLAY,
    LOOP,
    THEME,
    VIEW,
    WHY_STEP,
    WHY_RANGE,
    CODE,
    STRIDE,
    MODE,
    TASK,
    CONTROLS,
    LANG,
    ANSWERS,
    BEST,
    SEED,
    QUESTIONS,
    ASK,
    EDITION,
    CALL,
    ZOOM,
    ATTEMPT,
    RESPONSES,
    PACKED_PROGRAM,
    RESULT,
];
/// The lifetimes of the options that go along to another puzzle.
pub const CARRIED_OVER: &[Lifetime] = &[Lifetime::Player, Lifetime::Visit];

/// The player's options that have one of these lifetimes.
pub fn lasting(lifetimes: &[Lifetime]) -> Vec<Spec> {
    PLAYER_OPTIONS.iter().copied().filter(|spec| lifetimes.contains(&spec.lifetime)).collect()
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ModeName {
    Watch,
    Why,
    Try,
    Quiz,
    Code,
}

/// What a program has to do in Code.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, VariantArray, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Moves,
    Contest,
}

/// Whether the count, the limit, the solution, the proof and the model program may be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Shown,
    HiddenUntilReveal,
    HiddenDuringQuiz,
}

impl Answers {
    fn read(options: &Options, mode: ModeName) -> Result<Self, OptionError> {
        Ok(match (ANSWERS.choices()[options.choice(&ANSWERS)?], mode) {
            (SHOWN, ModeName::Quiz) => Self::HiddenDuringQuiz,
            (SHOWN, _) => Self::Shown,
            _ => Self::HiddenUntilReveal,
        })
    }

    pub fn are_hidden(self) -> bool {
        self != Self::Shown
    }
}

#[derive(Clone, Copy, Serialize, VariantArray, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ThemeChoice {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, VariantArray, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Controls {
    Full,
    Minimal,
    None,
}

pub struct Settings {
    pub puzzle: Rc<dyn Puzzle>,
    /// All options, and those of them that define the puzzle.
    pub given: Options,
    pub puzzle_options: Options,
    pub step: Count,
    pub range: Option<[Count; 2]>,
    /// In thousandths of a move a second.
    pub speed: Option<Count>,
    pub autoplay: bool,
    pub loops: bool,
    pub theme: ThemeChoice,
    pub view: Option<View>,
    pub lists_proof: bool,
    pub code: Code,
    pub stride: Stride,
    /// As the option has it. `why` can ask for the proof in its place.
    pub mode: ModeName,
    pub task: Task,
    pub controls: Controls,
    pub answers: Answers,
    pub camera: Camera,
    pub selection: Option<Selection>,
}

impl Settings {
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        Self::on_puzzle(options, puzzles::build(&puzzles::own_options(options, PLAYER_OPTIONS)?)?)
    }

    /// `puzzle` is the one that the options describe.
    pub fn on_puzzle(options: &Options, puzzle: Rc<dyn Puzzle>) -> Result<Self, OptionError> {
        let count = puzzle.count().unwrap_or_default();
        let mode = options.variant(&MODE)?;
        let answers = Answers::read(options, mode)?;
        // The usual refusal names the last step, which is the count.
        let discreet = |error: OptionError| {
            if !answers.are_hidden() {
                return error;
            }
            let message = say!(
                "{option} must lie within the solution, whose length is hidden.",
                option = error.option
            );
            OptionError { message, ..error }
        };
        let range = options
            .get(RANGE.name)
            .map(|text| range(text, &count))
            .transpose()
            .map_err(discreet)?;
        quiz::read_options(options)?;
        quiz::asked_kinds(&*puzzle, options)?;
        Ok(Self {
            puzzle_options: puzzles::own_options(options, PLAYER_OPTIONS)?,
            given: options.clone(),
            step: step(options, range.as_ref(), &count).map_err(discreet)?,
            range,
            speed: options.get(SPEED.name).map(speed).transpose()?,
            autoplay: options.flag(&AUTOPLAY)?,
            loops: options.flag(&LOOP)?,
            theme: options.variant(&THEME)?,
            view: view(options, &*puzzle)?,
            lists_proof: lists_proof(options),
            code: options.variant(&CODE)?,
            stride: options.variant(&STRIDE)?,
            mode,
            task: options.variant(&TASK)?,
            controls: options.variant(&CONTROLS)?,
            answers,
            camera: options.get(ZOOM.name).map_or(Ok(Camera::default()), camera)?,
            selection: options.get(CALL.name).map(debugger::read_selection).transpose()?,
            puzzle,
        })
    }
}

/// The options that have been set since the player last took any.
#[derive(Clone, Copy)]
pub enum Touched<'a> {
    All,
    Only(&'a [&'a str]),
}

impl Touched<'_> {
    pub fn has(self, spec: &Spec) -> bool {
        match self {
            Self::All => true,
            Self::Only(names) => names.contains(&spec.name),
        }
    }

    pub fn has_any(self, specs: &[Spec]) -> bool {
        specs.iter().any(|spec| self.has(spec))
    }
}

/// A quiz without a seed gets `spare`, which then goes into its link.
pub fn seeded(options: Options, spare: u32) -> Options {
    let asks = options.variant(&MODE).is_ok_and(|mode: ModeName| mode == ModeName::Quiz);
    if asks && options.get(SEED.name).or(options.get(RESPONSES.name)).is_none() {
        options.with(SEED.name, spare)
    } else {
        options
    }
}

pub fn outside_range() -> OptionError {
    OptionError::new(STEP.name, say!("step lies outside range."))
}

fn step(
    options: &Options,
    range: Option<&[Count; 2]>,
    count: &Count,
) -> Result<Count, OptionError> {
    let Some(text) = options.get(STEP.name) else {
        return Ok(range.map_or(Count::ZERO, |[first, _]| first.clone()));
    };
    let step = options::step(STEP.name, text, 0, count)?;
    match range {
        Some([first, last]) if step < *first || step > *last => Err(outside_range()),
        _ => Ok(step),
    }
}

/// Reads `10-25`.
pub fn range(text: &str, count: &Count) -> Result<[Count; 2], OptionError> {
    let ends = text.split_once(['-', '–']).ok_or_else(|| RANGE.refuse(text, Fault::NoDash))?;
    let first = options::step(RANGE.name, ends.0, 0, count)?;
    let last = options::step(RANGE.name, ends.1, 0, count)?;
    if first > last { Err(RANGE.refuse(text, Fault::Backward)) } else { Ok([first, last]) }
}

fn speed(text: &str) -> Result<Count, OptionError> {
    match parse_thousandths(text) {
        Ok(speed) if speed == Count::ZERO => Err(SPEED.refuse(text, Fault::TooSmall)),
        speed => speed.map_err(|fault| SPEED.refuse(text, fault)),
    }
}

pub fn lists_proof(options: &Options) -> bool {
    options.text(&VIEW).eq_ignore_ascii_case(PROOF_LIST)
}

fn view(options: &Options, puzzle: &dyn Puzzle) -> Result<Option<View>, OptionError> {
    let text = options.text(&VIEW);
    if text.is_empty() || text.eq_ignore_ascii_case(NONE) || lists_proof(options) {
        return Ok(None);
    }
    let (view, offered) = (VIEWS[options.choice(&VIEW)?], puzzle.views());
    if offered.contains(&view) {
        return Ok(Some(view));
    }
    let offered: Vec<&str> = offered.iter().map(|view| view.name).chain([PROOF_LIST]).collect();
    let message = say!(
        "view {view} does not apply to this puzzle, which has {offered}.",
        view = view.name,
        offered = all_of(&offered),
    );
    Err(OptionError::new(VIEW.name, message))
}

/// Reads six decimals, since a thousandth of the largest board is a whole peg.
fn millionths(text: &str) -> Result<f32, Fault> {
    let cut = text.find('.').and_then(|dot| text.split_at_checked(dot + 4));
    let (coarse, fine) = cut.filter(|(_, fine)| !fine.is_empty()).unwrap_or((text, "0"));
    let read = |text: &str| parse_thousandths(text).map(|number| small(&number) as f32 / 1000.0);
    Ok(read(coarse)? + read(&format!("0.{fine}"))? / 1000.0)
}

fn camera(text: &str) -> Result<Camera, OptionError> {
    let mut numbers = Vec::new();
    for part in text.split(',') {
        numbers.push(millionths(part.trim()).map_err(|fault| ZOOM.refuse(text, fault))?);
    }
    match numbers[..] {
        [zoom @ 1.0..=1000.0] => Ok(Camera { zoom, focus: None }),
        [zoom @ 1.0..=1000.0, x @ ..=1.0, y @ ..=1.0] => {
            Ok(Camera { zoom, focus: Some(point(x, y)) })
        }
        _ => Err(ZOOM.refuse(text, Fault::OutOfBounds)),
    }
}

/// The inverse of reading `zoom`.
pub fn camera_text(Camera { zoom, focus }: Camera) -> String {
    let mut text = thousandths(&((zoom * 1000.0 + 0.5) as u32).into());
    for share in focus.iter().flat_map(|focus| [focus.x, focus.y]) {
        let share = (share * 1e6 + 0.5) as u32;
        let digits = format!(",{}.{:06}", share / 1_000_000, share % 1_000_000);
        text += digits.trim_end_matches('0').trim_end_matches('.');
    }
    text
}
