//! What the controls around the picture show, as plain data.

use super::{
    Button, Command, Effect, Playback, Player,
    modes::{Achievement, Mood, Narration, Work, why},
    settings::{
        ANSWERS, Answers, CARRIED_OVER, CODE, Controls, MODE, ModeName, SHOWN, STRIDE, THEME, Task,
        ThemeChoice, lasting,
    },
    speeds,
};
use crate::{
    debugger::{Stride, Way},
    homework::best::{self, BEST, Best, FIRST_CHALLENGE},
    messages::{Blank, say, then},
    model::{Count, Move, NamedMove, PegName, Pegs, Piece},
    options::{Choice, Options, number::thousandths},
    puzzles::{Caption, Summary, quiz::offered_kinds},
    scene::{Colour, Theme, Tone, hex},
};
use serde::Serialize;
use std::rc::Rc;

/// A list has room for a move's source only on a board of so many pegs.
const MOST_PEGS_WITH_SOURCE: u32 = 400;
/// In more moves than this, the scrubber no longer finds every step.
const LONG: u32 = 100;

/// What changes only with the options or the timeline. Counts are decimal digits.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// The options that define the puzzle.
    pub puzzle: Options,
    /// The options that go along to another puzzle.
    pub carried_over: Options,
    /// None when the puzzle is impossible.
    pub count: Option<String>,
    pub disks: u32,
    pub summary: Summary,
    /// What a screen reader calls the picture.
    pub board_label: String,
    /// Whether nothing around the board may give the count, the limit or the proof.
    pub hides_answers: bool,
    pub mode: ModeName,
    pub modes: Vec<Choice>,
    /// The one that cannot be chosen before Reveal.
    pub closed_mode: Option<ModeName>,
    pub task: Task,
    /// Whether the viewer makes the moves.
    pub takes_moves: bool,
    /// Whether the viewer has a scrubber and buttons to play it with.
    pub is_played: bool,
    /// Whether that takes buttons for chapters, and a field for a step.
    pub is_long: bool,
    /// Whether `speed` does nothing in this mode.
    pub has_own_pace: bool,
    /// Whether each question of a quiz was answered rightly, if it was answered.
    pub question_marks: Vec<Option<bool>>,
    /// The link that asks how many disks get across, until that is being done.
    pub challenge: Option<Options>,
    pub bests: Vec<Best>,
    /// The numbered steps of the proof, while it shows or `lists_proof` is on.
    pub proof: Vec<(usize, Caption)>,
    pub lists_proof: bool,
    /// The question on show. It stays above the caption, whatever that says.
    pub question: Option<String>,
    pub awaits_an_answer: bool,
    /// Whether the question on show waits for a number.
    pub takes_a_number: bool,
    /// The kinds of question that `ask` can choose from.
    pub question_kinds: Vec<Choice>,
    pub theme: ThemeChoice,
    pub controls: Controls,
    pub autoplay: bool,
    pub loops: bool,
    pub view: Option<&'static str>,
    pub views: Vec<Choice>,
    /// The language of the view's program, if it has one, and those to choose from.
    pub code: Option<&'static str>,
    pub codes: Vec<Choice>,
    /// What one step is, while the debugger shows.
    pub stride: Option<&'static str>,
    pub strides: Vec<Choice>,
    pub speed: String,
    pub speeds: Vec<Choice>,
    /// Each chapter's title and share of the scrubber.
    pub chapters: Vec<(String, f32)>,
    /// The first and the last step that can be shown.
    pub bounds: [String; 2],
}

/// What changes from step to step.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub step: String,
    pub counter: String,
    pub caption: Caption,
    pub mood: Mood,
    /// Where the step lies on the scrubber, from 0 to 1.
    pub place: f32,
    pub playing: bool,
    /// Whether time changes anything.
    pub moving: bool,
    /// Whether what the mode is for has been done, and the last disk has landed.
    pub finished: bool,
    pub zoomed: bool,
    /// Whether the view keeps to the move. It does until a zoomed board is panned.
    pub follows: bool,
    pub shows_rules: bool,
    pub hint: Option<NamedMove>,
    pub buttons: Vec<Button>,
    pub result: Option<Achievement>,
}

