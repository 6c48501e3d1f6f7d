//! A player's picture, at the one size that all exports share.

use super::{caption, svg, tikz};
use crate::{
    Count,
    count::share,
    options::{OptionError, Options},
    playback::Playback,
    scene::{Scene, Size, Theme},
    session::{Session, settings},
};

/// A step of a puzzle, ready to be written as a picture.
pub struct Exhibit {
    pub(super) session: Session,
    pub(super) theme: Theme,
    captioned: bool,
}

impl Exhibit {
    /// The shape of a slide.
    pub const SIZE: Size = Size { width: 960.0, height: 540.0 };

    /// Takes a player's options, so its view, zoom and attempt are shown too.
    pub fn new(options: Options, theme: Theme) -> Result<Self, OptionError> {
        let mut session = Session::new(options)?;
        session.on_paper = true;
        Ok(Self { session, theme, captioned: false })
    }

    /// With or without the counter and the caption under the board.
    pub fn captioned(self, captioned: bool) -> Self {
        Self { captioned, ..self }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub(super) fn playback(&self) -> &Playback {
        self.session.playback()
    }

    /// Reads a range such as `10-25`.
    pub fn range(&self, text: &str) -> Result<[Count; 2], OptionError> {
        settings::range(text, &self.playback().timeline.count())
    }

    /// How far the step has come through the range, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        let playback = self.playback();
        share(&(playback.step() - &playback.first), &(&playback.last - &playback.first))
    }

    /// A heading and a sentence: the counter and the caption, where there are moves to count.
    pub(super) fn words(&self) -> [String; 2] {
        let (counter, (caption, _)) = (self.session.counter(), self.session.caption());
        if counter.is_empty() {
            return [caption.lead.trim_end_matches('.').to_owned(), caption.rest];
        }
        [counter, caption.sentence().trim().to_owned()]
    }

    /// "Move 4 of 7. Disk 3 moves…"
    pub fn description(&self) -> String {
        self.words().join(". ")
    }

    pub(super) fn board(&mut self, size: Size) -> Scene {
        self.session.resize(size);
        self.session.scene()
    }

    pub fn scene(&mut self) -> Scene {
        if !self.captioned {
            return self.board(Self::SIZE);
        }
        let board = self.board(Size { height: Self::SIZE.height - caption::HEIGHT, ..Self::SIZE });
        let [heading, sentence] = self.words();
        caption::append(board, &heading, &sentence)
    }

    pub fn svg(&mut self) -> String {
        svg(&self.scene(), self.theme, &self.description())
    }

    pub fn tikz(&mut self) -> String {
        tikz(&self.scene(), self.theme)
    }
}
