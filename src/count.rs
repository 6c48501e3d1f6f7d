//! The one exact integer type for counts and steps, and how people read and write it.

use num_traits::ToPrimitive;
use std::fmt::Display;

/// A number of moves, or a step. Exact at any size.
pub type Count = num_bigint::BigUint;

/// More digits than any count has; longer input is refused before the work of parsing it.
const MOST_DIGITS: usize = 6000;

/// Reads a whole number as people type it: `1000`, `+1000`, `1,000`, `1 000` or `1_000`.
/// The error says what the text is instead.
pub fn parse(text: &str) -> Result<Count, &'static str> {
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let separator = |c: char| matches!(c, ',' | '_' | ' ' | '\u{a0}' | '\u{202f}');
    let groups: Vec<&str> = unsigned.split(separator).collect();
    let well_grouped = groups.len() == 1
        || (matches!(groups[0].len(), 1..=3) && groups[1..].iter().all(|group| group.len() == 3));
    let digits = groups.concat();
    let numeric = |text: &str| text.bytes().all(|b| b.is_ascii_digit() || b == b'.');
    if !well_grouped || !digits.bytes().all(|b| b.is_ascii_digit()) || digits.is_empty() {
        return Err(match text.strip_prefix(['-', '−']) {
            Some(rest) if !rest.is_empty() && numeric(rest) => "is negative",
            _ if !digits.is_empty() && numeric(&digits) => "is not a whole number",
            _ => "is not a number",
        });
    }
    if digits.len() > MOST_DIGITS {
        return Err("is too large");
    }
    Ok(digits.bytes().fold(Count::ZERO, |number, digit| number * 10u32 + u32::from(digit - b'0')))
}

/// Reads a number with up to three decimals, such as `0.25`, as thousandths.
pub fn parse_thousandths(text: &str) -> Result<Count, &'static str> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if !decimals.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err("is not a number");
    }
    let missing = 3u32.checked_sub(decimals.len() as u32).ok_or("has more than three decimals")?;
    let whole = if whole.is_empty() && text.len() > 1 { Count::ZERO } else { parse(whole)? };
    Ok(whole * 1000u32 + parse(decimals)? * 10u32.pow(missing))
}

/// The inverse of [`parse_thousandths`].
pub fn thousandths(number: &Count) -> String {
    let text = format!("{}.{:03}", number / 1000u32, small(&(number % 1000u32)));
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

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
pub fn brief(number: &Count) -> String {
    let text = grouped(number);
    if text.len() <= 29 {
        return text;
    }
    let head = text.find(',').unwrap_or(0) + 4;
    format!("{}…{}", &text[..head], &text[text.len() - 7..])
}

/// `1 disk`, `2 disks`.
pub fn counted(number: impl Into<Count>, noun: &str) -> String {
    let number = brief(&number.into());
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `part / whole`, for parts no larger than the whole; 0 when the whole is 0.
pub fn share(part: &Count, whole: &Count) -> f32 {
    const SCALE: u32 = 1 << 24;
    if *whole == Count::ZERO {
        return 0.0;
    }
    small(&(part * SCALE / whole)) as f32 / SCALE as f32
}

/// For numbers known to be small. Saturates.
pub fn small(number: &Count) -> u64 {
    number.to_u64().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_typed() {
        for text in ["1000", "+1000", "1,000", "1 000", "1_000", "01000"] {
            assert_eq!(parse(text), Ok(1000u32.into()), "{text}");
        }
        assert_eq!(parse("-3"), Err("is negative"));
        assert_eq!(parse("1.000"), Err("is not a whole number"));
        assert_eq!(parse("2,5"), Err("is not a whole number"));
        assert_eq!(parse("ten"), Err("is not a number"));
        assert_eq!(parse(""), Err("is not a number"));
        assert_eq!(parse(&"9".repeat(7000)), Err("is too large"));
    }

    #[test]
    fn long_numbers_keep_their_ends() {
        assert_eq!(brief(&u64::MAX.into()), "18,446,744,073,709,551,615");
        assert_eq!(brief(&u128::MAX.into()), "340,282…211,455");
    }
}
