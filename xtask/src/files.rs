//! Lists files, and tells which have changed.

use std::{fs, time::SystemTime};
use walkdir::WalkDir;

/// The files at or under a path, in order, with `/` between folders on every system. Leaves out
/// installed packages and the hidden files and backups of editors.
pub fn under(path: &str) -> Vec<String> {
    let is_ours = |name: &str| {
        !(name.starts_with(['.', '#']) || name.ends_with('~') || name == "node_modules")
    };
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| is_ours(&entry.file_name().to_string_lossy()))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.path().to_string_lossy().replace('\\', "/"))
        .collect()
}

pub fn modified(path: &str) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// Whether `output` is missing, or older than any file at or under the inputs.
pub fn is_stale(output: &str, inputs: &[&str]) -> bool {
    let Some(made) = modified(output) else { return true };
    inputs.iter().flat_map(|input| under(input)).any(|file| modified(&file) > Some(made))
}
