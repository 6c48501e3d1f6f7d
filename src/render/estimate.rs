//! How much a range would come to, and whether that is too much, known before any of it is made.

use super::{
    Still,
    document::{DocumentKind, line_length},
};
use crate::{
    messages::{Blank, quantities, say},
    model::Count,
    player::Playback,
};
use serde::Serialize;

const GIF_SECONDS: u32 = 60;
const VIDEO_SECONDS: u32 = 300;
const FILMSTRIP: Budget = Budget { pictures: 256, bytes: 20_000_000 };
/// Beamer reads the whole frame again for each overlay.
const BEAMER: Budget = Budget { pictures: 128, bytes: 1_500_000 };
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Estimate {
    /// What the export comes to, or why it is refused.
    pub remark: String,
    /// Present when it is refused: a part of the range that fits, and a button's words for it.
    pub offer: Option<([String; 2], String)>,
}

/// A range's size in words, beside the limit in the same unit.
struct Measure {
    extent: String,
    limit: String,
    /// The farthest step that fits, from any step.
    reach: Box<dyn Fn(&Count) -> Count>,
}

impl Still {
    pub(crate) fn estimate(&self, medium: Medium, range: &[Count; 2]) -> Estimate {
        let Measure { extent, limit, reach } = match medium {
            Medium::Gif => self.measure_film(GIF_SECONDS, range),
            Medium::Video => self.measure_film(VIDEO_SECONDS, range),
            Medium::Document(kind) => self.measure_document(kind, range),
        };
        let [first, last] = range;
        if reach(first) >= *last {
            return Estimate { remark: say!("{extent}.", extent), offer: None };
        }
        // A teacher who has gone to a step wants the part that begins there.
        let shown = self.playback().step();
        let start =
            if shown > first && reach(shown) <= *last && shown < last { shown } else { first };
        let fitting = [start.clone(), reach(start)];
        let words = say!("Use steps {first} to {last}", first = fitting[0], last = fitting[1]);
        Estimate {
            remark: say!("That would be {extent}, and the limit is {limit}.", extent, limit),
            offer: Some((fitting.map(|step| step.to_string()), words)),
        }
    }

    fn measure_film(&self, most_seconds: u32, [first, last]: &[Count; 2]) -> Measure {
        let (timeline, pace) = (self.playback().timeline().clone(), self.playback().pace());
        let beats = if first < last {
            timeline.beat_after(&(last - 1u32)) + 1u32 - timeline.beat_after(first)
        } else {
            Count::ZERO
        };
        let most_beats = pace * most_seconds / 1000u32;
        let reach = move |from: &Count| match timeline.beat_after(from) + &most_beats {
            beat if beat >= timeline.beat_after(&timeline.count()) => timeline.count(),
            beat => timeline.beat_start(&beat).max(from.clone()),
        };
        let seconds = (beats * 1000u32 + pace - 1u32) / pace;
        let extent =
            say!("{seconds} second at this speed" | "{seconds} seconds at this speed", seconds);
        Measure { extent, limit: most_seconds.text(), reach: Box::new(reach) }
    }

    fn measure_document(&self, kind: DocumentKind, [first, last]: &[Count; 2]) -> Measure {
        // A range has one picture more than it has moves.
        let pictures = last - first + 1u32;
        let (extent, limit, most_moves) = match kind {
            DocumentKind::Filmstrip => {
                let most = self.most_pictures(FILMSTRIP, Self::panel_at);
                (say!("{pictures} picture" | "{pictures} pictures", pictures), most, most - 1)
            }
            DocumentKind::Beamer => {
                let most = self.most_pictures(BEAMER, Self::tikz_at);
                (say!("{pictures} overlay" | "{pictures} overlays", pictures), most, most - 1)
            }
            DocumentKind::Moves(format) => {
                let count = self.playback().timeline().count();
                let most = MOVES_BYTES / line_length(format, &count) / 1000 * 1000;
                (quantities::moves(last - first), most, most)
            }
        };
        Measure { extent, limit: limit.text(), reach: Box::new(move |from| from + most_moves) }
    }

    /// Judged by samples from the whole game, so that an offered range is sure to be accepted.
    fn most_pictures(&self, budget: Budget, write: fn(&Self, &Playback) -> String) -> usize {
        let playback = self.playback();
        let count = playback.timeline().count();
        let mut heaviest = 1;
        for step in [&count / 2u32, count, playback.step().clone()] {
            heaviest = heaviest.max(write(self, &playback.excerpt([step.clone(), step])).len());
        }
        (budget.bytes / heaviest).clamp(1, budget.pictures)
    }
}
