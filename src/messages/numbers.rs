//! Numbers as people read them.

use num_bigint::BigUint;
use std::fmt::Display;

/// [`brief`] leaves out the middle of a longer number.
pub const MOST_DIGITS_SHOWN: usize = 22;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Grouped digits; a number too long to read keeps its two ends.
pub fn brief(number: &BigUint) -> String {
    let digits = number.to_string();
    let text = group_digits(&digits);
    if digits.len() <= MOST_DIGITS_SHOWN {
        return text;
    }
    let head = text.find(',').unwrap_or(0) + 4;
    format!("{}…{}", &text[..head], &text[text.len() - 7..])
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
