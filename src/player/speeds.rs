//! The speeds on offer: from slow enough to narrate to the whole solution in seconds.

use crate::{
    messages::{brief, say},
    model::Count,
    options::{Choice, number::thousandths},
};

/// In thousandths of a move a second, as all speeds here.
const STEADY: [u32; 10] =
    [250, 500, 1000, 2000, 4000, 10_000, 30_000, 100_000, 1_000_000, 10_000_000];
const ALWAYS_OFFERED: u32 = 10_000;
const SLOWEST_DEFAULT: u32 = 2000;
/// In seconds. The default is the slowest speed that finishes within the first.
const DURATIONS: [u32; 3] = [60, 20, 5];

fn to_finish(count: &Count, seconds: u32) -> Count {
    (count + (seconds - 1)) / seconds * 1000u32
}

pub fn usual(count: &Count, fastest: u32) -> Count {
    let needed = to_finish(count, DURATIONS[0]).max(SLOWEST_DEFAULT.into());
    let steady = STEADY.into_iter().filter(|&speed| speed <= ALWAYS_OFFERED).map(Count::from);
    let speed = steady.into_iter().find(|speed| *speed >= needed).unwrap_or(needed);
    speed.min(Count::from(fastest) * 1000u32)
}

/// Slowest first, with `current` among them.
pub fn offered(count: &Count, current: &Count) -> Vec<Choice> {
    let steady = |speed: Count| {
        let slow = speed < 1_000_000u32.into();
        let moves = if slow { thousandths(&speed) } else { brief(&(&speed / 1000u32)) };
        (speed, say!("{moves} / s", moves))
    };
    let limit = to_finish(count, DURATIONS[0]);
    let wanted = |speed: &u32| *speed <= ALWAYS_OFFERED || Count::from(*speed) < limit;
    let mut speeds: Vec<_> =
        STEADY.into_iter().filter(wanted).map(|speed| steady(speed.into())).collect();
    for seconds in DURATIONS {
        let speed = to_finish(count, seconds);
        if speed > ALWAYS_OFFERED.into() {
            speeds.push((speed, say!("All in {seconds} s", seconds)));
        }
    }
    let place = speeds.iter().take_while(|(speed, _)| speed < current).count();
    if speeds.get(place).is_none_or(|(speed, _)| speed != current) {
        speeds.insert(place, steady(current.clone()));
    }
    speeds.into_iter().map(|(speed, label)| Choice { label, value: thousandths(&speed) }).collect()
}
