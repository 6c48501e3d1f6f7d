//! The library, tested through its public interface.

mod conformance;
mod exhaustive;
mod outlook;
mod published;
mod refusals;
mod support;
