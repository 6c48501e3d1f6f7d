//! What the controls around the picture show, as plain data.

use super::{Game, Remark, Session, pace};
use crate::{
    Count, Move, Peg, Position,
    count::{brief, counted, grouped, thousandths},
    outlook::Outlook,
    scene::{Colour, Theme, Tone, View, hex},
    words::{Caption, Summary, capitalised},
};
use serde::Serialize;

/// A screen reader is given so many pegs, and so many entries for each.
const MOST_READ: usize = 150;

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

    /// "Move 22 of 60".
    pub fn counter(&self) -> String {
        let step = self.playback.step();
        match (&self.game, self.puzzle.solution()) {
            (Game::Watch, None) => String::new(),
            (Game::Try, None) => counted(step.clone(), "move"),
            (Game::Try, Some(best)) => {
                format!(
                    "{} · {} {}",
                    counted(step.clone(), "move"),
                    self.standard(),
                    brief(&best.count())
                )
            }
            _ => format!("Move {} of {}", brief(step), brief(&self.playback.timeline.count())),
        }
    }

    fn standard(&self) -> &'static str {
        match () {
            () if self.puzzle.is_placing() => "maximum",
            () if self.puzzle.is_proved() => "minimum",
            () => "best known",
        }
    }

    pub fn caption(&self) -> (Caption, &'static str) {
        match &self.game {
            Game::Watch => {
                let mood = if self.puzzle.solution().is_some() { "plain" } else { "bad" };
                (self.puzzle.caption(self.playback.step()), mood)
            }
            Game::Try => self.try_caption(),
            Game::Review { verdict, solved, .. } if self.playback.has_ended() => {
                (Caption::new("Verdict.", verdict.as_str()), if *solved { "good" } else { "bad" })
            }
            Game::Review { .. } => (self.latest_move("The list you checked.", ""), "plain"),
        }
    }

    fn piece_name(&self, one: Move) -> String {
        format!("{} {}", capitalised(self.puzzle.piece()), grouped(one.disk))
    }

    fn latest_move(&self, at_start: &str, then: &str) -> Caption {
        match self.playback.timeline.nth_move(self.playback.step()) {
            Some(last) => Caption::new(
                self.piece_name(last),
                format!("moves {}. {then}", self.puzzle.pegs().journey(last)),
            ),
            None => Caption::new("Start.", at_start),
        }
    }

    fn try_caption(&self) -> (Caption, &'static str) {
        let pegs = self.puzzle.pegs();
        let holding = self.hand.picked.and_then(|peg| self.position().top(peg));
        let plain = |lead: &str, rest: &str| (Caption::new(lead, rest), "plain");
        match (&self.hand.remark, holding, self.outlook()) {
            (Some(Remark::Refused(rule)), ..) => (Caption::new("Not allowed.", rule), "bad"),
            (Some(Remark::Reached(reached)), ..) => plain("", reached),
            (_, Some(disk), _) => {
                let choice = if self.targets().is_empty() {
                    "It has no legal move."
                } else {
                    "Choose a marked peg."
                };
                plain(&format!("Disk {}", grouped(disk)), &format!("is in your hand. {choice}"))
            }
            (.., Outlook::Stuck(blockage)) => {
                (Caption::new("This cannot be won.", blockage.reason), "bad")
            }
            (.., Outlook::Winnable(way)) => match way.hint() {
                None => (self.finish_caption(), "good"),
                Some(hint) if self.hand.wants_hint => {
                    let (piece, left) = (self.puzzle.piece(), counted(way.remaining(), "move"));
                    let advice = format!(
                        "Move {piece} {} {}. That way takes {left} from here.",
                        hint.disk,
                        pegs.journey(hint)
                    );
                    plain("Hint.", &advice)
                }
                Some(_) => (self.latest_move(self.invitation(), "Your turn."), "plain"),
            },
            (.., Outlook::Unknown) => (
                self.latest_move(self.invitation(), "Whether this can still be won is unknown."),
                "plain",
            ),
        }
    }

    fn invitation(&self) -> &'static str {
        if self.puzzle.is_placing() {
            "Tap a peg for the next ball, or use the arrow keys and Enter."
        } else {
            "Drag a disk, tap it and then a peg, or use the arrow keys and Enter."
        }
    }

    fn finish_caption(&self) -> Caption {
        let (made, best) = (self.playback.step(), self.solution.count());
        let (moves, standard) = (counted(made.clone(), "move"), self.standard());
        let helped = self.current_attempt().is_some_and(|attempt| *made > attempt.own_end());
        let lead = if helped { "Solved, with help." } else { "Solved!" };
        Caption::new(
            lead,
            match made.cmp(&best) {
                std::cmp::Ordering::Greater => {
                    format!("{moves}, {} more than the {standard}.", brief(&(made - best)))
                }
                std::cmp::Ordering::Equal if self.puzzle.is_proved() => {
                    format!("{moves} is optimal.")
                }
                std::cmp::Ordering::Equal => format!("{moves} equals the {standard}."),
                std::cmp::Ordering::Less => format!("{moves} beats the {standard}."),
            },
        )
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

    /// "A: disks 9 to 3, 1, bottom to top."
    pub(super) fn read_peg(&self, position: &Position, peg: Peg) -> String {
        let (name, stack) = (capitalised(&self.puzzle.pegs().phrase(peg)), position.stack(peg));
        let entry = |run: &[u32]| match run {
            [first, _, .., last] => format!("{first} to {last}"),
            _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        };
        let mut runs = stack.chunk_by(|lower, upper| *lower == upper + 1);
        let entries = runs.by_ref().take(MOST_READ).map(entry).collect::<Vec<_>>().join(", ");
        let (piece, more) =
            (self.puzzle.piece(), if runs.next().is_some() { " and more" } else { "" });
        match stack.len() {
            0 => format!("{name}: empty."),
            1 => format!("{name}: {piece} {entries}."),
            _ => format!("{name}: {piece}s {entries}{more}, bottom to top."),
        }
    }

    /// The picture in words: a line for each peg in view that holds a disk, then the companion.
    pub fn readout(&self) -> Vec<String> {
        let (position, lattice) = (self.position(), self.lattice());
        let (rows, cols) = lattice.covering(self.board_size().frame());
        let in_view = |peg: &Peg| {
            rows.contains(&(peg / lattice.cols)) && cols.contains(&(peg % lattice.cols))
        };
        let mut pegs = position.occupied().filter(in_view);
        let mut lines: Vec<_> =
            pegs.by_ref().take(MOST_READ).map(|peg| self.read_peg(&position, peg)).collect();
        lines.extend(
            pegs.next().map(|_| {
                "More pegs hold disks. In try mode the arrow keys read any peg.".to_owned()
            }),
        );
        lines.extend(self.companion().map(|companion| companion.description));
        lines
    }
}
