//! A program's text, and the form in which a link carries it: zlib, in base64 for URLs.
//! Handed-in results depend on that form.

use crate::{input::lines, messages::say};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use std::io::Read;

/// In bytes.
pub const PROGRAM_LIMIT: usize = 100_000;

pub fn too_long() -> String {
    say!("The program is longer than the limit of {limit} kB.", limit = PROGRAM_LIMIT / 1000)
}

/// With plain line ends, and without a byte-order mark.
pub fn plain(text: &str) -> String {
    lines(text).map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}

/// Whether a text is Python, as opposed to what a program prints.
pub fn is_python(text: &str) -> bool {
    let is_statement = |line: &str| {
        let is_definition = line.trim_start().starts_with("def ") && line.contains('(');
        is_definition || line.starts_with("import ") || line.contains("int(input(")
    };
    // A traceback quotes some lines of its program.
    text.len() <= PROGRAM_LIMIT
        && !text.contains("most recent call last")
        && lines(text).any(|(_, line)| is_statement(line))
}

pub fn pack(program: &str) -> String {
    let mut bytes = Vec::new();
    let mut encoder = ZlibEncoder::new(program.as_bytes(), Compression::best());
    encoder.read_to_end(&mut bytes).expect("a vector takes any bytes");
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub fn unpack(packed: &str) -> Result<String, String> {
    let damaged = || say!("The program in the link is damaged. It must be copied again.");
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let mut program = String::new();
    let mut decoder = ZlibDecoder::new(&bytes[..]).take(PROGRAM_LIMIT as u64 + 1);
    decoder.read_to_string(&mut program).map_err(|_| damaged())?;
    if program.len() > PROGRAM_LIMIT { Err(too_long()) } else { Ok(program) }
}
