//! Numbers as people type them.

use super::Fault;
use crate::model::{Count, count::small};

/// More digits than any count has; longer input is refused before the work of parsing it.
const MOST_DIGITS: usize = 6000;

/// The value of a digit, which may be of full width, as East Asian keyboards type it.
fn digit(character: char) -> Option<u32> {
    match character {
        '0'..='9' => Some(character as u32 - '0' as u32),
        '０'..='９' => Some(character as u32 - '０' as u32),
        _ => None,
    }
}

/// Reads a whole number as people type it: `1000`, `+1000`, `1,000`, `1 000`, `1_000` or `１０００`.
pub fn parse(text: &str) -> Result<Count, Fault> {
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let separator = |c: char| matches!(c, ',' | '_' | ' ' | '\u{a0}' | '\u{202f}');
    let groups: Vec<&str> = unsigned.split(separator).collect();
    let length = |group: &str| group.chars().count();
    let well_grouped = groups.len() == 1
        || (matches!(length(groups[0]), 1..=3) && groups[1..].iter().all(|it| length(it) == 3));
    let digits = groups.concat();
    let numeric = |text: &str| text.chars().all(|c| digit(c).is_some() || c == '.');
    if !well_grouped || !digits.chars().all(|c| digit(c).is_some()) || digits.is_empty() {
        return Err(match text.strip_prefix(['-', '−']) {
            Some(rest) if !rest.is_empty() && numeric(rest) => Fault::Negative,
            _ if !digits.is_empty() && numeric(&digits) => Fault::Fractional,
            _ => Fault::NotANumber,
        });
    }
    if length(&digits) > MOST_DIGITS {
        return Err(Fault::TooLarge);
    }
    Ok(digits.chars().filter_map(digit).fold(Count::ZERO, |number, digit| number * 10u32 + digit))
}

/// Reads a power, with something added or taken away: `2^63` or `2^64 - 1`.
pub fn parse_power(text: &str) -> Option<Count> {
    let (base, rest) = text.split_once('^').or_else(|| text.split_once("**"))?;
    let (exponent, term) = rest.split_once(['+', '-', '−']).unwrap_or((rest, "0"));
    let [base, exponent, term] = [base, exponent, term].map(|part| parse(part.trim()).ok());
    let (base, exponent, term) = (base?, small(&exponent?), term?);
    if base.bits().max(1).saturating_mul(exponent) > 8 * MOST_DIGITS as u64 {
        return None;
    }
    let power = base.pow(exponent as u32);
    if rest.contains('+') { Some(power + term) } else { (power >= term).then(|| power - term) }
}

/// Reads a number with up to three decimals, such as `0.25`, as thousandths.
pub fn parse_thousandths(text: &str) -> Result<Count, Fault> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if !decimals.chars().all(|c| digit(c).is_some()) {
        return Err(Fault::NotANumber);
    }
    let missing = 3u32.checked_sub(decimals.chars().count() as u32).ok_or(Fault::TooPrecise)?;
    let whole = if whole.is_empty() && text.len() > 1 { Count::ZERO } else { parse(whole)? };
    Ok(whole * 1000u32 + parse(decimals)? * 10u32.pow(missing))
}

/// The inverse of [`parse_thousandths`].
pub fn thousandths(number: &Count) -> String {
    let text = format!("{}.{:03}", number / 1000u32, small(&(number % 1000u32)));
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_typed() {
        for text in ["1000", "+1000", "1,000", "1 000", "1_000", "01000", "１０００", "１,０００"]
        {
            assert_eq!(parse(text), Ok(1000u32.into()), "{text}");
        }
        assert_eq!(parse("-3"), Err(Fault::Negative));
        assert_eq!(parse("1.000"), Err(Fault::Fractional));
        assert_eq!(parse("2,5"), Err(Fault::Fractional));
        assert_eq!(parse("ten"), Err(Fault::NotANumber));
        assert_eq!(parse(""), Err(Fault::NotANumber));
        assert_eq!(parse(&"9".repeat(7000)), Err(Fault::TooLarge));
    }
}
