//! How much a range would come to, and whether that is too much, known before any of it is made.

use super::{Exhibit, Layout, document::line_length};
use crate::{
    Count,
    count::{brief, counted, grouped},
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
    Document(Layout),
    Gif,
    Video,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    /// What the export comes to, or why it is refused.
    pub remark: String,
    /// Present when it is refused: a part of the range that fits, and that part in words.
    pub offer: Option<([String; 2], String)>,
}

/// A range's size in words, beside the limit in the same unit.
struct Measure {
    extent: String,
    limit: String,
    /// The farthest step that fits, from any step.
    reach: Box<dyn Fn(&Count) -> Count>,
}

impl Exhibit {
    pub fn plan(&mut self, medium: Medium, range: &[Count; 2]) -> Plan {
        let Measure { extent, limit, reach } = match medium {
            Medium::Gif => self.measure_film(GIF_SECONDS, range),
            Medium::Video => self.measure_film(VIDEO_SECONDS, range),
            Medium::Document(layout) => self.measure_document(layout, range),
        };
        let [first, last] = range;
        if reach(first) >= *last {
            return Plan { remark: format!("{extent}."), offer: None };
        }
        // A teacher who has gone to a step wants the part that begins there.
        let shown = self.playback().step();
        let start =
            if shown > first && reach(shown) <= *last && shown < last { shown } else { first };
        let fitting = [start.clone(), reach(start)];
        let words = format!("steps {} to {}", brief(&fitting[0]), brief(&fitting[1]));
        Plan {
            remark: format!("That would be {extent}, and the limit is {limit}."),
            offer: Some((fitting.map(|step| step.to_string()), words)),
        }
    }

    fn measure_film(&self, most_seconds: u32, [first, last]: &[Count; 2]) -> Measure {
        let (timeline, pace) = (self.playback().timeline.clone(), self.playback().pace());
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
        let seconds = counted((beats * 1000u32 + pace - 1u32) / pace, "second");
        let extent = format!("{seconds} at this speed");
        Measure { extent, limit: most_seconds.to_string(), reach: Box::new(reach) }
    }

    fn measure_document(&mut self, layout: Layout, [first, last]: &[Count; 2]) -> Measure {
        // A range has one picture more than it has moves.
        let (noun, extra, most) = match layout {
            Layout::Filmstrip => ("picture", 1, self.most_pictures(FILMSTRIP, Self::panel)),
            Layout::Beamer => ("overlay", 1, self.most_pictures(BEAMER, Self::tikz)),
            Layout::Moves(format) => {
                let count = self.playback().timeline.count();
                ("move", 0, MOVES_BYTES / line_length(format, &count) / 1000 * 1000)
            }
        };
        Measure {
            extent: counted(last - first + extra, noun),
            limit: grouped(most),
            reach: Box::new(move |from| from + (most - extra)),
        }
    }

    /// Judged by samples from the whole game, so that an offered range is sure to be accepted.
    fn most_pictures(&mut self, budget: Budget, write: fn(&mut Self) -> String) -> usize {
        let playback = self.playback();
        let (shown, count) = (playback.step().clone(), playback.timeline.count());
        let mut heaviest = 1;
        // The step that was shown comes last, which leaves it showing.
        for step in [&count / 2u32, count, shown] {
            self.session.confine([step.clone(), step]);
            heaviest = heaviest.max(write(self).len());
        }
        (budget.bytes / heaviest).clamp(1, budget.pictures)
    }
}
