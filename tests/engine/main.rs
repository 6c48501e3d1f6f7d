//! The library, tested through its public interface.

mod check;
mod conformance;
mod contest;
mod exhaustive;
mod outlook;
mod published;
mod refusals;
mod session;
mod support;
mod writer;
