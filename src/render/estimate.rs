//! How much a range would come to, and whether that is too much, known before any of it is made.

use super::{
    Still,
    document::{DocumentKind, line_length},
};
use crate::{messages::say, model::Count, player::Playback};
use serde::Serialize;

const GIF_SECONDS: u32 = 60;
const VIDEO_SECONDS: u32 = 300;
const FILMSTRIP: Budget = Budget { pictures: 256, bytes: 20_000_000 };
/// Beamer reads the whole frame again for each overlay.
const BEAMER: Budget = Budget { pictures: 128, bytes: 1_500_000 };
/// A picture takes up to about 400 kB.
const MOST_SLIDES: u32 = 128;
const MOVES_BYTES: usize = 120_000_000;

struct Budget {
    pictures: usize,
    bytes: usize,
}

/// What a range can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Document(DocumentKind),
    Gif,
    Video,
    Slides,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Estimate {
    /// What the export comes to, or why it is refused.
    pub remark: String,
    /// Present when it is refused: a part of the range that fits, and a button's words for it.
    pub offer: Option<([String; 2], String)>,
}

/// A range's size in words.
struct Measure {
    /// What is said if it fits, and if it does not.
    size: String,
    excess: String,
    /// At least one.
    most_moves: Count,
}

fn measure_slides(moves: &Count) -> Measure {
    let (slides, limit) = (moves + 1u32, MOST_SLIDES);
    Measure {
        size: say!("{slides} slide." | "{slides} slides.", slides),
        excess: say!("That would be {slides} slides, and the limit is {limit}.", slides, limit),
        most_moves: (limit - 1).into(),
    }
}

impl Still {
    pub(crate) fn estimate(&self, medium: Medium, [first, last]: &[Count; 2]) -> Estimate {
        let moves = last - first;
        let Measure { size, excess, most_moves } = match medium {
            Medium::Gif => self.measure_film(GIF_SECONDS, &moves),
            Medium::Video => self.measure_film(VIDEO_SECONDS, &moves),
            Medium::Slides => measure_slides(&moves),
            Medium::Document(kind) => self.measure_document(kind, &moves),
        };
        if moves <= most_moves {
            return Estimate { remark: size, offer: None };
        }
        // A teacher who has gone to a step wants the part that begins there, or else holds it.
        let start = self.playback().step().max(first).clone().min(last - &most_moves);
        let end = &start + most_moves;
        let words = say!("Use steps {first} to {last}", first = start, last = end);
        Estimate { remark: excess, offer: Some(([start.to_string(), end.to_string()], words)) }
    }

    fn measure_film(&self, limit: u32, moves: &Count) -> Measure {
        let speed = self.playback().speed();
        // A proof stands still for most of its time, and that takes no frames.
        let is_proof = self.player.shows_proof();
        let limit = if is_proof { 2 * limit } else { limit };
        let seconds = (moves * 1000u32 + speed - 1u32) / speed;
        Measure {
            size: say!(
                "{seconds} second at this speed." | "{seconds} seconds at this speed.",
                seconds
            ),
            excess: say!(
                "That would be {seconds} seconds at this speed, and the limit is {limit}.",
                seconds,
                limit
            ),
            most_moves: (speed * limit / 1000u32).max(1u32.into()),
        }
    }

    fn measure_document(&self, kind: DocumentKind, moves: &Count) -> Measure {
        // A range has one picture more than it has moves.
        let pictures = moves + 1u32;
        match kind {
            DocumentKind::Filmstrip => {
                let limit = self.most_pictures(FILMSTRIP, Self::panel_at);
                Measure {
                    size: say!("{pictures} picture." | "{pictures} pictures.", pictures),
                    excess: say!(
                        "That would be {pictures} pictures, and the limit is {limit}.",
                        pictures,
                        limit
                    ),
                    most_moves: (limit - 1).into(),
                }
            }
            DocumentKind::Beamer => {
                let limit = self.most_pictures(BEAMER, Self::tikz_at);
                Measure {
                    size: say!("{pictures} overlay." | "{pictures} overlays.", pictures),
                    excess: say!(
                        "That would be {pictures} overlays, and the limit is {limit}.",
                        pictures,
                        limit
                    ),
                    most_moves: (limit - 1).into(),
                }
            }
            DocumentKind::Moves(format) => {
                let count = self.playback().timeline().count();
                let limit = MOVES_BYTES / line_length(format, &count) / 1000 * 1000;
                Measure {
                    size: say!("{moves} move." | "{moves} moves.", moves),
                    excess: say!(
                        "That would be {moves} moves, and the limit is {limit}.",
                        moves,
                        limit
                    ),
                    most_moves: limit.into(),
                }
            }
        }
    }

    /// Judged by samples from the whole game, so that an offered range is sure to be accepted.
    fn most_pictures(&self, budget: Budget, write: fn(&Self, &Playback) -> String) -> usize {
        let playback = self.playback();
        let count = playback.timeline().count();
        let mut heaviest = 1;
        for step in [&count / 2u32, count, playback.step().clone()] {
            heaviest = heaviest.max(write(self, &playback.excerpt([step.clone(), step])).len());
        }
        (budget.bytes / heaviest).clamp(2, budget.pictures)
    }
}
