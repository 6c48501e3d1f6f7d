//! Ranges of steps as films and documents.

use crate::{
    options::Options,
    render::{Still, document::DocumentKind, estimate::Medium, film::Film},
    scene::Theme,
};

fn still(link: &str) -> Still {
    Still::new(Options::parse(link), Theme::Light).unwrap()
}

fn offer(link: &str, medium: Medium) -> [u64; 2] {
    let still = still(link);
    let whole = [still.playback().first().clone(), still.playback().last().clone()];
    let (steps, _) = still.estimate(medium, &whole).offer.expect(link);
    assert_eq!(
        still.estimate(medium, &steps.clone().map(|step| step.parse().unwrap())).offer,
        None
    );
    steps.map(|step| step.parse().unwrap())
}

#[test]
fn a_short_range_of_a_long_solution_can_be_followed() {
    for order in ["single", "convoy"] {
        let still = still(&format!("disks=362&size=20&order={order}&range=7000-7015"));
        let range = still.range("7000-7015").unwrap();
        let milliseconds: u32 = Film::new(still, range).map(|frame| frame.milliseconds).sum();
        // Two moves a second, and two seconds for holding the ends.
        assert!((9000..10_000).contains(&milliseconds), "{order}: {milliseconds}");
    }
}

#[test]
fn what_is_offered_in_place_of_too_much_lies_near_the_step() {
    let filmstrip = Medium::Document(DocumentKind::Filmstrip);
    assert_eq!(offer("puzzle=classic&disks=10&step=1000", filmstrip), [768, 1023]);
    assert_eq!(offer("puzzle=classic&disks=10&step=100", filmstrip), [100, 355]);
    for medium in [Medium::Gif, filmstrip, Medium::Document(DocumentKind::Beamer)] {
        let [first, last] = offer("disks=9802&size=100&order=convoy&step=700000&speed=2", medium);
        assert!(first == 700_000 && last > first, "{medium:?}: {first}-{last}");
    }
}