/// A move as a list shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    pub name: String,
    pub way: String,
    pub colour: String,
}

/// By lines, the arrows go into each call. These two pass over one.
fn debugger_buttons(playback: &Playback) -> Vec<Button> {
    if playback.stride() != Stride::Line {
        return Vec::new();
    }
    vec![
        Button::new(Command::StepOver, say!("Step over"), playback.can_go(Way::Over)),
        Button::new(Command::StepOut, say!("Step out"), playback.can_go(Way::Out)),
    ]
}

/// `(1, 1) ↓ (2, 1)`.
fn arrow_text(pegs: Pegs, Move { from, to, .. }: Move) -> String {
    let goes_down = matches!(pegs.name(to), PegName::Cell { .. }) && from != to.checked_sub(1);
    let (arrow, to) = (if goes_down { '↓' } else { '→' }, pegs.name(to).text());
    match from.filter(|_| pegs.count() <= MOST_PEGS_WITH_SOURCE) {
        Some(from) => format!("{} {arrow} {to}", pegs.name(from).text()),
        None => format!("{arrow} {to}"),
    }
}

impl Player {
    pub fn outline(&self) -> Outline {
        let (settings, playback, kind) = (&self.settings, self.playback(), self.modes.kind());
        let (puzzle, hides_answers) = (&*settings.puzzle, settings.answers.are_hidden());
        let mut carried_over = Options::default();
        carried_over.copy_from(&settings.given, &lasting(CARRIED_OVER));
        self.modes.carry_over(&mut carried_over);
        let challenge = puzzle.challenge().filter(|_| self.modes.name != ModeName::Quiz);
        let keeps_bests = settings.given.get(BEST.name).is_some();
        let is_in_challenge = keeps_bests && hides_answers;
        let mut first_challenge = Options::parse(FIRST_CHALLENGE);
        first_challenge.copy_from(&settings.given, &[THEME]);
        let lists_proof = settings.lists_proof && !hides_answers;
        let segments = playback.scrubber().segments().iter();
        let summary = self.summary();
        Outline {
            puzzle: settings.puzzle_options.clone(),
            count: puzzle.count().map(|count| count.to_string()),
            disks: puzzle.disks(),
            board_label: self.board_label(&summary),
            summary,
            hides_answers,
            mode: self.modes.name,
            modes: MODE.menu(),
            closed_mode: (settings.answers == Answers::HiddenUntilReveal).then_some(ModeName::Why),
            task: settings.task,
            takes_moves: self.showing().takes_moves,
            is_played: kind.is_played,
            is_long: playback.length() > LONG.into(),
            has_own_pace: kind.has_own_boards,
            question_marks: self.mode().work().map_or(Vec::new(), Work::question_marks),
            challenge: (challenge.is_some() && !is_in_challenge).then_some(first_challenge),
            bests: (challenge.filter(|_| keeps_bests))
                .map_or(Vec::new(), |shown| best::table(&carried_over, &shown)),
            carried_over,
            proof: if lists_proof || self.shows_proof() {
                why::listed_steps(settings)
            } else {
                Vec::new()
            },
            lists_proof,
            question: self.question().map(|question| question.text.clone()),
            awaits_an_answer: self.open_question().is_some(),
            takes_a_number: self.open_question().is_some_and(|question| question.takes_a_number()),
            question_kinds: (offered_kinds(puzzle, &settings.given).into_iter())
                .map(|kind| Choice::new(kind.name(), kind.title()))
                .collect(),
            theme: settings.theme,
            controls: settings.controls,
            autoplay: settings.autoplay,
            loops: settings.loops,
            view: self.chosen_view().map(|view| view.name),
            views: self.views().iter().map(|view| Choice::new(view.name, view.title)).collect(),
            code: (playback.is_debugging() && self.showing().is_the_solution && !hides_answers)
                .then_some(CODE.choices()[settings.code as usize]),
            codes: CODE.menu(),
            stride: playback.is_debugging().then_some(STRIDE.choices()[playback.stride() as usize]),
            strides: STRIDE.menu(),
            speed: thousandths(playback.speed()),
            speeds: speeds::offered(&playback.length(), playback.speed()),
            chapters: segments.map(|segment| (segment.title.clone(), segment.width)).collect(),
            bounds: [playback.first(), playback.last()].map(Count::to_string),
        }
    }

