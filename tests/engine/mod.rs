//! The engine, tested from inside the crate.

mod check;
mod conformance;
mod contest;
mod exhaustive;
mod links;
mod outlook;
mod player;
mod published;
mod refusals;
mod snapshots;
mod support;
mod typescript;
mod writer;
