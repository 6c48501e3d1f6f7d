//! Users store links, so each line of `tests/links.jsonl` must open alike in every later release.
//! Add lines to it; never change or remove one.

use crate::{model::NamedPosition, tests::support::open};
use serde_json::{Value, json};

#[test]
fn stored_links_open_whole_and_can_be_shared_again() {
    for line in include_str!("../links.jsonl").lines() {
        // The mode of the proof is called `why`.
        let line = line.replace(r#""mode":"proof""#, r#""mode":"why""#);
        let stored: Value = serde_json::from_str(&line).unwrap();
        let link = stored["link"].as_str().unwrap();
        for player in [open(link), open(&open(link).link().to_string())] {
            let position = player.position();
            let opened = json!({
                "link": link,
                "mode": player.outline().mode,
                "step": player.status().step,
                "position": NamedPosition(player.puzzle().pegs(), &position),
            });
            assert_eq!(opened, stored);
        }
    }
}
