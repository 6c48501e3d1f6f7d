//! English grammar for sentences that are still glued from parts.

use crate::messages::brief;
use num_bigint::BigUint as Count;

/// `1 disk`, `2 disks`.
pub fn counted(number: impl Into<Count>, noun: &str) -> String {
    let number = brief(&number.into());
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `disk` as `Disk`.
pub fn capitalised(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or(("", word));
    first.to_ascii_uppercase() + rest
}

/// `a, b or c`.
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

impl crate::model::Piece {
    pub(crate) fn noun(self) -> &'static str {
        if self.is_placed() { "ball" } else { "disk" }
    }
}

impl crate::model::Pegs {
    pub(crate) fn is_placing(self) -> bool {
        matches!(self, Self::Numbered(_))
    }
}
