//! Numbers as people read them.

use super::say;
use num_bigint::BigUint;
use std::fmt::Display;

/// [`brief`] leaves out the middle of a longer number.
pub const MOST_DIGITS_SHOWN: usize = 22;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(digits: &str) -> String {
    if digits.len() <= 3 {
        return digits.to_owned();
    }
    let thousand = say!("1,000");
    let separator = thousand.trim_matches(['0', '1']);
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += separator;
        }
        text.push(digit);
    }
    text
}

/// Grouped digits; a number too long to read keeps its two ends.
pub fn brief(number: &BigUint) -> String {
    let digits = number.to_string();
    if digits.len() <= MOST_DIGITS_SHOWN {
        return group_digits(&digits);
    }
    let (head, tail) = (&digits[..(digits.len() - 1) % 3 + 4], &digits[digits.len() - 6..]);
    format!("{}…{}", group_digits(head), group_digits(tail))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_keep_their_ends() {
        assert_eq!(brief(&u64::MAX.into()), "18,446,744,073,709,551,615");
        assert_eq!(brief(&u128::MAX.into()), "340,282…211,455");
    }
}
