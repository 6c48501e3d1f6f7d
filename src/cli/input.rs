//! Reads a file or standard input as text.

use hanoi_grid::text::{InputError, within_limit};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// No path, or `-`, means standard input. A byte-order mark selects UTF-16; otherwise it is UTF-8.
pub fn read(path: Option<&Path>, limit: usize) -> Result<String, InputError> {
    let unreadable = |error: io::Error| InputError::whole(format!("It cannot be read: {error}."));
    let source: Box<dyn Read> = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    within_limit(bytes.len(), limit)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
