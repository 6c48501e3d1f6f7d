//! Tells a value from how it is written.

/// What languages print for a value that has gone astray.
const NON_VALUES: [&str; 8] =
    ["nan", "-nan", "inf", "-inf", "infinity", "none", "null", "undefined"];

/// JavaScript prints it after the digits.
const BIG_INTEGER_MARK: char = 'n';

/// C and C++ print six significant digits of a floating-point number.
const ROUNDING: f64 = 5.1e-6;

/// The words of a text that are values, without the punctuation around them.
pub fn values(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_punctuation = |c: char| ".,;!'\"()[]".contains(c);
    text.split_whitespace().map(move |word| word.trim_matches(is_punctuation)).filter(|word| {
        let is_word = |known: &str| word.eq_ignore_ascii_case(known);
        is_number(word) || is_word("impossible") || NON_VALUES.into_iter().any(is_word)
    })
}

fn is_number(word: &str) -> bool {
    let word = word.trim_start_matches(['-', '+']).trim_end_matches(BIG_INTEGER_MARK);
    let is_digit = |c: char| c.is_ascii_digit();
    word.starts_with(is_digit) && word.ends_with(is_digit)
}

/// Whether the text has the expected value, in any spelling.
pub fn is_among(expected: &str, text: &str) -> bool {
    values(text).any(|value| is_spelling_of(expected, value))
}

fn is_spelling_of(expected: &str, value: &str) -> bool {
    if value.eq_ignore_ascii_case(expected) {
        return true;
    }
    if value.contains(['e', 'E']) {
        let (Ok(exact), Ok(rounded)) = (expected.parse::<f64>(), value.parse::<f64>()) else {
            return false;
        };
        return (rounded / exact - 1.0).abs() <= ROUNDING;
    }
    let digits = value.trim_start_matches('+').trim_end_matches(BIG_INTEGER_MARK).replace(',', "");
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    whole.trim_start_matches('0') == expected.trim_start_matches('0')
        && fraction.bytes().all(|digit| digit == b'0')
}
