//! A player's picture, at the one size that all exports share.

use super::{caption, svg::svg, tikz::tikz};
use crate::{
    messages::say,
    model::Count,
    options::{OptionError, Options},
    player::{
        Playback, Player,
        settings::{self, STEP},
    },
    puzzles::Puzzle,
    scene::{Scene, Size, Theme},
};

/// A step of a puzzle, ready to be written as a picture.
pub struct Still {
    pub(crate) player: Player,
    pub(crate) theme: Theme,
    captioned: bool,
}

impl Still {
    /// The shape of a slide.
    pub(crate) const SIZE: Size = Size { width: 960.0, height: 540.0 };

    /// The position after so many moves of the puzzle's solution, in the light theme.
    pub fn of(puzzle: &dyn Puzzle, step: impl Into<Count>) -> Result<Self, OptionError> {
        Self::new(puzzle.options().with(STEP.name, step.into()), Theme::Light)
    }

    /// Takes a player's options, so its view, zoom and attempt are shown too.
    pub fn new(mut options: Options, theme: Theme) -> Result<Self, OptionError> {
        options.remove(settings::AUTOPLAY.name);
        let mut player = Player::new(&options)?;
        // A step of the proof opens in motion.
        player.advance(u32::MAX);
        Ok(Self { player, theme, captioned: false })
    }

    /// With or without the counter and the caption under the board.
    pub fn captioned(self, captioned: bool) -> Self {
        Self { captioned, ..self }
    }

    pub fn svg(&self) -> String {
        svg(&self.scene_at(self.playback()), self.theme, &self.description())
    }

    /// One `tikzpicture`.
    pub fn tikz(&self) -> String {
        self.tikz_at(self.playback())
    }

    /// "Move 4 of 7. Disk 3 moves…"
    pub fn description(&self) -> String {
        self.description_at(self.playback())
    }

    pub(super) fn description_at(&self, at: &Playback) -> String {
        let narration = self.player.narration_at(at);
        let sentence = narration.caption.sentence();
        if narration.counter.is_empty() {
            return sentence;
        }
        say!("{heading}. {sentence}", heading = narration.counter, sentence)
    }

    pub(crate) fn playback(&self) -> &Playback {
        self.player.playback()
    }

    /// Reads a range such as `10-25`.
    pub(crate) fn range(&self, text: &str) -> Result<[Count; 2], OptionError> {
        settings::range(text, &self.playback().timeline().count())
    }

    /// The answer stands in for a missing counter.
    pub(super) fn heading_and_sentence_at(&self, at: &Playback) -> [String; 2] {
        let narration = self.player.narration_at(at);
        if narration.counter.is_empty() {
            [self.player.summary().headline, narration.caption.rest.trim_start().to_owned()]
        } else {
            [narration.counter, narration.caption.sentence()]
        }
    }

    /// What the caption leaves of a slide.
    pub(super) fn board_size(&self) -> Size {
        let strip = if self.captioned { caption::HEIGHT } else { 0.0 };
        Size { height: Self::SIZE.height - strip, ..Self::SIZE }
    }

    pub(crate) fn scene_at(&self, at: &Playback) -> Scene {
        let board = self.player.scene_at(at, self.board_size());
        if !self.captioned {
            return board;
        }
        let [heading, sentence] = self.heading_and_sentence_at(at);
        caption::append(board, &heading, &sentence)
    }

    pub(super) fn tikz_at(&self, at: &Playback) -> String {
        tikz(&self.scene_at(at), self.theme)
    }
}
