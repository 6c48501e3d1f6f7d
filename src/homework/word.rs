//! A result word: an assignment and its work in letters and digits, which mail and chat leave alone.
//!
//! After the prefix and the version come five digits for the length of the rest, and then one number,
//! all in base 32. The number's bytes are the values of `FIELDS`, and then their CRC-32.
//! Words that were handed in depend on all of this.

use super::{MODE, PACKED_PROGRAM, TASK};
use crate::{
    messages::{label, say},
    options::{OptionError, Options, Spec, Values},
    puzzles::quiz::{SEED, alias},
};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use num_bigint::BigUint;

pub const RESULT: Spec =
    Spec::new("result", label!("Result"), Values::Text(label!("a result word")), "");

pub const PREFIX: &str = "HANOIXR";
const VERSION: u8 = b'1';
const RADIX: u32 = 32;
const LENGTH_DIGITS: usize = 5;
const CHECK_SUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// No UTF-8 text has this byte.
const SEPARATOR: u8 = 0xff;
/// Add new ones at the end.
const FIELDS: [&str; 22] = [
    "puzzle",
    "disks",
    "size",
    "rows",
    "cols",
    "order",
    "pegs",
    "rule",
    "from",
    "to",
    MODE,
    "step",
    "answers",
    "best",
    "seed",
    "questions",
    "ask",
    "edition",
    "attempt",
    "responses",
    TASK,
    PACKED_PROGRAM.name,
];

/// A seed that is an e-mail address gives way to its alias, as does an empty one.
pub fn write(link: &Options) -> String {
    let value = |name| match link.get(name) {
        Some(seed) if name == SEED.name && (seed.contains('@') || seed.is_empty()) => alias(seed),
        value => value.unwrap_or_default().to_owned(),
    };
    let mut bytes = FIELDS.map(|name| value(name).into_bytes()).join(&SEPARATOR);
    bytes.extend(CHECK_SUM.checksum(&bytes).to_be_bytes());
    let number = BigUint::from_bytes_be(&bytes).to_str_radix(RADIX);
    let length = BigUint::from(number.len()).to_str_radix(RADIX);
    format!("{PREFIX}{}{length:0>LENGTH_DIGITS$}{number}", char::from(VERSION)).to_ascii_uppercase()
}

/// The options of the word at the start of `text`, and the index after its end. `None` if it is damaged.
pub fn read(text: &str) -> Option<(Options, usize)> {
    let (mut characters, mut end) = (letters_and_digits(text), 0);
    let mut take = |count: usize| {
        let taken = characters.by_ref().take(count).inspect(|(index, _)| end = index + 1);
        taken.map(|(_, byte)| byte).collect::<Vec<u8>>()
    };
    if !take(PREFIX.len()).eq_ignore_ascii_case(PREFIX.as_bytes()) || take(1) != [VERSION] {
        return None;
    }
    let length = BigUint::parse_bytes(&take(LENGTH_DIGITS), RADIX)?.try_into().ok()?;
    let digits = Some(take(length)).filter(|digits| digits.len() == length)?;
    let bytes = BigUint::parse_bytes(&digits, RADIX)?.to_bytes_be();
    let (values, check_sum) = bytes.split_last_chunk()?;
    if CHECK_SUM.checksum(values).to_be_bytes() != *check_sum {
        return None;
    }
    let mut link = Options::default();
    for (name, value) in FIELDS.iter().zip(values.split(|&byte| byte == SEPARATOR)) {
        if !value.is_empty() {
            link.add(name, str::from_utf8(value).ok()?);
        }
    }
    Some((link, end))
}

/// Each with its index. A word that was wrapped may have `<wbr>` or `%0A` in it, which do not count.
fn letters_and_digits(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut skipped_to) = (text.as_bytes(), 0);
    bytes.iter().copied().enumerate().filter(move |&(index, byte)| {
        let length_to = |last: u8| bytes[index..].iter().take(8).position(|&next| next == last);
        let markup = match byte {
            b'%' => Some(2),
            b'<' => length_to(b'>'),
            b'&' => length_to(b';'),
            _ => None,
        };
        if let Some(length) = markup {
            skipped_to = index + length + 1;
        }
        index >= skipped_to && byte.is_ascii_alphanumeric()
    })
}

pub fn damaged() -> String {
    say!("The result is damaged: some of it is missing or changed. It must be copied again.")
}

/// The options with the work of `result` in place of it, and of any other puzzle or work.
pub fn unfold(options: &Options) -> Result<Options, OptionError> {
    let Some(text) = options.get(RESULT.name) else { return Ok(options.clone()) };
    let (mut link, _) = read(text).ok_or_else(|| OptionError::new(RESULT.name, damaged()))?;
    for (name, value) in options.pairs() {
        if name != RESULT.name && !FIELDS.contains(&name) {
            link.add(name, value);
        }
    }
    Ok(link)
}
