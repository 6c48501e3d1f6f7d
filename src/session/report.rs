//! What the controls around the picture show, as plain data.

use super::{Game, Session, pace};
use crate::{
    Count, Move,
    count::{brief, thousandths},
    outlook::Outlook,
    scene::{Colour, Theme, Tone, View, hex},
    words::{Caption, Summary},
};
use serde::Serialize;

/// What changes only with the options or the game.
#[derive(Serialize)]
pub struct Outline {
    /// `None` when the puzzle is impossible.
    pub count: Option<String>,
    pub disks: u32,
    pub summary: Summary,
    pub mode: &'static str,
    pub theme: &'static str,
    pub controls: &'static str,
    pub autoplay: bool,
    pub loops: bool,
    pub view: Option<&'static str>,
    pub views: Vec<&'static str>,
    pub speed: String,
    pub speeds: Vec<pace::Speed>,
    /// Each chapter's title and share of the scrubber.
    pub chapters: Vec<(String, f32)>,
    /// The first and the last step that can be shown.
    pub bounds: [String; 2],
}

/// What changes from step to step.
#[derive(Serialize)]
pub struct Status {
    pub step: String,
    pub counter: String,
    pub caption: Caption,
    /// `plain`, `good` or `bad`.
    pub mood: &'static str,
    /// Where the step lies on the scrubber.
    pub place: f32,
    pub playing: bool,
    pub ended: bool,
    pub zoomed: bool,
    /// A command, its label, and whether it can be used now.
    pub buttons: Vec<(String, String, bool)>,
}

/// A move in a list.
#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub way: String,
    pub colour: String,
}

impl Session {
    pub fn outline(&self) -> Outline {
        let (speed, playback) = (self.speed(), &self.playback);
        Outline {
            count: self.puzzle.solution().map(|solution| solution.count().to_string()),
            disks: self.puzzle.disks(),
            summary: self.puzzle.summary(),
            mode: match self.game {
                Game::Watch => "watch",
                Game::Try => "try",
                Game::Review { .. } => "review",
            },
            theme: self.settings.theme,
            controls: self.settings.controls,
            autoplay: self.settings.autoplay,
            loops: self.settings.loops,
            view: self.settings.view.map(View::name),
            views: self.puzzle.views().into_iter().map(View::name).collect(),
            speeds: pace::ladder(&playback.last, &speed),
            speed: thousandths(&speed),
            chapters: self.scrubber.0.iter().map(|part| (part.title.clone(), part.width)).collect(),
            bounds: [&playback.first, &playback.last].map(Count::to_string),
        }
    }

    pub fn status(&self) -> Status {
        let (caption, mood) = self.caption();
        let extras = self.extra_buttons().into_iter();
        let extras = extras.map(|extra| (extra.label.clone(), extra.label, extra.action.is_some()));
        Status {
            step: self.playback.step().to_string(),
            counter: self.counter(),
            caption,
            mood,
            place: self.scrubber.place(self.playback.step()),
            playing: self.playback.is_playing(),
            ended: self.playback.has_ended(),
            zoomed: self.camera.zoom > 1.0,
            buttons: extras.chain(self.try_buttons()).collect(),
        }
    }

    fn try_buttons(&self) -> Vec<(String, String, bool)> {
        let Some(attempt) = self.current_attempt() else { return Vec::new() };
        let (step, outlook) = (self.playback.step(), self.outlook());
        let has_way = matches!(&outlook, Outlook::Winnable(way) if way.remaining() > Count::ZERO);
        let mut buttons = vec![
            ("previous", "Undo".to_owned(), *step > Count::ZERO),
            ("next", "Redo".to_owned(), *step < self.playback.last),
            ("first", "Restart".to_owned(), *step > Count::ZERO),
        ];
        if matches!(outlook, Outlook::Winnable(_)) {
            buttons.push(("hint", "Hint".to_owned(), has_way));
            buttons.push(if self.playback.is_playing() {
                ("pause", "Pause".to_owned(), true)
            } else {
                ("finish", "Finish from here".to_owned(), has_way)
            });
        } else if self.puzzle.solution().is_some() {
            buttons.push(("rescue", "Back to winnable".to_owned(), true));
        }
        if self.takeover_step() > attempt.base && !attempt.is_untouched() {
            buttons.push(("take-over", format!("New from {}", brief(&self.watched)), true));
        }
        buttons
            .into_iter()
            .map(|(command, label, enabled)| (command.to_owned(), label, enabled))
            .collect()
    }

    /// Up to `most` of the moves that follow `step`.
    pub fn rows(&self, step: &Count, most: usize, theme: Theme) -> Vec<Row> {
        let row = |one: Move| Row {
            name: self.piece_name(one),
            way: self.puzzle.pegs().arrow(one),
            colour: hex(theme.rgb(Colour::Disk(Tone::of(one.disk, self.puzzle.disks())))),
        };
        self.playback.timeline.moves_after(step).take(most).map(row).collect()
    }
}