    pub fn summary(&self) -> Summary {
        let (puzzle, answers) = (&self.settings.puzzle, self.settings.answers);
        let summary = puzzle.summary();
        if !answers.are_hidden() {
            return summary;
        }
        let hidden = Summary { headline: "?".to_owned(), arithmetic: puzzle.task(), ..summary };
        self.mode().work().and_then(Work::standing).unwrap_or(hidden)
    }

    /// The count is that of the puzzle that was set, so it does not go with any other board.
    fn board_label(&self, Summary { label, headline, .. }: &Summary) -> String {
        let shows_set_puzzle = Rc::ptr_eq(self.showing().puzzle, &self.settings.puzzle);
        if shows_set_puzzle && !self.modes.kind().has_own_boards {
            say!("The board. {label}: {count}.", label, count = headline)
        } else {
            say!("The board.")
        }
    }

    pub fn status(&self) -> Status {
        let (mode, playback) = (self.mode(), self.playback());
        let Narration { counter, caption, mood, is_finished, hint } = self.commentary_at(playback);
        let mut buttons = mode.buttons();
        buttons.extend(debugger_buttons(playback));
        if self.settings.answers.are_hidden() && self.modes.name != ModeName::Quiz {
            buttons.push(Button::with(Effect::Set(ANSWERS.name, SHOWN), say!("Reveal")));
        }
        Status {
            step: playback.step().to_string(),
            counter,
            caption,
            mood,
            place: playback.scrubber().place(playback.step()),
            playing: playback.is_playing(),
            moving: playback.is_moving(),
            finished: is_finished && playback.has_ended() && *playback.step() > Count::ZERO,
            zoomed: self.is_zoomed(),
            follows: self.stage.follows(),
            shows_rules: self.hand.shows_rules(),
            hint: hint.map(|hint| self.puzzle().pegs().named(hint)),
            buttons,
            result: self.modes.work().map(Work::result),
        }
    }

    /// What is said at any playhead on this player's timeline, in a picture that has no controls.
    pub fn narration_at(&self, at: &Playback) -> Narration {
        let mut narration = self.commentary_at(at);
        if let Some(question) = self.open_question() {
            narration.caption = Caption::new(question.text.clone());
        }
        narration
    }

    fn commentary_at(&self, at: &Playback) -> Narration {
        let mut narration = self.mode().narrate(at);
        if let Some((caption, mood)) = self.hand.caption(self.puzzle(), &at.position()) {
            // A hint stays while the viewer walks to it.
            if narration.hint.is_some() && !self.hand.shows_rules() {
                narration.caption.rest = then(&narration.caption.rest, &caption.sentence());
            } else {
                (narration.caption, narration.mood) = (caption, mood);
            }
        }
        narration
    }

    /// Up to `most` of the moves that follow `step`.
    pub fn rows(&self, step: &Count, most: usize, theme: Theme) -> Vec<Row> {
        let row = |one: Move| Row {
            name: match self.puzzle().piece() {
                Piece::Disk => say!("Disk {disk}", disk = one.disk),
                Piece::Ball => say!("Ball {ball}", ball = one.disk),
            },
            way: arrow_text(self.puzzle().pegs(), one),
            colour: hex(theme.rgb(Colour::Disk(Tone::of(one.disk, self.puzzle().disks())))),
        };
        self.playback().timeline().moves_after(step).take(most).map(row).collect()
    }
}
