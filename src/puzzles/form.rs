//! How a form shows and edits a kind of puzzle's options, so that a page needs none of its rules.

use crate::{
    messages::Label,
    options::{Options, Spec},
};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Form {
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub title: Label,
    /// How many of the options, from the first, show without being asked for.
    pub main_options: usize,
    /// A label and a link for each.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<(String, String)>"))]
    pub examples: &'static [(Label, &'static str)],
    /// What the field of an option shows when it is not given, if that is not its default.
    #[serde(skip)]
    pub implied: fn(&Options, option: &str) -> Option<String>,
    /// The options that have taken the place of one, whose field is then empty.
    #[serde(skip)]
    pub replaced_by: fn(&Options, option: &str) -> &'static [Spec],
    /// Makes the other options give way to the one that has just been edited.
    #[serde(skip)]
    pub reconcile: fn(&mut Options, edited: &str),
}
