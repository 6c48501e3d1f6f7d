//! What can still be opened of a link that was mistyped or cut off.

use super::Player;
use crate::{
    messages::{quoted, say},
    options::{OptionError, Options},
    puzzles::ATTEMPT,
};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Salvaged {
    /// Options that a player accepts.
    pub link: Options,
    /// A sentence for each thing that was left out.
    pub omissions: Vec<String>,
}

pub fn salvage(mut link: Options) -> Salvaged {
    let mut omissions = Vec::new();
    while let Err(OptionError { option, message: cause }) = Player::new(&link) {
        if option == ATTEMPT.name
            && let Some(shorter) = without_last_move(&link)
        {
            omissions.push(say!("The end of the link’s attempt was left out: {cause}", cause));
            link = shorter;
            continue;
        }
        omissions.push(say!(
            "The link’s option {option} was left out: {cause}",
            option = quoted(&option),
            cause
        ));
        if !link.remove_last(&option) {
            link = Options::default();
        }
    }
    Salvaged { link, omissions }
}

/// The link without the last word of its attempt, if nothing else is wrong with it.
fn without_last_move(link: &Options) -> Option<Options> {
    let (kept, _) = link.get(ATTEMPT.name)?.rsplit_once(['_', '~'])?;
    let mut shorter = link.clone();
    shorter.set(ATTEMPT.name, kept);
    Player::new(&shorter).is_ok().then_some(shorter)
}
