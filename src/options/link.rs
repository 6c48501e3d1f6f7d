//! The one reader and the one writer of links: options as a URL fragment.

use super::Options;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;

/// The marks that the options' own values use stay readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

impl Options {
    /// Reads `puzzle=grid&disks=10`. A name without a value is a flag that is on.
    pub fn parse(fragment: &str) -> Self {
        let mut options = Self::default();
        for (name, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            if !(name.trim().is_empty() && value.is_empty()) {
                options.add(&name, &value);
            }
        }
        options
    }
}

/// Writes what [`Options::parse`] reads.
impl fmt::Display for Options {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (name, value)) in self.pairs().enumerate() {
            let joint = if index == 0 { "" } else { "&" };
            let [name, value] = [name, value].map(|text| utf8_percent_encode(text, ESCAPED));
            write!(formatter, "{joint}{name}={value}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Options;

    #[test]
    fn any_text_survives_a_link() {
        let options = Options::default().with("from", "a&b=c #+%é").with("zoom", "4,0.25");
        assert_eq!(options.to_string(), "from=a%26b%3Dc%20%23%2B%25%C3%A9&zoom=4,0.25");
        assert_eq!(Options::parse(&options.to_string()), options);
    }
}
