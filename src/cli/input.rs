//! Reads a file or standard input as text.

use crate::{
    input::{InputError, within_limit},
    messages::say,
};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// Lends the text to `reader`, which spares a copy of it. No path, or `-`, means standard input.
/// A byte-order mark selects UTF-16; otherwise it is UTF-8.
pub fn read<T>(
    path: Option<&Path>,
    limit: usize,
    reader: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let unreadable = |error: io::Error| {
        InputError::whole(say!("It cannot be read: {error}.", error = error.to_string()))
    };
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            let file = File::open(path).map_err(unreadable)?;
            let size = file.metadata().map_err(unreadable)?.len().try_into().unwrap_or(usize::MAX);
            within_limit(size, limit)?;
            bytes.reserve_exact(size);
            Box::new(file)
        }
        None => Box::new(io::stdin()),
    };
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    within_limit(bytes.len(), limit)?;
    reader(&encoding_rs::UTF_8.decode(&bytes).0)
}
