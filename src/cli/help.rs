//! The parts of `--help` that every command lays out alike.

use crate::messages::say;

/// A heading, and the lines indented under it.
pub fn section(heading: String, lines: &[impl AsRef<str>]) -> String {
    lines.iter().fold(heading, |text, line| text + "\n  " + line.as_ref())
}

pub fn examples(commands: &[&str]) -> String {
    section(if commands.len() == 1 { say!("Example:") } else { say!("Examples:") }, commands)
}
