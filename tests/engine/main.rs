//! The library, tested through its public interface.

mod check;
mod conformance;
mod contest;
mod exhaustive;
mod links;
mod outlook;
mod published;
mod refusals;
mod session;
mod snapshots;
mod support;
mod writer;
