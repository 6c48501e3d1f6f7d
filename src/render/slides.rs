//! A range as slides: for each step a picture, and its words apart, so that they can be edited.

use super::{Still, caption, words::occupied_pegs};
use crate::messages::in_turn;
use crate::{
    model::Count,
    player::Playback,
    scene::{Role, Scene, hex},
};
use serde::Serialize;

/// Lengths are in scene units, which on a slide are points.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SlideText {
    pub heading: String,
    pub sentence: String,
    /// The size at which the sentence fits under the picture.
    pub type_size: f32,
    /// The picture in words.
    pub alt: String,
}

/// What all the slides share. Colours are `#rrggbb`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SlideLayout {
    pub width: f32,
    pub height: f32,
    /// The caption has the rest, if there is any.
    pub picture_height: f32,
    pub margin: f32,
    pub ground: String,
    pub ink: String,
    pub muted: String,
}

/// The slides of a range, in order.
pub struct Slides {
    pub still: Still,
    pub playback: Playback,
    ended: bool,
}

impl Slides {
    pub fn new(still: Still, range: [Count; 2]) -> Self {
        Self { playback: still.playback().excerpt(range), still, ended: false }
    }

    pub fn layout(&self) -> SlideLayout {
        let colour = |role: Role| hex(self.still.theme.rgb(role.into()));
        SlideLayout {
            width: Still::SIZE.width,
            height: Still::SIZE.height,
            picture_height: self.still.board_size().height,
            margin: caption::MARGIN,
            ground: colour(Role::Surface),
            ink: colour(Role::Ink),
            muted: colour(Role::Muted),
        }
    }

    fn text(&self) -> SlideText {
        let Self { still, playback: at, .. } = self;
        let [heading, sentence] = still.heading_and_sentence_at(at);
        let mut alt = vec![still.description_at(at)];
        // A proof's figure is not a position of the puzzle, and its sentence says what it shows.
        if !still.player.shows_proof() {
            alt.extend(occupied_pegs(still.player.puzzle(), &at.position()));
        }
        let type_size = caption::sentence_type(&sentence, Still::SIZE.width).size;
        SlideText { heading, sentence, type_size, alt: in_turn(&alt) }
    }
}

impl Iterator for Slides {
    type Item = (Scene, SlideText);

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let at = &self.playback;
        let slide = (self.still.player.scene_at(at, self.still.board_size()), self.text());
        self.ended = at.step() == at.last();
        self.playback.seek(at.step() + 1u32);
        Some(slide)
    }
}
